"""A model's own formula, such as w0 sin(w1 x), in the features x or x1, x2, … and the weights w0, w1, …

With k weights, w has the shape (..., k) and lists them in the order of their subscripts. The points x have
the shape (n, d).
"""

import math
import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import cast

import numpy as np
from lark import Token

from gradlab.core.arrays import Array
from gradlab.core.caching import cached_property
from gradlab.core.data.derivatives import at_zero_weights, derivative, is_linear
from gradlab.core.data.expression import Expression, evaluate, number
from gradlab.core.data.formula import constant_value
from gradlab.core.data.formula_grouping import grouped
from gradlab.core.data.formula_syntax import Node, function_name, kind, parts, syntax_tree, tokens
from gradlab.text.refusals import BadFormula, NoSuchFeature

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


@dataclass(frozen=True, eq=False)
class ModelFormula:
    """`weights` holds the subscripts that the formula uses, in rising order: (0, 2) for w2 x + w0."""

    text: str
    expression: Expression
    weights: tuple[int, ...]
    variables: tuple[Token, ...]
    """Each x that was typed, with its place in the text."""

    @property
    def weight_names(self) -> list[str]:
        """The name of each weight, such as w₂."""
        return [f"w{subscript}".translate(_SUBSCRIPTS) for subscript in self.weights]

    def check_features(self, count: int) -> None:
        """Raise a `BadFormula` unless each x names one of this many features. A bare x needs just one."""
        for token in self.variables:
            subscript = _subscript(token)
            if not (count == 1 if subscript is None else 1 <= subscript <= count):
                raise NoSuchFeature(self.text, token.start_pos or 0, name=str(token), features=count)

    @cached_property
    def linear(self) -> bool:
        """Whether it is linear in its weights as it is written, and so equals `offset` + Σ wⱼ·termⱼ."""
        return is_linear(self.expression)

    @cached_property
    def derivatives(self) -> list[Expression]:
        """∂z/∂w for each weight."""
        return [derivative(self.expression, j) for j in range(len(self.weights))]

    @property
    def terms(self) -> list[Expression]:
        """What each weight of a linear formula multiplies, which is the derivative by that weight."""
        return self.derivatives

    @cached_property
    def offset(self) -> Expression | None:
        """The part of a linear formula that has no weight, such as the x of x + w0, if there is one."""
        rest = at_zero_weights(self.expression)
        return None if rest.is_number(0) else rest

    @cached_property
    def intercept(self) -> int | None:
        """The place in `weights` of the first weight that stands alone, if there is one."""
        return next((j for j, slope in enumerate(self.derivatives) if slope.is_number(1)), None)

    def value(self, w: Array, x: Array) -> Array:
        """Return z, of shape (..., n). It is NaN or infinite where the formula is undefined."""
        return np.asarray(evaluate([self.expression], w, x)[0])

    def gradient(self, w: Array, x: Array) -> Array:
        """Return ∂z/∂w, of shape (k, ..., n)."""
        return evaluate(self.derivatives, w, x)

    def hessian(self, w: Array, x: Array) -> Array:
        """Return ∂²z/∂w², of shape (k, k, ..., n)."""
        return np.array([evaluate(row, w, x) for row in self._second_derivatives])

    @cached_property
    def _second_derivatives(self) -> list[list[Expression]]:
        return [[derivative(slope, j) for j in range(len(self.weights))] for slope in self.derivatives]


@lru_cache(32)
def model_formula(text: str) -> ModelFormula:
    """Return the formula, which may begin with ŷ =, y = or z =. Any mistake raises `BadFormula`."""
    tree = grouped(syntax_tree(text, with_weights=True), text)
    if kind(tree) == "relation":
        left, relation, tree = parts(tree)
        if kind(left) != "VARIABLE" or _is_feature(left) or relation != "=":
            raise BadFormula(text, cast(Token, relation).start_pos or 0, "relation")
    variables = tuple(token for token in tokens(tree) if token.type == "VARIABLE")
    for token in tokens(tree):
        if token.type == "VARIABLE" and not _is_feature(token):
            raise BadFormula(text, token.start_pos or 0, "target")
        if token.type in ("NUMBER", "SUPERSCRIPT") and math.isinf(constant_value(token)):
            raise BadFormula(text, token.start_pos or 0, "huge")
    weights = sorted({_subscript(token) or 0 for token in tokens(tree) if token.type == "WEIGHT"})
    if not weights:
        raise BadFormula(text, 0, "no weight")
    return ModelFormula(text, _expression(tree, weights), tuple(weights), variables)


def _is_feature(variable: Node) -> bool:
    return str(variable)[0] in "xX"


def _subscript(token: Token) -> int | None:
    digits = re.sub(r"\D", "", unicodedata.normalize("NFKC", token))
    return int(digits) if digits else None


def _expression(node: Node, weights: list[int]) -> Expression:
    """Return the expression that a grouped tree stands for."""
    if isinstance(node, Token):
        if node.type == "WEIGHT":
            return Expression("weight", index=weights.index(_subscript(node) or 0))
        if node.type == "VARIABLE":
            return Expression("feature", index=(_subscript(node) or 1) - 1)
        value = constant_value(node)
        return number(value) if value >= 0 else Expression("negative", (number(-value),))
    first, last = node.children[0], node.children[-1]
    if node.data == "brackets":
        return _expression(last, weights)
    if node.data == "call":
        return Expression(function_name(first).replace("√", "sqrt"), (_expression(last, weights),))
    if node.data == "power" and str(first).lower() == "e":
        return Expression("exp", (_expression(last, weights),))
    return Expression(str(node.data), tuple(_expression(child, weights) for child in node.children))
