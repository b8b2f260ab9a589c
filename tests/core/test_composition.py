"""A loss and a penalty that gradlab has never heard of work with no change to it."""

import numpy as np
import pytest
from scipy.optimize import minimize
from sklearn.linear_model import Lasso

from gradlab.core.losses import LOSSES
from gradlab.core.losses.base import Loss
from gradlab.core.losses.links import Identity
from gradlab.core.optimisers import OPTIMISERS
from gradlab.core.penalties import PENALTIES
from gradlab.core.penalties.base import Penalty
from gradlab.core.runs.outcome import outcome
from gradlab.study.report import report
from tests.makers import descend, random_points, scene_of, solved
from tests.toys import LogCosh


class FourthPower(Penalty):
    def value(self, w):
        return (self.strength * w**4).sum((-2, -1))

    def gradient(self, w):
        return 4 * self.strength * w**3

    def curvature(self, w):
        return 12 * self.strength * w**2


class Cubed(Loss):
    """It claims nothing, not even a bound on its curvature."""

    link = Identity()

    def value(self, z, y):
        return np.abs(z - y)[..., 0, :] ** 3

    def gradient(self, z, y):
        return 3 * (z - y) * np.abs(z - y)

    def curvature(self, z, y):
        return 6 * np.abs(z - y)[None]


def with_ones(data):
    return np.column_stack([np.ones(len(data)), data.x])


@pytest.mark.parametrize("optimiser", OPTIMISERS)
def test_a_toy_loss_and_penalty_descend_to_scipys_minimum(optimiser, monkeypatch):
    monkeypatch.setitem(LOSSES["linear"], "squared", LogCosh)
    monkeypatch.setitem(PENALTIES, "toy", FourthPower)
    data = random_points("linear")

    def J(w):
        return (np.log(np.cosh(with_ones(data) @ w - data.y)).sum() + 5 * np.sum(w[1:] ** 4)) / len(data)

    solution = solved(data, ridge=5, penalty="toy")
    eta = {"newton": 0.3, "adam": 0.01, "rmsprop": 0.001}.get(optimiser, 0.2)
    run = descend(solution, 2500, optimiser=optimiser, eta=eta)
    best = minimize(J, np.zeros(3), method="Nelder-Mead", tol=1e-12)
    assert run.final[0] == pytest.approx(best.x, abs=2e-3 if OPTIMISERS[optimiser].oscillates else 1e-6)
    assert run.loss[-1] == pytest.approx(J(run.final[0]))
    assert (solution.optimum, solution.no_minimum, run.arrival) == (None, None, None)


def test_a_penalty_with_a_kink_gives_scikit_learns_exact_zeros():
    data = random_points("linear", features=5)
    reference = Lasso(alpha=60 / (2 * len(data)), tol=1e-13).fit(data.x, data.y)
    run = descend(solved(data, ridge=60, penalty="lasso"), 2000, stop_early=False)
    assert 0 in reference.coef_
    assert run.final[0] == pytest.approx([reference.intercept_, *reference.coef_], rel=1e-8, abs=0)


def test_a_loss_that_is_not_convex_gets_its_own_gradient_and_no_exact_fit():
    scene = scene_of("overlapping", model__loss="squared", descent__eta=2, steps=25)
    X, w = with_ones(scene.data), np.zeros(3)
    for _ in range(25):
        a = 1 / (1 + np.exp(-X @ w))
        w -= 2 * X.T @ (2 * (a - scene.data.y) * a * (1 - a)) / len(X)
    result = report(scene)
    assert result.weights == pytest.approx(w)
    assert result.optimum == "unknown"
    assert "another start" in result.verdict
    assert "‖∇J‖" in result.verdict
    assert report(scene.edit({"solver": "exact"})).weights is None


def test_no_rate_is_named_without_a_bound_and_divergence_is_still_seen(monkeypatch):
    monkeypatch.setitem(LOSSES["linear"], "squared", Cubed)
    solution = solved(random_points("linear"))
    assert descend(solution, 1).rate.named == {}
    assert outcome(descend(solution, 50, eta=5)) == "diverged"
