"""The files being read or written, each with its progress and a way to cancel. It floats over the cards."""

import time

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from gradlab.gui.jobs.file_jobs import Job
from gradlab.gui.state.session import Session
from gradlab.gui.widgets.basics import Button, across, down, label
from gradlab.text.language import tr

_UNNOTICED_SECONDS = 0.4


class JobRow(QWidget):
    def __init__(self, session: Session, job: Job) -> None:
        super().__init__()
        self.bar = QProgressBar(textVisible=False, maximum=0)
        self.bar.setAccessibleName(job.title)
        self.bar.setFixedSize(session.theme.px(10), session.theme.px(0.8))
        self.cancel = Button(tr("Cancel"), lambda: session.file_jobs.cancel(job))
        title = session.theme.metrics().elidedText(
            job.title, Qt.TextElideMode.ElideMiddle, session.theme.px(26)
        )
        self.setLayout(across(label(title), None, self.bar, self.cancel, spacing=10))


class JobList(QFrame):
    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self._window, self._session = window, session
        self.setObjectName("floating")
        self.rows: dict[Job, JobRow] = {}
        self._list = down()
        self._list.setContentsMargins(12, 8, 8, 8)
        self.setLayout(self._list)
        self.hide()
        session.file_jobs.progressed.connect(self._follow)

    def _follow(self) -> None:
        running = self._session.file_jobs.running
        slow = [job for job in running if job.title and time.monotonic() - job.started > _UNNOTICED_SECONDS]
        for job in set(self.rows) - set(slow):
            self.rows[job].hide()
            self.rows.pop(job).deleteLater()
        for job in slow:
            if job not in self.rows:
                self.rows[job] = JobRow(self._session, job)
                self._list.addWidget(self.rows[job])
            if job.share_done is not None:
                self.rows[job].bar.setMaximum(100)
                self.rows[job].bar.setValue(round(100 * job.share_done))
        self.setVisible(bool(slow))
        if slow:
            self.adjustSize()
            margin = self._session.theme.px(1)
            self.move(self._window.width() - self.width() - margin, self._session.theme.px(3.4))
            self.raise_()
