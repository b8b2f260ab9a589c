"""Numbers as they go on a blackboard, abridged when there are many."""

from collections.abc import Sequence

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.problem import Problem
from gradlab.text.numerals import number, separator


def abridged(cells: Sequence[str], most: int = 5, gap: str = "⋮") -> list[str]:
    return list(cells) if len(cells) <= most else [*cells[: max(most - 2, 1)], gap, cells[-1]][:most]


def listed(values: Array, most: int = 5, digits: int = 4, gap: str = "⋮") -> list[str]:
    flat = np.ravel(values)
    # What is only rounding error beside its neighbours is zero on paper.
    flat = np.where(np.abs(flat) < 1e-14 * min(np.abs(flat).max(initial=0), 1), 0, flat)
    shown = flat if len(flat) <= most else np.append(flat[:most], flat[-1])
    return abridged([number(value, digits) for value in shown], most, gap)


def as_column(values: Array, most: int = 5, digits: int = 4) -> list[list[str]]:
    return [[cell] for cell in listed(values, most, digits)]


def as_rows(matrix: Array, most: tuple[int, int], digits: int = 3) -> list[list[str]]:
    """`most` is of rows and of columns."""
    tall, wide = most
    shown = matrix if len(matrix) <= tall else matrix[[*range(max(tall - 2, 1)), -1]]
    rows = [listed(row, wide, digits, "…") for row in shown]
    if len(matrix) > tall:
        rows.insert(-1, ["⋱" if cell == "…" else "⋮" for cell in rows[0]])
    return rows[:tall]


def as_tuple(values: Array, most: int = 4, digits: int = 3) -> str:
    cells = listed(values, most, digits, "…")
    return cells[0] if len(cells) == 1 else f"({separator().join(cells)})"


def penalty_tex(problem: Problem) -> str:
    """λ times this is the penalty's matrix."""
    return "I" if problem.penalised.all() else "D"


def gradient_tex(problem: Problem, penalised: bool = True) -> str:
    loss = problem.loss
    tex = rf"\frac{{{loss.gradient_factor}}}{{n}}X^\top{loss.gradient_tex}"
    return (
        f"{tex} + {problem.penalty.gradient_tex % penalised_tex(problem)}"
        if problem.settings.ridge and penalised
        else tex
    )


def penalised_tex(problem: Problem) -> str:
    return "w" if problem.penalised.all() else "Dw"
