"""One line of plain text that changes every frame. Unlike a label, it never disturbs the layout."""

from itertools import product

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gradlab.gui.plotting.guard import guarded
from gradlab.gui.state.session import Session
from gradlab.gui.style.theme import HEADLINE, LEAST, SMALL
from gradlab.gui.widgets.basics import tooltip
from gradlab.gui.widgets.words import Words

# In ems.
_WIDEST_HUG = 9


class Readout(QWidget):
    """A number is whole or absent, so it shows the first of its versions that fits, and never a part."""

    resized = Signal()

    def __init__(
        self,
        session: Session,
        ems: float = 0,
        colour: str = "muted",
        bold: bool = False,
        align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
        tip: str = "",
    ) -> None:
        """It is `ems` wide, or with 0 takes what room there is."""
        super().__init__()
        self._session = session
        self._ems = ems
        self._align = align
        self._tip = tip
        self._plain = self._style = colour, bold, 1.0
        self._versions: tuple[str, ...] = ("",)
        self.setSizePolicy(
            QSizePolicy.Policy.Fixed if ems else QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed
        )
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def text(self) -> str:
        return self._versions[0]

    def in_words(self) -> Words:
        return Words(self.text, self._tip if self.text else "")

    def hug_text(self) -> None:
        """Become as wide as the first version that leaves room for a neighbour, or else as the last."""
        theme = self._session.theme
        widths = [theme.width(text, bold=self._style[1]) / theme.em + 0.4 for text in self._versions]
        self._ems = next((width for width in widths if width <= _WIDEST_HUG), widths[-1])

    def show_text(self, *versions: str) -> None:
        """The longest first."""
        self._show(versions, self._plain)

    def show_in(self, colour: str, *versions: str) -> None:
        self._show(versions, (colour, *self._plain[1:]))

    def show_headline(self, text: str, colour: str) -> None:
        self._show((text,), (colour, True, HEADLINE))

    def _show(self, versions: tuple[str, ...], style: tuple[str, bool, float]) -> None:
        if (versions, style) != (self._versions, self._style):
            self._versions = versions
            self._style = style
            self.update()

    @property
    def fitted(self) -> tuple[str, float]:
        """What is shown, and at what size."""
        theme = self._session.theme
        (_, bold, largest) = self._style
        tries = product(self._versions, (largest, SMALL, LEAST))
        return next((pair for pair in tries if theme.width(*pair, bold) < self.width()), ("", largest))

    def sizeHint(self) -> QSize:
        return QSize(self._session.theme.px(self._ems), self._session.theme.px(1.55))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            whole = "" if self.fitted[0] == self.text else self.text
            self.setToolTip(tooltip("\n".join(filter(None, [whole, self._tip]))))
        return super().event(event)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self._session.theme.colour("card"))
            self.paint_page(painter)

    def paint_page(self, painter: QPainter) -> None:
        theme = self._session.theme
        (text, size) = self.fitted
        (colour, bold, _) = self._style
        painter.setFont(theme.font(size, bold))
        painter.setPen(theme.colour(colour if self.isEnabled() else "muted"))
        flags = self._align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine
        painter.drawText(QRectF(self.rect()), flags, text)
