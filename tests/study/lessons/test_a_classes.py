"""What lesson A says of classes, checked on the numbers of the very click that says it."""

import numpy as np
from pytest import approx

from tests.study.lessons.clicks import at


def test_a_warmer_day_has_a_lower_score_and_damage_is_predicted_below_65_degrees():
    moment = at("a", "From a score to a probability", 2)
    w0, w1 = moment.figure("exact_w0"), moment.figure("exact_w1")
    assert w1 < 0
    assert round(-w0 / w1) == 65
    score = w0 + w1 * 53
    assert moment.result.scene.data.x[moment.point, 0] == 53
    assert (round(score, 1), round(1 / (1 + np.exp(-score)), 2)) == (2.7, 0.94)


def test_the_ringed_launch_was_damaged_against_the_odds_and_costs_most():
    moment = at("a", "A loss for classes", 1)
    data, losses = moment.result.scene.data, moment.exact.losses
    score = moment.figure("exact_w0") + moment.figure("exact_w1") * data.x[moment.point, 0]
    probability = 1 / (1 + np.exp(-score))
    assert (data.y[moment.point], round(probability, 3), round(-np.log(probability), 1)) == (1, 0.086, 2.5)
    assert losses.argmax() == moment.point != data.x.argmin()
    assert (data.x.min(), round(losses[data.x.argmin()], 3)) == (53, 0.063)
    assert moment.result.scene.probed[0] == data.x[moment.point, 0]


def test_descent_starts_flat_and_levels_off_because_launches_at_70_degrees_disagree():
    start, end = (at("a", "The same descent finds the curve", click) for click in (0, 1))
    data = end.result.scene.data
    assert not start.iterate.scores.any()
    assert round(end.figure("J"), 2) == 0.44
    assert end.figure("J") == approx(end.figure("J_best"), abs=1e-3)
    assert set(data.y[data.x[:, 0] == 70]) == {0, 1}


def test_the_gradient_beside_the_code_is_that_of_the_formula():
    moment = at("a", "The descent in Python", 2)
    data = moment.result.scene.data
    x = np.column_stack([np.ones(len(data.y)), data.x])
    w = np.zeros(2)
    assert x.T @ (0.5 - data.y) / len(x) == approx([0, -0.612], abs=5e-4)
    for _ in range(40):
        w -= x.T @ (1 / (1 + np.exp(-x @ w)) - data.y) / len(x)
    assert moment.iterate.weights.ravel() == approx(w)


def test_no_score_could_be_a_probability_and_their_exponentials_add_up_as_quoted():
    moment = at("a", "More classes: softmax", 1)
    scores = moment.exact.scores[:, moment.point]
    assert ((scores < 0) | (scores > 1)).all()
    assert round(np.exp(scores).sum(), 2) == 9.52


def test_two_hidden_units_separate_what_no_line_can():
    line, network = (at("a", "On to neural networks", click) for click in (0, 1))
    assert line.figure("separable") == 0
    assert network.figure("units") == 2
    assert network.iterate.correct.all()
    hidden, (output,) = network.iterate.network.layers(network.iterate.weights)
    # A positive weight on x₂ makes a unit high above its line.
    assert (hidden[:, 2] > 0).all()
    assert output.round().tolist() == [-6, -7, 7]
