"""The sentence under the cards."""

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gradlab.gui.guard import guarded
from gradlab.gui.session import Session
from gradlab.gui.widgets.basics import Button, across
from gradlab.study.verdict import Verdict, verdict
from gradlab.text.language import tr

_SIGNS = {"good": "✓", "neutral": "●", "warning": "▲", "bad": "✕"}
_FLAGS = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignVCenter


class VerdictBar(QWidget):
    """Painted by hand at a fixed height, so that a new sentence never moves the cards."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._subject = session, object()
        self.verdict = Verdict("neutral", "", "")
        self._offering = True
        self.hinting = not session.history.can_undo
        self.remedy = Button("", self._apply, name="primary")
        row = across(None, self.remedy)
        row.setContentsMargins(0, 0, 8, 0)
        self.setLayout(row)
        self.remedy.hide()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(tr("Verdict"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        session.shown.connect(self._refresh)
        session.edited.connect(self.drop_hint)
        self._patience = QTimer(self, singleShot=True, interval=500)
        self._patience.timeout.connect(self._admit_waiting)
        session.edited.connect(self._patience.start)
        session.restyled.connect(self._restyle)
        self._restyle()

    def _restyle(self) -> None:
        self.setFixedHeight(self._session.look.px(2.9))

    def offer_remedies(self, offering: bool) -> None:
        self._offering = offering
        self.remedy.setVisible(bool(self.verdict.remedy) and offering)

    def drop_hint(self, drop: bool = True) -> None:
        if drop and self.hinting:
            self.hinting = False
            self.update()

    def _apply(self) -> None:
        self._session.edit(self.verdict.edits)

    def _refresh(self) -> None:
        frame = self._session.frame
        if not frame or (frame.answer, frame.concealed) == self._subject:
            return
        self._subject = frame.answer, frame.concealed
        found = (
            Verdict("neutral", tr("Predict"), tr("The next click reveals the answer."))
            if frame.concealed
            else verdict(frame.answer)
        )
        self._say(found)

    def _admit_waiting(self) -> None:
        if self._session.waiting:
            self._subject = None
            self._say(
                Verdict(
                    "neutral", tr("Computing"), tr("The cards still show the scene before your last change.")
                )
            )

    def _say(self, found: Verdict) -> None:
        if found != self.verdict:
            self.verdict = found
            self.remedy.setText(found.remedy)
            self.remedy.setAccessibleName(found.remedy)
            self.remedy.setVisible(bool(found.remedy) and self._offering)
            self.setAccessibleDescription(f"{found.headline}. {found.sentence}")
            self.update()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self._session.look.colour("window"))
            self.paint_page(painter)

    def paint_page(self, painter: QPainter) -> None:
        look, tone = self._session.look, self.verdict.tone
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(look.tint(tone, 0.35))
        painter.setBrush(look.tint(tone, 0.1))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), look.em / 2, look.em / 2)
        headline = f"{_SIGNS[tone]} {self.verdict.headline}"
        area = QRectF(self.rect()).adjusted(
            0.8 * look.em, 0, -(self.remedy.width() + 8) * self.remedy.isVisible() - 8, 0
        )
        painter.setFont(look.font(1.05, True))
        painter.setPen(look.colour(tone))
        painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, headline)
        area.setLeft(area.left() + look.width(headline, 1.05, True) + look.em)
        hint = tr("Try it: press Space to play, drag η past the red mark, or click in some points.")
        text = self.verdict.sentence + f"\n{hint}" * self.hinting
        fitting = (
            size
            for size in (1.0, 0.92, 0.84, 0.76)
            if look.metrics(size).boundingRect(area, _FLAGS, text).height() <= area.height()
        )
        painter.setFont(look.font(next(fitting, 0.68)))
        painter.setPen(look.colour("text"))
        painter.drawText(area, _FLAGS, text)
