"""From a mouse event to the painted frame that shows its result, worker included."""

import os
import re
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QObject, QPointF, QRect
from PySide6.QtWidgets import QApplication

from gradlab.files.catalogue import choosing, opening_scene
from gradlab.gui.app import open_windows
from gradlab.gui.application import application, collecting_on_gui_thread
from gradlab.gui.presenting import screens
from gradlab.gui.state.playback import FLAT_OUT
from gradlab.gui.state.preferences import Preferences
from gradlab.study.history import SceneHistory
from gradlab.study.scene.moves import arranging, keeping
from tests.user import User

FRAMES, ROUNDS = 65, int(os.environ.get("ROUNDS", 5))
# A regular expression that picks rows by name. The opening drag is always timed, as their yardstick.
ROWS = re.compile(os.environ.get("ROWS", ""), re.IGNORECASE)
YARDSTICK = "opening scene, a point"
# The window opens on three cards. The peer draws four plots, so a fourth is added.
FOUR_CARDS = {"display.cards": ("fit", "surface", "loss", "modes"), "display.loss": "error"}


class Bench(User):
    def __init__(self, window):
        super().__init__(window)
        self.painted = self.painted_at = None
        self._watcher, self.others = Watcher(self), []

    def arrange(self, edits=None, layout="descent", step=7, cards=None):
        scene = opening_scene().edit(edits or {})
        scene = scene.edit(arranging(scene, layout)).edit(FOUR_CARDS if layout == "descent" else {})
        scene = scene.edit({"display.cards": cards} if cards else {})
        self.session.swap_history(SceneHistory(scene), step)
        self.settle()
        self.window.installEventFilter(self._watcher)

    def _until_painted(self, is_new):
        while not all(screen.painted and is_new(screen.painted) for screen in (self, *self.others)):
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    def timed_drag(self, widget, places):
        self.press(widget, places[0])
        times = []
        for place in places[1:]:
            before, started = (self.scene, self.session.playback.wanted), time.perf_counter()
            self.move(widget, place)
            if (self.scene, self.session.playback.wanted) != before:
                self._until_painted(
                    lambda frame: frame.scene is self.scene and frame.step == self.session.playback.step
                )
                times.append(1000 * (time.perf_counter() - started))
        self.release(widget, places[-1])
        self.settle()
        return np.array(times[5:])

    def point(self):
        data, turns = self.scene.data, np.arange(FRAMES) / 6
        start = self.pixel("fit", data.x[7, 0], data.x[7, 1] if data.classes else data.y[7])
        return self.timed_drag(
            self.plot("fit"), [start + QPointF(np.cos(t) - 1, np.sin(t)) * 30 for t in turns]
        )

    def start(self):
        """Round the start on the loss surface, far enough to cross into other valleys."""
        start = self.pixel("surface", *self.scene.start[0])
        return self.timed_drag(
            self.plot("surface"),
            [start + QPointF(np.cos(t) - 1, np.sin(t)) * 50 for t in np.arange(FRAMES) / 6],
        )

    def start_on_a_parabola(self):
        self.arrange({"model.formula": "w1 x"})
        start = self.pixel("surface", 0, self.frame.run.loss[0])
        return self.timed_drag(self.plot("surface"), [start + QPointF(k, 0) for k in range(FRAMES)])

    def side_by_side(self):
        """Raw against standardised, with two cards on each side."""
        self.arrange()
        self.set(keeping(self.scene))
        self.set({"model.scaling": "standard", "display.beside": 1})
        return self.point()

    def slider(self, slider, low, high, stride=1):
        shares = low + (high - low) * np.abs(np.arange(FRAMES) * stride / 20 % 2 - 1)
        return self.timed_drag(slider, [slider.point_at(share) for share in shares])

    def eta(self, low, high):
        return self.slider(self.control("descent.eta").slider, low, high)

    def momentum_map(self):
        self.arrange({"descent.optimiser": "momentum"}, "convergence")
        turns = np.arange(FRAMES) / 6
        places = [self.pixel("rate", 0.6 + 0.3 * np.cos(t), 0.5 + 0.3 * np.sin(t)) for t in turns]
        return self.timed_drag(self.plot("rate"), places)

    def weight(self):
        places = [self.pixel("peak", 0.2 * np.sin(t), 1.5) for t in np.arange(FRAMES) / 6]
        return self.timed_drag(self.plot("peak"), places)

    def catching_up(self):
        """From an edit at step 1000 to the painted frame that is back there."""
        times = []
        for eta in np.linspace(0.4, 0.5, 8).tolist():
            started = time.perf_counter()
            self.session.edit({"descent.eta": eta})
            self._until_painted(lambda frame: frame.scene is self.scene and frame.step == 1000)
            times.append(1000 * (time.perf_counter() - started))
            self.settle()
        return np.array(times)

    def stepping(self):
        """From each move of the playhead to its painted frame, as when playing."""
        playback, times = self.session.playback, []
        playback.set_speed(1)
        playback.resume()
        for step in range(100, 100 + FRAMES):
            started = time.perf_counter()
            playback.seek(step)
            self._until_painted(lambda frame, step=step: frame.step >= step)
            times.append(1000 * (time.perf_counter() - started))
        playback.pause()
        return np.array(times[5:])

    def playing(self):
        """From each tick that moves the playhead to its painted frame, while the worker steps flat out."""
        playback, ticks, times = self.session.playback, {}, []

        def tick():
            started = time.perf_counter()
            playback._tick()
            ticks.setdefault(playback.step, started)

        self.session.edit({"descent.eta": 2e-5})
        playback.set_speed(FLAT_OUT)
        playback._timer.timeout.disconnect()
        playback._timer.timeout.connect(tick)
        self.tap("Space")
        started = time.perf_counter()
        while len(times) < FRAMES:
            self._until_painted(lambda frame, step=self.painted.step: frame.step != step)
            times.append(1000 * (self.painted_at - ticks[self.painted.step]))
        rates = np.array([self.frame.step, FRAMES]) / (time.perf_counter() - started)
        playback.pause()
        self.session.edit({"steps": self.frame.step})
        self.settle()
        return np.array(times[5:]), rates


