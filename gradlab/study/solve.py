"""From a scene to its numbers."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from gradlab.core.caching import cached_property
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.fit import Fit
from gradlab.core.numerics.pausing import pause
from gradlab.core.runs.record import Recorder, Run, steps_per_millisecond
from gradlab.core.settings import ModelSettings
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
    """A scene with its runs so far: its own first, then those of the kept set-ups on the same surface.

    `kept` has an entry for each of `Scene.kept`. It is None for a set-up that is frozen or belongs to the
    other set of points, unless that set-up is shown side by side. `before` is the result of the scene
    before a lesson's click, once that is complete.
    """

    scene: Scene
    solution: Solution
    runs: tuple[Run, ...]
    normal: Fit | None
    kept: tuple["Result | Unsolved | None", ...] = ()
    before: "Result | None" = None

    @property
    def run(self) -> Run:
        return self.runs[0]

    @property
    def beside(self) -> "Result | Unsolved | None":
        """The result of the kept set-up that is shown side by side."""
        return self.kept[self.scene.display.beside - 1] if self.kept and self.scene.beside else None

    @cached_property
    def all_runs(self) -> tuple[Run, ...]:
        """Every run that the playhead moves, on whatever surface."""
        return self.run, *(each.run for each in self.kept if isinstance(each, Result))

    @cached_property
    def steps(self) -> int:
        """How far the playhead can go."""
        waiting = [run.steps for run in self.all_runs if not run.finished]
        return min(waiting) if waiting else max(run.steps for run in self.all_runs)

    @property
    def finished(self) -> bool:
        return all(run.finished for run in self.all_runs)

    @cached_property
    def solved_exactly(self) -> "Result":
        """The same numbers, with the exact solution in front."""
        return replace(self, scene=replace(self.scene, solver="exact"))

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


@dataclass(frozen=True, eq=False)
class _Work:
    """A scene that is solved, and whose descent is under way."""

    scene: Scene
    solution: Solution
    recorder: Recorder
    normal: Fit | None

    def so_far(self) -> Result:
        return Result(self.scene, self.solution, (self.recorder.run(),), self.normal)


def _kept_scenes(scene: Scene) -> list[Scene | None]:
    """Returns the scene of each kept set-up, or None where nothing on screen needs it solved."""
    scenes: list[Scene | None] = []
    for set_up in scene.kept:
        if set_up is scene.beside:
            scenes.append(scene.scene_of(set_up))
        elif set_up.frozen:
            scenes.append(None)
        else:
            kept = scene.scene_of(set_up)
            scenes.append(kept if kept.data is scene.data else None)
    return scenes


def _gathered(own: _Work, others: list[_Work | Unsolved | None], before: _Work | Unsolved | None) -> Result:
    kept = tuple(each.so_far() if isinstance(each, _Work) else each for each in others)
    on_the_surface = [
        each.run
        for set_up, each in zip(own.scene.kept, kept, strict=True)
        if isinstance(each, Result)
        and each.solution is own.solution
        and not (set_up.frozen or set_up is own.scene.beside)
    ]
    old = before.so_far() if isinstance(before, _Work) and before.recorder.finished else None
    return Result(own.scene, own.solution, (own.recorder.run(), *on_the_surface), own.normal, kept, old)


class Solver:
    """Remembers the last scene's work, so that moving η solves nothing twice. For one thread at a time."""

    def __init__(self, solution: Solution | None = None) -> None:
        self._solutions: dict[tuple[Dataset, ModelSettings], Solution] = {}
        self._recorders: dict[tuple[object, ...], Recorder] = {}
        if solution:
            self._solutions[solution.problem.data, solution.problem.settings] = solution

    def slices(
        self, scene: Scene, playhead: int = 0, before: Scene | None = None
    ) -> Iterator[Result | Unsolved]:
        """Ever longer results, the last one finished."""
        kept_scenes = _kept_scenes(scene)
        self._forget_all_but([scene, *filter(None, [*kept_scenes, before])])
        own = self._start(scene)
        if isinstance(own, Unsolved):
            yield own
            return
        others = [self._start(kept) if kept else None for kept in kept_scenes]
        old = self._start(before) if before else None
        recorders = [each.recorder for each in (own, *others, old) if isinstance(each, _Work)]
        future = _FIRST_MILLISECONDS if scene.shows_a_run else 0.0
        for recorder in recorders:
            # A nonlinear model needs too long to get back to the playhead, and would hold up a drag.
            is_linear = recorder.descent.objective.model.linear
            patience = _CATCH_UP_MILLISECONDS if is_linear else _FIRST_MILLISECONDS
            pace = steps_per_millisecond(recorder.descent) / len(recorders)
            ahead = min(playhead + 1, int(patience * pace)) + int(future * pace)
            recorder.advance(ahead - recorder.steps)
        while True:
            yield _gathered(own, others, old)
            unfinished = [recorder for recorder in recorders if not recorder.finished]
            if not unfinished:
                return
            last = min(unfinished, key=lambda recorder: recorder.steps)
            last.advance(max(1, int(_SLICE_MILLISECONDS * steps_per_millisecond(last.descent))))

    def _forget_all_but(self, scenes: list[Scene]) -> None:
        problems = {(scene.data, scene.model) for scene in scenes}
        runs = {_run_key(scene) for scene in scenes}
        self._solutions = {key: known for key, known in self._solutions.items() if key in problems}
        self._recorders = {key: known for key, known in self._recorders.items() if key in runs}

    def _start(self, scene: Scene) -> _Work | Unsolved:
        problem = scene.data, scene.model
        if problem not in self._solutions:
            try:
                self._solutions[problem] = Solution(*problem)
            except Refusal as refusal:
                return Unsolved(scene, refusal.with_traceback(None))
        solution = self._solutions[problem]
        # Views read it, and for a large classifier it takes seconds, which must not be the GUI thread's.
        _ = solution.spectrum
        run = _run_key(scene)
        if run not in self._recorders:
            start = solution.problem.start(scene.start)
            self._recorders[run] = Recorder(solution, scene.descent, start, scene.steps)
        normal = solve_normal_equations(solution.problem) if scene.solver == "normal" else None
        return _Work(scene, solution, self._recorders[run], normal)


def _run_key(scene: Scene) -> tuple[object, ...]:
    """Returns everything that a scene's descent depends on."""
    return scene.data, scene.model, scene.descent, scene.start, scene.steps


def solve(scene: Scene) -> Result:
    """All at once. Raises `Refusal` for a scene that cannot be fitted."""
    for result in Solver().slices(scene):
        if isinstance(result, Unsolved):
            raise result.refusal
        pause(result.steps / max(scene.steps, 1))
    assert isinstance(result, Result)
    return result
