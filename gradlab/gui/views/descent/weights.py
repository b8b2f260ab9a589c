"""Every weight against step, in the data's units."""

from dataclasses import replace

import numpy as np

from gradlab.core.arrays import Array, Indices, length
from gradlab.core.runs.outcome import outcome
from gradlab.core.runs.record import Run
from gradlab.gui.plotting.annotations import Rule
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Headline, Key, span
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import HAIR, THICK, Mark, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.view_session import ViewSession
from gradlab.gui.style.theme import SMALL
from gradlab.gui.views.shared.ghost import STRENGTH, before_on, ghost_colour, ghost_label
from gradlab.gui.views.shared.runs import StepAxis, runners, thinned_path
from gradlab.gui.views.shared.weight_lines import largest, weight_keys
from gradlab.gui.widgets.view import Drag, Pointer, View
from gradlab.study.comparing import Overlay
from gradlab.study.ghost import ghost_name
from gradlab.text.language import tr
from gradlab.text.numerals import number

_MOST_NAMED = 6
# More curves than this cannot be told apart, so only the named weights keep one of their own.
_MOST_CURVES = 24


def _length_before(frame: Frame) -> Frame | None:
    """Returns the frame before a lesson's click, if it drew a curve of ‖w‖ that stays finite."""
    before = before_on("weights", frame)
    if not (before and before.own_step and before.layers.draws("length", usual=False)):
        return None
    return None if outcome(before.run) == "diverged" else before


class WeightsView(View):
    overlay = Overlay.PATH

    def __init__(self, session: ViewSession) -> None:
        super().__init__(session)
        self._axis = StepAxis(session)

    def _paths(self, frame: Frame, run: Run, name: str = "iterate") -> tuple[Indices, Array]:
        def raw() -> tuple[Indices, Array]:
            steps, weights = thinned_path(run)
            return steps, frame.problem.fit_at(weights).raw.reshape(len(steps), -1)

        return self.remember(name, run, raw)

    def axes(self, frame: Frame) -> Axes:
        def shown() -> Array:
            return self._paths(frame, frame.run)[1][: 4 if outcome(frame.run) == "diverged" else None]

        if frame.layers.draws("length", usual=False):
            ghosts = [before.run] if (before := _length_before(frame)) else []

            def heights() -> tuple[float, float]:
                paths = [shown(), *([self._paths(before, before.run, "ghost")[1]] if before else [])]
                return span(np.concatenate([[0], *(np.linalg.norm(path, axis=1) for path in paths)]))

            return self._axis.axes(frame, "‖w‖", heights, "length", ghosts=ghosts)
        return self._axis.axes(frame, tr("weight"), lambda: span(np.append(shown(), 0)), None)

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        figure = Figure([Rule("track", y=0), self._axis.playhead(frame)], choice=frame.layers)
        figure.headline = Headline(f"‖w‖ = {number(float(length(frame.iterate.raw)))}", "text")
        if figure.draws("length", usual=False):
            self._draw_length(figure, frame, port)
            return figure
        keys = dict(enumerate(weight_keys(frame.problem)))
        if frame.iterate.raw.size > _MOST_CURVES:
            keys = {index: keys[index] for index in largest(frame.iterate.raw.ravel(), _MOST_NAMED)}
            figure.marks.insert(0, self._other_weights(frame, besides=list(keys)))
        if frame.iterate.raw.size <= 2:
            figure.marks += self._kept_runs(frame)
        self._draw_weights(figure, frame, port, keys)
        return figure

    def _draw_length(self, figure: Figure, frame: Frame, port: Viewport) -> None:
        steps, paths = self._paths(frame, frame.run)
        now = float(length(frame.iterate.raw))
        halves = self._axis.split(steps, np.linalg.norm(paths, axis=1), (frame.own_step, now))
        ridge = frame.scene.model.ridge
        key = Key(f"λ = {number(ridge)}" if ridge else "", "iterate", width=THICK)
        figure.marks += self._old_length(frame, port)
        self._axis.trace(figure, "length", port, halves, key)
        figure.add("milestones", lambda: self._milestones(frame), usual=False)

    def _milestones(self, frame: Frame) -> list[Mark]:
        """Returns a dot and the value of ‖w‖ at steps 10, 100, 1000, … of the run so far."""
        marks: list[Mark] = []
        for power in range(1, len(str(frame.own_step))):
            x = float(self._axis.place(10**power))
            y = float(length(frame.problem.fit_at(frame.run.weights_at(10**power)).raw))
            marks.append(Dots(x, y, "iterate"))
            marks.append(Label(x, y, number(round(y, 1)), "iterate", side=(-1, 1), bold=True))
        return marks

    def _old_length(self, frame: Frame, port: Viewport) -> list[Mark]:
        """Returns the curve of ‖w‖ before a lesson's click, as far as it was drawn."""
        before = _length_before(frame)
        if not before:
            return []
        name = ghost_name(before.result, frame.result, of_a_descent=True)
        if not name:
            return []
        steps, paths = self._paths(before, before.run, "ghost")
        drawn = steps <= before.own_step
        curve = self._axis.place(steps[drawn]), np.linalg.norm(paths[drawn], axis=1)
        line = Line(*curve, ghost_colour(frame), strength=STRENGTH)
        return [line, *ghost_label(frame, *curve, port, name, at=0.8)]

    def _draw_weights(self, figure: Figure, frame: Frame, port: Viewport, keys: dict[int, Key]) -> None:
        """Draws a curve for each weight that has a key, and writes the values of the largest."""
        steps, paths = self._paths(frame, frame.run)
        now = frame.iterate.raw.ravel()
        named = largest(now, _MOST_NAMED)
        for index, key in keys.items():
            value = now[index]
            walked, ahead = self._axis.split(steps, paths[:, index], (frame.own_step, value))
            self._axis.trace(figure, "path", port, (walked, ahead), replace(key, text=""))
            if index in named:
                name = Label(
                    *xy(walked[-1]),
                    f"{key.text} = {number(value)}",
                    key.colour,
                    side=(-1, 1 if value >= 0 else -1),
                    size=SMALL,
                    bold=True,
                    optional=index != largest(now, 1)[0],
                )
                figure.add("path", [name])

    def _other_weights(self, frame: Frame, besides: list[int]) -> Line:
        """Returns all the other weights as one faint, broken line, which keeps hundreds quick."""
        steps, paths = self._paths(frame, frame.run)
        some = slice(None, None, 1 + len(steps) // 40)
        rest = np.delete(paths, besides, axis=1)
        x = np.tile(np.append(self._axis.place(steps[some]), np.nan), rest.shape[1])
        y = np.vstack([rest[some], rest[:1]]).T.ravel()
        return Line(x, y, "muted", width=HAIR, strength=0.3)

    def _kept_runs(self, frame: Frame) -> list[Line]:
        lines = []
        for runner in runners(frame)[:-1]:
            steps, paths = self._paths(frame, runner.run, runner.colour)
            x = self._axis.place(steps)
            lines += [Line(x, path, runner.colour, width=HAIR, strength=0.5) for path in paths.T]
        return lines

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        return self._axis.scrub(frame, pointer)
