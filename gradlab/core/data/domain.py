"""Where a formula has no value, as at the logarithm of a negative number. A mere overflow does not count."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.data.expression import Expression, evaluate, nodes_of
from gradlab.core.data.model_formula import ModelFormula
from gradlab.text.refusals import UndefinedAt

# These are infinite at 0 itself, which is a gap in their domain.
_WITH_A_POLE = ("ln", "log10", "log2", "divide", "power")


def first_undefined(expressions: list[Expression], w: Array, x: Array) -> int | None:
    """Return the first row of x at which an expression is undefined for the weights w, (m, k), if any."""
    rows = np.flatnonzero(~np.isfinite(evaluate(expressions, w, x)).all(axis=(0, 1)))
    if not len(rows):
        return None
    in_a_gap = np.zeros(len(rows), bool)
    for node in nodes_of(expressions):
        if node.operation in (*_WITH_A_POLE, "sqrt"):
            values = evaluate([node, *node.operands], w, x[rows])
            value, operands = values[0], values[1:]
            at_a_pole = np.isinf(value) & (operands == 0).any(axis=0)
            in_a_gap |= (np.isfinite(operands).all(axis=0) & (np.isnan(value) | at_a_pole)).any(axis=0)
    return int(rows[in_a_gap.argmax()]) if in_a_gap.any() else None


def check_points(formula: ModelFormula, x: Array, features: tuple[str, ...]) -> None:
    """Raise `UndefinedAt` if a part of the formula without weights has no value at a point, whatever w is."""
    parts = [
        operand
        for node in nodes_of([formula.expression])
        for operand in node.operands
        if node.weights and not operand.weights
    ]
    defined = np.isfinite(evaluate(parts, np.empty(0), x)).all(axis=0)
    if not defined.all():
        raise UndefinedAt(features, x[defined.argmin()].tolist())
