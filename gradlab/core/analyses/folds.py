"""Cross-validation: each training point takes a turn at being held out."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial

import numpy as np

from gradlab.core.arrays import Indices, Mask
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.fit import Fit
from gradlab.core.problem import Problem
from gradlab.core.settings import ModelSettings
from gradlab.core.solvers.effort import Effort, for_a_series
from gradlab.core.solvers.reference import Optimum, Tie
from gradlab.core.solvers.table import find_reference
from gradlab.text.refusals import Folds, Refusal

USUAL_FOLDS = 5
Fitter = Callable[[Problem], Fit | None]


@dataclass(frozen=True)
class Validated:
    """`errors` has the mean loss of each fold done so far, and `sizes` its points.

    An error is NaN where the fold's fit is not known, or has never seen one of its classes.
    """

    errors: tuple[float, ...] = ()
    sizes: tuple[int, ...] = ()

    @property
    def mean(self) -> float:
        """Over all the held-out points."""
        return float(np.average(self.errors, weights=self.sizes))

    @property
    def standard_error(self) -> float:
        """Of the mean, as if the folds were independent."""
        return float(np.std(self.errors, ddof=1) / np.sqrt(len(self.errors)))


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


def best_fit(problem: Problem, effort: Effort | None = None) -> Fit | None:
    found = find_reference(problem, effort or Effort(every_weight=False))
    return found.fit if isinstance(found, Optimum | Tie) else None


def series_fitter() -> Fitter:
    """Its fits share one allowance of work."""
    return partial(best_fit, effort=for_a_series())


def held_out_error(
    data: Dataset, settings: ModelSettings, fitter: Fitter = best_fit
) -> tuple[Fit | None, float]:
    """The scaling too is learnt from the remaining points alone."""
    try:
        problem = Problem(data, settings)
    except Refusal:
        return None, np.nan
    fit, rows = fitter(problem), data.rows(Role.VALIDATION)
    error = problem.error(fit, rows) if fit and len(problem.scorable(rows)) == len(rows) else None
    return fit, np.nan if error is None else error


def cross_validate(
    data: Dataset, settings: ModelSettings, folds: int, seed: int, fitter: Fitter | None = None
) -> Iterator[Validated]:
    """Yields after each fold."""
    dealt, done, fitter = deal(data, folds, seed), Validated(), fitter or series_fitter()
    for fold in range(folds):
        _, error = held_out_error(with_held_out(data, dealt == fold), settings, fitter)
        done = Validated((*done.errors, error), (*done.sizes, int(np.count_nonzero(dealt == fold))))
        yield done


def one_fold(
    data: Dataset, settings: ModelSettings, folds: int, seed: int, fold: int
) -> Iterator[tuple[Fit | None, float]]:
    yield held_out_error(with_held_out(data, deal(data, folds, seed) == fold), settings)


def cross_validate_each(
    data: Dataset, choices: tuple[ModelSettings, ...], folds: int, seed: int
) -> Iterator[tuple[Validated, ...]]:
    """Yields those done so far. One fold with no known error settles its model."""
    done: tuple[Validated, ...] = ()
    fitter = series_fitter()
    for settings in choices:
        for latest in cross_validate(data, settings, folds, seed, fitter):
            yield done
            if np.isnan(latest.errors[-1]):
                break
        done += (latest,)
    yield done
