"""The editor's pages for a step's words, its controls and its notes, and for a click."""

import re
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QFormLayout, QGridLayout, QLayout, QLineEdit, QSpinBox, QWidget

from gradlab.core.limits import MAX_STEPS
from gradlab.gui.editor.editing import Editing
from gradlab.gui.plotting.prose import Passage, spoken
from gradlab.gui.state.playback import SPEEDS, speed_name
from gradlab.gui.widgets.basics import Combo, across, down, holding, label, named
from gradlab.gui.widgets.text_field import TextField
from gradlab.study.lessons.goal import setting_name
from gradlab.study.lessons.lesson import CONTROLS, SPEEDING_UP, Concealment, Step, in_language
from gradlab.study.lessons.rewording import as_typed, reworded, with_text, words_of
from gradlab.study.lessons.summary import summary
from gradlab.text.language import tr

# In letters.
_HALF_A_ROW = 20


def counter(name: str, most: int) -> QSpinBox:
    box = named(QSpinBox(maximum=most), name)
    box.setKeyboardTracking(False)
    box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
    return box


def ticks(boxes: dict[str, QCheckBox]) -> QLayout:
    """Two to a row, and then each long one on its own."""
    grid, short = QGridLayout(), [box for box in boxes.values() if len(box.text()) <= _HALF_A_ROW]
    grid.setSpacing(4)
    for place, box in enumerate(short):
        grid.addWidget(box, *divmod(place, 2))
    for box in (box for box in boxes.values() if box not in short):
        grid.addWidget(box, grid.rowCount(), 0, 1, 2)
    return grid


class Page(QWidget):
    """It holds no text of its own.

    Each change goes to the draft, whose undo serves every field and button.
    """

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self.editing = editing
        self.fields: dict[str, TextField] = {}

    def field(self, name: str, title: str, lines: int, grows: bool = False) -> TextField:
        self.fields[name] = field = TextField(self.editing.session, title, lines, grows)
        field.typed.connect(partial(self.reword, name))
        return field

    def reword(self, name: str, text: str, one_key: bool) -> None:
        if step := self.editing.step:
            self.editing.put_step(with_text(step, name, text), name if one_key else "")

    def load(self, step: Step) -> None:
        for name, field in self.fields.items():
            field.show_text(as_typed(words_of(step, name)))

    def preview(self, step: Step) -> list[Passage]:
        return [(field.toPlainText(), "text", False) for field in self.fields.values()]


class WordsPage(Page):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self.conceal = QCheckBox(tr("Hide the outcome until the answer"))
        self.conceal.clicked.connect(lambda on: editing.change_step(conceal=Concealment(on)))
        self.field("title", tr("Slide title"), 1)
        self.field("text", tr("Text"), 3, grows=True)
        self.field("ask", tr("A question for the class (optional)"), 2)
        self.field("answer", tr("Its answer, shown at the first click"), 2)
        self.field("hint", tr("A hint, shown on request"), 2)
        self.field("reason", tr("Why it works, shown once solved"), 2)
        titles = {"title": tr("Title"), "text": tr("Text"), "ask": tr("Question"), "answer": tr("Answer")}
        titles |= {"hint": tr("Hint"), "reason": tr("Reason")}
        self._form = QFormLayout(verticalSpacing=4, horizontalSpacing=6)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for name, title in titles.items():
            self._form.addRow(label(title, "muted"), self.fields[name])
        self.guess = Combo(tr("Guess"))
        self.guess.add(
            {
                "": tr("None"),
                "fit": tr("Draw the fit on the data"),
                "optimum": tr("Place w* on the surface"),
                "eta": tr("Mark the limit on the η slider"),
            }
        )
        self.guess.chosen.connect(self._ask_for_a_guess)
        self._form.addRow(label(tr("Guess"), "muted"), self.guess)
        self.setLayout(down(self._form, self.conceal))

    def _ask_for_a_guess(self, kind: str) -> None:
        """A guess at η is made on its slider, so the slide must offer that."""
        if step := self.editing.step:
            needed = ("descent.eta",) if kind == "eta" and "descent.eta" not in step.controls else ()
            self.editing.change_step(guess=kind, controls=step.controls + needed)

    def load(self, step: Step) -> None:
        """A challenge has a hint and a reason, where another step has a question and its answer."""
        super().load(step)
        asks = bool(step.ask) or not step.goal
        for name, shown in (("ask", asks), ("answer", asks), ("hint", step.goal), ("reason", step.goal)):
            self._form.setRowVisible(self.fields[name], bool(shown))
        self._form.setRowVisible(self.guess, bool(step.ask and not step.goal))
        self.guess.setCurrentIndex(self.guess.findData(step.guess))
        self.conceal.setChecked(bool(step.conceal))
        self.conceal.setVisible(bool(step.ask or step.conceal))
        self.fields["answer"].setEnabled(bool(step.ask))
        if not step.ask:
            self.fields["answer"].show_text("")

    def preview(self, step: Step) -> list[Passage]:
        extras = [(in_language(step.hint), "warning", True), (in_language(step.reason), "text", False)]
        return spoken(step, int(bool(step.ask and words_of(step, "answer")))) + (extras if step.goal else [])


