"""Experiments from which a lecturer might ask a Question."""

import numpy as np

from gradlab.files.catalogue import choosing, first_scene
from gradlab.study.scene.moves import layering
from tests.makers import points

_NINE = points(
    [0.05, 0.15, 0.3, 0.4, 0.5, 0.62, 0.75, 0.85, 0.95], [2.1, 3.2, 3.9, 3.6, 3.4, 2.6, 2.9, 3.8, 4.7]
)
_TEN = points(np.linspace(0.05, 0.95, 10), [2.4, 2.2, 3.1, 2.7, 3.3, 3.0, 3.9, 3.4, 4.2, 4.0])
_YEARS = np.arange(1995.0, 2025)
_EUROS = 180_000 + 4200 * (_YEARS - 1995) + np.random.default_rng(0).normal(0, 9000, len(_YEARS))

EXPERIMENTS = {
    "opening": {},
    "nine at degree 7": {"points": _NINE, "model.degree": 7},
    "ten": {"points": _TEN},
    "two classes": choosing("overlapping"),
    "three classes": choosing("three-blobs"),
    "separable": choosing("blobs"),
    "network": {**choosing("overlapping"), **layering(first_scene().edit(choosing("overlapping")), (8,))},
    "years and euros": {"points": points(_YEARS, _EUROS)},
    "one point": {"points": points([2], [1])},
    "no points": {"points": _TEN.cleared()},
}


def experiment(name):
    return first_scene().edit(EXPERIMENTS[name])