class Watcher(QObject):
    """Lets the window paint and flush, then notes which frame that was."""

    def __init__(self, bench):
        super().__init__()
        self._bench = bench

    def eventFilter(self, window, event):
        if event.type() != QEvent.Type.UpdateRequest:
            return False
        window.event(event)
        self._bench.painted, self._bench.painted_at = self._bench.frame, time.perf_counter()
        return True


def cases(bench):
    def slider(name):
        return bench.control(name).slider

    sine, many = choosing("lecture-sine"), {**choosing("line"), "recipe.size": 10_000}
    yield YARDSTICK, lambda: bench.arrange() or bench.point()
    yield "opening scene, η", lambda: bench.arrange() or bench.eta(0.3, 0.5)
    yield "zigzagging, a point", lambda: bench.arrange({"descent.eta": "best"}, step=150) or bench.point()
    yield "zigzagging, η", lambda: bench.arrange(step=150) or bench.eta(0.55, 0.75)
    yield (
        "logistic n = 200, a point",
        lambda: bench.arrange({"model.kind": "logistic", "recipe.size": 200}) or bench.point(),
    )
    yield (
        "Overfitting, degree",
        lambda: bench.arrange(sine, "overfitting") or bench.slider(slider("model.degree"), 0, 1),
    )
    yield (
        "Overfitting, waves",
        lambda: (
            bench.arrange({**sine, "model.basis": "waves"}, "overfitting")
            or bench.slider(slider("model.degree"), 0, 1)
        ),
    )
    yield (
        "Overfitting, λ",
        lambda: (
            bench.arrange({**sine, "model.degree": 14}, "overfitting")
            or bench.slider(slider("model.ridge"), 0.1, 1)
        ),
    )
    yield "Convergence, η", lambda: bench.arrange(None, "convergence") or bench.eta(0.3, 0.75)
    yield "Convergence, the dot of η and β", bench.momentum_map
    yield (
        "Likelihood, a point",
        lambda: bench.arrange({"model.kind": "logistic"}, "likelihood") or bench.point(),
    )
    yield "Likelihood of a line, a point", lambda: bench.arrange(None, "likelihood") or bench.point()
    yield "Likelihood of a line, a weight", lambda: bench.arrange(None, "likelihood") or bench.weight()
    for name, edits in {
        "absolute error": {"model.loss": "absolute"},
        "Huber": {"model.loss": "huber"},
        "squared on sigmoid": {"model.kind": "logistic", "model.loss": "squared"},
        "lasso": {"model.penalty": "lasso", "model.ridge": 10},
        "cross-validation": {"solver": "exact", "folds": 50},
    }.items():
        cards = ("fit", "folds", "cross-validation", "loss") if "folds" in edits else None
        yield (
            f"{name}, a point",
            lambda edits=edits, cards=cards: bench.arrange(edits, cards=cards) or bench.point(),
        )
    yield "one weight, the start", bench.start_on_a_parabola
    yield "softmax, a point", lambda: bench.arrange(choosing("three-blobs")) or bench.point()
    yield "Results, a point", lambda: bench.arrange(None, "results") or bench.point()
    xor = {**choosing("xor"), "recipe.size": 200, "steps": 2000}
    yield "network, playing", lambda: bench.arrange(xor, "network") or bench.stepping()
    yield "network, a point", lambda: bench.arrange(xor, "network", 1000) or bench.point()
    yield "network, catching up", lambda: bench.arrange(xor, "network", 1000) or bench.catching_up()
    valleys = {**sine, "model.formula": "w0 sin(w1 x)", "start": [[1, 8]], "descent.eta": 0.2}
    yield "many valleys, the start", lambda: bench.arrange(valleys) or bench.start()
    yield "many valleys, a point", lambda: bench.arrange(valleys) or bench.point()
    yield "diverged, a point", lambda: bench.arrange({"descent.eta": 0.85}, step=2000) or bench.point()
    yield "10,000 points, a point", lambda: bench.arrange(many) or bench.point()
    yield "side by side, a point", bench.side_by_side
    yield "presenter mode, a point", lambda: bench.key("F5") or bench.arrange() or bench.point()


