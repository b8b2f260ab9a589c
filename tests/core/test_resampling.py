"""Samples that share one factorisation give what scikit-learn gives when it fits each afresh."""

import pickle
import weakref

import numpy as np
import pytest
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from gradlab.core.analyses.refits import refits
from gradlab.core.analyses.resampling import resampler_for
from gradlab.core.analyses.series import best_fit
from gradlab.core.problem import Problem
from gradlab.core.settings import ModelSettings
from tests.makers import points, random_points

MODELS = [
    ModelSettings(degree=3, ridge=ridge, scaling=scaling)
    for ridge in (0.0, 0.7)
    for scaling in ("raw", "standard")
]


def peer(model, x, y):
    scaler = [StandardScaler()] if model.scaling == "standard" else []
    regression = Ridge(model.ridge) if model.ridge else LinearRegression()
    return make_pipeline(PolynomialFeatures(model.degree, include_bias=False), *scaler, regression).fit(x, y)


@pytest.mark.parametrize("model", MODELS)
def test_a_bootstrap_sample_gets_its_own_fit_and_scaling(model):
    data = random_points("linear")
    rows = np.random.default_rng(1).choice(60, 60)
    fit = resampler_for(data, model).fit(np.bincount(rows, minlength=60))
    expected = peer(model, data.x[rows], data.y[rows]).predict(data.x + 0.1)
    assert fit.scores_at(data.x + 0.1)[0] == pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize("scaling", ["raw", "standard"])
def test_a_penalised_intercept_is_that_of_the_sample(scaling):
    data = random_points("linear")
    model = ModelSettings(degree=2, ridge=3.0, scaling=scaling, penalise_bias=True)
    rows = np.random.default_rng(2).choice(60, 60)
    fit = resampler_for(data, model).fit(np.bincount(rows, minlength=60))
    assert fit.raw == pytest.approx(best_fit(Problem(data.keeping(rows), model)).raw, abs=1e-10)


@pytest.mark.parametrize("model", MODELS)
def test_leaving_one_out_has_a_closed_form_unless_the_scaling_changes_the_fit(model):
    data = random_points("linear", n=20, features=1)
    resampler, each = resampler_for(data, model), np.eye(20, dtype=bool)
    predictions = [peer(model, data.x[~held], data.y[~held]).predict(data.x[held])[0] for held in each]
    expected = np.square(predictions - data.y)
    assert [resampler.trial(held).validation for held in each] == pytest.approx(expected)
    if model.ridge and model.scaling == "standard":
        assert resampler.leave_one_out() is None
    else:
        assert resampler.leave_one_out() == pytest.approx(expected.mean())


def test_a_sample_that_decides_no_single_fit_is_not_solved_here():
    data = points(np.array([[0.0], [1.0], [2.0], [2.0]]), np.array([1.0, 0.0, 2.0, 3.0]))
    resampler = resampler_for(data, ModelSettings(degree=2))
    assert resampler.trial(np.arange(4) == 0) is None
    assert resampler.leave_one_out() is None


@pytest.mark.parametrize(
    ("kind", "settings"), [("linear", {}), ("linear", {"ridge": 1, "scaling": "whiten"}), ("logistic", {})]
)
def test_refits_keep_no_design_matrix_of_their_own(kind, settings):
    data = random_points(kind, n=2000)
    *_, fits = refits(data, ModelSettings(kind=kind, **settings), resample_x=True)
    assert len(fits) == 30
    assert len(pickle.dumps(fits)) < 10 * data.x.nbytes


def test_problems_share_a_factorisation_only_while_it_is_in_use():
    data = random_points("linear")
    problem = Problem(data, ModelSettings(degree=2))
    assert Problem(data, ModelSettings(degree=2, ridge=1.0)).features is problem.features
    assert Problem(data, ModelSettings(degree=3)).features is not problem.features
    features = weakref.ref(problem.features)
    del problem
    assert features() is None
