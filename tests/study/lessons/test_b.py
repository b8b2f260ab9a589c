"""What lesson B says, checked on the numbers of the very click that says it."""

import numpy as np
from pytest import approx

from gradlab.core.analyses.backprop import finite_difference
from gradlab.core.arrays import length
from gradlab.core.runs.modes import ceiling
from gradlab.study.solve import solve
from gradlab.text.numerals import number
from tests.study.lessons.clicks import at, figures


def test_the_sigmoid_steepens_and_shifts():
    assert figures("b", "From a score to a probability", "w1") == [1, 4, 4]
    assert at("b", "From a score to a probability", 2).iterate.scores_at(np.array([[1.0]])).item() == approx(
        0
    )


def test_the_forward_pass_and_the_cancelling_product():
    moment = at("b", "Back along the graph", 1)
    chain = moment.chain
    assert (chain.inputs.tolist(), chain.scores[0]) == ([1, 2, 1, 3], approx(0.5))
    assert chain.by_prediction * chain.slope == approx(chain.prediction - chain.targets)
    measured = finite_difference(moment.result.solution.problem, moment.iterate, 1, 0, 3)
    assert number(measured, 6) == number(chain.by_weights[0, 3], 6)
    assert at("b", "The sigmoid's slope", 1).chain.slope[0] < 0.1 * chain.slope[0]
    assert at("b", "All the points at once").result.solution.problem.features.X.shape == (6, 4)


def test_a_confident_mistake_costs_much_and_learning_lowers_the_mean():
    first, confident, learnt = figures("b", "The loss of one point", "point_loss")
    assert learnt < first < confident / 4
    _, before, after = figures("b", "The loss of one point", "J")
    assert after < before
    assert np.diff(figures("b", "Maximum likelihood", "log_likelihood")) > 0


def test_each_epoch_lowers_j_by_at_least_the_bound():
    moment = at("b", "Five hundred epochs", 1)
    run, objective = moment.result.run, moment.result.solution.problem.objective
    slopes = np.array([np.sum(objective.gradient(w) ** 2) for w in run.path[1][:-1]])
    promised = 0.09 * (1 - 0.09 * moment.figure("L") / 2) * slopes
    assert (-np.diff(run.loss) >= promised).all()
    assert ceiling(run, moment.figure("L"))[1:] == approx(run.loss[0] - np.cumsum(promised))
    assert moment.figure("L") == approx(np.linalg.norm(objective.X, 2) ** 2 / 16)
    assert (run.loss[0], run.steps, run.loss[-1]) == approx((np.log(2), 499, 0.2626), abs=1e-4)


def test_a_bold_step_rises_and_recovers():
    loss = at("b", "A bolder step", 1).result.runs[1].loss
    assert loss[-1] < 0.1 * loss[0] < 0.03 * loss.max()
    assert (np.diff(loss[-20:]) < 0).all()
    spoilt = at("b", "A bolder step", 2).result
    assert spoilt.solution.no_minimum is None or not spoilt.solution.no_minimum.complete
    safe, bold = solve(spoilt.scene.edit({"steps": 3000})).runs
    assert (np.diff(safe.loss) < 0).all()
    assert np.ptp(bold.loss[-50:]) > 0.5
    assert length(bold.final - bold.weights_at(2999)) > 1


def test_separable_weights_grow_until_ridge_brings_an_optimum_back():
    assert figures("b", "Where does it end?", "separable") == [1, 1, 0]
    first, later, held = (at("b", "Where does it end?", beat) for beat in range(3))
    assert first.iterate.correct.all()
    assert length(later.iterate.weights) > 5 * length(first.iterate.weights)
    assert length(held.iterate.weights) == approx(held.figure("exact_norm"), rel=0.01)
