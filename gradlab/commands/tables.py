"""The options for reading a table, and the advice that names them."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from gradlab.core.data.dataset import Dataset
from gradlab.core.losses import LINKS
from gradlab.files.fields import within
from gradlab.files.tables.choice import choose_columns
from gradlab.files.tables.held_out import with_test_table
from gradlab.files.tables.numbers import COMMA, POINT
from gradlab.files.tables.points import Points, read_table, to_points
from gradlab.files.tables.reading import DATE_ORDERS, DELIMITERS, Doubt, Kind, Reading, Statement, Way
from gradlab.text.refusals import Refusal

_ADVICE = {
    Way.HEADER: "Say which with --header or --no-header.",
    Way.NO_HEADER: "To do without the names, add --no-header.",
    Way.DECIMAL: "Say which with --decimal point (1,234.5) or --decimal comma (1.234,5).",
    Way.DATES: "Say which with --dates day-first, --dates month-first or --dates year-first.",
    Way.DATE_FORMAT: "For dates or times, say how they are written with --date-format.",
    Way.CATEGORY: "If a column is a category, name it with --category.",
    Way.NUMBER: "For numbers, name the column with --number.",
    Way.DELIMITER: "If another mark separates the columns, give it with --delimiter.",
    Way.SKIP: "Correct it, or leave such rows out with --skip-bad-rows.",
    Way.MISSING: "If that stands for no value, give it with --missing.",
    Way.FEATURES: "To choose the features yourself, name each with --x.",
    Way.TARGET: "To predict another column, name it with --y.",
    Way.LOGISTIC: "To predict its classes, add --model logistic.",
    Way.SOFTMAX: "To predict its classes, add --model softmax.",
}


def _delimiter(text: str) -> str:
    mark = DELIMITERS.get(text.lower(), text.replace("\\t", "\t"))
    if len(mark) != 1 or mark in '"\r\n':
        raise argparse.ArgumentTypeError(f"give one character, or one of: {', '.join(DELIMITERS)}")
    return mark


def add_table_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("choosing a table's columns").add_argument
    repeated: dict[str, Any] = {"action": "append", "default": []}
    add(
        "--x",
        **repeated,
        metavar="COLUMN",
        help="A feature, by its name or its number from 1. It may hold numbers, dates or a category. "
        "Repeat it for more. Default: every other column of numbers, except identifiers.",
    )
    add("--y", metavar="COLUMN", help="The target, which the model predicts. Default: the last column.")
    add("--positive", metavar="CLASS", help="Of two classes, the one whose probability is modelled.")
    add("--sheet", metavar="NAME", help="The sheet of a workbook. Default: the first with numbers.")
    add = parser.add_argument_group("reading a table that leaves a doubt").add_argument
    add("--header", action=argparse.BooleanOptionalAction, help="Whether the first row holds names.")
    add(
        "--delimiter",
        type=_delimiter,
        metavar="MARK",
        help=f"What separates the columns: one character, or one of {', '.join(DELIMITERS)}.",
    )
    add("--decimal", choices=(POINT, COMMA), help="The decimal mark, as in 1.5 or 1,5.")
    add("--dates", choices=DATE_ORDERS, help="How to read a date such as 01/02/03.")
    add(
        "--date-format",
        default="",
        metavar="FORMAT",
        help="How dates or times are written, in the notation of Python's strptime, such as %%b-%%y.",
    )
    add(
        "--category",
        **repeated,
        metavar="COLUMN",
        help="Read this column as a category, with its values exactly as typed. Repeat it for more.",
    )
    add(
        "--number",
        **repeated,
        metavar="COLUMN",
        help="Read this column as numbers, even if they look like dates or identifiers. Repeat it for more.",
    )
    add(
        "--missing",
        **repeated,
        metavar="VALUE",
        help="A code for no value, such as 9999. Repeat it for more.",
    )
    add("--skip-bad-rows", action="store_true", help="Leave out the rows that have a word among numbers.")


def reading_from(options: argparse.Namespace) -> Reading:
    categories = [Statement(column, Kind.TEXT) for column in options.category]
    numbers = [Statement(column, Kind.NUMBERS) for column in options.number]
    return Reading(
        x=tuple(options.x),
        y=options.y,
        classify=LINKS[options.model or "linear"].classifies,
        sheet=options.sheet,
        header=options.header,
        decimal=options.decimal,
        skip_bad_rows=options.skip_bad_rows,
        delimiter=options.delimiter,
        missing=tuple(options.missing),
        dates=options.dates,
        positive=options.positive,
        statements=(*categories, *numbers),
        date_format=options.date_format,
    )


@contextmanager
def _advising(path: Path) -> Iterator[None]:
    with within(str(path)):
        try:
            yield
        except Doubt as doubt:
            raise Refusal(" ".join([str(doubt), *(_ADVICE[way] for way in doubt.ways)])) from doubt


def read(path: Path, reading: Reading) -> Points:
    with _advising(path):
        table = read_table(path, reading)
        features, target = choose_columns(table, reading)
        for column in table.columns:
            if column.stated and column not in (*features, target):
                raise Refusal(f"“{column.name}” is given a kind but is not used. Name it with --x too.")
        points = to_points(table, reading)
    return replace(points, data=replace(points.data, title=path.name))


def with_test(data: Dataset, path: Path, reading: Reading, by_name: bool) -> Dataset:
    with _advising(path):
        return with_test_table(data, path, reading, by_name=by_name)
