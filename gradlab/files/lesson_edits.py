"""A lesson's `set` table, applied to a scene.

Beyond settings it can place points, keep set-ups and freeze fits, or give a whole scene.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import Any

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.limits import MAX_MAGNITUDE, MAX_ROWS
from gradlab.core.setting_kinds import Number, Several
from gradlab.files.fields import typed, within
from gradlab.files.scenes import scene_from_text
from gradlab.files.set_ups import set_up_from
from gradlab.study.freezing import freezing
from gradlab.study.lessons.lesson import Beat, Step
from gradlab.study.scene.scene import Edits, Scene
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal


def flattened(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """TOML reads `model.degree = 3` as a table within a table."""
    for name, value in table.items():
        if isinstance(value, dict) and not prefix:
            yield from flattened(value, f"{name}.")
        else:
            yield prefix + name, value


def _rows(value: Any, width: int) -> Array:
    row = Several(Number("point", "", -MAX_MAGNITUDE, MAX_MAGNITUDE), width, width)
    return np.array([row.checked(item) for item in typed(value, list)[: MAX_ROWS + 1]]).reshape(-1, width)


@lru_cache(16)
def _freezing(scene: Scene) -> Edits:
    """A slide's clicks are applied again and again, and a network's fit takes a second or more."""
    return freezing(scene)


def _as_edit(scene: Scene, name: str, value: Any) -> Edits:
    data, features = scene.data, len(scene.data.features)
    if name == "pins":
        return {name: [typed(pin, dict) for pin in typed(value, list)]}
    if name == "kept":
        return {name: [set_up_from(typed(entry, dict)) for entry in typed(value, list)]}
    if name in ("points", "add"):
        rows, data = _rows(value, features + 1), data.cleared() if name == "points" else data
        if data.classes and len(rows):
            data = data.with_classes_up_to(int(min(rows[:, -1].max(), 20)))
        return {"points": data.adding(rows[:, :-1], rows[:, -1])}
    if name == "move":
        for number, *x, y in _rows(value, features + 2).tolist():
            if number not in range(1, len(data) + 1):
                raise Refusal(tr("There is no point number {number}.").format(number=f"{number:g}"))
            data = data.moving(int(number) - 1, np.array(x), y)
        return {"points": data}
    if name == "freeze":
        return _freezing(scene) if typed(value, bool) else {"frozen": ()}
    if name == "data":
        raise Refusal(tr("A data set is chosen by the slide's own field “data”."))
    return {name: value}


def applied(scene: Scene, edits: Edits) -> Scene:
    # `display.beside` is a place in the finished list of kept set-ups, but TOML may have moved it earlier.
    for name, value in sorted(edits.items(), key=lambda edit: edit[0] == "display.beside"):
        with within(name):
            whole = name == "scene"
            scene = scene_from_text(typed(value, str)) if whole else scene.edit(_as_edit(scene, name, value))
    return scene


def scenes_of(step: Step) -> list[Scene]:
    """As its author left it, and after each click."""

    def clicked(scene: Scene, beat: Beat) -> Scene:
        try:
            return applied(scene, beat.edits)
        except Refusal:
            # A draft's click may no longer suit its scene.
            return scene

    return list(accumulate(step.beats, clicked, initial=step.scene))
