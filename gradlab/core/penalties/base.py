"""What large weights cost."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from gradlab.core.arrays import Array


@dataclass(frozen=True, eq=False)
class Penalty(ABC):
    """`strength` has an entry for each term: λ/n, or 0 for a weight that goes free.

    Each flag unlocks theorems, so the defaults claim nothing.
    """

    strength: Array

    convex: ClassVar[bool] = False
    # A penalty with a kink is not smooth, and overrides `proximal`.
    smooth: ClassVar[bool] = True
    # The second derivative is never above this times the strength. None where there is no such bound.
    curvature_bound: ClassVar[float | None] = None
    constant_curvature: ClassVar[bool] = False

    # %s stands for the penalised weights.
    tex: ClassVar[str] = r"\frac{\lambda}{n}R(%s)"
    gradient_tex: ClassVar[str] = r"\frac{\lambda}{n}\nabla R(%s)"

    @abstractmethod
    def value(self, w: Array) -> Array:
        """Summed over the last two axes."""

    @abstractmethod
    def gradient(self, w: Array) -> Array: ...

    def curvature(self, w: Array) -> Array:
        """The second derivative by each weight."""
        return np.zeros_like(w)

    def proximal(self, w: Array, eta: float) -> Array:
        """The v with the least penalty(v) + ‖v − w‖² / 2η."""
        raise NotImplementedError
