import numpy as np
import pytest

from gradlab.core.analyses.backprop import finite_difference, per_sample_gradients, through
from gradlab.core.analyses.likelihood import log_odds
from gradlab.core.features.scaling import SCALINGS
from gradlab.core.losses import LOSSES
from gradlab.core.penalties import PENALTIES
from tests.makers import random_points, solved


def central_differences(function, w, h=1e-5):
    steps = h * np.eye(w.size).reshape(w.size, *w.shape)
    return np.array([np.ravel(function(w + step) - function(w - step)) / (2 * h) for step in steps])


@pytest.fixture(params=[(kind, scaling) for kind in LOSSES for scaling in SCALINGS], ids=str)
def setting(request):
    kind, scaling = request.param
    solution = solved(random_points(kind), kind=kind, degree=2, ridge=0.8, scaling=scaling)
    return solution, 0.3 * np.random.default_rng(0).normal(size=solution.problem.shape)


def test_gradient_and_hessian_match_finite_differences(setting):
    solution, w = setting
    objective = solution.problem.objective
    assert objective.gradient(w).ravel() == pytest.approx(
        central_differences(objective.value, w).ravel(), abs=1e-7
    )
    assert objective.hessian(w) == pytest.approx(central_differences(objective.gradient, w), abs=1e-6)


@pytest.mark.parametrize("penalty", PENALTIES)
@pytest.mark.parametrize(("kind", "loss"), [(kind, loss) for kind in LOSSES for loss in LOSSES[kind]])
def test_every_loss_with_every_penalty_matches_finite_differences(kind, loss, penalty):
    solution = solved(random_points(kind), kind=kind, loss=loss, penalty=penalty, degree=2, ridge=0.8)
    problem, w = solution.problem, np.random.default_rng(0).normal(size=solution.problem.shape)
    objective, values = problem.objective, through(problem, problem.fit_at(w), 4)
    assert objective.gradient(w).ravel() == pytest.approx(
        central_differences(objective.value, w).ravel(), abs=1e-6
    )
    assert objective.hessian(w) == pytest.approx(central_differences(objective.gradient, w), abs=1e-6)
    assert central_differences(
        problem.link.predict, values.scores[:, None]
    ) @ values.by_prediction == pytest.approx(values.by_score, abs=1e-7)
    if problem.loss.curvature_bound and problem.shape[0] == 1:
        z = np.linspace(-9, 9, 2001)[None]
        assert np.abs(problem.loss.curvature(z, np.ones_like(z))).max() <= problem.loss.curvature_bound


def test_objective_is_the_mean_loss_plus_the_penalty(setting):
    solution, w = setting
    problem = solution.problem
    expected = problem.fit_at(w).loss + 0.8 * np.sum(w[:, 1:] ** 2) / problem.n
    assert problem.objective.value(w) == pytest.approx(expected)
    assert solution.suboptimality(w, np.array(expected)) == pytest.approx(expected - solution.optimum.value)


def test_gradient_vanishes_at_the_optimum_and_the_bound_holds(setting):
    solution, w = setting
    objective = solution.problem.objective
    assert objective.gradient(solution.optimum.fit.weights) == pytest.approx(0, abs=1e-10)
    assert np.linalg.eigvalsh(objective.hessian(w))[-1] <= solution.bound.largest * (1 + 1e-12)


def test_the_points_shares_sum_to_the_gradient(setting):
    solution, w = setting
    problem, fit = solution.problem, solution.problem.fit_at(w)
    assert per_sample_gradients(problem, fit, np.eye(w.size)).sum(0) == pytest.approx(
        problem.objective.gradient(w).ravel()
    )
    assert finite_difference(problem, fit, None, 0, 2) == pytest.approx(
        problem.objective.gradient(w)[0, 2], abs=1e-8
    )


def test_the_chain_rule_for_one_point(setting):
    solution, w = setting
    problem = solution.problem
    values = through(problem, problem.fit_at(w), 4)
    measured = central_differences(lambda v: problem.fit_at(v).losses[4], w).ravel()
    assert values.by_weights.ravel() == pytest.approx(measured, abs=1e-7)
    prediction_by_score = central_differences(problem.link.predict, values.scores[:, None])
    assert prediction_by_score @ values.by_prediction == pytest.approx(values.by_score, abs=1e-7)


def test_logits_of_a_thousand_are_right_and_silent():
    logistic, scores, targets = (
        LOSSES["logistic"]["cross-entropy"](),
        np.array([[1000.0, -1000, 1000, -1000]]),
        np.array([[1.0, 1, 0, 0]]),
    )
    assert logistic.value(scores, targets).tolist() == [0, 1000, 1000, 0]
    assert logistic.gradient(scores, targets)[0] == pytest.approx([0, -1, 1, 0], abs=1e-300)
    assert logistic.curvature(scores, targets) == pytest.approx(0, abs=1e-300)
    softmax, scores = LOSSES["softmax"]["cross-entropy"](), np.array([[1000.0] * 3, [0.0] * 3, [-1000.0] * 3])
    assert softmax.value(scores, np.eye(3)).tolist() == [0, 1000, 2000]
    assert softmax.link.predict(scores)[:, 0].tolist() == [1, 0, 0]


def test_a_point_that_is_fitted_well_keeps_its_tiny_loss_and_gradient():
    softmax, scores, targets = (
        LOSSES["softmax"]["cross-entropy"](),
        np.array([[100.0], [0], [0]]),
        np.eye(3)[:, :1],
    )
    assert softmax.value(scores, targets) == pytest.approx(2 * np.exp(-100), rel=1e-12, abs=0)
    assert softmax.gradient(scores, targets)[:, 0] * np.exp(100) == pytest.approx([-2, 1, 1])
    assert LOSSES["logistic"]["cross-entropy"]().gradient(scores[:1], targets[:1]) * np.exp(
        100
    ) == pytest.approx(-1)


def test_each_fast_path_equals_the_plain_one(setting):
    solution, w = setting
    fast, plain = solution.problem.objective, solution.problem.plain_objective
    assert (fast is not plain) == solution.problem.least_squares
    for name in ("value", "gradient", "loss_gradient", "hessian", "newton_direction"):
        assert getattr(fast, name)(w) == pytest.approx(getattr(plain, name)(w), abs=1e-10)


def test_softmax_log_odds_give_the_same_loss():
    fit = solved(random_points("softmax"), kind="softmax").optimum.fit
    assert np.logaddexp(0, -log_odds(fit)[0]) == pytest.approx(fit.losses)
