"""A formula that is not linear in its weights, written out with the values of those weights."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.data.expression import Expression, number
from gradlab.core.data.expression_text import as_text
from gradlab.core.data.model_formula import ModelFormula

_MOST_POINTS = 200


def _factors(node: Expression, power: int = 1) -> list[tuple[Expression, int]]:
    """Return the factors of a product, each with its power, which is −1 for a divisor."""
    if node.operation not in ("multiply", "divide"):
        return [(node, power)]
    left, right = node.operands
    return _factors(left, power) + _factors(right, -power if node.operation == "divide" else power)


def _filled_in(node: Expression, weights: Array, digits: int) -> Expression:
    """A weight takes in the numbers that multiply it, so 7000·0.138 is written as 966."""
    if node.operation == "weight":
        return number(float(f"{weights[node.index]:.{digits}g}"))
    factors = _factors(node)
    own = [(part, power) for part, power in factors if part.operation == "weight"]
    units = [
        (part, power) for part, power in factors if part.operation == "number" and part.number != math.pi
    ]
    if len(own) != 1 or not units:
        return replace(node, operands=tuple(_filled_in(part, weights, digits) for part in node.operands))
    ((weight, its_power),) = own
    value = weights[weight.index] ** its_power
    value *= np.prod([np.float64(part.number) ** power for part, power in units])
    product = number(float(f"{value:.{digits}g}"))
    for part, power in factors:
        if (part, power) not in own + units:
            operands = product, _filled_in(part, weights, digits)
            product = Expression("multiply" if power > 0 else "divide", operands)
    return product


@np.errstate(all="ignore")
def _rounded(formula: ModelFormula, weights: Array, x: Array) -> Expression:
    """Use three digits, or as many as give the same curve to a fiftieth of its height."""
    scores = formula.value(weights, x)
    for digits in range(3, 16):
        rounded = _filled_in(formula.expression, weights, digits)
        if not np.abs(rounded.at(x) - scores).max() > np.abs(scores).max() / 50:
            break
    return rounded


def with_its_weights(formula: ModelFormula, weights: Array, x: Array, features: Sequence[str]) -> str:
    """Return the score, such as 1.16·sin(6.17·x), for a row of weights and the training points x."""
    rounded = _rounded(formula, weights, x[:: 1 + len(x) // _MOST_POINTS])
    # A name such as "high - low" would read as arithmetic.
    names = [name if re.fullmatch(r"\w+|\(.*\)", name) else f"[{name}]" for name in features]
    return as_text(rounded, names)
