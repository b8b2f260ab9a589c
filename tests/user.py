"""Drives the real window through mouse and key events, for the tests, the benchmark and the endurance run."""

import time

import numpy as np
from PySide6.QtCore import QPoint, QPointF, QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence, QTransform
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from gradlab.files.lessons import shipped_path
from gradlab.gui.dialogs.hand_out import HandOutDialog
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.marks import Canvas
from gradlab.gui.plotting.sheet import Sheet
from tests.makers import old_lesson_path

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class TextRecorder:
    """Stands in for a painter, and keeps only the text."""

    def __init__(self):
        self.texts = []

    def drawText(self, place, text):
        self.texts.append(text)

    def deviceTransform(self):
        return QTransform()

    def __getattr__(self, name):
        return lambda *arguments: None


class User:
    def __init__(self, window):
        self.window, self.session = window, window.session

    @property
    def scene(self):
        return self.session.scene

    @property
    def frame(self):
        return self.session.frame

    def wait_until(self, condition, seconds=150):
        """The limit only ends a hang. It is no test of speed."""
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, "gave up waiting"
            self.breathe()
            time.sleep(0.001)

    def breathe(self):
        QTest.qWait(0)

    def settle(self):
        for _ in range(3):
            self.breathe()
            self.wait_until(
                lambda: self.window.closed or (self.session.idle and not self.session.file_jobs.running)
            )
        self.breathe()

    def wait_for_autosave(self):
        self.wait_until(lambda: not self.window.autosave._timer.isActive())

    def reshape(self, width, height):
        """While presenting, the window stands in for a screen of that size."""
        # On a busy machine this timer could run out meanwhile, and end the presentation.
        timer = self.window.presenter._settled
        with QSignalBlocker(timer):
            self.window.setWindowState(Qt.WindowState.WindowNoState)
            self.window.resize(width, height)
            self.breathe()
            timer.stop()

    def resize(self, width, height):
        self.reshape(width, height)
        assert self.window.size().toTuple() == (width, height)
        self.window.presenter.rescale()
        self.settle()

    def set(self, edits):
        """Straight to the scene, to arrange a test."""
        assert self.session.edit(edits)
        self.settle()

    def _at(self, widget, place):
        place = widget.rect().center() if place is None else QPointF(place).toPoint()
        return widget.window().windowHandle(), widget.mapTo(widget.window(), place)

    def press(self, widget, place=None):
        handle, point = self._at(widget, place)
        QTest.mousePress(handle, LEFT, PLAIN, point)

    def move(self, widget, place=None):
        QTest.mouseMove(*self._at(widget, place))

    def release(self, widget, place=None):
        handle, point = self._at(widget, place)
        QTest.mouseRelease(handle, LEFT, PLAIN, point)

    def click(self, widget, place=None):
        self.press(widget, place)
        self.release(widget, place)
        self.settle()

    def drag(self, widget, start, end, release=True):
        self.press(widget, start)
        for share in np.linspace(0, 1, 6)[1:]:
            self.move(widget, QPointF(start) + (QPointF(end) - QPointF(start)) * float(share))
            self.breathe()
        if release:
            self.release(widget, end)
        self.settle()

    def tap(self, key):
        """Without waiting for the result."""
        combination = QKeySequence(key)[0]
        QTest.keyClick(self.window.windowHandle(), combination.key(), combination.keyboardModifiers())

    def key(self, *keys):
        for key in keys:
            self.tap(key)
            self.settle()

    def control(self, name):
        """Open More and scroll, if that is what it takes to reach the control."""
        if name in self.window.strip.controls:
            return self.window.strip.controls[name]
        return self.reach(self.window.sidebar.controls[name])

    def reach(self, widget):
        sidebar = self.window.sidebar
        for panel in (sidebar.data, sidebar.model, sidebar.descent):
            if panel.isVisible() and panel.isAncestorOf(widget) and not widget.isVisible():
                self.click(self.reach(panel.more))
        sidebar.ensureWidgetVisible(widget, 0, 0)
        return widget

    def type(self, name, text):
        field = self.control(name).field
        self.click(field)
        QTest.keyClicks(field, text)
        self.key("Return")

    def write(self, field, text):
        """After what it holds."""
        self.click(field.viewport())
        self.tap("Ctrl+End")
        for letter in text:
            QTest.keyClick(self.window.windowHandle(), Qt.Key.Key_Return if letter == "\n" else letter)
        self.settle()

    def choose(self, combo, name):
        self.click(combo)
        entry = combo.model().index(combo.findData(name), 0)
        combo.view().setCurrentIndex(entry)
        QTest.keyClick(combo.view(), Qt.Key.Key_Return)
        self.activate()

    def pick(self, button, *texts):
        """An entry of a button's menu, after the submenus that lead to it."""
        menu = button.menu()
        menu.popup(QPoint(0, 0))
        for text in texts:
            entry = next(action for action in menu.actions() if action.text() == text)
            menu.setActiveAction(entry)
            QTest.keyClick(menu, Qt.Key.Key_Return)
            # The submenus of the last time that it was open may still await deletion, and they come first.
            menu = next((inner for inner in menu.findChildren(QMenu)[::-1] if inner.title() == text), None)
        self.activate()

    def popup(self, button):
        """Click a button, and return the popup that it opens."""
        self.click(button)
        return QApplication.activePopupWidget()

    def jump_in(self, outline, index):
        """Click a slide of an outline."""
        outline.scrollToItem(outline.slides[index])
        self.click(outline.viewport(), outline.visualItemRect(outline.slides[index]).center())
        self.activate()

    def choose_view(self, card, search):
        """Take the first view that the card's gallery finds."""
        gallery = self.popup(self.card(card).title)
        QTest.keyClicks(gallery.search, search)
        QTest.keyClick(gallery.search, Qt.Key.Key_Return)
        self.activate()

    def command(self, text):
        self.trigger(text)
        self.settle()

    def trigger(self, text):
        """An entry of the menu bar, without waiting for the result."""
        menus = self.window.topbar.menubar.findChildren(QMenu)
        next(action for menu in menus for action in menu.actions() if action.text() == text).trigger()

    def activate(self):
        self.window.activateWindow()
        self.wait_until(lambda: QApplication.activeWindow() is self.window)
        self.settle()

    def card(self, name):
        return self.window.stage.board.card(name)

    def plot(self, name):
        return self.card(name).plot

    def pixel(self, name, x, y):
        return QPointF(*map(float, self.plot(name).port.pixels(x, y)))

    def button(self, name, text):
        return next(
            button for button in self.card(name).buttons if button.isVisible() and button.text() == text
        )

    def texts(self, name):
        """All the words and numbers on a card."""
        return self.texts_of(self.plot(name))

    def texts_of(self, plot):
        figure = plot.figure
        boxes = [*filter(None, [figure.banner]), *(m.box for m in figure.marks if isinstance(m, Sheet))]
        words = [word for box in boxes for word in self.words_on(box, plot)]
        labels = [mark.text for mark in figure.marks if isinstance(mark, Label)]
        return [
            figure.headline.text if figure.headline else figure.caption,
            figure.note,
            *(key.text for key in figure.legend),
            *labels,
            *words,
        ]

    def words_on(self, box, plot):
        recorder = TextRecorder()
        box.paint(Canvas(recorder, plot.port, self.session.theme, 1.0), 0, 0)
        return recorder.texts

    @property
    def verdict(self):
        return self.window.stage.verdict.verdict

    def present(self, width, height):
        self.key("F5")
        self.resize(width, height)

    def open_lesson(self, name):
        self.window.opening.open(shipped_path(name))
        self.settle()
        return self.window.player

    def open_old_lesson(self, name):
        self.window.opening.open(old_lesson_path(name))
        self.settle()
        return self.window.player

    def hand_out(self):
        self.command("Hand out the lesson…")
        return next(dialog for dialog in self.window.findChildren(HandOutDialog) if dialog.isVisible())

    def wait_for_answers(self):
        """Until they are on disk, and those of other windows have arrived."""
        timer = self.window.opening.coursework.keeper.timer
        self.wait_until(lambda: not (timer.isActive() or self.session.file_jobs.running))

    def go_to(self, title, beat=0):
        """A step of the open lesson, by its English title."""
        player = self.window.player
        player.go_to([step.title["en"] for step in player.lesson.steps].index(title), beat)
        self.settle()

    @property
    def said(self):
        return " ".join(text for text, _, _ in self.window.stage.lesson.text.passages)

    def marks(self, name, kind, layer=None, **fields):
        """A card's marks of one kind, in one layer or in all, that have these fields."""
        figure = self.plot(name).figure
        among = figure.layers[layer] if layer else [*figure.backdrop, *figure.marks]
        return [
            m for m in among if isinstance(m, kind) and all(getattr(m, k) == v for k, v in fields.items())
        ]
