"""Each of the students' questions, from the opening screen, through the mouse and the keys."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from pytest import approx
from sklearn.metrics import roc_auc_score

import gradlab
from gradlab.files.catalogue import choosing, opening_scene
from gradlab.gui.plotting.annotations import Arrow
from gradlab.gui.plotting.areas import Rectangles
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.lines import Line, Segments
from gradlab.gui.views.shared.working import work_out
from gradlab.study.questions.answering import answer
from gradlab.study.questions.question import Check
from gradlab.study.questions.table import QUESTIONS
from gradlab.study.scene.layouts import LAYOUTS
from gradlab.study.scene.moves import set_up_of, showing_layout
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal
from tests.experiments import EXPERIMENTS
from tests.gui.legibility import faults
from tests.makers import everyday, points


def ask(user, name):
    question = QUESTIONS[name]
    if question.key:
        user.key(question.key)
    else:
        user.command(tr(question.title))


def type_in(user, field, text):
    user.click(field)
    field.selectAll()
    QTest.keyClicks(field, text)
    QTest.keyClick(field, Qt.Key.Key_Return)
    user.settle()


def training(user):
    data = user.scene.data
    return data.x[data.training, 0], data.y[data.training]


def bar(user):
    return user.window.detour_bar


@pytest.mark.thorough
@pytest.mark.parametrize("language", everyday(["Italiano"], also=["English"]))
def test_every_question_is_a_legible_detour(user, language):
    user.command(language)
    before = user.scene
    for name in QUESTIONS:
        ask(user, name)
        assert faults(user.window) == [], name
        user.click(bar(user).back)
        assert user.scene is before


@pytest.mark.thorough
@pytest.mark.parametrize("name", QUESTIONS)
def test_a_question_opens_the_same_from_every_tab(name):
    own = opening_scene()
    # The checks are slow, and give equal scenes the same verdict.
    question = replace(QUESTIONS[name], check=Check(lambda scene: True, ""))
    first, *others = (answer(question, own.edit(showing_layout(own, tab))).scene for tab in LAYOUTS)
    assert not first.judges_a_finished_fit
    for scene in others:
        assert np.array_equal(scene.data.y, first.data.y)
        assert (scene.display, set_up_of(scene)) == (first.display, set_up_of(first))


@pytest.mark.thorough
@pytest.mark.parametrize("start", everyday(["no points"], also=[s for s in EXPERIMENTS if s != "no points"]))
def test_no_question_leaves_a_card_empty_or_changes_the_experiment(user, start):
    user.set(EXPERIMENTS[start])
    before = user.scene
    for name, question in QUESTIONS.items():
        ask(user, name)
        assert question.advice in bar(user).notes.text()
        assert not any(card.view.notice(user.frame) for card in user.window.stage.board.cards), name
        user.window.setFocus()
    user.click(bar(user).back)
    assert user.scene is before


@pytest.mark.thorough
def test_the_bar_says_why_the_points_are_an_example(user):
    user.set(EXPERIMENTS["three classes"])
    ask(user, "threshold")
    assert "needs two classes, and you have more. These points are an example" in bar(user).notes.text()
    user.command("Italiano")
    assert "servono due classi" in bar(user).notes.text()


@pytest.mark.thorough
def test_a_further_question_needs_no_key_and_is_listed_under_its_topic(launch, monkeypatch):
    monkeypatch.setitem(QUESTIONS, "twelfth", replace(QUESTIONS["sgd"], title="A twelfth?", key=""))
    user = launch()[0]
    titles = [action.text() for action in user.window.menus.questions.actions()]
    assert titles.index("Gradient descent") < titles.index("A twelfth?") < titles.index("Overfitting")
    user.command("A twelfth?")
    assert user.session.detour.title == "A twelfth?"


@pytest.mark.thorough
@pytest.mark.parametrize("screens", [1, 2])
def test_a_question_is_reached_from_the_bottom_bar_while_presenting(user, cable, screens):
    if screens == 2:
        cable.plug()
    user.key("F5")
    button = user.window.transport.questions
    assert button.isVisible()
    user.pick(button, QUESTIONS["lasso"].title)
    seen = user.window.projector if screens == 2 else user.window
    assert (user.scene.model.penalty, seen.detour_bar.notes.isVisible()) == ("lasso", True)


def test_a_frozen_fit_stays_while_a_point_is_dragged(user):
    user.key("End", "F")
    x, y = training(user)
    user.drag(user.plot("fit"), user.pixel("fit", x[3], y[3]), user.pixel("fit", x[3], 5))
    (ghost,) = user.marks("fit", Line, "frozen")
    assert ghost.y == approx(np.polyval(np.polyfit(x, y, 1), ghost.x), abs=1e-5)
    assert any("0.0894" in key.text for key in user.plot("fit").figure.legend)
    user.key("F", "F", "F")
    assert (len(user.scene.frozen), "3" in user.window.toast.text()) == (3, True)
    user.click(user.window.sidebar.kept.rows[0].remove)
    assert len(user.scene.frozen) == 2


def test_the_fit_before_the_last_change_can_be_asked_for_afterwards(user):
    user.key("Alt+B")
    assert (user.scene.frozen, "no earlier" in user.window.toast.text()) == ((), True)
    x, y = training(user)
    user.click(user.plot("fit"), user.pixel("fit", 0.1, 4.8))
    user.key("Alt+B", "F")
    before, now = user.marks("fit", Line, "frozen")
    assert before.y == approx(np.polyval(np.polyfit(x, y, 1), before.x))
    assert now.y == approx(np.polyval(np.polyfit(*training(user), 1), now.x))


@pytest.mark.thorough
def test_one_question_does_not_spoil_the_next(user):
    for name in ("outliers", "sgd", "lasso", "folds"):
        ask(user, name)
    model = user.scene.model
    assert (model.loss, model.penalty, model.ridge, model.degree, user.scene.pins) == (
        "own",
        "ridge",
        0,
        1,
        (),
    )
    user.click(user.button("cross-validation", "Choose the least"))
    assert user.scene.model.degree == 1


@pytest.mark.thorough
def test_an_outlier_moves_least_squares_and_not_huber(user):
    ask(user, "outliers")
    before, data = user.frame.exact.raw, user.scene.data
    user.set({"points": data.moving(3, data.x[3], 60)})
    (line,) = user.marks("fit", Line, "least-squares")
    assert line.y == approx(np.polyval(np.polyfit(*training(user), 1), line.x))
    assert user.frame.exact.raw == approx(before, abs=0.1)
    (x, y), delta = training(user), user.scene.model.delta
    residuals = np.polyval(user.frame.exact.raw[0, ::-1], x) - y
    derivatives = 2 * np.clip(residuals, -delta, delta)
    assert any(dots.y == approx(derivatives) for dots in user.marks("pull", Dots, "points"))
    user.click(user.control("model.loss").buttons["absolute"])
    assert "no 2/L" in user.window.sidebar.descent.curvature.text


@pytest.mark.thorough
def test_squared_error_stalls_where_cross_entropy_does_not(user):
    ask(user, "squared")
    assert user.frame.run.loss[100] > 0.99 * user.frame.run.loss[0]
    user.click(user.control("model.loss").buttons["cross-entropy"])
    assert user.frame.run.loss[20] < 0.1 * user.frame.run.loss[0]


@pytest.mark.thorough
def test_the_threshold_moves_the_boundary_the_counts_and_the_point_on_the_curve(user):
    user.set(choosing("rare"))
    ask(user, "threshold")
    user.set({"display.cards": ("fit", "threshold", "predicted", "roc")})
    user.drag(user.plot("threshold"), user.pixel("threshold", 0.5, 0), user.pixel("threshold", 0.2, 0))
    data, w = user.scene.data, user.frame.exact.raw[0]
    shares = 1 / (1 + np.exp(-w[0] - data.x @ w[1:]))
    said, real = shares > 0.2, data.y == 1
    assert user.scene.threshold == 0.2
    (boundary,) = user.marks("fit", Line, "exact", colour="exact")
    assert np.nanmax(np.abs(w[0] + w[1] * boundary.x + w[2] * boundary.y - np.log(0.25))) < 1e-9
    assert {str(np.sum((real == a) & (said == b))) for a in (0, 1) for b in (0, 1)} <= set(
        user.texts("predicted")
    )
    (bars,) = user.marks("threshold", Rectangles, colour="class1")
    assert bars.y1 == approx(np.histogram(shares[real], 20, (0, 1))[0])
    (dot,) = user.marks("roc", Dots)
    assert (dot.x, dot.y) == approx((said[~real].mean(), said[real].mean()))
    assert f"AUC = {roc_auc_score(real, shares):.3}" in user.texts("roc")
    user.click(user.plot("roc"), user.pixel("roc", 1, 1))
    assert user.scene.threshold < shares.min()
    user.set({"fresh": 70, "display.points": "test"})
    assert "Training points" in " ".join(user.texts("predicted"))
    user.pick(user.card("predicted").options, "On the validation points")
    assert "Validation points" in " ".join(user.texts("predicted"))


@pytest.mark.parametrize(("penalty", "order"), [("lasso", 1), ("ridge", 2)])
def test_the_contour_touches_the_penaltys_shape_at_the_optimum(user, penalty, order):
    ask(user, "lasso")
    user.set({"display.cards": ("fit", "budget", "shrinkage")})
    user.click(bar(user).controls[QUESTIONS["lasso"].title].buttons[penalty])
    best, (edge,), (contour,) = (
        user.frame.exact.weights[0, list(user.card("budget").view.pair)],
        *(user.marks("budget", Line, colour=c) for c in ("normal", "data")),
    )
    assert np.linalg.norm([edge.x, edge.y], order, axis=0) == approx(np.linalg.norm(best, order))
    assert np.nanmin(np.linalg.norm([contour.x, contour.y], order, axis=0)) == approx(
        np.linalg.norm(best, order), rel=0.01
    )
    assert ("2 of 3 weights are 0" in user.texts("shrinkage")) == (penalty == "lasso")


@pytest.mark.thorough
def test_the_folds_one_by_one_and_the_choice_by_their_mean(user):
    user.set({**choosing("lecture-sine"), "model.degree": 1})
    ask(user, "folds")
    (x, y), seen = training(user), []
    for _ in range(5):
        (held,) = user.marks("folds", Dots, colour="validation")
        (line,) = user.marks("folds", Line, "exact")
        rest = ~np.isin(x, held.x)
        assert line.y == approx(np.polyval(np.polyfit(x[rest], y[rest], 1), line.x))
        seen += held.x.tolist()
        user.click(user.button("folds", "Next fold"))
    assert sorted(seen) == sorted(x)
    user.pick(user.card("folds").options, "Leave one out")
    (curve,) = user.marks("cross-validation", Line, colour="validation")
    assert 10 ** curve.y[[1, 3, 7, 8]] == approx([0.3302, 0.0301, 0.0707, 1.447], rel=2e-3)
    user.click(user.button("cross-validation", "Choose the least"))
    assert (user.scene.model.degree, user.scene.test.looks) == (3, 0)


@pytest.mark.thorough
def test_more_points_cure_variance_and_not_bias(user):
    user.set({**choosing("lecture-sine"), "model.degree": 9})
    ask(user, "learning")
    (line,) = user.marks("learning", Line, "validation-error", colour="pin0")
    (flexible,) = user.marks("learning", Line, "validation-error", colour="exact")
    (own,) = user.marks("learning", Line, "training-error", colour="exact")
    # The best line misses a sine by 1/2 − 3/π², and the noise is 0.04.
    assert (10 ** line.y[-1], 10 ** flexible.y[-1]) == approx((0.5 - 3 / np.pi**2 + 0.04, 0.04), rel=0.12)
    now = np.argmin(np.abs(10**line.x - 15))
    assert 10 ** flexible.y[now] > max(10 ** line.y[now], 10 * 10 ** own.y[now])


@pytest.mark.thorough
def test_a_learning_curve_on_eight_points_is_near_the_mean_over_every_split(user):
    x, y = np.arange(8.0), np.array([210, 225, 231, 250, 262, 248, 281, 305.0])
    user.set({"data": points(x, y), "solver": "exact", "display.cards": ["fit", "learning"]})
    errors = []
    for held in map(list, combinations(range(8), 2)):
        line = np.polyfit(np.delete(x, held), np.delete(y, held), 1)
        errors.append(np.mean((np.polyval(line, x[held]) - y[held]) ** 2))
    (drawn,) = user.marks("learning", Line, "validation-error", colour="exact")
    assert (10 ** drawn.x[-1], 10 ** drawn.y[-1]) == approx((6, np.mean(errors)), rel=0.2)
    assert "left out" not in user.plot("learning").figure.note


@pytest.mark.thorough
def test_a_learning_curve_says_that_separable_samples_have_a_stand_in(user):
    data = points(np.arange(12.0), [0, 0, 0, 0, 0, 1, 0, 1, 1, 1, 1, 1], classes=2)
    user.set({"data": data, "steps": 50, "display.cards": ["learning"]})
    assert "solutions have ridge λ = 0.001" in user.plot("learning").figure.note


@pytest.mark.thorough
def test_points_beyond_the_scale_are_counted_at_its_edge(user):
    cards = ("sigmoid", "branches", "pull", "graph")
    data = points([-3, -2, 0, 2, 3], [0, 1, 0, 1, 1], classes=2)
    user.set({"data": data, "display.cards": cards, "start": [[0.0, 10.0]]})
    assert {"← 2 of 5 further out", "2 of 5 further out →"} <= set(user.texts("sigmoid"))
    assert {"1, 2", "3", "4, 5"} <= set(user.texts("sigmoid"))
    assert {"← 1 of 5 further out", "3 of 5 further out →"} <= set(user.texts("pull"))
    assert "↑ points higher up: 1" in user.texts("branches")
    assert any(text.endswith("0 (to 10 decimals).") for text in user.texts("graph"))
    user.session.select(1)
    user.settle()
    for name in ("sigmoid", "branches"):
        assert "The ringed point lies beyond the edge, at −20." in user.texts(name)
    user.set({"start": [[0.0, 0.0]]})
    assert "1–5" in user.texts("sigmoid")
    assert not user.plot("sigmoid").figure.note


@pytest.mark.thorough
def test_the_least_validation_loss_along_the_run_is_marked(user):
    user.set({**choosing("lecture-sine"), "model.degree": 9, "model.scaling": "whiten", "descent.eta": 0.02})
    ask(user, "stopping")
    data, run = user.scene.data, user.frame.run
    x, y = data.x[data.roles == 1, 0], data.y[data.roles == 1]
    errors = [np.mean((np.polyval(user.frame.problem.fit_at(w).raw[0, ::-1], x) - y) ** 2) for w in run.dense]
    (star,) = user.marks("loss", Dots, "validation-error")
    assert 0 < user.frame.step == np.argmin(errors) < run.steps
    assert star.x == user.card("loss").view._axis.place(user.frame.step)


def test_the_probe_takes_typed_values_and_clicks_and_adds_no_point(user):
    ask(user, "probe")
    user.key("0", ".", "7", "Return")
    assert {"ŷ = 4.137", "3.157 × 0.7  =", "1.927"} <= set(user.texts("prediction"))
    assert not any("Extrapolation" in text for text in user.texts("prediction"))
    user.click(user.plot("fit"), user.pixel("fit", 1.04, 2))
    assert (user.scene.probe, len(user.scene.data)) == (approx((1.04,), abs=0.01), 50)
    user.move(user.plot("fit"), user.pixel("fit", 1.03, 2.5))
    assert "Extrapolation" in user.plot("fit").probe.lines[-1]
    type_in(user, user.card("prediction").view.probe_fields.value, "soon")
    assert "soon" in user.window.toast.text()


@pytest.mark.thorough
def test_the_batch_lights_up_with_its_own_gradient(user):
    ask(user, "sgd")
    user.key("Right", "Right")
    (ring,) = user.marks("fit", Dots, "batch")
    (full,) = user.marks("surface", Arrow, "batch", colour="text")
    (own,) = user.marks("surface", Arrow, "batch", colour="normal")
    w, eta, (x, y) = user.frame.iterate.weights[0], user.frame.run.rate.eta, training(user)
    downhill = -2 * (w[0] + w[1] * ring.x[0] - ring.y[0]) * np.array([1, ring.x[0]])
    assert user.frame.run.weights_at(3)[0] == approx(w + eta * downhill)
    X = np.c_[np.ones(50), x]
    scale = np.subtract(own.end, own.start) / downhill
    assert np.subtract(full.end, full.start) == approx(scale[0] * -2 * (X @ w - y) @ X / 50)
    (plain,) = user.marks("epochs", Line, "loss", colour="pin0")
    (stochastic,) = user.marks("epochs", Line, "loss", colour="iterate")
    lead = [np.interp(at, plain.x, plain.y) - np.interp(at, stochastic.x, stochastic.y) for at in (-0.3, 2.2)]
    assert lead[0] > 1 > -1 > lead[1]


def test_a_half_typed_formula_is_not_given_to_other_points(user):
    ask(user, "function")
    QTest.keyClicks(user.control("recipe.formula").text, "d")
    user.set(choosing("parabola"))
    user.session.commit_typing()
    assert (user.scene.recipe.generator, user.scene.recipe.formula) == ("parabola", "")
    with pytest.raises(Refusal, match="Only a typed function"):
        user.scene.edit({"recipe.formula": "x"})


def test_a_typed_function_draws_points_and_a_mistake_is_shown_at_its_place(user):
    ask(user, "function")
    control = user.control("recipe.formula")
    user.type("recipe.noise", "0")
    type_in(user, control.text, "2 cos 3x")
    x, y = training(user)
    assert y == approx(2 * np.cos(3 * x))
    type_in(user, control.text, "x + $2")
    assert (control.text.selectedText(), "character 5" in control.remark.text()) == ("$", True)
    type_in(user, control.text, "9^9^9")
    assert ("no value" in control.remark.text(), user.scene.recipe.formula) == (True, "2 cos 3x")


def test_cross_validation_draws_while_its_answer_is_for_more_points(user):
    user.set({"display.cards": ["cross-validation"], "solver": "exact"})
    user.set({"points": user.scene.data.without(np.arange(4, 50))})
    (bars,) = user.marks("cross-validation", Segments)
    assert len(bars.x0) == 4


def euros(user):
    years = np.arange(2012.0, 2024)
    prices = 150_000 + 8000 * (years - 2012) + 5000 * np.sin(years)
    user.set({"data": gradlab.scene(years, prices).data, "model.scaling": "standard"})


def test_a_prediction_for_a_year_can_be_redone_from_the_card(user):
    euros(user)
    ask(user, "probe")
    assert user.card("prediction").view.probe_fields.value.text() == "2017.5"
    worked = work_out(user.frame.problem, user.frame.fit, user.scene.probed, 9)
    *parts, total = (
        float(text.replace(",", "").replace("−", "-"))
        for text in (*(p.value for p in worked.parts), worked.total)
    )
    assert sum(parts) == pytest.approx(total, abs=1)


@pytest.mark.thorough
def test_lambda_and_the_pull_follow_the_units_of_y(user):
    euros(user)
    ask(user, "lasso")
    left, right = user.plot("shrinkage").port.bounds[:2]
    assert left < np.log10(user.scene.model.ridge) < right - 1
    assert 0 < user.control("model.ridge").share_of(user.scene.model.ridge) < 0.95
    ask(user, "outliers")
    assert 0 < user.control("model.delta").share_of(user.scene.model.delta) < 1
    (pull,) = user.marks("pull", Line, colour="normal", dash="")
    bottom, top = user.plot("pull").port.bounds[2:]
    assert np.ptp(pull.y) > (top - bottom) / 3
    assert "derivative ℓ′ × 100,000" in user.texts("pull")
    assert pull.y.max() == approx(100_000 * 2 * user.scene.model.delta)


def test_own_points_under_the_cover_are_counted(user):
    euros(user)
    user.set({"split": (0.2, 0.2, 0)})
    assert "Test points kept covered: 2." in user.texts("fit")


@pytest.mark.thorough
def test_sgd_opens_at_the_start(user):
    user.key("End")
    ask(user, "sgd")
    assert user.frame.step == 0


@pytest.mark.thorough
def test_ridge_is_compared_with_lasso_at_a_like_strength(user):
    euros(user)
    ask(user, "lasso")
    lasso, fitted = user.scene.model.ridge, user.frame.exact.scores[0]
    user.click(user.control("model.penalty").buttons["ridge"])
    assert np.ptp(user.frame.exact.scores[0]) > np.ptp(fitted) / 2
    user.click(user.control("model.penalty").buttons["lasso"])
    assert user.scene.model.ridge == lasso


@pytest.mark.thorough
def test_an_emptied_formula_is_refused_and_the_points_stay(user):
    ask(user, "function")
    control, before = user.control("recipe.formula"), user.scene
    type_in(user, control.text, " ")
    assert (user.scene, "Read as" in control.remark.text()) == (before, False)
