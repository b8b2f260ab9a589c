"""The error on new points where none are held out: each point is predicted by a fit to all the others."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from gradlab.core.analyses.folds import with_held_out
from gradlab.core.analyses.measures import Measure
from gradlab.core.analyses.resampling import resampler_for
from gradlab.core.analyses.series import refit
from gradlab.core.analyses.sweep import Score, sweep
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.problem import nonlinear_formula
from gradlab.core.settings import ModelSettings

# Leaving one out takes a fit for each point and model. With more points, some can be spared for validation.
_FEW_POINTS = range(3, 41)


def suits_leaving_one_out(data: Dataset, settings: ModelSettings) -> bool:
    """Return whether these are a few points with no source of new ones, and the model is quick to refit."""
    has_others = data.rule or len(data.rows(Role.VALIDATION))
    squared = not data.classes and settings.loss in ("own", "squared")
    quick = squared and not (settings.hidden or nonlinear_formula(settings)) and settings.penalty == "ridge"
    return not has_others and quick and len(data.training) in _FEW_POINTS


def _error_afresh(split: Dataset, settings: ModelSettings, measure: Measure) -> float | None:
    """Return the error on the held-out point, or None if the others do not decide a single fit."""
    refitted = refit(split, settings)
    error = refitted.trial(measure).validation
    return error if refitted.problem and refitted.problem.unique and np.isfinite(error) else None


def _mean_error(data: Dataset, settings: ModelSettings, measure: Measure) -> float | None:
    """Return the mean error over the points, or None if one of them has none."""
    resampler = resampler_for(data, settings)
    if resampler and (closed_form := resampler.leave_one_out()):
        return closed_form
    errors = []
    for held in np.eye(len(data.training), dtype=bool):
        trial = resampler.trial(held) if resampler else None
        error = trial.validation if trial else _error_afresh(with_held_out(data, held), settings, measure)
        if error is None:
            return None
        errors.append(error)
    return float(np.mean(errors))


def sweep_leaving_one_out(
    data: Dataset, choices: tuple[ModelSettings, ...], with_test: bool, measure: Measure
) -> Iterator[tuple[Score, ...]]:
    """Yield what `sweep` does, with each model's leave-one-out error as its validation error."""
    done: tuple[Score, ...] = ()
    for scores in sweep(data, choices, with_test, measure):
        for score in scores[len(done) :]:
            done += (replace(score, validation=_mean_error(data, score.settings, measure)),)
        yield done
