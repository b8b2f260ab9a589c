"""A formula that is not linear in its weights, and a given start, from the command and the API."""

import json

import numpy as np
import pytest
from scipy.optimize import curve_fit

import gradlab
from gradlab.cli import main
from gradlab.files.script import script
from gradlab.resources import resource
from gradlab.study.solve import solve
from gradlab.study.wording import written_loss

SINE = str(resource("data", "sine_train.csv"))
X, Y = np.loadtxt(SINE, delimiter=",", skiprows=1).T
WAVE = "w0 sin(w1 x)"


def fit(capsys, *arguments):
    assert main(["fit", SINE, *arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(("frequency", "J"), [(5, 0.0173), (10, 0.407), (12, 0.526)])
def test_the_start_decides_the_valley(capsys, frequency, J):
    result = fit(capsys, "--formula", WAVE, "--start", f"1,{frequency}", "--eta", "0.2", "--steps", "2000")
    nearest, _ = curve_fit(lambda x, a, b: a * np.sin(b * x), X, Y, result["weights"], ftol=1e-14)
    assert result["weights"] == pytest.approx(nearest, rel=1e-5)
    assert result["loss"] == pytest.approx(J, rel=3e-3)
    assert (result["terms"], result["optimum"], result["L"]) == (["w₀", "w₁"], "unknown", None)
    assert result["verdict"].startswith("In a valley")


@pytest.mark.parametrize(
    ("formula", "true"),
    [
        ("w0 exp(w1 x)", lambda x: 2 * np.exp(-0.7 * x)),
        ("w0 x^w1", lambda x: 2 * x**1.5),
        ("w0 / (1 + exp(-w1 (x - w2)))", lambda x: 4 / (1 + np.exp(-3 * (x - 1.2)))),
    ],
)
def test_the_usual_start_and_rate_find_a_curve_of_ordinary_size(formula, true):
    x = np.linspace(0, 2, 15)
    assert gradlab.fit(x, true(x), formula=formula, steps=1000).r2 > 0.999


def test_years_get_a_start_of_the_size_of_y_and_a_stalled_run_is_not_called_a_valley():
    years = np.arange(2000.0, 2021)
    result = gradlab.fit(years, 2e4 * 1.05 ** (years - 2000), formula="w0 exp(w1 x)", steps=300)
    assert result.r2 > 0
    assert "That is no minimum" in result.verdict


def test_a_run_that_leaves_the_domain_names_the_point():
    x = np.linspace(0, 5, 30)
    result = gradlab.fit(x, np.log(x + 0.01), formula="ln(x + w0)", eta=1)
    assert (result.run, result.steps) == ("undefined", 2)
    assert result.weights[0] < 0
    run = solve(gradlab.scene(x, np.log(x + 0.01), formula="ln(x + w0)", eta=1)).run
    assert [written_loss(run, step) == "undefined" for step in range(4)] == [False, False, True, True]
    assert "undefined at the point with x = 0," in result.verdict


@pytest.mark.parametrize(
    ("settings", "headline"),
    [
        ({"start": [0, 0]}, "Cannot move"),
        ({"start": [0.01, 0.01], "solver": "newton"}, "Level, but no minimum"),
        ({"eta": 50}, "Diverges"),
    ],
)
def test_a_run_that_finds_no_valley_says_why(settings, headline):
    assert gradlab.fit(X, Y, formula=WAVE, steps=300, **settings).verdict.startswith(headline)


def test_a_plateau_is_not_called_a_valley():
    """J falls for ever as w₁ grows, with a tiny upward curvature."""
    result = gradlab.fit([1, 2, 3], [0, 2, 2], formula="w0 + exp(-w1 x)", start=[4 / 3, 60], steps=20)
    assert result.verdict.startswith("J levels off")


def test_the_short_report_calls_an_undefined_loss_undefined(capsys):
    assert main(["fit", SINE, "--formula", "w0 ln(x + w1)", "--start", "1,0.3", "--eta", "5"]) == 0
    assert "overflow" not in capsys.readouterr().out


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--formula", "sin(w0 ln(x - 0.5))"], "undefined, or too large, at the point with x = 0.0"),
        (["--formula", "ln(x + w0)", "--start", "-0.5"], "starting weights"),
        (["--formula", "ln(x + w0)", "--steps", "1", "--predict", "-9"], "x = −9"),
        (["--formula", WAVE, "--solver", "exact"], "only a descent"),
        (["--formula", WAVE, "--scaling", "standard"], "--scaling is not for"),
        (["--formula", WAVE, "--degree", "3"], "--degree does not go with --formula"),
        (["--formula", WAVE, "--hidden", "3"], "--hidden does not go with --formula"),
        (["--formula", WAVE, "--start", "1"], "2 for this model, not 1"),
        (["--formula", WAVE, "--start", "1,a"], "must be a number"),
        (["--start", "1,2"], "--start is for a descent"),
    ],
)
def test_what_cannot_be_honoured_is_refused(capsys, options, words):
    assert main(["fit", SINE, *options]) == 2
    assert words in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "count"),
    [(["--scaling", "standard", "--degree", "2"], 3), (["--hidden", "1"], 4), (["--formula", "-w3 x"], 1)],
)
def test_every_model_takes_a_start(capsys, options, count):
    start = [-1.5, 2, 3, 4][:count]
    result = fit(capsys, *options, "--solver", "gd", "--steps", "0", "--start", ",".join(map(str, start)))
    assert result["weights"] == pytest.approx(start)


