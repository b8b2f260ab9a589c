"""The longest that any view, tab, Question, comparison or export keeps the window busy at 200,000 rows.

A stall is the GUI thread's own CPU time in one action, or in one pass of the event loop after it.
"""

import tempfile
import time
from functools import partial
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

import numpy as np

from gradlab.core.data.dataset import Dataset, Role
from gradlab.files.catalogue import opening_scene
from gradlab.gui.application import application, collecting_on_gui_thread
from gradlab.gui.dialogs import questions
from gradlab.gui.export.pictures import picture
from gradlab.gui.state.tabs import show_tab
from gradlab.study.history import SceneHistory
from gradlab.study.questions.table import QUESTIONS
from gradlab.study.scene.layouts import LAYOUTS
from gradlab.study.scene.moves import showing_cards
from gradlab.study.scene.view_names import VIEW_NAMES
from tests.benchmarks.frames import open_bench

ROWS = 200_000
AIM_SECONDS = 0.25
# Some analyses of so many rows take minutes, so each action is watched only for this long after its frame.
WATCHED_SECONDS = 0.05
EXPORTS = {
    "run.csv": "Run as CSV…",
    "scene.py": "NumPy script…",
    "points.csv": "Points as CSV…",
}


def large_scene(classes):
    """Returns a noisy curve, or overlapping classes around a circle, with a fifth of the rows held out."""
    random = np.random.default_rng(0)
    roles = np.where(np.arange(ROWS) % 5, Role.TRAINING, Role.VALIDATION).astype(np.int8)
    if classes:
        y = random.integers(classes, size=ROWS)
        angles = 2 * np.pi * y / classes
        x = 2 * np.column_stack([np.cos(angles), np.sin(angles)]) + random.normal(size=(ROWS, 2))
        data = Dataset(x, y.astype(float), ("a", "b"), classes=tuple("ABCDEFGHIJ"[:classes]), roles=roles)
    else:
        x = random.uniform(-1, 1, (ROWS, 1))
        data = Dataset(x, np.sin(3 * x[:, 0]) + random.normal(0, 0.3, ROWS), ("x",), roles=roles)
    return opening_scene().edit({"data": data, "steps": 10})


def cpu_seconds(action):
    started = time.thread_time()
    action()
    return time.thread_time() - started


def longest_stall(bench, action):
    longest = cpu_seconds(action)
    deadline = time.monotonic() + WATCHED_SECONDS
    while time.monotonic() < deadline:
        if bench.session.waiting or bench.session.file_jobs.running:
            deadline = time.monotonic() + WATCHED_SECONDS
        longest = max(longest, cpu_seconds(bench.breathe))
        time.sleep(0.002)
    return longest


def export(bench, path, command):
    with patch.object(questions, "ask_path", return_value=path):
        bench.trigger(command)


def actions(bench, scene, folder):
    """Yields each action with its name. Those that refit the points come last."""
    session = bench.session
    start = partial(session.swap_history, SceneHistory(scene), 5)
    yield "opening", start
    # The export dialog draws in turns, of which painting the file is the longest.
    for suffix in (".png", ".pdf", ".svg"):
        yield f"export figure{suffix}", partial(picture, bench.window.stage.board, session.theme, suffix, 2)
    for name, command in EXPORTS.items():
        yield f"export {name}", partial(export, bench, folder / name, command)
    for name in VIEW_NAMES:
        yield f"view {name}", partial(session.edit, showing_cards(scene, (name,)))
    yield "usual cards", partial(session.edit, showing_cards(scene, scene.display.cards))
    for key in ("Ctrl+P", "F"):
        yield key, partial(bench.tap, key)
    yield (
        "moving a point",
        partial(session.edit, {"points": scene.data.moving(1, scene.data.x[2], scene.data.y[2])}),
    )
    yield "Alt+B", partial(bench.tap, "Alt+B")
    yield "opening again", partial(session.swap_history, SceneHistory(scene), 5)
    for name in LAYOUTS:
        yield f"tab {name}", partial(show_tab, session, name)
    for question in QUESTIONS.values():
        yield question.title, partial(bench.trigger, question.title)


def main(classes=0):
    # The app imports this on another thread as it starts.
    import_module("ziamath")
    with tempfile.TemporaryDirectory() as home, collecting_on_gui_thread(application()):
        bench = open_bench(home)
        bench.activate()
        survey = actions(bench, large_scene(classes), Path(home))
        stalls = {name: longest_stall(bench, action) for name, action in survey}
        bench.window.shut_down()
    over = sum(seconds > AIM_SECONDS for seconds in stalls.values())
    print(f"{ROWS:,} rows, {classes} classes: {over} of {len(stalls)} actions stall for over {AIM_SECONDS} s")
    for name in sorted(stalls, key=stalls.get, reverse=True)[: max(over, 5)]:
        print(f"{stalls[name]:6.2f} s  {name}")


def ten_classes():
    main(classes=10)
