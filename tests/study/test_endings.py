"""Runs that pass through w*, stall, bounce or learn nothing. Each sentence is held to `clauses.py`."""

from types import SimpleNamespace

import numpy as np
import pytest

from gradlab.study.report import report
from gradlab.study.solve import solve
from gradlab.study.verdict.remedies import first_that_works
from tests.differential.clauses import check_remedy, check_verdict
from tests.differential.judge import Truth
from tests.makers import dotted, points, scene_of

AREAS = [45, 52, 60, 68, 75, 83, 90, 104, 118]
PRICES = 1000.0 * np.array([118, 131, 149, 171, 176, 420, 214, 251, 279])
MOMENTUM = {"model__scaling": "standard", "descent__optimiser": "momentum", "descent__eta": 0.5}


def scene_with(data, **edits):
    return scene_of("line").edit({"data": data, **dotted(edits)})


def judged(scene):
    """The verdict, checked clause by clause, and the label of the remedy that is offered."""
    result = solve(scene)
    problem = result.solution.problem
    said = check_verdict(
        SimpleNamespace(result=result, problem=problem) if problem.network else Truth(result)
    )
    *_, remedy = first_that_works(result, said.remedies)
    assert check_remedy(result, said) == bool(remedy)
    return said, remedy and remedy.label


def test_momentum_that_passes_through_the_optimum_converges_only_when_it_settles():
    scene = scene_of("lecture-line", **MOMENTUM)
    # H = 2I, so every component of the error is multiplied by the same numbers.
    errors, velocity = [np.linalg.norm(solve(scene).solution.optimum.fit.weights)], 0
    while max(np.abs(errors[-2:])) >= 1e-6:
        velocity = 0.9 * velocity + 2 * errors[-1]
        errors.append(errors[-1] - 0.5 * velocity)
    assert (report(scene).run, report(scene).steps) == ("converged", len(errors) - 2)
    assert "passes through w* at step 1," in judged(scene)[0].sentence


@pytest.mark.parametrize("all_steps", [False, True])
def test_a_run_that_ends_while_passing_through_the_optimum_has_not_converged(all_steps):
    scene = scene_of("lecture-line", steps=1, **MOMENTUM)
    assert report(scene, all_steps=all_steps).run == "stopped"
    assert "only passing through" in judged(scene)[0].sentence


def test_a_run_that_decay_has_stalled_is_not_said_to_bounce():
    y = [5.39, 5.73, 6.08, 6.42, 6.77, 7.11, 7.46, 7.81, 8.15, 12.74, 8.84]
    edits = {"model__loss": "absolute", "descent__eta": 0.005, "descent__decay": 0.01, "steps": 3000}
    scene = scene_with(points(range(4, 15), y), **edits)
    said, remedy = judged(scene)
    assert (report(scene).run, said.headline) == ("stopped", "Stalls")
    assert "decay" in remedy


@pytest.mark.parametrize(("loss", "unit"), [("absolute", 1), ("absolute", 1e-9), ("huber", 1)])
def test_the_default_learning_rate_follows_the_size_of_y(loss, unit):
    scene = scene_with(points(AREAS, unit * PRICES), model__loss=loss, model__scaling="standard", steps=1000)
    least = report(scene.edit({"solver": "exact"})).loss
    assert least <= report(scene).loss < 1.05 * least


def test_huber_keeps_its_guarantee_where_that_learning_rate_can_get_there():
    found = report(scene_of("lecture-line", model__loss="huber"))
    assert (found.run, found.eta) == ("converged", pytest.approx(1 / found.L))


@pytest.mark.parametrize("edits", [{"descent__batch": 1, "descent__decay": 0.01}, {"descent__batch": 4}])
def test_whitening_is_not_offered_for_one_standardised_feature(edits):
    scene = scene_of("lecture-line", model__scaling="standard", descent__eta=1e-4, steps=300, **edits)
    said, remedy = judged(scene)
    assert "Remove correlations" in [candidate.label for candidate in said.remedies]
    assert remedy != "Remove correlations"


def test_a_network_that_bounces_is_told_so():
    said, remedy = judged(scene_of("xor", model__hidden=[8], descent__eta=20, steps=400))
    assert "keeps oscillating" in said.sentence
    assert said.tone == "warning"
    assert remedy.startswith("Divide η")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (points(range(2005, 2025), np.arange(20) > 9, 2), "as large as 2024"),
        (points(1e-5 * np.arange(20), np.arange(20) > 9, 2), "vary by only"),
        (points(np.linspace(800, 2500, 20), np.linspace(8e4, 25e4, 20)), "as large as 2500"),
    ],
)
def test_a_network_that_learns_nothing_from_raw_units_is_offered_standardising(data, words):
    said, remedy = judged(scene_with(data, model__hidden=[8], descent__optimiser="adam", steps=300))
    assert words in said.sentence
    assert remedy == "Standardise"


@pytest.mark.parametrize(
    ("edits", "headline"),
    [
        ({"descent__eta": 0.8, "descent__decay": 0.01}, "Converges"),
        ({"descent__optimiser": "newton", "model__loss": "absolute", "steps": 50}, "Cannot move"),
    ],
)
def test_what_a_decay_and_a_lack_of_curvature_do_is_said_truly(edits, headline):
    assert judged(scene_of("lecture-line", **edits))[0].headline == headline
