from dataclasses import replace

import numpy as np
import pytest

from gradlab.core.analyses.bias_variance import decompose, exact_decomposition
from gradlab.core.analyses.conditioning import compare_scalings
from gradlab.core.analyses.projection import project
from gradlab.core.analyses.refits import refits
from gradlab.core.analyses.surface import choose_plane, grid, heights
from gradlab.core.analyses.sweep import best_by_validation, sweep, varying
from gradlab.core.data.dataset import Recipe, Role
from gradlab.core.data.generators import GENERATORS, first_recipe, generate
from gradlab.core.losses import LOSSES
from gradlab.core.settings import ModelSettings
from gradlab.study.scene.shipped import shipped_data
from tests.makers import points, random_points, solved

SINE = shipped_data("lecture-sine")


def last(slices):
    *_, value = slices
    return value


@pytest.mark.parametrize("kind", LOSSES)
@pytest.mark.parametrize("name", ["auto", "steepest", "extremes", "path", "weights"])
def test_the_surface_is_j_on_the_plane(kind, name):
    solution = solved(random_points(kind), kind=kind, degree=2, ridge=0.1)
    plane = choose_plane(solution, name, (1, 3))
    weights = plane.moved_to(solution.optimum.fit.weights, np.array([0.5, -1.0]))
    expected = solution.problem.objective.value(weights) - solution.optimum.value
    assert heights(solution, plane, *grid((0.5, 2, -1, 3), 3))[0, 0] == pytest.approx(expected, rel=1e-4)


def test_a_separable_slice_has_no_minimum_to_mistake_for_an_optimum():
    solution = solved(shipped_data("lecture-samples"), kind="logistic")
    values = heights(solution, choose_plane(solution, "auto", (0, 1)), *grid((-20, 20, -20, 20), 81))
    assert {0, 80} & set(np.unravel_index(values.argmin(), values.shape))


def test_the_projection_keeps_lengths_and_finds_the_right_angle():
    solution = solved(shipped_data("lecture-line"))
    problem = solution.problem
    seen = project(problem, problem.fit_at(np.array([[1.0, 1.0]])))
    assert np.linalg.norm(seen.y - seen.fitted) == pytest.approx(
        np.linalg.norm(problem.y - 1 - problem.x[:, 0])
    )
    assert seen.columns @ seen.columns.T == pytest.approx(problem.features.X.T @ problem.features.X)
    best = project(problem, solution.optimum.fit)
    assert best.angle == pytest.approx(90)
    assert best.alignment == pytest.approx(0, abs=1e-11)


def test_with_ridge_the_residual_leans_by_the_penalty():
    solution = solved(shipped_data("lecture-line"), ridge=3)
    assert project(solution.problem, solution.optimum.fit).alignment == pytest.approx(
        [0, -3 * solution.optimum.fit.raw[0, 1]], abs=1e-10
    )


def test_scaling_rounds_the_bowl():
    found = last(compare_scalings(shipped_data("lecture-line"), ModelSettings()))
    assert [shape.steps for shape in found.values()] == [150, 1, 1]


@pytest.mark.parametrize(("degree", "ridge"), [(1, 0), (3, 0), (9, 0), (14, 1e-3)])
def test_the_exact_decomposition_agrees_with_monte_carlo(degree, ridge):
    random, x, new = np.random.default_rng(0), SINE.x[SINE.training, 0], SINE.x[SINE.rows(Role.VALIDATION), 0]
    design = np.vstack([np.vander(x, degree + 1), np.sqrt(ridge) * np.eye(degree + 1)])
    noisy = np.sin(2 * np.pi * x)[:, None] + random.normal(0, 0.2, (15, 20_000))
    predictions = np.vander(new, degree + 1) @ np.linalg.pinv(design)[:, :15] @ noisy
    truth = np.sin(2 * np.pi * new)
    parts = exact_decomposition(solved(SINE, degree=degree, ridge=ridge, penalise_bias=True).problem)
    assert parts.variance == pytest.approx(predictions.var(1).mean(), rel=0.03)
    assert parts.bias_squared == pytest.approx(
        np.mean((predictions.mean(1) - truth) ** 2), rel=0.03, abs=1e-3
    )
    assert parts.total == pytest.approx(
        np.mean((predictions - truth[:, None] - random.normal(0, 0.2, predictions.shape)) ** 2), rel=0.03
    )


