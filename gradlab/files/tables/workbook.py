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
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal, refuse_above

MOST_CELLS = 12_000_000
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_OPEN_DOCUMENT = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_MOST_COLUMNS = 16_384


@dataclass(frozen=True)
class Sheet:
    """`hidden` are indices into a row, and `others` the names of all the sheets that are not hidden."""

    name: str
    rows: list[list[Any]]
    first_line: int
    hidden: frozenset[int]
    others: tuple[str, ...]


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_EXCEL))


def as_cell(value: object) -> str:
    if isinstance(value, float | int) and not isinstance(value, bool):
        return Typed(float(value))
    return str(value).strip()


def read_sheet(content: bytes, wanted: str | None) -> Sheet:
    try:
        archive = zipfile.ZipFile(io.BytesIO(content)) if content.startswith(_ZIP) else None
        if archive:
            # XML takes some ten times the room of the same table as text.
            refuse_oversized(sum(part.file_size for part in archive.infolist()), 10 * MAX_TABLE_BYTES)
        workbook = python_calamine.CalamineWorkbook.from_filelike(io.BytesIO(content))
        visible = python_calamine.SheetVisibleEnum.Visible
        shown = tuple(sheet.name for sheet in workbook.sheets_metadata if sheet.visible == visible)
        sheet = _chosen(workbook, shown, wanted)
        refuse_above(MOST_CELLS, sheet.height * sheet.width, tr("cells"))
        top, left = sheet.start or (0, 0)
        hidden = _hidden_columns(archive, sheet.name) if archive else []
        return Sheet(sheet.name, _unmerged(sheet), top + 1, frozenset(j - left for j in hidden), shown)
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
    workbook: python_calamine.CalamineWorkbook, shown: tuple[str, ...], wanted: str | None
) -> python_calamine.CalamineSheet:
    """Left to choose, take the first sheet that looks like a table, not a cover page."""
    names = (
        [name for name in workbook.sheet_names if name.casefold() == wanted.casefold()] if wanted else shown
    )
    if not names:
        message = tr("There is no sheet “{name}”. The sheets are: {names}.")
        raise Refusal(message.format(name=wanted, names=", ".join(shown)))
    sheet = workbook.get_sheet_by_name(names[0])
    for other in names[1:]:
        if _rows_of_numbers(sheet) < 3:
            sheet = max(sheet, workbook.get_sheet_by_name(other), key=_rows_of_numbers)
    return sheet


def _rows_of_numbers(sheet: python_calamine.CalamineSheet) -> int:
    return sum(any(is_number(as_cell(value)) for value in row) for row in sheet.to_python(nrows=100))


def _unmerged(sheet: python_calamine.CalamineSheet) -> list[list[Any]]:
    """A cell merged down several rows belongs to each of them."""
    rows, (top, left) = sheet.to_python(), sheet.start or (0, 0)
    for (first, column), (last, _) in sheet.merged_cell_ranges or ():
        if first >= top and 0 <= column - left < sheet.width:
            for row in rows[first - top + 1 : last - top + 1]:
                row[column - left] = rows[first - top][column - left]
    return rows


def _hidden_columns(archive: zipfile.ZipFile, sheet: str) -> list[int]:
    """calamine does not say. Both formats list their columns before the first row."""
    if "xl/workbook.xml" in archive.namelist():
        return _hidden_in_xlsx(archive, sheet)
    return _hidden_in_ods(archive, sheet) if "content.xml" in archive.namelist() else []


def _hidden_in_xlsx(archive: zipfile.ZipFile, sheet: str) -> list[int]:
    entries = ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
    links = {e.get("name"): link for e in entries for key, link in e.items() if key.endswith("}id")}
    relations = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    target = {relation.get("Id"): relation.attrib["Target"] for relation in relations}[links[sheet]]
    hidden: list[int] = []
    part = archive.open(target[1:] if target.startswith("/") else f"xl/{target}")
    for _, element in ElementTree.iterparse(part, ["start"]):
        if element.tag.endswith("}sheetData"):
            break
        if element.tag.endswith("}col") and element.get("hidden") in ("1", "true"):
            hidden += range(
                max(int(element.attrib["min"]) - 1, 0), min(int(element.attrib["max"]), _MOST_COLUMNS)
            )
    return hidden


def _hidden_in_ods(archive: zipfile.ZipFile, sheet: str) -> list[int]:
    concealed: list[bool] = []
    inside = False
    for _, element in ElementTree.iterparse(archive.open("content.xml"), ["start"]):
        tag = element.tag.removeprefix(_OPEN_DOCUMENT)
        if tag == "table":
            inside = element.get(f"{_OPEN_DOCUMENT}name") == sheet
        elif inside and tag == "table-row":
            break
        elif inside and tag == "table-column":
            repeats = min(int(element.get(f"{_OPEN_DOCUMENT}number-columns-repeated", 1)), _MOST_COLUMNS)
            concealed += [element.get(f"{_OPEN_DOCUMENT}visibility") == "collapse"] * repeats
    return [j for j, is_hidden in enumerate(concealed) if is_hidden]
