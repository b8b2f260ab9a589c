"""A lesson's marked-up text, set as boxes."""

import re
from collections.abc import Iterator, Sequence

from gradlab.gui.plotting.boxes import FRAME_PAD, Box, Typesetter, assembled
from gradlab.gui.plotting.displayed import displayed
from gradlab.study.lessons.lesson import Step, in_language
from gradlab.study.lessons.markup import Block, blocks

# Text, colour, and whether it is framed.
Passage = tuple[str, str, bool]


def _words(setter: Typesetter, block: Block, colour: str, size: float) -> Iterator[Box]:
    """A line never breaks at an equals sign."""
    pieces: list[Box] = []
    for span in block.spans:
        if span.tex:
            pieces.append(setter.tex(span.text, span.ink or colour, size))
            continue
        for piece in re.findall(r"(?: = |[^ \t\r\n])+|[ \t\r\n]", span.text):
            if piece not in " \t\r\n":
                pieces.append(setter.text(piece, span.ink or colour, size, span.bold, span.italic))
            elif pieces:
                yield setter.row(*pieces, gap=0)
                pieces = []
    if pieces:
        yield setter.row(*pieces, gap=0)


def _block(setter: Typesetter, block: Block, width: float, colour: str, size: float) -> Box:
    marker, words = setter.text(block.marker, colour, size), list(_words(setter, block, colour, size))
    indent = max(1.3 * size * setter.theme.em, marker.width + 0.3 * setter.theme.em) if block.marker else 0
    body = setter.wrapped(words, width - indent, size)
    if not (block.marker and words):
        return body
    parts = [(marker, 0.0, max(words[0].ascent, marker.ascent) - body.ascent), (body, indent, 0.0)]
    return assembled(parts, indent + body.width, body.ascent, body.descent)


def prose(setter: Typesetter, passages: Sequence[Passage], width: float, size: float) -> list[Box]:
    """Return a box for each passage. Its words stand in the same place with a frame and without one."""
    inner = width - 2 * FRAME_PAD * setter.theme.em - 2
    parsed = [blocks(text) for text, _, _ in passages]
    # A derivation can go on from one passage to the next.
    formulas = [block.spans[0].text for passage in parsed for block in passage if block.displayed]
    lines = iter(displayed(setter, formulas, inner, size))
    boxes = []
    for passage, (_, colour, framed) in zip(parsed, passages, strict=True):
        ink = "text" if framed else colour
        parts = [
            next(lines) if block.displayed else _block(setter, block, inner, ink, size) for block in passage
        ]
        column = setter.column(*parts or [Box(0, 0, 0)], gap=0.55 * size, align=0)
        body = setter.column(column, Box(inner, 0, 0), gap=0, align=0)
        boxes.append(setter.framed(body, colour) if framed else setter.padded(body))
    return boxes


def said_at(step: Step, beat: int) -> list[tuple[int, Passage]]:
    """Return what the class reads after so many clicks, each passage with the clicks that brought it.

    The newest is framed. The figures are not yet filled in.
    """
    said = [(k + 1, words) for k, done in enumerate(step.beats[:beat]) if (words := in_language(done.text))]
    passages = [
        (0, (in_language(step.text), "text", False)),
        (0, (in_language(step.ask), "muted" if beat else "warning", not beat)),
        *((k, (words, "text", False)) for k, words in said[:-1]),
        *((k, (words, "accent", True)) for k, words in said[-1:]),
    ]
    return [(k, passage) for k, passage in passages if passage[0]]


def spoken(step: Step, beat: int) -> list[Passage]:
    return [passage for _, passage in said_at(step, beat)]
