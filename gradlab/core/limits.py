"""What gradlab takes on."""

from gradlab.text.refusals import OverLimit

MAX_ROWS = 200_000
MAX_FEATURES = 50
# The characters of a formula, and the weights of a nonlinear one, which has a derivative for each pair.
MAX_FORMULA = 400
MAX_NONLINEAR_WEIGHTS = 16
MAX_DEGREE = 20
MAX_WAVES = 200
MAX_WEIGHTS = 500
MAX_CELLS = 10_000_000
MAX_CLASSES = 10
MAX_STEPS = 1_000_000
MAX_LAYERS, MAX_UNITS = 3, 16
# Of the set-ups that are kept for comparison: those that follow the points, and those that are frozen.
MAX_FOLLOWING = 6
MAX_FROZEN = 3
MAX_TABLE_BYTES = 50_000_000
# Twice the most points, with every digit, take half of this.
MAX_DOCUMENT_BYTES = 1_000_000_000
# Squares of the data must fit in float64, with room for sums.
MAX_MAGNITUDE = 1e140

_MOST = {
    "rows": MAX_ROWS,
    "features": MAX_FEATURES,
    "classes": MAX_CLASSES,
    "weights": MAX_WEIGHTS,
    "cells": MAX_CELLS,
}


def check(**amounts: int) -> None:
    for counted, amount in amounts.items():
        if amount > _MOST[counted]:
            raise OverLimit(counted, amount, _MOST[counted])


# How many other samples a model is fitted to, to show how much its fit varies.
REFITS = 30
