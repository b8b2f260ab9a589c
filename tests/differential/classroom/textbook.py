"""The model of docs/mathematics.md in plain NumPy. A score matrix z has a row for each point."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import pairwise

import numpy as np
from scipy.special import expit, softmax
from sklearn.preprocessing import PolynomialFeatures

from tests.bases import waves
from tests.differential.classroom.table import TRAINING

ACTIVATIONS = {
    "tanh": (np.tanh, lambda s: 1 - np.tanh(s) ** 2),
    "relu": (lambda s: np.maximum(s, 0), lambda s: s > 0),
    "sigmoid": (expit, lambda s: expit(s) * expit(-s)),
}


# Formulas that are linear in their weights: the columns of X, the intercept's place, and the offset.
LINEAR_FORMULAS = {
    "w1 x1": (lambda x: [x], None, lambda x: 0 * x),
    "w0 x1 + w3": (lambda x: [x, 1 + 0 * x], 1, lambda x: 0 * x),
    "w0 + atan(x1)": (lambda x: [1 + 0 * x], 0, np.arctan),
    "w2 cos(x1) - sin(x1) + w1 x1": (lambda x: [x, np.cos(x)], None, lambda x: -np.sin(x)),
    "w0 x1 + w1 + w2 sin(x1) + cos(x1)": (lambda x: [x, 1 + 0 * x, np.sin(x)], 1, np.cos),
}


class Undecided(Exception):
    """This arithmetic cannot tell what is right here, as when a run is chaotic or float64 is too short."""


class Textbook:
    """A model on a table. Its classes and its scaling come from the training points."""

    def __init__(self, table, model):
        self.table = table
        self.model = model
        self.training = table.part(TRAINING)
        self.n = len(self.training)
        self.levels = table.levels
        self.classes = sorted(set(self.training.y)) if table.classifies else []
        self.outputs = len(self.classes) if model.kind == "softmax" else 1
        self.targets = self.targets_of(self.training)
        self._columns, self.intercept, self._offset = LINEAR_FORMULAS.get(model.formula, (None, 0, None))

    def scorable(self, table):
        """The rows whose class and levels some training point has."""
        known = np.isin(table.y, self.classes) if self.classes else np.full(len(table), True)
        for name in self.levels:
            known &= np.isin(table.columns[name], self.training.columns[name])
        return table.rows(known)

    def targets_of(self, table):
        if not self.classes:
            return table.y[:, None]
        return np.equal.outer(table.y, np.array(self.classes, object))[:, -self.outputs :].astype(float)

    # Features

    def terms(self, table):
        """φ(x). Above degree 1 the levels come last, and at degree 1 they keep the table's order."""
        if self._columns:
            return np.column_stack(self._columns(table.columns[table.numbers[0]]))
        ones = np.ones((len(table), 1))
        if not self.model.degree:
            return ones
        if self.model.basis == "waves":
            (name,) = table.numbers
            return waves(table.columns[name], self.training.columns[name], self.model.degree)
        blocks = {name: values[:, None] for name, values in table.columns.items()}
        for name, levels in self.levels.items():
            blocks[name] = (blocks[name] == np.array(levels[1:], object)).astype(float)
        if self.model.degree == 1:
            return np.hstack([ones, *blocks.values()])
        numbers = np.hstack([blocks[name] for name in table.numbers])
        powers = np.prod(numbers[:, None] ** self._exponents, axis=2)
        return np.hstack([powers, *(blocks[name] for name in self.levels)])

    def offset(self, table):
        """The part of each score that has no weight, as a column. Under softmax it cancels."""
        if self.outputs > 1:
            return np.zeros((len(table), 1))
        return (self._offset or np.zeros_like)(table.columns[table.numbers[0]])[:, None]

    @cached_property
    def offsets(self):
        return self.offset(self.training)

    @cached_property
    def _exponents(self):
        return PolynomialFeatures(self.model.degree).fit(np.zeros((1, len(self.table.numbers)))).powers_

    @cached_property
    def to_raw(self):
        """The matrix T for which φ(x)·T is scaled, and so T·w is in the data's units."""
        raw = self.terms(self.training)
        T = np.eye(raw.shape[1])
        if self.model.scaling == "raw":
            return T
        if self.intercept is None:
            T /= np.sqrt(np.mean(raw**2, axis=0))
        else:
            for j in np.flatnonzero(np.ptp(raw, axis=0)):
                T[j, j] = 1 / raw[:, j].std()
                T[self.intercept, j] = -raw[:, j].mean() / raw[:, j].std()
        if self.model.scaling == "standard":
            return T
        _, sizes, directions = np.linalg.svd(raw @ T / np.sqrt(self.n))
        factors = np.ones(len(T))
        factors[: rank_of(sizes)] = 1 / sizes[: rank_of(sizes)]
        return T @ directions.T @ (factors[:, None] * directions)

    @cached_property
    def X(self):
        return self.terms(self.training) @ self.to_raw

    # The objective

    @cached_property
    def loss_name(self):
        own = "cross-entropy" if self.classes else "squared"
        return own if self.model.loss == "own" else self.model.loss

    def predicted(self, z):
        return {"linear": z, "logistic": expit(z), "softmax": softmax(z, axis=1)}[self.model.kind]

    def losses(self, z, targets):
        if self.model.kind == "softmax":
            return np.logaddexp.reduce(z - (z * targets).sum(1, keepdims=True), axis=1)
        if self.model.kind == "logistic":
            wrong = np.where(targets, -z, z)[:, 0]
            return expit(wrong) ** 2 if self.loss_name == "squared" else np.logaddexp(0, wrong)
        size = np.abs(z - targets)[:, 0]
        if self.loss_name == "huber":
            delta = self.model.delta
            return np.where(size <= delta, size**2, 2 * delta * size - delta**2)
        return size if self.loss_name == "absolute" else size**2

    def slopes(self, z, targets):
        """∂ℓ/∂z."""
        if self.model.kind == "softmax":
            return softmax(z, axis=1) - targets
        if self.model.kind == "logistic":
            residuals = np.where(targets, -expit(-z), expit(z))
            return 2 * residuals * expit(z) * expit(-z) if self.loss_name == "squared" else residuals
        if self.loss_name == "huber":
            return 2 * np.clip(z - targets, -self.model.delta, self.model.delta)
        return np.sign(z - targets) if self.loss_name == "absolute" else 2 * (z - targets)

    @cached_property
    def shapes(self):
        """Of each layer's matrix, whose first column is the biases. A linear model is one layer."""
        sizes = (self.X.shape[1] - 1, *self.model.hidden, self.outputs)
        return [(units, 1 + inputs) for inputs, units in pairwise(sizes)]

    @cached_property
    def strengths(self):
        """λ for each weight that pays the penalty, and 0 for the others."""
        bias_pays = self.model.penalise_bias and not self.model.hidden
        paying = [
            np.tile(bias_pays | (np.arange(inputs) != self.intercept), units) for units, inputs in self.shapes
        ]
        return self.model.ridge * np.concatenate(paying)

    def layers(self, w):
        ends = np.cumsum([0] + [units * inputs for units, inputs in self.shapes])
        return [w[a:b].reshape(shape) for (a, b), shape in zip(pairwise(ends), self.shapes, strict=True)]

    def forward(self, w, X):
        """Each layer's inputs, with their column of ones, and its sums. The last sums are z."""
        inputs = [X]
        sums = []
        for W in self.layers(w):
            if sums:
                values = ACTIVATIONS[self.model.activation][0](sums[-1])
                inputs.append(np.hstack([X[:, :1], values]))
            sums.append(inputs[-1] @ W.T)
        return inputs, sums

    def J(self, w):
        """For flat weights as descent sees them."""
        z = self.forward(w, self.X)[1][-1] + self.offsets
        penalty = self.strengths @ (np.abs(w) if self.model.penalty == "lasso" else w**2)
        return self.losses(z, self.targets).mean() + (penalty / self.n if self.model.ridge else 0)

    def loss_gradient(self, w, rows=slice(None)):
        """Of the mean loss on some training rows, by backpropagation."""
        inputs, sums = self.forward(w, self.X[rows])
        errors = self.slopes(sums[-1] + self.offsets[rows], self.targets[rows]) / len(sums[-1])
        parts = []
        for layer, W in reversed(list(enumerate(self.layers(w)))):
            parts.insert(0, (errors.T @ inputs[layer]).ravel())
            if layer:
                errors = errors @ W[:, 1:] * ACTIVATIONS[self.model.activation][1](sums[layer - 1])
        return np.concatenate(parts)

    @cached_property
    def slope_size(self):
        """Roughly how large the terms are that add up to a gradient."""
        return np.abs(self.slopes(0 * self.targets, self.targets)).mean()

    def penalty_gradient(self, w):
        return self.strengths * (np.sign(w) if self.model.penalty == "lasso" else 2 * w) / self.n

    def fit_of(self, w, accuracy=1e-13):
        """From flat weights as descent sees them."""
        raw = w if self.model.hidden else w.reshape(self.outputs, -1) @ self.to_raw.T
        return Fitted(self, raw, accuracy)


