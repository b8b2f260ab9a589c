"""What the lessons' sentences assert, on the numbers of the very click that shows them."""

from functools import cache

import numpy as np
from pytest import approx

from gradlab.core.analyses.backprop import finite_difference
from gradlab.core.analyses.projection import project
from gradlab.core.analyses.surface import ties
from gradlab.core.analyses.sweep import best_by_validation, sweep, varying
from gradlab.core.arrays import length
from gradlab.core.runs.modes import ceiling, components
from gradlab.files.lesson_edits import applied
from gradlab.files.lessons import load_lesson, shipped_path
from gradlab.study.lessons.figures import Moment
from gradlab.study.solve import solve
from gradlab.text.numerals import number

STEPS = {
    (name, step.title["en"]): step
    for name in ("a", "b", "c", "questions", "challenges")
    for step in load_lesson(shipped_path(name)).steps
}


@cache
def at(lesson, title, beat=0):
    step = STEPS[lesson, title]
    scene, playhead = step.scene, step.playhead
    for click in step.beats[:beat]:
        scene = applied(scene, click.edits)
        playhead = scene.steps if click.play else playhead if click.playhead is None else click.playhead
    return Moment(solve(scene), playhead, step.select or 0)


def figures(lesson, title, name):
    return [at(lesson, title, beat).figure(name) for beat in range(len(STEPS[lesson, title].beats) + 1)]


def across_the_valley(moment, run=None):
    run = run or moment.result.run
    return components(moment.result.solution, run.path[1], [0])[:, 0]


def test_a_worse_line_is_higher_and_none_beats_the_best():
    first, worse, _ = figures("a", "Every line is a point", "J")
    assert worse > first > at("a", "A family and a loss", 2).figure("J_best")


def test_the_arrow_vanishes_and_the_residual_is_perpendicular():
    assert figures("a", "The normal equations", "gradient") == [approx(8.38, abs=0.01), approx(0, abs=1e-6)]
    moment = at("a", "Fitting is projecting", 1)
    assert project(moment.result.solution.problem, moment.exact).angle == approx(90)


def test_stacked_points_make_a_trough_whose_lines_pass_through_the_mean():
    before, after = figures("a", "Is the minimum unique?", "mu")
    assert (before > 0.1, after) == (True, 0)
    solution = at("a", "Is the minimum unique?", 1).result.solution
    assert ties(solution)[:, 0] @ [1, 0.5] == approx([solution.problem.y.mean()] * 4)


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


def test_descent_finds_the_classifiers_optimum():
    assert at("a", "Classes: logistic regression", 1).result.run.converged


def test_degree_raises_the_fit_to_the_discs_and_in_the_end_lowers_that_to_the_triangles():
    training, validation = (figures("a", "Overfitting", name) for name in ("training", "validation"))
    assert training == sorted(training, reverse=True)
    assert (training[-1], np.argsort(validation).tolist()) == (0, [1, 0, 2, 3])
    assert int(np.log10(at("a", "50.2, or 447,627?").figure("kappa"))) == 26


def test_descent_fits_then_learns_the_noise_then_stays():
    early, good, noisy, last = figures("a", "Descent is slow to overfit", "future_validation")
    assert good < early < 1 < noisy < last == approx(at("a", "Overfitting", 3).figure("validation"), rel=1e-5)


def test_bias_gives_way_to_variance():
    bias, variance = (figures("a", "Bias and variance", name) for name in ("bias_squared", "variance"))
    assert bias[1] < 1e-6 < bias[2] < bias[0]
    assert variance[0] < variance[2] < variance[1]
    assert np.argmin(np.add(bias, variance)) == 2


def test_ridge_shrinks_lifts_and_beats_the_cubic_here_but_seldom_elsewhere():
    for name in ("exact_norm", "kappa", "validation"):
        before, after, *_ = figures("a", "Regularisation: ridge", name)
        assert after < 1e-6 * before
    scene = at("a", "The table of errors").result.scene.edit({"steps": 0})

    def wins(scene):
        cubic = scene.edit({"model.degree": 3, "model.ridge": 0})
        return Moment(solve(scene)).figure("validation") < Moment(solve(cubic)).figure("validation")

    assert wins(scene)
    assert sum(wins(scene.edit({"recipe.seed": seed})) for seed in range(1, 41)) < 20


