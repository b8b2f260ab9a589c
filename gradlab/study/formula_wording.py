"""A formula that is not linear in its weights, written out with the values of those weights."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.data.expression import Expression, number
from gradlab.core.data.expression_text import as_text
from gradlab.core.data.model_formula import ModelFormula

_MOST_POINTS = 200


@np.errstate(all="ignore")
def _rounded(formula: ModelFormula, weights: Array, x: Array) -> Array:
    """Return the weights to three digits, or as many as give the same curve to a fiftieth of its height."""
    scores = formula.value(weights, x)
    for digits in range(3, 15):
        rounded = np.array([float(f"{weight:.{digits}g}") for weight in weights])
        if not np.abs(formula.value(rounded, x) - scores).max() > np.abs(scores).max() / 50:
            return rounded
    return weights


def _filled_in(node: Expression, weights: Array) -> Expression:
    if node.operation == "weight":
        return number(float(weights[node.index]))
    return replace(node, operands=tuple(_filled_in(operand, weights) for operand in node.operands))


def with_its_weights(formula: ModelFormula, weights: Array, x: Array, features: Sequence[str]) -> str:
    """Return the score, such as 1.16·sin(6.17·x), for a row of weights and the training points x."""
    rounded = _rounded(formula, weights, x[:: 1 + len(x) // _MOST_POINTS])
    # A name such as "high - low" would read as arithmetic.
    names = [name if re.fullmatch(r"\w+|\(.*\)", name) else f"[{name}]" for name in features]
    return as_text(_filled_in(formula.expression, rounded), names)
