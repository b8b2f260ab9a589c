"""Setting a challenge from the live figures, and checking its solution."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from decimal import ROUND_CEILING, ROUND_FLOOR, Context
from functools import partial

import numpy as np
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from gradlab.core.limits import MAX_ROWS
from gradlab.files.lesson_edits import scenes_of
from gradlab.gui.editor.editing import Editing
from gradlab.gui.editor.pages import Page, counter, ticks
from gradlab.gui.style.icons import icon
from gradlab.gui.widgets.basics import Button, Combo, across, down, holding, label, named
from gradlab.gui.widgets.readout import Readout
from gradlab.study.lessons.figure_names import FIGURE_NAMES
from gradlab.study.lessons.goal import (
    FIXED,
    Attempt,
    Condition,
    Goal,
    changed_settings,
    moved_rows,
    setting_name,
)
from gradlab.study.lessons.lesson import CONTROLS, Beat, Step
from gradlab.study.lessons.shortcuts import shortcut
from gradlab.study.solve import solve
from gradlab.text import language
from gradlab.text.language import tr
from gradlab.text.numerals import number, parse, typeable
from gradlab.text.refusals import Refusal

_MORE_IS_BETTER = ("accuracy", "final_accuracy", "precision", "recall", "log_likelihood", "diverges")


def _verified(goal: Goal, given: Attempt, solution: Attempt | None, code: str) -> Iterator[tuple[bool, str]]:
    """Its answer is kept for these inputs, and so the code of the language is one of them."""
    if found := shortcut(Step(given.scene, playhead=given.playhead, select=given.select, goal=goal)):
        yield False, found
    elif not solution:
        yield False, tr("No solution yet. Solve it on the cards, then press the button below.")
    elif shortfall := goal.shortfall(given.scene, _with_eta_as_a_number(solution, goal)):
        yield False, tr("The solution misses the goal.") + " " + shortfall
    else:
        yield True, "✓ " + tr("Checked: the solution meets the goal, and just playing the run does not.")


def _with_eta_as_a_number(solution: Attempt, goal: Goal) -> Attempt:
    """The lecturer may use a mark of the slider, for which a student has to find the number."""
    if "descent.eta" in goal.free:
        with suppress(Refusal):
            eta = solve(replace(solution.scene, steps=0)).run.rate.eta
            return replace(solution, scene=solution.scene.edit({"descent.eta": eta}))
    return solution


def _bounded(figure: str, at_most: bool, bound: float) -> Condition:
    return Condition(figure, at_most=bound) if at_most else Condition(figure, at_least=bound)


def _sides(goal: Goal) -> list[tuple[str, bool, float]]:
    """A condition with both bounds is shown as two."""
    sides = [
        (c.figure, most, c.at_most if most else c.at_least) for c in goal.conditions for most in (False, True)
    ]
    return [side for side in sides if np.isfinite(side[2])]


def _with_goal(step: Step, goal: Goal) -> Step:
    """The step offers a control for just what may be changed."""
    wanted = ["solver" if path == "descent.optimiser" else path for path in goal.free]
    # Without hidden layers, the start is moved by dragging.
    usable = [name for name in wanted if name in CONTROLS and (name != "start" or step.scene.model.hidden)]
    if step.goal and step.goal.free == goal.free:
        return replace(step, goal=goal)
    # The verdict names 2/L, which gives a challenge on η away. Its author can tick it again.
    keeps_verdict = "verdict" in step.controls and "descent.eta" not in goal.free
    return replace(step, goal=goal, controls=(*usable, "verdict") if keeps_verdict else tuple(usable))


class ConditionRow(QWidget):
    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self.figure, self.sense = Combo(tr("Figure")), Combo(tr("Comparison"))
        self.figure.add({name: tr(title) for name, title in FIGURE_NAMES.items()})
        self.figure.setMaxVisibleItems(20)
        self.sense.add({1: tr("at most"), 0: tr("at least")})
        self.sense.setSizeAdjustPolicy(Combo.SizeAdjustPolicy.AdjustToContents)
        self.bound, self.now = named(QLineEdit(), tr("Bound")), Readout(editing.session, 7.5)
        self.remove = Button("", tip=tr("Remove this condition"), name="flat")
        self.remove.setIcon(icon("close", editing.session.theme))
        first = across(self.figure, self.remove)
        first.setStretch(0, 1)
        self.setLayout(down(first, across(self.sense, self.bound, self.now)))


class GoalPage(Page):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self.rows: list[ConditionRow] = []
        self._conditions = down()
        self._checking: tuple[Goal, Attempt, Attempt | None] | None = None
        self._solution: tuple[object, Attempt | None] = (None, None)
        self.add = Button(tr("Add a condition"), self._add)
        self._advice = label(
            tr("Make this slide a challenge: solve it on the cards, then add a condition."), "muted", True
        )
        self.status = label("", "", True)
        self.solve = Button(tr("Use the scene in view as the solution"), self._take_solution)
        self.free = {path: QCheckBox(setting_name(path)) for path in FIXED}
        self.moves = counter(tr("Points that may be moved"), MAX_ROWS)
        self.told = QCheckBox(tr("Show the conditions to the student"))
        self._allowed = label("", "", True)
        self._rest = holding(
            down(
                self.status,
                self.solve,
                self.told,
                self._allowed,
                ticks(self.free),
                across(label(tr("Points that may be moved")), self.moves),
            )
        )
        self.setLayout(down(self._advice, self._conditions, self.add, self._rest, None))
        for box in (*self.free.values(), self.told):
            box.clicked.connect(self._allow)
        self.moves.valueChanged.connect(self._allow)
        editing.session.shown.connect(self._show_values)
        editing.session.analyses.progressed.connect(self._hear_of)

    @property
    def _goal(self) -> Goal:
        return (self.editing.step and self.editing.step.goal) or Goal((), told=True)

    def _live(self, figure: str) -> float | None:
        frame = self.editing.session.frame
        return frame.moment.figure(figure) if frame and frame.moment else None

    def _just_met(self, figure: str, at_most: bool) -> Condition:
        """By the scene in view, to three digits."""
        value = self._live(figure)
        digits = Context(3, ROUND_CEILING if at_most else ROUND_FLOOR)
        return _bounded(
            figure, at_most, float(digits.create_decimal(repr(value))) if value and np.isfinite(value) else 0
        )

    def _put(self, place: int, *conditions: Condition) -> None:
        if step := self.editing.step:
            now = [_bounded(*side) for side in _sides(self._goal)]
            now[place : place + 1] = conditions
            goal = replace(self._goal, conditions=tuple(now))
            self.editing.put_step(_with_goal(step, goal) if now else replace(step, goal=None))

    def _add(self) -> None:
        usual = "steps" if self.editing.session.scene.solver == "descent" else "validation"
        figure = next((name for name in (usual, "training") if self._live(name) is not None), "J_end")
        self._put(len(_sides(self._goal)), self._just_met(figure, True))

    def _choose_figure(self, place: int, figure: str) -> None:
        self._put(place, self._just_met(figure, figure not in _MORE_IS_BETTER))

    def _choose(self, place: int, choice: object) -> None:
        row = self.rows[place]
        self._put(place, self._just_met(row.figure.currentData(), bool(row.sense.currentData())))

    def _type(self, place: int) -> None:
        row = self.rows[place]
        if not row.bound.isModified():
            return
        row.bound.setModified(False)
        if (bound := parse(row.bound.text())) is None or not np.isfinite(bound):
            self.editing.session.notify(
                tr("“{text}” is not a number.").format(text=row.bound.text()), problem=True
            )
            self.editing.changed.emit()
        else:
            self._put(place, _bounded(row.figure.currentData(), bool(row.sense.currentData()), bound))

    def _allow(self) -> None:
        if step := self.editing.step:
            free = tuple(path for path, box in self.free.items() if box.isChecked())
            self.editing.put_step(
                _with_goal(
                    step, replace(self._goal, free=free, moves=self.moves.value(), told=self.told.isChecked())
                )
            )

    def _take_solution(self) -> None:
        """Whatever it changes, the student may change."""
        step, goal, scene = self.editing.step, self._goal, self.editing.session.scene
        assert step
        beat, moved = (
            self.editing.recorded(0, step.beats[0] if step.beats else Beat()),
            moved_rows(step.scene, scene),
        )
        free = tuple(path for path in FIXED if path in (*goal.free, *changed_settings(step.scene, scene)))
        goal = replace(goal, free=free, moves=max(goal.moves, 0 if moved is None else len(moved)))
        self.editing.put_step(_with_goal(replace(step, beats=(beat, *step.beats[1:])), goal))

    def _new_row(self) -> None:
        row, place = ConditionRow(self.editing), len(self.rows)
        row.figure.chosen.connect(partial(self._choose_figure, place))
        row.sense.chosen.connect(partial(self._choose, place))
        row.bound.editingFinished.connect(partial(self._type, place))
        self.editing.session.committing.connect(row.bound.editingFinished)
        row.remove.clicked.connect(lambda: self._put(place))
        self.rows.append(row)
        self._conditions.addWidget(row)

    def load(self, step: Step) -> None:
        sides = _sides(self._goal)
        while len(self.rows) < len(sides):
            self._new_row()
        for place, row in enumerate(self.rows):
            row.setVisible(place < len(sides))
        for row, (figure, at_most, bound) in zip(self.rows, sides, strict=False):
            row.figure.show_choice(figure)
            row.sense.show_choice(int(at_most))
            row.bound.setText(typeable(bound, 12))
        for path, box in self.free.items():
            box.setChecked(path in self._goal.free)
        self.told.setChecked(self._goal.told)
        with QSignalBlocker(self.moves):
            self.moves.setValue(self._goal.moves)
        self._allowed.setText(
            tr("The student may change:") + " " + ", ".join(map(setting_name, self._goal.free))
        )
        self._advice.setVisible(not step.goal)
        self._rest.setVisible(step.goal is not None)
        # A moved point is a new data set each time, which would be checked again at every key.
        if (source := (step.scene, step.beats[:1], step.playhead)) != self._solution[0]:
            solution = (
                Attempt(scenes_of(step)[1], step.playhead_after(1), step.select) if step.beats else None
            )
            self._solution = source, solution
        given = Attempt(step.scene, step.playhead, step.select)
        self._checking = (step.goal, given, self._solution[1]) if step.goal else None
        self._show_values()
        self._check()

    def _show_values(self) -> None:
        for row in filter(QWidget.isVisible, self.rows):
            value = self._live(row.figure.currentData())
            row.now.show_text(tr("now {value}").format(value="–" if value is None else number(value)))

    def _hear_of(self, askers: set[int]) -> None:
        if id(self) in askers:
            self._check()

    def _check(self) -> None:
        session = self.editing.session
        if not self._checking:
            session.analyses.withdraw(id(self))
            return
        answer = session.analyses.ask((id(self), "goal"), _verified, *self._checking, language.current.code)
        good, text = answer.value if answer.settled and answer.value else (None, tr("Checking…"))
        self.status.setText(text)
        colour = "muted" if good is None else "good" if good else "warning"
        self.status.setStyleSheet(f"color: {session.theme.colour(colour).name()}")
