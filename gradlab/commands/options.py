"""The options that `fit` and `export` share, and the scene that they describe."""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np

from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.losses import LOSSES
from gradlab.core.optimisers import OPTIMISERS
from gradlab.files import scenes
from gradlab.files.catalogue import opening_scene
from gradlab.files.disk import read_bytes
from gradlab.files.fields import within
from gradlab.files.own_points import is_ready_made
from gradlab.files.tables.cells import read_cells
from gradlab.files.tables.numbers import COMMA, POINT
from gradlab.files.tables.outline import Doubt
from gradlab.files.tables.points import Points, Reading, read_points
from gradlab.files.tables.table import find_table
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
_WAYS_TO_SETTLE = {
    "header": "Say which with --header or --no-header.",
    "decimal": "Say which with --decimal point or --decimal comma.",
    "skip-bad-rows": "Correct it, or leave such rows out with --skip-bad-rows.",
}


def add_scene_options(parser: argparse.ArgumentParser) -> None:
    table = parser.add_argument_group("reading a table")
    table.add_argument(
        "--x",
        action="append",
        default=[],
        metavar="COLUMN",
        help="a feature, by name or number from 1; repeat for more (default: all other numeric columns)",
    )
    table.add_argument("--y", metavar="COLUMN", help="the target (default: the last column)")
    table.add_argument("--sheet", help="the sheet of a workbook (default: the first with numbers)")
    table.add_argument(
        "--header", action=argparse.BooleanOptionalAction, help="whether the first row holds names"
    )
    table.add_argument(
        "--decimal", choices=(POINT, COMMA), help="the decimal mark, where the file leaves doubt"
    )
    table.add_argument("--skip-bad-rows", action="store_true", help="leave out rows with a stray word")
    table.add_argument("--test", type=Path, metavar="FILE", help="a second table, to score the fit on")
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


def _read(path: Path, reading: Reading) -> Points:
    with within(str(path)):
        try:
            return read_points(path, reading)
        except Doubt as doubt:
            raise Refusal(f"{doubt} {_WAYS_TO_SETTLE[doubt.option]}") from doubt


def _with_test(data: Dataset, path: Path, reading: Reading, by_name: bool) -> Dataset:
    """Columns go by name where both tables have names, so that their order does not matter."""
    named = replace(reading, x=data.features, y=data.target, classify=bool(data.classes))
    with within(str(path)):
        has_names = find_table(read_cells(read_bytes(path), reading.sheet), reading.header).has_header
    test = _read(path, named if by_name and has_names else replace(reading, classify=named.classify)).data
    if len(test.features) != len(data.features):
        raise Refusal(f"{path} has {len(test.features)} features, and the fit has {len(data.features)}.")
    known = [name.casefold() for name in data.classes]
    if unknown := [name for name in test.classes if name.casefold() not in known]:
        raise Refusal(f"{path} has the class “{unknown[0]}”, which no training row has.")
    y = (
        np.array([known.index(name.casefold()) for name in test.classes])[test.y.astype(int)]
        if known
        else test.y
    )
    return data.without(data.rows(Role.TEST)).adding(test.x, y, Role.TEST)


def scene_from(options: argparse.Namespace) -> tuple[Scene, Points | None]:
    """The scene, and for a table what was read from it."""
    reading = Reading(
        tuple(options.x), options.y, LOSSES[options.model or "linear"].link.classifies,
        options.sheet, options.header, options.decimal, options.skip_bad_rows,
    )  # fmt: skip
    if options.file.suffix.lower() == scenes.SUFFIX:
        if options.x or options.y:
            raise Refusal("--x and --y choose the columns of a table, and this is a scene.")
        with within(str(options.file)):
            scene, points = scenes.load_scene(options.file), None
    else:
        points = _read(options.file, reading)
        scene = opening_scene().edit({"data": points.data, "solver": "exact", "steps": COMMAND_STEPS})
    data, scene = scene.data, scene.edit({"model.kind": options.model or scene.model.kind})
    if scene.data is not data and is_ready_made(scene.data):
        raise Refusal(f"This scene's own points are not for the {options.model} model.")
    if options.test:
        data = _with_test(scene.data, options.test, reading, not points or points.has_header)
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
