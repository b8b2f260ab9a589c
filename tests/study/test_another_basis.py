"""A basis that is defined in the tests alone is solved, named, frozen, saved and exported truly."""

import json
from dataclasses import replace

import numpy as np
import pytest
from sklearn.linear_model import Lasso, LogisticRegression

from gradlab import api
from gradlab.core.features import BASES
from gradlab.core.features.powers import Powers
from gradlab.core.features.svd_basis import SvdBasis
from gradlab.core.problem import Problem
from gradlab.core.solvers import least_squares
from gradlab.files.scenes import scene_from_text, scene_to_text
from gradlab.files.script import script
from gradlab.study.solve import solve
from gradlab.study.verdict.verdict import verdict
from gradlab.study.wording import frozen_label, weight_name
from gradlab.text.refusals import Refusal
from tests.bases import bumps

pytestmark = pytest.mark.usefixtures("trial_bases")

RANDOM = np.random.default_rng(0)
x = np.sort(RANDOM.uniform(2, 5, 40))
y = np.sin(2 * x) + RANDOM.normal(0, 0.2, 40)
labels = (np.sin(2 * x) + RANDOM.logistic(0, 1, 40) > 0).astype(int)
X = bumps(x, x, 5)
NEW = np.linspace(1.5, 5.5, 9)[:, None]


def scene_on(points, targets, basis, **settings):
    return api.scene(points, targets, **settings).edit({"model.basis": basis})


def scene_of(targets=y, basis="bumps", degree=5, **settings):
    return scene_on(x, targets, basis, degree=degree, **settings)


def optimum_of(scene):
    return solve(scene).solution.optimum.fit


@pytest.mark.parametrize("scaling", ["raw", "standard", "whiten"])
def test_the_exact_solution_is_numpys(scaling):
    weights = np.linalg.lstsq(X, y)[0]
    fit = optimum_of(scene_of(scaling=scaling))
    assert fit.raw[0] == pytest.approx(weights, rel=1e-10)
    assert fit.loss == pytest.approx(np.mean((X @ weights - y) ** 2), rel=1e-10)
    assert fit.scores_at(NEW)[0] == pytest.approx(bumps(NEW, x, 5) @ weights, rel=1e-10)
    assert np.ravel(api.fit(scene_of(scaling=scaling)).weights) == pytest.approx(weights, rel=1e-10)


@pytest.mark.parametrize("size", [0, 1, 5, 20])
@pytest.mark.parametrize("points", [3, 40])
def test_ridge_is_numpys(size, points):
    design = bumps(x[:points], x[:points], size) if size else np.ones((points, 1))
    weights = np.linalg.solve(design.T @ design + np.diag([0] + [0.1] * size), design.T @ y[:points])
    solution = solve(scene_on(x[:points], y[:points], basis="bumps", degree=size, ridge=0.1)).solution
    assert solution.best.raw[0] == pytest.approx(weights, abs=1e-9)
    # The weight of a bump that all but misses the points is too small to be verified.
    assert solution.optimum or design.max(0).min() < 1e-9


def test_lasso_and_logistic_regression_are_scikit_learns():
    lasso = Lasso(alpha=1 / (2 * len(x)), tol=1e-12, max_iter=10**5).fit(X[:, 1:], y)
    fit = optimum_of(scene_of(penalty="lasso", ridge=1))
    assert fit.raw[0] == pytest.approx([lasso.intercept_, *lasso.coef_], abs=1e-6)
    logistic = LogisticRegression(C=1e12, solver="newton-cholesky", tol=1e-12).fit(X[:, 1:], labels)
    fit = optimum_of(scene_of(labels, model="logistic"))
    assert fit.raw[0] == pytest.approx([*logistic.intercept_, *logistic.coef_[0]], rel=1e-5)


@pytest.mark.parametrize("size", [30, 199])
def test_with_more_terms_than_points_the_solution_has_least_norm(size):
    few, grid = np.linspace(0.02, 0.97, 15)[:, None], np.linspace(0, 1, 50)[:, None]
    scene = scene_on(few, y[:15], basis="cosines")
    problem = Problem(scene.data, replace(scene.model, degree=size))
    terms = problem.features.map
    weights = np.linalg.pinv(terms.expand(few)) @ y[:15]
    fit = least_squares.fitted_to(problem, problem.targets)
    assert fit.raw[0] == pytest.approx(weights, abs=1e-11)
    assert fit.scores_at(grid)[0] == pytest.approx(terms.expand(grid) @ weights, abs=1e-10)


def test_any_basis_factors_the_design_matrix_and_finds_its_rank():
    points = RANDOM.normal(size=(30, 1)) * [1, 2, 0] + [0, 1, 7]
    terms = Powers(3, 2)
    basis = SvdBasis(points, terms)
    assert basis.values @ basis.values.T == pytest.approx(30 * np.eye(3), abs=1e-12)
    assert basis.values.T @ basis.r_factor == pytest.approx(terms.expand(points), abs=1e-12)
    functions = basis.raw_weights @ terms.expand(points).T
    assert functions == pytest.approx(np.vstack([basis.values, np.zeros((7, 30))]), abs=1e-12)


