"""Standard errors and intervals, against mpmath, SciPy and simulation."""

import json

import mpmath
import numpy as np
import pytest
from pytest import approx
from scipy import stats
from scipy.special import expit

import gradlab
from gradlab.commands.report_text import report_lines
from gradlab.core.analyses.uncertainty import GaussianUncertainty
from gradlab.core.data.dataset import Dataset
from gradlab.core.numerics.student import critical_t
from gradlab.core.problem import Problem
from gradlab.core.settings import ModelSettings
from gradlab.core.solvers.table import find_reference
from gradlab.files.script import script
from gradlab.study.solve import solve

KEYS = ("standard_errors", "sigma", "log_likelihood", "confidence_interval", "prediction_interval")
RANDOM = np.random.default_rng(5)
X = RANDOM.uniform(0, 1, 30)
Y = np.sin(5 * X) + RANDOM.normal(0, 0.2, 30)
LABELS = (RANDOM.uniform(size=30) < expit(4 * X - 2)).astype(int)


@pytest.mark.parametrize("freedom", [1, 2, 3, 7, 48, 1000, 10**6])
def test_the_critical_t_is_that_of_scipy(freedom):
    assert critical_t(freedom) == approx(stats.t.ppf(0.975, freedom), rel=1e-7)


def textbook(rows, y, probe_row):
    """The standard errors, σ and both intervals, from (XᵀX)⁻¹ in long arithmetic."""
    A, y, at = mpmath.matrix(rows), mpmath.matrix(list(y)), mpmath.matrix(probe_row)
    inverse = (A.T * A) ** -1
    w = inverse * (A.T * y)
    sigma = mpmath.norm(A * w - y) / mpmath.sqrt(A.rows - A.cols)
    errors = [float(sigma * mpmath.sqrt(inverse[j, j])) for j in range(A.cols)]
    leverage = float((at.T * inverse * at)[0])
    ends = np.array([-1, 1]) * stats.t.ppf(0.975, A.rows - A.cols) * float(sigma)
    middle = float((at.T * w)[0])
    return errors, float(sigma), middle + ends * leverage**0.5, middle + ends * (1 + leverage) ** 0.5


def assert_textbook(result, terms, x, probe):
    with mpmath.workdps(150):
        rows = [terms(mpmath.mpf(value)) for value in x]
        errors, sigma, confidence, prediction = textbook(rows, Y, terms(mpmath.mpf(probe)))
    assert result.standard_errors == approx(errors, rel=1e-8, abs=0)
    assert result.sigma == approx(sigma, rel=1e-9)
    assert result.confidence_interval == approx(confidence, rel=1e-8)
    assert result.prediction_interval == approx(prediction, rel=1e-8)


@pytest.mark.parametrize("scaling", ["raw", "standard", "whiten"])
@pytest.mark.parametrize(("degree", "first", "width"), [(0, 0, 1), (14, 0, 1), (6, 1990, 30)])
def test_least_squares_keeps_its_digits_at_high_degree_and_on_years(scaling, degree, first, width):
    x = first + width * X
    probe = first + 0.7 * width
    result = gradlab.fit(x, Y, degree=degree, scaling=scaling, probe=[probe])
    assert_textbook(result, lambda value: [value**k for k in range(degree + 1)], x, probe)
    residuals = Y - result.predict(x)
    spread = np.sqrt(np.mean(residuals**2))
    assert result.log_likelihood == approx(stats.norm.logpdf(residuals, scale=spread).sum())


@pytest.mark.parametrize("scaling", ["raw", "standard", "whiten"])
@pytest.mark.parametrize(
    ("formula", "terms"),
    [
        ("w1 x", lambda x: [x]),
        ("w0 sin(5x) + w1 + w2 x^2", lambda x: [mpmath.sin(5 * x), 1, x**2]),
        ("w1 x + w2 exp(x)", lambda x: [x, mpmath.exp(x)]),
    ],
)
def test_a_linear_formula_needs_no_intercept(scaling, formula, terms):
    assert_textbook(gradlab.fit(X, Y, formula=formula, scaling=scaling, probe=[0.7]), terms, X, 0.7)


def test_an_offset_moves_the_intervals_and_leaves_the_errors():
    plain = gradlab.fit(X, Y, formula="w0", probe=[0.7])
    moved = gradlab.fit(X, Y + 3 * X, formula="3x + w0", probe=[0.7])
    assert plain.standard_errors == approx([stats.sem(Y)])
    assert moved.standard_errors == approx(plain.standard_errors)
    assert moved.prediction_interval == approx(plain.prediction_interval + 2.1)


