"""The `gradlab` command. Each subcommand imports only what it needs, so `fit` never loads Qt."""

import errno
import gc
import io
import os
import sys
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path

from gradlab.commands.help import command_parser
from gradlab.gui.display import require_display
from gradlab.gui.home import announce_failure
from gradlab.text.refusals import Refusal
from gradlab.version import __version__

_DESCRIPTION = """See regression and gradient descent work. Without a command, gradlab opens its window.

The commands need no window, and each has its own --help:
  fit       Fit a table or a scene, and print the result.
  export    Write a web page, picture, animation, handout, table or script.
  generate  Draw random points from a formula, and save them as a scene.
  mark      Mark students' answers, and print the marks as CSV."""
_EXAMPLES = {
    "Draw points round a curve, fit a polynomial, and open them in the window.": [
        'gradlab generate "sin 6x" wave.gradlab',
        "gradlab fit wave.gradlab --degree 3",
        "gradlab wave.gradlab",
    ],
}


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
    parser = command_parser("gradlab", "[FILE]\n       gradlab COMMAND …", _DESCRIPTION, _EXAMPLES)
    parser.add_argument(
        "file", metavar="FILE", type=Path, nargs="?", help="A scene, lesson or table to open."
    )
    parser.add_argument(
        "--version", action="version", version=f"gradlab {__version__}", help="Show gradlab's version."
    )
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
