"""Holding points out for validation and test."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFormLayout, QSpinBox, QWidget

from gradlab.gui.state.session import Session
from gradlab.gui.widgets.basics import Button, across, down, label
from gradlab.study.scene.moves import DEFAULT_SPLIT, HELD_OUT_SIZE
from gradlab.study.scene.scene import Edits
from gradlab.text.language import tr


class SplitDialog(QDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Hold out points"))
        self._session = session
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.validation, self.test = (
            QSpinBox(maximum=49, value=round(100 * share), suffix=" %") for share in DEFAULT_SPLIT[:2]
        )
        self.seed = QSpinBox(maximum=999_999)
        form = QFormLayout()
        for title, field in (
            (tr("Validation"), self.validation),
            (tr("Test"), self.test),
            (tr("Seed"), self.seed),
        ):
            field.setAccessibleName(title)
            form.addRow(title, field)
        self.split = Button(tr("Split the points"), self._split, name="primary")
        self.split.setDefault(True)
        self.fresh = Button(
            tr("Draw held-out points"),
            lambda: self._finish({"fresh": HELD_OUT_SIZE}),
            tr(
                "Draw new points by the same rule, so that all the training points are kept. "
                "This is not possible once you have edited the points."
            ),
        )
        self.fresh.setEnabled(session.scene.data.rule is not None)
        self.merge = Button(
            tr("Train on all"),
            lambda: self._finish({"split": (0, 0, 0)}),
            tr("Make every point a training point"),
        )
        words = tr(
            "The model learns from the training points, is chosen on the validation "
            "points, and is judged once on the test points."
        )
        body = down(
            label(words, wrap=True),
            form,
            across(self.split, self.fresh, self.merge, Button(tr("Cancel"), self.reject)),
            spacing=10,
        )
        body.setContentsMargins(14, 14, 14, 14)
        self.setLayout(body)

    def _split(self) -> None:
        self._finish({"split": (self.validation.value() / 100, self.test.value() / 100, self.seed.value())})

    def _finish(self, edits: Edits) -> None:
        self._session.edit(edits)
        self.accept()
