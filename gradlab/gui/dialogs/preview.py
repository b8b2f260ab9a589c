"""A table as gradlab reads it, before it becomes the points."""

import threading
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QFormLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QPlainTextEdit,
    QSizePolicy,
    QWidget,
)

from gradlab.core.numerics.pausing import pause
from gradlab.files.tables.choice import can_be_chosen
from gradlab.files.tables.column import Column
from gradlab.files.tables.notes import hidden_note, merged_note, sealed_note
from gradlab.files.tables.numbers import COMMA, POINT
from gradlab.files.tables.points import Points
from gradlab.files.tables.proposal import Proposal, Proposer, needs_standardising
from gradlab.files.tables.reading import (
    DAY_FIRST,
    DELIMITERS,
    MONTH_FIRST,
    YEAR_FIRST,
    Doubt,
    Kind,
    Reading,
    Statement,
    Way,
)
from gradlab.gui.dialogs.preview_grid import PreviewGrid
from gradlab.gui.dialogs.preview_kinds import ColumnKinds
from gradlab.gui.jobs.file_jobs import Job
from gradlab.gui.state.session import Session
from gradlab.gui.widgets.basics import Button, Combo, across, down, label, named
from gradlab.text.language import tr
from gradlab.text.numerals import count

_LISTED_LINES = 200


def _advice(way: Way) -> str:
    return {
        Way.HEADER: tr("Choose under “First row”."),
        Way.NO_HEADER: tr("To do without the names, set “First row” to Data."),
        Way.DECIMAL: tr("Choose under “Decimal mark”."),
        Way.DATES: tr("Choose under “Dates”."),
        Way.DATE_FORMAT: tr("For dates or times, set “Read as” to Date or time and type their format."),
        Way.CATEGORY: tr("If the column is a category, say so under “Read as”."),
        Way.NUMBER: tr("For numbers, set “Read as” to Number."),
        Way.DELIMITER: tr("If another mark separates the columns, choose it under “Delimiter”."),
        Way.SKIP: tr("Correct the file, or leave out such rows."),
        Way.MISSING: tr("If that stands for no value, type it under “Code for missing”."),
        Way.FEATURES: tr("You can tick other columns under “From”."),
        Way.TARGET: tr("You can choose another column under “Predict”."),
    }.get(way, tr("To predict its classes, set “Model” to Classification."))


def _remark(column: Column) -> str:
    """What kind of column it is, unless it is plain numbers."""
    if column.hidden or column.identifies:
        return tr("hidden") if column.hidden else tr("identifier")
    if column.kind == Kind.TEXT:
        return tr("category") if column.stated or can_be_chosen(column) else tr("free text")
    return tr("dates") if column.kind == Kind.DATES else ""


def _notes(points: Points) -> list[str]:
    merged = merged_note(points.merged)
    if merged:
        merged += " " + tr("To keep them apart, set “Read as” to Category.")
    return [merged, hidden_note(points), sealed_note(points.data)]


