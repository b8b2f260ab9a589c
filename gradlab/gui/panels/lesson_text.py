"""A lesson step's words, with its figures live."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gradlab.gui.panels.standing import rules, standing
from gradlab.gui.plotting.boxes import Box, Typesetter
from gradlab.gui.plotting.guard import guarded
from gradlab.gui.plotting.marks import Canvas
from gradlab.gui.plotting.prose import Passage, prose, spoken
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.presenting.lesson_player import LessonPlayer
from gradlab.gui.state.session import Session
from gradlab.gui.style.theme import LEAST
from gradlab.study.lessons.lesson import Step, in_language, with_figures
from gradlab.text.language import tr

_SIZES = (1.3, 1.2, 1.12, 1.05, 1.0, 0.94, LEAST, 0.8, 0.7, 0.6, 0.45)


class LessonText(QWidget):
    """Set at the largest size at which every beat of the step fits, so that a click never shrinks it."""

    def __init__(self, session: Session, player: LessonPlayer) -> None:
        super().__init__()
        self._session, self._player = session, player
        self.passages: list[Passage] = []
        # On paper a challenge is neither solved nor unsolved.
        self.on_paper = False
        self._fitted: tuple[object, float] = (None, 1.0)
        self._set: tuple[object, Box] = (None, Box(0, 0, 0))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr("Lesson text"))
        session.shown.connect(self.refresh)
        player.changed.connect(self.refresh)

    def _passages(self, step: Step, beat: int) -> list[Passage]:
        frame = self._session.frame
        moment, passages = frame.moment if frame else None, spoken(step, beat)
        if step.goal and self.on_paper:
            hint = in_language(step.hint)
            passages += [
                (rules(step.goal).strip(), "muted", True),
                (hint and tr("Hint") + f": {hint}", "muted", False),
            ]
        elif step.goal and frame:
            passages += standing(self._player, beat, frame.scene)
        return [(with_figures(text, moment), colour, framed) for text, colour, framed in passages if text]

    def refresh(self) -> None:
        step = self._player.step
        passages = self._passages(step, self._player.beat) if step and not self._player.off_script else []
        if passages != self.passages:
            self.passages = passages
            self.setAccessibleDescription(" ".join(text for text, _, _ in passages))
            self.update()

    def _typeset(self, step: Step, passages: list[Passage], size: float) -> Box:
        setter = Typesetter(self._session.theme)
        title = setter.paragraph(in_language(step.title), self.width(), size=1.15 * size, bold=True)
        return setter.column(title, *prose(setter, passages, self.width(), size), gap=0.6 * size, align=0)

    @property
    def text_size(self) -> float:
        step = self._player.step
        assert step
        state = (
            id(step),
            self._player.hinted,
            (len(self.passages), self._player.solved, self._player.solved_earlier) if step.goal else 0,
            self.size(),
            self._session.theme,
            bool(self._session.frame and self._session.frame.solved),
        )
        if state != self._fitted[0]:
            versions = [self._passages(step, beat) for beat in range(len(step.beats) + 1)]
            # A line to spare, for figures that grow longer.
            room = self.height() - 1.2 * self._session.theme.em

            def fits(size: float) -> bool:
                boxes = (self._typeset(step, version, size) for version in versions)
                return all(box.height <= room and box.width <= self.width() for box in boxes)

            fitting = filter(fits, _SIZES)
            self._fitted = state, next(fitting, _SIZES[-1])
        return self._fitted[1]

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._paint(painter, self.devicePixelRatioF())

    def paint_page(self, painter: QPainter) -> None:
        self._paint(painter, None)

    def _paint(self, painter: QPainter, ratio: float | None) -> None:
        if step := self._player.step:
            state = self.passages, self.text_size, self._fitted[0]
            if state != self._set[0]:
                self._set = state, self._typeset(step, self.passages, self.text_size)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box = self._set[1]
            box.paint(
                Canvas(painter, Viewport(0, 0, 1, 1, (0, 1, 0, 1)), self._session.theme, ratio), 1, box.ascent
            )
