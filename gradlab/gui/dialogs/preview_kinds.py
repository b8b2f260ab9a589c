"""The preview's controls by which the user says whether a column is a number, a category or a date."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from gradlab.files.tables.column import Column
from gradlab.files.tables.reading import Kind, Statement
from gradlab.gui.widgets.basics import Combo, named, tooltip
from gradlab.text.language import tr


class ColumnKinds(QWidget):
    """Shows one column at a time. `stated` gives all the statements whenever the user changes one."""

    stated = Signal(object)

    def __init__(self, statements: tuple[Statement, ...]) -> None:
        super().__init__()
        self._statements = {statement.column: statement for statement in statements}
        self.column = Combo(tr("Column"))
        self.kind = Combo(tr("Read as"))
        self.kind.add(
            {
                "": tr("Automatic"),
                Kind.NUMBERS.name: tr("Number"),
                Kind.TEXT.name: tr("Category, exactly as typed"),
                Kind.DATES.name: tr("Date or time"),
            }
        )
        example = tr("such as {format}").format(format="%d/%m/%Y")
        self.date_format = named(QLineEdit(placeholderText=example), tr("Date format"))
        codes = tr(
            "%Y is a year of four digits and %y one of two. %m is the month's number, %b its name, "
            "and %d the day. %H, %M and %S are hours, minutes and seconds."
        )
        self.date_format.setToolTip(tooltip(codes))
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        for field in (self.column, self.kind, self.date_format):
            form.addRow(field.accessibleName(), field)
        self.column.chosen.connect(self._show_statement)
        self.kind.chosen.connect(self._state)
        self.date_format.textEdited.connect(self._state)

    def show_columns(self, columns: list[Column]) -> None:
        place = self.column.currentIndex()
        self.column.clear()
        self.column.add({f"#{k + 1}": column.name for k, column in enumerate(columns)})
        first = next((k for k, column in enumerate(columns) if not column.gives_roles), 0)
        self.select(place if 0 <= place < len(columns) else first)

    def select(self, place: int) -> None:
        """Shows the column at this index, unless there is none."""
        if 0 <= place < self.column.count():
            self.column.setCurrentIndex(place)
        self._show_statement()

    def is_in_use(self) -> bool:
        """Whether the user is typing a format, so that the column must not change under their hands."""
        return self.date_format.hasFocus()

    def forget(self) -> None:
        """For when the table's columns have become others."""
        self._statements = {}

    def _show_statement(self) -> None:
        statement = self._statements.get(self.column.currentData())
        date_format = statement.date_format if statement else ""
        self.kind.show_choice(statement.kind.name if statement else "")
        self.kind.setEnabled(self.column.count() > 0)
        self.date_format.setEnabled(self.kind.currentData() == Kind.DATES.name)
        # Setting the same text again would move the cursor of someone who is typing it.
        if self.date_format.text().strip() != date_format:
            self.date_format.setText(date_format)

    def _state(self) -> None:
        column = self.column.currentData()
        self._statements.pop(column, None)
        if self.kind.currentData():
            kind = Kind[self.kind.currentData()]
            date_format = self.date_format.text().strip() if kind == Kind.DATES else ""
            self._statements[column] = Statement(column, kind, date_format)
        self._show_statement()
        self.stated.emit(tuple(self._statements.values()))
