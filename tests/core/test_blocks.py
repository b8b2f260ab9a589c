"""Work that is done in blocks of points gives what the formula gives for all of them at once."""

import numpy as np
import pytest

from gradlab.core.fast_paths import BlockedObjective
from tests.makers import random_points, solved


@pytest.mark.parametrize("kind", ["logistic", "softmax"])
def test_blocks_of_points_give_the_same_objective_and_optimum(kind):
    solution = solved(random_points(kind, n=30_001, features=2), kind=kind, ridge=3.0)
    problem = solution.problem
    blocked = problem.objective
    plain = problem.plain_objective
    assert isinstance(blocked, BlockedObjective)
    stack = np.random.default_rng(0).normal(size=(3, *problem.shape))
    w = stack[0]
    assert blocked.value(stack) == pytest.approx(plain.value(stack), rel=1e-12)
    assert blocked.gradient(w) == pytest.approx(plain.gradient(w), rel=1e-10)
    assert problem.fit_at(w).loss + problem.penalty.value(w) == pytest.approx(plain.value(w), rel=1e-12)
    assert np.abs(plain.gradient(solution.optimum.fit.weights)).max() < 1e-10
