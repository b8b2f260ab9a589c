"""A classifier's y: numbers or words as classes."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from gradlab.core import limits
from gradlab.core.arrays import Array
from gradlab.core.data.variables import distinct_names, number_name, places_among
from gradlab.files.tables.column import Column
from gradlab.files.tables.numbers import is_missing, is_number
from gradlab.files.tables.reading import Doubt, Kind, Way
from gradlab.text.language import tr
from gradlab.text.refusals import TooMany


def has_text_labels(column: Column) -> bool:
    """Among numbered classes a word that recurs, such as "2+", is a class too.

    One that does not is a slip.
    """
    if column.stated:
        return not column.numeric
    commonest = Counter(column.cells).most_common(100)
    words = [n for cell, n in commonest if not (is_number(cell) or is_missing(cell))]
    return column.kind != Kind.NUMBERS or min(words, default=0) > 1


def _too_many(amount: int, name: str) -> str:
    return str(TooMany(tr("classes in “{name}”").format(name=name), amount, limits.MAX_CLASSES))


def number_classes(labels: Array, name: str) -> tuple[Array, tuple[str, ...]]:
    values, indices = np.unique(labels, return_inverse=True)
    if len(values) > limits.MAX_CLASSES:
        advice = tr("They look like measurements: use the linear model.")
        raise Doubt(f"{_too_many(len(values), name)} {advice}", Way.TARGET)
    return indices.astype(float), tuple(map(number_name, values))


def text_classes(labels: Sequence[str], name: str) -> tuple[Array, tuple[str, ...]]:
    names = distinct_names(map(str, labels))
    if len(names) > limits.MAX_CLASSES:
        raise Doubt(_too_many(len(names), name), Way.TARGET)
    return places_among(names, labels), names