@pytest.mark.parametrize("resample_x", [False, True])
def test_the_measured_error_is_the_sum_of_the_parts(resample_x):
    data = generate(Recipe("outliers", 60, 0.2, 0, 200))
    for parts in last(decompose(data, varying(ModelSettings(), "degree")[:3], resample_x)):
        assert parts.measured == pytest.approx(parts.total, rel=0.1)


@pytest.mark.parametrize("degree", [1, 5, 9])
def test_variance_is_not_taken_for_bias(degree):
    (line,) = last(
        decompose(generate(Recipe("line", 15, 0.3, 0, 200)), (ModelSettings(degree=degree),), True)
    )
    assert line.bias_squared == 0 < line.variance


def test_with_fresh_x_bias_is_given_only_where_the_refits_can_measure_it():
    data = generate(Recipe("sine", 15, 0.2, 0, 200))
    straight, wild = last(decompose(data, (ModelSettings(degree=1), ModelSettings(degree=12)), True))
    # The best line leaves 1/2 − 3/π² of the sine.
    assert straight.bias_squared == pytest.approx(0.5 - 3 / np.pi**2, rel=0.2)
    assert wild.bias_squared is None
    assert wild.variance > 100


def test_without_a_true_function_only_the_variance_is_known():
    data = random_points("linear")
    (parts,) = last(decompose(data, (ModelSettings(),), False))
    assert parts.variance > 0
    assert parts.bias_squared is None
    assert len({fit.raw[0, 0] for fit in last(refits(data, ModelSettings(), False))}) == 30


def test_the_bootstrap_gives_no_variance_where_most_samples_leave_the_weights_open():
    x = np.linspace(0, 1, 15)
    data = points(x, np.sin(6 * x))
    choices = ModelSettings(degree=3), ModelSettings(degree=20), ModelSettings(degree=20, ridge=1.0)
    small, tied, penalised = last(decompose(data, choices, False))
    assert np.isnan(tied.variance)
    assert small.variance > 0
    assert penalised.variance > 0


@pytest.mark.parametrize("against", ["degree", "ridge"])
def test_test_data_change_no_choice_and_no_weight(against):
    sealed = SINE.roles == Role.TEST
    other = replace(SINE, x=np.where(sealed[:, None], 7.0, SINE.x), y=np.where(sealed, -99.0, SINE.y))
    choices = varying(ModelSettings(degree=9, scaling="standard"), against)
    own, theirs = (last(sweep(data, choices, True)) for data in (SINE, other))
    assert best_by_validation(own).settings == best_by_validation(theirs).settings
    assert all(
        np.array_equal(a.weights, b.weights) and a.test != b.test for a, b in zip(own, theirs, strict=True)
    )


def test_a_sealed_sweep_has_no_test_scores():
    assert {score.test for score in last(sweep(SINE, varying(ModelSettings(), "degree"), False))} == {None}


def test_a_split_is_seeded_stratified_and_survives_edits():
    data = points(np.arange(50), [0] * 40 + [1] * 10, 2).split(0.2, 0.3, 5)
    assert [np.bincount(data.roles[data.y == k]).tolist() for k in (0, 1)] == [[20, 8, 12], [5, 2, 3]]
    assert (
        data.roles.tolist()
        == data.split(0.2, 0.3, 5).roles.tolist()
        != data.split(0.2, 0.3, 6).roles.tolist()
    )
    edited = data.adding(np.array([[9.0]]), np.array([1.0])).moving(3, np.array([-1.0]), 0)
    assert edited.roles.tolist() == [*data.roles, Role.TRAINING]


@pytest.mark.parametrize("name", GENERATORS)
def test_more_points_only_add_to_those_drawn(name):
    few, many = (generate(replace(first_recipe(name, 10), size=size, seed=4)) for size in (12, 40))
    assert few.x[few.training].tolist() == many.x[:12].tolist()
    assert few.y[few.rows(Role.TEST)].tolist() == many.y[many.rows(Role.TEST)].tolist()
    assert not set(few.x[few.training, 0]) & set(few.x[few.rows(Role.VALIDATION), 0])
