"""Each Question's advice is true of the scene that it opens, by arithmetic that is not gradlab's own."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from sklearn.linear_model import Lasso, LinearRegression

from gradlab.core.data.dataset import Role
from gradlab.study.questions.answering import answer, example
from gradlab.study.questions.table import QUESTIONS
from gradlab.study.solve import solve
from tests.experiments import EXPERIMENTS, experiment
from tests.makers import everyday, points

EACH_EXPERIMENT = pytest.mark.parametrize("start", EXPERIMENTS)


@cache
def answered(name, start):
    return answer(QUESTIONS[name], experiment(start))


def training(scene):
    return scene.data.x[scene.data.training], scene.data.y[scene.data.training]


@pytest.mark.parametrize("name", QUESTIONS)
@pytest.mark.parametrize("start", everyday(["network"], also=[s for s in EXPERIMENTS if s != "network"]))
def test_an_example_shows_its_answer_whatever_the_user_had_set(name, start):
    question = QUESTIONS[name]
    own = experiment(start).edit({"descent.decay": 5, "model.ridge": 1e6, "steps": 1, "threshold": 0.9})
    scene = example(question, own)
    assert question.check.passes(scene)
    assert not (question.suits and question.suits.objection(scene.data))


@pytest.mark.parametrize(
    ("name", "start", "reason"),
    [
        ("threshold", "three classes", "needs two classes"),
        ("threshold", "opening", "about classes"),
        ("threshold", "separable", "does not trade"),
        ("outliers", "two classes", "predicting a number"),
        ("folds", "one point", "too few"),
        ("probe", "no points", "no training points"),
        ("stopping", "opening", "later overfits"),
    ],
)
def test_points_that_do_not_suit_are_replaced_with_a_reason(name, start, reason):
    found = answered(name, start)
    assert reason in found.notes[0]
    assert found.scene.recipe == QUESTIONS[name].example


@pytest.mark.parametrize(
    ("name", "start"),
    [("folds", "nine at degree 7"), ("probe", "years and euros"), ("threshold", "network"), ("sgd", "ten")],
)
def test_points_that_suit_stay_with_their_model(name, start):
    own = experiment(start)
    found = answer(QUESTIONS[name], own)
    assert (found.notes, found.scene.data, found.scene.model) == ((), own.data, own.model)


def test_too_many_points_are_not_checked():
    own = experiment("opening").edit({"points": points(np.arange(501.0), np.arange(501.0) % 7)})
    assert "would take too long" in answer(QUESTIONS["stopping"], own).notes[0]


def test_a_check_that_fails_brings_the_example():
    question = QUESTIONS["probe"]
    doubting = replace(question, check=replace(question.check, passes=lambda scene: False))
    assert answer(doubting, experiment("ten")).scene.recipe == question.example


@EACH_EXPERIMENT
def test_huber_stays_with_the_majority(start):
    scene = answered("outliers", start).scene
    x, y = training(scene)
    squares = np.polyval(np.polyfit(x[:, 0], y, scene.model.degree), x[:, 0])
    huber = solve(scene).solution.best.scores[0]
    assert np.mean(np.abs(huber - y) < np.abs(squares - y)) > 0.5


@EACH_EXPERIMENT
def test_the_line_gets_more_points_wrong(start):
    scene = answered("line", start).scene
    x, y = training(scene)
    line = LinearRegression().fit(x, y).predict(x) > 0.5
    logistic = solve(scene).solution.best.scores[0] > 0
    assert np.sum(line != y) > np.sum(logistic != y)


@EACH_EXPERIMENT
def test_a_lower_threshold_trades_misses_for_false_alarms(start):
    scene = answered("threshold", start).scene
    result = solve(scene)
    fit = result.solution.best or result.solution.problem.fit_at(result.run.final)
    chance = 1 / (1 + np.exp(-fit.scores[0]))
    assert set(training(scene)[1][(chance > 0.2) & (chance <= 0.5)]) == {0, 1}


@pytest.mark.parametrize("start", ["opening", "ten", "years and euros", "one point"])
def test_lasso_drops_the_terms_that_scikit_learn_drops(start):
    scene = answered("lasso", start).scene
    solution = solve(scene).solution
    X = solution.problem.features.X[:, 1:]
    theirs = Lasso(scene.model.ridge / (2 * len(X)), tol=1e-13, max_iter=10**7).fit(X, training(scene)[1])
    dropped = solution.best.weights[0, 1:] == 0
    assert 0 < dropped.sum() < len(dropped)
    assert dropped.tolist() == (theirs.coef_ == 0).tolist()


@pytest.mark.parametrize("start", ["opening", "ten"])
def test_the_stopped_fit_beats_the_last_one_and_a_straight_line(start):
    scene = answered("stopping", start).scene
    result = solve(scene)
    held = scene.data.rows(Role.VALIDATION)
    x, y = training(scene)

    def error(coefficients):
        return np.mean((np.polyval(coefficients, scene.data.x[held, 0]) - scene.data.y[held]) ** 2)

    stopped, last = (
        error(result.solution.problem.fit_at(result.run.weights_at(step)).raw[0, ::-1])
        for step in (QUESTIONS["stopping"].step(scene), scene.steps)
    )
    assert 2 * stopped < min(last, error(np.polyfit(x[:, 0], y, 1)))


def test_no_two_questions_share_a_key():
    keys = [question.key for question in QUESTIONS.values() if question.key]
    assert len(keys) == len(set(keys))