@pytest.mark.parametrize("formula", [WAVE, "w1 x"])
def test_a_scene_whose_formula_no_longer_suits_its_points_still_opens(tmp_path, formula):
    scene = gradlab.scene(X, Y, formula=formula).edit({"model.kind": "logistic"})
    gradlab.save(scene, tmp_path / "other.gradlab")
    opened = gradlab.load(tmp_path / "other.gradlab")
    assert opened.model == scene.model
    with pytest.raises(gradlab.Refusal, match="the features are x1 to x2"):
        gradlab.fit(opened)


def test_a_frozen_fit_is_saved_and_exported_with_its_own_curve(tmp_path, capsys):
    scene = gradlab.scene(X, Y, formula=WAVE, start=[1, 5], steps=200)
    a, b = gradlab.fit(scene).weights
    gradlab.save(gradlab.freeze(scene), tmp_path / "wave.gradlab")
    opened = gradlab.load(tmp_path / "wave.gradlab")
    assert (opened.model, opened.start) == (scene.model, ((1, 5),))
    assert np.allclose(opened.frozen[0].scores_at(X[:, None])[0], a * np.sin(b * X))
    variables = {}
    exec(script(solve(opened.edit({"model.formula": ""}))), variables)
    assert np.allclose(variables["frozen_1"](X[:, None]).ravel(), a * np.sin(b * X))


@pytest.mark.parametrize(
    ("y", "settings"),
    [
        (Y, {"formula": "w2 + w0 x^w1", "ridge": 0.1, "folds": 3}),
        (Y, {"formula": "exp(w0)", "solver": "adam", "batch": 4, "loss": "huber"}),
        (Y > 0, {"formula": WAVE, "model": "logistic", "ridge": 0.1, "penalty": "lasso"}),
        (np.digitize(Y, [-0.5, 0.5]), {"formula": "w0 (x - w1)", "model": "softmax", "ridge": 0.1}),
    ],
)
def test_the_script_repeats_the_descent(capsys, y, settings):
    scene = gradlab.scene(X - X.min(), y, steps=40, **settings)
    variables = {}
    with np.errstate():
        exec(script(solve(scene)), variables)
    assert np.allclose(variables["weights"].T, gradlab.fit(scene).weights, rtol=1e-9)
    assert "Warning" not in capsys.readouterr().out
