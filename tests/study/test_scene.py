import pytest

from gradlab.core.limits import Refusal
from gradlab.core.settings import DescentSettings
from gradlab.files.catalogue import choosing, opening_scene
from gradlab.study.scene.history import History
from gradlab.study.solve import Solver, solve
from gradlab.study.verdict import verdict
from gradlab.study.wording import run_labels
from tests.makers import dotted, points, scene_of


def test_eta_follows_a_mark_and_otherwise_stays():
    moved = {"points": opening_scene().data.moving(0, [3.0], 9.0)}
    on_mark, free = (solve(opening_scene().edit({"descent.eta": eta}).edit(moved)) for eta in ("2/L", 0.77))
    assert on_mark.run.descent.size.eta == 2 / on_mark.solution.bound.largest < 0.77
    assert free.run.descent.size.eta == 0.77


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
    history = History(scene_of("lecture-sine"))
    history.push(history.scene.edit({"test.revealed": True}))
    history.move(-1)
    assert (history.scene.test.revealed, history.scene.test.looks) == (False, 1)
    history.move(1)
    assert (history.scene.test.revealed, history.scene.test.looks) == (True, 2)


def test_the_first_slice_reaches_the_playhead_and_the_last_equals_a_fresh_solve():
    scene = scene_of("lecture-line", descent__eta=0.001, pins=[DescentSettings("adam")])
    first, *_, last = Solver().slices(scene, playhead=900)
    assert 900 <= first.run.steps < last.run.steps == 10_000
    assert last.run.loss.tolist() == solve(scene).run.loss.tolist()


def test_runs_are_labelled_by_what_differs():
    pins = [DescentSettings(eta=0.2), DescentSettings("momentum", beta=0.5), DescentSettings("momentum")]
    labels = run_labels(solve(scene_of("lecture-line", pins=pins, steps=1)).runs)
    assert labels == ["η = 0.386", "η = 0.2", "Momentum, β = 0.5", "Momentum, β = 0.9"]


NO_POINTS = opening_scene().data.cleared()


@pytest.mark.parametrize(
    ("name", "edits", "headline", "words", "after_remedy"),
    [
        ("lecture-line", {}, "Converges", "step 279", None),
        ("lecture-line", {"descent__eta": "best"}, "Converges", "zigzags", None),
        ("lecture-line", {"descent__eta": "2/L"}, "Oscillates", "for ever", "Converges"),
        ("lecture-line", {"descent__eta": 0.7711}, "Diverges", "0.7711 is above 2/L = 0.771", "Converges"),
        ("lecture-line", {"descent__eta": 0.001}, "Too slow", "109,969 steps", "Converges"),
        ("lecture-line", {"model__degree": 8}, "Too slow", "flat", "Converges"),
        (
            "lecture-line",
            {"descent__optimiser": "momentum", "descent__eta": 1.0},
            "Converges",
            "2(1+β)/L = 1.46",
            None,
        ),
        ("lecture-line", {"descent__batch": 1, "steps": 2000}, "Jitters", "few points", None),
        ("lecture-line", {"points": NO_POINTS}, "No points", "Click", None),
        ("lecture-line", {"points": points([2, 2, 2], [1, 2, 6])}, "Converges", "trough", None),
        ("lecture-line", {"points": points([2], [1])}, "Converges", "fewer points", None),
        ("lecture-sine", {"model__degree": 14}, "Overfits", "447,627", None),
        ("lecture-sine", {"solver": "normal"}, "Normal equations", "true fit", None),
        (
            "lecture-line",
            {"points": points([2, 2], [1, 2]), "solver": "normal"},
            "Singular matrix",
            "no answer",
            "Exact fit",
        ),
        ("blobs", {"steps": 3000}, "No finite optimum", "grow for ever", None),
        ("blobs", {"solver": "exact"}, "No finite optimum", "separable", "Exact fit"),
        ("blobs", {"points": points([1, 2], [1, 1], 2)}, "One class", "another class", None),
        ("three-blobs", {"model__kind": "logistic"}, "Too many classes", "softmax", "Converges"),
        (
            "three-blobs",
            {"points": points([1, 2, 3, 4], [0, 2, 0, 2], 3)},
            "Converges",
            "“1” has no training points",
            None,
        ),
    ],
)
def test_every_outcome_has_a_sentence_and_its_remedy_works(name, edits, headline, words, after_remedy):
    def judged(scene):
        *_, result = Solver().slices(scene)
        return verdict(result)

    scene = scene_of(name).edit(dotted(edits))
    said = judged(scene)
    assert said.headline == headline
    assert words in said.sentence
    assert after_remedy is None or judged(scene.edit(said.edits)).headline == after_remedy
