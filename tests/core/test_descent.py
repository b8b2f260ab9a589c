import numpy as np
import pytest
from scipy.optimize import brentq

from gradlab.core.analyses.closed_form import ClosedForm
from gradlab.core.losses import LOSSES
from gradlab.core.optimisers import OPTIMISERS
from gradlab.core.runs import record as recording
from gradlab.core.runs.forecast import forecast
from gradlab.core.runs.learning_rate import learning_rate
from gradlab.core.runs.modes import components, contraction
from gradlab.core.runs.outcome import departure, outcome
from gradlab.core.settings import DescentSettings
from tests.makers import descend, points, random_points, solved

ETA, BETA, RHO, BETA2 = 0.05, 0.8, 0.9, 0.99


# The rules as their authors state them, in other variables than gradlab's where the papers have them.
def gd(gradient, hessian, w):
    while True:
        yield (w := w - ETA * gradient(w))


sgd = gd


def momentum(gradient, hessian, w):
    before = w
    while True:
        w, before = w - ETA * gradient(w) + BETA * (w - before), w
        yield w


def nesterov(gradient, hessian, w):
    ahead = w
    while True:
        w, before = ahead - ETA * gradient(ahead), w
        ahead = w + BETA * (w - before)
        yield w


def adagrad(gradient, hessian, w):
    seen = []
    while True:
        seen.append(gradient(w))
        yield (w := w - ETA * seen[-1] / (np.linalg.norm(seen, axis=0) + 1e-8))


def faded_mean(values, decay):
    return np.average(values, 0, decay ** np.arange(len(values))[::-1])


def rmsprop(gradient, hessian, w):
    seen = []
    while True:
        seen.append(gradient(w))
        mean_square = faded_mean(np.square(seen), RHO) * (1 - RHO ** len(seen))
        yield (w := w - ETA * seen[-1] / (np.sqrt(mean_square) + 1e-8))


def adam(gradient, hessian, w):
    seen = []
    while True:
        seen.append(gradient(w))
        yield (w := w - ETA * faded_mean(seen, BETA) / (np.sqrt(faded_mean(np.square(seen), BETA2)) + 1e-8))


def newton(gradient, hessian, w):
    while True:
        yield (w := w - ETA * np.linalg.solve(hessian(w), gradient(w).ravel()).reshape(w.shape))


def line_search(gradient, hessian, w):
    def slope(eta):
        return np.vdot(gradient(w), gradient(w - eta * gradient(w)))

    while True:
        if np.linalg.norm(gradient(w)) > 1e-12:
            w = w - brentq(slope, 0, 1000, xtol=1e-14) * gradient(w)
        yield w


@pytest.mark.parametrize("kind", LOSSES)
@pytest.mark.parametrize("name", OPTIMISERS)
def test_each_optimiser_follows_its_published_rule(name, kind):
    solution = solved(random_points(kind), kind=kind, ridge=0.3, penalise_bias=True)
    objective, start = (
        solution.problem.objective,
        np.random.default_rng(1).normal(size=solution.problem.shape),
    )
    run = descend(
        solution, 30, start, stop_early=False, optimiser=name, eta=ETA, beta=BETA, rho=RHO, beta2=BETA2
    )
    published = globals()[name.replace("-", "_")](objective.gradient, objective.hessian, start)
    assert run.dense[1:] == pytest.approx(np.array([next(published) for _ in range(30)]), abs=1e-9)


@pytest.mark.parametrize("name", [name for name, optimiser in OPTIMISERS.items() if optimiser.limit])
def test_the_limit_is_the_edge_of_stability(name):
    solution = solved(random_points("linear"))
    limit = learning_rate(solution, DescentSettings(name, beta=0.6)).named["2/L"]
    below, at, above = (
        descend(solution, 4000, optimiser=name, beta=0.6, eta=f * limit) for f in (0.99, 1, 1.01)
    )
    assert [outcome(run) for run in (below, at, above)] == ["converged", "oscillating", "diverged"]
    assert 1e-3 < at.distance[-1] < 1e3 < above.distance[-1]


def test_marks_are_absent_where_no_theorem_applies():
    line, classes = solved(random_points("linear")), solved(random_points("logistic"), kind="logistic")
    assert set(learning_rate(classes, DescentSettings()).named) == {"0.2/L", "1/L", "2/L"}
    assert not learning_rate(classes, DescentSettings()).threshold
    assert not learning_rate(classes, DescentSettings("momentum")).named
    assert not learning_rate(line, DescentSettings(batch=4)).named
    assert learning_rate(line, DescentSettings("adam")).eta == 0.1


