"""Tabs and Questions leave the user's own experiment alone."""

import random
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QMenu

from gradlab.core.settings import ModelSettings
from gradlab.files.catalogue import choosing, first_scene
from gradlab.files.lessons import load_lesson
from gradlab.files.scenes import load_scene
from gradlab.gui.documents.progress import Progress, ProgressCopy
from gradlab.study.differences import change_name, differences, side_effects
from gradlab.study.lessons.goal import Attempt
from gradlab.study.scene.layouts import LAYOUTS
from gradlab.study.scene.set_up import SetUp
from tests.makers import old_lesson_path

TABS = [f"Ctrl+{place}" for place in range(1, len(LAYOUTS) + 1)]
QUESTIONS = [f"Alt+{key}" for key in "1234567890-"]
KEYS_THAT_EDIT = ["A", "N", "Shift+Up", "Del", "C", "Ctrl+P", "F", "Right", "Ctrl+Up", "Ctrl+Z", "Ctrl+Y"]
EDITS = [{"model.degree": 2}, {"model.ridge": 0.5}, {"descent.optimiser": "adam"}, {"split": (0.3, 0, 1)}]


def experiment(scene):
    """All of a scene but its display. Points are equal only to themselves."""
    return replace(scene, display=first_scene().display)


def tab(user, name):
    user.click(user.window.topbar.layouts.buttons[name])


def click_nine_points(user):
    user.command("Clear the points")
    area = user.plot("fit").port.rect
    for k, height in enumerate([0.5, 0.3, 0.35, 0.6, 0.7, 0.65, 0.45, 0.3, 0.4]):
        place = area.topLeft()
        place.setX(area.left() + area.width() * (k + 1) / 10)
        place.setY(area.top() + area.height() * height)
        user.click(user.plot("fit"), place)
    user.type("model.degree", "7")
    assert (len(user.scene.data), user.scene.model.degree) == (9, 7)


def edit_menu(user):
    """The first two entries, as they read while the menu is open."""
    menu = next(m for m in user.window.topbar.menubar.findChildren(QMenu) if m.title() == "&Edit")
    menu.aboutToShow.emit()
    texts = [action.text() for action in menu.actions()[:2]]
    menu.aboutToHide.emit()
    return texts


@pytest.mark.thorough
def test_nine_points_at_degree_seven_outlast_every_tab(user):
    user.set({"steps": 50})
    click_nine_points(user)
    own = user.scene
    detours = []
    for name in [*LAYOUTS, "descent"]:
        tab(user, name)
        assert user.window.topbar.layouts.buttons[name].isChecked()
        assert experiment(user.window.workspace.scene.value) == experiment(own)
        if user.window.detour_bar.isVisible():
            detours.append(name)
        if name == "network":
            assert user.scene.data is own.data
            assert "Degree: 1 instead of 7" in user.window.detour_bar.changes.text()
    assert detours == ["network"]
    assert user.scene == own


@pytest.mark.thorough
@pytest.mark.parametrize("seed", range(12))
def test_any_tabs_questions_and_edits_then_back_give_the_experiment_that_was_left(user, seed):
    chance = random.Random(seed)
    user.set({**choosing(["sine", "three-blobs", "xor", "penguin-mass"][seed % 4]), "steps": 50})
    user.key("A")
    if seed % 3 == 2:
        user.set({"model.hidden": (3,)})
    own = user.scene
    edits_made = 0
    for _ in range(3):
        for _ in range(20):
            before = user.scene
            if not user.session.detour or chance.random() < 0.4:
                user.window.setFocus()
                user.tap(chance.choice(TABS + QUESTIONS))
            elif chance.random() < 0.5:
                user.session.edit(chance.choice(EDITS))
                edits_made += user.scene != before
            else:
                user.window.setFocus()
                user.tap(chance.choice(KEYS_THAT_EDIT))
            user.breathe()
        # A Question that arrives between the press and the release would move the button away.
        user.wait_until(lambda: not user.session.file_jobs.running)
        user.breathe()
        if user.session.detour:
            user.click(user.window.detour_bar.back)
        assert not user.window.detour_bar.isVisible()
        assert experiment(user.scene) == experiment(own)
    assert edits_made


