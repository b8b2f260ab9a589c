"""A fit as the command and the Python API give it."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from gradlab.core.analyses.scores import (
    Scores,
    baseline_of,
    commonest_class,
    rarest_class,
    scores_of,
    standardised_weights,
)
from gradlab.core.analyses.sharpness import sharpness
from gradlab.core.analyses.uncertainty import GaussianUncertainty, Uncertainty
from gradlab.core.arrays import Array, Indices
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.data.domain import first_undefined
from gradlab.core.data.model_formula import model_formula
from gradlab.core.data.queries import feature_rows
from gradlab.core.fit import Fit, RoundedFit
from gradlab.core.frozen import Frozen
from gradlab.core.losses import loss_name
from gradlab.core.problem import Problem
from gradlab.core.runs.ending import gap_in
from gradlab.core.runs.learning_rate import LIMIT
from gradlab.core.runs.outcome import outcome, stopping_step
from gradlab.core.runs.record import Recorder
from gradlab.core.settings import STAND_IN_RIDGE
from gradlab.core.solvers.normal_equations import solve_normal_equations
from gradlab.core.solvers.polish import to_the_last_digit
from gradlab.core.solvers.solution import Solution
from gradlab.study.cross_validation import cross_validation_of
from gradlab.study.scene.scene import Scene
from gradlab.study.solve import Result
from gradlab.study.uncertainty import NoUncertainty, standard_errors_note, uncertainty_of
from gradlab.study.verdict.verdict import verdict
from gradlab.study.wording import sentences, unseen_level_notes
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal, UndefinedAt

# Without a window to keep quick, a descent may go on for longer.
COMMAND_STEPS = 100_000
MEASURES = ("loss", "rmse", "r2", "accuracy")
DECISIONS = ("confusion", "precision", "recall", "auc")
SET_PREFIXES = {Role.TRAINING: "", Role.VALIDATION: "validation_", Role.TEST: "test_"}


@dataclass(frozen=True)
class Report:
    """The fields are the keys of `gradlab fit --json`. What does not exist or apply is None."""

    n: int
    target: str
    terms: list[str]
    terms_definition: str | None
    weights: Array | None
    standardised_weights: Array | None
    standard_errors: Array | None
    sigma: float | None
    log_likelihood: float | None
    loss: float | None
    validation_loss: float | None
    test_loss: float | None
    rmse: float | None
    validation_rmse: float | None
    test_rmse: float | None
    r2: float | None
    validation_r2: float | None
    test_r2: float | None
    accuracy: float | None
    validation_accuracy: float | None
    test_accuracy: float | None
    confusion: Indices | None
    validation_confusion: Indices | None
    test_confusion: Indices | None
    precision: float | None
    validation_precision: float | None
    test_precision: float | None
    recall: float | None
    validation_recall: float | None
    test_recall: float | None
    auc: float | None
    validation_auc: float | None
    test_auc: float | None
    cv_loss: float | None
    cv_error_rate: float | None
    left_out: dict[str, int]
    stand_in: dict[str, Any] | None
    prediction: Array | None
    confidence_interval: Array | None
    prediction_interval: Array | None
    uncertainty_note: str
    frozen: list[dict[str, Any]]
    baseline: dict[str, float | str | None]
    positive: str | None
    classes: list[str] | None
    optimum: str
    L: float | None
    mu: float | None
    sharpness: float | None
    eta_limit: float | None
    eta: float | None
    beta: float | None
    run: str | None
    steps: int | None
    verdict: str
    _fit: Fit | None
    _data: Dataset
    # For the short report: the rarest class, and how many of how many are found in each set.
    rare: tuple[str, dict[Role, tuple[int, int]]] | None = field(default=None, metadata={"json": False})

    def fitted(self) -> Fit:
        if self._fit is None:
            raise Refusal(self.verdict)
        return self._fit

    def predict(self, x: Any) -> Array:
        """For rows of features or named columns: y, the second class's probability,
        or a row of probabilities each.
        """
        fit = self.fitted()
        predictions = _predictions(self._data, fit, feature_rows(self._data, x))
        return predictions.T if len(predictions) > 1 else predictions[0]


def report(scene: Scene, tolerance: float | None = None, all_steps: bool = False) -> Report:
    """Return the report of a scene's fit.

    A descent stops on reaching w*, unless it is to take `all_steps`. A sealed test set is not scored.
    """
    solution = Solution(scene.data, scene.model)
    problem = solution.problem
    data = scene.data
    folds = cross_validation_of(scene, tolerance, all_steps)
    result = _solved(scene, solution, tolerance, all_steps=all_steps)
    steps = result.run.steps if all_steps else stopping_step(result.run)
    fit = _reported_fit(result, steps)
    # The exact solver's fit has been refined, but it is still the solution's own.
    uncertainty = uncertainty_of(result, solution.best if scene.solver == "exact" else fit)
    said = verdict(result)
    if (gap := gap_in(result.run)) and not gap.step:
        raise Refusal(said.sentence)
    roles = [role for role in Role if role != Role.TEST or scene.test.revealed]
    scores = {role: scores_of(problem, fit, role, scene.threshold) for role in roles} if fit else {}
    return Report(
        n=problem.n,
        target=data.target,
        terms=problem.formula.weight_names if problem.formula else problem.features.terms,
        terms_definition=problem.features.map.definition(data.features, digits=10) or None,
        **_of_fit(scene, problem, fit),
        **_of_uncertainty(scene, uncertainty),
        **_by_set(scores, MEASURES + DECISIONS),
        cv_loss=folds.loss,
        cv_error_rate=folds.error_rate,
        left_out={
            "validation": problem.left_out(Role.VALIDATION),
            "test": problem.left_out(Role.TEST) if scene.test.revealed else 0,
            "folds": folds.left_out,
        },
        stand_in=_of_stand_in(scene, solution, roles),
        frozen=[_of_frozen(frozen) for frozen in scene.frozen],
        baseline=_of_baseline(problem, roles),
        positive=data.classes[problem.classes[1]] if data.classes and problem.outputs == 1 else None,
        classes=[data.classes[k] for k in problem.classes] or None,
        optimum=_kind_of_optimum(solution),
        L=solution.bound.largest if solution.bound else None,
        mu=solution.mu,
        eta_limit=result.run.rate.named.get(LIMIT),
        **_of_descent(result, steps),
        verdict=tr("{headline}: {sentence}").format(headline=said.headline, sentence=said.sentence),
        _fit=fit,
        _data=data,
        rare=_of_rarest_class(problem, scores),
    )


def _solved(scene: Scene, solution: Solution, tolerance: float | None, *, all_steps: bool) -> Result:
    """Return the scene's result. Unless its solver is a descent, the run takes no steps."""
    problem = solution.problem
    limit = scene.steps if scene.solver == "descent" else 0
    start = problem.start(scene.start)
    run = Recorder(solution, scene.descent, start, limit, tolerance, stop_early=not all_steps).finish()
    normal = solve_normal_equations(problem) if scene.solver == "normal" else None
    return Result(scene, solution, (run,), normal)


