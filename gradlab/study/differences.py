"""What differs between two scenes, in plain words, for a detour's bar and for the names of Undo and Redo."""

from collections.abc import Collection
from typing import Any

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.losses import loss_for, loss_name
from gradlab.core.optimisers import OPTIMISERS
from gradlab.core.setting_kinds import Several, Text
from gradlab.study.scene.conditions import applies
from gradlab.study.scene.layouts import LAYOUTS
from gradlab.study.scene.parameters import EXPERIMENT, PARAMETERS, SETTINGS
from gradlab.study.scene.scene import Scene
from gradlab.study.wording import role_name, title_in, value_text
from gradlab.text.language import tr
from gradlab.text.numerals import count

_OF_THE_RECIPE = [path for path, each in SETTINGS.items() if path.startswith("recipe.") and each.panel]
# The seed is not among these, because it also deals the folds.
_OF_THE_RUN = {"steps", *(path for path in EXPERIMENT if path.startswith("descent."))} - {"descent.seed"}
# These have no effect on the fit while λ is 0.
_OF_THE_PENALTY = ("model.penalise_bias",)


def differences(before: Scene, after: Scene) -> list[str]:
    """Returns a phrase for each way in which the second experiment differs from the first.

    The display is left out, and so is any setting that has no effect in the second scene.
    """
    phrases = _of_the_points(before, after)
    paths = [path for path in EXPERIMENT if after.model.ridge or path not in _OF_THE_PENALTY]
    phrases += [_of_a_setting(path, before, after) for path in paths if _differs(path, before, after)]
    if before.start != after.start and before.model.hidden == after.model.hidden and after.shows_a_run:
        phrases.append(tr("Other starting weights"))
    if before.kept != after.kept:
        phrases.append(_of_the_comparisons(len(before.kept), len(after.kept)))
    if before.test.revealed != after.test.revealed:
        phrases.append(tr("Test set revealed") if after.test.revealed else tr("Test set sealed"))
    return phrases


def side_effects(before: Scene, after: Scene, asked: Collection[str]) -> str:
    """Returns a sentence about the settings that changed besides the `asked` ones, or "" if none did."""
    changes = [
        _of_a_setting(path, before, after)
        for path in EXPERIMENT
        if path not in (*asked, "probe")
        and before.value(path) != after.value(path)
        and _differs(path, before, after)
    ]
    return tr("Other settings changed too. {changes}.").format(changes=". ".join(changes)) if changes else ""


def shortened(phrases: list[str], most: int) -> str:
    """Returns the first phrases as one line, with the number of those that are left out."""
    line = "  ·  ".join(phrases[:most])
    if len(phrases) <= most:
        return line
    return tr("{changes}, and {count} more").format(changes=line, count=len(phrases) - most)


def change_name(before: Scene, after: Scene) -> str:
    """Returns a short name for the edit that led from one scene to the next."""
    if phrases := differences(before, after):
        return shortened(phrases, most=1)
    if before.display.layout != after.display.layout:
        return tr("Go to the tab {name}").format(name=tr(LAYOUTS[after.display.layout].title))
    if before.display.cards != after.display.cards:
        return tr("Change the cards")
    if before.display != after.display:
        return tr("Change what the cards show")
    return tr("Change a setting")


def _differs(path: str, before: Scene, after: Scene) -> bool:
    """Returns whether a setting has another value in the second scene, and has an effect there."""
    if path in _OF_THE_RUN and not after.shows_a_run:
        return False
    return _in_effect(path, before) != _in_effect(path, after) and applies(path, after)


def _of_a_setting(path: str, before: Scene, after: Scene) -> str:
    title = tr(title_in(after, path))
    old = _value(path, before)
    new = _value(path, after)
    if old == new or path == "probe":
        return tr("{setting}: changed").format(setting=title)
    return tr("{setting}: {new} instead of {old}").format(setting=title, new=new, old=old)


def _of_the_comparisons(old: int, new: int) -> str:
    if old == new:
        return tr("Other comparisons")
    return tr("Kept for comparison: {new} instead of {old}").format(new=new, old=old)


