"""The options that `fit` and `export` share, and the scene that they describe."""

import argparse
from pathlib import Path

from gradlab.commands.tables import add_table_options, read, reading_from, with_test
from gradlab.core.losses import LOSSES
from gradlab.core.optimisers import OPTIMISERS
from gradlab.files import scenes
from gradlab.files.catalogue import opening_scene
from gradlab.files.fields import within
from gradlab.files.own_points import is_ready_made
from gradlab.files.tables.points import Points
from gradlab.study.report import COMMAND_STEPS
from gradlab.study.scene.parameters import PARAMETERS, Choice, Number
from gradlab.study.scene.scene import Scene
from gradlab.text.numerals import parse
from gradlab.text.refusals import Refusal

# A new optimiser resets η, so these are applied after it.
_SETTINGS = {
    "--degree": "model.degree",
    "--lambda": "model.ridge",
    "--scaling": "model.scaling",
    "--eta": "descent.eta",
    "--beta": "descent.beta",
    "--rho": "descent.rho",
    "--beta2": "descent.beta2",
    "--batch": "descent.batch",
    "--seed": "descent.seed",
    "--steps": "steps",
}
_HELP = {
    "--eta": "the step size: a number, 1/L (the default), best or 2/L",
    "--batch": "points a step; 0 is all",
}


def add_scene_options(parser: argparse.ArgumentParser) -> None:
    add_table_options(parser)
    model = parser.add_argument_group("the model and its solver")
    model.add_argument("--model", choices=LOSSES)
    model.add_argument(
        "--solver", choices=("exact", "normal", *OPTIMISERS), help="default: exact for a table"
    )
    model.add_argument("--penalize-bias", action="store_true", help="let lambda shrink the constant term too")
    for option, path in _SETTINGS.items():
        spec = PARAMETERS[path]
        assert isinstance(spec, Number | Choice)
        choices = list(spec.options) if isinstance(spec, Choice) else None
        hint = _HELP.get(option, spec.tip.partition(" The left end")[0])
        model.add_argument(option, dest=path, choices=choices, metavar=None if choices else "N", help=hint)


def refuse_to_overwrite(out: Path, *inputs: Path | None) -> None:
    if out.exists() and any(path and path.exists() and out.samefile(path) for path in inputs):
        raise Refusal(f"{out} is a file being read. Give the output another name.")


def scene_from(options: argparse.Namespace) -> tuple[Scene, Points | None]:
    """The scene, and for a table what was read from it."""
    reading = reading_from(options)
    if options.file.suffix.lower() == scenes.SUFFIX:
        if options.x or options.y:
            raise Refusal("--x and --y choose the columns of a table, and this is a scene.")
        with within(str(options.file)):
            scene, points = scenes.load_scene(options.file), None
    else:
        points = read(options.file, reading)
        scene = opening_scene().edit({"data": points.data, "solver": "exact", "steps": COMMAND_STEPS})
    data, scene = scene.data, scene.edit({"model.kind": options.model or scene.model.kind})
    if scene.data is not data and is_ready_made(scene.data):
        raise Refusal(f"This scene's own points are not for the {options.model} model.")
    if options.positive is not None and not points:
        data = scene.data.with_positive(options.positive)
        scene = scene if data is scene.data else scene.edit({"points": data, "start": []})
    if options.test:
        data = with_test(scene.data, options.test, reading, not points or points.has_header)
        scene = scene.edit({"points": data, "test.revealed": True})
    return _with_settings(scene, options), points


def _with_settings(scene: Scene, options: argparse.Namespace) -> Scene:
    if options.solver in OPTIMISERS:
        scene = scene.edit({"solver": "descent", "descent.optimiser": options.solver})
    elif options.solver == "normal" and not scene.has_normal_equations:
        raise Refusal("--solver normal is for the linear model: a classifier has no normal equations.")
    elif options.solver:
        scene = scene.edit({"solver": options.solver})
    for option, path in _SETTINGS.items():
        if (text := getattr(options, path)) is not None:
            with within(option):
                scene = scene.edit(
                    {
                        path: text
                        if (value := parse(text, getattr(PARAMETERS[path], "whole", False))) is None
                        else value
                    }
                )
    return scene.edit({"model.penalise_bias": scene.model.penalise_bias or options.penalize_bias})
