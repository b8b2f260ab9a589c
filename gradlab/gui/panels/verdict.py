"""The sentence under the cards."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from PySide6.QtCore import QEvent, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gradlab.core.data.dataset import Role
from gradlab.files.catalogue import first_scene
from gradlab.gui.plotting.description import as_sentences
from gradlab.gui.plotting.guard import guarded
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.session import Session
from gradlab.gui.style.theme import LEAST, SMALL
from gradlab.gui.widgets.basics import Button, across, tooltip
from gradlab.gui.widgets.words import Words
from gradlab.study.solve import Result, Unsolved
from gradlab.study.verdict.remedies import first_that_works
from gradlab.study.verdict.rivals import Rival, find_rival, may_overfit, may_underfit, same_fit
from gradlab.study.verdict.statement import Remedy, Verdict
from gradlab.study.verdict.verdict import verdict_given
from gradlab.text import language
from gradlab.text.language import tr

SIGNS = {"good": "✓", "neutral": "●", "warning": "▲", "bad": "✗"}
_FLAGS = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignVCenter
# How long "Overfits" outlasts an edit while the new scene is judged, so that it does not blink off and on.
_HOLD_MILLISECONDS = 800
# How long a remedy's button may be greyed out before it goes.
_GREY_MILLISECONDS = 500


def _tried_remedy(answer: Result | Unsolved, rival: Rival | None, code: str) -> Iterator[Remedy | None]:
    """A remedy has words, so the language's `code` is among the inputs on which it is cached."""
    yield from first_that_works(answer, verdict_given(answer, rival).remedies)


def _differ_only_in_display(one: Result | Unsolved, other: Result | Unsolved) -> bool:
    return replace(one.scene, display=other.scene.display) == other.scene


def _welcome() -> Verdict:
    sentence = tr(
        "The green line is the exact solution. Press Play, and gradient descent moves the orange line "
        "towards it. Then click in points of your own, or drag η past the red mark."
    )
    return Verdict("neutral", tr("Start here"), sentence)


