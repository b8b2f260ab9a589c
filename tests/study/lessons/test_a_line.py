"""What lesson A says of the line, checked on the numbers of the very click that says it."""

from pytest import approx

from gradlab.core.analyses.projection import project
from gradlab.core.analyses.surface import ties
from tests.study.lessons.clicks import at, figures


def test_a_worse_line_is_higher_and_none_beats_the_best():
    first, worse, _ = figures("a", "Every line is a point", "J")
    assert worse > first > at("a", "A family and a loss", 2).figure("J_best")


def test_the_arrow_vanishes_and_the_residual_is_perpendicular():
    assert figures("a", "The normal equations", "gradient") == [approx(8.38, abs=0.01), approx(0, abs=1e-6)]
    moment = at("a", "Fitting is projecting", 1)
    assert project(moment.result.solution.problem, moment.exact).angle == approx(90)


def test_stacked_points_make_a_trough_whose_lines_pass_through_the_mean():
    before, after = figures("a", "Is the minimum unique?", "mu")
    assert (before > 0.1, after) == (True, 0)
    solution = at("a", "Is the minimum unique?", 1).result.solution
    assert ties(solution)[:, 0] @ [1, 0.5] == approx([solution.problem.y.mean()] * 4)
