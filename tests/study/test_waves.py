"""Waves as a basis, and the double descent that they show."""

import json
import re

import numpy as np
import pytest

from gradlab import api
from gradlab.core.analyses.double_descent import interpolation_threshold
from gradlab.core.data.dataset import Role
from gradlab.core.problem import Problem
from gradlab.files.catalogue import choosing, opening_scene
from gradlab.files.scenes import scene_from_text, scene_to_text
from gradlab.files.script import script
from gradlab.study.freezing import freezing
from gradlab.study.questions.answering import answer
from gradlab.study.questions.table import QUESTIONS
from gradlab.study.solve import solve
from gradlab.study.verdict.verdict import verdict
from gradlab.study.wording import equation
from gradlab.text.refusals import Refusal
from tests.bases import waves

YEARS = np.array([1995.0, 1998, 2003, 2004, 2011, 2016, 2024])
EUROS = np.array([181_000.0, 175_000, 214_000, 230_000, 221_000, 268_000, 301_000])


def on_the_sine(size):
    return opening_scene().edit({**choosing("lecture-sine"), "model.basis": "waves", "model.degree": size})


@pytest.mark.parametrize(("size", "error"), [(5, 0.0696), (14, 2.435e6), (200, 0.0828)])
def test_the_error_on_the_lectures_sine_falls_twice(size, error):
    solution = solve(on_the_sine(size)).solution
    new = solution.problem.data.rows(Role.VALIDATION)
    assert solution.problem.error(solution.best, new) == pytest.approx(error, rel=1e-3)


@pytest.mark.parametrize("size", [0, 3, 6, 7, 200])
def test_the_fit_and_its_script_are_numpys_least_norm(size):
    scene = api.scene(YEARS, EUROS, basis="waves", degree=size)
    weights = np.linalg.pinv(waves(YEARS, YEARS, size)) @ EUROS
    new = np.linspace(1990, 2030, 9)[:, None]
    fit = solve(scene).solution.optimum.fit
    assert fit.raw[0] == pytest.approx(weights, abs=1e-3)
    assert fit.scores_at(new)[0] == pytest.approx(waves(new, YEARS, size) @ weights)
    names = {}
    exec(script(solve(scene)), names)
    assert np.ravel(names["w"]) == pytest.approx(weights, abs=1e-3)


def test_a_script_that_would_show_the_folds_the_whole_range_is_refused():
    with pytest.raises(Refusal, match="Waves with cross-validation"):
        script(solve(api.scene(YEARS, EUROS, basis="waves", folds=3)))


def test_the_equation_defines_u():
    solution = solve(api.scene(YEARS, EUROS, basis="waves", degree=2)).solution
    written = equation(solution.problem, solution.best)
    assert re.fullmatch(r"ŷ = .* cos\(πu\) .* cos\(2πu\)/2,  u = \(x − 1,?992\.1\)/34\.8", written)


def test_standardising_two_points_does_not_enlarge_rounding():
    # An even wave is equal at both ends of the range, so it cannot tell two points apart.
    report = api.fit([0.3, 1.7], [1, 2], basis="waves", degree=30, scaling="standard")
    assert np.abs(report.weights).max() < 10
    assert report.loss == pytest.approx(0)


def test_each_basis_has_its_own_greatest_degree():
    with pytest.raises(Refusal, match="Waves must be a whole number from 0 to 200"):
        on_the_sine(201)
    with pytest.raises(Refusal, match="Degree must be a whole number from 0 to 20,"):
        opening_scene().edit({"model.degree": 21})
    assert on_the_sine(200).edit({"model.basis": "powers"}).model.degree == 20


def test_a_file_keeps_25_waves_and_cannot_have_25_powers():
    scene = on_the_sine(25)
    scene = scene.edit(freezing(scene))
    text = scene_to_text(scene)
    opened = scene_from_text(text)
    assert (opened.model, opened.frozen) == (scene.model, scene.frozen)
    damaged = json.loads(text)
    damaged["kept"][0]["frozen"]["model"]["basis"] = "powers"
    with pytest.raises(Refusal, match="from 0 to 20,"):
        scene_from_text(json.dumps(damaged))


def test_two_features_are_refused():
    scene = on_the_sine(50).edit(choosing("overlapping"))
    with pytest.raises(Refusal, match="one feature, and these points have 2"):
        api.fit(scene)


def test_the_verdict_counts_waves():
    said = verdict(solve(on_the_sine(14)))
    assert "A model with 5 waves does clearly better" in said.sentence
    assert [remedy.label for remedy in said.remedies] == ["Use 5 waves"]


@pytest.mark.parametrize(
    ("x", "settings", "threshold"),
    [(YEARS, {}, 6), (YEARS, {"ridge": 1}, None), (np.minimum(YEARS, 2016), {}, None)],
)
def test_a_threshold_is_named_only_where_the_fit_passes_through_the_points(x, settings, threshold):
    scene = api.scene(x, EUROS, basis="waves", degree=6, **settings)
    assert interpolation_threshold(Problem(scene.data, scene.model)) == threshold
    assert (api.fit(scene).loss < 1e-6) == bool(threshold)


def test_the_question_brings_the_lectures_points_or_keeps_those_that_show_it():
    lecture = on_the_sine(3)
    assert answer(QUESTIONS["waves"], opening_scene()).scene.data is lecture.data
    assert not answer(QUESTIONS["waves"], lecture).notes


@pytest.mark.thorough
def test_the_second_descent_is_deep_and_seldom_wins():
    random = np.random.default_rng(0)
    deep = wins = 0
    for _ in range(200):
        x = random.uniform(size=215)
        y = np.sin(2 * np.pi * x) + random.normal(0, 0.2, 215)
        errors = []
        for size in (*range(15), 200):
            X = waves(x, x[:15], size)
            errors.append(np.mean((X[15:] @ np.linalg.lstsq(X[:15], y[:15])[0] - y[15:]) ** 2))
        *small, peak, last = errors
        deep += peak > 100 * last
        wins += last < min(small)
    assert deep > 160
    assert 0 < wins < 30
