"""What only the lecturer sees: a clock, the steps, the notes and the next click."""

from PySide6.QtCore import QLocale, Qt, QTime, QTimer
from PySide6.QtWidgets import QFrame

from gradlab.gui.documents.progress import StepWork
from gradlab.gui.panels.lesson import forward_name
from gradlab.gui.panels.outline import Outline
from gradlab.gui.panels.standing import said_so_far, standing
from gradlab.gui.plotting.prose import Passage
from gradlab.gui.presenting.lesson_player import LessonPlayer
from gradlab.gui.presenting.presenter import Presenter
from gradlab.gui.state.session import Session
from gradlab.gui.widgets.basics import Button, across, down, holding, label
from gradlab.gui.widgets.reader import Reader
from gradlab.study.lessons.figure_names import FIGURE_NAMES
from gradlab.study.lessons.figures import Moment
from gradlab.study.lessons.lesson import Lesson, in_language, with_figures
from gradlab.study.lessons.markup import escaped, with_values
from gradlab.study.lessons.summary import summary
from gradlab.text.language import tr


def _heading(text: str) -> Passage:
    return f"**{text}**", "accent", False


class Console(QFrame):
    def __init__(self, session: Session, player: LessonPlayer, presenter: Presenter) -> None:
        super().__init__()
        self._session = session
        self._player = player
        self._presenter = presenter
        self.setObjectName("panel")
        self.clock = label("", "heading")
        self.swap = Button(tr("Swap screens"), presenter.swap_screens, "S")
        self.blank = Button(tr("Blank"), presenter.toggle_blank, tr("Blank the screen") + " (B)")
        self.blank.setCheckable(True)
        self.steps = Outline()
        self.reader = Reader(session, tr("Notes"), 1.0)
        self.steps.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.back = Button(tr("Previous"), lambda: presenter.unless_blank(player.back), tr("PageUp"))
        self.forward = Button(
            tr("Next"), lambda: presenter.unless_blank(player.forward), tr("PageDown"), "primary"
        )
        self.skip = Button(
            tr("Skip"), lambda: presenter.unless_blank(player.skip), tr("Skip the optional slides") + " (K)"
        )
        self._turning = holding(across(self.back, self.skip, self.forward))
        body = down(
            self.clock, across(self.blank, self.swap), self.steps, self.reader, self._turning, spacing=6
        )
        body.setContentsMargins(10, 8, 10, 8)
        self.setLayout(body)
        self.steps.chosen.connect(player.go_to)
        self._timer = QTimer(self, interval=1000)
        self._timer.timeout.connect(self._show_time)
        self._timer.start()
        for signal in (player.changed, presenter.changed, session.restyled):
            signal.connect(self._refresh)
        session.shown.connect(self._show_words)
        player.read_figures.found.connect(self._show_words)
        self._refresh()

    def _show_time(self) -> None:
        minutes, seconds = divmod(self._presenter.clock.elapsed() // 1000, 60)
        now = QLocale.system().toString(QTime.currentTime(), "HH:mm")
        self.clock.setText(
            tr("{now}   ·   {elapsed} so far").format(now=now, elapsed=f"{minutes}:{seconds:02}")
        )

    def _refresh(self) -> None:
        player = self._player
        theme = self._session.theme
        self.setFixedWidth(theme.px(27 if player.lesson else 17))
        self.steps.setFixedHeight(theme.px(9))
        self.steps.setVisible(player.lesson is not None)
        self._turning.setVisible(player.lesson is not None)
        self.blank.setChecked(self._presenter.blank)
        if player.progress:
            self.steps.show_place(player.progress)
        self.skip.setEnabled(player.can_skip)
        self.skip.setVisible(bool(player.lesson and any(step.optional for step in player.lesson.steps)))
        self.back.setEnabled(bool(player.index or player.beat or player.off_script))
        self.forward.setEnabled(player.off_script or not player.at_the_end)
        self._show_time()
        self._show_words()

    def _show_words(self) -> None:
        player = self._player
        moment = self._session.frame.moment if self._session.frame else None
        blank = tr("The projector is blank. B brings it back.") if self._presenter.blank else ""
        passages: list[Passage] = [(blank, "warning", True)]
        if player.progress and (opened := player.progress.opened):
            passages.append(
                (escaped(tr("These are the answers of {name}.").format(name=opened.student)), "warning", True)
            )
        self.forward.setText(forward_name(player))
        if player.progress:
            passages += self._about(player.progress.lesson, player.progress.work, moment)
        else:
            passages.append((tr("With a lesson open, its slides and your notes are here."), "muted", False))
        self.reader.show_passages(
            [(with_figures(text, moment), ink, framed) for text, ink, framed in passages]
        )

    def _about(self, lesson: Lesson, work: StepWork, moment: Moment | None) -> list[Passage]:
        player = self._player
        step = work.step
        notes = in_language(step.notes)
        if player.off_script:
            return [(tr("You are off the script. O or Next goes back to the very click."), "warning", True)]
        passages = [_heading(tr("Notes")), (notes, "text", False)] if notes else []
        passages.append(_heading(tr("Next click")))
        if player.has_more_clicks:
            beat = step.beats[player.beat]
            # Its figures will be those of the scene that it makes.
            words = with_values(in_language(beat.text), lambda name: f"[{tr(FIGURE_NAMES.get(name, name))}]")
            passages += [(words, "text", False), (f"({escaped(summary(beat))})", "muted", False)]
        elif player.at_the_end:
            passages.append((tr("This is the end of the lesson."), "muted", False))
        else:
            title = escaped(in_language(lesson.steps[player.index + 1].title))
            passages.append(
                (tr("Slide {number}").format(number=player.index + 2) + f": {title}", "text", False)
            )
        return [
            *passages,
            _heading(tr("On the projector")),
            *said_so_far(work, moment),
            *standing(player, player.beat, self._session.scene),
        ]
