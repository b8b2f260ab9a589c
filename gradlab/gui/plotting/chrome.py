"""What surrounds a plot: legend, axis titles, note, and the probe's box."""

from dataclasses import dataclass, replace
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt

from gradlab.gui.plotting.boxes import Box, Typesetter
from gradlab.gui.plotting.figure import Axes, Figure, Key, Probe
from gradlab.gui.plotting.marks import Canvas, Dots, pen
from gradlab.gui.style.theme import Theme

SMALL = 0.92
_LINE = 1.25
_SAMPLE, _GAP = 1.5, 1.0
_WRAP = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft


@dataclass(frozen=True)
class Margins:
    """Counted in lines of text, but for the width of the y ticks."""

    legend_rows: int = 0
    note_rows: int = 0
    tick_width: float = 0.0

    def around(self, whole: QRectF, axes: Axes | None, has_ticks: bool, theme: Theme) -> QRectF:
        """The area left for the plot."""
        line = _LINE * theme.em
        titled = bool(axes and axes.x_label)
        left = self.tick_width + line * bool(axes and axes.y_label) + 0.3 * theme.em
        top = line * self.legend_rows + 0.5 * theme.em
        bottom = line * (has_ticks + titled + self.note_rows) + 0.15 * theme.em
        area = whole.adjusted(round(left), round(top), -theme.px(0.8 if has_ticks else 0.3), -round(bottom))
        return QRectF(area.left(), area.top(), max(area.width(), 10), max(area.height(), 10))


def _key_width(key: Key, theme: Theme, size: float) -> float:
    return theme.width(key.text, size) + theme.em * size * ((0.9 if key.shape else _SAMPLE) + 0.35 + _GAP)


def _legend_rows(legend: list[Key], width: float, theme: Theme, size: float) -> list[list[Key]]:
    rows: list[list[Key]] = []
    used = width
    for key in legend:
        used += _key_width(key, theme, size)
        if not rows or used > width + _GAP * theme.em:
            rows.append([])
            used = _key_width(key, theme, size)
        rows[-1].append(key)
    return rows


def margins_for(figure: Figure, whole: QRectF, theme: Theme) -> Margins:
    """Legends leave room for a step number to grow."""
    legend = _legend_rows(figure.legend, whole.width() - 1.5 * theme.em, theme, 0.95 * SMALL)
    return Margins(min(len(legend), 4), _note_rows(figure.note, whole.width(), theme))


@lru_cache(64)
def _note_rows(note: str, width: float, theme: Theme) -> int:
    metrics = theme.metrics(SMALL)
    height = metrics.boundingRect(QRectF(0, 0, width - theme.em, 1e4), _WRAP, note).height()
    return min(round(height / metrics.lineSpacing()), 3) if note else 0


def paint_legend(canvas: Canvas, legend: list[Key], whole: QRectF, rows: int) -> None:
    painter, theme = canvas.painter, canvas.theme
    left, size = 0.5 * theme.em, SMALL
    while len(laid := _legend_rows(legend, whole.width() - left, theme, size)) > rows and size > 0.6:
        size -= 0.06
    painter.setFont(theme.font(size))
    for index, row in enumerate(laid[:rows]):
        x, y = whole.left() + left, whole.top() + (index + 0.5) * _LINE * theme.em
        for key in row:
            sample = theme.em * size * (0.9 if key.shape else _SAMPLE)
            if key.shape:
                here = replace(
                    canvas.viewport, left=x + sample / 2, top=y, width=1, height=1, bounds=(0, 1, -1, 0)
                )
                Dots(0, 0, key.colour, key.shape, 0.7, key.style).paint(replace(canvas, viewport=here))
            else:
                painter.setPen(pen(theme.colour(key.colour), key.width * theme.em, key.dash))
                painter.drawLine(QPointF(x, y), QPointF(x + sample - 1, y))
            painter.setPen(theme.colour("text"))
            painter.drawText(
                QPointF(x + sample + 0.35 * size * theme.em, y + 0.35 * size * theme.em), key.text
            )
            x += _key_width(key, theme, size)


def paint_titles(canvas: Canvas, axes: Axes | None, note: str, whole: QRectF, note_rows: int) -> None:
    painter, theme, area = canvas.painter, canvas.theme, canvas.viewport.rect
    line, metrics, centred = _LINE * theme.em, theme.metrics(SMALL), Qt.AlignmentFlag.AlignCenter
    painter.setFont(theme.font(SMALL))
    painter.setPen(theme.colour("muted"))
    below = whole.bottom() - line * note_rows - 0.1 * theme.em
    if axes and axes.x_label:
        label = metrics.elidedText(axes.x_label, Qt.TextElideMode.ElideRight, area.width())
        painter.drawText(QRectF(area.left(), below - line, area.width(), line), centred, label)
    if axes and axes.y_label:
        room = min(area.height() + 2 * theme.em, whole.height())
        painter.save()
        painter.translate(whole.left() + 0.15 * theme.em, area.center().y())
        painter.rotate(-90)
        label = metrics.elidedText(axes.y_label, Qt.TextElideMode.ElideRight, room)
        painter.drawText(QRectF(-room / 2, 0, room, line), centred, label)
        painter.restore()
    if note and note_rows:
        painter.drawText(
            QRectF(whole.left() + 0.5 * theme.em, below, whole.width() - theme.em, line * note_rows),
            _WRAP,
            note,
        )


def _bar(share: float, colour: str, theme: Theme) -> Box:
    def paint(canvas: Canvas, left: float, baseline: float) -> None:
        for length, ink in ((1.0, "grid"), (share, colour)):
            canvas.painter.fillRect(
                QRectF(left, baseline - 0.7 * theme.em, 4 * theme.em * length, 0.7 * theme.em),
                theme.colour(ink),
            )

    return Box(4 * theme.em, 0.7 * theme.em, 0, paint)


def paint_probe(canvas: Canvas, probe: Probe, pointer: QPointF, whole: QRectF) -> None:
    theme = canvas.theme
    setter = Typesetter(theme)
    parts = [setter.text(line, size=SMALL) for line in probe.lines]
    if probe.bars:
        rows = [
            [setter.text(name[:16], size=SMALL), _bar(share, colour, theme), setter.text(text, size=SMALL)]
            for name, share, colour, text in probe.bars
        ]
        parts.append(setter.grid(rows, 0.4, 0.05, (1, 0, 0)))
    box = setter.framed(setter.column(*parts, gap=0.1, align=0), "muted")
    left, top = pointer.x() + 1.2 * theme.em, pointer.y() + 1.2 * theme.em
    left = left if left + box.width < whole.right() else pointer.x() - theme.em - box.width
    top = top if top + box.height < whole.bottom() else pointer.y() - theme.em - box.height
    box.paint(canvas, max(left, 1), max(top, 1) + box.ascent)
