"""TeX as a line that can be read aloud, such as "w transpose x"."""

import re
import unicodedata
from functools import lru_cache
from xml.etree.ElementTree import Element

from gradlab.gui.plotting.formula import as_mathml, is_too_deep
from gradlab.text.language import tr, tr_later

# MathML has these for TeX's \top and *. They are only read here, and the app's typeface lacks them.
_TOP = unicodedata.lookup("DOWN TACK")
_ASTERISK = unicodedata.lookup("ASTERISK OPERATOR")
# The signs over a symbol or after it that have a name of their own.
_ACCENTS = {
    "^": tr_later("{symbol} hat"),
    "¯": tr_later("{symbol} bar"),
    "~": tr_later("{symbol} tilde"),
}
_POWERS = {
    "2": tr_later("{symbol} squared"),
    _TOP: tr_later("{symbol} transpose"),
    "T": tr_later("{symbol} transpose"),
    "*": tr_later("{symbol} star"),
    _ASTERISK: tr_later("{symbol} star"),
    "′": tr_later("{symbol} prime"),
}
_WITH_LIMITS = ("∑", "∏", "∫")
# From here on Unicode has the bold and italic letters, which a screen reader spells out by their codes.
_STYLED_LETTERS = unicodedata.lookup("MATHEMATICAL BOLD CAPITAL A")


def formula_in_words(tex: str) -> str:
    """TeX with a mistake is read as it was typed, because that is how it is shown."""
    mathml = _parsed(tex)
    return tex if mathml is None else " ".join(_with_hats(_read(mathml)).split())


@lru_cache(512)
def _parsed(tex: str) -> Element | None:
    try:
        return None if is_too_deep(tex) else as_mathml(tex, display=False, em=1)
    except Exception:
        # A lesson's author can type anything, and the parser's errors have no common class.
        return None


def _read(element: Element) -> str:
    parts = [_read(child) for child in element]
    match element.tag, parts:
        case "mphantom", _:
            return ""
        case _, []:
            return _symbol(element.text or "")
        case "mfrac", [above, below] if element.get("linethickness") != "0":
            fraction = tr("{numerator} over {denominator}")
            return f"({fraction.format(numerator=_grouped(above), denominator=_grouped(below))})"
        case "msqrt", _:
            return tr("square root of {number}").format(number=f"({' '.join(parts)})")
        case "mroot", [base, index]:
            return _raised(_grouped(base), f"1/{_grouped(index)}")
        case "msub" | "munder", [base, below]:
            return _lowered(base, below)
        case "msup", [base, above]:
            return _raised(base, above)
        case "mover", [base, above] if above in _ACCENTS:
            return tr(_ACCENTS[above]).format(symbol=_grouped(base))
        case "msubsup" | "munderover", [base, below, above] if base in _WITH_LIMITS:
            return tr("{sum} from {first} to {last} of").format(sum=base, first=below, last=above)
        case "msubsup", [base, below, above]:
            return _raised(_lowered(base, below), above)
        case "mtable", _:
            return "; ".join(parts)
        case "mtr", _:
            return ", ".join(parts)
    return " ".join(filter(None, parts))


def _symbol(text: str) -> str:
    signs = (unicodedata.normalize("NFKC", sign) if sign >= _STYLED_LETTERS else sign for sign in text)
    return "".join(signs).strip()


def _with_hats(words: str) -> str:
    """`as_mathml` writes the hat of a small letter as a combining sign after it."""
    return re.sub(r"(\w) ?\u0302", lambda match: tr(_ACCENTS["^"]).format(symbol=match[1]), words)


def _grouped(words: str) -> str:
    """Brackets say where a part of several words ends."""
    return f"({words})" if " " in words else words


def _lowered(base: str, index: str) -> str:
    return tr("{symbol} sub {index}").format(symbol=base, index=_grouped(index))


def _raised(base: str, power: str) -> str:
    if power in _POWERS:
        return tr(_POWERS[power]).format(symbol=base)
    # In w⁽ᵗ⁾ the bracket holds an index, which is no power.
    if power.startswith("( ") and power.endswith(" )"):
        return tr("{symbol} superscript {index}").format(symbol=base, index=power)
    return tr("{symbol} to the power {power}").format(symbol=base, power=_grouped(power))
