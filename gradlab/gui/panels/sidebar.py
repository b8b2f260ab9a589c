"""The three panels on the left, which scroll, and under them the kept set-ups, which stay in reach."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from gradlab.gui.panels.data import DataPanel
from gradlab.gui.panels.descent import DescentPanel
from gradlab.gui.panels.kept import KeptPanel
from gradlab.gui.panels.model import ModelPanel
from gradlab.gui.state.session import Session
from gradlab.gui.widgets.basics import down, holding
from gradlab.gui.widgets.invited_field import InvitedField


class Sidebar(QScrollArea):
    def __init__(
        self, session: Session, import_table: Callable[[], None], choose_columns: Callable[[], None]
    ) -> None:
        super().__init__(widgetResizable=True)
        self.kept = KeptPanel(session)
        self.kept.setParent(self)
        # This makes the scroll bar end above the kept set-ups, as the viewport does.
        self._scroll_bar_end = QWidget()
        self.addScrollBarWidget(self._scroll_bar_end, Qt.AlignmentFlag.AlignBottom)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._session = session
        self.data, self.model, self.descent = (
            DataPanel(session, import_table, choose_columns),
            ModelPanel(session),
            DescentPanel(session),
        )
        self.controls = self.data.controls | self.model.controls | self.descent.controls
        # Only some data sets have a formula. It comes and goes at the foot, where it moves nothing.
        self._formula = QFrame()
        self._formula.setObjectName("panel")
        self._formula.setLayout(inside := down(self.data.row_of["recipe.formula"]))
        inside.setContentsMargins(8, 2, 8, 2)
        for field in self._formula.findChildren(InvitedField):
            field.installEventFilter(self)
        column = down(self.data, self.model, self.descent, self._formula, spacing=4)
        column.setStretch(2, 1)
        self.setWidget(holding(column))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for section in (self.data, self.model, self.descent):
            section.unfolded.connect(self._bring_into_view)
        session.restyled.connect(self._restyle)
        session.edited.connect(self._show_formula)
        self._restyle()
        self._show_formula()

    def _bring_into_view(self, rows: QWidget) -> None:
        """Scroll just far enough to show the rows, but never so far that their More button is lost."""
        # The rows have no place until their panel, the column and this area have each been laid out.
        for _ in range(3):
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        panel, bar = rows.parentWidget(), self.verticalScrollBar()
        assert panel
        hidden = rows.mapTo(self.viewport(), QPoint(0, rows.height())).y() - self.viewport().height()
        # Scrolling takes More from under the pointer, so it is done only if most of the rows are hidden.
        if hidden > rows.height() / 2:
            bar.setValue(min(bar.value() + hidden, panel.y()))

    def _show_formula(self) -> None:
        self._formula.setVisible(self.data.has_effect("recipe.formula"))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, InvitedField) and event.type() == QEvent.Type.FocusIn:
            # A Question asks for a formula before its row has been laid out.
            QTimer.singleShot(0, self, lambda: self.ensureWidgetVisible(self._formula, 0, 0))
        return super().eventFilter(watched, event)

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._place_the_kept()
        return handled

    def _place_the_kept(self) -> None:
        height = self.kept.sizeHint().height()
        self.setViewportMargins(0, 0, 0, height + 6)
        self._scroll_bar_end.setFixedHeight(height + 6)
        self.kept.setGeometry(0, self.height() - height, self.width(), height)

    def _restyle(self) -> None:
        self.setFixedWidth(self._session.theme.px(21.5))
