"""Numbers as a class reads and types them."""

import math
import re

from gradlab.text import language
from gradlab.text.language import tr

_SUPERSCRIPTS = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def superscript(value: int) -> str:
    return str(value).translate(_SUPERSCRIPTS)


def subscript(value: int) -> str:
    return str(value).translate(_SUBSCRIPTS)


def _localised(text: str) -> str:
    grouping = "," if language.current.decimal_mark == "." else "."
    return text.translate(str.maketrans({".": language.current.decimal_mark, ",": grouping, "-": "−"}))


def power_of_ten(mantissa: str, exponent: int) -> str:
    prefix = {"1": "", "-1": "-"}.get(mantissa, f"{mantissa}·")
    return _localised(f"{prefix}10{superscript(exponent)}")


def number(value: float, digits: int = 4) -> str:
    """A value to so many significant digits: 0.7339, 447,627, 6.5·10¹⁵⁸."""
    if not math.isfinite(value):
        return tr("overflow")
    if value == 0:
        return "0"
    mantissa, exponent = f"{value:.{digits - 1}e}".split("e")
    if not -4 <= int(exponent) < max(6, digits):
        return power_of_ten(f"{float(mantissa):.{digits}g}", int(exponent))
    if abs(value) >= 10 ** (digits - 1):
        return count(value)
    return _localised(f"{value:.{digits}g}")


def separator() -> str:
    """Returns what stands between a vector's entries: a comma, unless that is the decimal mark."""
    return "; " if language.current.decimal_mark == "," else ", "


def plus_or_minus(value: float, error: float, digits: int = 3) -> str:
    """A value and its error in one notation: 1.93 ± 0.0892, or (−7.15 ± 0.355)·10⁶."""
    written = number(value, digits), number(error, digits)
    mixed = sum(_has_a_power(text) for text in written) == 1
    if not (mixed and value and error and math.isfinite(value + error)):
        return " ± ".join(written)
    exponent = math.floor(math.log10(max(abs(value), error)))
    shares = [number(each / 10.0**exponent, digits) for each in (value, error)]
    # Numbers that are many powers of ten apart have no notation in common.
    if not exponent or any(map(_has_a_power, shares)):
        return " ± ".join(written)
    return f"({' ± '.join(shares)})·10{superscript(exponent)}"


def _has_a_power(text: str) -> bool:
    return any(superscript(digit) in text for digit in range(10))


def count(value: float) -> str:
    """A whole number: 1093, 100,000, and beyond a billion 3.2·10²⁷."""
    if not abs(value) < 1e9:
        return number(value, 2)
    return _localised(f"{round(value):,}" if abs(value) >= 10_000 else str(round(value)))


def estimate(value: float, at_least: bool = False) -> str:
    """A count known to two digits: 360,000 or 3.6·10⁸. A lower bound is rounded down."""
    if at_least and 10 <= value < math.inf:
        unit = 10.0 ** (math.floor(math.log10(value)) - 1)
        value = math.floor(value / unit) * unit
    return count(float(f"{value:.2g}")) if value < 1e6 else number(value, 2)


def percent(share: float) -> str:
    """Never rounds up to 100%, which would hide a mistake."""
    return f"{number(min(100 * share, 99.9) if share < 1 else 100, 3)}%"


def from_logarithm(logarithm: float, digits: int = 3) -> str:
    """The number e^logarithm, even where float64 cannot hold it."""
    if abs(logarithm) < 700:
        return number(math.exp(logarithm), digits)
    if not abs(logarithm) < 1e12:
        return f"exp({number(logarithm, digits)})"
    exponent, fraction = divmod(logarithm / math.log(10), 1)
    mantissa, carry = f"{10**fraction:.{digits - 1}e}".split("e")
    return power_of_ten(f"{float(mantissa):g}", int(exponent) + int(carry))


def typeable(value: float, digits: int = 4) -> str:
    """A value as `parse` reads it back."""
    text = str(int(value)) if value == int(value) and abs(value) < 1e9 else f"{value:.{digits}g}"
    return text.replace("e-0", "e-").replace("e+", "e").replace(".", language.current.decimal_mark)


def parse(text: str, whole: bool = False) -> float | None:
    """Read 0.5, 0,5 or 1e-3; None for anything that is not a finite number.

    10,000 as gradlab itself writes it is ten thousand for a whole number, and otherwise too doubtful to read.
    """
    grouping = "," if language.current.decimal_mark == "." else "."
    grouped = re.fullmatch(rf"[1-9]\d{{0,2}}([{grouping}]\d{{3}})+", text.strip())
    if grouped:
        return float(text.replace(grouping, "")) if whole else None
    try:
        value = float(text.replace(",", ".").replace("−", "-"))
    except ValueError:
        return None
    return value if math.isfinite(value) else None
