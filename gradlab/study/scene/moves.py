"""Edits that several controls offer."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gradlab.core.analyses.sweep import lambda_decades
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.limits import MAX_FOLLOWING
from gradlab.core.models.network import is_large
from gradlab.core.runs.learning_rate import SAFE
from gradlab.core.settings import MOST_SEED
from gradlab.study.scene.layers import ALL, SWITCHES
from gradlab.study.scene.layouts import LAYOUTS, MOST_CARDS
from gradlab.study.scene.scene import Edits, Scene, first_shown, kinds_for
from gradlab.study.scene.set_up import SetUp
from gradlab.study.scene.sides import side_cards, with_side_card

HELD_OUT_SIZE = 200
DEFAULT_SPLIT = (0.2, 0.2, 0)
USUAL_PICTURE: Edits = {f"display.{name}": () for name in ("hide", "show", "emphasis", "frames")}
USUAL_UNITS = 8
_SAMPLE, _FEW_VALUES = 20_000, 10


def holding_out(scene: Scene) -> Edits:
    """Fresh points where a generator can draw more like these, otherwise a split."""
    return {"fresh": HELD_OUT_SIZE} if scene.data.rule else {"split": DEFAULT_SPLIT}


def classifying(scene: Scene) -> Edits:
    classes = len(set(scene.classification.y.tolist()))
    return {"model.kind": kinds_for(max(classes, 2))[0]}


def suiting_the_classes(before: Scene, after: Scene) -> Edits:
    """Returns the move to softmax, if new points have just given a logistic model its third class."""
    if not before.model.kind == after.model.kind == "logistic" or len(after.data.classes) <= 2:
        return {}
    had, has = (len(np.unique(scene.data.y[scene.data.training])) for scene in (before, after))
    if not had <= 2 < has:
        return {}
    # The points must not slide from under the pointer, and a network's η has no L to follow.
    kept = {"display.frames": after.display.frames}
    return {
        "model.kind": "softmax",
        **kept,
        **({"descent.eta": after.descent.eta} if after.model.hidden else {}),
    }


def adding_ridge() -> Edits:
    """Ridge adds curvature, so a step that did no harm before could diverge."""
    return {"model.ridge": 0.1, "descent.eta": SAFE}


def penalising(scene: Scene, penalty: str) -> Edits:
    """λ keeps its strength, which in euros is another number for each penalty."""
    before, after = (
        lambda_decades(scene.data, replace(scene.model, penalty=name))
        for name in (scene.model.penalty, penalty)
    )
    strength = min(float(f"{scene.model.ridge * 10.0 ** (after - before):.12g}"), 1e12)
    return {"model.penalty": penalty, "model.ridge": strength}


def usual_cards(scene: Scene, name: str) -> tuple[str, ...]:
    """Return a layout's own cards for this kind of points."""
    layout = LAYOUTS[name]
    return layout.cards if scene.data.classes else layout.regression_cards or layout.cards


def suiting_the_cards(before: Scene, after: Scene) -> Edits:
    """Return the move to a tab's other usual cards, if the points have just gained or lost their classes."""
    usual, now_usual = (usual_cards(scene, after.display.layout) for scene in (before, after))
    untouched = before.display.cards == after.display.cards == usual
    return {"display.cards": now_usual} if untouched and now_usual != usual else {}


def showing_layout(scene: Scene, name: str) -> Edits:
    """Return the edits that show a layout's cards. They change nothing that is computed."""
    layout = LAYOUTS[name]
    return {
        "display.layout": name,
        "display.cards": usual_cards(scene, name),
        "display.eigen_axes": layout.theory,
        "display.predicted_slope": layout.theory,
        "display.loss": "error" if layout.theory else "loss",
        **USUAL_PICTURE,
        # A beginner's captions outlast a look at another layout.
        "display.show": ("guide",) if "guide" in scene.display.show else (),
    }


def arranging(scene: Scene, name: str) -> Edits:
    """Return a layout's cards with the settings that suit them, for a scene that is being made.

    The user's own points are never split unasked.
    """
    layout = LAYOUTS[name]
    edits = {**showing_layout(scene, name), "solver": layout.solver}
    if layout.needs_network:
        return {**edits, **layering(scene, scene.model.hidden or (USUAL_UNITS,))}
    if layout.needs_held_out and scene.data.rule and (scene.data.roles == Role.TRAINING).all():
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


def set_up_of(scene: Scene) -> SetUp:
    return SetUp(scene.model, scene.solver, scene.descent, scene.start)


