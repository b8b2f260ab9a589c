"""As much of a table as can be read with given choices, for a preview."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from gradlab.core.data.dataset import Dataset
from gradlab.files.tables.cells import Cells, read_cells
from gradlab.files.tables.choice import can_be_chosen, choose_columns
from gradlab.files.tables.column import Column
from gradlab.files.tables.numbers import is_missing
from gradlab.files.tables.points import Points, roles_column, to_points
from gradlab.files.tables.reading import Reading
from gradlab.files.tables.statements import as_stated
from gradlab.files.tables.table import Table, find_table
from gradlab.text.refusals import Refusal


@dataclass
class Proposal:
    """Has `points`, or else the `problem` that stopped the reading."""

    reading: Reading
    sheets: tuple[str, ...] = ()
    sheet: str = ""
    table: Table | None = None
    features: Sequence[Column] = ()
    target: Column | None = None
    roles: Column | None = None
    points: Points | None = None
    problem: Refusal | None = None


def needs_standardising(data: Dataset) -> bool:
    """Whether the columns of X, the bias's among them, differ enough in size or offset to stall descent."""
    spread = data.x.std(0)
    sizes = np.append(np.hypot(data.x.mean(0), spread), 1)
    return bool(spread.any() and sizes.max() > 20 * min(spread[spread > 0].min(), 1))


def _holds_classes(column: Column) -> bool:
    values = {cell for cell in column.cells[:5000] if not is_missing(cell)}
    return not column.numeric or (len(values) == 2 and len(column.cells) > 3)


class Proposer:
    """Keeps the cells and the table, so that choosing another column does not parse the file again."""

    def __init__(self, content: bytes) -> None:
        self._content = content
        self._cells: tuple[object, Cells] | None = None
        self._table: tuple[object, Table] | None = None

    def propose(self, reading: Reading, guess_model: bool) -> Iterator[Proposal]:
        proposal = Proposal(reading)
        try:
            source = reading.sheet, reading.delimiter
            if not self._cells or self._cells[0] != source:
                self._cells = source, read_cells(self._content, reading)
            cells = self._cells[1]
            proposal.sheets, proposal.sheet = cells.sheets, cells.sheet
            yield proposal
            layout = source, reading.header, reading.missing
            if not self._table or self._table[0] != layout:
                self._table = layout, find_table(cells, reading)
            proposal.table = table = as_stated(self._table[1], reading)
            proposal.roles = roles_column(table)
            proposal.features, proposal.target = choose_columns(table, reading)
            # Judged here, and not on the GUI thread that lists them.
            for column in table.columns:
                _ = column.kind, column.identifies
            others = [column for column in table.columns if column is not proposal.target]
            if guess_model and not proposal.features and len(others) == 1 and can_be_chosen(others[0]):
                # As in a series of dates and values, where there is nothing to choose.
                proposal.features, reading = (
                    others,
                    replace(reading, x=(f"#{table.columns.index(others[0]) + 1}",)),
                )
            if guess_model:
                proposal.reading = replace(reading, classify=_holds_classes(proposal.target))
            yield proposal
            proposal.points = to_points(table, proposal.reading)
        except Refusal as refusal:
            proposal.problem = refusal
        yield proposal
