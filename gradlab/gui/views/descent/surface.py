"""The contours of J with the descent's path over them."""

import numpy as np
from PySide6.QtCore import Qt

from gradlab.core.analyses.backprop import per_sample_gradients
from gradlab.core.analyses.surface import Bounds, grid, heights, principal_curvatures
from gradlab.core.arrays import Array
from gradlab.core.runs.learning_rate import steepness
from gradlab.core.runs.outcome import outcome
from gradlab.gui.plotting.annotations import Arrow, Label, OffScreenMarker
from gradlab.gui.plotting.figure import Axes, Figure, Key, span
from gradlab.gui.plotting.marks import HAIR, MEDIUM, THICK, THIN, Dots, Image, Line, Mark, blend, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.landscape import Landscape
from gradlab.gui.views.shared.runs import Runner, runners, thinned_path
from gradlab.gui.views.shared.slice import contour
from gradlab.gui.widgets.view import Drag, Menu, Pointer, View, options_for
from gradlab.text.language import tr
from gradlab.text.numerals import count, number, subscript

_GRID, _DRAG_GRID = 100, 64
# Even steps in √(J − J*) are evenly spaced rings; these are a little closer near the optimum.
_LEVELS = (np.arange(1, 15) / 14.3) ** 1.45
_MOST_STEP_DOTS, _MOST_ARROWS, _TRAIL = 40, 60, 12


