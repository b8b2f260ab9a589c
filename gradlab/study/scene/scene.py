"""A scene is an immutable value, and every number on screen is a function of it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Any

import numpy as np

from gradlab.core import limits
from gradlab.core.analyses.measures import MEAN_LOSS, Measure
from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Dataset, Recipe
from gradlab.core.data.generators import GENERATORS, generate, with_fresh_held_out
from gradlab.core.data.model_formula import ModelFormula, model_formula
from gradlab.core.data.variables import Variable
from gradlab.core.frozen import Frozen
from gradlab.core.losses import LINKS, LOSSES, loss_for, loss_name
from gradlab.core.losses.squared import SquaredError
from gradlab.core.models.formula_start import usual_start
from gradlab.core.models.network import Network
from gradlab.core.optimisers import OPTIMISERS
from gradlab.core.problem import network_for, nonlinear_formula, terms_for
from gradlab.core.runs.learning_rate import GENTLE, SAFE
from gradlab.core.setting_kinds import Number, Several
from gradlab.core.settings import OWN_LOSS, DescentSettings, ModelSettings
from gradlab.study.notebook import as_html
from gradlab.study.scene.display import Display
from gradlab.study.scene.layouts import LAYOUTS
from gradlab.study.scene.parameters import PARAMETERS, SceneSettings, Seal, degrees_of, kind_with
from gradlab.study.scene.set_up import SetUp, checked_set_ups, with_frozen_fits, with_pins
from gradlab.study.scene.view_names import ABOUT_A_RUN, VIEW_NAMES, VIEW_TITLES, Need
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal, UnknownWord

Edits = Mapping[str, Any]

# An edit that resets other settings comes before them, so that what is asked for is what results.
_FIRST = (
    "data",
    "model.kind",
    "points",
    *(p for p in PARAMETERS if p.startswith("recipe.")),
    "fresh",
    "split",
)
_ORDER = {path: place for place, path in enumerate(dict.fromkeys([*_FIRST, *PARAMETERS, "start"]))}
# A frame means nothing once its view's axes are others. These settings change all but the data's own.
_RESHAPING = (
    "model.degree",
    "model.formula",
    "model.scaling",
    "display.plane",
    "display.pair",
    "display.loss",
    "display.against",
    "display.measure",
)
_OF_THE_DATA = {"fit", "fan"}


@dataclass(frozen=True)
class Scene(SceneSettings):
    """An experiment: the points, a model, the way to fit it, and the cards that show it.

    Make one with `gradlab.scene`, `gradlab.generate` or `gradlab.load`. It never changes, so `edit` returns
    a new one. A notebook shows its cards, with a button that plays the descent.

    Attributes:
        data: The points in use, as `data.x` and `data.y`. A scene keeps one set for `regression` and one
            for `classification`, and the model says which is in use.
        model: The model's settings, such as `model.degree` and `model.ridge`.
        descent: The descent's settings, such as `descent.eta`.
        start: The descent's first weights in the data's units, with one row for each output.

    Example:
        >>> gradlab.scene([0, 1, 2], [1, 3, 5], solver="gd", eta=0.1)
        <Scene of 3 points: model linear, degree 1, solver gd, eta 0.1>
    """

    regression: Dataset
    classification: Dataset
    model: ModelSettings = field(default_factory=ModelSettings)
    descent: DescentSettings = field(default_factory=DescentSettings)
    start: tuple[tuple[float, ...], ...] = ()
    kept: tuple[SetUp, ...] = ()
    test: Seal = field(default_factory=Seal)
    display: Display = field(default_factory=Display)

    def __repr__(self) -> str:
        model, points = self.model, len(self.data)
        descends = self.solver == "descent"
        settings = {
            "model": model.kind,
            **({"formula": model.formula} if model.formula else {"degree": str(model.degree)}),
            "hidden": model.hidden,
            model.penalty: model.ridge,
            "solver": self.descent.optimiser if descends else self.solver,
            "eta": descends and not OPTIMISERS[self.descent.optimiser].search and self.descent.eta,
        }
        listed = ", ".join(f"{name} {value}" for name, value in settings.items() if value)
        return f"<Scene of {points} point{'s' * (points != 1)}: {listed}>"

    def _repr_html_(self) -> str | None:
        return as_html(self)

    @property
    def pins(self) -> tuple[DescentSettings, ...]:
        """The descents that are kept without a model of their own."""
        return tuple(each.descent for each in self.kept if each.is_pin)

    @property
    def frozen(self) -> tuple[Frozen, ...]:
        return tuple(each.frozen for each in self.kept if each.frozen)

    @property
    def beside(self) -> SetUp | None:
        """The kept set-up that is shown side by side."""
        place = self.display.beside
        return (
            self.kept[place - 1]
            if 0 < place <= len(self.kept) and self.kept[place - 1].can_be_solved
            else None
        )

    def scene_of(self, set_up: SetUp) -> "Scene":
        """Returns the whole scene of a kept set-up that can be solved. It has this scene's cards."""
        scene = replace(self, kept=(), descent=set_up.descent, display=replace(self.display, beside=0))
        if not set_up.model:
            # A network's pin has the start of its own seed, so that starts can race.
            reseeded = self.model.hidden and set_up.descent.seed != self.descent.seed
            return replace(scene, start=self.start_from(set_up.descent.seed)) if reseeded else scene
        model = self.model if set_up.model.in_effect == self.model.in_effect else set_up.model
        scene = replace(scene, model=model, solver=set_up.solver, start=set_up.start)
        if set_up.points is not None:
            scene = scene._edited("points", set_up.points)
        if scene.data is not self.data:
            scene = replace(scene, test=Seal())
        return scene._with_valid_solver()._with_a_start()

    @property
    def data(self) -> Dataset:
        return self.classification if LINKS[self.model.kind].classifies else self.regression

    @property
    def data_sets(self) -> tuple[Dataset, Dataset]:
        return self.regression, self.classification

    @property
    def recipe(self) -> Recipe | None:
        return self.data.recipe

    @property
    def measure(self) -> Measure:
        """What the cards that compare models plot."""
        by_mistakes = self.data.classes and self.display.measure == "error-rate"
        return Measure(self.threshold) if by_mistakes else MEAN_LOSS

    @property
    def shown_variables(self) -> list[Variable]:
        """Those on the data plot's axes: two numbers for a map of classes, otherwise one."""
        first, second = self._chosen_variables
        is_map = self.data.classes and first is not second and not (first.levels or second.levels)
        return [first, second] if is_map else [first]

    @property
    def colouring(self) -> Variable | None:
        """The category whose levels each get a colour and a curve."""
        first, second = self._chosen_variables
        return second if second is not first and can_colour(self.data, second) else None

    @property
    def _chosen_variables(self) -> tuple[Variable, Variable]:
        variables, (first, second) = self.data.variables, self.display.features
        first = first if first < len(variables) else 0
        second = second if second < len(variables) and second != first else int(first == 0)
        return variables[first], variables[min(second, len(variables) - 1)]

    @property
    def nonlinear_formula(self) -> ModelFormula | None:
        """The model's own formula, if it has one that is not linear in its weights."""
        return nonlinear_formula(self.model)

    @property
    def needs_a_descent(self) -> bool:
        """Whether the model is not linear in its weights, so that no solver gives its optimum."""
        return bool(self.model.hidden or self.nonlinear_formula)

    @property
    def has_normal_equations(self) -> bool:
        return (
            isinstance(loss_for(self.model), SquaredError)
            and self.model.penalty == "ridge"
            and not self.needs_a_descent
        )

    @property
    def holds_together(self) -> bool:
        """`edit` sees to this, but a scene pieced together from others may have settings that clash."""
        model = self.model
        return (
            loss_name(model) in LOSSES[model.kind]
            and not (model.hidden and OPTIMISERS[self.descent.optimiser].second_order)
            and self._with_valid_solver()._with_a_start() == self
        )

    @property
    def shows_a_run(self) -> bool:
        return self.solver == "descent" or self.has_a_card_of_the_run

    @property
    def has_a_card_of_the_run(self) -> bool:
        return any(Need.WHOLE_RUN in VIEW_NAMES[card].needs for card in self.display.cards)

    @property
    def judges_a_finished_fit(self) -> bool:
        """Whether the tab is one for a finished fit, and none of its cards follows a run."""
        layout = LAYOUTS[self.display.layout]
        noise_at_the_end = layout.shows_noise and self.needs_a_descent and not self.data.classes
        if layout.solver != "exact" and not noise_at_the_end:
            return False
        return not any(card in ABOUT_A_RUN for card in self.display.cards)

    @property
    def descent_is_untouched(self) -> bool:
        """Whether the descent is still as the window sets it up for new points."""
        return self.solver == "descent" and not self.start and self.descent == DescentSettings(eta=GENTLE)

    @property
    def probed(self) -> Array:
        """The probe, or failing that a typical point."""
        return np.array(self.probe) if len(self.probe) == len(self.data.features) else self.data.typical_row()

    def value(self, path: str) -> Any:
        return reduce(getattr, path.split("."), self)

    def edit(self, edits: Edits) -> "Scene":
        """Return a new scene with other settings. This is the only way in which anything changes.

        Args:
            edits: The new values by their paths, such as "model.degree", in any order. A bad one raises
                `Refusal`. Besides the paths in `PARAMETERS` there are "points" (the data in use, changed),
                "data" (a new data set), "start", "split" (validation share, test share, seed), "fresh" (size
                of the held-out sets), "kept" (the set-ups for comparison), and "pins" and "frozen" (only
                those among them).

        Example:
            >>> gradlab.generate("sin(6x)").edit({"model.degree": 3, "solver": "exact"})
            <Scene of 50 points: model linear, degree 3, solver exact>
        """
        scene = self
        for path in sorted(edits, key=lambda path: _ORDER.get(path, -1)):
            scene = scene._edited(path, edits[path])
        return scene._with_a_start()

    @property
    def network(self) -> Network | None:
        if not self.model.hidden:
            return None
        return network_for(self.model, terms_for(self.model, self.data), self._outputs)

    @property
    def _outputs(self) -> int:
        data = self.data
        return max(len(np.unique(data.y[data.training])), 1) if self.model.kind == "softmax" else 1

    def _with_a_start(self) -> "Scene":
        """A network cannot start from zero, so it is given a random start, which the scene then keeps.

        A nonlinear formula is given a start too, which then stays put while the points are edited.
        """
        if formula := self.nonlinear_formula:
            return self._with_a_start_for(formula)
        network = self.network
        if not network or network.count > limits.MAX_WEIGHTS or list(map(len, self.start)) == [network.count]:
            return self
        return replace(self, start=self.start_from(self.descent.seed))

    def _with_a_start_for(self, formula: ModelFormula) -> "Scene":
        data = self.data
        has_one = list(map(len, self.start)) == [len(formula.weights)] * self._outputs
        if has_one or formula.missing_feature(len(data.features)):
            return self
        y = None if data.classes else data.y[data.training]
        row = tuple(usual_start(formula, data.x[data.training], y).tolist())
        return replace(self, start=(row,) * self._outputs)

    @property
    def _start_awaits_points(self) -> bool:
        """Whether a formula has the start that it is given while there are no points for it to suit."""
        if len(self.data.training) or not self.nonlinear_formula:
            return False
        return self.start == replace(self, start=())._with_a_start().start

    def start_from(self, seed: int) -> tuple[tuple[float, ...], ...]:
        network, data = self.network, self.data
        assert network
        return (
            tuple(network.random_start(seed, None if data.classes else data.y[data.training])[0].tolist()),
        )

    def _edited(self, path: str, value: Any) -> "Scene":
        if path in ("points", "data") and not isinstance(value, Dataset):
            raise Refusal(tr("“{name}” must be the data of a scene.").format(name=path))
        if path == "points":
            scene = replace(self, start=()) if self._start_awaits_points else self
            return replace(scene, classification=value) if value.classes else replace(scene, regression=value)
        if path == "data":
            return self._with_new(value)
        if path in ("split", "fresh"):
            data = _split(self.data, value) if path == "split" else _with_fresh(self.data, value)
            return replace(self._edited("points", data), test=Seal())
        if path == "start":
            return replace(self, start=checked_start(value))
        if path == "kept":
            return self._keeping(value)
        if path == "pins":
            return self._keeping(with_pins(self.kept, value))
        if path == "frozen":
            return self._keeping(with_frozen_fits(self.kept, value))
        return self._with_setting(path, value)

    def _keeping(self, set_ups: Any) -> "Scene":
        """The set-up that is side by side stays there when others come and go."""
        kept = checked_set_ups(set_ups)
        beside = next((place for place, each in enumerate(kept, start=1) if each is self.beside), 0)
        if self.beside and not beside and len(kept) == len(self.kept):
            beside = self.display.beside
        return replace(self, kept=kept, display=replace(self.display, beside=beside))

    def _with_setting(self, path: str, value: Any) -> "Scene":
        if path not in PARAMETERS:
            raise Refusal(tr("There is no setting called “{name}”.").format(name=path))
        value = kind_with(self.model.basis, path).checked(value)
        if path == "descent.optimiser" and self.model.hidden and OPTIMISERS[value].second_order:
            raise Refusal(tr("Newton's method is not for hidden layers, where J curves downward in places."))
        if path == "model.loss":
            value = _loss(self.model.kind, value)
        if path == "model.formula" and value:
            # Parsing refuses a mistake. An x that the points lack is left to the fit, since points change.
            try:
                model_formula(value)
            except UnknownWord as mistake:
                raise UnknownWord(value, mistake.place, mistake.word, self.data.features) from None
        group, _, name = path.rpartition(".")
        if group == "recipe":
            return self._redrawn(name, value)
        if value == self.value(path):
            return self
        change = {group: replace(getattr(self, group), **{name: value})} if group else {name: value}
        return replace(self, **change)._following(path, self)

    def _following(self, path: str, before: "Scene") -> "Scene":
        """What else an edit implies."""
        if path == "model.formula":
            # The weights mean something else now, and a formula is the whole model.
            scene = replace(self, model=replace(self.model, hidden=()), start=())
            return scene._with_valid_solver()._framed_only(_OF_THE_DATA)
        if path == "model.hidden" and self.model.formula:
            return replace(self, model=replace(self.model, formula=""))._following(path, before)
        if path == "model.hidden":
            newton = OPTIMISERS[self.descent.optimiser].second_order
            descent = replace(self.descent, optimiser="gd", eta=SAFE) if newton else self.descent
            return replace(self, start=(), descent=descent)._with_valid_solver()._framed_only(_OF_THE_DATA)
        if path == "descent.seed" and self.model.hidden:
            return replace(self, start=())
        if path == "model.kind":
            return (
                replace(self, model=replace(self.model, loss=OWN_LOSS), probe=())
                ._afresh()
                ._with_valid_solver()
            )
        if path in ("solver", "model.loss", "model.penalty"):
            return self._with_valid_solver()
        if path == "descent.optimiser":
            was, now = (OPTIMISERS[scene.descent.optimiser] for scene in (before, self))
            eta = self.descent.eta if was.default_eta == now.default_eta else self.usual_eta
            batch = now.own_batch if self.descent.batch == was.own_batch else self.descent.batch
            return replace(self, descent=replace(self.descent, eta=eta, batch=batch))
        if path == "model.basis":
            degree = min(self.model.degree, int(degrees_of(self.model.basis).high))
            return replace(self, model=replace(self.model, degree=degree))._framed_only(_OF_THE_DATA)
        if path in _RESHAPING:
            return self._framed_only(_OF_THE_DATA)
        if path in ("display.features", "display.map"):
            return self._framed_only(set(VIEW_TITLES) - _OF_THE_DATA)
        if path == "test.revealed" and self.test.revealed:
            return replace(self, test=Seal(True, self.test.looks + 1))
        return self

    def _framed_only(self, views: set[str]) -> "Scene":
        frames = tuple(frame for frame in self.display.frames if frame[0] in views)
        return replace(self, display=replace(self.display, frames=frames))

    def _with_valid_solver(self) -> "Scene":
        if self.needs_a_descent:
            return replace(self, solver="descent")
        lacks_normal_equations = self.solver == "normal" and not self.has_normal_equations
        return replace(self, solver="exact") if lacks_normal_equations else self

    @property
    def usual_eta(self) -> str:
        """What η goes back to when its value has lost its meaning. A gentle rate suits any problem."""
        return GENTLE if self.descent.eta == GENTLE else SAFE

    def _afresh(self) -> "Scene":
        test = replace(self.test, revealed=False)
        return replace(
            self, descent=replace(self.descent, eta=self.usual_eta), start=(), test=test
        )._framed_only(set())

    def _with_new(self, data: Dataset) -> "Scene":
        kinds = kinds_for(len(data.classes))
        kind = self.model.kind if self.model.kind in kinds else kinds[0]
        scene = self.edit({"model.kind": kind, "points": data, "display.features": first_shown(data)})
        kept = tuple(each.for_new_points for each in self.kept)
        return replace(scene._afresh(), kept=kept, test=Seal(), steps=Scene.steps, probe=())

    def _redrawn(self, name: str, value: Any) -> "Scene":
        recipe = _recipe(self.data)
        if value == getattr(recipe, name):
            return self
        recipe = replace(recipe, **{name: value})
        if name == "generator":
            recipe = replace(recipe, formula=GENERATORS[value].formula, span=GENERATORS[value].span)
        return replace(self._edited("points", generate(recipe)), test=Seal())


