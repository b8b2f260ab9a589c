"""A scene as one web page, with Play, the step scrubber and at most one slider."""

import zlib
from collections.abc import Callable
from dataclasses import replace

from gradlab.core.data.dataset import Dataset
from gradlab.core.data.generators import GENERATORS
from gradlab.files.handing_on import to_hand_on
from gradlab.files.own_points import is_ready_made
from gradlab.files.scenes import SUFFIX, scene_to_bytes
from gradlab.files.web.page import Attachment, page
from gradlab.files.web.scene_markup import scene_markup
from gradlab.gui.export.offstage import offstage
from gradlab.gui.export.scene_stills import Cancelled, StillRecorder
from gradlab.gui.export.web_frames import page_colours
from gradlab.gui.state.situation import Screen
from gradlab.gui.style.theme import Theme
from gradlab.study.page_slider import SLIDER_TITLES, check_slider
from gradlab.study.scene.conditions import applies
from gradlab.study.scene.scene import Scene
from gradlab.study.scene.shipped import LECTURES, SHIPPED
from gradlab.text.language import tr

PAGE_EM = 15
# Of the board, by the number of its cards. No card is then much wider than a phone can show.
_SIZES = {1: (620, 440), 2: (1100, 480), 3: (1200, 500)}
_TWO_ROWS = (1100, 560)
# For the compressed pictures and file, in bytes. With the typefaces, and as Base64, that is under 5 MB.
_ROOM = 3_200_000


def scene_page(
    scene: Scene,
    slider: str | None = None,
    dark: bool = False,
    carry_on: Callable[[float], bool] = lambda share: True,
    *,
    title: str = "",
    instructions: str = "",
) -> bytes | None:
    """Return the page in the language in use, or None if `carry_on` answers False to the share done.

    `slider` is a key of `SLIDERS`. One that does not suit the scene raises `Refusal`, as does a scene that
    cannot be fitted. Without a `title`, the page is named after its points.
    """
    check_slider(scene, slider)
    theme = Theme(dark, PAGE_EM)
    file = scene_to_bytes(to_hand_on(scene))
    file_size = len(zlib.compress(file, level=1))
    fits = file_size <= _ROOM / 2
    room = _ROOM - file_size if fits else _ROOM
    with offstage(as_on_a_page(scene), board_size(scene), theme, Screen.PICTURE) as (stage, session, _):
        recorder = StillRecorder(stage, session, room, carry_on)
        try:
            data = recorder.record(slider)
        except Cancelled:
            return None
    title = title or usual_title(scene.data)
    label = slider and _slider_label(scene, slider, recorder.learning_rates)
    return page(
        title=title,
        body=scene_markup(title, instructions, label, has_its_file=fits),
        data=data,
        frames=recorder.frames,
        colours=page_colours(theme),
        scripts=["scene.js"],
        styles=["scene.css"],
        attachment=Attachment(f"scene{SUFFIX}", file) if fits else None,
    )


def _slider_label(scene: Scene, slider: str, learning_rates: set[float]) -> str:
    """A named rate such as 1/L follows the model, so a slider for the model may move η as well."""
    title = tr(SLIDER_TITLES[slider])
    if slider != "eta" and applies("descent.eta", scene) and len(learning_rates) > 1:
        return tr("{setting} (η changes too)").format(setting=title)
    return title


def as_on_a_page(scene: Scene) -> Scene:
    """Return the scene as its page draws it, without the handles that no reader could drag.

    A run that can be played is in front, as it is in the window once Play is pressed.
    """
    if scene.has_a_card_of_the_run:
        # Side by side, the kept set-up's run is played too.
        kept = tuple(replace(each, solver="descent") if each.can_be_solved else each for each in scene.kept)
        scene = scene.edit({"solver": "descent", "kept": kept})
    layers = scene.display.layers.without(("handles",))
    return scene.edit(
        {
            "display.hide": tuple(dict.fromkeys(layers.hide)),
            "display.show": layers.show,
            "display.emphasis": layers.emphasis,
        }
    )


def usual_title(data: Dataset) -> str:
    """Return the name of the points, unless it names a lesson, or a data set from which they now differ."""
    named_by_gradlab = data.title in SHIPPED or data.recipe
    if data.title in LECTURES or not (is_ready_made(data) if named_by_gradlab else data.title):
        return tr("Classification") if data.classes else tr("Regression")
    if data.title in SHIPPED:
        return tr(SHIPPED[data.title].title)
    if data.recipe:
        return tr(GENERATORS[data.recipe.generator].title)
    return data.title


def board_size(scene: Scene) -> tuple[int, int]:
    cards = len(scene.display.cards) + scene.display.has_companion
    return _TWO_ROWS if scene.beside else _SIZES.get(cards, _TWO_ROWS)
