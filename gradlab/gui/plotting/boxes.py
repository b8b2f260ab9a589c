"""A small typesetter for the blackboard views: text, formulas and matrices in rows and columns."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QPolygonF

from gradlab.gui.plotting import formula
from gradlab.gui.plotting.formula_words import formula_in_words
from gradlab.gui.plotting.marks import Canvas, pen
from gradlab.gui.style.theme import Theme

# TeX's letters are smaller than the window's at the same nominal size.
_TEX_SIZE = 1.2
# In ems, between a frame and what it holds.
FRAME_PAD = 0.35


@dataclass(frozen=True)
class Box:
    """`paint(canvas, left, baseline)` draws it, and `words()` reads it out for a screen reader."""

    width: float
    ascent: float
    descent: float
    paint: Callable[[Canvas, float, float], None] = lambda canvas, left, baseline: None
    words: Callable[[], str] = str

    @property
    def height(self) -> float:
        return self.ascent + self.descent


def _read(boxes: Iterable[Box], between: str = " ") -> str:
    return between.join(filter(None, (box.words() for box in boxes)))


def _read_rows(rows: Sequence[Sequence[Box]]) -> str:
    """The commas and semicolons keep the numbers of a table apart."""
    lines = filter(None, (_read(row, ", ") for row in rows))
    return " ".join(line if line[-1] in ".!?:;," else f"{line};" for line in lines).removesuffix(";")


def assembled(parts: list[tuple[Box, float, float]], width: float, ascent: float, descent: float) -> Box:
    """Each part comes with its left and its baseline."""

    def paint(canvas: Canvas, left: float, baseline: float) -> None:
        for box, dx, dy in parts:
            box.paint(canvas, left + dx, baseline + dy)

    return Box(width, ascent, descent, paint, lambda: _read(box for box, _, _ in parts))


class Typesetter:
    """Gaps and sizes are in ems."""

    def __init__(self, theme: Theme) -> None:
        self.theme = theme

    def text(
        self, text: str, colour: str = "text", size: float = 1.0, bold: bool = False, italic: bool = False
    ) -> Box:
        font = self.theme.font(size, bold)
        if italic:
            font = QFont(font)
            font.setItalic(True)
        metrics = self.theme.metrics(size, bold)
        paint = self._painting(text, font, colour)
        return Box(
            self.theme.width(text, size, bold), metrics.ascent(), metrics.descent(), paint, lambda: text
        )

    def code(self, text: str, colour: str = "text") -> Box:
        """Returns monospaced text, on a line as high as that of ordinary text."""
        metrics = self.theme.metrics()
        paint = self._painting(text, self.theme.code_font(), colour)
        return Box(self.theme.code_width(text), metrics.ascent(), metrics.descent(), paint, lambda: text)

    def _painting(self, text: str, font: QFont, colour: str) -> Callable[[Canvas, float, float], None]:
        ink = self.theme.colour(colour)

        def paint(canvas: Canvas, left: float, baseline: float) -> None:
            canvas.painter.setFont(font)
            canvas.painter.setPen(ink)
            canvas.painter.drawText(QPointF(left, baseline), text)

        return paint

    def tex(self, tex: str, colour: str = "text", size: float = 1.0, display: bool = False) -> Box:
        """TeX with a mistake shows as it was typed."""
        set_formula = formula.typeset(tex, display)
        if set_formula is None:
            return self.text(tex, "bad", size)
        set_formula = formula.in_theme(set_formula, self.theme)
        scale, ink = _TEX_SIZE * size * self.theme.em, self.theme.colour(colour).name()
        box = Box(set_formula.width * scale, set_formula.ascent * scale, set_formula.descent * scale)

        def paint(canvas: Canvas, left: float, baseline: float) -> None:
            painter, area = canvas.painter, QRectF(left, baseline - box.ascent, box.width, box.height)
            if canvas.ratio is None:
                formula.render(set_formula, painter, area, ink)
                return
            zoom = painter.deviceTransform().m11()
            pixmap = formula.rendered(set_formula, round(box.width * zoom), round(box.height * zoom), ink)
            painter.drawPixmap(
                QRectF(area.topLeft(), pixmap.size().toSizeF() / zoom), pixmap, QRectF(pixmap.rect())
            )

        return Box(box.width, box.ascent, box.descent, paint, lambda: formula_in_words(tex))

    def swatch(self, colour: str) -> Box:
        """A short line, to stand for a curve."""
        em = self.theme.em

        def paint(canvas: Canvas, left: float, baseline: float) -> None:
            canvas.painter.fillRect(
                QRectF(left, baseline - 0.48 * em, 1.2 * em, 0.24 * em), self.theme.colour(colour)
            )

        return Box(1.2 * em, 0.7 * em, 0, paint)

    def row(self, *boxes: Box, gap: float = 0.4) -> Box:
        parts, left = [], 0.0
        for box in boxes:
            parts.append((box, left, 0.0))
            left += box.width + gap * self.theme.em
        width = max(left - gap * self.theme.em, 0)
        return assembled(
            parts,
            width,
            max((b.ascent for b in boxes), default=0),
            max((b.descent for b in boxes), default=0),
        )

    def column(self, *boxes: Box, gap: float = 0.5, align: float = 0.5) -> Box:
        """Centred on the line of the text around it. `align` is 0 for left, 1 for right."""
        return self.grid([[box] for box in boxes], row_gap=gap, align=align)

    def grid(
        self,
        rows: Sequence[Sequence[Box]],
        gap: float = 1.0,
        row_gap: float = 0.15,
        align: float | Sequence[float] = 1.0,
        least: float = 0.0,
        shaded: Sequence[int] = (),
    ) -> Box:
        """`least` is the narrowest a column gets, which keeps changing numbers from shifting the rest."""
        em = self.theme.em
        widths = [max(least * em, *(box.width for box in column)) for column in zip(*rows, strict=True)]
        aligns = [align] * len(widths) if isinstance(align, int | float) else align
        width = sum(widths) + gap * em * (len(widths) - 1)
        parts, top = [], 0.0
        for index, row in enumerate(rows):
            ascent, descent, left = max(box.ascent for box in row), max(box.descent for box in row), 0.0
            if index in shaded:
                parts.append((self._shade(width, ascent, descent), 0.0, top + ascent))
            for box, room, share in zip(row, widths, aligns, strict=True):
                parts.append((box, left + share * (room - box.width), top + ascent))
                left += room + gap * em
            top += ascent + descent + row_gap * em
        height = top - row_gap * em
        ascent = height / 2 + 0.33 * em
        table = assembled([(box, dx, dy - ascent) for box, dx, dy in parts], width, ascent, height - ascent)
        return Box(width, ascent, table.descent, table.paint, lambda: _read_rows(rows))

    def _shade(self, width: float, ascent: float, descent: float) -> Box:
        def paint(canvas: Canvas, left: float, baseline: float) -> None:
            area = QRectF(left, baseline - ascent, width, ascent + descent)
            canvas.painter.fillRect(area.adjusted(-4, -1, 4, 1), self.theme.colour("hover"))

        return Box(width, ascent, descent, paint)

    def matrix(
        self,
        rows: Sequence[Sequence[str]],
        colour: str = "text",
        least: float = 3.6,
        heads: Sequence[str] = (),
        shaded: Sequence[int] = (),
        diagonal: bool = False,
    ) -> Box:
        """`heads` stand over the columns, outside the brackets. `diagonal` highlights those entries."""
        above = [[self.text(head, "muted") for head in heads]] if heads else []
        cells = [[self.text(cell, colour) for cell in row] for row in rows]
        if diagonal:
            for k, row in enumerate(cells):
                row[k] = self.backed(row[k], "track")
        body = self.grid([*above, *cells], 0.7, 0.05, least=least, shaded=[k + len(above) for k in shaded])
        lip, head = 0.3 * self.theme.em, above[0][0].height if heads else 0.0
        body = assembled([(body, 0, -head / 2)], body.width, body.ascent + head / 2, body.descent - head / 2)

        def paint(canvas: Canvas, left: float, baseline: float) -> None:
            body.paint(canvas, left + 1.3 * lip, baseline)
            canvas.painter.setPen(pen(self.theme.colour("muted"), 0.09 * self.theme.em))
            top, bottom = baseline - body.ascent + head, baseline + body.descent
            for x, inward in ((left, lip), (left + body.width + 2.6 * lip, -lip)):
                corners = ((x + inward, top), (x, top), (x, bottom), (x + inward, bottom))
                canvas.painter.drawPolyline(QPolygonF([QPointF(*corner) for corner in corners]))

        return Box(body.width + 2.6 * lip, body.ascent, body.descent, paint, lambda: f"[{body.words()}]")

    def headed(self, heading: Box, box: Box) -> Box:
        """A box with a heading above it, its own baseline kept."""
        width, lift = max(heading.width, box.width), box.ascent + heading.descent + 0.3 * self.theme.em
        parts = [(heading, (width - heading.width) / 2, -lift), (box, (width - box.width) / 2, 0.0)]
        return assembled(parts, width, lift + heading.ascent, box.descent)

    def backed(self, box: Box, colour: str = "card") -> Box:
        """On a patch of colour. The card's own colour hides a line behind it."""

        def paint(canvas: Canvas, left: float, baseline: float) -> None:
            canvas.painter.fillRect(
                QRectF(left - 2, baseline - box.ascent, box.width + 4, box.height), self.theme.colour(colour)
            )
            box.paint(canvas, left, baseline)

        return Box(box.width, box.ascent, box.descent, paint, box.words)

    def padded(self, box: Box) -> Box:
        """Return the box with the room around it that a frame would take."""
        pad = FRAME_PAD * self.theme.em
        return assembled([(box, pad, 0)], box.width + 2 * pad, box.ascent + pad, box.descent + pad)

    def framed(self, box: Box, colour: str) -> Box:
        pad = FRAME_PAD * self.theme.em

        def paint(canvas: Canvas, left: float, baseline: float) -> None:
            canvas.painter.setPen(pen(self.theme.colour(colour), 0.1 * self.theme.em))
            canvas.painter.setBrush(self.theme.tint(colour, 0.07))
            area = QRectF(left, baseline - box.ascent - pad, box.width + 2 * pad, box.height + 2 * pad)
            canvas.painter.drawRoundedRect(area, pad, pad)
            box.paint(canvas, left + pad, baseline)

        return Box(box.width + 2 * pad, box.ascent + pad, box.descent + pad, paint, box.words)

    def paragraph(
        self,
        text: str,
        width: float,
        colour: str = "text",
        size: float = 1.0,
        align: float = 0.0,
        bold: bool = False,
    ) -> Box:
        """Plain text, wrapped to a width in pixels."""
        words = [self.text(word, colour, size, bold) for word in re.findall(r"[^ \t\r\n]+", text)]
        return self.wrapped(words, width, size, align)

    def wrapped(self, words: Sequence[Box], width: float, size: float, align: float = 0.0) -> Box:
        space, lines, used = self.theme.width(" ", size), list[list[Box]]([[]]), 0.0
        for word in words:
            if lines[-1] and used + word.width > width:
                lines.append([])
                used = 0.0
            lines[-1].append(word)
            used += word.width + space
        column = self.column(
            *(self.row(*line, gap=space / self.theme.em) for line in lines), gap=0.15 * size, align=align
        )
        return replace(column, words=lambda: _read(words))
