"""What is visible and allowed, in every situation, and on each screen."""

from itertools import product

from gradlab.gui.state.mode import mode_of
from gradlab.gui.state.situation import Screen, Situation, Slide
from gradlab.gui.style.theme import Theme
from gradlab.study.lessons.lesson import Concealment

BOTH = (False, True)


def situations():
    slides = [
        Slide(
            controls=("tools", "verdict", "descent.eta"),
            conceal=Concealment.OUTCOME,
            challenge=challenge,
            clicked=clicked,
            off_script=off_script,
            homework=homework,
            marking=marking,
        )
        for challenge, clicked, off_script, homework, marking in product(BOTH, repeat=5)
    ]
    rooms = [
        {},
        {"presenting": True},
        {"presenting": True, "unfolded": True},
        {"presenting": True, "two_screens": True},
    ]
    return [
        Situation(slide=slide, editor_open=editor_open, **room)
        for slide, editor_open, room in product([None, *slides], BOTH, rooms)
    ]


def test_a_class_sees_no_homework_no_editor_and_no_earlier_solution():
    for situation, screen in product(situations(), (Screen.WINDOW, Screen.PROJECTOR)):
        if situation.presenting:
            mode = mode_of(situation, screen)
            assert not (mode.panels.homework or mode.panels.editor or mode.allowed.earlier_solutions), (
                situation
            )


def test_an_answer_is_concealed_from_all_but_an_author_until_the_click():
    for situation in situations():
        slide = situation.slide
        author = situation.editor_open and not situation.presenting
        waiting = slide is not None and not slide.clicked and (slide.homework or not slide.off_script)
        for screen in Screen:
            assert bool(mode_of(situation, screen).allowed.concealed) == (waiting and not author), situation


def test_a_challenge_offers_no_way_round_its_rules():
    allowed = mode_of(Situation(slide=Slide(controls=("tools",), challenge=True)), Screen.WINDOW).allowed
    assert (allowed.adding_points, allowed.named_rates, allowed.remedies) == (False, False, False)


def test_the_window_has_either_every_control_or_the_strip():
    for situation in situations():
        panels = mode_of(situation, Screen.WINDOW).panels
        assert panels.sidebar == (panels.strip == ()), situation


def test_a_lessons_words_are_in_one_panel_of_the_window_and_on_the_projector():
    for situation in situations():
        if situation.slide and not situation.slide.off_script:
            panels = mode_of(situation, Screen.WINDOW).panels
            assert panels.words + panels.console + panels.editor == 1, situation
            assert not situation.two_screens or mode_of(situation, Screen.PROJECTOR).panels.words


def test_a_second_screen_shares_all_but_its_theme_and_mode(user):
    projector = user.session.on_projector(Theme(em=31))
    projector.edit({"model.degree": 3})
    projector.select(2)
    user.settle()
    assert (user.scene.model.degree, user.frame.selected) == (3, 2)
    assert projector.frame.answer is user.frame.answer
    assert (projector.frame.theme.em, user.frame.theme) == (31, user.session.theme)
    assert (projector.mode.panels.sidebar, user.session.mode.panels.sidebar) == (False, True)
    user.key("Ctrl+Z")
    assert projector.frame.scene.model.degree == 1
