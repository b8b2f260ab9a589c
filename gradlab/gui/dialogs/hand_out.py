"""The choice of what to make from a lesson, for its students or for its lecturer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QRadioButton, QWidget

from gradlab.gui.state.session import Session
from gradlab.gui.widgets.basics import Button, across, down, label
from gradlab.text.language import tr


@dataclass(frozen=True)
class Edition:
    """One thing that can be made from the lesson, and the function that makes it."""

    title: str
    description: str
    export: Callable[[], object]


class HandOutDialog(QDialog):
    """`find_warnings` tries the goals, which takes a moment, so Export waits for it."""

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        editions: Sequence[Edition],
        find_warnings: Callable[[], list[str]],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Hand out the lesson"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session = session
        self._editions = editions
        self.choices = [QRadioButton(edition.title) for edition in editions]
        self.choices[0].setChecked(True)
        self.warnings = label(tr("Checking the challenges…"), "muted", wrap=True)
        self.export = Button(tr("Export…"), self._export, name="primary")
        self.export.setDefault(True)
        self.export.setEnabled(False)
        rows = down(spacing=4)
        for choice, edition in zip(self.choices, editions, strict=True):
            description = label(edition.description, "muted", wrap=True)
            description.setContentsMargins(session.theme.px(1.6), 0, 0, 8)
            rows.addWidget(choice)
            rows.addWidget(description)
        buttons = across(None, self.export, Button(tr("Cancel"), self.reject))
        body = down(rows, self.warnings, None, buttons, spacing=10)
        body.setContentsMargins(14, 14, 14, 14)
        self.setLayout(body)
        self.setMinimumWidth(session.theme.px(38))
        job = session.file_jobs.start("", find_warnings, self._warn)
        self.finished.connect(lambda: session.file_jobs.cancel(job))

    def _warn(self, warnings: list[str]) -> None:
        self.warnings.setText("\n".join(f"▲ {warning}" for warning in warnings[:5]))
        self.warnings.setStyleSheet(f"color: {self._session.theme.colour('warning').name()}")
        self.export.setEnabled(True)
        # adjustSize stops at two thirds of the screen, and would cut the descriptions short.
        self.resize(self.width(), self.heightForWidth(self.width()))

    def _export(self) -> None:
        chosen = next(k for k, choice in enumerate(self.choices) if choice.isChecked())
        export = self._editions[chosen].export
        self.accept()
        export()
