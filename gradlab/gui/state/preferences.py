"""What is remembered between runs, in one folder."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QSettings, QStandardPaths, Qt, Signal
from PySide6.QtGui import QGuiApplication

from gradlab.gui.state.translation import LANGUAGES, system_language, use_language

_MOST_RECENT = 8


class Preferences(QObject):
    """A theme or language of "" follows the system. Shared by all the windows of a process."""

    theme_changed = Signal()
    language_changed = Signal()
    motion_changed = Signal()

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder
        self._settings = QSettings(str(folder / "preferences.ini"), QSettings.Format.IniFormat, self)
        self._apply_language()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.theme_changed)

    @property
    def usual_folder(self) -> str:
        """Where the last file was, and at first the user's documents."""
        return self.text("folder") or QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )

    def text(self, name: str) -> str:
        return str(self._settings.value(name, ""))

    def integer(self, name: str, default: int) -> int:
        text = self.text(name)
        return int(text) if text.removeprefix("-").isdecimal() else default

    def stored(self, name: str) -> Any:
        return self._settings.value(name)

    def remember(self, name: str, value: object) -> None:
        self._settings.setValue(name, value)
        self._settings.sync()

    @property
    def dark(self) -> bool:
        system = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        return {"dark": True, "light": False}.get(self.text("theme"), system)

    def choose_theme(self, theme: str) -> None:
        self.remember("theme", theme)
        self.theme_changed.emit()

    @property
    def motion(self) -> bool:
        """Whether the pictures move between the clicks of a lesson."""
        return self.text("motion") != "off"

    def toggle_motion(self) -> None:
        self.remember("motion", "off" if self.motion else "on")
        self.motion_changed.emit()

    def choose_language(self, code: str) -> None:
        self.remember("language", code)
        self._apply_language()
        self.language_changed.emit()

    def _apply_language(self) -> None:
        use_language(self.text("language") if self.text("language") in LANGUAGES else system_language())

    @property
    def recent(self) -> list[Path]:
        return [Path(line) for line in self.text("recent").split("\n") if line]

    def note_recent(self, path: Path) -> None:
        paths = dict.fromkeys([path.absolute(), *self.recent])
        self.remember("recent", "\n".join(map(str, list(paths)[:_MOST_RECENT])))
