"""Anything that a person makes is a document: it has a history, and can say what closing it would lose."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar
from weakref import WeakSet

from gradlab.core.data.dataset import Dataset
from gradlab.study.history import History
from gradlab.study.lessons.lesson import Lesson
from gradlab.study.scene.scene import Scene

Content = Scene | Lesson
T = TypeVar("T", Scene, Lesson)


def data_sets(content: Content) -> list[Dataset]:
    scenes = [content] if isinstance(content, Scene) else [step.scene for step in content.steps]
    return [data for scene in scenes for data in scene.data_sets]


@dataclass(frozen=True)
class File:
    """A file as this window last read or wrote it."""

    path: Path
    digest: str

    @classmethod
    def of(cls, path: Path, content: bytes) -> "File":
        return cls(path.resolve(), hashlib.sha256(content).hexdigest())

    @property
    def intact(self) -> bool:
        try:
            with self.path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest() == self.digest
        except OSError:
            return False


class Shelf:
    """Which points are safe in which file."""

    def __init__(self) -> None:
        self.files: dict[File, WeakSet[Dataset]] = {}

    def put(self, file: File, points: Iterable[Dataset]) -> None:
        self.files.setdefault(file, WeakSet()).update(points)

    def holds(self, data: Dataset) -> bool:
        return any(data in points and file.intact for file, points in self.files.items())


@dataclass(frozen=True)
class Unsaved:
    """Work that would be lost. It belongs in the file of its `owner`, or without one in new files."""

    message: str
    contents: tuple[Content, ...]
    owner: "Filed[Any] | None" = None


class Document(ABC):
    @abstractmethod
    def unsaved(self, shelf: Shelf) -> Iterator[Unsaved]:
        """Lazily, so that work saved in answer to one item is not asked about again."""


@dataclass(frozen=True)
class FiledCopy:
    """For recovery: the swept values, then the current one."""

    values: tuple[Any, ...]
    modified: bool
    file: File | None


class Filed(Document, Generic[T]):
    """A document with a file of its own, once it has been opened from one or saved."""

    def __init__(self, history: History[T], file: File | None = None, modified: bool = False) -> None:
        self.history: History[T] = history
        self.file = file
        self._saved: T | None = None if modified else history.value

    @property
    def value(self) -> T:
        return self.history.value

    @property
    def modified(self) -> bool:
        return self.value != self._saved

    @property
    def differs_from_its_file(self) -> bool:
        """Another window, or another program, may have changed the file."""
        return self.file is not None and (self.modified or not self.file.intact)

    def mark_saved(self, value: T, file: File) -> None:
        self._saved, self.file = value, file

    def copy(self) -> FiledCopy:
        return FiledCopy((*self.history.swept, self.value), self.modified, self.file)
