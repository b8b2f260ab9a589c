"""Waiting for a file job that nothing else may overtake."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from gradlab.gui.jobs.file_jobs import FileJobs, Job
from gradlab.gui.widgets.basics import Button, across, down, label
from gradlab.text.language import tr

# A job this quick is not worth a dialog.
_UNNOTICED_SECONDS = 0.15


class Waiting(QDialog):
    """It is accepted when the job ends. With `quitting`, the job can also be given up."""

    def __init__(self, parent: QWidget, jobs: FileJobs, job: Job, quitting: bool) -> None:
        super().__init__(parent)
        self._jobs, self._job = jobs, job
        self.setWindowTitle("gradlab")
        self.setWindowModality(Qt.WindowModality.ApplicationModal)
        self._bar = QProgressBar(textVisible=False, maximum=0)
        self.cancel = Button(tr("Do not quit") if quitting else tr("Cancel"), self.reject)
        self.give_up = Button(tr("Quit without this file"), self._give_up)
        rows = down(
            label(job.title), self._bar, across(None, self.give_up, self.cancel, spacing=8), spacing=12
        )
        rows.setContentsMargins(16, 16, 16, 16)
        self.setLayout(rows)
        self.give_up.setVisible(quitting)
        self.cancel.setFocus()
        self._timer = QTimer(self, interval=15)
        self._timer.timeout.connect(self._follow)
        self._timer.start()

    def _follow(self) -> None:
        if self._job.finished():
            self.accept()
        elif self._job.share_done is not None:
            self._bar.setMaximum(100)
            self._bar.setValue(round(100 * self._job.share_done))

    def _give_up(self) -> None:
        self._jobs.cancel(self._job)
        self.reject()


def wait_for(parent: QWidget, jobs: FileJobs, job: Job, quitting: bool = False) -> bool:
    """Whether the job succeeded. If the user stops waiting it goes on, unless it is cancelled."""
    if not job.finished(_UNNOTICED_SECONDS):
        dialog = Waiting(parent, jobs, job, quitting)
        dialog.exec()
        dialog.deleteLater()
    return job.finished() and jobs.deliver(job)
