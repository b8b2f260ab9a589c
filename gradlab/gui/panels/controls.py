"""A control for each setting, by name. The sidebar, the presenter's strip and lessons all use these."""

from collections.abc import Callable
from typing import Protocol, cast

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QListView, QSizePolicy, QWidget

from gradlab.core.analyses.folds import USUAL_FOLDS
from gradlab.core.analyses.sweep import lambda_decades
from gradlab.core.limits import MAX_CLASSES
from gradlab.core.losses import LOSSES, loss_name
from gradlab.core.optimisers import OPTIMISERS
from gradlab.core.setting_kinds import Choice, Switch
from gradlab.gui.panels.beta import BetaControl
from gradlab.gui.panels.eta import EtaControl
from gradlab.gui.panels.formula import FormulaControl
from gradlab.gui.panels.model_formula import ModelFormulaControl
from gradlab.gui.panels.network import LayersControl, StartControl
from gradlab.gui.plotting.degree_scale import DegreeScale
from gradlab.gui.plotting.dots import CLASS_SHAPES
from gradlab.gui.plotting.marker_icon import marker_icon
from gradlab.gui.state.scene_edits import change
from gradlab.gui.state.session import Session
from gradlab.gui.widgets.basics import Combo, Segmented, across, down, label, tooltip
from gradlab.gui.widgets.number import NumberControl
from gradlab.study.scene.moves import penalising
from gradlab.study.scene.parameters import PARAMETERS, degrees_of
from gradlab.study.wording import title_in
from gradlab.text.language import tr


class ChoiceControl(Segmented):
    def __init__(self, session: Session, path: str, spec: Choice) -> None:
        tips = {name: tr(spec.option_tips.get(name, spec.tip)) for name in spec.options}
        super().__init__({name: tr(title) for name, title in spec.options.items()}, tips)
        self._session, self._path = session, path
        if path != "model.kind":
            # Its buttons do not say what they are choices of.
            self.setAccessibleName(tr(spec.label))
            cast(QBoxLayout, self.layout()).insertWidget(0, title := label(tr(spec.label) + " "))
            title.setToolTip(tooltip(tr(spec.tip)))
            title.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.chosen.connect(self._choose)
        session.edited.connect(self.refresh)

    def _choose(self, name: str) -> None:
        scene = self._session.scene
        edits = penalising(scene, name) if self._path == "model.penalty" else {self._path: name}
        change(self._session, edits, self._path)

    def refresh(self) -> None:
        self.show_choice(self._session.scene.value(self._path))


class KindControl(ChoiceControl):
    """A network or a nonlinear formula is no linear model, so the first button then says “Nonlinear”."""

    def __init__(self, session: Session, path: str, spec: Choice) -> None:
        super().__init__(session, path, spec)
        self._models = {name: tr(title) for name, title in spec.options.items()}
        self._nonlinear = {**self._models, "linear": tr("Nonlinear")}
        for button in self.buttons.values():
            # The buttons share the row equally, whatever they say.
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def _choose(self, name: str) -> None:
        model = self._session.scene.model
        if name != model.kind:
            rate = {} if model.hidden else self._session.fresh_rate
            change(self._session, {self._path: name, **rate}, self._path)

    def refresh(self) -> None:
        super().refresh()
        titles = self._nonlinear if self._session.scene.needs_a_descent else self._models
        for name, button in self.buttons.items():
            button.setText(titles[name])


class LossControl(ChoiceControl):
    """Offers only the losses that suit the model."""

    def refresh(self) -> None:
        model = self._session.scene.model
        for name, button in self.buttons.items():
            button.setVisible(name in LOSSES[model.kind])
        self.show_choice(loss_name(model))


class SwitchControl(QCheckBox):
    def __init__(self, session: Session, path: str, spec: Switch) -> None:
        super().__init__(tr(spec.label))
        self._session, self._path = session, path
        self.setAccessibleName(tr(spec.label))
        self.setToolTip(tooltip(tr(spec.tip)))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(self._switch)
        session.edited.connect(self.refresh)

    def _switch(self) -> None:
        self._session.edit({self._path: self.isChecked()})

    def refresh(self) -> None:
        self.setChecked(self._session.scene.value(self._path))


