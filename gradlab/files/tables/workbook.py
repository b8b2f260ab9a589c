"""A sheet of a workbook as rows of cells."""

import io
import zipfile
from dataclasses import dataclass
from typing import Any
from xml.etree import ElementTree

import python_calamine

from gradlab.core.limits import MAX_TABLE_BYTES
from gradlab.files.disk import refuse_oversized
from gradlab.files.tables.numbers import Typed, is_number
from gradlab.files.tables.sheet_xml import Merge, hidden_columns, hidden_lines, is_ods, merges_in_ods
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal, refuse_above

MOST_CELLS = 12_000_000
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class Worksheet:
    """`hidden` are indices into a row, and `others` the names of all the sheets that are not hidden."""

    name: str
    rows: list[list[Any]]
    first_line: int
    hidden: frozenset[int]
    others: tuple[str, ...]
    hidden_lines: frozenset[int]


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_EXCEL))


def as_cell(value: object) -> str:
    if isinstance(value, float | int) and not isinstance(value, bool):
        return Typed(float(value))
    return str(value).strip()


def read_sheet(content: bytes, wanted: str | None) -> Worksheet:
    try:
        archive = zipfile.ZipFile(io.BytesIO(content)) if content.startswith(_ZIP) else None
        if archive:
            # XML takes some ten times the room of the same table as text.
            refuse_oversized(sum(part.file_size for part in archive.infolist()), 10 * MAX_TABLE_BYTES)
        workbook = python_calamine.CalamineWorkbook.from_filelike(io.BytesIO(content))
        visible = python_calamine.SheetVisibleEnum.Visible
        shown = tuple(sheet.name for sheet in workbook.sheets_metadata if sheet.visible == visible)
        ods = archive if archive and is_ods(archive) else None
        sheet = _chosen(workbook, shown, wanted, merges=not ods)
        refuse_above(MOST_CELLS, sheet.height * sheet.width, tr("cells"))
        top, left = sheet.start or (0, 0)
        rows = _unmerged(sheet, merges_in_ods(ods, sheet.name) if ods else sheet.merged_cell_ranges or [])
        hidden = hidden_columns(archive, sheet.name) if archive else []
        lines = hidden_lines(archive, sheet.name, top + len(rows)) if archive else []
        return Worksheet(
            sheet.name, rows, top + 1, frozenset(j - left for j in hidden), shown, frozenset(lines)
        )
    except Refusal:
        raise
    except (
        python_calamine.CalamineError,
        zipfile.BadZipFile,
        ElementTree.ParseError,
        NotImplementedError,
        OSError,
        KeyError,
        ValueError,
    ) as error:
        message = tr("The workbook is damaged or of an unknown kind: {cause}.")
        raise Refusal(message.format(cause=error)) from error


def _chosen(
    workbook: python_calamine.CalamineWorkbook, shown: tuple[str, ...], wanted: str | None, merges: bool
) -> python_calamine.CalamineSheet:
    """Left to choose, take the first sheet that looks like a table, not a cover page."""
    names = (
        [name for name in workbook.sheet_names if name.casefold() == wanted.casefold()] if wanted else shown
    )
    if not names:
        message = tr("There is no sheet “{name}”. The sheets are: {names}.")
        raise Refusal(message.format(name=wanted, names=", ".join(shown)))
    sheet = workbook.get_sheet_by_name(names[0], load_merged_cells=merges)
    for other in names[1:]:
        if _rows_of_numbers(sheet) < 3:
            sheet = max(
                sheet, workbook.get_sheet_by_name(other, load_merged_cells=merges), key=_rows_of_numbers
            )
    return sheet


def _rows_of_numbers(sheet: python_calamine.CalamineSheet) -> int:
    return sum(any(is_number(as_cell(value)) for value in row) for row in sheet.to_python(nrows=100))


def _unmerged(sheet: python_calamine.CalamineSheet, merges: list[Merge]) -> list[list[Any]]:
    """A cell merged down several rows belongs to each of them."""
    rows, (top, left) = sheet.to_python(), sheet.start or (0, 0)
    for (first, column), (last, _) in merges:
        if first >= top and 0 <= column - left < sheet.width:
            for row in rows[first - top + 1 : last - top + 1]:
                row[column - left] = rows[first - top][column - left]
    return rows
