"""From a scene to its numbers."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gradlab.core.data.dataset import Role
from gradlab.core.fit import Fit
from gradlab.core.numerics.pausing import pause
from gradlab.core.runs.record import Recorder, Run, steps_per_millisecond
from gradlab.core.settings import DescentSettings
from gradlab.core.solvers.normal_equations import solve_normal_equations
from gradlab.core.solvers.solution import Solution
from gradlab.study.scene.scene import Scene
from gradlab.text.refusals import Refusal

# The first slice fits in a frame, unless the playhead is far along; the others hold the GIL briefly.
_FIRST_MILLISECONDS = 2.0
_CATCH_UP_MILLISECONDS = 50.0
_SLICE_MILLISECONDS = 1.0


@dataclass(frozen=True, eq=False)
class Result:
    """A scene with its runs so far: its own first, then the pinned ones."""

    scene: Scene
    solution: Solution
    runs: tuple[Run, ...]
    normal: Fit | None

    @property
    def run(self) -> Run:
        return self.runs[0]

    @cached_property
    def steps(self) -> int:
        """How far the playhead can go."""
        waiting = [run.steps for run in self.runs if not run.finished]
        return min(waiting) if waiting else max(run.steps for run in self.runs)

    @property
    def finished(self) -> bool:
        return all(run.finished for run in self.runs)

    def example(self, selected: int | None) -> int:
        """The training point to explain: the selected row, else the first of a few or the hardest of many."""
        data, optimum = self.scene.data, self.solution.optimum
        if selected is not None and selected < len(data) and data.roles[selected] == Role.TRAINING:
            return int(np.searchsorted(data.training, selected))
        return int(optimum.fit.losses.argmax()) if optimum and self.solution.problem.n > 12 else 0


@dataclass(frozen=True, eq=False)
class Unsolved:
    scene: Scene
    refusal: Refusal


class Solver:
    """Remembers the last scene's work, so that moving η solves nothing twice. For one thread at a time."""

    def __init__(self, solution: Solution | None = None) -> None:
        self._solution = solution
        self._recorders: dict[tuple[DescentSettings, object, int], Recorder] = {}

    def slices(self, scene: Scene, playhead: int = 0) -> Iterator[Result | Unsolved]:
        """Ever longer results, the last one finished."""
        try:
            solution = self._solve(scene)
        except Refusal as refusal:
            yield Unsolved(scene, refusal.with_traceback(None))
            return
        # Views read it, and for a large classifier it takes seconds, which must not be the GUI thread's.
        _ = solution.spectrum
        recorders = self._start_runs(scene, solution)
        normal = solve_normal_equations(solution.problem) if scene.solver == "normal" else None
        future = _FIRST_MILLISECONDS if scene.shows_a_run else 0.0
        # A network needs too long to get back to the playhead, and would hold up a drag.
        patience = _FIRST_MILLISECONDS if solution.problem.network else _CATCH_UP_MILLISECONDS
        for recorder in recorders:
            pace = steps_per_millisecond(recorder.descent) / len(recorders)
            ahead = min(playhead + 1, int(patience * pace)) + int(future * pace)
            recorder.advance(ahead - recorder.steps)
        while True:
            yield Result(scene, solution, tuple(recorder.run() for recorder in recorders), normal)
            unfinished = [recorder for recorder in recorders if not recorder.finished]
            if not unfinished:
                return
            last = min(unfinished, key=lambda recorder: recorder.steps)
            last.advance(max(1, int(_SLICE_MILLISECONDS * steps_per_millisecond(last.descent))))

    def _solve(self, scene: Scene) -> Solution:
        known = self._solution
        if not (known and known.problem.data is scene.data and known.problem.settings == scene.model):
            self._solution, self._recorders = None, {}
            known = self._solution = Solution(scene.data, scene.model)
        return known

    def _start_runs(self, scene: Scene, solution: Solution) -> list[Recorder]:
        # A network's pinned run has the start of its own seed, so that starts can race.
        keys = [
            (
                settings,
                scene.start_from(settings.seed)
                if scene.model.hidden and settings.seed != scene.descent.seed
                else scene.start,
                scene.steps,
            )
            for settings in (scene.descent, *scene.pins)
        ]
        self._recorders = {
            key: self._recorders.get(key)
            or Recorder(solution, key[0], solution.problem.start(key[1]), scene.steps)
            for key in keys
        }
        return [self._recorders[key] for key in keys]


def solve(scene: Scene) -> Result:
    """All at once. Raises `Refusal` for a scene that cannot be fitted."""
    for result in Solver().slices(scene):
        if isinstance(result, Unsolved):
            raise result.refusal
        pause(result.steps / max(scene.steps, 1))
    assert isinstance(result, Result)
    return result
