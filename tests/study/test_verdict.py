import re

import numpy as np
import pytest

from gradlab.files.catalogue import opening_scene
from gradlab.study.solve import Solver
from gradlab.study.verdict.remedies import first_that_works
from gradlab.study.verdict.verdict import verdict
from gradlab.study.wording import equation
from tests.makers import dotted, points, scene_of

YEARS = points(range(2010, 2022), [3, 4, 4, 6, 5, 7, 8, 8, 10, 9, 11, 12])
MILLIONS = points(1e6 * np.arange(1, 7), [0, 0, 1, 0, 1, 1], 2)
THREE_APART = points([0, 2, 3, 4, 6, 8], [0, 1, 1, 1, 2, 2], 3)
TINY = points([-1, 0, 1, 2], [4.1e-7, 4.9e-7, 6.2e-7, 6.8e-7])
NO_POINTS = opening_scene().data.cleared()


@pytest.mark.parametrize(
    ("name", "edits", "headline", "words", "after_remedy"),
    [
        ("lecture-line", {}, "Converges", "step 279", None),
        ("lecture-line", {"descent__eta": "best"}, "Converges", "zigzags", None),
        ("lecture-line", {"descent__eta": "2/L"}, "Oscillates", "for ever", "Converges"),
        ("lecture-line", {"descent__eta": 0.7711}, "Diverges", "0.7711 is above 2/L = 0.771", "Converges"),
        ("lecture-line", {"descent__eta": 0.001}, "Too slow", "109,969 steps", "Converges"),
        ("lecture-line", {"model__degree": 8}, "Too slow", "narrow", "Converges"),
        (
            "lecture-line",
            {"descent__optimiser": "momentum", "descent__eta": 1.0},
            "Converges",
            "2(1+β)/L = 1.46",
            None,
        ),
        ("lecture-line", {"descent__batch": 1, "steps": 2000}, "Jitters", "only 1 of the points", None),
        ("lecture-line", {"descent__optimiser": "rmsprop"}, "Reaches w*, and leaves", "thrown out", None),
        (
            "lecture-line",
            {"descent__optimiser": "adam", "steps": 1500},
            "Reaches w*",
            "may be thrown out",
            None,
        ),
        ("lecture-line", {"steps": 100}, "Not there yet", "takes 279 steps", "Converges"),
        ("line", {"points": YEARS, "descent__batch": 2}, "Not there yet", "1592 from w*", None),
        ("line", {"points": YEARS, "solver": "normal"}, "Normal equations", "true fit", None),
        (
            "line",
            {"points": YEARS, "solver": "normal", "model__degree": 5},
            "Rounding error",
            "κ",
            "Exact solution",
        ),
        ("line", {"points": YEARS, "model__ridge": 1}, "Too slow", "κ", "Converges"),
        (
            "line",
            {"points": YEARS, "model__degree": 6, "descent__optimiser": "newton", "steps": 50},
            "Rounding error",
            "exact arithmetic",
            "Converges",
        ),
        (
            "lecture-line",
            {"descent__optimiser": "momentum", "descent__eta": "2/L"},
            "Oscillates",
            "swing",
            "Converges",
        ),
        ("line", {"points": TINY, "descent__eta": 100}, "Diverges", "above", "Converges"),
        ("blobs", {"points": MILLIONS, "steps": 1000}, "Too slow", "at least", "Converges"),
        ("blobs", {"descent__eta": 900.0}, "No finite optimum", "separable", "Converges"),
        (
            "line",
            {"points": points([1e20, 2e20], [0, 1]), "model__degree": 20, "solver": "exact"},
            "Cannot be fitted",
            "float64",
            "Exact solution",
        ),
        ("lecture-line", {"points": NO_POINTS}, "No points", "Click", None),
        ("lecture-line", {"points": points([2, 2, 2], [1, 2, 6])}, "Converges", "combination", None),
        ("lecture-line", {"points": points([2], [1])}, "Converges", "fewer points", None),
        ("lecture-sine", {"model__degree": 14}, "Overfits", "447,627", None),
        ("lecture-sine", {"solver": "normal"}, "Normal equations", "true fit", None),
        (
            "lecture-line",
            {"points": points([2, 2], [1, 2]), "solver": "normal"},
            "Singular matrix",
            "no answer",
            "Exact solution",
        ),
        ("blobs", {"steps": 3000}, "No finite optimum", "grow for ever", None),
        ("blobs", {"solver": "exact"}, "No finite optimum", "separable", "Exact solution"),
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
    scene = scene_of(name).edit(dotted(edits))
    said = verdict(answer_to(scene))
    assert said.headline == headline
    assert words in said.sentence
    assert (
        after_remedy is None
        or verdict(answer_to(scene.edit(remedy_for(scene).edits))).headline == after_remedy
    )


def answer_to(scene):
    *_, answer = Solver().slices(scene)
    return answer


def remedy_for(scene):
    answer = answer_to(scene)
    *_, remedy = first_that_works(answer, verdict(answer).remedies)
    return remedy


def test_a_remedy_says_when_it_changes_the_fit():
    labels = [remedy_for(scene_of("line", points=YEARS, model__ridge=ridge)).label for ridge in (0, 1)]
    assert labels == ["Standardise", "Standardise (changes the fit)"]


def test_running_longer_is_not_offered_where_rounding_would_stop_the_run():
    huge = points([0, 1, 2, 3], [1e13, 3.1e13, 4.9e13, 7.3e13 + 0.3])
    scene = scene_of("line", points=huge, steps=100)
    said = verdict(answer_to(scene))
    assert said.remedies[0].edits.keys() == {"steps"}
    assert verdict(answer_to(scene.edit(said.remedies[0].edits))).headline == "At float64's limit"
    assert remedy_for(scene) != said.remedies[0]


def test_the_equation_has_the_digits_to_be_redone_by_hand():
    solution = answer_to(scene_of("line", points=YEARS, model__degree=2, steps=0)).solution
    text = (
        equation(solution.problem, solution.optimum.fit).replace("− ", "-").replace("−", "-").replace(",", "")
    )
    weights = [float(word) for word in re.findall(r"(?<= )-?[\d.]+", text)]
    assert np.polyval(weights[::-1], 2021) == pytest.approx(solution.optimum.fit.scores[0, -1], rel=0.03)


def test_a_classifier_on_millions_keeps_its_small_eigenvalue():
    solution = answer_to(scene_of("blobs", points=MILLIONS, steps=0)).solution
    assert solution.spectrum.condition == pytest.approx(1.2e14, rel=0.05)


@pytest.mark.parametrize("seed", range(12))
def test_newton_takes_separable_classes_to_no_loss_at_all(seed):
    x = THREE_APART.x + np.random.default_rng(seed).uniform(-0.4, 0.4, (6, 1)) * bool(seed)
    scene = scene_of(
        "three-blobs", points=points(x, THREE_APART.y, 3), descent__optimiser="newton", steps=900
    )
    answer = answer_to(scene)
    assert answer.run.loss[-1] < 1e-100
    assert verdict(answer).headline == "No finite optimum"
