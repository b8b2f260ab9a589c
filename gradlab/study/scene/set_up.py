"""A set-up that is kept for comparison, and the rules of a scene's list of them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from gradlab.core import limits
from gradlab.core.data.dataset import Dataset
from gradlab.core.frozen import Frozen
from gradlab.core.optimisers import OPTIMISERS
from gradlab.core.settings import DescentSettings, ModelSettings
from gradlab.study.scene.parameters import PARAMETERS
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal, refuse_above


@dataclass(frozen=True)
class SetUp:
    """A model with its solver, its descent and its start, which are fitted to the scene's points.

    Without a `model` it is a pin: a descent alone, which takes all the rest from the scene.
    Once it is `frozen` it keeps that fit. It can be solved again only if it also has its `points`.
    """

    model: ModelSettings | None = None
    solver: str = "descent"
    descent: DescentSettings = field(default_factory=DescentSettings)
    start: tuple[tuple[float, ...], ...] = ()
    frozen: Frozen | None = None
    points: Dataset | None = None

    @property
    def is_pin(self) -> bool:
        return not (self.model or self.frozen)

    @property
    def can_be_solved(self) -> bool:
        return not self.frozen or self.points is not None

    @property
    def for_new_points(self) -> "SetUp":
        """This set-up without its start, which means nothing for other points. A frozen one has its own."""
        return self if self.frozen else replace(self, start=())


def checked_set_ups(set_ups: Any) -> tuple[SetUp, ...]:
    if not (isinstance(set_ups, list | tuple) and all(isinstance(each, SetUp) for each in set_ups)):
        raise Refusal(tr("This must be a list of kept set-ups."))
    frozen = sum(1 for each in set_ups if each.frozen)
    refuse_above(limits.MAX_FROZEN, frozen, tr("frozen fits"))
    refuse_above(limits.MAX_FOLLOWING, len(set_ups) - frozen, tr("kept set-ups that follow the points"))
    return tuple(set_ups)


def with_pins(kept: tuple[SetUp, ...], pins: Any) -> tuple[SetUp, ...]:
    """Returns the list with these pins in place of its own. The other set-ups stay."""
    if not (
        isinstance(pins, list | tuple) and all(isinstance(pin, DescentSettings | Mapping) for pin in pins)
    ):
        raise Refusal(tr("This must be a list of pinned runs."))
    new = [SetUp(descent=pin if isinstance(pin, DescentSettings) else descent_from(pin)) for pin in pins]
    return _exchanged(kept, lambda each: each.is_pin, new)


def with_frozen_fits(kept: tuple[SetUp, ...], fits: Any) -> tuple[SetUp, ...]:
    """Returns the list with these frozen fits in place of its own. A fit that stays keeps its set-up."""
    if not (isinstance(fits, list | tuple) and all(isinstance(fit, Frozen) for fit in fits)):
        raise Refusal(tr("This must be a list of frozen fits."))
    known = {id(each.frozen): each for each in kept}
    new = [known.get(id(fit), SetUp(frozen=fit)) for fit in fits]
    return _exchanged(kept, lambda each: each.frozen, new)


def _exchanged(
    kept: tuple[SetUp, ...], goes: Callable[[SetUp], object], new: Iterable[SetUp]
) -> tuple[SetUp, ...]:
    """Returns the list with the new set-ups in the places of those that go, and any more at its end."""
    waiting = iter(new)
    places = [next(waiting, None) if goes(each) else each for each in kept]
    return (*filter(None, places), *waiting)


def descent_from(values: Mapping[str, Any]) -> DescentSettings:
    """Returns validated settings of a descent, from names such as "eta"."""
    if unknown := set(values) - {setting.name for setting in fields(DescentSettings)}:
        raise Refusal(tr("There is no setting called “{name}”.").format(name=min(unknown)))
    descent = DescentSettings(
        **{name: PARAMETERS[f"descent.{name}"].checked(v) for name, v in values.items()}
    )
    return descent if "batch" in values else replace(descent, batch=OPTIMISERS[descent.optimiser].own_batch)
