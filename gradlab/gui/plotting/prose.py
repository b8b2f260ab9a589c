"""A lesson's marked-up text, set as boxes."""

import re
from collections.abc import Iterator, Sequence

from gradlab.gui.plotting.boxes import Box, Typesetter, assembled
from gradlab.study.lessons.lesson import Step, in_language
from gradlab.study.lessons.markup import Block, blocks

# Text, colour, and whether it is framed.
Passage = tuple[str, str, bool]


def _words(setter: Typesetter, block: Block, colour: str, size: float) -> Iterator[Box]:
    """A line never breaks at an equals sign."""
    pieces: list[Box] = []
    for span in block.spans:
        if span.tex:
            pieces.append(setter.tex(span.text, colour, size))
            continue
        for piece in re.findall(r"(?: = |[^ \t\r\n])+|[ \t\r\n]", span.text):
            if piece not in " \t\r\n":
                pieces.append(setter.text(piece, colour, size, span.bold, span.italic))
            elif pieces:
                yield setter.row(*pieces, gap=0)
                pieces = []
    if pieces:
        yield setter.row(*pieces, gap=0)


def _block(setter: Typesetter, block: Block, width: float, colour: str, size: float) -> Box:
    if block.displayed:
        tex = block.spans[0].text
        shrink = min(1, width / max(setter.tex(tex, size=size, display=True).width, 1))
        return setter.column(setter.tex(tex, size=size * shrink, display=True), Box(width, 0, 0), gap=0)
    marker, words = setter.text(block.marker, colour, size), list(_words(setter, block, colour, size))
    indent = max(1.3 * size * setter.theme.em, marker.width + 0.3 * setter.theme.em) if block.marker else 0
    body = setter.wrapped(words, width - indent, size)
    if not (block.marker and words):
        return body
    parts = [(marker, 0.0, max(words[0].ascent, marker.ascent) - body.ascent), (body, indent, 0.0)]
    return assembled(parts, indent + body.width, body.ascent, body.descent)


def prose(setter: Typesetter, passages: Sequence[Passage], width: float, size: float) -> list[Box]:
    boxes = []
    for text, colour, framed in passages:
        inner = width - (0.7 * setter.theme.em + 2 if framed else 2)
        parts = [_block(setter, block, inner, "text" if framed else colour, size) for block in blocks(text)]
        lines = setter.column(*parts or [Box(0, 0, 0)], gap=0.5 * size, align=0)
        body = setter.column(lines, Box(inner, 0, 0), gap=0, align=0)
        boxes.append(setter.framed(body, colour) if framed else body)
    return boxes


def spoken(step: Step, beat: int) -> list[Passage]:
    """What the class reads after so many clicks, with the figures not yet filled in."""
    said = [words for done in step.beats[:beat] if (words := in_language(done.text))]
    question = in_language(step.ask) if beat < 2 else ""
    passages = [(in_language(step.text), "text", False), (question, "warning", not beat)]
    return passages + [(words, "accent", True) for words in said[-1:]]
