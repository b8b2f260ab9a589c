"""The lecturer's keys whose meaning depends on what is being shown."""

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from gradlab.gui.actions.authoring import Authoring
from gradlab.gui.panels.outline import OutlinePopup
from gradlab.gui.presenting.lesson_player import LessonPlayer
from gradlab.gui.presenting.presenter import Presenter
from gradlab.gui.state.detours import go_back
from gradlab.gui.state.session import Session
from gradlab.text.language import tr


@dataclass(frozen=True)
class Clicker:
    session: Session
    player: LessonPlayer
    presenter: Presenter
    authoring: Authoring

    @property
    def _takes_arrows(self) -> bool:
        """Some clickers send arrows, so before a class those turn a lesson's clicks."""
        return self.presenter.blank or (self.presenter.presenting and self.player.lesson is not None)

    @property
    def takes_up_and_down(self) -> bool:
        """Off the script, the sliders need them."""
        return self.presenter.blank or (self._takes_arrows and not self.player.off_script)

    def turn(self, direction: int) -> None:
        if not self.authoring.turn(direction):
            self.presenter.unless_blank(self.player.forward if direction > 0 else self.player.back)

    @property
    def can_jump(self) -> bool:
        """The editor has a list of its own, which must stay in step with the cards."""
        return self.player.lesson is not None and not self.session.situation.editing

    def open_outline(self, opener: QWidget) -> None:
        if self.can_jump:
            OutlinePopup(opener, self.session.theme, self.player)

    def skip(self) -> None:
        if self.can_jump:
            self.presenter.unless_blank(self.player.skip)

    def sideways(self, direction: int) -> None:
        if self._takes_arrows:
            self.turn(direction)
        else:
            self.session.step_by(direction)

    def toggle_controls(self) -> None:
        if self.player.lesson:
            self.player.toggle_script()
        else:
            self.presenter.toggle_controls()

    def toggle_pen(self) -> None:
        self.session.pen.toggle()
        if self.session.pen.in_hand:
            self.session.notify(tr("Drag to draw. W wipes, and D puts the pen down."))

    def escape(self) -> None:
        if self.session.pen.in_hand:
            self.session.pen.take(False)
        elif self.session.detour:
            go_back(self.session)
        elif self.session.scene.beside and not self.session.situation.script:
            self.session.edit({"display.beside": 0})
        else:
            self.presenter.leave()
