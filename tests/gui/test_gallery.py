"""The gallery of views, each card's "?", and the way on from a card that has nothing to show."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from gradlab.files.catalogue import example_scene, opening_scene, showing_example
from gradlab.gui.state.detours import go_back
from gradlab.gui.state.translation import use_language
from gradlab.study.needs import unmet_need
from gradlab.study.scene.view_names import VIEW_NAMES
from gradlab.study.solve import solve
from gradlab.study.view_search import listed_views
from gradlab.text.language import tr
from tests.gui.scenes import SCENES, arrange

HAVE_OWN_NOTICES = ("code", "folds", "cross-validation", "learning", "parts", "roc")


def found(search):
    return [name for names in listed_views(search).values() for name in names]


def test_the_short_list_comes_first_and_every_view_is_listed_once():
    assert {"fit", "surface", "loss"} <= set(listed_views("")["For the first weeks"]) == set(found("")[:9])
    assert sorted(found("")) == sorted(VIEW_NAMES)


@pytest.mark.thorough
@pytest.mark.parametrize("language", ["en", "it"])
def test_a_title_finds_its_view_first_and_so_does_a_former_one(launch, language):
    use_language(language)
    for name, view in VIEW_NAMES.items():
        for title in filter(None, (view.title, view.former_title)):
            assert found(tr(title))[0] == found(title.upper())[0] == name
    assert "by-ridge" in found("lambda")[:2]
    assert found("probabilita di un")[:1] == (["probabilities"] if language == "it" else [])


@pytest.mark.thorough
@pytest.mark.parametrize("name", VIEW_NAMES)
def test_each_example_has_what_its_view_needs(name):
    assert unmet_need(name, solve(example_scene(name).edit({"steps": 5}))) is None


def test_a_click_chooses_a_view_and_a_tile_says_what_its_view_needs(user):
    before = user.scene
    gallery = user.popup(user.card("loss").title)
    assert gallery.highlighted == "loss"
    assert gallery.tiles["surface"].remark.text() == ""
    assert not gallery.tiles["surface"].thumbnail.pixmap().isNull()
    QTest.keyClicks(gallery.search, "sigm")
    user.settle()
    assert gallery.tiles["sigmoid"].remark.text() == "Needs points with classes"
    assert not gallery.tiles["surface"].isVisible()
    user.click(gallery.tiles["sigmoid"])
    assert user.scene == before.edit({"display.cards": ("fit", "surface", "sigmoid")})


def test_the_keys_move_and_choose_and_none_reaches_the_window(user):
    before = user.scene
    gallery = user.popup(user.card("fit").title)
    user.key("N", "P", "C", "Space", "Z", "Down", "Return")
    assert gallery.rows == []
    user.key("Ctrl+A", "Del", "Up", "Left", "Down", "Right")
    wanted = gallery.rows[1][1]
    assert gallery.highlighted == wanted
    assert user.scene == before
    assert user.frame.step == 0
    user.key("Return")
    assert user.scene.display.cards[0] == wanted


def test_a_view_without_a_thumbnail_is_still_listed(user, monkeypatch, tmp_path):
    monkeypatch.setattr(
        "gradlab.gui.widgets.gallery.thumbnail_path", lambda name, dark: tmp_path / "none.png"
    )
    tile = user.popup(user.card("loss").title).tiles["scores"]
    assert tile.thumbnail.pixmap().isNull()
    user.click(tile)
    assert "scores" in user.scene.display.cards


@pytest.mark.thorough
@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("presenting", [False, True])
def test_the_gallery_and_the_explanation_fit_and_esc_closes_only_them(user, language, presenting):
    user.window.preferences.choose_language(language)
    user.settle()
    if presenting:
        user.present(1024, 768)
    window = QRect(user.window.mapToGlobal(QPoint()), user.window.size())
    for button in (user.card("loss").title, user.card("loss").help):
        popup = user.popup(button)
        assert window.contains(popup.geometry())
        texts = [label for label in popup.findChildren(QLabel) if label.text()]
        for label in texts:
            assert label.heightForWidth(label.width()) <= label.height(), label.text()
            assert label.mapTo(popup, label.rect().topRight()).x() < popup.width()
        assert tr(VIEW_NAMES["loss"].summary) in [label.text() for label in texts]
        user.key("Esc")
        assert QApplication.activePopupWidget() is None
        assert user.session.situation.presenting == presenting


@pytest.mark.parametrize("name", VIEW_NAMES)
def test_an_example_owes_nothing_to_the_scene_that_it_is_opened_from(name):
    awkward = example_scene("network").edit(
        {"model.penalty": "lasso", "model.ridge": 5, "descent.optimiser": "sgd", "pins": [{}], "steps": 0}
    )
    for scene in (awkward, opening_scene().edit({"descent.optimiser": "newton", "model.loss": "huber"})):
        shown = scene.edit(showing_example(name))
        example = example_scene(name)
        for part in ("model", "descent", "start", "kept", "solver", "steps"):
            assert shown.value(part) == example.value(part)
        assert (shown.data.x == example.data.x).all()


def test_a_card_without_points_says_so_and_offers_an_example_with_a_way_back(user):
    arrange(user, "no points")
    before = user.scene
    assert str(user.frame.answer.refusal) in user.plot("surface").notice.text
    user.click(user.button("surface", "See an example"))
    assert user.plot("surface").notice is None
    assert user.frame.step == VIEW_NAMES["surface"].example.step
    user.key("Esc")
    assert user.scene == before


@pytest.mark.thorough
@pytest.mark.parametrize("scene", SCENES)
def test_the_first_button_of_every_notice_leads_to_a_picture_and_leaves_the_experiment_alone(user, scene):
    arrange(user, scene)
    user.set({"steps": 20, "display.cards": ("fit",)})
    for name in VIEW_NAMES:
        if user.frame.solved and not unmet_need(name, user.frame.result) and name not in HAVE_OWN_NOTICES:
            continue
        user.set({"display.cards": (name,)})
        before = user.scene
        causes = []
        while notice := (card := user.window.stage.board.cards[0]).plot.notice:
            assert notice.text not in causes, name
            causes.append(notice.text)
            user.click(card.buttons[0])
        go_back(user.session)
        user.settle()
        assert user.scene.edit({"display.cards": (name,)}) == before
