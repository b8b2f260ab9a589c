"""What calamine does not say of a sheet: its hidden columns and rows, and in an ODS file its merged cells."""

import re
import zipfile
from collections.abc import Iterator
from xml.etree import ElementTree

# The first and the last (row, column).
Merge = tuple[tuple[int, int], tuple[int, int]]
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_MOST_COLUMNS = 16_384


def is_ods(archive: zipfile.ZipFile) -> bool:
    return "content.xml" in archive.namelist()


def hidden_columns(archive: zipfile.ZipFile, sheet: str) -> list[int]:
    """Both formats list their columns before the first row."""
    if "xl/workbook.xml" in archive.namelist():
        return _hidden_in_xlsx(archive, sheet)
    return _hidden_in_ods(archive, sheet) if is_ods(archive) else []


def hidden_lines(archive: zipfile.ZipFile, sheet: str, last: int) -> list[int]:
    """The numbers, from 1 to `last`, of the rows that are hidden by hand or by a filter."""
    if "xl/workbook.xml" in archive.namelist():
        return _hidden_lines_in_xlsx(archive, sheet)
    return _hidden_lines_in_ods(archive, sheet, last) if is_ods(archive) else []


def _hidden_lines_in_xlsx(archive: zipfile.ZipFile, sheet: str) -> list[int]:
    # Parsing every cell again as XML would take several times as long as calamine's whole reading.
    lines = []
    line = 0
    for row in re.finditer(rb"<(?:\w+:)?row\b([^<>]*)>", archive.read(_part_of(archive, sheet))):
        numbered = re.search(rb"\sr=.(\d+)", row[1])
        line = int(numbered[1]) if numbered else line + 1
        if re.search(rb"\shidden=.(1|true)", row[1]):
            lines.append(line)
    return lines


def _hidden_lines_in_ods(archive: zipfile.ZipFile, sheet: str, last: int) -> list[int]:
    lines: list[int] = []
    line = 1
    for tag, element in _ods_elements(archive, sheet):
        if tag == "table-row":
            following = line + _number(element, "rows-repeated")
            if element.get(f"{_TABLE}visibility") in ("collapse", "filter"):
                lines += range(line, min(following, last + 1))
            line = following
    return lines


def _part_of(archive: zipfile.ZipFile, sheet: str) -> str:
    """The name of the file within an xlsx archive that holds the sheet."""
    entries = ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
    links = {e.get("name"): link for e in entries for key, link in e.items() if key.endswith("}id")}
    relations = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    target = {relation.get("Id"): relation.attrib["Target"] for relation in relations}[links[sheet]]
    return target[1:] if target.startswith("/") else f"xl/{target}"


def _hidden_in_xlsx(archive: zipfile.ZipFile, sheet: str) -> list[int]:
    hidden: list[int] = []
    part = archive.open(_part_of(archive, sheet))
    for _, element in ElementTree.iterparse(part, ["start"]):
        if element.tag.endswith("}sheetData"):
            break
        if element.tag.endswith("}col") and element.get("hidden") in ("1", "true"):
            hidden += range(
                max(int(element.attrib["min"]) - 1, 0), min(int(element.attrib["max"]), _MOST_COLUMNS)
            )
    return hidden


def _ods_elements(archive: zipfile.ZipFile, sheet: str) -> Iterator[tuple[str, ElementTree.Element]]:
    inside = False
    for event, element in ElementTree.iterparse(archive.open("content.xml"), ["start", "end"]):
        tag = element.tag.removeprefix(_TABLE)
        if event == "end":
            element.clear()
        elif tag == "table":
            inside = element.get(f"{_TABLE}name") == sheet
        elif inside:
            yield tag, element


def _number(element: ElementTree.Element, of: str) -> int:
    return int(element.get(f"{_TABLE}number-{of}", 1))


def _hidden_in_ods(archive: zipfile.ZipFile, sheet: str) -> list[int]:
    hidden: list[bool] = []
    for tag, element in _ods_elements(archive, sheet):
        if tag == "table-row" or len(hidden) >= _MOST_COLUMNS:
            break
        if tag == "table-column":
            repeats = min(_number(element, "columns-repeated"), _MOST_COLUMNS)
            hidden += [element.get(f"{_TABLE}visibility") == "collapse"] * repeats
    return [j for j, is_hidden in enumerate(hidden) if is_hidden]


def merges_in_ods(archive: zipfile.ZipFile, sheet: str) -> list[Merge]:
    merges, row, next_row, column = [], 0, 0, 0
    for tag, element in _ods_elements(archive, sheet):
        if tag == "table-row":
            row, next_row, column = next_row, next_row + _number(element, "rows-repeated"), 0
        elif tag in ("table-cell", "covered-table-cell"):
            if (spanned := _number(element, "rows-spanned")) > 1:
                merges.append(((row, column), (row + spanned - 1, column)))
            column += _number(element, "columns-repeated")
    return merges
