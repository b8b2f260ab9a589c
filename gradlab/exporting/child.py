"""Has a picture or a page drawn by a child process of the same Python.

A process can start Qt only once, and drawing starts it without a display. In a notebook's own process that
would break a later `gradlab.show` or `%gui qt`. A child can also be stopped at any moment by Ctrl+C.
"""

import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from gradlab.exporting.options import Options
from gradlab.text.refusals import Refusal

# It is told the share of the work that is done, from 0 to 1.
Progress = Callable[[float], None]
# The child sends the share done as it works, and last either the file or the words of a refusal.
Message = float | bytes | str


@dataclass(frozen=True)
class Job:
    """`source` is the content of a scene's file, or the path of a lesson."""

    source: bytes | Path
    suffix: str
    options: Options


def drawn_in_a_child(job: Job, progress: Progress = lambda share: None) -> bytes:
    """Return the content of the file that the job asks for."""
    # With -P and our own path, the child imports what we do, and nothing from the working folder.
    command = [sys.executable, "-P", "-m", "gradlab.exporting.drawer"]
    environment = {
        "OMP_NUM_THREADS": "1",
        **os.environ,
        "PYTHONPATH": os.pathsep.join(filter(None, sys.path)),
        "PYTHONIOENCODING": "utf-8",
    }
    with tempfile.TemporaryFile() as request, tempfile.TemporaryFile() as errors:
        pickle.dump(job, request)
        request.seek(0)
        with subprocess.Popen(
            command, stdin=request, stdout=subprocess.PIPE, stderr=errors, env=environment
        ) as child:
            assert child.stdout
            try:
                answer = _answer(child.stdout, progress)
            except BaseException:
                child.kill()
                raise
        errors.seek(0)
        complaints = errors.read().decode("utf-8", "replace")
    if answer is None:
        raise ChildProcessError(f"The drawing stopped with the status {child.returncode}.\n{complaints}")
    print(complaints, end="", file=sys.stderr)
    if isinstance(answer, str):
        raise Refusal(answer)
    return answer


def _answer(messages: IO[bytes], progress: Progress) -> bytes | str | None:
    """Pass on the child's progress, and return its last message. None means that it ended without one."""
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            message: Message = pickle.load(messages)
            if isinstance(message, bytes | str):
                return message
            progress(message)
    return None
