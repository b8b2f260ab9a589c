"""From the text of a model's formula to its expression."""

import math
import re
import unicodedata
from typing import cast

from lark import Token

from gradlab.core.data.expression import Expression, number
from gradlab.core.data.formula import constant_value
from gradlab.core.data.formula_grouping import grouped
from gradlab.core.data.formula_syntax import Node, function_name, kind, parts, syntax_tree, tokens
from gradlab.core.data.model_formula import ModelFormula, TypedFeature
from gradlab.core.limits import MAX_NONLINEAR_WEIGHTS
from gradlab.text.refusals import BadFormula


def parsed_model(text: str) -> ModelFormula:
    """Return the formula, which may begin with ŷ =, y = or z =. Any mistake raises `BadFormula`."""
    tree = grouped(syntax_tree(text, with_weights=True), text)
    if kind(tree) == "relation":
        left, relation, tree = parts(tree)
        if kind(left) != "VARIABLE" or _is_feature(left) or relation != "=":
            raise BadFormula(text, cast(Token, relation).start_pos or 0, "relation")
    variables = tuple(
        TypedFeature(name=str(token), place=token.start_pos or 0, subscript=_subscript(token))
        for token in tokens(tree)
        if token.type == "VARIABLE"
    )
    for token in tokens(tree):
        if token.type == "VARIABLE" and not _is_feature(token):
            raise BadFormula(text, token.start_pos or 0, "target")
        if token.type in ("NUMBER", "SUPERSCRIPT") and math.isinf(constant_value(token)):
            raise BadFormula(text, token.start_pos or 0, "huge")
    weights = sorted({_subscript(token) or 0 for token in tokens(tree) if token.type == "WEIGHT"})
    if not weights:
        raise BadFormula(text, 0, "no weight")
    formula = ModelFormula(text, _expression(tree, weights), tuple(weights), variables)
    if len(weights) > MAX_NONLINEAR_WEIGHTS and not formula.linear:
        raise BadFormula(text, 0, "many weights", most=MAX_NONLINEAR_WEIGHTS)
    return formula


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
