"""The exact solution of a textbook model, by Newton's method and a linear program for separability."""

from dataclasses import replace

import numpy as np
from scipy.linalg import null_space
from scipy.optimize import linprog

from gradlab.core.data.dataset import Dataset
from gradlab.core.solvers.solution import Solution
from tests.differential.classroom.textbook import Textbook, Undecided, rank_of
from tests.differential.kinks import check_minimum

STAND_IN_RIDGE = 0.001


def exact_solution(book):
    """The fit at the minimum of J, of least norm if there are many. None if the classes are separable."""
    model = book.model
    if model.hidden or len(book.classes) == 1 or (book.classes and book.loss_name == "squared"):
        raise Undecided
    pays = book.strengths.any()
    if book.loss_name in ("absolute", "huber") or (pays and model.penalty == "lasso"):
        return _certified(book)
    basis = ridge_basis(book)
    if not book.classes:
        return book.fit_of(basis @ ((book.X @ basis).T @ (book.targets - book.offsets))[:, 0], accuracy=1e-7)
    if not pays and _is_separable(book, book.X @ basis):
        return None
    # gradlab promises each margin m to within 10⁻⁴(1 + |m|).
    return book.fit_of(_newton(book, basis), accuracy=1e-4)


def is_determined(book):
    """Whether the scores of the training points settle those of all the points that can be scored."""
    reach = np.abs(book.terms(book.training)).max(0)
    reach[reach == 0] = 1
    training, everywhere = (
        rank_of(np.linalg.svd(book.terms(table) / reach, compute_uv=False))
        for table in (book.training, book.scorable(book.table))
    )
    return training == everywhere


def shown_fit(book):
    """The exact solution, or for separable classes the fit with a small ridge on standardised terms."""
    return exact_solution(book) or stand_in(book)


def stand_in(book):
    ridged = replace(
        book.model, penalty="ridge", ridge=STAND_IN_RIDGE, scaling="standard", penalise_bias=False
    )
    return exact_solution(Textbook(book.table, ridged))


def ridge_basis(book):
    """Columns B that make the ridge problem's matrix orthonormal.

    Where it matters to some score which of many minima is taken, they span the weights of least norm.
    """
    stacked = np.vstack([book.X, np.diag(np.sqrt(book.strengths[: book.X.shape[1]]))])
    lengths = np.linalg.norm(stacked, axis=0)
    lengths[lengths == 0] = 1
    _, sizes, directions = np.linalg.svd(stacked / lengths, full_matrices=False)
    rank = rank_of(sizes)
    if rank == len(sizes) or is_determined(book):
        return directions[:rank].T / sizes[:rank] / lengths[:, None]
    _, sizes, directions = np.linalg.svd(stacked, full_matrices=False)
    if rank_of(sizes) != rank:
        raise Undecided
    return directions[:rank].T / sizes[:rank]


def _contrasts(book):
    """Softmax's scores may all shift together, so its weights are sought among those that sum to zero."""
    return null_space(np.ones((1, book.outputs))) if book.outputs > 1 else np.ones((1, 1))


def _is_separable(book, X):
    """Whether some direction raises a margin and lowers none."""
    own = np.equal.outer(book.training.y, np.array(book.classes, object))
    codes = _contrasts(book) if book.outputs > 1 else np.array([[0.0], [1.0]])
    margins = np.array([np.kron(codes[own[i]][0] - codes[k], X[i]) for i, k in np.argwhere(~own)])
    found = linprog(-margins.sum(0), A_ub=-margins, b_ub=np.zeros(len(margins)), bounds=(-1, 1))
    if not found.success or 1e-9 < -found.fun < 1e-4:
        raise Undecided
    if -found.fun >= 1e-4 and (margins @ found.x).min() < -1e-12:
        # The program's own tolerance has let a margin fall.
        raise Undecided
    return -found.fun >= 1e-4


def _newton(book, basis):
    contrasts = _contrasts(book)
    to_weights = np.kron(contrasts, basis)
    X = book.X @ basis
    ridge = to_weights.T @ (2 * book.strengths[:, None] * to_weights)
    w = np.zeros(len(to_weights))
    for _ in range(100):
        p = book.predicted(book.forward(w, book.X)[1][-1] + book.offsets)
        curvatures = contrasts.T @ (p[:, :, None] * (np.eye(book.outputs) - p[:, None])) @ contrasts
        hessian = np.einsum("nab,ni,nj->aibj", curvatures, X, X).reshape(ridge.shape) + ridge
        if np.linalg.cond(hessian) > 1e11:
            break
        gradient = to_weights.T @ (book.loss_gradient(w) + book.penalty_gradient(w)) * book.n
        step = np.linalg.solve(hessian, gradient)
        if np.abs(step).max() < 1e-7:
            return w - to_weights @ step
        allowed = book.J(w) * (1 + 1e-9)
        while book.J(w - to_weights @ step) > allowed:
            step /= 2
        w = w - to_weights @ step
    raise Undecided


def _certified(book):
    """With kinks, gradlab proposes weights for the textbook's terms, and a subgradient proves them."""
    terms = book.terms(book.training)
    has_ridge = book.model.ridge and book.model.penalty == "ridge"
    if book.model.formula or not (has_ridge or is_determined(book)):
        raise Undecided
    y = (
        np.array([book.classes.index(label) for label in book.training.y])
        if book.classes
        else book.training.y
    )
    x = terms[:, 1:] if terms.shape[1] > 1 else terms
    data = Dataset(x, y, tuple(f"x{j}" for j in range(x.shape[1])), classes=tuple(book.classes))
    solution = Solution(data, replace(book.model, basis="powers", degree=int(terms.shape[1] > 1)))
    if not solution.optimum:
        raise Undecided
    assert np.allclose(solution.problem.features.X, book.X, atol=1e-6), "the scaled terms differ"
    check_minimum(solution.problem, solution.optimum.fit)
    return book.fit_of(solution.optimum.fit.weights.ravel(), accuracy=1e-4 if book.classes else 1e-6)
