"""The edits that bring in a ready-made data set, and the scene that gradlab opens on."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

from gradlab.core.data.dataset import Dataset
from gradlab.core.data.generators import GENERATORS, first_recipe, generate
from gradlab.core.runs.learning_rate import GENTLE
from gradlab.resources import resource
from gradlab.study.scene.parameters import EXPERIMENT, PARAMETERS
from gradlab.study.scene.scene import Edits, Scene
from gradlab.study.scene.shipped import SHIPPED, shipped_data
from gradlab.study.scene.view_names import VIEW_NAMES
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal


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
