"""What an optimiser is: a rule for the direction of a step, and what theory says of its learning rate."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from gradlab.core.arrays import Array
from gradlab.core.objective import Objective
from gradlab.core.settings import DescentSettings

State = TypeVar("State")

# This is the ε that keeps AdaGrad, RMSProp and Adam from dividing by zero.
GUARD = 1e-8


@dataclass(frozen=True)
class Optimiser(Generic[State]):
    """One rule for the step w ← w − η · direction. `State` is what the rule remembers between steps."""

    title: str
    # The rule as the window shows it, with one line of TeX for each assignment.
    rule_tex: tuple[str, ...]
    # direction(J, w, state, eta, settings) returns the direction, in the shape of w, and the next state.
    direction: Callable[[Objective, Array, State, float, DescentSettings], tuple[Array, State]]
    # start(w) returns the state before the first step.
    start: Callable[[Array], State]
    # The TeX symbol of each field of the state that the window shows.
    state_tex: Mapping[str, str] = field(default_factory=dict)
    # The fields of `DescentSettings` that the rule reads, such as "beta".
    settings: tuple[str, ...] = ()

    # On a quadratic bowl whose greatest curvature is L, the rule is stable if η < limit(settings) / L.
    limit: Callable[[DescentSettings], float] | None = None
    # That bound on η as a formula, such as "2/L".
    limit_name: str = ""
    # A rule with no such bound starts with this learning rate.
    default_eta: float | None = None
    # search(J, w, direction) returns the η of one step. A rule that has it ignores the η that was set.
    search: Callable[[Objective, Array, Array], float] | None = None

    # Whether a step may see only some of the points.
    takes_batches: bool = True
    # The batch size that comes with choosing this optimiser. 0 means all the points.
    own_batch: int = 0

    # The direction is ∇J itself. On a quadratic bowl each step then multiplies w − w* by I − ηH,
    # so the theorems about the best η and the eigenvectors of H apply.
    plain: bool = False
    # The rule is Polyak's, so the theorems of `runs/heavy_ball.py` about the best η and β apply.
    heavy_ball: bool = False
    # The rule divides by the curvature, so every quadratic bowl looks round to it, with L = μ = 1.
    second_order: bool = False
    # The rule divides by the size of recent gradients. These fade at the minimum, so the steps lengthen
    # until they throw the weights out again.
    oscillates: bool = False
