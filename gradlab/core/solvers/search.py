"""Where a classifier's Newton search stands: its weights, their margins, and the rounding in each.

Only the points near a boundary carry curvature. With a high degree or huge features, the Hessian is then
singular in float64. So steps are taken along axes that are chosen afresh to keep it near the identity.
"""

from dataclasses import replace

import numpy as np

from gradlab.core.arrays import EPSILON, Array, plus_offset
from gradlab.core.features.coordinates import Coordinates, curved_coordinates, mismatch, narrower_coordinates
from gradlab.core.fit import BasisFit, Fit, TermsFit
from gradlab.core.numerics.graded import orthonormalise
from gradlab.core.problem import Problem
from gradlab.core.solvers.margins import (
    DenseRows,
    FactoredRows,
    Rows,
    curvatures,
    hessian_root,
    probabilities,
    rivals_of,
)

# Choosing new axes may take 160 MB, and a few seconds.
_MOST_ENTRIES = 20_000_000
_MOST_PRODUCTS = 1_000_000_000
# Allows for the error of a weight having been underestimated.
_SAFETY = 10
# An eigenvalue below this share of the largest is mostly rounding.
_LEAST_RESOLVED = 1e-14


class Exhausted(Exception):
    """The search has run out of digits, or of the work that it may take."""


