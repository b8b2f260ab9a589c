"""What lesson B says, checked on the numbers of the very click that says it."""

import numpy as np
from pytest import approx
from scipy.special import expit, softmax

from gradlab.core.arrays import length
from gradlab.study.solve import solve
from tests.study.lessons.clicks import at, figures

X = np.array([[1, 1, 0, 4], [1, 2, 1, 3], [1, 3, 1, 3], [1, -1, 2, -1]])
Y = np.array([1, 0, 1, 0])
TRIAL = np.array([0.2, 0.5, -0.4, -0.1])


def losses(w):
    return -np.log(np.where(Y, expit(X @ w), 1 - expit(X @ w)))


def chance(fit, *temperatures):
    return expit(fit.scores_at(np.array(temperatures, float)[:, None]))[0]


def bars(moment):
    return np.exp(-moment.iterate.losses)


def test_cold_makes_damage_likely_but_not_certain():
    data = at("b", "Will the seals hold?").result.scene.data
    temperature = data.x[:, 0]
    assert (len(data), temperature.min(), set(data.y[temperature == 70])) == (23, 53, {0, 1})
    assert (data.y[temperature < 65].tolist(), data.y[temperature > 65].sum()) == ([1] * 4, 3)
    assert [t for t in np.unique(temperature) if len(set(data.y[temperature == t])) > 1] == [70, 75]
    frost, cold, warm = chance(at("b", "The chance of damage", 2).exact, 31, 53, 81)
    assert frost > 0.999 > cold > warm


def test_the_score_leaves_the_strip_and_the_weights_steepen_and_slide_the_curve():
    cold, warm = at("b", "From a score to a probability").iterate.scores_at(np.array([[55.0], [70.0]]))[0]
    assert warm < 0 < 1 < cold
    assert figures("b", "What the weights do", "w0") == approx([13, 39, 45])
    assert figures("b", "What the weights do", "w1") == approx([-0.2, -0.6, -0.6])
    for click, crossing in enumerate([65, 65, 75]):
        assert chance(at("b", "What the weights do", click).iterate, crossing) == approx([0.5])


def test_a_confident_mistake_costs_much_and_zero_weights_cost_log_2():
    moment = at("b", "Four points to work by hand")
    assert approx(X) == moment.result.solution.problem.features.X
    assert moment.iterate.scores[0] == approx(X @ TRIAL)
    assert figures("b", "The loss of one point", "y") == [0, 0]
    assert figures("b", "The loss of one point", "point_loss") == approx([0.974, 3.53], rel=1e-3)
    assert at("b", "The loss of one point", 1).iterate.weights[0] - TRIAL == approx([0, 0, 0, 1])
    assert figures("b", "The loss of one point", "a")[1] == approx(0.97, abs=1e-3)
    assert figures("b", "One number for all the points", "J") == approx([losses(TRIAL).mean(), np.log(2)])


def test_the_likelihood_rises_as_j_falls():
    before, after = (bars(at("b", "Why the logarithm?", click)).prod() for click in (0, 1))
    assert before < after
    assert figures("b", "Why the logarithm?", "step") == [0, 499]
    assert figures("b", "Why the logarithm?", "J") == approx(-np.log([before, after]) / 4)


def test_the_secant_tends_to_what_the_chain_rule_gives():
    assert at("b", "Nudge one weight").iterate.weights[0] == approx(TRIAL)
    nudges = np.array([0.7, 0.2, 1e-7])
    rises = np.array([losses(TRIAL + np.array([0, 0, 0, h]))[1] for h in nudges]) - losses(TRIAL)[1]
    slopes = rises / nudges
    assert (round(rises[0], 2), round(slopes[0], 2), round(slopes[-1], 3)) == (1.7, 2.43, 1.867)
    assert round(slopes[1], 2) == 2.07
    assert at("b", "The sigmoid's slope", 2).chain.slope == approx([0.235], abs=5e-4)
    chain = at("b", "Back along the graph", 1).chain
    assert chain.by_prediction == approx(1 / (1 - chain.prediction))
    assert chain.by_prediction == approx([2.649], abs=5e-4)
    assert chain.by_prediction * chain.slope == approx(chain.prediction)
    chain = at("b", "Back to the weights", 1).chain
    assert (chain.inputs[3], chain.by_weights[0, 3]) == approx((3, slopes[-1]))


