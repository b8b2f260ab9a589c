"""A feature map may have its intercept anywhere or nowhere, and an offset. Every solver allows for that."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.optimize import linprog, minimize
from scipy.special import expit, logsumexp

from gradlab import api
from gradlab.core.features import BASES
from gradlab.core.features.feature_map import FeatureMap
from gradlab.core.frozen import freeze
from gradlab.core.solvers.solution import Solution

RANDOM = np.random.default_rng(1)
x = np.append(0, RANDOM.uniform(0, 3, 39))
y = 1 + 2 * x + RANDOM.normal(0, 0.5, 40)
LABELS = (x - 1.5 + RANDOM.logistic(0, 1, 40) > 0).astype(int)
NEW = np.linspace(-1, 4, 5)

# The columns, the intercept's place and the offset.
SHAPES = {
    "origin": (lambda x: [x], None, None),
    "last": (lambda x: [x, np.sin(x), 1 + 0 * x], 2, None),
    "offset": (lambda x: [1 + 0 * x], 0, lambda x: x),
    "all": (lambda x: [x, np.sin(x)], None, lambda x: x**2 / 4 - 1),
    "middle": (lambda x: [x, 1 + 0 * x, np.sin(x)], 1, np.cos),
}


class Shape:
    def __init__(self, name):
        self.columns, self.intercept, self._offset = SHAPES[name]
        self.X = self.design(x)
        self.others = np.arange(self.X.shape[1]) != self.intercept
        shape = self

        class Map(FeatureMap):
            title = name
            count = shape.X.shape[1]
            intercept = shape.intercept

            def expand(self, x):
                return shape.design(x[:, 0])

            def names(self, features):
                return list("abc")[: self.count]

            def offset(self, x):
                return shape._offset and shape._offset(x[:, 0])

        self.map = Map

    def design(self, x):
        return np.column_stack(self.columns(x))

    def offset(self, x):
        return self._offset(x) if self._offset else 0 * x

    def sizes(self, scaling):
        if scaling == "raw":
            return 1.0 * self.others
        return self.others * (np.sqrt(np.mean(self.X**2, 0)) if self.intercept is None else self.X.std(0))

    def solution(self, targets, **settings):
        scene = api.scene(x, targets, **settings)
        return Solution(scene.data, replace(scene.model, basis="trial"))


@pytest.fixture(params=SHAPES)
def shape(request, monkeypatch):
    shape = Shape(request.param)
    monkeypatch.setitem(BASES, "trial", shape.map)
    return shape


@pytest.mark.parametrize(("scaling", "ridge"), [("raw", 0), ("whiten", 0), ("raw", 3), ("standard", 3)])
def test_least_squares_is_numpys(shape, scaling, ridge):
    X, net = shape.X, y - shape.offset(x)
    weights = np.linalg.solve(X.T @ X + ridge * np.diag(shape.sizes(scaling) ** 2), X.T @ net)
    solution = shape.solution(y, scaling=scaling, ridge=ridge)
    problem, fit = solution.problem, solution.optimum.fit
    assert fit.raw[0] == pytest.approx(weights, rel=1e-9)
    assert fit.loss == pytest.approx(np.mean((X @ weights - net) ** 2))
    expected = shape.design(NEW) @ weights + shape.offset(NEW)
    assert fit.scores_at(NEW[:, None])[0] == pytest.approx(expected)
    assert freeze(problem, fit).scores_at(NEW[:, None])[0] == pytest.approx(expected)
    assert problem.start(fit.raw.tolist()) == pytest.approx(fit.weights)
    for objective in (problem.objective, problem.plain_objective, problem.objective.on(np.arange(40)[::-1])):
        assert objective.value(fit.weights) == pytest.approx(solution.optimum.value)
        assert objective.gradient(fit.weights) == pytest.approx(0, abs=1e-10)


def test_absolute_error_is_the_linear_programs(shape):
    n, p = shape.X.shape
    equations = np.hstack([shape.X, np.eye(n), -np.eye(n)])
    bounds = [(None, None)] * p + [(0, None)] * 2 * n
    best = linprog([0] * p + [1 / n] * 2 * n, A_eq=equations, b_eq=y - shape.offset(x), bounds=bounds)
    solution = shape.solution(y, loss="absolute")
    assert (solution.optimum or solution.tie).value == pytest.approx(best.fun)


def test_lasso_meets_its_conditions_and_spares_only_an_intercept(shape):
    w = shape.solution(y, penalty="lasso", ridge=20, scaling="raw").optimum.fit.raw[0]
    pull = 2 * shape.X.T @ (y - shape.offset(x) - shape.X @ w)
    assert pull[w != 0] == pytest.approx((20 * np.sign(w) * shape.others)[w != 0], abs=1e-7)
    assert (np.abs(pull[w == 0]) <= 20).all()


@pytest.mark.parametrize("ridge", [0, 2])
def test_logistic_regression_has_no_gradient_left(shape, ridge):
    w = shape.solution(LABELS, model="logistic", ridge=ridge, scaling="raw").optimum.fit.raw[0]
    gradient = shape.X.T @ (expit(shape.X @ w + shape.offset(x)) - LABELS) + 2 * ridge * w * shape.others
    assert gradient == pytest.approx(0, abs=1e-7)


def test_softmax_is_scipys(shape):
    labels = LABELS + (np.arange(40) % 3 == 0)

    def J(w):
        z = w.reshape(3, -1) @ shape.X.T
        return np.mean(logsumexp(z, axis=0) - z[labels, np.arange(40)])

    best = minimize(J, np.zeros(3 * shape.X.shape[1]))
    assert shape.solution(labels, model="softmax").optimum.value == pytest.approx(best.fun, rel=1e-6)


@pytest.mark.parametrize("shape", ["last", "middle"], indirect=True)
def test_the_stand_in_has_a_small_ridge_on_all_but_the_intercept(shape):
    labels = (x > 1.5).astype(int)
    solution = shape.solution(labels, model="logistic")
    w, ridge = solution.stand_in.raw[0], solution.problem.settings.for_stand_in().ridge
    gradient = shape.X.T @ (expit(shape.X @ w + shape.offset(x)) - labels)
    assert gradient + 2 * ridge * w * shape.sizes("standard") ** 2 == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize("shape", ["offset"], indirect=True)
def test_classes_that_only_the_offset_separates_still_have_a_minimum(shape):
    assert shape.solution((x > 1.5).astype(int), model="logistic").optimum
