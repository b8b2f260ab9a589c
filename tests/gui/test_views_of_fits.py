"""What the cards on fits and on generalisation plot, against plain NumPy."""

import numpy as np
import pytest
from pytest import approx

from gradlab.core.analyses.folds import deal
from gradlab.core.data.dataset import Role
from gradlab.gui.plotting.annotations import Arrow
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.lines import Line, Segments
from gradlab.text.numerals import parse
from tests.gui.test_views import numbers, show

# Of the lecture's sine.
NOISE_VARIANCE = 0.2**2


def points_in(user, role):
    data = user.scene.data
    return data.x[data.rows(role), 0], data.y[data.rows(role)]


def powers(x, degree):
    return np.vander(x, degree + 1, increasing=True)


def fitted(x, y, degree, ridge=0.0):
    """The weights that make ‖Xw − y‖² + λ‖w‖² least, for each column of y."""
    X = np.vstack([powers(x, degree), np.sqrt(ridge) * np.eye(degree + 1)])
    return np.linalg.pinv(X)[:, : len(x)] @ y


def error(w, x, y):
    return np.mean((powers(x, len(w) - 1) @ w - y) ** 2)


def bias_squared_and_variance(user, degree):
    """The predictions at the validation x are S·y, and y is the sine plus noise."""
    x, _ = points_in(user, Role.TRAINING)
    new_x, _ = points_in(user, Role.VALIDATION)
    S = powers(new_x, degree) @ fitted(x, np.eye(len(x)), degree)
    bias = S @ np.sin(2 * np.pi * x) - np.sin(2 * np.pi * new_x)
    return np.mean(bias**2), NOISE_VARIANCE * np.mean(np.sum(S**2, axis=1))


@pytest.mark.parametrize("folds", [3, 5])
def test_cross_validation_has_the_mean_of_the_folds_and_bars_of_one_standard_error(user, folds):
    show(user, "cross-validation", "lecture-sine", folds=folds)
    x, y = points_in(user, Role.TRAINING)
    dealt = deal(user.scene.data, folds, user.scene.descent.seed)
    (curve,) = user.marks("cross-validation", Line, colour="validation")
    (bars,) = user.marks("cross-validation", Segments, colour="validation")
    for degree in range(5):
        errors = [
            error(fitted(x[dealt != k], y[dealt != k], degree), x[dealt == k], y[dealt == k])
            for k in range(folds)
        ]
        mean = np.mean(errors)
        standard_error = np.std(errors, ddof=1) / np.sqrt(folds)
        assert (curve.x[degree], bars.x0[degree]) == (degree, degree)
        assert 10 ** curve.y[degree] == approx(mean)
        assert 10 ** bars.y0[degree] == approx(mean - standard_error)
        assert 10 ** bars.y1[degree] == approx(mean + standard_error)
    (star,) = user.marks("cross-validation", Dots, "best")
    assert (star.x, star.y) == approx((np.nanargmin(curve.y), np.nanmin(curve.y)))


def test_the_errors_against_degree_and_against_lambda(user):
    show(user, "by-degree", "lecture-sine", model__degree=5, display__cards=["by-degree", "by-ridge"])
    training = points_in(user, Role.TRAINING)
    for layer, role in (("training-error", Role.TRAINING), ("validation-error", Role.VALIDATION)):
        scored = points_in(user, role)
        (line,) = user.marks("by-degree", Line, layer)
        assert line.x[:9] == approx(range(9))
        assert 10 ** line.y[:9] == approx([error(fitted(*training, degree), *scored) for degree in range(9)])
        (line,) = user.marks("by-ridge", Line, layer)
        # The first place on the axis stands for λ = 0.
        ridges = [0, *10 ** line.x[1:]]
        assert 10**line.y == approx([error(fitted(*training, 5, ridge), *scored) for ridge in ridges])


def test_the_table_of_errors_has_each_models_errors_bias_and_variance(user):
    show(user, "errors", "lecture-sine", test__revealed=True)
    columns = 7
    table = np.reshape([parse(text) for text in user.texts("errors")[2 + columns :]], (-1, columns))
    rows = {(degree, ridge): scores for degree, ridge, *scores in table.tolist()}
    for degree in (1, 3):
        w = fitted(*points_in(user, Role.TRAINING), degree)
        errors = [error(w, *points_in(user, role)) for role in (Role.TRAINING, Role.VALIDATION, Role.TEST)]
        assert rows[degree, 0] == approx([*errors, *bias_squared_and_variance(user, degree)], rel=1e-3)


