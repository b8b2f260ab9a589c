"""The user's own scene."""

from collections.abc import Iterator
from functools import partial

from gradlab.core.data.dataset import Dataset
from gradlab.core.data.generators import GENERATORS
from gradlab.files.own_points import is_ready_made, points_lost
from gradlab.gui.documents.detour_work import scenes_with_new_points
from gradlab.gui.documents.document import File, Filed, Shelf, Unsaved
from gradlab.study.history import Detour, SceneHistory
from gradlab.study.scene.moves import usual_cards
from gradlab.study.scene.scene import Scene
from gradlab.text.language import tr
from gradlab.text.numerals import count


def _made_by_hand(scene: Scene) -> list[object]:
    """Return what the scene holds besides points and settings: its kept set-ups and typed formulas."""
    recipes = [data.recipe for data in scene.data_sets if data.recipe]
    typed = [recipe.formula for recipe in recipes if recipe.formula != GENERATORS[recipe.generator].formula]
    return [*scene.kept, *typed]


class OwnScene(Filed[Scene]):
    history: SceneHistory

    def __init__(self, *scenes: Scene, file: File | None = None, modified: bool = False) -> None:
        super().__init__(SceneHistory(*scenes), file, modified)
        display = self.value.display
        if display.cards != usual_cards(self.value, display.layout):
            self.history.chosen_cards[display.layout] = display.cards

    def unsaved(self, shelf: Shelf) -> Iterator[Unsaved]:
        """Mere settings are not work until the scene has a file."""
        if self._has_work(shelf):
            yield Unsaved(self._complaint(), (self.value,), self)
        swept = self._only_in_undo(shelf)
        if len(swept) == 1:
            message = tr(
                "An earlier set of {count} points, with your own among them, is now only in Undo. "
                "Save it to a file?"
            )
            yield Unsaved(message.format(count=count(*swept.values())), tuple(swept))
        elif swept:
            message = tr("{count} earlier sets of your own points are now only in Undo. Save each to a file?")
            yield Unsaved(message.format(count=len(swept)), tuple(reversed(swept)))
        for detour in self.history.all_detours:
            if scenes := self._only_in(detour, shelf):
                message = tr("The detour “{title}” has work of your own. Save it to a file?")
                yield Unsaved(message.format(title=tr(detour.title)), tuple(scenes))

    def _only_in(self, detour: Detour, shelf: Shelf) -> list[Scene]:
        """Return the detour's scenes that have points, kept set-ups or formulas which were made there."""
        scenes = scenes_with_new_points(detour, self.value, partial(self._is_safe, shelf=shelf))
        latest = detour.history.value
        elsewhere = _made_by_hand(detour.opening) + _made_by_hand(self.value)
        if latest not in scenes and any(thing not in elsewhere for thing in _made_by_hand(latest)):
            scenes.append(latest)
        return scenes

    def _is_safe(self, data: Dataset, shelf: Shelf) -> bool:
        """Return whether the points are in a file, or came with the scene that the window was given."""
        given = self._saved.data_sets if self._saved and not self.file else ()
        return data in given or shelf.holds(data)

    def _has_work(self, shelf: Shelf) -> bool:
        if self.differs_from_its_file or (self.modified and _made_by_hand(self.value)):
            return True
        return not all(is_ready_made(data) or self._is_safe(data, shelf) for data in self.value.data_sets)

    def _only_in_undo(self, shelf: Shelf) -> dict[Scene, int]:
        """Return the earlier scenes whose points are nowhere else, each with the number of those points."""
        swept: dict[Scene, int] = {}
        # Newest first, so that of two scenes with the same points the later is kept.
        for scene in reversed(self.history.swept):
            lost = [data for data in points_lost(scene, self.value) if not self._is_safe(data, shelf)]
            if lost and all(points_lost(scene, later) for later in swept):
                swept[scene] = sum(len(data) for data in lost)
        return swept

    def _complaint(self) -> str:
        if not self.file:
            return tr("The scene has unsaved changes.")
        if self.modified:
            return tr("The scene {name} has unsaved changes.").format(name=self.file.path.name)
        return tr("{name} no longer holds this scene: it was changed or removed.").format(
            name=self.file.path.name
        )
