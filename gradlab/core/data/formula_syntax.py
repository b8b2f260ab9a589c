"""The text of a formula as a tree, in which things written side by side are still a flat list."""

import re
from functools import cache

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedInput, UnexpectedToken

from gradlab.core.data.expression import FUNCTIONS
from gradlab.core.limits import MAX_FORMULA
from gradlab.text.refusals import BadFormula, UnknownWord

_OTHER_SPELLINGS = {
    "sen": "sin", "log": "ln", "log_10": "log10", "log₁₀": "log10", "log_2": "log2", "log₂": "log2",
}  # fmt: skip
# The longest come first, so that sinh is not sin. With the flag "a", a dotless ı does not pass for i.
_NAME = "(?ai:" + "|".join(sorted([*FUNCTIONS, *_OTHER_SPELLINGS], key=len, reverse=True)) + ")"
_GRAMMAR = rf"""
    ?start: sum | sum RELATION sum -> relation
    ?sum: term | sum "+" term -> add | sum _MINUS term -> subtract
    ?term: signed | term _TIMES signed -> multiply | term "/" signed -> divide
    ?signed: side_by_side | _MINUS signed -> negative | "+" signed
    side_by_side: (raised | head)* raised
    head: FUNCTION | FUNCTION _POWER exponent | FUNCTION SUPERSCRIPT
    ?raised: atom | atom _POWER exponent -> power | atom SUPERSCRIPT -> power
    ?exponent: raised | _MINUS exponent -> negative
    ?atom: NUMBER | letter | CONSTANT | OPEN sum ")" -> brackets | CALL sum ")" -> call
    CALL.4: /{_NAME}\s*\(/
    FUNCTION.3: /{_NAME}/
    OPEN: "("
    _POWER.2: "^" | "**"
    _TIMES: /[*·×]/
    _MINUS: /[-−–]/
    RELATION: /[<>]=?|[=≤≥]/
    NUMBER: /([0-9]+[.,]?[0-9]*|[.,][0-9]+)([eE][-+]?[0-9]+)?/
    SUPERSCRIPT: /⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+/
    CONSTANT: /(?ai:pi|π|e)/
    %ignore /\s+/
"""
_LETTERS_OF_DATA = """
    ?letter: VARIABLE
    VARIABLE: /[xX]_?[12₁₂]|[xXyY]/
"""
_LETTERS_OF_A_MODEL = """
    ?letter: VARIABLE | WEIGHT
    VARIABLE: /[xX]_?([0-9]+|[₀-₉]+)|[xXyYŷzZ]/
    WEIGHT: /[wW]_?([0-9]+|[₀-₉]+)/
"""
# A run of letters. To a regular expression, raised and lowered digits are letters too.
_WORD = r"[^\W\d_¹²³⁰-₉]+"
# The tree and its derivatives are walked by recursion, which Python allows only so deep.
_MOST_LEVELS = 60
Node = Tree[Token] | Token


@cache
def _parser(letters: str) -> Lark:
    return Lark(_GRAMMAR + letters, parser="lalr")


def syntax_tree(text: str, *, with_weights: bool = False) -> Node:
    """The tree as it was typed. A `head` in it is a function's name that has no bracket straight after it."""
    if len(text) > MAX_FORMULA:
        raise BadFormula(text, MAX_FORMULA, "long")
    try:
        tree = _parser(_LETTERS_OF_A_MODEL if with_weights else _LETTERS_OF_DATA).parse(text)
    except UnexpectedInput as error:
        if isinstance(error, UnexpectedToken) and error.token.type == "$END":
            raise BadFormula(text, len(text), "unfinished") from None
        place = error.pos_in_stream or 0
        if with_weights and isinstance(error, UnexpectedCharacters):
            # The parser may be well into the word: it reads the "ye" of "year" as y times e.
            for word in re.finditer(_WORD, text):
                if word.start() <= place < word.end():
                    raise UnknownWord(text, word.start(), word.group()) from None
        raise BadFormula(text, place, "unexpected") from None
    if with_weights and _levels(tree) > _MOST_LEVELS:
        raise BadFormula(text, 0, "deep")
    return tree


def _levels(tree: Tree[Token]) -> int:
    """How deep the tree will be once its rows have become products, in which each factor adds a level."""
    levels: dict[int, int] = {}
    for node in tree.iter_subtrees():
        below = max(levels.get(id(child), 0) for child in node.children)
        levels[id(node)] = below + (len(node.children) - 1 if node.data == "side_by_side" else 1)
    return levels[id(tree)]


def function_name(token: Node) -> str:
    """The key in `FUNCTIONS` of a name as it was typed."""
    name = re.sub(r"[\s(]", "", str(token)).lower()
    return _OTHER_SPELLINGS.get(name, name)


def tokens(node: Node) -> list[Token]:
    """The numbers, names and opening brackets under a node, from left to right."""
    if isinstance(node, Token):
        return [node]
    return [token for child in node.children for token in tokens(child)]


def kind(node: Node) -> str:
    """The name of a token or of a rule in the grammar, such as "NUMBER" or "power"."""
    return node.type if isinstance(node, Token) else str(node.data)


def parts(node: Node) -> list[Node]:
    """A node's children. A token has none."""
    return [] if isinstance(node, Token) else node.children


def product(factors: list[Node]) -> Node:
    """The tree that multiplies the factors from left to right."""
    result = factors[0]
    for factor in factors[1:]:
        result = Tree("multiply", [result, factor])
    return result
