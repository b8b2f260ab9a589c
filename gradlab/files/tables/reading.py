"""The choices in reading a table, and the refusal that asks for one."""

from dataclasses import dataclass
from enum import Enum, auto

from gradlab.text.refusals import Refusal

DELIMITERS = {"tab": "\t", "semicolon": ";", "bar": "|", "comma": ",", "space": " "}
DAY_FIRST, MONTH_FIRST = "day-first", "month-first"


@dataclass(frozen=True)
class Reading:
    """A column is a name or a number from 1, and None leaves a choice to the reader."""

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


class Way(Enum):
    """What settles a doubt. The command and the preview each have their own words for it."""

    HEADER = auto()
    NO_HEADER = auto()
    DECIMAL = auto()
    DATES = auto()
    DELIMITER = auto()
    SKIP = auto()
    MISSING = auto()
    FEATURES = auto()
    TARGET = auto()
    LOGISTIC = auto()
    SOFTMAX = auto()


class Doubt(Refusal):
    def __init__(self, message: str, *ways: Way) -> None:
        super().__init__(message)
        self.ways = ways
