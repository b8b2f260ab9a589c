"""A thread that works through generators, one short slice at a time."""

import threading
import time
from collections.abc import Collection, Hashable, Iterator, Mapping
from dataclasses import dataclass

from PySide6.QtCore import Qt, QThread, Signal

from gradlab.core.numerics.pausing import on_pause

Jobs = Mapping[Hashable, Iterator[object]]

# The thread works and sleeps by turns, which leaves the GIL to menus and resizing.
_BURST_SECONDS, _REST_SECONDS = 0.004, 0.001
# Counted without the waits for frames, as turns are, or a slow frame would always be followed by another.
_PROGRESS_SECONDS = 0.1
# A solve that has taken this long is dropped for a newer one; a quicker one is finished and shown.
_PATIENCE_SECONDS = 0.4
# Slow jobs take turns of this length, so that one card does not wait for another's minutes of work.
_TURN_SECONDS = 0.05
# A job whose card is blank goes ahead of the others, until it has numbers or has had this long.
_HEAD_START_SECONDS = 0.25
# In a drag the next edit comes within this time, and would make the rest of a job useless.
_NEXT_EDIT_SECONDS = 0.03
# macOS gives a thread 512 KB, which OpenBLAS overflows.
_STACK_BYTES = 8 << 20
_NOTHING = object()


class _Abandoned(Exception):
    pass


def has_numbers(value: object) -> bool:
    """Return whether a job's value is more than None and empty tuples, which only say that it has begun."""
    return any(map(has_numbers, value)) if type(value) is tuple else value is not None


@dataclass
class _Job:
    slices: Iterator[object]
    latest: object = _NOTHING
    # The job that has had the least time goes next, so one whose slices are long gets fewer turns.
    seconds: float = 0.0
    has_shown_numbers: bool = False


