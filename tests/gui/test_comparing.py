"""Keeping a set-up for comparison: what it holds, what it follows, and where it is drawn."""

import numpy as np
import pytest
from pytest import approx

from gradlab.files.catalogue import choosing
from gradlab.files.scenes import scene_to_text
from gradlab.gui.documents.snapshot_format import points_to_bytes, snapshot_from_bytes, snapshot_to_bytes
from gradlab.gui.plotting.lines import Line


def training(user):
    data = user.scene.data
    return data.x[data.training, 0], data.y[data.training]


@pytest.mark.thorough
def test_a_run_kept_on_raw_inputs_is_not_recomputed_and_its_path_is_left_out(user):
    user.set({"descent.eta": 0.1, "display.cards": ["fit", "surface", "loss"], "display.loss": "loss"})
    user.click(user.window.sidebar.kept.keep)
    user.click(user.control("model.scaling").buttons["standard"])
    x, y = training(user)
    X = np.column_stack([np.ones_like(x), x])
    w = np.zeros(2)
    for _ in range(5):
        w -= 0.1 * 2 * X.T @ (X @ w - y) / len(y)
    user.key(*["Right"] * 5)
    (curve,) = user.marks("fit", Line, "pins")
    assert curve.y == approx(w[0] + w[1] * np.asarray(curve.x))
    assert "raw" in user.window.sidebar.kept.rows[0].name.text
    assert user.marks("surface", Line, colour="pin0") == []
    assert "the loss surface is different: raw" in user.plot("surface").figure.note
    assert user.marks("loss", Line, colour="pin0")
    user.set({"model.ridge": 1})
    assert user.marks("loss", Line, colour="pin0") == []
    assert "the loss or the penalty is different" in user.plot("loss").figure.note


@pytest.mark.thorough
def test_a_kept_cubic_follows_the_points_unless_it_is_frozen(user):
    user.set({"model.degree": 3, "solver": "exact"})
    user.key("Ctrl+P")
    user.set({"model.degree": 1})
    user.click(user.plot("fit"), user.pixel("fit", 0.1, 4.8))
    cubic = np.polyfit(*training(user), 3)
    (curve,) = user.marks("fit", Line, "pins")
    assert len(curve.x) > 20
    assert curve.y == approx(np.polyval(cubic, curve.x))

    row = user.window.sidebar.kept.rows[0]
    user.click(row.freeze)
    user.click(user.plot("fit"), user.pixel("fit", 1.5, 2))
    (curve,) = user.marks("fit", Line, "frozen")
    assert curve.y == approx(np.polyval(cubic, curve.x))
    user.click(row.beside)
    assert user.frame.result.beside.solution.best.raw[0] == approx(cubic[::-1])
    user.click(row.beside)

    user.click(row.freeze)
    (curve,) = user.marks("fit", Line, "pins")
    assert curve.y == approx(np.polyval(np.polyfit(*training(user), 3), curve.x))


@pytest.mark.thorough
def test_the_button_stays_in_reach_and_in_its_place(user):
    user.resize(1280, 720)
    keep = user.window.sidebar.kept.keep
    place = keep.mapTo(user.window, keep.rect().center())
    user.key(*["Ctrl+P"] * 6, *["F"] * 3)
    assert len(user.scene.kept) == 9
    assert keep.mapTo(user.window, keep.rect().center()) == place
    assert user.window.childAt(place) is keep


@pytest.mark.parametrize(
    "change", [{"model.kind": "softmax"}, {"model.degree": 3}, {"model.hidden": [2]}], ids=str
)
def test_a_kept_classifier_keeps_its_own_boundary(user, change):
    user.set({**choosing("overlapping"), "solver": "exact", "steps": 50, "display.cards": ["fit", "loss"]})
    w = user.frame.fit.raw[0]
    user.key("Ctrl+P")
    user.set(change)
    (boundary,) = user.marks("fit", Line, "pins")
    scores = w[0] + w[1] * np.asarray(boundary.x) + w[2] * np.asarray(boundary.y)
    assert np.nanmax(np.abs(scores)) < 1e-6


def test_kept_set_ups_come_back_from_a_recovery_copy(user, tmp_path):
    user.key("Ctrl+P", "F")
    user.click(user.plot("fit"), user.pixel("fit", 0.1, 4.8))
    files = {}

    def file_for(data):
        name = files.setdefault(data, f"{len(files)}.npz")
        (tmp_path / name).write_bytes(points_to_bytes(data))
        return name

    content = snapshot_to_bytes(user.window.workspace.snapshot(), file_for)
    assert scene_to_text(snapshot_from_bytes(content, tmp_path).scene.values[-1]) == scene_to_text(user.scene)