def test_the_chosen_lambda_is_validations_best_and_its_test_error_is_lower():
    moment = at("a", "Choose, then test once", 2)
    scene = moment.result.scene
    *_, scores = sweep(scene.data, varying(scene.model, "ridge"), False)
    assert best_by_validation(scores).settings.ridge == scene.model.ridge
    assert moment.figure("test") < moment.figure("validation")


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


def test_no_challenge_has_an_easy_way_out():
    beat = STEPS["challenges", "Beat the cubic"]
    assert not beat.goal.met(
        beat.scene, Moment(solve(beat.scene.edit({"model.degree": 3, "model.ridge": 0.0012})))
    )
    circles = STEPS["challenges", "Round up the circles"].scene.edit({"steps": 0})
    accuracies = [Moment(solve(circles.edit({"model.degree": d}))).figure("accuracy") for d in range(9)]
    assert [accuracy >= 90 for accuracy in accuracies] == [False] * 2 + [True] * 7
    assert all(step.hint and step.reason for (name, _), step in STEPS.items() if name == "challenges")


def test_the_questions_lesson_says_what_its_numbers_do():
    def clicks(title):
        return [at("questions", title, beat) for beat in range(len(STEPS["questions", title].beats) + 1)]

    _, wiggly = clicks("And before you did that?")
    (cubic,) = wiggly.result.scene.frozen
    assert wiggly.figure("training") < cubic.training < cubic.validation < wiggly.figure("validation") / 5
    clean, squared, *robust = figures("questions", "What about outliers?", "exact_w1")
    assert (clean - squared > 1.5, robust) == (True, [approx(clean, abs=0.2)] * 2)
    first, stuck, quick = figures("questions", "Why not squared error for classes?", "J")
    assert stuck > 0.99 * first
    assert quick < 0.3 * clicks("Why not squared error for classes?")[2].figure("J_start")
    few, more = clicks("Why not a straight line?")
    assert more.exact.raw == approx(few.exact.raw, abs=1e-6)
    data = more.result.scene.data
    slope, bias = np.polyfit(data.x[:, 0], data.y, 1)
    assert np.sum(data.x[data.y == 1, 0] < (0.5 - bias) / slope) >= 3
    recall, precision = (figures("questions", "Why 0.5?", name) for name in ("recall", "precision"))
    assert (recall[0] < recall[1], precision[0] > precision[1]) == (True, True)
    ridge, lasso, _ = clicks("What about lasso?")
    assert (ridge.figure("nonzero"), np.flatnonzero(lasso.exact.weights[0]).tolist()) == (6, [0, 1, 3])
    assert (np.diff(clicks("When should descent stop?")[0].result.run.loss) < 0).all()
    _, fixed, decaying = (moment.result.run.suboptimality[-1000:].mean() for moment in clicks("What is SGD?"))
    assert decaying < fixed / 10


def test_lesson_c_says_what_its_numbers_do():
    assert at("c", "One neuron draws one line").figure("final_accuracy") < 80
    assert at("c", "A hidden layer", 1).figure("final_accuracy") == 100
    few, many = (at("c", "The start now matters", beat).result.runs for beat in (1, 2))
    assert [[run.loss[-1] < 0.05 for run in runs] for runs in (few, many)] == [
        [True, False, False],
        [True] * 3,
    ]
    assert not at("c", "Why not start from zero?", 1).result.run.final.any()
    twins = at("c", "Why not start from zero?", 2).result.run.final[0]
    assert (twins[:3], twins[7]) == (approx(twins[3:6]), approx(twins[8]))
    assert at("c", "Curves that add up", 1).figure("J") < 0.03
    for beat, limit in enumerate((10, 8)):
        moment = at("c", "2/L still rules", beat)
        assert Moment(moment.result).figure("sharpness") < 0.95 * limit
        assert moment.figure("sharpness") == approx(limit, rel=0.15)
    early, late, decayed = figures("c", "Networks overfit too", "step_validation")
    assert max(early, decayed) < 0.08 < late / 2
    assert at("c", "Networks overfit too").result.run.final.size == 49
