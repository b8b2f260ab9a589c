"""How the cards that compare models estimate the error on new points."""

from collections.abc import Sequence

from gradlab.core.analyses.leave_one_out import suits_leaving_one_out, sweep_leaving_one_out
from gradlab.core.analyses.sweep import Score, best_by_validation, own_score, sweep
from gradlab.core.data.dataset import Role
from gradlab.core.settings import ModelSettings
from gradlab.gui.jobs.analyses import Answer
from gradlab.gui.state.frame import Frame
from gradlab.gui.widgets.view import View
from gradlab.study.wording import role_name
from gradlab.text.language import tr


class NewPoints:
    """The validation points stand for new ones. A user's few points have none, so each takes a turn."""

    def __init__(self, view: View, frame: Frame) -> None:
        self._view = view
        self._frame = frame
        self.leaves_one_out = suits_leaving_one_out(frame.data, frame.scene.model)

    def name_of(self, role: Role) -> str:
        """Returns what the error on one set of points is called."""
        return tr("leave-one-out") if self.leaves_one_out and role == Role.VALIDATION else role_name(role)

    @property
    def note(self) -> str:
        if not (self.leaves_one_out and self._frame.layers.draws("validation-error")):
            return ""
        return tr("Leave-one-out predicts each point from all the others, as if it were new.")

    def scores(self, need: str, choices: tuple[ModelSettings, ...]) -> Answer[tuple[Score, ...]]:
        """Returns the errors of these models, as far as they are known."""
        scene = self._frame.scene
        analysis = sweep_leaving_one_out if self.leaves_one_out else sweep
        # The basis, measure and method are in the need's name, so that an older answer is never mislabelled.
        need = f"{need} of {scene.model.basis} by {scene.display.measure}, {analysis.__name__}"
        return self._view.ask(need, analysis, scene.data, choices, scene.test.revealed, scene.measure)

    def own_score(self) -> Score:
        """Returns the errors of the model in use."""
        scene = self._frame.scene
        if self.leaves_one_out:
            answer = self.scores("own", (scene.model,))
            if answer.current and answer.value:
                return answer.value[0]
        return own_score(self._frame.solution, scene.test.revealed, scene.measure)

    def best(self, scores: Sequence[Score]) -> Score | None:
        """Returns the model that does best on new points, of those that have such an error."""
        if self.leaves_one_out:
            scores = [score for score in scores if score.validation is not None]
        return best_by_validation(tuple(scores), self._frame.scene.measure)
