import threading

from gradlab.core.caching import cached_property


class Slow:
    def __init__(self, work):
        self.work = work

    @cached_property
    def value(self):
        return self.work()


def test_a_value_is_worked_out_once():
    slow = Slow(iter([1, 2]).__next__)
    assert (slow.value, slow.value) == (1, 1)


def test_a_thread_that_rests_inside_one_object_does_not_hold_up_another():
    entered, released = threading.Event(), threading.Event()
    resting = Slow(lambda: entered.set() or released.wait(5))
    thread = threading.Thread(target=lambda: resting.value)
    thread.start()
    entered.wait()
    assert Slow(lambda: 7).value == 7
    released.set()
    thread.join()
    # The wait ended because it was released, and not because its time ran out.
    assert resting.value is True
