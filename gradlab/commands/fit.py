"""`gradlab fit`: a fit as a short report, or as JSON."""

import argparse
import json
from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path

import numpy as np

from gradlab.commands.options import (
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


def fit(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser("gradlab fit", description="Fit a table or a scene, without a window.")
    parser.add_argument("file", metavar="FILE", type=Path, help="a table or a .gradlab scene")
    add_scene_options(parser)
    parser.add_argument(
        "--tol",
        type=float,
        help="stop a descent this close to w* (without --steps: 1e-6, or less for small weights)",
    )
    parser.add_argument("--save", type=Path, metavar="OUT.gradlab", help="also save the scene")
    parser.add_argument("--freeze", action="store_true", help="keep this fit as a ghost in the saved scene")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options = parser.parse_args(with_values_attached(arguments))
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
