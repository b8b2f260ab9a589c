"""The first rows of a table, with the values as they were understood, so that a misreading shows."""

from collections.abc import Sequence

from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from gradlab.files.tables.column import Column
from gradlab.files.tables.proposal import Proposal
from gradlab.gui.style.theme import Theme
from gradlab.text.numerals import typeable

_SHOWN_ROWS, _SHOWN_COLUMNS = 100, 60


def _as_read(proposal: Proposal, lines: list[int]) -> dict[tuple[Column | None, int], str]:
    if not proposal.points:
        return {}
    data = proposal.points.data
    cells: dict[tuple[Column | None, int], str] = {}
    for line, x, y in zip(lines, data.x, data.y, strict=False):
        for column, variable in zip(proposal.features, data.variables, strict=True):
            value = float(variable.numbers(x))
            cells[column, line] = variable.written(value) if variable in data.coded else typeable(value, 12)
        if not data.classes:
            cells[proposal.target, line] = typeable(y, 12)
    return cells


def _sealed(
    proposal: Proposal, columns: Sequence[Column], lines: Sequence[int]
) -> dict[tuple[Column | None, int], str]:
    """Return a question mark for each cell of a test point."""
    if not proposal.roles:
        return {}
    sealed = [line for line, role in zip(lines, proposal.roles.cells, strict=False) if role == "test"]
    return {(column, line): "?" for column in columns for line in sealed if column is not proposal.roles}


def _colour(proposal: Proposal, column: Column) -> str:
    if column is proposal.target:
        return "iterate"
    return "text" if column in proposal.features else "muted"


class PreviewGrid(QTableWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setTabKeyNavigation(False)

    def show_rows(self, proposal: Proposal, theme: Theme) -> None:
        table = proposal.table
        columns = table.columns[:_SHOWN_COLUMNS] if table else []
        lines = table.lines[:_SHOWN_ROWS] if table else []
        skipped = dict(proposal.points.skipped[:_SHOWN_ROWS] if proposal.points else [])
        as_read = _as_read(proposal, [line for line in lines if line not in skipped])
        as_read |= _sealed(proposal, columns, lines)
        self.setRowCount(len(lines))
        self.setColumnCount(len(columns))
        self.setVerticalHeaderLabels([str(line) for line in lines])
        self.setHorizontalHeaderLabels([column.name for column in columns])
        for j, column in enumerate(columns):
            colour = _colour(proposal, column)
            for i, line in enumerate(lines):
                item = QTableWidgetItem(as_read.get((column, line), column.cells[i][:60]))
                item.setForeground(theme.colour(colour, 0.4 if line in skipped else 1.0))
                self.setItem(i, j, item)
            texts = [
                column.name,
                *(as_read.get((column, n), c) for n, c in zip(lines, column.cells, strict=False)),
            ]
            self.setColumnWidth(j, int(max(theme.width(text[:24]) for text in texts) + 1.4 * theme.em))
        self.verticalHeader().setDefaultSectionSize(theme.px(1.9))
