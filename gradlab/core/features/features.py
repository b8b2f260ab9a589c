"""x → the columns of X, with their names and scaling."""

from copy import copy
from dataclasses import replace
from typing import Self

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.caching import cached_property
from gradlab.core.features.basis import Basis
from gradlab.core.features.feature_map import FeatureMap
from gradlab.core.features.polynomial_basis import PolynomialBasis
from gradlab.core.features.powers import Powers
from gradlab.core.features.scaling import SCALINGS, standard
from gradlab.core.features.svd_basis import SvdBasis


def orthonormal_basis(x: Array, terms: FeatureMap) -> Basis:
    """Return a basis for the terms on the points x. Powers have a way of their own, which loses no digits."""
    if isinstance(terms, Powers):
        return PolynomialBasis(x, terms)
    return SvdBasis(x, terms)


class Features:
    """A map on the training points `x`. X = QR, where Q holds the `basis` and R is in `scaled`."""

    def __init__(self, x: Array, names: tuple[str, ...], terms: FeatureMap, scaling: str) -> None:
        self.x = x
        self.names = names
        self.scaling = scaling
        terms.check(x, names)
        self.map = terms.learnt_from(x)
        self.basis = orthonormal_basis(x, self.map)
        self.scaled = SCALINGS[scaling](self.basis)

    @cached_property
    def X(self) -> Array:
        """The design matrix, as descent sees it."""
        if self.scaling == "raw":
            return self.map.expand(self.x)
        return self.basis.values.T @ self.scaled.r_factor

    @cached_property
    def column_sizes(self) -> Array:
        """The largest magnitude in each column of X."""
        return np.asarray(np.maximum(self.X.max(0), -self.X.min(0)))

    def without_points(self) -> Self:
        """Return a copy that can only expand new points, and whose memory does not grow with n."""
        light = copy(self)
        vars(light).pop("X", None)
        light.basis = self.basis.without_points()
        light.x = light.basis.x
        light.scaled = replace(self.scaled, basis=light.basis)
        return light

    def at(self, x: Array) -> Array:
        """The rows of X that other points would have."""
        if isinstance(self.basis, PolynomialBasis) and self.independent and self.scaling != "raw":
            # High powers cancel when they are scaled, and the orthonormal polynomials do not.
            return self.basis.at(x).T @ self.scaled.r_factor
        return self.map.expand(x) @ self.scaled.to_raw

    @cached_property
    def terms(self) -> list[str]:
        return self.map.names(self.names)

    @property
    def rank(self) -> int:
        return len(self.basis.values)

    @property
    def independent(self) -> bool:
        return bool(self.basis.independent.all())

    @property
    def least_norm_in_doubt(self) -> bool:
        """Whitening rests on the standardised columns' least norm."""
        return (standard(self.basis) if self.scaling == "whiten" else self.scaled).least_norm_in_doubt

    def project(self, values: Array) -> Array:
        """Qᵀy: the basis coefficients of the least-squares fit to each row of values."""
        return values @ self.basis.values.T / len(self.x)
