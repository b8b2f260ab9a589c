"""Polynomials of one degree are made together where that is safe, and one at a time where it is not."""

import numpy as np
import pytest
from sklearn.preprocessing import PolynomialFeatures

from gradlab.core.features import feature_map
from gradlab.core.features.features import orthonormal_basis
from gradlab.core.settings import ModelSettings

RANDOM = np.random.default_rng(0)
CUBE = RANDOM.uniform(-1, 1, (300, 3))
POINTS = {
    "spread out": CUBE,
    "off centre": CUBE + 3,
    "skewed": np.exp(2 * CUBE),
    "correlated": CUBE[:, :1] + 0.1 * CUBE,
    "on a sphere": CUBE / np.linalg.norm(CUBE, axis=1, keepdims=True),
    "three values each": CUBE.round(),
    "fewer than the terms": CUBE[:25],
}
RANKS = {"on a sphere": 25, "three values each": 23, "fewer than the terms": 25}


@pytest.mark.parametrize("name", POINTS)
def test_the_basis_is_the_q_of_the_design_matrix(name):
    x = POINTS[name]
    basis = orthonormal_basis(x, feature_map(ModelSettings().basis, 4, 3, ()))
    design = PolynomialFeatures(4).fit_transform(x)
    rank = RANKS.get(name, 35)
    assert np.abs(basis.values @ basis.values.T / len(x) - np.eye(rank)).max() < 1e-14
    assert (np.abs(basis.values.T @ basis.r_factor - design) < 1e-12 * np.abs(design).max(0)).all()
    assert np.abs(basis.at(x)[basis.independent] - basis.values).max() < 1e-9
