"""The η slider, which knows the data."""

import numpy as np
from PySide6.QtCore import QEasingCurve, Qt, QVariantAnimation

from gradlab.core.arrays import Array
from gradlab.core.runs.learning_rate import BEST, GENTLE, LIMIT, SAFE, LearningRate
from gradlab.core.settings import NAMED_RATES
from gradlab.gui.panels import eta_guess
from gradlab.gui.state.session import Session
from gradlab.gui.widgets.number import NumberControl
from gradlab.gui.widgets.readout import Readout
from gradlab.gui.widgets.slider import Notch
from gradlab.study.lessons.eta_track import Ends, track_for
from gradlab.study.lessons.guess import Guess, same_problem
from gradlab.study.scene.conditions import applies
from gradlab.text.language import tr
from gradlab.text.numerals import number, typeable

# Shares of the track against multiples of the limit, logarithmic in between. Near a true threshold the
# track is stretched, because the best step is usually within 5% of it.
_THRESHOLD = (0, 0.22, 0.42, 0.62, 0.8, 0.91, 1), (1e-4, 0.1, 0.5, 0.88, 1, 1.12, 2)
_OPEN = (0, 0.28, 0.47, 0.62, 1), (1e-4, 0.1, 0.5, 1, 200)
_COLOURS = {GENTLE: "muted", SAFE: "muted", BEST: "exact", LIMIT: "bad"}
# Two marks that are closer than this share of the track have no room for both labels.
_CROWDED = 0.04


