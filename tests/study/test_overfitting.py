"""A model is said to overfit only where a simpler one does clearly better on the validation points."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from scipy import stats

from gradlab.core.analyses.comparison import clearly_better, student_tail
from gradlab.study.report import report
from gradlab.study.solve import solve
from gradlab.study.verdict.rivals import find_rival
from gradlab.study.verdict.verdict import verdict
from tests.differential.clauses import check_remedy, check_verdict
from tests.differential.judge import Truth
from tests.makers import dotted, everyday, points, scene_of


def held_out(data, training):
    return replace(data, roles=(np.arange(len(data)) >= training).astype(int))


def sample(seed, training, validation, truth):
    random = np.random.default_rng([5, seed])
    x = random.random(training + validation)
    return held_out(points(x, truth(x) + 0.2 * random.normal(size=len(x))), training)


def sine(x):
    return np.sin(2 * np.pi * x)


def noisy_features(kind):
    """Only the first of eight features matters."""
    random = np.random.default_rng(1)
    x = random.normal(size=(114, 8))
    y = x[:, 0] + 0.7 * random.normal(size=len(x))
    return held_out(points(x, y) if kind == "linear" else points(x, y > 0, 2), 10 if kind == "linear" else 14)


def solved_with(data, **edits):
    return solve(scene_of("line").edit({"data": data, "solver": "exact", "steps": 0, **dotted(edits)}))


def checked(result):
    """The verdict, held clause by clause to `clauses.py`. The oracle is given the training points alone."""
    data = result.scene.data
    truth = SimpleNamespace()
    if not result.scene.model.hidden:
        training = points(data.x[data.training], data.y[data.training], len(result.solution.problem.classes))
        truth = Truth(solve(result.scene.edit({"points": training})))
        truth.check_curvature()
    truth.result = result
    truth.problem = result.solution.problem
    return check_verdict(truth)


@pytest.mark.parametrize("freedom", [1, 2, 5, 30, 200, 100_000])
def test_students_tail_matches_scipy(freedom):
    for t in (-1, 0, 2.6, 3.3, 60):
        assert student_tail(t, freedom) == pytest.approx(stats.t.sf(t, freedom), rel=0.01, abs=1e-7)


@pytest.mark.parametrize("n", [2, 5, 12])
def test_a_gain_on_one_point_counts_from_the_f_tests_critical_ratio(n):
    critical = stats.f.isf(0.001, n, n)
    for share, clear in ((0.97, False), (1.03, True)):
        worse = np.r_[n * share * critical - (n - 1), np.ones(n - 1)]
        assert clearly_better(np.ones(n), than=worse) == clear


def test_a_gain_on_every_point_counts_only_if_it_is_large():
    losses = np.linspace(1, 2, 8)
    assert [clearly_better(losses, than=factor * losses) for factor in (0.3, 1.5, 2.5)] == [
        False,
        False,
        True,
    ]
    assert not clearly_better(losses[:1], than=1e9 * losses[:1])


@pytest.mark.parametrize("scenes", everyday([30], also=[400]))
def test_a_line_is_hardly_ever_accused_and_a_wild_polynomial_nearly_always(scenes):
    def accused(count, *sizes_and_truth, **edits):
        results = (solved_with(sample(seed, *sizes_and_truth), **edits) for seed in range(count))
        return np.mean([list(find_rival(result))[-1] is not None for result in results])

    assert accused(scenes, 6, 2, lambda x: 2 + 3 * x) <= 0.01
    assert accused(scenes // 4, 15, 200, sine, model__degree=12) >= 0.95


DESCENT = {"solver": "descent", "steps": 300}
WIGGLY = sample(0, 15, 40, sine)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("data", "edits", "headline", "words"),
    [
        (WIGGLY, {"model__degree": 12}, "Overfits", "Degree"),
        (WIGGLY, {"model__degree": 12, "model__scaling": "whiten", **DESCENT}, "Overfits", "At step 1 "),
        (WIGGLY, {"model__degree": 13, "model__loss": "absolute"}, "Overfits", "absolute"),
        (noisy_features("linear"), {}, "Overfits", "A penalty of λ"),
        (noisy_features("linear"), DESCENT | {"steps": 3000}, "Overfits", "Stopping at step"),
        (noisy_features("logistic"), {}, "No finite optimum", "also overfits"),
    ],
)
def test_the_simpler_model_is_named_with_true_numbers_and_offered(data, edits, headline, words):
    result = solved_with(data, **edits)
    said = checked(result)
    assert said.headline == headline
    assert words in said.sentence
    assert check_remedy(result, said)
    assert report(result.scene).verdict == f"{said.headline}: {said.sentence}"


def test_a_network_overfits_where_an_earlier_step_does_better():
    random = np.random.default_rng(0)
    x = random.normal(size=(140, 6))
    data = held_out(points(x, 2 * x[:, 0] + 0.7 * random.normal(size=len(x))), 40)
    result = solved_with(data, solver="descent", model__hidden=[8], descent__eta=0.05, steps=3000)
    said = checked(result)
    assert said.headline == "Overfits"
    assert check_remedy(result, said)


def test_a_descent_that_has_not_got_far_does_not_overfit_though_its_exact_solution_does():
    assert "verfits" not in verdict(solved_with(WIGGLY, model__degree=12, **DESCENT)).sentence
    assert verdict(solved_with(WIGGLY, model__degree=12, **DESCENT)).headline == "Too slow"


def test_validation_points_that_cannot_be_scored_are_counted():
    data = held_out(points([1, 2, 3, 4, 1.5, 3.5, 5], [0, 1, 0, 1, 0, 1, 2], 3), 4)
    assert "leaves out 1 of the 3 points" in checked(solved_with(data)).sentence


def test_a_line_underfits_a_sine_but_not_a_line():
    through_a_sine = solved_with(sample(0, 60, 60, sine), model__degree=1)
    assert "underfits" in verdict(through_a_sine).sentence
    checked(through_a_sine)
    assert "underfits" not in verdict(solved_with(sample(0, 60, 60, lambda x: x), model__degree=1)).sentence


@pytest.mark.parametrize("is_round", [True, False])
def test_a_straight_boundary_underfits_only_a_round_class(is_round):
    x = np.random.default_rng(0).normal(size=(300, 3))
    score = np.hypot(x[:, 0], x[:, 1]) - 1.2 if is_round else x[:, 0]
    data = held_out(points(x[:, :2], score + 0.2 * x[:, 2] > 0, 2), 150)
    assert ("underfits" in checked(solved_with(data)).sentence) == is_round
