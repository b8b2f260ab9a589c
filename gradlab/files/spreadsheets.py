"""Points, run history and marks as CSV."""

import csv
import io
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.data.variables import Variable
from gradlab.core.numerics.pausing import pause
from gradlab.core.runs.record import Run
from gradlab.study.scene.scene import Scene
from gradlab.text.numerals import number

_CELLS_AT_ONCE = 5000
_FORMULA = r"'*\s*[-+=@]|[\t\r]"


def _as_text(cell: str) -> str:
    """A spreadsheet runs a cell that starts like a formula; an apostrophe makes it text."""
    try:
        float(cell)
    except ValueError:
        return f"'{cell}" if re.match(_FORMULA, cell) else cell
    return cell


def _csv(header: Sequence[str], rows: Iterable[Sequence[object]], length: int, delimiter: str = ",") -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter)
    writer.writerow(map(_as_text, header))
    for done, row in enumerate(rows):
        if not done % (1 + _CELLS_AT_ONCE // len(header)):
            pause(done / length)
        writer.writerow(row)
    # The byte-order mark is how Excel recognises UTF-8.
    return text.getvalue().encode("utf-8-sig", "replace")


def marks_csv(header: Sequence[str], rows: Sequence[Sequence[str | int]]) -> bytes:
    """A student's name or answer stays text even if it looks like a signed number."""

    def kept(cell: str | int) -> str | int:
        return f"'{cell}" if isinstance(cell, str) and re.match(_FORMULA, cell) else cell

    # Where numbers have a decimal comma, a spreadsheet expects semicolons between its cells.
    delimiter = ";" if "," in number(0.5) else ","
    return _csv(header, ([*map(kept, row)] for row in rows), len(rows), delimiter)


def _cells(variable: Variable, x: Array) -> Iterable[object]:
    numbers = map(float, variable.numbers(x))
    if not (variable.levels or variable.origin):
        return numbers
    # Levels and dates recur, so each is put into words once.
    written = cache(lambda value: _as_text(variable.written(value)))
    return map(written, numbers)


def points_csv(scene: Scene) -> bytes:
    """The target comes last, so that the file fits as it is. Sealed test points stay out."""
    data = scene.data
    return table_csv(data if scene.test.revealed else data.without(data.rows(Role.TEST)))


def table_csv(data: Dataset) -> bytes:
    labels = [_as_text(name) for name in data.classes]
    targets = [labels[int(k)] for k in data.y] if labels else data.y.tolist()
    rows = zip(*(_cells(variable, data.x) for variable in data.variables), targets, strict=True)
    names = [*(variable.name for variable in data.variables), data.target]
    if not data.roles.any():
        return _csv(names, rows, len(data))
    with_sets = ([Role(role).name.lower(), *row] for role, row in zip(data.roles, rows, strict=True))
    return _csv(["set", *names], with_sets, len(data))


def history_csv(run: Run) -> bytes:
    """J and ‖w − w*‖ at every step, and the weights, in the data's units, wherever the run keeps them."""
    problem = run.solution.problem
    owners = [f"{problem.data.classes[k]}: " for k in problem.classes] if problem.outputs > 1 else [""]
    terms = problem.formula.weight_names if problem.formula else problem.features.terms
    names = [f"w[{owner}{term}]" for owner in owners for term in terms]
    if problem.network:
        names = [
            f"w[{','.join(map(str, problem.network.place_of(k)))}]" for k in range(problem.network.count)
        ]
    return _csv(["step", "J", "distance", *names], _history_rows(run), run.steps + 1)


def _history_rows(run: Run) -> Iterator[list[object]]:
    steps, weights = run.path
    raw = run.solution.problem.fit_at(weights).raw.reshape(len(steps), -1)
    place = 0
    for step, measures in enumerate(zip(run.loss, run.distance, strict=True)):
        values = list(map(float, measures))
        if steps[place] == step:
            values, place = values + raw[place].tolist(), place + 1
        yield [step, *(value if math.isfinite(value) else "" for value in values)]
