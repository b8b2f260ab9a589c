import threading
import time

from PySide6.QtCore import Qt

from gradlab.gui.jobs.worker import Worker


def test_progress_does_not_pile_up_behind_a_busy_window(qtbot):
    gate, worked, reports = threading.Event(), threading.Event(), []

    def job():
        for value in range(6):
            time.sleep(0.06)
            yield value
        worked.set()

    gate.set()
    worker = Worker(gate, eager=True)
    worker.produced.connect(lambda *report: reports.append(report), Qt.ConnectionType.QueuedConnection)
    worker.start()
    try:
        worker.submit({"job": job()})
        assert worked.wait(30)
        qtbot.waitUntil(lambda: ("job", 5, True) in reports)
    finally:
        worker.stop()
    assert reports == [("job", 0, False), ("job", 5, True)]
