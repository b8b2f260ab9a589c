"""`gradlab fit`: a fit as a short report, or as JSON."""

import argparse
import json
from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path

import numpy as np

from gradlab.commands.help import command_parser
from gradlab.commands.options import (
    ABOUT_DEFAULTS,
    add_scene_options,
    asked_for,
    scene_from,
    spelled,
    with_values_attached,
)
from gradlab.commands.report_text import reading_notes, report_lines
from gradlab.exporting.paths import refuse_to_overwrite
from gradlab.files.scenes import SUFFIX, save_scene
from gradlab.files.tables.points import Points
from gradlab.study.asked import refuse_idle_in_a_fit
from gradlab.study.freezing import freezing
from gradlab.study.report import report
from gradlab.study.reported import Report
from gradlab.study.scene.scene import Scene
from gradlab.text.refusals import Refusal

_EXAMPLES = {
    "Predict the column price from the column area of your table.": [
        "gradlab fit houses.csv --x area --y price --predict 70",
    ],
    "Draw points round a line, and fit them by gradient descent.": [
        'gradlab generate "1 + 2x" line.gradlab',
        "gradlab fit line.gradlab --solver gd --eta 0.5",
    ],
}


def _parser() -> argparse.ArgumentParser:
    parser = command_parser(
        "gradlab fit",
        "FILE [options]",
        "Fit a model to a table or a scene, and print its weights and scores.\n" + ABOUT_DEFAULTS,
        _EXAMPLES,
    )
    parser.add_argument("file", metavar="FILE", type=Path, help="A table or a .gradlab scene.")
    add = parser.add_argument_group("the output").add_argument
    add("--json", action="store_true", help="Print one JSON object in place of the report.")
    add("--save", type=Path, metavar="OUT.gradlab", help="Also save the scene, which the window can open.")
    add("--freeze", action="store_true", help="Keep this fit in the saved scene, to compare with later ones.")
    add_scene_options(parser).add_argument(
        "--tol",
        type=float,
        metavar="N",
        help="Stop a descent when it is this close to the exact solution w*. "
        "Default without --steps: 1e-6, or less for small weights.",
    )
    return parser


def fit(arguments: Sequence[str]) -> int:
    options = _parser().parse_args(with_values_attached(arguments))
    if options.tol is not None and not 0 < options.tol < np.inf:
        raise Refusal(f"--tol must be a positive number, not {options.tol}.")
    if options.save and options.save.suffix.lower() != SUFFIX:
        raise Refusal(f"--save writes a scene, so its name must end in {SUFFIX}.")
    if options.save:
        # Saving a scene over itself is how the command edits one.
        refuse_to_overwrite(options.save, options.test)
    if options.freeze and not options.save:
        raise Refusal("--freeze keeps the fit in a scene: add --save OUT.gradlab.")
    scene, points = scene_from(options)
    tolerance = {"tol": options.tol} if options.tol else {}
    refuse_idle_in_a_fit(scene, {**asked_for(options, scene.model.basis), **tolerance}, spelled)
    all_steps = options.steps is not None and options.tol is None
    result = report(scene, options.tol, all_steps)
    if options.save:
        save_scene(scene.edit(freezing(scene, result) if options.freeze else {}), options.save)
    print(_as_json(scene, result, points) if options.json else "\n".join(report_lines(scene, result, points)))
    return 0


def _strict(value: object) -> object:
    if isinstance(value, dict):
        return {name: _strict(item) for name, item in value.items()}
    if isinstance(value, np.integer):
        return int(value)
    if isinstance(value, np.ndarray | list):
        return [_strict(item) for item in value]
    return (float(value) if np.isfinite(value) else None) if isinstance(value, float) else value


def _as_json(scene: Scene, result: Report, points: Points | None) -> str:
    values = {
        field.name: _strict(getattr(result, field.name))
        for field in fields(result)
        if field.name[0] != "_" and field.metadata.get("json", True)
    }
    return json.dumps(
        values
        | {
            "skipped": len(points.skipped) if points else 0,
            "unused_columns": points.unused_columns if points else [],
            "notes": list(reading_notes(scene, points)),
        },
        allow_nan=False,
    )