class ControlsPage(Page):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        others = {"tools": tr("Drawing tools"), "verdict": tr("Verdict"), "start": tr("New start")}
        self.boxes = {name: QCheckBox(others.get(name) or setting_name(name)) for name in CONTROLS}
        for name, box in self.boxes.items():
            box.clicked.connect(partial(self._tick, name))
        self.setLayout(
            down(label(tr("Under the cards, this slide offers:"), "muted"), ticks(self.boxes), None)
        )

    def _tick(self, name: str) -> None:
        if step := self.editing.step:
            others = tuple(other for other in step.controls if other != name)
            self.editing.change_step(controls=(*others, name) if self.boxes[name].isChecked() else others)

    def load(self, step: Step) -> None:
        for name, box in self.boxes.items():
            box.setChecked(name in step.controls)


class NotesPage(Page):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        title = tr("Syllabus points, such as 3 7")
        self.claims = named(QLineEdit(placeholderText=title), title)
        self.claims.textEdited.connect(self._claim)
        notes = self.field("notes", tr("Your notes. Only your own screen shows them."), 4, grows=True)
        self.setLayout(down(notes, self.claims))

    def _typed_claims(self) -> tuple[int, ...]:
        return tuple(map(int, re.findall(r"\b[1-9][0-9]?\b", self.claims.text())))[:99]

    def _claim(self) -> None:
        self.editing.change_step("claims", claims=self._typed_claims())

    def load(self, step: Step) -> None:
        super().load(step)
        if step.claims != self._typed_claims():
            self.claims.setText(" ".join(map(str, step.claims)))


class ClickPage(Page):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self.does, self.motion, self.speed = (
            label("", "muted", True),
            Combo(tr("The descent")),
            Combo(tr("Speed")),
        )
        self.motion.add(
            {
                "stay": tr("The descent stays where it is"),
                "jump": tr("Jump to step"),
                "play": tr("Play from step"),
            }
        )
        self.speed.add({speed: speed_name(speed) for speed in SPEEDS})
        self.start, self.until = (
            counter(tr("Step of the run"), MAX_STEPS),
            counter(tr("Last step"), MAX_STEPS),
        )
        self.until.setSpecialValueText(tr("the end"))
        self._playing = holding(across(label(tr("up to")), self.until, self.speed))
        text = self.field("click", tr("What this click says"), 3, grows=True)
        self.ghost = QCheckBox(tr("Leave a ghost of what it changes"))
        self.ghost.clicked.connect(lambda on: editing.change_click(ghost=on))
        self.freeze = QCheckBox(tr("Keep the earlier figures as they were"))
        self.freeze.clicked.connect(lambda on: editing.change_click(freeze=on))
        motion = across(self.motion, self.start)
        self.setLayout(down(self.does, text, motion, self._playing, self.ghost, self.freeze))
        for signal in (
            self.motion.chosen,
            self.speed.chosen,
            self.start.valueChanged,
            self.until.valueChanged,
        ):
            signal.connect(self._move)

    def reword(self, name: str, text: str, one_key: bool) -> None:
        if click := self.editing.click:
            self.editing.change_click(name if one_key else "", text=reworded(click.text, text))

    def _move(self) -> None:
        motion = self.motion.currentData()
        self.editing.change_click(
            playhead=None if motion == "stay" else self.start.value(),
            play=(self.speed.currentData() or SPEEDING_UP) if motion == "play" else 0,
            until=(self.until.value() or None) if motion == "play" else None,
        )

    def load(self, step: Step) -> None:
        click = self.editing.click
        assert click
        self.fields["click"].show_text(as_typed(click.text))
        self.does.setText(tr("This click: {effects}.").format(effects=summary(click)))
        self.motion.show_choice("play" if click.play else "stay" if click.playhead is None else "jump")
        if click.play and self.speed.findData(click.play) < 0:
            self.speed.add({click.play: speed_name(click.play)})
        self.speed.show_choice(click.play)
        for box, value in ((self.start, click.playhead), (self.until, click.until)):
            with QSignalBlocker(box):
                box.setValue(value or 0)
        self.start.setVisible(self.motion.currentData() != "stay")
        self._playing.setVisible(bool(click.play))
        self.ghost.setChecked(click.ghost)
        self.freeze.setChecked(click.freeze)

    def preview(self, step: Step) -> list[Passage]:
        return [(self.fields["click"].toPlainText(), "accent", True)]
