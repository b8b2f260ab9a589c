"""A neural network: hidden layers under a linear last layer.

Each layer takes the values h of the layer before, beginning with the inputs, and computes

    s = b + Wh          the weighted sum of each unit
    h = activation(s)   the value of each unit

The last layer has no activation, and its sums are the scores z. Backpropagation then finds each unit's
error δ = ∂ℓ/∂s by the chain rule, from the last layer to the first:

    δ = ∂ℓ/∂z                                      in the last layer
    δ = (Wᵀδ of the next layer) · activation′(s)   in a hidden layer
    ∂ℓ/∂b = δ,  ∂ℓ/∂W = δ (h of the layer before)ᵀ

Sums, values and errors have the shape (units, n), with a column for each point. The optimisers see all the
weights as one row of shape (1, count), layer after layer, in which a unit's bias precedes its weights.
"""

from collections.abc import Callable
from itertools import accumulate, pairwise
from random import Random
from typing import cast

import numpy as np

from gradlab.core.arrays import Array, Mask
from gradlab.core.caching import cached_property
from gradlab.core.models.activations import ACTIVATIONS
from gradlab.core.models.base import Model

# This step is so small that its square is lost beside any real number.
_TINY_STEP = 1e-100

# The usual start puts out values near 1. A target far from that size needs a start of its own.
_SMALL_SPREAD = 0.03
_LARGE_MEAN_SQUARE = 100


def is_large(y: Array) -> bool:
    """Return whether a regression's target is far beyond what a network's usual start can put out."""
    return len(y) > 0 and float(np.mean(np.square(y))) > _LARGE_MEAN_SQUARE


def _varies_little(y: Array) -> bool:
    """Return whether a regression's target varies far less than the output of a network's usual start."""
    return len(y) > 0 and 0 < float(y.std()) < _SMALL_SPREAD