def open_bench(home):
    bench = Bench(open_windows(Preferences(Path(home)), None, None)[0])
    bench.window.showNormal()
    bench.window.move(0, 0)
    bench.resize(1920, 1080)
    bench.activate()
    return bench


def one_round(bench, peer):
    peer.canvas.show()
    times = {"matplotlib set_data": peer.times(False, 15), "matplotlib blitting": peer.times(True, 40)}
    peer.canvas.hide()
    bench.activate()
    times |= {name: measure() for name, measure in cases(bench) if name == YARDSTICK or ROWS.search(name)}
    bench.key("Esc")
    if not any(map(ROWS.search, ("playing flat out", "scrubbing, paused"))):
        return times, None
    bench.resize(1920, 1080)
    bench.arrange({"steps": 1_000_000}, step=0)
    times["playing flat out"], rates = bench.playing()
    times["scrubbing, paused"] = bench.slider(bench.window.transport.scrubber, 0.7, 1)
    return times, rates


def main():
    from tests.benchmarks.peer import Peer

    with tempfile.TemporaryDirectory() as home, collecting_on_gui_thread(application()):
        bench = open_bench(home)
        peer = Peer(bench.scene.data, bench.window.stage.board.size())
        # A shared machine's speed drifts, so every case is measured in every round.
        rounds, rates = zip(*(one_round(bench, peer) for _ in range(ROUNDS)), strict=True)
        bench.window.shut_down()
    medians = {name: np.median(np.concatenate([times[name] for times in rounds])) for name in rounds[0]}
    print(f"{'':31}median ms   p95/median   set_data/   blitting/   /opening")
    for name, median in medians.items():
        spread = np.median([np.percentile(times[name], 95) / np.median(times[name]) for times in rounds])
        faster = (medians[f"matplotlib {way}"] / median for way in ("set_data", "blitting"))
        ratios = [median, spread, *faster, median / medians[YARDSTICK]]
        print(f"{name:28}" + "".join(f"{ratio:12.2f}" for ratio in ratios))
    if rates[0] is not None:
        print("flat out: {:,.0f} steps and {:.0f} frames a second".format(*np.median(rates, axis=0)))


def two_screens():
    """A frame ends once both have been painted."""
    halves = [QRect(0, 0, 1920, 1080), QRect(1920, 0, 1920, 1080)]
    times = {"one screen": [], "two screens": []}
    with tempfile.TemporaryDirectory() as home, collecting_on_gui_thread(application()):
        bench = open_bench(home)
        for _ in range(ROUNDS):
            times["one screen"].append(bench.arrange() or bench.point())
            with patch.multiple(
                screens, attached=lambda: halves, fill=lambda w, half: (w.setGeometry(half), w.show())
            ):
                bench.key("F5")
                bench.arrange()
                bench.window.projector.installEventFilter(
                    watcher := Watcher(far := Bench(bench.window.projector))
                )
                bench.others = [far]
                times["two screens"].append(bench.point())
                bench.others = []
                bench.window.presenter.leave()
                watcher.deleteLater()
            bench.activate()
        bench.window.shut_down()
    for name, taken in times.items():
        print(f"{name}: {np.median(np.concatenate(taken)):.1f} ms")
