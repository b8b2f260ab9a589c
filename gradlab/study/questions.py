"""Questions that students ask, each with the edits that answer it on the points in use."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from gradlab.core.analyses.series import refit
from gradlab.core.data.dataset import Role
from gradlab.core.data.generators import first_recipe, generate
from gradlab.core.limits import MAX_FOLLOWING
from gradlab.core.problem import Problem
from gradlab.core.runs.learning_rate import SAFE
from gradlab.core.settings import OWN_LOSS, DescentSettings
from gradlab.core.solvers.spectrum import bound_root
from gradlab.study.scene.moves import USUAL_PICTURE, holding_out, layering
from gradlab.study.scene.scene import Edits, Scene
from gradlab.text.language import tr_later
from gradlab.text.refusals import Refusal

# A bias that makes the model sure of the second class everywhere.
_SURE_AND_WRONG = ((8.0,),)


@dataclass(frozen=True)
class Question:
    """`advice` says what to do next, and `field` names one to type in."""

    title: str
    edits: Callable[[Scene], Edits]
    advice: str = ""
    field: str = ""
    rewinds: bool = False
    uses_the_pointer: bool = False


def _showing(*cards: str, layers: tuple[str, ...] = ()) -> Edits:
    return {**USUAL_PICTURE, "display.cards": cards, "display.show": layers}


def _rounded(value: float) -> float:
    return float(np.clip(float(f"{value:.1g}"), 1e-10, 1e12)) if value > 0 else 1.0


def _problem(scene: Scene) -> Problem | None:
    try:
        return Problem(scene.data, scene.model)
    except Refusal:
        return None


def _enough_terms(scene: Scene) -> int:
    """The least degree that gives lasso a choice."""
    return {1: 3, 2: 2}.get(len(scene.data.features), 1)


def _rescaled(scene: Scene, scaling: str) -> Edits:
    """Columns of very different sizes would make the answer one about their units."""
    problem = _problem(scene)
    sizes = np.abs(problem.features.X).max(0) if problem else np.ones(1)
    return {"model.scaling": scaling} if sizes.max() > 30 * sizes.min() else {}


def _usual(scene: Scene) -> Edits:
    """Undoes what another question may have left, which would spoil this one's answer."""
    edits: dict[str, object] = {
        "model.loss": OWN_LOSS,
        "model.penalty": "ridge",
        "threshold": Scene.threshold,
    }
    if scene.model.penalty == "lasso":
        edits |= {
            "model.ridge": 0,
            "model.degree": 1 if scene.model.degree == _enough_terms(scene) else scene.model.degree,
        }
    if scene.descent.optimiser == "sgd":
        edits |= {"descent.optimiser": "gd", "descent.batch": 0, "descent.decay": 0, "descent.eta": SAFE}
        edits["pins"] = [pin for pin in scene.pins if pin != DescentSettings()]
    if scene.model.hidden:
        edits |= layering(scene, ())
    if scene.start == _SURE_AND_WRONG:
        edits |= {"start": (), "descent.eta": SAFE}
    return edits


def answering(scene: Scene, name: str) -> Edits:
    """The probe asks about the model as it is. Every other question starts from the usual one."""
    usual = (
        layering(scene, ())
        if name == "probe"
        else {}
        if name in ("stopping", "threshold") and scene.model.hidden
        else _usual(scene)
    )
    return {**usual, **QUESTIONS[name].edits(scene.edit(usual))}


def _two_classes(scene: Scene) -> Edits:
    if scene.model.kind == "logistic":
        return {}
    return {"model.kind": "logistic", "model.degree": min(scene.model.degree, 1), "model.ridge": 0}


def _outliers(scene: Scene) -> Edits:
    """δ is about the size of an ordinary residual."""
    fit = refit(scene.regression, replace(scene.model, kind="linear")).fit
    delta = _rounded(2 * float(np.median(np.abs(fit.scores - fit.targets)))) if fit else 1.0
    edits = {"model.kind": "linear", "model.loss": "huber", "model.delta": delta, "solver": "exact"}
    return {**edits, **_showing("fit", "pull", layers=("least-squares",))}


def _squared_for_classes(scene: Scene) -> Edits:
    """η is a number, so that it stays the same when the loss is changed back."""
    problem = _problem(scene.edit(_two_classes(scene)))
    root = bound_root(problem) if problem else None
    eta = SAFE if root is None else float(f"{max(np.linalg.norm(root, 2) ** -2, 1e-300):.1g}")
    edits = {"model.loss": "squared", "start": _SURE_AND_WRONG, "solver": "descent", "descent.eta": eta}
    return {
        **_two_classes(scene),
        **edits,
        "display.loss": "loss",
        **_showing("fit", "surface", "pull", "loss"),
    }