def test_the_curves_of_bias_variance_and_noise(user):
    show(user, "parts", "lecture-sine")
    bias_squared, variance = np.transpose([bias_squared_and_variance(user, degree) for degree in range(7)])
    for layer, colour, expected in (
        ("parts", "bad", bias_squared),
        ("parts", "data", variance),
        ("parts", "truth", NOISE_VARIANCE),
        ("loss", "text", bias_squared + variance + NOISE_VARIANCE),
    ):
        (line,) = user.marks("parts", Line, layer, colour=colour)
        assert 10 ** line.y[:7] == approx(expected, rel=1e-4)


def test_the_length_of_the_weights_against_lambda(user):
    show(user, "shrinkage", "lecture-sine", display__show=["length"])
    x, y = points_in(user, Role.TRAINING)
    (line,) = user.marks("shrinkage", Line, "length")
    (unpenalised,) = user.marks("shrinkage", Dots, "length")
    assert 10**line.y == approx([np.linalg.norm(fitted(x, y, 3, ridge)) for ridge in 10**line.x])
    assert 10**unpenalised.y == approx([np.linalg.norm(fitted(x, y, 3))])


@pytest.mark.thorough
def test_the_projection_draws_the_predictions_to_scale_and_the_residual_from_y_to_them(user):
    def predictions_at(share):
        show(user, "projection", solver="descent", start=[(share * best).tolist()])
        (predictions,) = user.marks("projection", Arrow, colour="iterate")
        (residual,) = user.marks("projection", Arrow, colour="text")
        (targets,) = user.marks("projection", Arrow, colour="data")
        assert (residual.start, residual.end) == (targets.end, predictions.end)
        return np.subtract(predictions.end, predictions.start)

    show(user, "projection")
    x, y = points_in(user, Role.TRAINING)
    best = fitted(x, y, 1)
    (star,) = user.marks("projection", Dots, shape="star")
    (targets,) = user.marks("projection", Arrow, colour="data")
    assert predictions_at(0.4) == approx(0.4 * np.subtract([star.x, star.y], targets.start))
    X = powers(x, 1)
    written = user.plot("projection").figure.headline.text.partition("(")[2].strip(")").split(", ")
    assert [parse(text.strip()) for text in written] == approx(X.T @ (X @ (0.4 * best) - y), rel=0.05)


@pytest.mark.thorough
def test_the_scores_stand_beside_those_of_the_training_mean(user):
    show(user, "scores", "lecture-sine", test__revealed=True)
    sets = [points_in(user, role) for role in (Role.TRAINING, Role.VALIDATION, Role.TEST)]
    training = points_in(user, Role.TRAINING)
    own = np.array([error(fitted(*training, 3), x, y) for x, y in sets])
    baseline = np.array([error(fitted(*training, 0), x, y) for x, y in sets])
    r_squared = 1 - own / [np.var(y) for _, y in sets]
    sizes = [len(y) for _, y in sets]
    assert numbers(user, "scores") == approx(
        [*sizes, *np.sqrt(own), *np.sqrt(baseline), *r_squared, *own], rel=1e-3
    )


@pytest.mark.thorough
def test_one_prediction_is_the_sum_of_its_terms(user):
    show(user, "prediction", "lecture-sine", probe=[0.3])
    terms = fitted(*points_in(user, Role.TRAINING), 3) * 0.3 ** np.arange(4)
    assert numbers(user, "prediction") == approx([*terms, terms.sum()], rel=1e-3)


@pytest.mark.thorough
def test_the_table_of_weights_has_each_weight_per_standard_deviation_too(user):
    show(user, "coefficients", "lecture-sine")
    x, y = points_in(user, Role.TRAINING)
    w = fitted(x, y, 3)
    standardised = [y.mean(), *(w * powers(x, 3).std(axis=0))[1:]]
    errors = np.sqrt(np.diag(np.polyfit(x, y, 3, cov=True)[1]))[::-1]
    assert numbers(user, "coefficients") == approx(np.c_[standardised, w, errors].ravel(), rel=5e-3)


@pytest.mark.thorough
def test_the_loss_and_its_derivative_are_hubers(user):
    show(user, "pull", "outliers", model__loss="huber", solver="exact")
    delta = user.scene.model.delta
    (loss,) = user.marks("pull", Line, colour="text", dash="")
    (derivative,) = user.marks("pull", Line, colour="normal", dash="")
    size = np.abs(loss.x)
    assert size.min() < delta < size.max()
    assert loss.y == approx(np.where(size <= delta, size**2, 2 * delta * size - delta**2))
    assert derivative.y == approx(2 * np.clip(derivative.x, -delta, delta))
