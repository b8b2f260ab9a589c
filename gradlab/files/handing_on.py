"""A scene that is handed on holds only what it shows."""

from dataclasses import replace
from weakref import WeakKeyDictionary

from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.losses import LINKS
from gradlab.files.catalogue import opening_scene
from gradlab.files.own_points import is_ready_made
from gradlab.study.scene.scene import Scene
from gradlab.study.scene.set_up import SetUp

# Scenes that share their points must still share them afterwards, or each would be saved whole.
_without_test_points: WeakKeyDictionary[Dataset, Dataset] = WeakKeyDictionary()


def unseen_points(scene: Scene) -> Dataset | None:
    """Return the set of points that the model does not use, if they are someone's own."""
    other = scene.regression if scene.data is scene.classification else scene.classification
    return None if is_ready_made(other) else other


def has_sealed_points(scene: Scene) -> bool:
    """Whether it has a test set that is not revealed, and that gradlab could not draw again."""
    sealed = len(scene.data.rows(Role.TEST)) and not scene.test.revealed
    return bool(sealed) and not is_ready_made(scene.data)


def with_only_its_own_points(scene: Scene) -> Scene:
    """Return the scene without the points that are not in use, and without fits to other points."""
    if (unseen := unseen_points(scene)) is not None:
        usual = opening_scene().classification if unseen.classes else opening_scene().regression
        scene = scene.edit({"points": usual})
    scene = scene.edit({"kept": [set_up for set_up in scene.kept if _is_shown(set_up, scene)]})
    return replace(scene, kept=tuple(_with_only_shown_points(set_up, scene) for set_up in scene.kept))


def _is_shown(set_up: SetUp, scene: Scene) -> bool:
    if set_up.frozen:
        return set_up.frozen.suits(scene.data) or set_up is scene.beside
    return not set_up.model or LINKS[set_up.model.kind].classifies == bool(scene.data.classes)


def _with_only_shown_points(set_up: SetUp, scene: Scene) -> SetUp:
    """A frozen set-up shows its own points only side by side, and never their test set."""
    if set_up.points is None or set_up.points is scene.data:
        return set_up
    return replace(set_up, points=_without_a_test_set(set_up.points) if set_up is scene.beside else None)


def _without_a_test_set(data: Dataset) -> Dataset:
    if not len(data.rows(Role.TEST)):
        return data
    if data not in _without_test_points:
        _without_test_points[data] = data.without(data.rows(Role.TEST))
    return _without_test_points[data]


def to_hand_on(scene: Scene) -> Scene:
    """Return the scene with only its own points, and without a test set that is still sealed."""
    scene = with_only_its_own_points(scene)
    if not has_sealed_points(scene):
        return scene
    data = _without_a_test_set(scene.data)
    kept = [replace(each, points=data) if each.points is scene.data else each for each in scene.kept]
    return scene.edit({"points": data, "kept": kept})
