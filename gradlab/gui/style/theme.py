"""The theme: a colour for each meaning, and one scale for all sizes."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtGui import QColor, QFont, QFontMetricsF

# Shipped, so that what fits on one machine fits on all.
FAMILY = "Gradlab Sans"
CODE_FAMILY = "Gradlab Mono"
# Of the sizes of text, in ems. While presenting, the least is 14 pixels or more.
HEADLINE, SMALL, LEAST = 1.25, 0.92, 0.875
# How much of its colour a mark keeps while another is emphasised.
_FADED = 0.36

# After Okabe and Ito's palette, which people with any common colour blindness can tell apart.
# Validation is olive, because amber already means class 1.
_LIGHT = {
    "window": "#eff2f6", "card": "#ffffff", "border": "#d5dbe3", "grid": "#e9edf2", "track": "#d5dbe3",
    "off": "#98a2b1",
    "hover": "#e8f1f8", "text": "#1a2232", "muted": "#556277", "accent": "#0072b2", "on-accent": "#ffffff",
    "data": "#0072b2", "iterate": "#d55e00", "exact": "#007a58", "truth": "#6b7280", "normal": "#a3347e",
    "validation": "#6f8200", "test": "#a3347e", "contour": "#4f8ab5", "deep": "#a3c6e2", "shallow": "#3a9ad9",
    "good": "#007a58", "neutral": "#0072b2", "warning": "#9a6200", "bad": "#b8241c", "halo": "#ffc400",
    "pen": "#7c1fd6",
}  # fmt: skip
_DARK = {
    "window": "#11151c", "card": "#1b212c", "border": "#333c4b", "grid": "#272f3c", "track": "#3a4454",
    "off": "#667184",
    "hover": "#26374a", "text": "#e9edf4", "muted": "#a3afc2", "accent": "#56b4e9", "on-accent": "#0d1620",
    "data": "#56b4e9", "iterate": "#ff8a3d", "exact": "#35d0a0", "truth": "#a8b0bd", "normal": "#f08fc9",
    "validation": "#c3dc4f", "test": "#f08fc9", "contour": "#5c8db3", "deep": "#29496a", "shallow": "#56b4e9",
    "good": "#35d0a0", "neutral": "#56b4e9", "warning": "#f0c442", "bad": "#ff7a70", "halo": "#ffd84d",
    "pen": "#d9a8ff",
}  # fmt: skip
_LIGHT_SERIES = {
    "class": "#0072b2 #d99000 #c2569b #5b4bc4 #2aa7b8 #8a5a2b #7f8c1a #4a5568 #e0607e #6fa8dc",
    "pin": "#8a4bb0 #1f94b8 #8a6d1a #d0457f #3f51b5 #6b9a00",
    "ghost": "#7a5ea8 #8a6a4a #5d7285",
}
_DARK_SERIES = {
    "class": "#56b4e9 #f0b429 #f08fc9 #a99bff #5fdbe8 #c99a6b #c2d04a #b8c2d1 #ff8fa5 #3f86d8",
    "pin": "#c795e8 #5fd0ee #d9bd5c #ff8fbb #98a6ff #b5d94a",
    "ghost": "#bba4e3 #cfae8c #9fb4c7",
}
_COLOURS = {
    dark: named | {f"{kind}{k}": value for kind, row in series.items() for k, value in enumerate(row.split())}
    for dark, named, series in ((False, _LIGHT, _LIGHT_SERIES), (True, _DARK, _DARK_SERIES))
}
# A class's field has the class's own colour. But amber turns brown on a dark card, so there it is cream.
for _named in _COLOURS.values():
    _named |= {name.replace("class", "field"): ink for name, ink in _named.items() if "class" in name}
_COLOURS[True]["field1"] = "#d8cdb0"


@dataclass(frozen=True)
class Theme:
    """`em` is the height of ordinary text in pixels. Every other size is a multiple of it."""

    dark: bool = False
    em: int = 13
    faded: bool = False

    def colour(self, name: str, alpha: float = 1.0) -> QColor:
        return _colour(self.dark, name, alpha, self.faded)

    def tint(self, name: str, strength: float) -> QColor:
        """An opaque colour, so far from the card's towards the named one."""
        return _between(self.colour("card"), self.colour(name), strength)

    def font(self, size: float = 1.0, bold: bool = False) -> QFont:
        return _font(max(round(self.em * size), 5), bold)[0]

    def metrics(self, size: float = 1.0, bold: bool = False) -> QFontMetricsF:
        return _font(max(round(self.em * size), 5), bold)[1]

    def width(self, text: str, size: float = 1.0, bold: bool = False) -> float:
        return _width(text, max(round(self.em * size), 5), bold)

    def code_font(self) -> QFont:
        return _font(max(round(self.em), 5), bold=False, family=CODE_FAMILY)[0]

    def code_width(self, text: str) -> float:
        return _font(max(round(self.em), 5), bold=False, family=CODE_FAMILY)[1].horizontalAdvance(text)

    def px(self, ems: float) -> int:
        return round(self.em * ems)


def _between(paper: QColor, ink: QColor, strength: float) -> QColor:
    channels = ((paper.red(), ink.red()), (paper.green(), ink.green()), (paper.blue(), ink.blue()))
    return QColor(*(round(low + strength * (high - low)) for low, high in channels))


@lru_cache(1024)
def _colour(dark: bool, name: str, alpha: float, faded: bool) -> QColor:
    colour = _between(QColor(_COLOURS[dark]["card"]), QColor(_COLOURS[dark][name]), _FADED if faded else 1.0)
    colour.setAlphaF(alpha)
    return colour


@lru_cache(2048)
def _width(text: str, pixels: int, bold: bool) -> float:
    return _font(pixels, bold)[1].horizontalAdvance(text)


@lru_cache(256)
def _font(pixels: int, bold: bool, family: str = FAMILY) -> tuple[QFont, QFontMetricsF]:
    font = QFont(family)
    # Text then has the same width at every scaling.
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    font.setPixelSize(pixels)
    font.setBold(bold)
    return font, QFontMetricsF(font)
