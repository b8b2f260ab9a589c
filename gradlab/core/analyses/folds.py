"""Cross-validation: each training point takes a turn at being held out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from gradlab.core.analyses.measures import MEAN_LOSS, Measure
from gradlab.core.analyses.resampling import Resampler, resampler_for
from gradlab.core.analyses.series import Trial, refit
from gradlab.core.arrays import Indices, Mask
from gradlab.core.caching import cached_property
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.fit import Fit
from gradlab.core.settings import ModelSettings
from gradlab.core.solvers.neighbours import Neighbours
from gradlab.text.refusals import Folds

USUAL_FOLDS = 5


@dataclass(frozen=True)
class Validated:
    """A trial for each fold that is done so far."""

    folds: tuple[Trial, ...] = ()

    @property
    def errors(self) -> list[float]:
        """Of the folds that have a point to score. An error is NaN where the fold has no fit."""
        return [fold.validation for fold in self.folds if fold.scored]

    @cached_property
    def mean(self) -> float:
        """Over all the points that were scored. NaN if none was, or if a fold has no fit."""
        sizes = [fold.scored for fold in self.folds if fold.scored]
        return float(np.average(self.errors, weights=sizes)) if sizes else np.nan

    @cached_property
    def uneven(self) -> bool:
        """Whether the folds score different numbers of points, so that `mean` is not their plain mean."""
        return len({fold.scored for fold in self.folds if fold.scored}) > 1

    @cached_property
    @np.errstate(all="ignore")
    def standard_error(self) -> float:
        """Of the mean, as if the folds were independent: their standard deviation over √K."""
        errors = self.errors
        return float(np.std(errors, ddof=1) / np.sqrt(len(errors))) if len(errors) > 1 else np.nan

    @property
    def left_out(self) -> int:
        """The points with a class or a level that the other folds lack."""
        return sum(fold.left_out for fold in self.folds)

    @property
    def by_stand_in(self) -> bool:
        return any(fold.by_stand_in for fold in self.folds)

    @property
    def unverified(self) -> bool:
        """Whether some fold was scored by a fit that may not be the minimum."""
        return any(fold.unverified for fold in self.folds)


@lru_cache(4)
def deal(data: Dataset, folds: int, seed: int) -> Indices:
    """The fold of each training point. Classes are shared out evenly."""
    n = len(data.training)
    if not 2 <= folds <= n:
        raise Folds(folds, n)
    if folds == n:
        return np.arange(n)
    order = np.random.default_rng(seed).permutation(n)
    if data.classes:
        order = order[np.argsort(data.y[data.training][order], kind="stable")]
    return np.argsort(order) % folds


def with_held_out(data: Dataset, held: Mask) -> Dataset:
    """The training points alone, with some as the validation set. Other sets play no part."""
    return replace(data.keeping(data.training), roles=np.where(held, Role.VALIDATION, Role.TRAINING))


def unscored(data: Dataset, held: Mask) -> Mask:
    """Return which training points have a class or a level that occurs only among those held out."""
    split = with_held_out(data, held)
    known = split.has_training_levels(split.x)
    if data.classes:
        known &= np.isin(split.y, split.y[~held])
    return ~known


def cross_validate(
    data: Dataset,
    settings: ModelSettings,
    folds: int,
    seed: int,
    measure: Measure = MEAN_LOSS,
) -> Iterator[Validated]:
    """Yields after each fold."""
    resampler = resampler_for(data, settings)
    yield from _validate(data, settings, deal(data, folds, seed), measure, resampler, Neighbours())


def _validate(
    data: Dataset,
    settings: ModelSettings,
    dealt: Indices,
    measure: Measure,
    resampler: Resampler | None,
    neighbours: Neighbours,
) -> Iterator[Validated]:
    done = Validated()
    for fold in range(dealt.max() + 1):
        held = dealt == fold
        trial = resampler.trial(held) if resampler else None
        if trial is None:
            refitted = refit(with_held_out(data, held), settings, neighbours.best_fit)
            unverified = refitted.fit is not None and neighbours.unverified
            trial = replace(refitted.trial(measure), unverified=unverified)
        done = Validated((*done.folds, trial))
        yield done


def one_fold(
    data: Dataset, settings: ModelSettings, folds: int, seed: int, measure: Measure, fold: int
) -> Iterator[tuple[Fit | None, Trial]]:
    refitted = refit(with_held_out(data, deal(data, folds, seed) == fold), settings)
    yield refitted.fit, refitted.trial(measure)


def cross_validate_each(
    data: Dataset, choices: tuple[ModelSettings, ...], folds: int, seed: int, measure: Measure = MEAN_LOSS
) -> Iterator[tuple[Validated, ...]]:
    """Yields the models that are done so far. One fold without a fit leaves its model without a score."""
    done: tuple[Validated, ...] = ()
    neighbours = Neighbours()
    for settings in choices:
        # The last model's resampler still lives here, so the next λ can share its factorisation.
        resampler = resampler_for(data, settings)
        for latest in _validate(data, settings, deal(data, folds, seed), measure, resampler, neighbours):
            yield done
            if latest.folds[-1].failed:
                break
        done += (latest,)
    yield done
