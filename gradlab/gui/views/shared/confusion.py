"""A table of counts, with the true class down and the predicted one across."""

import numpy as np
from PySide6.QtCore import Qt

from gradlab.core.arrays import Indices
from gradlab.gui.plotting.areas import Rectangles
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.marks import Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.style.theme import LEAST, SMALL, Theme
from gradlab.text.language import tr
from gradlab.text.numerals import count


def confusion_marks(
    counts: Indices, names: list[str], colours: list[int], port: Viewport, theme: Theme
) -> list[Mark]:
    """For a view without axes. A cell is shaded by its share of its row: green if right, and red if wrong."""
    size, em = len(counts), theme.em
    left = min(max(theme.width(name[:14], bold=True) for name in names), 0.25 * port.width) + 2.2 * em
    top = 2.9 * em
    wide, tall = min((port.width - left - em) / size, 9 * em), min((port.height - top) / size, 6 * em)
    x0, y0 = (
        left + (port.width - left - em - size * wide) / 2,
        port.height - top - (port.height - top - size * tall) / 2,
    )
    numbers = float(np.clip(min(tall / 1.9 / em, wide / theme.width(count(counts.max()) + "0")), LEAST, 1.8))

    def fitted(name: str, room: float) -> str:
        return theme.metrics(1, True).elidedText(name, Qt.TextElideMode.ElideRight, room)

    marks: list[Mark] = []
    for (actual, predicted), n in np.ndenumerate(counts):
        x, y, share = x0 + predicted * wide, y0 - actual * tall, n / max(counts[actual].sum(), 1)
        colour = "grid" if not n else "good" if actual == predicted else "bad"
        marks.append(
            Rectangles(x + 1, y - 1, x + wide - 1, y - tall + 1, colour, 0.1 + 0.45 * share if n else 0.5)
        )
        text = count(int(n))
        marks.append(
            Label(
                x + wide / 2,
                y - tall / 2,
                text,
                "text" if n else "muted",
                (0, 0),
                numbers,
                bool(n),
                optional=True,
                backed=False,
            )
        )
    for place, (name, k) in enumerate(zip(names, colours, strict=True)):
        marks.append(
            Label(
                x0 + (place + 0.5) * wide,
                y0 + 0.7 * em,
                fitted(name, wide - 6),
                f"class{k}",
                (0, 0),
                bold=True,
            )
        )
        text = fitted(name, left - 2 * em)
        marks.append(
            Label(
                x0 - 0.4 * em - theme.width(text, bold=True) / 2,
                y0 - (place + 0.5) * tall,
                text,
                f"class{k}",
                (0, 0),
                bold=True,
                optional=True,
            )
        )
    marks.append(Label(x0 + size * wide / 2, y0 + 2.05 * em, tr("predicted"), "muted", (0, 0), SMALL))
    marks.append(
        Label(
            x0 - 0.4 * em - theme.width(tr("actual"), SMALL) / 2,
            y0 + 0.7 * em,
            tr("actual"),
            "muted",
            (0, 0),
            SMALL,
        )
    )
    return marks
