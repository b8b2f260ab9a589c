"""The points as an editable table, with z, ŷ and the loss of each."""

from datetime import datetime
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QHeaderView, QTableView, QWidget

from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.data.variables import Variable, places_among
from gradlab.gui.plotting.boxes import Typesetter
from gradlab.gui.plotting.figure import Figure, Notice
from gradlab.gui.plotting.sheet import Sheet
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.point_edits import add_point, delete_point
from gradlab.gui.state.view_session import WidgetSession
from gradlab.gui.views.shared.slice import Slice
from gradlab.gui.widgets.basics import Button, across, down
from gradlab.gui.widgets.view import View
from gradlab.study.wording import role_name
from gradlab.text.language import tr
from gradlab.text.numerals import number, parse, typeable
from gradlab.text.refusals import Refusal

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class Cells:
    """With a score for each class, z and ŷ are those of the point's own."""

    def __init__(self, frame: Frame) -> None:
        self.frame, self.data, self.rows = frame, frame.data, Slice(frame).visible_rows
        self.editable = len(self.data.variables) + 1
        self.heads = [
            *(variable.name for variable in self.data.variables),
            self.data.target,
            *[tr("set")] * bool(self.data.roles.any()),
            "z",
            "ŷ",
            tr("loss"),
        ]
        self._computed: dict[int, list[str]] = {}

    def text(self, line: int, column: int, digits: int = 4) -> str:
        row, data = int(self.rows[line]), self.data
        if column == self.editable - 1 and data.classes:
            return data.classes[int(data.y[row])]
        if column < self.editable:
            variable = data.variables[column] if column < self.editable - 1 else None
            value = float(variable.numbers(data.x[row]) if variable else data.y[row])
            if variable and variable in data.coded:
                return variable.written(value)
            return number(value) if digits == 4 else typeable(value, digits)
        if column < len(self.heads) - 3:
            return role_name(Role(data.roles[row]))
        if row not in self._computed:
            self._computed[row] = self._results(row)
        return self._computed[row][column - len(self.heads)]

    @np.errstate(all="ignore")
    def _results(self, row: int) -> list[str]:
        frame = self.frame
        if frame.concealed or not frame.solved or not len(frame.problem.scorable(np.array([row]))):
            return ["–"] * 3
        trained = self.data.roles[row] == Role.TRAINING
        scores = (
            frame.fit.scores[:, [np.searchsorted(self.data.training, row)]]
            if trained
            else frame.fit.scores_at(self.data.x[[row]])
        )
        targets, loss = frame.problem.targets_of(self.data.y[[row]]), frame.problem.loss
        own = int(targets.argmax())
        return [
            number(value)
            for value in (scores[own, 0], loss.link.predict(scores)[own, 0], loss.value(scores, targets)[0])
        ]


def _typed(text: str, variable: Variable | None) -> float:
    if variable and variable.levels:
        return float(variable.numbers_for(np.array([text], object))[0])
    if variable and variable.origin:
        try:
            moment = datetime.fromisoformat(text.strip()).replace(tzinfo=None)
        except ValueError as error:
            message = tr("“{value}” is not a date such as 2026-02-28.")
            raise Refusal(message.format(value=text)) from error
        return float(variable.numbers_for(np.array([moment], "datetime64[us]"))[0])
    if (value := parse(text)) is None:
        raise Refusal(tr("“{value}” is not a number.").format(value=text))
    return value


def _with_cell(data: Dataset, row: int, column: int, text: str) -> Dataset:
    x = data.x[row].copy()
    if column < len(data.variables):
        data.variables[column].put(x, _typed(text, data.variables[column]))
        return data.moving(row, x, data.y[row])
    y = places_among(data.classes, [text])[0] if data.classes else _typed(text, None)
    if data.classes and y < 0:
        message = tr("There is no class “{name}”. The classes are: {names}.")
        raise Refusal(message.format(name=text, names=", ".join(data.classes)))
    return data.moving(row, x, y)


