"""An expression as text: for a reader, or as NumPy code for an exported script."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gradlab.core.data.expression import Expression

# How tightly each operation holds its operands. Leaves and functions hold tighter than all of these.
_SUM, _PRODUCT, _POWER, _WHOLE = range(4)
_BINDING = {
    "add": _SUM, "subtract": _SUM, "negative": _SUM,
    "multiply": _PRODUCT, "times": _PRODUCT, "divide": _PRODUCT, "power": _POWER,
}  # fmt: skip
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_NUMPY_NAMES = {"ln": "np.log", "atan": "np.arctan", "times": "times"}


@dataclass(frozen=True)
class _Writer:
    signs: Mapping[str, str]
    features: Sequence[str]
    weights: Sequence[str]
    is_code: bool

    def text(self, node: Expression, least: int = _SUM) -> str:
        """Return the text, in brackets if it holds together less tightly than `least`."""
        if not node.operands:
            text = self._leaf(node)
            is_loose = text.startswith(("-", "−")) or (least == _WHOLE and "×" in text)
            return f"({text})" if is_loose and least > _SUM else text
        if node.operation not in self.signs:
            name = (
                _NUMPY_NAMES.get(node.operation, f"np.{node.operation}") if self.is_code else node.operation
            )
            return f"{name}({', '.join(map(self.text, node.operands))})"
        text = self._operation(node)
        return f"({text})" if _BINDING[node.operation] < least else text

    def _leaf(self, node: Expression) -> str:
        if node.operation == "feature":
            return self.features[node.index]
        if node.operation == "weight":
            return self.weights[node.index]
        named = {math.pi: "np.pi", math.e: "np.e"} if self.is_code else {math.pi: "π", math.e: "e"}
        digits = repr(float(node.number))
        # In code a number stays a float, because Python would work out 9**9**9 to its last digit.
        return named.get(node.number, digits if self.is_code else digits.removesuffix(".0"))

    def _operation(self, node: Expression) -> str:
        sign = self.signs[node.operation]
        first, last = node.operands[0], node.operands[-1]
        if node.operation == "negative":
            return sign + self.text(last, _PRODUCT)
        if node.operation == "power":
            base, exponent = self.text(first, _WHOLE), self.text(last, _WHOLE)
            if exponent.isdecimal() and not self.is_code:
                return base + exponent.translate(_SUPERSCRIPTS)
            return base + sign + exponent
        own = _BINDING[node.operation]
        # A minus sign in front of a product needs no brackets, as in −w₁·x.
        is_signed = first.operation == "negative" or not first.operands
        return self.text(first, _SUM if is_signed else own) + sign + self.text(last, own + 1)


def written(node: Expression, features: Sequence[str], weights: Sequence[str] = ()) -> str:
    """Return the text for a reader, given the text of each feature, and each weight's name or value."""
    signs = {"add": " + ", "subtract": " − ", "multiply": "·", "times": "·", "divide": "/", "power": "^"}
    return _Writer({**signs, "negative": "−"}, features, weights, is_code=False).text(node)


def as_code(node: Expression, features: Sequence[str], weights: Sequence[str] = ()) -> str:
    """Return NumPy code, given the code for each feature and weight. None of it is text that was typed.

    The derivative of a formula that is not linear may call `times(a, b)`, a product in which 0 wins.
    """
    signs = {"add": " + ", "subtract": " - ", "multiply": " * ", "divide": " / ", "power": " ** "}
    return _Writer({**signs, "negative": "-"}, features, weights, is_code=True).text(node)
