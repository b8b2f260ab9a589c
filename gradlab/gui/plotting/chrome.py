"""What surrounds a plot: legend, axis titles, note, and the probe's box."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt

from gradlab.gui.plotting.boxes import Box, Typesetter
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Key, Probe
from gradlab.gui.plotting.marks import Canvas, pen
from gradlab.gui.plotting.picture import Picture
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.style.theme import HEADLINE, SMALL, Theme

_LINE, _HEADLINE_LINE = 1.25, 1.6
_SAMPLE, _GAP = 1.5, 1.0
_WRAP = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft


@dataclass(frozen=True)
class Margins:
    """In pixels: the room for what stands above the plot, for the note, and for the y ticks."""

    above: float = 0.0
    note: float = 0.0
    tick_width: float = 0.0

    def around(self, whole: QRectF, axes: Axes | None, has_ticks: bool, theme: Theme) -> QRectF:
        """The area left for the plot."""
        line = _LINE * theme.em
        titled = bool(axes and axes.x_label)
        left = self.tick_width + line * bool(axes and axes.y_label) + 0.3 * theme.em
        top = self.above + 0.55 * theme.em
        bottom = line * (has_ticks + titled) + self.note + 0.15 * theme.em
        area = whole.adjusted(round(left), round(top), -theme.px(0.8 if has_ticks else 0.3), -round(bottom))
        return QRectF(area.left(), area.top(), max(area.width(), 10), max(area.height(), 10))


def _key_width(key: Key, theme: Theme) -> float:
    text = max(theme.width(key.text, SMALL), key.least * theme.em)
    return text + theme.em * ((0.9 if key.shape else _SAMPLE) + 0.35 + _GAP)


def key_fits(text: str, width: float, theme: Theme) -> bool:
    """On one row of a legend, in a card so wide."""
    return _key_width(Key(text, ""), theme) - 0.5 * _GAP * theme.em <= width


def _legend_rows(legend: Sequence[Key], width: float, theme: Theme) -> list[list[Key]]:
    rows: list[list[Key]] = []
    used = 0.0
    for key in legend:
        key_width = _key_width(key, theme)
        used += key_width
        if not rows or used > width + 0.5 * _GAP * theme.em:
            rows.append([])
            used = key_width
        rows[-1].append(key)
    return rows


def _banner_height(picture: Picture, theme: Theme) -> float:
    """Return the room for the banner, with a gap that parts it from a legend."""
    if not picture.banner:
        return 0.0
    return picture.banner.height + 0.5 * theme.em * bool(picture.legend)


def margins_for(picture: Picture, whole: QRectF, theme: Theme) -> Margins:
    above = _LINE * theme.em * len(_legend_rows(picture.legend, whole.width(), theme))
    above += _HEADLINE_LINE * theme.em * bool(picture.overflow) + _banner_height(picture, theme)
    return Margins(round(above), _note_height(picture.note, whole.width(), theme))


def usual_margins(width: float, theme: Theme) -> Margins:
    """Return the room for one row of legend and a note of two lines."""
    return Margins(round(_LINE * theme.em), _note_height("x\nx", width, theme))


@lru_cache(64)
def _note_height(note: str, width: float, theme: Theme) -> float:
    area = theme.metrics(SMALL).boundingRect(QRectF(0, 0, width - theme.em, 1e4), _WRAP, note)
    return float(np.ceil(area.height() + 0.2 * theme.em)) if note else 0.0


def paint_above(canvas: Canvas, picture: Picture, whole: QRectF) -> None:
    painter, theme, top = canvas.painter, canvas.theme, whole.top()
    if picture.overflow:
        painter.setFont(theme.font(HEADLINE, True))
        painter.setPen(theme.colour(picture.overflow.colour))
        painter.drawText(QPointF(0.5 * theme.em, top + HEADLINE * theme.em), picture.overflow.text)
        top += _HEADLINE_LINE * theme.em
    if banner := picture.banner:
        banner.paint(canvas, max((whole.width() - banner.width) / 2, 0), top + banner.ascent + 2)
        top += _banner_height(picture, theme)
    painter.setFont(theme.font(SMALL))
    for index, row in enumerate(_legend_rows(picture.legend, whole.width(), theme)):
        x = whole.left() + 0.5 * theme.em
        for key in row:
            _paint_key(canvas, key, x, top + (index + 0.5) * _LINE * theme.em)
            x += _key_width(key, theme)


def _paint_key(canvas: Canvas, key: Key, x: float, y: float) -> None:
    painter, theme = canvas.painter, canvas.theme
    sample = theme.em * (0.9 if key.shape else _SAMPLE)
    if key.shape:
        here = Viewport(x + sample / 2, y, 1, 1, (0, 1, -1, 0))
        Dots(0, 0, key.colour, key.shape, 0.7, key.style).paint(replace(canvas, viewport=here))
    else:
        painter.setPen(pen(theme.colour(key.colour), canvas.thickness(key.width), key.dash))
        painter.drawLine(QPointF(x, y), QPointF(x + sample - 1, y))
    painter.setPen(theme.colour("text"))
    painter.drawText(QPointF(x + sample + 0.35 * theme.em, y + 0.35 * SMALL * theme.em), key.text)


def _within(title: str, room: float, theme: Theme, shorter: Sequence[str] = ()) -> str:
    """A title that is too long gives way to a shorter one, or loses what follows its comma.

    Only a very long name is then elided.
    """
    versions = [title, *(shorter or [title.rpartition(", ")[0] or title])]
    title = next((text for text in versions if theme.width(text, SMALL) <= room), versions[-1])
    return theme.metrics(SMALL).elidedText(title, Qt.TextElideMode.ElideRight, room)


def paint_titles(canvas: Canvas, axes: Axes | None, note: str, whole: QRectF, note_height: float) -> None:
    painter, theme, area = canvas.painter, canvas.theme, canvas.viewport.rect
    line, centred = _LINE * theme.em, Qt.AlignmentFlag.AlignCenter
    painter.setFont(theme.font(SMALL))
    painter.setPen(theme.colour("muted"))
    below = whole.bottom() - note_height - 0.1 * theme.em
    if axes and axes.x_label:
        label = _within(axes.x_label, area.width(), theme)
        painter.drawText(QRectF(area.left(), below - line, area.width(), line), centred, label)
    if axes and axes.y_label:
        # A long title reaches down into the empty corner beside the x axis.
        top = area.top() - theme.em / 2
        room = max(below - top, area.height() + theme.em)
        label = _within(axes.y_label, room, theme, axes.shorter_y_labels)
        middle = max(area.center().y(), top + theme.width(label, SMALL) / 2)
        painter.save()
        painter.translate(whole.left() + 0.15 * theme.em, middle)
        painter.rotate(-90)
        painter.drawText(QRectF(-room / 2, 0, room, line), centred, label)
        painter.restore()
    if note and note_height:
        painter.drawText(
            QRectF(
                whole.left() + 0.5 * theme.em, below + 0.2 * theme.em, whole.width() - theme.em, note_height
            ),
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
