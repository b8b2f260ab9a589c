"""Writing a lesson: its steps, their order, their words and controls."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout, QGridLayout, QListWidget, QWidget

from gradlab.files.lessons import LONGEST_TEXT
from gradlab.gui.documents.workspace import Workspace
from gradlab.gui.style.theme import Theme
from gradlab.gui.widgets.basics import Button, across, down, holding, label, named
from gradlab.gui.widgets.text_field import TextField
from gradlab.study.lessons.figures import FIGURES
from gradlab.study.lessons.lesson import CONTROLS, Lesson, Step, in_language, quoted_figures
from gradlab.study.lessons.rewording import as_typed, reworded, with_text, words_of
from gradlab.study.scene.parameters import PARAMETERS
from gradlab.text.language import tr
from gradlab.text.numerals import count


@dataclass(frozen=True)
class Commands:
    """What the editor asks of its window."""

    add_scene: Callable[[], None]
    scene_as_step: Callable[[], Step]
    show_step: Callable[[int], None]
    save: Callable[[bool], None]


class LessonEditor(QDialog):
    """Not modal: the lecturer sets up the next scene in the main window while it stays open.

    It holds no text of its own. Each change goes to the draft, whose undo serves every field and button.
    """

    def __init__(self, parent: QWidget, theme: Theme, workspace: Workspace, commands: Commands) -> None:
        super().__init__(parent)
        self._workspace, self._commands = workspace, commands
        self._shown: Lesson | None = None
        self.lesson_title, self.step_title, self.ask, self.answer = (
            TextField(theme, k) for k in (1, 1, 2, 2)
        )
        self.text, self.steps = TextField(theme), named(QListWidget(), tr("Steps"))
        self._fields = {"title": self.step_title, "text": self.text, "ask": self.ask, "answer": self.answer}
        others = {
            "tools": tr("Drawing tools"),
            "verdict": tr("Verdict"),
            "start": tr("New start"),
            "model.hidden": tr("Hidden layers"),
        }
        self.controls = {
            name: QCheckBox(others.get(name) or tr(getattr(PARAMETERS[name], "label", "")))
            for name in CONTROLS
        }
        self.problem = label("", "problem", True)
        self.problem.setFixedHeight(theme.px(4))
        self._make_buttons()
        self._lay_out(theme)
        self.steps.currentRowChanged.connect(self._load)
        self.lesson_title.typed.connect(self._retitle)
        for name, field in self._fields.items():
            field.typed.connect(partial(self._reword, name))
        for box in self.controls.values():
            box.clicked.connect(self._choose_controls)
        for keys, action in (
            ("Ctrl+Z", self.undo),
            ("Ctrl+Shift+Z", self.redo),
            ("Ctrl+Y", self.redo),
            ("Ctrl+S", self.save),
        ):
            QShortcut(QKeySequence(keys), self).activated.connect(action.click)
        QShortcut(QKeySequence("Ctrl+Q"), self).activated.connect(parent.close)
        workspace.changed.connect(self._follow)
        self._follow()

    def _make_buttons(self) -> None:
        commands = self._commands
        self.add = Button(tr("Add the current scene"), commands.add_scene)
        self.up, self.down = (
            Button(tr("Up"), partial(self._shift, -1)),
            Button(tr("Down"), partial(self._shift, 1)),
        )
        self.remove = Button(tr("Remove"), self._remove)
        self.undo, self.redo = (
            Button(tr("Undo"), partial(self._undo, 1)),
            Button(tr("Redo"), partial(self._undo, -1)),
        )
        tip = tr("Replace this step's scene with the one in the main window")
        self.retake = Button(tr("Use the current scene"), self._retake, tip)
        self.view = Button(tr("Show this step"), lambda: commands.show_step(self.steps.currentRow()))
        self.save_as = Button(tr("Save as…"), partial(commands.save, True))
        self.save = Button(tr("Save"), partial(commands.save, False), name="primary")

    def _lay_out(self, theme: Theme) -> None:
        boxes, form = QGridLayout(), QFormLayout()
        for place, box in enumerate(self.controls.values()):
            box.setMinimumHeight(theme.px(1.4))
            boxes.addWidget(box, *divmod(place, 3))
        hint = tr(
            "$…$ is a formula in TeX, and $$…$$ one on its own line. {{J}}, "
            "{{eta}} or {{validation}} is a live figure."
        )
        for title, field in (
            (tr("Step title"), self.step_title),
            (tr("Text"), self.text),
            ("", label(hint, "muted", True)),
            (tr("Ask the class"), self.ask),
            (tr("Then reveal"), self.answer),
            (tr("Controls"), holding(boxes)),
        ):
            field.setAccessibleName(title)
            form.addRow(title, field)
        self._form = holding(form)
        self.lesson_title.setPlaceholderText(tr("Lesson title"))
        self.lesson_title.setAccessibleName(tr("Lesson title"))
        left = down(self.lesson_title, self.steps, self.add, across(self.up, self.down, self.remove))
        columns = across(left, self._form, spacing=12)
        columns.setStretch(1, 1)
        close = Button(tr("Close"), self.hide)
        footer = across(
            self.undo, self.redo, None, self.retake, self.view, None, close, self.save_as, self.save
        )
        body = down(columns, self.problem, footer, spacing=8)
        body.setContentsMargins(14, 14, 14, 14)
        self.setLayout(body)
        self.resize(theme.px(68), theme.px(45))

    @property
    def _lesson(self) -> Lesson:
        return self._workspace.draft.value

    @property
    def _step(self) -> Step | None:
        steps, row = self._lesson.steps, self.steps.currentRow()
        return steps[row] if 0 <= row < len(steps) else None

    # From the draft to the widgets

    def _follow(self) -> None:
        draft = self._workspace.draft
        self.setWindowTitle(
            (draft.file.path.name if draft.file else tr("My lesson")) + (" •" if draft.modified else "")
        )
        self.undo.setEnabled(draft.history.can_undo)
        self.redo.setEnabled(draft.history.can_redo)
        if self._lesson is not self._shown:
            self._shown, row, steps = self._lesson, self.steps.currentRow(), self._lesson.steps
            with QSignalBlocker(self.steps):
                self.steps.clear()
                self.steps.addItems([f"{k + 1}. {in_language(step.title)}" for k, step in enumerate(steps)])
                self.steps.setCurrentRow(min(max(row, 0), len(steps) - 1))
            self._load()

    def _load(self) -> None:
        step = self._step
        for widget in (
            self._form,
            self.up,
            self.down,
            self.remove,
            self.retake,
            self.view,
            self.save,
            self.save_as,
        ):
            widget.setEnabled(step is not None)
        self.lesson_title.show_text(as_typed(self._lesson.title))
        for name, field in self._fields.items():
            field.show_text(as_typed(words_of(step, name)) if step else "")
        for name, box in self.controls.items():
            box.setChecked(bool(step and name in step.controls))
        self.problem.setText(self._mistake())

    def _mistake(self) -> str:
        texts = [field.toPlainText() for field in self._fields.values()]
        if unknown := {name for text in texts for name in quoted_figures(text)} - set(FIGURES):
            message = tr("There is no figure “{name}”. The figures are: {names}.")
            return message.format(name=min(unknown), names=", ".join(FIGURES))
        if (longest := max(map(len, texts))) > LONGEST_TEXT:
            message = tr(
                "This text has {count} characters, and a step can save {limit}: split it into two steps."
            )
            return message.format(count=count(longest), limit=count(LONGEST_TEXT))
        return ""

    # From the widgets to the draft

    def _revise(self, typing_in: object = None, **changes: Any) -> None:
        self._workspace.draft.revise(replace(self._lesson, **changes), typing_in)
        self._workspace.changed.emit()

    def _change_step(self, step: Step, typing_in: object = None) -> None:
        row = self.steps.currentRow()
        self._revise(
            typing_in, steps=tuple(step if k == row else old for k, old in enumerate(self._lesson.steps))
        )

    def _retitle(self, text: str, one_key: bool) -> None:
        self._revise("title" if one_key else None, title=reworded(self._lesson.title, text))

    def _reword(self, name: str, text: str, one_key: bool) -> None:
        if self._step:
            self._change_step(
                with_text(self._step, name, text), (self.steps.currentRow(), name) if one_key else None
            )

    def _choose_controls(self) -> None:
        if self._step:
            ticked = tuple(name for name, box in self.controls.items() if box.isChecked())
            self._change_step(replace(self._step, controls=ticked))

    def _retake(self) -> None:
        if self._step:
            now = self._commands.scene_as_step()
            self._change_step(replace(self._step, scene=now.scene, playhead=now.playhead, select=now.select))

    def _shift(self, direction: int) -> None:
        steps, row = list(self._lesson.steps), self.steps.currentRow()
        if 0 <= row + direction < len(steps):
            steps.insert(row + direction, steps.pop(row))
            self._revise(steps=tuple(steps))
            self.steps.setCurrentRow(row + direction)

    def _remove(self) -> None:
        self._revise(
            steps=tuple(step for k, step in enumerate(self._lesson.steps) if k != self.steps.currentRow())
        )

    def _undo(self, steps: int) -> None:
        """Goes to the step that changes, so that it is seen to."""
        before = self._lesson.steps
        self._workspace.draft.undo(steps)
        self._workspace.changed.emit()
        changed = [k for k, step in enumerate(self._lesson.steps) if before[k : k + 1] != (step,)]
        if changed:
            self.steps.setCurrentRow(changed[0])
