"""A classifier over two variables: its probabilities as shading, and its boundaries."""

from dataclasses import replace
from functools import partial

import numpy as np

from gradlab.core.analyses.decisions import deciding_scores
from gradlab.core.analyses.likelihood import probabilities
from gradlab.core.analyses.surface import grid
from gradlab.core.arrays import Array, plus_offset
from gradlab.core.fit import BasisFit, Fit
from gradlab.gui.plotting.areas import class_field
from gradlab.gui.plotting.contours import boundaries, contours
from gradlab.gui.plotting.labels import along
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import THIN, Mark, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.views.fit.shown_fits import Shown
from gradlab.gui.views.shared.slice import Slice
from gradlab.gui.widgets.view import View
from gradlab.text.numerals import number

# The map's grid times the square of the terms: what one frame can afford.
_BUDGET = 8_000_000
_LEVELS = (0.1, 0.9)


class ClassMap:
    def __init__(self, view: View, cut: Slice, port: Viewport) -> None:
        self._view, self._port, self._frame = view, port, cut.frame
        frame = cut.frame
        budget = _BUDGET * (1 if frame.dragging else 12) / len(frame.problem.features.terms) ** 2
        straight = (
            frame.problem.features.map.straight and frame.problem.outputs == 1 and frame.problem.model.linear
        )
        finest = 48 if straight else 64 if frame.dragging else 110
        self._size = int(np.clip(np.sqrt(budget), 32, finest))
        self._grid = grid(port.bounds, self._size)
        self._state, self._inputs = (
            (port.bounds, self._size, cut.shown, cut.held.tolist()),
            cut.inputs(*self._grid),
        )

    def _scores(self, fit: Fit, owner: str = "") -> Array:
        """Another model has another basis, which is remembered under the name of its `owner`."""
        remember = self._view.remember
        if not isinstance(fit, BasisFit):
            return remember(f"long scores{owner}", (fit, self._state), partial(fit.scores_at, self._inputs))
        functions = remember(f"basis{owner}", (fit.basis, self._state), partial(fit.basis.at, self._inputs))
        return plus_offset(fit.all_coefficients @ functions, fit.basis.terms.offset(self._inputs))

    def boundary(self, shown: Shown) -> list[Mark]:
        owner = shown.key.colour if shown.other_problem else ""
        scores = deciding_scores(shown.fit.link, self._scores(shown.fit, owner), self._frame.scene.threshold)
        scores = scores.reshape(-1, self._size, self._size)
        line, key = boundaries(*self._grid, scores), shown.key
        marks: list[Mark] = [Line(*line, key.colour, key.width, key.dash)]
        # On the small companion, a name between two of a network's edges would seem to name the region.
        cramped = self._frame.own_layers and self._frame.problem.network
        if shown.fit is self._frame.fit and len(scores) == 2 and not (self._frame.dragging or cramped):
            level = self._frame.scene.threshold
            text = f"ŷ = {number(level)}" + ", z = 0" * (
                level == 0.5 and self._frame.layers.draws("score", False)
            )
            marks.append(replace(along(*line, self._port, text, key.colour, 0.9), optional=True))
        return marks

    def shading(self, fit: Fit) -> list[Mark]:
        """With two classes, two thin contours say what the shades mean."""
        frame, scores = self._frame, self._scores(fit)
        shares = probabilities(fit, scores).reshape(-1, self._size, self._size)
        colours = [f"class{k}" for k in frame.problem.classes]
        marks: list[Mark] = [class_field(frame.theme, frame.problem.classes, shares, self._port.bounds)]
        if (
            len(scores) == 1
            and frame.problem.features.map.is_polynomial(up_to=2)
            and not (frame.dragging or frame.problem.network)
        ):
            logits = [np.log(level / (1 - level)) for level in _LEVELS]
            lines = contours(*self._grid, scores.reshape(self._size, self._size), logits)
            for level, line, colour in zip(_LEVELS, lines, colours, strict=True):
                marks.append(Line(*xy(line), colour, THIN, strength=0.6, coarse=True))
                marks.append(along(*xy(line), self._port, f"ŷ = {number(level)}", colour, 0.9, optional=True))
        return marks