class Preview(QDialog):
    """Every change of a choice reads the table again, off the GUI thread."""

    # The points, their lines, how they were read, and the scaling.
    imported = Signal(object, object, object, str)

    def __init__(
        self, parent: QWidget, session: Session, content: bytes, name: str, reading: Reading | None = None
    ) -> None:
        """With a `reading`, the table has been imported before, and its columns are being chosen again."""
        super().__init__(parent)
        self._again = reading is not None
        title = tr("Columns of {name}") if self._again else tr("Import {name}")
        self.setWindowTitle(title.format(name=name))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session, self._name, self._proposer = session, name, Proposer(content)
        self._job: Job | None = None
        # The proposer keeps what it has read, so one reading must end before the next begins.
        self._turn = threading.Lock()
        self._reading, self._guessing = reading or Reading(), not self._again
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
        self.delimiter, self.dates = Combo(tr("Delimiter")), Combo(tr("Dates"))
        self.positive = Combo(tr("Probability of"))
        self.missing = named(QLineEdit(placeholderText=tr("such as 9999")), tr("Code for missing"))
        marks = tr("Tab"), tr("Semicolon"), tr("Bar"), tr("Comma"), tr("Space")
        self.delimiter.add({"": tr("Automatic"), **dict(zip(DELIMITERS.values(), marks, strict=True))})
        self.dates.add(
            {
                "": tr("Automatic"),
                DAY_FIRST: tr("Day first"),
                MONTH_FIRST: tr("Month first"),
                YEAR_FIRST: tr("Year first"),
            }
        )
        self.header.add({"": tr("Automatic"), "names": tr("Column names"), "data": tr("Data")})
        self.decimal.add({"": tr("Automatic"), POINT: tr("Point: 1,234.5"), COMMA: tr("Comma: 1.234,5")})
        self.model.add({"numbers": tr("Regression"), "classes": tr("Classification")})
        self.features = named(QListWidget(), tr("From"))
        self.kinds = ColumnKinds(self._reading.statements)
        self.skip = QCheckBox(tr("Leave out rows with a stray word"))
        self.standardise = QCheckBox(tr("Standardise the features"))
        self.advice = label(
            tr("Descent would be very slow on these values unless they are standardised."), "muted", True
        )
        self.grid = named(PreviewGrid(), tr("The first rows"))
        self.left_out = named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), tr("Rows left out"))
        self.message = label("", wrap=True)
        self.accept_button = Button(
            tr("Use these columns") if self._again else tr("Import"), self._import, name="primary"
        )
        self.accept_button.setDefault(True)
        self._form, self._file_form = QFormLayout(), QFormLayout()
        for field in (self.sheet, self.target, self.model, self.positive, self.features):
            self._form.addRow(field.accessibleName(), field)
        for choice in (self.header, self.delimiter, self.decimal, self.dates, self.missing):
            self._file_form.addRow(choice.accessibleName(), choice)
        self._file_form.addRow(self.skip)
        below = across(self._file_form, self.left_out, spacing=12)
        below.setStretch(1, 1)
        rows = down(self.grid, below, spacing=8)
        rows.setStretch(0, 1)
        columns = across(
            down(self._form, self.kinds, self.standardise, self.advice, spacing=6), rows, spacing=12
        )
        columns.setStretch(0, 3)
        columns.setStretch(1, 7)
        footer = across(self.message, Button(tr("Cancel"), self.reject), self.accept_button, spacing=8)
        footer.setStretch(0, 1)
        body, theme = down(columns, footer, spacing=10), self._session.theme
        body.setContentsMargins(14, 14, 14, 14)
        self.setLayout(body)
        self.left_out.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.resize(theme.px(84), theme.px(46))
        self._connect()

    def _connect(self) -> None:
        reading = self._reading
        self.header.show_choice({True: "names", False: "data", None: ""}[reading.header])
        self.delimiter.show_choice(reading.delimiter or "")
        self.decimal.show_choice(reading.decimal or "")
        self.dates.show_choice(reading.dates or "")
        self.missing.setText(" ".join(reading.missing))
        self.skip.setChecked(reading.skip_bad_rows)
        self.delimiter.chosen.connect(lambda mark: self._read_other_columns(delimiter=mark or None))
        self.dates.chosen.connect(lambda order: self._read(dates=order or None))
        self.missing.textEdited.connect(
            lambda codes: self._read(missing=(codes.strip(),) * bool(codes.strip()))
        )
        self.positive.chosen.connect(lambda name: self._read(positive=name))
        self.sheet.chosen.connect(lambda sheet: self._read_other_columns(sheet=sheet))
        self.header.chosen.connect(lambda row: self._read(header={"names": True, "data": False}.get(row)))
        self.decimal.chosen.connect(lambda mark: self._read(decimal=mark or None))
        self.model.chosen.connect(lambda kind: self._read(classify=kind == "classes"))
        self.target.chosen.connect(self._choose_target)
        self.features.itemChanged.connect(self._choose_features)
        self.features.currentRowChanged.connect(self.kinds.select)
        self.grid.currentCellChanged.connect(lambda row, column: self.kinds.select(column))
        self.kinds.stated.connect(self._state)
        self.skip.clicked.connect(lambda: self._read(skip_bad_rows=self.skip.isChecked()))

    def _read_other_columns(self, **changes: Any) -> None:
        self.kinds.forget()
        self._read(**changes, x=(), y=None, statements=())

    def _state(self, statements: tuple[Statement, ...]) -> None:
        """A column that is given a kind is ticked too, unless it is the one to predict."""
        x = self._reading.x
        column = self.kinds.column.currentData()
        if column == self.target.currentData():
            self._guessing = True
        elif x and column not in x and self.kinds.kind.currentData():
            x = tuple(sorted([*x, column], key=lambda name: int(name[1:])))
        self._read(statements=statements, x=x)

    def _choose_target(self, column: str) -> None:
        self._guessing = True
        self._read(y=column, x=tuple(name for name in self._reading.x if name != column))

    def _choose_features(self, changed: QListWidgetItem) -> None:
        self.kinds.select(self.features.row(changed))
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
        if changes.keys() - {"x", "positive"}:
            # Anything else may change what the classes are.
            changes["positive"] = None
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
        self.message.setText(message)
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
        self._show_choices(proposal)
        self.grid.show_rows(proposal, self._session.theme)
        self._list_left_out(proposal)
        far_apart = bool(points and needs_standardising(points.data))
        self.standardise.setChecked(far_apart or (self._again and self._session.scene.model.scaling != "raw"))
        self.advice.setVisible(far_apart)
        if points:
            summary = tr("Points: {n}. Rows left out for a missing or unreadable value: {skipped}.")
            summary = summary.format(n=count(len(points.data)), skipped=count(len(points.skipped)))
            offer = (
                tr("Tick {names} to use it too.")
                if len(points.on_offer) == 1
                else tr("You can also tick {names}.")
            )
            offer = offer.format(names=", ".join(points.on_offer[:5])) * bool(points.on_offer)
            self._say(" ".join(filter(None, [summary, *_notes(points), offer])), ready=True)
        else:
            ways = getattr(proposal.problem, "ways", ())
            self._select_the_column_of(proposal)
            self._say(" ".join([str(proposal.problem)[:300], *map(_advice, ways)]), ready=False)

    def _select_the_column_of(self, proposal: Proposal) -> None:
        """The advice to say what a column is must meet the controls for that column."""
        problem = proposal.problem
        if isinstance(problem, Doubt) and problem.column and proposal.table and not self.kinds.is_in_use():
            self.kinds.select([column.name for column in proposal.table.columns].index(problem.column))

    def _show_choices(self, proposal: Proposal) -> None:
        """Only those that mean something for this table."""
        classes = proposal.points.data.classes if proposal.points else ()
        self.positive.clear()
        self.positive.add({name: name for name in sorted(classes)})
        self.positive.show_choice(classes[-1] if classes else "")
        self._form.setRowVisible(self.positive, len(classes) == 2)
        self._file_form.setRowVisible(self.delimiter, not proposal.sheets)
        self._file_form.setRowVisible(self.dates, any(c.kind == Kind.DATES for c in proposal.features))

    def _show_columns(self, proposal: Proposal) -> None:
        columns = proposal.table.columns if proposal.table else []
        self.target.clear()
        self.target.add({f"#{k + 1}": column.name for k, column in enumerate(columns)})
        self.kinds.show_columns(columns)
        row = self.features.currentRow()
        with QSignalBlocker(self.features):
            self.features.clear()
        for k, column in enumerate(columns):
            item = QListWidgetItem(" · ".join(filter(None, [column.name, _remark(column)])))
            item.setCheckState(
                Qt.CheckState.Checked if column in proposal.features else Qt.CheckState.Unchecked
            )
            if column is proposal.target:
                self.target.setCurrentIndex(k)
            self.features.addItem(item)
            item.setHidden(column in (proposal.target, proposal.roles))
        with QSignalBlocker(self.features):
            self.features.setCurrentRow(row)

    def _list_left_out(self, proposal: Proposal) -> None:
        table, skipped = proposal.table, proposal.points.skipped[:_LISTED_LINES] if proposal.points else []
        outside = tr("“{value}” is not part of the table")
        around = [
            (line, outside.format(value=text))
            for line, text in (table.left_out if table else [])[:_LISTED_LINES]
        ]
        reasons = sorted([*around, *skipped])
        listed = [tr("Line {line}: {reason}.").format(line=line, reason=reason) for line, reason in reasons]
        self.left_out.setPlainText("\n".join(listed) or tr("No rows are left out."))

    def _import(self) -> None:
        assert self.proposal and self.proposal.points
        data, lines = replace(self.proposal.points.data, title=self._name), self.proposal.points.lines
        scaling = "standard" if self.standardise.isChecked() else "raw"
        # The cells of a large table take far more room than its points.
        self.proposal, self._proposer = None, Proposer(b"")
        self.accept()
        self.imported.emit(data, lines, self._reading, scaling)
