"""The small window that shows how far an export has got, and can cancel it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QProgressBar, QProgressDialog, QWidget

from gradlab.text.language import tr

# It is told the share done, and says whether to carry on.
CarryOn = Callable[[float], bool]


@contextmanager
def progress(parent: QWidget) -> Iterator[CarryOn]:
    dialog = QProgressDialog(
        tr("Exporting…"), tr("Cancel"), 0, 100, parent, minimumDuration=0, autoReset=False
    )
    dialog.setBar(QProgressBar(textVisible=False))
    dialog.setWindowTitle(tr("Export"))
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    dialog.show()

    def carry_on(share: float) -> bool:
        dialog.setValue(round(100 * share))
        QGuiApplication.processEvents()
        return not dialog.wasCanceled()

    try:
        yield carry_on
    finally:
        dialog.hide()
        dialog.deleteLater()
