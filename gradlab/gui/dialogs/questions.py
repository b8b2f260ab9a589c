"""The modal questions: which file, and whether to save."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QInputDialog, QMessageBox, QWidget

from gradlab.gui.state.preferences import Preferences
from gradlab.text.language import tr


def _suffix(kind: str) -> str:
    return str(re.findall(r"\*(\.\w+)", kind)[0])


def file_name(words: str) -> str:
    """One that any system takes."""
    return " ".join(re.findall(r"\w+", words))[-80:]


def ask_path(
    parent: QWidget, title: str, kinds: list[str], preferences: Preferences, name: str = ""
) -> Path | None:
    """With a suggested `name` this is for saving, and the path ends in the suffix of one of the `kinds`."""
    dialog = QFileDialog(parent, title, preferences.usual_folder)
    dialog.setNameFilters(kinds)
    # Qt's own Italian lacks these.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Folder:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Kind of file:"))
    if name:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(_suffix(kinds[0]))
        dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(_suffix(kind)))
        dialog.selectFile(name)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    if path and name and path.suffix.lower() not in map(_suffix, kinds):
        path = path.with_name(f"{path.name}.{dialog.defaultSuffix()}")
        # The dialog asked about the name as typed, not about this one.
        question = tr("A file with that name and the usual ending exists. Replace it?")
        if path.exists() and QMessageBox.question(parent, title, question) != QMessageBox.StandardButton.Yes:
            return None
    if path:
        preferences.remember("folder", str(path.parent))
    return path


def ask_folder(parent: QWidget, title: str, preferences: Preferences) -> Path | None:
    chosen = QFileDialog.getExistingDirectory(parent, title, preferences.usual_folder)
    if not chosen:
        return None
    # Marks that are saved next should not land among the answers.
    preferences.remember("folder", str(Path(chosen).parent))
    return Path(chosen)


def ask_name(parent: QWidget, usual: str, longest: int) -> str:
    """Empty if the student gives none."""
    name, given = QInputDialog.getText(
        parent, tr("Save my answers"), tr("Your name, as your lecturer knows it:"), text=usual
    )
    return " ".join(name.split())[:longest] if given else ""


def settle_unsaved(parent: QWidget, what: str, save: Callable[[], bool]) -> bool:
    """Whether to go on: the work was saved, or the user chose to discard it."""
    buttons = QMessageBox.StandardButton
    box = QMessageBox(
        QMessageBox.Icon.Question, "gradlab", what, buttons.Save | buttons.Discard | buttons.Cancel, parent
    )
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDefaultButton(buttons.Save)
    answer = box.exec()
    box.deleteLater()
    return save() if answer == buttons.Save else answer == buttons.Discard


def settle_conflict(parent: QWidget, name: str) -> bool | None:
    """True to replace the file, False to save under another name, None to do neither."""
    message = tr(
        "{name} has been changed elsewhere since this window read it. Replacing it would lose that change."
    )
    box = QMessageBox(
        QMessageBox.Icon.Warning,
        "gradlab",
        message.format(name=name),
        QMessageBox.StandardButton.Cancel,
        parent,
    )
    box.setTextFormat(Qt.TextFormat.PlainText)
    other = box.addButton(tr("Save as…"), QMessageBox.ButtonRole.AcceptRole)
    replace = box.addButton(tr("Replace"), QMessageBox.ButtonRole.DestructiveRole)
    box.setDefaultButton(other)
    box.exec()
    clicked = box.clickedButton()
    box.deleteLater()
    return clicked is replace if clicked in (replace, other) else None
