"""The gallery from which a card's view is chosen."""

from functools import partial
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPixmap
from PySide6.QtWidgets import QGridLayout, QLabel, QLineEdit, QPushButton, QScrollArea, QWidget

from gradlab.files.catalogue import thumbnail_path
from gradlab.gui.state.session import Session
from gradlab.gui.style.icons import icon
from gradlab.gui.style.theme import Theme
from gradlab.gui.widgets.basics import Button, across, down, holding, label, named
from gradlab.gui.widgets.notices import in_brief
from gradlab.gui.widgets.popup import Popup
from gradlab.study.needs import unmet_need
from gradlab.study.scene.view_names import VIEW_NAMES
from gradlab.study.view_search import listed_views
from gradlab.text.language import tr

T = TypeVar("T")

# In ems.
_THUMBNAIL_WIDTH = 10.5
_THUMBNAIL_HEIGHT = 7
_LEAST_TILE_WIDTH = 28
_GALLERY_WIDTH = 92
_GALLERY_HEIGHT = 56

_GAP = 4
_SIDEWAYS: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Backtab: -1,
    Qt.Key.Key_Tab: 1,
}
_ROWS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_PageUp: -4, Qt.Key.Key_PageDown: 4}


class Tile(QPushButton):
    """One view's thumbnail, title and summary, and a remark such as what it needs."""

    def __init__(self, name: str, remark: str, theme: Theme, width: int) -> None:
        super().__init__()
        view = VIEW_NAMES[name]
        self.name = name
        self.setObjectName("tile")
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(tr(view.title))
        self.setAccessibleDescription(f"{tr(view.summary)} {remark}")
        self.setFixedWidth(width)
        self.thumbnail = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self.thumbnail.setFixedSize(theme.px(_THUMBNAIL_WIDTH), theme.px(_THUMBNAIL_HEIGHT))
        self._show_thumbnail(theme)
        self.remark = label(remark, "caution", wrap=True)
        words = down(
            label(tr(view.title), "heading", wrap=True), label(tr(view.summary), wrap=True), spacing=2
        )
        if remark:
            words.addWidget(self.remark)
        words.addStretch(1)
        body = across(self.thumbnail, words, spacing=theme.px(0.6))
        body.setContentsMargins(*[theme.px(0.4)] * 4)
        self.setLayout(body)

    def sizeHint(self) -> QSize:
        """A button would otherwise take its size from its own text, and it has none."""
        return QSize(self.width(), self.heightForWidth(self.width()))

    def _show_thumbnail(self, theme: Theme) -> None:
        picture = QPixmap(thumbnail_path(self.name, dark=theme.dark))
        if picture.isNull():
            return
        ratio = self.devicePixelRatioF()
        picture = picture.scaled(
            self.thumbnail.size() * ratio,
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        picture.setDevicePixelRatio(ratio)
        self.thumbnail.setPixmap(picture)


def _remark(name: str, session: Session) -> str:
    """Return what the scene lacks for a view. That could give away the answer to a lesson's question."""
    frame = session.frame
    if not (frame and frame.solved) or frame.concealed:
        return ""
    need = unmet_need(name, frame.result)
    return in_brief(need) if need else ""


class Gallery(Popup):
    """The search field always has the keys. It passes on those that move the highlight, or choose."""

    chosen = Signal(str)

    def __init__(self, opener: QWidget, session: Session, current: str) -> None:
        theme = session.theme
        super().__init__(opener, theme)
        self.setAccessibleName(tr("Choose what this card shows"))
        size = QSize(theme.px(_GALLERY_WIDTH), theme.px(_GALLERY_HEIGHT)).boundedTo(self.room.size())
        # The margins and the scroll bar take the rest.
        width = size.width() - theme.px(2.8)
        self._columns = max(width // theme.px(_LEAST_TILE_WIDTH), 1)
        self.search = named(QLineEdit(), tr("Search the cards"))
        self.search.setPlaceholderText(tr("Search the cards, for example: overfitting, gradient, lambda"))
        self.search.installEventFilter(self)
        self.search.textChanged.connect(self._list)
        dismiss = Button("", self.close, tr("Close"), "flat")
        dismiss.setIcon(icon("close", theme))
        self._grid = QGridLayout()
        self._grid.setSpacing(_GAP)
        self._page = holding(down(across(self._grid, None), None), "bar")
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setWidget(self._page)
        self.setLayout(down(across(self.search, dismiss), self._scroll, spacing=theme.px(0.5)))

        self.tiles: dict[str, Tile] = {}
        for name in VIEW_NAMES:
            tile = Tile(name, _remark(name, session), theme, width // self._columns - _GAP)
            tile.setParent(self._page)
            tile.clicked.connect(partial(self._choose, name))
            self.tiles[name] = tile
        self._headings: list[QLabel] = []
        self.rows: list[list[str]] = []
        self.highlighted = ""
        self._list("")
        # The short list stays in sight, so a view from further down is not highlighted.
        if VIEW_NAMES[current].first_weeks:
            self._highlight(current)
        self.open(size)
        self.search.setFocus()

    def _list(self, search: str) -> None:
        """Lay out the tiles that match the search, and highlight the first."""
        self._clear()
        groups = listed_views(search)
        if not groups:
            self._add_heading(tr("No card matches. Try fewer or shorter words."))
        for heading, names in groups.items():
            self._add_heading(heading)
            for first in range(0, len(names), self._columns):
                self._add_row(names[first : first + self._columns])
        self._highlight(self.rows[0][0] if self.rows else "")
        self._scroll.verticalScrollBar().setValue(0)

    def _clear(self) -> None:
        for widget in (*self._headings, *self.tiles.values()):
            self._grid.removeWidget(widget)
            widget.hide()
        for heading in self._headings:
            heading.deleteLater()
        self._headings = []
        self.rows = []

    @property
    def _next_line(self) -> int:
        return len(self._headings) + len(self.rows)

    def _add_heading(self, text: str) -> None:
        heading = label(text, "group")
        self._grid.addWidget(heading, self._next_line, 0, 1, self._columns)
        self._headings.append(heading)

    def _add_row(self, names: list[str]) -> None:
        for column, name in enumerate(names):
            self._grid.addWidget(self.tiles[name], self._next_line, column)
            self.tiles[name].show()
        self.rows.append(names)

    def _highlight(self, name: str) -> None:
        self.highlighted = name
        for tile in self.tiles.values():
            tile.setChecked(tile.name == name)
        self.search.setAccessibleDescription(self.tiles[name].accessibleName() if name else "")

    def _neighbour(self, key: int) -> str:
        """Return the view to which a key moves the highlight. It stops at the ends."""
        if key in _SIDEWAYS:
            names = [name for row in self.rows for name in row]
            return _nearest(names, names.index(self.highlighted) + _SIDEWAYS[key])
        line = next(line for line, row in enumerate(self.rows) if self.highlighted in row)
        row = _nearest(self.rows, line + _ROWS[key])
        return _nearest(row, self.rows[line].index(self.highlighted))

    def _choose(self, name: str) -> None:
        self.close()
        self.chosen.emit(name)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and self.highlighted):
            return False
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose(self.highlighted)
            return True
        if event.key() in _SIDEWAYS | _ROWS:
            self._highlight(self._neighbour(event.key()))
            self._scroll.ensureWidgetVisible(self.tiles[self.highlighted])
            return True
        return False


def _nearest(items: list[T], index: int) -> T:
    """Return the item at an index, or at the nearer end if the index is beyond it."""
    return items[min(max(index, 0), len(items) - 1)]
