"""`gradlab export`: reads the command's options, and hands them to the export that the API uses too."""

import argparse
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from gradlab.commands.help import command_parser
from gradlab.commands.options import (
    ABOUT_DEFAULTS,
    add_scene_options,
    asked_for,
    scene_from,
    with_values_attached,
)
from gradlab.commands.tables import add_table_options
from gradlab.exporting import export as exporting
from gradlab.exporting.child import Progress
from gradlab.exporting.options import LANGUAGES, LESSON_OUTPUTS, NAMES, SCENE_OUTPUTS, SLIDERS
from gradlab.exporting.paths import lesson_path, refuse_to_overwrite
from gradlab.files import lessons
from gradlab.study.scene.layouts import LAYOUTS
from gradlab.study.scene.scene import Scene
from gradlab.study.scene.view_names import VIEW_TITLES
from gradlab.text.refusals import Refusal

# Users' scripts pass these with any output but a web page, so there an idle one is ignored and not refused.
_TOLERATED = ("cards", "step", "size", "scale", "dark", "language", "history")
_EXAMPLES = {
    "Make a web page on which students can change the learning rate.": [
        'gradlab generate "1 + 2x" line.gradlab',
        "gradlab export line.gradlab line.html --solver gd --slider eta",
    ],
    "Draw a parabola through the points of your table, for a slide.": [
        "gradlab export houses.csv slide.png --degree 2 --card fit --caption",
    ],
}


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{3,4})x(\d{3,4})", text)
    if not match or min(map(int, match.groups())) < 200:
        raise argparse.ArgumentTypeError("give WIDTHxHEIGHT, each from 200 to 9999")
    return int(match[1]), int(match[2])


def _parser() -> argparse.ArgumentParser:
    parser = command_parser(
        "gradlab export",
        "FILE OUT [options]",
        "Write a web page, picture, animation, handout, table or script, without opening the window.\n"
        + ABOUT_DEFAULTS,
        _EXAMPLES,
    )
    parser.add_argument(
        "file",
        metavar="FILE",
        type=Path,
        help="A table, a scene or a lesson. gradlab's own lessons are a, b, c, questions and challenges.",
    )
    parser.add_argument(
        "out",
        metavar="OUT",
        type=Path,
        help=f"The file to write. Its ending chooses what it holds: {', '.join(SCENE_OUTPUTS)}, "
        f"or for a lesson {', '.join(LESSON_OUTPUTS)}.",
    )
    _add_page_options(parser)
    _add_picture_options(parser)
    add = parser.add_argument_group("lessons and CSV files").add_argument
    add("--student", action="store_true", help="Write a lesson as homework, without its answers.")
    add("--history", action="store_true", help="Write the steps of the descent as CSV, and not the points.")
    add_scene_options(parser)
    return parser


def _add_page_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("web pages and pictures").add_argument
    add("--layout", choices=LAYOUTS, help="Show the cards of one of the window's tabs.")
    add(
        "--card",
        dest="cards",
        action="append",
        choices=VIEW_TITLES,
        metavar="VIEW",
        help=f"A view to show. Repeat it for up to four. The views are: {', '.join(VIEW_TITLES)}.",
    )
    add("--dark", action="store_true", help="Use the dark theme.")
    add("--language", choices=LANGUAGES, help="Write in English or in Italian. Default: en.")
    add = parser.add_argument_group("a scene's web page").add_argument
    add(
        "--slider",
        choices=SLIDERS,
        help="What the reader can change: η, the degree, λ or nothing. Default: one that suits the scene.",
    )
    add("--title", metavar="TEXT", help="The heading. Default: the name of the points.")
    add("--instructions", metavar="TEXT", help="A sentence or two, shown under the heading.")


def _add_picture_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("pictures").add_argument
    add(
        "--size",
        type=_size,
        metavar="WxH",
        help="The width and the height in pixels. Default: 1280x720, or 720x480 for one card.",
    )
    add("--scale", type=float, metavar="N", help="Multiply the size of a PNG or GIF, for a sharper picture.")
    add("--caption", action="store_true", help="Write the settings and the verdict under the cards.")
    add("--step", type=int, metavar="N", help="The step that a still picture shows. Default: the last.")
    add = parser.add_argument_group("GIFs").add_argument
    add("--first-step", type=int, metavar="N", help="The step at which the GIF begins. Default: 0.")
    add(
        "--last-step",
        type=int,
        metavar="N",
        help="The step at which it ends. Default: the last, or soon after a diverging run is out of sight.",
    )
    add("--speed", type=int, metavar="N", help="Steps a second. Default: it begins slowly and speeds up.")


def export(arguments: Sequence[str]) -> int:
    given = _parser().parse_args(with_values_attached(arguments))
    refuse_to_overwrite(given.out, given.file, given.test)
    source = _source(given)
    options = _options(given, SCENE_OUTPUTS if isinstance(source, Scene) else LESSON_OUTPUTS)
    with _progress_line() as progress:
        exporting.export(source, given.out, options, _spelled, _warn, progress)
    return 0


def _source(given: argparse.Namespace) -> Scene | Path:
    """Return the scene that the options describe, with its layout, or else the path of the lesson."""
    path = lesson_path(given.file)
    if path.suffix.lower() != lessons.SUFFIX:
        return scene_from(given, given.layout)[0]
    if asked_for(given) or given.layout or given.cards:
        raise Refusal("A lesson brings its own scenes, so it takes no model, solver, layout or card.")
    if given.out.suffix.lower() == ".html" and _reads_a_table(given):
        raise Refusal("A lesson brings its own points, so it takes no option for a table or a prediction.")
    return path


def _reads_a_table(given: argparse.Namespace) -> bool:
    parser = argparse.ArgumentParser()
    add_table_options(parser)
    defaults = vars(parser.parse_args([]))
    changed = any(getattr(given, name) != usual for name, usual in defaults.items())
    return changed or bool(given.predict or given.test)


def _options(given: argparse.Namespace, outputs: dict[str, tuple[str, ...]]) -> dict[str, Any]:
    """The layout is left out, because the scene has it already, beneath the settings that win over it."""
    suffix = given.out.suffix.lower()
    ignored = set() if suffix == ".html" else set(_TOLERATED) - set(outputs.get(suffix, ()))
    return {name: getattr(given, name) for name in NAMES if name not in {"layout", *ignored}}


def _spelled(name: str, value: object) -> str:
    return "--card" if name == "cards" else f"--{name.replace('_', '-')}"


def _warn(warning: str) -> None:
    print(f"gradlab: {warning}", file=sys.stderr)


@contextmanager
def _progress_line() -> Iterator[Progress]:
    """On a terminal, keep one line up to date, and wipe it at the end."""
    shown = ""

    def show(share: float) -> None:
        nonlocal shown
        line = f"Drawing: {share:4.0%}"
        if line != shown and sys.stderr.isatty():
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
            shown = line

    try:
        yield show
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
