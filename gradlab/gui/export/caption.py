"""The words under an exported picture: the settings that it shows, and the verdict."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter

from gradlab.files.shot import Shot
from gradlab.gui.panels.board import Board
from gradlab.gui.panels.verdict import SIGNS
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.session import Session
from gradlab.study.solve import Result
from gradlab.study.verdict.statement import Verdict
from gradlab.study.wording import set_up_labels
from gradlab.text.language import tr
from gradlab.text.numerals import count

_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignTop
# In ems: round the words, and between two paragraphs.
_MARGIN = 0.5
_GAP = 0.25


def _settings(result: Result, step: int | None) -> str:
    """Return a set-up's settings on one line. Those of the descent come only with a `step`."""
    labels = set_up_labels(result.run, with_descent=step is not None)
    if step is not None:
        labels.append(tr("step {step}").format(step=count(min(step, result.run.steps))))
    # A line may break between two settings, but not within one.
    return "  ·  ".join(label.replace(" = ", "\u00a0=\u00a0") for label in labels)


def _step_to_name(result: Result, step: int) -> int | None:
    """Return the step, unless neither the fit nor any card comes from the descent."""
    return step if result.scene.shows_a_run or not result.solution.best else None


def caption_of(frame: Frame, verdict: Verdict | None, *, animated: bool) -> list[tuple[str, str]]:
    """Return the caption's paragraphs, each with the name of its colour."""
    result = frame.result
    left, right = tr("Kept"), tr("Now")
    only_the_exact_fit = frame.awaits_descent and not (frame.shows_the_start or animated)
    own = _settings(result, None if only_the_exact_fit else _step_to_name(result, frame.step))
    if isinstance(kept := result.beside, Result):
        # Each side has its own verdict over its cards.
        other = _settings(kept, None if only_the_exact_fit else _step_to_name(kept, frame.step))
        return [(f"{left}: {other}\n{right}: {own}", "text")]
    paragraphs = [(f"{right}: {own}" if frame.scene.kept else own, "text")]
    if verdict:
        said = f"{SIGNS[verdict.tone]} {verdict.headline}. {verdict.sentence}"
        # The verdict on a descent tells how it ends, which an earlier step does not show yet.
        if animated or (frame.fit is frame.iterate and frame.step < frame.run.steps):
            said = tr("The whole run: {verdict}").format(verdict=said)
        paragraphs.append((said, "text" if verdict.tone == "neutral" else verdict.tone))
    return paragraphs


class Captioned:
    """A page with the cards above, and below them the caption of whichever frame they show."""

    def __init__(self, board: Board, session: Session, shot: Shot, verdict: Verdict | None) -> None:
        self._board = board
        self._session = session
        self._theme = session.theme
        self._size = QSize(*shot.size)
        self._animated = shot.animated
        self._verdict = verdict

    @property
    def paragraphs(self) -> list[tuple[str, str]]:
        assert self._session.frame
        return caption_of(self._session.frame, self._verdict, animated=self._animated)

    def size(self) -> QSize:
        return self._size

    def _areas(self, top: float) -> list[QRectF]:
        margin = _MARGIN * self._theme.em
        room = QRectF(margin, top + margin, self._size.width() - 2 * margin, self._size.height())
        areas = []
        for index, (text, _) in enumerate(self.paragraphs):
            height = self._theme.metrics(bold=index == 0).boundingRect(room, _WRAPPED, text).height()
            areas.append(QRectF(room.left(), room.top(), room.width(), height))
            room.translate(0, height + _GAP * self._theme.em)
        return areas

    @property
    def caption_height(self) -> int:
        return round(self._areas(0)[-1].bottom() + _MARGIN * self._theme.em)

    def paint_page(self, painter: QPainter) -> None:
        self._board.paint_page(painter)
        for index, area in enumerate(self._areas(self._board.height())):
            text, colour = self.paragraphs[index]
            painter.setFont(self._theme.font(bold=index == 0))
            painter.setPen(self._theme.colour(colour))
            painter.drawText(area, _WRAPPED | Qt.TextFlag.TextDontClip, text)
