"""`gradlab mark`: a CSV of marks, with a row for each student's file."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from gradlab.commands.options import lesson_path
from gradlab.core.limits import MAX_DOCUMENT_BYTES
from gradlab.files.disk import read_bytes
from gradlab.files.fields import within
from gradlab.files.homework import FORMAT, SUFFIX, homework_from_bytes
from gradlab.files.lessons import load_lesson
from gradlab.files.spreadsheets import marks_csv
from gradlab.study.lessons.homework import Marker
from gradlab.study.lessons.lesson import in_language
from gradlab.text.refusals import Refusal


def _files(paths: Sequence[Path]) -> list[Path]:
    found: list[Path] = []
    for path in paths:
        # Every file, so that a student who handed in the wrong one is noticed.
        found += sorted(filter(Path.is_file, path.rglob("[!.]*"))) if path.is_dir() else [path]
    if not found:
        raise Refusal(f"There is no file in {paths[0]}.")
    return found


def _columns(marker: Marker) -> Iterator[str]:
    for index in marker.tasks.values():
        step = marker.lesson.steps[index]
        name = f"step {index + 1}: {in_language(step.title)}".strip(": ")
        yield from [name, f"step {index + 1} answer"] if step.goal else [f"{name} (answer)"]


def _header(marker: Marker) -> list[str]:
    return ["student", "file", "status", "solved", "goals", *_columns(marker), "remarks"]


def _row(marker: Marker, path: Path) -> list[str | int]:
    """A file that cannot be marked gets a row that says why, and no number."""
    student = ""
    try:
        content = read_bytes(path, MAX_DOCUMENT_BYTES)
        if path.suffix.lower() != SUFFIX and FORMAT.encode() not in content:
            raise Refusal("This is not a file of answers.")
        homework = homework_from_bytes(content)
        student = homework.student
        marks = marker.marks(homework)
    except Refusal as refusal:
        return [student, str(path), "not marked", "", "", *("" for _ in _columns(marker)), str(refusal)]
    goals = [mark.solved for mark in marks.values() if mark.solved is not None]
    cells: list[str | int] = []
    for mark in marks.values():
        cells += [mark.answer] if mark.solved is None else [int(mark.solved), mark.answer]
    remarks = [f"Step {index + 1}: {mark.remark}" for index, mark in marks.items() if mark.remark]
    remark = " ".join([marker.renamed(homework), *remarks]).strip()
    return [student, str(path), "marked", sum(goals), len(goals), *cells, remark]


def _report(done: int, total: int) -> None:
    """A terminal has one line that is rewritten, and a log gets ten."""
    if sys.stderr.isatty():
        print(f"Marked {done} of {total}", end="\r" if done < total else "\n", file=sys.stderr)
    elif 10 * done // total > 10 * (done - 1) // total:
        print(f"Marked {done} of {total}", file=sys.stderr)


def mark(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        "gradlab mark", description="Mark students' answers by your own lesson, and print a CSV."
    )
    parser.add_argument("lesson", metavar="LESSON", type=Path, help="your lesson (also: challenges)")
    parser.add_argument(
        "files", metavar="FILE", type=Path, nargs="+", help=f"a {SUFFIX} file, or a folder of them"
    )
    options = parser.parse_args(arguments)
    with within(str(options.lesson)):
        marker = Marker(load_lesson(lesson_path(options.lesson)))
    files, rows = _files(options.files), []
    for path in files:
        rows.append(_row(marker, path))
        _report(len(rows), len(files))
    names = Counter(row[0] for row in rows)
    for row in rows:
        if row[0] and names[row[0]] > 1:
            row[-1] = f"This name is on {names[row[0]]} files. {row[-1]}".strip()
    sys.stdout.buffer.write(marks_csv(_header(marker), rows))
    return 0