@pytest.mark.thorough
def test_a_tab_remembers_its_cards_even_in_a_detour(user):
    for name, view in (("descent", "weights"), ("overfitting", "roc")):
        tab(user, name)
        card = user.window.stage.board.cards[1]
        card.view_chosen.emit(card, view)
    tab(user, "results")
    user.key("A")
    tab(user, "overfitting")
    assert user.scene.display.cards[1] == "roc"
    tab(user, "descent")
    assert user.scene.display.cards[1] == "weights"
    user.command("Restore this tab's usual cards")
    assert user.scene.display.cards == LAYOUTS["descent"].cards


def test_the_results_tab_scores_the_exact_solution_and_leaves_the_solver(user):
    user.set({"descent.eta": 0.01})
    tab(user, "results")
    assert user.scene.solver == "descent"
    assert user.frame.fit is user.frame.solution.best


@pytest.mark.thorough
def test_keeping_a_detour_is_one_edit_that_undo_names(user):
    user.type("model.degree", "3")
    assert edit_menu(user) == ["Undo “Degree: 3 instead of 1”", "Redo"]
    own = user.scene
    tab(user, "overfitting")
    assert edit_menu(user)[0] == "Undo the detour “Overfitting”"
    user.key("Ctrl+Z")
    assert user.scene is own
    tab(user, "overfitting")
    user.key("A")
    there = user.scene
    user.click(user.window.detour_bar.keep)
    assert (user.session.detour, user.window.workspace.scene.value) == (None, there)
    assert len(list(user.window.workspace.unsaved())) == 1
    user.key("Ctrl+Z", "Ctrl+Z")
    assert edit_menu(user) == ["Undo", "Redo “Degree: 3 instead of 1”"]


@pytest.mark.thorough
def test_work_in_a_detour_waits_there_outlives_a_crash_and_is_asked_about(user, crash, answers, tmp_path):
    user.set(choosing("sine"))
    tab(user, "overfitting")
    assert list(user.window.workspace.unsaved()) == []
    user.key("A")
    points = len(user.scene.data)
    user.key("Esc")
    tab(user, "overfitting")
    (user,) = crash(user)
    assert (user.window.detour_bar.isVisible(), len(user.scene.data)) == (True, points)
    answers.append(tmp_path / "own.gradlab")
    user.key("Ctrl+S")
    assert not load_scene(tmp_path / "own.gradlab").data.roles.any()
    assert "not this detour" in user.window.toast.text()
    user.key("Esc")
    user.type("descent.eta", "0.01")
    user.key("Ctrl+S")
    # The detour starts afresh from the changed experiment, and the earlier visit is in its undo.
    tab(user, "overfitting")
    assert (user.scene.descent.eta, len(user.scene.data)) == (0.01, points - 1)
    (work,) = user.window.workspace.unsaved()
    assert "“Overfitting”" in work.message
    assert [len(scene.data) for scene in work.contents] == [points]
    user.key("Ctrl+Z")
    assert len(user.scene.data) == points


@pytest.mark.thorough
def test_a_comparison_that_only_a_detour_holds_is_asked_about(user):
    tab(user, "overfitting")
    user.key("Ctrl+P", "Esc")
    (work,) = user.window.workspace.unsaved()
    assert len(work.contents[0].kept) == 1


def test_a_cards_button_opens_a_detour(user):
    user.set({"display.cards": ("fit", "sigmoid")})
    own = user.scene
    user.click(user.button("sigmoid", "Classify"))
    assert user.scene.data.classes
    user.key("Esc")
    assert user.scene is own


def test_a_look_at_the_test_set_counts_after_the_way_back(user):
    user.set(choosing("lecture-sine"))
    user.key("Alt+6")
    assert user.scene.data is user.session.own_scene.data
    user.set({"test.revealed": True})
    user.key("Esc")
    assert (user.scene.test.revealed, user.scene.test.looks) == (False, 1)


@pytest.mark.thorough
def test_esc_leaves_each_detour_before_it_stops_presenting(user):
    user.key("F5")
    player = user.open_old_lesson("a")
    slide = user.scene
    user.key("O", "A")
    trip = user.scene
    user.key("Ctrl+6")
    assert user.scene.model.hidden
    user.key("Esc")
    assert (user.scene, player.off_script) == (trip, True)
    user.key("Esc")
    assert (user.scene, player.off_script, user.window.presenter.presenting) == (slide, False, True)
    user.key("Esc")
    assert not user.window.presenter.presenting