class Search:
    """The search minimises n·J(v) = Σ log(1 + Σ e⁻ᵐ) + ½‖Rv‖², where the margins are m = A·v.

    A step d moves v by T·d, where the columns of T are the `axes`. `rows` is A·T, and `ridge_root` is R·T.
    `row_errors` and `ridge_errors` estimate the rounding in each of their entries.
    """

    def __init__(
        self, problem: Problem, coordinates: Coordinates, X: Array, X_errors: Array, weight_errors: Array
    ) -> None:
        """X holds the points in the coordinates. The errors are those of X and of `coordinates.weights`."""
        self.problem = problem
        self.classes = len(problem.classes)
        self.labels = np.searchsorted(problem.classes, problem.y)
        self._coordinates = coordinates
        self._X = X
        self._X_errors = X_errors
        self._weight_errors = weight_errors
        # From scores against the first class to the model's outputs, which for softmax sum to zero.
        centred = (np.eye(self.classes) - 1 / self.classes)[:, 1:]
        self._to_outputs = centred if problem.shape[0] > 1 else np.ones((1, 1))
        self._A = FactoredRows.of(X, self.labels, self.classes)
        # An offset favours the second of two classes. Softmax adds it to every score, where it cancels.
        self.offsets: Array | None = None
        if problem.offset is not None and problem.outputs == 1:
            self.offsets = np.where(self.labels, problem.offset, -problem.offset)[:, None]
        self._A_errors = self._A.sizes_with(X_errors)
        self._R = np.sqrt(2 * problem.n) * self._for_each_output(coordinates.penalty)

        self.axes: Array = np.eye(self._R.shape[1])
        self.rows: Rows = self._A
        self.row_errors: Rows = self._A_errors
        self.ridge_root: Array = self._R
        self.ridge_errors: Array = EPSILON * np.abs(self._R)
        self._hurried = False
        self._go_to(np.zeros(len(self.axes)))

    def hurry(self, near: Fit | None) -> None:
        """Allows short cuts, which may leave the search unable to verify anything, but never wrong.

        It chooses new axes the quick way, and starts from `near` if J is lower there than at zero.
        """
        self._hurried = True
        if near is None:
            return
        zero = self._v
        at_zero = self._value()
        scores = near.link.class_scores(near.scores_at(self.problem.x))
        self._go_to(self.problem.place_of(scores[1:] - scores[0], self._coordinates).ravel())
        if not self._value() < at_zero:
            self._go_to(zero)

    def _value(self) -> float:
        return float(np.sum((self._R @ self._v) ** 2) / 2 - np.log(self.own).sum())

    def _for_each_output(self, matrix: Array) -> Array:
        """Returns the Kronecker product, which `np.kron` is several times slower to find."""
        outputs, scored = self._to_outputs.shape
        blocks = self._to_outputs[:, None, :, None] * matrix[:, None]
        return np.asarray(blocks.reshape(outputs * len(matrix), scored * matrix.shape[1]))

    def _go_to(self, v: Array) -> None:
        self._v = v
        self.margins = plus_offset(self._A.times(v), self.offsets)
        self.own, self.rivals = probabilities(self.margins)

    def move(self, step: Array) -> None:
        self._go_to(self._v + self.axes @ step)

    def gradient(self, extra: Array | float) -> Array:
        """Returns the gradient along the axes, with `extra` added to each rival's probability."""
        return np.asarray(self._R @ self._v @ self.ridge_root - self.rows.sum(self.rivals + extra))

    def margin_errors(self) -> Array:
        """Returns how far rounding may have moved each margin."""
        # Softmax's outputs are centred, so each is known only as well as the largest.
        largest = np.abs(self._v).reshape(self.classes - 1, -1).max(0)
        errors = self._A_errors.times(np.tile(largest, self.classes - 1))
        return errors if self.offsets is None else errors + EPSILON * np.abs(self.offsets)

    def gradient_errors(self) -> Array:
        """Returns how far rounding may have moved each entry of the gradient, if the margins were exact."""
        of_the_points = self.row_errors.sum(self.rivals)
        of_the_axes = np.abs(self._R @ self._v) @ self.ridge_errors
        of_the_weights = EPSILON * np.abs(self._R) @ np.abs(self._v) @ np.abs(self.ridge_root)
        return np.asarray(of_the_points + of_the_axes + of_the_weights)

    def hessian(self, extra: Array | float) -> Array:
        """Returns the Hessian along the axes. `extra` is a barrier's curvature."""
        of_the_points = self.rows.gram(curvatures(self.own, self.rivals, extra))
        return np.asarray(of_the_points + self.ridge_root.T @ self.ridge_root)

    def _round_axes(self, extra: Array | float) -> Array:
        if self._hurried:
            # While the Hessian still has a few digits in every direction, its eigenvectors will do.
            values, vectors = np.linalg.eigh(self.hessian(extra))
            if values[0] > _LEAST_RESOLVED * values[-1]:
                return np.asarray(self.axes @ vectors / np.sqrt(values))
        root = hessian_root(self._X, self.labels, self.own, self.rivals, extra)
        return orthonormalise(np.vstack([root, self._R]))[1]

    def renew_axes(self, extra: Array | float) -> None:
        """Chooses axes along which the Hessian is the identity. `extra` is a barrier's curvature."""
        size = len(self.axes)
        entries = self.margins.size * size * self.classes / 2
        if entries > _MOST_ENTRIES or entries * size > _MOST_PRODUCTS:
            raise Exhausted
        self.axes = self._round_axes(extra)
        self.ridge_root = self._R @ self.axes
        self.ridge_errors = EPSILON * np.abs(self._R) @ np.abs(self.axes)

        by_class = np.vstack([np.zeros((self._X.shape[1], size)), self.axes]).reshape(self.classes, -1, size)
        rows = np.empty((*self.margins.shape, size))
        errors = np.empty_like(rows)
        for label, rivals in enumerate(rivals_of(np.arange(self.classes), self.classes)):
            points = self.labels == label
            # Subtracting first keeps a margin exactly still along an axis that moves both its classes alike.
            differences = by_class[label] - by_class[rivals]
            rows[points] = (self._X[points] @ differences).swapaxes(0, 1)
            errors[points] = (self._X_errors[points] @ np.abs(differences)).swapaxes(0, 1)
        self.rows = DenseRows(rows)
        self.row_errors = DenseRows(errors)

    def fit(self, direction: Array | None = None) -> BasisFit:
        """Returns the fit at the present weights, or at those of a direction along the axes."""
        v = self._v if direction is None else self.axes @ direction
        v = self._to_outputs @ v.reshape(self.classes - 1, -1)
        return self.problem.linear_fit(v @ self._coordinates.weights.T, v @ self._coordinates.coefficients.T)

    def as_weights(self, directions: Array) -> Array:
        """Returns a column of flattened weights for each column of `directions`."""
        return self._for_each_output(self._coordinates.weights) @ self.axes @ directions

    def raw_errors(self, errors: Array) -> Array:
        """Returns the error of each weight in the data's units, given that of v along each axis."""
        to_raw = self.problem.features.scaled.to_raw
        per_axis = self._for_each_output(to_raw @ self._coordinates.weights) @ self.axes
        converting = np.abs(self._for_each_output(np.abs(to_raw) @ self._weight_errors)) @ np.abs(self._v)
        estimate = np.abs(per_axis) @ errors + converting
        return np.asarray(_SAFETY * estimate).reshape(self.problem.shape)


