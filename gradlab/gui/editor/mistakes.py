"""What is wrong with a text that is being typed, and where."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches

from gradlab.files.lessons import LONGEST_TEXT
from gradlab.gui.plotting.formula import MOST_LEVELS, is_too_deep, typeset, unknown_command
from gradlab.study.lessons.figures import FIGURES
from gradlab.study.lessons.markup import INKS, Token, tokens, unknown_inks
from gradlab.text.language import tr
from gradlab.text.numerals import count


@dataclass(frozen=True)
class Mistake:
    start: int
    end: int
    message: str


def _with_nearest(message: str, name: str, names: Iterable[str]) -> str:
    near = get_close_matches(name, names, 1)
    return f"{message} " + tr("Did you mean “{name}”?").format(name=near[0]) if near else message


def _complaint(token: Token) -> str:
    if token.kind == "unclosed":
        return tr("This {sign} begins a formula that is never closed.").format(sign=token.text)
    if token.kind == "ink":
        message = tr("There is no colour “{name}”.").format(name=token.text)
        return _with_nearest(message, token.text, INKS)
    if token.kind == "figure":
        if token.text in FIGURES:
            return ""
        message = tr("There is no figure “{name}”.").format(name=token.text)
        return _with_nearest(message, token.text, FIGURES)
    if any(name in FIGURES and len(name) > 1 for name in re.findall(r"\{\{(\w+)\}\}", token.text)):
        return tr("A live figure goes outside a formula.")
    if is_too_deep(token.text):
        return tr("This formula is nested too deeply. The limit is {limit} levels.").format(limit=MOST_LEVELS)
    bare = re.sub(r"\\.", "", token.text)
    if token.text and (bare.count("{") != bare.count("}") or not typeset(token.text)):
        return tr("This formula cannot be set. Check its braces.")
    command = token.text and unknown_command(token.text)
    return tr("The command {name} is not known.").format(name=command) if command else ""


def mistakes(text: str) -> Iterator[Mistake]:
    if len(text) > LONGEST_TEXT:
        message = tr(
            "This text has {count} characters, and a slide can save {limit}: split it into two slides."
        )
        yield Mistake(
            LONGEST_TEXT, len(text), message.format(count=count(len(text)), limit=count(LONGEST_TEXT))
        )
    for token in (*tokens(text), *unknown_inks(text)):
        if message := _complaint(token):
            yield Mistake(token.start, token.end, message)
