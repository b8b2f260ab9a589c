"""The Descent panel: the optimiser, and its own settings only."""

from gradlab.core.declaration import Panel
from gradlab.gui.panels.section import Section
from gradlab.gui.state import scene_edits
from gradlab.gui.state.session import Session
from gradlab.gui.widgets.basics import Button
from gradlab.gui.widgets.readout import Readout
from gradlab.study.wording import condition_number
from gradlab.text.language import tr
from gradlab.text.numerals import number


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
        self.onward = Button(
            tr("Continue from here"),
            lambda: scene_edits.continue_from_here(session),
            tr("Move the start to the current weights"),
            "segment",
        )
        settings = [self.row_of["solver"], *self.rows(folded=False, besides=("solver",))]
        self.fill(
            [*settings],
            [self.curvature, self.onward, *self.rows(folded=True)],
        )
        self._answer: object = None
        session.shown.connect(self._show_numbers)

    def has_effect(self, path: str) -> bool:
        # The seed also deals the folds of cross-validation.
        in_use = self.session.scene.solver == "descent" or path in ("solver", "descent.seed")
        return in_use and super().has_effect(path)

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
