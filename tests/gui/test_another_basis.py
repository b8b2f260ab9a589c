"""A basis that is defined in the tests alone is drawn truly."""

import re

import numpy as np
import pytest

from gradlab.files.catalogue import choosing
from gradlab.gui.plotting.lines import Line
from gradlab.study.freezing import freezing
from gradlab.study.scene.view_names import VIEW_NAMES
from tests.bases import bumps

pytestmark = pytest.mark.usefixtures("trial_bases")


def least_squares(problem, size):
    return np.linalg.lstsq(bumps(problem.x, problem.x, size), problem.y)[0]


@pytest.mark.parametrize("size", [1, 4])
def test_the_curve_is_the_sum_of_the_bumps(user, size):
    user.set({"model.basis": "bumps", "model.degree": size, "solver": "exact"})
    # The legend gives the equation only where there is room for it.
    user.click(user.card("fit").enlarge)
    problem = user.frame.problem
    (curve,) = user.marks("fit", Line, "exact")
    assert len(curve.x) > 50
    assert curve.y == pytest.approx(bumps(curve.x, problem.x, size) @ least_squares(problem, size))
    assert any("b1(x)" in text for text in user.texts("fit"))


def test_a_frozen_fit_keeps_its_curve_and_its_label_under_another_basis(user):
    user.set({"model.basis": "bumps", "model.degree": 4, "solver": "exact"})
    user.set(freezing(user.scene))
    user.set({"model.basis": "powers", "model.degree": 1})
    problem = user.frame.problem
    (ghost,) = user.marks("fit", Line, "frozen")
    assert ghost.y == pytest.approx(bumps(ghost.x, problem.x, 4) @ least_squares(problem, 4))
    assert any("Bumps (4)" in text for text in user.texts("fit"))


def test_the_sweep_counts_bumps(user):
    sine = {**choosing("lecture-sine"), "display.cards": ("fit", "by-degree")}
    user.set({**sine, "model.basis": "bumps", "model.degree": 4, "solver": "exact"})
    problem = user.frame.problem
    assert "Bumps (4)" in user.texts("by-degree")
    line = user.marks("by-degree", Line, "training-error")[0]
    residuals = bumps(problem.x, problem.x, 3) @ least_squares(problem, 3) - problem.y
    assert 10 ** np.interp(3, line.x, line.y) == pytest.approx(np.mean(residuals**2))


@pytest.mark.thorough
@pytest.mark.parametrize("kind", ["linear", "logistic"])
@pytest.mark.parametrize("size", [1, 4])
def test_no_card_speaks_of_slopes_or_powers(user, kind, size):
    user.set({"model.kind": kind})
    # Whitened, the descent arrives at once, so no remedy is tried after each change of card.
    user.set({"model.basis": "bumps", "model.degree": size, "model.scaling": "whiten"})
    for name in VIEW_NAMES:
        user.set({"display.cards": (name,)})
        words = " ".join(user.texts(name))
        assert not re.search(r"\(slope\)|degree|x²", words), (name, words)