def _line_for_classes(scene: Scene) -> Edits:
    return {**_two_classes(scene), "solver": "exact", **_showing("fit", layers=("least-squares",))}


def _threshold(scene: Scene) -> Edits:
    return {**_two_classes(scene), "solver": "exact", **_showing("fit", "threshold", "predicted", "roc")}


def _lasso(scene: Scene) -> Edits:
    """Lasso needs a few terms to choose among. λ is a share of the least that removes them all."""
    edits: dict[str, object] = {"model.degree": max(scene.model.degree, _enough_terms(scene))}
    edits |= _rescaled(scene.edit(edits), "standard")
    problem, strength = _problem(scene.edit(edits)), 1.0
    if problem:
        X = problem.features.X - problem.features.X.mean(0) * (not scene.model.penalise_bias)
        derivatives = problem.loss.gradient(np.zeros_like(problem.targets), problem.targets) @ X
        strength = _rounded(0.15 * np.abs(derivatives).max())
    lasso = {"model.penalty": "lasso", "model.ridge": strength, "solver": "exact"}
    return {**edits, **lasso, **_showing("fit", "budget", "shrinkage")}


def _when_to_stop(scene: Scene) -> Edits:
    held = {} if len(scene.data.rows(Role.VALIDATION)) else holding_out(scene)
    return {**held, "solver": "descent", "display.loss": "loss", **_showing("fit", "loss")}


def _stochastic(scene: Scene) -> Edits:
    """Plain descent is pinned as its rival, for the card that goes by epoch."""
    edits = {"solver": "descent", "descent.optimiser": "sgd", "descent.batch": 1, "descent.eta": SAFE}
    pins = scene.pins if DescentSettings() in scene.pins else (*scene.pins, DescentSettings())[:MAX_FOLLOWING]
    hidden = {"display.hide": ("forecast", "pins", "mistakes")}
    return {
        **edits,
        "pins": pins,
        **_showing("fit", "surface", "epochs"),
        **hidden,
        **_rescaled(scene, "whiten"),
    }


def _typed(scene: Scene) -> Edits:
    edits = {"data": generate(first_recipe("function")), "model.degree": 7, "model.ridge": 0}
    return {**edits, "solver": "exact", "display.truth": True, **_showing("fit")}


QUESTIONS = {
    "outliers": Question(
        tr_later("What about outliers?"), _outliers, tr_later("Drag a point far away."), uses_the_pointer=True
    ),
    "squared": Question(
        tr_later("Why not squared error for classes?"),
        _squared_for_classes,
        tr_later("Press Play, and see how long it is stuck. Then change the loss to cross-entropy."),
    ),
    "line": Question(
        tr_later("Why not a straight line for classes?"),
        _line_for_classes,
        tr_later("Drag a point far out on its own side."),
        uses_the_pointer=True,
    ),
    "threshold": Question(
        tr_later("Why 0.5?"), _threshold, tr_later("Drag the threshold."), uses_the_pointer=True
    ),
    "lasso": Question(
        tr_later("What about lasso?"),
        _lasso,
        tr_later("Lasso has a few terms to choose among. Drag λ, and compare with ridge."),
    ),
    "folds": Question(
        tr_later("And with too few points to hold out?"),
        lambda scene: {"solver": "exact", **_showing("folds", "cross-validation")},
    ),
    "learning": Question(
        tr_later("More data, or a simpler model?"),
        lambda scene: {"solver": "exact", **_showing("fit", "learning")},
        tr_later("More points tend to close the gap between a model's two curves."),
    ),
    "stopping": Question(
        tr_later("When should descent stop?"),
        _when_to_stop,
        tr_later("The star marks the least validation loss."),
    ),
    "probe": Question(
        tr_later("What does it predict here?"),
        lambda scene: {**_showing("fit", "prediction"), **({} if scene.start else {"solver": "exact"})},
        tr_later("Type a value and press Enter, or click in the data plot."),
        "probe",
        uses_the_pointer=True,
    ),
    "sgd": Question(
        tr_later("What is SGD?"), _stochastic, tr_later("Press → for one step, or Play."), rewinds=True
    ),
    "function": Question(
        tr_later("Try a function of my own"),
        _typed,
        tr_later("Type the formula, and press Enter."),
        "recipe.formula",
        uses_the_pointer=True,
    ),
}
