"""A typed function or boundary, such as x·sin 3x or x1² + x2² < 1.

Lark parses it, and only the arithmetic listed here is ever done. All of it is in float64, so 9^9^9 overflows
at once.
"""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import cast

import numpy as np
from lark import Token, Tree

from gradlab.core.arrays import Array
from gradlab.core.data.expression import FUNCTIONS
from gradlab.core.data.formula_grouping import grouped
from gradlab.core.data.formula_syntax import Node, function_name, kind, syntax_tree, tokens
from gradlab.text.refusals import BadFormula

_OPERATIONS = {
    "add": ("+", np.add), "subtract": ("−", np.subtract), "multiply": ("·", np.multiply),
    "divide": ("/", np.divide), "power": ("^", np.power),
}  # fmt: skip
_CONSTANTS = {"pi": np.pi, "π": np.pi, "e": np.e}


def _feature(variable: Token) -> int:
    return int(variable.lower()[-1] in "y2₂")


def constant_value(token: Token) -> float:
    """Returns the value of a number, a superscript, π or e."""
    if token.type == "CONSTANT":
        return _CONSTANTS[token.lower()]
    return float(unicodedata.normalize("NFKC", token).replace(",", ".").replace("−", "-"))


def _value(node: Node, x: Array) -> Array:
    if isinstance(node, Token):
        if node.type == "VARIABLE":
            return x[:, _feature(node)]
        return np.full(len(x), constant_value(node))
    first, last = node.children[0], node.children[-1]
    if node.data == "brackets":
        return _value(last, x)
    if node.data == "negative":
        return -_value(last, x)
    if node.data == "call":
        return FUNCTIONS[function_name(first)](_value(last, x))
    if node.data == "relation":
        return (_value(first, x) - _value(last, x)) * (-1 if str(node.children[1])[0] in "<≤" else 1)
    return np.asarray(_OPERATIONS[node.data][1](_value(first, x), _value(last, x)))


_BINDING = {"relation": 0, "add": 1, "subtract": 1, "multiply": 2, "divide": 2, "negative": 2, "power": 3}


def written(node: Node, least: int = 0) -> str:
    """A grouped tree as text, in brackets if it binds less tightly than `least`."""
    if isinstance(node, Token):
        if node.type != "SUPERSCRIPT":
            return node.replace(",", ".")
        digits = unicodedata.normalize("NFKC", node)
        return digits if digits.isdecimal() else f"({digits})"
    first, last = node.children[0], node.children[-1]
    if node.data == "brackets":
        return written(last, least)
    if node.data == "call":
        return f"{function_name(first)}({written(last)})"
    own = _BINDING[node.data]
    if node.data == "negative":
        text = "−" + written(last, own)
    else:
        symbol = str(node.children[1]) if node.data == "relation" else _OPERATIONS[node.data][0]
        left = written(first, own + 1 if node.data == "power" else own)
        right = written(last, own if node.data == "multiply" else own + 1)
        # Without these brackets, e^2·x and x^1/2 would be in doubt again.
        is_open = right == "1" or (left.lower() == "e" and kind(last) != "VARIABLE")
        if node.data == "power" and is_open and not right.startswith("("):
            right = f"({right})"
        text = left + (f" {symbol} " if own < 2 else symbol) + right
    return f"({text})" if own < least else text


@dataclass(frozen=True, eq=False)
class Formula:
    text: str
    tree: Node

    @np.errstate(all="ignore")
    def at(self, x: Array) -> Array:
        """For rows of features. A boundary is positive where its relation holds, or left of = is larger."""
        return _value(self.tree, x)

    @property
    def reading(self) -> str:
        """With every product and bracket written out."""
        return written(self.tree)


@lru_cache(16)
def parsed(text: str, boundary: bool) -> Formula:
    """A function of x, or a `boundary` in x1 and x2. Text that is neither raises `BadFormula`."""
    tree = grouped(syntax_tree(text), text)
    if isinstance(tree, Tree) and tree.data == "relation":
        left, relation, right = tree.children
        if not boundary and (left, relation) != ("y", "="):
            raise BadFormula(text, cast(Token, relation).start_pos or 0, "relation")
        tree = tree if boundary else right
    elif boundary:
        raise BadFormula(text, len(text), "no relation")
    for token in tokens(tree):
        if token.type == "VARIABLE" and token.lower() != "x" and not boundary:
            raise BadFormula(text, token.start_pos or 0, "variable")
    return Formula(text, tree)
