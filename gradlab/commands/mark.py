"""`gradlab mark`: a CSV of marks, with a row for each student's file."""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from gradlab.commands.options import lesson_path
from gradlab.files import homework
from gradlab.files.fields import within
from gradlab.files.lessons import load_lesson
from gradlab.files.spreadsheets import marks_csv
from gradlab.study.lessons.homework import Marker
from gradlab.text.refusals import Refusal


def _files(paths: Sequence[Path]) -> list[Path]:
    found: list[Path] = []
    for path in paths:
        # Every file, so that a student who handed in the wrong one is noticed.
        found += sorted(filter(Path.is_file, path.rglob("[!.]*"))) if path.is_dir() else [path]
    if not found:
        raise Refusal(f"There is no file in {paths[0]}.")
    return found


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
        "files", metavar="FILE", type=Path, nargs="+", help=f"a {homework.SUFFIX} file, or a folder of them"
    )
    options = parser.parse_args(arguments)
    with within(str(options.lesson)):
        marker = Marker(load_lesson(lesson_path(options.lesson)))
    files, rows = _files(options.files), []
    for path in files:
        rows.append(homework.marks_row(marker, path))
        _report(len(rows), len(files))
    names = Counter(row[0] for row in rows)
    for row in rows:
        if row[0] and names[row[0]] > 1:
            row[-1] = f"This name is on {names[row[0]]} files. {row[-1]}".strip()
    sys.stdout.buffer.write(marks_csv(homework.marks_header(marker), rows))
    return 0
