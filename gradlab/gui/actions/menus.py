"""Every menu entry and key."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from gradlab.files import lessons
from gradlab.gui.actions.asking import ask
from gradlab.gui.actions.authoring import Authoring
from gradlab.gui.actions.clicker import Clicker
from gradlab.gui.actions.opening import Opening
from gradlab.gui.actions.saving import Saving
from gradlab.gui.actions.teaching import Teaching
from gradlab.gui.dialogs.help import show_help
from gradlab.gui.dialogs.split import SplitDialog
from gradlab.gui.export.exporter import Exporter
from gradlab.gui.presenting.lesson_player import LessonPlayer
from gradlab.gui.presenting.presenter import Presenter
from gradlab.gui.state import detours, kept_edits, point_edits, scene_edits, tabs
from gradlab.gui.state.preferences import Preferences
from gradlab.gui.state.session import Session
from gradlab.gui.state.translation import LANGUAGES
from gradlab.gui.widgets.basics import literal
from gradlab.study.questions.question import Topic
from gradlab.study.questions.table import QUESTIONS
from gradlab.study.scene.layouts import LAYOUTS, MOST_CARDS
from gradlab.study.scene.moves import from_zero, showing_cards, usual_cards
from gradlab.text.language import tr

Standard = QKeySequence.StandardKey
Test = Callable[[], object]


class Menus:
    """The actions belong to `owner`, so that their keys work while the menu bar is hidden."""

    def __init__(
        self,
        owner: QWidget,
        bar: QMenuBar,
        session: Session,
        player: LessonPlayer,
        presenter: Presenter,
        preferences: Preferences,
        files: tuple[Opening, Saving, Exporter, Teaching],
        authoring: Authoring,
    ) -> None:
        self._owner, self._bar, self._preferences = owner, bar, preferences
        self._session, self._player, self._presenter = session, player, presenter
        self._opening, self._saving, exporter, teaching = files
        self._authoring, self.clicker = authoring, Clicker(session, player, presenter, authoring)
        self._states: list[tuple[QAction, Test | None, Test | None]] = []
        self._file(self._menu(bar, tr("&File")), exporter, teaching)
        self._edit(self._menu(bar, tr("&Edit")))
        self._view(self._menu(bar, tr("&View")))
        self._run(self._menu(bar, tr("&Run")))
        self.questions = self._menu(bar, tr("&Questions"))
        self._questions(self.questions)
        self._lessons(self._menu(bar, tr("&Lessons")))
        self._teach(self._menu(bar, tr("&Teach")), teaching)
        help_menu = self._menu(bar, tr("&Help"))
        self._add(
            help_menu,
            tr("Keys and notation"),
            lambda: show_help(owner.window(), owner.actions(), session.theme),
            "F1",
        )

    def retire(self) -> None:
        for action in self._owner.actions():
            action.setShortcuts([])

    def _menu(self, parent: QMenuBar | QMenu, title: str) -> QMenu:
        menu = parent.addMenu(title)
        menu.menuAction().setMenuRole(QAction.MenuRole.NoRole)
        menu.aboutToShow.connect(partial(self._show_states, True))
        menu.aboutToHide.connect(partial(self._show_states, False))
        return menu

    def _show_states(self, open_now: bool) -> None:
        """Greyed out only while a menu is open; every action is harmless when it does not apply."""
        for action, enabled, checked in self._states:
            if enabled and (open_now or action.shortcuts()):
                action.setEnabled(not open_now or bool(enabled()))
            if checked and open_now:
                action.setChecked(bool(checked()))

    def _add(
        self,
        menu: QMenu,
        text: str,
        do: Callable[[], object],
        *keys: str | Standard,
        enabled: Test | None = None,
        checked: Test | None = None,
    ) -> QAction:
        action = QAction(text, self._owner, checkable=checked is not None)
        bound = [
            s
            for key in keys
            for s in ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)[:1])
        ]
        action.setShortcuts(list({sequence.toString(): sequence for sequence in bound}.values()))
        # Otherwise macOS guesses from the text, and takes “Esci dalla lezione” for Quit.
        action.setMenuRole(QAction.MenuRole.QuitRole if "Ctrl+Q" in keys else QAction.MenuRole.NoRole)
        action.triggered.connect(lambda: self._perform(do))
        menu.addAction(action)
        self._owner.addAction(action)
        self._states.append((action, enabled, checked))
        return action

    def _add_key(self, text: str, do: Callable[[], object], key: str) -> QAction:
        """With no entry in a menu."""
        action = QAction(text, self._owner, shortcut=QKeySequence(key))
        action.triggered.connect(lambda: self._perform(do))
        self._owner.addAction(action)
        return action

    def _perform(self, do: Callable[[], object]) -> None:
        self._session.commit_typing()
        do()

    def _file(self, menu: QMenu, exporter: Exporter, teaching: Teaching) -> None:
        add = partial(self._add, menu)
        add(tr("New"), self._opening.new, Standard.New)
        add(tr("Open a scene, lesson or table…"), self._opening.choose_and_open, Standard.Open)
        recent = menu.addMenu(tr("Open recent"))
        recent.aboutToShow.connect(partial(self._list_recent, recent))
        add(tr("Choose the columns…"), self._opening.importing.choose_columns)
        add(tr("Save"), self._authoring.save, Standard.Save)
        add(tr("Save as…"), partial(self._authoring.save, ask_name=True), "Ctrl+Shift+S")
        menu.addSeparator()
        self._export(self._menu(menu, tr("Export")), exporter, teaching)
        menu.addSeparator()
        add(tr("Quit"), lambda: self._owner.window().close(), "Ctrl+Q")
        self._copy = exporter.copy

    def _export(self, menu: QMenu, exporter: Exporter, teaching: Teaching) -> None:
        add = partial(self._add, menu)

        def solved() -> bool:
            return bool(self._session.frame and self._session.frame.solved)

        cards = add(tr("Cards…"), exporter.cards, "Ctrl+E")
        # The list of keys shows this name, because there the menu's title is not beside it.
        cards.setToolTip(tr("Export the cards"))
        add(tr("Descent as a GIF…"), partial(exporter.cards, ".gif"), enabled=solved)
        add(tr("Web page…"), teaching.export_web_page)
        menu.addSeparator()
        add(tr("Points as CSV…"), exporter.points)
        add(tr("Run as CSV…"), exporter.history, enabled=solved)
        add(tr("NumPy script…"), exporter.script, enabled=solved)
        menu.addSeparator()
        add(tr("Scene to hand on…"), self._saving.save_scene_to_hand_on)

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in self._preferences.recent:
            menu.addAction(literal(str(path)), partial(self._opening.open, path))
        if menu.isEmpty():
            menu.addAction(tr("No recent files")).setEnabled(False)

    def _add_undo(self, menu: QMenu, text: str, steps: int, *keys: str | Standard) -> None:
        """While the menu is open, the entry names what it will do."""
        name = partial(self._authoring.undo_name, steps)
        action = self._add(menu, text, partial(self._authoring.undo, steps), *keys, enabled=name)
        menu.aboutToShow.connect(lambda: action.setText(literal(name() or text)))
        menu.aboutToHide.connect(lambda: action.setText(text))

    def _edit(self, menu: QMenu) -> None:
        add, session = partial(self._add, menu), self._session

        def selected() -> bool:
            return session.selected is not None

        self._add_undo(menu, tr("Undo"), 1, Standard.Undo)
        self._add_undo(menu, tr("Redo"), -1, "Ctrl+Shift+Z", "Ctrl+Y")
        menu.addSeparator()
        add(tr("Copy the cards as a picture"), self._copy, Standard.Copy)
        add(
            tr("Paste a table"),
            lambda: self._opening.paste(QGuiApplication.clipboard().text()),
            Standard.Paste,
        )
        menu.addSeparator()
        add(tr("Add a point"), partial(point_edits.add_point, session), "A", "Ins")
        add(tr("Select the next point"), partial(point_edits.select_neighbour, session, 1), "N")
        add(tr("Select the previous point"), partial(point_edits.select_neighbour, session, -1), "P")
        add(tr("Select no point"), partial(session.select, None), "Shift+N", enabled=selected)
        add(tr("Change the point's class"), partial(point_edits.change_class, session), "C", enabled=selected)
        add(
            tr("Delete the point"),
            partial(point_edits.delete_point, session),
            "Del",
            "Backspace",
            enabled=selected,
        )
        directions = {
            "Left": (tr("left"), -1, 0),
            "Right": (tr("right"), 1, 0),
            "Up": (tr("up"), 0, 1),
            "Down": (tr("down"), 0, -1),
        }
        for title, move, modifier in (
            (tr("Move the point"), point_edits.move_point, "Shift"),
            (tr("Move the start"), point_edits.move_start, "Ctrl"),
        ):
            submenu = self._menu(menu, title)
            for key, (name, across, up) in directions.items():
                self._add(
                    submenu, f"{title}: {name}", partial(move, session, across, up), f"{modifier}+{key}"
                )
        menu.addSeparator()
        add(tr("Hold out points…"), lambda: SplitDialog(self._owner.window(), session).open())
        add(tr("Clear the points"), partial(scene_edits.clear, session))

    def _view(self, menu: QMenu) -> None:
        add, session, presenter, preferences = (
            partial(self._add, menu),
            self._session,
            self._presenter,
            self._preferences,
        )
        tab_menu = self._menu(menu, tr("Tabs"))
        for place, (name, layout) in enumerate(LAYOUTS.items(), 1):
            self._add(
                tab_menu,
                tr(layout.title),
                partial(tabs.show_tab, session, name),
                f"Ctrl+{place}",
                checked=partial(self._has_layout, name),
            )
        counts = self._menu(menu, tr("Number of cards"))
        for count in range(1, MOST_CARDS + 1):
            self._add(
                counts,
                str(count),
                partial(self._show_cards, count),
                checked=partial(lambda n: len(session.scene.display.cards) == n, count),
            )
        add(tr("Restore this tab's usual cards"), partial(tabs.restore_cards, session))
        menu.addSeparator()
        back = add(
            detours.way_back(session), partial(detours.go_back, session), enabled=lambda: session.detour
        )
        menu.aboutToShow.connect(lambda: back.setText(detours.way_back(session)))
        keep = partial(detours.keep_detour, session)
        add(tr("Keep these changes"), keep, enabled=lambda: session.detour)
        menu.addSeparator()
        add(tr("Present"), presenter.present, "F5", "Shift+F5")
        self._presenting(self._menu(menu, tr("While presenting")))
        menu.addSeparator()
        add(tr("Larger"), partial(presenter.zoom, 1), "Ctrl++", "Ctrl+=")
        add(tr("Smaller"), partial(presenter.zoom, -1), "Ctrl+-")
        add(tr("Usual size"), partial(presenter.zoom, 0), "Ctrl+0")
        menu.addSeparator()
        add(tr("Move smoothly between clicks"), preferences.toggle_motion, checked=lambda: preferences.motion)
        for title, name, choose, options in (
            (tr("Theme"), "theme", preferences.choose_theme, {"light": tr("Light"), "dark": tr("Dark")}),
            (tr("Language"), "language", preferences.choose_language, LANGUAGES),
        ):
            submenu = self._menu(menu, title)
            for value, text in {"": tr("As the system"), **options}.items():
                self._add(
                    submenu,
                    text,
                    partial(choose, value),
                    checked=partial(lambda n, v: preferences.text(n) == v, name, value),
                )

    def _presenting(self, menu: QMenu) -> None:
        add, session, presenter = partial(self._add, menu), self._session, self._presenter
        add(tr("Stop presenting"), presenter.leave, enabled=lambda: presenter.presenting)
        self._add_key(
            tr("Put the pen down, leave a detour or side by side, or stop presenting"),
            self.clicker.escape,
            "Esc",
        )
        add(
            tr("Show or hide all controls and cards"),
            self.clicker.toggle_controls,
            "O",
            enabled=lambda: presenter.facing_the_class or self._player.lesson,
        )
        add(
            tr("Present on two screens"),
            presenter.toggle_two_screens,
            checked=lambda: presenter.uses_two_screens,
        )
        add(tr("Swap screens"), presenter.swap_screens, "S", enabled=lambda: presenter.projector)
        add(tr("Blank the screen"), presenter.toggle_blank, "B", ".")
        add(tr("Lock against clicks"), presenter.toggle_lock, "L")
        add(tr("Draw with the pen"), self.clicker.toggle_pen, "D", checked=lambda: session.pen.in_hand)
        add(tr("Wipe the drawing"), session.pen.wipe, "W")

    def follow_state(self) -> None:
        """Otherwise ↑ and ↓ belong to the control in focus."""
        for action in self._up_and_down:
            action.setEnabled(self.clicker.takes_up_and_down)

    def _has_layout(self, name: str) -> bool:
        return tabs.tab_on_screen(self._session) == name

    def _show_cards(self, count: int) -> None:
        display = self._session.scene.display
        usual = usual_cards(self._session.scene, display.layout)
        spare = [name for name in (*usual, "modes") if name not in display.cards]
        self._session.edit(showing_cards(self._session.scene, (*display.cards, *spare)[:count]))

    def _run(self, menu: QMenu) -> None:
        add, session = partial(self._add, menu), self._session
        add(tr("Play or pause"), session.toggle_play, "Space")
        add(tr("One step on"), partial(self.clicker.sideways, 1), "Right")
        add(tr("One step back"), partial(self.clicker.sideways, -1), "Left")
        add(tr("Restart"), session.playback.restart, "Home", "Alt+Up")
        add(tr("Jump to the end"), session.jump_to_end, "End", "Alt+Down")
        self._add_key(tr("One step on, in a lesson too"), partial(session.step_by, 1), "Alt+Right")
        self._add_key(tr("One step back, in a lesson too"), partial(session.step_by, -1), "Alt+Left")
        menu.addSeparator()
        add(tr("Continue from here"), partial(scene_edits.continue_from_here, session))
        add(
            tr("Start from zero"),
            lambda: session.edit(from_zero(session.scene)),
            enabled=lambda: session.scene.start,
        )
        menu.addSeparator()
        add(tr("Keep for comparison"), partial(kept_edits.keep, session), "Ctrl+P")
        add(tr("Keep for comparison, frozen as it is"), partial(kept_edits.freeze_fit, session), "F")
        add(
            tr("Remove the frozen set-ups"),
            partial(session.edit, {"frozen": ()}),
            "Shift+F",
            enabled=lambda: session.scene.frozen,
        )
        add(
            tr("Remove all the kept set-ups"),
            partial(session.edit, {"kept": ()}),
            enabled=lambda: session.scene.kept,
        )

    def _questions(self, menu: QMenu) -> None:
        add, session = partial(self._add, menu), self._session
        add(tr("And before you did that?"), partial(kept_edits.keep_the_fit_before, session), "Alt+B")
        for topic in Topic:
            menu.addSeparator()
            # Several styles draw no title on a section, so the heading is an entry that cannot be chosen.
            menu.addAction(tr(topic.value)).setEnabled(False)
            for question in QUESTIONS.values():
                if question.topic is topic:
                    keys = [question.key] if question.key else []
                    add(tr(question.title), partial(ask, session, question), *keys)

    def _lessons(self, menu: QMenu) -> None:
        """For someone who follows a lesson."""
        add, player = partial(self._add, menu), self._player
        coursework = self._opening.coursework
        for name, title in lessons.SHIPPED.items():
            add(tr(title), partial(self._opening.open, lessons.shipped_path(name)))
        menu.addSeparator()
        add(tr("Next (in a lesson, or the descent)"), partial(self.clicker.turn, 1), "PgDown")
        add(tr("Previous (in a lesson, or the descent)"), partial(self.clicker.turn, -1), "PgUp")
        self._up_and_down = [
            self._add_key(tr("Next, in a lesson"), partial(self.clicker.turn, 1), "Down"),
            self._add_key(tr("Previous, in a lesson"), partial(self.clicker.turn, -1), "Up"),
        ]
        clicker = self.clicker
        add(
            tr("Jump to a slide…"),
            partial(clicker.open_outline, self._bar),
            "G",
            enabled=lambda: clicker.can_jump,
        )
        add(
            tr("Skip the optional slides"),
            clicker.skip,
            "K",
            enabled=lambda: clicker.can_jump and player.can_skip,
        )
        add(tr("Show the hint"), player.give_hint, "H", enabled=lambda: player.step and player.step.hint)
        add(tr("Restore this slide"), player.restore, "R", enabled=lambda: player.lesson)
        afresh = partial(coursework.start_afresh, self._saving.may_let_go)
        add(tr("Start the lesson afresh"), afresh, enabled=lambda: player.lesson)
        add(tr("Leave the lesson"), player.leave, "Ctrl+L", enabled=lambda: player.lesson)
        add(
            tr("Save my answers to hand in…"),
            coursework.hand_in,
            enabled=lambda: player.progress and player.progress.tasks,
        )

    def _teach(self, menu: QMenu, teaching: Teaching) -> None:
        """For someone who writes a lesson, hands it out and marks it."""
        add, authoring = partial(self._add, menu), self._authoring
        add(tr("New lesson"), authoring.new_lesson)
        add(tr("Add this scene to my lesson"), authoring.add_scene)
        add(tr("Edit the lesson…"), authoring.edit_open_lesson)
        menu.addSeparator()
        add(tr("Hand out the lesson…"), teaching.hand_out, enabled=lambda: authoring.lesson_in_hand)
        add(tr("Mark a folder of answers…"), teaching.mark)
        add(tr("Back to the marks"), teaching.show_marks, enabled=lambda: teaching.tables)
