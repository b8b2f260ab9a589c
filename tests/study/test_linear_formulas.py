"""A typed formula that is linear in its weights is solved, named, saved and exported as a linear model."""

import numpy as np
import pytest

import gradlab
from gradlab.core.data.dataset import Role
from gradlab.core.data.expression_text import as_numpy, as_text
from gradlab.core.data.model_formula import model_formula
from gradlab.files.catalogue import opening_scene
from gradlab.files.scenes import scene_from_text, scene_to_text
from gradlab.files.script import script
from gradlab.study.freezing import freezing
from gradlab.study.questions.answering import example
from gradlab.study.questions.table import QUESTIONS
from gradlab.study.solve import solve
from gradlab.study.wording import equation, frozen_label, weight_name

RANDOM = np.random.default_rng(2)
x = RANDOM.uniform(0.1, 3, 30)
y = 1 + 2 * x + RANDOM.normal(0, 0.5, 30)
LABELS = (x - 1.5 + RANDOM.logistic(0, 1, 30) > 0).astype(int)
THREE = LABELS + (np.arange(30) % 3 == 0)


def solved(formula, points=x, targets=y, **settings):
    return solve(gradlab.scene(points, targets, formula=formula, **settings)).solution


def test_the_line_through_the_origin_has_the_lectures_figures():
    solution = solve(example(QUESTIONS["tangent"], opening_scene())).solution
    assert solution.optimum.fit.raw.item() == pytest.approx(5.958, abs=5e-4)
    assert solution.bound.largest == pytest.approx(0.725, abs=5e-4)


def test_one_good_feature_beats_every_degree_on_the_sine():
    scene = example(QUESTIONS["linear"], opening_scene())
    own = gradlab.fit(scene)
    assert own.weights == pytest.approx([1.179], abs=5e-4)
    assert own.validation_loss == pytest.approx(0.060, abs=5e-4)
    for degree, ridge in ((1, 0), (3, 0), (9, 0), (14, 0), (14, 0.001)):
        rival = scene.edit({"model.formula": "", "model.degree": degree, "model.ridge": ridge})
        assert own.validation_loss < gradlab.fit(rival).validation_loss


@pytest.mark.parametrize(
    ("formula", "targets", "written", "names"),
    [
        ("w1 x", -2 * x, "ŷ = −2 x", ["w₁ (on x)"]),
        ("x + w0", x + 3, "ŷ = x + 3", ["w₀ (intercept)"]),
        ("w5 + w2 (x - 1)", 2 * x - 5, "ŷ = 2 · (x − 1) − 3", ["w₂ (on (x − 1))", "w₅ (intercept)"]),
        ("w0 / x + w1 x^2", 4 / x + x**2, "ŷ = 4 · 1/x + 1 x²", ["w₀ (on 1/x)", "w₁ (on x²)"]),
        ("w1 x + w0", 2 * x + 1, "ŷ = 1 + 2 x", ["w₀ (intercept)", "w₁ (slope)"]),
        ("w0 x + w1", 2 * x + 1, "ŷ = 2 x + 1", ["w₀ (slope)", "w₁ (intercept)"]),
        ("x + w0 + w1 x", 3 * x + 1, "ŷ = x + 1 + 2 x", ["w₀ (intercept)", "w₁ (on x)"]),
    ],
)
def test_the_equation_and_the_weights_are_named_as_typed(formula, targets, written, names):
    solution = solved(formula, targets=targets)
    assert equation(solution.problem, solution.best) == written
    assert [weight_name(solution.problem, k) for k in range(len(names))] == names


@pytest.mark.parametrize(
    "formula", ["w0 - (x - 2)/(3 x)", "w0 (-x)^2 - -x^2", "w0 2^(x + 1)^2", "w0 atan(x)/(1e-7 e) + ln(pi x)"]
)
def test_an_expression_is_written_with_the_brackets_that_it_needs(formula):
    parsed, w, points = model_formula(formula), np.array([1.5]), x[:, None]
    values = parsed.value(w, points)
    assert eval(as_numpy(parsed.expression), {"np": np, "w": w, "x": points}) == pytest.approx(values)
    if "e-7" not in formula:
        text = as_text(parsed.expression, ["x"], ["w0"])
        assert model_formula(text).value(w, points) == pytest.approx(values)


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("w0 + w1 ln(x - 1)", "undefined.* x = 1"),
        ("w0 + 1/(x - 2)", "undefined.* x = 2"),
        ("w1 sin(2 pi x)", "Every term of the formula is 0"),
    ],
)
def test_a_formula_that_cannot_be_fitted_says_why(formula, cause):
    with pytest.raises(gradlab.Refusal, match=cause):
        gradlab.fit([1.0, 2.0, 3.0], [1.0, 2.0, 2.0], formula=formula)


def test_a_held_out_point_at_which_the_formula_is_undefined_is_named():
    scene = gradlab.scene(x, y, formula="w0 + w1 ln(x)")
    held_out = scene.data.adding(np.array([[-1.0]]), np.zeros(1), Role.VALIDATION)
    with pytest.raises(gradlab.Refusal, match=r"undefined.* x = −1"):
        gradlab.fit(scene.edit({"points": held_out}))


def test_one_class_that_stands_apart_leaves_no_minimum():
    labels = np.where(x > 2.4, 2, np.arange(30) % 2)
    solution = solved("w0 + w1 sqrt(x)", targets=labels, model="softmax")
    assert not solution.no_minimum.complete
    assert solution.stand_in


def test_a_wave_that_vanishes_at_every_year_is_not_fitted_to_its_rounding():
    solution = solved("w0 + w1 sin(2 pi x)", np.arange(1990.0, 2020.0))
    assert solution.best.raw[0] == pytest.approx([y.mean(), 0])
    assert not solution.problem.unique


def test_a_frozen_formula_survives_a_file_and_is_labelled_by_its_text():
    scene = gradlab.scene(x, y, formula="x + w3 sqrt(x)")
    scene = scene.edit(freezing(scene)).edit({"model.formula": ""})
    (frozen,) = scene_from_text(scene_to_text(scene)).frozen
    weight = np.sqrt(x) @ (y - x) / x.sum()
    assert frozen.scores_at(np.array([[4.0]])).item() == pytest.approx(4 + 2 * weight)
    assert frozen_label(frozen, scene.model) == "x + w3 sqrt(x)"
    variables = {}
    exec(script(solve(scene)), variables)
    assert variables["frozen_1"](np.array([[4.0]])).item() == pytest.approx(4 + 2 * weight)


@pytest.mark.parametrize("formula", ["w1 x - cos(x)", "w0 sin(x) + w2 + x/3"])
@pytest.mark.parametrize(
    ("targets", "settings"),
    [
        (y, {"ridge": 2, "scaling": "standard", "folds": 3}),
        (y, {"solver": "normal", "scaling": "whiten"}),
        (y, {"solver": "sgd", "batch": 4, "steps": 20, "eta": 0.01}),
        (LABELS, {"model": "logistic", "ridge": 1}),
        (THREE, {"model": "softmax", "solver": "gd", "penalty": "lasso", "ridge": 1, "steps": 20}),
    ],
)
def test_the_script_gives_the_same_weights(formula, targets, settings, capsys):
    scene = gradlab.scene(x, targets, formula=formula, **settings)
    variables = {}
    exec(script(solve(scene)), variables)
    assert "Warning" not in capsys.readouterr().out
    assert pytest.approx(np.array(gradlab.fit(scene).weights)) == variables["weights"].T
