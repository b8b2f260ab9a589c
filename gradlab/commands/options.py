"""The options that `fit` and `export` share, and the scene that they describe."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from gradlab.commands.tables import add_table_options, read, reading_from, with_test
from gradlab.core.data.dataset import Dataset
from gradlab.core.declaration import Setting
from gradlab.core.optimisers import OPTIMISERS
from gradlab.core.setting_kinds import Choice, Kind, Number, Several, Switch, Text
from gradlab.core.settings import ModelSettings
from gradlab.files import scenes
from gradlab.files.catalogue import opening_scene
from gradlab.files.fields import within
from gradlab.files.own_points import is_ready_made
from gradlab.files.tables.dates import are_in_format, check_format, read_formatted
from gradlab.files.tables.held_out import middle_year
from gradlab.files.tables.points import Points
from gradlab.study.asked import refuse_unhonoured, starting_at
from gradlab.study.report import COMMAND_STEPS
from gradlab.study.scene.moves import arranging
from gradlab.study.scene.parameters import SETTINGS, kind_with
from gradlab.study.scene.scene import Scene
from gradlab.study.wording import typed_value
from gradlab.text.numerals import parse
from gradlab.text.refusals import Refusal

ABOUT_DEFAULTS = "The defaults below are for a table. A scene keeps its own settings, unless you give others."
_WITH_OPTIONS = {path: setting for path, setting in SETTINGS.items() if setting.options}
_WEIGHT = Number("Each weight", "", -1e300, 1e300)


def add_scene_options(parser: argparse.ArgumentParser) -> argparse._ArgumentGroup:
    """Add the options that describe a scene. Return the solver's group, to which a command may add."""
    add_table_options(parser)
    model = parser.add_argument_group("the model")
    solver = parser.add_argument_group("finding the weights")
    scores = parser.add_argument_group("scores and predictions")
    solver.add_argument(
        "--solver",
        choices=("exact", "normal", *OPTIMISERS),
        metavar="NAME",
        help="How to find the weights: exact, normal for the normal equations, or a descent by one of "
        f"{', '.join(OPTIMISERS)}. Default: exact, or gd where the model needs a descent.",
    )
    groups = {"model": model, "descent": solver, "steps": solver}
    for path, setting in _WITH_OPTIONS.items():
        groups.get(path.partition(".")[0], scores).add_argument(*setting.options, **_how_given(setting))
    solver.add_argument(
        "--start", metavar="A,B,…", help="The weights that a descent starts from, in the data's units."
    )
    scores.add_argument("--test", type=Path, metavar="FILE", help="A second table, to score the fit on.")
    scores.add_argument(
        "--predict",
        action="append",
        metavar="VALUE",
        help="Predict y at this value. Give it once for each column that is a feature.",
    )
    return solver


def with_values_attached(arguments: Sequence[str]) -> list[str]:
    """Returns --start -1,2 as --start=-1,2, because argparse would take that value for another option."""
    attached: list[str] = []
    for argument in arguments:
        is_value = attached and attached[-1] in ("--start", "--formula") and not argument.startswith("--")
        attached.append(f"{attached.pop()}={argument}" if is_value else argument)
    return attached


def _how_given(setting: Setting) -> dict[str, Any]:
    """Returns argparse's keywords for a setting's option."""
    kind = setting.kind
    hint = setting.help or f"{getattr(kind, 'tip', '')} Default: {setting.default}."
    keywords = {"dest": setting.options[0].removeprefix("--"), "help": hint.replace("%", "%%")}
    if isinstance(kind, Switch):
        return keywords | {"action": "store_true", "default": None}
    if isinstance(kind, Choice):
        return keywords | {"choices": list(kind.options)}
    if isinstance(kind, Text):
        return keywords | {"metavar": "TEXT"}
    return keywords | {"metavar": "N[,N…]" if isinstance(kind, Several) else "N"}


def _read(kind: Kind, given: Any) -> Any:
    """Returns the value that an option's text stands for. Bad text is left for `kind` to refuse."""
    if isinstance(kind, Several):
        items = [_read(kind.item, part) for part in given.split(",")]
        # A lone 0 is the way to write an empty list.
        return [] if items == [0] else items
    value = parse(given, kind.whole) if isinstance(kind, Number) else None
    return given if value is None else value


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
    asked = asked_for(options, scene.model.basis)
    # A layout builds on the kind of model and its layers. Of its other settings, those asked for must win.
    asked.pop("model.kind", None)
    if "model.hidden" in asked:
        scene = scene.edit({"model.hidden": asked["model.hidden"]})
    scene = scene.edit(arranging(scene, layout)) if layout else scene
    scene = scene.edit({path: asked[path] for path in asked if path not in ("model.hidden", "start")})
    if "start" in asked:
        scene = scene.edit(starting_at(scene, asked["start"], spelled))
    if options.predict:
        with within("--predict"):
            scene = scene.edit({"probe": _probe(scene.data, options.predict, reading.date_format)})
    refuse_unhonoured(scene, asked, spelled)
    return scene, points


def asked_for(options: argparse.Namespace, basis: str = ModelSettings.basis) -> dict[str, Any]:
    """The solver and the settings that were given, for a scene that has this basis unless they change it."""
    edits: dict[str, Any] = {}
    if options.solver in OPTIMISERS:
        edits |= {"solver": "descent", "descent.optimiser": options.solver}
    elif options.solver:
        edits["solver"] = options.solver
    for path, setting in _WITH_OPTIONS.items():
        option = setting.options[0]
        if (given := getattr(options, option.removeprefix("--"))) is not None:
            kind = kind_with(edits.get("model.basis", basis), path)
            with within(option):
                edits[path] = kind.checked(_read(kind, given))
    if options.start is not None:
        with within("--start"):
            edits["start"] = [_WEIGHT.checked(_read(_WEIGHT, part)) for part in options.start.split(",")]
    return edits


def spelled(path: str, value: object) -> str:
    option = _WITH_OPTIONS[path].options[0] if path in _WITH_OPTIONS else f"--{path}"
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
