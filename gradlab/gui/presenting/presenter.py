"""Presenter mode, and the one scale for all sizes."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QElapsedTimer, QObject, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from gradlab.gui.presenting import screens
from gradlab.gui.presenting.overlays import Halo, Shield
from gradlab.gui.state.preferences import Preferences
from gradlab.gui.state.session import Session
from gradlab.gui.style.theme import Theme
from gradlab.text.language import tr

_ZOOMS = range(-3, 7)
SETTLING_MILLISECONDS = 400


class Presenter(QObject):
    """With a `projector` the window is the lecturer's console. `unfolded` has every control on screen."""

    changed = Signal()
    rescaled = Signal()

    def __init__(self, window: QWidget, session: Session, preferences: Preferences) -> None:
        super().__init__(window)
        self._window = window
        self._session = session
        self._preferences = preferences
        self.presenting = self.locked = self.blank = self.unfolded = False
        self.projector: QRect | None = None
        self.clock = QElapsedTimer()
        self._cards = 0
        self._before = Qt.WindowState.WindowNoState, QRect(), QRect()
        self.shield = Shield(window, session)
        self.halo = Halo(window, session)
        self.shield.clicked.connect(self.unblank)
        # A window that changes screens leaves full screen for a moment.
        self._settled = QTimer(self, singleShot=True, interval=SETTLING_MILLISECONDS)
        self._settled.timeout.connect(self._leave_if_windowed)
        preferences.theme_changed.connect(self.rescale)
        session.edited.connect(self._follow_cards)
        session.mode_changed.connect(self.rescale)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenRemoved.connect(self._lose_screen)
        app.screenAdded.connect(self._look_again)

    @property
    def facing_the_class(self) -> bool:
        """Whether the window itself is what the class sees."""
        return self.presenting and not self.projector

    def theme(self) -> Theme:
        return self.theme_for(self._window.size(), self.facing_the_class)

    def theme_for(self, size: QSize, for_the_class: bool) -> Theme:
        """Text grows with the window, and again for the back row."""
        width = size.width()
        height = size.height()
        usual = max(4 + 9 * min(height / 720, width / 1280), 12)
        # Four cards, or the sidebar, need more lines than one card or two.
        beside_sidebar = self.facing_the_class and self._session.mode.panels.sidebar
        lines = 45 if beside_sidebar or len(self._session.scene.display.cards) > 2 else 39
        em = max(min(height / lines, width / 64), usual) if for_the_class else usual
        zoom = self._preferences.integer("presenter_zoom" if for_the_class else "zoom", 0)
        # Any larger and the cards' contents would have to shrink to fit.
        largest = max(min(height / 31, width / 54), em)
        return Theme(
            self._preferences.dark, round(min(em * 1.1 ** min(max(zoom, _ZOOMS[0]), _ZOOMS[-1]), largest))
        )

    def rescale(self) -> None:
        self.shield.setGeometry(self._window.rect())
        if (theme := self.theme()) != self._session.theme:
            self._session.restyle(theme)
        self.rescaled.emit()

    def _follow_cards(self) -> None:
        if self.presenting and self._cards != (cards := len(self._session.scene.display.cards)):
            self._cards = cards
            self.rescale()

    def zoom(self, steps: int) -> None:
        """Of what the class sees, while presenting. 0 goes back to the usual size."""
        name = "presenter_zoom" if self.presenting else "zoom"
        size = (self.projector or self._window).size()
        before = self.theme_for(size, self.presenting)
        kept = self._preferences.integer(name, 0)
        self._preferences.remember(name, min(max(kept + steps if steps else 0, _ZOOMS[0]), _ZOOMS[-1]))
        if steps > 0 and self.theme_for(size, self.presenting) == before:
            self._preferences.remember(name, kept)
        self.rescale()

    def present(self) -> None:
        """A clicker's start button sends F5 again and again, so F5 never leaves."""
        if not self.presenting:
            window = self._window
            self.presenting = True
            self._before = window.windowState(), screens.screen_of(window), window.normalGeometry()
            self.clock.start()
            self._choose_screens()

    @property
    def uses_two_screens(self) -> bool:
        return not self._preferences.integer("one_screen", 0)

    def toggle_two_screens(self) -> None:
        self._preferences.remember("one_screen", int(self.uses_two_screens))
        self._choose_screens()

    def swap_screens(self) -> None:
        if self.projector:
            self._preferences.remember("swapped", 1 - self._preferences.integer("swapped", 0))
            self._choose_screens()

    def _choose_screens(self) -> None:
        if not self.presenting:
            return
        found = screens.attached()
        own = screens.screen_of(self._window)
        own = own if own in found else found[0]
        self.projector = None
        if len(found) > 1 and self.uses_two_screens:
            pair = [found[0], found[1] if own == found[0] else own]
            own, self.projector = pair[::-1] if self._preferences.integer("swapped", 0) else pair
        screens.fill(self._window, own)
        self._update()
        self._window.activateWindow()

    def _lose_screen(self) -> None:
        """Qt moves the windows only after this signal."""
        if self.projector:
            self.projector = None
            self._update()
        self._look_again()

    def _look_again(self) -> None:
        QTimer.singleShot(0, self, self._choose_screens)

    def notice_window_state(self) -> None:
        if self.presenting and not self._window.isFullScreen():
            self._settled.start()

    def _leave_if_windowed(self) -> None:
        """The system's own button or key has ended full screen."""
        if self.presenting and not self._window.isFullScreen():
            self.leave()

    def leave(self) -> None:
        was = self.presenting
        (state, screen, geometry) = self._before
        self.presenting = self.locked = self.blank = self.unfolded = False
        self.projector = None
        if was:
            if screens.screen_of(self._window) != screen and screen in screens.attached():
                self._window.setWindowState(Qt.WindowState.WindowNoState)
                self._window.setGeometry(geometry)
            self._window.setWindowState(state & ~Qt.WindowState.WindowFullScreen)
        self._update()

    def toggle_controls(self) -> None:
        self.unfolded = self.facing_the_class and not self.unfolded
        self._update()

    def toggle_lock(self) -> None:
        self.locked = not self.locked
        self._update()

    def toggle_blank(self) -> None:
        self.blank = not self.blank
        self._session.playback.pause()
        self._update()

    def unless_blank(self, action: Callable[[], None]) -> None:
        """On a blank screen a clicker's press only brings the picture back."""
        if self.blank:
            self.toggle_blank()
        else:
            action()

    def unblank(self) -> None:
        if self.blank and not self.locked:
            self.toggle_blank()

    def _update(self) -> None:
        situation = replace(
            self._session.situation,
            presenting=self.presenting,
            two_screens=self.projector is not None,
            unfolded=self.unfolded,
        )
        self._session.enter(situation)
        self.changed.emit()
        self.rescale()
        # At a desk, a window that turns black after a stray key looks like a crash.
        hint = "" if self.presenting else tr("Blanked. B brings the picture back.")
        self.shield.cover(self.blank and not self.projector, self.locked, hint)
        self.halo.run(self.facing_the_class and not self.blank)
