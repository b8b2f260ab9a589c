"""Questions that students ask, each with the edits that answer it on the points in use."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from gradlab.core.analyses.folds import held_out_error
from gradlab.core.data.dataset import Role
from gradlab.core.data.generators import first_recipe, generate
from gradlab.core.limits import MAX_PINS
from gradlab.core.problem import Problem
from gradlab.core.runs.learning_rate import SAFE
from gradlab.core.settings import OWN_LOSS, DescentSettings
from gradlab.study.scene.moves import USUAL_PICTURE, holding_out
from gradlab.study.scene.scene import Edits, Scene
from gradlab.text.language import tr_later
from gradlab.text.refusals import Refusal


@dataclass(frozen=True)
class Question:
    """`advice` says what to do next."""

    title: str
    edits: Callable[[Scene], Edits]
    advice: str = ""


def _showing(*cards: str, layers: tuple[str, ...] = ()) -> Edits:
    return {**USUAL_PICTURE, "display.cards": cards, "display.show": layers}


def _rounded(value: float) -> float:
    return float(np.clip(float(f"{value:.1g}"), 1e-10, 1e12)) if value > 0 else 1.0


def _two_classes(scene: Scene) -> Edits:
    return (
        {}
        if scene.model.kind == "logistic"
        else {"model.kind": "logistic", "model.degree": min(scene.model.degree, 1), "model.ridge": 0}
    )


def _outliers(scene: Scene) -> Edits:
    """δ is about the size of an ordinary residual."""
    model = replace(scene.model, kind="linear", loss=OWN_LOSS, penalty="ridge")
    fit, _ = held_out_error(scene.regression, model)
    delta = _rounded(2 * float(np.median(np.abs(fit.scores - fit.targets)))) if fit else 1.0
    edits = {"model.kind": "linear", "model.loss": "huber", "model.delta": delta, "solver": "exact"}
    return {**edits, **_showing("fit", "pull", layers=("least-squares",))}


def _squared_for_classes(scene: Scene) -> Edits:
    """From a start that is sure of the second class everywhere."""
    edits = {
        "model.loss": "squared",
        "start": [[8.0]],
        "solver": "descent",
        "descent.eta": SAFE,
        "display.loss": "loss",
    }
    return {**_two_classes(scene), **edits, **_showing("fit", "surface", "pull", "loss")}


def _line_for_classes(scene: Scene) -> Edits:
    return {
        **_two_classes(scene),
        "model.loss": OWN_LOSS,
        "solver": "exact",
        **_showing("fit", layers=("least-squares",)),
    }


def _threshold(scene: Scene) -> Edits:
    return {
        **_two_classes(scene),
        "model.loss": OWN_LOSS,
        "solver": "exact",
        **_showing("fit", "threshold", "predicted", "roc"),
    }


def _lasso(scene: Scene) -> Edits:
    """λ is a share of the least that removes every weight. A diamond needs two penalised weights."""
    model = replace(scene.model, degree=max(scene.model.degree, 1))
    try:
        problem = Problem(scene.data, model)
    except Refusal:
        return {"model.penalty": "lasso"}
    bias = model.penalise_bias or problem.shape == (1, 2)
    X = problem.features.X - problem.features.X.mean(0) * (not bias)
    pulls = problem.loss.gradient(np.zeros_like(problem.targets), problem.targets) @ X
    edits = {
        "model.degree": model.degree,
        "model.penalty": "lasso",
        "model.ridge": _rounded(0.25 * np.abs(pulls).max()),
        "model.penalise_bias": bias,
    }
    return {**edits, "solver": "exact", **_showing("fit", "budget", "shrinkage")}


def _when_to_stop(scene: Scene) -> Edits:
    held = {} if len(scene.data.rows(Role.VALIDATION)) else holding_out(scene)
    return {**held, "solver": "descent", "display.loss": "loss", **_showing("fit", "loss")}


def _gentle(scene: Scene) -> float | str:
    """A single point can curve J far more than the mean of them all does."""
    try:
        problem = Problem(scene.data, scene.model)
    except Refusal:
        return SAFE
    steepest = (problem.loss.curvature_bound or 2.0) * np.square(problem.features.X).sum(1).max()
    return float(f"{max(0.5 / steepest, 1e-300):.1g}")


def _stochastic(scene: Scene) -> Edits:
    full = DescentSettings()
    edits = {
        "solver": "descent",
        "descent.optimiser": "sgd",
        "descent.batch": 1,
        "descent.eta": _gentle(scene),
    }
    pins = scene.pins if full in scene.pins else (*scene.pins, full)[:MAX_PINS]
    return {
        **edits,
        "pins": pins,
        **_showing("fit", "surface", "epochs"),
        "display.hide": ("forecast", "pins"),
    }


def _typed(scene: Scene) -> Edits:
    name = "boundary" if scene.data.classes else "function"
    edits = {
        "data": generate(first_recipe(name)),
        "solver": "exact",
        "display.truth": True,
        "model.degree": 5,
    }
    return {**edits, **_showing("fit")}


QUESTIONS = {
    "outliers": Question(tr_later("What about outliers?"), _outliers, tr_later("Drag a point far away.")),
    "squared": Question(
        tr_later("Why not squared error for classes?"),
        _squared_for_classes,
        tr_later("Press Play. Then change the loss to cross-entropy."),
    ),
    "line": Question(
        tr_later("Why not a straight line for classes?"),
        _line_for_classes,
        tr_later("Drag a point far out on its own side."),
    ),
    "threshold": Question(tr_later("Why 0.5?"), _threshold, tr_later("Drag the threshold.")),
    "lasso": Question(tr_later("What about lasso?"), _lasso, tr_later("Drag λ, and compare with ridge.")),
    "folds": Question(
        tr_later("And with too few points to hold out?"),
        lambda scene: {"solver": "exact", **_showing("folds", "cross-validation")},
    ),
    "learning": Question(
        tr_later("More data, or a simpler model?"),
        lambda scene: {"solver": "exact", **_showing("fit", "learning")},
        tr_later("More points close the gap between a model's two curves."),
    ),
    "stopping": Question(
        tr_later("When should descent stop?"),
        _when_to_stop,
        tr_later("The star marks the least validation loss."),
    ),
    "probe": Question(
        tr_later("What does it predict here?"),
        lambda scene: {**_showing("fit", "prediction"), **({} if scene.start else {"solver": "exact"})},
        tr_later("Click in the data plot, or type a value."),
    ),
    "sgd": Question(tr_later("What is SGD?"), _stochastic, tr_later("Press → for one step, or Play.")),
    "function": Question(
        tr_later("Try a function of my own"), _typed, tr_later("Type the formula in the Data panel.")
    ),
}
