"""`gradlab export`: reads the command's options, and hands them to the export that the API uses too."""

import argparse
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from gradlab.commands.options import add_scene_options, asked_for, scene_from, with_values_attached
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


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{3,4})x(\d{3,4})", text)
    if not match or min(map(int, match.groups())) < 200:
        raise argparse.ArgumentTypeError("give WIDTHxHEIGHT, each from 200 to 9999")
    return int(match[1]), int(match[2])


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "gradlab export", description="Write a web page, figure, table or script. Needs no display."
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
        help=f"ending in one of {' '.join(SCENE_OUTPUTS)}; for a lesson, {' '.join(LESSON_OUTPUTS)}",
    )
    _add_drawing_options(parser)
    parser.add_argument("--history", action="store_true", help="for CSV: the run, not the points")
    parser.add_argument(
        "--student", action="store_true", help="a lesson as homework: no answers, solutions or notes"
    )
    add_scene_options(parser)
    return parser


def _add_drawing_options(parser: argparse.ArgumentParser) -> None:
    both = parser.add_argument_group("web pages and pictures")
    both.add_argument("--layout", choices=LAYOUTS)
    both.add_argument(
        "--card",
        dest="cards",
        action="append",
        choices=VIEW_TITLES,
        metavar="VIEW",
        help=f"repeat for up to four: {', '.join(VIEW_TITLES)}",
    )
    both.add_argument("--dark", action="store_true", help="use the dark theme")
    both.add_argument("--language", choices=LANGUAGES, help="default: en")
    page = parser.add_argument_group("a scene's web page")
    page.add_argument(
        "--slider", choices=SLIDERS, help="what the reader can change; ridge is λ (default: one that suits)"
    )
    page.add_argument("--title", metavar="TEXT", help="the heading (default: the name of the points)")
    page.add_argument("--instructions", metavar="TEXT", help="a sentence or two, shown under the heading")
    picture = parser.add_argument_group("pictures")
    picture.add_argument("--step", type=int, help="the step that a still picture shows (default: the last)")
    picture.add_argument("--size", type=_size, metavar="WxH", help="in pixels, before --scale")
    picture.add_argument("--scale", type=float, help="for PNG and GIF: multiplies the width and the height")
    picture.add_argument("--caption", action="store_true", help="add the settings and the verdict")
    gif = parser.add_argument_group("GIFs")
    gif.add_argument("--first-step", type=int, metavar="N", help="default: 0")
    gif.add_argument(
        "--last-step",
        type=int,
        metavar="N",
        help="default: the end, or where a diverging run leaves the picture",
    )
    gif.add_argument("--speed", type=int, metavar="N", help="steps a second (default: it speeds up)")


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
    return bool(given.predict) or any(getattr(given, name) != usual for name, usual in defaults.items())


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
