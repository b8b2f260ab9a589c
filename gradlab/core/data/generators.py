"""Points drawn from a known rule, so that a class can compare a fit with the truth."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np
from numpy.random import Generator as Random

from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Dataset, Recipe, Role
from gradlab.core.limits import MAX_MAGNITUDE
from gradlab.text.language import tr_later
from gradlab.text.numerals import subscript
from gradlab.text.refusals import EmptyRange, NoValue, TakesNoFormula

if TYPE_CHECKING:
    from gradlab.core.data.formula import Formula

CLASS_NAMES = tuple("0123456789")


@dataclass(frozen=True)
class Generator:
    """`place(u, labels)` turns two uniform numbers a point into x. Noise goes on y, or for classes on x."""

    title: str
    noise: float
    place: Callable[[Array, Array], Array] = lambda u, labels: u[:, :1]
    truth: Callable[[Array], Array] | None = None
    classes: int = 0
    size: int = 50
    # A sentence for the tooltip, where the title does not say what the points are.
    description: str = ""
    outlier_share: float = 0.0
    # Only one point in so many is of the second class.
    rarity: int = 0
    # y is this mix of as many normal features.
    mix: tuple[float, ...] = ()
    # It follows the recipe's formula, and this one at first.
    formula: str = ""
    span: tuple[float, ...] = (0.0, 1.0)

    def noise_like(self, random: Random, shape: tuple[int, ...], sigma: float) -> Array:
        # Three normals a value, so that more points only add to those already drawn.
        noise, chance, jump = np.moveaxis(random.standard_normal((*shape, 3)), -1, 0)
        wild = np.exp(-(chance**2 + jump**2) / 2) < self.outlier_share
        return np.asarray(sigma * (noise + wild * np.sign(jump) * _OUTLIER_SIZE))

    def noise_variance(self, sigma: float) -> float:
        return sigma**2 * (1 + self.outlier_share * _OUTLIER_SIZE**2)


_OUTLIER_SIZE = 10


def _polar(radius: Array | float, turns: Array) -> Array:
    return np.column_stack([radius * np.cos(2 * np.pi * turns), radius * np.sin(2 * np.pi * turns)])


def _blobs(classes: int, radius: float) -> Callable[[Array, Array], Array]:
    return lambda u, labels: _polar(radius, labels / classes + 0.6)


def _moons(u: Array, labels: Array) -> Array:
    return (_polar(1.0, u[:, 0] / 2) - [0.5, 0.25]) * (1 - 2 * labels[:, None])


def _xor(u: Array, labels: Array) -> Array:
    side = np.sign(u[:, 0] - 0.5)
    return np.column_stack([side, side * (1 - 2 * labels)])


def _line(x: Array) -> Array:
    return 2 + 3 * x


GENERATORS = {
    "line": Generator(tr_later("Noisy line"), 0.3, truth=_line),
    "sine": Generator(tr_later("Sine"), 0.2, truth=lambda x: np.sin(2 * np.pi * x), size=15),
    "parabola": Generator(tr_later("Parabola"), 0.15, truth=lambda x: 1 + 8 * (x - 0.4) ** 2),
    "step": Generator(tr_later("Step function"), 0.1, truth=lambda x: np.asarray(x > 0.5, float)),
    "outliers": Generator(tr_later("Line with outliers"), 0.25, truth=_line, outlier_share=0.1),
    "sparse": Generator(tr_later("Few features matter"), 0.5, mix=(2, 0, -1.2, 0, 0, 0), size=40),
    "function": Generator(tr_later("Type a function…"), 0.3, formula="x·sin 3x", span=(0.0, 4.0)),
    "overlapping": Generator(tr_later("Overlapping"), 0.9, _blobs(2, 1.0), classes=2, size=100),
    "blobs": Generator(tr_later("Two blobs"), 0.4, _blobs(2, 1.5), classes=2, size=60),
    "moons": Generator(tr_later("Moons"), 0.25, _moons, classes=2, size=120),
    "circles": Generator(
        tr_later("Circles"), 0.3, lambda u, labels: _polar(1.5 - labels, u[:, 0]), classes=2, size=120
    ),
    "xor": Generator(
        tr_later("XOR"),
        0.6,
        _xor,
        classes=2,
        size=120,
        description=tr_later(
            "XOR means “exclusive or”. A point is in the second class if just one of its "
            "coordinates is positive, apart from noise. No straight line separates the classes."
        ),
    ),
    "one-feature": Generator(
        tr_later("One feature"), 0.9, lambda u, labels: 2 * labels[:, None] - 1, classes=2, size=40
    ),
    "rare": Generator(tr_later("A rare class"), 1.2, _blobs(2, 0.6), classes=2, size=140, rarity=7),
    "boundary": Generator(
        tr_later("Type a boundary…"), 0.3, classes=2, size=150, formula="x2 > sin 2x1", span=(-2.0, 2.0)
    ),
    "three-blobs": Generator(tr_later("Three blobs"), 0.8, _blobs(3, 1.3), classes=3, size=120),
    "five-blobs": Generator(tr_later("Five blobs"), 0.7, _blobs(5, 1.8), classes=5, size=150),
    "spiral": Generator(
        tr_later("Spiral"),
        0.18,
        lambda u, labels: _polar(0.2 + 1.6 * u[:, 0], labels / 3 + 0.5 * u[:, 0]),
        classes=3,
        size=150,
    ),
}


def draw(recipe: Recipe, role: Role, size: int) -> tuple[Array, Array]:
    """x and y. Each role has its own random streams, so changing one set never changes another."""
    generator = GENERATORS[recipe.generator]
    placing, blurring = (np.random.default_rng([recipe.seed, role, stream]) for stream in (1, 2))
    if generator.formula:
        return _by_formula(recipe, placing.random((size, 2)), blurring)
    if recipe.formula:
        raise TakesNoFormula
    if generator.mix:
        x = placing.standard_normal((size, len(generator.mix)))
        return x, 1 + x @ generator.mix + generator.noise_like(blurring, (size,), recipe.noise)
    labels = np.arange(size, dtype=float) % (generator.rarity or max(generator.classes, 1))
    labels = (labels == 1).astype(float) if generator.rarity else labels
    x = generator.place(placing.random((size, 2)), labels)
    if generator.truth:
        return x, generator.truth(x[:, 0]) + generator.noise_like(blurring, (size,), recipe.noise)
    return x + generator.noise_like(blurring, x.shape, recipe.noise), labels


def formula_of(recipe: Recipe) -> "Formula":
    # The parser takes a moment to load, which the start should not pay for.
    from gradlab.core.data.formula import parsed

    return parsed(recipe.formula, bool(GENERATORS[recipe.generator].classes))


def _by_formula(recipe: Recipe, shares: Array, blurring: Random) -> tuple[Array, Array]:
    generator, (low, high) = GENERATORS[recipe.generator], recipe.span
    if not low < high:
        raise EmptyRange
    x = low + (high - low) * shares[:, : 2 if generator.classes else 1]
    values = formula_of(recipe).at(x)
    if not (sane := np.abs(values) < MAX_MAGNITUDE / 2).all():
        raise NoValue(recipe.formula, x[sane.argmin()].tolist())
    if generator.classes:
        return x + generator.noise_like(blurring, x.shape, recipe.noise), (values > 0).astype(float)
    return x, values + generator.noise_like(blurring, values.shape, recipe.noise)


def first_recipe(name: str, held_out: int = 0) -> Recipe:
    generator = GENERATORS[name]
    return Recipe(name, generator.size, generator.noise, 0, held_out, generator.formula, generator.span)


def generate(recipe: Recipe) -> Dataset:
    x, y = draw(recipe, Role.TRAINING, recipe.size)
    features = ("x",) if x.shape[1] == 1 else tuple(f"x{subscript(j + 1)}" for j in range(x.shape[1]))
    classes = CLASS_NAMES[: GENERATORS[recipe.generator].classes]
    return with_fresh_held_out(Dataset(x, y, features, classes=classes, recipe=recipe), recipe.held_out)


def with_fresh_held_out(data: Dataset, size: int) -> Dataset:
    """The same training points, with validation and test sets of this size drawn by the data's recipe."""
    assert data.recipe
    recipe = replace(data.recipe, held_out=size)
    drawn = data.keeping(data.training)
    for role in (Role.VALIDATION, Role.TEST):
        drawn = drawn.adding(*draw(recipe, role, size), role)
    return replace(drawn, recipe=recipe, edited=data.edited)


def has_drawn_validation(data: Dataset) -> bool:
    """Whether the validation points are the batch that the generator drew, and not a part of a split."""
    rows = data.rows(Role.VALIDATION)
    if not (data.recipe and data.recipe.held_out and len(rows)):
        return False
    return bool(np.ptp(rows) + 1 == len(rows) <= data.recipe.held_out)


def function_of(recipe: Recipe | None) -> Callable[[Array], Array] | None:
    """The function of one x around which a recipe draws y, if it has one."""
    if not recipe:
        return None
    generator = GENERATORS[recipe.generator]
    if generator.formula and not generator.classes:
        formula = formula_of(recipe)
        return lambda x: formula.at(x.reshape(-1, 1)).reshape(x.shape)
    return generator.truth


def truth_of(data: Dataset) -> Callable[[Array], Array] | None:
    """The true function of these points. Edited points have none that is known."""
    return function_of(data.rule)
