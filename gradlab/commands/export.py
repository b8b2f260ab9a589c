"""`gradlab export`: the suffix of the output picks what is written."""

import argparse
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from gradlab.commands.options import (
    add_scene_options,
    asked_for,
    lesson_path,
    refuse_to_overwrite,
    scene_from,
    with_values_attached,
)
from gradlab.core.limits import MAX_STEPS
from gradlab.core.setting_kinds import Number
from gradlab.files import lessons, scenes
from gradlab.files.disk import write_atomically
from gradlab.files.fields import within
from gradlab.files.handing_on import to_hand_on
from gradlab.files.script import script
from gradlab.files.shot import PICTURES, Shot
from gradlab.files.spoilers import warnings_about
from gradlab.files.spreadsheets import history_csv, points_csv
from gradlab.files.student_copy import student_copy
from gradlab.gui.display import require_qt
from gradlab.study.scene.layouts import LAYOUTS
from gradlab.study.scene.scene import Scene
from gradlab.study.scene.view_names import VIEW_TITLES
from gradlab.study.solve import solve
from gradlab.text.refusals import Refusal

_SUFFIXES = (*PICTURES, ".csv", ".py", scenes.SUFFIX)


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{3,4})x(\d{3,4})", text)
    if not match or min(map(int, match.groups())) < 200:
        raise argparse.ArgumentTypeError("give WIDTHxHEIGHT, each from 200 to 9999")
    return int(match[1]), int(match[2])


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "gradlab export", description="Write a figure, table or script. Needs no display."
    )
    parser.add_argument(
        "file",
        metavar="FILE",
        type=Path,
        help="a scene, table or lesson (also: a, b, c, questions, challenges)",
    )
    parser.add_argument(
        "out",
        metavar="OUT",
        type=Path,
        help=f"ending in one of {' '.join(_SUFFIXES)}; for a lesson, .pdf or {lessons.SUFFIX}",
    )
    picture = parser.add_argument_group("pictures")
    picture.add_argument("--layout", choices=LAYOUTS)
    picture.add_argument(
        "--card",
        action="append",
        choices=VIEW_TITLES,
        metavar="VIEW",
        help=f"repeat for up to four: {', '.join(VIEW_TITLES)}",
    )
    picture.add_argument("--step", type=int, default=MAX_STEPS, help="the step to show (default: the last)")
    picture.add_argument("--size", type=_size, metavar="WxH", help="in pixels, before --scale")
    picture.add_argument("--scale", type=float, default=1.0, help="for PNG and GIF: pixels per pixel")
    picture.add_argument("--dark", action="store_true", help="use the dark theme")
    picture.add_argument("--language", choices=("en", "it"), default="en")
    parser.add_argument("--history", action="store_true", help="for CSV: the run, not the points")
    parser.add_argument(
        "--student", action="store_true", help="for a lesson: leave out solutions, answers and notes"
    )
    add_scene_options(parser)
    return parser


def export(arguments: Sequence[str]) -> int:
    options = _parser().parse_args(with_values_attached(arguments))
    suffix, source = options.out.suffix.lower(), options.file
    refuse_to_overwrite(options.out, source, options.test)
    source = lesson_path(source)
    if source.suffix.lower() == lessons.SUFFIX:
        content = _from_lesson(source, options)
    elif options.student:
        raise Refusal("--student is for a lesson, and FILE is not one.")
    elif suffix not in _SUFFIXES:
        raise Refusal(f"OUT must end in one of {', '.join(_SUFFIXES)}.")
    else:
        content = _from_scene(scene_from(options, options.layout)[0], options)
    write_atomically(options.out, content)
    return 0


def _from_lesson(source: Path, options: argparse.Namespace) -> bytes:
    suffix = options.out.suffix.lower()
    if not (suffix == ".pdf" or (suffix == lessons.SUFFIX and options.student)):
        raise Refusal(f"For a lesson OUT must end in .pdf, or with --student in .pdf or {lessons.SUFFIX}.")
    if asked_for(options) or options.layout or options.card:
        raise Refusal("A lesson brings its own scenes, so it takes no model, solver, layout or card.")
    with within(str(source)):
        lesson = lessons.load_lesson(source)
    if options.student:
        for warning in warnings_about(lesson):
            print(f"gradlab: {warning}", file=sys.stderr)
        lesson = student_copy(lesson)
    if suffix == lessons.SUFFIX:
        return lessons.openable_bytes(lesson)
    require_qt()
    from gradlab.gui.export.headless import handout_without_display

    return handout_without_display(lesson, options.language)


def _from_scene(scene: Scene, options: argparse.Namespace) -> bytes:
    suffix = options.out.suffix.lower()
    scene = scene.edit({"display.cards": options.card or scene.display.cards})
    if suffix == scenes.SUFFIX:
        return scenes.scene_to_bytes(to_hand_on(scene))
    if suffix == ".csv":
        return history_csv(solve(scene).run) if options.history else points_csv(scene)
    if suffix == ".py":
        return script(solve(scene)).encode("utf-8")
    require_qt()
    from gradlab.gui.export.headless import picture_without_display

    scale = Number("--scale", "", 0.1, 16).checked(options.scale)
    step = Number("--step", "", 0, MAX_STEPS, whole=True).checked(options.step)
    size = options.size or ((720, 480) if len(scene.display.cards) == 1 else (1280, 720))
    shot = Shot(suffix=suffix, size=size, scale=scale, step=step, dark=options.dark)
    return picture_without_display(scene, shot, options.language)
