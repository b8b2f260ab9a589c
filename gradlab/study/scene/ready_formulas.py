"""A few well-known models, each written out for the points in use and given a start from which it works.

Descent cannot fit w0 exp(w1 x) to years and euros, because the slightest change of w1 overflows. So the
units go into the formula, as in 50000 w0 exp(w1 (x − 2000)/20), and every weight is then about 1 in size.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.problem import Problem
from gradlab.study.scene.scene import Edits, Scene
from gradlab.study.scene.trying_starts import best_trial, steady_rate
from gradlab.text.language import tr_later
from gradlab.text.refusals import NoPoints


def _round(value: float, digits: int = 1) -> float:
    return float(f"{value:.{digits}g}")


def _unit(size: float, most: float) -> float:
    """Return a round number of about this size, or 1 for a size that is ordinary already."""
    return 1.0 if 0.5 <= size <= most or not size else _round(size)


def _signed(sizes: Array) -> Array:
    return np.concatenate([sizes, -sizes])


@dataclass(frozen=True)
class Units:
    """`x` is the text that stands for the feature, and `u` holds its values. `y` is the unit of y.

    The `heights` are the points' y in that unit. A classifier's score has no unit.
    """

    x: str
    u: Array
    y: float
    heights: Array

    @property
    def width(self) -> float:
        return float(np.ptp(self.u)) or 1.0

    def amplitudes(self, least: float, count: int) -> Array:
        """Return factors of both signs, from the share `least` of the greatest height to a little more."""
        greatest = float(np.abs(self.heights).max()) or 1.0
        return _signed(greatest * np.geomspace(least, 1.2, count))

    @property
    def frequencies(self) -> Array:
        """From a quarter of a wave across the points to eight, but with at least four points to a wave."""
        most = min(8, max(len(np.unique(self.u)) / 4, 1))
        return 2 * np.pi * np.arange(0.25, most + 0.01, 0.125) / self.width


@dataclass(frozen=True)
class ReadyFormula:
    """`pattern` is the formula, with a place for {x} and one for the unit of {y}.

    `trials` gives the values to try for each weight. A formula that is linear in its weights needs none.
    """

    title: str
    pattern: str
    trials: Callable[[Units], Sequence[Array]] | None = None
    needs_positive_x: bool = False
    # Whether w0 takes up the level of y, so that only the spread of y decides its unit.
    has_a_level: bool = False
    # About how many units of x the points should cover, for J to be about as steep in each weight.
    units_across: float = 1.0

    @property
    def plain_text(self) -> str:
        return self.pattern.format(x="x", y="").replace("[", "").replace("]", "")


def _logistic_trials(units: Units) -> Sequence[Array]:
    rates = _signed(np.array([2, 4, 8, 16]) / units.width)
    middles = units.u.min() + units.width * np.linspace(0.1, 0.9, 9)
    return units.amplitudes(least=0.6, count=4), rates, middles


def _wave_trials(units: Units) -> Sequence[Array]:
    level = np.array([units.heights.mean()])
    amplitude = np.array([units.heights.std() or 1.0])
    return level, amplitude, units.frequencies, np.linspace(-3, 3, 13)


READY_FORMULAS = {
    "origin": ReadyFormula(tr_later("Line through the origin"), "w1 {x}"),
    "exponential": ReadyFormula(
        tr_later("Exponential"),
        "{y}w0 exp(w1 {x})",
        lambda units: (units.amplitudes(least=0.02, count=14), np.linspace(-4, 4, 17) / units.width),
    ),
    "power": ReadyFormula(
        tr_later("Power"),
        "{y}w0 {x}^w1",
        lambda units: (units.amplitudes(least=0.02, count=14), np.linspace(-2, 3, 11)),
        needs_positive_x=True,
    ),
    "sine": ReadyFormula(
        tr_later("Sine"),
        "{y}w0 sin(w1 {x})",
        lambda units: (units.amplitudes(least=0.3, count=4), units.frequencies),
    ),
    "wave": ReadyFormula(
        tr_later("Sine with a level and a phase"),
        "{y}[w0 + w1 sin(w2 {x} + w3)]",
        _wave_trials,
        has_a_level=True,
    ),
    "growth": ReadyFormula(
        tr_later("Logistic growth"), "{y}w0/(1 + exp(−w1 ({x} − w2)))", _logistic_trials, units_across=10
    ),
}


def _origin(x: Array, *, below_all: bool) -> float:
    """Return where to count x from, which is 0 unless the points are far from there, as years are."""
    low, width = float(x.min()), float(np.ptp(x))
    is_far = np.abs(x).min() > 2 * width > 0
    if not (is_far or (below_all and low <= 0)):
        return 0.0
    step = 10.0 ** math.floor(math.log10(width / 2 or 1.0))
    return step * (math.ceil(low / step) - 1 if below_all else math.floor(low / step))


def _feature(scene: Scene) -> tuple[str, Array]:
    """Return the name and the training values of the feature that is across the data plot."""
    data = scene.data
    column = scene.shown_variables[0].first
    return "x" if len(data.features) == 1 else f"x{column + 1}", data.x[data.training, column]


def _units(scene: Scene, ready: ReadyFormula) -> Units:
    text, x = _feature(scene)
    origin = _origin(x, below_all=ready.needs_positive_x)
    if origin:
        text = f"({text} {'−' if origin > 0 else '+'} {abs(origin):.15g})"
    unit = _unit(float(np.abs(x - origin).max()) / ready.units_across, most=2)
    if unit != 1:
        text = f"({text}/{unit:.15g})" if ready.needs_positive_x else f"{text}/{unit:.15g}"
    y = scene.data.y[scene.data.training]
    if scene.data.classes:
        # A score of ±4 is nearly sure of its class.
        return Units(text, (x - origin) / unit, 1.0, np.where(y > y.min(), 4.0, -4.0))
    unit_of_y = _unit(float(y.std() if ready.has_a_level else np.abs(y).max()), most=6)
    return Units(text, (x - origin) / unit, unit_of_y, y / unit_of_y)


def _written(ready: ReadyFormula, units: Units) -> str:
    """The pattern's square brackets are needed only after a unit."""
    if units.y == 1:
        return ready.pattern.format(x=units.x, y="").replace("[", "").replace("]", "")
    return ready.pattern.format(x=units.x, y=f"{units.y:.15g} ").replace("[", "(").replace("]", ")")


def using_ready_formula(scene: Scene, name: str) -> Edits:
    """Return the edits that bring in a ready formula. Points that it cannot be fitted to raise `Refusal`."""
    ready = READY_FORMULAS[name]
    if not len(scene.data.training):
        raise NoPoints
    if not ready.trials:
        return {"model.formula": ready.pattern.format(x=_feature(scene)[0]), "start": ()}
    units = _units(scene, ready)
    formula = {"model.formula": _written(ready, units)}
    problem = Problem(scene.data, scene.edit(formula).model)
    start = best_trial(problem, [[_round(value, digits=3) for value in each] for each in ready.trials(units)])
    return {**formula, "start": start.tolist(), "descent.eta": steady_rate(problem, start, scene)}
