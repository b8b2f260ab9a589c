"""Which points are a person's own work, and whether an edit has done away with any."""

from dataclasses import replace
from weakref import WeakKeyDictionary

import numpy as np

from gradlab.core.arrays import Array, Indices
from gradlab.core.data.dataset import Dataset
from gradlab.core.data.generators import generate
from gradlab.study.scene.scene import Scene
from gradlab.study.scene.shipped import SHIPPED, shipped_data

_ready_made: WeakKeyDictionary[Dataset, bool] = WeakKeyDictionary()


def is_ready_made(data: Dataset) -> bool:
    """Whether gradlab could bring these very points back, so that losing them loses no work."""
    if data not in _ready_made:
        if data.title in SHIPPED:
            _ready_made[data] = same_points(data, shipped_data(data.title))
        elif data.recipe:
            _ready_made[data] = same_points(data, generate(data.recipe))
        else:
            _ready_made[data] = not len(data)
    return _ready_made[data]


def with_edits_noticed(data: Dataset) -> Dataset:
    """For points from a file that does not say whether they were edited: their generator is asked."""
    return replace(data, edited=True) if data.recipe and not is_ready_made(data) else data


def _rows(data: Dataset, rows: Indices | slice = slice(None)) -> Array:
    return np.column_stack([data.x[rows], data.y[rows]])


def same_points(data: Dataset, other: Dataset) -> bool:
    """A split deals out the same points, and a generator can draw held-out ones again."""
    if np.array_equal(_rows(data), _rows(other)):
        return True
    if not (data.recipe and np.array_equal(_rows(data, data.training), _rows(other, other.training))):
        return False
    # A split can have dealt points of one's own into the held-out sets.
    sources = [other, generate(data.recipe), *([shipped_data(data.title)] if data.title in SHIPPED else [])]
    held_out = _rows(data, np.flatnonzero(data.roles))
    return all(
        np.isin(held_out[:, k], np.concatenate([_rows(s)[:, k] for s in sources])).all()
        for k in range(held_out.shape[1])
    )


def _holds(data: Dataset, earlier: Dataset) -> bool:
    """Whether it is the earlier points, perhaps with more after them."""
    starts_so = np.array_equal(_rows(data, slice(len(earlier))), _rows(earlier))
    return starts_so or same_points(earlier, data)


def points_lost(before: Scene, after: Scene) -> list[Dataset]:
    """The first scene's sets of own points that the second does not have."""
    pairs = zip(before.data_sets, after.data_sets, strict=True)
    return [old for old, new in pairs if old is not new and not is_ready_made(old) and not _holds(new, old)]