def can_colour(data: Dataset, variable: Variable) -> bool:
    """The classes keep their own colours, and more than two have a curve each."""
    return 0 < len(variable.levels) <= limits.MAX_CLASSES - len(data.classes) and len(data.classes) <= 2


def first_shown(data: Dataset, order: Iterable[int] = ()) -> tuple[int, int]:
    """A number along the axis, and a category in colour. `order` ranks the variables."""
    variables = data.variables
    first, *rest = sorted(order or range(len(variables)), key=lambda k: bool(variables[k].levels))
    return first, min(rest, key=lambda k: not can_colour(data, variables[k]), default=1)


def kinds_for(classes: int) -> list[str]:
    """The models that suit so many classes, simplest first. Regression has none."""
    return [
        kind
        for kind, link in LINKS.items()
        if link.classifies == bool(classes) and link.most_classes >= classes
    ]


def _loss(kind: str, name: str) -> str:
    """The model's own has one spelling, so that equal scenes are equal."""
    names = list(LOSSES[kind])
    if name not in (OWN_LOSS, *names):
        message = tr("The loss “{loss}” does not suit the {model} model, which takes: {losses}.")
        raise Refusal(message.format(loss=name, model=kind, losses=", ".join(names)))
    return OWN_LOSS if name == names[0] else name


def _recipe(data: Dataset) -> Recipe:
    if not data.recipe:
        raise Refusal(tr("These points did not come from a generator."))
    return data.recipe


def _with_fresh(data: Dataset, size: Any) -> Dataset:
    _recipe(data)
    return with_fresh_held_out(data, PARAMETERS["recipe.held_out"].checked(size))


def _split(data: Dataset, value: Any) -> Dataset:
    validation, test, seed = Several(Number("split", "", 0, 1e9), 3, 3).checked(value)
    if validation + test >= 1:
        raise Refusal(tr("The validation and test shares must leave some points for training."))
    return data.split(validation, test, int(seed))


def checked_start(rows: Any) -> tuple[tuple[float, ...], ...]:
    if not isinstance(rows, list | tuple) or len(rows) > limits.MAX_CLASSES:
        raise Refusal(tr("The start must be a list of weights for each output."))
    return tuple(Several(Number("w", "", -1e300, 1e300), 0, limits.MAX_WEIGHTS).checked(row) for row in rows)
