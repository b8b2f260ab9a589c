"""Kept set-ups in scenes, in lessons, and in what is handed on."""

from dataclasses import replace

import numpy as np
import pytest

import gradlab
from gradlab.files.handing_on import to_hand_on
from gradlab.files.lesson_edits import applied
from gradlab.files.recording import edits_between
from gradlab.files.scenes import scene_from_text, scene_to_text
from gradlab.study.scene.moves import keeping, set_up_of
from gradlab.study.solve import solve

X = np.arange(10.0)
EARLIER = gradlab.scene(X, X**2 + 0.123456).edit({"split": (0, 0.3, 0)})
FROZEN = replace(set_up_of(EARLIER), frozen=gradlab.freeze(EARLIER).frozen[0], points=EARLIER.data)
LATER = gradlab.scene(X, 3 * X, degree=2)
MIXED = LATER.edit({"kept": [set_up_of(EARLIER), FROZEN], "pins": [{"eta": 0.001}], "display.beside": 2})


def test_every_kind_of_set_up_opens_with_the_same_numbers():
    opened = scene_from_text(scene_to_text(MIXED))
    assert scene_to_text(opened) == scene_to_text(MIXED)
    line, frozen, pin = solve(opened.edit({"steps": 5})).kept
    assert line.solution.best.raw[0] == pytest.approx([0, 3], abs=1e-9)
    rows = EARLIER.data.training
    assert frozen.solution.best.raw[0] == pytest.approx(np.polyfit(X[rows], X[rows] ** 2 + 0.123456, 1)[::-1])
    assert (pin.scene.model.degree, pin.run.rate.eta) == (2, 0.001)


def test_the_same_set_up_stays_side_by_side_when_another_goes():
    assert MIXED.edit({"kept": MIXED.kept[1:]}).beside is FROZEN
    assert MIXED.edit({"pins": ()}).beside is FROZEN
    assert MIXED.edit({"frozen": ()}).display.beside == 0


def test_frozen_points_are_handed_on_only_where_they_are_shown():
    assert ".123456" in scene_to_text(MIXED)
    hidden = to_hand_on(MIXED.edit({"display.beside": 0}))
    assert (hidden.kept[1].points, hidden.frozen) == (None, MIXED.frozen)
    assert to_hand_on(MIXED).beside.points.y.tolist() == EARLIER.data.y[EARLIER.data.training].tolist()
    assert len(to_hand_on(EARLIER.edit({"kept": [FROZEN]})).kept[0].points) == 7


def test_a_click_records_a_kept_set_up_without_the_whole_scene():
    after = LATER.edit(keeping(LATER)).edit({"model.degree": 5, "display.beside": 1})
    edits = edits_between(LATER, after)
    assert set(edits) == {"kept", "model.degree", "display.beside"}
    assert applied(LATER, edits) == after


@pytest.mark.parametrize(
    "entry", [3, {"solver": "exact"}, {"model": {"degree": -1}}, {"points": "regression"}]
)
def test_a_bad_set_up_is_refused(entry):
    with pytest.raises(gradlab.Refusal, match="kept"):
        applied(LATER, {"kept": [entry]})
