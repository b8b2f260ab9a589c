"""The pictures of the whole window, each taken in a new window that is driven as the tests drive it."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PIL import Image, ImageQt
from PySide6.QtWidgets import QWidget

from gradlab.files.catalogue import choosing, first_scene, opening_scene
from gradlab.files.shot import Shot
from gradlab.gui.app import open_windows
from gradlab.gui.application import application
from gradlab.gui.export.drawing import draw
from gradlab.gui.presenting import screens
from gradlab.gui.state.preferences import Preferences
from gradlab.study.scene.scene import Scene
from tests.demonstration import demonstration, play_to_the_end, press
from tests.user import User
from tests.web.browser import browsing
from tools.manual import IMAGES
from tools.manual.png import save_small

WINDOW = (1280, 720)
GAP_BETWEEN_SCREENS = 24


@contextmanager
def _new_window(scene: Scene | None = None, *, projector: bool = False) -> Iterator[User]:
    """The window has a home of its own, so it neither reads nor changes anyone's preferences or answers."""
    attached = [screen.geometry() for screen in application().screens()[: 2 if projector else 1]]
    with TemporaryDirectory() as home, patch.object(screens, "attached", return_value=attached):
        preferences = Preferences(Path(home))
        preferences.choose_language("en")
        preferences.remember("motion", "off")
        user = User(open_windows(preferences, scene, None)[0])
        try:
            user.window.showNormal()
            user.resize(*WINDOW)
            user.activate()
            yield user
        finally:
            user.window.shut_down(keep_recovery=False)
            user.window.hide()
            user.window.deleteLater()


def _grab(widget: QWidget) -> Image.Image:
    return ImageQt.fromqpixmap(widget.grab())


def _take(user: User, name: str) -> None:
    user.settle()
    user.window.toast.hide()
    save_small(_grab(user.window), IMAGES / f"{name}.png")


def animation() -> None:
    scene = first_scene().edit({"descent.eta": 0.65, "display.show": (), "display.cards": ("fit", "surface")})
    shot = Shot(suffix=".gif", size=(900, 400), last=20, speed=3)
    (IMAGES / "descent.gif").write_bytes(draw(scene, shot))


def tutorial() -> None:
    with TemporaryDirectory() as folder:
        path = Path(folder, "descent.html")
        with _new_window() as user:
            for part in demonstration(user, path):
                for name in filter(None, part):
                    _take(user, name)
        with browsing(path, WINDOW) as page:
            page.wait_for_selector("#board svg")
            page.press("#scrubber", "End")
            page.wait_for_selector("#step:has-text('step 279')")
            page.locator("#scrubber").blur()
            save_small(Image.open(io.BytesIO(page.screenshot())), IMAGES / "web-page.png")


def layouts() -> None:
    penguins = opening_scene().edit(choosing("penguin-mass"))
    for scene, tab in ((penguins, "Results"), (first_scene(), "Likelihood")):
        with _new_window(scene) as user:
            press(user, tab)
            _take(user, tab.lower())


def valleys() -> None:
    with _new_window() as user:
        user.command("Does it matter where descent starts (local minima)?")
        play_to_the_end(user)
        _take(user, "valleys")


def lessons() -> None:
    with _new_window() as user:
        user.open_lesson("a")
        user.drag(user.plot("fit"), user.pixel("fit", 175, 3400), user.pixel("fit", 230, 5000))
        press(user, "Reveal")
        _take(user, "guess")
        user.present(*WINDOW)
        user.go_to("How wrong is a line?", 2)
        _take(user, "lesson")
    with _new_window() as user:
        user.open_lesson("challenges")
        user.go_to("Hurry up")
        user.command("Edit the lesson…")
        press(user, "Goal")
        _take(user, "editor")


def two_screens() -> None:
    with _new_window(projector=True) as user:
        user.open_lesson("a")
        user.go_to("Every line is a point", 2)
        user.key("F5")
        laptop, projector = _grab(user.window), _grab(user.window.projector)
    projector.thumbnail(laptop.size, Image.Resampling.LANCZOS)
    below = laptop.height + GAP_BETWEEN_SCREENS
    both = Image.new("RGB", (laptop.width, below + projector.height), "white")
    both.paste(laptop)
    both.paste(projector, (0, below))
    save_small(both, IMAGES / "console.png")


SITTINGS = (animation, tutorial, layouts, valleys, lessons, two_screens)
