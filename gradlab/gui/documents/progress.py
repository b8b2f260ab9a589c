"""A lesson in progress: its place, and what has been done in each step."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import partial
from typing import Any

from gradlab.core.caching import cached_property
from gradlab.core.data.dataset import Dataset
from gradlab.files.lesson_edits import applied, scenes_of
from gradlab.files.own_points import is_ready_made, points_lost, same_points
from gradlab.gui.documents.answer_store import ANSWER, ATTEMPT, SOLUTION, Kept, Part, Work
from gradlab.gui.documents.detour_work import (
    DetourCopy,
    copy_detours,
    restore_detours,
    scenes_with_new_points,
)
from gradlab.gui.documents.document import Document, File, Shelf, Unsaved
from gradlab.gui.state.pen import Ink
from gradlab.study.ghost import ghost_after
from gradlab.study.history import OFF_SCRIPT, Place, SceneHistory
from gradlab.study.lessons.goal import Attempt
from gradlab.study.lessons.guess import Guess
from gradlab.study.lessons.homework import Homework, blank_entry, tasks
from gradlab.study.lessons.lesson import Figures, Lesson, Step, in_language
from gradlab.study.scene.scene import Scene
from gradlab.text import language
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal

# The key among a slide's detours of the work that was done on a challenge's solution. It is never shown.
_ON_THE_SOLUTION = "On the solution"


@dataclass(frozen=True)
class Click:
    before: Scene
    after: Scene


def _taken_back(now: Any, before: Any, after: Any) -> Any:
    """What the click changed goes back, and what was done since stays."""
    if before == after or now == after:
        return now if before == after else before
    if isinstance(now, Dataset) or not is_dataclass(now) or isinstance(now, type):
        return before
    parts = {
        f.name: _taken_back(*(getattr(value, f.name) for value in (now, before, after))) for f in fields(now)
    }
    return replace(now, **parts)


class StepWork:
    """One step's scene, with its undo and the clicks made so far.

    A challenge's solution is shown in a history of its own, so that undo can never make it the student's.
    """

    def __init__(
        self, step: Step, *scenes: Scene, clicks: tuple[Click, ...] = (), detours: tuple[DetourCopy, ...] = ()
    ) -> None:
        self.belong_to(step)
        self.clicks = clicks
        shows_the_solution = step.goal and clicks
        own_scenes = (*scenes[:-1], clicks[0].before) if shows_the_solution else scenes
        self.history = self.own_history = SceneHistory(*own_scenes or [step.scene])
        restore_detours(self.own_history, detours)
        if shows_the_solution:
            self._turn_to_the_solution(scenes[-1])
        # Of a challenge, where they can be part of the attempt.
        self.playhead = step.playhead
        self.select = step.select
        self.ink: Ink = []
        # The figures that each click froze, by its index.
        self.read: dict[int, Figures] = {}
        self._note_the_ghost()

    def belong_to(self, step: Step) -> None:
        """Take a step, or a rewritten version of it. `script` is its scene before and after each click."""
        self.step = step
        self.script = tuple(scenes_of(step))
        can_be_checked = step.is_prediction and step.beats
        self.guess = Guess(step.guess, self.script[0], self.script[1]) if can_be_checked else None

    def go_to(self, beat: int) -> None:
        while len(self.clicks) < beat:
            self._click()
        while len(self.clicks) > beat:
            self._take_back()
        self._note_the_ghost()

    def _note_the_ghost(self) -> None:
        self.history.ghost = ghost_after(self.step, [(click.before, click.after) for click in self.clicks])

    def restore(self) -> None:
        """Undo still brings the work back."""
        self._leave_the_solution()
        self._show(self.step.scene)
        self.read.clear()
        if self.guess:
            self.guess.forget()
        self.clicks, self.playhead, self.select = (), self.step.playhead, self.step.select
        self._note_the_ghost()

    def _click(self) -> None:
        """On top of the lecturer's own changes, where those allow it.

        A challenge's solution starts afresh.
        """
        before, beat = self.history.value, len(self.clicks)
        try:
            after = applied(
                self.step.scene if self.step.goal and not beat else before, self.step.beats[beat].edits
            )
        except Refusal:
            after = scenes_of(self.step)[beat + 1]
        self.clicks += (Click(before, after),)
        if self.step.goal and not beat:
            self._turn_to_the_solution(after)
        else:
            self._show(after)

    def _turn_to_the_solution(self, scene: Scene) -> None:
        """Undo has the points that were placed on the solution when it was last shown."""
        own = self.own_history
        left = own.detours.pop(_ON_THE_SOLUTION, None)
        earlier = (*left.history.swept, left.history.value) if left else ()
        self.history = SceneHistory(*earlier, scene)
        # The detours belong to the slide, so they outlast a look at its solution.
        self.history.detours = own.detours
        self.history.away = own.away
        own.away = None

    def _leave_the_solution(self) -> None:
        restore_detours(self.own_history, self._waiting(*self.history.swept, self.history.value))
        self.history = self.own_history

    def _waiting(self, *scenes: Scene) -> tuple[DetourCopy, ...]:
        """Return a closed detour with those scenes of a shown solution in which points were placed, if any.

        In that form they are saved and recovered as any detour's are, until the solution is next shown.
        """
        if self.history is self.own_history:
            return ()
        opening = self.script[1]
        placed = tuple(scene for scene in scenes if points_lost(scene, opening))
        detour = DetourCopy(_ON_THE_SOLUTION, self.own_history.value, opening, placed, Place(), is_open=False)
        return (detour,) if placed else ()

    def copy_of_detours(self) -> tuple[DetourCopy, ...]:
        """For recovery. They include the points that only the undo of a shown solution holds."""
        return (*copy_detours(self.history), *self._waiting(*self.history.swept))

    def _take_back(self) -> None:
        *earlier, click = self.clicks
        self.clicks = tuple(earlier)
        self.read.pop(len(earlier), None)
        if self.step.goal and not earlier:
            self._leave_the_solution()
            return
        scene = _taken_back(self.history.value, click.before, click.after)
        self._show(scene if scene.holds_together else click.before)

    def _show(self, scene: Scene) -> None:
        if scene != self.history.value:
            self.history.push(scene, sweeping=bool(points_lost(self.history.value, scene)))

    def take_up(self, attempt: Attempt) -> None:
        """Show an attempt that was made elsewhere. Undo brings back the one made here."""
        self.go_to(0)
        self._show(attempt.scene)
        self.playhead = attempt.playhead
        self.select = attempt.select

    def own_scenes(self, is_safe: Callable[[Dataset], bool]) -> list[Scene]:
        """Those with points that are not the author's."""
        authors = {data for scene in scenes_of(self.step) for data in scene.data_sets}

        def own(data: Dataset) -> bool:
            return not (
                is_ready_made(data) or any(same_points(data, other) for other in authors) or is_safe(data)
            )

        kept: list[Scene] = []
        for history in dict.fromkeys([self.history, self.own_history]):
            for scene in (history.value, *reversed(history.swept)):
                if any(
                    own(data) and all(data in points_lost(scene, k) for k in kept) for data in scene.data_sets
                ):
                    kept.append(scene)
        kept.reverse()
        for detour in self.own_history.all_detours:
            kept += scenes_with_new_points(detour, self.own_history.value, lambda data: not own(data))
        return kept


