"""A lesson's marked-up text as HTML, with its formulas in MathML. `plotting/prose.py` sets it in the app."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from html import escape
from itertools import groupby

from gradlab.files.web.mathml import is_whole, written
from gradlab.gui.plotting.formula import as_mathml, is_too_deep
from gradlab.gui.plotting.prose import Passage
from gradlab.study.lessons.derivation import derivations, sides
from gradlab.study.lessons.markup import Block, Span, blocks

# The size of the page's formulas in pixels, for the spaces round their signs.
_EM = 18


def passages_as_html(passages: Sequence[Passage], later: Sequence[Passage] = ()) -> list[str]:
    """Return the HTML of each passage.

    The `later` passages are not written. They only tell which formulas a later click will continue.
    """
    parsed = [blocks(text) for text, _, _ in (*passages, *later)]
    formulas = [block.spans[0].text for passage in parsed for block in passage if block.displayed]
    lines = (line for group in derivations(formulas) for line in _displayed(group))
    written_passages = []
    for passage, (_, colour, framed) in zip(parsed, passages, strict=False):
        look = "passage framed" if framed else "passage"
        body = "".join(_blocks(passage, lines))
        written_passages.append(f'<div class="{look}" style="--tone:var(--{colour})">{body}</div>')
    return written_passages


def _blocks(passage: list[Block], lines: Iterator[str]) -> Iterator[str]:
    for is_list, group in groupby(passage, key=lambda block: bool(block.marker)):
        if is_list:
            items = (f'<li data-marker="{escape(item.marker)}">{_spans(item)}</li>' for item in group)
            yield f"<ul>{''.join(items)}</ul>"
        else:
            yield from (next(lines) if block.displayed else f"<p>{_spans(block)}</p>" for block in group)


def _spans(block: Block) -> str:
    """A browser would break a line between a formula and its full stop, so those are held together."""
    html = []
    for has_formula, words in groupby(_words(block), key=lambda word: any(piece.tex for piece in word)):
        inside = "".join(map(_span, _rejoined([piece for word in words for piece in word])))
        html.append(f'<span class="unbroken">{inside}</span>' if has_formula else inside)
    return "".join(html)


def _words(block: Block) -> Iterator[list[Span]]:
    """Yield the words and the spaces between them, in turn. A line never breaks at an equals sign."""
    pieces = []
    for span in block.spans:
        texts = [span.text] if span.tex else re.split(r"([ \t\r\n]+)", span.text.replace(" = ", "\xa0=\xa0"))
        pieces += [replace(span, text=text) for text in texts if text]
    for _, word in groupby(pieces, key=lambda piece: not piece.text.strip(" \t\r\n")):
        yield list(word)


def _rejoined(pieces: list[Span]) -> Iterator[Span]:
    for style, same in groupby(pieces, key=lambda piece: replace(piece, text="")):
        texts = [piece.text for piece in same]
        yield from (replace(style, text=text) for text in (texts if style.tex else ["".join(texts)]))


def _span(span: Span) -> str:
    html = _formula(span.text, display=False) if span.tex else escape(span.text)
    if span.bold:
        html = f"<strong>{html}</strong>"
    if span.italic:
        html = f"<em>{html}</em>"
    if span.ink:
        html = f'<span style="color:var(--{span.ink})">{html}</span>'
    return html


def _displayed(group: list[str]) -> list[str]:
    """The later lines of a derivation begin with a blank as wide as the first line's left side."""
    first, *later = (_formula(tex, display=True) for tex in group)
    if not later:
        return [f'<div class="displayed"><span>{first}</span></div>']
    left, right = sides(group[0])
    blank = _formula(left, display=True) if left and right else ""
    indent = f'<span class="indent" aria-hidden="true">{blank}</span>'
    lines = [first, *(indent + line for line in later)]
    return [f'<div class="displayed derivation"><span>{line}</span></div>' for line in lines]


@lru_cache(512)
def _formula(tex: str, *, display: bool) -> str:
    """TeX with a mistake shows as it was typed, as it does in the app."""
    as_typed = f'<span style="color:var(--bad)">{escape(tex)}</span>'
    if is_too_deep(tex):
        return as_typed
    try:
        mathml = as_mathml(tex, display=display, em=_EM)
    except Exception:
        # A lesson's author can type anything, and the converter's errors have no common class.
        return as_typed
    mathml.set("displaystyle", "true" if display else "false")
    return written(mathml) if is_whole(mathml) else as_typed
