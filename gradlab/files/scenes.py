"""A scene as one versioned JSON file. `docs/formats.md` describes it."""

import json
from dataclasses import asdict, fields, replace
from datetime import datetime
from pathlib import Path
from typing import Any

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Dataset, Recipe, Role
from gradlab.core.data.generators import GENERATORS, generate
from gradlab.core.data.variables import Variable
from gradlab.core.limits import MAX_DOCUMENT_BYTES
from gradlab.core.numerics.pausing import pause
from gradlab.core.runs.learning_rate import BEST, SAFE
from gradlab.core.settings import DescentSettings
from gradlab.files.disk import read_bytes, write_atomically
from gradlab.files.fields import check_format, only, optional, required, texts, typed, within
from gradlab.files.frozen import frozen_from
from gradlab.files.own_points import with_edits_noticed
from gradlab.files.set_ups import set_up_document, set_up_from
from gradlab.study.scene.parameters import PARAMETERS
from gradlab.study.scene.scene import Scene
from gradlab.study.scene.set_up import SetUp
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal

SUFFIX = ".gradlab"
_FORMAT, _VERSION = "gradlab-scene", 3
_DATA_SETS = ("regression", "classification")
_SETTINGS = [path for path in PARAMETERS if not path.startswith("recipe.")]


def _data_document(data: Dataset) -> dict[str, Any]:
    document = {
        "title": data.title,
        "features": data.features,
        "target": data.target,
        "classes": data.classes,
        "x": data.x,
        "y": data.y.astype(int) if data.classes else data.y,
        "roles": data.roles,
    }
    document |= {"coded": [asdict(variable) for variable in data.coded]} if data.coded else {}
    return document | ({"recipe": asdict(data.recipe), "edited": data.edited} if data.recipe else {})


def _kept_document(set_up: SetUp, scene: Scene) -> dict[str, Any]:
    """Points that are still the scene's own are named, and not written twice."""
    document = set_up_document(set_up)
    if set_up.points is not None:
        shared = [name for name in _DATA_SETS if getattr(scene, name) is set_up.points]
        document["points"] = shared[0] if shared else _data_document(set_up.points)
    return document