@pytest.mark.thorough
def test_the_projector_says_what_differs_and_has_no_buttons(user, cable):
    cable.plug()
    user.key("F5", "Ctrl+6")
    bar = user.window.projector.detour_bar
    assert "Hidden layers" in bar.changes.text()
    assert (bar.isVisible(), bar.back.isVisible()) == (True, False)
    user.click(user.window.detour_bar.back)
    assert not bar.isVisible()


@pytest.mark.thorough
def test_a_trip_that_an_earlier_version_left_in_its_recovery_copy_is_open_again():
    lesson = load_lesson(old_lesson_path("a"))
    slide = lesson.steps[0].scene
    trip = slide.edit({"model.degree": 5})
    copy = ProgressCopy(lesson, None, 0, ((0, (trip,), ()),), detour=Attempt(slide, 3))
    history = Progress.from_copy(copy).work.history
    assert (history.value, history.shown.value, history.trip.way_back.playhead) == (slide, trip, 3)


def test_the_differences_name_the_points_and_the_settings_that_have_an_effect():
    scene = first_scene()
    data = scene.data
    for edits, phrase in (
        ({"points": data.without([0, 1])}, "Points removed: 2"),
        ({"split": (0.2, 0.2, 0)}, "Points: training 30, validation 10, test 10"),
        ({"model.loss": "absolute", "model.delta": 3}, "Loss: Absolute instead of Squared"),
    ):
        assert differences(scene, scene.edit(edits)) == [phrase]
    squared = scene.edit({"model.kind": "logistic", "model.loss": "squared"})
    assert not any("Loss" in phrase for phrase in differences(scene, squared))
    assert change_name(scene, scene.edit({"display.cards": ("fit",)})) == "Change the cards"


@pytest.mark.thorough
@pytest.mark.parametrize(("kept", "with_the_rival"), [(2, 3), (6, 6)])
def test_comparisons_outlast_a_question_that_is_kept(user, kept, with_the_rival):
    for degree in range(kept):
        user.set({"model.degree": degree, "steps": 20})
        user.key("Ctrl+P")
    own = user.scene.kept
    assert len(own) == kept
    user.key("Alt+0")
    assert (user.scene.descent.optimiser, len(user.scene.kept)) == ("sgd", 1)
    assert "Your comparisons are hidden" in user.window.detour_bar.changes.toolTip()
    user.click(user.window.detour_bar.keep)
    assert user.session.detour is None
    assert (user.scene.kept[:kept], len(user.scene.kept)) == (own, with_the_rival)


def test_a_question_is_not_kept_at_the_cost_of_a_comparison(user):
    own = tuple(SetUp(ModelSettings(degree=degree), "exact") for degree in range(6))
    user.set({"kept": own})
    user.key("Alt+1", "Ctrl+P")
    user.click(user.window.detour_bar.keep)
    assert "Remove one" in user.window.toast.text()
    assert (user.session.own_scene.kept, len(user.scene.kept)) == (own, 1)


def test_a_descents_settings_are_no_difference_to_an_exact_solution():
    scene = first_scene()
    other = scene.edit({"descent.eta": 0.01, "steps": 7, "start": [[1.0, 1.0]], "display.cards": ("fit",)})
    assert len(differences(scene, other)) == 3
    (phrase,) = differences(scene, other.edit({"solver": "exact"}))
    assert "exact" in phrase.lower()


def test_a_loss_that_stays_squared_is_no_side_effect():
    squared = first_scene().edit({"model.kind": "logistic", "model.loss": "squared"})
    assert side_effects(squared, squared.edit({"model.kind": "linear"}), asked=("model.kind",)) == ""


def test_a_default_learning_rate_is_not_called_one_over_l(newcomer):
    before = newcomer.scene
    newcomer.key("Alt+0")
    assert newcomer.frame.run.rate.eta < 0.5 / newcomer.frame.solution.bound.largest
    assert "Learning rate η: automatic instead of 0.2/L" in differences(before, newcomer.scene)


@pytest.mark.thorough
def test_leaving_changes_behind_for_another_detour_is_said(user):
    tab(user, "overfitting")
    user.type("model.degree", "5")
    user.key("Alt+6")
    assert "in the detour “Overfitting” stay there" in user.window.toast.text()
