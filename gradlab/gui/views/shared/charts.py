"""The two ways of putting the weights on two axes: a plane of their own space, or a compression."""

from collections.abc import Hashable

import numpy as np

from gradlab.core.analyses.compression import Compression
from gradlab.core.analyses.rings import Shape
from gradlab.core.analyses.surface import (
    Bounds,
    Plane,
    choose_plane,
    fine_heights,
    grid,
    heights,
    plane_of_paths,
    principal_curvatures,
    ties,
)
from gradlab.core.arrays import Array, Indices
from gradlab.core.caching import cached_property
from gradlab.core.runs.outcome import outcome
from gradlab.core.runs.record import Run
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.figure import span
from gradlab.gui.plotting.marks import xy
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.landscape import Landscape
from gradlab.gui.views.shared.runs import thinned_path
from gradlab.gui.widgets.view import View
from gradlab.study.wording import weight_axis_name
from gradlab.text.language import tr
from gradlab.text.numerals import percent

# Grid cells times points: what a frame can afford, and what a second at rest can.
_FRAME_BUDGET, _REST_BUDGET = 400_000, 200_000_000


def _around(places: list[Array]) -> Bounds:
    # Weights that overflow have no place on the plane.
    places = [place for place in places if np.isfinite(place).all()] or [np.zeros(2)]
    (left, right), (bottom, top) = (span(values, 0) for values in np.transpose(places))
    sizes = np.ptp(places, axis=0)
    least = 0.45 * sizes.max() if sizes.max() > 1e-9 * np.abs(places).max() + 1e-150 else right - left
    x, y = (left + right) / 2, (bottom + top) / 2
    width, height = np.minimum(np.maximum(sizes + 0.2 * sizes.max(), least), 1e149) / 2
    return x - width, x + width, y - height, y + height


def _bowl_corners(start: Array, centre: Array, steep: Array) -> list[Array]:
    across = steep * (steep @ (start - centre))
    along = start - centre - across
    return [start, start - 2 * across, centre + across, centre - across, centre - 0.8 * along]


