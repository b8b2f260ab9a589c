"""Edits that several controls offer."""

import numpy as np

from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.runs.learning_rate import SAFE
from gradlab.study.scene.layouts import LAYOUTS
from gradlab.study.scene.scene import Edits, Scene, first_shown, kinds_for

HELD_OUT_SIZE = 200
DEFAULT_SPLIT = (0.2, 0.2, 0)
_SAMPLE, _FEW_VALUES = 20_000, 10


def holding_out(scene: Scene) -> Edits:
    """Fresh points where a generator can draw them, otherwise a split."""
    return {"fresh": HELD_OUT_SIZE} if scene.recipe else {"split": DEFAULT_SPLIT}


def classifying(scene: Scene) -> Edits:
    classes = len(set(scene.classification.y.tolist()))
    return {"model.kind": kinds_for(max(classes, 2))[0]}


def adding_ridge() -> Edits:
    """Ridge adds curvature, so a step that did no harm before could diverge."""
    return {"model.ridge": 0.1, "descent.eta": SAFE}


def arranging(scene: Scene, name: str) -> Edits:
    """Open a named layout, with what it needs. The user's own points are never split unasked."""
    layout = LAYOUTS[name]
    edits = {
        "display.layout": name,
        "display.cards": layout.cards,
        "display.eigen_axes": layout.theory,
        "display.predicted_slope": layout.theory,
        "solver": layout.solver,
    }
    if layout.needs_classes and not scene.data.classes:
        return {**classifying(scene), **edits}
    if layout.needs_held_out and scene.recipe and (scene.data.roles == Role.TRAINING).all():
        return {**edits, **holding_out(scene)}
    return edits


@np.errstate(all="ignore")
def showing_the_strongest(data: Dataset) -> Edits:
    """Plot the variables that go most closely with y on the training points."""
    x, y = data.x[data.training[:_SAMPLE]], data.y[data.training[:_SAMPLE]]
    targets = np.equal.outer(y, np.unique(y)) if data.classes else y[:, None]
    if not len(y):
        return {}
    # Points would pile up along an axis with only a few values.
    few = [len(np.unique(variable.numbers(x))) < _FEW_VALUES for variable in data.variables]
    x, targets = ((values - values.mean(0)) / values.std(0) for values in (x, targets))
    closeness = np.abs(np.nan_to_num(x).T @ np.nan_to_num(targets)).max(1)
    order = sorted(
        range(len(data.variables)),
        key=lambda k: (few[k] and not data.variables[k].levels, -closeness[data.variables[k].columns].max()),
    )
    return {"display.features": first_shown(data, order)}


def pinning(scene: Scene) -> Edits:
    return {"pins": (*scene.pins, scene.descent)}
