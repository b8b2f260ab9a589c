import numpy as np
import pytest

from gradlab.core.settings import DescentSettings
from gradlab.files.catalogue import choosing, opening_scene
from gradlab.study.history import SceneHistory
from gradlab.study.solve import Solver, solve
from gradlab.study.wording import run_labels
from gradlab.text.refusals import Refusal
from tests.makers import scene_of


def test_eta_follows_a_mark_and_otherwise_stays():
    moved = {"points": opening_scene().data.moving(0, [3.0], 9.0)}
    on_mark, free = (solve(opening_scene().edit({"descent.eta": eta}).edit(moved)) for eta in ("2/L", 0.77))
    assert on_mark.run.rate.eta == 2 / on_mark.solution.bound.largest < 0.77
    assert free.run.rate.eta == 0.77


@pytest.mark.parametrize("edits", [{"model.kind": "logistic"}, choosing("parabola")])
def test_a_new_model_or_data_set_starts_afresh(edits):
    scene = scene_of("line", descent__eta=0.3, start=[[1, 2]]).edit(edits)
    assert (scene.descent.eta, scene.start) == ("1/L", ())


def test_the_start_is_in_the_datas_units_at_any_degree_and_scaling():
    result = solve(scene_of("line", start=[[1, 2]], model__degree=3, model__scaling="whiten", steps=0))
    assert result.solution.problem.fit_at(result.run.final).raw[0] == pytest.approx([1, 2, 0, 0], abs=1e-12)


@pytest.mark.parametrize(
    "edits",
    [
        {"model.degree": 21},
        {"model.degree": 1.5},
        {"model.ridge": -1},
        {"model.ridge": float("nan")},
        {"descent.eta": 0},
        {"steps": 10**6 + 1},
        {"model.kind": "tree"},
        {"model.penalise_bias": 1},
        {"display.cards": []},
        {"nothing": 1},
        {"pins": [DescentSettings()] * 7},
        {"start": [["a"]]},
        {"split": (0.6, 0.5, 0)},
    ],
)
def test_bad_edits_are_refused(edits):
    with pytest.raises(Refusal):
        opening_scene().edit(edits)


def test_undo_does_not_take_back_a_look_at_the_test_set():
    history = SceneHistory(scene_of("lecture-sine"))
    history.push(history.value.edit({"test.revealed": True}))
    history.move(-1)
    assert (history.value.test.revealed, history.value.test.looks) == (False, 1)
    history.move(1)
    assert (history.value.test.revealed, history.value.test.looks) == (True, 2)


def test_the_first_slice_reaches_the_playhead_and_the_last_equals_a_fresh_solve():
    scene = scene_of("lecture-line", descent__eta=0.001, pins=[DescentSettings("adam")])
    first, *_, last = Solver().slices(scene, playhead=900)
    assert 900 <= first.run.steps < last.run.steps == 10_000
    assert last.run.loss.tolist() == solve(scene).run.loss.tolist()


def test_runs_are_labelled_by_what_differs():
    pins = [DescentSettings(eta=0.2), DescentSettings("momentum", beta=0.5), DescentSettings("momentum")]
    labels = run_labels(solve(scene_of("lecture-line", pins=pins, steps=1)).runs)
    assert labels == ["η = 0.386", "η = 0.2", "Momentum, β = 0.5", "Momentum, β = 0.9"]


def test_the_order_of_an_edits_keys_does_not_matter():
    edits = {
        "descent.eta": 0.3, "descent.optimiser": "adam", "start": [[1, 2]], "steps": 7, "solver": "normal",
        "model.kind": "softmax", "display.features": [1, 0], "test.revealed": True, **choosing("moons"),
    }  # fmt: skip
    random = np.random.default_rng(0)
    (scene,) = {
        opening_scene().edit({path: edits[path] for path in random.permutation(list(edits))})
        for _ in range(30)
    }
    assert (scene.descent.eta, scene.start, scene.steps, scene.model.kind) == (0.3, ((1, 2),), 7, "softmax")
