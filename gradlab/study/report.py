"""Fits a scene, and works out every number of its report."""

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
from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Role
from gradlab.core.data.domain import first_undefined
from gradlab.core.data.model_formula import model_formula
from gradlab.core.fit import Fit, RoundedFit
from gradlab.core.frozen import Frozen
from gradlab.core.losses import loss_name
from gradlab.core.problem import Problem
from gradlab.core.runs.ending import gap_in
from gradlab.core.runs.learning_rate import LIMIT
from gradlab.core.runs.outcome import outcome, stopping_step
from gradlab.core.runs.record import Recorder, Run
from gradlab.core.settings import STAND_IN_RIDGE
from gradlab.core.solvers.normal_equations import solve_normal_equations
from gradlab.core.solvers.polish import to_the_last_digit
from gradlab.core.solvers.solution import Solution
from gradlab.study.cross_validation import cross_validation_of
from gradlab.study.reported import Report, RunHistory, predictions
from gradlab.study.scene.scene import Scene
from gradlab.study.solve import Result
from gradlab.study.uncertainty import NoUncertainty, standard_errors_note, uncertainty_of
from gradlab.study.verdict.verdict import verdict
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal, UndefinedAt

# Without a window to keep quick, a descent may go on for longer.
COMMAND_STEPS = 100_000
MEASURE_TITLES = {"loss": "loss", "rmse": "RMSE", "r2": "R²", "accuracy": "accuracy"}
MEASURES = tuple(MEASURE_TITLES)
DECISIONS = ("confusion", "precision", "recall", "auc")
SET_PREFIXES = {Role.TRAINING: "", Role.VALIDATION: "validation_", Role.TEST: "test_"}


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
        _scene=scene,
        _history=_history(result.run, steps) if scene.solver == "descent" else None,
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


@np.errstate(all="ignore")
def _history(run: Run, last: int) -> RunHistory:
    """Return the run up to the reported step, at every step whose weights it kept."""
    problem = run.solution.problem
    kept, iterates = run.path
    earlier = kept < last
    steps = np.append(kept[earlier], last)
    weights = np.concatenate([iterates[earlier], run.weights_at(last)[None]])
    J = run.loss[steps]
    loss = np.where(np.isfinite(J), np.maximum(J - problem.penalty.value(weights), 0), J)
    return RunHistory(steps, reported_weights(problem, problem.fit_at(weights)), loss, J)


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


def _prediction(scene: Scene, fit: Fit) -> Array:
    if len(scene.probe) != len(scene.data.features):
        raise Refusal(
            tr("Each row must have a value for each of the {n} features.").format(n=len(scene.data.features))
        )
    if scene.model.formula:
        expression = model_formula(scene.model.formula).expression
        if first_undefined([expression], fit.raw, scene.probed[None]) is not None:
            raise UndefinedAt(scene.data.features, scene.probe)
    return predictions(scene.data, fit, scene.probed[None])[:, 0]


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

    The weights have the shape (..., m, p). A single row is returned as a vector, of shape (..., p).
    """
    if weights.shape[-2] == 1:
        return weights[..., 0, :]
    if isinstance(fit, RoundedFit):
        # They summed to zero before they were rounded, and a shift would invent digits.
        return weights
    if problem.formula:
        # Adding the same to every row would change the scores of each class by a different amount.
        return weights
    shift = weights.mean(-2, keepdims=True) * (problem.penalty.smooth | ~problem.penalised)
    return np.asarray(weights - shift)


def _kind_of_optimum(solution: Solution) -> str:
    if solution.optimum:
        return "unique" if solution.problem.unique else "not-unique"
    return "not-unique" if solution.tie else "none" if solution.no_minimum else "unknown"
