"""What lesson C says, checked on the numbers of the very click that says it."""

import numpy as np
import pytest
from pytest import approx

from gradlab.study.lessons.figures import Moment
from gradlab.study.solve import solve
from tests.study.lessons.clicks import at, figures


def weights(title, click=0):
    moment = at("c", title, click)
    return moment.result.run.weights_at(int(moment.figure("step")))[0]


def test_one_neuron_divides_two_blobs_but_not_xor():
    assert at("c", "One neuron draws one line", 1).figure("final_accuracy") == 100
    xor = at("c", "The XOR pattern", 1)
    assert xor.figure("final_accuracy") == approx(50, abs=7)
    data = xor.result.scene.data
    x, y = data.x[data.training], data.y[data.training]
    assert np.array_equal((x[:, 0] > 0) ^ (x[:, 1] > 0), y == 1)


@pytest.mark.parametrize(("click", "weight", "bias"), [(0, 1, 0), (1, 1, -2), (2, 4, -8)])
def test_the_switch_is_the_tanh_of_the_score_in_the_text(click, weight, bias):
    x = np.linspace(-4, 4, 17)
    fit = at("c", "A unit is a soft switch", click).iterate
    assert fit.scores_at(x[:, None])[0] == approx(np.tanh(weight * x + bias))


def test_two_units_draw_a_band_and_gather_class_0_towards_one_corner():
    trained = at("c", "Each unit learns one line", 1)
    assert trained.figure("final_accuracy") > 99
    first, second = weights("Each unit learns one line", 1)[:6].reshape(2, 3)[:, 1:]
    assert abs(first @ second) / np.linalg.norm(first) / np.linalg.norm(second) > 0.99

    problem = trained.result.solution.problem
    hidden = problem.fit_at(weights("What the last neuron sees", 1)[None]).values[1]
    assert np.mean(np.sign(hidden[:, problem.y == 0]).T == [1, -1]) > 0.98


def test_the_last_score_is_negative_only_between_the_units_lines():
    moment = at("c", "A hidden layer", 2)
    assert moment.figure("step") == 1500
    fit = moment.iterate
    _, hidden, (score,) = fit.values_at(np.random.default_rng(0).uniform(-1.7, 1.7, (2000, 2)))
    between = (hidden[0] > 0) & (hidden[1] < 0)
    assert np.mean((score < 0) == between) > 0.97


def test_two_units_add_up_to_the_wave():
    one, two = figures("c", "Curves that add up", "J")
    assert one > 3 * two
    _, first, _, second, _, *outgoing = weights("Curves that add up", 1)
    slow, quick = np.multiply([first, second], outgoing)
    assert 0 < slow < -quick
    fit = at("c", "Curves that add up", 1).iterate
    bias, *outgoing = fit.network.layers(fit.weights)[-1][0]
    shares = outgoing * fit.values_at(np.array([[0.3]]))[1][:, 0]
    assert (bias, *shares) == approx((0.046, -1.19, 2.17), abs=0.001)
    assert bias + shares.sum() == approx(1.026, abs=0.0005)


def test_the_backward_pass_gives_the_numbers_in_the_text():
    bias, w, last_bias, v = weights("Backpropagation", 2)
    h = np.tanh(bias + 2 * w)
    assert (h, 1 - h**2, v, last_bias + v * h) == approx((0.8, 0.36, 5, 0))
    assert (w, bias, last_bias) == approx((1.5, -1.9, -4), abs=0.001)
    point = at("c", "The error signal", 1)
    assert [point.figure(name) for name in ("a", "y", "dz")] == approx([0.5, 1, -0.5])

    def loss(bias, w):
        return np.logaddexp(0, -last_bias - v * np.tanh(bias + 2 * w))

    nudge = 1e-6
    assert (loss(bias + nudge, w) - loss(bias - nudge, w)) / (2 * nudge) == approx(-0.9)
    assert (loss(bias, w + nudge) - loss(bias, w - nudge)) / (2 * nudge) == approx(-1.8)


@pytest.mark.thorough
def test_the_start_decides_where_descent_ends():
    assert figures("c", "The start matters", "final_accuracy") == [100, approx(75, abs=3)]
    before, now = weights("Each unit learns one line", 1), weights("The start matters")
    assert before[1] * before[2] < 0 < now[1] * now[2]
    twins = weights("Why start at random?", 1)
    assert (twins[:3], twins[7]) == (approx(twins[3:6]), approx(twins[8]))
    assert not weights("Why start at random?", 2).any()


@pytest.mark.thorough
def test_two_units_often_stall_and_eight_do_not():
    def failures(result):
        runs = (solve(result.scene.edit({"descent.seed": seed})) for seed in range(1, 21))
        return sum(Moment(run).figure("final_accuracy") < 99 for run in runs)

    two, eight = (at("c", "Spare units help", click).result for click in (0, 1))
    assert two.run.loss == approx(at("c", "The start matters", 1).result.run.loss)
    assert two.run.loss[-1] > max(0.3, 0.98 * two.run.loss[750])
    assert eight.run.loss[-1] < min(0.002, 0.8 * eight.run.loss[750])
    assert (failures(two), failures(eight)) == (14, 0)


@pytest.mark.thorough
def test_the_sharpness_climbs_to_the_limit():
    for click, limit in enumerate((10, 8)):
        moment = at("c", "The edge of stability", click)
        assert Moment(moment.result).figure("sharpness") < 0.95 * limit
        assert moment.figure("sharpness") == approx(limit, rel=0.05)


@pytest.mark.thorough
def test_a_long_run_overfits_and_both_cures_work():
    early, late = figures("c", "Networks overfit too", "step_validation")
    assert late > 4 * early
    training_early, training_late = figures("c", "Networks overfit too", "J")
    assert training_late < training_early
    assert weights("Networks overfit too").size == 49
    plain, decayed = figures("c", "Weight decay", "step_validation")
    assert plain == late
    stopped = at("c", "Early stopping", 1).figure("step_validation")
    assert stopped < early
    assert max(early, decayed) < 0.08
