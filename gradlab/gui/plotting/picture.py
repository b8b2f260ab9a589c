"""A figure made ready to paint: layers faded, labels placed, and words put where there is room for them."""

from collections.abc import Sequence
from dataclasses import dataclass

from gradlab.gui.plotting.annotations import OffScreenMarker
from gradlab.gui.plotting.boxes import Box
from gradlab.gui.plotting.figure import Figure, Headline, Key, Option
from gradlab.gui.plotting.inset import Inset
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.marks import Faded, Mark
from gradlab.gui.style.theme import HEADLINE, LEAST, Theme


@dataclass(frozen=True)
class Picture:
    """`heading` goes beside the card's title. `overflow` is a headline too long for that."""

    heading: Headline | str = ""
    overflow: Headline | None = None
    legend: Sequence[Key] = ()
    banner: Box | None = None
    note: str = ""
    buttons: Sequence[Option] = ()


def arranged(figure: Figure, room: float, theme: Theme, roomy: bool) -> Picture:
    """`room` is the width beside the title. Only a `roomy` card has a guide to reading it."""

    def fits(text: str, size: float = LEAST, bold: bool = False) -> bool:
        return theme.width(text, size, bold) < room

    headline = figure.headline if figure.headline and figure.draws("headline") else None
    guide = figure.guide if roomy and figure.guide and figure.draws("guide", usual=False) else ""
    note = figure.note if figure.note and figure.draws("notes") else ""
    buttons = figure.buttons if figure.buttons and figure.draws("buttons") else ()
    caption = figure.caption
    heading: Headline | str = ""
    if headline and fits(headline.text, HEADLINE, True):
        heading, headline = headline, None
    elif caption and fits(caption):
        heading, caption = caption, ""
    elif not caption and fits(figure.hint) and figure.choice.draws("buttons"):
        heading = figure.hint
    caption = f"({caption})" if caption and figure.choice.draws("notes") else ""
    return Picture(
        heading,
        headline,
        figure.legend,
        figure.banner,
        " ".join(filter(None, [guide, note, caption])),
        buttons,
    )


def with_emphasis(figure: Figure) -> list[Mark]:
    """If a layer of this figure is emphasised, it comes to the front and the other layers fade."""
    emphasis = figure.choice.emphasis
    if not any(figure.layers.get(layer) for layer in emphasis):
        return figure.marks
    faded = {
        id(mark) for layer, marks in figure.layers.items() if layer not in emphasis for mark in marks or ()
    }
    raised = {id(mark) for layer in emphasis for mark in figure.layers.get(layer) or ()}
    kept = Label | OffScreenMarker | Inset
    marks = sorted(figure.marks, key=lambda mark: id(mark) in raised)
    return [Faded(mark) if id(mark) in faded and not isinstance(mark, kept) else mark for mark in marks]
