"""Panels that open over the window as a menu does, and the one that explains a card."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QFrame, QWidget

from gradlab.gui.style.theme import Theme
from gradlab.gui.widgets.basics import down, label
from gradlab.study.scene.view_names import ViewName
from gradlab.text.language import tr


class Popup(QFrame):
    """A popup has the keys while it is open. Esc or a click outside closes and deletes it."""

    def __init__(self, opener: QWidget, theme: Theme) -> None:
        super().__init__(opener, Qt.WindowType.Popup)
        self.setObjectName("popup")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # A click that only dismisses the popup must not add a point to the plot beneath it.
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        self.setContentsMargins(*[theme.px(0.8)] * 4)
        window = opener.window()
        self.room = QRect(window.mapToGlobal(QPoint()), window.size()).adjusted(8, 8, -8, -8)
        self._corner = opener.mapToGlobal(opener.rect().bottomLeft())

    @property
    def height_below(self) -> int:
        """The height that the window has under the opener."""
        return self.room.bottom() - self._corner.y()

    def open(self, size: QSize) -> None:
        """Show the popup under its opener, or as near to there as the window has room for."""
        size = size.boundedTo(self.room.size())
        self.setFixedSize(size)
        self.move(
            max(min(self._corner.x(), self.room.right() - size.width()), self.room.left()),
            max(min(self._corner.y(), self.room.bottom() - size.height()), self.room.top()),
        )
        self.show()


class Explanation(Popup):
    """How to read a card."""

    def __init__(self, opener: QWidget, theme: Theme, view: ViewName) -> None:
        super().__init__(opener, theme)
        self.reading = label(tr(view.reading), wrap=True)
        summary = label(tr(view.summary), "muted", wrap=True)
        self.setLayout(down(label(tr(view.title), "heading"), summary, self.reading, spacing=theme.px(0.5)))
        self.setAccessibleName(tr("How to read this card"))
        self.setAccessibleDescription(tr(view.reading))
        self.ensurePolished()
        width = min(theme.px(36), self.room.width())
        self.open(QSize(width, self.heightForWidth(width)))
