"""When each setting applies. Otherwise a panel disables it, a label omits it, and a caller is told."""

from collections.abc import Callable

from gradlab.core.data.model_formula import model_formula
from gradlab.core.declaration import When
from gradlab.core.losses import LOSSES
from gradlab.core.optimisers import OPTIMISERS
from gradlab.study.scene.parameters import SETTINGS
from gradlab.study.scene.scene import Scene

# How a caller writes a setting: by its name alone, or with a value.
Spelling = Callable[[str, object], str]


def _has_an_intercept(scene: Scene) -> bool:
    if scene.model.formula:
        return model_formula(scene.model.formula).intercept is not None
    return not scene.model.hidden


_HOLDS: dict[When, Callable[[Scene], object]] = {
    When.ALWAYS: lambda scene: True,
    When.NETWORK: lambda scene: scene.model.hidden,
    When.INTERCEPT: _has_an_intercept,
    When.NO_FORMULA: lambda scene: not scene.model.formula,
    When.COLUMNS: lambda scene: not scene.nonlinear_formula,
    When.HUBER: lambda scene: scene.model.loss == "huber",
    When.CHOICE_OF_LOSS: lambda scene: len(LOSSES[scene.model.kind]) > 1,
    When.TWO_CLASSES: lambda scene: len(scene.data.classes) == 2,
    When.LEARNING_RATE: lambda scene: not OPTIMISERS[scene.descent.optimiser].search,
    When.BATCHES: lambda scene: OPTIMISERS[scene.descent.optimiser].takes_batches,
    When.RANDOMNESS: lambda scene: scene.model.hidden or _has_batches(scene) or _has_folds(scene),
    When.CROSS_VALIDATION: lambda scene: _has_folds(scene),
    When.GENERATED_POINTS: lambda scene: scene.recipe,
    When.TYPED_FORMULA: lambda scene: scene.recipe and scene.recipe.formula,
}


def applies(path: str, scene: Scene) -> bool:
    """Returns whether the setting has an effect in this scene."""
    when = SETTINGS[path].applies
    if when is When.OPTIMISER_USES_IT:
        return scene.descent.optimiser in _optimisers_with(path)
    return bool(_HOLDS[when](scene))


def why_idle(path: str, spelled: Spelling) -> str | None:
    """Returns what to tell a caller who gave a setting that does not apply. None if it is no mistake."""
    when = SETTINGS[path].applies
    if when is When.OPTIMISER_USES_IT:
        users = _optimisers_with(path)
        return f"{spelled(path, None)} is for {', '.join(users)}: use {spelled('solver', users[0])}."
    reasons = {
        When.NETWORK: f"is for hidden layers: add {spelled('model.hidden', 8)}.",
        When.INTERCEPT: "is not for hidden layers, whose biases always go free, or without an intercept.",
        When.NO_FORMULA: f"does not go with {spelled('model.formula', None)}, which is the whole model.",
        When.COLUMNS: "is not for a nonlinear formula, which reads x in the data's own units.",
        When.HUBER: f"is for Huber's loss: add {spelled('model.loss', 'huber')}.",
        When.TWO_CLASSES: "is for two classes.",
        When.LEARNING_RATE: "is not for line search, which finds its own η at each step.",
        When.BATCHES: f"is not for this solver, which uses all the points: use {spelled('solver', 'gd')}.",
        When.RANDOMNESS: "is for batches, folds or hidden layers, and nothing else is drawn at random.",
    }
    return f"{spelled(path, None)} {reasons[when]}" if when in reasons else None


def _optimisers_with(path: str) -> list[str]:
    return [name for name, each in OPTIMISERS.items() if path.removeprefix("descent.") in each.settings]


def _has_batches(scene: Scene) -> bool:
    return OPTIMISERS[scene.descent.optimiser].takes_batches and scene.descent.batch > 0


def _has_folds(scene: Scene) -> bool:
    return bool(scene.folds or {"folds", "cross-validation"} & set(scene.display.cards))
