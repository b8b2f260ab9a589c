"""The ready formulas reach the best fit of their kind, whatever the units, and the valleys are real."""

import numpy as np
import pytest
from pytest import approx
from scipy.optimize import curve_fit, minimize

from gradlab.core.analyses.valleys import valleys
from gradlab.core.data.model_formula import model_formula
from gradlab.core.problem import Problem
from gradlab.files.catalogue import choosing, opening_scene
from gradlab.study.formula_wording import with_its_weights
from gradlab.study.scene.ready_formulas import READY_FORMULAS, offered, using_ready_formula
from gradlab.study.solve import solve
from gradlab.text.refusals import NoPoints
from tests.makers import everyday, points

# Each curve for t from 0 to 1, and the weights that the points are drawn with.
CURVES = {
    "exponential": (lambda t, a, b: a * np.exp(b * t), (0.4, 2.3)),
    "sine": (lambda t, a, b: a * np.sin(b * t), (1.3, 14)),
    "wave": (lambda t, a, b, c, d: a + b * np.sin(c * t + d), (5, 1.2, 17, 2)),
    "growth": (lambda t, a, b, c: a / (1 + np.exp(-b * (t - c))), (3, 11, 0.6)),
    "power": (lambda t, a, b: a * t**b, (2, 1.7)),
}
# The origin and the unit of x, and the unit of y.
UNITS = {
    "years and euros": (2000, 24, 80_000),
    "plain": (0, 1, 1),
    "tiny": (0, 0.003, 2e-5),
    "large": (0, 700, 60),
}


def fitted(data, name):
    scene = opening_scene().edit({"data": data, "descent.eta": "0.2/L", "steps": 4000})
    return solve(scene.edit(using_ready_formula(scene, name))).run


@pytest.mark.parametrize("units", everyday(["years and euros"], also=UNITS))
@pytest.mark.parametrize("name", CURVES)
def test_a_ready_formula_descends_to_the_fit_that_scipy_finds_from_the_true_weights(name, units):
    curve, weights = CURVES[name]
    origin, unit, unit_of_y = UNITS[units]
    t = np.linspace(0.02, 1, 30)
    y = curve(t, *weights) + np.random.default_rng(1).normal(0, 0.1, len(t))
    least = np.mean((curve(t, *curve_fit(curve, t, y, weights)[0]) - y) ** 2)
    if name == "power" and origin:
        # A power of the year itself is another model than a power of the years gone by.
        ratio = 1 + unit * t / origin
        least = np.mean((curve(ratio, *curve_fit(curve, ratio, y, (0.3, 170))[0]) - y) ** 2)
    run = fitted(points(origin + unit * t, unit_of_y * y), name)
    assert run.loss[-1] < run.loss[0] / 5
    assert run.loss[-1] / unit_of_y**2 == approx(least, rel=0.05)


@pytest.mark.parametrize("name", READY_FORMULAS)
def test_a_ready_formula_has_a_value_at_awkward_points(name):
    for data in (
        points([2.0], [0.0]),
        points([-3, 0, 0, 5], [7, 7, 7, 7]),
        points([[1, 2], [3, 1], [0, 0]], [0, 1, 1], 2),
    ):
        scene = opening_scene().edit({"data": data, "steps": 20})
        loss = solve(scene.edit(using_ready_formula(scene, name))).run.loss
        assert np.isfinite(loss).all()
        assert loss[-1] <= loss[0]


@pytest.mark.thorough
@pytest.mark.parametrize("name", ["sine", "wave", "growth"])
def test_a_ready_formula_that_does_not_suit_the_points_still_descends_steadily(name):
    t = np.linspace(0, 1, 25)
    loss = fitted(points(2000 + 24 * t, 30_000 * np.exp(2.3 * t)), name).loss
    assert np.diff(loss).max() < 1e-9 * loss[0]


@pytest.mark.parametrize(("name", "data"), [("circle", "circles"), ("wavy", "moons")])
def test_a_ready_score_separates_the_classes_that_it_suits(name, data):
    scene = opening_scene().edit({**choosing(data), "descent.eta": "0.2/L", "steps": 1000})
    assert name in offered(scene)
    assert "sine" not in offered(scene)
    loss = solve(scene.edit(using_ready_formula(scene, name))).run.loss
    assert loss[-1] < min(0.25, loss[0] / 2)


def test_a_weight_takes_in_its_units_when_it_is_written_out():
    formula = model_formula("7000 w0 exp(w1 (x - 2000)/20)")
    text = with_its_weights(formula, np.array([0.1383, 1.64]), np.array([[2000.0], [2024.0]]), ["x"])
    assert text == "968·exp(0.082·(x − 2000))"


def test_the_valleys_of_one_weight_are_minima():
    scene = opening_scene().edit({**choosing("lecture-sine"), "model.formula": "sin(w1 x)"})
    problem = Problem(scene.data, scene.model)
    found = sorted(valley.weights.item() for valley in valleys(problem.objective, (-4, 8)))
    bottoms = [
        minimize(lambda w: np.mean((np.sin(w * problem.x[:, 0]) - problem.y) ** 2), w).x[0] for w in (-1, 6)
    ]
    assert found == approx(bottoms, abs=1e-3)


def test_a_ready_formula_needs_points():
    scene = opening_scene()
    with pytest.raises(NoPoints):
        using_ready_formula(scene.edit({"points": scene.data.cleared()}), "sine")


def test_the_valleys_are_the_minima_that_scipy_finds():
    scene = opening_scene().edit({**choosing("lecture-sine"), "model.formula": "w0 sin(w1 x)"})
    problem = Problem(scene.data, scene.model)
    found = valleys(problem.objective, (-2, 2, -2, 20))

    def mean_square(w):
        return np.mean((w[0] * np.sin(w[1] * problem.x[:, 0]) - problem.y) ** 2)

    for valley in found:
        bottom = minimize(mean_square, valley.weights + 0.01, tol=1e-10)
        assert valley.weights == approx(bottom.x, abs=1e-4)
        assert valley.value == approx(bottom.fun)
    assert {0.0173, 0.407, 0.526} <= {float(f"{valley.value:.3g}") for valley in found}
