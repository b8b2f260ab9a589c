"""The `gradlab` command. Each subcommand imports only what it needs, so `fit` never loads Qt."""

import argparse
import errno
import gc
import io
import os
import sys
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path

from gradlab.gui.display import require_display
from gradlab.gui.home import announce_failure
from gradlab.text.refusals import Refusal
from gradlab.version import __version__

_USAGE = """gradlab [FILE]           open the window, on a scene, lesson or table
       gradlab fit FILE         fit a table or scene and print the result
       gradlab export FILE OUT  write a web page, picture, animation, handout, table or script
       gradlab mark LESSON FILE…  mark students' answers, as CSV
       gradlab generate FORMULA OUT  draw points from a function or a boundary"""


def import_window() -> Callable[[Path | None], int]:
    """Return the function that runs the window. Importing it is most of the wait for the first picture."""
    # Imports make many objects that last, among which the collector would search for garbage in vain.
    gc.disable()
    try:
        # PySide6 reads the source of each module that is imported after it, so the mathematics goes first.
        import gradlab.files.lessons  # noqa: F401

        require_display()
        from gradlab.gui.app import run
    finally:
        gc.freeze()
        gc.enable()
    return run


def _window(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        "gradlab", _USAGE, "See regression and gradient descent work.", "Each subcommand has its own --help."
    )
    parser.add_argument("file", metavar="FILE", type=Path, nargs="?", help="a scene, lesson or table")
    parser.add_argument("--version", action="version", version=f"gradlab {__version__}")
    options = parser.parse_args(arguments)
    try:
        return import_window()(options.file)
    except Refusal as refusal:
        announce_failure(str(refusal))
        raise
    except Exception as error:
        announce_failure(f"{type(error).__name__}: {error}", traceback.format_exc())
        raise


def _command(arguments: Sequence[str]) -> int:
    if arguments[:1] == ["fit"]:
        from gradlab.commands.fit import fit

        return fit(arguments[1:])
    if arguments[:1] == ["export"]:
        from gradlab.commands.export import export

        return export(arguments[1:])
    if arguments[:1] == ["generate"]:
        from gradlab.commands.generate import generate

        return generate(arguments[1:])
    if arguments[:1] == ["mark"]:
        from gradlab.commands.mark import mark

        return mark(arguments[1:])
    return _window(arguments)


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    # NumPy reads this as it loads. On matrices as small as ours, its threads wait for each other and for
    # the window longer than they work, which makes a fit up to ten times slower on a busy machine.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        # A Windows pipe would be in a code page that cannot hold η or a user's column names.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status = _command(arguments)
        if sys.stdout:
            sys.stdout.flush()
    except Refusal as refusal:
        print(f"gradlab: {refusal}", file=sys.stderr)
        return 2
    except OSError as error:
        # The reader, such as `head`, has had enough. Windows calls that an invalid argument.
        if error.errno != errno.EPIPE and (sys.platform, error.errno, error.filename) != (
            "win32",
            errno.EINVAL,
            None,
        ):
            raise
        # Python would complain again on its last flush.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return status
