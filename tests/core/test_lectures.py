"""The figures that the two lectures print."""

import numpy as np
import pytest

from gradlab.core.analyses.closed_form import ClosedForm
from gradlab.core.data.dataset import Role
from gradlab.core.solvers.normal_equations import solve_normal_equations
from gradlab.study.scene.shipped import shipped_data
from tests.makers import descend, solved

LINE, SINE = shipped_data("lecture-line"), shipped_data("lecture-sine")


def test_the_line():
    solution = solved(LINE)
    bound = solution.bound
    assert solution.optimum.fit.raw[0] == pytest.approx([1.9272, 3.1570], abs=5e-5)
    assert (bound.smallest, bound.largest) == pytest.approx((0.1310, 2.5940), abs=5e-5)
    assert bound.condition == pytest.approx(19.80, abs=5e-3)
    limit = 2 / bound.largest
    assert [descend(solution, 5000, eta=eta).steps for eta in (0.1, 0.5, 0.9 * limit, "best")] == [
        1093,
        213,
        152,
        150,
    ]
    assert np.abs(descend(solution, 2000, eta=1.1 * limit).final).max() == pytest.approx(6.5e158, rel=0.01)


def test_the_standardised_line_takes_one_step():
    assert descend(solved(LINE, scaling="standard"), 10, eta="best").steps == 1


def test_the_far_future_at_degree_14():
    solution, new = solved(SINE, degree=14), SINE.rows(Role.VALIDATION)
    future = ClosedForm(solution.problem, np.zeros((1, 15)), 1 / solution.bound.largest)
    errors = future.errors(10.0 ** np.array([3, 6, 12, 18, 30]), SINE.x[new], SINE.y[new])
    assert [float(f"{error:.3g}") for error in errors] == [0.275, 0.104, 3.98, 55.8, 4.48e5]
    assert solution.bound.condition == pytest.approx(5e26, rel=0.05)


def test_the_normal_equations_are_right_at_degree_3_and_far_off_at_14():
    easy, hard = solved(SINE, degree=3), solved(SINE, degree=14)
    assert solve_normal_equations(easy.problem).raw == pytest.approx(easy.optimum.fit.raw)
    printed = solve_normal_equations(hard.problem)
    assert printed is None or hard.problem.error(printed, SINE.rows(Role.VALIDATION)) < 447_627 / 10


def test_the_four_samples():
    solution = solved(shipped_data("lecture-samples"), kind="logistic")
    run = descend(solution, 499, eta=0.09)
    assert run.final[0] == pytest.approx([-0.8733, 1.1458, -2.9321, 0.4307], abs=5e-5)
    assert run.loss[[0, 498, 499]] == pytest.approx([0.6931, 0.2628, 0.2626], abs=5e-5)
    assert (np.diff(run.loss) < 0).all()
    assert solution.no_minimum.complete
    bold = descend(solution, 499, eta=2).loss
    assert bold[1] > bold[0] > 10 * bold[-1]
