"""`gradlab generate`: a scene on points from a typed function or boundary."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from gradlab.core.data.generators import formula_of
from gradlab.files.catalogue import by_formula, opening_scene
from gradlab.files.scenes import SUFFIX, save_scene
from gradlab.text.refusals import Refusal


def generate(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        "gradlab generate", description="Draw points from a formula, as a scene."
    )
    parser.add_argument(
        "formula", metavar="FORMULA", help='such as "x sin 3x", or for classes "x2 > sin(x1)"'
    )
    parser.add_argument("out", metavar="OUT.gradlab", type=Path)
    parser.add_argument("--range", dest="span", nargs=2, type=float, default=(0, 1), metavar=("LOW", "HIGH"))
    parser.add_argument("--size", type=int, default=50, help="how many points")
    parser.add_argument("--noise", type=float, default=0.3, help="its standard deviation")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(arguments)
    if options.out.suffix.lower() != SUFFIX:
        raise Refusal(f"This writes a scene, so its name must end in {SUFFIX}.")
    settings = {name: getattr(options, name) for name in ("span", "size", "noise", "seed")}
    scene = by_formula(opening_scene(), options.formula, settings)
    save_scene(scene, options.out)
    assert scene.recipe
    print(f"The formula was read as {formula_of(scene.recipe).reading}")
    return 0
