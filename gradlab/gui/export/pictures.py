"""A card, the board or the stage as PNG, SVG or PDF, and the descent as a GIF."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import QBuffer, QMarginsF, QRect, QSize, QSizeF
from PySide6.QtGui import QImage, QImageWriter, QPageSize, QPainter, QPdfWriter, QTransform
from PySide6.QtSvg import QSvgGenerator

from gradlab.gui.style.theme import CODE_FAMILY, FAMILY, Theme
from gradlab.text.language import tr
from gradlab.text.refusals import refuse_above

if TYPE_CHECKING:
    from PIL.Image import Image

CLIPBOARD_SCALE = 2.0
_MOST_PIXELS, _MOST_GIF_PIXELS = 150_000_000, 4_000_000
# Not the screen's own, which is 72 on a Mac.
_DOTS_AN_INCH = 96
# A column's name can hold characters that XML does not allow, and Qt writes them as they are.
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class Page(Protocol):
    def size(self) -> QSize: ...
    def paint_page(self, painter: QPainter) -> None: ...


class _SvgPainter(QPainter):
    def restore(self) -> None:
        """After a clip within a clip, Qt's SVG keeps the inner one unless the outer one is set again."""
        super().restore()
        if self.hasClipping():
            self.setClipPath(self.clipPath())


def _paint(page: Page, painter: QPainter, theme: Theme) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillRect(QRect(0, 0, page.size().width(), page.size().height()), theme.colour("card"))
    page.paint_page(painter)
    painter.restore()


def image(page: Page, theme: Theme, scale: float) -> QImage:
    size = page.size() * scale
    refuse_above(_MOST_PIXELS, size.width() * size.height(), tr("pixels"))
    picture = QImage(size, QImage.Format.Format_RGB32)
    picture.fill(theme.colour("card"))
    with QPainter(picture) as painter:
        painter.scale(scale, scale)
        _paint(page, painter, theme)
    return picture


def _buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    return buffer


def pdf(page: Page, theme: Theme, turns: Iterable[object] = (None,), to_a_sheet: int = 1) -> bytes:
    """The page at each turn of the iterable, which may change what it shows.

    Several to a sheet keep its area.
    """
    buffer, scale, size = _buffer(), to_a_sheet**-0.5, page.size()
    writer = QPdfWriter(buffer)
    writer.setCreator("gradlab")
    writer.setResolution(_DOTS_AN_INCH)
    writer.setPageSize(
        QPageSize(
            QSizeF(size.width(), size.height() * to_a_sheet) * scale / _DOTS_AN_INCH,
            QPageSize.Unit.Inch,
            "",
            QPageSize.SizeMatchPolicy.ExactMatch,
        )
    )
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        for number, _ in enumerate(turns):
            if number and not number % to_a_sheet:
                writer.newPage()
            painter.setTransform(
                QTransform.fromScale(scale, scale).translate(0, number % to_a_sheet * size.height())
            )
            _paint(page, painter, theme)
    return bytes(buffer.data().data())


def picture(page: Page, theme: Theme, suffix: str, scale: float) -> bytes:
    if suffix == ".pdf":
        return pdf(page, theme)
    buffer = _buffer()
    if suffix == ".png":
        QImageWriter(buffer, b"png").write(image(page, theme, scale))
    else:
        generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
        generator.setOutputDevice(buffer)
        generator.setTitle("gradlab")
        generator.setResolution(_DOTS_AN_INCH)
        generator.setSize(page.size())
        generator.setViewBox(QRect(0, 0, page.size().width(), page.size().height()))
        with _SvgPainter(generator) as painter:
            _paint(page, painter, theme)
        svg = _NOT_XML.sub("?", bytes(buffer.data().data()).decode("utf-8", "replace"))
        # A viewer without this font would fall back on one with serifs, or on none.
        for family, others in ((FAMILY, "Inter, Arial, sans-serif"), (CODE_FAMILY, "monospace")):
            svg = re.sub(f'(<[^>]*font-family="{family})', rf"\1, {others}", svg)
        return svg.encode("utf-8")
    return bytes(buffer.data().data())


def animation(
    page: Page,
    theme: Theme,
    scale: float,
    timing: list[tuple[int, int]],
    turn_to: Callable[[int, float], Iterator[float]],
) -> Iterator[float | bytes]:
    """Yield the share done again and again, and last the GIF.

    `timing` has each frame's step and milliseconds, and `turn_to(step, share)` brings the page to a step.
    """
    from PIL import Image

    refuse_above(_MOST_GIF_PIXELS, round(page.size().width() * page.size().height() * scale**2), tr("pixels"))
    steps, durations = zip(*timing, strict=True)

    def grab() -> Image.Image:
        shot = image(page, theme, scale).convertToFormat(QImage.Format.Format_RGB888)
        return Image.frombytes(
            "RGB", (shot.width(), shot.height()), bytes(shot.constBits()), "raw", "RGB", shot.bytesPerLine()
        )

    # One palette for all the frames is nine times faster, and does not flicker.
    yield from turn_to(steps[len(steps) // 3], 0.0)
    palette = grab().quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    frames: list[Image.Image] = []
    for step in steps:
        yield from turn_to(step, len(frames) / len(steps))
        frames.append(grab().quantize(palette=palette, dither=Image.Dither.NONE))
    # Compressing takes seconds, in which the window must still answer.
    thread = ThreadPoolExecutor(1)
    compressed = thread.submit(_gif, frames, durations)
    thread.shutdown(wait=False)
    while not compressed.done():
        yield 1.0
    yield compressed.result()


def _gif(frames: list["Image"], durations: tuple[int, ...]) -> bytes:
    content = io.BytesIO()
    frames[0].save(
        content,
        "GIF",
        save_all=True,
        append_images=frames[1:],
        duration=durations if frames[1:] else 0,
        loop=0,
        optimize=False,
    )
    return content.getvalue()
