"""Making a table the points, and choosing its columns again later."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from PySide6.QtWidgets import QWidget

from gradlab.core.data.dataset import Dataset
from gradlab.core.data.variables import Variable, are_plain_numbers
from gradlab.files.catalogue import opening_scene
from gradlab.files.own_points import is_ready_made, same_points
from gradlab.files.spreadsheets import table_csv
from gradlab.files.tables.numbers import POINT
from gradlab.files.tables.reading import Kind, Reading, Statement
from gradlab.gui.documents.workspace import Workspace
from gradlab.gui.presenting.lesson_player import LessonPlayer
from gradlab.gui.state.detours import go_to_own
from gradlab.gui.state.session import Session
from gradlab.study.scene.moves import arranging, layering, showing_the_strongest
from gradlab.study.scene.scene import Edits
from gradlab.study.scene.shipped import PLAIN, SHIPPED
from gradlab.text.language import tr
from gradlab.text.numerals import count

# As many choices of columns as undo is likely to go back through.
_MOST_SOURCES = 10


@dataclass(frozen=True)
class _Source:
    """Kept in memory only: a saved scene must not carry columns that were left out,
    such as people's names.
    """

    content: bytes
    reading: Reading
    data: Dataset
    lines: list[int]


def _kind_of(variable: Variable) -> Kind:
    if variable.levels:
        return Kind.TEXT
    return Kind.DATES if variable.origin else Kind.NUMBERS


class Importing:
    def __init__(
        self,
        window: QWidget,
        session: Session,
        workspace: Workspace,
        player: LessonPlayer,
        may_let_go: Callable[[], bool],
    ) -> None:
        self._window, self._session, self._workspace = window, session, workspace
        self._player, self._may_let_go = player, may_let_go
        self._sources: list[_Source] = []
        self._file = b""
        # By line, and so also for rows that the columns in use leave out.
        self._roles: dict[int, int] = {}

    def preview(self, content: bytes, name: str) -> None:
        self._show(content, name, None, partial(self._import, content))

    def choose_columns(self) -> None:
        """Among all the table's if the points are as they were read, and otherwise among their own."""
        data = self._session.scene.data
        if source := self._source_of(data):
            self._show(source.content, data.title, source.reading, partial(self._rechoose, source.content))
            return
        if not len(data):
            self._session.notify(tr("There are no points to choose columns from."))
            return
        x = tuple(f"#{k + 1 + data.roles.any()}" for k in range(len(data.variables)))
        positive = data.classes[1] if len(set(data.y.tolist())) == len(data.classes) == 2 else None
        # The kinds are known, so levels such as 1, NA or "a" beside "A" must not be guessed at again.
        statements = [Statement(name, _kind_of(v)) for name, v in zip(x, data.variables, strict=True)]
        if data.classes and not are_plain_numbers(data.classes):
            statements.append(Statement(f"#{len(x) + 1 + data.roles.any()}", Kind.TEXT))
        reading = Reading(
            x,
            classify=bool(data.classes),
            header=True,
            decimal=POINT,
            delimiter=",",
            positive=positive,
            statements=tuple(statements),
        )
        if any(source.data.title == data.title for source in self._sources[:1]):
            self._session.notify(
                tr("The points have changed since the import: only their own columns are left.")
            )
        name = data.title or tr("Your own points")

        def show(content: bytes) -> None:
            self._show(content, name, reading, partial(self._rechoose, content))

        self._session.file_jobs.start(tr("Reading…"), partial(table_csv, data), show)

    def _source_of(self, data: Dataset) -> _Source | None:
        alike = (source for source in reversed(self._sources) if source.data.features == data.features)
        return next((source for source in alike if same_points(source.data, data)), None)

    def _show(
        self,
        content: bytes,
        name: str,
        reading: Reading | None,
        then: Callable[[Dataset, list[int], Reading, str], None],
    ) -> None:
        # The table libraries take a fifth of a second to import.
        from gradlab.gui.dialogs.preview import Preview

        dialog = Preview(self._window, self._session, content, name, reading)
        dialog.imported.connect(then)
        dialog.open()

    def _import(
        self, content: bytes, data: Dataset, lines: list[int], reading: Reading, scaling: str
    ) -> None:
        """The table starts a scene with no file. Undo still leads back."""
        document = self._workspace.scene
        if not self._may_let_go():
            return
        self._player.leave()
        go_to_own(self._session)
        scene = self._session.scene
        edits: Edits = {"solver": "descent" if scene.solver == "descent" else "exact"}
        if len(data.variables) > 1 or data.coded:
            edits = {**arranging(scene, "results"), **showing_the_strongest(data)}
            # A stray click must not add a made-up record to a real table.
            self._session.use_tool("pan")
        if scene.model.hidden:
            edits = {**edits, **layering(scene, ())}
        edits = {
            "data": data,
            **PLAIN,
            "model.scaling": scaling,
            "descent.batch": 0,
            **edits,
            **self._session.fresh_rate,
        }
        # An earlier table of the other kind would be saved, unseen, with this one.
        slot = 0 if data.classes else 1
        if not is_ready_made(scene.data_sets[slot]):
            edits["points"] = opening_scene().data_sets[slot]
        self._session.edit(edits)
        if scene.model.formula and not self._session.scene.model.formula:
            message = tr("A new table starts without your formula. To use it here, type it again: {formula}")
            self._session.notify(message.format(formula=scene.model.formula))
        self._sources, self._file, self._roles = [_Source(content, reading, data, lines)], content, {}
        document.history.give_up_swept()
        document.history.detours.clear()
        document.file = None
        self._workspace.changed.emit()

    def _rechoose(
        self, content: bytes, data: Dataset, lines: list[int], reading: Reading, scaling: str
    ) -> None:
        """The model's settings stay, and each row stays in its set."""
        before = self._session.scene
        old, source = before.data, self._source_of(before.data)
        replaced = self._source_of(before.classification if data.classes else before.regression)
        data = replace(data, title=old.title * (not old.recipe and old.title not in SHIPPED))
        self._sources = [*self._sources[-_MOST_SOURCES:], _Source(content, reading, data, lines)]
        if source and source.content is content:
            data = self._in_the_same_sets(data, lines, old, source.lines)
        if scaling != "raw" and before.model.scaling != "raw":
            scaling = before.model.scaling
        edits = {"data": data, "model.scaling": scaling, **showing_the_strongest(data)}
        edits |= {"steps": before.steps, "test.looks": before.test.looks}
        # Points that the same table can give again are not lost.
        self._session.edit(
            edits, replaceable=replaced is not None and replaced.content is content is self._file
        )
        if len(data) != len(old) or (source and lines != source.lines):
            message = tr(
                "The new columns have values in {now} rows, and the old ones in {before}. So the two fits "
                "are measured on different points."
            )
            self._session.notify(message.format(now=count(len(data)), before=count(len(old))))

    def _in_the_same_sets(
        self, data: Dataset, lines: list[int], old: Dataset, old_lines: list[int]
    ) -> Dataset:
        """Rows that come in for the first time are dealt out in the same shares."""
        if not old.roles.any():
            return replace(data, roles=np.zeros(len(data), np.int8))
        self._roles |= dict(zip(old_lines, old.roles.tolist(), strict=True))
        dealt = np.random.default_rng(0).choice(old.roles, len(lines)).tolist()
        roles = [self._roles.get(line, role) for line, role in zip(lines, dealt, strict=True)]
        return replace(data, roles=np.array(roles, np.int8))