def _json(value: Any) -> str:
    """Arrays go a few rows at a time: one long call would hold the GIL, and so freeze the window."""
    if isinstance(value, np.ndarray):
        parts = np.array_split(value, 1 + value.size // 5000)
        texts = []
        for done, part in enumerate(parts):
            pause(done / len(parts) if value.ndim > 1 and len(parts) > 1 else None)
            texts.append(_json(part.tolist())[1:-1])
        return f"[{','.join(filter(None, texts))}]"
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return f"[{','.join(map(_json, value))}]"
    if isinstance(value, dict):
        return "{\n" + ",\n".join(f'"{name}": {_json(item)}' for name, item in value.items()) + "\n}"
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def scene_to_text(scene: Scene) -> str:
    document = {
        "format": _FORMAT,
        "version": _VERSION,
        "settings": {path: scene.value(path) for path in _SETTINGS},
        "start": scene.start,
        "kept": [_kept_document(set_up, scene) for set_up in scene.kept],
        "regression": _data_document(scene.regression),
        "classification": _data_document(scene.classification),
    }
    return _json(document) + "\n"


def _numbers(document: dict[str, Any], name: str) -> Array:
    values = required(document, name, list)
    with within(name):
        try:
            array = np.array(values)
        except (ValueError, OverflowError):
            array = np.array([None])
        if array.dtype.kind not in "iuf" or array.ndim != (2 if name == "x" and values else 1):
            raise Refusal(tr("This must hold numbers, the same count for every point."))
    return array.astype(float)


def _recipe(document: dict[str, Any], features: int, classified: bool, version: int) -> Recipe | None:
    names = [field.name for field in fields(Recipe)]
    only(document, *names)
    given = {"formula": Recipe.formula, "span": Recipe.span} | document
    recipe = Recipe(*(PARAMETERS[f"recipe.{name}"].checked(given.get(name)) for name in names))
    if recipe.formula and version < 3:
        # The parser takes a moment to load, which a scene without a formula should not pay for.
        from gradlab.files.earlier_formulas import upgraded

        recipe = replace(recipe, formula=upgraded(recipe.formula))
        try:
            PARAMETERS["recipe.formula"].checked(recipe.formula)
        except Refusal:
            # With its brackets the formula is too long to be saved again, so the points open without it.
            return None
    sample = generate(replace(recipe, size=1, held_out=0))
    if (len(sample.features), bool(GENERATORS[recipe.generator].classes)) != (features, classified):
        raise Refusal(tr("This generator draws another kind of points."))
    return recipe


def _variable(document: dict[str, Any], features: tuple[str, ...]) -> Variable:
    only(document, "name", "first", "levels", "origin")
    name, first = required(document, "name", str), required(document, "first", int)
    variable = Variable(name, first, texts(document, "levels"), optional(document, "origin", ""))
    try:
        dated = (
            not datetime.fromisoformat(variable.origin).tzinfo and variable.origin[4] == variable.origin[7]
        )
    except (ValueError, IndexError):
        dated = False
    of_one_kind = not variable.levels if dated else len(variable.levels) > 1 and not variable.origin
    if not of_one_kind or first < 0 or list(features[variable.columns]) != variable.features:
        raise Refusal(tr("“{name}” is neither a category nor a date among the features.").format(name=name))
    return variable


def _data(document: dict[str, Any], classified: bool, version: int) -> Dataset:
    only(document, "title", "features", "target", "classes", "x", "y", "roles", "recipe", "edited", "coded")
    features, classes = texts(document, "features"), texts(document, "classes")
    if bool(classes) != classified:
        raise Refusal(tr("Points for classification need classes, and those for regression have none."))
    x, y, roles = (_numbers(document, name) for name in ("x", "y", "roles"))
    if len(roles) != len(y) or not np.isin(roles, list(Role)).all():
        raise Refusal(tr("Every point needs a role: 0, 1 or 2."))
    with within("recipe"):
        recipe = (
            _recipe(typed(document["recipe"], dict), len(features), classified, version)
            if "recipe" in document
            else None
        )
    x = x if len(x) else np.zeros((0, len(features)))
    target, title = required(document, "target", str), optional(document, "title", "")
    with within("coded"):
        entries = typed(document.get("coded", []), list)
        coded = tuple(_variable(typed(entry, dict), features) for entry in entries)
    data = Dataset(x, y, features, target, classes, roles.astype(np.int8), recipe, title, coded)
    if "edited" not in document:
        return with_edits_noticed(data)
    return replace(data, edited=required(document, "edited", bool) and recipe is not None)


def _set_up(document: dict[str, Any], scene: Scene) -> SetUp:
    points = None
    with within("points"):
        if document.get("points") in _DATA_SETS:
            points = getattr(scene, document["points"])
        elif "points" in document:
            part = typed(document["points"], dict)
            points = _data(part, classified=bool(part.get("classes")), version=_VERSION)
    return set_up_from({name: value for name, value in document.items() if name != "points"}, points)


def _with_kept(scene: Scene, document: dict[str, Any]) -> Scene:
    """Before version 3, pins and frozen fits had a list each."""

    def entries(name: str) -> list[dict[str, Any]]:
        return [typed(entry, dict) for entry in typed(document.get(name, []), list)]

    with within("kept"):
        scene = scene.edit({"kept": [_set_up(entry, scene) for entry in entries("kept")]})
    with within("pins"):
        scene = scene.edit({"pins": [*scene.pins, *entries("pins")]})
    with within("frozen"):
        return scene.edit({"frozen": [*scene.frozen, *map(frozen_from, entries("frozen"))]})


def with_earlier_momentum(scene: Scene) -> Scene:
    """Before version 3, momentum had no best η, and a run that asked for it took 1/L."""

    def as_it_ran(descent: DescentSettings) -> DescentSettings:
        had_no_best = descent.optimiser == "momentum" and descent.eta == BEST
        return replace(descent, eta=SAFE) if had_no_best else descent

    return scene.edit({"descent.eta": as_it_ran(scene.descent).eta, "pins": list(map(as_it_ran, scene.pins))})


def scene_from_text(text: str | bytes) -> Scene:
    try:
        document = typed(json.loads(text), dict)
    except (ValueError, RecursionError) as error:
        raise Refusal(tr("The file is damaged, or is not a scene: {cause}").format(cause=error)) from error
    return scene_from_document(document)


def scene_from_document(document: dict[str, Any]) -> Scene:
    check_format(document, _FORMAT, _VERSION)
    only(document, "format", "version", "settings", "start", "kept", "pins", "frozen", *_DATA_SETS)
    data_sets = []
    for name in _DATA_SETS:
        part = required(document, name, dict)
        with within(name):
            data_sets.append(_data(part, name == "classification", document["version"]))
    scene, settings = Scene(data_sets[0], data_sets[1]), required(document, "settings", dict)
    with within("settings"):
        only(settings, *_SETTINGS)
    scene = _with_kept(scene, document)
    # The table's order puts each setting after those whose change would reset it.
    for path in _SETTINGS:
        if path in settings:
            with within(path):
                scene = scene.edit({path: settings[path]})
    if "display.map" not in settings and (frames := scene.display.frames) and scene.display.frame_of("fit"):
        # Before version 3, a frame of the data plot was always in the features' units.
        scene = scene.edit({"display.map": "features", "display.frames": frames})
    if document["version"] < 3:
        scene = with_earlier_momentum(scene)
    with within("start"):
        return scene.edit({"start": document.get("start", [])})


def scene_to_bytes(scene: Scene) -> bytes:
    return scene_to_text(scene).encode("utf-8", "backslashreplace")


def load_scene(path: Path) -> Scene:
    return scene_from_text(read_bytes(path, MAX_DOCUMENT_BYTES))


def save_scene(scene: Scene, path: Path) -> None:
    write_atomically(path, scene_to_bytes(scene))
