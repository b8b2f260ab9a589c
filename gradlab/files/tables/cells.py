"""Bytes to rows of text cells, from delimited text or a workbook."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import charset_normalizer
import clevercsv
import python_calamine

from gradlab.core.language import tr
from gradlab.core.limits import MAX_FILE_BYTES, MAX_ROWS, Refusal
from gradlab.core.numerals import count
from gradlab.files.disk import refuse_oversized

# Room for a title, a header and notes.
_SPARE_ROWS = 1000
_MOST_CELLS = 12_000_000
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
        trimmed = list(map(str.strip, row))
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
        if cells > _MOST_CELLS:
            raise Refusal(
                tr("The table has more than {limit} cells, the limit.").format(limit=count(_MOST_CELLS))
            )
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
    lines = [line.strip() for line in text[:40_000].split("\n")[: -1 if len(text) > 40_000 else None]]
    lines = [line for line in lines if re.search(r"\d", line) and not line.startswith("#")]
    sample = re.sub(r'"[^"\n]*"', "0", "\n".join(lines[len(lines) // 3 :][:40]))
    # Commas and spaces also occur inside numbers, so they count only where no surer mark runs through
    # the table.
    sure = [
        mark
        for mark in "\t;|"
        if 2 * sum(mark in line for line in sample.split("\n")) > sample.count("\n") + 1
    ]
    unpadded = re.sub(r" *([,;\t|]) *| +", lambda match: match[1] or " ", sample)
    dialect = clevercsv.Detector().detect(unpadded, delimiters=sure or [",", " "])
    return str(dialect.delimiter) if dialect and dialect.delimiter else (sure or [","])[0]


def _split(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for row in reader:
            if reader.line_num - line > 8:
                raise Refusal(tr("Line {line} opens a quotation mark that is not closed.").format(line=line))
            yield line, row
            line = reader.line_num + 1
    except csv.Error as error:
        raise Refusal(tr("Line {line} cannot be read: {cause}.").format(line=line, cause=error)) from error


def _from_workbook(content: bytes, sheet: str | None) -> Cells:
    try:
        if content.startswith(_ZIP):
            # XML takes some ten times the room of the same table as text.
            unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist())
            refuse_oversized(unpacked, 10 * MAX_FILE_BYTES)
        workbook = python_calamine.CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = tuple(workbook.sheet_names)
        named = [name for name in sheets if sheet is None or name.casefold() == sheet.casefold()]
        if not named:
            message = tr("There is no sheet “{name}”. The sheets are: {names}.")
            raise Refusal(message.format(name=sheet, names=", ".join(sheets)))
        # Left to choose, take the first sheet that holds numbers, not a cover page.
        for name in named:
            values = workbook.get_sheet_by_name(name, load_merged_cells=False).to_python(
                skip_empty_area=False
            )
            if sum(isinstance(value, int | float) for row in values[:200] for value in row) > 1:
                break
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
    return Cells(*_kept((line, map(_as_text, row)) for line, row in enumerate(values, 1)), "", sheets, name)


def _as_text(value: object) -> str:
    # The exponent marks a real number, which no convention for decimals and thousands can misread.
    if isinstance(value, float):
        text = repr(value).removesuffix(".0")
        return f"{text}e0" if re.fullmatch(r"-?\d{1,3}\.\d{3}", text) else text
    return str(value)
