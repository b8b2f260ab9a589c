"""The few controls that stay while presenting, or that a lesson's step asks for."""

from PySide6.QtWidgets import QFrame, QWidget

from gradlab.core.optimisers import OPTIMISERS
from gradlab.gui.panels.controls import make_control
from gradlab.gui.state.session import Session
from gradlab.gui.widgets.basics import across
from gradlab.study.scene.scene import Scene


def _main_controls(scene: Scene) -> tuple[str, ...]:
    """Return the two or three controls that matter most to the scene's cards."""
    if scene.model.hidden:
        first = "model.activation" if "network" in scene.display.cards else "start"
        return first, "model.ridge", "descent.eta"
    if scene.model.formula:
        return "model.formula", "descent.eta" if scene.solver == "descent" else "model.ridge"
    if "pull" in scene.display.cards:
        return "model.loss", "model.delta" if scene.model.loss == "huber" else "descent.eta"
    if scene.recipe and scene.recipe.formula and scene.display.cards == ("fit",):
        return "recipe.formula", "model.degree"
    if "budget" in scene.display.cards or scene.display.cards == ("fit", "shrinkage"):
        return "model.penalty", "model.ridge"
    if scene.solver != "descent":
        return "model.degree", "model.scaling" if scene.model.basis == "waves" else "model.ridge"
    optimiser = OPTIMISERS[scene.descent.optimiser]
    if optimiser.own_batch:
        return "descent.batch", "descent.decay", "descent.eta"
    # The degree is worth changing only where the fit can be seen.
    shows_fit = "fit" in scene.display.cards
    if optimiser.search:
        return ("model.degree", "model.ridge") if shows_fit else ()
    if "beta" in optimiser.settings:
        own = "descent.beta", "descent.eta"
        return ("model.degree", *own) if shows_fit else own
    return "model.degree", "model.ridge", "descent.eta"


class Strip(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.controls: dict[str, QWidget] = {}
        self.setObjectName("panel")
        self._row = across(spacing=18)
        self._row.setContentsMargins(12, 4, 12, 4)
        self.setLayout(self._row)
        self.hide()
        session.mode_changed.connect(self.refresh)
        session.edited.connect(self.refresh)

    def refresh(self) -> None:
        wanted = self._session.mode.panels.strip
        if wanted is None:
            wanted = _main_controls(self._session.scene)
        if wanted == tuple(self.controls):
            return
        for control in self.controls.values():
            control.hide()
            control.deleteLater()
        self.controls = {name: make_control(self._session, name, in_strip=True) for name in wanted}
        for name, control in self.controls.items():
            self._row.addWidget(control, 3 if name == "descent.eta" else 2)
        self.setVisible(bool(wanted))
