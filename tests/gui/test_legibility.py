"""From the back row: no text is clipped, elided, overlapping or small, and what is
spoken of is in the frame.
"""

import ast
from pathlib import Path

import pytest
from PySide6.QtGui import QRawFont

from gradlab.files.lessons import SHIPPED
from gradlab.gui.plotting.figure import Figure
from gradlab.gui.plotting.formula import typeset
from gradlab.gui.plotting.labels import Label
from gradlab.gui.style.theme import Theme
from gradlab.gui.widgets.readout import Readout
from gradlab.study.scene.layouts import LAYOUTS
from gradlab.study.scene.view_names import VIEW_TITLES
from tests.gui.legibility import faults, out_of_frame
from tests.gui.scenes import SCENES, arrange
from tests.makers import everyday

# An arrow stands for each of these: a run that is said to leave the picture, and w* in a close-up.
MEANT_TO_BE_OUTSIDE = {
    ("How many steps does it take?", 2): ["pin1 o", "pin1"],
}


def in_hall(user, hall):
    user.present(1024, 768) if hall else user.resize(1280, 720)


@pytest.mark.parametrize("hall", everyday([True], also=[False]), ids=["presenting at 1024x768", "1280x720"])
@pytest.mark.parametrize("language", everyday(["Italiano"], also=["English"]))
@pytest.mark.parametrize("name", everyday(["b"], also=SHIPPED))
def test_page_down_alone_shows_every_click_legibly(user, name, language, hall):
    user.command(language)
    in_hall(user, hall)
    player, found = user.open_lesson(name), []
    for index, step in enumerate(player.lesson.steps):
        for beat, click in enumerate([None, *step.beats]):
            assert (player.index, player.beat) == (index, beat)
            if click and click.play:
                user.key("End")
            place, cards = (step.title["en"], beat), user.window.stage.board.cards
            found += [(*place, fault) for fault in faults(user.window)]
            assert [thing for card in cards for thing in out_of_frame(card)] == MEANT_TO_BE_OUTSIDE.get(
                place, []
            ), place
            # The float64 normal equations may come out singular.
            assert "–" not in user.said or user.scene.solver == "normal"
            assert all(
                typeset(" ".join(tex.split())) for tex in user.said.replace("$$", "$").split("$")[1::2]
            )
            user.key("PgDown")
    assert found == []


@pytest.mark.thorough
@pytest.mark.parametrize("scene", everyday(["line", "classes"], also=SCENES))
def test_every_view_is_legible_on_a_full_board(user, scene):
    arrange(user, scene)
    views, found = [*VIEW_TITLES, *VIEW_TITLES], []
    for language, hall in (("English", False), ("Italiano", True)):
        user.command(language)
        in_hall(user, hall)
        for first in range(0, len(VIEW_TITLES), 4):
            user.set({"display.cards": views[first : first + 4]})
            found += faults(user.window)
            for card in user.window.stage.board.cards:
                assert card.editor or card.plot.figure.marks or card.plot.figure.backdrop
                assert not {"nan", "inf"} & set(" ".join(user.texts(card.name)).lower().split())
    assert found == []


@pytest.mark.thorough
@pytest.mark.parametrize("language", everyday(["Italiano"], also=["English"]))
def test_every_layout_is_legible(user, language):
    user.command(language)
    for presenting, size in ((False, (1280, 720)), (True, (1024, 768)), (True, (1920, 1080))):
        user.present(*size) if presenting else user.resize(*size)
        for place in range(1, len(LAYOUTS) + 1):
            user.key(f"Ctrl+{place}")
            assert faults(user.window) == []
        user.set({"model.kind": "linear"})


def test_each_kind_of_fault_is_noticed(user, monkeypatch):
    def badly(frame, port):
        middle, far = port.at(0.5, 0.5), port.at(2, 2)
        texts = [Label(*middle, text, side=(0, 0), size=0.5) for text in ("one", "two")]
        return Figure([*texts, Label(*middle, "1" * 200), Label(*far, "lost")], note="word " * 520)

    monkeypatch.setattr(user.card("fit").view, "draw", badly)
    monkeypatch.setattr(user.window.transport.loss, "show_text", lambda *versions: None)
    Readout.show_text(user.window.transport.loss, "J = " + "1" * 50)
    user.key("Right")
    found = " ".join(faults(user.window))
    assert all(
        kind in found for kind in ("overlap: two | one", "6.0 px", "clipped: 111", "squeezed", "left out: J")
    )
    assert list(out_of_frame(user.card("fit"))) == ["lost"]


@pytest.mark.thorough
def test_the_typeface_has_every_character_that_gradlab_writes(user):
    root = Path(__file__).parents[2]
    files = [
        *(root / "resources" / "lessons").iterdir(),
        root / "resources" / "translations" / "gradlab_it.ts",
    ]
    texts = [path.read_text("utf-8") for path in files]
    for path in (root / "gradlab").rglob("*.py"):
        tree = ast.parse(path.read_text("utf-8"))
        documentation = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        texts += [
            node.value
            for node in ast.walk(tree)
            if isinstance(node, ast.Constant)
            and isinstance(node.value, str)
            and id(node) not in documentation
        ]
    for bold in (False, True):
        font = QRawFont.fromFont(Theme().font(bold=bold))
        assert font.familyName() == "Gradlab Sans"
        assert {
            c for c in set("".join(texts)) if c.isprintable() and not font.supportsCharacter(ord(c))
        } == set()
