"""What sets each kept set-up apart, and on which cards it can truly be drawn."""

from enum import Enum, auto

from gradlab.core.losses import loss_name
from gradlab.core.settings import ModelSettings
from gradlab.study.scene.scene import Scene
from gradlab.study.solve import Result, Unsolved
from gradlab.study.wording import model_differences, run_labels, sentences, setting_label
from gradlab.text.language import tr
from gradlab.text.numerals import number, separator


class Overlay(Enum):
    """What a card draws of a kept set-up, which decides what the two must have in common."""

    CURVE = auto()
    LOSS = auto()
    PATH = auto()


def following(result: Result) -> dict[int, Result | Unsolved]:
    """Returns the result of each kept set-up that follows the points in use, by its index in `Scene.kept`."""
    scene = result.scene
    return {
        index: kept
        for index, (set_up, kept) in enumerate(zip(scene.kept, result.kept, strict=False))
        if kept and not set_up.frozen and kept.scene.data is scene.data
    }


def _what_j_measures(model: ModelSettings) -> tuple[object, ...]:
    """A penalty is on the scaled weights, so with one the scaling is a part of J."""
    model = model.in_effect
    penalty = (model.penalty, model.ridge, model.penalise_bias, model.scaling) if model.ridge else None
    return model.kind, loss_name(model), model.delta, penalty


def why_not_drawn(result: Result, kept: Result | Unsolved, overlay: Overlay) -> str:
    """Returns a sentence with a place for the set-up's {name}, or "" if the card's axes suit it."""
    if isinstance(kept, Unsolved):
        return tr("Kept but not drawn, because no fit to these points is possible: {name}.")
    if overlay is Overlay.CURVE or kept.solution is result.solution:
        return ""
    if overlay is Overlay.PATH:
        return tr("Kept but not drawn, because the loss surface is different: {name}.")
    if _what_j_measures(kept.scene.model) != _what_j_measures(result.scene.model):
        return tr("Kept but not drawn, because the loss or the penalty is different: {name}.")
    if result.scene.display.loss == "error" and result.solution.optimum and not kept.solution.optimum:
        return tr("Kept but not drawn, because J* is not known: {name}.")
    return ""


def overlaid(result: Result, overlay: Overlay) -> dict[int, Result]:
    """Returns the kept set-ups that a card can draw, by their index in `Scene.kept`.

    One that is side by side has cards of its own.
    """
    return {
        index: kept
        for index, kept in following(result).items()
        if isinstance(kept, Result) and kept is not result.beside and not why_not_drawn(result, kept, overlay)
    }


def not_drawn_note(result: Result, overlay: Overlay) -> str:
    """Returns what a card says of the kept set-ups that it leaves out, besides one that is side by side."""
    names: dict[str, list[str]] = {}
    for index, kept in following(result).items():
        if kept is not result.beside and (reason := why_not_drawn(result, kept, overlay)):
            names.setdefault(reason, []).append(labels(result)[1][index])
    return sentences(*(reason.format(name="; ".join(each)) for reason, each in names.items()))


def what_sets_apart(scene: Scene, other: Scene) -> list[str]:
    """Returns a few words for each way in which a scene's model or solver differs from another's."""
    parts = model_differences(scene.model, other.model)
    if scene.model.kind != other.model.kind and not parts:
        parts.append(setting_label("model.kind", scene.model.kind))
    if scene.solver != other.solver:
        solvers = {"descent": tr("descent"), "exact": tr("exact solution"), "normal": tr("normal equations")}
        parts.append(solvers[scene.solver])
    return parts


def start_label(scene: Scene) -> str:
    """Returns the start of a nonlinear formula, which decides where its run ends, if it has few weights."""
    if not (scene.nonlinear_formula and len(scene.start) == 1 and len(scene.start[0]) <= 4):
        return ""
    return tr("from ({weights})").format(weights=separator().join(number(w, 3) for w in scene.start[0]))


def labels(result: Result) -> tuple[str, dict[int, str]]:
    """Returns what sets apart the scene's own set-up, and each kept one that follows its points."""
    scene = result.scene
    others = following(result)
    solved = {index: kept for index, kept in others.items() if isinstance(kept, Result)}
    own_descent, *theirs = run_labels((result.run, *(kept.run for kept in solved.values())))
    descents = dict(zip(solved, theirs, strict=True))
    names = {}
    for index, kept in others.items():
        parts = what_sets_apart(kept.scene, scene)
        other_start = kept.scene.start != scene.start and not (kept.scene.model.hidden or scene.model.hidden)
        start = start_label(kept.scene) if other_start else ""
        if index in descents and (not (parts or start) or kept.scene.descent != scene.descent):
            parts.append(descents[index])
        if other_start:
            parts.append(start or tr("another start"))
        names[index] = ", ".join(parts)
    own = list(dict.fromkeys(part for kept in others.values() for part in what_sets_apart(scene, kept.scene)))
    if start_label(scene) and any(kept.scene.start != scene.start for kept in others.values()):
        own.append(start_label(scene))
    if not own or any(kept.scene.descent != scene.descent for kept in others.values()):
        own.append(own_descent)
    return ", ".join(own), names
