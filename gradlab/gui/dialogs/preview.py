"""A table as gradlab reads it, before it becomes the points."""

import threading
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QFormLayout,
    QListWidget,
    QListWidgetItem,
    QPlainTextEdit,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from gradlab.core.numerics.pausing import pause
from gradlab.files.catalogue import PLAIN
from gradlab.files.tables.numbers import COMMA, POINT
from gradlab.files.tables.points import Reading
from gradlab.files.tables.proposal import Proposal, Proposer, needs_standardising
from gradlab.files.tables.table import Column
from gradlab.gui.jobs.file_jobs import Job
from gradlab.gui.state.session import Session
from gradlab.gui.widgets.basics import Button, Combo, across, down, label, named
from gradlab.text.language import tr
from gradlab.text.numerals import count, typeable

_SHOWN_ROWS, _SHOWN_COLUMNS, _LISTED_LINES = 100, 60, 200


class Preview(QDialog):
    """Every change of a choice reads the table again, off the GUI thread."""

    imported = Signal(object)

    def __init__(self, parent: QWidget, session: Session, content: bytes, name: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Import {name}").format(name=name))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session, self._name, self._proposer = session, name, Proposer(content)
        self._job: Job | None = None
        # The proposer keeps what it has read, so one reading must end before the next begins.
        self._turn = threading.Lock()
        self._reading, self._guessing = Reading(), True
        self.proposal: Proposal | None = None
        self._build()
        self.finished.connect(self._stop_reading)
        session.closing.connect(self.reject)
        self._read()

    def _build(self) -> None:
        self.sheet, self.header, self.decimal = (
            Combo(tr("Sheet")),
            Combo(tr("First row")),
            Combo(tr("Decimal mark")),
        )
        self.model, self.target = Combo(tr("Model")), Combo(tr("Predict"))
        self.header.add({"": tr("Find out"), "names": tr("Column names"), "data": tr("Data")})
        self.decimal.add({"": tr("Find out"), POINT: tr("Point: 1,234.5"), COMMA: tr("Comma: 1.234,5")})
        self.model.add({"numbers": tr("Regression"), "classes": tr("Classification")})
        self.features = named(QListWidget(), tr("From"))
        self.skip = QCheckBox(tr("Leave out rows with a stray word"))
        self.standardise = QCheckBox(tr("Standardise the features"))
        self.advice = label(
            tr("The features' scales are far apart, which would make descent very slow."), "muted", True
        )
        self.grid = named(QTableWidget(), tr("The first rows"))
        self.grid.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.grid.setTabKeyNavigation(False)
        self.left_out = named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), tr("Rows left out"))
        self.message = label("", wrap=True)
        self.accept_button = Button(tr("Import"), self._import, name="primary")
        self.accept_button.setDefault(True)
        self._form = QFormLayout()
        for field in (self.sheet, self.header, self.decimal, self.model, self.target, self.features):
            self._form.addRow(field.accessibleName(), field)
        columns = across(
            down(self._form, self.skip, self.standardise, self.advice, spacing=6),
            down(self.grid, self.left_out),
            spacing=12,
        )
        columns.setStretch(0, 2)
        columns.setStretch(1, 3)
        footer = across(self.message, Button(tr("Cancel"), self.reject), self.accept_button, spacing=8)
        footer.setStretch(0, 1)
        body, theme = down(columns, footer, spacing=10), self._session.theme
        body.setContentsMargins(14, 14, 14, 14)
        self.setLayout(body)
        self.left_out.setFixedHeight(theme.px(6.5))
        self.resize(theme.px(68), theme.px(40))
        self.sheet.chosen.connect(lambda sheet: self._read(sheet=sheet, x=(), y=None))
        self.header.chosen.connect(lambda row: self._read(header={"names": True, "data": False}.get(row)))
        self.decimal.chosen.connect(lambda mark: self._read(decimal=mark or None))
        self.model.chosen.connect(lambda kind: self._read(classify=kind == "classes"))
        self.target.chosen.connect(self._choose_target)
        self.features.itemChanged.connect(self._choose_features)
        self.skip.clicked.connect(lambda: self._read(skip_bad_rows=self.skip.isChecked()))

    def _choose_target(self, column: str) -> None:
        self._guessing = True
        self._read(y=column, x=tuple(name for name in self._reading.x if name != column))

    def _choose_features(self) -> None:
        ticked = [
            k
            for k in range(self.features.count())
            if self.features.item(k).checkState() == Qt.CheckState.Checked
        ]
        if ticked:
            self._read(x=tuple(f"#{k + 1}" for k in ticked))
        else:
            self._say(tr("Tick at least one column to predict from."), ready=False)

    def _read(self, **changes: Any) -> None:
        self._reading = replace(self._reading, **changes)
        self._guessing = (self._guessing or "sheet" in changes) and "classify" not in changes
        self._say(tr("Reading…"), ready=False, problem=False)
        self._stop_reading()
        work = partial(self._propose, self._reading, self._guessing)
        self._job = self._session.file_jobs.start("", work, self._show)

    def _propose(self, reading: Reading, guessing: bool) -> Proposal:
        with self._turn:
            pause()
            for proposal in self._proposer.propose(reading, guessing):
                last = proposal
                pause()
        return last

    def _stop_reading(self) -> None:
        self._session.file_jobs.cancel(self._job)

    def _say(self, message: str, ready: bool, problem: bool = True) -> None:
        self.message.setText(message[:400])
        self.message.setStyleSheet(
            f"color: {self._session.theme.colour('bad' if problem and not ready else 'text').name()}"
        )
        self.accept_button.setEnabled(ready)

    def _show(self, proposal: Proposal) -> None:
        self.proposal, self._reading, points = proposal, proposal.reading, proposal.points
        self._form.setRowVisible(self.sheet, len(proposal.sheets) > 1)
        self.sheet.clear()
        self.sheet.add({name: name for name in proposal.sheets})
        self.sheet.show_choice(proposal.sheet)
        self.model.show_choice("classes" if self._reading.classify else "numbers")
        self._show_columns(proposal)
        self._show_rows(proposal)
        far_apart = bool(points and needs_standardising(points.data))
        self.standardise.setChecked(far_apart)
        self.advice.setVisible(far_apart)
        if points:
            summary = tr("Points: {n}. Rows left out for a missing or unreadable value: {skipped}.")
            self._say(
                summary.format(n=count(len(points.data)), skipped=count(len(points.skipped))), ready=True
            )
        else:
            hints = {
                "header": tr("Choose under “First row”."),
                "decimal": tr("Choose under “Decimal mark”."),
                "skip-bad-rows": tr("Correct the file, or leave out such rows."),
            }
            self._say(
                f"{proposal.problem} {hints.get(getattr(proposal.problem, 'option', ''), '')}", ready=False
            )

    def _show_columns(self, proposal: Proposal) -> None:
        columns = proposal.table.columns if proposal.table else []
        self.target.clear()
        self.target.add({f"#{k + 1}": column.name for k, column in enumerate(columns)})
        row = self.features.currentRow()
        self.features.clear()
        for k, column in enumerate(columns):
            item = QListWidgetItem(column.name)
            item.setCheckState(
                Qt.CheckState.Checked if column in proposal.features else Qt.CheckState.Unchecked
            )
            if column is proposal.target:
                self.target.setCurrentIndex(k)
                item.setFlags(Qt.ItemFlag.NoItemFlags)
            self.features.addItem(item)
        self.features.setCurrentRow(row)

    def _show_rows(self, proposal: Proposal) -> None:
        table, skipped = (
            proposal.table,
            dict(proposal.points.skipped[:_LISTED_LINES]) if proposal.points else {},
        )
        columns, lines = (table.columns[:_SHOWN_COLUMNS], table.lines[:_SHOWN_ROWS]) if table else ([], [])
        as_read = self._as_read(proposal, [line for line in lines if line not in skipped])
        self.grid.setRowCount(len(lines))
        self.grid.setColumnCount(len(columns))
        self.grid.setVerticalHeaderLabels([str(line) for line in lines])
        self.grid.setHorizontalHeaderLabels([column.name for column in columns])
        for j, column in enumerate(columns):
            colour = (
                "iterate" if column is proposal.target else "text" if column in proposal.features else "muted"
            )
            for i, line in enumerate(lines):
                item = QTableWidgetItem(as_read.get((column, line), column.cells[i][:60]))
                item.setForeground(self._session.theme.colour(colour, 0.4 if line in skipped else 1.0))
                self.grid.setItem(i, j, item)
        self.grid.resizeColumnsToContents()
        outside = tr("“{value}” is not part of the table")
        around = [
            (line, outside.format(value=text))
            for line, text in (table.left_out if table else [])[:_LISTED_LINES]
        ]
        reasons = sorted([*around, *skipped.items()])
        listed = [tr("Line {line}: {reason}.").format(line=line, reason=reason) for line, reason in reasons]
        self.left_out.setPlainText("\n".join(listed) or tr("No rows are left out."))

    def _as_read(self, proposal: Proposal, lines: list[int]) -> dict[tuple[Column | None, int], str]:
        """The numbers as they were understood, so that a misread mark shows."""
        if not proposal.points:
            return {}
        data = proposal.points.data
        columns = [
            *zip(proposal.features, data.x.T, strict=True),
            *[(proposal.target, data.y)] * (not data.classes),
        ]
        return {
            (c, line): typeable(v, 12)
            for c, values in columns
            for line, v in zip(lines, values, strict=False)
        }

    def _import(self) -> None:
        assert self.proposal and self.proposal.points
        data = replace(self.proposal.points.data, title=self._name)
        scaling = "standard" if self.standardise.isChecked() else "raw"
        solver = "descent" if self._session.scene.solver == "descent" else "exact"
        # The cells of a large table take far more room than its points.
        self.proposal, self._proposer = None, Proposer(b"")
        self.accept()
        self.imported.emit(
            {"data": data, **PLAIN, "model.scaling": scaling, "descent.batch": 0, "solver": solver}
        )
