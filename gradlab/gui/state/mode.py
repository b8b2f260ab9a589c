"""What is visible and allowed on a screen, and the one function that decides it."""

from dataclasses import dataclass

from gradlab.gui.state.situation import Screen, Situation, Slide
from gradlab.study.lessons.lesson import Concealment


@dataclass(frozen=True, kw_only=True)
class Allowed:
    """What the user may do and know. It is the same on every screen."""

    concealed: Concealment
    # Where a lesson offers no drawing tools, a missed grab must not add a point.
    adding_points: bool
    # In a challenge, the marks on the η slider could be the answer.
    named_rates: bool
    # A remedy could break a challenge's rules, or solve it.
    remedies: bool
    leaving_the_script: bool
    # A class must not meet the lecturer's own earlier solution.
    earlier_solutions: bool


@dataclass(frozen=True, kw_only=True)
class Panels:
    """Which large parts are visible."""

    topbar: bool
    sidebar: bool
    # At the class's size, the sidebar's rows close up so that η stays in view.
    tight_sidebar: bool
    console: bool
    editor: bool
    # The lesson's panel. The console, the editor and a web page have the words in panels of their own.
    words: bool
    # The field for an answer, the button to hand it in, and the name of a student being marked.
    homework: bool
    # A scene that cannot be solved shows its verdict regardless.
    verdict: bool
    # The brief verdict of each side, when two set-ups are side by side. A picture has these too.
    outcomes: bool
    welcome: bool
    # A guess and the invitation to make one, which would mean nothing on paper.
    guesses: bool
    # Having a touch screen is not enough, because many lecturers never use their laptop's.
    touch_bar: bool
    # The controls that a lesson puts in the strip. With None, the strip chooses some for the scene.
    strip: tuple[str, ...] | None


@dataclass(frozen=True, kw_only=True)
class Buttons:
    """Which buttons are visible, where their panel is."""

    menus: bool
    present: bool
    stop_presenting: bool
    fold: bool
    unfold: bool
    pen: bool
    lessons_pen: bool
    # Previous and Next in the touch bar, where no other panel has them.
    turning_by_touch: bool
    questions: bool
    # Restart and Step.
    stepping: bool
    stepping_back: bool
    # Playback's speed, and the buttons of the lesson's panel. The projector has neither.
    steering: bool


@dataclass(frozen=True)
class Mode:
    allowed: Allowed
    panels: Panels
    buttons: Buttons


def mode_of(situation: Situation, screen: Screen) -> Mode:
    """Return what is visible and allowed on this screen."""
    panels = _panels(situation, screen)
    return Mode(_allowed(situation), panels, _buttons(situation, screen, panels))


def _allowed(situation: Situation) -> Allowed:
    slide = situation.slide
    script = situation.script
    withholding = situation.withholding
    return Allowed(
        concealed=withholding.conceal if withholding and not withholding.clicked else Concealment.NOTHING,
        adding_points=script is None or situation.editing or _invites_drawing(script),
        named_rates=not (withholding and withholding.challenge),
        remedies=not (script and script.challenge),
        leaving_the_script=not (slide and slide.students_copy),
        earlier_solutions=not situation.presenting,
    )


def _invites_drawing(slide: Slide) -> bool:
    return "tools" in slide.controls and not slide.challenge


def _panels(situation: Situation, screen: Screen) -> Panels:
    script = situation.script
    window = screen is Screen.WINDOW
    at_a_desk = window and not situation.presenting
    console = window and situation.two_screens
    words = script is not None and not (console or situation.editing or screen is Screen.WEB_LESSON)
    sidebar = console or (window and not (words or situation.folded_for_the_class))
    judged = script is None or "verdict" in script.controls
    return Panels(
        topbar=sidebar or at_a_desk,
        sidebar=sidebar,
        tight_sidebar=situation.presenting and not console,
        console=console,
        editor=situation.editing,
        words=words,
        homework=at_a_desk and _sets_work(situation.slide),
        verdict=screen is not Screen.PICTURE and judged,
        outcomes=judged,
        welcome=at_a_desk and situation.slide is None,
        guesses=screen in (Screen.WINDOW, Screen.PROJECTOR),
        touch_bar=situation.presenting and situation.touched and screen in (Screen.WINDOW, Screen.PROJECTOR),
        strip=() if sidebar else _lesson_controls(script),
    )


def _sets_work(slide: Slide | None) -> bool:
    return slide is not None and (slide.homework or slide.marking)


def _lesson_controls(script: Slide | None) -> tuple[str, ...] | None:
    if script is None:
        return None
    return tuple(name for name in script.controls if name != "verdict")


def _buttons(situation: Situation, screen: Screen, panels: Panels) -> Buttons:
    lecturing = situation.presenting and screen is Screen.WINDOW
    steering = screen is not Screen.PROJECTOR
    # At the class's size there is room for neither the menus nor all the buttons that step.
    class_sees_it = situation.presenting and not panels.console
    # The lesson's panel has a pen of its own, and its own way to every control.
    return Buttons(
        menus=not class_sees_it,
        present=not (situation.presenting or situation.off_script),
        stop_presenting=lecturing and not panels.touch_bar,
        fold=situation.unfolded and situation.slide is None,
        unfold=lecturing and not (panels.words or panels.sidebar),
        pen=lecturing and not (panels.words or panels.touch_bar),
        lessons_pen=steering and not panels.touch_bar,
        turning_by_touch=not (panels.console or (panels.words and steering)),
        questions=lecturing,
        stepping=panels.sidebar or not class_sees_it,
        stepping_back=not class_sees_it,
        steering=steering,
    )
