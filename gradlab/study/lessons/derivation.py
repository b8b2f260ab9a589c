"""Displayed formulas that continue one another, to be aligned at their relation signs."""

import re

_RELATION = re.compile(
    r"[=<>≈≤≥≠]|\\(?:approx|leq?|geq?|neq?|equiv|sim|simeq|propto|ll|gg|to|gets|leftarrow|rightarrow"
    r"|Rightarrow|Leftrightarrow|implies|iff)"
)
_PIECE = re.compile(r"\\[a-zA-Z]+|\\.|:=|.", re.DOTALL)
_OPENING = ("{", "(", "[", r"\{", r"\left", r"\begin")
_CLOSING = ("}", ")", "]", r"\}", r"\right", r"\end")


def sides(tex: str) -> tuple[str, str]:
    """Split a formula just before its first relation sign that is outside all brackets."""
    depth = 0
    for piece in _PIECE.finditer(tex):
        depth += (piece[0] in _OPENING) - (piece[0] in _CLOSING)
        if not depth and _RELATION.fullmatch(piece[0].removeprefix(":")):
            return tex[: piece.start()].strip(), tex[piece.start() :]
    return tex, ""


def derivations(formulas: list[str]) -> list[list[str]]:
    """Group the formulas, in order. One that begins with a relation sign joins the one before it."""
    groups: list[list[str]] = []
    for tex in formulas:
        if groups and not sides(tex)[0]:
            groups[-1].append(tex)
        else:
            groups.append([tex])
    return groups
