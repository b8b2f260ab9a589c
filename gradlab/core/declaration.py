"""How a setting is declared: as a field of a dataclass, which carries all that follows from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from enum import Enum, auto
from typing import Any, TypeVar

from gradlab.core.setting_kinds import Kind

Value = TypeVar("Value")


class Panel(Enum):
    DATA = auto()
    MODEL = auto()
    DESCENT = auto()


class Row(Enum):
    """Whether a setting is in plain view in its panel, or under More."""

    SHOWN = auto()
    FOLDED = auto()


class When(Enum):
    """When a setting has an effect. `study/scene/conditions.py` tests each, and words its refusal."""

    ALWAYS = auto()
    NETWORK = auto()
    # The model has an intercept, which the biases of a network are not.
    INTERCEPT = auto()
    # The model has no formula of its own.
    NO_FORMULA = auto()
    # X has columns to scale, as it has for every model but a nonlinear formula.
    COLUMNS = auto()
    HUBER = auto()
    CHOICE_OF_LOSS = auto()
    TWO_CLASSES = auto()
    # The optimiser lists it among its own settings.
    OPTIMISER_USES_IT = auto()
    # The optimiser does not search for an η of its own.
    LEARNING_RATE = auto()
    BATCHES = auto()
    RANDOMNESS = auto()
    CROSS_VALIDATION = auto()
    GENERATED_POINTS = auto()
    TYPED_FORMULA = auto()


@dataclass(frozen=True)
class Setting:
    """A setting's declaration. Its `kind` holds its title, its tip and the values that it can take."""

    default: Any
    kind: Kind
    # The command's option and its other spellings. With one, the field's name is a keyword of the API.
    options: tuple[str, ...] = ()
    # What `--help` says, where the tip would not do.
    help: str = ""
    # With a panel, it has a control in the sidebar, which a lesson can offer too.
    panel: Panel | None = None
    row: Row = Row.SHOWN
    applies: When = When.ALWAYS
    # A run or a frozen fit is labelled "symbol = value", or by `label` with its {value}, or "title: value".
    symbol: str = ""
    label: str = ""
    # In place of `label` when the value is 1.
    label_of_one: str = ""
    # Whether a challenge forbids changing it, unless its goal sets it free.
    fixed: bool = True


def setting(default: Value, kind: Kind, *options: str, **consequences: Any) -> Value:
    """Returns the field for a setting. The `consequences` are the other fields of `Setting`."""
    return field(default=default, metadata={"setting": Setting(default, kind, options, **consequences)})


def declared(group: Any, prefix: str = "") -> Mapping[str, Setting]:
    """Returns the settings of a dataclass by their paths, such as "model.degree" for the prefix "model."."""
    return {prefix + each.name: each.metadata["setting"] for each in fields(group)}
