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
    A score's second feature is `x2`, with the values `v`. `exponent` is the unit of a power's exponent.
    """

    x: str
    u: Array
    y: float
    heights: Array
    x2: str
    v: Array
    exponent: float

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
    """`pattern` is the formula, with places for {x}, {x2}, an {exponent} and the unit of {y}.

    `trials` gives the values to try for each weight. A formula that is linear in its weights needs none.
    The best trial is multiplied by `setback`, so that the descent has some way to go within the same valley.
    """

    title: str
    pattern: str
    trials: Callable[[Units], Sequence[Array]] | None = None
    setback: tuple[float, ...] = ()
    # How many features a classifier's score uses. A curve for regression has 0 here.
    score_of: int = 0
    # A circle stays a circle only if both features have the same unit.
    shares_a_unit: bool = False
    needs_positive_x: bool = False
    # What decides the unit of y. Where w0 takes up the level of y, only its spread matters.
    size_of_y: Callable[[Array], float] = lambda y: np.abs(y).max()
    # About how many units of x the points should cover, for J to be about as steep in each weight.
    units_across: float = 1.0

    @property
    def plain_text(self) -> str:
        return (
            self.pattern.format(x="x1" if self.score_of == 2 else "x", x2="x2", y="", exponent="w1")
            .replace("[", "")
            .replace("]", "")
        )


def _logistic_trials(units: Units) -> Sequence[Array]:
    rates = _signed(np.array([2, 4, 8, 16]) / units.width)
    middles = units.u.min() + units.width * np.linspace(0.1, 0.9, 9)
    return units.amplitudes(least=0.6, count=4), rates, middles


def _wave_trials(units: Units) -> Sequence[Array]:
    level = np.array([units.heights.mean()])
    amplitude = np.array([units.heights.std() or 1.0])
    return level, amplitude, units.frequencies, np.linspace(-3, 3, 13)


def _places(values: Array) -> Array:
    return np.asarray(np.quantile(values, np.linspace(0.1, 0.9, 5)))


def _interval_trials(units: Units) -> Sequence[Array]:
    return _signed(np.array([1, 3])), _signed(np.array([8, 24, 72]) / units.width**2), _places(units.u)


def _wavy_trials(units: Units) -> Sequence[Array]:
    slopes = _signed(np.array([10]) / (np.ptp(units.v) or 1.0))
    levels = np.append(slopes * units.v.mean(), 0)
    return levels, slopes, np.array([1, 3]), units.frequencies[:20:2], np.linspace(-3, 2, 6)


READY_FORMULAS = {
    "origin": ReadyFormula(tr_later("Line through the origin"), "w1 {x}"),
    "exponential": ReadyFormula(
        tr_later("Exponential"),
        "{y}w0 exp(w1 {x})",
        lambda units: (units.amplitudes(least=0.02, count=14), np.linspace(-4, 4, 17) / units.width),
        setback=(0.6, 0.4),
        # w0 is the height at one end, which is far below the greatest if the curve grows.
        size_of_y=lambda y: np.quantile(np.abs(y), 0.25),
    ),
    "power": ReadyFormula(
        tr_later("Power"),
        "{y}w0 {x}^{exponent}",
        lambda units: (units.amplitudes(least=0.02, count=14), np.linspace(-2, 3, 11)),
        setback=(0.5, 0.5),
        needs_positive_x=True,
    ),
    "sine": ReadyFormula(
        tr_later("Sine"),
        "{y}w0 sin(w1 {x})",
        lambda units: (units.amplitudes(least=0.3, count=4), units.frequencies),
        setback=(0.25, 1),
    ),
    "wave": ReadyFormula(
        tr_later("Sine with a level and a phase"),
        "{y}[w0 + w1 sin(w2 {x} + w3)]",
        _wave_trials,
        setback=(1, 0.25, 1, 1),
        size_of_y=np.std,
    ),
    "growth": ReadyFormula(
        tr_later("Logistic growth"),
        "{y}w0/(1 + exp(−w1 ({x} − w2)))",
        _logistic_trials,
        setback=(0.5, 0.5, 1),
        units_across=10,
    ),
    "threshold": ReadyFormula(
        tr_later("Threshold"),
        "w0 ({x} − w1)",
        lambda units: (_signed(np.array([8]) / units.width), _places(units.u)),
        setback=(0.2, 1),
        score_of=1,
    ),
    "interval": ReadyFormula(
        tr_later("Interval with a free centre"),
        "w0 + w1 ({x} − w2)^2",
        _interval_trials,
        setback=(0.1, 0.3, 1),
        score_of=1,
    ),
    "boundary": ReadyFormula(tr_later("Line through the origin"), "w1 {x} + w2 {x2}", score_of=2),
    "circle": ReadyFormula(
        tr_later("Circle with a free centre"),
        "w0 + w1 (({x} − w2)^2 + ({x2} − w3)^2)",
        lambda units: (*_interval_trials(units), _places(units.v)),
        setback=(0.1, 0.3, 1, 1),
        score_of=2,
        shares_a_unit=True,
    ),
    "wavy": ReadyFormula(
        tr_later("Wavy boundary"),
        "w0 + w1 {x2} + w2 sin(w3 {x} + w4)",
        _wavy_trials,
        setback=(0.3, 0.3, 0.1, 1, 1),
        score_of=2,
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


def _features(scene: Scene) -> list[tuple[str, Array]]:
    """Return the name and the training values of the feature across the data plot, and of another one."""
    data = scene.data
    across, up = scene.shown_variables[0].first, scene.shown_variables[-1].first
    if up == across:
        up = (across + 1) % len(data.features)
    return [
        ("x" if len(data.features) == 1 else f"x{column + 1}", data.x[data.training, column])
        for column in (across, up)
    ]


def _reach(x: Array) -> float:
    return float(np.abs(x - _origin(x, below_all=False)).max())


def _measured(text: str, x: Array, origin: float, unit: float) -> tuple[str, Array]:
    """Return the text and the values of (x − origin)/unit."""
    if origin:
        text = f"({text} {'−' if origin > 0 else '+'} {abs(origin):.15g})"
    return text if unit == 1 else f"{text}/{unit:.15g}", (x - origin) / unit


def _base_of_a_power(name: str, x: Array) -> tuple[str, Array, float]:
    """Return the text and the values of the base, and the unit of the exponent.

    A power of a shifted x is another model, so x is shifted only if some of it is not positive.
    """
    origin = _origin(x, below_all=True) if x.min() <= 0 else 0.0
    unit, exponent = _unit(float((x - origin).max()), most=2), 1.0
    if x.min() > 0 and (far := _origin(x, below_all=False)):
        # Years differ by so small a factor that only a large exponent bends the curve.
        unit, exponent = far + _round(float(np.ptp(x))), _round(1 / math.log(x.max() / x.min()))
    text, u = _measured(name, x, origin, unit)
    return text if unit == 1 else f"({text})", u, exponent


def _units(scene: Scene, ready: ReadyFormula) -> Units:
    features = _features(scene)
    reaches = [_reach(x) / ready.units_across for _, x in features]
    if ready.shares_a_unit:
        reaches = [max(reaches)] * 2
    (text, u), (second, v) = (
        _measured(name, x, _origin(x, below_all=False), _unit(reach, most=3 if ready.score_of else 2))
        for (name, x), reach in zip(features, reaches, strict=True)
    )
    exponent = 1.0
    if ready.needs_positive_x:
        text, u, exponent = _base_of_a_power(*features[0])
    y = scene.data.y[scene.data.training]
    size = float(ready.size_of_y(y))
    unit_of_y = 1.0 if scene.data.classes else _unit(size, most=6)
    return Units(x=text, u=u, y=unit_of_y, heights=y / unit_of_y, x2=second, v=v, exponent=exponent)


def offered(scene: Scene) -> dict[str, ReadyFormula]:
    """Return curves for regression, and for classes the scores that suit the number of features."""
    score_of = min(len(scene.data.features), 2) if scene.data.classes else 0
    return {name: ready for name, ready in READY_FORMULAS.items() if ready.score_of == score_of}


def written(scene: Scene, ready: ReadyFormula) -> str:
    """Return the formula in the units of the points. Its square brackets are needed only after a unit."""
    if not len(scene.data.training):
        return ready.plain_text
    if not ready.trials:
        (first, _), (second, _) = _features(scene)
        return ready.pattern.format(x=first, x2=second)
    units = _units(scene, ready)
    exponent = "w1" if units.exponent == 1 else f"({units.exponent:.15g} w1)"
    unit_of_y = "" if units.y == 1 else f"{units.y:.15g} "
    text = ready.pattern.format(x=units.x, x2=units.x2, y=unit_of_y, exponent=exponent)
    opening, closing = ("(", ")") if unit_of_y else ("", "")
    return text.replace("[", opening).replace("]", closing)


def using_ready_formula(scene: Scene, name: str) -> Edits:
    """Return the edits that bring in a ready formula. Points that it cannot be fitted to raise `Refusal`."""
    ready = READY_FORMULAS[name]
    if not len(scene.data.training):
        raise NoPoints
    formula = {"model.formula": written(scene, ready)}
    if not ready.trials:
        return {**formula, "start": ()}
    problem = Problem(scene.data, scene.edit(formula).model)
    best = best_trial(problem, [each.tolist() for each in ready.trials(_units(scene, ready))])
    start = np.array([[_round(weight, digits=3) for weight in row] for row in best * ready.setback])
    return {**formula, "start": start.tolist(), **steady_rate(problem, start, scene)}
