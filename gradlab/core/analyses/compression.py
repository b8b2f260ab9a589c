"""Any number of weights compressed onto two axes, so that the height at each place is the true J.

A slice through w* hides every direction but two, and so can show a run at w* while it is far away. Here
"across" is the error along the steepest direction, and "up" stands for the error along all the others.
"""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.fast_paths import values
from gradlab.core.runs.modes import components
from gradlab.core.solvers.solution import Solution

# A run with this share of its distance still to go is drawn at least this share of the way up.
_VISIBLE = 0.1
_TALLEST, _LEAST_POWER = 1.3, 0.15


class Compression:
    """Needs an optimum, which is at (0, 0). The weights that are all zero give the unit of both axes.

    With J − J* = s² + t², where s is the steepest direction's part, the place is (s, a power of t).
    """

    def __init__(self, solution: Solution) -> None:
        assert solution.spectrum
        self._solution, self._spectrum = solution, solution.spectrum
        zero = np.zeros((1, *solution.problem.shape))
        (steep,), (rest,) = self._parts(zero, self.excess(zero))
        self._unit = float(np.hypot(steep, rest)) or 1.0
        error, first = solution.error(zero).ravel(), self._spectrum.vectors[0]
        far, root = (
            float(np.linalg.norm(error - first * (first @ error))),
            np.sqrt(self._spectrum.largest / 2),
        )
        self._rest, self._height, self.power = self._unit, 1.0, 1.0
        if rest > 1e-6 * self._unit and far:
            self._rest, self._height = float(rest), min(far * root / self._unit, _TALLEST)
            # Along the flattest direction J barely shows the distance, so small values of t are spread out.
            least = _VISIBLE * far * np.sqrt(self._spectrum.slowest / 2) / rest
            self.power = max(np.log(_VISIBLE) / np.log(np.clip(least, 1e-300, _VISIBLE)), _LEAST_POWER)

    @np.errstate(all="ignore")
    def excess(self, weights: Array) -> Array:
        """J − J*."""
        return self._solution.suboptimality(weights, values(self._solution.problem.objective, weights))

    @np.errstate(all="ignore")
    def _parts(self, weights: Array, excess: Array) -> tuple[Array, Array]:
        solution, excess = self._solution, np.maximum(excess, 0)
        if solution.is_bowl:
            steep = np.sqrt(self._spectrum.largest / 2) * components(solution, weights, [0])[:, 0]
        else:
            # J is no quadratic, so it is shared out as the curvature at w* would share it.
            along = solution.error(weights).reshape(len(weights), -1) @ self._spectrum.vectors.T
            along *= np.sqrt(self._spectrum.values)
            steep = np.sqrt(excess) * np.nan_to_num(along[:, 0] / np.linalg.norm(along, axis=1))
        return steep, np.sqrt(np.maximum(excess - steep**2, 0))

    @np.errstate(all="ignore")
    def places(self, weights: Array, excess: Array) -> Array:
        """For many weights, given their J − J*."""
        steep, rest = self._parts(weights, excess)
        return np.column_stack([steep / self._unit, self._height * (rest / self._rest) ** self.power])

    @np.errstate(all="ignore")
    def heights(self, across: Array, up: Array) -> Array:
        """J − J*. The lower half mirrors the upper, so that the contours close."""
        return np.asarray(np.square(self._unit * across) + np.square(self._rest_at(up)))

    def _rest_at(self, up: Array) -> Array:
        return np.asarray(self._rest * (np.abs(up) / self._height) ** (1 / self.power))

    def reach(self, excess: Array) -> tuple[Array, Array]:
        """The half width and half height of the contour at each J − J*."""
        return np.sqrt(excess) / self._unit, self._height * (np.sqrt(excess) / self._rest) ** self.power

    @np.errstate(all="ignore")
    def moved_to(self, weights: Array, place: Array) -> Array:
        """The weights at a place whose error along the other directions has the same proportions."""
        spectrum, error = self._spectrum, self._solution.error(weights)
        along = spectrum.vectors @ error.ravel()
        if not along[1:].any() and len(along) > 1:
            along[1] = 1.0
        rest = np.linalg.norm(along[1:] * np.sqrt(spectrum.values[1:] / 2))
        along[1:] *= np.nan_to_num(self._rest_at(np.maximum(place[1], 0)) / rest, posinf=0)
        along[0] = self._unit * place[0] / np.sqrt(spectrum.largest / 2)
        centre, way = weights - error, (along @ spectrum.vectors).reshape(weights.shape)
        if self._solution.is_bowl:
            return np.asarray(centre + way)
        scales = np.geomspace(0.05, 200, 40)
        found = self.excess(centre + scales[:, None, None] * way)
        wanted = self.heights(place[0], np.maximum(place[1], 0))
        return np.asarray(centre + np.interp(wanted, found, scales) * way)