class EtaControl(NumberControl):
    """The track holds still during a drag, so that the marks are seen to move; then it glides after them.

    On a slide that moves the limit, or asks the class to guess it, the track has fixed `_ends` instead.
    """

    def __init__(self, session: Session, tall: bool) -> None:
        super().__init__(session, "descent.eta", tall, notched=True)
        # Beside the slider, a long title would squeeze the marks into one another.
        self.title.show_text(self.title.text, "η")
        self._rate: LearningRate | None = None
        self._reference, self._subject = 1.0, object()
        self._glide = QVariantAnimation(
            self, duration=350, easingCurve=QEasingCurve(QEasingCurve.Type.InOutQuad)
        )
        self._glide.valueChanged.connect(self._move_track)
        self._ends: Ends | None = None
        self.words = Readout(session, colour="pen", align=Qt.AlignmentFlag.AlignHCenter)
        self.words.hide()
        self.rows.insertWidget(0, self.words)
        session.analyses.progressed.connect(self._progress)
        self.slider.snapped.connect(self._snap)
        session.shown.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        frame = self.session.frame
        rate = frame.run.rate if frame and frame.solved else None
        if frame and rate:
            # Huber's default η can be far above 2/L, which is only a guarantee there.
            wanted = rate.named[LIMIT] if rate.threshold else 2 * rate.typical
            subject = (
                frame.subject,
                frame.scene.model.kind,
                frame.scene.model.loss,
                frame.scene.model.scaling,
                frame.scene.descent.optimiser,
            )
            drift = abs(np.log(wanted / self._reference))
            if subject != self._subject or self._rate is None or (drift > 2 and not self.slider.held):
                self._glide.stop()
                self._reference, self._subject = wanted, subject
            elif drift > 0.04 and not frame.dragging and self._glide.endValue() != np.log(wanted):
                self._glide.stop()
                self._glide.setStartValue(float(np.log(self._reference)))
                self._glide.setEndValue(float(np.log(wanted)))
                self._glide.start()
        self._ends = self._fixed_ends(rate)
        if rate != self._rate or self._guess or not (frame and frame.dragging):
            self._rate = rate
            self.refresh()

    def _progress(self, askers: set[int]) -> None:
        if id(self.session) in askers:
            self._follow()

    def _fixed_ends(self, rate: LearningRate | None) -> Ends | None:
        """Return the slide's own track, if it needs one and the user has not moved the limit off it."""
        slide = self.session.situation.script
        if not (slide and rate and self.path in slide.controls) or slide.challenge or self.session.detour:
            return None
        if self.session.situation.editing:
            # An author must be able to reach any η.
            return None
        if not slide.guesses_eta and all(same_problem(slide.scenes[0], scene) for scene in slide.scenes):
            return None
        # The session is the asker, because the strip makes a new control for each slide.
        answer = self.session.analyses.ask(
            (id(self.session), "track"), track_for, slide.guesses_eta, *slide.scenes
        )
        ends = answer.value if answer.current else None
        return ends if ends and ends[0] <= rate.named.get(LIMIT, rate.eta) <= ends[1] else None

    @property
    def _guess(self) -> Guess | None:
        guess = self.session.situation.guess
        return guess if guess and guess.kind == "eta" and self.session.mode.panels.guesses else None

    @property
    def _guessing_track(self) -> Ends | None:
        """The ends of the number line, which a slide that asks for a guess keeps through all its clicks."""
        slide = self.session.situation.script
        return self._ends if slide and slide.guesses_eta else None

    @property
    def _open_guess(self) -> Guess | None:
        """While there is one, the slider moves the guess and leaves η as it is."""
        return self._guess if self.session.situation.open_guess else None

    def _follow_scene(self) -> None:
        scene = self.session.scene
        if (state := (scene.descent.eta, applies(self.path, scene))) != self._shown:
            self._shown = state
            self.refresh()

    def _move_track(self, logarithm: float) -> None:
        if self._glide.state() == QVariantAnimation.State.Running:
            self._reference = float(np.exp(logarithm))
            self.refresh()

    @property
    def _shows_marks(self) -> bool:
        """In a challenge or a question, a mark or its name could be the answer."""
        frame = self.session.frame
        # The names would crowd out the numbers on which a guess was made.
        usual = self.session.mode.allowed.named_rates and not self._guessing_track
        return bool(frame and frame.layers.draws("rates", usual))

    @property
    def _marks(self) -> dict[str, float]:
        if not self._rate:
            return {}
        if not self._shows_marks:
            # The limit answers a guess, whichever layers the slide shows.
            is_answered = (self._guess or self._guessing_track) and not self.session.situation.open_guess
            frame = self.session.frame
            is_shown = is_answered or (frame and frame.layers.draws("limit", usual=False))
            return {LIMIT: self._rate.named[LIMIT]} if is_shown and LIMIT in self._rate.named else {}
        beyond_the_left_end = self._rate.named.get(LIMIT, np.inf) < _OPEN[1][0] * 2 * self._rate.typical
        return {} if beyond_the_left_end else self._rate.named

    def _knots(self) -> tuple[tuple[float, ...], Array]:
        if self._ends:
            return (0, 1), np.log(self._ends)
        shares, multiples = _THRESHOLD if self._rate and self._rate.threshold else _OPEN
        return shares, np.log(multiples) + np.log(self._reference)

    def value(self) -> float | None:
        eta = self.session.scene.descent.eta
        if self._rate is None or not applies(self.path, self.session.scene):
            return None
        return self._rate.named.get(eta, self._rate.eta) if isinstance(eta, str) else eta

    def share_of(self, value: float) -> float:
        shares, logarithms = self._knots()
        return float(np.interp(np.log(value), logarithms, shares))

    def value_at(self, share: float) -> float:
        return float(f"{np.exp(np.interp(share, *self._knots())):.3g}")

    def text_of(self, value: float) -> str:
        return typeable(value, 4 if isinstance(self.session.scene.descent.eta, str) else 6)

    def read(self, text: str) -> float | str:
        names = {name.casefold(): name for name in NAMED_RATES} | {
            tr("best").casefold(): BEST,
            tr("0.2/L").casefold(): GENTLE,
        }
        return names.get(text.strip().casefold()) or super().read(text)

    def apply(self, value: float | str) -> None:
        if isinstance(value, str) and not (self._shows_marks or value in self._marks):
            self.session.notify(tr("Type η as a number here."), problem=True)
        elif (guess := self._open_guess) and isinstance(value, float):
            guess.eta = value
            self.session.redraw()
        else:
            super().apply(value)

    def refresh(self) -> None:
        super().refresh()
        self._show_what_was_found()
        rate, eta = self._rate, self.session.scene.descent.eta
        marks = self._marks
        limit = "2/L" if rate and rate.plain else tr("limit")
        titles, colours = (
            {GENTLE: tr("0.2/L"), SAFE: SAFE, BEST: tr("best"), LIMIT: limit},
            _COLOURS | ({} if rate and rate.threshold else {LIMIT: "warning"}),
        )
        if BEST in marks and SAFE in marks and np.isclose(marks[BEST], marks[SAFE], rtol=1e-6, atol=0):
            # In a round bowl the two are one mark, which reads "1/L = best".
            marks = marks | {BEST: marks[SAFE]}
            titles[BEST] = f"= {titles[BEST]}"
        notches = [
            Notch(name, titles[name], self.share_of(marks[name]), colours[name], name == eta)
            for name in NAMED_RATES
            if name in marks and (not self._ends or marks[name] >= self._ends[0])
        ]
        if ends := self._guessing_track:
            notches = self._number_line(ends, [] if self._open_guess else notches)
        notches += self._former_limit()
        self._show_guess()
        self.slider.show_notches(notches, (self.share_of(marks[LIMIT]), colours[LIMIT]) if marks else None)

    def _number_line(self, ends: Ends, named: list[Notch]) -> list[Notch]:
        """Return the scale of a guess and its answer. A named mark displaces a number beside it."""
        numbers = [
            Notch(repr(value), number(value), self.share_of(value), "muted", lit=False)
            for value in eta_guess.scale_marks(ends)
        ]
        return named + [
            notch for notch in numbers if all(abs(notch.share - mark.share) > _CROWDED for mark in named)
        ]

    def _former_limit(self) -> list[Notch]:
        """Return a ghost of the limit, if the last click has moved it along a fixed track."""
        before = self.session.frame.before if self.session.frame else None
        was = before.run.rate.named.get(LIMIT) if before else None
        now = self._marks.get(LIMIT)
        if not (self._ends and was and now) or np.isclose(was, now, atol=0):
            return []
        return [Notch(repr(float(was)), tr("limit before"), self.share_of(was), "ghost0", lit=False)]

    def _show_guess(self) -> None:
        guess = self._guess
        guessed = guess.eta if guess else None
        self.slider.show_guess(None if guessed is None else self.share_of(guessed))
        self.field.setReadOnly(self._open_guess is not None)
        # The line keeps its room when the guess is skipped, so that the cards do not jump.
        self.words.setVisible(guess is not None)
        if self._open_guess:
            self.words.show_text(*eta_guess.invitation(guessed))
        else:
            self.words.show_text(*(("",) if guessed is None else eta_guess.comparison(guessed, self._rate)))

    def reading(self) -> str:
        """While the slider moves a guess, the words above it say where that is."""
        return self.words.text if self._open_guess else super().reading()

    def _show_what_was_found(self) -> None:
        """A line search's η cannot be set, so the disabled field shows that of the next step."""
        frame = self.session.frame
        if frame and frame.solved and frame.scene.solver == "descent" and frame.run.descent.optimiser.search:
            self.field.show_number(typeable(frame.run.eta_at(frame.own_step), 4))

    def _snap(self, name: str) -> None:
        self.apply(name if name in NAMED_RATES else float(name))

    def nudge(self, direction: int) -> None:
        """Stops at a mark on the way."""
        guess = self._open_guess
        value = (guess and guess.eta) or self.value()
        if value is not None and self._rate:
            aim = self.value_at(min(max(self.share_of(value) + 0.02 * direction, 0), 1))
            passed = {
                name: abs(mark - value)
                for name, mark in self._marks.items()
                if mark != value and (mark - value) * (mark - aim) <= 0
            }
            self.apply(min(passed, key=passed.__getitem__) if passed else aim)
