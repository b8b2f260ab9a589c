"""What is known of J's minimum. A claim carries its evidence, and without evidence there is no claim."""

from dataclasses import dataclass

from gradlab.core.arrays import Array
from gradlab.core.fit import Fit


@dataclass(frozen=True, eq=False)
class Optimum:
    """A minimiser that has passed a check which does not depend on units. Of many, the one of least norm.

    `value` is J*. `inverse_root` is a matrix T with T·Tᵀ = H⁻¹ there, for the weights flattened. It keeps the
    small eigenvalues that H itself rounds away. It is None where J's curvature jumps, as at a kink.
    """

    fit: Fit
    value: float
    inverse_root: Array | None


@dataclass(frozen=True, eq=False)
class Tie:
    """One verified minimiser on a flat floor of J that has edges, so that no distance
    to it means anything.
    """

    fit: Fit
    value: float


@dataclass(frozen=True, eq=False)
class NoMinimum:
    """J falls for ever along `direction`: it was verified to lower no point's margin, and to raise some.

    If `complete`, it raises them all, and J falls towards zero.
    """

    direction: Fit
    complete: bool


@dataclass(frozen=True, eq=False)
class Unknown:
    """Neither could be verified. `best` has the least J found, which is `value`, if any search was made."""

    best: Fit | None = None
    value: float | None = None


Reference = Optimum | Tie | NoMinimum | Unknown
