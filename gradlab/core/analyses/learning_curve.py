"""The errors of a model against the number of points that it learns from."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from gradlab.core.analyses.folds import held_out_error
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.data.generators import draw, generate
from gradlab.core.features.terms import Terms
from gradlab.core.settings import ModelSettings

_SAMPLES, _SIZES, _NEW_POINTS = 11, 9, 400
_MOST_POINTS = 5000


@dataclass(frozen=True)
class Learnt:
    """Medians over many samples, since a few wild fits would rule a mean. NaN if most have no known fit."""

    size: int
    training: float
    new: float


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


def learning_curves(
    data: Dataset, choices: tuple[ModelSettings, ...]
) -> Iterator[tuple[tuple[Learnt, ...], ...]]:
    """Yields the curves so far, one for each choice."""
    curves: list[tuple[Learnt, ...]] = [()] * len(choices)
    for size in sizes_for(data):
        samples = [_sample(data, size, index) for index in range(_SAMPLES)]
        for place, settings in enumerate(choices):
            errors = []
            # With fewer points than weights many fits tie, and the curve would show only how ties are broken.
            enough = (
                settings.ridge or size >= Terms(len(data.features), settings.degree, data.indicators).count
            )
            for sample in samples if enough else []:
                fit, new = held_out_error(sample, settings)
                errors += [(fit.loss, new)] if fit and not np.isnan(new) else []
                yield tuple(curves)
            medians = np.median(errors, axis=0).tolist() if 2 * len(errors) > _SAMPLES else [np.nan] * 2
            curves[place] += (Learnt(size, *medians),)
    yield tuple(curves)
