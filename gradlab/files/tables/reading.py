"""The choices in reading a table, and the refusal that asks for one."""

from dataclasses import dataclass
from enum import Enum, auto

from gradlab.text.refusals import Refusal

WORKBOOK_SUFFIXES = (".xlsx", ".xls", ".ods")
TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".dat", ".data", *WORKBOOK_SUFFIXES)
DELIMITERS = {"tab": "\t", "semicolon": ";", "bar": "|", "comma": ",", "space": " "}
DAY_FIRST, MONTH_FIRST, YEAR_FIRST = DATE_ORDERS = "day-first", "month-first", "year-first"


class Kind(Enum):
    NUMBERS = auto()
    TRUTHS = auto()
    DATES = auto()
    TEXT = auto()


@dataclass(frozen=True)
class Statement:
    """What the user says that a column holds. Text is then a category, with its levels exactly as typed.

    `date_format` is in the notation of `strptime`. Without one, dates must be in a form that gradlab knows.
    """

    column: str
    kind: Kind
    date_format: str = ""


@dataclass(frozen=True)
class Reading:
    """A column is a name or a number from 1, and None leaves a choice to the reader.

    `date_format` is for all the features that are written in it, and a statement is about one column.
    """

    x: tuple[str, ...] = ()
    y: str | None = None
    classify: bool = False
    sheet: str | None = None
    header: bool | None = None
    decimal: str | None = None
    skip_bad_rows: bool = False
    delimiter: str | None = None
    missing: tuple[str, ...] = ()
    dates: str | None = None
    positive: str | None = None
    statements: tuple[Statement, ...] = ()
    date_format: str = ""


class Way(Enum):
    """What settles a doubt. The command and the preview each have their own words for it."""

    HEADER = auto()
    NO_HEADER = auto()
    DECIMAL = auto()
    DATES = auto()
    DATE_FORMAT = auto()
    CATEGORY = auto()
    NUMBER = auto()
    DELIMITER = auto()
    SKIP = auto()
    MISSING = auto()
    FEATURES = auto()
    TARGET = auto()
    LOGISTIC = auto()
    SOFTMAX = auto()


class Doubt(Refusal):
    """`column` is the name of the column whose kind is in question, if there is one."""

    def __init__(self, message: str, *ways: Way, column: str = "") -> None:
        super().__init__(message)
        self.ways = ways
        self.column = column
