"""Puts in the brackets that a blackboard leaves out, as in sin 3x and e^-2x.

Where people would put them in different places, as in √2x, the formula is refused.
"""

import re
from collections import deque
from itertools import pairwise
from typing import NoReturn

from lark import Token, Tree

from gradlab.core.data.formula_syntax import Node, function_name, kind, parts, product, tokens
from gradlab.text.refusals import BadFormula

# In 1,000 the comma may group thousands, and in log(2, x) it is meant to separate two arguments.
_DOUBTFUL_COMMA = re.compile(r"[1-9]\d{0,2},\d\d0|\d+,")


def grouped(tree: Node, text: str) -> Node:
    """The syntax tree of `text`, with products, powers and calls in place of what stands side by side."""
    for token in tokens(tree):
        following = text[token.end_pos :]
        if token.type == "NUMBER" and _DOUBTFUL_COMMA.fullmatch(token):
            raise BadFormula(text, _start(token), "comma")
        if token.type == "FUNCTION" and token != "√":
            # log2x could be log₂ x or ln 2x.
            joined = r"[.,]?\w" if token[-1].isdecimal() else r"[.,]?[0-9]"
            if re.match(joined, following) and not re.match("[⁰¹²³⁴-⁹]", following):
                raise BadFormula(text, _start(token), "joined")
    return _Grouping(text).of(tree)


def _start(node: Node) -> int:
    return tokens(node)[0].start_pos or 0


def _varies(node: Node) -> bool:
    return any(token.type == "VARIABLE" for token in tokens(node))


def _base(node: Node) -> Node:
    return parts(node)[0] if kind(node) == "power" else node


def _unsigned(node: Node) -> Node:
    return _unsigned(parts(node)[0]) if kind(node) == "negative" else node


def _is_function(node: Node) -> bool:
    return kind(_base(node)) in ("call", "head")


def _is_letter(node: Node) -> bool:
    """Whether it is π, a variable, a weight or a power of those two, which continue a term such as 2x."""
    return kind(node) == "CONSTANT" or kind(_base(node)) in ("VARIABLE", "WEIGHT")


def _is_e(node: Node) -> bool:
    return kind(node) == "CONSTANT" and str(node).lower() == "e"


def _has_open_exponent(node: Node) -> bool:
    """Whether it is a power in which nothing shows where the exponent ends."""
    return kind(node) == "power" and kind(_unsigned(parts(node)[1])) not in ("brackets", "SUPERSCRIPT")


def _last_factor(node: Node) -> Node:
    return _last_factor(parts(node)[-1]) if kind(node) in ("multiply", "divide", "negative") else node


class _Grouping:
    """Methods that take `rest`, the things still to come in a row, remove from it those that they use."""

    def __init__(self, text: str) -> None:
        self._text = text

    def of(self, node: Node, *, is_divisor: bool = False) -> Node:
        if isinstance(node, Token):
            return node
        if node.data == "side_by_side":
            factors = self._factors([self.of(child) for child in node.children])
            for factor in factors[1:]:
                # 1/2x is 1/(2x), but 1/2 x is as often meant as a half of x.
                if is_divisor and not self._is_joined(factor):
                    self._refuse(factor)
            return product(factors)
        if node.data in ("multiply", "divide"):
            divides = node.data == "divide"
            left = self.of(node.children[0])
            right = self.of(node.children[1], is_divisor=divides)
            if self._could_take_in(_last_factor(left), right, divides=divides):
                self._refuse(right)
            return Tree(node.data, [left, right])
        return Tree(node.data, [self.of(child) for child in node.children])

    def _refuse(self, node: Node, cause: str = "ambiguous") -> NoReturn:
        raise BadFormula(self._text, _start(node), cause)

    def _is_joined(self, node: Node) -> bool:
        """Whether no space comes before it."""
        return not self._text[_start(node) - 1].isspace()

    def _factors(self, row: list[Node]) -> list[Node]:
        for before, item in pairwise(row):
            # x3 may be a power that has lost its ^, and 1 000 is not 1·0.
            is_late_number = kind(_base(item)) == "NUMBER" and kind(before) != "head"
            if is_late_number and (self._is_joined(item) or kind(before) == "NUMBER"):
                self._refuse(item, "number")
        rest = deque(row)
        factors = []
        while rest:
            factors.append(self._factor(rest))
        return factors

    def _factor(self, rest: deque[Node]) -> Node:
        item = rest.popleft()
        if kind(item) == "head":
            return self._call(item, rest)
        return self._power(item, rest) if rest and _has_open_exponent(item) else item

    def _call(self, head: Node, rest: deque[Node]) -> Node:
        name, *exponent = parts(head)
        if exponent and kind(rest[0]) == "brackets":
            argument = rest.popleft()
        elif exponent and kind(_base(rest[0])) == "brackets":
            self._refuse(rest[0])
        else:
            argument = self._argument(name, rest)
        call = Tree("call", [name, argument])
        if not exponent:
            return call
        # sin^-1 is the inverse function to some readers, and 1/sin to others.
        power = parts(exponent[0])[1] if kind(exponent[0]) == "brackets" else exponent[0]
        if not (isinstance(power, Token) and power.isdigit()):
            self._refuse(head, "power of a function")
        return Tree("power", [call, power])

    def _argument(self, name: Node, rest: deque[Node]) -> Node:
        """An argument without brackets is one term such as 2πx, and ends at the next function."""
        factors = [self._factor(rest)]
        is_root = function_name(name) == "√"
        while rest and not _is_function(rest[0]):
            if is_root or (any(map(_varies, factors)) and not _is_letter(rest[0])):
                self._refuse(rest[0])
            factors.append(self._factor(rest))
        if rest and not (is_root or any(map(_varies, factors))):
            self._refuse(rest[0])
        return product(factors)

    def _power(self, power: Node, rest: deque[Node]) -> Node:
        """e^-2x is e^(−2x), and x1^2x2 is x1²·x2."""
        base, exponent = parts(power)
        if _is_e(base) and not _varies(exponent):
            factors = [exponent]
            while rest and not any(map(_varies, factors)):
                is_plain = isinstance(_unsigned(exponent), Token) and not _is_function(rest[0])
                if not (is_plain and self._is_joined(rest[0])):
                    self._refuse(rest[0])
                factors.append(rest.popleft())
            exponent = product(factors)
        if rest and self._is_joined(rest[0]):
            if _varies(exponent):
                in_doubt = _is_letter(rest[0])
            else:
                in_doubt = not _varies(base) or (kind(base) == "VARIABLE" and _base(rest[0]) == base)
            if in_doubt:
                self._refuse(rest[0])
        return Tree("power", [base, exponent])

    def _could_take_in(self, factor: Node, operand: Node, *, divides: bool) -> bool:
        """Whether what follows a * or a / may be meant as part of the factor before, as in sin 2*x."""
        by_a_number = divides and not _varies(operand) and self._is_joined(operand)
        if kind(_base(factor)) == "call":
            name, argument = parts(_base(factor))
            is_open = kind(name) == "FUNCTION" and name != "√" and kind(argument) != "brackets"
            return is_open and (by_a_number or not _varies(argument))
        if not _has_open_exponent(factor):
            return False
        base, exponent = parts(factor)
        if _is_e(base):
            is_negative = self._text[: _start(exponent)].rstrip()[-1] in "-−–"
            return (by_a_number and is_negative) or (not _varies(exponent) and self._is_joined(operand))
        # x^1/2 is meant as a root, since nobody writes the power 1.
        return divides and _unsigned(exponent) == "1"