class SolverControl(Combo):
    """The values of `--solver`: the optimisers, then the two direct solvers."""

    def __init__(self, session: Session) -> None:
        super().__init__(tr("Solver"))
        self._session = session
        self.setToolTip(
            tooltip(
                tr(
                    "Choose how the weights are found: by descent, one step at a time, or by solving for "
                    "them directly."
                )
            )
        )
        self.add({name: tr(optimiser.title) for name, optimiser in OPTIMISERS.items()})
        self.add({"exact": tr("Solve exactly"), "normal": tr("Normal equations in float64")})
        self.chosen.connect(self._choose)
        session.edited.connect(self.refresh)

    def _choose(self, name: str) -> None:
        edits = {"solver": "descent", "descent.optimiser": name} if name in OPTIMISERS else {"solver": name}
        change(self._session, edits, *edits)
        self.refresh()

    def refresh(self) -> None:
        scene = self._session.scene
        if isinstance(entries := self.view(), QListView):
            entries.setRowHidden(self.findData("normal"), not scene.has_normal_equations)
            entries.setRowHidden(self.findData("exact"), scene.needs_a_descent)
            entries.setRowHidden(self.findData("newton"), bool(scene.model.hidden))
        self.show_choice(scene.descent.optimiser if scene.solver == "descent" else scene.solver)


class BatchControl(NumberControl):
    """Runs from one point to all of them, which is stored as 0."""

    def ends(self) -> tuple[float, float]:
        return 1, max(len(self.session.scene.data.training), 2)

    def share_of(self, value: float) -> float:
        return super().share_of(value) if value else 1.0

    def value_at(self, share: float) -> float:
        value = super().value_at(share)
        return value if share < 1 and value < self.ends()[1] else 0

    def text_of(self, value: float) -> str:
        return super().text_of(value) if value else tr("all")

    def read(self, text: str) -> float | str:
        return 0 if text.strip().casefold() in ("", tr("all")) else super().read(text)


class LambdaControl(NumberControl):
    """Named after the penalty that it weighs."""

    def __init__(self, session: Session, path: str) -> None:
        super().__init__(session, path)
        session.edited.connect(self._name)
        self._name()

    def ends(self) -> tuple[float, float]:
        scene, (low, high) = self.session.scene, super().ends()
        return low, high * 10 ** lambda_decades(scene.data, scene.model)

    def _name(self) -> None:
        self.title.show_text(tr(title_in(self.session.scene, "model.ridge")))


class DegreeControl(NumberControl):
    """Its name and its range follow the basis."""

    def ends(self) -> tuple[float, float]:
        return 0, degrees_of(self.session.scene.model.basis).high

    def share_of(self, value: float) -> float:
        return self._axis.share_of(value)

    def value_at(self, share: float) -> float:
        return self._axis.degree_at(share)

    def nudge(self, direction: int) -> None:
        low, high = self.ends()
        self.apply(min(max(self.session.scene.model.degree + direction, low), high))

    def refresh(self) -> None:
        super().refresh()
        name = tr(title_in(self.session.scene, self.path))
        self.title.show_text(name)
        self.slider.title = name
        self.field.setAccessibleName(name)

    @property
    def _axis(self) -> DegreeScale:
        return DegreeScale(self.session.scene.model.basis)


class DeltaControl(NumberControl):
    """δ is in the units of y."""

    def ends(self) -> tuple[float, float]:
        scene, (low, high) = self.session.scene, super().ends()
        unit = 10.0**scene.data.magnitude if scene.model.loss == "huber" else 1.0
        return low * unit, high * unit


class FoldsControl(NumberControl):
    def ends(self) -> tuple[float, float]:
        return 2, max(len(self.session.scene.data.training), 3)

    def value(self) -> float:
        return min(max(self.session.scene.folds or USUAL_FOLDS, 2), self.ends()[1])


class RecipeControl(NumberControl):
    def apply(self, value: float | str) -> None:
        change(self.session, {self.path: value})


