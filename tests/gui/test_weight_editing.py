"""Weights are typed and dragged, in their table and on a network."""

import numpy as np
import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest

from tests.gui.scenes import arrange


def type_at(user, card, place, text, key="Return"):
    user.click(user.plot(card).viewport(), place)
    assert user.plot(card).entry_field.hasFocus()
    QTest.keyClicks(user.plot(card).entry_field, text)
    user.key(key)
    assert not user.plot(card).entry_field.isVisible()


def cell(user, index):
    return user.card("coefficients").view.cells[index].center()


@pytest.mark.thorough
@pytest.mark.parametrize(("name", "solver"), [("line", "descent"), ("line", "exact"), ("softmax", "descent")])
def test_a_typed_weight_starts_the_descent_from_the_weights_on_screen(user, name, solver):
    arrange(user, name)
    user.set({"display.cards": ["coefficients"], "solver": solver, "model.scaling": "standard"})
    before = user.scene
    wanted = user.frame.fit.raw.copy()
    wanted.flat[1] = -7.25
    type_at(user, "coefficients", cell(user, 1), "-7.25")
    assert user.frame.step == 0
    assert user.frame.fit.raw == pytest.approx(wanted)
    assert "−7.25" in user.texts("coefficients")
    user.key("Ctrl+Z")
    assert user.scene == before


def test_a_drag_is_one_step_of_undo_and_bad_typing_changes_nothing(user):
    arrange(user, "line")
    user.set({"display.cards": ["coefficients"]})
    before = user.scene
    shown = user.frame.fit.raw[0]
    for text, key in (("two", "Return"), ("inf", "Return"), ("5", "Escape"), ("", "Return")):
        type_at(user, "coefficients", cell(user, 0), text, key)
        assert user.scene == before
    user.drag(user.plot("coefficients").viewport(), cell(user, 0), cell(user, 0) - QPointF(0, 40))
    assert user.scene.start[0][0] > shown[0]
    assert user.scene.start[0][1] == shown[1]
    user.key("Ctrl+Z")
    assert user.scene == before


def test_an_edge_and_a_bias_of_a_network_are_edited(user):
    arrange(user, "classes")
    user.set({"model.hidden": [3], "display.cards": ["network"]})
    user.session.seek(20)
    user.settle()
    wiring = user.card("network").view._wiring(user.frame, user.plot("network").port)
    wanted = user.frame.iterate.weights.copy()
    hidden, output = wiring.fit.network.layers(wanted)
    x0, y0, x1, y1 = (end[2] for end in wiring.ends(2))
    edge = user.pixel("network", (x0 + x1) / 2, (y0 + y1) / 2)
    type_at(user, "network", edge, "4")
    type_at(user, "network", user.pixel("network", *np.transpose(wiring.bias_knobs(1))[1]), "-2")
    output[0, 3] = 4
    hidden[1, 0] = -2
    assert user.frame.step == 0
    assert np.array_equal(user.frame.iterate.weights, wanted)
    user.drag(user.plot("network").viewport(), edge, edge + QPointF(0, 30))
    assert user.scene.start[0][-1] < 4
    user.key("Ctrl+Z")
    assert np.array_equal(user.scene.start, wanted)
