"""What lesson A says of overfitting, checked on the numbers of the very click that says it."""

import numpy as np
from pytest import approx

from gradlab.core.analyses.sweep import best_by_validation, sweep, varying
from gradlab.study.lessons.figures import Moment
from gradlab.study.solve import solve
from tests.study.lessons.clicks import at, figures


def test_degree_raises_the_fit_to_the_discs_and_in_the_end_lowers_that_to_the_triangles():
    training, validation = (figures("a", "Overfitting", name) for name in ("training", "validation"))
    assert training == sorted(training, reverse=True)
    assert (training[-1], np.argsort(validation).tolist()) == (0, [1, 0, 2, 3])
    assert int(np.log10(at("a", "50.2, or 447,627?").figure("kappa"))) == 26


def test_descent_fits_then_learns_the_noise_then_stays():
    early, good, noisy, last = figures("a", "Descent is slow to overfit", "future_validation")
    assert good < early < 1 < noisy < last == approx(at("a", "Overfitting", 3).figure("validation"), rel=1e-5)


def test_bias_gives_way_to_variance():
    bias, variance = (figures("a", "Bias and variance", name) for name in ("bias_squared", "variance"))
    assert bias[1] < 1e-6 < bias[2] < bias[0]
    assert variance[0] < variance[2] < variance[1]
    assert np.argmin(np.add(bias, variance)) == 2


def test_ridge_shrinks_lifts_and_beats_the_cubic_here_but_seldom_elsewhere():
    for name in ("exact_norm", "kappa", "validation"):
        before, after, *_ = figures("a", "Regularisation: ridge", name)
        assert after < 1e-6 * before
    scene = at("a", "The table of errors").result.scene.edit({"steps": 0})

    def wins(scene):
        cubic = scene.edit({"model.degree": 3, "model.ridge": 0})
        return Moment(solve(scene)).figure("validation") < Moment(solve(cubic)).figure("validation")

    assert wins(scene)
    assert sum(wins(scene.edit({"recipe.seed": seed})) for seed in range(1, 41)) < 20


def test_the_chosen_lambda_is_validations_best_and_its_test_error_is_lower():
    moment = at("a", "Choose, then test once", 2)
    scene = moment.result.scene
    *_, scores = sweep(scene.data, varying(scene.model, "ridge"), False)
    assert best_by_validation(scores).settings.ridge == scene.model.ridge
    assert moment.figure("test") < moment.figure("validation")
