"""Text cells to numbers, with a decimal point or a decimal comma."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Self

import numpy as np

from gradlab.core.arrays import Array

MISSING = frozenset({
    "", "na", "n/a", "n.a.", "nan", "nat", "<na>", "n/d", "n.d.", "null", "?", "-", "--", "—", "–", ".",
    # A spreadsheet's errors, in English and Italian.
    "#n/a", "#null!", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#spill!", "#calc!",
    "#n/d", "#nullo!", "#valore!", "#rif!", "#nome?",
})  # fmt: skip
TRUTHS = {"true": 1.0, "false": 0.0, "vero": 1.0, "falso": 0.0}
POINT, COMMA = "point", "comma"

_SIGNS = str.maketrans({"−": "-", "–": "-", "\u00a0": " ", "\u202f": " ", "\u2009": " ", "’": "'"})
_CURRENCY = re.compile(r"^([+-]?)[$€£¥] ?| ?[$€£¥]$")
_PLAIN_COLUMN = re.compile(r"[-+0-9eE.\n]*")
# A number with a unit, a bracket or a comparison: meant as a number, though it cannot be read as one.
_NEARLY_A_NUMBER = re.compile(
    r"(?!\d+[./-]\d+[./-]\d+|\d+(st|nd|rd|th)$)"
    r"([^\w#]{0,3}|[A-Z]{3} )\d[\d.,]*([dD][-+]?\d+)? ?(\W{1,2}|°?[^\W\d][^\d]{0,7}[23]?)?"
)
_CODE = re.compile(r"(?=.*[A-Z])(?=.*\d).*")
_SAMPLE = 300


class Typed(str):
    """A workbook's number. The text is only for show, so no convention for decimals can misread it."""

    __slots__ = ("value",)
    value: float

    def __new__(cls, value: float) -> Self:
        cell = super().__new__(cls, repr(value).removesuffix(".0"))
        cell.value = value
        return cell


class Blanked(str):
    """A cell that held the user's code for a missing value. It reads as NA, and `typed` is what it held."""

    __slots__ = ("typed",)
    typed: str

    def __new__(cls, typed: str) -> Self:
        cell = super().__new__(cls, "NA")
        cell.typed = typed
        return cell


def as_typed(cell: str) -> str:
    return cell.typed if isinstance(cell, Blanked) else str(cell)


def _pattern(decimal: str, grouping: str) -> re.Pattern[str]:
    whole = rf"\d+|[1-9]\d{{0,2}}([{grouping} '])\d{{3}}(?:\1\d{{3}})*"
    return re.compile(rf"[+-]?(?:(?:{whole})(?:[{decimal}]\d*)?|[{decimal}]\d+)(?:[eE][+-]?\d+)?", re.ASCII)


_CONVENTIONS = {
    POINT: (_pattern(".", ","), str.maketrans("", "", ", '")),
    COMMA: (_pattern(",", "."), str.maketrans(",", ".", ". '")),
}


def is_missing(cell: str) -> bool:
    return cell.lower() in MISSING


def read_number(cell: str, decimal: str) -> float:
    """NaN if it is not a number in this convention. 12% is 0.12, and a currency sign is dropped."""
    if isinstance(cell, Typed):
        return cell.value
    pattern, plain = _CONVENTIONS[decimal]
    if pattern.fullmatch(cell):
        return float(cell.translate(plain))
    bare = _CURRENCY.sub(lambda match: match[1] or "", cell.translate(_SIGNS))
    digits = bare.removesuffix("%").rstrip()
    if not pattern.fullmatch(digits):
        return np.nan
    return float(digits.translate(plain)) / (100 if bare.endswith("%") else 1)


def is_number(cell: str) -> bool:
    return not all(math.isnan(read_number(cell, decimal)) for decimal in _CONVENTIONS)


def is_meant_as_number(cell: str) -> bool:
    return is_number(cell) or bool(_NEARLY_A_NUMBER.fullmatch(cell))


def holds_numbers(cells: Sequence[str]) -> bool:
    """A few words do not make a column text, nor does one word many times: they get a message of their
    own.
    """
    filled = [cell for cell in cells[:: 1 + len(cells) // _SAMPLE] if not is_missing(cell)]
    filled = filled or [cell for cell in cells if cell and not is_missing(cell)][:_SAMPLE]
    words = [cell for cell in filled if not is_meant_as_number(cell)]
    return len(words) < len(filled) and (3 * len(words) <= 2 * len(filled) or len(set(words)) == 1)


def holds_codes(cells: Sequence[str]) -> bool:
    """Such as tickets, of which some happen to be all digits, or levels such as 1Fam and 2fmCon."""
    filled = [cell for cell in cells[:: 1 + len(cells) // _SAMPLE] if not is_missing(cell)]
    # Measurements would share their unit, and would seldom recur.
    wordings = {re.sub(r"[\W\d]", "", cell).lower() for cell in filled}
    if len(wordings) > 1 and len(set(filled)) <= 0.7 * len(filled) and not any(map(is_number, filled)):
        return True
    codes = {cell for cell in filled if _CODE.fullmatch(cell) and not is_meant_as_number(cell)}
    return len(codes) > max(2, len(filled) / 10)


def read_column(cells: Sequence[str], decimal: str) -> Array:
    joined = "?" if any(isinstance(cell, Typed) for cell in cells) else "\n".join(cells)
    if decimal == COMMA and "." not in joined:
        joined = joined.replace(",", ".")
    elif decimal == COMMA:
        joined = "?"
    if _PLAIN_COLUMN.fullmatch(joined) and joined.count("\n") == len(cells) - 1:
        with suppress(ValueError):
            return np.array([float(cell or "nan") for cell in joined.split("\n")])
    return np.array([read_number(cell, decimal) for cell in cells])


def evidence(cells: Sequence[str]) -> tuple[str | None, int | None]:
    """The decimal mark that most unambiguous cells use; failing that, the first cell that reads two ways."""
    votes, doubtful = {POINT: 0, COMMA: 0}, None
    for row, cell in enumerate(cells):
        if ("." in cell or "," in cell) and not isinstance(cell, Typed):
            readable = [decimal for decimal in votes if not math.isnan(read_number(cell, decimal))]
            if len(readable) == 1:
                votes[readable[0]] += 1
            elif readable and doubtful is None:
                doubtful = row
            if sum(votes.values()) > 50:
                break
    return (max(votes, key=votes.__getitem__), None) if any(votes.values()) else (None, doubtful)
