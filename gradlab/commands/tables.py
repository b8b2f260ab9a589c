"""The options for reading a table, and the advice that names them."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.data.variables import encoded, places_among
from gradlab.core.losses import LINKS
from gradlab.files.fields import within
from gradlab.files.tables.labels import number_classes, text_classes
from gradlab.files.tables.numbers import COMMA, POINT
from gradlab.files.tables.points import Points, read_points, read_table, to_rows
from gradlab.files.tables.reading import DAY_FIRST, DELIMITERS, MONTH_FIRST, Doubt, Reading, Way
from gradlab.text.refusals import Refusal

_ADVICE = {
    Way.HEADER: "Say which with --header or --no-header.",
    Way.NO_HEADER: "To do without the names, add --no-header.",
    Way.DECIMAL: "Say which with --decimal point (1,234.5) or --decimal comma (1.234,5).",
    Way.DATES: "Say which with --dates day-first or --dates month-first.",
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
    add = parser.add_argument_group("reading a table").add_argument
    add(
        "--x",
        action="append",
        default=[],
        metavar="COLUMN",
        help="a feature, by name or number from 1: numbers, dates or a category. Repeat for more "
        "(default: all other numeric columns but identifiers)",
    )
    add("--y", metavar="COLUMN", help="the target (default: the last column)")
    add("--positive", metavar="CLASS", help="of two classes, the one whose probability is modelled")
    add("--sheet", help="the sheet of a workbook (default: the first with numbers)")
    add("--header", action=argparse.BooleanOptionalAction, help="whether the first row holds names")
    add("--delimiter", type=_delimiter, help=f"one character, or one of: {', '.join(DELIMITERS)}")
    add("--decimal", choices=(POINT, COMMA), help="the decimal mark, where the file leaves doubt")
    add("--dates", choices=(DAY_FIRST, MONTH_FIRST), help="how to read 01/02/2026")
    add("--missing", action="append", default=[], metavar="VALUE", help="a code for no value, such as 9999")
    add("--skip-bad-rows", action="store_true", help="leave out rows with a stray word")
    add("--test", type=Path, metavar="FILE", help="a second table, to score the fit on")


def reading_from(options: argparse.Namespace) -> Reading:
    return Reading(
        tuple(options.x), options.y, LINKS[options.model or "linear"].classifies,
        options.sheet, options.header, options.decimal, options.skip_bad_rows,
        options.delimiter, tuple(options.missing), options.dates, options.positive,
    )  # fmt: skip


@contextmanager
def _advising(path: Path) -> Iterator[None]:
    with within(str(path)):
        try:
            yield
        except Doubt as doubt:
            raise Refusal(" ".join([str(doubt), *(_ADVICE[way] for way in doubt.ways)])) from doubt


def read(path: Path, reading: Reading) -> Points:
    with _advising(path):
        return read_points(path, reading)


def with_test(data: Dataset, path: Path, reading: Reading, by_name: bool) -> Dataset:
    """Columns go by name where both tables have names, so that their order does not matter."""
    reading = replace(reading, classify=bool(data.classes))
    named = replace(reading, x=tuple(variable.name for variable in data.variables), y=data.target)
    with _advising(path):
        table = read_table(path, named if by_name else reading)
        rows = to_rows(table, named if by_name and table.has_header else reading)
        if len(rows.features) != len(data.variables):
            raise Refusal(f"It has {len(rows.features)} features, and the fit has {len(data.variables)}.")
        x, y = encoded(data.variables, [values for _, values in rows.features]), rows.y
        if data.classes:
            own, names = (
                number_classes(y, data.target)
                if y.dtype.kind == "f"
                else text_classes(y.tolist(), data.target)
            )
            places = places_among(data.classes, names)
            if places.min() < 0:
                raise Refusal(f"It has the class “{names[places.argmin()]}”, which no training row has.")
            y = places[own.astype(int)]
    return data.without(data.rows(Role.TEST)).adding(x, y, Role.TEST)
