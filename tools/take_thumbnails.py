"""Retakes the gallery's thumbnails from the views' examples: `python tools/take_thumbnails.py [VIEW…]`."""

import argparse
import io
import os

from PIL import Image

from gradlab.files.catalogue import example_scene, thumbnail_path
from gradlab.gui.application import application, collecting_on_gui_thread
from gradlab.gui.export.offstage import offstage, settle
from gradlab.gui.export.pictures import picture
from gradlab.gui.state.situation import Screen
from gradlab.gui.style.theme import Theme
from gradlab.study.scene.view_names import VIEW_NAMES

# A small card with large type stays recognisable when it is shrunk.
STAGE = (500, 400)
EM = 16
THUMBNAIL = (288, 192)
COLOURS = 48


def thumbnail(view: str, *, dark: bool) -> Image.Image:
    """Return a small picture of the view's example, without the card's title and buttons."""
    theme = Theme(dark, EM)
    with offstage(example_scene(view), STAGE, theme, Screen.PICTURE) as (stage, session, _):
        session.playback.seek(VIEW_NAMES[view].example.step)
        settle(session)
        card = stage.board.card(view)
        whole = Image.open(io.BytesIO(picture(card, theme, ".png", scale=1)))
        place = card.plot.geometry()
    plot = whole.convert("RGB").crop((place.left(), place.top(), place.right(), place.bottom()))
    plot.thumbnail(THUMBNAIL, Image.Resampling.LANCZOS)
    return plot.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("views", nargs="*", metavar="VIEW", help="default: all of them")
    views = parser.parse_args().views or list(VIEW_NAMES)
    if unknown := set(views) - set(VIEW_NAMES):
        parser.error(f"there is no view called {min(unknown)}")
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with collecting_on_gui_thread(application()):
        for view in views:
            for dark in (False, True):
                thumbnail(view, dark=dark).save(thumbnail_path(view, dark=dark), optimize=True)


if __name__ == "__main__":
    main()