def _reported_fit(result: Result, steps: int) -> Fit | None:
    """Return the fit that the scene's own solver found, or None if it found none."""
    if result.scene.solver == "descent":
        return result.solution.problem.fit_at(result.run.weights_at(steps))
    if result.scene.solver == "normal":
        return result.normal
    return _most_digits(result.solution)


def _of_fit(scene: Scene, problem: Problem, fit: Fit | None) -> dict[str, Any]:
    """Return the fields that describe the fit itself."""
    if not fit:
        return dict.fromkeys(("weights", "standardised_weights", "prediction", "sharpness"))
    standardised = centred(problem, fit, standardised_weights(problem, fit)) if problem.model.linear else None
    return {
        "weights": reported_weights(problem, fit),
        "standardised_weights": standardised,
        "prediction": _prediction(scene, fit) if scene.probe else None,
        "sharpness": _sharpness(problem, fit),
    }


def _of_uncertainty(scene: Scene, uncertainty: Uncertainty | NoUncertainty) -> dict[str, Any]:
    """Return the fields that say how sure the fit is."""
    names = ("standard_errors", "sigma", "log_likelihood", "confidence_interval", "prediction_interval")
    found: dict[str, Any] = dict.fromkeys(names)
    found["uncertainty_note"] = standard_errors_note(uncertainty)
    if isinstance(uncertainty, Uncertainty):
        found["standard_errors"] = uncertainty.standard_errors
        found["log_likelihood"] = uncertainty.log_likelihood
    if isinstance(uncertainty, GaussianUncertainty):
        found["sigma"] = uncertainty.sigma
        if scene.probe:
            found["confidence_interval"] = np.ravel(uncertainty.confidence_interval(scene.probed[None]))
            found["prediction_interval"] = np.ravel(uncertainty.prediction_interval(scene.probed[None]))
    return found


def _of_descent(result: Result, steps: int) -> dict[str, Any]:
    """Return the fields that say how the descent went, up to the reported step."""
    if result.scene.solver != "descent":
        return dict.fromkeys(("eta", "beta", "run", "steps"))
    run = result.run
    arrived = run.arrival is not None and steps == run.arrival.step
    optimiser = run.descent.optimiser
    return {
        "eta": None if optimiser.search else run.rate.eta,
        "beta": run.descent.settings.inertia if "beta" in optimiser.settings else None,
        "run": "converged" if arrived else "undefined" if gap_in(run) else outcome(run),
        "steps": steps,
    }


