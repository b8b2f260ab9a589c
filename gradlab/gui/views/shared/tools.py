"""The pointer's tools on the data: add and move, brush, erase, and drag the line."""

from collections.abc import Callable

import numpy as np

from gradlab.core.arrays import Array
from gradlab.gui.plotting.figure import span
from gradlab.gui.plotting.marks import xy
from gradlab.gui.state.view_session import ViewSession
from gradlab.gui.views.shared.slice import Slice
from gradlab.gui.widgets.view import Drag, Pointer
from gradlab.text.refusals import Refusal

# In ems.
GRAB_REACH, LINE_REACH, TOOL_RADIUS = 0.7, 0.5, 1.7
_BRUSH_POINTS = 3
# As shares of the points' range.
_HANDLES = (0.08, 0.92)


class Tools:
    """Edits build on the session's newest scene, which may be a little ahead of the picture."""

    def __init__(self, session: ViewSession, cut: Slice) -> None:
        self._session, self._cut, self._em = session, cut, cut.frame.theme.em

    def point_under(self, pointer: Pointer) -> int | None:
        rows = self._cut.data.training
        found = pointer.nearest(*self._cut.places(rows), GRAB_REACH * self._em)
        return None if found is None else int(rows[found])

    @property
    def _has_a_line(self) -> bool:
        frame = self._cut.frame
        descending = (
            frame.solved and frame.scene.solver == "descent" and "future" not in frame.scene.display.cards
        )
        start_is_hidden = frame.awaits_descent and not frame.shows_the_start
        return (
            descending
            and not start_is_hidden
            and not frame.data.classes
            and frame.problem.model.linear
            and frame.layers.draws("iterate")
        )

    @property
    def _tilting_term(self) -> int | None:
        """The place of the term that is just the feature on show, if that and an intercept tilt the curve."""
        problem = self._cut.frame.problem
        terms, name = problem.features.terms, problem.data.features[self._cut.shown[0].first]
        if not problem.model.linear or problem.features.map.intercept is None:
            return None
        others = np.flatnonzero(problem.features.map.besides_intercept).tolist()
        return next((j for j in others if terms[j] == name), None)

    def handles(self) -> Array | None:
        """Two places on the starting line. Dragging one tilts the line about the other."""
        cut, frame = self._cut, self._cut.frame
        if (
            not self._has_a_line
            or frame.on_the_kept_side
            or frame.step
            or self._tilting_term is None
            or cut.shown[0].levels
            or cut.colouring
        ):
            return None
        x = np.interp(_HANDLES, (0, 1), span(cut.shown[0].numbers(frame.problem.x), 0))
        return np.column_stack([x, frame.iterate.scores_at(cut.inputs(x))[0]])

    def handle_under(self, pointer: Pointer) -> int | None:
        handles = self.handles() if self._cut.frame.layers.draws("handles") else None
        return None if handles is None else pointer.nearest(*xy(handles), 1.3 * GRAB_REACH * self._em)

    def line_under(self, pointer: Pointer) -> bool:
        frame = self._cut.frame
        if not self._has_a_line:
            return False
        if self.handle_under(pointer) is not None:
            return True
        x = pointer.x + pointer.port.per_pixel[0] * self._em * np.linspace(-LINE_REACH, LINE_REACH, 15)
        curves = (frame.iterate.scores_at(self._cut.inputs(x, level=level))[0] for level in self._cut.levels)
        return any(pointer.nearest(x, y, LINE_REACH * self._em) is not None for y in curves)

    def level_near(self, pointer: Pointer) -> int | None:
        """Of the category in colour, the level whose curve is nearest."""
        cut, frame = self._cut, self._cut.frame
        if not (cut.colouring and frame.solved):
            return None
        fit, rows = frame.solution.best or frame.fit, [cut.inputs(pointer.x, level=k) for k in cut.levels]
        heights = fit.link.predict(fit.scores_at(np.vstack(rows)))[-1]
        return cut.levels[int(np.abs(heights - pointer.y).argmin())]

    @property
    def _applies(self) -> bool:
        """A key can swap the data set in the middle of a drag."""
        now, seen = self._session.scene.data, self._cut.data
        return (now.variables, bool(now.classes)) == (seen.variables, bool(seen.classes))

    def press(self, pointer: Pointer) -> Drag | None:
        tool, data = self._session.tool, self._session.scene.data
        if tool == "pan" or not self._applies:
            return None
        if tool in ("brush", "erase"):
            drag = Drag(self._brush() if tool == "brush" else self._erase)
            drag.move(pointer)
            return drag
        row = self.point_under(pointer) if self.handle_under(pointer) is None else None
        if row is not None and row < len(data):
            return self._move(row, pointer)
        if self.line_under(pointer):
            return self._move_line(pointer)
        return (
            self._move(len(data), pointer)
            if self._add(np.array([pointer.x]), np.array([pointer.y]), pointer)
            else Drag()
        )

    def _add(self, across: Array, up: Array, pointer: Pointer) -> bool:
        if not (self._applies and self._session.mode.allowed.adding_points):
            return False
        cut, data, label = self._cut, self._session.scene.data, self._session.paint_class
        if data.classes and not cut.is_map and cut.pair and label in cut.pair:
            label = cut.pair[pointer.y > 0.5]
        try:
            data = data.with_classes_up_to(label) if data.classes else data
            x = cut.inputs(across, up, self.level_near(pointer))
            data = data.adding(x, np.full(len(up), float(label)) if data.classes else up)
        except Refusal as refusal:
            self._session.notify(str(refusal), problem=True)
            return False
        return self._session.edit({"points": data})

    def _move(self, row: int, grabbed: Pointer) -> Drag:
        cut, known = self._cut, row < len(self._cut.data)
        offset = np.subtract(cut.places(row), (grabbed.x, grabbed.y)) if known else np.zeros(2)
        shift = float(cut.shifts(row)) if known else 0.0
        if known:
            self._session.select(row)
        moved = False

        def move(pointer: Pointer) -> None:
            nonlocal moved
            data = self._session.scene.data
            # A click that trembles by a pixel selects the point and leaves it where it is.
            moved = moved or pointer.distances(grabbed.x, grabbed.y) > 2
            if not moved or row >= len(data) or not self._applies:
                return
            x, place = data.x[row].copy(), np.clip(np.add(offset, (pointer.x, pointer.y)), -1e140, 1e140)
            for variable, value in zip(cut.shown, place, strict=False):
                variable.put(x, value)
            y = data.y[row] if data.classes else np.clip(place[1] + shift, -1e140, 1e140)
            self._session.edit({"points": data.moving(row, x, y)})

        return Drag(move)

    def _lift(self, grabbed: Pointer) -> Array:
        """Return the change of the weights that raises the curve by 1 where it is held."""
        terms = self._cut.frame.problem.features.map
        if terms.intercept is not None:
            return np.eye(1, terms.count, terms.intercept)
        # With no intercept the whole curve cannot rise, so the weights change as little as they can.
        row = terms.expand(self._cut.inputs(np.array([grabbed.x])))
        return np.linalg.pinv(np.nan_to_num(row)).T

    def _move_line(self, grabbed: Pointer) -> Drag:
        """A handle tilts it, and anywhere else lifts it."""
        frame, handles, held = self._cut.frame, self.handles(), self.handle_under(grabbed)
        raw, change = frame.iterate.raw.copy(), self._lift(grabbed)
        if handles is not None and held is not None:
            pivot, slope = handles[1 - held, 0], 1 / (handles[held, 0] - handles[1 - held, 0])
            change *= -slope * pivot
            change[0, self._tilting_term] = slope
        moved = False

        def move(pointer: Pointer) -> None:
            nonlocal moved
            moved = moved or pointer.distances(grabbed.x, grabbed.y) > 3
            if moved:
                self._session.edit({"start": (raw + (pointer.y - grabbed.y) * change).tolist()})

        def release() -> None:
            if not moved:
                self._add(np.array([grabbed.x]), np.array([grabbed.y]), grabbed)

        return Drag(move, release)

    def _brush(self) -> Callable[[Pointer], None]:
        random = np.random.default_rng(len(self._session.scene.data))
        last: Pointer | None = None

        def spray(pointer: Pointer) -> None:
            nonlocal last
            if last is None or pointer.distances(last.x, last.y) > 0.6 * self._em:
                last = pointer
                scatter = (
                    random.normal(0, TOOL_RADIUS * self._em / 2, (_BRUSH_POINTS, 2)) * pointer.port.per_pixel
                )
                self._add(pointer.x + scatter[:, 0], pointer.y + scatter[:, 1], pointer)

        return spray

    def _erase(self, pointer: Pointer) -> None:
        cut = Slice(self._cut.frame, self._session.scene.data)
        if self._applies:
            rows = cut.visible_rows[
                pointer.distances(*cut.places(cut.visible_rows)) <= TOOL_RADIUS * self._em / 2
            ]
            if len(rows):
                self._session.edit({"points": cut.data.without(rows)})