@pytest.mark.parametrize("scaling", ["raw", "standard", "whiten"])
def test_logistic_errors_come_from_the_fisher_information(scaling):
    x = 1990 + 30 * X
    result = gradlab.fit(x, LABELS, model="logistic", degree=2, scaling=scaling, probe=[2000])
    p = result.predict(x)
    with mpmath.workdps(60):
        weights = np.sqrt(p * (1 - p))
        A = mpmath.matrix(
            [[s * mpmath.mpf(v) ** k for k in range(3)] for v, s in zip(x, weights, strict=True)]
        )
        inverse = (A.T * A) ** -1
    assert result.standard_errors == approx([float(inverse[j, j]) ** 0.5 for j in range(3)], rel=1e-7)
    assert result.log_likelihood == approx(stats.bernoulli.logpmf(LABELS, p).sum())
    assert (result.sigma, result.confidence_interval, result.prediction_interval) == (None, None, None)


@pytest.mark.parametrize(
    ("x", "y", "settings", "cause"),
    [
        (X, Y, {"ridge": 0.1}, "penalty"),
        (X, Y, {"loss": "huber"}, "least squares"),
        (X[:3], Y[:3], {"degree": 2}, "more training points"),
        (np.round(X), Y, {"degree": 2}, "single exact solution"),
        (X, X > 0.5, {"model": "logistic"}, "single exact solution"),
        (X, np.arange(30) % 3, {"model": "softmax"}, "logistic regression"),
        (X, Y, {"solver": "gd", "steps": 20}, "not reached"),
        (X, Y, {"solver": "normal", "degree": 14}, "not reached"),
        (X, Y, {"formula": "w0 sin(w1 x)", "solver": "gd", "steps": 5}, "linear in its weights"),
        (X, Y, {"hidden": 2, "steps": 5}, "linear in its weights"),
    ],
)
def test_nothing_is_claimed_where_the_formulas_do_not_hold(x, y, settings, cause):
    result = gradlab.fit(x, y, probe=[0.5], **settings)
    assert [getattr(result, key) for key in KEYS] == [None] * len(KEYS)
    assert cause in result.uncertainty_note


@pytest.mark.parametrize("solver", ["gd", "normal"])
def test_any_solver_that_reaches_the_exact_solution_has_its_errors(solver):
    line = stats.linregress(X, Y)
    assert gradlab.fit(X, Y, solver=solver).standard_errors == approx([line.intercept_stderr, line.stderr])


def test_the_short_report_has_the_errors_beside_the_weights():
    scene = gradlab.scene(X, Y, probe=[0.5])
    result = gradlab.fit(scene)
    text = "\n".join(report_lines(scene, result, None))
    slope = next(line.split() for line in text.splitlines() if line.startswith("x "))
    assert float(slope[2]) == approx(stats.linregress(X, Y).stderr, rel=1e-5)
    assert "Gaussian noise" in text
    assert "for a new point: {:.6g} to {:.6g}".format(*result.prediction_interval) in text


def test_points_without_noise_have_no_error_and_no_greatest_likelihood():
    result = gradlab.fit([0, 1, 2, 3], [1, 3, 5, 7])
    assert (result.sigma, list(result.standard_errors), result.log_likelihood) == (0, [0, 0], None)


@pytest.mark.thorough
def test_the_bands_cover_95_percent_of_curves_and_of_new_points():
    # With six points, 1.96 in place of Student's t would cover only 86%.
    random = np.random.default_rng(0)
    x = np.linspace(0, 1, 6)
    samples = 2000
    covered = np.zeros(2)
    for _ in range(samples):
        probe = random.uniform(-0.2, 1.2)
        y = 1 + x**2 + random.normal(0, 0.3, 6)
        problem = Problem(Dataset(x[:, None], y, ("x",)), ModelSettings(degree=2))
        uncertainty = GaussianUncertainty(problem, find_reference(problem))
        low, high = uncertainty.confidence_interval(np.array([[probe]]))
        covered[0] += low[0] <= 1 + probe**2 <= high[0]
        low, high = uncertainty.prediction_interval(np.array([[probe]]))
        covered[1] += low[0] <= 1 + probe**2 + random.normal(0, 0.3) <= high[0]
    assert covered / samples == approx([0.95, 0.95], abs=0.015)


@pytest.mark.parametrize(
    ("y", "settings"),
    [
        (Y, {"degree": 3, "scaling": "standard", "folds": 3}),
        (Y, {"solver": "gd"}),
        (Y, {"formula": "x + w1 sin(5x)"}),
        (LABELS, {"model": "logistic"}),
    ],
)
def test_a_script_works_out_what_the_scene_shows(y, settings, capsys):
    scene = gradlab.scene(X, y, probe=[0.4], **settings)
    assert "standard_errors" not in script(solve(scene))
    scene = scene.edit({"display.cards": ("coefficients",)})
    exec(script(solve(scene)), {})
    printed = capsys.readouterr().out
    assert "Warning" not in printed
    lines = dict(line.split(": ", 1) for line in printed.splitlines() if ": " in line)
    result = gradlab.fit(scene)
    assert json.loads(lines["standard errors"]) == approx(result.standard_errors, rel=1e-5)
    if result.sigma:
        assert json.loads(lines["95% confidence interval"]) == approx(result.confidence_interval, abs=1e-5)
        assert json.loads(lines["95% prediction interval"]) == approx(result.prediction_interval, abs=1e-5)