class _Model(QAbstractTableModel):
    def __init__(self, session: WidgetSession, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self.cells: Cells | None = None

    def show_frame(self, frame: Frame) -> None:
        old, new = self.cells, Cells(frame)
        if old is None or (old.heads, len(old.rows)) != (new.heads, len(new.rows)):
            self.beginResetModel()
            self.cells = new
            self.endResetModel()
        elif len(new.rows):
            self.cells = new
            # Leave the editable columns alone while playing, or a cell being typed in would be overwritten.
            first = new.editable if old.data is new.data else 0
            self.dataChanged.emit(self.index(0, first), self.index(len(new.rows) - 1, len(new.heads) - 1))

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.cells.rows) if self.cells and not parent.isValid() else 0

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.cells.heads) if self.cells and not parent.isValid() else 0

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if role != Qt.ItemDataRole.DisplayRole or not self.cells:
            return None
        if orientation == Qt.Orientation.Horizontal:
            return self.cells.heads[section] if section < len(self.cells.heads) else None
        return str(self.cells.rows[section] + 1) if section < len(self.cells.rows) else None

    def data(self, index: Index, role: int = 0) -> Any:
        assert self.cells
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole):
            return self.cells.text(index.row(), index.column(), 15 if role == Qt.ItemDataRole.EditRole else 4)
        if (
            role == Qt.ItemDataRole.ForegroundRole
            and index.column() >= len(self.cells.heads) - 3
            and self.cells.frame.solved
        ):
            return self.cells.frame.theme.colour(self.cells.frame.fit_colour)
        return Qt.AlignmentFlag.AlignCenter if role == Qt.ItemDataRole.TextAlignmentRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        editable = self.cells and index.column() < self.cells.editable
        return super().flags(index) | (Qt.ItemFlag.ItemIsEditable if editable else Qt.ItemFlag.NoItemFlags)

    def setData(self, index: Index, value: Any, role: int = 0) -> bool:
        data = self._session.scene.data
        if (
            not self.cells
            or len(data) != len(self.cells.data)
            or value == self.data(index, Qt.ItemDataRole.EditRole)
        ):
            return False
        try:
            changed = _with_cell(data, int(self.cells.rows[index.row()]), index.column(), str(value))
        except Refusal as refusal:
            self._session.notify(str(refusal), problem=True)
            return False
        return self._session.edit({"points": changed})


class _Table(QTableView):
    def event(self, event: QEvent) -> bool:
        # Arrows and typing belong to the table while it has the focus, not to the window's shortcuts.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            typed = event.text().strip() and event.text().isprintable()
            own = bool(typed) or event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right)
            plain = Qt.KeyboardModifier.KeypadModifier | Qt.KeyboardModifier.ShiftModifier
            event.setAccepted(own and not event.modifiers() & ~plain)
            return True
        return super().event(event)


class PointsEditor(QWidget):
    def __init__(self, session: WidgetSession) -> None:
        super().__init__()
        self._session, self._model, self.table = session, _Model(session, self), _Table()
        self.table.setModel(self._model)
        self.table.setAccessibleName(tr("Table of points"))
        self.table.setTabKeyNavigation(False)
        self.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.horizontalHeader().setStretchLastSection(True)
        self.table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.table.selectionModel().currentRowChanged.connect(self._select)
        buttons = (
            Button(tr("Add a point"), lambda: add_point(session)),
            Button(tr("Delete the point"), lambda: delete_point(session)),
        )
        self.setLayout(down(self.table, across(None, *buttons, None)))
        session.shown.connect(self._follow)
        session.committing.connect(self._commit)
        self.table.verticalScrollBar().valueChanged.connect(self._follow)
        self._follow()

    def _commit(self) -> None:
        if cell := self.table.indexWidget(self.table.currentIndex()):
            self.table.commitData(cell)
            self.table.closeEditor(cell, QAbstractItemDelegate.EndEditHint.NoHint)

    def _select(self, current: QModelIndex) -> None:
        if self._model.cells and current.isValid():
            self._session.select(int(self._model.cells.rows[current.row()]))

    def _fit_columns(self, frame: Frame) -> None:
        """An elided exponent would change a number. While playing, columns only grow."""
        cells, theme, top = self._model.cells, frame.theme, max(self.table.rowAt(0), 0)
        assert cells
        lines = range(top, min(top + 1 + self.height() // theme.px(1.7), len(cells.rows)))
        needed = [
            theme.em
            + max(theme.width(text) for text in [head[:24], *(cells.text(line, column) for line in lines)])
            for column, head in enumerate(cells.heads)
        ]
        spare = max(self.table.viewport().width() - sum(needed), 0) / len(needed)
        for column, width in enumerate(needed):
            if width > self.table.columnWidth(column) or not self._session.moving:
                self.table.setColumnWidth(column, int(width + spare))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._follow()

    def _follow(self) -> None:
        frame = self._session.frame
        if frame is None:
            return
        self._model.show_frame(frame)
        self._fit_columns(frame)
        self.table.verticalHeader().setDefaultSectionSize(frame.theme.px(1.7))
        if frame.selected is None:
            self.table.selectionModel().clear()
        elif self._model.cells:
            line = int(np.searchsorted(self._model.cells.rows, frame.selected))
            if line != self.table.currentIndex().row():
                self.table.setCurrentIndex(self._model.index(line, 0))


class PointsView(View):
    """On screen an editor; in an export, the rows that fit."""

    def notice(self, frame: Frame) -> Notice | None:
        return None

    def editor(self, session: WidgetSession) -> QWidget:
        return PointsEditor(session)

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        cells, setter = Cells(frame), Typesetter(frame.theme)
        shown = min(len(cells.rows), int(port.height / (1.45 * frame.theme.em)) - 1)
        rows = [[setter.text(head, "muted") for head in cells.heads]]
        rows += [
            [setter.text(cells.text(line, column)) for column in range(len(cells.heads))]
            for line in range(shown)
        ]
        note = tr("The first {shown} of {all} points.").format(shown=shown, all=len(cells.rows)) * (
            shown < len(cells.rows)
        )
        return Figure([Sheet(setter.grid(rows, 1.2, 0.2, least=2.5), 1.6)], note=note)
