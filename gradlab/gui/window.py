"""Where everything goes. The parts talk through the session, not through the window."""

from pathlib import Path

from PySide6.QtCore import QByteArray, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QWidget

from gradlab.gui.actions.authoring import Authoring
from gradlab.gui.actions.files import Document
from gradlab.gui.actions.menus import Menus
from gradlab.gui.documents.recovery import Autosave
from gradlab.gui.export.exporter import Exporter
from gradlab.gui.panels.sidebar import Sidebar
from gradlab.gui.panels.stage import Stage
from gradlab.gui.panels.strip import Strip
from gradlab.gui.panels.toast import Toast
from gradlab.gui.panels.topbar import TopBar
from gradlab.gui.panels.transport import Transport
from gradlab.gui.presenting.lesson_player import LessonPlayer
from gradlab.gui.presenting.presenter import Presenter
from gradlab.gui.state.preferences import Preferences
from gradlab.gui.state.session import Session
from gradlab.gui.style.stylesheet import apply_theme
from gradlab.gui.style.theme import Theme
from gradlab.gui.widgets.basics import across, down, holding
from gradlab.study.scene.scene import Scene


class Window(QWidget):
    def __init__(self, scene: Scene, preferences: Preferences, autosave: Autosave) -> None:
        super().__init__()
        self.preferences, self.session = preferences, Session(scene, Theme())
        self.session.setParent(self)
        self.player = LessonPlayer(self.session)
        self.presenter = Presenter(self, self.session, preferences)
        self.document = Document(self, self.session, self.player, preferences, autosave)
        self.authoring = Authoring(self, self.session, self.player, self.document)
        self.toast = Toast(self, self.session)
        self._closed = False
        # Restyling takes a moment, so wait until a resize has come to rest.
        self._resized = QTimer(self, singleShot=True, interval=60)
        self._resized.timeout.connect(self.presenter.rescale)
        self.setAcceptDrops(True)
        self.setMinimumSize(900, 560)
        self._restore_size()
        self.session.theme = self.presenter.theme()
        apply_theme(self, self.session.theme)
        self._layout = down()
        self.setLayout(self._layout)
        self._build()
        self.session.restyled.connect(self._restyle)
        self.document.changed.connect(self._retitle)
        self.player.changed.connect(self._arrange)
        self.presenter.changed.connect(self._arrange)
        preferences.language_changed.connect(self._rebuild, Qt.ConnectionType.QueuedConnection)

    def _restore_size(self) -> None:
        geometry = self.preferences.stored("geometry")
        if not (isinstance(geometry, QByteArray) and self.restoreGeometry(geometry)):
            room = self.screen().availableGeometry()
            self.resize(room.size() * 0.9)
            if room.height() < 900:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def _build(self) -> None:
        session = self.session
        self.stage = Stage(session, self.player)
        self.exporter = Exporter(self.stage, session, self.player, self.document)
        self.sidebar = Sidebar(session, self.document.choose_and_open)
        self.strip = Strip(session, self.player, self.presenter)
        self.transport = Transport(session, self.presenter)
        self.topbar = TopBar(session, self.presenter.present)
        middle = across(self.sidebar, down(self.stage, self.strip, spacing=6), spacing=6)
        middle.setContentsMargins(6, 6, 6, 6)
        rows = down(self.topbar, middle, self.transport, spacing=0)
        rows.setStretch(1, 1)
        self._content = holding(rows)
        self.menus = Menus(
            self._content,
            self.topbar.menubar,
            session,
            self.player,
            self.presenter,
            self.document,
            self.authoring,
            self.exporter,
        )
        self._layout.addWidget(self._content)
        self._content.lower()
        self._content.show()
        self._arrange()
        self.strip.refresh()
        self._retitle()
        self.setFocus()

    def _rebuild(self) -> None:
        """The session holds all the state, so a change of language just makes the widgets again."""
        self.stage.board.retire()
        self._content.hide()
        self._content.deleteLater()
        self.menus.retire()
        self._build()
        self.session.restyle(self.session.theme)

    def _arrange(self) -> None:
        folded = self.presenter.presenting or self.player.lesson is not None
        self.sidebar.setVisible(not folded)
        self.topbar.setVisible(not self.presenter.presenting)
        self.topbar.layouts.setVisible(self.player.lesson is None)
        self.stage.verdict.drop_hint(folded)

    def _restyle(self) -> None:
        apply_theme(self, self.session.theme)

    def _retitle(self) -> None:
        path = self.document.path
        title = f"{path.name}{' •' * self.document.modified} – gradlab" if path else "gradlab"
        if title != self.windowTitle():
            self.setWindowTitle(title)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._resized.start()
        self.toast.place()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Space always plays, so Enter is what presses the control in focus.
        focus = QApplication.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(
            focus, QAbstractButton | QComboBox
        ):
            focus.click() if isinstance(focus, QAbstractButton) else focus.showPopup()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        content = event.mimeData()
        event.setAccepted(content.urls()[0].isLocalFile() if content.urls() else content.hasText())

    def dropEvent(self, event: QDropEvent) -> None:
        content = event.mimeData()
        if content.urls():
            self.document.open(Path(content.urls()[0].toLocalFile()))
        else:
            self.document.paste(content.text())

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._closed and not (self.document.may_let_go() and self.authoring.may_let_go()):
            event.ignore()
            return
        self.presenter.leave()
        self.preferences.remember("geometry", self.saveGeometry())
        self.shut_down()

    def shut_down(self) -> None:
        """Stops every thread, and asks nothing."""
        self._closed = True
        self.authoring.close()
        self.document.close()
        self.session.close()
