import numpy as np
import pytest
from scipy.optimize import linprog

from gradlab.core.analyses.sweep import sweep
from gradlab.core.features.powers import Powers
from gradlab.core.problem import Problem
from gradlab.core.runs.outcome import outcome
from gradlab.core.settings import ModelSettings
from gradlab.core.solvers.reference import Unknown
from gradlab.core.solvers.table import find_reference
from gradlab.study.scene.shipped import shipped_data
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
    assert not solution.unknown
    assert (solution.no_minimum is not None) == by_linear_programming(
        Powers(x.shape[1], degree).expand(x), labels, classes
    )


@pytest.mark.parametrize(("scale", "offset"), [(1, 0), (1e-9, 0), (1e9, 0), (1, 1e4)])
def test_barely_overlapping_or_badly_scaled_is_not_separable(scale, offset):
    def separation(gap):
        x = np.array([0, 1, 2 - gap, 2 + gap, 3, 4]) * scale + offset
        return solved(points(x, [0, 0, 0, 1, 1, 1], 2), kind="logistic").no_minimum

    assert separation(-1e-7) is None
    assert not separation(0).complete
    assert separation(1e-3).complete


def test_ties_on_a_slanting_boundary_are_found_as_they_were_typed():
    """In binary these three points are not on one line."""
    on_the_line = [[0.1, 0.3], [0.2, 0.6], [0.3, 0.9]]

    def reference(middle):
        x = [on_the_line[0], middle, on_the_line[2], [0, 1], [0.5, 2], [1, 0], [0.5, -1]]
        return solved(points(x, [1, 0, 1, 1, 1, 0, 0], 2), kind="logistic")

    assert not reference(on_the_line[1]).no_minimum.complete
    assert reference([0.2, 0.600001]).optimum
    assert reference([0.2, 0.599]).no_minimum


@pytest.mark.parametrize("degree", [1, 9, 13, 20])
def test_one_class_apart_leaves_no_minimum_at_any_degree(degree):
    iris = shipped_data("iris")
    assert solved(points(iris.x[:, 0], iris.y, 3), kind="softmax", degree=degree).no_minimum


def nearly_separable():
    """Points, and a degree at which float64 cannot find their optimum."""
    random = np.random.default_rng(16)
    x = random.normal(size=200)
    labels = 5 * x + random.logistic(size=200) > 0
    return points(x, labels, 2), min(np.count_nonzero(np.diff(labels[np.argsort(x)])) - 1, 20)


def test_a_sweep_marks_the_fit_that_it_could_not_verify():
    data, degree = nearly_separable()
    hard, easy = (ModelSettings(kind="logistic", degree=int(d)) for d in (degree, 1))
    *_, (curve, line) = sweep(data, (hard, easy), False)
    assert (curve.unverified, curve.by_stand_in, line.unverified) == (True, False, False)
    assert line.training == pytest.approx(solved(data, kind="logistic").optimum.value)


def test_a_search_that_runs_out_of_digits_admits_it():
    data, degree = nearly_separable()
    solution = solved(data, kind="logistic", degree=degree)
    assert (solution.optimum, solution.no_minimum) == (None, None)
    assert solution.unknown.value == pytest.approx(solution.unknown.best.loss)
    assert solution.unknown.value < solved(data, kind="logistic").optimum.value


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
    assert not solution.unknown
    assert (solution.no_minimum is not None) == by_linear_programming(
        Powers(1, degree).expand(x[:, None] / 4), labels, 2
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
    # At the highest degrees the scores outgrow float64, and no optimum is claimed.
    assert all(optima[:11])
    assert np.diff([optimum.value for optimum in optima if optimum]).max() < 1e-9


def failing(monkeypatch, times):
    """LAPACK can fail to converge on a finite matrix, but on which depends on the processor."""
    eigh, left = np.linalg.eigh, iter(range(times))

    def unreliable(matrix):
        if next(left, None) is not None:
            raise np.linalg.LinAlgError("Eigenvalues did not converge")
        return eigh(matrix)

    monkeypatch.setattr(np.linalg, "eigh", unreliable)


def test_a_decomposition_that_fails_once_leaves_the_optimum_to_the_next_search(monkeypatch):
    problem = Problem(
        points(np.arange(6.0), [0, 0, 1, 0, 1, 1], classes=2), ModelSettings("logistic", ridge=0.1)
    )
    expected = find_reference(problem).fit.raw
    failing(monkeypatch, 1)
    assert find_reference(problem).fit.raw == pytest.approx(expected)


@pytest.mark.parametrize("penalty", ["ridge", "lasso"])
def test_decompositions_that_keep_failing_leave_the_optimum_unknown(monkeypatch, penalty):
    data = points(np.arange(6.0), [0, 0, 1, 0, 1, 1], classes=2)
    problem = Problem(data, ModelSettings("logistic", penalty=penalty, ridge=0.1))
    failing(monkeypatch, 1000)
    assert isinstance(find_reference(problem), Unknown)
