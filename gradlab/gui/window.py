"""Where everything goes. The parts talk through the session, not through the window."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QRect, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QWidget

from gradlab.gui.actions.authoring import Authoring
from gradlab.gui.actions.menus import Menus
from gradlab.gui.actions.opening import Opening
from gradlab.gui.actions.saving import Saving
from gradlab.gui.actions.teaching import Teaching
from gradlab.gui.documents.autosave import Autosave
from gradlab.gui.documents.recovery import Recovery
from gradlab.gui.documents.workspace import Workspace
from gradlab.gui.export.exporter import Exporter
from gradlab.gui.panels.console import Console
from gradlab.gui.panels.detour_bar import DetourBar
from gradlab.gui.panels.job_list import JobList
from gradlab.gui.panels.projector import Projector
from gradlab.gui.panels.sidebar import Sidebar
from gradlab.gui.panels.stage import Stage
from gradlab.gui.panels.strip import Strip
from gradlab.gui.panels.toast import Toast
from gradlab.gui.panels.topbar import TopBar
from gradlab.gui.panels.touch_bar import TouchBar
from gradlab.gui.panels.transport import Transport
from gradlab.gui.presenting.lesson_player import LessonPlayer
from gradlab.gui.presenting.presenter import Presenter
from gradlab.gui.state.preferences import Preferences
from gradlab.gui.state.session import Session
from gradlab.gui.style.stylesheet import apply_theme
from gradlab.gui.style.theme import Theme
from gradlab.gui.widgets.basics import across, down, holding
from gradlab.gui.widgets.narrator import Narrator
from gradlab.gui.widgets.touch import Touch
from gradlab.study.lessons.lesson import in_language


class Window(QWidget):
    def __init__(self, workspace: Workspace, preferences: Preferences, recovery: Recovery) -> None:
        super().__init__()
        self.preferences = preferences
        self.workspace = workspace
        self.session = session = Session.start(workspace.scene.history, Theme())
        session.setParent(self)
        workspace.setParent(self)
        self.player = LessonPlayer(session, workspace)
        self.presenter = Presenter(self, session, preferences)
        self.autosave = Autosave(session, workspace, recovery)
        self.saving = Saving(self, session, workspace, preferences)
        self.opening = Opening(self, session, workspace, self.player, self.saving, preferences)
        self.authoring = Authoring(self, session, workspace, self.player, self.presenter, self.saving)
        self.teaching = Teaching(
            self,
            session,
            preferences,
            self.authoring,
            self.opening.coursework,
            self.saving,
            lambda: self.exporter,
        )
        self.authoring.hand_out_asked.connect(self.teaching.hand_out)
        self.console: Console | None = None
        self.projector: Projector | None = None
        self.toast = Toast(self, session)
        self.job_list = JobList(self, session)
        self._touch = Touch(self, session)
        self.narrator = Narrator(self, session, lambda: self.projector)
        self.closed = False
        # Restyling takes a moment, so wait until a resize has come to rest.
        self._resized = QTimer(self, singleShot=True, interval=60)
        self._resized.timeout.connect(self.presenter.rescale)
        self.setAcceptDrops(True)
        # A 1080p laptop at 200% leaves 960 by about 470.
        self.setMinimumSize(900, 450)
        self._restore_size()
        self.session.theme = self.presenter.theme()
        apply_theme(self, self.session.theme)
        self._layout = down()
        self.setLayout(self._layout)
        self._build()
        self.session.restyled.connect(self._restyle)
        session.edited.connect(self._retitle)
        workspace.changed.connect(self._retitle)
        session.mode_changed.connect(self._arrange)
        self.player.changed.connect(self._retitle)
        self.presenter.changed.connect(self._arrange)
        preferences.language_changed.connect(self._rebuild, Qt.ConnectionType.QueuedConnection)
        preferences.motion_changed.connect(self._allow_motion)
        self._allow_motion()
        if workspace.playing:
            self.player.resume()

    def _allow_motion(self) -> None:
        self.session.motion.enabled = self.preferences.motion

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
        self.toast.lie_over(self.stage.verdict)
        self.exporter: Exporter = Exporter(self.stage, session, self.preferences)
        self.sidebar = Sidebar(session, self.opening.choose_and_open, self.opening.importing.choose_columns)
        self.detour_bar = DetourBar(session)
        self.strip = Strip(session)
        self.transport = Transport(session, self.presenter)
        self.touch_bar = TouchBar(session, self.player, self.presenter)
        self.topbar = TopBar(session, self.presenter.present, lambda: self.menus.clicker.toggle_controls())
        self.stage.lesson.hand_in_asked.connect(self.opening.coursework.hand_in)
        self._middle = middle = across(
            self.sidebar, down(self.detour_bar, self.stage, self.strip, spacing=6), spacing=6
        )
        middle.setContentsMargins(6, 6, 6, 6)
        rows = down(self.topbar, middle, self.transport, self.touch_bar, spacing=0)
        rows.setStretch(1, 1)
        self._content = holding(rows)
        files = self.opening, self.saving, self.exporter, self.teaching
        self.menus = Menus(
            self._content,
            self.topbar.menubar,
            session,
            self.player,
            self.presenter,
            self.preferences,
            files,
            self.authoring,
        )
        self.transport.questions.setMenu(self.menus.questions)
        self._layout.addWidget(self._content)
        self._content.lower()
        self._content.show()
        self.strip.refresh()
        self.detour_bar.refresh()
        self.transport.follow_mode()
        self.touch_bar.refresh()
        self._arrange()
        self._retitle()
        self.setFocus()

    def _rebuild(self) -> None:
        """The session holds all the state, so a change of language just makes the widgets again."""
        self.session.commit_typing()
        self._follow_screens(None)
        self.stage.retire()
        self._content.hide()
        self._content.deleteLater()
        self.menus.retire()
        self._build()
        self.authoring.reopen_editor()
        self.session.restyle(self.session.theme)
        # A refusal was worded in the old language.
        self.session.solve_again()

    def _arrange(self) -> None:
        """Show the panels that the mode names. Each panel arranges its own contents."""
        panels = self.session.mode.panels
        self._follow_screens(self.presenter.projector)
        if editor := self.authoring.editor:
            if editor.parentWidget() is not self._content:
                self._middle.addWidget(editor)
            editor.setVisible(panels.editor)
        self.sidebar.setVisible(panels.sidebar)
        self.topbar.setVisible(panels.topbar)
        self.menus.follow_state()

    def _follow_screens(self, screen: QRect | None) -> None:
        """The projector's window and the console come and go together."""
        if self.projector and self.console and self.projector.target != screen:
            self.projector.retire()
            self.console.hide()
            self.console.deleteLater()
            self.projector = self.console = None
        if screen and not (self.projector or self.closed):
            self.console = Console(self.session, self.player, self.presenter)
            self._middle.addWidget(self.console)
            self.projector = Projector(screen, self.session, self.player, self.presenter, self.stage.board)
            # The keys work whichever of the two windows has them.
            self.projector.addActions(self._content.actions())

    def _restyle(self) -> None:
        apply_theme(self, self.session.theme)

    def _retitle(self) -> None:
        document = self.workspace.scene
        title = "gradlab"
        if self.player.lesson and (name := in_language(self.player.lesson.title)):
            title = f"{name} – gradlab"
        elif document.file and not self.player.lesson:
            title = f"{document.file.path.name}{' •' if document.modified else ''} – gradlab"
        if title != self.windowTitle():
            self.setWindowTitle(title)

    def showEvent(self, event: QShowEvent) -> None:
        self._touch.watch()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._resized.start()
        self.toast.place()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self.presenter.notice_window_state()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # For keyboards without PageDown, where no control wants these.
        if (
            event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Up)
            and self.player.lesson
            and not self.authoring.editor
        ):
            self.menus.clicker.turn(1 if event.key() == Qt.Key.Key_Down else -1)
        # Space always plays, so Enter is what presses the control in focus.
        focus = QApplication.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if isinstance(focus, QAbstractButton):
                focus.click()
            elif isinstance(focus, QComboBox):
                focus.showPopup()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        content = event.mimeData()
        event.setAccepted(content.urls()[0].isLocalFile() if content.urls() else content.hasText())

    def dropEvent(self, event: QDropEvent) -> None:
        content = event.mimeData()
        if content.urls():
            self.opening.open(Path(content.urls()[0].toLocalFile()))
        else:
            self.opening.paste(content.text())

    def closeEvent(self, event: QCloseEvent) -> None:
        try:
            if not self.closed and self.opening.coursework.may_quit() and self.saving.may_quit():
                self.presenter.leave()
                self.preferences.remember("geometry", self.saveGeometry())
                self.shut_down(keep_recovery=False)
        except Exception as error:
            # Qt would take a handler that raises for a yes.
            self.session.report_fault(error)
        event.setAccepted(self.closed)

    def shut_down(self, keep_recovery: bool = True) -> None:
        """Stops every thread, and asks nothing.

        Unless the guard was passed, the next start brings all back.
        """
        if self.closed:
            return
        self.session.commit_typing()
        self.closed = True
        self.autosave.stop(keep_recovery)
        self._follow_screens(None)
        self.presenter.presenting = False
        self.preferences.motion_changed.disconnect(self._allow_motion)
        self.preferences.language_changed.disconnect(self._rebuild)
        self.preferences.theme_changed.disconnect(self.presenter.rescale)
        self.session.close()
