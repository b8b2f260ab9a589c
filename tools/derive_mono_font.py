"""Makes Gradlab Mono, the typeface for code, from Noto Sans Mono 2.006. Needs fonttools.

python tools/derive_mono_font.py NotoSansMono-Regular.ttf
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

FAMILY = "Gradlab Mono"
NAME = "GradlabMono-Regular"


def derive(source):
    font = TTFont(source)
    subsetter = subset.Subsetter(subset.Options(layout_features=[], name_IDs=[0, 13, 14], hinting=False))
    subsetter.populate(unicodes=[*range(0x20, 0x7F), ord("…")])
    subsetter.subset(font)
    for number, text in {1: FAMILY, 2: "Regular", 3: NAME, 4: f"{FAMILY} Regular", 6: NAME}.items():
        font["name"].setName(text, number, 3, 1, 0x409)
    font.save(Path(__file__).parents[1] / "resources" / "fonts" / f"{NAME}.ttf")


if __name__ == "__main__":
    derive(sys.argv[1])
