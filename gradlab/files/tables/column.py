"""A named column of cells, and what kind of thing it holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from gradlab.core.caching import cached_property
from gradlab.core.data.dataset import Role
from gradlab.files.tables.dates import is_date
from gradlab.files.tables.numbers import TRUTHS, holds_codes, holds_numbers, is_missing
from gradlab.files.tables.reading import Kind

_SAMPLE = 300
ROLE_NAMES = [role.name.lower() for role in Role]
_IDENTIFIER = re.compile(
    r"(.* )?(id|uid|udi|uuid|identifier|matricola)( no| num| number)?|id .*|row ?names?|"
    r"(user|customer|passenger|patient|student|subject|row|order|sample|case|record)id"
)
# These could also be a quantity, so they must count the rows as well.
_COUNTER = re.compile(
    r"|unnamed 0( "
    r"\d+)?|1|code|codice|serial|progressivo|index|idx|indice|row|riga|obs|observation|case|record|subject|patient|student|"
    r"(row |serial |sl |sr |s |case |sample |record |obs )?(no|nr|num|number|numero)|n°|sno"
)


def names_rows(name: str, wholes: Sequence[int]) -> bool:
    """Whether a column of whole numbers is an identifier, and no quantity. `day` = 1, 2, 3 is a quantity."""
    words = " ".join(re.findall(r"(?:[^\W_]|°)+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))).lower()
    if _IDENTIFIER.fullmatch(words):
        return True
    rising = all(b > a for a, b in pairwise(wholes))
    return bool(_COUNTER.fullmatch(words)) and rising and wholes[-1] - wholes[0] < 2 * len(wholes)


@dataclass(frozen=True, eq=False)
class Column:
    """`row_numbers` marks those that R and pandas write without a name.

    `stated` is the kind that the user gave, if any. Years of two digits are read as close to `near_year`.
    """

    name: str
    cells: Sequence[str]
    row_numbers: bool
    hidden: bool
    stated: Kind | None = None
    date_format: str = ""
    near_year: int | None = None

    @cached_property
    def filled(self) -> list[str]:
        """Some of the cells that have a value."""
        some = [cell for cell in self.cells[:: 1 + len(self.cells) // _SAMPLE] if not is_missing(cell)]
        return some or [cell for cell in self.cells if cell and not is_missing(cell)][:_SAMPLE]

    @cached_property
    def kind(self) -> Kind:
        if self.stated and self.stated != Kind.NUMBERS:
            return self.stated
        if sum(cell.lower() in TRUTHS for cell in self.filled) > 0.75 * len(self.filled):
            return Kind.TRUTHS
        if self.stated:
            return self.stated
        if 2 * sum(map(is_date, self.filled[:30])) > len(self.filled[:30]):
            return Kind.DATES
        return Kind.NUMBERS if holds_numbers(self.cells) and not holds_codes(self.cells) else Kind.TEXT

    @property
    def numeric(self) -> bool:
        return self.kind in (Kind.NUMBERS, Kind.TRUTHS)

    @cached_property
    def gives_roles(self) -> bool:
        """Whether it says which set each point is in, as in gradlab's own export."""
        return self.name == "set" and not self.stated and set(self.cells) <= set(ROLE_NAMES)

    @cached_property
    def identifies(self) -> bool:
        if self.stated:
            return False
        first = [cell.removesuffix(".0") for cell in self.cells[:_SAMPLE] if not is_missing(cell)]
        wholes = [int(cell[:30]) for cell in first if cell.isdecimal()]
        return self.row_numbers or (len(wholes) > 0.9 * len(first) and names_rows(self.name, wholes))
