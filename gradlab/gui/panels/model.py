"""The Model panel. Its heading names the model that is in use."""

from PySide6.QtWidgets import QWidget

from gradlab.core.declaration import Panel
from gradlab.core.limits import MAX_FROZEN
from gradlab.core.settings import ModelSettings
from gradlab.gui.panels.controls import make_control
from gradlab.gui.panels.section import Section
from gradlab.gui.state import scene_edits
from gradlab.gui.state.session import Session
from gradlab.gui.style.icons import icon
from gradlab.gui.widgets.basics import Button, Segmented, across
from gradlab.gui.widgets.readout import Readout
from gradlab.study.wording import frozen_label
from gradlab.text.language import tr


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


def _names(model: ModelSettings) -> list[str]:
    """Returns the versions of the model's name, the longest first."""
    if model.hidden:
        return [tr("neural network")]
    if model.kind == "logistic":
        return [tr("logistic regression")]
    if model.kind == "softmax":
        return [tr("softmax regression")]
    if model.basis == "powers" and model.degree > 1:
        return [tr("polynomial regression"), tr("polynomial")]
    return [tr("linear regression")]


class ModelPanel(Section):
    def __init__(self, session: Session) -> None:
        super().__init__(session, tr("Model"), Panel.MODEL)
        tip = tr("Keep this fit as a ghost while the points or the model change (F)")
        self.freeze = Button(tr("Freeze this fit"), lambda: scene_edits.freeze_fit(session), tip, "segment")
        self.frozen = [FrozenRow(session, index) for index in range(MAX_FROZEN)]
        self.controls["start"] = make_control(session, "start")
        scaling = self.controls["model.scaling"]
        assert isinstance(scaling, Segmented)
        # Raw against standardised is one click. Whitening, the third choice, waits under More.
        whiten = scaling.buttons["whiten"]
        whiten.setText(tr("Whitened scaling"))
        self.fill(
            [*self.rows(folded=False), *self.frozen],
            [whiten, *self.rows(folded=True), self.controls["start"], self.freeze],
        )
        self._shown: object = None
        session.edited.connect(self._refresh)
        self._refresh()

    def changed_under_more(self) -> list[str]:
        whitened = ["model.scaling"] if self.session.scene.model.scaling == "whiten" else []
        return [*whitened, *super().changed_under_more()]

    def _refresh(self) -> None:
        scene = self.session.scene
        model = scene.model
        state = (model, scene.display.cards, scene.data.features, scene.data.classes, scene.frozen)
        if state == self._shown:
            return
        self._shown = state
        self.summary.show_text(*_names(model))
        self.freeze.setEnabled(len(scene.frozen) < MAX_FROZEN)
        for index, row in enumerate(self.frozen):
            row.setVisible(index < len(scene.frozen))
        for letter, row, frozen in zip("ABC", self.frozen, scene.frozen, strict=False):
            name, label = tr("frozen {letter}").format(letter=letter), frozen_label(frozen, model)
            label = label if frozen.suits(scene.data) else tr("of other points")
            row.name.show_text(f"{name}: {label}" if label else name, name)
