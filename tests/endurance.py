"""A seeded random user. `./run endurance [ACTIONS [SEED]]` runs it at length; the tests run it briefly."""

import faulthandler
import gc
import logging
import os
import random
import re
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

import numpy as np
from PySide6.QtCore import QPointF, Qt, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from gradlab.files.lessons import SHIPPED, shipped_path
from gradlab.gui.app import open_windows, reporting_faults
from gradlab.gui.application import application, collecting_on_gui_thread
from gradlab.gui.dialogs import questions
from gradlab.gui.plotting.figure import Option
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.preferences import Preferences
from gradlab.gui.views import make_view
from gradlab.gui.widgets.basics import Button, Combo
from gradlab.gui.widgets.number import NumberControl
from gradlab.gui.widgets.slider import Slider
from gradlab.study.scene.layouts import VIEW_TITLES
from gradlab.study.solve import Result, Solver
from gradlab.study.verdict.verdict import verdict
from tests.user import User

BURST = 50
KEYS = (
    "Space Space Right Left Home End PgDown PgDown PgUp Ctrl+Z Ctrl+Z "
    "Ctrl+Shift+Z A N P C Del Shift+Up Shift+Left "
    "Ctrl+Up Ctrl+Right Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+4 Ctrl+P R Tab Up Down Ctrl+L"
)
TYPED = [
    "0",
    "1",
    "3",
    "20",
    "0,5",
    "1e-3",
    "1e-12",
    "1e-300",
    "1e12",
    "1e300",
    "-1",
    "nan",
    "",
    "best",
    "2/L",
]


