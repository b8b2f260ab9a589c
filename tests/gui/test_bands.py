"""The bands and the standard errors in the window, against SciPy's straight line."""

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from gradlab.core.data.dataset import Role
from gradlab.files.catalogue import choosing
from gradlab.files.scenes import scene_from_text, scene_to_text
from gradlab.gui.plotting.areas import Band
from gradlab.gui.plotting.lines import Line
from gradlab.study.history import SceneHistory
from tests.experiments import EXPERIMENTS
from tests.gui.legibility import faults

BOTH = ("confidence-band", "prediction-band")


def textbook_band(data, at, *, for_new_points):
    """The line at these places, and the half-width of the band there."""
    x = data.x[data.training, 0]
    y = data.y[data.training]
    line = stats.linregress(x, y)
    variance = np.sum((y - line.intercept - line.slope * x) ** 2) / (len(x) - 2)
    leverage = 1 / len(x) + (at - x.mean()) ** 2 / np.sum((x - x.mean()) ** 2)
    half = stats.t.ppf(0.975, len(x) - 2) * np.sqrt(variance * (leverage + for_new_points))
    return line.intercept + line.slope * at, half


def test_the_bands_are_chosen_on_the_card_saved_and_undone(user):
    user.set({"solver": "exact"})
    assert not user.marks("fit", Band)
    user.pick(user.card("fit").options, "Show", "Confidence band")
    user.pick(user.card("fit").options, "Show", "Prediction band")
    for layer, for_new_points in zip(BOTH, (False, True), strict=True):
        (band,) = user.marks("fit", Band, layer)
        middle, half = textbook_band(user.scene.data, band.x, for_new_points=for_new_points)
        assert band.low == approx(middle - half)
        assert band.high == approx(middle + half)
    assert "Gaussian noise" in user.plot("fit").figure.note
    assert set(BOTH) <= set(scene_from_text(scene_to_text(user.scene)).display.show)
    user.key("Ctrl+Z", "Ctrl+Z")
    assert not user.marks("fit", Band)


@pytest.mark.thorough
def test_bands_and_errors_wait_for_the_descent_and_vanish_under_a_penalty(user):
    user.set({"display.show": BOTH, "display.cards": ("fit", "coefficients", "loss"), "descent.eta": 0.6})
    assert not user.marks("fit", Band)
    assert "have not reached" in user.plot("fit").figure.note
    assert "0.148" not in user.texts("coefficients")
    user.key("End")
    assert len(user.marks("fit", Band)) == 2
    assert {"0.0892", "0.148"} <= set(user.texts("coefficients"))
    user.set({"model.ridge": 1})
    assert not user.marks("fit", Band)
    assert "under a penalty" in user.plot("fit").figure.note
    assert "standard error" not in user.texts("coefficients")


def test_the_question_shows_a_band_as_wide_as_the_fan_and_counts_the_new_points(user):
    user.command("How sure is the fit?")
    data = user.scene.data
    low, high = user.marks("fan", Line, "confidence-band")
    _, half = textbook_band(data, low.x, for_new_points=False)
    assert high.y - low.y == approx(2 * half)
    fan = np.array([np.interp(low.x, line.x, line.y) for line in user.plot("fan").figure.backdrop])
    assert 0.88 < np.mean((low.y <= fan) & (fan <= high.y)) < 0.99

    new = data.rows(Role.VALIDATION)
    middle, half = textbook_band(data, data.x[new, 0], for_new_points=True)
    inside = np.sum(np.abs(data.y[new] - middle) <= half)
    assert f"holds {inside} of the {len(new)} validation points" in user.plot("fit").figure.note


@pytest.mark.thorough
def test_the_cards_stay_legible_with_bands_on_any_experiment(user):
    start = user.scene
    for name, edits in {**EXPERIMENTS, "categories": choosing("penguin-mass")}.items():
        user.session.swap_history(SceneHistory(start))
        user.set(edits)
        user.set({"display.show": BOTH, "display.cards": ("fit", "fan", "coefficients")})
        assert faults(user.window) == [], name
