"""A challenge's goal: what must come to hold, and what may be changed to get there."""

from dataclasses import dataclass, replace

import numpy as np

from gradlab.core.arrays import Indices
from gradlab.core.data.dataset import Role
from gradlab.core.runs.learning_rate import SAFE
from gradlab.core.runs.outcome import outcome
from gradlab.study.lessons.figure_names import FIGURE_NAMES
from gradlab.study.lessons.figures import WITHOUT_A_RUN, Moment
from gradlab.study.scene.parameters import EXPERIMENT, PARAMETERS, title_of
from gradlab.study.scene.scene import Scene
from gradlab.study.solve import solve
from gradlab.text.language import tr, tr_later
from gradlab.text.numerals import number
from gradlab.text.refusals import Refusal

# What a challenge holds fixed unless it says otherwise.
FIXED = (*(path for path, setting in EXPERIMENT.items() if setting.fixed), "start")
_NAMES = {
    "start": tr_later("The start"),
    "probe": tr_later("The place of the prediction"),
    "kept": tr_later("Kept for comparison"),
    "pins": tr_later("Pinned runs"),
}


def setting_name(path: str) -> str:
    if path in _NAMES:
        return tr(_NAMES[path])
    return tr(title_of(path)) if path in PARAMETERS else path


@dataclass(frozen=True)
class Attempt:
    """A scene as someone left it: `select` is the selected row, and `playhead` may be past the run's end."""

    scene: Scene
    playhead: int = 0
    select: int | None = None


@dataclass(frozen=True)
class Condition:
    figure: str
    at_least: float = -np.inf
    at_most: float = np.inf

    @property
    def wording(self) -> str:
        bounds = (tr("at least"), self.at_least), (tr("at most"), self.at_most)
        limits = ", ".join(f"{word} {number(bound, 6)}" for word, bound in bounds if np.isfinite(bound))
        return f"{tr(FIGURE_NAMES[self.figure])}: {limits}"

    def holds(self, value: float | None) -> bool:
        return value is not None and self.at_least <= value <= self.at_most


def changed_settings(given: Scene, scene: Scene) -> list[str]:
    """A network's random start follows from its size and its seed, and so is no change of its own."""
    paths = [path for path in FIXED if scene.value(path) != given.value(path)]
    drawn_again = len(paths) > 1 and scene.model.hidden and "start" in paths
    if drawn_again and scene.start == scene.start_from(scene.descent.seed):
        paths.remove("start")
    return paths


def _names_its_rate(given: Scene, scene: Scene) -> bool:
    """Whether gradlab is left to work η or β out, although the challenge does not show their marks."""
    if "rates" in given.display.show:
        return False
    if isinstance(scene.descent.beta, str) and scene.descent.beta != given.descent.beta:
        return True
    eta = scene.descent.eta
    if not isinstance(eta, str) or eta == given.descent.eta:
        return False
    # Another optimiser, or the last hidden layer going, puts η back to its default unasked.
    was_reset = scene.descent.optimiser != given.descent.optimiser or scene.model.hidden != given.model.hidden
    return not (eta == SAFE and was_reset)


def moved_rows(given: Scene, scene: Scene) -> Indices | None:
    """None if points were added or removed."""
    before, after = given.data, scene.data
    if before.x.shape != after.x.shape or not np.array_equal(before.roles, after.roles):
        return None
    # Another computer's sine can draw the same points with another last digit.
    stayed = np.isclose(np.c_[after.x, after.y], np.c_[before.x, before.y], 1e-13, 1e-15)
    return np.flatnonzero(~np.all(stayed, axis=1))


@dataclass(frozen=True)
class Goal:
    """Met when all conditions hold, with only the `free` settings changed and at most `moves` training
    points moved. If it is `told`, the student sees its conditions.
    """

    conditions: tuple[Condition, ...]
    free: tuple[str, ...] = ()
    moves: int = 0
    told: bool = False

    @property
    def needs_test_points(self) -> bool:
        return any(condition.figure in ("test", "looks") for condition in self.conditions)

    def broken_rule(self, given: Scene, scene: Scene) -> str | None:
        if forbidden := [path for path in changed_settings(given, scene) if path not in self.free]:
            return tr("This challenge does not allow changing: {name}.").format(
                name=setting_name(forbidden[0])
            )
        if _names_its_rate(given, scene):
            return tr("This challenge asks for a value as a number, and not by a name such as “best”.")
        moved = moved_rows(given, scene)
        if moved is None:
            return tr("This challenge does not allow adding or removing points.")
        if given.data.roles[moved].any():
            return tr("This challenge does not allow moving held-out points.")
        if len(moved) > self.moves:
            return tr("Points that this challenge lets you move: {moves}.").format(moves=self.moves)
        return None

    def met(self, given: Scene, moment: Moment) -> bool:
        if self.broken_rule(given, moment.result.scene) or not moment.result.finished:
            return False
        return all(condition.holds(moment.figure(condition.figure)) for condition in self.conditions)

    def shortfall(self, given: Scene, attempt: Attempt) -> str | None:
        """Why an attempt does not meet it, worked out afresh. None if it does."""
        if not len(attempt.scene.data.rows(Role.TEST)) and not self.needs_test_points:
            # A student's copy leaves a sealed test set out.
            given = given.edit({"points": given.data.without(given.data.rows(Role.TEST))})
        if rule := self.broken_rule(given, attempt.scene):
            return rule
        try:
            # The names, classes and generator are the lesson's, whatever the attempt says of them.
            data = replace(given.data, x=attempt.scene.data.x, y=attempt.scene.data.y)
            scene = replace(attempt.scene.edit({"points": data, "kept": ()}), start=attempt.scene.start)
            if all(condition.figure in WITHOUT_A_RUN for condition in self.conditions):
                scene = replace(scene, steps=0)
            moment = Moment.of(solve(scene), attempt.playhead, attempt.select)
        except Refusal as refusal:
            return str(refusal)
        for condition in self.conditions:
            if not condition.holds(value := moment.figure(condition.figure)):
                found = (
                    tr("it has no value")
                    if value is None
                    else tr("it is {value}").format(value=number(value, 6))
                )
                if value is None and outcome(moment.result.run) == "diverged":
                    found = tr("the run diverges")
                return f"{condition.wording}; {found}."
        return None
