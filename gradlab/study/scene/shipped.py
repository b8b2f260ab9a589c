"""The data sets that come with gradlab: those of the lectures, and some published ones."""

import csv
from dataclasses import dataclass, field, replace
from functools import cache

import numpy as np

from gradlab.core.data.dataset import Dataset, Recipe, Role
from gradlab.core.data.generators import draw
from gradlab.core.settings import OWN_LOSS
from gradlab.resources import resource
from gradlab.study.scene.moves import HELD_OUT_SIZE
from gradlab.study.scene.scene import Edits
from gradlab.text.language import tr_later


@dataclass(frozen=True)
class Shipped:
    """`settings` are those under which the source shows the data."""

    title: str
    credit: str
    file: str
    x: tuple[str, ...] = ("x",)
    y: str = "y"
    labelled: bool = False
    recipe: Recipe | None = None
    validation_file: str = ""
    settings: Edits = field(default_factory=dict)


_ANSCOMBE = "F. J. Anscombe (1973)"
_PENGUINS = "Gorman, Williams, Fraser (2014), Palmer Station LTER, CC0"
PLAIN: Edits = {
    "model.basis": "powers",
    "model.degree": 1,
    "model.ridge": 0,
    "model.scaling": "raw",
    "model.penalise_bias": False,
    "model.loss": OWN_LOSS,
    "model.penalty": "ridge",
    "model.hidden": (),
    "model.formula": "",
}
_STANDARD: Edits = {**PLAIN, "model.scaling": "standard"}

LECTURES = {
    "lecture-line": Shipped(
        tr_later("Lesson A: line"),
        "",
        "line.csv",
        recipe=Recipe("line", 50, 0.3),
        settings={**PLAIN, "solver": "descent"},
    ),
    "lecture-sine": Shipped(
        tr_later("Lesson A: sine"),
        "",
        "sine_train.csv",
        recipe=Recipe("sine", 15, 0.2, 0, HELD_OUT_SIZE),
        validation_file="sine_new.csv",
        settings={**PLAIN, "model.degree": 3, "model.penalise_bias": True, "solver": "exact"},
    ),
    "lecture-samples": Shipped(
        tr_later("Lesson B: four samples"),
        "",
        "four_samples.csv",
        ("x1", "x2", "x3"),
        labelled=True,
        settings={
            **PLAIN,
            "model.kind": "logistic",
            "solver": "descent",
            "descent.optimiser": "gd",
            "descent.batch": 0,
            "descent.decay": 0,
            "descent.eta": 0.09,
            "steps": 499,
        },
    ),
}
PUBLISHED = {
    "penguin-flipper": Shipped(
        tr_later("Penguins: mass from flipper"),
        _PENGUINS,
        "penguins.csv",
        ("flipper_length_mm",),
        "body_mass_g",
        settings=_STANDARD,
    ),
    "penguin-size": Shipped(
        tr_later("Penguins: mass from flipper and bill"),
        _PENGUINS,
        "penguins.csv",
        ("flipper_length_mm", "bill_length_mm"),
        "body_mass_g",
        settings=_STANDARD,
    ),
    "penguin-mass": Shipped(
        tr_later("Penguins: mass"),
        _PENGUINS,
        "penguins.csv",
        ("flipper_length_mm", "bill_length_mm", "bill_depth_mm"),
        "body_mass_g",
        settings=_STANDARD,
    ),
    "penguin-species": Shipped(
        tr_later("Penguins: species"),
        _PENGUINS,
        "penguins.csv",
        ("bill_length_mm", "flipper_length_mm"),
        "species",
        True,
        settings=_STANDARD,
    ),
    "iris": Shipped(
        tr_later("Iris"),
        "E. Anderson, R. A. Fisher (1936)",
        "iris.csv",
        ("petal_length_cm", "petal_width_cm", "sepal_length_cm", "sepal_width_cm"),
        "species",
        True,
        settings=_STANDARD,
    ),
    "o-rings": Shipped(
        tr_later("Challenger O-rings"),
        "Rogers Commission (1986)",
        "o_rings.csv",
        ("temperature_F",),
        "damage",
        True,
        settings=_STANDARD,
    ),
    "anscombe-1": Shipped(tr_later("Anscombe I"), _ANSCOMBE, "anscombe.csv", ("x1",), "y1", settings=PLAIN),
    "anscombe-2": Shipped(tr_later("Anscombe II"), _ANSCOMBE, "anscombe.csv", ("x2",), "y2", settings=PLAIN),
    "anscombe-3": Shipped(tr_later("Anscombe III"), _ANSCOMBE, "anscombe.csv", ("x3",), "y3", settings=PLAIN),
    "anscombe-4": Shipped(tr_later("Anscombe IV"), _ANSCOMBE, "anscombe.csv", ("x4",), "y4", settings=PLAIN),
}
SHIPPED = LECTURES | PUBLISHED


def _columns(file: str, shipped: Shipped) -> Dataset:
    # These files are known to be clean, and the full table reader would slow the start.
    rows = list(csv.DictReader(resource("data", file).read_text("utf-8").splitlines()))
    x = np.array([[row[name] for name in shipped.x] for row in rows], float)
    labels = [row[shipped.y] for row in rows]
    classes = tuple(sorted(set(labels))) if shipped.labelled else ()
    y = np.array([classes.index(label) for label in labels] if classes else labels, float)
    return Dataset(x, y, shipped.x, shipped.y, classes)


@cache
def shipped_data(name: str) -> Dataset:
    shipped = SHIPPED[name]
    data = _columns(shipped.file, shipped)
    if shipped.validation_file and shipped.recipe:
        new = _columns(shipped.validation_file, shipped)
        data = data.adding(new.x, new.y, Role.VALIDATION)
        data = data.adding(*draw(shipped.recipe, Role.TEST, shipped.recipe.held_out), Role.TEST)
    return replace(data, recipe=shipped.recipe, title=name)
