"""Expected error = bias² + variance + noise, from refits on other samples."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.data.generators import GENERATORS, draw, truth_of
from gradlab.core.fit import Fit
from gradlab.core.limits import Refusal
from gradlab.core.problem import Problem
from gradlab.core.settings import ModelSettings
from gradlab.core.solvers.reference import Optimum, solve_exactly

FAN_SIZE = 30
# Refits on fresh noise share one solve, so there can be many.
_NOISE_REFITS = 400
_MOST_PROBES = 2000


@dataclass(frozen=True)
class Parts:
    """Averaged over the probes. Without a true function only the variance can be known."""

    variance: float
    bias_squared: float | None = None
    noise: float | None = None
    # The mean error of the refits on fresh noisy values.
    measured: float | None = None

    @property
    def total(self) -> float | None:
        if self.bias_squared is None or self.noise is None:
            return None
        return self.bias_squared + self.variance + self.noise


def probes(data: Dataset) -> Array:
    """Where errors are averaged: at the validation points, or failing those the training points."""
    rows = data.rows(Role.VALIDATION)
    return data.x[rows if len(rows) else data.training][:_MOST_PROBES]


def _refit(problem: Problem, targets: Array) -> Fit:
    """The least-squares fit is linear in y, so one solve serves a row of targets each."""
    return problem.fit_in_coordinates(
        targets @ problem.basis.values.T / problem.n @ problem.coordinates.visible
    )


@np.errstate(all="ignore")
def exact_parts(problem: Problem) -> Parts | None:
    """For the training x held fixed. None unless the true function is known."""
    truth, recipe = truth_of(problem.data), problem.data.recipe
    if not (truth and recipe):
        return None
    x, noise = probes(problem.data), GENERATORS[recipe.generator].noise_variance(recipe.noise)
    mean = _refit(problem, truth(problem.x.T)).scores_at(x)[0]
    # Noise moves each orthonormal coefficient independently, with variance σ²/n.
    responses = problem.fit_in_coordinates(problem.coordinates.visible).scores_at(x)
    bias_squared = float(np.mean((mean - truth(x[:, 0])) ** 2))
    return Parts(float(noise / problem.n * np.square(responses).sum(0).mean()), bias_squared, noise)


def _on_fresh_noise(problem: Problem, refits: int) -> Fit:
    truth, recipe = truth_of(problem.data), problem.data.recipe
    assert truth and recipe
    random = np.random.default_rng([recipe.seed, 3])
    noise = GENERATORS[recipe.generator].noise_like(random, (refits, problem.n), recipe.noise)
    return _refit(problem, truth(problem.x.T) + noise)


def _other_sample(data: Dataset, index: int) -> Dataset:
    """Drawn afresh where the rule is known; otherwise a bootstrap sample."""
    size, recipe = len(data.training), data.recipe
    if recipe and truth_of(data):
        x, y = draw(replace(recipe, seed=1_000_003 * (recipe.seed + 1) + index), Role.TRAINING, size)
        return Dataset(x, y, data.features)
    return data.keeping(np.random.default_rng(index).choice(data.training, size))


def refits(data: Dataset, settings: ModelSettings, resample_x: bool) -> Iterator[tuple[Fit, ...]]:
    """Yields the fits so far. A sample that lost a class or has no finite optimum is left out."""
    if truth_of(data) and not resample_x:
        problem = Problem(data, settings)
        many = _on_fresh_noise(problem, FAN_SIZE)
        yield tuple(problem.fit_at(w[None], u[None]) for w, u in zip(many.weights, many.visible, strict=True))
        return
    fits: tuple[Fit, ...] = ()
    for index in range(FAN_SIZE):
        try:
            problem = Problem(_other_sample(data, index), settings)
        except Refusal:
            yield fits
            continue
        complete = not data.classes or len(problem.classes) == len(np.unique(data.y[data.training]))
        if complete and isinstance(found := solve_exactly(problem), Optimum):
            fits += (found.fit,)
        yield fits


@np.errstate(all="ignore")
def _measured_parts(data: Dataset, predictions: Array) -> Parts:
    variance, truth, recipe = float(predictions.var(0).mean()), truth_of(data), data.recipe
    if not (truth and recipe):
        return Parts(variance)
    generator, true = GENERATORS[recipe.generator], truth(probes(data)[:, 0])
    noisy = true + generator.noise_like(
        np.random.default_rng([recipe.seed, 4]), predictions.shape, recipe.noise
    )
    bias_squared = float(np.mean((predictions.mean(0) - true) ** 2))
    measured = float(np.mean((predictions - noisy) ** 2))
    return Parts(variance, bias_squared, generator.noise_variance(recipe.noise), measured)


def decompose(
    data: Dataset, choices: tuple[ModelSettings, ...], resample_x: bool
) -> Iterator[tuple[Parts, ...]]:
    """For regression. Yields the parts so far, and ends at the first model past the limits."""
    done: tuple[Parts, ...] = ()
    x = probes(data)
    yield done
    for settings in choices:
        try:
            problem = Problem(data, settings)
        except Refusal:
            return
        exact = None if resample_x else exact_parts(problem)
        if exact:
            count = max(FAN_SIZE, min(_NOISE_REFITS, 200_000 // max(problem.n, len(x))))
            measured = _measured_parts(data, _on_fresh_noise(problem, count).scores_at(x)).measured
            done += (replace(exact, measured=measured),)
        else:
            fits: tuple[Fit, ...] = ()
            for so_far in refits(data, settings, resample_x):
                fits = so_far
                yield done
            if not fits:
                return
            done += (_measured_parts(data, np.vstack([fit.scores_at(x) for fit in fits])),)
        yield done
