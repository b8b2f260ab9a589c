"""The pictures of a view's example: two thumbnails for the app's gallery, and one for docs/views.md."""

import io

from PIL import Image
from PySide6.QtCore import QRect

from gradlab.files.catalogue import example_scene, thumbnail_path
from gradlab.gui.export.offstage import offstage, settle
from gradlab.gui.export.pictures import picture
from gradlab.gui.state.situation import Screen
from gradlab.gui.style.theme import Theme
from gradlab.study.scene.view_names import VIEW_NAMES
from tools.manual import IMAGES
from tools.manual.png import save_small

MANUAL_STAGE = (720, 450)
MANUAL_EM = 15
# A small card with large type stays recognisable when it is shrunk.
THUMBNAIL_STAGE = (500, 400)
THUMBNAIL_EM = 16
THUMBNAIL = (288, 192)
THUMBNAIL_COLOURS = 48


def _card(view: str, size: tuple[int, int], theme: Theme) -> tuple[Image.Image, QRect]:
    """Return a picture of the view's card, and the place in it that is left by the title and the buttons."""
    with offstage(example_scene(view), size, theme, Screen.PICTURE) as (stage, session, _):
        session.playback.seek(VIEW_NAMES[view].example.step)
        settle(session)
        card = stage.board.card(view)
        return Image.open(io.BytesIO(picture(card, theme, ".png", scale=1))), card.plot.geometry()


def _thumbnail(view: str, *, dark: bool) -> Image.Image:
    whole, place = _card(view, THUMBNAIL_STAGE, Theme(dark, THUMBNAIL_EM))
    plot = whole.convert("RGB").crop((place.left(), place.top(), place.right(), place.bottom()))
    plot.thumbnail(THUMBNAIL, Image.Resampling.LANCZOS)
    return plot


def take_view(view: str) -> None:
    card, _ = _card(view, MANUAL_STAGE, Theme(em=MANUAL_EM))
    save_small(card, IMAGES / "views" / f"{view}.png")
    for dark in (False, True):
        save_small(_thumbnail(view, dark=dark), thumbnail_path(view, dark=dark), THUMBNAIL_COLOURS)
