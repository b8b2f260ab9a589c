"""`gradlab fit`: a fit as a short report, or as JSON."""

import argparse
import json
from collections.abc import Iterator, Sequence
from dataclasses import fields
from pathlib import Path

import numpy as np

from gradlab.commands.options import add_scene_options, refuse_to_overwrite, scene_from
from gradlab.files.scenes import SUFFIX, save_scene
from gradlab.files.tables.points import Points
from gradlab.study.report import Report, report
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
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options = parser.parse_args(arguments)
    if options.tol is not None and not 0 < options.tol < np.inf:
        raise Refusal(f"--tol must be a positive number, not {options.tol}.")
    if options.save and options.save.suffix.lower() != SUFFIX:
        raise Refusal(f"--save writes a scene, so its name must end in {SUFFIX}.")
    if options.save:
        # Saving a scene over itself is how the command edits one.
        refuse_to_overwrite(options.save, options.test)
    scene, points = scene_from(options)
    stepping = [f"--{name}" for name in ("descent.eta", "steps", "tol") if getattr(options, name) is not None]
    if stepping and scene.solver != "descent":
        raise Refusal(f"{stepping[0].replace('descent.', '')} is for a descent: add --solver gd.")
    all_steps = options.steps is not None and options.tol is None
    result = report(scene, options.tol, all_steps, getattr(options, "descent.eta"))
    if options.save:
        save_scene(scene, options.save)
    print(_as_json(result, points) if options.json else "\n".join(_as_lines(result, points)))
    return 0


def _strict(value: object) -> object:
    if isinstance(value, np.ndarray):
        return [_strict(item) for item in value]
    return (float(value) if np.isfinite(value) else None) if isinstance(value, float) else value


def _as_json(result: Report, points: Points | None) -> str:
    values = {
        field.name: _strict(getattr(result, field.name)) for field in fields(result) if field.name[0] != "_"
    }
    return json.dumps(
        values
        | {
            "skipped": len(points.skipped) if points else 0,
            "unused_columns": points.unused_columns if points else [],
        },
        allow_nan=False,
    )


def _figure(value: float) -> str:
    return f"{value:.10g}" if np.isfinite(value) else "overflow"


def _as_lines(result: Report, points: Points | None) -> Iterator[str]:
    yield result.verdict
    yield f"\nrows used: {result.n}"
    if points and points.skipped:
        line, reason = points.skipped[0]
        yield f"rows skipped: {len(points.skipped)} (the first is line {line}: {reason})"
    if points and points.left_out:
        line, text = points.left_out[-1]
        yield f"lines outside the table: {len(points.left_out)} (the last is line {line}: {text})"
    if points and points.sheet:
        yield f"sheet: {points.sheet}"
    if points and points.unused_columns:
        yield f"columns not used: {', '.join(points.unused_columns)}"
    if result.classes:
        yield f"classes: {', '.join(result.classes)}"
    if result.weights is not None:
        rows = np.atleast_2d(result.weights)
        width = max(map(len, ["term", *result.terms]))
        heads = result.classes if result.classes and len(rows) > 1 else ["weight"]
        yield "\n" + "term".ljust(width) + "".join(f"  {head:>17}" for head in heads)
        for term, weights in zip(result.terms, rows.T, strict=True):
            yield term.ljust(width) + "".join(f"  {_figure(weight):>17}" for weight in weights)
    yield ""
    for name in ("loss", "validation_loss", "test_loss", "accuracy", "L", "mu", "eta_limit", "eta", "steps"):
        if (value := getattr(result, name)) is not None:
            yield f"{name.replace('_', ' ')}: {_figure(value)}"