class _WeightsSearch(Search):
    def fit(self, direction: Array | None = None) -> BasisFit:
        fit = super().fit(direction)
        features = self.problem.features
        return TermsFit(
            fit.loss_function, fit.basis, fit.targets, fit.weights, fit.raw, fit.coefficients, features
        )


def in_the_basis(problem: Problem, coordinates: Coordinates) -> Search:
    """Returns a search among the orthonormal basis functions, which stay apart where raw terms do not."""
    basis = problem.features.basis
    column_errors = basis.rounding * np.hypot.reduce(np.abs(coordinates.coefficients), axis=0)
    column_errors += mismatch(problem.features, coordinates)
    # Both are made with the points last and then transposed, so that `FactoredRows` need not copy them.
    errors = np.outer(column_errors, np.linalg.norm(basis.values, axis=0)).T
    X = (coordinates.coefficients.T @ basis.values).T
    return Search(problem, coordinates, X, errors, _weight_errors(problem, coordinates))


def coordinates_for(problem: Problem, curvature: float) -> Coordinates:
    """Returns coordinates that balance ridge against points of this mean curvature, in place of 1."""
    strength = problem.penalty.strength / curvature
    found = narrower_coordinates(problem.features, strength) or curved_coordinates(problem.features, strength)
    return replace(found, penalty=np.sqrt(curvature) * found.penalty)


def _weight_errors(problem: Problem, coordinates: Coordinates) -> Array:
    """Returns the rounding in each entry of the matrix that takes the coordinates to weights."""
    features = problem.features
    sizes = np.abs(coordinates.weights)
    known_as_well_as = sizes.max(1, keepdims=True)
    strength = problem.penalty.strength
    least_norm = features.scaled.long_least_norm(free_bias=not strength[0]) if strength.any() else None
    if least_norm is not None:
        # These coordinates are sums of the weights of least norm, and the sums can cancel.
        known_as_well_as = np.maximum(known_as_well_as, np.abs(least_norm) @ np.abs(coordinates.coefficients))
    elif not features.independent and (features.least_norm_in_doubt or not features.scaled.cancels):
        # The choice among tied weights is known only as well as the largest of them, or of what cancelled.
        cancelled = np.abs(features.scaled.functions).max() if features.least_norm_in_doubt else 0.0
        known_as_well_as = max(sizes.max(), cancelled)
    rounding = features.basis.rounding + mismatch(features, coordinates)
    return np.asarray(rounding * known_as_well_as * np.ones_like(sizes))


def in_the_weights(problem: Problem) -> Search:
    """Returns a search among the weights themselves, for where ridge or a far point blurs the basis."""
    features = problem.features
    strength = problem.penalty.strength
    sizes = np.sqrt(np.mean(features.X**2, axis=0) + strength)
    penalty = np.diag(np.sqrt(strength) / sizes)[problem.penalised]
    coordinates = Coordinates(np.diag(1 / sizes), features.scaled.r_factor / sizes, penalty)
    X = features.X / sizes
    rounding = features.basis.input_rounding
    return _WeightsSearch(problem, coordinates, X, rounding * np.abs(X), rounding * coordinates.weights)
