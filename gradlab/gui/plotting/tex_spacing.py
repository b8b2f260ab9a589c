"""TeX's rules for the space around signs, applied to MathML.

MathML spaces a sign by a dictionary, and TeX by what stands beside it. So only TeX tells the minus of
a − b from that of a = −b.
"""

from enum import Enum, auto
from functools import cache
from itertools import pairwise
from xml.etree.ElementTree import Element


class Kind(Enum):
    ORDINARY = auto()
    # A sum, or the name of a function such as log.
    OPERATOR = auto()
    BINARY = auto()
    RELATION = auto()
    OPENING = auto()
    CLOSING = auto()
    PUNCTUATION = auto()


_SIGNS = {
    Kind.OPERATOR: r"\sum \prod \int",
    Kind.BINARY: r"+ - − * \pm \mp \times · \cdot \div \circ \ast \odot \otimes \cup \cap",
    Kind.RELATION: (
        r"= < > : \le \ge \ne \approx \equiv \sim \simeq \propto \ll \gg \in \notin \subset \subseteq "
        r"\perp \mid \leftarrow \rightarrow \leftrightarrow \Leftarrow \Rightarrow \Leftrightarrow \mapsto "
        r"\longleftarrow \longrightarrow \Longleftarrow \Longrightarrow \Longleftrightarrow"
    ),
    Kind.OPENING: r"( [ { \langle \lfloor \lceil",
    Kind.CLOSING: r") ] } ! \rangle \rfloor \rceil",
    Kind.PUNCTUATION: ", ;",
}
_SCRIPTED = ("msub", "msup", "msubsup", "munder", "mover", "munderover")
_ROWS = ("math", "mrow", "mtd", "msqrt", "mstyle")
_VALUES = (Kind.ORDINARY, Kind.CLOSING)
# In ems.
THIN, MEDIUM, THICK = 3 / 18, 4 / 18, 5 / 18


@cache
def _kinds_of_characters() -> dict[str, Kind]:
    # Its table of symbols is not needed for the first window.
    from latex2mathml.symbols_parser import convert_symbol

    def character(sign: str) -> str:
        return sign if len(sign) == 1 else chr(int(str(convert_symbol(sign)), 16))

    return {character(sign): kind for kind, signs in _SIGNS.items() for sign in signs.split()}


def _kind(element: Element) -> Kind:
    if element.tag in _SCRIPTED:
        return _kind(element[0])
    if element.tag not in ("mo", "mi"):
        return Kind.ORDINARY
    text = (element.text or "").strip()
    if len(text) > 1 and text.isascii() and text[0].isalpha() and "mathvariant" not in element.attrib:
        return Kind.OPERATOR
    fence = {"prefix": Kind.OPENING, "postfix": Kind.CLOSING}.get(element.get("form", ""))
    return fence or _kinds_of_characters().get(text, Kind.ORDINARY)


def _kinds(row: list[Element]) -> list[Kind]:
    """A sign is binary only between two values."""
    kinds = [_kind(element) for element in row]
    for k, kind in enumerate(kinds):
        if kind is Kind.BINARY and (k in (0, len(kinds) - 1) or kinds[k - 1] not in _VALUES):
            kinds[k] = Kind.ORDINARY
    return kinds


def _gap(left: Kind, right: Kind) -> float:
    if left is Kind.OPENING or right in (Kind.CLOSING, Kind.PUNCTUATION):
        return 0
    if Kind.RELATION in (left, right):
        return 0 if left is right else THICK
    if Kind.BINARY in (left, right):
        return MEDIUM
    if left is Kind.PUNCTUATION or right is Kind.OPERATOR:
        return THIN
    return THIN if left is Kind.OPERATOR and right is not Kind.OPENING else 0


def _dissolve_colours(row: Element) -> None:
    """Move each colour onto what it covers, so that a coloured sign is spaced like any other."""
    children = []
    for child in row:
        style = child[0] if child.tag == "mrow" and len(child) == 1 else child
        if style.tag != "mstyle" or "mathcolor" not in style.attrib:
            children.append(child)
            continue
        _dissolve_colours(style)
        for part in style:
            part.attrib = style.attrib | part.attrib
            children.append(part)
    row[:] = children


def _ungrouped(base: Element) -> Element:
    """Return a lone symbol without the groups around it, under which a subscript would sink."""
    if base.tag not in ("mrow", "mstyle") or len(base) != 1:
        return base
    base[0].attrib = base.attrib | base[0].attrib
    return _ungrouped(base[0])


def _lift_subscript(scripted: Element) -> None:
    """ŷ is a group of two symbols, the letter and its hat, and its subscript must not sink either."""
    base = scripted[0] = _ungrouped(scripted[0])
    if scripted.tag == "msub" and base.tag == "mrow" and [part.tag for part in base] == ["mi", "mi"]:
        # An empty sign carries it, at the usual height.
        carrier = Element("msub")
        carrier[:] = [Element("mo"), scripted[1]]
        scripted.tag = "mrow"
        scripted[:] = [base, carrier]


def space_as_tex(element: Element, em: float, in_script: bool = False) -> None:
    """Replace the spaces of the dictionary by those of TeX, which puts none in a subscript or a power."""
    if element.tag == "mi" and _kind(element) is Kind.OPERATOR:
        # As an identifier, the name of a function would bring spaces of its own.
        element.tag = "mo"
    if element.tag in ("mo", "mi"):
        element.attrib |= {"lspace": "0", "rspace": "0"}
    if element.tag in _SCRIPTED:
        _lift_subscript(element)
    if element.tag in _ROWS:
        _dissolve_colours(element)
    for k, child in enumerate(element):
        space_as_tex(child, em, in_script or (element.tag in _SCRIPTED and k > 0))
    if element.tag not in _ROWS or in_script:
        return
    atoms = [child for child in element if child.tag != "mspace"]
    kinds = _kinds(atoms)
    for atom, (left, right) in zip(atoms[1:], pairwise(kinds), strict=True):
        if gap := _gap(left, right):
            element.insert(list(element).index(atom), Element("mspace", width=f"{gap * em:.1f}px"))
