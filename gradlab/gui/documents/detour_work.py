"""What has been done in detours: which of it is nowhere else, and its copy for recovery."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from weakref import WeakSet

from gradlab.core.data.dataset import Dataset
from gradlab.files.own_points import points_lost
from gradlab.study.history import Detour, Place, SceneHistory
from gradlab.study.scene.scene import Scene


def scenes_with_new_points(detour: Detour, own: Scene, is_safe: Callable[[Dataset], bool]) -> list[Scene]:
    """Return the detour's scenes, oldest first, with points that were placed in it and that `own` lacks."""
    found: list[Scene] = []
    for scene in (detour.history.value, *reversed(detour.history.swept)):
        new = [data for data in points_lost(scene, own) if data not in detour.given and not is_safe(data)]
        if new and all(points_lost(scene, later) for later in found):
            found.append(scene)
    return found[::-1]


@dataclass(frozen=True)
class DetourCopy:
    """`scenes` are the swept ones and then the current one. `inner` are the detours that left from it."""

    title: str
    origin: Scene
    opening: Scene
    scenes: tuple[Scene, ...]
    way_back: Place
    is_open: bool
    given: tuple[Dataset, ...] = ()
    inner: tuple["DetourCopy", ...] = ()
    notes: tuple[str, ...] = ()


def copy_detours(history: SceneHistory) -> tuple[DetourCopy, ...]:
    """Return a copy of each detour that is open, or in which something has been done."""
    copies = []
    for detour in history.detours.values():
        scenes = (*detour.history.swept, detour.history.value)
        inner = copy_detours(detour.history)
        is_open = detour is history.away
        if is_open or inner or scenes != (detour.opening,):
            held = dict.fromkeys(data for scene in (detour.opening, *scenes) for data in scene.data_sets)
            given = tuple(data for data in held if data in detour.given)
            copies.append(
                DetourCopy(
                    detour.title,
                    detour.origin,
                    detour.opening,
                    scenes,
                    # The plots' ranges mean nothing to another window.
                    replace(detour.way_back, showing=None),
                    is_open,
                    given,
                    inner,
                    detour.notes,
                )
            )
    return tuple(copies)


def restore_detours(history: SceneHistory, copies: tuple[DetourCopy, ...]) -> None:
    for copy in copies:
        detour = Detour(copy.title, copy.origin, copy.opening, SceneHistory(*copy.scenes), copy.way_back)
        detour.given = WeakSet(copy.given)
        detour.notes = copy.notes
        restore_detours(detour.history, copy.inner)
        history.detours[copy.title] = detour
        if copy.is_open:
            history.away = detour
