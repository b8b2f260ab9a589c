"""What a card asks of a view."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtWidgets import QWidget

from gradlab.core.arrays import Array
from gradlab.core.setting_kinds import Choice, Switch
from gradlab.gui.jobs.analyses import Answer
from gradlab.gui.plotting.figure import Axes, Figure, Notice, Option, Probe
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.view_session import ViewSession, WidgetSession
from gradlab.gui.widgets.notices import notice_of, notice_of_refusal
from gradlab.study.comparing import Overlay
from gradlab.study.lessons.lesson import Concealment
from gradlab.study.needs import unmet_need
from gradlab.study.scene.parameters import PARAMETERS
from gradlab.study.scene.view_names import VIEW_NAMES, Need
from gradlab.study.solve import Unsolved
from gradlab.text.language import tr

T = TypeVar("T")


@dataclass(frozen=True)
class Pointer:
    """`x` and `y` in the data's units, `px` and `py` in pixels."""

    x: float
    y: float
    px: float
    py: float
    port: Viewport

    def distances(self, x: ArrayLike, y: ArrayLike) -> Any:
        px, py = self.port.pixels(x, y)
        return np.nan_to_num(np.hypot(px - self.px, py - self.py), nan=np.inf, posinf=np.inf)

    def nearest(self, x: ArrayLike, y: ArrayLike, reach: float) -> int | None:
        distances = np.atleast_1d(self.distances(x, y))
        return int(distances.argmin()) if distances.size and distances.min() <= reach else None


@dataclass(frozen=True)
class Entry:
    """A number that the user is invited to type over. `accept` is given the new one.

    `cell` is the pixels where the number is written, if it is, for the field to cover.
    """

    name: str
    value: float
    accept: Callable[[float], None]
    cell: QRectF | None = None


@dataclass(frozen=True)
class Drag:
    """If `release` returns an entry, a field opens in which to type it."""

    move: Callable[[Pointer], None] = lambda pointer: None
    release: Callable[[], Entry | None] = lambda: None


# A menu is groups of entries, and an entry may be a titled submenu.
Menu = list[list[Option | tuple[str, list[Option]]]]


class View:
    """Turns a frame into a figure, and the pointer into edits. It knows no other view, nor the window."""

    # What the view draws of the kept set-ups. Its card names those that do not suit it.
    overlay: Overlay | None = None

    name: str
    # Whether the user may pan and zoom.
    movable = False
    # Whether a click can add a point.
    takes_points = False
    # Whether its layers alone can conceal an answer.
    shows_its_setting = False
    # Whether its numbers would be read as the solver's result.
    reports_the_fit = False

    def __init__(self, session: ViewSession) -> None:
        self.session = session
        # Of the whole card below its title, of which the plot gets what the words leave.
        self.room = QSize()
        self._remembered: dict[str, tuple[object, Any]] = {}

    def title(self, frame: Frame | None) -> str:
        """Returns the card's title, which says what is plotted."""
        words = VIEW_NAMES[self.name]
        return tr(words.title_by_basis.get(self.session.scene.model.basis, words.title))

    def notice(self, frame: Frame) -> Notice | None:
        """Why there is nothing to draw. The other methods are called only when this is None."""
        if isinstance(frame.answer, Unsolved):
            return notice_of_refusal(frame.answer.refusal, self.session)
        need = unmet_need(self.name, frame.result)
        if need:
            return self.lacking(need, frame)
        if frame.concealed == Concealment.CARDS:
            return Notice(tr("What do you predict?"), size=1.8)
        if frame.concealed and not self.shows_its_setting:
            return Notice(tr("What do you predict?"), size=1.8, keeps_axes=True)
        if self.reports_the_fit and frame.falls_back_on_descent and not frame.own_step:
            to_the_end = partial(self.session.seek, frame.scene.steps)
            return Notice(
                tr("There is no exact solution to report. Press Play to follow the descent."),
                [Option(tr("Go to its last step"), {}, action=to_the_end)] if frame.run.steps else [],
            )
        return None

    def lacking(self, need: Need, frame: Frame) -> Notice:
        return notice_of(need, frame, self.session)

    def axes(self, frame: Frame) -> Axes | None:
        """Without axes, places are pixels from the bottom left."""
        return None

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        raise NotImplementedError

    def glides(self, frame: Frame) -> bool:
        """Whether it is quick enough to draw the scenes between two clicks. Otherwise it cross-fades."""
        return False

    def menu(self, frame: Frame) -> Menu:
        return []

    def press(self, frame: Frame, pointer: Pointer) -> Drag | None:
        """None leaves the press to pan the view."""
        return None

    def compare_guess(self, figure: Figure, frame: Frame, port: Viewport, places: Array) -> str:
        """Mark how far a student's guess is from the answer, and say so. Each row of `places` is (x, y)."""
        return ""

    def probe(self, frame: Frame, pointer: Pointer) -> Probe | None:
        return None

    def cursor(self, frame: Frame, pointer: Pointer) -> Qt.CursorShape | None:
        return None

    def editor(self, session: WidgetSession) -> QWidget | None:
        """A widget to stand in for the figure on screen."""
        return None

    def fields(self, session: WidgetSession) -> QWidget | None:
        """Controls that stand above the figure."""
        return None

    def ask(self, need: str, analysis: Callable[..., Iterator[T]], *inputs: Hashable) -> Answer[T]:
        """A slow analysis, from the other thread. The view is redrawn as it comes."""
        return self.session.ask(self, need, analysis, *inputs)

    def remember(self, name: str, key: object, compute: Callable[[], T]) -> T:
        """A quick one, recomputed only when its key changes."""
        if name not in self._remembered or self._remembered[name][0] != key:
            self._remembered[name] = key, compute()
        value: T = self._remembered[name][1]
        return value


def options_for(frame: Frame, path: str) -> list[Option | tuple[str, list[Option]]]:
    """The menu entries of a choice or a switch."""
    spec, value = PARAMETERS[path], frame.scene.value(path)
    if isinstance(spec, Switch):
        return [Option(tr(spec.label), {path: not value}, value)]
    assert isinstance(spec, Choice)
    return [Option(tr(title), {path: name}, name == value) for name, title in spec.options.items()]
