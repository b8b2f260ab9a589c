"""The data sets that come with gradlab, and the scene that it opens on."""

import csv
import re
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

import numpy as np

from gradlab.core.data.dataset import Dataset, Recipe, Role
from gradlab.core.data.generators import GENERATORS, draw, first_recipe, generate
from gradlab.core.runs.learning_rate import GENTLE
from gradlab.core.settings import OWN_LOSS
from gradlab.files.disk import resource
from gradlab.study.scene.moves import HELD_OUT_SIZE
from gradlab.study.scene.parameters import EXPERIMENT, PARAMETERS
from gradlab.study.scene.scene import Edits, Scene
from gradlab.study.scene.view_names import VIEW_NAMES
from gradlab.text.language import tr, tr_later
from gradlab.text.refusals import Refusal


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


def generated_data(name: str, held_out: int = 0) -> Dataset:
    return generate(first_recipe(name, held_out))


def choosing(name: str, held_out: int = 0) -> Edits:
    """The edits that bring in a shipped data set or a generator's."""
    if name in SHIPPED:
        return {"data": shipped_data(name), **SHIPPED[name].settings}
    if name not in GENERATORS:
        message = tr("There is no data set “{name}”. The data sets are: {names}.")
        raise Refusal(message.format(name=name, names=", ".join([*SHIPPED, *GENERATORS])))
    return {"data": generated_data(name, held_out)}


def by_formula(scene: Scene, formula: str, settings: Edits) -> Scene:
    """`settings` are those of a recipe. A formula with x1, x2, < or > is a boundary."""
    checked = {
        name: PARAMETERS[f"recipe.{name}"].checked(v) for name, v in {**settings, "formula": formula}.items()
    }
    name = "boundary" if re.search("[<>≤≥]|[xX]_?[12₁₂]", formula) else "function"
    return scene.edit({"data": generate(replace(first_recipe(name), **checked)), "solver": "exact"})


@cache
def opening_scene() -> Scene:
    return Scene(shipped_data("lecture-line"), generated_data("overlapping"))


@cache
def first_scene() -> Scene:
    """What a new window shows, for someone who has read nothing."""
    display = {"display.loss": "loss", "display.truth": False, "display.show": ("guide",)}
    return opening_scene().edit({**display, "descent.eta": GENTLE})


def example_scene(view: str) -> Scene:
    """Return the scene that a view declares as its example, with that view as its only card."""
    example = VIEW_NAMES[view].example
    return opening_scene().edit(choosing(example.data)).edit({**example.edits, "display.cards": (view,)})


def showing_example(view: str) -> Edits:
    """Return the edits that turn any scene into a view's example, with the points in sight beside it."""
    scene = example_scene(view)
    paths = [*EXPERIMENT, "start", "kept", *(path for path in PARAMETERS if path.startswith("display."))]
    edits = {path: scene.value(path) for path in paths if path != "display.layout"}
    return {**edits, "data": scene.data, "display.cards": tuple(dict.fromkeys(("fit", view)))}


def thumbnail_path(view: str, *, dark: bool) -> Path:
    """Return where the picture of a view's example is kept. A new view has none until one is taken."""
    return resource("thumbnails", f"{view}-{'dark' if dark else 'light'}.png")
