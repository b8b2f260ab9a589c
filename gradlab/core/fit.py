"""One choice of weights, and what it predicts. The weights of a diverged run give inf or NaN, quietly."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from gradlab.core.arrays import Array, Mask, plus_offset
from gradlab.core.caching import cached_property
from gradlab.core.data.model_formula import ModelFormula
from gradlab.core.features.basis import Basis
from gradlab.core.features.features import Features
from gradlab.core.losses.base import Loss
from gradlab.core.losses.links import Link
from gradlab.core.models.network import Network

# Work on many points is done in blocks, whose arrays are small enough to stay in the processor's cache.
_POINTS_AT_ONCE = 8192


@dataclass(frozen=True, eq=False)
class Fit(ABC):
    """`weights` as descent sees them, and `raw` in the data's units."""

    loss_function: Loss
    basis: Basis
    targets: Array
    weights: Array
    raw: Array

    @abstractmethod
    def scores_at(self, x: Array) -> Array: ...

    def without_points(self) -> Self:
        """Return a copy that can only predict. It is small, because it keeps no design matrix."""
        return replace(self, basis=self.basis.without_points(), targets=self.targets[:, :0].copy())

    @cached_property
    def scores(self) -> Array:
        """z of each training point."""
        return self.scores_at(self.basis.x)

    @property
    def is_blank(self) -> bool:
        """Whether the weights and the scores are all 0. A formula can have scores without any weights."""
        return not (self.weights.any() or self.scores.any())

    @property
    def link(self) -> Link:
        return self.loss_function.link

    @cached_property
    @np.errstate(all="ignore")
    def losses(self) -> Array:
        losses = np.empty(self.scores.shape[-1])
        for first in range(0, len(losses), _POINTS_AT_ONCE):
            points = slice(first, first + _POINTS_AT_ONCE)
            losses[points] = self.loss_function.value(self.scores[:, points], self.targets[:, points])
        return losses

    @cached_property
    @np.errstate(all="ignore")
    def loss(self) -> float:
        """The mean loss, without the penalty."""
        if self.link.classifies:
            return float(self.losses.mean())
        # As many free weights as points pass through them all; what is left is rounding.
        through_all = np.mean(np.square(self.scores - self.targets)) < 1e-29 * np.mean(self.targets**2)
        return 0.0 if through_all else float(self.losses.mean())

    @cached_property
    def correct(self) -> Mask:
        """For a classifier. A tie goes to the first class."""
        chosen = self.link.class_scores(self.scores).argmax(0)
        return np.asarray(chosen == self.link.class_scores(self.targets).argmax(0))


@dataclass(frozen=True, eq=False)
class BasisFit(Fit):
    """Evaluated from its `coefficients` in the orthonormal basis."""

    coefficients: Array

    @cached_property
    @np.errstate(all="ignore")
    def scores(self) -> Array:
        return plus_offset(self.coefficients @ self.basis.values, self.basis.offset)

    @cached_property
    @np.errstate(all="ignore")
    def all_coefficients(self) -> Array:
        """The p coefficients that multiply `basis.at(x)` at new points."""
        return self.basis.completed(self.coefficients, self.raw)

    @np.errstate(all="ignore")
    def scores_at(self, x: Array) -> Array:
        parts = np.array_split(x, 1 + len(x) // _POINTS_AT_ONCE)
        scores = np.concatenate([self._scores_at(part) for part in parts], axis=-1)
        return plus_offset(scores, self.basis.terms.offset(x))

    def _scores_at(self, x: Array) -> Array:
        scores = self.all_coefficients @ self.basis.at(x)
        if self.basis.independent.mean() > 0.5:
            return scores
        # A few points fix little of many terms. Then the raw weights are better, where they do not cancel.
        terms = self.basis.terms.expand(x).T
        direct = self.raw @ terms
        scale = np.maximum(np.abs(direct), np.abs(self.coefficients).max(-1, keepdims=True))
        return np.where(np.abs(self.raw) @ np.abs(terms) < 1e7 * scale, direct, scores)


@dataclass(frozen=True, eq=False)
class StandIn(BasisFit):
    """The fit that is shown where J has no minimum. It minimises the J of `ModelSettings.for_stand_in`."""


@dataclass(frozen=True, eq=False)
class TermsFit(BasisFit):
    """Evaluated from its weights on the terms. One huge score would drown the small ones in the basis."""

    features: Features

    def without_points(self) -> Self:
        return replace(super().without_points(), features=self.features.without_points())

    @cached_property
    def scores(self) -> Array:
        return plus_offset(self.weights @ self.features.X.T, self.basis.offset)

    @np.errstate(all="ignore")
    def _scores_at(self, x: Array) -> Array:
        return self.weights @ self.features.at(x).T


@dataclass(frozen=True, eq=False)
class RoundedFit(BasisFit):
    """A classifier's optimum whose `raw` weights keep only their known digits. It predicts as `unrounded`."""

    unrounded: BasisFit

    def without_points(self) -> Self:
        return replace(super().without_points(), unrounded=self.unrounded.without_points())

    @cached_property
    def scores(self) -> Array:
        return self.unrounded.scores

    @cached_property
    def all_coefficients(self) -> Array:
        return self.unrounded.all_coefficients

    def scores_at(self, x: Array) -> Array:
        return self.unrounded.scores_at(x)


@dataclass(frozen=True, eq=False)
class FormulaFit(Fit):
    """A formula that is not linear in its weights. Nothing is scaled, so `raw` is the same as `weights`."""

    formula: ModelFormula

    def scores_at(self, x: Array) -> Array:
        return self.formula.value(self.weights, x)


@dataclass(frozen=True, eq=False)
class NetworkFit(Fit):
    """Its weights have no form in the data's units, so `raw` is the same row."""

    network: Network
    features: Features

    def without_points(self) -> Self:
        return replace(super().without_points(), features=self.features.without_points())

    @cached_property
    @np.errstate(all="ignore")
    def values(self) -> list[Array]:
        """Of every layer, on the training points."""
        return self.network.forward(self.network.layers(self.weights), self.features.X)

    @cached_property
    def scores(self) -> Array:
        return self.values[-1]

    @np.errstate(all="ignore")
    def values_at(self, x: Array) -> list[Array]:
        return self.network.forward(self.network.layers(self.weights), self.features.at(x))

    def scores_at(self, x: Array) -> Array:
        parts = np.array_split(x, 1 + len(x) // _POINTS_AT_ONCE)
        return np.concatenate([self.values_at(part)[-1] for part in parts], axis=-1)
