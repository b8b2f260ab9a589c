"""`gradlab generate`: a scene on points from a typed function or boundary."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from gradlab.commands.help import command_parser
from gradlab.core.data.generators import formula_of
from gradlab.files.catalogue import by_formula, opening_scene
from gradlab.files.scenes import SUFFIX, save_scene
from gradlab.text.refusals import Refusal

_EXAMPLES = {
    "Draw 30 points round a curve.": ['gradlab generate "x sin 3x" wave.gradlab --range 0 4 --size 30'],
    "Draw two classes, of which one lies inside a circle.": [
        'gradlab generate "x1^2 + x2^2 < 1" circle.gradlab --range -2 2 --noise 0.1',
    ],
}


def _parser() -> argparse.ArgumentParser:
    parser = command_parser(
        "gradlab generate",
        "FORMULA OUT.gradlab [options]",
        "Draw random points from a formula, and save them as a scene.",
        _EXAMPLES,
    )
    parser.add_argument(
        "formula",
        metavar="FORMULA",
        help="A function of x, or a boundary between two classes in x1 and x2. "
        "Put -- before a formula that begins with a minus.",
    )
    parser.add_argument("out", metavar="OUT.gradlab", type=Path, help="The scene to write.")
    add = parser.add_argument_group("the points").add_argument
    add(
        "--range",
        dest="span",
        nargs=2,
        type=float,
        default=(0, 1),
        metavar=("LOW", "HIGH"),
        help="The lowest and the highest x. Default: 0 1.",
    )
    add("--size", type=int, default=50, metavar="N", help="The number of points. Default: %(default)s.")
    add(
        "--noise",
        type=float,
        default=0.3,
        metavar="N",
        help="The standard deviation of the noise, which is added to y, or for classes to x. "
        "Default: %(default)s.",
    )
    add(
        "--seed",
        type=int,
        default=0,
        metavar="N",
        help="Another seed gives other points. Default: %(default)s.",
    )
    return parser


def generate(arguments: Sequence[str]) -> int:
    options = _parser().parse_args(arguments)
    if options.out.suffix.lower() != SUFFIX:
        raise Refusal(f"This writes a scene, so its name must end in {SUFFIX}.")
    settings = {name: getattr(options, name) for name in ("span", "size", "noise", "seed")}
    scene = by_formula(opening_scene(), options.formula, settings)
    save_scene(scene, options.out)
    assert scene.recipe
    print(f"The formula was read as {formula_of(scene.recipe).reading}")
    return 0
