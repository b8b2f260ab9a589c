"""Functions that span the same space as a map's terms, and are orthonormal on the training points.

They are the Q of X = QR. Least squares is a projection onto them, so fits are solved in this basis, and
then reported as weights on the terms.
"""

from abc import ABC, abstractmethod
from copy import copy
from typing import Self

import numpy as np

from gradlab.core.arrays import Array, Mask
from gradlab.core.features.feature_map import FeatureMap


class Basis(ABC):
    """p functions, of which those that are not `independent` vanish on the points.

    If the model has an intercept, the first function is the constant 1, so the others have mean 0.
    """

    independent: Mask
    """(p,): which functions the training points can see. Their number is the rank of X."""
    values: Array
    """(rank, n): those functions on the training points, with values @ values.T = n·I."""
    rank_in_doubt = False
    """Whether rounding may have decided which functions are `independent`."""

    def __init__(self, x: Array, terms: FeatureMap) -> None:
        self.x = x
        self.terms = terms
        self.offset = terms.offset(x)
        self.constants = 0 if terms.intercept is None else 1
        """How many of the functions, at the front, are the constant 1."""

    @property
    @abstractmethod
    def r_factor(self) -> Array:
        """(rank, p): the R of X = QR, so that the raw design matrix is values.T @ r_factor."""

    @property
    @abstractmethod
    def raw_weights(self) -> Array:
        """(p, p): row k holds function k's weights on the terms."""

    @property
    @abstractmethod
    def rounding(self) -> float:
        """About how far `values` are from true sums of the terms, relative to their size."""

    @property
    @abstractmethod
    def input_rounding(self) -> float:
        """The part of `rounding` that the columns of X have already."""

    @property
    def spreads(self) -> Array:
        """(p,): each term's standard deviation, or its root mean square if the model has no intercept."""
        return np.asarray(np.linalg.norm(self.r_factor[self.constants :], axis=0))

    def without_points(self) -> Self:
        """Return a copy that can only be evaluated at new points, and whose memory does not grow with n."""
        light = copy(self)
        light.x = self.x[:0].copy()
        light.offset = self.terms.offset(light.x)
        light.values = self.values[:, :0].copy()
        return light

    # At new points a fit is completed(…) @ at(x). That is plainly w·φ(x), unless a basis has a better way.

    def at(self, x: Array) -> Array:
        """Return the p functions that fits are evaluated with, at new points: (p, len(x))."""
        return self.terms.expand(x).T

    def completed(self, seen: Array, raw: Array) -> Array:
        """Return a fit's p coefficients on those, from the `rank` that the points see and its raw weights."""
        return raw

    def centred_weights(self) -> tuple[Array, Array, Array]:
        """Return those functions' weights on φ((x − centre) / spread), then that centre and that spread."""
        features = self.terms.features
        return np.eye(self.terms.count), np.zeros(features), np.ones(features)
