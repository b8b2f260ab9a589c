"""Every weight against step, in the data's units."""

from dataclasses import replace

import numpy as np

from gradlab.core.arrays import Array, Indices, length
from gradlab.core.runs.outcome import outcome
from gradlab.core.runs.record import Run
from gradlab.gui.plotting.annotations import Rule
from gradlab.gui.plotting.figure import Axes, Figure, Headline, Key, span
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import HAIR, THICK, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.view_session import ViewSession
from gradlab.gui.style.theme import SMALL
from gradlab.gui.views.shared.runs import StepAxis, runners, thinned_path
from gradlab.gui.views.shared.weight_lines import largest, weight_keys
from gradlab.gui.widgets.view import Drag, Pointer, View
from gradlab.text.language import tr
from gradlab.text.numerals import number

_MOST_NAMED = 6


class WeightsView(View):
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
            return self._axis.axes(
                frame, "‖w‖", lambda: span(np.append(np.linalg.norm(shown(), axis=1), 0)), "length"
            )
        return self._axis.axes(frame, tr("weight"), lambda: span(np.append(shown(), 0)), None)

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        (steps, paths), now, keys = (
            self._paths(frame, frame.run),
            frame.iterate.raw.ravel(),
            weight_keys(frame.problem),
        )
        figure = Figure([Rule("track", y=0), self._axis.playhead(frame)], choice=frame.layers)
        figure.headline = Headline(f"‖w‖ = {number(float(length(frame.iterate.raw)))}", "text")
        if figure.draws("length", usual=False):
            halves = self._axis.split(
                steps, np.linalg.norm(paths, axis=1), (frame.own_step, float(length(frame.iterate.raw)))
            )
            self._axis.trace(
                figure,
                "length",
                port,
                halves,
                Key(f"λ = {number(frame.scene.model.ridge)}", "iterate", width=THICK),
            )
            return figure
        for runner in runners(frame)[:-1] if len(now) <= 2 else []:
            theirs, values = self._paths(frame, runner.run, runner.colour)
            figure.marks += [
                Line(self._axis.place(theirs), column, runner.colour, HAIR, strength=0.5)
                for column in values.T[:_MOST_NAMED]
            ]
        named = largest(now, _MOST_NAMED)
        for index, (column, value, key) in enumerate(zip(paths.T, now, keys, strict=False)):
            halves = self._axis.split(steps, column, (frame.own_step, value))
            self._axis.trace(figure, "path", port, halves, replace(key, text=""))
            if index in named:
                text = f"{key.text} = {number(value)}"
                figure.add(
                    "path",
                    [
                        Label(
                            *xy(halves[0][-1]),
                            text,
                            key.colour,
                            (-1, 1 if value >= 0 else -1),
                            SMALL,
                            True,
                            optional=index != largest(now, 1)[0],
                        )
                    ],
                )
        if len(now) > len(keys):
            # The rest go as one faint line, broken between weights, which keeps hundreds of them quick.
            some, rest = slice(None, None, 1 + len(steps) // 40), paths[:, len(keys) :]
            x = np.tile(np.append(self._axis.place(steps[some]), np.nan), rest.shape[1])
            figure.marks.insert(
                0, Line(x, np.vstack([rest[some], rest[:1]]).T.ravel(), "muted", HAIR, strength=0.3)
            )
        return figure

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        return self._axis.scrub(frame, pointer)
