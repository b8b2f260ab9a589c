"""The Descent panel: the optimiser, its own settings only, and the pinned runs."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gradlab.core.declaration import Panel
from gradlab.core.limits import MAX_FOLLOWING
from gradlab.core.runs.outcome import departure
from gradlab.gui.panels.section import Section
from gradlab.gui.state import scene_edits
from gradlab.gui.state.session import Session
from gradlab.gui.style.icons import icon
from gradlab.gui.widgets.basics import Button, across, down, holding
from gradlab.gui.widgets.readout import Readout
from gradlab.study.wording import arrival, condition_number, run_labels
from gradlab.text.language import tr
from gradlab.text.numerals import number


class PinRow(QWidget):
    def __init__(self, session: Session, index: int) -> None:
        super().__init__()
        self._session, self._index = session, index
        self.name, self.ending = (
            Readout(session, colour=f"pin{index}"),
            Readout(session, 6, align=Qt.AlignmentFlag.AlignRight),
        )
        self.remove = Button("", self._unpin, tr("Unpin this run"), "flat")
        self.remove.setIcon(icon("close", session.theme))
        self.setLayout(across(self.name, self.ending, self.remove))

    def _unpin(self) -> None:
        self._session.edit(
            {"pins": [pin for k, pin in enumerate(self._session.scene.pins) if k != self._index]}
        )


class DescentPanel(Section):
    def __init__(self, session: Session) -> None:
        super().__init__(session, tr("Descent"), Panel.DESCENT)
        self.curvature = Readout(
            session,
            tip=tr(
                "L is the curvature of J in its steepest direction, and μ in its flattest. "
                "They are the largest and smallest eigenvalues of the Hessian. When the "
                "condition number κ = L/μ is large, J is a narrow valley and descent is "
                "slow. For least squares, gradient descent diverges above η = 2/L. For other "
                "models L is only an upper bound, so a larger η may still work."
            ),
        )
        self.pin = Button(
            tr("Pin this run"),
            lambda: scene_edits.pin(session),
            tr("Keep this optimiser and its settings, to race against"),
            "segment",
        )
        self.onward = Button(
            tr("Continue from here"),
            lambda: scene_edits.continue_from_here(session),
            tr("Move the start to the current weights"),
            "segment",
        )
        self.pins: list[PinRow] = []
        self._pin_list = down(spacing=0)
        settings = [self.row_of["solver"], *self.rows(folded=False, besides=("solver",))]
        self.fill(
            [*settings, self.pin, holding(self._pin_list)],
            [self.curvature, self.onward, *self.rows(folded=True)],
        )
        self._answer: object = None
        session.edited.connect(self._show_pins)
        session.shown.connect(self._show_numbers)
        self._show_pins()

    def has_effect(self, path: str) -> bool:
        # The seed also deals the folds of cross-validation.
        in_use = self.session.scene.solver == "descent" or path in ("solver", "descent.seed")
        return in_use and super().has_effect(path)

    def _show_pins(self) -> None:
        now = self.session.scene
        self.pin.setEnabled(len(now.pins) < MAX_FOLLOWING)
        while len(self.pins) < len(now.pins):
            self.pins.append(PinRow(self.session, len(self.pins)))
            self._pin_list.addWidget(self.pins[-1])
        for index, row in enumerate(self.pins):
            row.setVisible(index < len(now.pins))

    def _show_numbers(self) -> None:
        frame = self.session.frame
        if not frame or frame.answer is self._answer:
            return
        self._answer = frame.answer
        self.onward.setEnabled(frame.solved)
        if not frame.solved:
            self.curvature.show_text("")
            return
        bound, batch = frame.solution.bound, frame.run.rate.batch
        self.summary.show_text(tr("batch {size}").format(size=batch) if batch else "")
        if not bound:
            self.curvature.show_text(
                tr("The curvature has no known bound")
                if frame.problem.smooth
                else tr("J has kinks, so there is no 2/L")
            )
        elif frame.solution.is_bowl:
            largest, kappa = f"L = {number(bound.largest)}", f"κ = {condition_number(bound)}"
            whole = f"{largest}   μ = {number(bound.smallest, 3)}   {kappa}"
            self.curvature.show_text(tr("Curvature") + f":  {whole}", whole, f"{largest}   {kappa}", kappa)
        else:
            value = number(bound.largest)
            self.curvature.show_text(tr("Curvature: at most L = {value}").format(value=value), f"L = {value}")
        for row, run, name in zip(
            self.pins, frame.result.runs[1:], run_labels(frame.result.runs)[1:], strict=False
        ):
            row.name.show_text(f"● {name}", f"● {name.partition(', ')[0]}", "●")
            ending = arrival(run)
            row.ending.show_text(
                tr("{n} steps").format(n=ending) if run.converged and not departure(run) else ending,
                ending,
                ending.partition(", ")[0],
            )