@dataclass(frozen=True)
class ProgressCopy:
    """For recovery. Each of the `steps` is its index, its scenes and its clicks.

    `detour` is only in copies from gradlab 0.2.0, where it is what a trip off the script would return to.
    """

    lesson: Lesson
    source: File | None
    index: int
    steps: tuple[tuple[int, tuple[Scene, ...], tuple[Click, ...]], ...]
    answers: tuple[tuple[int, str], ...] = ()
    solved: tuple[tuple[int, Attempt], ...] = ()
    detour: Attempt | None = None
    opened: Homework | None = None
    kept: tuple[tuple[Part, Kept], ...] = ()
    detours: tuple[tuple[int, tuple[DetourCopy, ...]], ...] = ()


class Progress(Document):
    """`source` is the lesson's file, and None for a draft.

    `opened` is the homework that it shows, as last read or written, unless the progress is this user's own.
    `kept` is that work as it last was on disk.
    """

    def __init__(self, lesson: Lesson, source: File | None = None) -> None:
        self.lesson, self.source, self.index = lesson, source, 0
        self.visited: dict[int, StepWork] = {}
        self.answers: dict[int, str] = {}
        self.solved: dict[int, Attempt] = {}
        self.opened: Homework | None = None
        self.kept: dict[Part, Kept] = {}

    @property
    def work(self) -> StepWork:
        if self.index not in self.visited:
            self.visited[self.index] = StepWork(self.lesson.steps[self.index])
        return self.visited[self.index]

    @cached_property
    def tasks(self) -> dict[str, int]:
        return tasks(self.lesson)

    def _latest_attempt(self, index: int) -> Attempt | None:
        """None while a challenge is as it was set. A solution that was shown is no attempt."""
        work = self.visited.get(index)
        if not (work and work.step.goal):
            return None
        scene = work.own_history.value
        return None if scene == work.step.scene else Attempt(scene, work.playhead, work.select)

    def is_solved_by(self, index: int, attempt: Attempt) -> bool:
        step = self.lesson.steps[index]
        return step.goal is not None and step.goal.shortfall(step.scene, attempt) is None

    def homework(self, student: str) -> Homework:
        """For each challenge it has an attempt that solved it, or else the latest."""
        entries = []
        for key, index in self.tasks.items():
            attempt = self.solved.get(index) or self._latest_attempt(index)
            entry = blank_entry(key, self.lesson.steps[index])
            entries.append(replace(entry, attempt=attempt, answer=self.answers.get(index, "")))
        return Homework(student, self.lesson.title, tuple(entries))

    def parts(self) -> dict[Part, Work]:
        """Return the work that has been done here, leaving out each part that has none."""
        parts: dict[Part, Work] = {(index, ANSWER): text for index, text in self.answers.items()}
        parts |= {(index, SOLUTION): attempt for index, attempt in self.solved.items()}
        for index in self.visited:
            if attempt := self._latest_attempt(index):
                parts[index, ATTEMPT] = attempt
        return parts

    def take_up(self, parts: dict[Part, Work]) -> None:
        """Bring in work that was done elsewhere."""
        # A lesson with solutions may be the lecturer's, whose class must not meet yesterday's rehearsal.
        shows_attempts = self.opened or self.lesson.is_homework
        for (index, part), work in parts.items():
            if isinstance(work, str):
                self.answers[index] = work
            elif part == SOLUTION and work:
                self.solved[index] = work
            elif part == SOLUTION:
                self.solved.pop(index, None)
            elif work and shows_attempts:
                self.visited.setdefault(index, StepWork(self.lesson.steps[index])).take_up(work)
            else:
                # This window's own attempt is the older one, and must not be written again.
                self.kept[index, part] = replace(self.kept[index, part], work=self._latest_attempt(index))

    def take_over(self, earlier: "Progress") -> None:
        """Points placed in a step stay with it while its words are rewritten."""
        for was, work in list(earlier.visited.items()):
            same = [k for k, step in enumerate(self.lesson.steps) if step.scene == work.step.scene]
            free = sorted(
                (k for k in same if k not in self.visited),
                key=lambda k: (self.lesson.steps[k].title != work.step.title, abs(k - was)),
            )
            if free and work.own_scenes(partial(self._has_recorded, earlier.lesson)):
                work.go_to(0)
                work.belong_to(self.lesson.steps[free[0]])
                self.visited[free[0]] = earlier.visited.pop(was)

    def _has_recorded(self, earlier: Lesson, data: Dataset) -> bool:
        """Whether this revision of a draft has made these points part of a step or a click."""
        new = (step for step in self.lesson.steps if step not in earlier.steps)
        return any(same_points(data, scene.data) for step in new for scene in scenes_of(step))

    def unsaved(self, shelf: Shelf, also_safe: tuple[Dataset, ...] = ()) -> Iterator[Unsaved]:
        """It is saved as a copy of the lesson, in which each changed step is followed
        by what was made of it.
        """

        def is_safe(data: Dataset) -> bool:
            return any(same_points(data, other) for other in also_safe) or shelf.holds(data)

        own = {
            index: scenes
            for index, work in sorted(self.visited.items())
            if (scenes := work.own_scenes(is_safe))
        }
        if not own:
            return
        steps: list[Step] = []
        for index, step in enumerate(self.lesson.steps):
            title = {
                language.current.code: tr("{title} (my points)").format(title=in_language(step.title)).strip()
            }
            steps += [step, *(Step(scene, title, controls=step.controls) for scene in own.get(index, []))]
        message = tr(
            "The lesson “{title}” has points of your own, in {steps}. Save keeps a copy of it with them."
        )
        names = (f"“{in_language(self.lesson.steps[k].title) or k + 1}”" for k in own)
        message = message.format(title=in_language(self.lesson.title), steps=", ".join(names))
        yield Unsaved(message, (replace(self.lesson, steps=tuple(steps)),))

    def copy(self) -> ProgressCopy:
        steps = tuple(
            (k, (*work.own_history.swept, work.history.value), work.clicks)
            for k, work in self.visited.items()
        )
        return ProgressCopy(
            lesson=self.lesson,
            source=self.source,
            index=self.index,
            steps=steps,
            answers=tuple(self.answers.items()),
            solved=tuple(self.solved.items()),
            detours=tuple((k, work.copy_of_detours()) for k, work in self.visited.items()),
            opened=self.opened,
            kept=tuple(self.kept.items()),
        )

    @classmethod
    def from_copy(cls, copy: ProgressCopy) -> "Progress":
        progress = cls(copy.lesson, copy.source)
        progress.index = copy.index
        progress.opened = copy.opened
        progress.answers, progress.solved = dict(copy.answers), dict(copy.solved)
        progress.kept = dict(copy.kept)
        detours = dict(copy.detours)
        for index, scenes, clicks in copy.steps:
            if copy.detour and index == copy.index:
                slide = copy.detour.scene
                place = Place(copy.detour.playhead, copy.detour.select)
                detours[index] = (DetourCopy(OFF_SCRIPT, slide, slide, scenes, place, is_open=True),)
                scenes = (slide,)
            step = copy.lesson.steps[index]
            progress.visited[index] = StepWork(step, *scenes, clicks=clicks, detours=detours.get(index, ()))
        return progress
