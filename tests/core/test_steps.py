"""Momentum's factor against the eigenvalues of its iteration, and line search against SciPy."""

from itertools import pairwise
from types import SimpleNamespace

import numpy as np
import pytest
from pytest import approx
from scipy.optimize import minimize_scalar

import gradlab
from gradlab.core.runs.heavy_ball import best_beta, best_eta, region, shrinkage
from gradlab.files.catalogue import opening_scene
from gradlab.files.scenes import scene_from_text, scene_to_text
from gradlab.study.lessons.goal import Goal
from gradlab.text.refusals import Refusal
from tests.makers import descend, random_points, solved

BOWLS = [SimpleNamespace(largest=3.0, slowest=mu) for mu in (3.0, 0.5, 0.001)]
BEST_MOMENTUM = {"descent.optimiser": "momentum", "descent.eta": "best", "descent.beta": "best"}


def factor(bowl, eta, beta):
    steps = [[[1 + beta - eta * h, -beta], [1, 0]] for h in np.linspace(bowl.slowest, bowl.largest, 5)]
    return np.abs(np.linalg.eigvals(steps)).max()


@pytest.mark.parametrize("bowl", BOWLS)
def test_the_factor_is_the_spectral_radius_and_nothing_beats_the_best(bowl):
    least = factor(bowl, best_eta(bowl, best_beta(bowl)), best_beta(bowl))
    for eta, beta in np.random.default_rng(0).uniform(0, [1.5, 1], (100, 2)):
        assert 1 - shrinkage(bowl, eta, beta) == approx(factor(bowl, eta, beta))
        assert least - 1e-7 <= factor(bowl, best_eta(bowl, beta), beta) <= factor(bowl, eta, beta) + 1e-7


@pytest.mark.parametrize("bowl", BOWLS)
@pytest.mark.parametrize("share", [0.1, 0.8])
def test_a_region_is_bounded_by_its_factor(bowl, share):
    gain = share * (1 - best_beta(bowl) ** 0.5)
    corners = region(bowl, gain)
    for one, other in ((0, 1), (2, 3), (3, 0)):
        assert factor(bowl, *(corners[one] + corners[other]) / 2) == approx(1 - gain)


def test_the_lectures_line():
    def fit(edits):
        return gradlab.fit(opening_scene().edit(edits))

    best = fit(BEST_MOMENTUM)
    assert (best.beta, best.eta) == approx((0.4007, 1.028), abs=1e-4)
    assert (best.steps, fit({"descent.eta": "best"}).steps) == (43, 150)
    searches = [fit({"descent.optimiser": "line-search", "start": start}) for start in ([], [[4, 0]])]
    assert [(each.steps, each.eta) for each in searches] == [(8, None), (140, None)]


@pytest.mark.parametrize(
    ("kind", "model"), [("linear", {}), ("linear", {"loss": "huber"}), ("softmax", {"ridge": 0.1})]
)
def test_line_search_finds_the_least_j_and_turns_at_right_angles(kind, model):
    run = descend(solved(random_points(kind), kind=kind, **model), 3, optimiser="line-search", decay=1)
    J = run.descent.objective
    for k, w in enumerate(run.dense[:-1]):
        found = minimize_scalar(lambda eta, w=w: J.value(w - eta * J.gradient(w)))
        assert run.eta_at(k) == approx(found.x, rel=1e-4)
    for one, other in pairwise(np.diff(run.dense, axis=0)):
        assert abs(np.vdot(one, other)) < 1e-8 * np.linalg.norm(one) * np.linalg.norm(other)


@pytest.mark.parametrize("model", [{"hidden": (3,)}, {"loss": "absolute"}, {"penalty": "lasso", "ridge": 9}])
def test_line_search_never_raises_j(model):
    solution = solved(random_points("linear"), **model)
    start = np.random.default_rng(2).normal(size=solution.problem.shape)
    loss = descend(solution, 15, start, optimiser="line-search").loss
    assert loss[-1] < loss[0]
    assert np.diff(loss).max() < 1e-10


@pytest.mark.parametrize(
    "settings",
    [
        {"solver": "line-search", "eta": 0.1},
        {"solver": "line-search", "decay": 0.1},
        {"solver": "adam", "beta": "best"},
        {"solver": "momentum", "beta": "best", "loss": "huber"},
    ],
)
def test_a_setting_that_cannot_be_honoured_is_refused(settings):
    with pytest.raises(Refusal, match=r"its own η|only for momentum"):
        gradlab.fit([0, 1, 2], [0, 1, 3], **settings)


def test_a_challenge_does_not_accept_the_best_beta_by_name():
    given = opening_scene().edit({"descent.optimiser": "momentum"})
    goal = Goal((), free=("descent.beta",))
    assert goal.broken_rule(given, given.edit({"descent.beta": 0.4})) is None
    assert "as a number" in goal.broken_rule(given, given.edit({"descent.beta": "best"}))


def test_the_best_is_saved_by_name_and_an_earlier_scene_keeps_its_run():
    scene = opening_scene().edit(BEST_MOMENTUM)
    assert scene_from_text(scene_to_text(scene)).descent == scene.descent
    earlier = scene_to_text(scene.edit({"descent.beta": 0.5})).replace('"version": 3', '"version": 2')
    assert scene_from_text(earlier).descent.eta == "1/L"
