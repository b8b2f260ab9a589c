"""What lesson A says of overfitting, checked on the numbers of the very click that says it."""

import numpy as np
import pytest
from pytest import approx

from gradlab.core.analyses.closed_form import ClosedForm
from gradlab.core.analyses.refits import refits
from gradlab.core.analyses.sweep import best_by_validation, sweep, varying
from gradlab.core.data.dataset import Role
from gradlab.study.lessons.figures import Moment
from gradlab.study.solve import solve
from tests.study.lessons.clicks import at, figures


def swept(scene, name, *, most=None):
    *_, scores = sweep(scene.data, varying(scene.model, name)[:most], True)
    return scores


def refitted(title, x):
    scene = at("a", title).result.scene
    *_, fits = refits(scene.data, scene.model, False)
    return np.array([fit.scores_at(x[:, None])[0] for fit in fits])


def test_degree_9_is_closer_to_the_training_points_and_misses_new_ones_on_the_right():
    title = "Letting the curve bend"
    training, validation = (figures("a", title, name) for name in ("training", "validation"))
    assert training[1] < training[0]
    assert validation[0] < at("a", "Judge a model on new points", 2).figure("validation") < validation[2]
    moment = at("a", title, 2)
    data = moment.result.scene.data
    rows = data.rows(Role.VALIDATION)
    predicted = moment.exact.scores_at(data.x[rows])[0]
    squares = (predicted - data.y[rows]) ** 2
    assert len(rows) == 200
    assert squares[data.x[rows, 0] > data.x[data.training].max()].sum() > squares.sum() / 2
    assert predicted.min() > moment.result.scene.display.frame_of("fit")[2]


def test_the_training_loss_never_rises_and_validation_chooses_the_degree_shown():
    scene = at("a", "Which degree is best?", 1).result.scene
    scores = swept(scene, "degree", most=15)
    assert (np.diff([score.training for score in scores]) <= 0).all()
    assert best_by_validation(scores).settings.degree == scene.model.degree == 4


def test_the_lines_agree_and_all_miss_the_wave():
    x = np.linspace(0, 1, 50)
    lines = refitted("What is bias?", x)
    assert len(lines) == 30
    assert lines.std(axis=0).max() < 0.15 < 0.9 < np.abs(lines.mean(axis=0) - np.sin(2 * np.pi * x)).max()


def test_degree_9_swings_where_there_are_no_points_and_is_right_on_average():
    title, x = "What is variance?", np.linspace(0, 1, 101)
    first, second, third, *_ = refitted(title, x)
    assert x[np.abs(first - second).argmax()] == 1
    assert max(first[12], second[12]) < -1 < 2 < third[12]
    assert at("a", title, 3).figure("bias_squared") < 1e-6 < 1 < at("a", title, 3).figure("variance")


def test_bias_gives_way_to_variance_and_their_sum_is_lowest_at_the_degree_shown():
    scene = at("a", "Balancing bias and variance", 1).result.scene
    parts = [score.decomposition for score in swept(scene, "degree", most=10)]
    bias, variance = np.array([(part.bias_squared, part.variance) for part in parts]).T
    assert (np.diff(variance) > 0).all()
    # The wave is odd about its middle, so an even power hardly changes the bias.
    assert (np.diff(bias[1::2]) < 0).all()
    assert np.argmin(bias + variance) == scene.model.degree == 3


def test_a_little_ridge_calms_huge_weights_and_a_lot_underfits():
    title = "Ridge: a penalty on large weights"
    training, validation = (figures("a", title, name) for name in ("training", "validation"))
    assert training[0] == 0
    free, calm, flat = (np.abs(at("a", title, click).exact.weights).max() for click in (0, 2, 3))
    assert flat < 0.2 < calm < 10 < 2e11 < free < 1e12
    assert at("a", title).result.scene.model.penalise_bias
    assert validation[1] < validation[3] < validation[0]
    assert training[3] > 10 * training[1]