class Network(Model):
    """`sizes` counts the inputs, the units of each hidden layer, and the outputs, such as (2, 8, 1)."""

    linear = False

    def __init__(self, sizes: tuple[int, ...], activation: str) -> None:
        self.sizes = sizes
        self.activation = ACTIVATIONS[activation]
        # Each layer's matrix has one of these shapes, and takes up one of these spans of the row of weights.
        self._shapes = [(units, 1 + inputs) for inputs, units in pairwise(sizes)]
        self._ends = list(accumulate((rows * columns for rows, columns in self._shapes), initial=0))
        self._spans = [slice(start, end) for start, end in pairwise(self._ends)]
        self.count = self._ends[-1]

    def layers(self, w: Array) -> list[Array]:
        """Return each layer's part of w as a matrix [b W], of shape (..., units, 1 + inputs)."""
        stack = w.shape[:-2]
        places = zip(self._spans, self._shapes, strict=True)
        return [w[..., span].reshape(stack + shape) for span, shape in places]

    def forward(self, layers: list[Array], X: Array) -> list[Array]:
        """Return the inputs, the values h of each hidden layer, and last the scores z."""
        # The first column of X is all ones, so this one product also adds the first layer's biases.
        sums = layers[0] @ X.T
        values = [X.T[1:]]
        for layer in layers[1:]:
            h = self.activation.value(sums)
            values.append(h)
            sums = layer[..., 1:] @ h  # Wh
            sums += layer[..., :1]  # + b
        return [*values, sums]

    def scores(self, w: Array, X: Array) -> Array:
        """Return the sums of the last layer, of shape (..., m, n)."""
        return self.forward(self.layers(w), X)[-1]

    def errors(self, layers: list[Array], values: list[Array], dz: Array) -> list[Array]:
        """Return the errors δ = ∂ℓ/∂s of every layer, first layer first. `values` comes from `forward`."""
        error = dz
        errors = [error]
        for k in range(len(layers) - 1, 0, -1):
            # An error goes back along the weights, and then through the slope of the unit that it reaches.
            W = layers[k][:, 1:]
            error = W.T.dot(error)
            error *= self.activation.slope(values[k])
            errors.insert(0, error)
        return errors

    def backpropagate(self, w: Array, X: Array, dz_at: Callable[[Array], Array]) -> Array:
        """Return the gradient of the summed loss, of shape (1, count). `dz_at(z)` gives ∂ℓ/∂z."""
        layers = self.layers(w)
        values = self.forward(layers, X)
        errors = self.errors(layers, values, dz_at(values[-1]))
        # A weight's derivative is the error of the unit that it feeds, times the value that it carries.
        # A bias carries the value 1. The products also sum over the points.
        ones = X[:, :1]
        gradients = [errors[0].dot(X)]
        for k in range(1, len(layers)):
            by_biases = errors[k].dot(ones)
            by_weights = errors[k].dot(values[k].T)
            gradients.append(np.concatenate([by_biases, by_weights], axis=1))
        return np.concatenate(gradients, axis=None)[None]

    def backward(self, w: Array, X: Array, dz: Array) -> Array:
        """Return the gradient of the summed loss, of shape (1, count), where ∂ℓ/∂z is already known."""
        return self.backpropagate(w, X, lambda z: dz)

    def hessian_times(self, w: Array, X: Array, dz: Array, dzz: Array, v: Array) -> Array:
        """Return Hv, the rate at which the gradient changes along v. Both have the shape (1, count).

        This is the complex-step derivative: for a tiny t, gradient(w + itv) = gradient(w) + itHv. So the
        imaginary part gives Hv, with none of the rounding that a difference of two gradients would have.
        """
        moved = cast(Array, w + 1j * _TINY_STEP * v)

        def dz_at(z: Array) -> Array:
            # The step changes z by its imaginary part, so it changes ∂ℓ/∂z by ∂²ℓ/∂z² times that.
            return np.asarray(dz + np.einsum("kln,ln->kn", dzz, 1j * z.imag))

        return np.asarray(self.backpropagate(moved, X, dz_at).imag / _TINY_STEP)

    def hessian(self, w: Array, X: Array, dz: Array, dzz: Array) -> Array:
        """Return H, of shape (count, count). Each row is Hv for the v that moves a single weight."""
        return np.vstack([self.hessian_times(w, X, dz, dzz, v[None]) for v in np.eye(self.count)])

    def cost(self, X: Array, outputs: int) -> int:
        # A layer's products are done together, several times faster than its activations.
        hidden_units = sum(self.sizes[1:-1])
        return len(X) * (self.count // 4 + 2 * hidden_units)

    @cached_property
    def biases(self) -> Mask:
        """A mask of shape (count,) that is true for the weights that are biases."""
        return np.concatenate([np.arange(rows * columns) % columns == 0 for rows, columns in self._shapes])

    def place_of(self, index: int) -> tuple[int, int, int]:
        """Return the layer, the unit and the input of a weight. Each counts from 1, and input 0 is a bias."""
        layer = int(np.searchsorted(self._ends, index, side="right"))
        _, columns = self._shapes[layer - 1]
        unit, source = divmod(index - self._ends[layer - 1], columns)
        return layer, unit + 1, source

    def index_of(self, layer: int, unit: int, source: int) -> int:
        """Return where a weight is in the row of all weights. This is the inverse of `place_of`."""
        _, columns = self._shapes[layer - 1]
        return self._ends[layer - 1] + (unit - 1) * columns + source

    def random_start(self, seed: int, y: Array | None = None) -> Array:
        """Return random weights of shape (1, count), because units that start alike would stay alike.

        Each layer is uniform on ±√(6 / (inputs + units)), as Glorot and Bengio (2010) advise. For a
        regression, pass the target `y`, so that the last layer can be scaled to a very large or small one.
        """
        # Python promises that a seed gives the same numbers in every version, and NumPy does not.
        random = Random(seed)
        layer_bounds = [np.sqrt(6 / (inputs + units)) for inputs, units in pairwise(self.sizes)]
        bounds = np.repeat(layer_bounds, np.diff(self._ends))
        w = np.array([[bound * (2 * random.random() - 1) for bound in bounds]])
        if y is not None and (is_large(y) or _varies_little(y)):
            # Otherwise the units would saturate on the way to a large y, or their wiggles drown a small one.
            last_layer = self.layers(w)[-1]  # This is a view, so changing it changes w.
            last_layer *= y.std()
            last_layer[0, 0] = y.mean()
        return w
