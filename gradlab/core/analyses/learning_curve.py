"""The errors of a model against the number of points that it learns from."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from gradlab.core.analyses.folds import held_out_error, series_fitter
from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.data.generators import draw, generate
from gradlab.core.features.terms import Terms
from gradlab.core.settings import ModelSettings

_SAMPLES, _SIZES, _NEW_POINTS = 11, 9, 400
_MOST_POINTS = 5000
# An error on fewer points is so skewed that its median lies far below its mean.
_LEAST_SCORED = 30


@dataclass(frozen=True)
class Learnt:
    """Medians over many samples, since a few wild fits would rule a mean. NaN if most have no known fit."""

    size: int
    training: float
    new: float
    # Whether some of the samples had no known fit.
    left_out: bool


def draws_afresh(data: Dataset) -> bool:
    return data.recipe is not None


def sizes_for(data: Dataset) -> list[int]:
    """A known rule can give more points than there are. Otherwise some must be left to test on."""
    n = len(data.training)
    most = max(10 * n, 200) if draws_afresh(data) else n if len(data.rows(Role.VALIDATION)) else int(0.8 * n)
    most = min(most, _MOST_POINTS)
    if most <= 3:
        return []
    sizes = np.geomspace(min(max(n // 5, 3), 10), most, _SIZES)
    # The present number is one of them.
    sizes[np.abs(np.log(sizes / max(n, 1))).argmin()] = min(max(n, 3), most)
    return sorted({round(size) for size in sizes.tolist()})


def _sample(data: Dataset, size: int, index: int) -> Dataset:
    if data.recipe:
        recipe = replace(data.recipe, seed=1_000_003 * (data.recipe.seed + 1) + index, size=size, held_out=0)
        return generate(recipe).adding(*draw(recipe, Role.VALIDATION, _NEW_POINTS), Role.VALIDATION)
    order, held = np.random.default_rng(index).permutation(data.training), data.rows(Role.VALIDATION)
    new = (held if len(held) else order[size:])[:_MOST_POINTS]
    roles = np.repeat([Role.TRAINING, Role.VALIDATION], [size, len(new)])
    return replace(data.keeping(np.append(order[:size], new)), roles=roles)


def _splits(data: Dataset, size: int) -> int:
    """How many a sample pools, so that enough points are scored."""
    if draws_afresh(data) or len(data.rows(Role.VALIDATION)):
        return 1
    return math.ceil(_LEAST_SCORED / (len(data.training) - size))


def _of_the_known(summary: Callable[..., Array], errors: Array) -> Array:
    known = errors[~np.isnan(errors).any(1)]
    return summary(known, axis=0) if 2 * len(known) > len(errors) else np.full(2, np.nan)


def learning_curves(
    data: Dataset, choices: tuple[ModelSettings, ...]
) -> Iterator[tuple[tuple[Learnt, ...], ...]]:
    """Yields the curves so far, one for each choice."""
    curves: list[tuple[Learnt, ...]] = [()] * len(choices)
    fitter = series_fitter()
    for size in sizes_for(data):
        splits = [_sample(data, size, index) for index in range(_SAMPLES * _splits(data, size))]
        for place, settings in enumerate(choices):
            errors = np.full((len(splits), 2), np.nan)
            # With fewer points than weights many fits tie, and the curve would show only how ties are broken.
            enough = (
                settings.ridge or size >= Terms(len(data.features), settings.degree, data.indicators).count
            )
            for index, split in enumerate(splits if enough else []):
                fit, new = held_out_error(split, settings, fitter)
                errors[index] = fit.loss if fit else np.nan, new
                yield tuple(curves)
            means = np.array([_of_the_known(np.mean, sample) for sample in np.split(errors, _SAMPLES)])
            training, new = _of_the_known(np.median, means).tolist()
            curves[place] += (Learnt(size, training, new, bool(enough and np.isnan(errors).any())),)
    yield tuple(curves)
