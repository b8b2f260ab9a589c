"""What gradlab takes on, and how it says no."""

from gradlab.text.language import tr
from gradlab.text.numerals import count

MAX_ROWS = 200_000
MAX_FEATURES = 50
MAX_DEGREE = 20
MAX_WEIGHTS = 500
MAX_CELLS = 10_000_000
MAX_CLASSES = 10
MAX_STEPS = 1_000_000
MAX_PINS = 6
MAX_FILE_BYTES = 50_000_000
# Squares of the data must fit in float64, with room for sums.
MAX_MAGNITUDE = 1e140


class Refusal(ValueError):
    """Input that gradlab cannot use. The message names the cause and is fit to show a user."""


def refuse_above(limit: int, amount: int, things: str) -> None:
    """`things` is a translated plural, such as "rows"."""
    if amount > limit:
        raise Refusal(
            tr("Too many {things}: {amount}, and the limit is {limit}.").format(
                things=things, amount=count(amount), limit=count(limit)
            )
        )