def can_keep(scene: Scene) -> bool:
    return len(scene.kept) - len(scene.frozen) < MAX_FOLLOWING


def keeping(scene: Scene) -> Edits:
    """Keep the present set-up for comparison."""
    hidden = not scene.display.layers.draws("pins")
    return {"kept": (*scene.kept, set_up_of(scene)), **(drawing(scene, "pins", drawn=True) if hidden else {})}


def _without(layers: tuple[str, ...], layer: str) -> tuple[str, ...]:
    return tuple(other for other in layers if other != layer)


def drawing(scene: Scene, layer: str, drawn: bool) -> Edits:
    display = scene.display
    hide, show = _without(display.hide, layer), _without(display.show, layer)
    edits = {
        "display.hide": hide,
        "display.show": show,
        "display.emphasis": _without(display.emphasis, layer),
    }
    if layer in SWITCHES and ALL not in hide:
        return {**edits, SWITCHES[layer]: drawn}
    return {**edits, "display.show": (*show, layer)} if drawn else {**edits, "display.hide": (*hide, layer)}


def emphasising(scene: Scene, layer: str, emphasised: bool) -> Edits:
    others = _without(scene.display.emphasis, layer)
    return {"display.emphasis": (*others, layer) if emphasised else others}


def framing(scene: Scene, view: str, bounds: tuple[float, float, float, float] | None) -> Edits:
    """Without bounds, the view frames itself again."""
    others = tuple(frame for frame in scene.display.frames if frame[0] != view)
    return {"display.frames": (*others, (view, *bounds)) if bounds else others}


def showing_cards(scene: Scene, cards: Sequence[str]) -> Edits:
    """A lesson's choice of layers was made for its own cards, and could leave another one empty."""
    return {**(USUAL_PICTURE if ALL in scene.display.hide else {}), "display.cards": cards}


def with_card(scene: Scene, name: str, beside: str = "") -> Edits:
    """Added, or on a full board in place of the last card other than `beside`."""
    cards = list(scene.display.cards)
    if name not in cards and len(cards) == MOST_CARDS:
        cards[-2 if cards[-1] == beside else -1] = name
    edits = showing_cards(scene, cards if name in cards else [*cards, name])
    if scene.beside:
        return {**edits, "display.side_cards": with_side_card(side_cards(scene.display), name)}
    return edits


def layering(scene: Scene, hidden: Sequence[int]) -> Edits:
    """The first hidden layer brings settings under which a network visibly learns."""
    if scene.model.hidden and not hidden:
        return {"model.hidden": (), "descent.eta": SAFE, "descent.optimiser": "gd"}
    if scene.model.hidden or not hidden:
        return {"model.hidden": hidden}
    # Adam's steps do not grow with y, as the gradient does.
    large = not scene.data.classes and is_large(scene.data.y[scene.data.training])
    optimiser, eta = ("adam", 0.02) if large else ("gd", 0.5 if scene.data.classes else 0.05)
    descent = {
        "descent.optimiser": optimiser,
        "descent.eta": eta,
        "descent.batch": 0,
        "descent.decay": 0,
    }
    return {
        "model.hidden": hidden,
        "model.basis": "powers",
        "model.degree": 1,
        "model.scaling": "standard",
        "display.loss": "loss",
        **descent,
    }


def before_the_layers(lineage: Sequence[Scene]) -> Edits:
    """Return the settings that the first hidden layer replaced, or the present ones where changed since.

    `lineage` is the scenes that led to the network, which is the last. Settings that were chosen for
    another data set are not brought back.
    """
    plain = [index for index, scene in enumerate(lineage) if not scene.model.hidden]
    now = lineage[-1]
    if not (plain and now.model.hidden):
        return {}
    before = lineage[plain[-1]]
    added = lineage[plain[-1] + 1]
    data_sets = {(each.data.title, each.data.features, bool(each.data.classes)) for each in (before, now)}
    if len(data_sets) > 1:
        return {}
    replaced = [path for path in layering(before, added.model.hidden) if path != "model.hidden"]
    return {path: (before if now.value(path) == added.value(path) else now).value(path) for path in replaced}


def restarting(scene: Scene) -> Edits:
    """From the next seed that no kept set-up has."""
    return {
        "descent.seed": (
            1 + max(descent.seed for descent in (scene.descent, *(each.descent for each in scene.kept)))
        )
        % (MOST_SEED + 1)
    }


def from_zero(scene: Scene) -> Edits:
    """Return the edits that make every starting weight 0. Only a linear model starts there by itself."""
    return {"start": [[0.0] * len(row) for row in scene.start] if scene.needs_a_descent else ()}
