"""gradlab's own folder and its log. They need no Qt, whose failure to load is worth a record too."""

import ctypes
import logging
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

_ERROR_ICON = 0x10


def home_folder() -> Path:
    if given := os.environ.get("GRADLAB_HOME"):
        return Path(given)
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local", "gradlab")
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Application Support" / "gradlab"
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share", "gradlab")


@contextmanager
def logging_in(folder: Path) -> Iterator[None]:
    log, handlers = logging.getLogger("gradlab"), list[logging.Handler]()
    if sys.stderr:
        handlers.append(logging.StreamHandler())
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        handlers.append(RotatingFileHandler(folder / "gradlab.log", "a", 1_000_000, 1, "utf-8"))
    for handler in handlers:
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        log.addHandler(handler)
    try:
        yield
    finally:
        for handler in handlers:
            log.removeHandler(handler)
            handler.close()


def announce_failure(message: str, details: str = "") -> None:
    """At the start, when there is no window yet. After a double click there is no terminal either."""
    path = home_folder() / "gradlab.log"
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} gradlab could not start. {message}\n{details}")
    text = f"gradlab could not start. {message}\n\nThe log is {path}"
    if sys.platform == "win32" and sys.stderr is None:
        ctypes.windll.user32.MessageBoxW(None, text, "gradlab", _ERROR_ICON)
    elif sys.platform == "darwin" and os.getppid() == 1:
        # Started by the Finder. The text is an argument, and so is never read as a script.
        script = ["-e", "on run given", "-e", "display alert (item 1 of given)", "-e", "end run"]
        subprocess.run(["/usr/bin/osascript", *script, text], check=False)
