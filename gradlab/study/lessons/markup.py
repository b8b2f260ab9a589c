"""The markup of a lesson's text: formulas, live figures, emphasis, colours and lists. All else is plain."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

# In "costs $5 and $10" and "5$ e 10$" the dollars are money.
_MONEY = r"(?=\d[^$]*(?:\s\$|\$\d))|(?<=\d\$)(?=[\s.,;)])|(?<=\d \$)(?=\s)"
_TOKEN = re.compile(
    r"\$\$(?P<display>.+?)\$\$|\\\[(?P<bracketed>.+?)\\\]|\\\((?P<parenthesised>.+?)\\\)"
    rf"|\$(?!{_MONEY})(?P<inline>[^$]+)\$"
    r"|\{\{(?P<figure>\w+)\}\}"
    r"|\\(?P<escaped>[\\$*{])"
    r"|(?P<unclosed>\$\$|\\[(\[])",
    re.DOTALL,
)
# Only around whole words, so that w* and 2*x*y keep their stars.
_EMPHASIS = re.compile(r"(?<![\w*)\x01])(\*{1,3})(?=[^\s*])(.+?)(?<=[^\s*])\1(?![\w*])", re.DOTALL)
_ITEM = re.compile(r"^[ \t]*(?:[-*•]|(\d{1,2}[.)])) +", re.MULTILINE)
# These stand in for a formula or an escaped sign while the text around it is read.
_HELD, _DISPLAYED = "\x01", "\x02"
# The colours of the marks on the cards, which words and symbols can take.
INKS = (
    *("data", "iterate", "exact", "truth", "normal", "validation", "test", "contour", "good", "bad", "pen"),
    *(f"{kind}{k}" for kind, many in (("class", 10), ("pin", 6), ("ghost", 3)) for k in range(many)),
)
_INKED = re.compile(r"\[(?P<words>[^\[\]]+)\]\{(?P<ink>\w+)\}")
INK_IN_TEX = re.compile(r"\\ink\s*\{(?P<ink>\w+)\}\s*\{")
# While the text is read, the name of a colour between two of these turns it on, and no name turns it off.
_SWITCH = "\x03"


@dataclass(frozen=True)
class Span:
    text: str
    tex: bool = False
    bold: bool = False
    italic: bool = False
    ink: str = ""


@dataclass(frozen=True)
class Block:
    """A paragraph, an item with its `marker`, or one formula that is `displayed` on its own line."""

    spans: tuple[Span, ...]
    marker: str = ""
    displayed: bool = False


@dataclass(frozen=True)
class Token:
    """`kind` is "formula", "figure", "unclosed" or "ink"."""

    kind: str
    text: str
    start: int
    end: int


def tokens(text: str) -> Iterator[Token]:
    for match in _TOKEN.finditer(text):
        if (name := str(match.lastgroup)) != "escaped":
            kind = name if name in ("figure", "unclosed") else "formula"
            yield Token(kind, " ".join(match[name].split()), *match.span())


def quoted_figures(text: str) -> set[str]:
    return {token.text for token in tokens(text) if token.kind == "figure"}


def unknown_inks(text: str) -> Iterator[Token]:
    """Yield each name that stands where a colour goes, and is not one."""
    formulas = [token for token in tokens(text) if token.kind == "formula"]
    in_prose = (
        match
        for match in _INKED.finditer(text)
        if not any(token.start < match.start("ink") < token.end for token in formulas)
    )
    for match in (*in_prose, *INK_IN_TEX.finditer(text)):
        if match["ink"] not in INKS:
            yield Token("ink", match["ink"], *match.span("ink"))


def with_values(text: str, value_of: Callable[[str], str]) -> str:
    return _TOKEN.sub(lambda match: value_of(match["figure"]) if match["figure"] else match[0], text)


def escaped(text: str) -> str:
    """Markup that shows just this text."""
    return re.sub(r"[\\$*{]", r"\\\g<0>", text)


def blocks(text: str) -> list[Block]:
    held: list[Span] = []

    def hold(match: re.Match[str]) -> str:
        name = str(match.lastgroup)
        if name in ("figure", "unclosed"):
            return match[0]
        held.append(Span(" ".join(match[name].split()), tex=name != "escaped"))
        return f"\n\n{_DISPLAYED}\n\n" if name in ("display", "bracketed") else _HELD

    def switch(match: re.Match[str]) -> str:
        inked = f"{_SWITCH}{match['ink']}{_SWITCH}{match['words']}{_SWITCH}{_SWITCH}"
        return inked if match["ink"] in INKS else match[0]

    bare = _INKED.sub(switch, _TOKEN.sub(hold, re.sub(f"[{_HELD}{_DISPLAYED}{_SWITCH}]", "", text)))
    waiting, found = iter(held), []
    for paragraph in filter(str.strip, re.split(r"\n\s*\n", bare)):
        if paragraph.strip() == _DISPLAYED:
            found.append(Block((next(waiting),), displayed=True))
            continue
        lead, *items = _ITEM.split(paragraph)
        if lead.strip():
            found.append(Block(tuple(_inked(_spans(lead, waiting)))))
        for marker, item in zip(items[::2], items[1::2], strict=True):
            found.append(Block(tuple(_inked(_spans(item, waiting))), marker or "•"))
    return found


def _inked(spans: Iterator[Span]) -> Iterator[Span]:
    ink = ""
    for span in spans:
        for k, piece in enumerate(span.text.split(_SWITCH)):
            if k % 2:
                ink = piece
            elif piece:
                yield replace(span, text=piece, ink=ink)


def _spans(text: str, held: Iterator[Span], bold: bool = False, italic: bool = False) -> Iterator[Span]:
    """One star is italic, two are bold, and three are both."""
    *parts, rest = _EMPHASIS.split(text)
    for plain, stars, inner in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        yield from _unmarked(plain, held, bold, italic)
        yield from _spans(inner, held, bold or len(stars) > 1, italic or len(stars) != 2)
    yield from _unmarked(rest, held, bold, italic)


def _unmarked(text: str, held: Iterator[Span], bold: bool, italic: bool) -> Iterator[Span]:
    for piece in filter(None, re.split(f"({_HELD})", text)):
        span = next(held) if piece == _HELD else Span(piece)
        yield Span(span.text, span.tex, bold, italic)
