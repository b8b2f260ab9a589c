"""The Model panel. The loss and the penalty are folded away until they are not the usual ones."""

from PySide6.QtWidgets import QWidget

from gradlab.core.limits import MAX_FROZEN
from gradlab.core.losses import LOSSES
from gradlab.core.settings import OWN_LOSS
from gradlab.gui.panels.section import Section
from gradlab.gui.state import scene_edits
from gradlab.gui.state.session import Session
from gradlab.gui.style.icons import icon
from gradlab.gui.widgets.basics import Button, across
from gradlab.gui.widgets.readout import Readout
from gradlab.study.wording import frozen_label
from gradlab.text.language import tr

_ALWAYS = ("model.kind", "model.degree", "model.ridge", "model.penalise_bias", "model.scaling")
_FOLDED = (
    "model.activation",
    "start",
    "model.loss",
    "model.delta",
    "model.penalty",
    "threshold",
    "folds",
)


class FrozenRow(QWidget):
    def __init__(self, session: Session, index: int) -> None:
        super().__init__()
        self._session, self._index = session, index
        self.name = Readout(session, colour=f"ghost{index}")
        self.remove = Button("", self._remove, tr("Remove this frozen fit"), "flat")
        self.remove.setIcon(icon("close", session.theme))
        self.setLayout(across(self.name, self.remove))

    def _remove(self) -> None:
        self._session.edit(
            {"frozen": [fit for k, fit in enumerate(self._session.scene.frozen) if k != self._index]}
        )


class ModelPanel(Section):
    def __init__(self, session: Session) -> None:
        super().__init__(session, tr("Model"))
        tip = tr("Keep this fit as a ghost while the points or the model change (F)")
        self.freeze = Button(tr("Freeze this fit"), lambda: scene_edits.freeze_fit(session), tip, "segment")
        self.frozen = [FrozenRow(session, index) for index in range(MAX_FROZEN)]
        self.fill(
            [*map(self.control, _ALWAYS), *self.frozen, self.control("model.hidden")],
            [*map(self.control, _FOLDED), self.freeze],
        )
        self._shown: object = None
        session.edited.connect(self._refresh)
        self._refresh()

    def _unfold(self) -> None:
        super()._unfold()
        self._show_layers()

    def _show_layers(self) -> None:
        """A network must not pass for the linear model that its other settings spell."""
        hidden = self.session.scene.model.hidden
        self.controls["model.hidden"].setVisible(bool(hidden) or not self._extras.isHidden())
        self.summary.show_text(tr("a network") if hidden else "")

    def _refresh(self) -> None:
        scene = self.session.scene
        model, cards, two = scene.model, set(scene.display.cards), len(scene.data.classes) == 2
        if (state := (model, cards, scene.data.features, two, scene.frozen, scene.folds)) == self._shown:
            return
        self._shown, folding = state, bool({"folds", "cross-validation"} & cards)
        self._show_layers()
        self.controls["model.loss"].setVisible(len(LOSSES[model.kind]) > 1)
        self.controls["model.activation"].setVisible(bool(model.hidden))
        # The network's card has these buttons too.
        self.controls["start"].setVisible(bool(model.hidden) and "network" not in cards)
        self.controls["model.penalise_bias"].setVisible(not model.hidden)
        self.controls["model.delta"].setVisible(model.loss == "huber")
        self.controls["threshold"].setVisible(two)
        self.controls["folds"].setVisible(folding or bool(scene.folds))
        self.unfold_for(model.loss != OWN_LOSS or model.penalty != "ridge")
        self.freeze.setEnabled(len(scene.frozen) < MAX_FROZEN)
        for index, row in enumerate(self.frozen):
            row.setVisible(index < len(scene.frozen))
        for letter, row, frozen in zip("ABC", self.frozen, scene.frozen, strict=False):
            name, label = tr("frozen {letter}").format(letter=letter), frozen_label(frozen, model)
            label = label if frozen.suits(scene.data) else tr("of other points")
            row.name.show_text(f"{name}: {label}" if label else name, name)
