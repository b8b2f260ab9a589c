"""The secant of one point's loss, and the gradient as a product, against plain NumPy."""

import numpy as np
import pytest
from pytest import approx

from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.lines import Line
from tests.gui.test_views import design, numbers, show

W = np.array([0.2, 0.5, -0.4, -0.1])


@pytest.mark.thorough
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


@pytest.mark.thorough
def test_the_short_secant_meets_the_curve_after_a_smaller_nudge(user):
    show(user, "branches", "lecture-samples", start=[W.tolist()], display__show=["secant", "short-secant"])
    user.session.select(1)
    user.settle()
    (secant,) = user.marks("branches", Line, dash="dash", colour="normal")
    assert np.interp([-0.1, 0.1], secant.x, secant.y) == approx(np.log1p(np.exp([0.5, 1.1])))


@pytest.mark.thorough
def test_a_step_can_name_its_last_weight_and_keep_back_its_result(user):
    show(user, "step", "lecture-samples", display__show=["last-weight"], display__hide=["product"])
    user.session.playback.seek(0)
    user.settle()
    assert {"w₃", "?"} <= set(user.texts("step"))
    assert "0.05625" not in user.texts("step")
    user.set({"display.hide": []})
    assert "0.05625" in user.texts("step")


@pytest.mark.thorough
def test_milestones_mark_the_norm_at_each_power_of_ten(user):
    show(user, "weights", "lecture-samples", steps=100, display__show=["length", "milestones"])
    user.session.playback.seek(100)
    user.settle()
    X, y = design(user)
    w = np.zeros(4)
    heights = [float(np.ravel(dots.y)[0]) for dots in user.marks("weights", Dots)]
    for step in range(1, 101):
        w -= 0.09 * X.T @ (1 / (1 + np.exp(-X @ w)) - y) / 4
        if step in (10, 100):
            assert approx(np.linalg.norm(w)) in heights


@pytest.mark.thorough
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


def test_only_flights_with_both_labels_at_one_temperature_are_ringed(user):
    show(user, "fit", "o-rings", display__show=["clashes"])
    (rings,) = user.marks("fit", Dots, "clashes")
    assert set(zip(rings.x, rings.y, strict=True)) == {(70, 0), (70, 1), (75, 0), (75, 1)}


def test_the_peak_of_the_sigmoid_s_slope_is_marked_alone(user):
    show(user, "sigmoid", "lecture-samples", display__show=["derivative", "peak"])
    (peak,) = user.marks("sigmoid", Dots)
    assert (peak.x, peak.y) == (0, 0.25)


def test_the_first_link_is_worked_out_from_the_prediction(user):
    show(user, "graph", "lecture-samples", start=[W.tolist()], display__links=1)
    assert f"−1/{1 / (1 + np.exp(-0.3)):.4f}  =" in user.texts("graph")
    user.session.select(1)
    user.settle()
    assert f"1/(1 − {1 / (1 + np.exp(-0.5)):.4f})  =" in user.texts("graph")


@pytest.mark.thorough
def test_the_legs_of_a_share_are_in_the_ratio_of_the_features(user):
    plane = {"display__plane": "weights", "display__pair": [1, 2]}
    show(user, "surface", "lecture-samples", display__show=["shares", "legs"], **plane)
    user.session.playback.seek(0)
    user.session.select(2)
    user.settle()
    (legs,) = user.marks("surface", Line, "shares", dash="dot")
    assert np.ptp(legs.x) == approx(3 * np.ptp(legs.y))
    assert {"0.03375", "0.01125"} <= set(user.texts("surface"))


@pytest.mark.thorough
def test_a_lone_curve_of_j_can_be_named_by_its_rate(user):
    show(user, "loss", "lecture-samples", descent__eta=2, display__loss="loss", display__show=["eta-name"])
    assert "η = 2" in user.texts("loss")
