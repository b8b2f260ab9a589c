"""The same problems in FLINT's big numbers, sharing no code and no method with gradlab.

There is no orthonormal basis, rank or preconditioner here: only raw powers, 1500 digits, and a vanishing
penalty that picks the weights of least norm.
"""

from fractions import Fraction
from functools import cached_property
from itertools import combinations_with_replacement
from math import prod

import numpy as np
from flint import arb, arb_mat, ctx, fmpq, fmpq_mat

from tests.bases import waves
from tests.differential.classroom.textbook import LINEAR_FORMULAS

ctx.prec = 5000
VANISHING = arb(10) ** -560


def typed(value):
    fraction = Fraction(repr(float(value)))
    return fmpq(fraction.numerator, fraction.denominator)


def floats(matrix):
    return np.array([float(entry) for entry in matrix.entries()]).reshape(matrix.nrows(), matrix.ncols())


def diagonal(entries):
    matrix = arb_mat(len(entries), len(entries))
    for k, entry in enumerate(entries):
        matrix[k, k] = entry
    return matrix


def column(entries):
    return arb_mat([[entry] for entry in entries])


def kron(small, matrix):
    rows = matrix.tolist()
    return arb_mat(
        [[factor * entry for factor in factors for entry in row] for factors in small for row in rows]
    )


def solve(matrix, right):
    return matrix.mid().solve(right.mid(), algorithm="approx")


def norm(matrix):
    return sum(entry * entry for entry in matrix.mid().entries()).mid().sqrt()


def largest_eigenvalue(matrix):
    size = norm(matrix)
    return float(size * np.linalg.eigvalsh(floats(matrix * (1 / size)))[-1])


def monomials(features, degree, indicators):
    """Each as a tuple of its features. A level's 0/1 feature takes no powers, and comes after any."""
    alone = indicators if degree > 1 else ()
    powered = [j for j in range(features) if j not in alone]
    powers = [term for order in range(degree + 1) for term in combinations_with_replacement(powered, order)]
    return powers + [(j,) for j in alone]


def columns_of(x, model, indicators):
    """The columns of X as fractions, which are exact for powers and rounded to float64 for the others."""
    if model.formula in LINEAR_FORMULAS:
        return [[typed(value) for value in term] for term in LINEAR_FORMULAS[model.formula][0](x[:, 0])]
    if model.basis == "waves":
        return [[typed(value) for value in wave] for wave in waves(x, x, model.degree).T]
    points = [[typed(value) for value in point] for point in x]
    terms = monomials(x.shape[1], model.degree, indicators)
    return [[prod((point[j] for j in term), start=fmpq(1)) for point in points] for term in terms]


