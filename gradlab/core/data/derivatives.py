"""The derivative of an expression by one weight, found by the rules of calculus.

    (u + v)′ = u′ + v′        (uv)′ = u′v + uv′        (u/v)′ = u′/v − (u/v)·v′/v
    f(u)′ = f′(u)·u′          (uᵛ)′ = v·uᵛ⁻¹·u′ + uᵛ·ln u·v′

The result is another expression, so the same rules give second derivatives.
"""

import math
from collections.abc import Callable
from functools import cache

from gradlab.core.data.expression import Expression, number

ZERO = number(0)
ONE = number(1)
TWO = number(2)


# These build expressions, and leave out what a person would: adding 0, and multiplying by 0 or 1.


def _add(u: Expression, v: Expression) -> Expression:
    if u.is_number(0):
        return v
    return u if v.is_number(0) else Expression("add", (u, v))


def _negative(u: Expression) -> Expression:
    if u.operation == "negative":
        return u.operands[0]
    return u if u.is_number(0) else Expression("negative", (u,))


def _subtract(u: Expression, v: Expression) -> Expression:
    if u.is_number(0):
        return _negative(v)
    if u.operation == v.operation == "number" and u.number >= v.number:
        return number(u.number - v.number)
    return u if v.is_number(0) else Expression("subtract", (u, v))


def _multiply(u: Expression, v: Expression, operation: str = "multiply") -> Expression:
    if u.is_number(0) or v.is_number(0):
        return ZERO
    if u.is_number(1):
        return v
    return u if v.is_number(1) else Expression(operation, (u, v))


def _times(u: Expression, v: Expression) -> Expression:
    """Return the product in which a factor of 0 wins over an infinite one."""
    return _multiply(u, v, operation="times")


def _divide(u: Expression, v: Expression) -> Expression:
    return u if u.is_number(0) or v.is_number(1) else Expression("divide", (u, v))


def _power(u: Expression, v: Expression) -> Expression:
    return u if v.is_number(1) else Expression("power", (u, v))


def _call(name: str, u: Expression) -> Expression:
    return Expression(name, (u,))


# The derivative f′(u) of each function, given u and f(u). At a kink or a jump it is taken to be 0.
_SLOPES: dict[str, Callable[[Expression, Expression], Expression]] = {
    "sin": lambda u, f: _call("cos", u),
    "cos": lambda u, f: _negative(_call("sin", u)),
    "tan": lambda u, f: _add(ONE, _power(f, TWO)),
    "sinh": lambda u, f: _call("cosh", u),
    "cosh": lambda u, f: _call("sinh", u),
    "tanh": lambda u, f: _subtract(ONE, _power(f, TWO)),
    "atan": lambda u, f: _divide(ONE, _add(ONE, _power(u, TWO))),
    "exp": lambda u, f: f,
    "ln": lambda u, f: _divide(ONE, u),
    "log10": lambda u, f: _divide(number(1 / math.log(10)), u),
    "log2": lambda u, f: _divide(number(1 / math.log(2)), u),
    "sqrt": lambda u, f: _divide(number(0.5), f),
    "abs": lambda u, f: _call("sign", u),
    "sign": lambda u, f: ZERO,
    "floor": lambda u, f: ZERO,
}


def derivative(expression: Expression, weight: int) -> Expression:
    """Return the derivative by the weight at this place in the row of weights."""

    @cache
    def of(node: Expression) -> Expression:
        if weight not in node.weights:
            return ZERO
        if node.operation == "weight":
            return ONE
        if len(node.operands) == 1:
            return _of_function(node, du=of(node.operands[0]))
        return _of_operation(node, du=of(node.operands[0]), dv=of(node.operands[1]))

    return of(expression)


def _of_function(node: Expression, du: Expression) -> Expression:
    if node.operation == "negative":
        return _negative(du)
    slope = _SLOPES[node.operation](node.operands[0], node)
    # The root is infinitely steep at 0, and yet √(w·x) does not change with w where x = 0.
    return _times(slope, du) if node.operation == "sqrt" else _multiply(slope, du)


def _of_operation(node: Expression, du: Expression, dv: Expression) -> Expression:
    u, v = node.operands
    if node.operation == "add":
        return _add(du, dv)
    if node.operation == "subtract":
        return _subtract(du, dv)
    if node.operation == "divide":
        return _subtract(_divide(du, v), _times(node, _divide(dv, v)))
    if node.operation == "power":
        by_base = _times(_times(v, _power(u, _subtract(v, ONE))), du)
        by_exponent = _multiply(_times(node, _call("ln", u)), dv)
        return _add(by_base, by_exponent)
    return _add(_multiply(du, v, node.operation), _multiply(u, dv, node.operation))


def is_linear(node: Expression) -> bool:
    """Return whether weights are only added, and multiplied or divided by what has no weight."""
    with_weights = [operand for operand in node.operands if operand.weights]
    if not with_weights:
        return True
    if node.operation == "multiply":
        keeps_linear = len(with_weights) == 1
    elif node.operation == "divide":
        keeps_linear = not node.operands[1].weights
    else:
        keeps_linear = node.operation in ("add", "subtract", "negative")
    return keeps_linear and all(map(is_linear, with_weights))


def at_zero_weights(node: Expression) -> Expression:
    """Return what is left of a linear expression when every weight is 0."""
    if not node.weights:
        return node
    if node.operation == "weight":
        return ZERO
    rebuild: dict[str, Callable[..., Expression]] = {
        "add": _add,
        "subtract": _subtract,
        "multiply": _multiply,
        "divide": _divide,
        "negative": _negative,
    }
    return rebuild[node.operation](*map(at_zero_weights, node.operands))
