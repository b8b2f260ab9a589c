"""The errors as a table. A click on a row picks its model."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import Qt

from gradlab.core.analyses.sweep import Score, lambda_decades, varying
from gradlab.core.data.dataset import Role
from gradlab.core.data.generators import GENERATORS
from gradlab.core.settings import ModelSettings
from gradlab.gui.plotting.boxes import Box, Typesetter
from gradlab.gui.plotting.figure import Figure
from gradlab.gui.plotting.sheet import Sheet
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.view_session import ViewSession
from gradlab.gui.views.generalisation.small_fit import has_small_fits, small_fit
from gradlab.gui.views.shared.error_axis import ErrorAxis
from gradlab.gui.views.shared.held_out import held_out_note
from gradlab.gui.views.shared.new_points import NewPoints
from gradlab.gui.views.shared.sweeps import exact_fits_note, progress
from gradlab.gui.widgets.view import Drag, Menu, Pointer, View, options_for
from gradlab.study.wording import sentences, stand_in_note, terms_label
from gradlab.text.language import tr
from gradlab.text.numerals import number

_LECTURE_ROWS = ((1, 0.0), (3, 0.0), (9, 0.0), (14, 0.0), (14, 0.001))
# Below this share of the noise, a bias is too small to be worth digits.
_NEGLIGIBLE = 1e-3


def lines_in_view(total: int, wanted: list[int], *, room: int) -> list[int | None]:
    """Return the `wanted` rows, one or two, among as many neighbours as fit. None stands for a gap."""
    room = max(room, 3)
    first, last = min(wanted), max(wanted)
    if last - first < room:
        start = max(min((first + last + 1 - room) // 2, total - room), 0)
        return list(range(start, min(start + room, total)))
    nearest = sorted(range(total), key=lambda row: min(abs(row - first), abs(row - last)))
    shown = sorted(nearest[: room - 1])
    upper = [row for row in shown if row - first < last - row]
    return [*upper, None, *shown[len(upper) :]]


def _place(model: ModelSettings) -> tuple[int, float]:
    """Return what orders the rows. A formula comes before every degree."""
    return -1 if model.formula else model.degree, model.ridge


class ErrorTable(View):
    def __init__(self, session: ViewSession) -> None:
        super().__init__(session)
        self._shown: tuple[Sheet, list[ModelSettings | None]] | None = None
        self._heading = 0.0

    def _kind_of_rows(self, frame: Frame) -> str:
        if frame.scene.display.table != "auto":
            return frame.scene.display.table
        is_sine = frame.data.recipe and frame.data.recipe.generator == "sine"
        return "lecture" if is_sine and frame.scene.model.basis == "powers" else "degree"

    def _choices(self, frame: Frame) -> tuple[ModelSettings, ...]:
        model = frame.scene.model
        rows = self._kind_of_rows(frame)
        if rows != "ridge":
            # A formula has no degree, so it gets one row, beside those of the models that have.
            model = replace(model, formula="")
        if rows == "lecture":
            return tuple(replace(model, degree=degree, ridge=ridge) for degree, ridge in _LECTURE_ROWS)
        return varying(model, rows, lambda_decades(frame.data, model))

    def _cells(self, frame: Frame, row: Score) -> dict[str, str]:
        def figure(value: float | None) -> str:
            return "–" if value is None else ErrorAxis(frame).text(value)

        head, name = frame.problem.features.map.degree_title(), str(row.settings.degree)
        if frame.scene.model.formula:
            head, name = tr("model"), terms_label(row.settings, longest=16)
        cells = {
            head: name,
            "λ": number(row.settings.ridge) + ("*" if row.by_stand_in else "?" if row.unverified else ""),
            tr("training"): figure(row.training),
        }
        new_points = NewPoints(self, frame)
        if new_points.leaves_one_out or len(frame.data.rows(Role.VALIDATION)):
            cells[new_points.name_of(Role.VALIDATION)] = figure(row.validation)
        if len(frame.data.rows(Role.TEST)):
            cells[tr("test")] = figure(row.test) if frame.scene.test.revealed else "?"
        if parts := row.decomposition:
            small = (parts.bias_squared or 0) < _NEGLIGIBLE * (parts.noise or 0)
            cells |= {
                tr("bias²"): "≈ 0" if small else figure(parts.bias_squared),
                tr("variance"): figure(parts.variance),
            }
        return cells

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        new_points = NewPoints(self, frame)
        choices = self._choices(frame)
        axis = ErrorAxis(frame)
        answer = new_points.scores("rows", choices)
        now = new_points.own_score()
        by_place = {_place(row.settings): row for row in (*(answer.value or ()), now)}
        every = [by_place[place] for place in sorted(by_place)]

        figure = Figure(choice=frame.layers, caption=progress(frame, answer, len(choices)) or axis.name)
        with_parts = figure.draws("parts")
        best = new_points.best(every) if figure.draws("best") and answer.done else None
        wanted = [index for index, row in enumerate(every) if row is now or row is best]
        lines = lines_in_view(len(every), wanted, room=int(port.height / (1.25 * frame.theme.em)) - 1)
        rows = [None if line is None else every[line] for line in lines]
        sheet = Sheet.fitting(port, self._tables(frame, rows, now, best, with_parts=with_parts), zoom=2.0)
        self._shown = sheet, [row.settings if row else None for row in rows]
        self._heading = Typesetter(frame.theme).text("").height
        figure.marks = [sheet]
        shown = [row for row in rows if row]
        figure.note = sentences(
            tr("Only a few degrees are listed.") if self._kind_of_rows(frame) == "lecture" else "",
            tr("Some rows do not fit on this card.") if len(shown) < len(every) else "",
            self._note(frame, shown, now, best),
        )
        return figure

    def _tables(
        self, frame: Frame, rows: list[Score | None], now: Score, best: Score | None, *, with_parts: bool
    ) -> Iterator[Box]:
        """Yield ever narrower versions of the table."""
        setter = Typesetter(frame.theme)
        heads = list(self._cells(frame, now))
        cells = [self._cells(frame, row) if row else dict.fromkeys(heads, "…") for row in rows]
        shaded = [line for line, row in enumerate(rows, start=1) if row is now]

        def cell(row: Score | None, head: str, text: str) -> Box:
            least = (
                best is not None and row is best and head == NewPoints(self, frame).name_of(Role.VALIDATION)
            )
            return setter.text(text, "exact" if least else "text", bold=least)

        def table(names: dict[str, str], *, without: list[str], pictured: bool = False) -> Box:
            shown = [head for head in heads if head not in without]
            lines = [[setter.text(names.get(head, head), "muted") for head in shown]]
            for row, texts in zip(rows, cells, strict=True):
                lines.append([cell(row, head, texts.get(head, "–")) for head in shown])
            if pictured:
                pictures = [
                    small_fit(frame.data, row.settings, frame.theme) if row else setter.text("")
                    for row in rows
                ]
                lines = [
                    [picture, *line]
                    for picture, line in zip([setter.text(""), *pictures], lines, strict=True)
                ]
            return setter.grid(lines, gap=0.8, row_gap=0.15, shaded=shaded)

        parts = [tr("bias²"), tr("variance")]
        sealed = [] if frame.scene.test.revealed else [tr("test")]
        unwanted = [] if with_parts else parts + sealed
        short = {tr("degree"): tr("deg."), tr("training"): tr("train."), tr("validation"): tr("valid.")}
        if frame.layers.draws("small-fits", usual=False) and has_small_fits(frame.data):
            yield table({}, without=unwanted, pictured=True)
        yield table({}, without=unwanted)
        yield table(short, without=unwanted)
        yield table(short, without=unwanted + sealed)
        yield table(short, without=parts + sealed)

    def _note(self, frame: Frame, rows: list[Score], now: Score, best: Score | None) -> str:
        unverified = any(row.unverified for row in rows)
        return sentences(
            exact_fits_note(frame),
            *(self._noise_notes(frame, now.decomposition.noise) if now.decomposition else []),
            tr("Green marks the lowest of these rows.") if best else "",
            "*\N{NO-BREAK SPACE}" + stand_in_note() if any(row.by_stand_in for row in rows) else "",
            tr("A ? after λ marks the lowest J found, which is not a verified minimum.")
            if unverified
            else "",
            held_out_note(frame),
            NewPoints(self, frame).note,
        )

    def _noise_notes(self, frame: Frame, noise: float | None) -> list[str]:
        assert frame.data.recipe
        if GENERATORS[frame.data.recipe.generator].outlier_share:
            notes = [tr("Noise variance {noise}, outliers included.").format(noise=number(noise or 0))]
        else:
            notes = [tr("Noise σ² = {noise}.").format(noise=number(noise or 0))]
        if frame.scene.display.resample_x:
            notes.append(tr("Bias² and variance here are for these x, held fixed."))
        return notes

    def menu(self, frame: Frame) -> Menu:
        return [options_for(frame, "display.table"), *ErrorAxis(frame).menu]

    def _row_under(self, pointer: Pointer) -> ModelSettings | None:
        assert self._shown
        sheet, rows = self._shown
        scale, corner = sheet.placement(pointer.port.rect)
        # The heading is one line of text, and the rows share the rest, since they may hold pictures.
        below = (pointer.py - corner.y()) / scale - self._heading
        line = below / (sheet.box.height - self._heading) * len(rows)
        return rows[int(line)] if 0 <= line < len(rows) else None

    def cursor(self, frame: Frame, pointer: Pointer) -> Qt.CursorShape | None:
        return Qt.CursorShape.PointingHandCursor if self._row_under(pointer) else None

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        if row := self._row_under(pointer):
            self.session.edit(
                {"model.formula": row.formula, "model.degree": row.degree, "model.ridge": row.ridge}
            )
        return Drag()
