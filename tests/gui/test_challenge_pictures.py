"""The challenges draw what their words name."""

import numpy as np
import pytest
from pytest import approx

from gradlab.gui.plotting.annotations import Arrow, Rule
from gradlab.gui.plotting.lines import Line

pytestmark = pytest.mark.thorough


def solution_of(user, title):
    user.open_lesson("challenges")
    user.go_to(title)
    user.key("PgDown")


def legend(user, card):
    return [key.text for key in user.plot(card).figure.legend]


def test_the_plot_of_the_distance_says_so_and_marks_the_goal(user):
    solution_of(user, "Hurry up")
    assert user.plot("loss").accessibleName() == "Distance by step"
    level, deadline = user.marks("loss", Rule, colour="exact")
    assert (level.y, deadline.x) == approx((-6, 160))
    user.set({"display.loss": "loss"})
    assert user.plot("loss").accessibleName() == "Loss by step"


def test_the_old_parabola_and_the_move_are_drawn(user):
    solution_of(user, "Sabotage")
    x = user.scene.data.x[:, 0].copy()
    (arrow,) = user.marks("fit", Arrow, colour="ghost0")
    x[3] = arrow.start[0]
    design = np.column_stack([np.ones_like(x), x])
    curvature = np.linalg.eigvalsh(2 * design.T @ design / len(x))[-1]
    (parabola,) = user.marks("valley", Line, colour="ghost0", dash="dash")
    assert parabola.y == approx(curvature * parabola.x**2 / 2)


def test_both_curves_are_named_with_their_validation_losses(user):
    solution_of(user, "Beat the cubic")
    assert {"degree 14: validation loss 0.0689", "degree 3: validation loss 0.0951"} <= set(
        legend(user, "fit")
    )


def test_an_old_boundary_is_named_in_the_legend(user):
    solution_of(user, "The smallest fence")
    keys = user.window.stage.board.companion.plot.figure.legend
    assert "before: 1 unit" in [key.text for key in keys]
