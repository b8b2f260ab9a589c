"""TeX to shapes."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from xml.etree.ElementTree import Element, fromstring

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from gradlab.gui.plotting.tex_spacing import space_as_tex
from gradlab.gui.style.theme import Theme
from gradlab.study.lessons.markup import INK_IN_TEX, INKS

# ziamath sets at this size, and the result is scaled.
_SET_SIZE = 100
# The time that it takes doubles with each level of fractions, roots, powers or brackets.
MOST_LEVELS = 8


@dataclass(frozen=True)
class Formula:
    """Sizes are for a font of height 1."""

    svg: str
    width: float
    ascent: float
    descent: float


def _standard(tex: str) -> str:
    """Write each \\ink as a standard colour, whose name `in_theme` replaces later."""
    return INK_IN_TEX.sub(
        lambda match: rf"{{\color{{ink{match['ink']}}} " if match["ink"] in INKS else "{", tex
    )


def _levels(element: Element) -> int:
    """Of MathML. A fraction and the row that it holds count as one level."""
    inner = (child for child in element if len(child))
    return max(
        (_levels(child) + (child.tag == "mrow" or element.tag != "mrow") for child in inner), default=0
    )


@lru_cache(512)
def is_too_deep(tex: str) -> bool:
    from latex2mathml.converter import convert_to_element

    try:
        # The whole formula is a row, which is not a level of its own.
        return _levels(convert_to_element(_standard(tex))) - 1 > MOST_LEVELS
    except RecursionError:
        return True
    except Exception:
        # This is some other mistake, and `typeset` finds that too.
        return False


def as_mathml(tex: str, *, display: bool, em: float) -> Element:
    """Return the formula with TeX's spaces, for a font of `em` pixels. A mistake raises any exception."""
    # Half a second to import, and not needed for the first window.
    from ziamath.tex import tex2mml
    from ziamath.zmath import denamespace

    # ziamath's own hat is far wider than a letter, and the combining one fits.
    tex = re.sub(
        r"\\hat\s*(?:\{([a-z])\}|(?<=\s)([a-z]))", lambda match: f"{{{match[1] or match[2]}\u0302}}", tex
    )
    mathml: Element = denamespace(fromstring(tex2mml(_standard(tex), inline=not display)))
    space_as_tex(mathml, em)
    return mathml


@lru_cache(512)
def typeset(tex: str, display: bool = False) -> Formula | None:
    """None if the TeX has a mistake. Takes some tens of milliseconds, so live numbers stay plain text."""
    if is_too_deep(tex):
        return None
    import ziamath

    ziamath.config.svg2 = False
    try:
        mathml = as_mathml(tex, display=display, em=_SET_SIZE)
        mathml.set("mathcolor", "currentColor")
        svg = ziamath.Math(mathml, size=_SET_SIZE).svg()
    except Exception:
        # A lesson's author can type anything, and ziamath's errors have no common class.
        return None
    box = re.search(r'viewBox="(\S+) (\S+) (\S+) ([^"]+)"', svg)
    assert box
    _, top, width, height = (float(value) / _SET_SIZE for value in box.groups())
    return Formula(svg, width, -top, height + top) if 0 < width < 200 and 0 < height < 50 else None


@lru_cache(512)
def unknown_command(tex: str) -> str:
    """In TeX that can be set: such a command is set as it was typed."""
    from latex2mathml.converter import convert

    found = re.search(r">(\\[a-zA-Z]+)<", convert(_standard(tex)))
    return found[1] if found else ""


@lru_cache(512)
def in_theme(formula: Formula, theme: Theme) -> Formula:
    """Give the inked symbols the colours that their marks have in this theme."""
    inks = "|".join(INKS)
    svg = re.sub(f'"ink({inks})"', lambda match: f'"{theme.colour(match[1]).name()}"', formula.svg)
    return replace(formula, svg=svg)


def render(formula: Formula, painter: QPainter, area: QRectF, colour: str) -> None:
    QSvgRenderer(QByteArray(formula.svg.replace("currentColor", colour).encode())).render(painter, area)


@lru_cache(256)
def rendered(formula: Formula, width: int, height: int, colour: str) -> QPixmap:
    pixmap = QPixmap(max(width, 1), max(height, 1))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        render(formula, painter, QRectF(pixmap.rect()), colour)
    return pixmap