class RandomUser(User):
    """Never waits within a burst, so that edits overtake their results."""

    def __init__(self, window, seed, folder):
        super().__init__(window)
        self.random, self.folder, self.seen = random.Random(seed), folder, set()
        self.actions = {
            self.click_a_plot: 14,
            self.drag_in_a_plot: 10,
            self.hover: 5,
            self.drag_a_slider: 13,
            self.press_a_button: 14,
            self.pick_from_a_list: 8,
            self.press_a_key: 18,
            self.type_a_number: 4,
            self.change_a_view: 7,
            self.take_an_option: 5,
            self.open_a_lesson: 0.25,
            self.change_the_look: 0.4,
            self.resize_or_present: 0.5,
            self.save_or_open: 0.5,
        }

    def _shown(self, kind):
        return [
            w
            for w in self.window.findChildren(kind)
            if w.isVisible() and w.isEnabled() and not w.visibleRegion().isEmpty()
        ]

    def _card(self):
        return self.random.choice([card for card in self.window.stage.board.cards if card.isVisible()])

    def _spot(self, plot, spill=0.0):
        area, share = plot.port.rect, lambda: self.random.uniform(-spill, 1 + spill)
        return QPointF(area.left() + share() * area.width(), area.top() + share() * area.height())

    def _stroke(self, widget, places):
        """The widget may be gone by the end, so the window takes the events."""
        places = [QPointF(widget.mapTo(self.window, place.toPoint())) for place in places]
        places = [
            QPointF(np.clip(p.x(), 1, self.window.width() - 2), np.clip(p.y(), 1, self.window.height() - 2))
            for p in places
        ]
        self.press(self.window, places[0])
        for place in places[1:]:
            self.move(self.window, place)
            self.breathe()
        self.release(self.window, places[-1])

    def click_a_plot(self):
        plot = self._card().plot
        if plot.isVisible():
            self._stroke(plot, [self._spot(plot)])

    def drag_in_a_plot(self):
        plot = self._card().plot
        dots = [
            m
            for m in plot.figure.marks
            if hasattr(m, "shape") and np.size(m.x) and np.size(m.x) == np.size(m.y)
        ]
        start = self._spot(plot)
        if dots and self.random.random() < 0.7:
            mark = self.random.choice(dots)
            x, y = (float(np.ravel(values)[0]) for values in plot.port.pixels(mark.x, mark.y))
            start = QPointF(x, y) if plot.port.holds(x, y, margin=-1) else start
        if plot.isVisible():
            self._stroke(plot, [start, self._spot(plot), self._spot(plot, 0.3)])

    def hover(self):
        plot = self._card().plot
        self.move(plot, self._spot(plot))
        if self.random.random() < 0.2:
            # The move lets results in, and those may have retired the card.
            self._card().plot.zoom(self.random.choice([0.01, 0.5, 2, 100]))

    def drag_a_slider(self):
        if sliders := self._shown(Slider):
            slider = self.random.choice(sliders)
            shares = [
                self.random.choice(
                    [0, 1, self.random.random(), self.random.random() ** 3, self.random.random() ** 3]
                )
                for _ in range(2)
            ]
            self._stroke(slider, [slider.point_at(share) for share in shares])

    def press_a_button(self):
        opens_a_window = (self.window.sidebar.data.importer, self.window.sidebar.data.split)
        if buttons := [
            b
            for b in self._shown(Button)
            if not b.menu() and b not in opens_a_window and b is not self.window.topbar.present
        ]:
            button = self.random.choice(buttons)
            self._stroke(button, [QPointF(button.visibleRegion().boundingRect().center())])

    def pick_from_a_list(self):
        if lists := self._shown(Combo):
            combo = self.random.choice(lists)
            index = self.random.choice([k for k in range(combo.count()) if combo.itemData(k) is not None])
            combo.setCurrentIndex(index)
            combo.activated.emit(index)

    def press_a_key(self):
        self.tap(self.random.choice(KEYS.split()))

    def type_a_number(self):
        if controls := self._shown(NumberControl):
            field = self.random.choice(controls).field
            field.setFocus()
            field.selectAll()
            field.insert(self.random.choice(TYPED))
            self.tap("Return")

    def change_a_view(self):
        card = self._card()
        card.view_chosen.emit(card, self.random.choice(list(VIEW_TITLES)))

    def take_an_option(self):
        view = self._card().view
        entries = [
            entry for group in ([] if view.notice(self.frame) else view.menu(self.frame)) for entry in group
        ]
        if entries:
            entry = self.random.choice(entries)
            self.session.edit((entry if isinstance(entry, Option) else self.random.choice(entry[1])).edits)

    def open_a_lesson(self):
        self.window.opening.open(shipped_path(self.random.choice(list(SHIPPED))))

    def change_the_look(self):
        preferences = self.window.preferences
        choose, value = self.random.choice(
            [(preferences.choose_theme, ("dark", "light")), (preferences.choose_language, ("en", "it"))]
        )
        choose(self.random.choice(value))

    def resize_or_present(self):
        self.tap(self.random.choice(["F5", "Esc", "Esc", "Esc", "Ctrl+=", "Ctrl+-", "Ctrl+0"]))
        self.window.setWindowState(Qt.WindowState.WindowNoState)
        self.window.resize(self.random.randint(900, 1500), self.random.randint(560, 900))

    def save_or_open(self):
        path = self.folder / "scene.gradlab"
        with patch.object(questions, "ask_path", return_value=path):
            self.window.opening.open(
                path
            ) if path.exists() and self.random.random() < 0.4 else self.window.document.save()

    def burst(self):
        for action in self.random.choices(list(self.actions), list(self.actions.values()), k=BURST):
            if not self.session.playback.playing and self.random.random() < 0.3:
                self.session.playback.resume()
            action()
            self.breathe()
            self.seen.update([self.scene.model.kind, self.scene.descent.optimiser, *self.scene.display.cards])

    def check(self):
        """The display must equal a fresh solve.

        A slow scene is cut down first, since it is solved twice.
        """
        self.session.playback.pause()
        self.window.setFocus()
        self.wait_until(lambda: not self.session.file_jobs.running)
        heavy = len(self.scene.data) * self.scene.model.degree ** len(self.scene.data.features) > 20_000
        self.session.edit({"model.degree": 2} if heavy and self.scene.data.classes else {})
        self.session.edit({"steps": min(self.scene.steps, 3 if heavy else 400)})
        self.wait_until(lambda: self.session.solved, 120)
        self.breathe()
        *_, fresh = Solver().slices(self.scene)
        frame = self.frame
        assert frame.scene == self.scene
        assert type(frame.answer) is type(fresh)
        if isinstance(fresh, Result):
            for shown, run in zip(frame.result.runs, fresh.runs, strict=True):
                assert shown.dense.tolist() == run.dense.tolist()
                # J is summed a slice of steps at a time, and BLAS rounds by the size of the slice.
                with np.errstate(all="ignore"):
                    terms = np.abs(run.dense).sum((1, 2)) * np.abs(fresh.solution.problem.features.X).max()
                    rounding = 1e-14 * (1 + terms) * (1 + np.sqrt(run.loss)) + 1e-12 * run.loss
                    assert ((shown.loss == run.loss) | (np.abs(shown.loss - run.loss) <= rounding)).all()
        assert frame.concealed or self.verdict == verdict(fresh)
        again = Frame(fresh, frame.step, frame.selected, False, frame.theme, frame.concealed)
        for card in self.window.stage.board.cards:
            if card.isVisible() and not card.editor:
                self._check_card(card, again)

    def _check_card(self, card, again):
        assert not re.search(r"\b(nan|inf)\b", " ".join(self.texts(card.name)), re.IGNORECASE), self.texts(
            card.name
        )
        view = make_view(card.name, self.session)
        if self.session.analyses.idle and not view.notice(again):
            with np.errstate(all="ignore"):
                view.axes(again)
                figure, shown = view.draw(again, card.plot.port), card.plot.figure
            if self.session.analyses.idle:
                assert (figure.caption, figure.legend) == (shown.caption, shown.legend), card.name
            self.session.analyses.withdraw(id(view))

    def endure(self, actions, progress=lambda done: None):
        with patch.object(questions, "settle_unsaved", return_value=True):
            for done in range(BURST, actions + 1, BURST):
                self.burst()
                self.check()
                progress(done)


