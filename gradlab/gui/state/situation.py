"""The facts from which the mode follows. Each has one owner, who reports it with `Session.enter`."""

from dataclasses import dataclass
from enum import Enum, auto

from gradlab.study.lessons.guess import Guess
from gradlab.study.lessons.lesson import Concealment
from gradlab.study.scene.scene import Scene


class Screen(Enum):
    """What a session's widgets are drawn on."""

    WINDOW = auto()
    PROJECTOR = auto()
    HANDOUT = auto()
    PICTURE = auto()
    WEB_LESSON = auto()


@dataclass(frozen=True, kw_only=True)
class Slide:
    """Where the user is in a lesson."""

    controls: tuple[str, ...] = ()
    conceal: Concealment = Concealment.NOTHING
    challenge: bool = False
    # The challenge does not allow changing η.
    fixes_eta: bool = False
    # The first click on a step answers its question.
    clicked: bool = False
    off_script: bool = False
    homework: bool = False
    students_copy: bool = False
    # The lecturer has opened a student's answers.
    marking: bool = False
    # From the question until the click after its answer.
    guess: Guess | None = None
    # The author's scene before and after each click.
    scenes: tuple[Scene, ...] = ()
    guesses_eta: bool = False


@dataclass(frozen=True, kw_only=True)
class Situation:
    # From the lesson player.
    slide: Slide | None = None
    # From the presenter. `unfolded` means that the lecturer has asked for every control.
    presenting: bool = False
    two_screens: bool = False
    unfolded: bool = False
    # From authoring.
    editor_open: bool = False
    # From `Touch`: a finger has been used on one of the screens.
    touched: bool = False

    @property
    def script(self) -> Slide | None:
        """The slide, unless the user has left its script."""
        return None if self.slide and self.slide.off_script else self.slide

    @property
    def editing(self) -> bool:
        """Whether an author is at work. Presenting puts the editor aside."""
        return self.editor_open and not self.presenting

    @property
    def off_script(self) -> bool:
        return self.slide is not None and self.slide.off_script

    @property
    def withholding(self) -> Slide | None:
        """The slide, if it must keep its answers back. Homework does so off the script too."""
        if self.slide is None or self.editing:
            return None
        return self.slide if self.slide.homework else self.script

    @property
    def guess(self) -> Guess | None:
        """The slide's guess. An author at work makes none."""
        return self.script.guess if self.script and not self.editing else None

    @property
    def open_guess(self) -> Guess | None:
        """The slide's guess, until the click that answers it."""
        return None if self.slide and self.slide.clicked else self.guess

    @property
    def folded_for_the_class(self) -> bool:
        """Whether the lecturer presents a scene of their own, with only its main controls."""
        return self.presenting and self.slide is None and not self.unfolded