class ToolsControl(QWidget):
    """What a click on the data does, and for classes which class it paints."""

    def __init__(self, session: Session, in_a_row: bool) -> None:
        super().__init__()
        self._session = session
        self._in_a_row = in_a_row
        self._listed = object()
        titles = {"point": tr("Point"), "brush": tr("Brush"), "erase": tr("Erase"), "pan": tr("Pan")}
        tips = {
            "point": tr("Click to add a point. Drag a point, or the line, to move it."),
            "brush": tr("Drag to spray many points."),
            "erase": tr("Drag over points to remove them."),
            "pan": tr("Drag to move the view. The wheel zooms, and so does the card's menu."),
        }
        self.tools, self.classes = Segmented(titles, tips), Combo(tr("The class of new points"))
        self.classes.setToolTip(tooltip(tr("The class of new points")))
        self.classes.setPlaceholderText(tr("These points have no classes"))
        self.setLayout((across if in_a_row else down)(self.tools, self.classes))
        self.tools.chosen.connect(session.use_tool)
        self.classes.chosen.connect(self._paint_with)
        for signal in (session.tools_changed, session.edited, session.restyled):
            signal.connect(self.refresh)

    def _paint_with(self, index: int) -> None:
        self._session.use_tool(self._session.tool if self._session.tool == "brush" else "point", index)

    def refresh(self) -> None:
        session, names = self._session, self._session.scene.data.classes
        self.tools.show_choice(session.tool)
        if (names, session.theme) != self._listed:
            self._listed = names, session.theme
            self.classes.clear()
            self.classes.setIconSize(QSize(session.theme.em, session.theme.em))
            titles = [tr("Add points of class {name}").format(name=name) for name in names] + [
                tr("Add points of a new class")
            ]
            for k, title in enumerate(titles[:MAX_CLASSES]):
                self.classes.addItem(marker_icon(CLASS_SHAPES[k], session.theme, f"class{k}"), title, k)
            # In the sidebar it keeps its row, so that the controls below stay where they are.
            self.classes.setVisible(bool(names) or not self._in_a_row)
            self.classes.setEnabled(bool(names))
        self.classes.show_choice(session.paint_class if names else None)


_OWN_CHOICES = {"model.kind": KindControl, "model.loss": LossControl}
# The numbers whose slider depends on the scene.
_OWN_NUMBERS: dict[str, Callable[[Session, str], NumberControl]] = {
    "descent.batch": BatchControl,
    "descent.beta": BetaControl,
    "model.degree": DegreeControl,
    "model.ridge": LambdaControl,
    "model.delta": DeltaControl,
    "folds": FoldsControl,
}


class Control(Protocol):
    def refresh(self) -> None: ...


_OWN_CONTROLS: dict[str, Callable[[Session], Control]] = {
    "solver": SolverControl,
    "model.hidden": LayersControl,
    "model.formula": ModelFormulaControl,
    "start": StartControl,
    "recipe.formula": FormulaControl,
}


def make_control(session: Session, name: str, in_strip: bool = False) -> QWidget:
    """Returns the control for a name in `CONTROLS`."""
    control = _control(session, name, in_strip)
    if in_strip and isinstance(control, NumberControl):
        control.title.hug_text()
    control.refresh()
    assert isinstance(control, QWidget)
    return control


def _control(session: Session, name: str, in_strip: bool) -> Control:
    """A setting with no control of its own gets the one for its kind."""
    if name == "tools":
        return ToolsControl(session, in_strip)
    if name == "descent.eta":
        return EtaControl(session, tall=not in_strip)
    if name in _OWN_CONTROLS:
        return _OWN_CONTROLS[name](session)
    kind = PARAMETERS[name]
    if isinstance(kind, Choice):
        return _OWN_CHOICES.get(name, ChoiceControl)(session, name, kind)
    if isinstance(kind, Switch):
        return SwitchControl(session, name, kind)
    if name.startswith("recipe."):
        return RecipeControl(session, name)
    return _OWN_NUMBERS.get(name, NumberControl)(session, name)
