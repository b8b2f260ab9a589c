"""The edits that show each answer. Each starts from a scene whose other settings are at their defaults."""

import math

import numpy as np

from gradlab.core.analyses.series import best_fit
from gradlab.core.data.dataset import Role
from gradlab.core.problem import Problem
from gradlab.core.settings import DescentSettings
from gradlab.core.solvers.spectrum import bound_root
from gradlab.study.scene.moves import holding_out
from gradlab.study.scene.scene import Edits, Scene

# An intercept that makes the model sure of the second class everywhere.
_SURE_AND_WRONG = ((8.0,),)
# A network has to be trained before its answer can be checked, and the class is waiting.
_NETWORK_STEPS = 1500
# More new points would bury the confidence band.
_NEW_POINTS = 70


def _showing(*cards: str, layers: tuple[str, ...] = ()) -> Edits:
    return {"display.cards": cards, "display.show": layers}


def _rounded(value: float) -> float:
    return float(np.clip(float(f"{value:.1g}"), 1e-10, 1e12)) if value > 0 else 1.0


def _rescaled(scene: Scene) -> Edits:
    """Columns of very different sizes would make the answer one about their units."""
    sizes = np.abs(Problem(scene.data, scene.model).features.X).max(0)
    return {"model.scaling": "standard"} if sizes.max() > 30 * sizes.min() else {}


def _brief(scene: Scene) -> Edits:
    return {"steps": min(scene.steps, _NETWORK_STEPS if scene.model.hidden else Scene.steps)}


def outliers(scene: Scene) -> Edits:
    """δ is about the size of an ordinary residual."""
    fit = best_fit(Problem(scene.data, scene.model))
    delta = _rounded(2 * float(np.median(np.abs(fit.scores - fit.targets)))) if fit else 1.0
    huber = {"model.loss": "huber", "model.delta": delta, "solver": "exact"}
    return {**huber, **_showing("fit", "pull", layers=("least-squares",))}


def with_outliers(scene: Scene) -> Edits:
    """Adds about one point for every twelve, far below the others and towards the right of the plot."""
    data = scene.data
    by_x = data.training[np.argsort(scene.shown_variables[0].numbers(data.x[data.training]))]
    places = np.linspace(0.9, 0.75, math.ceil(len(by_x) / 12))
    rows = by_x[(places * (len(by_x) - 1)).astype(int)]
    return {"points": data.adding(data.x[rows], data.y[rows] - 1.5 * np.ptp(data.y[by_x]))}


def squared_for_classes(scene: Scene) -> Edits:
    """η is a number, so that it stays the same when the loss is changed to cross-entropy."""
    model = {"model.kind": "logistic", **_rescaled(scene)}
    root = bound_root(Problem(scene.data, scene.edit(model).model))
    assert root is not None
    descent = {
        "start": _SURE_AND_WRONG,
        "solver": "descent",
        "descent.eta": _rounded(float(np.linalg.norm(root, 2) ** -2)),
    }
    return {
        **model,
        **descent,
        "model.loss": "squared",
        "display.loss": "loss",
        **_showing("fit", "pull", "loss"),
    }


def line_for_classes(scene: Scene) -> Edits:
    return {"model.kind": "logistic", "solver": "exact", **_showing("fit", layers=("least-squares",))}


def with_easy_points(scene: Scene) -> Edits:
    """Adds about one point for every four, of the second class and far out on that class's own side."""
    data = scene.data
    x = data.x[data.training]
    y = data.y[data.training]
    second = x[y == y.max()]
    away = 5 * (second.mean(0) - x[y != y.max()].mean(0))
    # A category has no "far out".
    away[list(data.indicators)] = 0
    added = second[: math.ceil(len(y) / 4)] + away
    return {"points": data.adding(added, np.full(len(added), y.max()))}


def threshold(scene: Scene) -> Edits:
    model = _brief(scene) if scene.model.hidden else {"model.kind": "logistic", "solver": "exact"}
    return {**model, **_showing("fit", "threshold")}


def lasso(scene: Scene) -> Edits:
    """Lasso needs a few terms to choose among. λ is a share of the least that removes them all."""
    enough = {1: 3, 2: 2}.get(len(scene.data.features), 1)
    edits: dict[str, object] = {"model.degree": max(scene.model.degree, enough)}
    if scene.data.classes:
        edits["model.kind"] = "logistic"
    edits |= _rescaled(scene.edit(edits))
    problem = Problem(scene.data, scene.edit(edits).model)
    X = problem.features.X - problem.features.X.mean(0)
    derivatives = problem.loss.gradient(np.zeros_like(problem.targets), problem.targets) @ X
    penalty = {"model.penalty": "lasso", "model.ridge": _rounded(0.15 * np.abs(derivatives).max())}
    return {**edits, **penalty, "solver": "exact", **_showing("fit", "shrinkage")}


def folds(scene: Scene) -> Edits:
    return {"solver": "exact", "display.against": "degree", **_showing("folds", "cross-validation")}


def learning(scene: Scene) -> Edits:
    return {"solver": "exact", **_showing("fit", "learning")}


def when_to_stop(scene: Scene) -> Edits:
    held = {} if len(scene.data.rows(Role.VALIDATION)) else holding_out(scene)
    # The advice speaks of the steps after the playhead.
    cards = _showing("fit", "loss", layers=("forecast",))
    descent = {**_brief(scene), "solver": "descent", "display.loss": "loss", "display.exact": False}
    return {**held, **descent, **cards}


def prediction(scene: Scene) -> Edits:
    """Weights that the user has set by hand are the ones to predict with."""
    by_hand = scene.start and scene.solver == "descent"
    return {**({} if by_hand else {"solver": "exact"}), **_showing("fit", "prediction")}


def uncertainty(scene: Scene) -> Edits:
    """New points are drawn where a generator can do so. Holding some out instead would change the fit."""
    needs_new_points = scene.data.rule and not len(scene.data.rows(Role.VALIDATION))
    held = {"fresh": _NEW_POINTS} if needs_new_points else {}
    cards = _showing("fit", "fan", layers=("confidence-band", "prediction-band"))
    plain = {"display.hide": ("residuals", "extrapolation", "headline"), "display.resample_x": False}
    return {**held, **cards, **plain, "solver": "exact"}


def stochastic(scene: Scene) -> Edits:
    """Plain descent runs as its rival, for the card that goes by epoch."""
    return {
        **_rescaled(scene),
        "solver": "descent",
        "descent.optimiser": "sgd",
        "descent.batch": 1,
        "pins": (DescentSettings(),),
        **_showing("fit", "surface", "epochs"),
        "display.hide": ("forecast", "pins", "mistakes"),
    }


def typed_function(scene: Scene) -> Edits:
    return {"model.degree": 7, "solver": "exact", "display.truth": True, **_showing("fit")}
