"""The secant of one point's loss, and the gradient as a product, against plain NumPy."""

import numpy as np
import pytest
from pytest import approx

from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.lines import Line
from tests.gui.test_views import design, numbers, show

W = np.array([0.2, 0.5, -0.4, -0.1])


def test_the_secant_and_the_tangent_meet_the_curve_of_the_loss(user):
    show(user, "branches", "lecture-samples", start=[W.tolist()], display__show=["secant", "derivative"])
    user.session.select(1)
    user.settle()

    def loss(w3):
        return np.log1p(np.exp(0.8 + 3 * np.asarray(w3)))

    (curve,) = user.marks("branches", Line, colour="class0")
    (secant,) = user.marks("branches", Line, dash="dash")
    (tangent,) = user.marks("branches", Line, colour="iterate")
    assert curve.y == approx(loss(curve.x))
    assert np.interp([-0.1, 0.6], secant.x, secant.y) == approx(loss([-0.1, 0.6]))
    slope = (loss(-0.1 + 1e-6) - loss(-0.1 - 1e-6)) / 2e-6
    assert tangent.y == approx(loss(-0.1) + slope * (tangent.x + 0.1))


def test_the_transpose_times_the_residuals_is_the_gradient(user):
    show(user, "matrices", "lecture-samples", start=[W.tolist()], display__show=["transpose"])
    X, y = design(user)
    residuals = 1 / (1 + np.exp(-X @ W)) - y
    assert numbers(user, "matrices") == approx([*X.T.ravel(), *residuals, *X.T @ residuals / 4], rel=5e-3)
    # With a penalty that product is not the whole gradient.
    user.set({"model.ridge": 1})
    assert "∇J" not in user.texts("matrices")


@pytest.mark.thorough
def test_a_click_leaves_a_ghost_of_the_loss_and_of_the_norm(user):
    player = user.open_lesson("b")
    titles = [step.title["en"] for step in player.lesson.steps]
    player.go_to(titles.index("The loss of one point"))
    user.settle()
    user.key("PgDown")
    (ghost,) = user.marks("branches", Dots, colour="ghost0")
    assert np.ravel([ghost.x, ghost.y]) == approx([1 / (1 + np.exp(-0.5)), np.log1p(np.exp(0.5))])

    player.go_to(titles.index("A price on large weights"))
    user.settle()
    free = np.linalg.norm(user.session.frame.run.final)
    user.key("PgDown")
    (ghost,) = user.marks("weights", Line, colour="ghost0")
    assert (ghost.x[-1], ghost.y[-1]) == approx((np.log10(10001), free))
