"""The names of the files that are read and written."""

from pathlib import Path

from gradlab.files import lessons
from gradlab.text.refusals import Refusal


def lesson_path(path: Path) -> Path:
    """A shipped lesson can be given by its name."""
    return lessons.shipped_path(str(path)) if not path.exists() and str(path) in lessons.SHIPPED else path


def refuse_to_overwrite(out: Path, *inputs: Path | None) -> None:
    if out.exists() and any(path and path.exists() and out.samefile(path) for path in inputs):
        raise Refusal(f"{out} is a file being read. Give the output another name.")