def test_the_first_step_goes_against_the_gradient():
    measured = np.array([(losses(h) - losses(-h)).mean() / 2e-6 for h in 1e-6 * np.eye(4)])
    assert measured[[0, 3]] == approx([0, -0.625], abs=1e-8)
    moment = at("b", "All the points at once", 1)
    assert moment.result.solution.problem.objective.gradient(moment.iterate.weights)[0] == approx(
        measured, abs=1e-8
    )
    assert at("b", "The first step, by hand", 1).result.run.weights_at(1)[0, 3] == approx(0.05625)
    shares = at("b", "Each point has a share in the step")
    assert bars(shares) == approx([0.5] * 4)
    assert shares.chain.inputs[1:3].tolist() == [2, 1]
    assert shares.figure("dz") == 0.5
    assert shares.figure("eta") == 0.09
    factor = -shares.figure("eta") * shares.figure("dz") / 4
    assert factor * X[shares.point, 1] == approx(-0.0225)
    assert np.hypot(X[:, 1], X[:, 2]).argmax() == 2


def test_point_2_gets_worse_before_every_point_is_right():
    start, early, end = (at("b", "Epoch after epoch", click) for click in range(3))
    assert bars(start) == approx([0.5] * 4)
    assert bars(early)[1] < 0.45
    assert (bars(end) > 0.5).all()
    assert (np.diff(end.result.run.loss) < 0).all()
    assert (end.step, end.figure("J")) == approx((499, 0.2626), abs=1e-4)


def test_separable_weights_grow_until_ridge_holds_them():
    first, later = (at("b", "Where does it end?", click) for click in range(2))
    assert (first.step, len(first.iterate.correct), first.figure("separable")) == (10, 6, 1)
    assert first.iterate.correct.all()
    assert length(later.iterate.weights) > 5 * length(first.iterate.weights)
    assert (bars(later) > bars(first)).all()
    run = at("b", "The weights grow for ever").result.run
    norms = [length(run.weights_at(step)) for step in (10, 100, 1000, 10000)]
    assert np.diff(norms) == approx([2.7, 4.1, 4.6], abs=0.06)
    held = at("b", "A price on large weights", 1)
    assert length(held.iterate.weights) == approx(held.figure("exact_norm"), rel=1e-4)
    assert held.figure("J") == approx(held.iterate.loss + 0.1 / 6 * held.figure("w1") ** 2)


def test_a_bold_rate_recovers_on_separable_points():
    safe, bold = (at("b", "A bolder learning rate", click) for click in range(2))
    assert safe.figure("eta") < safe.figure("eta_limit") == approx(32 / np.linalg.norm(X, 2) ** 2)
    assert (np.diff(safe.result.run.loss) < 0).all()
    loss = bold.result.run.loss
    assert (bold.figure("eta"), bold.figure("separable")) == (2, 1)
    assert loss[-1] < 0.1 * loss[0] < 0.03 * loss.max()
    assert (np.diff(loss[-80:]) < 0).all()
    assert (bars(bold) > 0.9).all()


def test_a_bold_rate_goes_on_jumping_where_the_labels_overlap():
    safe, bold = (at("b", "Too bold for the valley", click) for click in range(2))
    valley = at("b", "A valley with a bottom")
    flown = valley.result.scene.data.x[:, 0]
    assert valley.result.solution.problem.features.X[:, 1] == approx((flown - 70) / 7, abs=0.1)
    assert safe.figure("eta") < safe.figure("eta_limit") / 2
    excess = bold.result.run.loss - bold.figure("J_best")
    assert excess[4] < 0.02 < 0.08 < excess[7:].min()
    # After step 4, each step that is drawn lands on the other side of the bottom.
    offsets = np.array([bold.result.run.weights_at(k)[0] for k in range(4, 8)]) - bold.exact.weights[0]
    assert bold.figure("step") == 7
    assert ((offsets[:-1] * offsets[1:]).sum(1) < 0).all()
    temperatures = range(50, 85)
    for moment in (valley, safe, at("b", "The whole method")):
        assert chance(moment.iterate, *temperatures) == approx(chance(safe.exact, *temperatures), abs=0.02)
    assert chance(at("b", "The whole method").iterate, 31) > 0.99
    assert (bold.figure("eta"), bold.figure("separable")) == (20, 0)
    assert solve(bold.result.scene.edit({"steps": 1000})).run.loss[-50:].mean() > bold.figure("J_best") + 0.1
    assert solve(bold.result.scene.edit({"steps": 1000, "descent.eta": 9})).run.arrival


def test_only_the_true_class_wants_a_higher_score():
    moment = at("b", "More than two labels", 1)
    chain = moment.chain
    assert chain.targets.tolist() == [1, 0, 0]
    assert chain.by_score == approx(chain.prediction - chain.targets)
    assert softmax(moment.exact.scores[:, moment.point]).round(3).sum() == approx(1)
    assert np.sign(chain.by_score).tolist() == [-1, 1, 1]