def _in_effect(path: str, scene: Scene) -> Any:
    """Returns a setting's value. "The model's own" loss is another one for each model, so it is named."""
    return loss_name(scene.model) if path == "model.loss" else scene.value(path)


def _value(path: str, scene: Scene) -> str:
    value = _in_effect(path, scene)
    if isinstance(PARAMETERS[path], Several | Text) and not value:
        return tr("none")
    if path == "model.hidden":
        return _of_the_layers(value)
    if path == "descent.batch" and not value:
        return tr("all the points")
    if path == "descent.eta" and isinstance(value, str) and not _follows_the_curvature(scene):
        return tr("automatic")
    if path == "descent.beta" and isinstance(value, str) and not _has_a_best_beta(scene):
        return tr("automatic")
    return value_text(path, value)


def _has_a_best_beta(scene: Scene) -> bool:
    descent = scene.descent
    on_a_bowl = scene.has_normal_equations and not (descent.batch or descent.decay)
    return on_a_bowl and OPTIMISERS[descent.optimiser].heavy_ball


def _follows_the_curvature(scene: Scene) -> bool:
    """Returns whether a name such as 1/L means what it says. Otherwise it stands for a default η."""
    descent = scene.descent
    has_own_default = OPTIMISERS[descent.optimiser].default_eta is not None
    return not (has_own_default or descent.batch or scene.needs_a_descent or loss_for(scene.model).kink)


def _of_the_layers(units: tuple[int, ...]) -> str:
    """Returns how many hidden layers there are, as the sidebar counts them, and then their sizes."""
    if units == (1,):
        return tr("one of 1 unit")
    phrases = (
        tr("one of {0} units"),
        tr("two, of {0} and {1} units"),
        tr("three, of {0}, {1} and {2} units"),
    )
    return phrases[len(units) - 1].format(*units)


def _of_the_points(before: Scene, after: Scene) -> list[str]:
    old = before.data
    new = after.data
    if old is new:
        return []
    if same_rows(old, new):
        return [] if np.array_equal(old.roles, new.roles) else [_of_the_sets(new)]
    if not len(new):
        return [tr("No points")]
    if (old.features, old.title, bool(old.classes)) == (new.features, new.title, bool(new.classes)):
        if same_rows(old, new, training_only=True) and new.roles.any() != old.roles.any():
            return [_of_the_sets(new)]
        if old.recipe == new.recipe and (by_hand := _edited_by_hand(old, new)):
            return [by_hand]
    if old.recipe and new.recipe and old.rule and old.recipe.generator == new.recipe.generator:
        redrawn = [path for path in _OF_THE_RECIPE if before.value(path) != after.value(path)]
        if redrawn:
            return [_of_a_setting(path, before, after) for path in redrawn]
    return [tr("A different set of points")]


def _rows(data: Dataset) -> Array:
    return np.column_stack([data.x, data.y])


def same_rows(old: Dataset, new: Dataset, training_only: bool = False) -> bool:
    if training_only:
        return np.array_equal(_rows(old)[old.training], _rows(new)[new.training])
    return np.array_equal(_rows(old), _rows(new))


def _of_the_sets(data: Dataset) -> str:
    """Returns how many points each set has, if any are held out."""
    if not data.roles.any():
        return tr("No points held out")
    sizes = [f"{role_name(role)} {count(size)}" for role in Role if (size := len(data.rows(role)))]
    return tr("Points: {sizes}").format(sizes=", ".join(sizes))


def _edited_by_hand(old: Dataset, new: Dataset) -> str:
    """Returns how many points were added, removed or changed, or "" if it was none of these alone."""
    old_rows = _rows(old)
    new_rows = _rows(new)
    if len(new) > len(old) and np.array_equal(new_rows[: len(old)], old_rows):
        return tr("Points added: {count}").format(count=count(len(new) - len(old)))
    if len(new) < len(old) and np.isin(new_rows[:, 0], old_rows[:, 0]).all():
        return tr("Points removed: {count}").format(count=count(len(old) - len(new)))
    if len(new) == len(old):
        changed = int((new_rows != old_rows).any(axis=1).sum())
        return tr("Points changed: {count}").format(count=count(changed))
    return ""
