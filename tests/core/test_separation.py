import numpy as np
import pytest
from scipy.optimize import linprog

from gradlab.core.outcome import outcome
from gradlab.core.terms import expand
from tests.makers import descend, points, solved


def by_linear_programming(design, labels, classes):
    """Separated if some direction lowers no margin and raises one."""
    identity = np.eye(classes)
    rows = np.array(
        [
            np.kron(identity[y] - identity[k], x)
            for x, y in zip(design, labels, strict=True)
            for k in range(classes)
            if k != y
        ]
    )
    best = linprog(-rows.sum(0), -rows, np.zeros(len(rows)), bounds=(-1, 1))
    return -best.fun > 1e-6


@pytest.mark.parametrize("seed", range(60))
def test_agrees_with_linear_programming(seed):
    random = np.random.default_rng(seed)
    classes, degree, n = 2 + seed % 3, 1 + seed % 2, random.integers(10, 50)
    labels = np.arange(n) % classes
    # Whole numbers put many points exactly on a boundary.
    x = np.round(
        random.normal(size=(n, 2)) + random.normal(size=(classes, 2))[labels] * random.uniform(0.3, 2.5)
    )
    solution = solved(
        points(x, labels, classes), kind="softmax" if classes > 2 else "logistic", degree=degree
    )
    assert (solution.separation is not None) == by_linear_programming(expand(x, degree), labels, classes)


@pytest.mark.parametrize(("scale", "offset"), [(1, 0), (1e-9, 0), (1e9, 0), (1, 1e4)])
def test_barely_overlapping_or_badly_scaled_is_not_separable(scale, offset):
    def separation(gap):
        x = np.array([0, 1, 2 - gap, 2 + gap, 3, 4]) * scale + offset
        return solved(points(x, [0, 0, 0, 1, 1, 1], 2), kind="logistic").separation

    assert separation(-1e-7) is None
    assert not separation(0).complete
    assert separation(1e-3).complete


def test_ridge_restores_the_optimum_and_growing_weights_are_not_divergence():
    data = points([1, 2, 3, 4], [0, 0, 1, 1], 2)
    assert solved(data, kind="logistic", ridge=1e-6).optimum
    assert outcome(descend(solved(data, kind="logistic"), 3000)) == "stopped"