class Oracle:
    """Its weights are those on the raw or the standardised columns; whitening only changes the penalty."""

    def __init__(self, data, model):
        x, y = data.x[data.roles == 0], data.y[data.roles == 0]
        self.model, self.n = model, len(y)
        columns = columns_of(x, model, data.indicators)
        _, self.intercept, offset = LINEAR_FORMULAS.get(model.formula, (None, 0, np.zeros_like))
        self.offset = [typed(value) for value in offset(x[:, 0])]
        self.p, self.to_raw = len(columns), diagonal([1] * len(columns))
        self._columns = columns
        self.raw_X = arb_mat(columns).transpose()
        for j, values in enumerate(columns):
            mean = 0 if self.intercept is None else sum(values) / self.n
            variance = sum((value - mean) ** 2 for value in values) / self.n
            if variance and model.scaling != "raw":
                self.to_raw[j, j] = 1 / arb(variance).sqrt()
                if mean:
                    self.to_raw[self.intercept, j] = -mean * self.to_raw[j, j]
        self.X = (self.raw_X * self.to_raw).mid()
        self.y, self.labels = y, np.unique(y, return_inverse=True)[1]
        self.classes = int(self.labels.max()) + 1
        self.outputs = self.classes if model.kind == "softmax" else 1

    @cached_property
    def rank(self):
        return fmpq_mat(self._columns).rank()

    @cached_property
    def ridge(self):
        """λ times the matrix of the penalised norm."""
        norms = self._with_intercept(int(self.model.penalise_bias))
        if self.model.scaling == "whiten":
            means = arb_mat([[fmpq(1, self.n)] * self.n]) * self.X
            norms = self.X.transpose() * self.X * fmpq(1, self.n)
            norms -= (
                means.transpose() * means * int(not self.model.penalise_bias and self.intercept is not None)
            )
        return norms * typed(self.model.ridge)

    @cached_property
    def _ridge_or_least_norm(self):
        # With a free bias, a constant column must lose to the bias.
        bias = VANISHING if self.model.ridge and not self.model.penalise_bias else 1
        return self.ridge + self._with_intercept(bias) * VANISHING

    def _with_intercept(self, entry):
        """The identity, with this entry for the intercept."""
        return diagonal([entry if j == self.intercept else 1 for j in range(self.p)])

    def raw(self, w):
        """A row for each output."""
        return floats(kron(np.eye(self.outputs, dtype=int).tolist(), self.to_raw) * w).reshape(
            self.outputs, -1
        )

    def least_squares(self):
        """The weights, the mean loss and the Hessian."""
        X, y = self.X, column(map(typed, self.y)) - column(self.offset)
        w = solve(X.transpose() * X + self._ridge_or_least_norm, X.transpose() * y)
        hessian = (X.transpose() * X + self.ridge) * fmpq(2, self.n)
        return w, float(norm(X * w - y) ** 2 / self.n), hessian

    # Classifiers: a margin is a point's own score less that of one rival.

    @cached_property
    def _pairs(self):
        return [(i, own, k) for i, own in enumerate(self.labels) for k in range(self.classes) if k != own]

    @cached_property
    def _rows(self):
        X, scored = self.X.tolist(), range(self.classes)[-self.outputs :]
        return [
            [v * int(int(c == own) - int(c == k)) for c in scored for v in X[i]] for i, own, k in self._pairs
        ]

    @cached_property
    def _offset_margins(self):
        """The offset's part of each margin. Under softmax it cancels."""
        return column(self.offset[i] * int(own - k) * int(self.outputs == 1) for i, own, k in self._pairs)

    def _margins_of(self, fit):
        """The part that the weights give."""
        z = fit.scores if len(fit.scores) > 1 else np.vstack([0 * fit.scores, fit.scores])
        margins = column(arb(z[own, i] - z[k, i]) for i, own, k in self._pairs)
        return (margins - self._offset_margins).mid().entries()

    def _fitted(self, margins, weights):
        """Weights whose margins are near these, by weighted least squares."""
        A = arb_mat([[v * weight for v in row] for row, weight in zip(self._rows, weights, strict=True)])
        b = column(m * weight for m, weight in zip(margins, weights, strict=True))
        return solve(A.transpose() * A + diagonal([VANISHING] * A.ncols()), A.transpose() * b)

    def newton_from(self, fit):
        """The weights, the mean loss and the Hessian at the minimum; None unless one is next to the fit."""
        A, margins, rivals = arb_mat(self._rows), self._margins_of(fit), self.classes - 1
        w = self._fitted(margins, [1 / (1 + abs(m)) for m in margins])
        identity = np.eye(self.outputs, dtype=int).tolist()
        ridge = kron(identity, self._ridge_or_least_norm) * 2
        for _ in range(14):
            margins = (A * w + self._offset_margins).mid().entries()
            odds = [(-m).exp().mid() if m < 1e4 else arb(0) for m in margins]
            totals = [1 + sum(odds[i * rivals : (i + 1) * rivals]) for i in range(self.n)]
            q = [odd / totals[r // rivals] for r, odd in enumerate(odds)]
            weighted = [[v * share for v in row] for row, share in zip(self._rows, q, strict=True)]
            means = arb_mat(
                [
                    list(map(sum, zip(*weighted[i * rivals : (i + 1) * rivals], strict=True)))
                    for i in range(self.n)
                ]
            )
            curvature = A.transpose() * arb_mat(weighted) - means.transpose() * means
            step = solve(curvature + ridge, ridge * w - A.transpose() * column(q))
            w = (w - step).mid()
            if all(
                abs(d) < 1e-30 * (1 + abs(m))
                for d, m in zip((A * step).mid().entries(), margins, strict=True)
            ):
                hessian = (curvature + kron(identity, self.ridge) * 2) * fmpq(1, self.n)
                return w, float(sum(total.log() for total in totals) / self.n), hessian
        return None

    def separates(self, direction, complete):
        """Whether some direction next to this one raises its raised margins, and leaves the rest at zero."""
        margins = self._margins_of(direction)
        sizes = np.abs([float(m) for m in margins])
        ordered = np.unique(sizes)
        cuts = [-1.0] if complete else ordered[:-1][ordered[1:] > 100 * ordered[:-1]][::-1]
        for cut in cuts:
            tied = sizes <= cut
            aims = [arb(0) if tie else m for tie, m in zip(tied, margins, strict=True)]
            weights = [
                arb(10) ** 200 / arb(sizes.max()) if tie else 1 / m
                for tie, m in zip(tied, margins, strict=True)
            ]
            found = (arb_mat(self._rows) * self._fitted(aims, weights)).mid().entries()
            if all(
                abs(m) < arb(10) ** -300 * sizes.max() if tie else aim > 0 and m > aim / 100
                for tie, m, aim in zip(tied, found, aims, strict=True)
            ):
                return True
        return False


def extreme_curvatures(hessian):
    """The largest eigenvalue, and the least that is not zero."""
    shifted = hessian + diagonal([arb(10) ** -450] * hessian.nrows())
    return largest_eigenvalue(hessian), 1 / largest_eigenvalue(solve(shifted, solve(shifted, hessian)))


def distance_after(hessian, error, eta, steps):
    """‖(I − ηH)ᵏ e‖. For a huge k, (1 − g)ᵏ is taken as (1 + kg/m)⁻ᵐ, with m = 2¹⁴."""
    identity = diagonal([1] * hessian.nrows())
    factor, power = identity - hessian * eta, int(steps)
    if steps > 1e6:
        power = 2**14
        factor = solve(identity + (identity - factor * factor) * (steps / 2 / power), identity)
    with ctx.workprec(1200):
        while power:
            if power % 2:
                error = (factor * error).mid()
            factor, power = (factor * factor).mid(), power // 2
    return float(norm(error))
