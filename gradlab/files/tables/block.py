"""The regular lines of a long table, whose numbers NumPy reads in one call.

To the rest of the reader they are rows and columns of text like any other, but a line is only cut into cells
when somebody looks at it. So every rule about headers, kinds and decimal marks applies to them unchanged.
"""

import csv
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TypeVar, overload

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.caching import cached_property
from gradlab.files.tables.numbers import COMMA, POINT, read_column

COMMENT_MARKS = ("#", "//", "%")
_DELIMITERS = (",", ";", "\t", "|")
# The columns of numbers are recognised on this many lines, and then checked on all.
_SAMPLE = 300

Item = TypeVar("Item")


@dataclass(frozen=True, eq=False)
class Block:
    """Lines of `width` cells each, with no quotation marks, and none of them blank or a comment.

    `numbers` has, by their places, the columns that hold only plain numbers written with the mark `decimal`.
    """

    lines: list[str]
    delimiter: str
    width: int
    decimal: str
    numbers: dict[int, Array]

    def row(self, index: int) -> list[str]:
        """Return the cells of a line, without the empty ones at its end."""
        row = [cell.strip() for cell in self.lines[index].split(self.delimiter)]
        while not row[-1]:
            row.pop()
        return row

    def cell(self, line: str, place: int) -> str:
        """Return one cell of a line."""
        return line.split(self.delimiter, place + 1)[place].strip()

    def cells(self, place: int) -> Iterator[str]:
        """Return the cells of a column, one by one."""
        return (self.cell(line, place) for line in self.lines)

    def column(self, place: int, head: list[str]) -> Sequence[str]:
        """Return a whole column, given the cells that stand above the block."""
        if place in self.numbers:
            return NumberCells(head, self, place)
        return [*head, *self.cells(place)]

    @cached_property
    def places_with_decimals(self) -> set[int]:
        """The columns in which the decimal mark occurs."""
        mark = "," if self.decimal == COMMA else "."
        others = bytes(set(range(256)) - {ord(mark), ord(self.delimiter)})
        # With only the marks and the delimiters left, most lines are alike.
        shapes = {line.encode().translate(None, others).decode() for line in self.lines}
        return {place for shape in shapes for place, cell in enumerate(shape.split(self.delimiter)) if cell}


def read_block(text: str, delimiter: str) -> Block | None:
    """Return the lines as a block, or None if they are not regular or have no column of plain numbers."""
    if delimiter not in _DELIMITERS or '"' in text or "'" in text:
        return None
    lines = text.split("\n")
    while lines and not lines[-1]:
        lines.pop()
    if not lines or max(map(len, lines)) >= csv.field_size_limit():
        return None
    decimal = COMMA if delimiter != "," and "," in text and "." not in text else POINT
    try:
        sample = zip(*(line.split(delimiter) for line in lines[:_SAMPLE]), strict=True)
        numeric = [_are_floats(column, decimal) for column in sample]
        if not any(numeric):
            return None
        # NumPy checks the width of each line. Text is cut out later, so one letter of it is enough here.
        fields = [(str(place), "f8" if is_numeric else "U1") for place, is_numeric in enumerate(numeric)]
        records = np.loadtxt(
            _with_points(lines, decimal), dtype=fields, delimiter=delimiter, comments=None, ndmin=1
        )
    except ValueError:
        return None
    numbers = {place: records[name] for place, (name, _) in enumerate(fields) if numeric[place]}
    # NumPy skips blank lines, and takes words such as “inf” for numbers.
    if len(records) < len(lines) or not all(np.isfinite(column).all() for column in numbers.values()):
        return None
    if not numeric[0] and any(line.lstrip().startswith(COMMENT_MARKS) for line in lines):
        return None
    return Block(lines, delimiter, len(fields), decimal, numbers)


def _with_points(texts: Sequence[str], decimal: str) -> Iterable[str]:
    return (text.replace(",", ".") for text in texts) if decimal == COMMA else texts


def _are_floats(cells: Sequence[str], decimal: str) -> bool:
    try:
        return bool(np.isfinite(np.array(list(_with_points(cells, decimal)), float)).all())
    except ValueError:
        return False


class _Continued(Sequence[Item]):
    """The items in `head`, and then one for each line of the block."""

    def __init__(self, head: list[Item], block: Block) -> None:
        self.head = head
        self.block = block

    @abstractmethod
    def _from_line(self, index: int) -> Item: ...

    def __len__(self) -> int:
        return len(self.head) + len(self.block.lines)

    @overload
    def __getitem__(self, index: int) -> Item: ...

    @overload
    def __getitem__(self, index: slice) -> list[Item]: ...

    def __getitem__(self, index: int | slice) -> Item | list[Item]:
        places = range(len(self))
        if isinstance(index, slice):
            return [self[place] for place in places[index]]
        place = places[index]
        return self.head[place] if place < len(self.head) else self._from_line(place - len(self.head))


class BlockRows(_Continued[list[str]]):
    """Rows that end in a block."""

    def _from_line(self, index: int) -> list[str]:
        return self.block.row(index)

    def __iter__(self) -> Iterator[list[str]]:
        return chain(self.head, map(self.block.row, range(len(self.block.lines))))


class NumberCells(_Continued[str]):
    """The cells of a column that ends in a block's plain numbers."""

    def __init__(self, head: list[str], block: Block, place: int) -> None:
        super().__init__(head, block)
        self._place = place

    def _from_line(self, index: int) -> str:
        return self.block.cell(self.block.lines[index], self._place)

    def __iter__(self) -> Iterator[str]:
        return chain(self.head, self.block.cells(self._place))

    @cached_property
    def may_have_marks(self) -> bool:
        """False only if no cell has a point or a comma."""
        in_head = any("." in cell or "," in cell for cell in self.head)
        return in_head or self._place in self.block.places_with_decimals

    def read(self, decimal: str) -> Array:
        """Return the numbers. Under another decimal mark than the block's, they are read from their text."""
        if decimal != self.block.decimal and self.may_have_marks:
            return read_column(list(self), decimal)
        return np.concatenate([read_column(self.head, decimal), self.block.numbers[self._place]])


def irregular(rows: Sequence[list[str]]) -> Sequence[list[str]]:
    """Return the first rows, as far as any may be a comment or differ in width. That is all but a block."""
    return rows.head if isinstance(rows, BlockRows) else rows


def rows_at(rows: Sequence[list[str]], indices: list[int], width: int) -> Sequence[list[str]]:
    """Return the rows at rising indices. A block stays one if it is taken whole and has this width."""
    if isinstance(rows, BlockRows) and rows.block.width == width:
        above = len(indices) - len(rows.block.lines)
        if above > 0 and indices[above] == len(rows.head):
            return BlockRows([rows[index] for index in indices[:above]], rows.block)
    return [rows[index] for index in indices]
