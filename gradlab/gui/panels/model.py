"""The Model panel. Its heading names the model that is in use."""

from gradlab.core.declaration import Panel
from gradlab.core.problem import nonlinear_formula
from gradlab.core.settings import ModelSettings
from gradlab.gui.panels.controls import make_control
from gradlab.gui.panels.section import Section
from gradlab.gui.state.session import Session
from gradlab.gui.widgets.basics import Button, Segmented
from gradlab.text.language import tr


def _names(model: ModelSettings) -> list[str]:
    """Returns the versions of the model's name, the longest first."""
    if model.hidden:
        return [tr("neural network")]
    if nonlinear_formula(model):
        return [tr("not linear in its weights"), tr("not linear in w"), tr("not linear")]
    if model.formula:
        return [tr("linear in its weights"), tr("linear in w")]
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
        self.controls["start"] = make_control(session, "start")
        scaling = self.controls["model.scaling"]
        assert isinstance(scaling, Segmented)
        # Raw against standardised is one click. Whitening, the third choice, waits under More.
        # While it is in force it also stands beside the other two, so that their row always shows a choice.
        self._whitened = scaling.buttons["whiten"]
        self.whiten = Button(tr("Whitened scaling"), self._choose_whitened, name="segment")
        self.whiten.setCheckable(True)
        self.whiten.setToolTip(self._whitened.toolTip())
        shown = self.rows(folded=False, besides=("model.formula",))
        # The formula takes the place of the degree, so it stands right under it.
        shown.insert(shown.index(self.row_of["model.degree"]) + 1, self.row_of["model.formula"])
        self.fill(
            [*shown],
            [self.whiten, *self.rows(folded=True), self.controls["start"]],
        )
        self._shown: object = None
        session.edited.connect(self._refresh)
        self._refresh()

    def _choose_whitened(self) -> None:
        self._whitened.click()
        self.whiten.setChecked(self._whitened.isChecked())

    def _refresh(self) -> None:
        scene = self.session.scene
        model = scene.model
        state = (model, scene.display.cards, scene.data.features, scene.data.classes)
        if state == self._shown:
            return
        self._shown = state
        self._whitened.setVisible(model.scaling == "whiten")
        self.whiten.setChecked(model.scaling == "whiten")
        self.summary.show_text(*_names(model))
