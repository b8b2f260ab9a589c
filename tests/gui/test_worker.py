import threading
import time
from contextlib import contextmanager

from PySide6.QtCore import Qt

from gradlab.gui.jobs.worker import Worker


@contextmanager
def working(eager, grace=0.0):
    gate, reports = threading.Event(), []
    gate.set()
    worker = Worker(gate, eager=eager, grace=grace)
    worker.produced.connect(lambda *report: reports.append(report), Qt.ConnectionType.QueuedConnection)
    worker.start()
    try:
        yield worker, reports
    finally:
        worker.stop()


def test_progress_does_not_pile_up_behind_a_busy_window(qtbot):
    worked = threading.Event()

    def job():
        for value in range(6):
            time.sleep(0.06)
            yield value
        worked.set()

    with working(eager=True) as (worker, reports):
        worker.submit({"job": job()})
        assert worked.wait(30)
        qtbot.waitUntil(lambda: ("job", 5, True) in reports)
    assert reports == [("job", 0, False), ("job", 5, True)]


def test_a_job_without_end_lets_a_later_one_finish_and_loses_nothing_by_it(qtbot):
    begun, enough = threading.Event(), threading.Event()

    def slow():
        begun.set()
        while not enough.wait(0.01):
            yield "so far"

    with working(eager=False) as (worker, reports):
        worker.submit({"slow": slow()})
        assert begun.wait(30)
        # The slow job ends while it waits for its turn, with no further slice.
        worker.submit({"slow": slow(), "quick": (enough.set() or value for value in range(3))})
        qtbot.waitUntil(lambda: sum(done for *_, done in reports) == 2, timeout=30_000)
    assert [report for report in reports if report[2]] == [("quick", 2, True), ("slow", "so far", True)]


def test_a_fleeting_job_goes_no_further_than_its_first_slice_if_another_follows(qtbot, monkeypatch):
    monkeypatch.setattr("gradlab.gui.jobs.worker._NEXT_EDIT_SECONDS", 30)
    with working(eager=True) as (worker, reports):
        worker.submit({"old": iter(range(3))}, fleeting=True)
        qtbot.waitUntil(lambda: bool(reports))
        qtbot.wait(20)
        worker.submit({"new": iter(range(3))})
        qtbot.waitUntil(lambda: ("new", 2, True) in reports)
    assert reports == [("old", 0, False), ("new", 0, False), ("new", 2, True)]


def test_a_fleeting_job_is_finished_if_no_other_follows(qtbot):
    with working(eager=True) as (worker, reports):
        worker.submit({"job": iter(range(3))}, fleeting=True)
        qtbot.waitUntil(lambda: ("job", 2, True) in reports)
    assert reports[0] == ("job", 0, False)


def test_every_blank_job_reports_its_first_numbers_before_any_other_work(qtbot):
    with working(eager=False) as (worker, reports):
        jobs = {"shown": iter([1, 2]), "a": iter([(), (1,), (1, 2)]), "b": iter([None, 1, 2])}
        worker.submit(jobs, blank={"a", "b"})
        qtbot.waitUntil(lambda: sum(done for *_, done in reports) == 3)
    with_numbers = [report for report in reports if report[1]]
    assert set(with_numbers[:2]) == {("a", (1,), False), ("b", 1, False)}


def test_a_withdrawn_job_gets_no_grace(qtbot):
    begun = threading.Event()

    def endless():
        begun.set()
        while True:
            yield 0

    with working(eager=False, grace=600) as (worker, reports):
        worker.submit({"closed": endless()})
        assert begun.wait(30)
        worker.submit({"new": iter([1])}, withdrawn={"closed"})
        qtbot.waitUntil(lambda: ("new", 1, True) in reports)
