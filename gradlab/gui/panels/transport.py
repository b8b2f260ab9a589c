"""Play, step and scrub."""

import math

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame

from gradlab.core.data.batches import steps_per_epoch
from gradlab.gui.presenting.presenter import Presenter
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.playback import SPEEDS, speed_name
from gradlab.gui.state.session import Session
from gradlab.gui.style.icons import icon
from gradlab.gui.widgets.basics import Button, Combo, across
from gradlab.gui.widgets.pen_button import PenButton
from gradlab.gui.widgets.readout import Readout
from gradlab.gui.widgets.slider import Slider
from gradlab.text.language import tr
from gradlab.text.numerals import count, number

# The scrubber is even over a run this short, and gives the early steps more room in a longer one.
_EVEN_STEPS = 150


def _is_about_the_solver(frame: Frame) -> bool:
    """Whether the bar names the solver's fit. Otherwise it names a step of the descent."""
    follows_a_run = frame.step and frame.scene.shows_a_run and not frame.run.rate.batch
    return frame.fit is not frame.iterate and not follows_a_run


def _loss_to_show(frame: Frame) -> tuple[str, float]:
    """The symbol and the value of J, for whichever fit the bar names."""
    if not _is_about_the_solver(frame):
        return "J", frame.run.loss[frame.own_step]
    fit = frame.fit
    name = "J*" if fit is frame.exact else "J"
    return name, fit.loss + float(frame.problem.penalty.value(fit.weights))


class Transport(QFrame):
    def __init__(self, session: Session, presenter: Presenter) -> None:
        super().__init__()
        self._session, self._presenter, playback = session, presenter, session.playback
        self._last_length, self._always = 0, False
        self.setObjectName("bar")
        self.restart = Button(tr("Restart"), playback.restart, tr("Back to step 0 (Home)"))
        self.back = Button(tr("Back"), lambda: session.step_by(-1), tr("One step back (←)"))
        self.play = Button(tr("Play"), session.toggle_play, tr("Play or pause (Space)"), "primary")
        self.step = Button(tr("Step"), lambda: session.step_by(1), tr("One step on (→)"))
        self.scrubber = Slider(session, tr("Step of the run"))
        self.position = Readout(session, 12, align=Qt.AlignmentFlag.AlignRight)
        self.loss = Readout(
            session, 8.4, "text", True, tip=tr("J: the mean loss over the training points, plus the penalty")
        )
        self.speed = Combo(tr("Speed"))
        self.speed.add({speed: speed_name(speed) for speed in SPEEDS})
        self.leave = Button("", presenter.leave, tr("Stop presenting (Esc)"), "flat")
        self.pen = PenButton(session)
        self.unfold = Button("", presenter.toggle_controls, tr("Every control and card (O)"), "flat")
        self._in_a_lesson = self._bare = False
        self._row = across(
            self.restart,
            self.back,
            self.play,
            self.step,
            self.scrubber,
            self.position,
            self.loss,
            self.speed,
            self.pen,
            self.unfold,
            self.leave,
        )
        self._row.insertSpacing(6, 10)
        self.setLayout(self._row)
        self.scrubber.moved.connect(self._scrub)
        self.scrubber.nudged.connect(session.step_by)
        self.speed.chosen.connect(playback.set_speed)
        session.shown.connect(self._show_step)
        for signal in (playback.toggled, session.restyled, presenter.changed):
            signal.connect(self._show_state)
        self._show_state()

    def arrange(self, always: bool, in_a_lesson: bool) -> None:
        """A lesson can leave it out, unless it is `always` shown. Its panel has a pen and a way out too."""
        self._always, self._in_a_lesson = always, in_a_lesson
        self._show_state()
        self._show_step()

    def for_the_class_alone(self) -> None:
        self._bare = True
        self._show_state()

    def _reach(self) -> int:
        """The steps that the scrubber spans. Each edit starts a run anew, which must not jerk the knob."""
        frame = self._session.frame
        if not (frame and frame.solved):
            return 0
        if frame.result.finished:
            self._last_length = frame.result.steps
        return max(frame.result.steps, self._last_length)

    def _scrub(self, share: float) -> None:
        self._session.playback.pause()
        self._session.edit({"solver": "descent"})
        self._session.playback.seek(
            round(_EVEN_STEPS * math.expm1(share * math.log1p(self._reach() / _EVEN_STEPS)))
        )

    def _show_state(self) -> None:
        theme, playback = self._session.theme, self._session.playback
        self.play.setText(tr("Pause") if playback.playing else tr("Play"))
        self.play.setIcon(icon("pause" if playback.playing else "play", theme, "on-accent"))
        self.leave.setIcon(icon("close", theme))
        self.unfold.setIcon(icon("sidebar", theme))
        for button in (self.play, self.unfold, self.leave):
            button.setIconSize(QSize(theme.em, theme.em))
        self.play.setFixedWidth(theme.px(6))
        self.speed.setFixedWidth(theme.px(9.2))
        self.speed.setPlaceholderText(speed_name(playback.speed))
        self.speed.show_choice(playback.speed)
        for button in (self.restart, self.back, self.step):
            button.setHidden(self._presenter.facing_the_class or self._bare)
        presenting = self._presenter.presenting and not self._bare
        self.speed.setHidden(self._bare)
        self.leave.setVisible(presenting)
        self.pen.setVisible(presenting and not self._in_a_lesson)
        self.unfold.setVisible(presenting and not (self._in_a_lesson or self._always))
        self._row.setContentsMargins(8, theme.px(0.4), 8, theme.px(0.4))

    def _show_step(self) -> None:
        frame = self._session.frame
        self.setVisible(self._always or not frame or frame.scene.display.layers.draws("playback"))
        solved = bool(frame and frame.solved and not frame.concealed)
        for control in (self.restart, self.back, self.play, self.step, self.scrubber):
            control.setEnabled(solved)
        if not (frame and solved):
            self.position.show_text("")
            self.loss.show_text("")
            return
        self.scrubber.show_share(
            math.log1p(frame.step / _EVEN_STEPS) / math.log1p(max(self._reach(), 1) / _EVEN_STEPS)
        )
        steps = count(frame.result.steps) + "…" * (not frame.result.finished)
        facts = {"step": count(frame.step), "steps": steps}
        wanted = min(self._session.playback.wanted, frame.scene.steps)
        if wanted > frame.step and not frame.result.finished:
            facts["wanted"] = count(wanted)
            self.position.show_text(
                tr("catching up: {step} of {wanted}").format(**facts), "{step} → {wanted}".format(**facts)
            )
        elif frame.run.rate.batch and frame.fit is frame.iterate:
            epoch = number(
                round(frame.own_step / steps_per_epoch(frame.problem.n, frame.run.rate.batch), 1), 6
            )
            self.position.show_text(
                tr("step {step}, epoch {epoch}").format(epoch=epoch, **facts),
                tr("step {step}").format(**facts),
            )
        elif _is_about_the_solver(frame):
            self.position.show_text(frame.fit_name)
        else:
            brief = tr("step {step}").format(**facts)
            self.position.show_text(
                tr("step {step} of {steps}").format(**facts) if frame.layers.draws("outcome") else brief,
                brief,
            )
        name, value = _loss_to_show(frame)
        self.loss.show_text(f"{name} = {number(value)}", f"{name} = {number(value, 2)}")
