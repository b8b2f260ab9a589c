"""One prediction, worked out term by term."""

from dataclasses import dataclass

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.fit import Fit
from gradlab.core.problem import Problem
from gradlab.gui.views.shared.variables import shown_value
from gradlab.study.wording import digits_to_redo, offset_title
from gradlab.text.language import tr
from gradlab.text.numerals import number


@dataclass(frozen=True)
class Part:
    name: str
    product: str
    value: str


@dataclass(frozen=True)
class Worked:
    """With a score for each class, the parts are those of the likeliest."""

    parts: list[Part]
    total: str
    result: str
    warning: str


def _bracketed(value: float, digits: int) -> str:
    return f"({number(value, digits)})" if value < 0 else number(value, digits)


@np.errstate(all="ignore")
def work_out(problem: Problem, fit: Fit, row: Array, most: int) -> Worked:
    """Past `most` terms, the smallest are summed."""
    terms, scores = problem.features.map.expand(row[None])[0], fit.scores_at(row[None])
    k, digits = int(scores.argmax()), digits_to_redo(problem, fit) + 1 if np.isfinite(fit.raw).all() else 4
    # A large sum is shown to the unit, and its parts must add up to that.
    digits = min(digits + 2 * bool(1e4 <= abs(scores[k, 0]) < 1e6), 15)
    shares = fit.raw[k] * terms
    shown = sorted(
        np.argsort(-np.abs(shares), kind="stable")[: most if len(terms) <= most else most - 1].tolist()
    )
    parts = [
        Part(
            problem.features.terms[j][:18],
            f"{number(fit.raw[k, j], digits)} × {_bracketed(terms[j], digits)}",
            number(shares[j], digits),
        )
        if j != problem.features.map.intercept
        else Part(tr("intercept"), "", number(shares[j], digits))
        for j in shown
    ]
    if len(shown) < len(terms):
        rest = tr("{count} more").format(count=len(terms) - len(shown))
        parts.append(Part(rest, "", number(np.delete(shares, shown).sum(), digits)))
    if (offset := problem.features.map.offset(row[None])) is not None:
        parts.append(Part(offset_title(problem)[:18], "", number(offset[0], digits)))
    total, prediction = number(scores[k, 0]), number(fit.link.predict(scores)[k, 0])
    result = f"ŷ = {prediction}"
    if problem.link.classifies:
        name = problem.data.classes[problem.classes[k if len(scores) > 1 else 1]][:14]
        result = f"P({name}) = " + (f"σ({total}) = " if len(scores) == 1 else "") + prediction
    return Worked(parts, total, result, _extrapolation(problem, row))


def _extrapolation(problem: Problem, row: Array) -> str:
    for variable in problem.data.variables:
        seen, value = variable.numbers(problem.x), float(variable.numbers(row))
        if not (variable.levels or seen.min() <= value <= seen.max()):
            low, high = (shown_value(variable, float(end)) for end in (seen.min(), seen.max()))
            text = tr("Extrapolation: the training {name} runs from {low} to {high}.")
            return text.format(name=variable.name[:18], low=low, high=high)
    return ""
