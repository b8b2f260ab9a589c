"""The β slider, whose field also takes the word "best"."""

from gradlab.core.runs.learning_rate import settings_at_work
from gradlab.core.settings import BEST
from gradlab.gui.state.session import Session
from gradlab.gui.widgets.number import NumberControl
from gradlab.study.wording import digits_below_one
from gradlab.text.language import tr
from gradlab.text.numerals import typeable


class BetaControl(NumberControl):
    """The best β follows the points, so the control shows the number that the run on screen has."""

    def __init__(self, session: Session, path: str) -> None:
        super().__init__(session, path)
        session.shown.connect(self._follow_scene)

    @property
    def _best(self) -> float | None:
        frame = self.session.frame
        return frame.run.rate.best_beta if frame and frame.solved else None

    def value(self) -> float:
        return settings_at_work(self.session.scene.descent, self._best).inertia

    def text_of(self, value: float) -> str:
        is_named = self.session.scene.descent.beta == BEST
        return typeable(value, digits_below_one(value)) if is_named else super().text_of(value)

    def read(self, text: str) -> float | str:
        return BEST if text.strip().casefold() in (BEST, tr("best").casefold()) else super().read(text)

    def apply(self, value: float | str) -> None:
        frame = self.session.frame
        # In a challenge, the best β could be the answer.
        may_be_named = frame and frame.layers.draws("rates", self.session.mode.allowed.named_rates)
        if value == BEST and not (may_be_named and self._best is not None):
            self.session.notify(tr("Type β as a number here."), problem=True)
        else:
            super().apply(value)
