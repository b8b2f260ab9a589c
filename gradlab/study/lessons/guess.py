"""A student's guess at the answer to a question. It is no part of a scene, and stays with its slide."""

from dataclasses import dataclass, field

from gradlab.study.scene.scene import Scene

# These layers show the exact solution, or lead the eye straight to it.
_OF_THE_SOLUTION = (
    "exact", "optimum", "ties", "confidence-band", "prediction-band", "eigen-axes", "section", "forecast",
    "outcome", "truth", "least-squares",
)  # fmt: skip
# These show the fit in front, which without a descent is the exact solution too.
_OF_THE_FIT = (
    "iterate", "residuals", "residual-values", "slope", "bells", "probabilities", "mistakes", "equations",
    "headline", "densities",
)  # fmt: skip
_OF_THE_LIMIT = ("rates", "limit", "forecast", "outcome")


@dataclass(eq=False)
class Guess:
    """`kind` is one of `GUESSES`. The question is `asked` on one scene, and `answered` on the next.

    A guess on a card is a list of `places`, on axes with the titles `axes`. A guess on the slider is `eta`.
    """

    kind: str
    asked: Scene
    answered: Scene
    places: list[tuple[float, float]] = field(default_factory=list)
    axes: tuple[str, str] | None = None
    eta: float | None = None

    def forget(self) -> None:
        self.places = []
        self.eta = None

    @property
    def is_straight(self) -> bool:
        """Whether the answer is one straight line, so that the student gets a ruler."""
        scene = self.answered
        model = scene.model
        classes = len(scene.data.classes)
        is_linear = model.basis == "powers" and model.degree == 1 and not (model.hidden or model.formula)
        return is_linear and (not classes or (classes == 2 and len(scene.shown_variables) == 2))

    @property
    def giveaways(self) -> tuple[str, ...]:
        """The layers that would show the answer while the question is open."""
        if self.kind == "eta":
            return _OF_THE_LIMIT
        if not same_problem(self.asked, self.answered):
            # The answer is about another problem, so the solution of this one is part of the question.
            return ()
        return _OF_THE_SOLUTION if self.asked.solver == "descent" else _OF_THE_SOLUTION + _OF_THE_FIT


def same_problem(one: Scene, other: Scene) -> bool:
    """Return whether two scenes have the same points and model, and so the same J."""
    return one.model == other.model and one.data == other.data
