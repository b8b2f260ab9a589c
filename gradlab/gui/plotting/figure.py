"""What a view hands to its card."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from gradlab.core.analyses.surface import Bounds
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.boxes import Box
from gradlab.gui.plotting.marks import MEDIUM, Mark
from gradlab.study.scene.layers import Layers
from gradlab.study.scene.scene import Edits


@dataclass(frozen=True)
class Axes:
    """The view refits at once when `key` changes. Otherwise it holds still through drags and playback, and
    refits at rest only if what `fit` asks for has left it or shrunk a lot, and not while it is on `hold`.
    """

    x_label: str
    y_label: str
    fit: Callable[[], Bounds]
    key: Hashable
    x_scale: ticks.Scale = ticks.linear
    y_scale: ticks.Scale = ticks.linear
    equal: bool = False
    grid: bool = True
    hold: bool = False
    # More of the picture is still arriving. Despite `hold`, a range fitted to its start makes room for it.
    growing: bool = False
    # Like the key, except that None keeps whatever is shown, for as long as `suffices` says that it does.
    subject: Hashable = None
    suffices: Callable[[Bounds], bool] = lambda bounds: False
    # For a plot that is too low for its `y_label`, longest first.
    shorter_y_labels: Sequence[str] = ()


@dataclass(frozen=True)
class Key:
    """A legend entry: a line, or with a `shape` a marker."""

    text: str
    colour: str
    dash: str = ""
    width: float = MEDIUM
    shape: str = ""
    style: str = "solid"
    # The least width of its text in ems, so that changing numbers do not shift the other keys.
    least: float = 0.0


@dataclass(frozen=True)
class Option:
    """A button or a menu entry. `checked` is None for one that is not a state.

    A button that edits nothing has an `action`.
    """

    label: str
    edits: Edits
    checked: bool | None = None
    enabled: bool = True
    action: Callable[[], None] | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Headline:
    """The number that matters, which is the largest on its card."""

    text: str
    colour: str = "iterate"


Items = Iterable[Mark | Key]


@dataclass
class Figure:
    """`headline` or else `caption` goes beside the title, `banner` above the plot and `note` under it.

    `backdrop` is painted first and kept as a picture for as long as it holds the very same marks.
    """

    marks: list[Mark] = field(default_factory=list)
    legend: list[Key] = field(default_factory=list)
    caption: str = ""
    note: str = ""
    buttons: Sequence[Option] = ()
    backdrop: Sequence[Mark] = ()
    # Stands in for the caption on screen only.
    hint: str = ""
    headline: Headline | None = None
    banner: Box | None = None
    # How to read the card, for someone who has not seen it before.
    guide: str = ""
    choice: Layers = field(default_factory=Layers, compare=False)
    # The marks of each layer that the view has to offer, and None for one that is left out.
    layers: dict[str, list[Mark] | None] = field(default_factory=dict, compare=False)

    def draws(self, layer: str, usual: bool = True) -> bool:
        """Asking also puts the layer in the card's menu."""
        drawn = self.choice.draws(layer, usual)
        self.layers[layer] = self.layers.get(layer) or ([] if drawn else None)
        return drawn

    def add(self, layer: str, items: Items | Callable[[], Items], usual: bool = True) -> None:
        """Items that take time to make can come from a function, which is called only if they are drawn."""
        if self.draws(layer, usual):
            made = list(items() if callable(items) else items)
            marks = [item for item in made if not isinstance(item, Key)]
            self.layers[layer] = [*(self.layers[layer] or ()), *marks]
            self.include(made)

    def include(self, items: Sequence[Mark | Key]) -> None:
        """Draws marks and lists keys, whatever layers are chosen."""
        self.marks += [item for item in items if not isinstance(item, Key)]
        self.legend += [item for item in items if isinstance(item, Key)]


@dataclass(frozen=True)
class Notice:
    """Why a view has nothing to show, and the way on."""

    text: str
    buttons: Sequence[Option] = ()
    size: float = 1.05
    # A question shows where its answer will be drawn.
    keeps_axes: bool = False


@dataclass(frozen=True)
class Probe:
    """What is under the pointer: lines of text, then (name, share, colour, text) bars."""

    lines: Sequence[str]
    bars: Sequence[tuple[str, float, str, str]] = ()
    marks: Sequence[Mark] = ()


def span(values: ArrayLike, margin: float = 0.08) -> tuple[float, float]:
    """A range around the finite values, never empty."""
    finite = np.asarray(values, float).ravel()
    finite = finite[np.abs(finite) < 1e150]
    low, high = (float(finite.min()), float(finite.max())) if len(finite) else (0.0, 1.0)
    if high - low <= max(1e-11 * abs(high), 1e-150):
        half = abs(high) / 2 if abs(high) > 1e-150 else 1.0
        return low - half, high + half
    return low - margin * (high - low), high + margin * (high - low)
