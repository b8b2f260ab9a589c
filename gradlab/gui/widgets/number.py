"""A number's name, slider and typed value."""

import math

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from gradlab.core.setting_kinds import Number
from gradlab.gui.state.session import Session
from gradlab.gui.widgets.basics import across, down, tooltip
from gradlab.gui.widgets.readout import Readout
from gradlab.gui.widgets.slider import Slider
from gradlab.study.scene.parameters import PARAMETERS
from gradlab.text.language import tr
from gradlab.text.numerals import parse, typeable

# On a logarithmic slider that allows 0, this much of the left end is exactly 0.
_ZERO_ZONE = 0.06


class NumberField(QLineEdit):
    def __init__(self, session: Session, slider: Slider, ems: float) -> None:
        super().__init__(alignment=Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._session, self._slider, self._ems = session, slider, ems
        self.setAccessibleName(slider.title)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setAcceptDrops(False)
        self._fresh, self._number = False, ""

    def sizeHint(self) -> QSize:
        # A clipped exponent would be another number, so the field grows with its text.
        theme = self._session.theme
        width = max(theme.px(self._ems), round(theme.width(self._number) + 1.2 * theme.em))
        return QSize(width, super().sizeHint().height())

    def shows(self, text: str) -> bool:
        return text == self._number == self.text()

    def show_number(self, text: str) -> None:
        before, self._number = self.sizeHint(), text
        self.setText(text)
        self.setCursorPosition(0)
        if self.sizeHint() != before:
            self.updateGeometry()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.selectAll()
        self._fresh = event.reason() == Qt.FocusReason.MouseFocusReason

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # The first click selects the whole number, ready to be typed over.
        if not self._fresh:
            super().mousePressEvent(event)
        self._fresh = False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.setModified(False)
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            # Hand the keys back, so that Space plays again.
            self.editingFinished.emit()
            self._slider.setFocus()
        else:
            super().keyPressEvent(event)


class NumberControl(QWidget):
    """Follows from the parameter's declaration. A `tall` one has its slider on a line of its own."""

    def __init__(self, session: Session, path: str, tall: bool = False, notched: bool = False) -> None:
        super().__init__()
        spec = PARAMETERS[path]
        assert isinstance(spec, Number)
        self.session, self.path, self.spec = session, path, spec
        self.slider = Slider(session, tr(spec.label), self.reading, notched)
        self.field = NumberField(session, self.slider, 5.2 if notched else 4.3)
        title = Readout(session, 12 if tall else 6.4 if notched else 5.3, "text")
        title.show_text(tr(spec.label))
        self.title = title
        self.rows = (
            down(across(title, None, self.field), self.slider, spacing=0)
            if tall
            else down(across(title, self.slider, self.field, spacing=2), spacing=0)
        )
        self.setLayout(self.rows)
        self.setToolTip(tooltip(tr(spec.tip)))
        self.slider.moved.connect(self._slide)
        self.slider.nudged.connect(self.nudge)
        self.field.editingFinished.connect(self._type)
        self._shown: object = None
        session.edited.connect(self._follow_scene)
        session.committing.connect(self._commit)

    def _follow_scene(self) -> None:
        # Every edit reaches every control, and nearly all have nothing to do.
        if (state := (self.value(), self.ends())) != self._shown:
            self._shown = state
            self.refresh()

    def value(self) -> float | None:
        """None while the parameter does not apply."""
        applies = self.session.scene.recipe or not self.path.startswith("recipe.")
        return float(self.session.scene.value(self.path)) if applies else None

    def reading(self) -> str:
        """Return the slider's value for a screen reader."""
        return self.field.text()

    def ends(self) -> tuple[float, float]:
        return self.spec.slider or (self.spec.low, self.spec.high)

    def share_of(self, value: float) -> float:
        low, high = self.ends()
        if not self.spec.log:
            return (value - low) / (high - low)
        zone = _ZERO_ZONE * (self.spec.low == 0 and not self.spec.whole)
        return zone + (1 - zone) * max(math.log(value / low), 0) / math.log(high / low) if value else 0.0

    def value_at(self, share: float) -> float:
        low, high = self.ends()
        if not self.spec.log:
            digits = 2 - round(math.log10(high - low))
            return round(low + share * (high - low), 0 if self.spec.whole else digits) if share < 1 else high
        zone = _ZERO_ZONE * (self.spec.low == 0 and not self.spec.whole)
        if share < zone / 2:
            return 0.0
        value = float(f"{low * (high / low) ** (max(share - zone, 0) / (1 - zone)):.2g}")
        return round(value) if self.spec.whole else value

    def text_of(self, value: float) -> str:
        return typeable(value)

    def read(self, text: str) -> float | str:
        """What is not a number goes on as text, for the scene to refuse by name."""
        return text.strip() if (value := parse(text, self.spec.whole)) is None else value

    def apply(self, value: float | str) -> None:
        self.session.edit({self.path: value})

    def refresh(self) -> None:
        value = self.value()
        self.setEnabled(value is not None)
        self.slider.show_share(0 if value is None else self.share_of(value))
        text = "" if value is None else self.text_of(value)
        if not self.field.isModified() and not self.field.shows(text):
            self.field.show_number(text)

    def _slide(self, share: float) -> None:
        if (value := self.value_at(share)) != self.value() or self.spec.names:
            self.apply(value)

    def nudge(self, direction: int) -> None:
        """To the next value that the slider can give."""
        value = self.value()
        if value is None:
            return
        share = min(max(self.share_of(value), 0), 1)
        for step in range(1, 101):
            found = self.value_at(min(max(share + direction * step / 100, 0), 1))
            if found != value:
                self.apply(found)
                return

    def _commit(self) -> None:
        if self.field.isModified():
            self._type()

    def _type(self) -> None:
        if self.field.isModified():
            self.field.setModified(False)
            self.apply(self.read(self.field.text()))
        self.refresh()