def resident_megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") // 2**20


def main(actions=100_000, seed=0):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app, faults, started = application(), [], time.monotonic()

    def note_warning(kind, context, message):
        if kind != QtMsgType.QtDebugMsg and "This plugin does not support" not in message:
            faults.append(message)
            print("Qt:", message, flush=True)

    def progress(done):
        if done % (actions // 20) == 0:
            widgets = len(QApplication.allWidgets())
            spent = f"{time.monotonic() - started:.0f} s, {resident_megabytes()} MB, {widgets} widgets"
            gc.collect()
            spent += f", {len(gc.get_objects())} objects"
            print(f"{done} actions, {spent}, {len(faults)} faults", flush=True)

    qInstallMessageHandler(note_warning)
    logging.captureWarnings(True)
    for name in ("gradlab", "py.warnings"):
        logging.getLogger(name).addFilter(lambda record: faults.append(record.getMessage()) or True)
    logging.getLogger("py.warnings").addHandler(logging.StreamHandler())
    with tempfile.TemporaryDirectory() as home, collecting_on_gui_thread(app):
        windows = open_windows(Preferences(Path(home)), None, None)
        with reporting_faults(windows, Path(home)):
            user = RandomUser(windows[0], seed, Path(home))
            try:
                user.window.showNormal()
                user.activate()
                user.endure(actions, progress)
            except AssertionError:
                faulthandler.dump_traceback()
                print(f"{len(user.scene.data)} points in {user.scene}")
                raise
            finally:
                user.window.shut_down()
    print(f"{len(faults)} faults; {len(user.seen)} models, optimisers and views seen")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
