"""A typed function or boundary, such as x·sin 3x or x1² + x2² < 1.

Lark parses it, and only the arithmetic listed here is ever done. All of it is in float64, so 9^9^9 overflows
at once.
"""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import cast

import numpy as np
from lark import Lark, Token, Tree, UnexpectedInput, UnexpectedToken

from gradlab.core.arrays import Array
from gradlab.text.refusals import BadFormula

_FUNCTIONS: dict[str, Callable[[Array], Array]] = {
    "sinh": np.sinh, "cosh": np.cosh, "tanh": np.tanh, "sin": np.sin, "sen": np.sin, "cos": np.cos,
    "tan": np.tan, "atan": np.arctan, "exp": np.exp, "log": np.log, "ln": np.log, "sqrt": np.sqrt,
    "√": np.sqrt, "abs": np.abs, "sign": np.sign, "floor": np.floor,
}  # fmt: skip
_OPERATIONS = {
    "add": ("+", np.add), "subtract": ("−", np.subtract), "multiply": ("·", np.multiply),
    "divide": ("/", np.divide), "power": ("^", np.power),
}  # fmt: skip
_CONSTANTS = {"pi": np.pi, "π": np.pi, "e": np.e}
_NAMES = "|".join(_FUNCTIONS)
# As on a blackboard, 3x is a product, and sin 3x needs no brackets.
_GRAMMAR = rf"""
    ?start: sum | sum RELATION sum -> relation
    ?sum: term | sum "+" term -> add | sum _MINUS term -> subtract
    ?term: signed | term _TIMES signed -> multiply | term "/" signed -> divide
    ?signed: chain | _MINUS signed -> negative | "+" signed
    ?chain: factors | bare | chain bare -> multiply
    bare: FUNCTION factors -> call
    ?factors: raised | factors raised -> multiply
    ?raised: atom | atom _POWER exponent -> power | atom SUPERSCRIPT -> power
    ?exponent: raised | _MINUS exponent -> negative
    ?atom: NUMBER | VARIABLE | CONSTANT | "(" sum ")" | CALL sum ")" -> call
    CALL.4: /({_NAMES})\s*\(/i
    FUNCTION.3: /{_NAMES}/i
    _POWER.2: "^" | "**"
    _TIMES: /[*·×]/
    _MINUS: /[-−–]/
    RELATION: /[<>]=?|[=≤≥]/
    NUMBER: /([0-9]+[.,]?[0-9]*|[.,][0-9]+)([eE][-+]?[0-9]+)?/
    SUPERSCRIPT: /[⁰¹²³⁴⁵⁶⁷⁸⁹]+/
    VARIABLE: /x_?[12₁₂]|x|y/i
    CONSTANT: /pi|π|e/i
    %ignore /\s+/
"""
Node = Tree[Token] | Token


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr")


def _feature(variable: Token) -> int:
    return int(variable.lower()[-1] in "y2₂")


def _number(token: Token) -> float:
    return float(unicodedata.normalize("NFKC", token).replace(",", "."))


def _value(node: Node, x: Array) -> Array:
    if isinstance(node, Token):
        if node.type == "VARIABLE":
            return x[:, _feature(node)]
        return np.full(len(x), _CONSTANTS[node.lower()] if node.type == "CONSTANT" else _number(node))
    first, last = node.children[0], node.children[-1]
    if node.data == "negative":
        return -_value(last, x)
    if node.data == "call":
        return _FUNCTIONS[str(first).lower().rstrip("( \t")](_value(last, x))
    if node.data == "relation":
        return (_value(first, x) - _value(last, x)) * (-1 if str(node.children[1])[0] in "<≤" else 1)
    return np.asarray(_OPERATIONS[node.data][1](_value(first, x), _value(last, x)))


_BINDING = {"relation": 0, "add": 1, "subtract": 1, "multiply": 2, "divide": 2, "negative": 2, "power": 3}


def _written(node: Node, least: int = 0) -> str:
    """In brackets if it binds less tightly than `least`."""
    if isinstance(node, Token):
        return unicodedata.normalize("NFKC", node) if node.type == "SUPERSCRIPT" else str(node)
    first, last = node.children[0], node.children[-1]
    if node.data == "call":
        return f"{str(first).rstrip('( ')}({_written(last)})"
    own = _BINDING[node.data]
    if node.data == "negative":
        text = "−" + _written(last, own)
    else:
        symbol = str(node.children[1]) if node.data == "relation" else _OPERATIONS[node.data][0]
        left, right = (
            _written(first, own + (node.data == "power")),
            _written(last, own + (node.data != "multiply")),
        )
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
        return _written(self.tree)


@lru_cache(16)
def parsed(text: str, boundary: bool) -> Formula:
    try:
        tree: Node = _parser().parse(text)
    except UnexpectedInput as error:
        if isinstance(error, UnexpectedToken) and error.token.type == "$END":
            raise BadFormula(text, len(text), "unfinished") from None
        raise BadFormula(text, error.pos_in_stream or 0, "unexpected") from None
    if isinstance(tree, Tree) and tree.data == "relation":
        left, relation, right = tree.children
        if not boundary and (left, relation) != ("y", "="):
            raise BadFormula(text, cast(Token, relation).start_pos or 0, "relation")
        tree = tree if boundary else right
    elif boundary:
        raise BadFormula(text, len(text), "no relation")
    for token in Tree("all", [tree]).scan_values(lambda value: True):
        if isinstance(token, Token) and token.type == "VARIABLE" and token.lower() != "x" and not boundary:
            raise BadFormula(text, token.start_pos or 0, "variable")
    return Formula(text, tree)
