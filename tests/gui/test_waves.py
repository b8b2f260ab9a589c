"""Waves in the window."""

import numpy as np
import pytest

from gradlab.files.catalogue import choosing
from gradlab.gui.plotting.annotations import Rule
from gradlab.gui.plotting.lines import Line
from tests.bases import waves


@pytest.mark.thorough
def test_the_degree_control_follows_the_basis(user):
    user.set({"solver": "exact", "display.cards": ("fit",)})
    user.click(user.control("model.basis").buttons["waves"])
    user.type("model.degree", "30")
    control = user.control("model.degree")
    assert (user.scene.model.degree, control.slider.title) == (30, "Waves")
    user.click(user.control("model.basis").buttons["powers"])
    assert (user.scene.model.degree, control.slider.title) == (20, "Degree")
    user.key("Ctrl+Z")
    assert (user.scene.model.basis, user.scene.model.degree) == ("waves", 30)


@pytest.mark.thorough
def test_the_verdict_says_why_two_features_have_no_fit(user):
    user.set({**choosing("overlapping"), "model.basis": "waves"})
    assert "Waves need one feature" in user.verdict.sentence
    assert [remedy.label for remedy in user.verdict.remedies] == ["Use powers"]


@pytest.mark.thorough
def test_the_question_draws_the_whole_double_descent(user):
    user.trigger("What if weights outnumber points (double descent)?")
    user.settle()
    data = user.scene.data
    x, y, new = data.x[data.training], data.y[data.training], data.roles == 1
    curve = user.marks("by-degree", Line, "validation-error")[0]
    assert 10**curve.x - 1 == pytest.approx(range(201))
    for size in (0, 5, 14, 30, 200):
        predicted = waves(data.x[new], x, size) @ np.linalg.lstsq(waves(x, x, size), y)[0]
        assert 10 ** curve.y[size] == pytest.approx(np.mean((predicted - data.y[new]) ** 2), rel=1e-5)
    (threshold,) = user.marks("by-degree", Rule, dash="dash")
    assert threshold.x == pytest.approx(curve.x[14])
    assert "0.06957 (5 waves) before the threshold, and 0.08275 (200 waves)" in " ".join(
        user.texts("by-degree")
    )
    user.click(user.plot("by-degree"), user.pixel("by-degree", curve.x[9], 1))
    assert user.scene.model.degree == 9


@pytest.mark.thorough
def test_the_card_names_its_waves_and_gives_the_reason_that_suits_the_scaling(user):
    user.set({"model.basis": "waves", "solver": "exact", "display.cards": ["by-degree"]})
    assert user.window.stage.board.card("by-degree").title.text() == "Error against waves"
    assert "Wave k is divided by k" in user.plot("by-degree").figure.note
    user.set({"model.scaling": "standard"})
    assert "no longer prefers slow waves" in user.plot("by-degree").figure.note
