"""The options that `fit` and `export` share, and the scene that they describe."""

import argparse
from pathlib import Path

import numpy as np

from gradlab.commands.tables import add_table_options, read, reading_from, with_test
from gradlab.core.data.dataset import Dataset
from gradlab.core.losses import LOSSES
from gradlab.core.optimisers import OPTIMISERS
from gradlab.files import lessons, scenes
from gradlab.files.catalogue import opening_scene
from gradlab.files.fields import within
from gradlab.files.own_points import is_ready_made
from gradlab.files.tables.dates import are_in_format, check_format, read_formatted
from gradlab.files.tables.held_out import middle_year
from gradlab.files.tables.points import Points
from gradlab.study.asked import refuse_unhonoured
from gradlab.study.report import COMMAND_STEPS
from gradlab.study.scene.moves import arranging
from gradlab.study.scene.parameter_kinds import Choice, Number
from gradlab.study.scene.parameters import PARAMETERS
from gradlab.study.scene.scene import Edits, Scene
from gradlab.study.wording import typed_value
from gradlab.text.numerals import parse
from gradlab.text.refusals import Refusal

_SETTINGS = {
    "--loss": "model.loss",
    "--delta": "model.delta",
    "--penalty": "model.penalty",
    "--degree": "model.degree",
    "--activation": "model.activation",
    "--lambda": "model.ridge",
    "--scaling": "model.scaling",
    "--eta": "descent.eta",
    "--beta": "descent.beta",
    "--rho": "descent.rho",
    "--beta2": "descent.beta2",
    "--batch": "descent.batch",
    "--seed": "descent.seed",
    "--decay": "descent.decay",
    "--steps": "steps",
    "--threshold": "threshold",
    "--folds": "folds",
}
_HELP = {
    "--eta": "the step size: a number, 1/L (the default), best or 2/L",
    "--loss": "what an error costs; default: squared for numbers, cross-entropy for classes",
    "--batch": "points a step; 0 is all",
    "--lambda": "how much J pays for large weights",
    "--decay": "step k has the size η / (1 + decay·k)",
}


def add_scene_options(parser: argparse.ArgumentParser) -> None:
    add_table_options(parser)
    model = parser.add_argument_group("the model and its solver")
    model.add_argument("--model", choices=LOSSES)
    model.add_argument(
        "--solver", choices=("exact", "normal", *OPTIMISERS), help="default: exact for a table"
    )
    model.add_argument(
        "--penalize-bias",
        "--penalise-bias",
        action="store_true",
        help="let lambda shrink the constant term too",
    )
    model.add_argument("--hidden", metavar="N[,N…]", help="the units of each hidden layer, such as 8 or 8,4")
    model.add_argument(
        "--predict", action="append", metavar="VALUE", help="predict here; once for each variable"
    )
    for option, path in _SETTINGS.items():
        spec = PARAMETERS[path]
        assert isinstance(spec, Number | Choice)
        choices = list(spec.options) if isinstance(spec, Choice) else None
        hint = _HELP.get(option, spec.tip)
        model.add_argument(option, dest=path, choices=choices, metavar=None if choices else "N", help=hint)


def lesson_path(path: Path) -> Path:
    """A shipped lesson can be given by its name."""
    return lessons.shipped_path(str(path)) if not path.exists() and str(path) in lessons.SHIPPED else path


def refuse_to_overwrite(out: Path, *inputs: Path | None) -> None:
    if out.exists() and any(path and path.exists() and out.samefile(path) for path in inputs):
        raise Refusal(f"{out} is a file being read. Give the output another name.")


def scene_from(options: argparse.Namespace, layout: str | None = None) -> tuple[Scene, Points | None]:
    """The scene, and for a table what was read from it."""
    reading = reading_from(options)
    if options.file.suffix.lower() == scenes.SUFFIX:
        if options.x or options.y:
            raise Refusal("--x and --y choose the columns of a table, and this is a scene.")
        if not options.test and (reading.statements or (reading.date_format and not options.predict)):
            raise Refusal("--category, --number and --date-format describe a table, and this is a scene.")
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
    if options.hidden is not None:
        with within("--hidden"):
            sizes = [int(part) if part.strip().isdecimal() else part for part in options.hidden.split(",")]
            scene = scene.edit({"model.hidden": [] if sizes == [0] else sizes})
    # A layout brings settings of its own, and those that were asked for must win.
    scene = _arranged(scene, layout) if layout else scene
    asked = asked_for(options)
    scene = scene.edit(asked)
    if options.predict:
        with within("--predict"):
            scene = scene.edit({"probe": _probe(scene.data, options.predict, reading.date_format)})
    refuse_unhonoured(scene, asked, spelled)
    return scene, points


def _arranged(scene: Scene, layout: str) -> Scene:
    arranged = scene.edit(arranging(scene, layout))
    if (
        arranged.model.kind != scene.model.kind
        and is_ready_made(arranged.data)
        and not is_ready_made(scene.data)
    ):
        raise Refusal(f"--layout {layout} is for classes: add --model logistic or --model softmax.")
    return arranged


def asked_for(options: argparse.Namespace) -> Edits:
    """The solver and the settings that were given."""
    edits: dict[str, object] = {"model.penalise_bias": True} if options.penalize_bias else {}
    if options.solver in OPTIMISERS:
        edits |= {"solver": "descent", "descent.optimiser": options.solver}
    elif options.solver:
        edits["solver"] = options.solver
    for option, path in _SETTINGS.items():
        if (text := getattr(options, path)) is not None:
            with within(option):
                value = parse(text, getattr(PARAMETERS[path], "whole", False))
                edits[path] = PARAMETERS[path].checked(text if value is None else value)
    return edits


def spelled(path: str, value: object) -> str:
    option = "--" + path.rpartition(".")[2].replace("penalise_", "penalize-")
    return option if value is None else f"{option} {value}"


def _probe(data: Dataset, texts: list[str], date_format: str) -> list[float]:
    if len(texts) != len(data.variables):
        raise Refusal(
            f"Give one value for each of: {', '.join(variable.name for variable in data.variables)}."
        )
    if date_format:
        check_format(date_format)
    row = np.zeros(len(data.features))
    for variable, text in zip(data.variables, texts, strict=True):
        if variable.origin and date_format and are_in_format([text], date_format):
            date = read_formatted([text], date_format, middle_year(variable, data))
            variable.put(row, float(variable.numbers_for(date)[0]))
        else:
            variable.put(row, typed_value(variable, text))
    return row.tolist()
