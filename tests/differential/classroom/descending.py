"""A descent redone step by step from the published rules."""

import numpy as np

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


def learning_rate(book, settings):
    """η as a number. None for a name that no theorem gives here, where gradlab is free to choose."""
    if not isinstance(settings.eta, str):
        return settings.eta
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
    curvatures = roots**2 / book.n
    if settings.eta == "1/L":
        return 1 / curvatures[0]
    if settings.eta == "best" and is_bowl and plain and curvatures[-1] > 1e-12 * curvatures[0]:
        return 2 / (curvatures[0] + curvatures[-1])
    return None


@np.errstate(all="ignore")
def path(book, settings, eta, start, steps, jolt=0.0):
    """The flat weights at step 0 to `steps`. Each step is blurred by the share `jolt`, as by rounding."""
    blurs = 1 + jolt * np.random.default_rng(0).normal(size=(steps, len(start)))
    w = np.array(start, float)
    mean = np.zeros_like(w)
    squares = np.zeros_like(w)
    visited = [w]
    name, beta = settings.optimiser, settings.beta
    for k in range(steps):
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
