"""What lesson A says of descent, checked on the numbers of the very click that says it."""

import numpy as np
from pytest import approx

from gradlab.study.lessons.figures import Moment
from gradlab.study.solve import solve
from tests.study.lessons.clicks import across_the_valley, at, figures


def test_bounces_glide_shrink_stay_and_grow():
    factors = [np.divide(*across_the_valley(at("a", "How large a step?", beat))[[1, 0]]) for beat in range(4)]
    assert factors[3] < factors[2] == approx(-1)
    assert -1 < factors[1] < 0 < factors[0] < 1
    assert (np.diff(at("a", "How large a step?", 3).result.run.loss) > 0).all()
    glide, zigzag, growth = (1 - eta * 2.594 for eta in figures("a", "Why 2/L", "eta"))
    assert growth < -1 < zigzag < 0 < glide
    assert (np.diff(at("a", "Gradient descent", 2).result.run.suboptimality) < 0).all()


def test_the_worked_example_is_the_lectures():
    first, quicker, exploding = at("a", "A worked example", 2).result.runs
    assert (first.arrival.step, quicker.arrival.step, exploding.arrival) == (213, 152, None)
    assert np.divide([quicker.rate.eta, exploding.rate.eta], 0.77101) == approx([0.9, 1.1], abs=1e-4)
    assert exploding.weights_at(2000)[0, 0] == approx(-6.5e158, rel=0.01)


def test_one_far_point_on_the_line_brings_the_limit_below_eta():
    before, after = figures("a", "The limit belongs to the data", "eta_limit")
    assert after < 0.7 < before
    assert at("a", "The limit belongs to the data", 1).exact.losses[0] < 0.3**2


def test_the_best_step_has_the_least_factor_though_not_the_fewest_steps():
    moment = at("a", "The best step", 2)
    assert moment.figure("factor") == approx(18.8 / 20.8, abs=1e-4)
    assert moment.result.run.distance[101] / moment.result.run.distance[100] == approx(
        moment.figure("factor")
    )
    other = Moment(solve(moment.result.scene.edit({"descent.eta": 0.726})))
    assert other.steps() < moment.steps()
    assert other.figure("factor") > moment.figure("factor")


def test_standardising_rounds_a_line_but_not_a_cubic():
    assert figures("a", "Rescale x", "kappa") == approx([19.8, 1, 1, 1], abs=0.01)
    assert figures("a", "Rescale x", "steps")[2] == 1
    cubic = at("a", "Rescale x", 3).result.scene.edit({"model.scaling": "standard", "steps": 0})
    assert Moment(solve(cubic)).figure("kappa") > 1000


def test_momentums_zigzag_dies_sooner_and_it_arrives_four_times_sooner():
    moment = at("a", "Or remember the way", 1)
    plain, momentum = moment.result.runs
    assert (moment.step, plain.rate.eta) == (12, momentum.rate.eta)
    assert (np.abs(across_the_valley(moment, momentum)[2:13]) < np.abs(across_the_valley(moment)[2:13])).all()
    assert momentum.distance[12] < 0.03 * momentum.distance[0] < 0.1 * plain.distance[12]
    plain, momentum, adam = (run.arrival.step for run in at("a", "Or remember the way", 2).result.runs)
    assert (round(plain / momentum), adam > plain) == (4, True)
