"""Undo: a list of scenes and a cursor."""

from dataclasses import replace

from gradlab.study.scene.scene import Scene

_MOST_SCENES = 500
# Each edit of a large data set copies it.
_MOST_BYTES = 200_000_000


class History:
    def __init__(self, scene: Scene) -> None:
        self._scenes, self._cursor = [scene], 0

    @property
    def scene(self) -> Scene:
        return self._scenes[self._cursor]

    @property
    def can_undo(self) -> bool:
        return self._cursor > 0

    @property
    def can_redo(self) -> bool:
        return self._cursor + 1 < len(self._scenes)

    def push(self, scene: Scene) -> None:
        self._scenes = [*self._scenes[: self._cursor + 1], scene][-_MOST_SCENES:]
        while len(self._scenes) > 2 and self._bytes() > _MOST_BYTES:
            del self._scenes[0]
        self._cursor = len(self._scenes) - 1

    def amend(self, scene: Scene) -> None:
        """Continue the last entry, so that a whole drag is undone at once."""
        self._scenes[self._cursor :] = [scene]

    def move(self, by: int) -> None:
        """Undo (−1) or redo (+1). A look at the test set cannot be taken back."""
        before = self.scene
        self._cursor = min(max(self._cursor + by, 0), len(self._scenes) - 1)
        after = self.scene
        if after.data is before.data:
            looks = before.test.looks + (after.test.revealed and not before.test.revealed)
            self._scenes[self._cursor] = replace(
                after, test=replace(after.test, looks=max(looks, after.test.looks))
            )

    def _bytes(self) -> int:
        data_sets = {data for scene in self._scenes for data in (scene.regression, scene.classification)}
        return sum(data.x.nbytes + data.y.nbytes for data in data_sets)
