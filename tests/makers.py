"""Small data sets and scenes for the tests."""

from pathlib import Path

import numpy as np
import pytest

from gradlab.core.data.dataset import Dataset
from gradlab.core.runs.record import Recorder
from gradlab.core.settings import DescentSettings, ModelSettings
from gradlab.core.solvers.solution import Solution
from gradlab.files.catalogue import choosing, opening_scene


def old_lesson_path(name):
    """A lesson as 0.2.0 shipped it. Tests of the player use these, so that slides can be rewritten."""
    return Path(__file__).parent / "fixtures" / "lessons-2" / f"{name}.gradlesson"


def points(x, y, classes=0):
    x = np.asarray(x, float).reshape(len(y), -1)
    return Dataset(x, y, tuple(f"x{j}" for j in range(x.shape[1])), classes=tuple(map(str, range(classes))))


def random_points(kind, seed=0, n=60, features=2):
    """Noisy enough that the classes overlap."""
    random = np.random.default_rng(seed)
    x = random.normal(size=(n, features)) + 0.5
    if kind == "linear":
        return points(x, x @ random.normal(size=features) + random.normal(size=n))
    classes = 2 if kind == "logistic" else 3
    scores = 0.6 * x @ random.normal(size=(features, classes)) + random.gumbel(size=(n, classes))
    return points(x, scores.argmax(1), classes)


def solved(data, **settings):
    return Solution(data, ModelSettings(**settings))


def descend(solution, steps, start=None, stop_early=True, **settings):
    start = np.zeros(solution.problem.shape) if start is None else start
    return Recorder(solution, DescentSettings(**settings), start, steps, stop_early=stop_early).finish()


def scene_of(name, **edits):
    """Double underscores stand for the dots of a setting's path."""
    return opening_scene().edit(choosing(name)).edit(dotted(edits))


def dotted(edits):
    return {path.replace("__", "."): value for path, value in edits.items()}


def everyday(cases, also):
    """Parameters for a slow test. The others run with `-m thorough`, as they do in CI."""
    return [*cases, *(pytest.param(case, marks=pytest.mark.thorough) for case in also if case not in cases)]
