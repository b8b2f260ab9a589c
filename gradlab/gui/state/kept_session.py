"""The state as the kept side sees it, when two set-ups are side by side."""

from dataclasses import replace

from gradlab.gui.state.session import Session
from gradlab.study.scene.scene import Edits, Scene
from gradlab.study.solve import Result, Unsolved
from gradlab.text.language import tr


def _answer_beside(answer: Result | Unsolved) -> Result | Unsolved | None:
    """Return the numbers of the set-up that is side by side, if there is one."""
    scene = answer.scene
    if not scene.beside:
        return None
    if isinstance(answer, Unsolved):
        # Nothing is solved without the present set-up, so the kept side has only its points to show.
        return Unsolved(scene.scene_of(scene.beside), answer.refusal)
    return answer.beside


class KeptSession(Session):
    """Its `scene` and `frame` are those of the kept set-up. The playhead and the tools are shared.

    It passes on only the edits of what the two sides have in common, so a press on the kept side
    cannot change the present model or descent.
    """

    def __init__(self, present: Session) -> None:
        super().__init__(present._shared, present.theme, present._screen)
        self._present = present
        self._shared.frame_due.disconnect(self._make_frame)
        present.shown.connect(self._follow)
        present.restyled.connect(self._take_the_theme)
        self._follow()

    @property
    def scene(self) -> Scene:
        scene = self._present.scene
        return scene.scene_of(scene.beside) if scene.beside else scene

    def edit(self, edits: Edits, replaceable: bool = False) -> bool:
        if not all(path in ("points", "probe") or path.startswith("display.") for path in edits):
            self.notify(tr("The kept set-up stays as it was. Make this change on the right, under “Now”."))
            return False
        if "points" in edits and not self._shares_the_points:
            self.notify(tr("The kept set-up has points of its own, which stay as they were."))
            return False
        return self._present.edit(edits, replaceable)

    def select(self, row: int | None) -> None:
        if self._shares_the_points:
            super().select(row)

    @property
    def _shares_the_points(self) -> bool:
        beside = self._present.scene.beside
        return not (beside and beside.frozen) and self.scene.data is self._present.scene.data

    def _take_the_theme(self) -> None:
        self.theme = self._present.theme
        self.restyled.emit()

    def _follow(self) -> None:
        frame = self._present.frame
        answer = frame and _answer_beside(frame.answer)
        if frame and answer:
            selected = frame.selected if answer.scene.data is frame.data else None
            self.frame = replace(frame, answer=answer, selected=selected, present=frame.answer)
            self.shown.emit()
        else:
            self.frame = None
