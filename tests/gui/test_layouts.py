"""The Likelihood, Convergence and Overfitting layouts."""

import math
import threading

import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from gradlab.core.data.dataset import Role
from gradlab.core.losses import LOSSES
from gradlab.core.models.linear import Linear
from gradlab.core.optimisers import OPTIMISERS
from gradlab.files.catalogue import choosing
from gradlab.gui.dialogs.split import SplitDialog
from gradlab.gui.plotting.dots import Dots
from gradlab.study.scene.view_names import VIEW_TITLES
from gradlab.text.numerals import number, parse
from tests.makers import points
from tests.toys import LogCosh


def arrange(user, data, layout):
    user.choose(user.window.sidebar.data.chooser, data)
    user.click(user.window.topbar.layouts.buttons[layout])


@pytest.mark.thorough
def test_the_four_samples_match_a_hand_calculation(user):
    arrange(user, "lecture-samples", "likelihood")
    assert user.window.transport.loss.text == "J = 0.6931"
    assert {"0.5", "0.6931", "−0.5", "−2"} <= set(user.texts("graph"))
    user.key("Right")
    # w = 0.09 · (0.375, −0.25, 0.625) and b = 0; the first sample is (1, 0, 4) with y = 1.
    z = 0.09 * (0.375 + 4 * 0.625)
    a = 1 / (1 + math.exp(-z))
    shown = [value for value in map(parse, user.texts("graph")) if value is not None]
    for by_hand in (z, a, -math.log(a), -1 / a, a - 1, 4 * (a - 1)):
        assert pytest.approx(by_hand, rel=5e-4) in shown
    assert user.texts("graph")[1].count(number(4 * (a - 1), 6)) == 2
    user.choose(user.window.transport.speed, 1000)
    user.key("Space")
    user.wait_until(lambda: not user.session.playback.playing)
    assert user.window.transport.loss.text == "J = 0.2626"
    assert user.texts("likelihood")[-3:] == ["0.35", "−1.05", "0.2626"]
    assert user.verdict.headline == "No finite optimum"


def test_a_selection_in_one_view_is_the_selection_in_all(user):
    arrange(user, "lecture-samples", "likelihood")
    user.set({"display.cards": ["fit", "likelihood", "points", "graph"], "display.map": "features"})
    user.click(user.plot("likelihood"), user.pixel("likelihood", 2, 0.3))
    table = user.card("points").editor.table
    assert (user.card("graph").caption.text, table.currentIndex().row()) == ("point 3, step 0", 2)
    user.click(user.plot("fit"), user.pixel("fit", -1, 2))
    assert (user.card("graph").caption.text, table.currentIndex().row()) == ("point 4, step 0", 3)
    assert "x3 = −1" in user.plot("fit").figure.note


@pytest.mark.thorough
def test_the_table_of_points_is_editable(user):
    user.set(choosing("lecture-samples"))
    user.click(user.window.sidebar.data.table)
    table = user.card("points").editor.table
    user.click(table.viewport(), table.visualRect(table.model().index(1, 2)).center())
    user.key("7", ",", "5", "Return")
    assert user.scene.data.x[1].tolist() == [2, 1, 7.5]


@pytest.mark.thorough
def test_painting_a_third_class_leads_to_softmax_and_its_probe(user):
    user.click(user.control("model.kind").buttons["logistic"])
    user.choose(user.control("tools").classes, 2)
    user.click(user.plot("fit"), user.pixel("fit", -3, 2))
    assert user.scene.model.kind == "softmax"
    user.key("End")
    user.move(user.plot("fit"), user.pixel("fit", -3, 2) + QPointF(1, 1))
    bars = user.plot("fit").probe.bars
    assert sum(bar[1] for bar in bars) == pytest.approx(1)
    assert "ŷ − y = −" in bars[2][3]


@pytest.mark.thorough
def test_pinned_runs_race_and_follow_the_data(user):
    user.click(user.window.sidebar.kept.keep)
    user.choose(user.control("solver"), "momentum")
    user.type("descent.beta", "0.6")
    user.set({"display.cards": ["fit", "race"]})
    assert user.texts("race")[-8:] == [
        "Momentum, β = 0.6",
        "0.386",
        "69",
        "3.7",
        "Gradient descent",
        "0.386",
        "279",
        "3.7",
    ]
    user.click(user.plot("fit"), user.pixel("fit", 1.0, 1.5))
    assert "279" not in user.texts("race")
    user.click(user.window.sidebar.kept.rows[0].remove)
    assert user.scene.kept == ()


