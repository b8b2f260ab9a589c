"""The settings that the mathematics depends on. `study/parameters.py` gives their ranges."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ModelSettings:
    kind: str = "linear"
    degree: int = 1
    ridge: float = 0.0
    penalise_bias: bool = False
    scaling: str = "raw"


@dataclass(frozen=True)
class DescentSettings:
    """`eta` is a number or the name of a mark. A `batch` of 0 means all the points."""

    optimiser: str = "gd"
    eta: float | str = "1/L"
    beta: float = 0.9
    rho: float = 0.99
    beta2: float = 0.999
    batch: int = 0
    seed: int = 0
