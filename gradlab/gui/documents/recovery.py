"""One window's recovery copy on disk. Its files share a stem, locked for as long as that window lives."""

import os
from contextlib import suppress
from pathlib import Path
from weakref import WeakKeyDictionary

from PySide6.QtCore import QLockFile

from gradlab.core.data.dataset import Dataset
from gradlab.files import lessons, scenes
from gradlab.files.catalogue import opening_scene
from gradlab.files.disk import rename, write_atomically
from gradlab.gui.documents.document import FiledCopy
from gradlab.gui.documents.snapshot_format import points_to_bytes, snapshot_from_bytes, snapshot_to_bytes
from gradlab.gui.documents.workspace import Snapshot
from gradlab.study.lessons.lesson import Lesson


class Recovery:
    def __init__(self, folder: Path, stem: str = "") -> None:
        self._folder, self._stem = folder, stem or os.urandom(8).hex()
        self._lock = QLockFile(str(self._path("lock")))
        # Only a dead owner frees a lock, however long a lecture lasts.
        self._lock.setStaleLockTime(0)
        self._names: WeakKeyDictionary[Dataset, str] = WeakKeyDictionary()

    @classmethod
    def orphans(cls, folder: Path) -> list["Recovery"]:
        """Those whose window died, newest first, now locked by this process."""
        ages: dict[str, float] = {}
        for path in folder.glob("[!.]*.*"):
            with suppress(OSError):
                stem = path.name.partition(".")[0]
                ages[stem] = max(ages.get(stem, 0), path.stat().st_mtime)
        found = [cls(folder, stem) for stem in sorted(ages, key=ages.__getitem__, reverse=True)]
        dead = [recovery for recovery in found if recovery._lock.tryLock(0)]
        for recovery in dead:
            if not recovery.exists:
                recovery.discard()
        return [recovery for recovery in dead if recovery.exists]

    def _path(self, ending: str) -> Path:
        return self._folder / f"{self._stem}.{ending}"

    def _files(self) -> list[Path]:
        return [p for p in self._folder.glob(f"{self._stem}.*") if p.suffix not in (".lock", ".damaged")]

    @property
    def exists(self) -> bool:
        return any(path.suffix != ".npz" for path in self._files())

    def read(self) -> Snapshot:
        if self._path("json").exists():
            return snapshot_from_bytes(self._path("json").read_bytes(), self._folder)
        # gradlab 0.1.0 left a plain scene and a plain lesson.
        scene, draft = (self._path(suffix[1:]) for suffix in (scenes.SUFFIX, lessons.SUFFIX))
        return Snapshot(
            FiledCopy((scenes.load_scene(scene) if scene.exists() else opening_scene(),), True, None),
            FiledCopy((lessons.load_lesson(draft) if draft.exists() else Lesson({}, ()),), True, None),
        )

    def set_aside(self) -> Path:
        """Keep a copy that cannot be read, out of the way of the next start."""
        kept = self._folder / f"damaged-{self._stem}-{os.urandom(2).hex()}"
        kept.mkdir()
        for path in self._files():
            rename(path, kept / path.name)
        return kept

    def write(self, snapshot: Snapshot) -> None:
        """For one thread at a time. Remakes the folder, and all else, if someone has removed it."""
        self._folder.mkdir(parents=True, exist_ok=True)
        if not self._path("lock").exists():
            self._lock.unlock()
            self._lock.tryLock(0)
        used = {self._path("json")}

        def file_for(data: Dataset) -> str:
            path = self._path(self._names.setdefault(data, f"{os.urandom(6).hex()}.npz"))
            if path not in used and not path.exists():
                write_atomically(path, points_to_bytes(data))
            used.add(path)
            return path.name

        write_atomically(self._path("json"), snapshot_to_bytes(snapshot, file_for))
        for path in set(self._files()) - used:
            path.unlink(missing_ok=True)

    def release(self) -> None:
        """Leave the copy for the next start."""
        self._lock.unlock()

    def discard(self) -> None:
        # The index first, so that a kill meanwhile leaves no index without its points.
        for path in sorted(self._files(), key=lambda path: path.suffix == ".npz"):
            with suppress(OSError):
                path.unlink()
        self.release()
