import mpmath
import numpy as np
import pytest
from sklearn.linear_model import Ridge
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from gradlab.core.features.features import Features
from gradlab.core.features.powers import Powers
from gradlab.core.features.scaling import SCALINGS
from gradlab.core.solvers.polish import to_the_last_digit
from gradlab.text.refusals import Refusal
from tests.makers import points, random_points, solved
from tests.peers import logistic_regression

RANDOM = np.random.default_rng(1)
HARD_X = {
    "unit": RANDOM.random(15),
    "years": 1990 + 30 * RANDOM.random(24),
    "to ten": 10 * RANDOM.random(24),
    "one far out": np.append(RANDOM.random(23), 1e3),
    "few": np.array([10.0, 40, 70, 95]),
    "few years": np.array([2001.0, 2005, 2010]),
    "tiny": 1e-5 * RANDOM.random(24),
}


def long_fit(x, y, degree, ridge, at):
    """Weights and predictions with 300 digits; of many fits, that of least norm."""
    with mpmath.workdps(300):
        design, new = (
            mpmath.matrix([[mpmath.mpf(str(v)) ** k for k in range(degree + 1)] for v in xs])
            for xs in (x, at)
        )
        targets = mpmath.matrix([mpmath.mpf(str(v)) for v in y])
        if not ridge and len(x) <= degree:
            weights = design.T * mpmath.lu_solve(design * design.T, targets)
        else:
            weights = mpmath.lu_solve(
                design.T * design + mpmath.diag([0] + [ridge] * degree), design.T * targets
            )
        return np.array(list(weights), float), np.array(list(new * weights), float)


@pytest.mark.parametrize("name", HARD_X)
@pytest.mark.parametrize(("degree", "ridge"), [(3, 0), (14, 0), (20, 0), (9, 1e-9), (14, 1e-3)])
def test_ill_conditioned_fits_match_long_arithmetic(name, degree, ridge):
    x = HARD_X[name]
    y, between = (
        np.random.default_rng(2).normal(size=len(x)),
        np.convolve(np.sort(x), [0.5, 0.5], "valid")[:-1],
    )
    weights, predictions = long_fit(x, y, degree, ridge, between)
    solution = solved(points(x, y), degree=degree, ridge=ridge)
    fit = solution.optimum.fit
    assert fit.scores_at(between[:, None])[0] == pytest.approx(
        predictions, abs=1e-8 * np.abs(predictions).max()
    )
    assert fit.raw[0] == pytest.approx(weights, abs=1e-8 * np.abs(weights).max())
    if solution.problem.unique:
        assert to_the_last_digit(solution.problem, fit).raw[0] == pytest.approx(weights, rel=1e-14, abs=0)


def test_terms_are_in_scikit_learns_order():
    x = np.random.default_rng(0).normal(size=(5, 3))
    assert Powers(x.shape[1], 3).expand(x) == pytest.approx(PolynomialFeatures(3).fit_transform(x))
    assert Powers(2, 2).names(["a", "b"]) == ["1", "a", "b", "a²", "a·b", "b²"]


@pytest.mark.parametrize("scaling", ["raw", "standard"])
def test_ridge_is_scikit_learns_alpha(scaling):
    data = random_points("linear")
    terms = PolynomialFeatures(3, include_bias=False).fit_transform(data.x)
    terms = StandardScaler().fit_transform(terms) if scaling == "standard" else terms
    reference = Ridge(alpha=2.5).fit(terms, data.y)
    fit = solved(data, degree=3, ridge=2.5, scaling=scaling).optimum.fit
    assert fit.weights[0] == pytest.approx([reference.intercept_, *reference.coef_])
    assert (Powers(data.x.shape[1], 3).expand(data.x) @ fit.raw[0]) == pytest.approx(reference.predict(terms))


@pytest.mark.parametrize("kind", ["logistic", "softmax"])
@pytest.mark.parametrize("ridge", [0, 0.7])
def test_classifiers_match_scikit_learn(kind, ridge):
    data = random_points(kind, n=150)
    terms = PolynomialFeatures(2, include_bias=False).fit_transform(data.x)
    reference = logistic_regression(2 * ridge or 1e-13, solver="newton-cg", tol=1e-11)
    reference.fit(terms, data.y)
    weights = solved(data, kind=kind, degree=2, ridge=ridge).optimum.fit.raw
    assert weights == pytest.approx(np.column_stack([reference.intercept_, reference.coef_]), abs=1e-6)


