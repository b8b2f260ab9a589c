"""Points as a person has them, with levels and classes by name and nothing encoded."""

from dataclasses import dataclass, replace

import numpy as np

from gradlab.core.data.dataset import Dataset

TRAINING, VALIDATION, TEST = range(3)


@dataclass(frozen=True, eq=False)
class Table:
    """A column of `columns`, or `y`, holds either floats or strings.

    `levels` are those of each category in the whole table, sorted, and a part of the table keeps them.
    """

    columns: dict[str, np.ndarray]
    y: np.ndarray
    roles: np.ndarray
    levels: dict[str, list[str]]

    @classmethod
    def of(cls, columns, y, roles):
        levels = {name: sorted(set(values)) for name, values in columns.items() if values.dtype.kind != "f"}
        return cls(columns, y, roles, levels)

    def __len__(self):
        return len(self.y)

    @property
    def classifies(self):
        return self.y.dtype.kind != "f"

    @property
    def numbers(self):
        return [name for name in self.columns if name not in self.levels]

    def rows(self, chosen):
        columns = {name: values[chosen] for name, values in self.columns.items()}
        return Table(columns, self.y[chosen], self.roles[chosen], self.levels)

    def part(self, role):
        return self.rows(self.roles == role)

    def holding_out(self, held):
        """The training points alone, with those of the mask `held` as the validation points."""
        return replace(self.part(TRAINING), roles=np.where(held, VALIDATION, TRAINING))

    def with_column(self, name, values):
        return Table.of(self.columns | {name: values}, self.y, self.roles)


def dataset_of(table):
    """The table as gradlab would have read it from a file."""
    classes = sorted(set(table.y)) if table.classifies else []
    y = np.array([classes.index(label) for label in table.y], float) if classes else table.y
    data = Dataset.from_columns(list(table.columns.items()), y, "y", tuple(classes))
    return replace(data, roles=table.roles)


def table_of(data):
    """The table of points whose features are all numbers, as a generator's are."""
    y = np.array(data.classes, object)[data.y.astype(int)] if data.classes else data.y
    return Table.of(dict(zip(data.features, data.x.T, strict=True)), y, data.roles)
