"""The kinds of setting. Each checks a value, and says what is wrong with it."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from numbers import Real
from typing import Any, Protocol

from gradlab.text.language import tr
from gradlab.text.numerals import number
from gradlab.text.refusals import Refusal


class Kind(Protocol):
    def checked(self, value: Any) -> Any:
        """Returns the value as a scene keeps it, or raises `Refusal`."""


@dataclass(frozen=True)
class Number:
    """Typed values may lie anywhere in low…high. The slider covers `slider`, logarithmically if `log`."""

    label: str
    tip: str
    low: float
    high: float
    slider: tuple[float, float] | None = None
    log: bool = False
    whole: bool = False
    names: tuple[str, ...] = ()

    def checked(self, value: Any) -> Any:
        if isinstance(value, str) and value in self.names:
            return value
        # A whole number can be too long for a float, even where the bounds are infinite.
        too_long = isinstance(value, int) and abs(value) > sys.float_info.max
        valid = isinstance(value, Real) and not isinstance(value, bool) and not too_long
        if not valid or not self.low <= value <= self.high or (self.whole and value != int(value)):
            whole = tr("{label} must be a whole number from {low} to {high}, not {value}.")
            message = (
                whole if self.whole else tr("{label} must be a number from {low} to {high}, not {value}.")
            )
            low, high = number(self.low, 7), number(self.high, 7)
            raise Refusal(message.format(label=tr(self.label), low=low, high=high, value=_quoted(value)))
        return int(value) if self.whole else float(value)


@dataclass(frozen=True)
class Choice:
    """`options` gives each name's title. `study/scene/parameters.py` adds those from a table."""

    label: str
    tip: str
    options: Mapping[str, str] = field(default_factory=dict)
    option_tips: Mapping[str, str] = field(default_factory=dict)

    def checked(self, value: Any) -> Any:
        if not isinstance(value, str) or value not in self.options:
            message = tr("{label} must be one of {options}, not {value}.")
            raise Refusal(
                message.format(label=tr(self.label), options=", ".join(self.options), value=_quoted(value))
            )
        return value


@dataclass(frozen=True)
class Switch:
    label: str
    tip: str

    def checked(self, value: Any) -> Any:
        if not isinstance(value, bool):
            message = tr("{label} must be true or false, not {value}.")
            raise Refusal(message.format(label=tr(self.label), value=_quoted(value)))
        return value


@dataclass(frozen=True)
class Several:
    item: Number | Choice
    least: int
    most: int

    def checked(self, value: Any) -> Any:
        if not isinstance(value, list | tuple) or not self.least <= len(value) <= self.most:
            message = tr("{label} must be a list of {least} to {most} values.")
            raise Refusal(message.format(label=tr(self.item.label), least=self.least, most=self.most))
        return tuple(self.item.checked(item) for item in value)


@dataclass(frozen=True)
class Text:
    label: str
    longest: int

    def checked(self, value: Any) -> Any:
        if not isinstance(value, str) or len(value) > self.longest:
            message = tr("{label} must be text of at most {longest} characters.")
            raise Refusal(message.format(label=tr(self.label), longest=self.longest))
        return " ".join(value.split())


def _quoted(value: Any) -> str:
    text = repr(value).removesuffix(".0")
    return text if len(text) <= 40 else f"{text[:40]}…"
