"""The bowl's contours under each scaling, side by side. A click switches to one."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt

from gradlab.core.analyses.conditioning import Conditioning, compare_scalings
from gradlab.core.features.scaling import SCALINGS
from gradlab.core.setting_kinds import Choice
from gradlab.gui.plotting.areas import Rectangles
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Figure
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import THIN, Mark, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.style.theme import HEADLINE, SMALL
from gradlab.gui.widgets.view import Drag, Pointer, View
from gradlab.study.scene.parameters import PARAMETERS
from gradlab.study.wording import condition_number
from gradlab.text.language import tr
from gradlab.text.numerals import count, estimate


class ConditioningView(View):
    def draw(self, frame: Frame, port: Viewport) -> Figure:
        found = (
            self.ask(
                "scalings", compare_scalings, frame.data, replace(frame.scene.model, scaling="raw")
            ).value
            or {}
        )
        spec, em, width = PARAMETERS["model.scaling"], frame.theme.em, port.width / len(SCALINGS)
        assert isinstance(spec, Choice)
        figure = Figure(hint=tr("click one"))
        figure.note = tr(
            "The contours span the steepest and flattest directions. Steps are counted at the best η."
        )
        terms = frame.problem.features.terms
        if len(terms) <= 5:
            figure.caption = tr("columns: {terms}").format(terms=", ".join(term[:12] for term in terms))
        radius, y = max(min(0.45 * width, (port.height - 5.6 * em) / 2), 4), (port.height + 1.4 * em) / 2
        for place, (name, title) in enumerate(spec.options.items()):
            x, chosen = (place + 0.5) * width, name == frame.scene.model.scaling
            if chosen:
                figure.marks.append(
                    Rectangles(
                        x - width / 2 + 2,
                        1,
                        x + width / 2 - 2,
                        port.height - 1,
                        "accent",
                        strength=0.07,
                        outlined=True,
                    )
                )
            figure.marks.append(
                Label(
                    x,
                    y + radius + 1.1 * em,
                    tr(title),
                    "accent" if chosen else "text",
                    side=(0, 0),
                    bold=True,
                )
            )
            if name in found:
                figure.marks += self._bowl(found[name], x, y, radius, em)
        return figure

    def _bowl(self, shape: Conditioning, x: float, y: float, radius: float, em: int) -> list[Mark]:
        spectrum, turn = shape.spectrum, np.linspace(0, 2 * np.pi, 90)
        steep = spectrum.vectors[0] if spectrum.vectors.shape[1] == 2 else np.array([0.8, 0.6])
        ring = np.outer(np.cos(turn), steep / np.sqrt(spectrum.condition)) + np.outer(
            np.sin(turn), [-steep[1], steep[0]]
        )
        needed = shape.steps
        steps = tr("steps: {count}").format(
            count=tr("unknown") if needed is None else count(needed) if needed < 1e4 else estimate(needed)
        )
        kappa = condition_number(spectrum)
        return [
            *(
                Line(*xy([x, y] + ring * radius * share), "contour", width=THIN)
                for share in (0.25, 0.5, 0.75, 1)
            ),
            Dots(x, y, "exact", shape="star", size=0.7),
            Label(
                x,
                y - radius - 1.1 * em,
                f"κ = {kappa}",
                side=(0, 0),
                size=HEADLINE if radius > 4.5 * em else 1.0,
                bold=True,
            ),
            Label(x, y - radius - 2.6 * em, steps, side=(0, 0), size=SMALL),
        ]

    def cursor(self, frame: Frame, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.PointingHandCursor

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        place = min(int(len(SCALINGS) * pointer.x / pointer.port.width), len(SCALINGS) - 1)
        self.session.edit({"model.scaling": list(SCALINGS)[place]})
        return Drag()
