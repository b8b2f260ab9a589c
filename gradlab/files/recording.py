"""The edits that take one scene to another, as a lesson's `set` table."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import numpy as np

from gradlab.core.data.dataset import Dataset
from gradlab.files.lesson_edits import applied
from gradlab.files.scenes import scene_to_text
from gradlab.files.set_ups import set_up_document
from gradlab.study.scene.parameters import PARAMETERS
from gradlab.study.scene.scene import Edits, Scene
from gradlab.text.refusals import Refusal


def _listed(value: Any) -> Any:
    """As it would be read from a file."""
    if isinstance(value, dict):
        return {name: _listed(item) for name, item in value.items()}
    return [*map(_listed, value)] if isinstance(value, tuple) else value


def _of_points(before: Dataset, after: Dataset) -> Iterator[tuple[str, Any]]:
    old, new = (np.column_stack([data.x, data.y]) for data in (before, after))
    if len(new) < len(old) or new.shape[1] != old.shape[1]:
        return
    if len(moved := np.flatnonzero((new[: len(old)] != old).any(1))):
        yield "move", [[int(row) + 1, *new[row].tolist()] for row in moved]
    if len(new) > len(old):
        yield "add", new[len(old) :].tolist()


def _few_edits(scene: Scene, after: Scene) -> tuple[Edits, Scene]:
    """With the scene that they give. Each is applied at once, since one edit can imply another."""
    edits: dict[str, Any] = {}

    def make(name: str, value: Any) -> None:
        nonlocal scene
        scene, edits[name] = applied(scene, {name: value}), value

    # The list comes before the settings, one of which names a place in it.
    if scene.pins != after.pins:
        make("pins", [asdict(pin) for pin in after.pins])
    if scene.kept != after.kept and not after.frozen:
        make("kept", [_listed(set_up_document(set_up)) for set_up in after.kept])
    for path in dict.fromkeys(["model.kind", *PARAMETERS]):
        comparable = not path.startswith("recipe.") or (scene.recipe and after.recipe)
        if comparable and scene.value(path) != after.value(path):
            make(path, _listed(after.value(path)))
    for name, rows in _of_points(scene.data, after.data):
        make(name, rows)
    if scene.start != after.start:
        make("start", _listed(after.start))
    return edits, scene


def edits_between(before: Scene, after: Scene) -> Edits:
    """As few as will do, so that a click leaves the lecturer's own changes alone; else the whole scene."""
    if before == after:
        return {}
    wanted = scene_to_text(after)
    try:
        edits, reached = _few_edits(before, after)
    except Refusal:
        return {"scene": wanted}
    return edits if scene_to_text(reached) == wanted else {"scene": wanted}
