"""Bytes to rows of text cells, from delimited text or a workbook."""

import csv
import io
import re
import sys
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import charset_normalizer
import clevercsv
import python_calamine

from gradlab.core.limits import MAX_ROWS, MAX_TABLE_BYTES
from gradlab.files.disk import refuse_oversized
from gradlab.files.tables.numbers import is_number
from gradlab.text.language import tr
from gradlab.text.numerals import count
from gradlab.text.refusals import Refusal, refuse_above

# Room for a title, a header and notes.
_SPARE_ROWS = 1000
_MOST_CELLS = 12_000_000
_SPACED_NUMBERS = re.compile(r"[-+]?\d+(,\d+)?( +[-+]?\d+(,\d+)?)+")
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class Cells:
    """Rows that are not blank, each with its line. A workbook has `sheets` and no `delimiter`."""

    rows: list[list[str]]
    lines: list[int]
    delimiter: str = ""
    sheets: tuple[str, ...] = ()
    sheet: str = ""


def read_cells(content: bytes, sheet: str | None = None) -> Cells:
    if content.startswith((_ZIP, _OLD_EXCEL)):
        return _from_workbook(content, sheet)
    readings = charset_normalizer.from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1)
    # On a short table of numbers the ranking is a guess, and valid UTF-8 is never an accident.
    decoded = max(readings, key=lambda reading: reading.encoding == "utf_8", default=None)
    if decoded is None or "\0" in str(decoded):
        raise Refusal(tr("This is neither a workbook nor text in UTF-8, UTF-16 or Windows-1252."))
    return _from_text(str(decoded))


def _kept(numbered: Iterable[tuple[int, Iterable[str]]]) -> tuple[list[list[str]], list[int]]:
    rows, lines, cells = [], [], 0
    for line, row in numbered:
        # The tables with the most cells have short values, which repeat and can be shared.
        trimmed = list(map(sys.intern, map(str.strip, row)))
        while trimmed and not trimmed[-1]:
            trimmed.pop()
        if trimmed:
            rows.append(trimmed)
            lines.append(line)
            cells += len(trimmed)
        if len(rows) > MAX_ROWS + _SPARE_ROWS:
            raise Refusal(
                tr("The table has more than {limit} rows, the limit.").format(limit=count(MAX_ROWS))
            )
        refuse_above(_MOST_CELLS, cells, tr("cells"))
    return rows, lines


def _from_text(text: str) -> Cells:
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    if declared := re.match(r'"?sep=(.)"?[,;]*\n', text, re.IGNORECASE):
        delimiter, text = declared[1], "\n" + text[declared.end() :]
    else:
        delimiter = _delimiter(text)
    if delimiter == " ":
        text = text.replace("\t", " ")
    return Cells(*_kept(_split(text, delimiter)), delimiter)


def _delimiter(text: str) -> str:
    """Judged on the later lines of the table, where a title or prose cannot mislead."""
    head = [line.strip(" ") for line in text[:40_000].split("\n")[: -1 if len(text) > 40_000 else None]]
    lines = [line for line in head if re.search(r"\d", line) and not line.startswith("# ")]
    lines = [re.sub(r'"[^"]*"', "0", line) for line in lines[len(lines) // 3 :][:40]]
    # Commas and spaces also occur inside numbers, so they count only where no surer mark runs through.
    sure = [mark for mark in "\t;|" if 2 * sum(mark in line for line in lines) > len(lines)]
    names_with_commas = any("," in line and not re.search(r"\d", line) for line in head[:3])
    if not (sure or names_with_commas) and all(map(_SPACED_NUMBERS.fullmatch, lines)):
        return " "
    unpadded = re.sub(r" *([,;\t|]) *| +", lambda match: match[1] or " ", "\n".join(lines))
    dialect = clevercsv.Detector().detect(unpadded, delimiters=sure or [",", " "])
    return str(dialect.delimiter) if dialect and dialect.delimiter else (sure or [","])[0]


def _split(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(
        (line[0] for line in re.finditer(r".*\n", text + "\n\n")), delimiter=delimiter, skipinitialspace=True
    )
    # A quoted cell may span lines, but not rows of the table, nor run on to the end of the file.
    swallowed = re.compile(rf"\n(?=.*\d).*{re.escape(delimiter)}|\n\n$")
    line = 1
    try:
        for row in reader:
            if reader.line_num > line and any(map(swallowed.search, row)):
                raise Refusal(tr("Line {line} opens a quotation mark that is not closed.").format(line=line))
            yield line, row
            line = reader.line_num + 1
    except csv.Error as error:
        raise Refusal(tr("Line {line} cannot be read: {cause}.").format(line=line, cause=error)) from error


def _from_workbook(content: bytes, wanted: str | None) -> Cells:
    try:
        if content.startswith(_ZIP):
            # XML takes some ten times the room of the same table as text.
            unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist())
            refuse_oversized(unpacked, 10 * MAX_TABLE_BYTES)
        workbook = python_calamine.CalamineWorkbook.from_filelike(io.BytesIO(content))
        shown = [
            s.name for s in workbook.sheets_metadata if s.visible == python_calamine.SheetVisibleEnum.Visible
        ]
        names = (
            [name for name in workbook.sheet_names if name.casefold() == wanted.casefold()]
            if wanted
            else shown
        )
        if not names:
            message = tr("There is no sheet “{name}”. The sheets are: {names}.")
            raise Refusal(message.format(name=wanted, names=", ".join(shown)))
        # Left to choose, take the first sheet that looks like a table, not a cover page.
        name, sheet = names[0], workbook.get_sheet_by_name(names[0], load_merged_cells=False)
        for other in names[1:]:
            if _rows_of_numbers(sheet) < 3:
                rival = workbook.get_sheet_by_name(other, load_merged_cells=False)
                name, sheet = max((name, sheet), (other, rival), key=lambda entry: _rows_of_numbers(entry[1]))
        refuse_above(_MOST_CELLS, sheet.height * sheet.width, tr("cells"))
        values = sheet.to_python()
    except (
        python_calamine.CalamineError,
        zipfile.BadZipFile,
        NotImplementedError,
        OSError,
        UnicodeError,
    ) as error:
        raise Refusal(
            tr("The workbook is damaged or of an unknown kind: {cause}.").format(cause=error)
        ) from error
    numbered = enumerate(values, 1 + (sheet.start or (0, 0))[0])
    return Cells(*_kept((line, map(_as_text, row)) for line, row in numbered), "", tuple(shown), name)


def _rows_of_numbers(sheet: python_calamine.CalamineSheet) -> int:
    return sum(any(is_number(_as_text(value)) for value in row) for row in sheet.to_python(nrows=100))


def _as_text(value: object) -> str:
    # The exponent marks a real number, which no convention for decimals and thousands can misread.
    if isinstance(value, float):
        text = repr(value).removesuffix(".0")
        return f"{text}e0" if re.fullmatch(r"-?\d{1,3}\.\d{3}", text) else text
    return str(value)
