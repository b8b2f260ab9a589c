"""The eigenvalues of the Hessian, which decide every learning rate."""

from dataclasses import dataclass

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.features.long import long_terms
from gradlab.core.numerics import decimals
from gradlab.core.problem import Problem
from gradlab.core.solvers.reference import Optimum

_MOST_PRODUCTS = 30_000


@dataclass(frozen=True)
class Spectrum:
    """Steepest first. `vectors` holds one eigenvector a row, for the weights flattened."""

    values: Array
    vectors: Array

    @property
    def largest(self) -> float:
        """L."""
        return float(self.values[0])

    @property
    def smallest(self) -> float:
        """μ."""
        return float(self.values[-1])

    @property
    def slowest(self) -> float:
        """The least eigenvalue along which descent moves at all: μ, unless the bowl is a trough."""
        return float(self.values[self.values > 0][-1])

    @property
    def condition(self) -> float:
        """κ."""
        return self.largest / self.smallest if self.smallest else float("inf")


def bound_root(problem: Problem) -> Array | None:
    """A small matrix A such that AᵀA bounds H for one output, and is H where that is constant.

    None where no bound is known.
    """
    of_loss, of_penalty = problem.loss.curvature_bound, problem.penalty.curvature_bound
    # A penalty with a kink stays out of the gradient step, and so out of the bound.
    if not (problem.penalty.smooth and problem.penalised.any()):
        of_penalty = 0.0
    if of_loss is None or of_penalty is None or not problem.model.linear:
        return None
    penalty_rows = np.diag(np.sqrt(of_penalty * problem.penalty.strength))[problem.penalised]
    return np.vstack([np.sqrt(of_loss) * problem.features.scaled.r_factor, penalty_rows])


def bounding_spectrum(problem: Problem, optimum: Optimum | None) -> Spectrum | None:
    root = bound_root(problem)
    if root is None:
        return None
    _, singular, vectors = np.linalg.svd(root)
    values = np.pad(singular**2, (0, problem.shape[1] - len(singular)))
    if optimum and optimum.inverse_root is not None and problem.constant_hessian:
        spectrum = _with_small_ones(values, vectors, optimum.inverse_root, accurate_to=1e-12)
        spectrum.values[-1] = _along_a_free_bias(problem, spectrum.smallest) or spectrum.smallest
        return spectrum
    return _tidy(values, vectors)


def _along_a_free_bias(problem: Problem, rough: float) -> float | None:
    """μ in long decimals, where tiny weights on huge powers can stand in for the
    bias, which float64 blurs.
    """
    strength, features = problem.penalty.strength, problem.features
    applies = problem.least_squares and features.scaling == "raw" and not strength[0]
    applies = applies and features.map.exact_in_decimals
    if not (applies and rough < 1e-12 * strength[-1] and features.scaled.cancels):
        return None
    if (problem.n + problem.shape[1]) * problem.shape[1] ** 2 > _MOST_PRODUCTS:
        return None

    def rayleigh_quotient() -> Array:
        X = long_terms(problem.x, features.basis.terms)
        hessian = 2 * (X.T @ X / problem.n + decimals.as_decimals(np.diag(strength)))
        # Only this one eigenvalue is below the penalty's, so a step of inverse iteration finds it.
        vector = decimals.solve(hessian, decimals.as_decimals(np.eye(len(hessian))[0]))
        return decimals.as_floats(vector[:1] / (vector @ vector))

    found = decimals.with_enough_digits(rayleigh_quotient)
    return None if found is None else float(found[0])


def local_spectrum(problem: Problem, optimum: Optimum) -> Spectrum:
    """Of the Hessian at the optimum, without softmax's common shifts where they cost nothing."""
    assert optimum.inverse_root is not None
    (outputs, terms), null = problem.shape, problem.features.scaled.null_space
    curvature = problem.loss.curvature(optimum.fit.scores, problem.targets)
    hessian = problem.model.hessian(optimum.fit.weights, problem.features.X, 0 * problem.targets, curvature)
    hessian = hessian / problem.n + np.diag(problem.penalty.curvature(optimum.fit.weights).ravel())
    values, vectors = np.linalg.eigh(hessian)
    contrasts, inverse_root = problem.link.contrasts(len(problem.classes)), optimum.inverse_root
    if problem.penalised.any():
        inverse_root = np.hstack([inverse_root, *_curved_by_the_penalty_alone(problem, inverse_root)])
    flat = np.zeros((0, outputs * terms)) if problem.unique else np.kron(contrasts, null).T
    curved = inverse_root.shape[1]
    values = np.append(np.maximum(values[::-1][:curved], 0), np.zeros(len(flat)))
    return _with_small_ones(
        values, np.vstack([vectors.T[::-1][:curved], flat]), inverse_root, accurate_to=1e-8
    )


def _curved_by_the_penalty_alone(problem: Problem, inverse_root: Array) -> list[Array]:
    """More columns for the inverse root, along directions that change no probability."""
    outputs, terms = problem.shape
    contrasts, length = (
        problem.link.contrasts(len(problem.classes)),
        (2 * problem.penalty.strength.max()) ** -0.5,
    )
    columns = []
    if inverse_root.shape[1] < contrasts.shape[1] * terms:
        null = problem.features.scaled.null_space
        _, singular, turn = np.linalg.svd(null[problem.penalised], full_matrices=False)
        columns.append(length * np.kron(contrasts, null @ turn.T / np.maximum(singular, 1e-150)))
    if outputs > 1:
        columns.append(
            length * np.kron(np.full((outputs, 1), outputs**-0.5), np.eye(terms)[:, problem.penalised])
        )
    return columns


@np.errstate(all="ignore")
def _with_small_ones(values: Array, vectors: Array, inverse_root: Array, accurate_to: float) -> Spectrum:
    """A decomposition resolves only the large eigenvalues, so take the small ones from the inverse."""
    curved = inverse_root.shape[1]
    values[curved:] = 0
    if values[curved - 1] < accurate_to * values[0]:
        directions, lengths, _ = np.linalg.svd(inverse_root, full_matrices=False)
        small = lengths[::-1] ** -2.0
        # Each list is off by a share of its own far end, so they meet in between.
        meeting = min(np.sqrt(values[0]) * np.sqrt(small[-1]), 1e28 * small[-1])
        taken = (small < meeting) & (values[:curved] < accurate_to * values[0])
        taken[-1] = True
        values[:curved] = np.where(taken, small, values[:curved])
        values[:curved] = np.maximum(np.sort(values[:curved])[::-1], max(small[-1], np.finfo(float).tiny))
        vectors[:curved] = np.where(taken[:, None], directions.T[::-1], vectors[:curved])
    return _tidy(values, vectors)


def _tidy(values: Array, vectors: Array) -> Spectrum:
    """Rounding would choose among equal eigenvectors at random, and make a plot flip during a drag."""
    if values[-1] > (1 - 1e-9) * values[0] and len(values) == vectors.shape[1]:
        return Spectrum(values, np.eye(len(values)))
    leading = np.argmax(np.abs(vectors) > 0.1 / np.sqrt(vectors.shape[1]), axis=1)
    return Spectrum(values, vectors * np.sign(vectors[np.arange(len(vectors)), leading])[:, None])
