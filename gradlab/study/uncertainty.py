"""Whether standard errors and bands apply to a fit, and the words that go with them."""

from dataclasses import dataclass

from gradlab.core.analyses.uncertainty import GaussianUncertainty, Uncertainty
from gradlab.core.fit import Fit
from gradlab.core.losses.cross_entropy import BinaryCrossEntropy
from gradlab.core.solvers.normal_equations import relative_error
from gradlab.study.scene.understanding import unknown_settings
from gradlab.study.solve import Result
from gradlab.text.language import tr
from gradlab.text.numerals import number

# A setting of the descent cannot matter, because its weights are compared with the exact solution.
_UNDERSTOOD = (
    "model.kind", "model.basis", "model.degree", "model.formula", "model.scaling", "model.hidden",
    "model.activation", "model.loss", "model.delta", "model.penalty", "model.ridge", "model.penalise_bias",
)  # fmt: skip
# The normal equations have found the exact solution if they agree with it to this share.
_AGREEMENT = 1e-6


@dataclass(frozen=True)
class NoUncertainty:
    """`reason` is a sentence that says why the formulas do not apply."""

    reason: str


def exact_uncertainty(result: Result) -> Uncertainty | NoUncertainty:
    """Return the uncertainty of the exact solution, whichever solver the scene uses."""
    problem = result.solution.problem
    optimum = result.solution.optimum
    if any(path.startswith("model.") for path in unknown_settings(result.scene, _UNDERSTOOD)):
        return NoUncertainty(tr("Their formulas do not allow for one of this model's settings."))
    if not problem.model.linear:
        return NoUncertainty(tr("Their formulas need a model that is linear in its weights."))
    if problem.penalised.any():
        return NoUncertainty(tr("Their formulas do not hold under a penalty."))
    if not (problem.least_squares or isinstance(problem.loss, BinaryCrossEntropy)):
        return NoUncertainty(tr("Their formulas are for least squares and logistic regression."))
    if problem.n <= problem.shape[1]:
        return NoUncertainty(tr("They need more training points than weights."))
    if not (optimum and problem.unique and optimum.inverse_root is not None):
        return NoUncertainty(tr("They need a single exact solution, and none is known here."))
    return GaussianUncertainty(problem, optimum) if problem.least_squares else Uncertainty(problem, optimum)


def uncertainty_of(result: Result, fit: Fit | None) -> Uncertainty | NoUncertainty:
    """Return the uncertainty of one of the result's fits, which has one only if it is the exact solution."""
    uncertainty = exact_uncertainty(result)
    if isinstance(uncertainty, Uncertainty) and not (fit and _is_exact(result, fit)):
        return NoUncertainty(tr("They belong to the exact solution, which these weights have not reached."))
    return uncertainty


def _is_exact(result: Result, fit: Fit) -> bool:
    solution = result.solution
    assert solution.optimum
    if fit is solution.optimum.fit:
        return True
    if fit is result.normal:
        return relative_error(solution.problem, fit, solution.optimum.fit) < _AGREEMENT
    return bool(solution.distance(fit.weights) < solution.tolerance(result.run.weights_at(0)))


def standard_errors_note(uncertainty: Uncertainty | NoUncertainty) -> str:
    """Return what must be true of the data for the standard errors to be right, or why there are none."""
    if isinstance(uncertainty, NoUncertainty):
        return tr("There are no standard errors.") + " " + uncertainty.reason
    if isinstance(uncertainty, GaussianUncertainty):
        return tr(
            "Standard errors assume the right model, and independent Gaussian noise with a constant σ, "
            "estimated as {sigma} (dividing by n − p)."
        ).format(sigma=number(uncertainty.sigma, 3))
    return tr("Standard errors assume the right model, and many independent points.")


def bands_note(uncertainty: Uncertainty | NoUncertainty) -> str:
    """Return what must be true of the data for the bands to be right, or why there are none."""
    if isinstance(uncertainty, NoUncertainty):
        return tr("There are no bands.") + " " + uncertainty.reason
    assert isinstance(uncertainty, GaussianUncertainty), "Only a regression has bands."
    return tr(
        "The bands assume the right model, and independent Gaussian noise with a constant σ, "
        "estimated as {sigma} (dividing by n − p)."
    ).format(sigma=number(uncertainty.sigma, 3))
