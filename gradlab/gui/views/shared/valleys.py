"""The whole loss surface of a formula that has two weights and is not linear in them."""

import numpy as np

from gradlab.core.analyses.rings import even_levels, round_levels
from gradlab.core.analyses.surface import Bounds, Plane, grid
from gradlab.core.analyses.valleys import on_a_sample, valleys
from gradlab.core.arrays import Array
from gradlab.core.runs.outcome import outcome
from gradlab.gui.plotting.contours import contours
from gradlab.gui.views.shared.charts import Flat
from gradlab.gui.views.shared.runs import thinned_path
from gradlab.text.language import tr

# The frame takes in this many of the valleys that are nearest to the run.
_VALLEYS_IN_VIEW = 3
# J soars at the edges of the frame, so only this share of it, from the bottom up, gets even contours.
_LOWLAND = 0.6
# Neighbouring contours are at least this share of the frame apart, along most of their length.
_LEAST_GAP = 0.022


def _both_weights() -> Plane:
    return Plane("weights", (0, 1), axes=np.eye(2), anchor=np.zeros(2), centre=np.zeros(2))


def _bounds(low: Array, high: Array) -> Bounds:
    return float(low[0]), float(high[0]), float(low[1]), float(high[1])


def _uncrowded(levels: Array, values: Array) -> Array:
    """Return the levels whose contours stand apart. Merged ones would paint a steep valley dark."""
    rise_per_cell = np.hypot(*np.gradient(values))
    kept, below = [], np.nanmin(values)
    for level in levels:
        rises = rise_per_cell[np.abs(values - level) < rise_per_cell / 2]
        if len(rises) and level - below > _LEAST_GAP * len(values) * np.median(rises):
            kept.append(level)
            below = level
    return np.array(kept)


class Valleys(Flat):
    """The weights mean different things, such as a height and a frequency, so each has its own scale."""

    equal_scales = False

    def _choose_plane(self) -> Plane:
        # What is drawn is remembered by its plane, so each problem needs a plane of its own.
        return self.view.remember("both weights", self.frame.solution, _both_weights)

    @property
    def note(self) -> str:
        return tr("The axes have different scales, so the path may not cross the contours at right angles.")

    def _visited(self) -> Array:
        """Return the places of the runs, with a row for each. Of a diverged run, only the start counts."""
        paths = [
            run.weights_at(0) if outcome(run) == "diverged" else thinned_path(run)[1][:, 0]
            for run in self.frame.result.runs
        ]
        return np.nan_to_num(np.vstack(paths)).clip(-1e140, 1e140)

    def bounds(self) -> Bounds:
        """The runs and the nearest valleys, with room to drag the start elsewhere."""
        problem, visited = self.frame.problem, self._visited()
        reach = np.abs(visited).max(axis=0)
        reach = np.where(reach > 0, reach, 1.0)
        search = _bounds(-3 * reach, 3 * reach)
        found = self.view.remember(
            "nearby valleys",
            (problem, search),
            lambda: valleys(on_a_sample(problem.objective), search) if problem.smooth else [],
        )
        # Of valleys that mirror each other, as those of a sine do, only the nearest needs to be seen.
        nearest: dict[str, Array] = {}
        for valley in sorted(found, key=lambda each: np.hypot(*(each.weights - visited[0]))):
            nearest.setdefault(f"{valley.value:.6g}", valley.weights)
        if len(nearest) > 1:
            # Each kept run brings a valley of its own into view.
            wanted = max(_VALLEYS_IN_VIEW + 1 - len(self.frame.result.runs), 1)
            places = np.vstack([visited, np.zeros(2), *list(nearest.values())[:wanted]])
        else:
            places = np.vstack([visited, visited[-1] - reach / 2, visited[-1] + reach / 2])
        low, high = places.min(axis=0), places.max(axis=0)
        margin = 0.22 * (high - low)
        margin = np.where(margin > 0, margin, 1.0)
        return _bounds(low - margin, high + margin)

    def holds_the_runs(self, bounds: Bounds) -> bool:
        """Return whether a frame can stay as it is, so that the valleys keep their places on the card."""
        visited = self._visited()
        return bool(np.all(visited >= bounds[::2]) and np.all(visited <= bounds[1::2]))

    def contours(self, bounds: Bounds, values: Array, levels: Array) -> list[Array]:
        """Where the formula has no value there is no J, and so no contour."""
        return contours(*grid(bounds, len(values)), values, levels)

    @np.errstate(all="ignore")
    def relief(self, values: Array, least: float, most: float) -> tuple[Array, Array]:
        """The shade mixes the height, which shows a deep valley, with its rank, which shows shallow ones."""
        known = np.sort(values[np.isfinite(values)])
        if not len(known):
            return np.zeros(0), np.zeros(values.shape)
        shore = float(np.quantile(known, _LOWLAND))
        even = even_levels(float(known[0]), shore)
        # Below and above those, J changes by factors, and so do the contours.
        by_factors = round_levels(0.0, float(known[0]), float(known[-1]) if len(even) else 0.0)
        below = by_factors[by_factors < 0.7 * even.min(initial=shore)][-2:]
        above = by_factors[by_factors > 1.3 * shore][:6]
        values = np.where(np.isfinite(values), values, np.nan)
        rank = np.searchsorted(known, values) / len(known)
        height = np.clip((values - known[0]) / (shore - known[0] or 1.0), 0, 1)
        return _uncrowded(np.concatenate([below, even, above]), values), (rank + height) / 2
