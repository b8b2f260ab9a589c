"""The Hessian's largest eigenvalue, where the Hessian changes from place to place."""

from collections.abc import Callable, Iterator

import numpy as np

from gradlab.core.arrays import Array, Indices
from gradlab.core.models.network import Network
from gradlab.core.objective import Objective
from gradlab.core.runs.record import Run

_PLACES, _MOST_PRODUCTS = 90, 60


@np.errstate(all="ignore")
def sharpness(objective: Objective, w: Array) -> float:
    """NaN for weights that have overflowed."""
    model, z = objective.model, objective.scores(w)
    if not isinstance(model, Network):
        hessian = objective.hessian(w)
        return float(np.linalg.eigvalsh(hessian)[-1]) if np.isfinite(hessian).all() else np.nan
    dz, dzz = objective.loss.gradient(z, objective.y), objective.loss.curvature(z, objective.y)

    def times(v: Array) -> Array:
        of_loss = model.hessian_times(w, objective.X, dz, dzz, v[None]) / len(objective.X)
        return np.asarray((of_loss + objective.penalty.curvature(w) * v)[0])

    return _lanczos(times, w.size)


def _lanczos(times: Callable[[Array], Array], size: int) -> float:
    """The largest eigenvalue within the span of v, Hv, H²v and so on, which soon is the largest of all."""
    basis, images, v = np.zeros((0, size)), np.zeros((0, size)), np.random.default_rng(0).normal(size=size)
    for _ in range(min(size, _MOST_PRODUCTS)):
        basis = np.vstack([basis, v / np.linalg.norm(v)])
        images = np.vstack([images, times(basis[-1])])
        if not np.abs(images[-1]).max() < 1e150:
            return np.nan
        values, vectors = np.linalg.eigh(basis @ images.T)
        v = vectors[:, -1] @ images - values[-1] * vectors[:, -1] @ basis
        if np.linalg.norm(v) <= 1e-6 * np.abs(values).max():
            break
        v = v - basis @ v @ basis
    return float(values[-1])


def along_the_run(run: Run) -> Iterator[tuple[Indices, Array]]:
    """At some steps, spread both evenly and by their logarithm. Yields those done so far."""
    steps, weights = run.path
    last = len(steps) - 1
    chosen = np.unique(
        np.append(np.geomspace(1, last + 1, _PLACES // 2) - 1, np.linspace(0, last, _PLACES // 2))
        .round()
        .astype(int)
    )
    found = []
    for place in chosen:
        found.append(sharpness(run.descent.objective, weights[place]))
        yield steps[chosen[: len(found)]], np.array(found)
