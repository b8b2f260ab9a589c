"""φ(x) of a typed formula that is linear in its weights:

    z = offset(x) + Σⱼ wⱼ·φⱼ(x)

In x + w₁ sin x the offset is x, the only term is sin x, and there is no intercept.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from gradlab.core.arrays import EPSILON, Array, Mask
from gradlab.core.data.expression import Expression, evaluate
from gradlab.core.data.expression_text import as_factor, as_numpy, as_text
from gradlab.core.data.model_formula import ModelFormula, model_formula
from gradlab.core.features.feature_map import FeatureMap
from gradlab.core.limits import MAX_MAGNITUDE
from gradlab.text.language import tr, tr_later
from gradlab.text.refusals import Refusal, UndefinedAt

# A sine or cosine this small beside its angle is rounding, as sin(2πx) is at a whole number x.
_ROUNDING = 4 * EPSILON


@dataclass(frozen=True)
class FormulaTerms(FeatureMap):
    """There is a term for each weight, in the order of their subscripts. The degree plays no part."""

    text: str = field(kw_only=True)

    title = tr_later("Formula")

    @property
    def formula(self) -> ModelFormula:
        return model_formula(self.text)

    @property
    def count(self) -> int:
        return len(self.formula.weights)

    @property
    def intercept(self) -> int | None:
        return self.formula.intercept

    @property
    def weight_numbers(self) -> Sequence[int]:
        return self.formula.weights

    def expand(self, x: Array) -> Array:
        columns = evaluate(self.formula.terms, w=np.empty(0), x=x)
        for column, term in zip(columns, self.formula.terms, strict=True):
            column[_is_only_rounding(term, x)] = 0
        return columns.T

    def names(self, features: Sequence[str]) -> list[str]:
        return [as_factor(term, features) for term in self.formula.terms]

    def offset(self, x: Array) -> Array | None:
        return self.formula.offset.at(x) if self.formula.offset else None

    def offset_name(self, features: Sequence[str]) -> str:
        return as_text(self.formula.offset, features) if self.formula.offset else ""

    def check(self, x: Array, features: Sequence[str]) -> None:
        self.formula.check_features(self.features)
        X, offset = self.expand(x), self.offset(x)
        parts = X if offset is None else np.column_stack([X, offset])
        usable = (np.abs(parts) < MAX_MAGNITUDE).all(axis=1)
        if not usable.all():
            raise UndefinedAt(features, x[usable.argmin()].tolist())
        if not (np.abs(X) >= 1 / MAX_MAGNITUDE).any():
            raise Refusal(
                tr("Every term of the formula is 0 at all the training points, so no weight changes the fit.")
            )

    def script(self) -> str:
        return f"np.column_stack([{', '.join(map(_as_column, self.formula.terms))}])"

    def offset_script(self) -> str:
        return _as_column(self.formula.offset) if self.formula.offset else ""

    @property
    def straight(self) -> bool:
        parts = [*self.formula.terms, *filter(None, [self.formula.offset])]
        return all(part.operation in ("number", "feature") for part in parts)


def _is_only_rounding(term: Expression, x: Array) -> Mask:
    """Return at which points a term is 0 but for rounding. Otherwise a huge weight would fit that noise."""
    if term.operation in ("sin", "cos", "tan"):
        return np.abs(term.at(x)) < _ROUNDING * np.minimum(np.abs(term.operands[0].at(x)), 1e9)
    # These vanish wherever the operand does.
    factors = {"multiply": term.operands, "negative": term.operands, "divide": term.operands[:1]}
    vanishes = np.zeros(len(x), bool)
    for factor in factors.get(term.operation, ()):
        vanishes |= _is_only_rounding(factor, x)
    return vanishes & np.isfinite(term.at(x)) if vanishes.any() else vanishes


def _as_column(term: Expression) -> str:
    """Return source that gives the term's value at every point, even if the term is a constant."""
    source = as_numpy(term)
    if "x[" in source:
        return source
    return "np.ones(len(x))" if term.is_number(1) else f"np.full(len(x), {source})"