class SurfaceView(View):
    """With a single weight, the height is J itself and the surface is a curve."""

    movable = True

    def axes(self, frame: Frame) -> Axes:
        land = Landscape(self, frame)
        if land.size > 1:
            return Axes(
                *land.labels,
                land.bounds,
                land.key,
                equal=True,
                grid=False,
                hold=not (frame.exact or frame.result.finished),
            )

        def bounds() -> Bounds:
            left, right, _, _ = land.bounds()
            return left, right, *span(self._lifted(frame, land, np.linspace(left, right, 50)))

        return Axes(land.labels[0], "J", bounds, land.key)

    def _lifted(self, frame: Frame, land: Landscape, across: Array) -> Array:
        floor = frame.solution.optimum.value if frame.solution.optimum else 0
        return heights(frame.solution, land.plane, across, np.zeros(1), 2000) + floor

    def _places(self, frame: Frame, land: Landscape, weights: Array) -> Array:
        places = land.plane.project(weights)
        if land.size == 1:
            places[..., 1] = self._lifted(frame, land, places[..., 0].ravel()).reshape(places.shape[:-1])
        return places

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        land = Landscape(self, frame)
        figure = Figure(
            hint=tr("drag the start ○"), note=land.note, backdrop=self._backdrop(frame, land, port)
        )
        if frame.scene.display.eigen_axes and frame.exact and land.size > 1:
            self._draw_eigen_axes(figure, frame, land, port)
        for runner in runners(frame):
            figure.marks += self._path(frame, land, runner, port)
        figure.marks += self._optimum(frame, land, port)
        if frame.scene.pins:
            figure.legend += [Key(runner.label, runner.colour) for runner in reversed(runners(frame))]
        here = self._places(frame, land, frame.iterate.weights)
        if frame.scene.display.shares and land.size > 1:
            self._draw_shares(figure, frame, land, here, port)
        else:
            figure.marks += self._gradient(frame, land, here, port)
        start = self._places(frame, land, frame.run.weights_at(0))
        figure.marks += [
            Dots(*xy(start), "text", size=1.15, style="hollow"),
            OffScreenMarker(*xy(start), "text", tr("start")),
        ]
        figure.marks += [Dots(*xy(here), "iterate", size=0.75 if frame.own_step == 0 else 1.0)]
        figure.marks += [OffScreenMarker(*xy(here), "iterate", frame.name_of("iterate"))] * (
            frame.own_step > 0
        )
        return figure

    def _backdrop(self, frame: Frame, land: Landscape, port: Viewport) -> list[Mark]:
        if land.size == 1:
            across = np.linspace(*port.bounds[:2], 200)
            return [Line(across, self._lifted(frame, land, across), "contour")]
        values = land.heights(port.bounds, _DRAG_GRID if frame.dragging else _GRID)

        def marks() -> list[Mark]:
            finite = np.where(np.isfinite(values), values, np.nan_to_num(values, posinf=0).max())
            depth = np.sqrt(finite - (0 if frame.exact else finite.min()))
            depth = (depth - depth.min() * (depth.min() > 0.1 * depth.max())) / (depth.max() or 1)
            depth /= depth.max() or 1
            lines = contour(*grid(port.bounds, len(values)), depth, _LEVELS)
            return [
                Image(blend(frame.theme, ["deep"], depth[None] ** 1.1), port.bounds),
                Line(*lines, "contour", HAIR),
            ]

        # The array is held in the key, so its id cannot be reused.
        return self.remember("backdrop", (id(values), frame.theme, port.bounds, [values]), marks)

    def _optimum(self, frame: Frame, land: Landscape, port: Viewport) -> list[Mark]:
        if not frame.solution.optimum:
            return []
        x, y = land.plane.centre[0], land.plane.centre[1] if land.size > 1 else frame.solution.optimum.value
        marks: list[Mark] = []
        if land.size == 2 and not frame.problem.unique:
            along = frame.problem.features.scaled.null_space[:, 0] * np.hypot(
                *np.multiply(port.per_pixel, 1e4)
            )
            marks.append(
                Line(
                    x + along[0] * np.array([-1, 1]),
                    y + along[1] * np.array([-1, 1]),
                    "exact",
                    MEDIUM,
                    "dash",
                )
            )
        return [
            *marks,
            Dots(x, y, "exact", "star", 1.1),
            Label(
                x, y, "w*" if frame.problem.unique else tr("w* of least norm"), "exact", bold=True, gap=0.7
            ),
            OffScreenMarker(x, y, "exact", "w*"),
        ]

    def _draw_eigen_axes(self, figure: Figure, frame: Frame, land: Landscape, port: Viewport) -> None:
        values, vectors = principal_curvatures(frame.solution, land.plane)
        true_modes = land.size == 2 or land.plane.kind in ("steepest", "extremes")
        local = "" if frame.problem.constant_hessian else " " + tr("(local)")
        for place, (index, colour) in enumerate(zip(land.plane.indices, ("text", "shallow"), strict=True)):
            value, reach = values[place], port.per_pixel[0] * 50 * (port.width + port.height)
            ends = land.plane.centre + np.outer([-reach, reach], vectors[place])
            name = f"λ{subscript(index + 1)}" if true_modes else tr("curvature in the slice")
            shown = (
                frame.solution.spectrum.values[index]
                if true_modes and frame.solution.spectrum and index < len(frame.solution.spectrum.values)
                else max(value, 0)
            )
            figure.marks.append(Line(*xy(ends), colour, THIN, "dash"))
            figure.legend.append(Key(f"{name} = {number(shown, 3)}{local}", colour, "dash", THIN))

    def _path(self, frame: Frame, land: Landscape, runner: Runner, port: Viewport) -> list[Mark]:
        def projected() -> tuple[Array, Array]:
            steps, weights = thinned_path(runner.run)
            return steps.astype(float), self._places(frame, land, weights)

        steps, places = self.remember(runner.colour, (runner.run, land.plane), projected)
        past = int(np.searchsorted(steps, min(frame.step, runner.run.steps)))
        here, own = self._places(frame, land, runner.run.weights_at(frame.step)), runner.run is frame.run
        walked, ahead = np.vstack([places[:past], here]), np.vstack([here, places[past:]])
        # A run that never settles would paint the card over, so only its latest steps are bold.
        restless = outcome(runner.run) in ("diverged", "oscillating") and not runner.run.arrival
        strides = np.hypot(*xy(np.diff(walked[:_MOST_STEP_DOTS], axis=0) / port.per_pixel))
        marks: list[Mark] = [
            Line(*xy(ahead[: _TRAIL if restless else None]), runner.colour, HAIR, strength=0.55),
            Line(*xy(walked[: -_TRAIL + 1 if restless else 0]), runner.colour, HAIR, strength=0.55),
            Line(*xy(walked[-_TRAIL if restless else 0 :]), runner.colour, 0.85 * THICK if own else MEDIUM),
            Dots(*xy(walked[: len(strides)][strides > 0.6 * frame.theme.em]), runner.colour, size=0.5),
        ]
        return (
            marks
            if own
            else [*marks, Dots(*xy(here), runner.colour, "d"), OffScreenMarker(*xy(here), runner.colour)]
        )

    def _gradient(self, frame: Frame, land: Landscape, here: Array, port: Viewport) -> list[Mark]:
        """Its length grows as the cube root of the gradient's, so that it stays visible in the valley."""
        downhill = -land.plane.project(frame.problem.objective.gradient(frame.iterate.weights))
        pixels = np.hypot(*downhill) / steepness(frame.solution) / port.per_pixel[0]
        shown = frame.theme.em * min(3.5 * np.cbrt(pixels / frame.theme.em), 4.5)
        if not 4 < shown < np.inf or not np.isfinite(pixels):
            return []
        direction = downhill / np.hypot(*downhill)
        tip = here + direction * shown * port.per_pixel[0]
        clear = np.hypot(*(tip - land.plane.centre)) > 2.5 * frame.theme.em * port.per_pixel[0]
        side = (direction[0] - direction[1], direction[0] + direction[1])
        label = Label(
            *xy(tip),
            "−∇J" * bool(shown > 1.2 * frame.theme.em and clear),
            side=(np.sign(side[0]), np.sign(side[1])),
            gap=0.15,
        )
        return [Arrow(tuple(here), tuple(tip), "text", 0.13), label]

    def _draw_shares(
        self, figure: Figure, frame: Frame, land: Landscape, here: Array, port: Viewport
    ) -> None:
        """Tip to tail, in order of direction, so that they form one arc from w to w − η∇J."""
        problem = frame.problem
        parts = -frame.run.rate.eta * per_sample_gradients(problem, frame.iterate, land.plane.axes)
        # Late steps are too short to see, so they are magnified by a stated power of two.
        arc = np.hypot(*xy(parts)).sum() / port.per_pixel[0]
        zoom = 2 ** int(np.clip(np.nan_to_num(np.log2(0.9 * min(port.width, port.height) / arc)), 0, 20))
        parts = zoom * parts
        total = parts.sum(0)
        turns = np.arctan2(parts[: problem.n] @ [-total[1], total[0]], parts[: problem.n] @ total)
        order = np.append(np.argsort(turns), np.arange(problem.n, len(parts)))
        joints = here + np.vstack([np.zeros(2), np.cumsum(parts[order], axis=0)])
        figure.marks.append(Line(*xy(joints[:: 1 + len(joints) // 1000]), "data", THIN))
        for place, index in enumerate(order.tolist()):
            colour = "normal" if index >= problem.n else "text" if index == frame.point else "data"
            if colour != "data" or problem.n <= _MOST_ARROWS:
                width = THICK if colour != "data" else MEDIUM if problem.n <= 12 else THIN
                figure.marks.append(
                    Arrow(tuple(joints[place]), tuple(joints[place + 1]), colour, width, 0.4 + 2.5 * width)
                )
        figure.marks.append(Arrow(tuple(here), tuple(here + total), "iterate"))
        figure.legend += [
            Key(tr("each point's share"), "data", width=THIN),
            Key(tr("their sum, −η∇J") + f" (× {count(zoom)})" * (zoom > 1), "iterate"),
        ]
        figure.legend += [Key(tr("the penalty's share"), "normal")] * (len(parts) > problem.n)

    def menu(self, frame: Frame) -> Menu:
        return [
            options_for(frame, "display.eigen_axes") + options_for(frame, "display.shares"),
            *Landscape(self, frame).menu(),
        ]

    def cursor(self, frame: Frame, pointer: Pointer) -> Qt.CursorShape:
        start = self._places(frame, Landscape(self, frame), frame.run.weights_at(0))
        return (
            Qt.CursorShape.SizeAllCursor
            if pointer.distances(*start) < 1.2 * frame.theme.em
            else Qt.CursorShape.OpenHandCursor
        )

    def press(self, frame: Frame, pointer: Pointer) -> Drag | None:
        if self.cursor(frame, pointer) != Qt.CursorShape.SizeAllCursor:
            return None
        plane, start = Landscape(self, frame).plane, frame.run.weights_at(0)

        def move(pointer: Pointer) -> None:
            weights = plane.moved_to(start, np.array([pointer.x, pointer.y]))
            self.session.edit({"start": frame.problem.fit_at(weights).raw.tolist()})

        return Drag(move)