@pytest.mark.thorough
def test_each_optimiser_enables_only_its_own_settings(user):
    for name, optimiser in OPTIMISERS.items():
        user.set({"descent.optimiser": name, "steps": 50, "display.cards": ["step"]})
        assert {s for s in ("beta", "rho", "beta2") if user.control(f"descent.{s}").isEnabled()} == set(
            optimiser.settings
        )
        assert number(user.frame.run.weights_at(1)[0, 1]) == user.texts("step")[-1]


@pytest.mark.thorough
def test_mini_batches_count_epochs(user):
    user.click(user.window.sidebar.descent.more)
    user.set({"steps": 100})
    user.type("descent.batch", "10")
    user.key("End")
    assert user.window.transport.position.text == "step 100, epoch 20"


def test_eta_can_be_dragged_on_the_rate(user):
    user.click(user.window.topbar.layouts.buttons["convergence"])
    user.drag(user.plot("rate"), user.pixel("rate", 0.3, 0.5), user.pixel("rate", 0.734, 0.5))
    assert user.scene.descent.eta == "best"
    assert "predicted: × 0.9039 per step" in user.texts("loss")


def test_a_classifiers_hessian_is_never_the_gui_threads_work(user, monkeypatch):
    threads, hessian = set(), Linear.hessian
    monkeypatch.setattr(
        Linear, "hessian", lambda *given: threads.add(threading.current_thread()) or hessian(*given)
    )
    user.set({**choosing("three-blobs"), "display.eigen_axes": True, "steps": 5})
    assert any("curvature" in text for text in user.texts("surface"))
    assert threads
    assert threading.main_thread() not in threads


def test_the_bowl_turns_and_conditioning_switches_the_scaling(user):
    user.set({"display.cards": ["bowl", "conditioning"]})
    before = user.plot("bowl").grab().toImage()
    user.drag(user.plot("bowl"), QPointF(100, 100), QPointF(200, 120))
    assert user.plot("bowl").grab().toImage() != before
    user.click(user.plot("conditioning"))
    assert "κ = 1" in user.window.sidebar.descent.curvature.text.split("   ")


def test_the_far_future_is_drawn_on_the_data(user):
    user.set({**choosing("lecture-sine"), "model.degree": 14, "display.cards": ["fit", "future"]})
    user.click(user.plot("future"), user.pixel("future", 12, 0))
    assert "validation loss: 3.98" in user.texts("future")
    assert "step 10¹²" in user.texts("fit")


@pytest.mark.thorough
def test_the_window_shows_the_lectures_table(user):
    arrange(user, "lecture-sine", "overfitting")
    assert user.frame.fit is user.frame.exact
    assert (
        user.texts("errors")[1]
        == "Only a few degrees are listed. Noise σ² = 0.04. Green marks the lowest of these rows."
    )
    assert np.reshape(user.texts("errors")[2:], (6, 7)).tolist() == [
        ["degree", "λ", "training", "validation", "test", "bias²", "variance"],
        ["1", "0", "0.2521", "0.2591", "?", "0.2543", "0.004882"],
        ["3", "0", "0.01322", "0.09513", "?", "0.007594", "0.01223"],
        ["9", "0", "0.00647", "0.8074", "?", "≈ 0", "3.639"],
        ["14", "0", "0", "447,627", "?", "≈ 0", "711,232"],
        ["14", "0.001", "0.0177", "0.06885", "?", "0.01621", "0.03636"],
    ]


@pytest.mark.thorough
def test_the_test_set_stays_covered_and_looks_are_counted(user):
    def drawn():
        return sum(np.size(mark.x) for mark in user.plot("fit").figure.marks if isinstance(mark, Dots))

    arrange(user, "lecture-sine", "overfitting")
    user.drag(user.plot("by-degree"), user.pixel("by-degree", 3, 0), user.pixel("by-degree", 12, 0))
    assert user.scene.model.degree == 12
    user.click(user.button("by-degree", "Choose by validation"))
    assert (user.scene.model.degree, user.scene.test.looks, drawn()) == (4, 0, 215)
    for text in ("Reveal the test set", "Cover the test set", "Reveal the test set"):
        user.click(user.button("by-degree", text))
    assert (user.plot("by-degree").picture.note, drawn()) == ("(looks at the test set: 2)", 415)


