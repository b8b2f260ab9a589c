"""The errors of a model against the number of points that it learns from."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from gradlab.core.analyses.measures import MEAN_LOSS, Measure
from gradlab.core.analyses.series import Trial, refit
from gradlab.core.arrays import Array, Indices
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.data.generators import draw, generate
from gradlab.core.problem import terms_for
from gradlab.core.settings import ModelSettings
from gradlab.core.solvers.neighbours import Neighbours

_SAMPLES, _SIZES, _NEW_POINTS = 11, 9, 400
MOST_POINTS = 5000
# An error on fewer points is so skewed that its median lies far below its mean.
_LEAST_SCORED = 30


@dataclass(frozen=True)
class Learnt:
    """Medians over many samples, since a few wild fits would rule a mean. NaN if most have no fit."""

    size: int
    training: float = np.nan
    new: float = np.nan
    # Whether some samples had no fit, or some new points had a level that their sample lacked.
    left_out: bool = False
    by_stand_in: bool = False


def draws_afresh(data: Dataset) -> bool:
    return data.rule is not None


def sizes_for(data: Dataset) -> list[int]:
    """A known rule can give more points than there are. Otherwise some must be left to test on."""
    n = len(data.training)
    most = max(10 * n, 200) if draws_afresh(data) else n if len(data.rows(Role.VALIDATION)) else int(0.8 * n)
    most = min(most, MOST_POINTS)
    classes = len(np.unique(data.y[data.training])) if data.classes else 0
    least = max(classes, 3)
    if most <= least:
        return []
    sizes = np.geomspace(min(max(n // 5, least), 10), most, _SIZES)
    # The present number is one of them.
    sizes[np.abs(np.log(sizes / max(n, 1))).argmin()] = min(max(n, least), most)
    return sorted({round(size) for size in sizes.tolist()})


def _shuffled(data: Dataset, seed: int) -> Indices:
    """The training rows in a random order, with one of each class first, so that a sample has them all."""
    order = np.random.default_rng(seed).permutation(data.training)
    if not data.classes:
        return order
    _, firsts = np.unique(data.y[order], return_index=True)
    return np.append(order[firsts], np.delete(order, firsts))


def _sample(data: Dataset, size: int, index: int) -> Dataset:
    if data.rule:
        recipe = replace(data.rule, seed=1_000_003 * (data.rule.seed + 1) + index, size=size, held_out=0)
        return generate(recipe).adding(*draw(recipe, Role.VALIDATION, _NEW_POINTS), Role.VALIDATION)
    order = _shuffled(data, index)
    held = data.rows(Role.VALIDATION)
    new = (held if len(held) else order[size:])[:MOST_POINTS]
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


def _summary(size: int, trials: list[Trial]) -> Learnt:
    errors = np.array([(trial.training, trial.validation) for trial in trials])
    means = np.array([_of_the_known(np.mean, sample) for sample in np.split(errors, _SAMPLES)])
    training, new = _of_the_known(np.median, means).tolist()
    left_out = any(trial.failed or trial.left_out for trial in trials)
    return Learnt(size, training, new, left_out, any(trial.by_stand_in for trial in trials))


def _only_ties(data: Dataset, settings: ModelSettings, size: int) -> bool:
    """With fewer points than weights many regressions tie, and a curve would show how ties are broken."""
    terms = terms_for(settings, data)
    # With waves, the way that ties are broken is the very thing to show.
    return size < terms.count and not (settings.ridge or data.classes or terms.tame_past_interpolation)


def compared_models(data: Dataset, model: ModelSettings) -> tuple[ModelSettings, ModelSettings]:
    """Returns a simple model and a flexible one. One of them is `model`.

    A formula may be either, and is compared with a straight line.
    """
    if model.formula:
        return replace(model, formula="", basis="powers", degree=1), model
    if model.degree > 1:
        return replace(model, degree=1), model
    features = len(data.features)
    degree = (3 if features < 3 else 2) if data.classes else {1: 9, 2: 4}.get(features, 2)
    return model, replace(model, degree=max(min(degree, max(sizes_for(data), default=0) // 2), 2))


def _samples(data: Dataset, size: int) -> list[Dataset]:
    return [_sample(data, size, index) for index in range(_SAMPLES * _splits(data, size))]


def _trials(
    data: Dataset, samples: list[Dataset], settings: ModelSettings, measure: Measure, neighbours: Neighbours
) -> Iterator[Trial]:
    """All the user's training points get the fit that the other cards show, and samples a quicker one."""
    for sample in samples:
        is_whole = not draws_afresh(data) and len(sample.training) == len(data.training)
        fitter = neighbours.best_fit if is_whole else neighbours.quick_fit
        yield refit(sample, settings, fitter).trial(measure)


def learnt_from(data: Dataset, settings: ModelSettings, size: int, measure: Measure) -> Learnt:
    """Returns one point of a learning curve."""
    if _only_ties(data, settings, size):
        return Learnt(size)
    return _summary(size, list(_trials(data, _samples(data, size), settings, measure, Neighbours())))


def learning_curves(
    data: Dataset, choices: tuple[ModelSettings, ...], measure: Measure = MEAN_LOSS
) -> Iterator[tuple[tuple[Learnt, ...], ...]]:
    """Yields the curves so far, one for each choice."""
    curves: list[tuple[Learnt, ...]] = [()] * len(choices)
    neighbours = [Neighbours() for _ in choices]
    for size in sizes_for(data):
        samples = _samples(data, size)
        for place, settings in enumerate(choices):
            if _only_ties(data, settings, size):
                curves[place] += (Learnt(size),)
                continue
            trials = []
            for trial in _trials(data, samples, settings, measure, neighbours[place]):
                trials.append(trial)
                yield tuple(curves)
            curves[place] += (_summary(size, trials),)
    yield tuple(curves)
