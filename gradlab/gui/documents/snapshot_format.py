"""A snapshot as JSON, with each set of points in a file of its own, which is written only once.

Unlike a saved file it is not held to any rule, so that a draft comes back with its mistakes.
"""

import io
import json
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any

import numpy as np

from gradlab.core.data.dataset import Dataset, Recipe
from gradlab.core.data.variables import Variable
from gradlab.core.frozen import Frozen
from gradlab.core.settings import DescentSettings, ModelSettings
from gradlab.files.fields import check_format
from gradlab.files.own_points import with_edits_noticed
from gradlab.gui.documents.answer_store import Kept
from gradlab.gui.documents.detour_work import DetourCopy
from gradlab.gui.documents.document import File, FiledCopy
from gradlab.gui.documents.progress import Click, ProgressCopy
from gradlab.gui.documents.workspace import Snapshot
from gradlab.study.history import Place
from gradlab.study.lessons.goal import Attempt, Condition, Goal
from gradlab.study.lessons.homework import Entry, Homework
from gradlab.study.lessons.lesson import Beat, Lesson, Step
from gradlab.study.scene.display import Display
from gradlab.study.scene.parameters import Seal
from gradlab.study.scene.scene import Scene
from gradlab.study.scene.set_up import SetUp

_FORMAT, _VERSION = "gradlab-recovery", 2
# Nothing else is ever made from a copy.
_KINDS: dict[str, Callable[..., Any]] = {
    kind.__name__: kind
    for kind in (
        Snapshot, FiledCopy, ProgressCopy, Click, File, Lesson, Step, Beat, Goal, Condition,
        Scene, Display, Seal, ModelSettings, DescentSettings, Recipe, Variable, Frozen, SetUp,
        DetourCopy, Place, Attempt, Homework, Entry, Kept,
    )
}  # fmt: skip
_ARRAYS = ("x", "y", "roles")


def points_to_bytes(data: Dataset) -> bytes:
    content = io.BytesIO()
    np.savez(content, x=data.x, y=data.y, roles=data.roles)
    return content.getvalue()


def snapshot_to_bytes(snapshot: Snapshot, file_for: Callable[[Dataset], str]) -> bytes:
    """`file_for` sees to it that the points are written, and gives their file's name."""

    def plain(value: Any) -> Any:
        if isinstance(value, Dataset):
            names = {f.name: plain(getattr(value, f.name)) for f in fields(value) if f.name not in _ARRAYS}
            return {"points": file_for(value), "fields": names}
        if is_dataclass(value):
            parts = {f.name: plain(getattr(value, f.name)) for f in fields(value)}
            return {"kind": type(value).__name__, "fields": parts}
        if isinstance(value, tuple):
            return [plain(item) for item in value]
        if isinstance(value, Path):
            return {"path": str(value)}
        return {"table": dict(value)} if isinstance(value, Mapping) else value

    return json.dumps({"format": _FORMAT, "version": _VERSION, "snapshot": plain(snapshot)}).encode()


def snapshot_from_bytes(content: bytes, folder: Path) -> Snapshot:
    """Damage can raise almost anything."""
    points: dict[str, Dataset] = {}

    def made(value: Any) -> Any:
        if isinstance(value, list):
            return tuple(map(made, value))
        if not isinstance(value, dict):
            return value
        if "fields" not in value:
            return Path(value["path"]) if "path" in value else value["table"]
        parts = {name: made(part) for name, part in value["fields"].items()}
        if value.get("kind") == "Scene" and "kept" not in parts:
            # Version 1 had a list of pins and a list of frozen fits.
            pins = [SetUp(descent=pin) for pin in parts.pop("pins", ())]
            parts["kept"] = (*pins, *(SetUp(frozen=fit) for fit in parts.pop("frozen", ())))
        if "kind" in value:
            return _KINDS[value["kind"]](**parts)
        if value["points"] not in points:
            with np.load(folder / Path(value["points"]).name, allow_pickle=False) as arrays:
                data = Dataset(**{name: arrays[name] for name in _ARRAYS}, **parts)
            points[value["points"]] = data if "edited" in parts else with_edits_noticed(data)
        return points[value["points"]]

    document = json.loads(content)
    check_format(document, _FORMAT, _VERSION)
    snapshot = made(document["snapshot"])
    assert isinstance(snapshot, Snapshot)
    return snapshot
