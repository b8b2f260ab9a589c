"""All the documents of one window."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Signal

from gradlab.core.data.dataset import Dataset
from gradlab.files.lesson_edits import scenes_of
from gradlab.gui.documents.detour_work import DetourCopy, copy_detours, restore_detours
from gradlab.gui.documents.document import File, FiledCopy, Shelf, Unsaved, data_sets
from gradlab.gui.documents.draft import Draft
from gradlab.gui.documents.own_scene import OwnScene
from gradlab.gui.documents.progress import Progress, ProgressCopy
from gradlab.study.lessons.lesson import Lesson
from gradlab.study.scene.scene import Scene
from gradlab.text.language import tr


@dataclass(frozen=True)
class Snapshot:
    """All that a restart needs. `playing` is an index into `lessons`."""

    scene: FiledCopy
    draft: FiledCopy
    lessons: tuple[ProgressCopy, ...] = ()
    playing: int | None = None
    shelf: tuple[tuple[File, tuple[Dataset, ...]], ...] = ()
    # Those of the user's own scene, and the cards that were chosen for each of its tabs.
    detours: tuple[DetourCopy, ...] = ()
    chosen_cards: tuple[tuple[str, tuple[str, ...]], ...] = ()


class Workspace(QObject):
    """A lesson that is left keeps its place and its work. Whoever changes a document emits `changed`."""

    changed = Signal()

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.scene, self.draft, self.shelf = OwnScene(scene), Draft(), Shelf()
        self.lessons: list[Progress] = []
        self.playing: Progress | None = None

    def progress_in(self, lesson: Lesson, source: File | None) -> Progress:
        """That made so far, if this lesson has been played before."""
        for progress in (own for own in self.lessons if not own.opened):
            if progress.lesson is lesson or (
                source and progress.source and progress.source.digest == source.digest
            ):
                return progress
        new = Progress(lesson, source)
        for earlier in reversed(self.lessons):
            if lesson is self.draft.value and self.draft.continues(earlier.source):
                new.take_over(earlier)
        # Each revision of a draft is another lesson, and an old one is only worth
        # keeping for work done in it.
        self.lessons = [p for p in self.lessons if p.source or any(p.unsaved(Shelf()))]
        self.lessons.append(new)
        return new

    def unsaved(self) -> Iterator[Unsaved]:
        for work in self.scene.unsaved(self.shelf):
            behind = tr("This is your own scene, which waits behind the lesson.")
            yield replace(work, message=f"{work.message} {behind}") if self.playing else work
        yield from self.draft.unsaved(self.shelf)
        # Points taken into the draft have just been asked about.
        recorded = {
            data for step in self.draft.value.steps for scene in scenes_of(step) for data in scene.data_sets
        }
        for progress in self.lessons:
            yield from progress.unsaved(self.shelf, tuple(recorded))

    def snapshot(self) -> Snapshot:
        scene, draft, lessons = self.scene.copy(), self.draft.copy(), tuple(p.copy() for p in self.lessons)
        in_steps = [scene for copy in lessons for _, scenes, _ in copy.steps for scene in scenes]
        own = self.scene.history
        histories = [own, *(work.history for progress in self.lessons for work in progress.visited.values())]
        detoured = [detour.history for history in histories for detour in history.all_detours]
        in_detours = [scene for history in detoured for scene in (*history.swept, history.value)]
        contents = (*scene.values, *in_steps, *in_detours)
        held = dict.fromkeys(data for content in contents for data in data_sets(content))
        shelf = tuple(
            (file, tuple(d for d in held if d in points)) for file, points in self.shelf.files.items()
        )
        playing = self.lessons.index(self.playing) if self.playing else None
        shelf = tuple(entry for entry in shelf if entry[1])
        cards = tuple(own.chosen_cards.items())
        return Snapshot(scene, draft, lessons, playing, shelf, copy_detours(own), cards)

    def restore(self, snapshot: Snapshot) -> None:
        scene, draft = snapshot.scene, snapshot.draft
        self.scene = OwnScene(*scene.values, file=scene.file, modified=scene.modified or not scene.file)
        restore_detours(self.scene.history, snapshot.detours)
        self.scene.history.chosen_cards.update(snapshot.chosen_cards)
        self.draft = Draft(draft.values[-1], draft.file, draft.modified)
        self.lessons = [Progress.from_copy(copy) for copy in snapshot.lessons]
        self.playing = None if snapshot.playing is None else self.lessons[snapshot.playing]
        for file, points in snapshot.shelf:
            self.shelf.put(file, points)