@pytest.mark.parametrize("scaling", SCALINGS)
def test_dependent_columns_give_least_norm_in_the_scaled_weights(scaling):
    a = np.array([1.0, 2, 3, 5, 8])
    solution = solved(
        points(np.column_stack([a, 0.1 * a, np.full(5, 3.0)]), [2, 3, 5, 6, 7]), scaling=scaling
    )
    problem, fit = solution.problem, solution.optimum.fit
    assert not problem.unique
    assert solution.bound.smallest == 0
    assert fit.weights[0] == pytest.approx(np.linalg.pinv(problem.features.X, 1e-10) @ problem.y)
    assert Powers(problem.x.shape[1], 1).expand(problem.x) @ fit.raw[0] == pytest.approx(fit.scores[0])


def test_whitening_is_the_symmetric_inverse_square_root():
    data = random_points("linear")
    standard, white = (
        solved(data, degree=2, scaling=name).problem.features.X for name in ("standard", "whiten")
    )
    values, vectors = np.linalg.eigh(standard.T @ standard / len(standard))
    assert white == pytest.approx(standard @ vectors / np.sqrt(values) @ vectors.T)


def test_whitening_stays_round_at_degree_20():
    solution = solved(random_points("linear", features=1), degree=20, scaling="whiten")
    assert solution.bound.condition == pytest.approx(1)


@pytest.mark.parametrize("seed", range(8))
def test_training_error_never_rises_with_degree(seed):
    random = np.random.default_rng(seed)
    x = random.random(50 + 20 * seed) * 10.0 ** random.integers(-2, 3) + random.choice([0, 2000])
    data = points(x, random.normal(size=len(x)))
    errors = [solved(data, degree=degree).optimum.fit.loss for degree in range(21)]
    assert np.diff(errors).max() <= 1e-12


def test_a_weight_that_is_zero_is_reported_as_zero():
    x = np.array([-2, -1, 0, 1, 2, 3, 4.0])
    assert solved(points(x, 1 + x**2), degree=4).optimum.fit.raw[0].tolist() == [1, 0, 1, 0, 0]
    symmetric = solved(points([-2, -1, -1, 1, 1, 2], [0, 0, 1, 0, 1, 1], 2), kind="logistic")
    assert symmetric.optimum.fit.raw[0, 0] == 0


def test_one_point_is_fitted():
    solution = solved(points([2.0], [5.0]), degree=3)
    assert solution.optimum.fit.raw[0] == pytest.approx(5 * np.array([1, 2, 4, 8]) / 85)


@pytest.mark.parametrize(
    ("data", "settings", "words"),
    [
        (points(np.zeros((9, 6)), np.zeros(9)), {"degree": 8}, "weights.*500"),
        (points(np.zeros((30_000, 3)), np.zeros(30_000)), {"degree": 12}, "rows × weights"),
        (points([1e20, 2e20], [0, 1]), {"degree": 20}, "float64"),
        (points([1, 2], [1, 1], 2), {"kind": "logistic"}, "two classes"),
        (points([1, 2, 3], [0, 1, 2], 3), {"kind": "logistic"}, "softmax"),
    ],
)
def test_what_cannot_be_fitted_is_refused_by_name(data, settings, words):
    with pytest.raises(Refusal, match=words):
        solved(data, **settings)


def test_a_few_points_get_their_least_weights_on_many_terms_without_long_decimals(monkeypatch):
    monkeypatch.setattr("gradlab.core.features.scaling._MOST_PRODUCTS", 0)
    x = np.array([[10.0, 3], [40, 7], [70, 2], [95, 5]])
    y = np.array([1.0, -2, 3, 0.5])
    terms = Powers(2, 6)
    features = Features(x, ("a", "b"), terms, "raw")
    with mpmath.workdps(100):
        design = mpmath.matrix(terms.expand(x).tolist())
        true = np.array(list(design.T * mpmath.lu_solve(design * design.T, y.tolist())), float)
    weights = features.scaled.least_norm @ features.project(y)
    assert np.abs(weights - true).max() < 1e-9 * np.abs(true).max()
