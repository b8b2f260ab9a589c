"""The short form: a few random scenes, and those kinds on which gradlab is most easily wrong."""

import numpy as np
import pytest

from tests.differential.classroom import trial as classroom
from tests.differential.trial import checked, tried
from tests.makers import dotted, everyday, points, scene_of

# Softmax, with scores that pass 10¹⁶ before the search can verify anything.
BEYOND_FLOAT64 = {1004}


@pytest.mark.parametrize(
    "seed", everyday([25, 199, 487, 709, *range(1000, 1004)], also=[10, 18, 1107, *range(1004, 1050)])
)
def test_a_random_scene_gets_no_false_statement(seed):
    assert "reference: Unknown" not in tried(seed) or seed in BEYOND_FLOAT64


@pytest.mark.parametrize("seed", everyday([9, 14, 34, 49, 235, 318, 697, *range(2, 8)], also=range(40, 100)))
def test_a_classroom_scene_gets_no_false_statement(seed):
    assert "clauses: right" in classroom.tried(seed)


def barely_interleaved():
    random = np.random.default_rng(3)
    x = np.round(random.normal(size=60), 3)
    return points(x, 3 * x + random.logistic(size=60) > 0, 2)


INTERLEAVED = points(
    [0.326, 0.327, 0.336, 0.389, 0.396, 0.407, 0.605, 0.608, 0.609, 0.63, 0.674, 0.675, 0.692],
    [1, 0, 1, 0, 1, 0, 2, 1, 2, 1, 2, 1, 2],
    3,
)
YEARS = points(range(2010, 2022), [3, 4, 4, 6, 5, 7, 8, 8, 10, 9, 11, 12])
EUROS = points([20_000, 30_000, 40_000, 60_000, 70_000, 80_000], [0, 0, 0, 1, 1, 1], 2)
ONE_APART = points([20_000, 30_000, 50_000, 60_000, 70_000, 80_000, 90_000], [0, 0, 1, 2, 1, 2, 2], 3)
HARD = {
    "years, standardised, with ridge": (
        YEARS,
        {"model__degree": 8, "model__scaling": "standard", "model__ridge": 1},
    ),
    "years, too few for the degree": (YEARS, {"model__degree": 16, "model__scaling": "whiten"}),
    "separable euros with ridge": (EUROS, {"model__degree": 3, "model__ridge": 0.1}),
    "one class apart, with ridge": (ONE_APART, {"model__degree": 2, "model__ridge": 0.1}),
    "three interleaved classes": (INTERLEAVED, {"model__degree": 5}),
    "nearly separable": (barely_interleaved(), {"model__degree": 8}),
    "a weight that is zero by symmetry": (points([-2, -1, -1, 1, 1, 2], [0, 0, 1, 0, 1, 1], 2), {}),
}


@pytest.mark.parametrize("name", HARD)
def test_a_hard_optimum_is_found_and_is_right(name):
    data, edits = HARD[name]
    assert "reference: Optimum" in checked(
        scene_of("line").edit({"data": data, "solver": "exact", **dotted(edits)})
    )


def test_scores_beyond_float64_leave_the_optimum_unknown():
    """One degree short of separable, the scores run from 1 to 10¹²."""
    scene = scene_of("line").edit({"data": barely_interleaved(), "solver": "exact", "model.degree": 10})
    assert "reference: Unknown" in checked(scene)
