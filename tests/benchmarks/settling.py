"""From moving a point until every card has all its numbers, for each layout and each step of the lessons."""

import math
import tempfile
import threading
import time
from unittest.mock import patch

import numpy as np
from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from gradlab.files.catalogue import opening_scene
from gradlab.files.lessons import SHIPPED, load_lesson, shipped_path
from gradlab.gui.application import application, collecting_on_gui_thread
from gradlab.gui.state.tabs import show_tab
from gradlab.study.history import SceneHistory
from gradlab.study.scene.layouts import LAYOUTS
from tests.benchmarks.frames import open_bench

TICK = 0.0156


def on_windows_ticks():
    """There a lock's timeout is rounded up to the system's tick."""
    wait = threading.Condition.wait
    return patch.object(
        threading.Condition,
        "wait",
        lambda lock, timeout=None: wait(lock, timeout and TICK * math.ceil(timeout / TICK)),
    )


def scenes(bench):
    for name in LAYOUTS:
        bench.session.swap_history(SceneHistory(opening_scene()))
        show_tab(bench.session, name)
        yield f"layout {name}", bench.scene, 7
    for name in SHIPPED:
        for number, step in enumerate(load_lesson(shipped_path(name)).steps, 1):
            yield f"lesson {name}, step {number}", step.scene, step.playhead


def milliseconds(bench):
    data = bench.scene.data
    row, started = data.training[0], time.perf_counter()
    bench.session.edit({"points": data.moving(row, data.x[row] + 1e-3, data.y[row])})
    while not bench.session.idle:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    bench.breathe()
    return 1000 * (time.perf_counter() - started)


def main():
    with tempfile.TemporaryDirectory() as home, collecting_on_gui_thread(application()):
        bench, frames, times = open_bench(home), [], {}
        for place, (name, scene, step) in enumerate(list(scenes(bench))):
            if place % 8 == 0:
                frames.append(np.median(bench.arrange() or bench.point()))
            bench.session.swap_history(SceneHistory(scene), step)
            bench.settle()
            plain = min(milliseconds(bench) for _ in range(2))
            with on_windows_ticks():
                times[name] = np.array([plain, min(milliseconds(bench) for _ in range(2))]) / frames[-1]
        bench.window.shut_down()
    print(f"In opening frames of {np.median(frames):.1f} ms: as it is, and with Windows' tick")
    table = np.array(list(times.values()))
    print(f"median {np.median(table, 0).round(1)}; over 30: {(table > 30).sum(0)} of {len(table)}")
    for name in sorted(times, key=lambda name: -times[name].max())[:12]:
        print(f"{name:28}{times[name][0]:6.0f}{times[name][1]:6.0f}")
