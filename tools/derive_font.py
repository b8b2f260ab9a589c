"""Makes Gradlab Sans from Inter 4.1. Needs fonttools and brotli.

python tools/derive_font.py FOLDER_WITH_INTER_WOFF2
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.reverseContourPen import ReverseContourPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

FAMILY = "Gradlab Sans"
# Latin, Greek, Cyrillic, phonetic superscripts, punctuation, and symbols.
RANGES = (0x20, 0x530), (0x1D00, 0x1DC0), (0x1E00, 0x1F00), (0x2000, 0x2800), (0x2C7C, 0x2C7D)
# Digits of one width, so that a changing number stays put; and l and I that cannot be mistaken.
ALTERNATES = {"tnum": "0123456789", "cv05": "l", "cv08": "I"}


def use_alternates(font, cmap):
    table = font["GSUB"].table
    for record in table.FeatureList.FeatureRecord:
        lookups = [table.LookupList.Lookup[k] for k in record.Feature.LookupListIndex]
        for part in (getattr(part, "ExtSubTable", part) for lookup in lookups for part in lookup.SubTable):
            for code in map(ord, ALTERNATES.get(record.FeatureTag, "")):
                cmap[code] = getattr(part, "mapping", {}).get(cmap[code], cmap[code])


def add_glyph(font, cmap, character, source, width, transforms):
    """Copies of another glyph, each moved by an affine transform."""
    outline, pen = DecomposingRecordingPen(font.getGlyphSet()), TTGlyphPen(None)
    font.getGlyphSet()[cmap[ord(source)]].draw(outline)
    for transform in transforms:
        outline.replay(TransformPen(ReverseContourPen(pen) if transform[3] < 0 else pen, transform))
    name, glyph = f"uni{ord(character):04X}", pen.glyph()
    glyph.recalcBounds(font["glyf"])
    font["glyf"][name], font["hmtx"][name], cmap[ord(character)] = glyph, (round(width), glyph.xMin), name
    font.setGlyphOrder(font["glyf"].glyphOrder)


def derive(source, style):
    font = TTFont(source)
    cmap, cap = dict(font.getBestCmap()), font["OS/2"].sCapHeight
    use_alternates(font, cmap)
    letter, delta, stop = (font["hmtx"][cmap[ord(c)]][0] for c in "T∆.")
    add_glyph(font, cmap, "ᵀ", "T", 0.7 * letter, [(0.7, 0, 0, 0.62, 0, 0.55 * cap)])
    add_glyph(font, cmap, "∇", "∆", delta, [(1, 0, 0, -1, 0, cap)])
    add_glyph(font, cmap, "⋮", ".", stop, [(1, 0, 0, 1, 0, 0.42 * cap * k) for k in range(3)])
    add_glyph(
        font, cmap, "⋱", ".", 3 * stop, [(1, 0, 0, 1, stop * (2 - k), 0.42 * cap * k) for k in range(3)]
    )
    for table in font["cmap"].tables:
        if table.format in (4, 12):
            table.cmap = {code: name for code, name in cmap.items() if code <= 0xFFFF}
    # Inter's own ligatures would turn 2x3 into 2×3, and change a user's text.
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern", "mark"], name_IDs=[0, 13, 14]))
    subsetter.populate(unicodes=[code for ends in RANGES for code in range(*ends)])
    subsetter.subset(font)
    name = f"{FAMILY.replace(' ', '')}-{style}"
    for number, text in {1: FAMILY, 2: style, 3: name, 4: f"{FAMILY} {style}", 6: name}.items():
        font["name"].setName(text, number, 3, 1, 0x409)
    if style == "Bold":
        font["OS/2"].usWeightClass, font["OS/2"].fsSelection, font["head"].macStyle = 700, 0xA0, 1
    font.flavor = None
    font.save(Path(__file__).parents[1] / "resources" / "fonts" / f"{name}.ttf")


if __name__ == "__main__":
    derive(Path(sys.argv[1], "Inter-Regular.woff2"), "Regular")
    derive(Path(sys.argv[1], "Inter-SemiBold.woff2"), "Bold")
