"""The layers that lesson A asks for in its last chapters, against plain NumPy."""

import numpy as np
import pytest
from pytest import approx

from gradlab.core.data.dataset import Role
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line
from tests.gui.test_views import show
from tests.gui.test_views_of_fits import points_in


@pytest.mark.thorough
def test_the_first_three_waves_are_ever_faster_and_lower(user):
    show(user, "fit", "lecture-sine", model__basis="waves", model__degree=5, display__show=["terms"])
    x, _ = points_in(user, Role.TRAINING)
    lines = user.marks("fit", Line, "terms")
    assert len(lines) == 3
    for k, line in enumerate(lines, 1):
        u = ((line.x - x.min()) / np.ptp(x) + 0.1) / 1.2
        assert line.y == approx(np.cos(k * np.pi * u) / k, abs=1e-9)


@pytest.mark.thorough
def test_the_training_loss_leads_while_the_validation_points_are_hidden(user):
    show(user, "fit", "lecture-sine", display__show=["training-error"], display__hide=["held-out"])
    x, y = points_in(user, Role.TRAINING)
    loss = np.mean((np.polyval(np.polyfit(x, y, 3), x) - y) ** 2)
    assert user.plot("fit").figure.headline.text == f"training loss {loss:.4g}"


@pytest.mark.thorough
def test_the_coldest_launch_is_labelled_on_the_curve_of_minus_log_p(user):
    show(user, "branches", "o-rings", solver="exact", display__show=["loss-by-p"])
    user.session.select(17)
    user.settle()
    labels = {label.text for label in user.marks("branches", Label, "loss-by-p")}
    assert labels == {"p = 0.086 → ℓ = 2.5", "p = 0.94 → ℓ = 0.063"}


@pytest.mark.thorough
def test_the_diagonal_shows_what_ridge_adds_to_it(user):
    ridge = {"model__ridge": 10, "model__penalise_bias": True}
    show(user, "normal", "lecture-line", display__show=["diagonal"], **ridge)
    x, _ = points_in(user, Role.TRAINING)
    assert {f"{len(x)} + 10", f"{x @ x:.4g} + 10"} <= set(user.texts("normal"))


def test_the_trend_of_two_inputs_is_their_correlation_until_they_are_whitened(user):
    show(user, "inputs", "penguin-size")
    correlation = np.corrcoef(user.scene.data.x.T)[0, 1]
    for scaling, slope, written in (("standard", correlation, "0.66"), ("whiten", 0, "0")):
        user.set({"model.scaling": scaling})
        (trend,) = user.marks("inputs", Line, "points")
        assert np.diff(trend.y) / np.diff(trend.x) == approx([slope], abs=1e-9)
        assert f"correlation {written}" in user.texts("inputs")
