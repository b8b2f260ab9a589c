"""The settings that the mathematics depends on. `study/scene/parameters.py` gives their ranges."""

from dataclasses import dataclass, replace

# In place of a loss's name: the squared error for regression, and the cross-entropy for classes.
OWN_LOSS = "own"
# The λ of the fit that stands in where separable classes leave J without a minimum.
STAND_IN_RIDGE = 0.001


@dataclass(frozen=True)
class ModelSettings:
    """`kind` names the link, `delta` is Huber's δ, and `ridge` is λ, the weight of the `penalty`."""

    kind: str = "linear"
    degree: int = 1
    ridge: float = 0.0
    penalise_bias: bool = False
    scaling: str = "raw"
    penalty: str = "ridge"
    loss: str = OWN_LOSS
    delta: float = 1.0
    # The units of each hidden layer.
    hidden: tuple[int, ...] = ()
    activation: str = "tanh"
    # The name of the feature map, which says what `degree` counts.
    basis: str = "powers"

    def for_stand_in(self) -> "ModelSettings":
        """The same model with a small ridge, on standardised terms so that units do not matter."""
        return replace(self, penalty="ridge", ridge=STAND_IN_RIDGE, scaling="standard", penalise_bias=False)


@dataclass(frozen=True)
class DescentSettings:
    """`eta` is a number or the name of a learning rate. A `batch` of 0 means all the points.

    Step k has the size η / (1 + decay·k).
    """

    optimiser: str = "gd"
    eta: float | str = "1/L"
    beta: float = 0.9
    rho: float = 0.99
    beta2: float = 0.999
    batch: int = 0
    seed: int = 0
    decay: float = 0.0
