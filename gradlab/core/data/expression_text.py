"""An expression written out, for a person to read or for NumPy to run.

The text is made from the tree alone, so nothing that a user typed can reach a script as code.
"""

import math
import re
from collections.abc import Sequence

from gradlab.core.data.expression import Expression
from gradlab.core.data.model_formula import ModelFormula
from gradlab.text.numerals import number, superscript

# How tightly each operation holds its operands. A part that holds less tightly than needed gets brackets.
_SUM, _PRODUCT, _POWER, _ATOM = range(4)
_TIGHTNESS = {
    "add": _SUM,
    "subtract": _SUM,
    "negative": _SUM,
    "multiply": _PRODUCT,
    "times": _PRODUCT,
    "divide": _PRODUCT,
    "power": _POWER,
}
# Each operation's sign in print and in Python, and how tight its left and right operands must be.
_BINARY = {
    "add": (" + ", " + ", _SUM, _PRODUCT),
    "subtract": (" − ", " - ", _SUM, _PRODUCT),
    "multiply": ("·", " * ", _PRODUCT, _POWER),
    "times": ("·", " * ", _PRODUCT, _POWER),
    "divide": ("/", " / ", _PRODUCT, _POWER),
    "power": ("^", " ** ", _ATOM, _ATOM),
}
_CONSTANTS = {math.pi: "π", math.e: "e"}
_IN_NUMPY = {"atan": "arctan", "ln": "log", "√": "sqrt"}


def _bracketed(text: str, node: Expression, least: int) -> str:
    # A number such as −2 or 2·10⁻⁷ is not one piece.
    is_compound = node.operation == "number" and not re.fullmatch(r"[\w.,]+|π", text, re.ASCII)
    tightness = _SUM if is_compound else _TIGHTNESS.get(node.operation, _ATOM)
    return f"({text})" if tightness < least else text


def as_text(node: Expression, features: Sequence[str], weights: Sequence[str] = ()) -> str:
    """Return the expression as in a book, such as sin(2π·x), given how to write each feature and weight."""
    if node.operation == "number":
        return _CONSTANTS.get(node.number) or number(node.number, 15)
    if node.operation in ("feature", "weight"):
        return (features if node.operation == "feature" else weights)[node.index]
    # The level of a category is named as in "colour = red", which needs brackets inside arithmetic.
    features = [f"[{name}]" if " = " in name and name[0] != "[" else name for name in features]
    texts = [as_text(operand, features, weights) for operand in node.operands]
    if node.operation == "negative":
        return "−" + _bracketed(texts[0], node.operands[0], _PRODUCT)
    if node.operation not in _BINARY:
        return f"{node.operation}({texts[0]})"
    sign, _, *leasts = _BINARY[node.operation]
    left, right = map(_bracketed, texts, node.operands, leasts)
    if sign == "^" and right.isdecimal() and node.operands[1].operation == "number":
        return left + superscript(int(right))
    if sign == "·" and right == "π" and left.isdecimal():
        return left + right
    return left + sign + right


def as_factor(node: Expression, features: Sequence[str]) -> str:
    """Return an expression without weights as text that can follow a weight, so a sum is in brackets."""
    return _bracketed(as_text(node, features), node, _PRODUCT)


def as_numpy(node: Expression) -> str:
    """Return Python source for the expression, in the points x, (n, d), and the weights w, (k,)."""
    if node.operation == "number":
        return "np.pi" if node.number == math.pi else repr(float(node.number))
    if node.operation == "feature":
        return f"x[:, {node.index}]"
    if node.operation == "weight":
        return f"w[{node.index}]"
    texts = [as_numpy(operand) for operand in node.operands]
    if node.operation == "negative":
        return "-" + _bracketed(texts[0], node.operands[0], _PRODUCT)
    if node.operation == "times":
        # Only a nonlinear formula's derivatives have this product, and their script defines it.
        return f"times({texts[0]}, {texts[1]})"
    if node.operation not in _BINARY:
        return f"np.{_IN_NUMPY.get(node.operation, node.operation)}({texts[0]})"
    _, sign, *leasts = _BINARY[node.operation]
    return sign.join(map(_bracketed, texts, node.operands, leasts))


def formula_as_numpy(formula: ModelFormula) -> str:
    """Return source that gives the formula's value at every point, even if it does not use x."""
    return as_numpy(formula.expression) + ("" if formula.variables else " + 0 * x[:, 0]")
