"""A fit that starts from its neighbour is the fit that is found alone."""

import numpy as np
import pytest

from gradlab.core.analyses.refits import _bootstrap_rows
from gradlab.core.analyses.sweep import varying
from gradlab.core.data.dataset import Recipe
from gradlab.core.data.generators import GENERATORS, generate
from gradlab.core.problem import Problem
from gradlab.core.settings import ModelSettings
from gradlab.core.solvers.neighbours import Neighbours
from gradlab.core.solvers.reference import Optimum
from gradlab.core.solvers.table import find_reference


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("name", "model"),
    [
        ("moons", ModelSettings(kind="logistic", degree=3)),
        ("three-blobs", ModelSettings(kind="softmax", degree=2)),
        ("moons", ModelSettings(kind="logistic", degree=2, penalty="lasso", ridge=1.0)),
        ("sparse", ModelSettings(penalty="lasso", ridge=1.0)),
        ("sine", ModelSettings(degree=6, penalty="lasso", ridge=0.01)),
        ("outliers", ModelSettings(loss="huber", degree=2)),
    ],
)
def test_a_series_agrees_with_single_fits(name, model):
    data = generate(Recipe(name, GENERATORS[name].size, GENERATORS[name].noise))
    problems = [Problem(data, choice) for choice in varying(model, "ridge")[::2]]
    problems += [Problem(data, choice) for choice in varying(model, "degree")[:6]]
    problems += [Problem(data.keeping(_bootstrap_rows(data, index)), model) for index in range(5)]
    neighbours = Neighbours()
    for problem in problems:
        found = neighbours.reference(problem)
        alone = find_reference(problem)
        assert type(found) is type(alone)
        if isinstance(alone, Optimum):
            np.testing.assert_allclose(found.fit.scores, alone.fit.scores, rtol=1e-6, atol=1e-6)
            if model.penalty == "lasso":
                np.testing.assert_array_equal(found.fit.weights == 0, alone.fit.weights == 0)