class Flat(Landscape):
    """All of the weights' space, if it has two dimensions, and otherwise a slice of it."""

    def __init__(self, view: View, frame: Frame) -> None:
        super().__init__(view, frame)
        self.plane = self._choose_plane()
        self.centre, self.true_heights, self.scale = self.plane.centre, self.size <= 2, ticks.linear

    def _choose_plane(self) -> Plane:
        choice = self.frame.solution, self.frame.scene.display.plane, self.frame.scene.display.pair
        return self.view.remember("plane", choice, lambda: choose_plane(*choice))

    @property
    def chart(self) -> Plane:
        return self.plane

    @property
    def labels(self) -> tuple[str, str]:
        kind, indices = self.plane.kind, self.plane.indices
        if kind == "path":
            return (tr("towards w*") if self.frame.exact else tr("along the path")), tr("across")
        if kind != "weights":
            return tr("steepest direction"), tr("second steepest") if kind == "steepest" else tr("flattest")
        first, second = (weight_axis_name(self.frame.problem, min(k, self.size - 1)) for k in indices)
        return first, second

    @property
    def note(self) -> str:
        if self.size <= 2:
            return ""
        note = tr(
            "This is a flat slice through the space of {size} weights. The path is projected onto it."
        ).format(size=self.size)
        misleads = not self.frame.exact and self.plane.kind == "weights"
        return note + " " + tr("A low point of the slice need not be a minimum of J.") if misleads else note

    def places(self, run: Run, steps: Indices, weights: Array) -> Array:
        places = self.plane.project(weights)
        if self.size == 1:
            places[:, 1] = self.heights_at(places[:, 0], np.zeros(1)) + self.floor
        return places

    @np.errstate(all="ignore")
    def off_the_plane(self, weights: Array) -> float:
        """How far the weights are from the slice, in the directions that J depends on."""
        change = self.frame.solution.without_flat_part(
            weights - self.plane.anchor.reshape(weights.shape)
        ).ravel()
        return float(np.linalg.norm(change - self.plane.axes @ change @ self.plane.axes))

    def bounds(self) -> Bounds:
        frame, plane = self.frame, self.plane
        start, sane = plane.project(frame.run.weights_at(0)), outcome(frame.run) != "diverged"
        path = plane.project(frame.run.path[1][:: 1 + frame.run.steps // 500])
        if frame.solution.is_bowl:
            # The optimum can be 10¹¹ away while the path barely leaves home.
            speck = np.hypot(*(plane.centre - start)) > 1e3 * np.hypot(*np.ptp(path, axis=0)) > 0
            if self.size > 2 and sane and speck:
                return _around(list(path))
            # A line search has no η that could make it bounce, and momentum's arrows need a close view.
            close = frame.run.descent.optimiser.search or (sane and "velocity" in frame.scene.display.show)
            if self.size == 2 and frame.problem.unique and close:
                starts = [plane.project(run.weights_at(0)) for run in frame.result.runs]
                return _around([*starts, *path, plane.centre])
            steep = principal_curvatures(frame.solution, plane)[1][0]
            return _around(
                _bowl_corners(start, plane.centre, steep)
                + [plane.project(tie) for tie in ties(frame.solution)]
            )
        if frame.exact:
            reach = 0.45 * np.hypot(*(plane.centre - start))
            return _around([start, plane.centre + reach, plane.centre - reach])
        return _around([start, plane.centre, *(path[:1000] if sane else [])])

    def heights_at(self, across: Array, up: Array) -> Array:
        return heights(self.frame.solution, self.plane, across, up, 1000)

    def heights(self, bounds: Bounds, finest: int) -> Array:
        """At once, if coarsely. At rest a finer grid from all the points follows from the other thread."""
        frame, problem = self.frame, self.frame.problem
        cost = 1 if frame.solution.is_bowl else problem.targets.size * (1 + problem.shape[1] // 20)
        cost = problem.objective.cost // 12 + 1 if not problem.model.linear else cost
        size = int(np.clip(np.sqrt(_FRAME_BUDGET / cost), min(36, finest), finest))
        most = max(_FRAME_BUDGET // (size**2 * cost // problem.n + 1), 50)
        if (size < finest or cost * size**2 > _FRAME_BUDGET) and not frame.dragging:
            fine = int(np.clip(np.sqrt(_REST_BUDGET / cost), min(36, finest), finest))
            answer = self.view.ask("surface", fine_heights, frame.solution, self.plane, bounds, fine)
            if answer.settled and answer.value is not None:
                return answer.value
        state = self.plane, bounds, size
        return self.view.remember(
            "heights", state, lambda: heights(frame.solution, self.plane, *grid(bounds, size), most)
        )

    @cached_property
    def curvatures(self) -> tuple[Array, Array]:
        """Within the plane: steepest first, and a row for the direction of each."""
        values, vectors = principal_curvatures(self.frame.solution, self.plane)
        spectrum = self.frame.solution.spectrum
        assert spectrum
        # The spectrum's own small values are far more accurate.
        whole = self.size == 2 and len(spectrum.values) == 2
        return spectrum.values if whole else np.maximum(values, 0), vectors

    @np.errstate(all="ignore")
    def axes_of_bowl(self, excess: float) -> Shape | None:
        if not self.frame.solution.is_bowl or not self.curvatures[0][0]:
            return None
        width, length = np.sqrt(2 * excess / self.curvatures[0])
        return self.curvatures[1][0], width, length, 2.0


class AlongThePaths(Flat):
    """For a J that is not convex, and has no w* to look from: the plane that best holds the runs."""

    def _choose_plane(self) -> Plane:
        frame = self.frame
        runs = frame.result.runs
        # While the runs grow it is chosen afresh only when they have doubled.
        state = (
            frame.solution,
            frame.scene.start,
            frame.scene.descent,
            frame.scene.kept,
            frame.result.finished and frame.result.steps,
            frame.result.steps.bit_length(),
        )
        plane, self._share = self.view.remember(
            "principal", state, lambda: plane_of_paths([self._sane(run) for run in runs])
        )
        return plane

    def _sane(self, run: Run) -> Array:
        weights = thinned_path(run)[1]
        return weights[:3] if outcome(run) == "diverged" else weights

    @property
    def key(self) -> Hashable:
        return (
            super().key,
            self.frame.scene.model.hidden,
            self.frame.scene.descent.seed,
            len(self.frame.result.runs),
        )

    @property
    def labels(self) -> tuple[str, str]:
        return tr("main direction"), tr("second direction")

    @property
    def note(self) -> str:
        text = tr(
            "This slice through the run's end shows {share} of the movement of {size} "
            "weights. The path is projected onto it."
        )
        share = percent(round(self._share, 2)) if self._share < 0.995 else f">{percent(0.99)}"
        return text.format(share=share, size=self.size)

    def bounds(self) -> Bounds:
        return _around(
            list(self.plane.project(np.vstack([self._sane(run) for run in self.frame.result.runs])))
        )

    def misplaced(self, run: Run, step: int) -> bool:
        """Whether the slice under a run's shadow is far from its true J."""
        true, under = run.loss[min(step, run.steps)], self.heights_at(*xy(self.place_at(run, step)[None]))[0]
        return not abs(under - true) < 0.25 * true + 0.02 * run.loss[0]


class Compressed(Landscape):
    def __init__(self, view: View, frame: Frame) -> None:
        super().__init__(view, frame)
        self._compression: Compression = view.remember(
            "compression", frame.solution, lambda: Compression(frame.solution)
        )
        self.centre, self.true_heights, self.scale = np.zeros(2), True, ticks.bare

    @property
    def chart(self) -> Compression:
        return self._compression

    @property
    def labels(self) -> tuple[str, str]:
        return tr("steepest direction"), tr("all other directions")

    @property
    def note(self) -> str:
        return tr(
            "{size} weights share two axes. J at the dot is exact, but ★ may be much further than it looks."
        ).format(size=self.size)

    def places(self, run: Run, steps: Indices, weights: Array) -> Array:
        return self._compression.places(weights, run.suboptimality[steps])

    def bounds(self) -> Bounds:
        start = self.place_at(self.frame.run, 0)
        reach = max(abs(start[0]), 0.5 * start[1]) or 1.0
        return _around(
            [np.array([reach, max(start[1], 0.5 * reach)]), np.array([-reach, -0.4 * max(start[1], reach)])]
        )

    def heights_at(self, across: Array, up: Array) -> Array:
        return self._compression.heights(across, up)

    def axes_of_bowl(self, excess: float) -> Shape:
        width, length = self._compression.reach(np.array(excess))
        return np.array([1.0, 0.0]), float(width), float(length), 2 / self._compression.power
