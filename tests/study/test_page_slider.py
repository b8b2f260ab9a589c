"""Where the slider of a scene's page stops."""

import numpy as np
import pytest

from gradlab.files.catalogue import opening_scene
from gradlab.study.page_slider import SLIDERS, default_slider, positions, sliders_for
from gradlab.study.solve import solve
from gradlab.text.refusals import Refusal
from tests.makers import dotted, random_points, scene_of


def stops(scene, slider):
    return positions(solve(scene.edit({"steps": 1})), slider)


@pytest.mark.parametrize("eta", [1e-9, 0.1, 0.77, "2/L", 50.0])
def test_the_learning_rates_are_slow_good_zigzagging_and_diverging(eta):
    scene = opening_scene().edit({"descent.eta": eta})
    X = np.column_stack([np.ones(len(scene.data)), scene.data.x])
    curvature = np.linalg.eigvalsh(2 * X.T @ X / len(X)).max()
    found = stops(scene, "eta")
    # Each step multiplies the distance along the steepest direction by this factor.
    factors = 1 - np.array(found.values) * curvature
    assert len(factors) == 9
    assert found.values[found.own] == pytest.approx(2 / curvature if eta == "2/L" else eta)
    for low, high in ((0.95, 1), (-0.1, 0.6), (-0.99, -0.3), (-np.inf, -1.01)):
        assert ((low < factors) & (factors < high)).any()


@pytest.mark.parametrize("slider", ["degree", "ridge"])
@pytest.mark.parametrize(
    "edits",
    [
        {},
        {"model__degree": 0},
        {"model__degree": 20, "model__ridge": 1e12},
        {"model__basis": "waves", "model__degree": 33},
        {"model__penalty": "lasso", "model__ridge": 0.123},
        {"model__hidden": (3,)},
    ],
)
def test_the_scene_can_take_every_value_and_its_own_is_among_them(slider, edits):
    scene = scene_of("sine", **edits)
    found = stops(scene, slider)
    path = SLIDERS[slider]
    assert found.values[found.own] == scene.value(path)
    assert list(found.values) == sorted(set(found.values))
    every_degree = slider == "degree" and np.all(np.diff(found.values) == 1)
    assert every_degree or 8 <= len(found.values) <= 10
    assert [scene.edit({path: value}).value(path) for value in found.values] == list(found.values)


@pytest.mark.parametrize("stretch", np.geomspace(1, 30, 12))
def test_rounding_takes_no_learning_rate_across_a_threshold(stretch):
    points = random_points("linear", features=1)
    data = type(points)(stretch * points.x, points.y, ("x",))
    X = np.column_stack([np.ones(len(data)), data.x])
    curvature = np.linalg.eigvalsh(2 * X.T @ X / len(X)).max()
    scene = opening_scene().edit({"data": data}).edit({"descent.eta": 1e-9, "model.scaling": "raw"})
    *_, one_step, zigzag, wide_zigzag, diverging = np.array(stops(scene, "eta").values) * curvature
    assert 0.9 < one_step <= 1 < zigzag < wide_zigzag < 2 < diverging


def test_an_exact_solution_is_offered_at_every_degree_and_a_descent_at_nine():
    scene = scene_of("sine", solver="exact", display__cards=("fit",), model__degree=3)
    assert stops(scene, "degree").values[:15] == tuple(range(1, 16))
    assert len(stops(scene.edit({"solver": "descent"}), "degree").values) == 9


def test_ridge_goes_from_no_penalty_to_a_nearly_flat_line_in_any_units():
    points = random_points("linear", features=1)
    x = 1000 * points.x[:, 0]
    data = type(points)(x[:, None], points.y, ("euros",))
    values = np.array(stops(opening_scene().edit({"data": data}), "ridge").values)
    spread = np.square(x - x.mean()).sum()
    shrunk_to = spread / (spread + values)
    assert (shrunk_to[0], shrunk_to[-1] < 0.35) == (1, True)


@pytest.mark.parametrize(
    ("edits", "slider", "reason"),
    [
        ({"solver": "exact", "display__cards": ("fit",)}, "eta", "exact solution"),
        ({"descent__optimiser": "line-search"}, "eta", "Line search"),
        ({"model__formula": "w0 + w1 x"}, "degree", "formula"),
        ({"data": random_points("linear", features=25)}, "degree", "too many terms"),
        ({}, "speed", "no setting"),
    ],
)
def test_a_slider_that_does_not_suit_is_refused_with_the_reason(edits, slider, reason):
    scene = opening_scene().edit(dotted(edits))
    assert slider not in sliders_for(scene)
    assert default_slider(scene) in sliders_for(scene)
    with pytest.raises(Refusal, match=reason):
        stops(scene, slider)
