"""The layers that say why a bowl is narrow, checked against the points alone."""

import numpy as np
import pytest
from pytest import approx

from gradlab.gui.plotting.annotations import Arrow
from gradlab.gui.plotting.labels import Label


@pytest.mark.thorough
def test_the_offset_is_split_along_the_eigenvectors_and_the_rise_is_that_of_j(user):
    user.session.edit({"display.cards": ["surface"], "display.show": ["offset", "rise"]})
    user.settle()
    problem, w = user.frame.problem, user.frame.iterate.weights[0]
    X = problem.features.X
    offset = w - np.linalg.lstsq(X, problem.y)[0]
    flat, steep = (np.subtract(arrow.end, arrow.start) for arrow in user.marks("surface", Arrow, "offset"))
    directions = np.linalg.eigh(X.T @ X)[1]
    assert np.array([flat, steep]) @ directions == approx(np.diag(offset @ directions), abs=1e-9)
    (label,) = user.marks("surface", Label, "rise")
    assert float(label.text.split()[-1]) == approx(np.mean((X @ offset) ** 2), rel=0.05)
