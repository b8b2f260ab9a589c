"""The Questions about what a fit leaves over: why its residuals are squared, and what they show."""

from gradlab.core.analyses.gaussian_noise import rmse
from gradlab.core.data.dataset import Recipe
from gradlab.core.runs.outcome import outcome
from gradlab.core.solvers.solution import Solution
from gradlab.study.questions.question import Check, Points, Question, Topic
from gradlab.study.scene.parameters import PARAMETERS
from gradlab.study.scene.scene import Edits, Scene
from gradlab.study.solve import solve
from gradlab.text.language import tr_later

_TERMS = ("model.basis", "model.degree", "model.formula", "model.scaling")
_OWN_FIT = (*(path for path in PARAMETERS if path.startswith(("model.", "descent."))), "start", "steps")


def _bells(scene: Scene) -> Edits:
    return {"solver": "exact", "display.cards": ("fit", "peak"), "display.show": ("guide", "bells")}


def _residuals(scene: Scene) -> Edits:
    solver = "descent" if scene.needs_a_descent else "exact"
    return {"solver": solver, "display.cards": ("anscombe", "fit", "residuals")}


def _leaves_residuals(scene: Scene) -> bool:
    """There is an exact solution, and it does not pass through every point."""
    optimum = Solution(scene.data, scene.model).optimum
    return optimum is not None and rmse(optimum.fit) > 0


def _ends_with_residuals(scene: Scene) -> bool:
    """A model that has no exact solution is judged at the end of its run."""
    if not scene.needs_a_descent:
        return _leaves_residuals(scene)
    run = solve(scene).run
    return outcome(run) != "diverged" and rmse(run.solution.problem.fit_at(run.final)) > 0


_NO_RESIDUALS = tr_later("The fit to your points leaves no residuals to look at.")

WHY_SQUARED = Question(
    title=tr_later("Why the squared error?"),
    topic=Topic.FITTING,
    advice=tr_later(
        "The bells show Gaussian noise around the fit. The likelihood P is the product of their heights at "
        "the points. Drag along the three curves: P is greatest where the mean squared error (MSE) is least."
    ),
    set_up=_bells,
    suits=Points(regression=True, least=3),
    keeps=_TERMS,
    check=Check(_leaves_residuals, _NO_RESIDUALS),
    example=Recipe("line", 12, 0.3),
)

RESIDUALS = Question(
    title=tr_later("What do the residuals show?"),
    topic=Topic.FITTING,
    advice=tr_later(
        "Anscombe's four sets share one line, but their residuals differ. Set I has no pattern, II misses "
        "a curve, III has an outlier, and in IV one point decides the slope. Look for such patterns in "
        "the plot of residuals beside them."
    ),
    set_up=_residuals,
    suits=Points(regression=True, least=5),
    keeps=_OWN_FIT,
    check=Check(_ends_with_residuals, _NO_RESIDUALS),
    example=Recipe("parabola", 30, 0.1),
    step=lambda scene: scene.steps if scene.needs_a_descent else 0,
)