@pytest.mark.parametrize("seed", range(10))
def test_measured_contraction_is_the_predicted_one(seed):
    solution = solved(random_points("linear", seed, features=3), ridge=seed % 2)
    eta = np.random.default_rng(seed).uniform(0.1, 1.9) / solution.bound.largest
    errors = components(solution, descend(solution, 5, eta=eta).dense, [0, 1, 2, 3])
    eigenvalues = np.linalg.eigvalsh(solution.problem.objective.hessian(None))[::-1]
    assert errors[1:] == pytest.approx(errors[:-1] * (1 - eta * eigenvalues), abs=1e-12)
    best, kappa = descend(solution, 10_000, eta="best"), eigenvalues[0] / eigenvalues[-1]
    assert best.distance[-1] / best.distance[-2] == pytest.approx((kappa - 1) / (kappa + 1), rel=2e-3)
    assert contraction(eigenvalues, np.array(best.rate.eta)) == pytest.approx((kappa - 1) / (kappa + 1))


@pytest.mark.parametrize("share", [0.3, 1.0, 1.7, 2.02])
@pytest.mark.parametrize(("n", "ridge"), [(40, 0), (40, 0.2), (3, 0)])
def test_the_theorems_step_k_is_k_real_steps(share, n, ridge):
    solution = solved(random_points("linear", n=n, features=1), degree=4, ridge=ridge)
    eta, start = share / solution.bound.largest, np.arange(5.0)[None]
    run, steps = descend(solution, 501, start, False, eta=eta), np.array([0, 1, 2, 77, 500, 501])
    assert ClosedForm(solution.problem, start, eta).at(steps * 1.0).weights == pytest.approx(
        run.dense[steps, 0], rel=1e-8
    )


def test_the_steps_needed_are_those_then_taken():
    solution = solved(random_points("linear"))
    assert forecast(descend(solution, 10, eta=0.001)).steps == descend(solution, 10**6, eta=0.001).steps


@pytest.mark.parametrize("name", ["rmsprop", "adam"])
def test_a_run_that_nothing_holds_at_the_optimum_is_followed_until_it_leaves(name):
    run = descend(solved(random_points("linear")), 100_000, optimiser=name)
    assert run.steps == run.arrival.step + 10_000
    within = run.distance < 1e-6
    assert run.arrival.step == np.argmax(within[:-1] & within[1:])
    assert departure(run).distance > 1e-3


@pytest.mark.parametrize("unit", [1e-9, 1e-6, 1e-3])
def test_small_weights_take_as_many_steps_as_weights_of_size_one(unit):
    data = random_points("linear")
    size = np.linalg.norm(solved(data).optimum.fit.weights)
    steps = [descend(solved(points(data.x, data.y / size * scale)), 5000).steps for scale in (unit, 1)]
    assert steps[0] == steps[1] > 10


def test_a_swing_that_dies_down_is_no_departure():
    run = descend(solved(points(range(5), [1, 3, 2, 5, 4])), 3000, optimiser="adam", eta=0.05, beta=0.99)
    assert run.distance[run.arrival.step :].max() > 10 * run.tolerance
    assert departure(run) is None


def test_a_trough_converges_to_the_nearest_minimiser():
    run = descend(solved(points([2, 2, 2], [1, 2, 6])), 100, np.array([[10.0, 0.0]]))
    assert run.converged
    assert run.final[0] == pytest.approx([8.6, -2.8])


def test_overflow_ends_a_run_on_its_last_finite_weights():
    run = descend(solved(random_points("linear")), 10_000, eta=1e3)
    assert run.overflowed
    assert np.isfinite(run.final).all()
    assert not np.isnan(run.loss).any()
    assert outcome(run) == "diverged"


def test_a_classifier_past_the_guarantee_oscillates_unless_the_penalty_throws_it_out():
    data = random_points("logistic")
    assert outcome(descend(solved(data, kind="logistic"), 2000, eta=50)) == "oscillating"
    assert outcome(descend(solved(data, kind="logistic", ridge=2), 50, eta=50)) == "diverged"


def test_each_epoch_deals_every_point_once_in_a_seeded_order():
    solution = solved(random_points("linear", n=10))
    first, again, other = (descend(solution, 8, batch=3, eta=0.01, seed=seed) for seed in (1, 1, 2))
    dealt = np.concatenate([first.descent.objective_at(k).y[0] for k in range(4, 8)])
    assert sorted(dealt) == sorted(solution.problem.y)
    assert first.final.tolist() == again.final.tolist() != other.final.tolist()


def test_a_history_too_large_to_keep_is_replayed(monkeypatch):
    solution = solved(random_points("linear"))
    whole = descend(solution, 900, stop_early=False, optimiser="adam", batch=7)
    monkeypatch.setattr(recording, "DENSE_CAPACITY", 60)
    sparse = descend(solution, 900, stop_early=False, optimiser="adam", batch=7)
    assert len(sparse.dense) == 20
    for step in (19, 20, 255, 256, 700, 900):
        assert sparse.weights_at(step).tolist() == whole.dense[step].tolist()
    assert sparse.path[1].tolist() == whole.dense[sparse.path[0]].tolist()
