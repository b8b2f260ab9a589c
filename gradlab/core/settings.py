"""The settings that the mathematics depends on. `study/scene/parameters.py` gives their ranges."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ModelSettings:
    """`kind` names the link and its loss, and `ridge` is λ, the weight of the `penalty`."""

    kind: str = "linear"
    degree: int = 1
    ridge: float = 0.0
    penalise_bias: bool = False
    scaling: str = "raw"
    penalty: str = "ridge"


@dataclass(frozen=True)
class DescentSettings:
    """`eta` is a number or the name of a learning rate. A `batch` of 0 means all the points."""

    optimiser: str = "gd"
    eta: float | str = "1/L"
    beta: float = 0.9
    rho: float = 0.99
    beta2: float = 0.999
    batch: int = 0
    seed: int = 0