def _of_baseline(problem: Problem, roles: list[Role]) -> dict[str, Any]:
    """Return the one answer that a model with no features would give, and its scores."""
    answer = commonest_class(problem) if problem.data.classes else float(problem.y.mean())
    scores = {role: baseline_of(problem, role) for role in roles}
    return {"answer": answer, **_by_set(scores, MEASURES)}


def _of_rarest_class(
    problem: Problem, scores: dict[Role, Scores | None]
) -> tuple[str, dict[Role, tuple[int, int]]] | None:
    """Return the name of the rarest class, with how many of its points are found in each set."""
    found = {role: own.found for role, own in scores.items() if own and own.found}
    if not found:
        return None
    return problem.data.classes[rarest_class(problem)], found


def _of_stand_in(scene: Scene, solution: Solution, roles: list[Role]) -> dict[str, Any] | None:
    problem, fit = solution.problem, solution.stand_in
    if not fit:
        return None
    scores = {role: scores_of(problem, fit, role, scene.threshold) for role in roles}
    return {
        "lambda": STAND_IN_RIDGE,
        "weights": reported_weights(problem, fit),
        **_by_set(scores, ("accuracy",)),
        "prediction": _prediction(scene, fit) if scene.probe else None,
    }


@np.errstate(all="ignore")
def _predictions(data: Dataset, fit: Fit, x: Array) -> Array:
    """(outputs, rows). A level that no training point has is refused, since any answer would be invented."""
    if not data.has_training_levels(x).all():
        raise Refusal(sentences(tr("There is no prediction here."), *unseen_level_notes(data)))
    return fit.link.predict(fit.scores_at(x))


def _prediction(scene: Scene, fit: Fit) -> Array:
    if len(scene.probe) != len(scene.data.features):
        raise Refusal(
            tr("Each row must have a value for each of the {n} features.").format(n=len(scene.data.features))
        )
    if scene.model.formula:
        expression = model_formula(scene.model.formula).expression
        if first_undefined([expression], fit.raw, scene.probed[None]) is not None:
            raise UndefinedAt(scene.data.features, scene.probe)
    return _predictions(scene.data, fit, scene.probed[None])[:, 0]


def _sharpness(problem: Problem, fit: Fit) -> float | None:
    value = sharpness(problem.objective, fit.weights)
    return value if np.isfinite(value) else None


def _of_frozen(frozen: Frozen) -> dict[str, Any]:
    model = frozen.model
    settings = {
        "basis": None if model.formula else model.basis,
        "degree": None if model.formula else model.degree,
        "formula": model.formula or None,
        "loss_name": loss_name(model),
        "penalty": model.penalty,
        "lambda": model.ridge,
    }
    return settings | {
        "n": frozen.points,
        "step": frozen.step,
        "loss": frozen.training,
        "validation_loss": frozen.validation,
    }


def _by_set(scores: dict[Role, Scores | None], measures: tuple[str, ...]) -> dict[str, Any]:
    """Each measure on each set of points."""
    return {
        prefix + measure: getattr(scores.get(role), measure, None)
        for role, prefix in SET_PREFIXES.items()
        for measure in measures
    }


def _most_digits(solution: Solution) -> Fit | None:
    """The window's own fit, refined by arithmetic that is too slow for a drag."""
    if solution.problem.least_squares and solution.best:
        return to_the_last_digit(solution.problem, solution.best)
    # The report's own keys say that there is no minimum, and the stand-in has a key to itself.
    return None if solution.stand_in else solution.best


def reported_weights(problem: Problem, fit: Fit) -> Array:
    """In the data's units."""
    return centred(problem, fit, fit.raw)


@np.errstate(all="ignore")
def centred(problem: Problem, fit: Fit, weights: Array) -> Array:
    """Softmax's rows are made to sum to zero, unless that would hide lasso's zeros.

    A single row is a vector.
    """
    if isinstance(fit, RoundedFit) and len(weights) > 1:
        # They summed to zero before they were rounded, and a shift would invent digits.
        return weights
    if problem.formula and len(weights) > 1:
        # Adding the same to every row would change the scores of each class by a different amount.
        return weights
    shift = weights.mean(0) * (problem.penalty.smooth | ~problem.penalised)
    return np.asarray(weights - shift if len(weights) > 1 else weights[0])


def _kind_of_optimum(solution: Solution) -> str:
    if solution.optimum:
        return "unique" if solution.problem.unique else "not-unique"
    return "not-unique" if solution.tie else "none" if solution.no_minimum else "unknown"