@dataclass(frozen=True, eq=False)
class Fitted:
    """`weights` are as a report gives them, and `accuracy` is the share of a score that may be wrong.

    Weights that are `rounded` to their known digits are right to one unit of the last.
    """

    book: Textbook
    weights: np.ndarray
    accuracy: float = 1e-13
    rounded: bool = False

    def scores(self, table):
        terms = self.book.terms(table)
        if self.book.model.hidden:
            return self.book.forward(self.weights, terms @ self.book.to_raw)[1][-1]
        # A matrix product may round equal rows differently, and equal points must tie.
        return (terms[:, None] * np.atleast_2d(self.weights)).sum(2) + self.book.offset(table)

    def doubts(self, table):
        """How far each point's scores may be from the true ones."""
        z = np.abs(self.scores(table)).max(1)
        usual = np.abs(self.scores(self.book.training)).mean() + np.abs(self.book.targets).mean()
        usual += np.abs(self.book.offsets).mean()
        if self.book.model.hidden:
            return max(self.accuracy, 1e-9) * (z + usual)
        summands = np.abs(self.book.terms(table)) @ np.abs(np.atleast_2d(self.weights)).max(0)
        units = np.vectorize(last_unit)(np.atleast_2d(self.weights)).max(0) if self.rounded else 0.0
        rounding = (np.abs(self.book.terms(table)) * units).sum(1)
        return self.accuracy * (z + usual) + 1e-13 * summands + rounding


def last_unit(weight):
    """One unit of a weight's last digit. A round number is still held to six digits."""
    exponent = Decimal(repr(float(weight))).as_tuple().exponent
    return min(10.0**exponent, 1e-6 * abs(weight))


def rank_of(sizes):
    """From singular values, which must be either clearly there or clearly rounding."""
    shares = sizes / sizes.max()
    if ((shares > 1e-14) & (shares < 1e-7)).any():
        raise Undecided
    return int(np.count_nonzero(shares >= 1e-7))
