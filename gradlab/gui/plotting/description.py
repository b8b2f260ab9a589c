"""What is drawn, as words for someone who cannot see it.

Only what is painted is read, so the words conceal whatever the picture conceals.
"""

from collections.abc import Iterable, Iterator

from gradlab.gui.plotting.figure import Axes, Headline
from gradlab.gui.plotting.formula_words import formula_in_words
from gradlab.gui.plotting.inset import Inset
from gradlab.gui.plotting.labels import Lettering
from gradlab.gui.plotting.marks import Faded, Mark
from gradlab.gui.plotting.picture import Picture
from gradlab.gui.plotting.sheet import Sheet
from gradlab.study.lessons.markup import blocks
from gradlab.text.language import tr


def as_sentences(parts: Iterable[str]) -> str:
    """Give each part a full stop, at which a screen reader pauses."""
    spaced = filter(None, (" ".join(part.split()) for part in parts))
    return " ".join(part if part[-1] in ".!?:;,…" else f"{part}." for part in spaced)


def markup_in_words(markup: str) -> str:
    """Return a lesson's text without its stars, colours and TeX."""
    return as_sentences(
        "".join(formula_in_words(span.text) if span.tex else span.text for span in block.spans)
        for block in blocks(markup)
    )


def picture_in_words(picture: Picture, marks: Iterable[Mark], axes: Axes | None) -> str:
    """The numbers that matter come first, because a listener cannot skim."""
    marks = [mark.mark if isinstance(mark, Faded) else mark for mark in marks]
    heading = picture.heading.text if isinstance(picture.heading, Headline) else picture.heading
    parts = [heading, picture.overflow.text if picture.overflow else ""]
    if picture.banner:
        parts.append(picture.banner.words())
    if keys := [key.text for key in picture.legend if key.text]:
        parts.append(tr("Legend: {keys}").format(keys="; ".join(keys)))
    parts += [mark.box.words() for mark in marks if isinstance(mark, Sheet)]
    # Unless it is called a label, a contour's "J = 20" would be taken for the present loss.
    if labels := list(_labels(marks)):
        parts.append(tr("Labels on the plot: {labels}").format(labels="; ".join(labels)))
    parts.append(picture.note)
    if axes and axes.x_label:
        parts.append(tr("Horizontal axis: {title}").format(title=axes.x_label))
    if axes and axes.y_label:
        parts.append(tr("Vertical axis: {title}").format(title=axes.y_label))
    return as_sentences(parts)


def _labels(marks: Iterable[Mark]) -> Iterator[str]:
    for mark in marks:
        match mark:
            case Lettering():
                yield mark.label.text
            case Inset():
                yield mark.title
