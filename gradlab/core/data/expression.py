"""An expression is a tree of arithmetic on numbers, features and weights, such as w₀·sin(w₁·x).

Only the operations in `OPERATIONS` are ever done. All of them are in float64, so 9^9^9 overflows at once.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.caching import cached_property

FUNCTIONS: dict[str, Callable[[Array], Array]] = {
    "sinh": np.sinh, "cosh": np.cosh, "tanh": np.tanh, "sin": np.sin, "cos": np.cos, "tan": np.tan,
    "atan": np.arctan, "exp": np.exp, "log10": np.log10, "log2": np.log2, "ln": np.log, "sqrt": np.sqrt,
    "√": np.sqrt, "abs": np.abs, "sign": np.sign, "floor": np.floor,
}  # fmt: skip


def _times(a: Array, b: Array) -> Array:
    """Return a·b, where 0 times anything is 0. At x = 0 the derivative of xʷ is 0·ln 0, which means 0."""
    return np.where((a == 0) | (b == 0), 0.0, a * b)


OPERATIONS: dict[str, Callable[..., Array]] = {
    "add": np.add,
    "subtract": np.subtract,
    "multiply": np.multiply,
    "times": _times,
    "divide": np.divide,
    "power": np.power,
    "negative": np.negative,
    **FUNCTIONS,
}


@dataclass(frozen=True, eq=False)
class Expression:
    """One of the `OPERATIONS` on its operands, or a leaf: a "number", a "feature" or a "weight"."""

    operation: str
    operands: tuple["Expression", ...] = ()
    number: float = 0.0
    """The value of a number."""
    index: int = 0
    """The column of x that a feature reads, or the place of a weight in the row of weights."""

    @cached_property
    def weights(self) -> frozenset[int]:
        """The places of the weights that it contains."""
        own = [self.index] if self.operation == "weight" else []
        return frozenset(own).union(*(operand.weights for operand in self.operands))

    def is_number(self, value: float) -> bool:
        """Return whether it is just this number."""
        return self.operation == "number" and self.number == value

    def at(self, x: Array) -> Array:
        """Return the values, (n,), of an expression without weights at the points x, (n, d)."""
        return np.asarray(evaluate([self], w=np.empty(0), x=x)[0])


def number(value: float) -> Expression:
    """Return the expression that is this number."""
    return Expression("number", number=value)


def nodes_of(expressions: list[Expression]) -> list[Expression]:
    """Return the expressions and all their parts. A part that they share is listed once."""
    found: dict[Expression, None] = {}
    waiting = list(expressions)
    while waiting:
        node = waiting.pop()
        if node not in found:
            found[node] = None
            waiting += node.operands
    return list(found)


@np.errstate(all="ignore")
def evaluate(expressions: list[Expression], w: Array, x: Array) -> Array:
    """Return the values, (len(expressions), ..., n), for weights (..., k) at the points x, (n, d).

    A value is NaN or infinite where its expression is undefined.
    """
    # A formula and its derivatives share many parts, and each part is worked out once.
    known: dict[Expression, Array] = {}

    def value(node: Expression) -> Array:
        if node.operation == "number":
            return np.asarray(node.number)
        if node.operation == "feature":
            return x[:, node.index]
        if node.operation == "weight":
            return w[..., node.index, None]
        if node not in known:
            known[node] = OPERATIONS[node.operation](*map(value, node.operands))
        return known[node]

    values = np.empty((len(expressions), *w.shape[:-1], len(x)))
    for k, expression in enumerate(expressions):
        values[k] = value(expression)
    return values
