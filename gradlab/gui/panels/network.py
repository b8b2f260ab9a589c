"""The controls of a network: how many hidden layers, and where it starts."""

from typing import cast

from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from gradlab.core.limits import MAX_LAYERS
from gradlab.gui.state.scene_edits import change
from gradlab.gui.state.session import Session
from gradlab.gui.widgets.basics import Button, Segmented, across, label
from gradlab.study.scene.moves import USUAL_UNITS, from_zero, layering, restarting
from gradlab.text.language import tr


class LayersControl(Segmented):
    """Units are added and removed on the network's own card."""

    def __init__(self, session: Session) -> None:
        super().__init__({str(count): str(count) for count in range(MAX_LAYERS + 1)})
        self._session = session
        cast(QBoxLayout, self.layout()).insertWidget(0, title := label(tr("Hidden layers") + " "))
        title.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.chosen.connect(self._choose)
        session.edited.connect(self.refresh)

    def _choose(self, layers: str) -> None:
        scene = self._session.scene
        sizes = (*(scene.model.hidden or (USUAL_UNITS,)), 4, 4)
        hidden = sizes[: int(layers)]
        removing = scene.model.hidden and not hidden
        edits = self._session.removing_layers if removing else layering(scene, hidden)
        change(self._session, edits, "model.hidden")

    def refresh(self) -> None:
        self.show_choice(str(len(self._session.scene.model.hidden)))


class StartControl(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.new = Button(
            tr("New start"),
            lambda: session.edit(restarting(session.scene)),
            tr("Other random weights. Keep the run for comparison first, to race them"),
            "segment",
        )
        self.zeros = Button(tr("From zero"), lambda: session.edit(from_zero(session.scene)), "", "segment")
        self.setLayout(across(self.new, self.zeros, spacing=3))
        session.edited.connect(self.refresh)

    def refresh(self) -> None:
        self.setEnabled(bool(self._session.scene.model.hidden))
