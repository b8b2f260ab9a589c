"""Small widgets and layouts in the window's style."""

import html
from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QStyleOptionButton,
    QVBoxLayout,
    QWidget,
)

from gradlab.gui.plotting.description import as_sentences
from gradlab.gui.widgets.words import Words, tip_in_words

W = TypeVar("W", bound=QWidget)


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML, so make it so and escape it. That also wraps it."""
    return f"<qt>{html.escape(text)}</qt>" if text else ""


def literal(text: str) -> str:
    """For a button or a menu, where & would mark a shortcut."""
    return " ".join(text.split()).replace("&", "&&")


def _filled(layout: QBoxLayout, items: tuple[QWidget | QLayout | None, ...], spacing: int) -> None:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QWidget):
            layout.addWidget(item)
        else:
            layout.addLayout(item)


def across(*items: QWidget | QLayout | None, spacing: int = 4) -> QHBoxLayout:
    """None is a stretch."""
    _filled(layout := QHBoxLayout(), items, spacing)
    return layout


def down(*items: QWidget | QLayout | None, spacing: int = 4) -> QVBoxLayout:
    _filled(layout := QVBoxLayout(), items, spacing)
    return layout


def named(widget: W, name: str) -> W:
    """For screen readers."""
    widget.setAccessibleName(name)
    return widget


def holding(layout: QLayout, name: str = "") -> QWidget:
    widget = QWidget()
    widget.setObjectName(name)
    widget.setLayout(layout)
    return widget


def set_look(widget: QWidget, name: str) -> None:
    """Give the widget the look that the style sheet has under this name."""
    if name != widget.objectName():
        widget.setObjectName(name)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()


def label(text: str, name: str = "", wrap: bool = False) -> QLabel:
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setObjectName(name)
    return widget


class Button(QPushButton):
    """Takes the focus from the keyboard only, so that a click leaves no ring behind."""

    def __init__(
        self, text: str, action: Callable[[], object] | None = None, tip: str = "", name: str = ""
    ) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setToolTip(tooltip(tip))
        self._tip = tip
        self.setText(text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(False)
        if action:
            self.clicked.connect(lambda: action())

    def setText(self, text: str) -> None:
        """A screen reader hears the new text too, as when Play becomes Pause."""
        if not text or text != self.text():
            super().setText(text)
            self.setAccessibleName(text.replace("&&", "&") or self._tip)


class MenuButton(Button):
    """It has a menu's arrow, because a popup opens from it as a menu would."""

    def initStyleOption(self, option: QStyleOptionButton) -> None:
        super().initStyleOption(option)
        option.features |= QStyleOptionButton.ButtonFeature.HasMenu


class Combo(QComboBox):
    """Entries carry a name as their data. `chosen` comes from the user only."""

    chosen = Signal(object)

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMaxVisibleItems(40)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.activated.connect(self._announce)

    def in_words(self) -> Words:
        """On Linux, Qt gives the chosen entry in place of the name, so the description has the name too."""
        return Words(self._name, as_sentences(dict.fromkeys([self._name, tip_in_words(self)])))

    def _announce(self, index: int) -> None:
        self.chosen.emit(self.itemData(index))

    def add(self, options: Mapping[str, str] | Mapping[int, str]) -> None:
        """Each call adds a group."""
        if self.count() and options:
            self.insertSeparator(self.count())
        for name, title in options.items():
            self.addItem(title, name)

    def show_choice(self, name: object) -> None:
        self.setCurrentIndex(self.findData(name))

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 20)
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Segmented(QWidget):
    """A row of buttons of which one is on. It shows only what `show_choice` tells it."""

    chosen = Signal(str)

    def __init__(
        self, options: Mapping[str, str], tips: Mapping[str, str] | None = None, tight: bool = True
    ) -> None:
        super().__init__()
        self.buttons: dict[str, Button] = {}
        self._choice = ""
        for name, title in options.items():
            button = self.buttons[name] = Button(
                title, tip=(tips or {}).get(name, ""), name="segment" * tight
            )
            button.setCheckable(True)
            button.clicked.connect(self._announce)
        self.setLayout(across(*self.buttons.values(), spacing=3))

    def _announce(self) -> None:
        name = next(name for name, button in self.buttons.items() if button is self.sender())
        self.chosen.emit(name)
        self.show_choice(self._choice)

    def show_choice(self, choice: str) -> None:
        self._choice = choice
        for name, button in self.buttons.items():
            button.setChecked(name == choice)
