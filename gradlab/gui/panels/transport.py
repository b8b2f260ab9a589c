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
from gradlab.study.wording import written_loss
from gradlab.text.language import tr
from gradlab.text.numerals import count, number

# The scrubber is even over a run this short, and gives the early steps more room in a longer one.
_EVEN_STEPS = 150


def _is_about_the_solver(frame: Frame) -> bool:
    """Whether the bar names the solver's fit. Otherwise it names a step of the descent."""
    if frame.awaits_descent:
        return not frame.shows_the_start
    follows_a_run = frame.step and frame.scene.shows_a_run and not frame.run.rate.batch
    return frame.fit is not frame.iterate and not follows_a_run


def loss_to_show(frame: Frame, digits: int) -> str:
    """The symbol and the value of J, for whichever fit the bar names."""
    if not _is_about_the_solver(frame):
        return f"J = {written_loss(frame.run, frame.own_step, digits)}"
    fit = frame.fit
    name = "J*" if fit is frame.exact else "J"
    value = fit.loss + float(frame.problem.penalty.value(fit.weights))
    return f"{name} = {number(value, digits)}"


def playhead_texts(frame: Frame, wanted: int) -> list[str]:
    """Return the versions of the text that says where the playhead is, the longest first."""
    step = count(frame.step)
    brief = tr("step {step}").format(step=step)
    finished = frame.result.finished
    wanted = min(wanted, frame.scene.steps)
    if wanted > frame.step and not finished:
        catching_up = tr("catching up: {step} of {wanted}").format(step=step, wanted=count(wanted))
        return [catching_up, f"{step} → {count(wanted)}"]
    if frame.run.rate.batch and frame.fit is frame.iterate:
        epochs = frame.own_step / steps_per_epoch(frame.problem.n, frame.run.rate.batch)
        return [tr("step {step}, epoch {epoch}").format(step=step, epoch=number(round(epochs, 1), 6)), brief]
    if _is_about_the_solver(frame):
        return [frame.fit_name]
    if not frame.layers.draws("outcome"):
        return [brief]
    steps = count(frame.result.steps) + ("" if finished else "…")
    return [tr("step {step} of {steps}").format(step=step, steps=steps), brief]


class Transport(QFrame):
    def __init__(self, session: Session, presenter: Presenter) -> None:
        super().__init__()
        self._session = session
        self._last_length = 0
        playback = session.playback
        self.setObjectName("bar")
        self.restart = Button(tr("Restart"), playback.restart, tr("Back to step 0 (Home)"))
        self.back = Button(tr("Back"), lambda: session.step_by(-1), tr("One step back (←)"))
        self.play = Button(tr("Play"), session.toggle_play, tr("Play or pause (Space)"), "primary")
        self.step = Button(tr("Step"), lambda: session.step_by(1), tr("One step on (→)"))
        self.scrubber = Slider(session, tr("Step of the run"), lambda: self.position.text)
        self.position = Readout(session, 12, align=Qt.AlignmentFlag.AlignRight)
        self.loss = Readout(
            session,
            8.4,
            "text",
            True,
            tip=tr(
                "J is the number that descent tries to lower: the mean loss of the training "
                "points, plus any penalty."
            ),
        )
        self.speed = Combo(tr("Speed"))
        self.speed.add({speed: speed_name(speed) for speed in SPEEDS})
        self.leave = Button("", presenter.leave, tr("Stop presenting (Esc)"), "flat")
        self.questions = Button(
            tr("Questions"), None, tr("Show the answer to a question that students often ask"), "flat"
        )
        self.pen = PenButton(session)
        self.unfold = Button(
            tr("Controls"), presenter.toggle_controls, tr("Every control and card (O)"), "flat"
        )
        self._row = across(
            self.restart,
            self.back,
            self.play,
            self.step,
            self.scrubber,
            self.position,
            self.loss,
            self.speed,
            self.questions,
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
        playback.toggled.connect(self._show_state)
        session.restyled.connect(self._show_state)
        session.mode_changed.connect(self.follow_mode)
        self._show_state()

    def follow_mode(self) -> None:
        buttons = self._session.mode.buttons
        self.restart.setVisible(buttons.stepping)
        self.step.setVisible(buttons.stepping)
        self.back.setVisible(buttons.stepping_back)
        self.speed.setVisible(buttons.steering)
        self.leave.setVisible(buttons.stop_presenting)
        self.questions.setVisible(buttons.questions)
        self.pen.setVisible(buttons.pen)
        self.unfold.setVisible(buttons.unfold)
        self._show_step()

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
        step = _EVEN_STEPS * math.expm1(share * math.log1p(self._reach() / _EVEN_STEPS))
        self._session.seek(round(step))

    def _show_state(self) -> None:
        theme = self._session.theme
        playback = self._session.playback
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
        self._row.setContentsMargins(8, theme.px(0.4), 8, theme.px(0.4))

    def _show_step(self) -> None:
        frame = self._session.frame
        # A lesson can leave the bar out, but not from among every control.
        always = self._session.mode.panels.sidebar
        self.setVisible(always or not frame or frame.scene.display.layers.draws("playback"))
        solved = bool(frame and frame.solved and not (frame.concealed or frame.withheld))
        for control in (self.restart, self.back, self.play, self.step, self.scrubber):
            control.setEnabled(solved)
        if not (frame and solved):
            self.position.show_text("")
            self.loss.show_text("")
            return
        self.scrubber.show_share(
            math.log1p(frame.step / _EVEN_STEPS) / math.log1p(max(self._reach(), 1) / _EVEN_STEPS)
        )
        self.position.show_text(*playhead_texts(frame, self._session.playback.wanted))
        if frame.side_by_side:
            # The bar is under both sides, and J belongs to one.
            self.loss.show_text("")
        else:
            self.loss.show_text(loss_to_show(frame, digits=4), loss_to_show(frame, digits=2))
