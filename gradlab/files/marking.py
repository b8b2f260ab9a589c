"""Marking files of answers by the lecturer's own lesson, for the command and for the window."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from gradlab.core.limits import MAX_DOCUMENT_BYTES
from gradlab.files.disk import read_bytes
from gradlab.files.homework import FORMAT, SUFFIX, homework_from_bytes
from gradlab.files.spreadsheets import marks_csv
from gradlab.study.lessons.homework import Grade, Marker
from gradlab.study.lessons.lesson import in_language
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal


@dataclass(frozen=True)
class Marked:
    """One file's marks, by the place of each task. A file that cannot be marked has none, and a `remark`."""

    path: Path
    student: str = ""
    marks: dict[int, Grade] = field(default_factory=dict)
    remark: str = ""

    @property
    def goals(self) -> list[bool]:
        """Whether each challenge is solved."""
        return [mark.solved for mark in self.marks.values() if mark.solved is not None]


def _by_number(path: Path) -> list[str]:
    """A key that puts "student 2" before "student 10"."""
    return [re.sub(r"\d+", lambda digits: digits[0].zfill(20), part.casefold()) for part in path.parts]


def files_in(paths: Sequence[Path]) -> list[Path]:
    """Return every file of any kind, so that a student who handed in the wrong one is noticed."""
    found: list[Path] = []
    for path in paths:
        found += (
            sorted(filter(Path.is_file, path.rglob("[!.]*")), key=_by_number) if path.is_dir() else [path]
        )
    if not found:
        raise Refusal(tr("There is no file in {folder}.").format(folder=paths[0]))
    return found


def mark_file(marker: Marker, path: Path) -> Marked:
    student = ""
    try:
        content = read_bytes(path, MAX_DOCUMENT_BYTES)
        if path.suffix.lower() != SUFFIX and FORMAT.encode() not in content:
            raise Refusal(tr("This is not a file of answers."))
        homework = homework_from_bytes(content)
        student = homework.student
        return Marked(path, student, marker.marks(homework), marker.renamed(homework))
    except Refusal as refusal:
        return Marked(path, student, remark=str(refusal))


def remarks(marked: Sequence[Marked]) -> list[str]:
    """Return what there is to say about each file, including a name that is on several."""
    names = Counter(one.student for one in marked)
    found = []
    for one in marked:
        parts = [one.remark]
        if one.student and names[one.student] > 1:
            parts.insert(0, tr("This name is on {count} files.").format(count=names[one.student]))
        for index, mark in one.marks.items():
            if mark.remark:
                parts.append(tr("Slide {number}").format(number=index + 1) + f": {mark.remark}")
        found.append(" ".join(filter(None, parts)))
    return found


def _task_columns(marker: Marker) -> list[str]:
    columns = []
    for index in marker.tasks.values():
        step = marker.lesson.steps[index]
        place = tr("Step {number}").format(number=index + 1).lower()
        name = f"{place}: {in_language(step.title)}".strip(": ")
        if step.goal:
            columns += [name, tr("{step} answer").format(step=place)]
        else:
            columns.append(tr("{task} (answer)").format(task=name))
    return columns


def spreadsheet(marker: Marker, marked: Sequence[Marked]) -> bytes:
    """Return the marks as CSV. A file that cannot be marked gets a row that says why, and no number."""
    tasks = _task_columns(marker)
    header = [tr("student"), tr("file"), tr("status"), tr("solved"), tr("goals"), *tasks, tr("remarks")]
    rows = []
    for one, remark in zip(marked, remarks(marked), strict=True):
        cells: list[str | int] = [tr("not marked"), "", "", *("" for _ in tasks)]
        if one.marks:
            cells = [tr("marked"), sum(one.goals), len(one.goals)]
            for mark in one.marks.values():
                cells += [mark.answer] if mark.solved is None else [int(mark.solved), mark.answer]
        rows.append([one.student, str(one.path), *cells, remark])
    return marks_csv(header, rows)
