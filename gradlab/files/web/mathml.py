"""A formula's MathML as a browser may have it.

TeX can ask for links, styles and classes, and \\text can hold any markup. So the formula is written
out afresh, with only the elements and attributes that are listed here.
"""

import re
import unicodedata
from html import escape
from xml.etree.ElementTree import Element

from gradlab.study.lessons.markup import INKS

_ELEMENTS = (
    "math", "mrow", "mi", "mn", "mo", "mtext", "mspace", "mfrac", "msqrt", "mroot", "mstyle", "mpadded",
    "mphantom", "msub", "msup", "msubsup", "munder", "mover", "munderover", "mtable", "mtr", "mtd",
)  # fmt: skip
_ATTRIBUTES = (
    "accent", "accentunder", "columnalign", "depth", "displaystyle", "fence", "form", "height", "largeop",
    "linethickness", "lspace", "mathsize", "maxsize", "minsize", "movablelimits", "rspace", "scriptlevel",
    "stretchy", "width",
)  # fmt: skip
_PARTS = {
    "mfrac": 2,
    "mroot": 2,
    "msub": 2,
    "msup": 2,
    "munder": 2,
    "mover": 2,
    "msubsup": 3,
    "munderover": 3,
}
_PLAIN_VALUE = re.compile(r"[\w.%+-]+", re.ASCII)
_PLAIN_COLOUR = re.compile(r"#?\w+", re.ASCII)


def is_whole(formula: Element) -> bool:
    """Return whether every fraction, root and script has its parts. A browser would draw half a fraction."""
    return all(len(each) >= _PARTS.get(each.tag, 0) for each in formula.iter())


def written(element: Element) -> str:
    """Return the element as HTML. One that is not listed becomes a plain group of what it holds."""
    plain = "mrow" if len(element) else "mtext"
    tag = element.tag if element.tag in _ELEMENTS else plain
    variant = element.get("mathvariant", "")
    text = "".join(_in_alphabet(letter, variant) for letter in element.text or "")
    inside = "".join(written(child) + escape(child.tail or "") for child in element)
    attributes = "".join(f' {name}="{value}"' for name, value in _attributes(element).items())
    return f"<{tag}{attributes}>{escape(text)}{inside}</{tag}>"


def _attributes(element: Element) -> dict[str, str]:
    kept = {
        name: value
        for name, value in element.attrib.items()
        if name in _ATTRIBUTES and _PLAIN_VALUE.fullmatch(value)
    }
    if element.get("mathvariant") == "normal":
        kept["mathvariant"] = "normal"
    colour = element.get("mathcolor", "")
    if colour.removeprefix("ink") in INKS:
        kept["style"] = f"color:var(--{colour.removeprefix('ink')})"
    elif _PLAIN_COLOUR.fullmatch(colour):
        kept["mathcolor"] = colour
    if element.tag == "menclose" and element.get("notation") == "box":
        kept["class"] = "boxed"
    return kept


def _in_alphabet(letter: str, variant: str) -> str:
    """Browsers ignore `mathvariant`, so a bold or a script letter must be Unicode's own character for it."""
    if variant in ("", "normal"):
        return letter
    name = re.sub("LATIN |GREEK |LETTER ", "", unicodedata.name(letter, ""))
    style = re.sub("(BOLD)-|-(?=ITALIC)", r"\1 ", variant.upper())
    # A few letters, such as ℝ, are older than the mathematical alphabets and have shorter names.
    for full_name in (f"MATHEMATICAL {style} {name}", f"{style} {name}"):
        try:
            return unicodedata.lookup(full_name)
        except KeyError:
            continue
    return letter