class VerdictBar(QWidget):
    """Painted by hand at a fixed height, so that a new sentence never moves the cards.

    Whether a scene overfits is found on the analyses' thread, once its run is complete and any drag is over.
    """

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._subject = object()
        self.verdict = Verdict("neutral", "", "")
        self._offering = True
        self._retired = False
        self._offered: Remedy | None = None
        # The better model that the sentence names, and the answer that has been judged for overfitting.
        self._rival: Rival | None = None
        self._judged: Result | Unsolved | None = None
        # What the search was asked about. It stands for every later result with the same fit.
        self._searched: Result | None = None
        # What the remedies were tried on. It stands for the same scene on other cards.
        self._tried: Result | Unsolved | None = None
        self._hold = QTimer(self, singleShot=True, interval=_HOLD_MILLISECONDS)
        self._hold.timeout.connect(self._stop_holding)
        self.hinting = session.scene is first_scene()
        self.remedy = Button("", self._apply, name="primary")
        row = across(None, self.remedy)
        row.setContentsMargins(0, 0, 8, 0)
        self.setLayout(row)
        self.remedy.hide()
        self._grey = QTimer(self, singleShot=True, interval=_GREY_MILLISECONDS)
        self._grey.timeout.connect(self.remedy.hide)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        session.shown.connect(self._refresh)
        session.replaced.connect(self._forget_rival)
        session.analyses.progressed.connect(self._hear_of)
        session.edited.connect(self.drop_hint)
        self._patience = QTimer(self, singleShot=True, interval=500)
        self._patience.timeout.connect(self._admit_waiting)
        session.edited.connect(self._patience.start)
        session.restyled.connect(self._restyle)
        self._restyle()

    @property
    def _shown(self) -> Verdict:
        return _welcome() if self.hinting else self.verdict

    def in_words(self) -> Words:
        said = as_sentences([self._shown.headline, self._shown.sentence])
        return Words(tr("Verdict"), said, news=[said] if self._is_final else [], tab_stop=True)

    @property
    def _is_final(self) -> bool:
        """A verdict can still change while its run is computed, or while a better model is sought."""
        frame = self._session.frame
        running = frame and frame.solved and not frame.result.finished
        searching = self._searched and not self._judged
        return not (self._session.waiting or running or searching)

    def _restyle(self) -> None:
        self.setFixedHeight(self._session.theme.px(3.4))

    def offer_remedies(self, offering: bool) -> None:
        if offering != self._offering:
            self._offering = offering
            self._show_remedy()

    def retire(self) -> None:
        """Or the run that it last asked about would be kept, and tried again, for ever."""
        self._retired = True
        self._show_remedy()

    def drop_hint(self) -> None:
        if self.hinting:
            self.hinting = False
            self.update()

    def _apply(self) -> None:
        if self._offered and not self._session.waiting:
            self._session.edit(self._offered.edits)

    def _refresh(self) -> None:
        frame = self._session.frame
        if not frame or (frame.judged, frame.layers, frame.dragging) == self._subject:
            return
        self._subject = frame.judged, frame.layers, frame.dragging
        if frame.solved and not frame.layers.draws("outcome"):
            self._forget_rival()
            self._say(Verdict("neutral", tr("Predict"), tr("The outcome is hidden for now.")))
        elif self._judge(frame) or not self._rival:
            self._hold.stop()
            self._say(verdict_given(frame.judged, self._rival))
        else:
            if not self._hold.isActive():
                self._hold.start()
            self._show_remedy()

    def _judge(self, frame: Frame) -> bool:
        """Return whether it is known yet if this frame's fit overfits. If so, `_rival` has the answer."""
        self._judged = None
        rival = None
        if frame.solved and len(frame.data.rows(Role.VALIDATION)):
            analyses = self._session.analyses
            result = frame.judged
            assert isinstance(result, Result)
            if not (self._searched and same_fit(self._searched, result)):
                self._searched = None
                running = result.scene.solver == "descent" and not frame.run.finished
                if frame.dragging or running or self.isHidden():
                    analyses.withdraw(id(self))
                    return False
                self._searched = result if may_overfit(result) or may_underfit(result) else None
            if self._searched and not self._retired:
                search = analyses.ask((id(self), "verdict"), find_rival, self._searched)
                if not search.settled:
                    return False
                rival = search.value
        self._judged = frame.judged
        self._rival = rival
        return True

    def _forget_rival(self) -> None:
        self._hold.stop()
        self._judged = None
        self._searched = None
        self._tried = None
        self._rival = None
        self._session.analyses.withdraw(id(self))

    def _stop_holding(self) -> None:
        self._rival = None
        self._look_again()

    def _look_again(self) -> None:
        self._subject = None
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._look_again()

    def _admit_waiting(self) -> None:
        if self._session.waiting:
            self._subject = None
            self._forget_rival()
            self._say(
                Verdict(
                    "neutral", tr("Computing"), tr("The cards still show the scene before your last change.")
                )
            )

    def _say(self, found: Verdict) -> None:
        if found.headline != self.verdict.headline:
            self.remedy.hide()
        if found != self.verdict:
            self.verdict = found
            self.setToolTip(tooltip(found.sentence))
            self.update()
        self._show_remedy()

    def _hear_of(self, askers: set[int]) -> None:
        if id(self) in askers and self._judged:
            self._show_remedy()
        elif id(self) in askers:
            self._look_again()

    def _show_remedy(self) -> None:
        """A remedy is tried on the other thread first. The last one is greyed out briefly, and then goes."""
        frame = self._session.frame
        analyses = self._session.analyses
        self._offered = None
        wanted = bool(self.verdict.remedies and self._offering and not self._retired)
        decided = not wanted
        at_rest = frame and not frame.dragging and (not frame.solved or frame.result.finished)
        if wanted and at_rest and self._judged:
            if not (self._tried and _differ_only_in_display(self._tried, self._judged)):
                self._tried = self._judged
            inputs = self._tried, self._rival, language.current.code
            trial = analyses.ask((id(self), "verdict"), _tried_remedy, *inputs)
            self._offered = trial.value if trial.settled else None
            decided = trial.settled
        elif self._judged or self._retired:
            self._tried = None
            analyses.withdraw(id(self))
        if self._offered:
            self.remedy.setText(self._offered.label)
            self._grey.stop()
        elif self.remedy.isEnabled():
            self._grey.start()
        self.remedy.setEnabled(self._offered is not None)
        if decided and self.remedy.isHidden() == bool(self._offered):
            self.remedy.setVisible(bool(self._offered))
            self.update()

    def event(self, event: QEvent) -> bool:
        # The sentence wraps at the button, so all of it moves when the button does.
        if event.type() == QEvent.Type.LayoutRequest:
            self.update()
        return super().event(event)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self._session.theme.colour("window"))
            self.paint_page(painter)

    def paint_page(self, painter: QPainter) -> None:
        shown = self._shown
        theme = self._session.theme
        area = self._paint_headline(painter, shown)
        text, size = self._fitted(shown.sentence, area)
        painter.setFont(theme.font(size))
        painter.setPen(theme.colour("text"))
        painter.drawText(area, _FLAGS, text)

    def _paint_headline(self, painter: QPainter, shown: Verdict) -> QRectF:
        """Paint the bar with its headline, and return the area that is left."""
        theme = self._session.theme
        tone = shown.tone
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(theme.tint(tone, 0.35))
        painter.setBrush(theme.tint(tone, 0.1))
        painter.drawRoundedRect(
            QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme.em / 2, theme.em / 2
        )
        headline = f"{SIGNS[tone]} {shown.headline}"
        area = QRectF(self.rect()).adjusted(
            0.8 * theme.em, 0, -(self.remedy.width() + 8) * self.remedy.isVisible() - 8, 0
        )
        painter.setFont(theme.font(1.05, True))
        painter.setPen(theme.colour(tone))
        painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, headline)
        area.setLeft(area.left() + theme.width(headline, 1.05, True) + theme.em)
        return area

    def _fitted(self, text: str, area: QRectF) -> tuple[str, float]:
        """If even small print is too long, the last sentences are left to the tooltip."""
        sentences = re.split(r"(?<=[.!?]) (?=\D)", text)
        versions = [text, *(" ".join(sentences[:most]) + " …" for most in range(len(sentences) - 1, 0, -1))]
        for version, size in product(versions, (1.0, SMALL, LEAST)):
            if (
                self._session.theme.metrics(size).boundingRect(area, _FLAGS, version).height()
                <= area.height()
            ):
                break
        return version, size
