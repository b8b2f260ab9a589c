"""The random user who also saves, opens, writes lessons and quits, with a ledger of what it has made."""

import os
import signal
import time
from collections import deque
from unittest.mock import patch

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from gradlab.files.scenes import save_scene
from gradlab.gui.dialogs import questions
from gradlab.gui.dialogs.preview import Preview
from gradlab.gui.dialogs.split import SplitDialog
from gradlab.gui.widgets.basics import Button
from tests.endurance.comparison import compare
from tests.endurance.ledger import contents_of
from tests.endurance.random_user import RandomUser
from tests.gui.asking import Answer, Replies
from tests.makers import scene_of

BURST = 50


class Mood(Replies):
    """Within one action, every question gets the same answer. A file changed elsewhere is not replaced."""

    answer = Answer.Cancel

    def choose(self, box):
        if box.button(self.answer):
            return self.answer
        return next(b.text() for b in box.buttons() if box.buttonRole(b) == QMessageBox.ButtonRole.AcceptRole)


class Keeper(RandomUser):
    def __init__(self, window, seed, folder, ledger):
        super().__init__(window, seed)
        self.files, self.ledger, self.mood, self.workspace = (
            folder / "files",
            ledger,
            Mood(),
            window.workspace,
        )
        self.actions |= {
            self.save: 1.2,
            self.open_a_file: 0.8,
            self.start_anew: 0.4,
            self.import_a_table: 0.5,
            self.choose_columns: 0.3,
            self.hold_out: 0.4,
            self.author: 1.0,
            self.use_the_editor: 4,
            self.save_from_elsewhere: 0.15,
        }
        self._trail = deque(maxlen=60)
        self._watch()

    def _watch(self):
        """Notes the edits that are made by hand."""
        edit, undo, ledger = self.session.edit, self.session.history.__class__.move, self.ledger

        def edited(edits, **options):
            before, accepted = self.scene, edit(edits, **options)
            if len(edits.get("points", ())) and "data" not in edits:
                ledger.by_hand(before, self.scene)
            return accepted

        def undone(history, by):
            before = history.value
            undo(history, by)
            ledger.undone(before, history.value)

        self.session.edit = edited
        for target, name, stand_in in (
            (type(self.session.history), "move", undone),
            (questions, "ask_path", self._choose_a_file),
        ):
            patch.object(target, name, stand_in).start()

    def _choose_a_file(self, parent, title, kinds, preferences, name=""):
        if name:
            suffix = kinds[0].rpartition("*")[2].rstrip(")")
            return self.files / f"{self.random.getrandbits(48):x}{suffix}"
        newest = sorted(self.files.glob("*.grad*"), key=lambda path: path.stat().st_mtime)[-6:]
        return self.random.choice(newest) if newest else None

    def save(self):
        self.tap(self.random.choice(["Ctrl+S", "Ctrl+S", "Ctrl+Shift+S"]))

    def open_a_file(self):
        self.tap("Ctrl+O")

    def start_anew(self):
        self.tap("Ctrl+N")

    def import_a_table(self):
        def row():
            area, town = self.random.uniform(40, 160), self.random.choice(["Pisa", "Lucca", "Siena"])
            price = self.random.gauss(2 * area, 20)
            return f"{area:.1f},{town}," + (["cheap", "dear"][price > 200] if classes else f"{price:.0f}")

        classes = self.random.random() < 0.4
        rows = [row() for _ in range(self.random.randint(3, 60))]
        QApplication.clipboard().setText("\n".join(["area,town,price", *rows]))
        self.window.setFocus()
        self.tap("Ctrl+V")
        self._finish_the_preview()

    def choose_columns(self):
        if (button := self.window.sidebar.data.columns).isVisible():
            button.click()
            self._finish_the_preview()

    def _finish_the_preview(self):
        if dialog := self._dialog(Preview):
            if dialog.features.count() and self.random.random() < 0.5:
                dialog.features.setCurrentRow(self.random.randrange(dialog.features.count()))
                QTest.keyClick(dialog.features, " ")
                self._dialog(Preview)
            self.ledger.count("tables", dialog.accept_button.isEnabled())
            dialog.accept_button.click() if dialog.accept_button.isEnabled() else dialog.reject()
            self._back_to_the_window()

    def hold_out(self):
        if (button := self.window.sidebar.data.split).isVisible():
            button.click()
        if dialog := self._dialog(SplitDialog):
            self.random.choice([dialog.split, dialog.split, dialog.fresh, dialog.merge]).click()
            dialog.reject()
            self._back_to_the_window()

    def save_from_elsewhere(self):
        """What that file alone held is the other window's doing."""
        if file := self.workspace.scene.file:
            save_scene(scene_of("parabola"), file.path)
            self.ledger.owed -= self.ledger.missing(self.workspace)

    def author(self):
        authoring = self.window.authoring
        self.random.choice([authoring.add_scene, authoring.add_scene, authoring.edit_open_lesson])()
        self._back_to_the_window()

    def use_the_editor(self):
        editor = self.window.authoring.editor
        if not (editor and editor.isVisible()):
            return
        editor.outline.setCurrentRow(self.random.randrange(max(editor.outline.count(), 1)))
        self.random.choice([*editor.tabs.buttons.values()]).click()
        before, choice = self.workspace.draft.value, self.random.random()
        field = self.random.choice(
            [
                editor.lesson_title,
                *(f for f in editor.page.fields.values() if f.isVisible() and f.isEnabled()),
            ]
        )
        if choice < 0.45:
            mistake = self.random.choice(["", "", "", "", "", "", "", "$$ $$", "{{loss}}"])
            QTest.keyClicks(field, f" w{self.random.getrandbits(32)}w {mistake} ")
            self.ledger.by_hand(before, self.workspace.draft.value)
        elif choice < 0.55:
            field.selectAll()
            field.textCursor().removeSelectedText()
            self.ledger.undone(before, self.workspace.draft.value)
        elif choice < 0.8:
            buttons = [
                editor.remove,
                editor.undo,
                editor.undo,
                editor.redo,
                editor.up,
                editor.down,
                editor.retake,
                editor.add_click,
                editor.add_click,
                *filter(Button.isVisible, [editor.goal.add, editor.goal.solve]),
            ]
            self.random.choice(buttons).click()
            self.ledger.undone(before, self.workspace.draft.value)
        else:
            self.random.choice(
                [editor.editing.show, editor.save.click, editor.save.click, editor.shut.click]
            )()
        self._back_to_the_window()

    def act(self, action):
        self.mood.answer = self.random.choices([Answer.Save, Answer.Discard, Answer.Cancel], [6, 1, 2])[0]
        asked = len(self.mood.questions)
        action()
        self.breathe()
        if self.window.closed:
            return
        self.wait_until(lambda: not self.session.file_jobs.running, 300)
        self._trail.append(
            f"{action.__name__} {self.place} {self.mood.questions[asked:]} {self.mood.answer.name}"
        )
        if len(self.mood.questions) > asked:
            self.ledger.count("questions", len(self.mood.questions) - asked)
            self._back_to_the_window()
            if self.mood.answer == Answer.Discard:
                # After an import, what was given up lingers in undo.
                self.ledger.owed -= self.ledger.missing(
                    self.workspace, with_undo=action != self.import_a_table
                )
        self.check_nothing_is_lost(action.__name__)
        self.ledger.count("actions")

    def check_nothing_is_lost(self, after):
        missing = self.ledger.missing(None if self.window.closed else self.workspace)
        assert not missing, "\n".join([f"{len(missing)} things were lost after {after}", *self._trail])

    def burst(self):
        """Never waits for a result, so that edits overtake them."""
        for action in self.random.choices(list(self.actions), list(self.actions.values()), k=BURST):
            if not self.session.playback.playing and self.random.random() < 0.3:
                self.session.playback.resume()
            self.act(action)
        self.window.setFocus()
        compare(self, self.ledger.count)

    def clear_the_desk(self):
        """Gives up every document, so that what the heap still holds is no work of the user's."""
        window, self.mood.answer = self.window, Answer.Discard
        window.presenter.leave()
        window.authoring.new_lesson()
        window.authoring.close_editor()
        window.opening.new()
        self.workspace.lessons.clear()
        self.workspace.shelf.files.clear()
        self.workspace.changed.emit()
        self.ledger.forget()
        self.mood.questions.clear()
        self._back_to_the_window()
        self.settle()
        # This cache has a limit too, and holds whole runs.
        self.session.analyses._known.clear()
        self.wait_for_autosave()

    @property
    def place(self):
        """What a restart must come back to."""
        player, file = self.window.player, self.workspace.scene.file
        shown = self.scene.model.degree, str(self.scene.descent.eta), sum(contents_of(self.scene))
        return [bool(player.lesson), player.index, player.beat, file and file.path.name, *shown]

    def quit(self):
        """Whether it did."""
        self.act(self.window.close)
        if self.window.closed:
            if self.mood.answer == Answer.Discard:
                self.ledger.owed -= self.ledger.missing()
            self.check_nothing_is_lost("quitting")
            self.ledger.count("quits")
            self.ledger.place = None
            self.ledger.write()
        return self.window.closed

    def be_killed(self):
        """Once autosave has caught up, but at any moment of its next write."""
        self.wait_for_autosave()
        self.ledger.count("kills")
        self.ledger.place = self.place
        self.ledger.write()
        self.session.edit({"display.exact": not self.scene.display.exact})
        end = time.monotonic() + self.random.uniform(0.09, 0.13)
        while time.monotonic() < end:
            self.breathe()
        os.kill(os.getpid(), signal.SIGKILL)
