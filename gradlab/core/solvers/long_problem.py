"""A linear model with ridge, in long decimals. Make and use it within a `decimal` context."""

from dataclasses import replace
from decimal import getcontext

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.features.long import LongFeatures
from gradlab.core.fit import Fit, LongFit
from gradlab.core.numerics.decimals import Decimals, as_decimals, as_floats
from gradlab.core.problem import Problem

# Past this, rounding a classifier's largest score would show in its smallest.
_LARGEST_SCORE = 1e6


def products(problem: Problem) -> float:
    """The multiplications in setting up a system for one output. Each takes about 0.2 µs.

    It is infinite where long decimals do not apply.
    """
    if not problem.features.map.exact_in_decimals:
        return np.inf
    if problem.settings.scaling == "whiten" and problem.penalised.any():
        # Whitening mixes a constant column with the bias, which `LongFeatures` does not follow.
        constant_columns = problem.shape[1] - len(problem.features.scaled.standardised)
        if constant_columns > 1:
            return np.inf
    return (problem.n + problem.shape[1]) * problem.shape[1] * problem.features.rank


class LongProblem:
    """For unknowns u, the scores are X @ u and the penalty, times n, is uᵀ · ridge · u."""

    def __init__(self, problem: Problem) -> None:
        self._problem, features = problem, problem.features
        self._whitened = problem.settings.scaling == "whiten"
        free_bias = bool(problem.penalised.any() and not problem.penalised[0])
        self.features = LongFeatures(features.basis, features.scaled.standardised, free_bias)
        self.X = self.features.X
        if problem.penalised.any():
            norm = self.features.norm_matrix(self._whitened, free_bias)
            self.ridge: Decimals = as_decimals(problem.settings.ridge) * norm
        else:
            self.ridge = as_decimals(np.zeros((features.rank, features.rank)))

    def weights(self, u: Decimals) -> Array:
        """As descent sees them, for each row of u."""
        features = self._problem.features
        if self._whitened:
            return features.project(as_floats(u @ self.X.T)) @ features.scaled.functions.T
        return as_floats(self.features.weights(u))

    def fit(self, u: Decimals) -> Fit:
        problem, scores, raw = self._problem, as_floats(u @ self.X.T), self.features.raw(u)
        fit = problem.linear_fit(self.weights(u), problem.features.project(scores))
        if problem.link.classifies and np.abs(scores).max() > _LARGEST_SCORE:
            parts = fit.loss_function, fit.basis, fit.targets, fit.weights
            return LongFit(*parts, as_floats(raw), raw, getcontext().prec)
        return replace(fit, raw=as_floats(raw))
