"""What an optimiser is: two pure functions, and what theory says of its step size."""

from collections.abc import Callable
from dataclasses import dataclass

from gradlab.core.arrays import Array
from gradlab.core.objective import Objective
from gradlab.core.settings import DescentSettings

State = tuple[Array, ...]
Step = Callable[[Objective, Array, State, float, DescentSettings], tuple[Array, State]]

# Keeps the adaptive methods from dividing by zero.
GUARD = 1e-8


@dataclass(frozen=True)
class Optimiser:
    """`step(objective, w, state, eta, settings)` returns the next w and state; `start(w)` the first state.

    `limit` gives η·L at the edge of stability on a quadratic, and `limit_name` its formula. An optimiser
    without one has a `default_eta`. `state_tex` names the leading entries of the state.
    """

    title: str
    rule_tex: tuple[str, ...]
    step: Step
    start: Callable[[Array], State] = lambda w: ()
    state_tex: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()
    limit: Callable[[DescentSettings], float] | None = None
    limit_name: str = ""
    default_eta: float | None = None
    # The error is multiplied by I − ηH at each step, so the best step and the eigen-modes apply.
    plain: bool = False
    takes_batches: bool = True
    # A step is at most a few times η long, so the weights cannot run away.
    bounded: bool = False
    # It divides by the curvature, so on a quadratic it sees L = μ = 1.
    second_order: bool = False
