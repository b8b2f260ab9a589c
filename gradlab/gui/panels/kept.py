"""The button "Keep for comparison", under the list of the set-ups that it has kept."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from gradlab.core.limits import MAX_FOLLOWING, MAX_FROZEN
from gradlab.core.runs.outcome import departure
from gradlab.gui.state import kept_edits
from gradlab.gui.state.frame import Frame, kept_colour
from gradlab.gui.state.session import Session
from gradlab.gui.style.icons import icon
from gradlab.gui.widgets.basics import Button, across, down
from gradlab.gui.widgets.readout import Readout
from gradlab.study.comparing import following, labels, what_sets_apart
from gradlab.study.scene.moves import can_keep
from gradlab.study.solve import Result
from gradlab.study.wording import arrival, frozen_label, frozen_name
from gradlab.text.language import tr


def _shortenings(label: str) -> list[str]:
    """Returns the label, and then ever fewer of its parts, for a row that is too narrow."""
    parts = label.split(", ")
    return [label, *(", ".join([*parts[:some], "…"]) for some in range(len(parts) - 1, 0, -1))]


def _names(frame: Frame, index: int) -> list[str]:
    """Returns what sets a kept set-up apart from the present one, in ever shorter versions."""
    scene = frame.scene
    set_up = scene.kept[index]
    if frozen := set_up.frozen:
        name = frozen_name(sum(1 for each in scene.kept[:index] if each.frozen))
        label = frozen_label(frozen, scene.model) if frozen.suits(scene.data) else tr("of other points")
        if not label and set_up.points is not None and set_up.points is not scene.data:
            label = tr("earlier points")
        # The snowflake says that it is frozen, so in a narrow row the name gives way to the label.
        return [f"{name}: {label}", *_shortenings(label), name] if label else [name]
    theirs = scene.scene_of(set_up)
    if theirs.data is not scene.data:
        return [tr("of other points")]
    if not what_sets_apart(theirs, scene) and (theirs.descent, theirs.start) == (scene.descent, scene.start):
        return [tr("the same as now")]
    if not frame.solved:
        return _shortenings(", ".join(what_sets_apart(theirs, scene)) or tr("another descent"))
    label = labels(frame.result)[1][index]
    kept = following(frame.result)[index]
    if not isinstance(kept, Result) or theirs.solver != "descent" or frame.concealed or not kept.finished:
        return _shortenings(label)
    ending = arrival(kept.run)
    if kept.run.converged and not departure(kept.run):
        ending = tr("{n} steps").format(n=ending)
    return [f"{label} ({ending})", *_shortenings(label)]


class KeptRow(QWidget):
    def __init__(self, session: Session, index: int) -> None:
        super().__init__()
        self._session = session
        self._index = index
        self.name = Readout(session)
        self.beside = Button(
            tr("Side by side"),
            self._toggle_side_by_side,
            tr("Show this set-up beside the present one, with the same cards"),
            "segment",
        )
        self.freeze = Button(
            "",
            self._toggle_frozen,
            tr("Freeze it as it is. It then ignores changes to the points, and only its curve is overlaid."),
            "segment",
        )
        self.remove = Button("", partial(kept_edits.remove, session, index), tr("Remove this set-up"), "flat")
        self.beside.setCheckable(True)
        self.freeze.setCheckable(True)
        self.setLayout(across(self.name, self.beside, self.freeze, self.remove, spacing=3))

    def _toggle_side_by_side(self) -> None:
        kept_edits.toggle_side_by_side(self._session, self._index)
        self.show_buttons()

    def _toggle_frozen(self) -> None:
        kept_edits.toggle_frozen(self._session, self._index)
        # A refusal changes nothing, and the button must not look as if it had.
        self.show_buttons()

    def show_buttons(self) -> None:
        scene = self._session.scene
        theme = self._session.theme
        set_up = scene.kept[self._index]
        self.beside.setEnabled(set_up.can_be_solved)
        self.beside.setChecked(set_up.can_be_solved and scene.display.beside == self._index + 1)
        self.freeze.setChecked(bool(set_up.frozen))
        if set_up.frozen:
            self.freeze.setEnabled(bool(set_up.model))
        else:
            self.freeze.setEnabled(set_up is scene.beside or scene.scene_of(set_up).data is scene.data)
        self.freeze.setIcon(icon("freeze", theme, "card" if set_up.frozen else "muted"))
        self.remove.setIcon(icon("close", theme))

    def show_name(self, frame: Frame) -> None:
        versions = [f"● {name}" for name in _names(frame, self._index)]
        self.name.show_in(kept_colour(frame.scene, self._index), *versions, "● …")


class KeptPanel(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.setObjectName("panel")
        self.keep = Button(
            tr("Keep for comparison"),
            partial(kept_edits.keep, session),
            tr("Keep this model and its descent, then change something and compare the two (Ctrl+P)"),
        )
        self.rows = [KeptRow(session, index) for index in range(MAX_FOLLOWING + MAX_FROZEN)]
        # The list grows upward, so the button stays where it is.
        self._column = down(*self.rows, self.keep, spacing=3)
        self.setLayout(self._column)
        self._answer: object = None
        session.edited.connect(self._show_rows)
        session.shown.connect(self._show_names)
        session.restyled.connect(self._restyle)
        self._restyle()

    def _restyle(self) -> None:
        theme = self._session.theme
        self._column.setContentsMargins(theme.px(0.6), theme.px(0.3), theme.px(0.6), theme.px(0.3))
        self._show_rows()

    def _show_rows(self) -> None:
        scene = self._session.scene
        self.keep.setEnabled(can_keep(scene))
        for index, row in enumerate(self.rows):
            row.setVisible(index < len(scene.kept))
            if index < len(scene.kept):
                row.show_buttons()

    def _show_names(self) -> None:
        frame = self._session.frame
        if frame and (frame.answer, frame.concealed) != self._answer:
            self._answer = frame.answer, frame.concealed
            for row in self.rows[: len(frame.scene.kept)]:
                row.show_name(frame)
