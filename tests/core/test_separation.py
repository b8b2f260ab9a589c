import numpy as np
import pytest
from scipy.optimize import linprog

from gradlab.core.features.terms import expand
from gradlab.core.runs.outcome import outcome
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


@pytest.mark.parametrize("seed", range(40))
def test_one_feature_with_ties_agrees_with_linear_programming(seed):
    random = np.random.default_rng(seed)
    x, degree = random.integers(-4, 5, 10), 1 + seed % 5
    labels = np.append([0, 1], (x + random.normal(size=10) * 2 > 0)[2:]).astype(int)
    solution = solved(points(x, labels, 2), kind="logistic", degree=degree)
    assert (solution.separation is not None) == by_linear_programming(
        expand(x[:, None] / 4, degree), labels, 2
    )


@pytest.mark.parametrize(("far", "degree"), [(1e4, 3), (1e6, 2), (1e10, 1)])
def test_one_far_point_does_not_hide_the_optimum(far, degree):
    near, labels = [1, 2, 3, 4, 5, 6, 7, 8], [0, 1, 0, 1, 0, 0, 1, 1]
    without = solved(points(near, labels, 2), kind="logistic", degree=degree).optimum
    with_it = solved(points([*near, far], [*labels, 1], 2), kind="logistic", degree=degree).optimum
    assert 9 * with_it.value == pytest.approx(8 * without.value)
    assert with_it.fit.raw == pytest.approx(without.fit.raw, rel=1e-5)


def test_a_classifiers_least_loss_falls_with_the_degree():
    random = np.random.default_rng(16)
    x = random.normal(size=90)
    data = points(x, 3 * x + random.logistic(size=90) > 0, 2)
    optima = [solved(data, kind="logistic", degree=degree).optimum for degree in range(15)]
    assert np.diff([optimum.value for optimum in optima]).max() < 1e-9
