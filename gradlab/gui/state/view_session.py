"""All that a view may know of the session. import-linter keeps the views from `Session` itself."""

from collections.abc import Callable, Hashable, Iterator
from typing import Any, Protocol, TypeVar

from PySide6.QtCore import SignalInstance

from gradlab.gui.jobs.analyses import Answer
from gradlab.gui.jobs.file_jobs import FileJobs
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.mode import Mode
from gradlab.study.scene.scene import Edits, Scene

T = TypeVar("T")


class ViewSession(Protocol):
    """A view draws from its frame alone. This is how it answers the pointer and asks for slow work."""

    def edit(self, edits: Edits) -> bool:
        """Change the scene, and return whether the change was accepted."""

    def ask(
        self, asker: object, need: str, analysis: Callable[..., Iterator[T]], *inputs: Hashable
    ) -> Answer[T]:
        """Return what a slow analysis has found so far."""

    def select(self, row: int | None) -> None:
        """Select a row of the data, or none."""

    def seek(self, step: int) -> None:
        """Stop playing and show this step."""

    def notify(self, message: str, problem: bool = False) -> None:
        """Tell the user something in passing."""

    def pose(self, name: str, default: T) -> T:
        """Return what a view keeps outside the scene, such as a camera's angles. All screens share it."""

    def set_pose(self, name: str, pose: Any) -> None:
        """Keep a pose, and draw the cards again."""

    @property
    def scene(self) -> Scene:
        """The newest scene, on which an edit must build. During a drag the frame's is older."""

    @property
    def fresh_rate(self) -> Edits:
        """The η to start again with."""

    @property
    def removing_layers(self) -> Edits:
        """The edits that remove the hidden layers, and give back the settings that they replaced."""

    @property
    def tool(self) -> str:
        """What a press on the data does: point, brush, erase or pan."""

    @property
    def paint_class(self) -> int:
        """The class of new points."""

    @property
    def mode(self) -> Mode:
        """What is visible and allowed."""

    @property
    def file_jobs(self) -> FileJobs:
        """Runs the long work that a card's button starts."""


class WidgetSession(ViewSession, Protocol):
    """A Qt widget on a card is handed no frames, so it must also follow the session for itself."""

    field_to_focus: str

    @property
    def frame(self) -> Frame | None: ...

    @property
    def selected(self) -> int | None: ...

    @property
    def moving(self) -> bool:
        """Whether a drag or an animation is under way."""

    @property
    def shown(self) -> SignalInstance: ...

    @property
    def edited(self) -> SignalInstance: ...

    @property
    def committing(self) -> SignalInstance: ...
