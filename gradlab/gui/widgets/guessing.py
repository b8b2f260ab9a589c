"""A guess on a card: the invitation, the stroke or the mark that the student makes, and how close it was."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.gui.plotting.annotations import OffScreenMarker
from gradlab.gui.plotting.boxes import Typesetter
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure
from gradlab.gui.plotting.labels import Label, along
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import THICK, Mark, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.session import Session
from gradlab.gui.widgets.view import Drag, Pointer, View
from gradlab.study.lessons.guess import Guess
from gradlab.text.language import tr

# The card on which each kind of guess is made.
_CARDS = {"fit": "fit", "optimum": "surface"}
# In pixels. A shorter stroke is a slip of the hand, and leaves the earlier guess as it is.
_SHORTEST_STROKE = 12
_BLANK = "\N{NO-BREAK SPACE}"


class Guessing:
    """The part that one plot plays in the slide's guess, which for most plots is none."""

    def __init__(self, session: Session, view: View) -> None:
        self._session = session
        self._view = view

    @property
    def _guess(self) -> Guess | None:
        guess = self._session.situation.guess
        return guess if guess and _CARDS.get(guess.kind) == self._view.name else None

    @property
    def is_open(self) -> bool:
        """Whether a press on this plot makes a guess."""
        return self._guess is not None and self._session.situation.open_guess is not None

    def press(self, start: Pointer, axes: Axes | None) -> Drag | None:
        """Begin a guess, which takes the place of any earlier one."""
        guess = self._guess
        if not (guess and self.is_open and axes):
            return None
        stroke = [(start.x, start.y)]

        def keep(places: list[tuple[float, float]]) -> None:
            # The answer may have been revealed by a key, in the middle of the drag.
            if self._session.situation.open_guess is guess:
                guess.places = places
                guess.axes = axes.x_label, axes.y_label
                self._session.redraw()

        def place(pointer: Pointer) -> None:
            keep([_within_the_plot(pointer)])

        def draw(pointer: Pointer) -> None:
            stroke.append(_within_the_plot(pointer))
            places = [stroke[0], stroke[-1]] if guess.is_straight else list(stroke)
            if start.distances(*xy(np.array(places))).max() >= _SHORTEST_STROKE:
                keep(places)

        if guess.kind == "fit":
            return Drag(draw)
        place(start)
        return Drag(place)

    def add_to(self, figure: Figure, frame: Frame, port: Viewport, axes: Axes | None) -> None:
        """Put the guess on the figure, with the invitation before the answer and the comparison after it."""
        guess = self._guess
        if not (guess and axes and self._session.mode.panels.guesses):
            return
        # On other axes the same coordinates would mean something else.
        is_made = bool(guess.places) and guess.axes == (axes.x_label, axes.y_label)
        words = ""
        if is_made:
            places = _across_the_plot(guess, port)
            if not self.is_open and frame.solved:
                words = self._view.compare_guess(figure, frame, port, places)
            figure.marks += _marks(places, port)
        if self.is_open:
            words = _invitation(guess, is_made)
            figure.hint = ""
        # With nothing to say the line stays, blank, so that the plot does not jump at the click.
        width = 0.95 * self._view.room.width()
        figure.banner = Typesetter(frame.theme).paragraph(words or _BLANK, width, "pen", align=0.5, bold=True)


def _within_the_plot(pointer: Pointer) -> tuple[float, float]:
    left, right, bottom, top = pointer.port.bounds
    return min(max(pointer.x, left), right), min(max(pointer.y, bottom), top)


def _across_the_plot(guess: Guess, port: Viewport) -> Array:
    """Return the guess's places as rows. A straight line is carried on past both edges of the plot."""
    places = np.array(guess.places)
    if len(places) == 1 or not guess.is_straight:
        return places
    way = places[1] - places[0]
    pixels = np.hypot(*(way / port.per_pixel))
    return np.asarray(places[0] + np.outer([-1, 1], way) * (port.width + port.height) / pixels)


def _marks(places: Array, port: Viewport) -> list[Mark]:
    name = tr("your guess")
    if len(places) > 1:
        return [Line(*xy(places), "pen", THICK, "dash"), along(*xy(places), port, name, "pen", at=0.15)]
    return [
        Dots(*xy(places), "pen", shape="d", size=1.0),
        Label(*xy(places), name, "pen", side=(-1, -1), bold=True, gap=0.7),
        OffScreenMarker(*xy(places[0]), "pen", name),
    ]


def _invitation(guess: Guess, is_made: bool) -> str:
    if guess.kind == "optimum":
        return tr("Click again to move your guess.") if is_made else tr("Click where you think w* is.")
    if is_made:
        return tr("Drag again to change your guess.")
    if guess.answered.data.classes and len(guess.answered.shown_variables) > 1:
        return tr("Drag on the plot to draw the boundary that you expect.")
    if guess.is_straight:
        return tr("Drag on the plot to draw the line that you expect.")
    return tr("Drag on the plot to draw the curve that you expect.")
