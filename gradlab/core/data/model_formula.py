"""A model's own formula, such as w0 sin(w1 x), in the features x or x1, x2, … and the weights w0, w1, …

With k weights, w has the shape (..., k) and lists them in the order of their subscripts. The points x have
the shape (n, d).
"""

from dataclasses import astuple, dataclass
from functools import lru_cache

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.caching import cached_property
from gradlab.core.data.derivatives import at_zero_weights, derivative, is_linear
from gradlab.core.data.expression import Expression, evaluate, nodes_of
from gradlab.text.numerals import subscript
from gradlab.text.refusals import NoSuchFeature


@dataclass(frozen=True)
class TypedFeature:
    """An x as it was typed, such as x_2. A bare x has no subscript."""

    name: str
    place: int
    subscript: int | None


@dataclass(frozen=True, eq=False)
class ModelFormula:
    """`weights` holds the subscripts that the formula uses, in rising order: (0, 2) for w2 x + w0."""

    text: str
    expression: Expression
    weights: tuple[int, ...]
    variables: tuple[TypedFeature, ...]
    """Each x that was typed, with its place in the text."""

    @property
    def weight_names(self) -> list[str]:
        """The name of each weight, such as w₂."""
        return [f"w{subscript(k)}" for k in self.weights]

    def reads_as(self, text: str) -> bool:
        """Return whether another text has the same operations in the same order, however it is spelt."""
        return astuple(self.expression) == astuple(model_formula(text).expression)

    def missing_feature(self, count: int) -> TypedFeature | None:
        """Return the first x that names none of this many features. A bare x needs there to be just one."""
        for x in self.variables:
            exists = count == 1 if x.subscript is None else 1 <= x.subscript <= count
            if not exists:
                return x
        return None

    def check_features(self, count: int) -> None:
        """Raise a `BadFormula` unless each x names one of this many features."""
        if x := self.missing_feature(count):
            raise NoSuchFeature(self.text, x.place, name=x.name, features=count)

    @cached_property
    def linear(self) -> bool:
        """Whether it is linear in its weights as it is written, and so equals `offset` + Σ wⱼ·termⱼ."""
        return is_linear(self.expression)

    @cached_property
    def derivatives(self) -> list[Expression]:
        """∂z/∂w for each weight."""
        return [derivative(self.expression, j) for j in range(len(self.weights))]

    @property
    def terms(self) -> list[Expression]:
        """What each weight of a linear formula multiplies, which is the derivative by that weight."""
        return self.derivatives

    @cached_property
    def offset(self) -> Expression | None:
        """The part of a linear formula that has no weight, such as the x of x + w0, if there is one."""
        rest = at_zero_weights(self.expression)
        return None if rest.is_number(0) else rest

    @cached_property
    def intercept(self) -> int | None:
        """The place in `weights` of the first weight that stands alone, if there is one."""
        return next((j for j, slope in enumerate(self.derivatives) if slope.is_number(1)), None)

    @cached_property
    def smooth(self) -> bool:
        """Whether no weight passes through a function with a kink or a jump."""
        parts = nodes_of([self.expression])
        return not any(part.weights and part.operation in ("abs", "sign", "floor") for part in parts)

    @cached_property
    def operations(self) -> int:
        """How many operations it takes to work out the value and the gradient."""
        return sum(1 for node in nodes_of([self.expression, *self.derivatives]) if node.operands)

    def value(self, w: Array, x: Array) -> Array:
        """Return z, of shape (..., n). It is NaN or infinite where the formula is undefined."""
        return np.asarray(evaluate([self.expression], w, x)[0])

    def gradient(self, w: Array, x: Array) -> Array:
        """Return ∂z/∂w, of shape (k, ..., n)."""
        return evaluate(self.derivatives, w, x)

    def hessian(self, w: Array, x: Array) -> Array:
        """Return ∂²z/∂w², of shape (k, k, ..., n)."""
        return np.array([evaluate(row, w, x) for row in self._second_derivatives])

    @cached_property
    def _second_derivatives(self) -> list[list[Expression]]:
        return [[derivative(slope, j) for j in range(len(self.weights))] for slope in self.derivatives]


@lru_cache(32)
def model_formula(text: str) -> ModelFormula:
    """Return the formula, which may begin with ŷ =, y = or z =. Any mistake raises `BadFormula`."""
    # Loading the parser takes time, which only a scene with a formula should spend.
    from gradlab.core.data.model_parsing import parsed_model

    return parsed_model(text)
