"""Absolute error, Huber's loss and the lasso, against linear programs and scikit-learn."""

import numpy as np
import pytest
from pytest import approx
from scipy.optimize import linprog, minimize
from sklearn.linear_model import Lasso

from gradlab.core.losses import LOSSES
from gradlab.core.penalties import PENALTIES
from gradlab.study.report import report
from gradlab.study.solve import solve
from gradlab.study.verdict.verdict import verdict
from tests.differential.kinks import check_minimum, has_kinks
from tests.makers import descend, points, random_points, scene_of, solved
from tests.peers import logistic_regression


def by_linear_program(X, y):
    """The least mean absolute error, and how far the weights can range among those that reach it."""
    n, p = X.shape
    A, bounds = np.hstack([X, np.eye(n), -np.eye(n)]), [(None, None)] * p + [(0, None)] * (2 * n)
    cost = np.r_[np.zeros(p), np.ones(2 * n)] / n
    least = linprog(cost, A_eq=A, b_eq=y, bounds=bounds).fun
    way = np.r_[np.sqrt(np.arange(2, 2 + p)), np.zeros(2 * n)]
    ends = [linprog(sign * way, [cost], [least + 1e-10], A, y, bounds).fun for sign in (1, -1)]
    return least, -sum(ends)


@pytest.mark.parametrize("seed", range(24))
def test_absolute_error_and_its_ties_match_a_linear_program(seed):
    # Small whole numbers put many points on one line, and make ties common.
    random = np.random.default_rng(seed)
    x = np.r_[0, 1, 2, random.integers(0, 4, random.integers(1, 9))]
    y, degree = random.integers(0, 4, len(x)), seed % 3
    solution = solved(points(x, y), loss="absolute", degree=degree)
    least, room = by_linear_program(np.vander(x, degree + 1, True), y)
    assert solution.best.loss == approx(least, abs=1e-9)
    assert (solution.tie is not None, solution.optimum is not None) == (room > 1e-5, room < 1e-5)


def test_huber_matches_scipy_and_ignores_how_far_an_outlier_is():
    data = random_points("linear")
    X, fits = np.c_[np.ones(len(data)), data.x], []
    for far in (50, 5e7):
        moved = data.moving(0, data.x[0], far)
        fits.append(solved(moved, loss="huber", delta=0.7).optimum.fit.raw[0])
    y = np.r_[50, data.y[1:]]
    cost = minimize(
        lambda w: np.where(abs(r := X @ w - y) < 0.7, r**2, 1.4 * abs(r) - 0.49).sum(),
        np.zeros(3),
        method="Powell",
        tol=1e-13,
    )
    assert fits == [approx(cost.x, abs=1e-5)] * 2


@pytest.mark.parametrize("strength", [0.01, 3, 40, 1e5])
def test_lasso_matches_scikit_learn_with_the_same_exact_zeros(strength):
    data = random_points("linear", features=6)
    theirs = Lasso(alpha=strength / (2 * len(data)), tol=1e-14).fit(data.x, data.y)
    solution = solved(data, penalty="lasso", ridge=strength)
    assert solution.optimum.fit.raw[0] == approx([theirs.intercept_, *theirs.coef_], rel=1e-8, abs=0)
    run = descend(solution, 3000)
    assert (run.converged, (run.final == 0).tolist()) == (True, (solution.best.weights == 0).tolist())


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("kind", ["logistic", "softmax"])
def test_a_classifiers_lasso_matches_scikit_learn(kind):
    data = random_points(kind, features=4)
    theirs = logistic_regression(
        6, l1_ratio=1, solver="saga", tol=1e-11, max_iter=50_000, random_state=0
    ).fit(data.x, data.y)
    ours = report(
        scene_of("line").edit({"data": data, "model.penalty": "lasso", "model.ridge": 6, "solver": "exact"})
    )
    assert 0 in theirs.coef_
    assert np.atleast_2d(ours.weights)[:, 1:] == approx(theirs.coef_, rel=1e-5, abs=0)


@pytest.mark.parametrize("penalty", PENALTIES)
@pytest.mark.parametrize(("kind", "loss"), [(kind, loss) for kind in LOSSES for loss in LOSSES[kind]])
def test_every_convex_combination_has_a_checked_minimum_and_the_other_claims_none(kind, loss, penalty):
    data = random_points(kind)
    scene = scene_of("line").edit(
        {
            "data": data,
            "model.loss": loss,
            "model.penalty": penalty,
            "model.ridge": 2,
            "model.degree": 2,
            "steps": 0,
        }
    )
    solution = solve(scene).solution
    assert (solution.optimum is not None) == solution.problem.convex
    if solution.optimum and has_kinks(solution.problem):
        check_minimum(solution.problem, solution.best)
        with pytest.raises(AssertionError):
            check_minimum(solution.problem, solution.problem.fit_at(1.01 * solution.best.weights))


def test_the_verdict_says_what_does_not_hold():
    def said(**edits):
        return verdict(solve(scene_of("lecture-line", steps=300, **edits))).sentence

    assert "no limit 2/L" in said(model__loss="absolute")
    assert "across the kink" in said(model__penalty="lasso", model__ridge=9, descent__optimiser="adam")
    assert "across the kink" not in said(model__penalty="lasso", model__ridge=9)
    assert "Many choices of weights share" in said(model__loss="absolute", model__degree=0, solver="exact")


def test_a_decaying_step_settles_where_a_fixed_one_bounces():
    solution = solved(random_points("linear"), loss="absolute")
    fixed, decaying = (descend(solution, 3000, eta=0.3, decay=decay) for decay in (0, 0.05))
    assert decaying.distance[-200:].max() < 0.1 * fixed.distance[-200:].max()
    assert decaying.replay(1000)[0] == approx(decaying.dense[1000])


@pytest.mark.parametrize("seed", range(12))
def test_points_that_a_fit_can_pass_through_are_solved(seed):
    random = np.random.default_rng(seed)
    solution = solved(points(random.normal(size=(8, 12)), random.normal(size=8)), loss="absolute")
    assert solution.best.scores == approx(solution.problem.targets)


def test_stochastic_descent_is_stable_at_its_own_step_size():
    run = descend(solved(random_points("linear", features=6)), 3000, optimiser="sgd", batch=1)
    assert run.loss[-500:].max() < 0.8 * run.loss[0]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("kind", "loss"), [("linear", name) for name in LOSSES["linear"]] + [("softmax", "own")]
)
def test_a_lasso_that_removes_every_weight_has_a_unique_optimum(kind, loss, seed):
    data = random_points(kind, seed, n=12)
    solution = solved(data, kind=kind, loss=loss, penalty="lasso", ridge=1000, penalise_bias=True, degree=2)
    assert not solution.optimum.fit.weights.any()
    check_minimum(solution.problem, solution.best)
