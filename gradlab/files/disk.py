"""Reading and writing whole files, with failures as refusals that name the cause."""

import os
import shutil
import time
from pathlib import Path

from gradlab.core.limits import MAX_TABLE_BYTES
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal

# In seconds, and about one in all.
_WAITS_FOR_A_RENAME = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.3)


def read_bytes(path: Path, limit: int = MAX_TABLE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise Refusal(tr("Cannot read {path}: {cause}.").format(path=path, cause=error.strerror)) from error
    refuse_oversized(len(content), limit)
    return content


def refuse_oversized(size: int, limit: int = MAX_TABLE_BYTES) -> None:
    if size > limit:
        raise Refusal(tr("The file is larger than the limit of {limit} MB.").format(limit=limit // 1_000_000))


def rename(path: Path, target: Path) -> None:
    """On Windows a virus scanner holds a new file for a moment, so a refused rename is tried again."""
    for seconds in _WAITS_FOR_A_RENAME:
        try:
            path.replace(target)
            return
        except PermissionError:
            time.sleep(seconds)
    path.replace(target)


def write_atomically(path: Path, content: bytes) -> None:
    """The old file stays whole until the new one is safely on disk."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".gradlab-{os.urandom(6).hex()}.tmp"
    try:
        # A rename would go through even so, and for root so would a write.
        if target.is_file() and not (os.access(target, os.W_OK) and target.stat().st_mode & 0o222):
            raise Refusal(tr("Cannot write {path}: it is read-only.").format(path=path))
        with draft.open("xb") as file:
            try:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
                file.close()
                if target.is_file():
                    shutil.copymode(target, draft)
                rename(draft, target)
            finally:
                file.close()
                draft.unlink(missing_ok=True)
    except OSError as error:
        message = tr("Cannot write {path}: {cause}.").format(path=path, cause=error.strerror)
        if isinstance(error, PermissionError) and error.filename2:
            # The folder took the new file, so it is the old one that will not be replaced.
            message += " " + tr("If it is open in another program, such as Excel, close it there first.")
        raise Refusal(message) from error
