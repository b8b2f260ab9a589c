"""What stands over each column when two set-ups are side by side: its name and its outcome."""

from dataclasses import replace
from itertools import product

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gradlab.core.data.dataset import Role
from gradlab.gui.panels.verdict import VerdictBar
from gradlab.gui.plotting.description import as_sentences
from gradlab.gui.plotting.guard import guarded
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.session import Session
from gradlab.gui.style.theme import HEADLINE, LEAST, SMALL
from gradlab.gui.widgets.basics import tooltip
from gradlab.gui.widgets.words import Words
from gradlab.study.verdict.verdict import interpolates
from gradlab.study.wording import written_loss
from gradlab.text.language import tr
from gradlab.text.numerals import count, number

_ONE_LINE = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine


class Title(QWidget):
    """A tag that says which side this is, and then the first version of its name that fits."""

    def __init__(self, session: Session, tag: str, colour: str) -> None:
        super().__init__()
        self._session = session
        self._tag = tag
        self._colour = colour
        self.versions = [""]
        self.setAccessibleName(tag)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_name(self, versions: list[str]) -> None:
        if versions != self.versions:
            self.versions = versions
            self.setToolTip(tooltip(versions[0]))
            self.setAccessibleDescription(versions[0])
            self.update()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint_page(painter)

    def paint_page(self, painter: QPainter) -> None:
        theme = self._session.theme
        width = theme.width(self._tag, bold=True) + 1.2 * theme.em
        tag = QRectF(0, self.height() / 2 - 0.85 * theme.em, width, 1.7 * theme.em)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(self._colour))
        painter.drawRoundedRect(tag, theme.em / 2, theme.em / 2)
        painter.setFont(theme.font(bold=True))
        painter.setPen(theme.colour("on-accent"))
        painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, self._tag)
        area = QRectF(self.rect()).adjusted(width + 0.5 * theme.em, 0, 0, 0)
        for name, size in product(self.versions, (HEADLINE, 1.0, LEAST)):
            if theme.width(name, size, bold=True) <= area.width():
                painter.setFont(theme.font(size, bold=True))
                painter.setPen(theme.colour("text"))
                painter.drawText(area, _ONE_LINE, name)
                break


def _figures(frame: Frame) -> list[str]:
    """Return the numbers that sum up a side, in ever shorter versions."""
    if not (frame.solved and frame.layers.draws("outcome")):
        return []
    if frame.fit is frame.iterate:
        if not frame.run.finished:
            return []
        step = count(frame.run.steps)
        loss = written_loss(frame.run, frame.run.steps, 3)
        return [
            tr("ends at step {step} with J = {loss}").format(step=step, loss=loss),
            tr("ends at step {step}").format(step=step),
        ]
    training = number(frame.fit.loss, 3)
    validation = frame.problem.error(frame.fit, frame.data.rows(Role.VALIDATION))
    if validation is None:
        brief = tr("training loss {loss}").format(loss=training)
        if not (frame.fit is frame.exact and interpolates(frame.result)):
            return [brief]
        counted = tr("through every point: {p} weights for {n} points")
        problem = frame.problem
        both_counts = [counted.format(p=problem.shape[1], n=problem.n)] if problem.n > 1 else []
        return [*both_counts, tr("through every point"), brief]
    both = tr("loss: training {training}, validation {validation}")
    return [
        both.format(training=training, validation=number(validation, 3)),
        tr("validation loss {loss}").format(loss=number(validation, 3)),
    ]


class Outcome(VerdictBar):
    """A side's verdict on one line, with numbers in place of the sentence. That is in the tooltip."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.figures: list[str] = []
        self._summed_up: object = None
        self.drop_hint()
        self.offer_remedies(False)
        session.shown.connect(self._sum_up)
        self._sum_up()

    def _restyle(self) -> None:
        self.setFixedHeight(self._session.theme.px(1.9))

    def in_words(self) -> Words:
        words = super().in_words()
        return replace(words, description=as_sentences([words.description, *self.figures[:1]]))

    def _sum_up(self) -> None:
        frame = self._session.frame
        subject = frame and (frame.answer, frame.concealed, frame.solved and frame.fit_colour)
        if frame and subject != self._summed_up:
            self._summed_up = subject
            self.figures = _figures(frame)
            self.update()

    def paint_page(self, painter: QPainter) -> None:
        theme = self._session.theme
        area = self._paint_headline(painter, self.verdict)
        for text, size in product(self.figures, (1.0, SMALL, LEAST)):
            if theme.width(text, size) <= area.width():
                painter.setFont(theme.font(size))
                painter.setPen(theme.colour("text"))
                painter.drawText(area, _ONE_LINE, text)
                break
