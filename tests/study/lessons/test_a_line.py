"""What lesson A says of the line, checked on the numbers of the very click that says it."""

import numpy as np
from pytest import approx
from scipy.stats import linregress, norm

from gradlab.core.analyses.projection import project
from gradlab.core.analyses.surface import ties
from tests.study.lessons.clicks import at, figures


def examples(moment):
    """Return X and y."""
    problem = moment.result.solution.problem
    return np.vander(problem.x[:, 0], 2, increasing=True), problem.y


def weights(moment):
    return np.array([moment.figure("w0"), moment.figure("w1")])


def residuals(moment, w=None):
    X, y = examples(moment)
    return X @ (weights(moment) if w is None else w) - y


def loss(moment, w):
    return np.mean(residuals(moment, w) ** 2)


def slopes(moment, w):
    return np.array([(loss(moment, w + move) - loss(moment, w - move)) / 2e-4 for move in 1e-4 * np.eye(2)])


def exact(moment):
    return np.linalg.lstsq(*examples(moment), rcond=None)[0]


def test_a_penguin_with_a_205_mm_flipper_weighs_about_4400_grams():
    moment = at("a", "How heavy is this penguin?", 1)
    assert moment.figure("prediction") == approx(exact(moment) @ [1, 205])
    assert moment.figure("prediction") == approx(4400, abs=10)


def test_the_slope_drops_from_2_to_1_and_the_intercept_stays():
    assert figures("a", "A line has two weights", "w1") == [2, 1]
    assert figures("a", "A line has two weights", "w0") == [1.5, 1.5]


def test_the_flat_lines_residuals_cancel_and_their_squares_do_not():
    moment = at("a", "How wrong is a line?", 2)
    assert residuals(moment).tolist() == [1, 2, -1, -2]
    assert moment.figure("J") == approx(2.5)


def test_the_orange_dot_is_3_1_and_the_star_is_lower():
    moment = at("a", "Every line is a point", 1)
    assert weights(moment) == approx([3, 1])
    assert moment.figure("J") > moment.figure("J_best") == approx(loss(moment, exact(moment)))


def test_both_partial_derivatives_are_positive_and_downhill_misses_the_star():
    moment = at("a", "Which way is downhill?")
    w = weights(moment)
    gradient, away = slopes(moment, w), w - exact(moment)
    assert min(*gradient, *away) > 0
    assert gradient @ away < 0.8 * np.linalg.norm(gradient) * np.linalg.norm(away)


def test_the_shaded_row_gives_7():
    moment = at("a", "All the examples in one product")
    assert examples(moment)[0][3].tolist() == [1, 3]
    assert weights(moment).tolist() == [1, 2]


def test_the_gradient_holds_the_means_of_2r_and_2xr():
    moment = at("a", "A formula for the gradient", 1)
    X, r = examples(moment)[0], residuals(moment)
    assert r.tolist() == [-1, 2, 1, 2]
    assert slopes(moment, weights(moment)) == approx([np.mean(2 * r), np.mean(2 * X[:, 1] * r)])
    assert 2 / 4 * X.T @ r == approx([2, 5])


def test_lowering_the_intercept_alone_lowers_j():
    whole = at("a", "Which way is downhill?")
    w = weights(whole)
    assert slopes(whole, w) == approx([1.55, 1.01], abs=0.005)
    assert np.ceil(whole.figure("L")) == 3
    assert loss(whole, w - slopes(whole, w) / 3) < loss(whole, w)
    before, after = figures("a", "One weight at a time", "J")
    assert [before, after] == approx([loss(whole, [2.1, 4.3]), loss(whole, [1.6, 4.3])])
    assert after < before


def test_the_transpose_times_the_residuals_gives_the_two_sums():
    moment = at("a", "A formula for the gradient", 1)
    X, _ = examples(moment)
    assert X.T @ residuals(moment) == approx([4, 10])


def test_the_normal_equations_and_the_level_bottom():
    moment = at("a", "The normal equations", 1)
    X, y = examples(moment)
    assert ((X.T @ X).tolist(), (X.T @ y).tolist()) == ([[4, 6], [6, 14]], [12, 24])
    assert exact(moment) == approx([1.2, 1.2])
    assert figures("a", "At the bottom of the bowl", "gradient") == approx([2, 0])
    assert figures("a", "At the bottom of the bowl", "J")[1] == approx(moment.figure("J_best"))


def test_stacked_points_make_a_trough_whose_lines_pass_through_the_mean():
    before, after = figures("a", "Is the minimum unique?", "mu")
    assert (before > 0.1, after) == (True, 0)
    solution = at("a", "Is the minimum unique?", 1).result.solution
    assert ties(solution)[:, 0] @ [1, 0.5] == approx([solution.problem.y.mean()] * 4)


def test_the_shortest_residual_of_three_examples_is_perpendicular():
    moment = at("a", "Fitting is projecting", 2)
    X, y = examples(moment)
    assert y.tolist() == [1, 5, 3]
    assert X @ weights(at("a", "Fitting is projecting")) == approx([2, 1.5, 1])
    assert moment.figure("n") == 3
    lengths = [np.linalg.norm(X @ w - y) for w in (weights(moment), exact(moment))]
    assert lengths == approx([4.15, 2.45], abs=0.005)
    assert project(moment.result.solution.problem, moment.exact).angle == approx(90)


def test_the_likelihood_is_proportional_to_the_exponential_of_minus_cnj():
    moment = at("a", "Why square the residuals?", 1)
    sigma, lines = np.sqrt(moment.figure("J_best")), (weights(moment), exact(moment))
    other, best = (norm.pdf(residuals(moment, w), scale=sigma).prod() for w in lines)
    fall = moment.figure("J") - moment.figure("J_best")
    assert best / other == approx(np.exp(4 * fall / (2 * sigma**2)))
    assert (round(best, 3), round(other, 4)) == (0.007, 0.0019)
    assert [loss(moment, w) for w in lines] == approx([1.16, 0.7])
    assert abs(residuals(at("a", "How likely are these points?"))).argmax() == 1


def test_the_slopes_standard_error_and_the_doubt_at_the_ends():
    X, y = examples(at("a", "Every line is a point"))
    line = linregress(X[:, 1], y)
    assert (line.intercept_stderr, line.stderr) == approx((0.089, 0.148), abs=5e-4)
    X, _ = examples(at("a", "How far can we trust the line?", 1))
    left, middle, right = ([1, x] @ np.linalg.solve(X.T @ X, [1, x]) for x in (-0.38, 0.5, 1.38))
    assert min(left, right) > 3 * middle
