"""Every weight by name, in the data's units and standardised."""

import numpy as np
from PySide6.QtCore import QRectF, Qt

from gradlab.core.analyses.scores import standardised_weights
from gradlab.core.analyses.uncertainty import Uncertainty
from gradlab.core.arrays import Array
from gradlab.core.problem import Problem
from gradlab.gui.plotting.boxes import Box, Typesetter
from gradlab.gui.plotting.figure import Figure, Probe
from gradlab.gui.plotting.sheet import Sheet
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.view_session import ViewSession
from gradlab.gui.views.shared.weight_editing import editing_weight, how_to_edit
from gradlab.gui.widgets.view import Drag, Pointer, View
from gradlab.study.report import centred
from gradlab.study.uncertainty import NoUncertainty, exact_uncertainty, standard_errors_note, uncertainty_of
from gradlab.study.wording import codings, modelled, term_title, unseen_level_notes, weight_symbol
from gradlab.text.language import tr
from gradlab.text.numerals import number

_LONGEST_NAME, _MOST_CODINGS = 30, 3
# In ems: the gap between columns, and the least width of one.
_GAP = 1.1
_NARROWEST = 3.5


def _as_shown(frame: Frame, weights: Array) -> Array:
    """Returns the weights in one row. An iterate's are not centred, so that a typed weight reads as typed."""
    return np.ravel(weights if frame.fit is frame.iterate else centred(frame.problem, frame.fit, weights))


def _definition_notes(problem: Problem) -> list[str]:
    definition = problem.features.map.definition(problem.data.features, digits=3)
    return [f"{definition}."] if definition else []


def _meaning_note(problem: Problem) -> str:
    if problem.formula:
        return tr("These are the weights of the formula {formula}.").format(formula=problem.settings.formula)
    if problem.features.map.intercept is None:
        return tr("With no intercept, terms are standardised by dividing each by its root mean square.")
    return tr("Standardised weights are those of terms rescaled to mean 0 and standard deviation 1.")


def _weight_cells(sheet: Sheet, rows: list[list[Box]], port: Viewport, em: float) -> list[QRectF]:
    """Returns the pixels of each row's cell in the column of weights. `rows` begin with that column."""
    scale, corner = sheet.placement(port.rect)
    width, *later = (
        max(_NARROWEST * em, *(cell.width for cell in column)) for column in zip(*rows, strict=True)
    )
    left = corner.x() + scale * (sheet.box.width - sum(later) - len(later) * _GAP * em - width)
    height = scale * sheet.box.height / len(rows)
    return [
        QRectF(left, corner.y() + line * height, scale * (width + em / 2), height)
        for line in range(1, len(rows))
    ]


def _error_column(uncertainty: Uncertainty | NoUncertainty, shown: range) -> list[str]:
    """Returns the heading and the standard error of each weight on the page, or a dash if it has none."""
    if isinstance(uncertainty, NoUncertainty):
        return [tr("standard error"), *["—"] * len(shown)]
    return [tr("standard error"), *(number(error, 3) for error in uncertainty.standard_errors[shown])]


class CoefficientsView(View):
    """A weight can be dragged or typed. A click anywhere else turns the page, if the rows need several."""

    reports_the_fit = True

    def __init__(self, session: ViewSession) -> None:
        super().__init__(session)
        self._pages = 1
        # The pixels of each weight on this page, by its index.
        self.cells: dict[int, QRectF] = {}

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        problem, setter = frame.problem, Typesetter(frame.theme)
        raw = _as_shown(frame, frame.fit.raw)
        room = max(int(port.height / (1.25 * frame.theme.em)) - 1, 2)
        self._pages = -(-len(raw) // room)
        page = self.session.pose(self.name, 0) % self._pages
        shown = range(page * room, min((page + 1) * room, len(raw)))
        heads = [tr("class")] * (problem.outputs > 1) + ["" if problem.formula else tr("term"), tr("weight")]
        rows = [[setter.text(head, "muted") for head in heads]]
        for index in shown:
            output, term = divmod(index, problem.shape[1])
            name = weight_symbol(problem, term) if problem.formula else term_title(problem, term)
            owner = problem.classes[output : output + 1]
            name = name if len(name) <= _LONGEST_NAME else f"{name[:14]}…{name[-15:]}"
            cells = [
                setter.text(frame.data.classes[k][:14], f"class{k}") for k in owner if problem.outputs > 1
            ]
            cells += [setter.text(name), setter.text(number(raw[index]), frame.fit_colour, bold=True)]
            rows.append(cells)
        weight_column = len(heads) - 1
        # A nonlinear formula has no terms to standardise.
        if not problem.formula:
            scaled = _as_shown(frame, standardised_weights(problem, frame.fit))
            # After the standard error, this column would be taken for a t statistic.
            rows[0].insert(weight_column, setter.text(tr("standardised weight"), "muted"))
            for row, index in zip(rows[1:], shown, strict=True):
                row.insert(weight_column, setter.text(number(scaled[index], 3)))
            weight_column += 1
        notes = [
            *_definition_notes(problem),
            _meaning_note(problem),
            *unseen_level_notes(frame.data),
            *codings(frame.data)[:_MOST_CODINGS],
        ]
        figure = Figure(caption=f"{modelled(problem)}, {frame.fit_name}", choice=frame.layers)
        has_errors = isinstance(exact_uncertainty(frame.result), Uncertainty)
        if figure.draws("standard-errors", usual=has_errors):
            uncertainty = uncertainty_of(frame.result, frame.fit)
            notes.insert(0, standard_errors_note(uncertainty))
            # The column stays during a descent, so that the weights do not move from under the pointer.
            if has_errors:
                for row, text in zip(rows, _error_column(uncertainty, shown), strict=True):
                    row.append(setter.text(text, "muted" if row is rows[0] else "text"))
        aligns = [0.0 if column < len(heads) - 1 else 1.0 for column in range(len(rows[0]))]
        sheet = Sheet(setter.grid(rows, gap=_GAP, row_gap=0.1, align=aligns, least=_NARROWEST), zoom=2.0)
        figures = [row[weight_column:] for row in rows]
        self.cells = dict(zip(shown, _weight_cells(sheet, figures, port, frame.theme.em), strict=True))
        figure.marks.append(sheet)
        if self._pages > 1:
            part = tr("Weights {first} to {last} of {all}.").format(
                first=shown[0] + 1, last=shown[-1] + 1, all=len(raw)
            )
            notes.insert(0, part)
            figure.hint = tr("click for more")
        figure.note = " ".join(notes)
        return figure

    def _weight_under(self, pointer: Pointer) -> int | None:
        return next((k for k, cell in self.cells.items() if cell.contains(pointer.px, pointer.py)), None)

    def cursor(self, frame: Frame, pointer: Pointer) -> Qt.CursorShape | None:
        if self._weight_under(pointer) is not None:
            return Qt.CursorShape.SizeVerCursor
        return Qt.CursorShape.PointingHandCursor if self._pages > 1 else None

    def probe(self, frame: Frame, pointer: Pointer) -> Probe | None:
        return None if self._weight_under(pointer) is None else Probe([how_to_edit()])

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        index = self._weight_under(pointer)
        if index is None:
            self.session.set_pose(self.name, self.session.pose(self.name, 0) + 1)
            return Drag()
        best = frame.solution.best
        size = abs(float(best.raw.flat[index])) if best else 1.0
        shown = _as_shown(frame, frame.fit.raw)
        return editing_weight(
            self.session, frame, shown, index, pointer, usual_size=size, cell=self.cells[index]
        )
