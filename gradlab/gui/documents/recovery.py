"""A copy of each window's work, which outlives a crash and is removed on a clean exit."""

import logging
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from gradlab.core.limits import MAX_FILE_BYTES
from gradlab.files.disk import read_bytes, write_atomically
from gradlab.text.refusals import Refusal


class Autosave:
    """The files of one window share a stem, locked for as long as that window lives."""

    def __init__(self, stem: Path) -> None:
        self._stem, self._lock = stem, QLockFile(str(stem.with_suffix(".lock")))
        # Only a dead owner frees a lock, however long a lecture lasts.
        self._lock.setStaleLockTime(0)
        self._writer = ThreadPoolExecutor(1)
        self.trouble = ""

    @classmethod
    def fresh(cls, folder: Path) -> "Autosave":
        autosave = cls(folder / os.urandom(8).hex())
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        autosave._lock.tryLock(0)
        return autosave

    @classmethod
    def orphans(cls, folder: Path) -> list["Autosave"]:
        """Those whose window died, newest first, now locked by this process."""
        ages = {}
        for path in folder.glob("*.*"):
            with suppress(OSError):
                if path.suffix not in (".tmp", ".damaged"):
                    ages[path.with_suffix("")] = path.stat().st_mtime
        found = [cls(stem) for stem in sorted(ages, key=ages.__getitem__, reverse=True)]
        dead = [autosave for autosave in found if autosave._lock.tryLock(0)]
        for autosave in dead:
            if not autosave._files():
                autosave.discard()
        return [autosave for autosave in dead if autosave._files()]

    def _files(self) -> list[Path]:
        return [
            p for p in self._stem.parent.glob(f"{self._stem.name}.*") if p.suffix not in (".lock", ".damaged")
        ]

    def read(self, suffix: str) -> bytes | None:
        path = self._stem.with_suffix(suffix)
        return read_bytes(path, 20 * MAX_FILE_BYTES) if path.exists() else None

    def set_aside(self, suffix: str) -> Path:
        """Keep a copy that cannot be read, out of the way of the next start."""
        return self._stem.with_suffix(suffix).replace(self._stem.with_suffix(f"{suffix}.damaged"))

    def write(self, suffix: str, content: Callable[[], bytes] | None) -> None:
        """On another thread, so that a slow disk never costs a frame. None removes the copy."""
        self._writer.submit(self._write, self._stem.with_suffix(suffix), content)

    def _write(self, path: Path, content: Callable[[], bytes] | None) -> None:
        try:
            if content:
                write_atomically(path, content())
            else:
                path.unlink(missing_ok=True)
        except (Refusal, OSError) as error:
            logging.getLogger("gradlab").warning("Autosave failed: %s", error)
            self.trouble = str(error)

    def discard(self) -> None:
        self._writer.shutdown()
        for path in self._files():
            with suppress(OSError):
                path.unlink()
        self._lock.unlock()