@pytest.mark.thorough
def test_own_points_are_split_only_on_request(user):
    user.set({"data": points(np.arange(40), np.arange(40) % 7)})
    user.click(user.window.topbar.layouts.buttons["overfitting"])
    assert not user.session.own_scene.data.roles.any()
    assert "bias and noise cannot be told apart" in user.texts("parts")[1]
    user.command("Hold out points…")
    QTest.mouseClick(user.window.findChild(SplitDialog).split, Qt.MouseButton.LeftButton)
    assert [len(user.scene.data.rows(role)) for role in Role] == [24, 8, 8]


@pytest.mark.thorough
@pytest.mark.parametrize("solver", ["descent", "exact"])
def test_every_view_copes_with_a_loss_that_has_no_known_optimum(user, monkeypatch, solver):
    monkeypatch.setitem(LOSSES["linear"], "squared", LogCosh)
    user.set({**choosing("parabola", 20), "model.degree": 2, "steps": 200, "solver": solver})
    assert user.verdict.headline == "Optimum unknown"
    views = list(VIEW_TITLES)
    for first in range(0, len(views), 4):
        user.set({"display.cards": views[first : first + 4]})
        for card in user.window.stage.board.cards:
            assert not {"exact solution", "w*", "no optimum"} & set(user.texts(card.name))


@pytest.mark.thorough
def test_a_network_is_named_as_one_in_every_layout(user):
    assert user.window.sidebar.model.summary.text == "linear regression"
    user.set({"steps": 50, "model.hidden": [2]})
    assert user.control("model.hidden").isVisible()
    assert user.window.sidebar.model.summary.text == "neural network"


@pytest.mark.thorough
def test_separable_classes_are_compared_by_stand_ins_and_a_tie_goes_to_the_simplest(user):
    user.set({**choosing("blobs"), "steps": 50, "fresh": 20, "display.cards": ["by-degree"]})
    user.set({"model.degree": 2})
    assert {"best", "separable: stand-in", "validation 0% wrong"} <= set(user.texts("by-degree"))
    figure = user.plot("by-degree").figure
    assert "Stand-in: the fit with ridge λ = 0.001" in figure.note
    assert figure.buttons[0].edits == {"model.degree": 1}
    user.set({"model.ridge": 0.1})
    assert "best" in user.texts("by-degree")
    assert "stand-in" not in " ".join(user.texts("by-degree")).lower()


@pytest.mark.thorough
def test_the_first_captions_outlast_another_layout_and_give_way_to_a_short_card(user):
    user.set({"display.show": ["guide"]})
    user.key("Ctrl+2", "Ctrl+1")
    assert "mean loss of the points" in user.plot("loss").picture.note
    user.resize(960, 470)
    # Three cards would stand side by side here, but a fourth makes two short rows.
    user.set({"display.cards": ["fit", "surface", "loss", "weights"]})
    assert user.plot("loss").picture.note == ""


def test_two_cards_write_a_factor_near_one_alike(user):
    user.click(user.window.topbar.layouts.buttons["convergence"])
    user.set({"model.degree": 5, "steps": 20})
    headline = user.plot("rate").figure.headline.text
    assert headline.startswith("× (1 − ")
    assert f"predicted: {headline}" in user.texts("loss")


def test_a_round_bowl_has_no_steepest_direction(user):
    user.click(user.window.topbar.layouts.buttons["convergence"])
    user.set({"model.scaling": "standard"})
    assert "L = μ = 2" in user.texts("surface")
    assert not any("steepest" in text for text in user.texts("surface"))


def test_the_scaling_row_shows_whitening_while_it_is_in_force(user):
    buttons, whiten = user.control("model.scaling").buttons, user.window.sidebar.model.whiten
    assert not buttons["whiten"].isVisible()
    user.click(user.reach(whiten))
    assert buttons["whiten"].isVisible()
    assert buttons["whiten"].isChecked()
    user.click(user.reach(buttons["raw"]))
    assert not buttons["whiten"].isVisible()
    assert not whiten.isChecked()
