"""Formulas on lines of their own. The lines of a derivation are aligned at their relation signs."""

from gradlab.gui.plotting.boxes import Box, Typesetter, assembled
from gradlab.study.lessons.derivation import derivations, sides

# In ems: how far the later lines stand in, where they cannot stand under the first line's sign.
_INDENT = 1.0
# A derivation gives up that alignment sooner than shrink below this share of the text's size.
_LEAST_SHRINK = 0.85


def displayed(setter: Typesetter, formulas: list[str], width: float, size: float) -> list[Box]:
    """Return a box of the full width for each formula."""
    return [line for group in derivations(formulas) for line in _centred(setter, group, width, size)]


def _centred(setter: Typesetter, group: list[str], width: float, size: float) -> list[Box]:
    aligned = _extent(_lines(setter, group, size, aligned=True)) * _LEAST_SHRINK <= width
    shrink = min(1, width / _extent(_lines(setter, group, size, aligned)))
    lines = _lines(setter, group, size * shrink, aligned)
    margin = (width - _extent(lines)) / 2
    return [assembled([(box, margin + left, 0)], width, box.ascent, box.descent) for box, left in lines]


def _extent(lines: list[tuple[Box, float]]) -> float:
    return max(1, *(left + box.width for box, left in lines))


def _lines(setter: Typesetter, group: list[str], size: float, aligned: bool) -> list[tuple[Box, float]]:
    """Return each line with its left edge."""
    first, *later = (setter.tex(tex, size=size, display=True) for tex in group)
    indent = _INDENT * size * setter.theme.em
    before, after = sides(group[0])
    if later and aligned and after:
        # The first line ends where its own right side does, which places its sign.
        indent = first.width - setter.tex(after, size=size, display=True).width if before else 0
    return [(first, 0), *((line, indent) for line in later)]
