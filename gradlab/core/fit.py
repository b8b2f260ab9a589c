"""One choice of weights, and what it predicts. The weights of a diverged run give inf or NaN, quietly."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gradlab.core.arrays import Array, Mask
from gradlab.core.features.basis import Basis
from gradlab.core.features.terms import expand
from gradlab.core.models.base import Model

# Bounds the memory that the basis takes at many new points.
_POINTS_AT_ONCE = 8192


@dataclass(frozen=True, eq=False)
class Fit:
    """`weights` as descent sees them, `raw` in the data's units, `visible` in the orthonormal basis."""

    model: Model
    basis: Basis
    targets: Array
    weights: Array
    raw: Array
    visible: Array

    @cached_property
    @np.errstate(all="ignore")
    def scores(self) -> Array:
        """z of each training point."""
        return self.visible @ self.basis.values

    @cached_property
    @np.errstate(all="ignore")
    def losses(self) -> Array:
        return self.model.loss(self.scores, self.targets)

    @cached_property
    @np.errstate(all="ignore")
    def loss(self) -> float:
        """The mean loss, without the penalty."""
        # As many free weights as points pass through them all; what is left is rounding.
        loss = float(self.losses.mean())
        return 0.0 if self.model.quadratic and loss < 1e-29 * np.mean(self.targets**2) else loss

    @cached_property
    def correct(self) -> Mask:
        """For a classifier. A tie goes to the first class."""
        chosen = self.model.class_scores(self.scores).argmax(0)
        return np.asarray(chosen == self.model.class_scores(self.targets).argmax(0))

    @cached_property
    @np.errstate(all="ignore")
    def coefficients(self) -> Array:
        return self.basis.coefficients(self.visible, self.raw)

    @np.errstate(all="ignore")
    def scores_at(self, x: Array) -> Array:
        parts = np.array_split(x, 1 + len(x) // _POINTS_AT_ONCE)
        return np.concatenate([self._scores_at(part) for part in parts], axis=-1)

    def _scores_at(self, x: Array) -> Array:
        scores = self.coefficients @ self.basis.at(x)
        if self.basis.independent.mean() > 0.5:
            return scores
        # A few points fix little of a high degree. Then the raw weights are better, where they do not cancel.
        terms = expand(x, self.basis.degree).T
        direct = self.raw @ terms
        scale = np.maximum(np.abs(direct), np.abs(self.visible).max(-1, keepdims=True))
        return np.where(np.abs(self.raw) @ np.abs(terms) < 1e7 * scale, direct, scores)
