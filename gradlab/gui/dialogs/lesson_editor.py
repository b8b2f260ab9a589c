"""Writing a lesson: its steps, their order, their words and controls."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QFormLayout,
    QGridLayout,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QWidget,
)

from gradlab.gui.widgets.basics import Button, across, down, holding, label, named
from gradlab.study.lessons.figures import FIGURES
from gradlab.study.lessons.lesson import CONTROLS, Beat, Step, Words, in_language, quoted_figures
from gradlab.study.scene.parameters import PARAMETERS
from gradlab.text import language
from gradlab.text.language import tr

if TYPE_CHECKING:
    from gradlab.gui.actions.authoring import Authoring


def _reworded(words: Words, text: str) -> Words:
    """Only the current language's version changes."""
    if text == in_language(words):
        return words
    return {**words, language.current.code: text} if text else {}


class LessonEditor(QDialog):
    """Not modal: the lecturer sets up the next scene in the main window while it stays open."""

    def __init__(self, parent: QWidget, authoring: "Authoring") -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("My lesson"))
        self._authoring, self._loading = authoring, False
        self.lesson_title, self.step_title, self.ask, self.answer = (
            QLineEdit(maxLength=1000) for _ in range(4)
        )
        self.text, self.steps = QPlainTextEdit(tabChangesFocus=True), named(QListWidget(), tr("Steps"))
        others = {"tools": tr("Drawing tools"), "verdict": tr("Verdict")}
        self.controls = {
            name: QCheckBox(others.get(name) or tr(getattr(PARAMETERS[name], "label", "")))
            for name in CONTROLS
        }
        self.problem = label("", "problem", True)
        self.problem.setFixedHeight(authoring.session.theme.px(4))
        self.text.setMinimumHeight(authoring.session.theme.px(9))
        self._lay_out()
        self.steps.currentRowChanged.connect(self._load)
        for field in (self.lesson_title, self.step_title, self.ask, self.answer, self.text):
            field.textChanged.connect(self._store)
        for box in self.controls.values():
            box.clicked.connect(self._store)
        authoring.changed.connect(self._list)
        self._list()
        self._load()

    def _lay_out(self) -> None:
        authoring, boxes, form = self._authoring, QGridLayout(), QFormLayout()
        for place, box in enumerate(self.controls.values()):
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
        self.up, self.down = (
            Button(tr("Up"), lambda: self._shift(-1)),
            Button(tr("Down"), lambda: self._shift(1)),
        )
        self.remove = Button(tr("Remove"), self._remove)
        self.retake = Button(
            tr("Use the current scene"),
            self._retake,
            tr("Replace this step's scene with the one in the main window"),
        )
        self.view = Button(
            tr("Show this step"), lambda: authoring.player.start(authoring.draft, self.steps.currentRow())
        )
        self.save = Button(tr("Save…"), authoring.save, name="primary")
        left = down(
            self.lesson_title,
            self.steps,
            Button(tr("Add the current scene"), authoring.add_scene),
            across(self.up, self.down, self.remove),
        )
        columns = across(left, self._form, spacing=12)
        columns.setStretch(1, 1)
        body = down(
            columns,
            self.problem,
            across(self.retake, self.view, None, Button(tr("Close"), self.hide), self.save),
            spacing=8,
        )
        body.setContentsMargins(14, 14, 14, 14)
        self.setLayout(body)
        self.resize(authoring.session.theme.px(62), authoring.session.theme.px(34))

    @property
    def _step(self) -> Step | None:
        steps, row = self._authoring.draft.steps, self.steps.currentRow()
        return steps[row] if 0 <= row < len(steps) else None

    def _list(self) -> None:
        row, steps = self.steps.currentRow(), self._authoring.draft.steps
        with QSignalBlocker(self.steps):
            self.steps.clear()
            self.steps.addItems([f"{k + 1}. {in_language(step.title)}" for k, step in enumerate(steps)])
            self.steps.setCurrentRow(min(max(row, 0), len(steps) - 1))
        if not self._loading:
            self._load()

    def _load(self) -> None:
        step, self._loading = self._step, True
        for widget in (self._form, self.up, self.down, self.remove, self.retake, self.view, self.save):
            widget.setEnabled(step is not None)
        self.lesson_title.setText(in_language(self._authoring.draft.title))
        self.step_title.setText(in_language(step.title) if step else "")
        self.text.setPlainText(in_language(step.text) if step else "")
        self.ask.setText(in_language(step.ask) if step else "")
        self.answer.setText(in_language(step.beats[0].text) if step and step.beats else "")
        for name, box in self.controls.items():
            box.setChecked(bool(step and name in step.controls))
        self._loading = False

    def _revise(self, steps: list[Step]) -> None:
        title = _reworded(self._authoring.draft.title, self.lesson_title.text())
        self._authoring.revise(replace(self._authoring.draft, title=title, steps=tuple(steps)))

    def _change_step(self, **changes: Any) -> None:
        steps, row = list(self._authoring.draft.steps), self.steps.currentRow()
        self._revise([replace(step, **changes) if k == row else step for k, step in enumerate(steps)])

    def _store(self) -> None:
        if self._loading:
            return
        step, self._loading = self._step or self._authoring.scene_as_step(), True
        first = step.beats[0] if step.beats else Beat()
        first = replace(first, text=_reworded(first.text, self.answer.text()))
        asks = bool(self.ask.text())
        self._change_step(
            title=_reworded(step.title, self.step_title.text()),
            text=_reworded(step.text, self.text.toPlainText()),
            ask=_reworded(step.ask, self.ask.text()),
            conceal=asks and (step.conceal or not step.ask),
            beats=(first, *step.beats[1:]) if asks or first != Beat() else step.beats[1:],
            controls=tuple(name for name, box in self.controls.items() if box.isChecked()),
        )
        self._loading = False
        unknown = quoted_figures(
            " ".join([self.text.toPlainText(), self.ask.text(), self.answer.text()])
        ) - set(FIGURES)
        self.save.setEnabled(not unknown)
        message = tr("There is no figure “{name}”. The figures are: {names}.")
        self.problem.setText(message.format(name=min(unknown), names=", ".join(FIGURES)) if unknown else "")

    def _retake(self) -> None:
        fresh = self._authoring.scene_as_step()
        self._change_step(scene=fresh.scene, playhead=fresh.playhead, select=fresh.select)

    def _shift(self, direction: int) -> None:
        steps, row = list(self._authoring.draft.steps), self.steps.currentRow()
        if 0 <= row + direction < len(steps):
            steps.insert(row + direction, steps.pop(row))
            self._revise(steps)
            self.steps.setCurrentRow(row + direction)

    def _remove(self) -> None:
        self._revise(
            [step for k, step in enumerate(self._authoring.draft.steps) if k != self.steps.currentRow()]
        )
