"""What an optimiser is: a rule for the direction of a step, and what theory says of its learning rate."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from gradlab.core.arrays import Array
from gradlab.core.objective import Objective
from gradlab.core.settings import DescentSettings

State = TypeVar("State")

# Keeps the adaptive methods from dividing by zero.
GUARD = 1e-8


@dataclass(frozen=True)
class Optimiser(Generic[State]):
    """`direction(J, w, state, eta, settings)` returns what η multiplies, and the next state.

    `start(w)` gives the first state, and `state_tex` the symbol of each field of it that a class is shown.
    `limit` gives η·L at the edge of stability on a quadratic, and `limit_name` its formula. An optimiser
    without one has a `default_eta`.
    """

    title: str
    rule_tex: tuple[str, ...]
    direction: Callable[[Objective, Array, State, float, DescentSettings], tuple[Array, State]]
    start: Callable[[Array], State]
    state_tex: Mapping[str, str] = field(default_factory=dict)
    settings: tuple[str, ...] = ()
    limit: Callable[[DescentSettings], float] | None = None
    limit_name: str = ""
    default_eta: float | None = None
    # The error is multiplied by I − ηH at each step, so the best step and the eigen-modes apply.
    plain: bool = False
    takes_batches: bool = True
    # The batch that choosing it brings; 0 is all the points.
    own_batch: int = 0
    # It divides by the curvature, so on a quadratic it sees L = μ = 1.
    second_order: bool = False
    # It divides by recent gradients, so at w* its steps lengthen until they throw it out again.
    oscillates: bool = False
