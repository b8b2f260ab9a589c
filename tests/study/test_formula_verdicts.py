"""What is said of a formula's run, where it starts, and how its mistakes are worded."""

import numpy as np
import pytest

from gradlab.core.data.dataset import Dataset
from gradlab.files.catalogue import choosing, opening_scene
from gradlab.study.scene.moves import from_zero
from gradlab.study.solve import Solver, solve
from gradlab.study.verdict.remedies import first_that_works
from gradlab.study.verdict.verdict import verdict
from gradlab.text.refusals import BadFormula

YEARS = np.arange(2000.0, 2025)
EUROS = 1060 * 1.08 ** (YEARS - 2000) + 80 * np.sin(YEARS)


def points(x, y, **more):
    return Dataset(np.array(x, float).reshape(-1, 1), np.array(y, float), features=("year",), **more)


def scene_of(data, formula, **edits):
    return opening_scene().edit({"data": data}).edit({"model.formula": formula, "steps": 400, **edits})


def judged(scene):
    *_, answer = Solver().slices(scene)
    found = verdict(answer)
    *_, remedy = first_that_works(answer, found.remedies)
    return found, remedy


@pytest.mark.parametrize("formula", ["w0 exp(w1 (x-2000))", "w0*e^(w1*x)"])
def test_a_stall_has_its_cause_and_no_talk_of_valleys(formula):
    scene = scene_of(points(YEARS, EUROS), formula)
    found, remedy = judged(scene)
    assert found.headline == "Stalls on a slope"
    assert "as sharply along w₁ as along w₀" in found.sentence
    assert "another start" not in found.sentence
    assert solve(scene.edit(remedy.edits)).run.loss[-1] < 0.99 * solve(scene).run.loss[-1]


def test_other_valleys_are_mentioned_only_at_the_bottom_of_one():
    sine = opening_scene().edit(choosing("lecture-sine")).data
    assert (
        "another start" in verdict(solve(scene_of(sine, "w0 sin(w1 x)", start=[[1, 5]], steps=3000))).sentence
    )
    assert "another start" not in verdict(solve(scene_of(sine, "w0 w1 x"))).sentence


def test_separable_classes_make_the_weights_grow():
    data = points([0, 1, 2, 4, 5, 6], [0, 0, 0, 1, 1, 1], classes=("a", "b"))
    found, remedy = judged(scene_of(data, "w0 (x - w1)", steps=2000))
    assert (found.headline, remedy.label) == ("Weights keep growing", "Add ridge")


def test_the_start_suits_the_first_point_and_a_far_run_is_a_warning():
    scene = scene_of(points([], []), "w0 exp(w1 x)").edit({"points": points([37], [1.1])})
    assert solve(scene).run.loss[0] < 10
    found, remedy = judged(scene.edit({"start": [[1, 1]]}))
    assert (found.tone, found.headline) == ("warning", "Far from the points")
    assert remedy.label == "Take a new start"


def test_a_start_from_zero_is_zero():
    scene = scene_of(points(YEARS, EUROS), "w0 sin(w1 x)")
    assert not solve(scene.edit(from_zero(scene))).run.weights_at(0).any()


def test_the_name_of_a_column_is_answered_with_its_letter():
    with pytest.raises(BadFormula, match="Write x in place of “year”") as mistake:
        scene_of(points(YEARS, EUROS), "w0 + w1 year + w2 year^2")
    assert (mistake.value.place, mistake.value.length) == (8, 4)


def test_a_formula_that_new_points_do_not_suit_has_a_way_on():
    _, remedy = judged(scene_of(points(YEARS, EUROS), "w0 exp(w1 x)").edit(choosing("moons")))
    assert remedy.label == "Go back to Degree"
