"""A formula that is not linear in its weights, written out with the values of those weights."""

from collections.abc import Sequence

import numpy as np

from gradlab.core.data.expression_text import as_text
from gradlab.core.data.model_formula import ModelFormula
from gradlab.core.fit import Fit
from gradlab.core.problem import Problem
from gradlab.text.numerals import number

_MOST_POINTS = 200


@np.errstate(all="ignore")
def _digits(formula: ModelFormula, problem: Problem, fit: Fit) -> int:
    """Return how many digits of the weights give the same curve, to a fiftieth of its height."""
    x = problem.x[:: 1 + problem.n // _MOST_POINTS]
    scores = formula.value(fit.raw[0], x)
    for digits in range(3, 12):
        rounded = np.array([float(f"{weight:.{digits}g}") for weight in fit.raw[0]])
        if not np.abs(formula.value(rounded, x) - scores).max() > np.abs(scores).max() / 50:
            return digits
    return 12


def with_its_weights(formula: ModelFormula, problem: Problem, fit: Fit, features: Sequence[str]) -> str:
    """Return the score, such as 1.16·sin(6.17·x). A feature's name is in brackets unless it is one word."""
    digits = _digits(formula, problem, fit)
    names = [name if name.isidentifier() or name.startswith("(") else f"[{name}]" for name in features]
    return as_text(formula.expression, names, [number(weight, digits) for weight in fit.raw[0]])