@pytest.mark.parametrize("scaling", ["raw", "standard"])
def test_the_descent_is_numpys(scaling):
    design = X.copy()
    if scaling == "standard":
        design[:, 1:] = (X[:, 1:] - X[:, 1:].mean(0)) / X[:, 1:].std(0)
    w = np.zeros(6)
    for _ in range(25):
        w -= 0.1 * 2 * design.T @ (design @ w - y) / len(y)
    report = api.fit(scene_of(solver="gd", eta=0.1, scaling=scaling, steps=25))
    assert X @ np.ravel(report.weights) == pytest.approx(design @ w, abs=1e-12)


def test_the_verdict_turns_at_the_true_threshold():
    limit = 2 / np.linalg.eigvalsh(2 * X.T @ X / len(y)).max()
    headlines = [
        verdict(solve(scene_of(solver="gd", eta=share * limit, steps=50_000))).headline
        for share in (0.9, 1.1)
    ]
    assert headlines == ["Converges", "Diverges"]


@pytest.mark.parametrize("model", ["linear", "logistic"])
def test_no_optimum_is_claimed_where_rounding_decides_the_rank(model):
    scene = scene_on((x - 2) / 3, labels, model=model, basis="wide-bumps", degree=20)
    assert verdict(solve(scene)).headline == "Optimum unknown"
    assert solve(scene.edit({"model.ridge": 0.1})).solution.optimum


def test_separation_is_claimed_only_where_it_is_proved():
    complete = verdict(solve(scene_of((np.abs(x - 3.5) < 0.7).astype(int), model="logistic")))
    assert "separable" in complete.sentence
    assert "degree" not in complete.sentence
    # Only the two points in the middle overlap. Proving that takes exact arithmetic, which powers allow.
    partly = api.scene([0, 0.2, 0.5, 0.5, 0.8, 1], [0, 0, 0, 1, 1, 1], model="logistic")
    assert solve(partly).solution.no_minimum
    assert solve(partly.edit({"model.basis": "cosines"})).solution.unknown


def test_weights_and_frozen_fits_have_its_names():
    problem = solve(scene_of(degree=1)).solution.problem
    assert problem.features.terms == ["1", "b1(x)"]
    assert weight_name(problem, 1) == "w₁ (on b1(x))"
    frozen = api.freeze(scene_of()).frozen[0]
    assert frozen_label(frozen, scene_of(basis="powers").model) == "Bumps (5)"


@pytest.mark.parametrize("settings", [{}, {"scaling": "whiten"}, {"hidden": 3, "steps": 20}])
def test_a_frozen_fit_keeps_its_curve_through_new_points_and_a_file(settings):
    scene = scene_of(**settings)
    result = solve(scene)
    fit = result.solution.problem.fit_at(result.run.final) if "hidden" in settings else optimum_of(scene)
    moved = api.freeze(scene).edit({"data": api.scene(2 * x, y).data})
    opened = scene_from_text(scene_to_text(moved))
    assert opened.model.basis == "bumps"
    assert opened.frozen[0].scores_at(NEW) == pytest.approx(fit.scores_at(NEW))


def test_a_file_is_refused_without_its_basis_or_with_the_wrong_learnt_numbers(monkeypatch):
    text = scene_to_text(api.freeze(scene_of()))
    damaged = json.loads(text)
    damaged["kept"][0]["frozen"]["learnt"].pop()
    with pytest.raises(Refusal, match="frozen"):
        scene_from_text(json.dumps(damaged))
    monkeypatch.delitem(BASES, "bumps")
    with pytest.raises(Refusal, match="bumps"):
        scene_from_text(text)


def test_points_that_a_map_cannot_take_are_refused_by_name():
    with pytest.raises(Refusal, match="one feature"):
        api.fit(scene_on(np.column_stack([x, y]), y, basis="cosines"))
    with pytest.raises(Refusal, match=r"b1\(x\)"):
        api.fit(scene_on([0, 1, 2], [1, 2, 3], basis="reciprocal"))


def test_the_script_is_true_or_refused():
    with pytest.raises(Refusal, match="Bumps"):
        script(solve(scene_of()))
    names = {}
    exec(script(solve(scene_of(basis="scripted-bumps"))), names)
    assert names["X"] == pytest.approx(X)
    assert np.ravel(names["w"]) == pytest.approx(np.linalg.lstsq(X, y)[0])


@pytest.mark.parametrize(
    "terms", [Powers(1, 0), Powers(1, 4), Powers(3, 1), Powers(3, 3, (1,)), Powers(1, 2, (0,))]
)
def test_the_script_text_of_powers_gives_their_design_matrix(terms):
    points = RANDOM.normal(size=(7, terms.features))
    assert eval(terms.script(), {"np": np, "x": points}) == pytest.approx(terms.expand(points))
