"""Hidden layers under a linear last layer.

The weights are one long row, layer after layer. Within a layer each unit has its bias, and then a weight for
each unit of the layer before. Values have a row for each unit and a column for each point.
"""

from collections.abc import Callable
from functools import cached_property
from itertools import accumulate, pairwise
from random import Random
from typing import cast

import numpy as np

from gradlab.core.arrays import Array, Mask
from gradlab.core.models.activations import ACTIVATIONS
from gradlab.core.models.base import Model

# So small that its square is lost beside any real number.
_TINY_STEP = 1e-100

# A spread of y far below what the usual start puts out.
_SMALL = 0.03


def is_large(y: Array) -> bool:
    """For a regression: far beyond what a network's usual start can put out."""
    return bool(len(y)) and float(np.mean(np.square(y))) > 100


class Network(Model):
    """`sizes` counts the inputs, the units of each hidden layer, and the outputs."""

    linear = False

    def __init__(self, sizes: tuple[int, ...], activation: str) -> None:
        self.sizes, self.activation = sizes, ACTIVATIONS[activation]
        self._shapes = [(units, 1 + inputs) for inputs, units in pairwise(sizes)]
        self._ends = list(accumulate((units * inputs for units, inputs in self._shapes), initial=0))
        self._spans = [slice(*ends) for ends in pairwise(self._ends)]
        self.count = self._ends[-1]

    def layers(self, w: Array) -> list[Array]:
        """A matrix for each layer, whose first column is the biases."""
        stack = w.shape[:-2]
        return [
            w[..., span].reshape(stack + shape) for span, shape in zip(self._spans, self._shapes, strict=True)
        ]

    def forward(self, layers: list[Array], X: Array) -> list[Array]:
        """The inputs, each hidden layer's values h, and last the scores z."""
        # X has a column of ones, which takes the first layer's biases.
        values, sums = [X.T[1:]], layers[0] @ X.T
        for W in layers[1:]:
            values.append(self.activation.value(sums))
            sums = W[..., 1:] @ values[-1]
            sums += W[..., :1]
        return [*values, sums]

    def scores(self, w: Array, X: Array) -> Array:
        return self.forward(self.layers(w), X)[-1]

    def errors(self, layers: list[Array], values: list[Array], dz: Array) -> list[Array]:
        """Backpropagation: ∂ℓ by each unit's sum, for every layer after the inputs."""
        errors = [dz]
        for layer in range(len(layers) - 1, 0, -1):
            # An error goes back along the weights, and then through the unit's own slope.
            error = layers[layer][:, 1:].T.dot(errors[0])
            error *= self.activation.slope(values[layer])
            errors.insert(0, error)
        return errors

    def backpropagate(self, w: Array, X: Array, dz_at: Callable[[Array], Array]) -> Array:
        layers = self.layers(w)
        values = self.forward(layers, X)
        errors = self.errors(layers, values, dz_at(values[-1]))
        # A weight's derivative is the error of the unit that it feeds, times the value that it carries.
        parts = [errors[0].dot(X)]
        for layer in range(1, len(layers)):
            error = errors[layer]
            parts.append(np.concatenate([error.dot(X[:, :1]), error.dot(values[layer].T)], 1))
        return np.concatenate(parts, None)[None]

    def backward(self, w: Array, X: Array, dz: Array) -> Array:
        return self.backpropagate(w, X, lambda z: dz)

    def hessian_times(self, w: Array, X: Array, dz: Array, dzz: Array, v: Array) -> Array:
        """How the gradient changes along v.

        A step in an imaginary direction measures that with no rounding.
        """
        moved = cast(Array, w + 1j * _TINY_STEP * v)

        def dz_at(z: Array) -> Array:
            return np.asarray(dz + np.einsum("kln,ln->kn", dzz, 1j * z.imag))

        return np.asarray(self.backpropagate(moved, X, dz_at).imag / _TINY_STEP)

    def hessian(self, w: Array, X: Array, dz: Array, dzz: Array) -> Array:
        return np.vstack([self.hessian_times(w, X, dz, dzz, v[None]) for v in np.eye(self.count)])

    def cost(self, X: Array, outputs: int) -> int:
        # A layer's products are done together, several times faster than its activations.
        return len(X) * (self.count // 4 + 2 * sum(self.sizes[1:-1]))

    @cached_property
    def biases(self) -> Mask:
        return np.concatenate([np.arange(units * inputs) % inputs == 0 for units, inputs in self._shapes])

    def place_of(self, index: int) -> tuple[int, int, int]:
        """A weight's layer, from 1, its unit, from 1, and its input, which is 0 for a bias."""
        layer = int(np.searchsorted(self._ends, index, "right"))
        unit, source = divmod(index - self._ends[layer - 1], self._shapes[layer - 1][1])
        return layer, unit + 1, source

    def random_start(self, seed: int, y: Array | None = None) -> Array:
        """Uniform on ±√(6/(inputs + outputs)). `y` is a regression's target."""
        # Python promises this generator's stream, and NumPy does not.
        random = Random(seed)
        reaches = np.repeat([np.sqrt(6 / sum(pair)) for pair in pairwise(self.sizes)], np.diff(self._ends))
        w = np.array([[reach * (2 * random.random() - 1) for reach in reaches]])
        if y is not None and (is_large(y) or (len(y) and 0 < y.std() < _SMALL)):
            # Otherwise the units would saturate on the way to a large y, or their wiggles drown a small one.
            last = self.layers(w)[-1]
            last *= y.std()
            last[0, 0] = y.mean()
        return w
