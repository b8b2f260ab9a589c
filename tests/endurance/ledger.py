"""What must survive: anything made is on screen, in undo, in a file or in recovery, unless it was given up.

A point is known by a hash of its numbers, and a word typed into a lesson by itself.
"""

import json
import re
from weakref import WeakKeyDictionary

import numpy as np

from gradlab.files.lesson_edits import scenes_of
from gradlab.files.lessons import load_lesson
from gradlab.files.scenes import load_scene
from gradlab.study.history import History
from gradlab.study.scene.scene import Scene

_rows = WeakKeyDictionary()


def rows_of(data):
    if data not in _rows:
        _rows[data] = frozenset(map(hash, map(tuple, np.column_stack([data.x, data.y]).tolist())))
    return _rows[data]


def contents_of(value):
    """Of a scene or a lesson."""
    if isinstance(value, Scene):
        return rows_of(value.regression) | rows_of(value.classification)
    texts = [value.title]
    for step in value.steps:
        texts += [
            step.title,
            step.text,
            step.ask,
            step.hint,
            step.reason,
            step.notes,
            *(beat.text for beat in step.beats),
        ]
    words = re.findall(r"w\d+w", " ".join(text for words in texts for text in words.values()))
    return frozenset(words).union(*(contents_of(scene) for step in value.steps for scene in scenes_of(step)))


def among(wanted, values):
    """Those of the wanted things that some of the scenes and lessons hold."""
    scenes = [value for value in values if isinstance(value, Scene)]
    data_sets = {data for scene in scenes for data in (scene.regression, scene.classification)}
    found = set().union(*(wanted & rows_of(data) for data in data_sets))
    for value in values:
        if wanted - found and not isinstance(value, Scene):
            found |= wanted & contents_of(value)
    return found


class Ledger:
    """It is kept in a file, since the process that it watches is killed."""

    def __init__(self, folder):
        self._path, self._files, self._read = folder / "ledger.json", folder / "files", {}
        self._files.mkdir(exist_ok=True)
        kept = json.loads(self._path.read_text()) if self._path.exists() else {}
        self.owed, self.ever = set(kept.get("owed", [])), set(kept.get("ever", []))
        self.place, self.counts = kept.get("place"), kept.get("counts", {})
        self._given = set()

    def write(self):
        kept = {"owed": list(self.owed), "ever": list(self.ever), "place": self.place, "counts": self.counts}
        self._path.write_text(json.dumps(kept))

    def forget(self):
        for path in self._files.iterdir():
            path.unlink()
        self.owed, self.ever, self._given, self._read = set(), set(), set(), {}

    def count(self, name, amount=1):
        self.counts[name] = self.counts.get(name, 0) + amount

    def by_hand(self, before, after):
        """What an edit brings in is owed from now on, and what it takes out was meant to go."""
        old, new = contents_of(before), contents_of(after)
        # A point that is moved back to where it was is still the data set's.
        self._given |= old - new - self.ever
        self.ever |= new - old - self._given
        self.undone(before, after)

    def undone(self, before, after):
        old, new = contents_of(before), contents_of(after)
        self.owed = (self.owed - (old - new)) | ((new - old) & self.ever)

    def in_files(self):
        found = set()
        for path in self._files.glob("*.grad*"):
            stamp = path.stat().st_mtime_ns
            if self._read.get(path, (None,))[0] != stamp:
                load = load_scene if path.suffix == ".gradlab" else load_lesson
                self._read[path] = stamp, contents_of(load(path))
            found |= self.owed & self._read[path][1]
        return found

    def missing(self, workspace=None, with_undo=True):
        """Without a workspace, only files count. `with_undo` is about the user's own scene."""
        wanted = self.owed - self.in_files()
        if not workspace or not wanted:
            return wanted
        histories = [
            workspace.scene.history if with_undo else History(workspace.scene.value),
            workspace.draft.history,
        ]
        slides = [work for progress in workspace.lessons for work in progress.visited.values()]
        # A challenge's own history waits behind its solution.
        histories += {history for work in slides for history in (work.history, work.own_history)}
        histories += [d.history for h in (workspace.scene.history, *histories[2:]) for d in h.all_detours]
        return wanted - among(wanted, [value for history in histories for value in reversed(history.values)])
