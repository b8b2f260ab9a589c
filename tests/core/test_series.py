"""The fits behind the cards that compare models, off the usual path."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

import gradlab
from gradlab.core.analyses.decisions import roc
from gradlab.core.analyses.folds import Validated, cross_validate, cross_validate_each, deal
from gradlab.core.analyses.learning_curve import learning_curves
from gradlab.core.analyses.measures import MEAN_LOSS, Measure
from gradlab.core.analyses.refits import refits
from gradlab.core.analyses.series import Trial, refit, winner
from gradlab.core.data.dataset import Role
from gradlab.core.data.generators import first_recipe, generate, truth_of
from gradlab.core.frozen import freeze
from gradlab.core.problem import Problem
from gradlab.core.settings import ModelSettings
from gradlab.core.solvers import neighbours
from gradlab.core.solvers.reference import Unknown
from gradlab.core.solvers.stand_in import stand_in
from gradlab.files.catalogue import generated_data
from gradlab.files.scenes import scene_from_text, scene_to_text
from gradlab.files.script import script
from gradlab.study.scene.shipped import shipped_data
from gradlab.study.solve import solve
from tests.makers import scene_of, solved

RENTS = {
    "town": ["Lund"] * 4 + ["Oslo"] * 4 + ["Bern"],
    "rooms": [1.0, 2, 3, 4, 1, 2, 3, 4, 2],
    "rent": [901, 951, 998, 1052, 921, 969, 1022, 1070, 960],
}


def last(values):
    *_, value = values
    return value


def stand_in_of(x, y, degree):
    ridge = LogisticRegression(C=1 / (2 * 0.001), solver="newton-cholesky", tol=1e-13, max_iter=500)
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), ridge).fit(x, y)


def printed_by_the_script(scene, capsys):
    exec(script(solve(scene)), {})
    return float(capsys.readouterr().out.split("loss by cross-validation:")[1].split()[0])


@pytest.mark.parametrize(("name", "degree"), [("blobs", 1), ("blobs", 11), ("iris", 1), ("spiral", 4)])
@pytest.mark.parametrize("scaling", ["raw", "whiten"])
def test_the_stand_in_is_the_lightly_penalised_fit_whatever_the_scaling(name, degree, scaling):
    scene = scene_of(name, model__degree=degree, model__scaling=scaling)
    data, solution = scene.data, solve(scene.edit({"steps": 0})).solution
    elsewhere = 0.5 * (data.x + data.x[::-1])
    own = solution.stand_in.link.predict(solution.stand_in.scores_at(elsewhere))[-1]
    assert solution.no_minimum
    assert own == pytest.approx(stand_in_of(data.x, data.y, degree).predict_proba(elsewhere)[:, -1], abs=1e-5)


def test_a_report_says_that_there_is_no_minimum_and_gives_the_stand_in_apart():
    scene = scene_of("blobs", solver="exact", folds=4)
    report, data = gradlab.fit(scene), scene.data
    assert (report.optimum, report.weights, report.accuracy, report.cv_loss) == ("none", None, None, None)
    assert report.stand_in["accuracy"] == stand_in_of(data.x, data.y, 1).score(data.x, data.y)
    assert report.cv_error_rate == 0


def test_a_frozen_stand_in_is_kept_as_the_model_that_it_is():
    solution = solved(generated_data("blobs"), kind="logistic")
    model = freeze(solution.problem, solution.stand_in).model
    assert (model.ridge, model.scaling) == (0.001, "standard")


def test_cross_validation_chooses_the_degree_that_separates_xor():
    data = scene_of("xor", recipe__noise=0.4).data
    choices = [ModelSettings("logistic", degree=degree) for degree in range(4)]
    results = last(cross_validate_each(data, tuple(choices), 5, 0, Measure(0.5)))
    folds = deal(data, 5, 0)
    fits = [stand_in_of(data.x[folds != k], data.y[folds != k], 2) for k in range(5)]
    mistakes = [1 - fit.score(data.x[folds == k], data.y[folds == k]) for k, fit in enumerate(fits)]
    assert results[2].by_stand_in
    assert results[2].errors == pytest.approx(mistakes)
    assert winner([result.mean for result in results], choices, Measure(0.5)) == 2


def test_no_model_wins_while_a_rival_has_no_score():
    choices = [ModelSettings(degree=degree) for degree in range(3)]
    assert winner([0.7, 0.6, np.nan], choices, MEAN_LOSS) is None
    assert winner([0.7, 0.6, 0.65], choices, MEAN_LOSS) == 1


def test_the_error_bar_is_the_standard_deviation_of_the_folds_over_the_root_of_their_number():
    folds = Validated(tuple(Trial(validation=error, scored=2) for error in (1.0, 2.0, 3.0, 6.0)))
    assert folds.standard_error == pytest.approx(np.sqrt(14 / 3) / 2)


def test_a_learning_curve_keeps_its_separable_samples():
    data = scene_of("blobs", recipe__size=20).data
    (curve,) = last(learning_curves(data, (ModelSettings("logistic"),), Measure(0.5)))
    assert all(point.new < 0.1 and not point.left_out for point in curve)
    assert curve[0].by_stand_in


def test_edited_points_are_no_longer_their_generators():
    line = shipped_data("lecture-line")
    x = np.linspace(1, 1.8, 30)
    bent = line.adding(x[:, None], 10 - 5 * x)
    assert truth_of(line)
    assert truth_of(line.split(0.2, 0.2, 0))
    assert not any(map(truth_of, (bent, line.moving(0, line.x[0], 9), line.without([3]))))
    (curve,) = last(learning_curves(bent, (ModelSettings(),)))
    squared = np.mean((LinearRegression().fit(bent.x, bent.y).predict(bent.x) - bent.y) ** 2)
    assert curve[-1].new == pytest.approx(squared, rel=0.25)


@pytest.mark.parametrize("name", ["lecture-line", "lecture-sine", "moons"])
def test_edits_are_noticed_in_a_file_that_does_not_mention_them(name):
    drawn = scene_of(name)
    edited = drawn.edit({"points": drawn.data.without([0])})
    for scene in (drawn, edited):
        text = scene_to_text(scene)
        older = text.replace(',\n"edited": true', "").replace(',\n"edited": false', "")
        assert "edited" not in older
        assert scene_from_text(text).data.edited == scene_from_text(older).data.edited == (scene is edited)


@pytest.mark.parametrize("edits", [{"loss": "huber", "delta": 1000}, {"penalty": "lasso", "ridge": 1e-9}])
def test_refits_on_the_same_x_keep_it_for_every_loss_and_penalty(edits):
    data, squared = generated_data("sine"), ModelSettings(degree=3)
    others = last(refits(data, replace(squared, **edits), resample_x=False))
    for other, usual in zip(others, last(refits(data, squared, resample_x=False)), strict=True):
        # A basis is orthonormal only on the x that it was made for.
        values = other.basis.at(data.x)
        assert values @ values.T / len(data) == pytest.approx(np.eye(len(values)))
        assert other.raw == pytest.approx(usual.raw, rel=1e-4, abs=1e-5)


@pytest.mark.parametrize("name", ["Bern", "Malmo", "Zurich"])
def test_a_level_that_a_fold_lacks_is_left_out_whatever_it_is_called(name, capsys):
    table = RENTS | {"town": [*RENTS["town"][:-1], name]}
    scene = gradlab.scene(table, "rent", features=["town", "rooms"], folds=9)
    x, y = np.column_stack([np.arange(8) // 4, RENTS["rooms"][:8]]), np.array(RENTS["rent"][:8])
    fits = [LinearRegression().fit(np.delete(x, k, 0), np.delete(y, k)) for k in range(8)]
    expected = np.mean([(fit.predict(x[[k]]) - y[k]) ** 2 for k, fit in enumerate(fits)])
    report = gradlab.fit(scene)
    assert (report.cv_loss, report.left_out["folds"]) == (pytest.approx(expected), 1)
    assert last(cross_validate(scene.data, scene.model, 9, 0)).mean == pytest.approx(expected)
    assert printed_by_the_script(scene, capsys) == pytest.approx(expected)


def test_a_held_out_level_with_no_training_point_is_neither_scored_nor_predicted():
    scene = gradlab.scene(RENTS, "rent", features=["town", "rooms"])
    roles = np.where(np.arange(9) >= 7, Role.VALIDATION, Role.TRAINING)
    report = gradlab.fit(scene.edit({"points": replace(scene.data, roles=roles)}))
    oslo = report.predict({"town": ["Oslo"], "rooms": [4]})[0]
    assert report.validation_loss == pytest.approx((oslo - 1070) ** 2)
    assert report.left_out["validation"] == 1
    with pytest.raises(gradlab.Refusal, match="town = Bern"):
        report.predict({"town": ["Bern"], "rooms": [2]})


def test_each_fold_works_out_its_own_best_learning_rate(capsys):
    """One far point sets L, so the best η for all the points is past the limit of the folds that hold it."""
    x = np.append(np.linspace(0, 1, 9), 4)
    y = 1 + 2 * x + np.sin(7 * x)
    exact = gradlab.fit(x, y, folds=10).cv_loss
    scene = gradlab.scene(x, y, solver="gd", eta="best", folds=10)
    assert gradlab.fit(scene).cv_loss == pytest.approx(exact, rel=1e-4)
    assert printed_by_the_script(scene, capsys) == pytest.approx(exact, rel=0.05)


@pytest.mark.parametrize("scaling", ["raw", "standard", "whiten"])
def test_scores_that_lasso_has_made_equal_stay_tied(scaling):
    hours = [9.0, 3, 3, 5, 9, 2, 3, 5, 3, 4, 4, 1, 1, 1]
    passed = [1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0]
    assert (
        gradlab.fit(hours, passed, model="logistic", penalty="lasso", ridge=100, scaling=scaling).auc == 0.5
    )


def test_the_roc_curve_ranks_tiny_scores_and_not_rounding():
    positive = np.array([False, True, False, True])
    assert roc(np.array([1, 2, 1.5, 3]) * 1e-20, positive).area == 1
    assert roc(0.3 + np.array([0, 1, 0, 1]) * 1e-16, positive).area == 0.5


def test_a_learning_curve_of_classes_ends_on_the_fit_of_the_other_cards():
    points = scene_of("overlapping", recipe__held_out=50).data
    data = points.moving(0, points.x[0] + 0.1, points.y[0])
    model = ModelSettings("logistic")
    (curve,) = last(learning_curves(data, (model,)))
    assert [point.by_stand_in for point in curve] == [True] * (len(curve) - 1) + [False]
    assert curve[-1].new == pytest.approx(refit(data, model).trial(MEAN_LOSS).validation, rel=1e-6)


def test_the_stand_in_does_not_depend_on_where_its_search_starts():
    model = ModelSettings("softmax", degree=4)
    first, second = (Problem(scene_of("five-blobs", recipe__seed=seed).data, model) for seed in (1, 2))
    from_nearby = stand_in(second, near=stand_in(first))
    assert from_nearby.raw[:, 1:] == pytest.approx(stand_in(second).raw[:, 1:], rel=1e-5, abs=1e-7)


def test_cross_validation_tells_when_the_fit_of_a_fold_is_not_verified(monkeypatch):
    data, model = generate(first_recipe("overlapping")), ModelSettings("logistic")
    *_, done = cross_validate(data, model, 3, 0)
    assert not done.unverified
    find = neighbours.find_reference
    monkeypatch.setattr(neighbours, "find_reference", lambda *args, **more: Unknown(find(*args, **more).fit))
    *_, done = cross_validate(data, model, 3, 0)
    assert done.unverified
