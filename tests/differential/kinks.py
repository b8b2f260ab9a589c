"""The evidence for a minimum of a J with kinks, redone by the textbook and by SciPy's solvers."""

import numpy as np
from scipy.optimize import lsq_linear
from scipy.special import expit, softmax


def has_kinks(problem):
    model = problem.settings
    return model.loss in ("absolute", "huber") or (model.penalty == "lasso" and problem.penalised.any())


def losses(model, z, y):
    size = np.abs(z - y)
    if model.kind == "linear":
        huber = np.where(size <= model.delta, size**2, 2 * model.delta * size - model.delta**2)
        return {"absolute": size, "huber": huber}.get(model.loss, size**2)
    if model.kind == "softmax":
        return np.logaddexp.reduce(z - (z * y).sum(0))
    wrong = np.where(y, -z, z)
    return expit(wrong) ** 2 if model.loss == "squared" else np.logaddexp(0, wrong)


def penalty(problem, w):
    model = problem.settings
    paying = w if model.penalise_bias else w[:, np.arange(w.shape[1]) != problem.features.map.intercept]
    return (
        np.sum(model.ridge * np.abs(paying) ** (1 if model.penalty == "lasso" else 2)) / problem.n
        if model.ridge
        else 0
    )


def check_minimum(problem, fit):
    """Zero is a subgradient: slopes within each kink's range can be found that cancel all the others."""
    model, X, y, z, w = problem.settings, problem.features.X, problem.targets, fit.scores, fit.weights
    sizes = np.abs(w) @ np.abs(X).T + np.abs(y).max()
    offset = 0 if problem.offset is None else problem.offset
    assert np.all(np.abs(w @ X.T + offset - z) <= 1e-6 * sizes), "the weights do not give the scores"
    if not model.ridge:
        # Any basis of the same functions will do, and an orthonormal one is the sternest test.
        X = problem.features.basis.values.T
    at_kink = (
        np.abs(z - y)[0] <= 1e-9 * np.abs(y).max() if model.loss == "absolute" else np.zeros(problem.n, bool)
    )
    if model.kind == "linear":
        huber = 2 * np.clip(z - y, -model.delta, model.delta)
        slopes = {"absolute": np.sign(z - y) * ~at_kink, "huber": huber}.get(model.loss, 2 * (z - y))
    else:
        slopes = (softmax(z, 0) if model.kind == "softmax" else expit(z)) - y
    gradient, free = slopes @ X, list(X[at_kink]) if len(w) == 1 else []
    rounding = 1e-7 * (np.abs(y).max() if model.loss != "absolute" else 0)
    scale = (np.abs(slopes) + at_kink + rounding) @ np.abs(X) + 1e-300
    if model.ridge:
        strength = np.broadcast_to(model.ridge * problem.penalised, w.shape)
        derivative = strength * (np.sign(w) if model.penalty == "lasso" else 2 * w)
        gradient, scale = gradient + derivative, scale + np.abs(derivative) + 1e-7 * strength
        free += list(np.diag(strength.ravel())[(w == 0).ravel()]) if model.penalty == "lasso" else []
    left = (gradient / scale).ravel()
    if free:
        A = np.transpose(free) / scale.reshape(-1, 1)
        left = left + A @ lsq_linear(A, -left, (-1, 1), method="bvls", tol=1e-14).x
    assert np.abs(left).max() < 1e-5, f"the slopes do not cancel: {left}"