def test_the_formula_for_ridge_gives_the_flatter_line():
    plain, ridge = (at("a", "A formula for ridge", click) for click in (0, 2))
    data = ridge.result.scene.data
    x = np.column_stack([np.ones(len(data.y)), data.x])
    assert ridge.exact.weights.ravel() == approx(np.linalg.inv(x.T @ x + 10 * np.eye(2)) @ x.T @ data.y)
    assert 0 < ridge.figure("exact_w1") < plain.figure("exact_w1")


def test_the_chosen_lambda_is_validations_best_and_its_score_was_too_hopeful():
    moment = at("a", "Choose, then test once", 1)
    scene = moment.result.scene
    assert len(scene.data.rows(Role.VALIDATION)) == 15
    assert best_by_validation(swept(scene, "ridge")).settings.ridge == scene.model.ridge
    x = np.linspace(0, 1, 1001)
    expected = np.mean((moment.exact.scores_at(x[:, None])[0] - np.sin(2 * np.pi * x)) ** 2) + 0.2**2
    assert 2 * moment.figure("validation") < min(moment.figure("test"), expected)
    assert round(moment.figure("test") / moment.figure("validation")) == 2


def test_one_good_feature_beats_the_cubic():
    title = "Choosing a good feature"
    assert figures("a", title, "validation") == approx([0.09513, 0.060], abs=1e-4)
    assert at("a", title, 1).figure("exact_w1") == approx(1.179, abs=1e-3)


def test_descent_fits_well_long_before_it_overfits():
    early, late, good = figures("a", "Stopping early", "future_validation")
    assert good < 0.11 < early < 10 < late
    result = at("a", "Stopping early").result
    data, steps = result.scene.data, np.round(np.logspace(0, 15, 151))
    rows = data.rows(Role.VALIDATION)
    future = ClosedForm(result.solution.problem, result.run.weights_at(0), result.run.rate.eta)
    assert steps[future.errors(steps, data.x[rows], data.y[rows]).argmin()] == approx(20_000, rel=0.15)


def test_the_curvatures_span_26_powers_of_ten():
    assert int(np.log10(at("a", "What rounding loses").figure("kappa"))) == 26


def test_the_wildest_swings_lie_along_the_four_flattest_directions():
    moment = at("a", "What rounding loses")
    data = moment.result.scene.data
    *_, directions = np.linalg.svd(np.vander(data.x[data.training, 0], 15, increasing=True))
    weights = moment.exact.weights.ravel()
    kept = directions[:11].T @ (directions[:11] @ weights)
    powers = np.vander(np.linspace(0, 1, 101), 15, increasing=True)
    assert np.abs(powers @ weights).max() > 10 * np.abs(powers @ kept).max()


def test_the_points_lie_between_the_quoted_values_of_u():
    first_wave = at("a", "A model made of waves").result.solution.problem.features.X[:, 1]
    u = np.arccos(first_wave) / np.pi
    assert (round(u.min(), 2), round(u.max(), 2)) == (0.08, 0.92)


@pytest.mark.thorough
def test_200_waves_hit_every_point_and_do_nearly_as_well_as_five():
    title = "More weights than points"
    peak, many, _ = figures("a", title, "validation")
    _, five, threshold, _ = figures("a", "A model made of waves", "validation")
    huge, small, _ = figures("a", title, "exact_norm")
    assert np.abs(at("a", title, 2).exact.weights).max() < 2
    assert huge > 1000 * small
    assert figures("a", "Double descent", "validation") == approx([five, many])
    scores = swept(at("a", "Double descent").result.scene, "degree", most=30)
    assert np.argmax([score.validation for score in scores]) == 14
    assert five < scores[1].validation < threshold == peak
    assert figures("a", title, "training") == approx([0, 0, 0], abs=1e-12)
    assert five < many < 0.1 < 1e6 < peak


@pytest.mark.thorough
def test_ridge_beats_the_cubic_here_but_seldom_elsewhere():
    scene = at("a", "Recap: overfitting").result.scene.edit({"steps": 0})

    def wins(scene):
        cubic = scene.edit({"model.degree": 3, "model.ridge": 0})
        return Moment(solve(scene)).figure("validation") < Moment(solve(cubic)).figure("validation")

    assert wins(scene)
    assert sum(wins(scene.edit({"recipe.seed": seed})) for seed in range(1, 41)) < 20
