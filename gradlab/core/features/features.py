"""x → the columns of X, with their names and scaling."""

from functools import cached_property

from gradlab.core.arrays import Array
from gradlab.core.features.basis import Basis
from gradlab.core.features.scaling import SCALINGS, standard
from gradlab.core.features.terms import Terms


class Features:
    """Learnt from the training points `x`. X = QR, where Q holds the `basis` and R is in `scaled`."""

    def __init__(self, x: Array, names: tuple[str, ...], terms: Terms, scaling: str) -> None:
        self.x, self.names, self.degree, self.scaling = x, names, terms.degree, scaling
        self.basis = Basis(x, terms)
        self.scaled = SCALINGS[scaling](self.basis)

    @cached_property
    def X(self) -> Array:
        """The design matrix, as descent sees it."""
        if self.scaling == "raw":
            return self.basis.terms.expand(self.x)
        return self.basis.values.T @ self.scaled.r_factor

    def at(self, x: Array) -> Array:
        """The rows of X that other points would have."""
        if self.scaling == "raw" or not self.independent:
            return self.basis.terms.expand(x) @ self.scaled.to_raw
        return self.basis.at(x).T @ self.scaled.r_factor

    @cached_property
    def terms(self) -> list[str]:
        return self.basis.terms.names(self.names)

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
