"""`gradlab mark`: a CSV of marks, with a row for each student's file."""

import sys
from collections.abc import Sequence
from pathlib import Path

from gradlab.commands.help import command_parser
from gradlab.exporting.paths import lesson_path
from gradlab.files.fields import within
from gradlab.files.homework import SUFFIX
from gradlab.files.lessons import load_lesson
from gradlab.files.marking import files_in, mark_file, spreadsheet
from gradlab.study.lessons.homework import Marker

_EXAMPLES = {
    "Mark all the files in the folder answers, and keep the marks.": [
        "gradlab mark my.gradlesson answers > marks.csv",
    ],
}


def _report(done: int, total: int) -> None:
    """A terminal has one line that is rewritten, and a log gets ten."""
    if sys.stderr.isatty():
        print(f"Marked {done} of {total}", end="\r" if done < total else "\n", file=sys.stderr)
    elif 10 * done // total > 10 * (done - 1) // total:
        print(f"Marked {done} of {total}", file=sys.stderr)


def mark(arguments: Sequence[str]) -> int:
    parser = command_parser(
        "gradlab mark",
        "LESSON FILE…",
        "Mark students' answers by the goals of your lesson, and print a CSV with a row for each file.",
        _EXAMPLES,
    )
    parser.add_argument(
        "lesson", metavar="LESSON", type=Path, help="Your own lesson, or the word challenges for gradlab's."
    )
    parser.add_argument(
        "files", metavar="FILE", type=Path, nargs="+", help=f"A student's {SUFFIX} file, or a folder of them."
    )
    options = parser.parse_args(arguments)
    with within(str(options.lesson)):
        marker = Marker(load_lesson(lesson_path(options.lesson)))
    files = files_in(options.files)
    marked = []
    for path in files:
        marked.append(mark_file(marker, path))
        _report(len(marked), len(files))
    sys.stdout.buffer.write(spreadsheet(marker, marked))
    return 0
