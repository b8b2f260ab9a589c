"""Waiting for a file job that nothing else may overtake."""

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QProgressDialog, QWidget

from gradlab.gui.jobs.file_jobs import FileJobs, Job
from gradlab.gui.widgets.basics import label
from gradlab.text.language import tr

# A job this quick is not worth a dialog.
_UNNOTICED_SECONDS = 0.15


def wait_for(parent: QWidget, jobs: FileJobs, job: Job, cancel_text: str = "") -> bool:
    """Whether the job succeeded. If the user stops waiting it goes on, unless the caller cancels it."""
    if not job.finished(_UNNOTICED_SECONDS):
        dialog = QProgressDialog(job.title, cancel_text or tr("Cancel"), 0, 0, parent, autoReset=False)
        dialog.setWindowTitle("gradlab")
        dialog.setLabel(label(job.title))
        dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
        loop, timer = QEventLoop(dialog), QTimer(dialog, interval=15)

        def follow() -> None:
            if job.finished():
                loop.quit()
            elif job.share_done is not None:
                dialog.setMaximum(100)
                dialog.setValue(round(100 * job.share_done))

        timer.timeout.connect(follow)
        dialog.canceled.connect(loop.quit)
        timer.start()
        dialog.show()
        loop.exec()
        timer.stop()
        dialog.hide()
        dialog.deleteLater()
    return job.finished() and jobs.deliver(job)
