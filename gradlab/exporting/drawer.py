"""The program that `child.py` starts. It reads one job, and writes its progress and then its answer."""

import pickle
import sys
from pathlib import Path

from gradlab.exporting.child import Job, Message
from gradlab.files.lessons import load_lesson
from gradlab.files.scenes import scene_from_text
from gradlab.files.student_copy import student_copy
from gradlab.gui.display import require_qt
from gradlab.text.refusals import Refusal


def _send(message: Message) -> None:
    pickle.dump(message, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def _carry_on(share: float) -> bool:
    """The parent never says stop: it ends this process, or else its pipe breaks and the sending fails."""
    _send(float(share))
    return True


def _drawn(job: Job) -> bytes:
    require_qt()
    from gradlab.gui.export.headless import lesson_file, scene_file, without_display

    with without_display(job.options.get("language", "en")):
        if isinstance(job.source, Path):
            lesson = load_lesson(job.source)
            lesson = student_copy(lesson) if job.options.get("student") else lesson
            content = lesson_file(lesson, job.suffix, _carry_on)
        else:
            content = scene_file(scene_from_text(job.source), job.suffix, job.options, _carry_on)
    assert content is not None
    return content


if __name__ == "__main__":
    try:
        _send(_drawn(pickle.load(sys.stdin.buffer)))
    except Refusal as refusal:
        _send(str(refusal))
