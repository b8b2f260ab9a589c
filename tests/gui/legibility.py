"""Everything that the window writes, as it is painted, and what is wrong with it."""

from contextlib import contextmanager
from dataclasses import dataclass
from unittest.mock import patch

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QImage, QPainter
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QWidget

from gradlab.gui.panels.lesson_text import LessonText
from gradlab.gui.panels.verdict import VerdictBar
from gradlab.gui.plotting import formula
from gradlab.gui.plotting.annotations import Arrow, OffScreenMarker
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.labels import Label, Lettering
from gradlab.gui.widgets.plot import Plot
from gradlab.gui.widgets.readout import Readout
from gradlab.gui.widgets.slider import Slider

# In ems: a plot with axes needs at least this much.
LEAST_PLOT = 12, 5.5


@dataclass(frozen=True)
class Written:
    """`ink` is where its glyphs are, in the widget's pixels."""

    text: str
    ink: QRectF
    pixels: float
    cut: bool


def _ink(metrics, place, flags, text):
    if isinstance(place, QPointF):
        indent = QPointF(metrics.horizontalAdvance(text[: len(text) - len(text.lstrip())]), 0)
        return metrics.tightBoundingRect(text.strip()).translated(place + indent), False
    whole = metrics.boundingRect(QRectF(place), flags, text)
    slack = 0.2 * metrics.height()
    ink = whole.adjusted(0, slack, 0, -slack)
    return ink, not flags & Qt.TextFlag.TextDontClip and not QRectF(place).adjusted(-1, -1, 1, 1).contains(
        ink
    )


@contextmanager
def recording():
    written, elided = [], []
    draw, elide, render = QPainter.drawText, QFontMetricsF.elidedText, formula.render

    def note(painter, text, ink, pixels, cut):
        cut = cut or (
            painter.hasClipping() and not painter.clipBoundingRect().adjusted(-1, -1, 1, 1).contains(ink)
        )
        scale = np.hypot(painter.transform().m11(), painter.transform().m12())
        written.append(Written(text, painter.transform().mapRect(ink), pixels * scale, cut))

    def draw_text(painter, place, *rest):
        if rest[-1].strip():
            ink, cut = _ink(QFontMetricsF(painter.font()), place, int(rest[0]) if rest[1:] else 0, rest[-1])
            note(painter, rest[-1], ink, painter.font().pixelSize(), cut)
        draw(painter, place, *rest)

    def render_formula(tex, painter, area, colour):
        note(painter, "a formula", area.adjusted(2, 3, -2, -3), area.width() / tex.width, False)
        render(tex, painter, area, colour)

    def elide_text(metrics, text, *rest):
        shown = elide(metrics, text, *rest)
        elided.extend([text] * (shown != text))
        return shown

    with (
        patch.object(QPainter, "drawText", draw_text),
        patch.object(QFontMetricsF, "elidedText", elide_text),
        patch.object(formula, "render", render_formula),
    ):
        yield written, elided


def written_by(widget):
    """With the texts that were elided."""
    with recording() as (written, elided):
        if hasattr(widget, "paint_page"):
            with QPainter(picture := QImage(widget.size(), QImage.Format.Format_RGB32)) as painter:
                widget.paint_page(painter)
            del picture
        else:
            widget.grab()
    return written, elided


def faults_of_painted(widget, least):
    written, elided = written_by(widget)
    room = QRectF(widget.rect()).adjusted(-1, -1, 1, 1)
    yield from (f"elided: {text}" for text in elided)
    for index, one in enumerate(written):
        if one.cut or not room.contains(one.ink):
            yield f"clipped: {one.text}"
        if one.pixels < least - 0.01:
            yield f"{one.pixels:.1f} px: {one.text}"
        core = one.ink.adjusted(1, 1, -1, -1)
        yield from (
            f"overlap: {one.text} | {other.text}" for other in written[:index] if core.intersects(other.ink)
        )


def faults_of_control(widget):
    metrics, padding = widget.fontMetrics(), 4
    if isinstance(widget, QComboBox):
        text, padding = widget.currentText() or widget.placeholderText(), 2.1 * widget.font().pixelSize()
    else:
        text = widget.text().replace("&&", "&")
    if isinstance(widget, QLabel):
        padding = 0
        if widget.wordWrap():
            return
    hidden = 0 < widget.visibleRegion().boundingRect().width() < widget.width()
    if text and (metrics.horizontalAdvance(text) + padding > widget.width() + 0.5 or hidden):
        yield f"clipped: {text}"


def faults_of_plot(plot):
    em, port = plot.session.theme.em, plot.port
    if plot._axes and (port.width < LEAST_PLOT[0] * em or port.height < LEAST_PLOT[1] * em):
        yield f"squeezed to {port.width:.0f} × {port.height:.0f}"


def faults(window, least=None):
    """Text that is clipped, elided, overlapping or too small, and plots that are squeezed."""
    least, found = least or (14 if window.presenter.facing_the_class else 11), []
    for widget in window.findChildren(QWidget):
        if not widget.isVisible() or widget.window() is not window:
            continue
        own = []
        if isinstance(widget, Plot | Readout | VerdictBar | LessonText | Slider):
            own += faults_of_painted(widget, least)
        if isinstance(widget, Plot):
            own += faults_of_plot(widget)
        if isinstance(widget, Readout) and widget.text and not widget.fitted[0]:
            own.append(f"left out: {widget.text}")
        if isinstance(widget, QAbstractButton | QComboBox | QLabel | QLineEdit):
            own += faults_of_control(widget)
        found += [f"{widget.accessibleName() or type(widget).__name__}: {fault}" for fault in own]
    return found


def out_of_frame(card):
    """What a card points at, or has been told to draw, and does not show."""
    plot = card.plot
    port = plot.port
    for mark in plot.figure.marks:
        if isinstance(mark, OffScreenMarker) and mark.pointing(port):
            yield mark.text or mark.colour
        if (
            isinstance(mark, Dots)
            and mark.size >= 0.75
            and not port.holds(*port.pixels(mark.x, mark.y), margin=2).all()
        ):
            yield f"{mark.colour} {mark.shape}"
        if isinstance(mark, Arrow) and not port.holds(*port.pixels(*mark.end), margin=2):
            yield f"{mark.colour} arrow"
    shown = {mark.label.text for mark in plot.marks if isinstance(mark, Lettering)}
    for mark in plot.figure.marks:
        if isinstance(mark, Label) and mark.text and not mark.optional and mark.text not in shown:
            yield mark.text
