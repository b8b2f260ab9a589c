"""Formulas in files of version 2, where log10(x) meant ln(10·x) and e^-2x meant e^(−2)·x."""

import re
from contextlib import suppress

from lark import Token, Tree

from gradlab.core.data.formula import written
from gradlab.core.data.formula_grouping import grouped
from gradlab.core.data.formula_syntax import Node, kind, parts, product, syntax_tree
from gradlab.text.refusals import BadFormula


def upgraded(text: str) -> str:
    """The text itself if it still means the same, and otherwise its old meaning with every bracket written.

    The file's points, and the words written about them, belong to the old meaning.
    """
    try:
        before = written(_grouped_as_before(syntax_tree(re.sub(r"(?i)(log)(?=[0-9])", r"\1 ", text))))
    except BadFormula:
        return text
    with suppress(BadFormula):
        if written(grouped(syntax_tree(text), text)) == before:
            return text
    return before


def _grouped_as_before(node: Node) -> Node:
    """A function without brackets took all that followed it, up to the next such function."""
    if isinstance(node, Token):
        return node
    children = [_grouped_as_before(child) for child in node.children]
    if node.data != "side_by_side":
        return Tree(node.data, children)
    calls: list[Node] = []
    factors: list[Node] = []
    for child in reversed(children):
        if kind(child) != "head":
            factors.insert(0, child)
        elif factors and len(parts(child)) == 1:
            calls.insert(0, Tree("call", [parts(child)[0], product(factors)]))
            factors = []
        else:
            raise BadFormula("", 0, "unexpected")
    return product([*factors, *calls])
