"""The error on new points where none are held out: each point is predicted by a fit to all the others."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from gradlab.core.analyses.folds import with_held_out
from gradlab.core.analyses.measures import Measure
from gradlab.core.analyses.series import refit
from gradlab.core.analyses.sweep import Score, sweep
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.settings import ModelSettings

# Leaving one out takes a fit for each point and model. With more points, some can be spared for validation.
_FEW_POINTS = range(3, 41)


def suits_leaving_one_out(data: Dataset, settings: ModelSettings) -> bool:
    """Return whether these are a few points with no source of new ones, and the model is quick to refit."""
    has_others = data.rule or len(data.rows(Role.VALIDATION))
    squared = not data.classes and settings.loss in ("own", "squared")
    quick = squared and not settings.hidden and settings.penalty == "ridge"
    return not has_others and quick and len(data.training) in _FEW_POINTS


def _mean_error(splits: list[Dataset], settings: ModelSettings, measure: Measure) -> float | None:
    """Return the mean error on the held-out points, or None if a split does not decide a single fit."""
    errors = []
    for split in splits:
        refitted = refit(split, settings)
        error = refitted.trial(measure).validation
        if not (refitted.problem and refitted.problem.unique and np.isfinite(error)):
            return None
        errors.append(error)
    return float(np.mean(errors))


def sweep_leaving_one_out(
    data: Dataset, choices: tuple[ModelSettings, ...], with_test: bool, measure: Measure
) -> Iterator[tuple[Score, ...]]:
    """Yield what `sweep` does, with each model's leave-one-out error as its validation error."""
    splits = [with_held_out(data, held) for held in np.eye(len(data.training), dtype=bool)]
    done: tuple[Score, ...] = ()
    for scores in sweep(data, choices, with_test, measure):
        for score in scores[len(done) :]:
            done += (replace(score, validation=_mean_error(splits, score.settings, measure)),)
        yield done