class Worker(QThread):
    """The newest set of jobs waits in a mailbox; those in hand are first given `grace` seconds to finish.

    The public methods are for the GUI thread. `produced(key, value, done)` reports progress and completion.
    The thread waits while the `gate` is clear, so that it never competes with a frame.
    """

    produced = Signal(object, object, bool)
    failed = Signal(object, object)

    def __init__(self, gate: threading.Event, eager: bool, grace: float = 0.0) -> None:
        """An `eager` worker reports the first slice of each job at once."""
        super().__init__()
        self._gate, self._eager, self._grace = gate, eager, grace
        self._mail = threading.Condition()
        self._waiting: Jobs | None = None
        self._stopping = self._unread = False
        self._fleeting = False
        self._waited = 0.0
        self._blank: Collection[Hashable] = ()
        self._withdrawn: Collection[Hashable] = ()
        self.setStackSize(_STACK_BYTES)
        self.produced.connect(self._mark_read, Qt.ConnectionType.QueuedConnection)

    def _mark_read(self) -> None:
        self._unread = False

    def submit(
        self,
        jobs: Jobs,
        *,
        fleeting: bool = False,
        blank: Collection[Hashable] = (),
        withdrawn: Collection[Hashable] = (),
    ) -> None:
        """A job already under way with the same key carries on.

        `fleeting` jobs are likely to be replaced at once, so they wait a moment after their first slice.
        Nothing is on show for the `blank` jobs, so they go first and report their first numbers at once.
        Nobody would see the end of the `withdrawn` jobs, so they get no grace.
        """
        with self._mail:
            self._fleeting = fleeting
            self._blank = blank
            # The thread may not have seen the last mail yet.
            unseen = self._withdrawn if self._waiting is not None else ()
            self._withdrawn = {*unseen, *withdrawn}
            self._waiting = jobs
            self._mail.notify()

    def stop(self) -> None:
        """Qt aborts the process if a thread outlives its object, so this waits."""
        with self._mail:
            self._stopping = True
            self._mail.notify()
        self._gate.set()
        self.wait()

    def run(self) -> None:
        jobs: dict[Hashable, _Job] = {}
        while True:
            with self._mail:
                while not (jobs or self._waiting is not None or self._stopping):
                    self._mail.wait()
                if self._stopping:
                    return
                if self._waiting is not None:
                    jobs = {key: jobs.get(key, _Job(slices)) for key, slices in self._waiting.items()}
                    self._waiting = None
            deadline = time.perf_counter() + self._grace
            places = {key: (not self._goes_first(key, job), job.seconds) for key, job in jobs.items()}
            for key in sorted(jobs, key=places.__getitem__):
                if not self._work(jobs, key, deadline):
                    break
                del jobs[key]

    def _goes_first(self, key: Hashable, job: _Job) -> bool:
        return key in self._blank and not job.has_shown_numbers and job.seconds < _HEAD_START_SECONDS

    def _work(self, jobs: dict[Hashable, _Job], key: Hashable, deadline: float) -> bool:
        """False if newer jobs cut this one short, or its turn is over."""
        job = jobs[key]
        out_of_patience = time.perf_counter() + _PATIENCE_SECONDS
        started = reported = rested = self._clock()

        def within_a_slice(share_done: float | None) -> None:
            if self._stopping or self._superseded(key, out_of_patience):
                raise _Abandoned
            if not self._eager:
                self._wait_for_the_frame()

        on_pause.set(within_a_slice)
        try:
            if not self._eager:
                self._wait_for_the_frame()
            for value in job.slices:
                first, job.latest, now = job.latest is _NOTHING, value, self._clock()
                fills_a_blank = key in self._blank and not job.has_shown_numbers and has_numbers(value)
                is_due = now - reported > _PROGRESS_SECONDS and not self._unread
                if (first and self._eager) or fills_a_blank or is_due:
                    job.has_shown_numbers = has_numbers(value)
                    self._unread, reported = True, now
                    self.produced.emit(key, value, False)
                if now - rested > _BURST_SECONDS or first:
                    self._rest()
                    if first and self._fleeting:
                        self._wait_for_newer_jobs()
                    rested = self._clock()
                if self._stopping or self._superseded(key, deadline):
                    return False
                if (fills_a_blank or now - started > _TURN_SECONDS) and self._should_give_way(jobs, key):
                    job.seconds += now - started
                    if not (fills_a_blank or self._goes_first(key, job)):
                        self.produced.emit(key, value, False)
                    return False
            self.produced.emit(key, None if job.latest is _NOTHING else job.latest, True)
        except _Abandoned:
            # The generator is spent, so it must not be resumed if the same job is asked for again.
            del jobs[key]
            return False
        except Exception as error:
            self.failed.emit(key, error)
        return True

    def _should_give_way(self, jobs: dict[Hashable, _Job], key: Hashable) -> bool:
        """Return whether another job wants a turn. One that is about to be dropped uses up its grace."""
        wanted = self._waiting or jobs
        return key in wanted and len(wanted) > 1

    def _superseded(self, key: Hashable, deadline: float) -> bool:
        waiting = self._waiting
        if waiting is None or key in waiting:
            return False
        return key in self._withdrawn or time.perf_counter() >= deadline

    def _wait_for_newer_jobs(self) -> None:
        with self._mail:
            self._mail.wait_for(lambda: self._waiting is not None or self._stopping, _NEXT_EDIT_SECONDS)

    def _rest(self) -> None:
        if self._waiting is None or self._grace:
            # On Windows a lock's timeout lasts a whole tick of 15.6 ms, and a sleep does not.
            time.sleep(_REST_SECONDS)
        self._wait_for_the_frame()

    def _wait_for_the_frame(self) -> None:
        started = time.perf_counter()
        self._gate.wait(_PROGRESS_SECONDS)
        self._waited += time.perf_counter() - started

    def _clock(self) -> float:
        """Return the time on a clock that stands still while the thread waits for a frame."""
        return time.perf_counter() - self._waited
