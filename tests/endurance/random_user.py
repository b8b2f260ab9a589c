"""Mouse and key events at random, on whatever the window shows."""

import random
import time

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication, QCheckBox, QSpinBox

from gradlab.files.lessons import SHIPPED, shipped_path
from gradlab.gui.export.dialog import ExportDialog
from gradlab.gui.panels.model_formula import ModelFormulaControl
from gradlab.gui.plotting.figure import Option
from gradlab.gui.widgets.basics import Button, Combo
from gradlab.gui.widgets.entry_field import EntryField
from gradlab.gui.widgets.number import NumberControl
from gradlab.gui.widgets.slider import Slider
from gradlab.study.scene.moves import drawing
from gradlab.study.scene.view_names import VIEW_TITLES
from tests.user import User

KEYS = (
    "Space Space Right Left Home End PgDown PgDown PgUp Ctrl+Z Ctrl+Z "
    "Ctrl+Shift+Z A N P C Del Shift+Up Shift+Left "
    "Ctrl+Up Ctrl+Right Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+4 Ctrl+5 Ctrl+6 Ctrl+P R Tab Up Down Ctrl+L "
    "F Shift+F Alt+1 Alt+2 Alt+3 Alt+4 Alt+5 Alt+6 Alt+7 Alt+8 Alt+9 Alt+0 Alt+- O O D W W S Alt+Right "
    "Alt+Down Esc Esc"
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
FORMULAS = [
    "",
    "",
    "w1 x",
    "x + w0",
    "sin(w0 x)",
    "w0 sin(w1 x)",
    "w0 ln(x - w1)",
    "w0 exp(exp(w1 x))",
    "abs(w0 x1) + w1 x2",
    "w0 + w1 tanh(w2 x1 + w3 x2)",
    "w0 sin(",
]


class RandomUser(User):
    def __init__(self, window, seed):
        super().__init__(window)
        self.random = random.Random(seed)
        self.actions = {
            self.click_a_plot: 14,
            self.drag_in_a_plot: 10,
            self.hover: 5,
            self.drag_a_slider: 13,
            self.press_a_button: 14,
            self.pick_from_a_list: 8,
            self.press_a_key: 18,
            self.type_a_number: 4,
            self.give_a_formula: 2,
            self.change_a_view: 7,
            self.take_an_option: 5,
            self.switch_a_layer: 1,
            self.ask_a_question: 1,
            self.open_a_lesson: 0.4,
            self.click_through_a_slide: 3,
            self.make_a_guess: 0.5,
            self.try_an_export: 0.8,
            self.change_the_look: 0.4,
            self.resize_or_present: 0.5,
        }

    def _shown(self, kind):
        editor = self.window.authoring.editor
        return [
            w
            for w in self.window.findChildren(kind)
            if w.window() is self.window
            and not (editor and editor.isAncestorOf(w))
            and w.isVisible()
            and w.isEnabled()
            and not w.visibleRegion().isEmpty()
        ]

    def _dialog(self, kind):
        self.wait_until(lambda: not self.session.file_jobs.running, 300)
        return next((dialog for dialog in self.window.findChildren(kind) if dialog.isVisible()), None)

    def _back_to_the_window(self):
        self.window.activateWindow()
        self.window.setFocus()
        self.breathe()

    def _linger(self, most_seconds):
        """Usually only for a moment, so that whatever is under way is cut short."""
        end = time.monotonic() + most_seconds * self.random.random() ** 3
        self.wait_until(lambda: time.monotonic() > end)

    def _card(self):
        return self.random.choice([card for card in self.window.stage.board.every_card if card.isVisible()])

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
        if self.random.random() < 0.3:
            self.session.pen.take(False)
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
        data = self.window.sidebar.data
        window = self.window
        opens_a_window = (
            data.importer,
            data.columns,
            data.split,
            window.topbar.present,
            window.stage.lesson.hand_in,
        )
        if buttons := [b for b in self._shown(Button) if not b.menu() and b not in opens_a_window]:
            button = self.random.choice(buttons)
            self._stroke(button, [QPointF(button.visibleRegion().boundingRect().center())])
            # A card's title and its "?" open a popup, which would take every later event.
            if popup := QApplication.activePopupWidget():
                popup.close()

    def pick_from_a_list(self):
        if lists := self._shown(Combo):
            self._pick_from(self.random.choice(lists))

    def _pick_from(self, combo):
        index = self.random.choice([k for k in range(combo.count()) if combo.itemData(k) is not None])
        combo.setCurrentIndex(index)
        combo.activated.emit(index)

    def press_a_key(self):
        if self.window.authoring.has_the_keys:
            self.window.setFocus()
        self.tap(self.random.choice(KEYS.split()))

    def type_a_number(self):
        # A click on a weight opens a field for it.
        if fields := self._shown(EntryField) or [control.field for control in self._shown(NumberControl)]:
            field = self.random.choice(fields)
            field.setFocus()
            field.selectAll()
            field.insert(self.random.choice(TYPED))
            self.tap("Return")

    def give_a_formula(self):
        """It is typed, or chosen from the menu, which also has the way back to Degree."""
        for control in self._shown(ModelFormulaControl)[:1]:
            if self.random.random() < 0.5:
                control.field.setFocus()
                control.field.selectAll()
                control.field.insert(self.random.choice(FORMULAS))
                self.tap("Return")
                self.tap("Esc")
            else:
                menu = control.ready.menu()
                menu.aboutToShow.emit()
                self.random.choice([entry for entry in menu.actions() if entry.text()]).trigger()

    def change_a_view(self):
        self._card().title.click()
        gallery = QApplication.activePopupWidget()
        gallery.search.setText(self.random.choice(list(VIEW_TITLES)))
        for key in self.random.choices(["Down", "Up", "Left", "Right"], k=self.random.randint(0, 2)):
            self.tap(key)
        self.tap("Return")

    def take_an_option(self):
        view = self._card().view
        entries = [
            entry for group in ([] if view.notice(self.frame) else view.menu(self.frame)) for entry in group
        ]
        if entries:
            entry = self.random.choice(entries)
            self.session.edit((entry if isinstance(entry, Option) else self.random.choice(entry[1])).edits)

    def switch_a_layer(self):
        if layers := self._card().plot.figure.layers:
            layer = self.random.choice(list(layers))
            self.session.edit(drawing(self.scene, layer, drawn=layers[layer] is None))

    def ask_a_question(self):
        entries = [action for action in self.window.menus.questions.actions() if action.isEnabled()]
        self.random.choice(entries).trigger()

    def open_a_lesson(self):
        self.window.opening.open(shipped_path(self.random.choice(list(SHIPPED))))

    def _jump_to_a_slide(self, suits):
        """Return whether the open lesson has such a slide."""
        player = self.window.player
        slides = [k for k, step in enumerate(player.lesson.steps if player.lesson else ()) if suits(step)]
        if slides:
            player.go_to(self.random.choice(slides))
            self.window.setFocus()
            self.wait_until(lambda: not self.session.waiting, 300)
        return bool(slides)

    def click_through_a_slide(self):
        """The keys alone would seldom get past a lesson's first slides."""
        if self._jump_to_a_slide(lambda step: step.beats):
            for key in self.random.choices(["PgDown", "PgUp"], [3, 1], k=self.random.randint(1, 4)):
                self.tap(key)
                self._linger(0.6)

    def make_a_guess(self):
        if not self.window.player.lesson:
            self.open_a_lesson()
            self.wait_until(lambda: not self.session.file_jobs.running, 300)
        if self._jump_to_a_slide(lambda step: step.guess):
            for _ in range(2):
                self.drag_a_slider() if self.window.player.step.guess == "eta" else self.drag_in_a_plot()
            if self.random.random() < 0.6:
                self.tap("PgDown")

    def try_an_export(self):
        """It changes some choices while the preview is drawn, and cancels. The scene must be as it was."""
        card = self._card()
        if card in self.window.stage.board.cards and self.random.random() < 0.3:
            card.export_asked.emit(card, False)
        else:
            # Ctrl+E would go to the active window, which may be the student's other one.
            self.window.exporter.cards()
        if not (dialog := self._dialog(ExportDialog)):
            return
        before = self.session.history.values
        for _ in range(self.random.randint(1, 4)):
            self._change_a_choice(dialog.choices)
            self._linger(2)
        dialog.cancel.click()
        self._back_to_the_window()
        assert self.session.history.values == before

    def _change_a_choice(self, choices):
        fields = [field for kind in (Combo, QCheckBox, QSpinBox) for field in choices.findChildren(kind)]
        field = self.random.choice([choices.format, *(f for f in fields if f.isVisible() and f.isEnabled())])
        if isinstance(field, Combo):
            self._pick_from(field)
        elif isinstance(field, QCheckBox):
            field.click()
        else:
            field.setValue(self.random.randint(0, field.maximum()))

    def change_the_look(self):
        preferences = self.window.preferences
        choose, value = self.random.choice(
            [(preferences.choose_theme, ("dark", "light")), (preferences.choose_language, ("en", "it"))]
        )
        choose(self.random.choice(value))

    def resize_or_present(self):
        self.tap(self.random.choice(["F5", "Esc", "Esc", "Esc", "Ctrl+=", "Ctrl+-", "Ctrl+0"]))
        self.reshape(self.random.randint(900, 1500), self.random.randint(560, 900))
