"""The plane that the surface and the bowl show: its names, its frame and its heights."""

from collections.abc import Hashable

import numpy as np

from gradlab.core.analyses.surface import (
    Bounds,
    Plane,
    choose_plane,
    fine_heights,
    grid,
    heights,
    principal_curvatures,
)
from gradlab.core.arrays import Array
from gradlab.core.runs.outcome import outcome
from gradlab.gui.plotting.figure import Option, span
from gradlab.gui.state.frame import Frame
from gradlab.gui.widgets.view import Menu, View, options_for
from gradlab.study.wording import weight_name
from gradlab.text.language import tr

# Grid cells times points: what a frame can afford, and what a second at rest can.
_FRAME_BUDGET, _REST_BUDGET = 400_000, 200_000_000
_MOST_LISTED = 40


class Landscape:
    def __init__(self, view: View, frame: Frame) -> None:
        self._view, self._frame = view, frame
        choice = frame.solution, frame.scene.display.plane, frame.scene.display.pair
        self.plane: Plane = view.remember("plane", choice, lambda: choose_plane(*choice))
        self.size = len(self.plane.anchor)

    @property
    def key(self) -> Hashable:
        model = self._frame.scene.model
        return (
            self._frame.subject,
            model.kind,
            model.degree,
            model.scaling,
            self.size,
            self.plane.kind,
            self.plane.indices,
        )

    @property
    def labels(self) -> tuple[str, str]:
        kind, indices = self.plane.kind, self.plane.indices
        if kind == "path":
            return (tr("towards w*") if self._frame.exact else tr("along the path")), tr("across")
        if kind != "weights":
            return tr("steepest direction"), tr("second steepest") if kind == "steepest" else tr(
                "flattest direction"
            )
        scaled = "" if self._frame.scene.model.scaling == "raw" else ", " + tr("scaled")
        first, second = (
            weight_name(self._frame.problem, min(index, self.size - 1)) + scaled for index in indices
        )
        return first, second

    @property
    def note(self) -> str:
        if self.size <= 2:
            return ""
        through = tr("through w*") if self._frame.exact else tr("through a point on the path")
        if not self._frame.exact and self.plane.kind == "weights":
            return tr("Slice of {size} dimensions: a hollow here is no minimum of J.").format(size=self.size)
        exact = self._frame.solution.is_bowl and self.plane.kind in ("steepest", "extremes")
        note = tr("Slice of {size} dimensions {through}; the path is projected.")
        return (
            note.format(size=self.size, through=through)
            + " " * exact
            + tr("Exact for these two modes.") * exact
        )

    def bounds(self) -> Bounds:
        """The start, the optimum and the widest zigzag between them, whatever η is now."""
        frame, plane = self._frame, self.plane
        start = plane.project(frame.run.weights_at(0))
        places = [start, plane.centre]
        path = plane.project(frame.run.path[1][:: 1 + frame.run.steps // 500])
        sane = outcome(frame.run) != "diverged"
        if frame.solution.is_bowl:
            steep = principal_curvatures(frame.solution, plane)[1][0]
            places.append(start - 2 * steep * (steep @ (start - plane.centre)))
            if (
                self.size > 2
                and sane
                and np.hypot(*(plane.centre - start)) > 1e3 * np.hypot(*np.ptp(path, axis=0)) > 0
            ):
                # The optimum can be 10¹¹ away while the path barely leaves home.
                places = list(path)
        elif frame.exact:
            places.append(plane.centre + 0.35 * (plane.centre - start))
        elif sane:
            places += list(path[:1000])
        # Weights that overflow have no place on the plane.
        places = [place for place in places if np.isfinite(place).all()] or [np.zeros(2)]
        (left, right), (bottom, top) = (span(values, 0.16) for values in np.transpose(places))
        sizes = np.ptp(places, axis=0)
        least = 0.45 * sizes.max() if sizes.max() > 1e-9 * np.abs(places).max() + 1e-150 else right - left
        x, y = (left + right) / 2, (bottom + top) / 2
        width, height = np.minimum(np.maximum(1.32 * sizes, least), 1e150) / 2
        return x - width, x + width, y - height, y + height

    def heights(self, bounds: Bounds, finest: int) -> Array:
        """Always at once, if coarsely; at rest a finer grid from all the points follows from the other
        thread.
        """
        frame, problem = self._frame, self._frame.problem
        cost = 1 if frame.solution.is_bowl else problem.targets.size * (1 + problem.shape[1] // 20)
        size = int(np.clip(np.sqrt(_FRAME_BUDGET / cost), min(36, finest), finest))
        most = max(_FRAME_BUDGET // (size**2 * cost // problem.n + 1), 50)
        if (size < finest or cost * size**2 > _FRAME_BUDGET) and not frame.dragging:
            fine = int(np.clip(np.sqrt(_REST_BUDGET / cost), min(36, finest), finest))
            answer = self._view.ask("surface", fine_heights, frame.solution, self.plane, bounds, fine)
            if answer.settled and answer.value is not None:
                return answer.value
        state = self.plane, bounds, size
        return self._view.remember(
            "heights", state, lambda: heights(frame.solution, self.plane, *grid(bounds, size), most)
        )

    def menu(self) -> Menu:
        if self.size <= 2:
            return []
        frame, pair = self._frame, self.plane.indices if self.plane.kind == "weights" else (0, 1)
        planes = options_for(frame, "display.plane")
        for axis, title in enumerate((tr("Weight across"), tr("Weight up"))):
            options = []
            for index in range(min(self.size, _MOST_LISTED)):
                other = pair[1 - axis] if pair[1 - axis] != index else pair[axis]
                edits = {
                    "display.plane": "weights",
                    "display.pair": (other, index) if axis else (index, other),
                }
                chosen = self.plane.kind == "weights" and index == pair[axis]
                options.append(Option(weight_name(frame.problem, index), edits, chosen))
            planes.append((title, options))
        return [planes]
