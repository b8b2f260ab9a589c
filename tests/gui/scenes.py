"""Ordinary and awkward scenes, each with the step to show."""

import numpy as np

from gradlab.files.catalogue import choosing, opening_scene
from gradlab.study.history import SceneHistory
from tests.makers import dotted, points

YEARS = np.arange(1995, 2025)
EUROS = 180_000 + 4200 * (YEARS - 1995) + np.random.default_rng(0).normal(0, 9000, len(YEARS))
RIVALS = [{"optimiser": "adam", "eta": 0.3}, {"optimiser": "momentum"}]

SCENES = {
    "line": ("lecture-line", {"descent__eta": 0.7}, 6),
    "sine": ("lecture-sine", {"model__degree": 9}, 0),
    "classes": ("overlapping", {}, 20),
    "racing": ("parabola", {"model__degree": 5, "pins": RIVALS}, 60),
    "no points": ("line", {"points": points(np.zeros((1, 1)), [0]).cleared()}, 0),
    "one point": ("line", {"points": points([2], [1])}, 1),
    "one weight": ("line", {"model__degree": 0}, 1),
    "diverged": (
        "lecture-line",
        {"descent__eta": 9.0, "display__residuals": "squares", "display__shares": True},
        400,
    ),
    "beyond float64": (
        "anscombe-2",
        {"model__degree": 20, "model__scaling": "standard", "start": [[1e300] * 21]},
        400,
    ),
    "degree 20": ("lecture-sine", {"model__degree": 20, "solver": "normal", "test__revealed": True}, 400),
    "separable": ("lecture-samples", {"display__batch_graph": True}, 400),
    "years and euros": ("line", {"points": points(YEARS, EUROS), "model__degree": 2}, 400),
    "softmax": (
        "three-blobs",
        {"model__ridge": 1, "recipe__size": 30, "descent__optimiser": "adam", "descent__batch": 5},
        400,
    ),
    "corners": (
        "outliers",
        {"model__loss": "absolute", "model__penalty": "lasso", "model__ridge": 1, "fresh": 20},
        30,
    ),
    "network": (
        "three-blobs",
        {
            "model__hidden": [16, 2, 5],
            "model__activation": "relu",
            "display__back": 3,
            "display__unit": [2, 1],
            "recipe__size": 30,
        },
        50,
    ),
    "diverged network": (
        "lecture-sine",
        {"model__hidden": [3], "descent__eta": 50, "display__back": 3, "pins": [{"seed": 1}]},
        400,
    ),
    "many features": ("penguin-mass", {"display__eigen_axes": True, "display__against": "ridge"}, 400),
}


def arrange(user, name):
    data, edits, step = SCENES[name]
    scene = opening_scene().edit(choosing(data)).edit({"steps": 400, **dotted(edits)})
    user.session.swap_history(SceneHistory(scene), step)
    user.settle()
