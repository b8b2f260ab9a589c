"""A descent redone step by step from the published rules."""

import numpy as np
from scipy.optimize import brentq

from gradlab.core.data.batches import batch_rows
from tests.differential.classroom.textbook import Undecided

EPSILON = 1e-8
# A bound on the second derivative of each loss by z.
CURVATURES = {
    ("linear", "squared"): 2,
    ("linear", "huber"): 2,
    ("logistic", "cross-entropy"): 0.25,
    ("softmax", "cross-entropy"): 0.5,
}


def _curvatures(book, settings):
    """The bounds on J's curvatures, largest first, and whether they are exact. None without a theorem."""
    curvature = CURVATURES.get((book.model.kind, book.loss_name))
    is_bowl = curvature and book.loss_name == "squared" and book.model.penalty != "lasso"
    plain = settings.optimiser in ("gd", "sgd")
    has_marks = plain or (is_bowl and settings.optimiser in ("momentum", "nesterov"))
    if book.model.hidden or settings.batch or settings.decay or not (curvature and has_marks):
        return None
    ridge = book.strengths[: book.X.shape[1]] * (book.model.penalty == "ridge")
    roots = np.linalg.svd(
        np.vstack([np.sqrt(curvature) * book.X, np.diag(np.sqrt(2 * ridge))]), compute_uv=False
    )
    return roots**2 / book.n, is_bowl


def inertia(book, settings):
    """β as a number. The best is Polyak's, and where he gives none the usual one stands in."""
    if settings.beta != "best":
        return settings.beta
    if settings.optimiser != "momentum" or not (known := _curvatures(book, settings)):
        return 0.9
    curvatures, _ = known
    if curvatures[-1] < 1e-12 * curvatures[0]:
        raise Undecided
    root = np.sqrt(curvatures[0] / curvatures[-1])
    return ((root - 1) / (root + 1)) ** 2


def learning_rate(book, settings):
    """η as a number. None for a name that no theorem gives here, where gradlab is free to choose."""
    if not isinstance(settings.eta, str):
        return settings.eta
    if not (known := _curvatures(book, settings)):
        return None
    curvatures, is_bowl = known
    if settings.eta == "1/L":
        return 1 / curvatures[0]
    if settings.eta == "best" and is_bowl and curvatures[-1] > 1e-12 * curvatures[0]:
        beta = inertia(book, settings) if settings.optimiser == "momentum" else 0
        return None if settings.optimiser == "nesterov" else 2 * (1 + beta) / curvatures[[0, -1]].sum()
    return None


def _searched(book, w, g):
    """The η at which J is level along −g. At a kink, or among several valleys, searches may differ."""
    model = book.model
    several_valleys = model.hidden or (model.kind != "linear" and book.loss_name == "squared")
    if several_valleys or book.loss_name == "absolute" or model.penalty == "lasso":
        raise Undecided

    def slope(eta):
        return -g @ (book.loss_gradient(w - eta * g, slice(None)) + book.penalty_gradient(w - eta * g))

    if slope(0) >= 0:
        return 0.0
    far = next((eta for eta in np.logspace(-24, 12, 10) if slope(eta) > 0), None)
    if far is None:
        raise Undecided
    eta = brentq(slope, 0, far, xtol=1e-300, disp=False)
    if min(abs(slope(0.999 * eta)), abs(slope(1.001 * eta))) < 1e-9 * abs(slope(0)):
        # Huber's loss can have a flat floor, and any place on it is as good.
        raise Undecided
    return eta


@np.errstate(all="ignore")
def path(book, settings, eta, start, steps, jolt=0.0):
    """The flat weights at step 0 to `steps`. Each step is blurred by the share `jolt`, as by rounding."""
    blurs = 1 + jolt * np.random.default_rng(0).normal(size=(steps, len(start)))
    w = np.array(start, float)
    mean = np.zeros_like(w)
    squares = np.zeros_like(w)
    visited = [w]
    name, beta = settings.optimiser, inertia(book, settings)
    for k in range(steps):
        if name == "line-search":
            g = book.loss_gradient(w, slice(None)) + book.penalty_gradient(w)
            visited.append(w := (w - _searched(book, w, g) * g) * blurs[k])
            continue
        rate = eta / (1 + settings.decay * k)
        # Which rows a batch holds is a free choice, so it is taken from gradlab.
        in_batches = 0 < settings.batch < book.n
        rows = batch_rows(book.n, settings.batch, settings.seed, k) if in_batches else slice(None)
        at = w - rate * beta * mean if name == "nesterov" else w
        g = book.loss_gradient(at, rows)
        # A slope that cancels to 0 in one arithmetic is rounding noise in another.
        g = g + (blurs[k] - 1) * (1e-3 * np.abs(g).max() + 1e-4 * book.slope_size)
        if name in ("gd", "sgd") and book.model.penalty == "lasso":
            w = w - rate * g
            w = np.sign(w) * np.maximum(np.abs(w) - rate * book.strengths / book.n, 0)
        else:
            g = g + book.penalty_gradient(at)
            if name in ("momentum", "nesterov"):
                g = mean = beta * mean + g
            elif name == "adagrad":
                squares = squares + g**2
                g = g / (np.sqrt(squares) + EPSILON)
            elif name == "rmsprop":
                squares = settings.rho * squares + (1 - settings.rho) * g**2
                g = g / (np.sqrt(squares) + EPSILON)
            elif name == "adam":
                mean = beta * mean + (1 - beta) * g
                squares = settings.beta2 * squares + (1 - settings.beta2) * g**2
                unbiased_squares = squares / (1 - settings.beta2 ** (k + 1))
                g = mean / (1 - beta ** (k + 1)) / (np.sqrt(unbiased_squares) + EPSILON)
            w = w - rate * g
        w = w * blurs[k]
        visited.append(w)
    return np.array(visited)


@np.errstate(all="ignore")
def descended(book, settings, eta, start, steps):
    """The fit after so many steps. It is undecided if a little more rounding would lead elsewhere."""
    count = len(book.strengths)
    start = np.ravel(start) if book.model.hidden else np.zeros(count)
    if settings.optimiser == "newton" or len(start) != count:
        raise Undecided
    ends = [path(book, settings, eta, start, steps, jolt)[-1] for jolt in (0, 1e-11)]
    fit, jolted = (book.fit_of(w, accuracy=1e-6) for w in ends)
    everywhere = book.scorable(book.table)
    gaps = np.abs(fit.scores(everywhere) - jolted.scores(everywhere)).max(1)
    if not (gaps < 0.1 * fit.doubts(everywhere)).all():
        raise Undecided
    return fit
