"""What lesson D says, checked on the numbers of the very click that says it."""

import numpy as np
import pytest
from pytest import approx

from gradlab.core.analyses.folds import deal
from gradlab.core.data.dataset import Role
from gradlab.study.questions.table import QUESTIONS
from tests.study.lessons.clicks import STEPS, at


def clicks(question):
    title = QUESTIONS[question].title if question in QUESTIONS else question
    return [at("questions", title, beat) for beat in range(len(STEPS["questions", title].beats) + 1)]


def points(moment, role=Role.TRAINING):
    data = moment.result.scene.data
    return data.x[data.rows(role), 0], data.y[data.rows(role)]


def weights(moment, step=None):
    return moment.result.run.weights_at(moment.step if step is None else step).ravel()


def squared_error(coefficients, x, y):
    return np.mean((np.polyval(coefficients, x) - y) ** 2)


def test_the_predictions_are_among_the_points_and_beyond_them():
    _, near, far = clicks("probe")
    x, y = points(near)
    assert np.polyfit(x, y, 1) == approx([3.157, 1.927], abs=0.0005)
    assert [near.figure("prediction"), far.figure("prediction")] == approx([4.1, 6.7], abs=0.05)
    assert x.min() < 0.7 < x.max() < 1.5


def test_an_outlier_tips_least_squares_but_not_the_robust_losses():
    clean, tipped = (click.figure("exact_w1") for click in clicks("outliers"))
    assert [clean, tipped] == approx([3.2, 1.3], abs=0.05)
    squared, huber = clicks("Does Huber's loss mend the line?")
    _, absolute = clicks("What if the loss is just the gap?")
    x, y = points(squared)
    assert (np.polyval(np.polyfit(x, y, 1), x) - y).min() == approx(-15, abs=0.5)
    assert [huber.figure("exact_w1"), absolute.figure("exact_w1")] == approx([clean, clean], abs=0.2)


def test_sgd_leads_after_one_epoch():
    start, plain, stochastic = clicks("sgd")
    assert (start.figure("n"), plain.step, stochastic.step) == (50, 1, 50)
    assert stochastic.figure("J") < plain.figure("J") < start.figure("J")


def test_the_cloud_shrinks_when_the_learning_rate_decays():
    def radius(moment):
        cloud = np.array([weights(moment, moment.step - back) for back in range(200)])
        return np.linalg.norm(cloud - moment.exact.raw.ravel(), axis=1).mean()

    _, fixed, decaying = clicks("Does SGD ever settle?")
    assert radius(decaying) < radius(fixed) / 2


def test_degree_nine_overfits_the_typed_function():
    cubic, wiggly, _ = clicks("function")
    assert cubic.figure("n") == 14
    assert wiggly.figure("training") < cubic.figure("training")
    assert [wiggly.figure("validation"), cubic.figure("validation")] == approx([27.44, 0.086], rel=0.005)


@pytest.mark.thorough
def test_stopping_at_the_star_gives_a_good_fit():
    last, _, stopped = clicks("stopping")
    assert points(last)[0] == approx(points(clicks("function")[0])[0])
    assert (np.diff(last.result.run.loss) < 0).all()
    new = points(last, Role.VALIDATION)
    errors = np.array([squared_error(weights(last, step)[::-1], *new) for step in range(10_001)])
    assert errors[stopped.step] == approx(errors.min(), rel=1e-3)
    assert errors[stopped.step] < min(1.5 * 0.25**2, errors[-1] / 10)


def test_five_folds_pick_the_cubic():
    first = clicks("folds")[0]
    x, y = points(first)
    folds = deal(first.result.scene.data, 5, first.result.scene.descent.seed)
    masks = [folds == fold for fold in range(5)]
    means = [
        np.mean([squared_error(np.polyfit(x[~held], y[~held], degree), x[held], y[held]) for held in masks])
        for degree in range(10)
    ]
    assert np.bincount(folds).tolist() == [3] * 5
    assert (np.argmin(means), min(means)) == (3, approx(0.0265, abs=5e-5))


def test_more_points_help_degree_nine_and_not_the_line():
    grid = np.linspace(0, 1, 200)

    def miss(moment, degree):
        return squared_error(np.polyfit(*points(moment), degree), grid, np.sin(2 * np.pi * grid))

    few, many = clicks("Will more data help?")
    assert (few.figure("n"), many.figure("n")) == (15, 100)
    assert miss(many, 9) < 0.01 < 0.15 < min(miss(few, 9), miss(few, 1), miss(many, 1))


def test_only_lasso_gives_exact_zeros():
    last = clicks("lasso")[-1]
    plain = last.exact.weights[0, 1:]
    ridge, lasso = (kept.solution.best.weights[0, 1:] for kept in last.result.kept)
    assert ((ridge / plain > 0) & (ridge / plain < 1)).all()
    assert np.flatnonzero(lasso).tolist() == [0, 2]
    disc, diamond = clicks("Why does lasso give exact zeros?")
    assert diamond.exact.weights[0, 2] == 0 != disc.exact.weights[0, 2]


def test_easy_points_mislead_the_line_and_not_the_sigmoid():
    def mistakes(moment):
        x, y = points(moment)
        return np.sum((np.polyval(np.polyfit(x, y, 1), x) > 0.5) != y)

    few, more = clicks("line")
    assert (mistakes(few), mistakes(more), few.figure("accuracy"), more.figure("accuracy")) == (
        0,
        3,
        100,
        100,
    )
    assert more.exact.raw == approx(few.exact.raw, abs=1e-6)


def test_the_squared_error_stalls_where_the_cross_entropy_does_not():
    def probabilities(moment):
        return 1 / (1 + np.exp(-np.polyval(weights(moment)[::-1], x)))

    start, squared = clicks("squared")
    _, entropy = clicks("Does the cross-entropy mend the bad start?")
    x, y = points(start)
    assert squared.step == entropy.step == 50
    assert -weights(start)[0] / weights(start)[1] == -10 < x.min() - 5
    assert min(probabilities(start).min(), probabilities(squared).min()) > 0.95
    assert np.mean((probabilities(entropy) > 0.5) == y) >= 0.9


@pytest.mark.parametrize("slide", ["threshold", "Can I see every threshold at once?"])
def test_a_lower_threshold_trades_misses_for_false_alarms(slide):
    def mistakes(moment):
        scene = moment.result.scene
        said = 1 / (1 + np.exp(-moment.exact.scores[0])) > scene.threshold
        ill = scene.data.y == 1
        return ill.sum(), (~ill).sum(), (ill & ~said).sum(), (said & ~ill).sum()

    assert [mistakes(click) for click in clicks(slide)] == [(50, 50, 12, 11), (50, 50, 1, 31)]
