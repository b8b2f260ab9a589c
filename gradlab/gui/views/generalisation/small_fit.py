"""A picture of one fit through the training points, small enough for a row of a table."""

from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPolygonF

from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Dataset
from gradlab.core.problem import Problem
from gradlab.core.settings import ModelSettings
from gradlab.core.solvers.neighbours import Neighbours
from gradlab.gui.plotting.boxes import Box
from gradlab.gui.plotting.figure import span
from gradlab.gui.plotting.marks import Canvas, pen
from gradlab.gui.style.theme import Theme

# The size of a picture, in ems.
WIDTH, HEIGHT = 7.0, 3.6
_MOST_POINTS = 200


def has_small_fits(data: Dataset) -> bool:
    """Return whether a fit is one curve, through so few points that each row can be solved at once."""
    return not (data.classes or data.coded) and len(data.features) == 1 and len(data.training) <= _MOST_POINTS


@lru_cache(32)
def small_curve(data: Dataset, settings: ModelSettings) -> tuple[Array, Array]:
    """Return x and y along the exact fit, which are empty if there is no such fit."""
    fit = Neighbours().best_fit(Problem(data, settings))
    if not fit:
        return np.zeros(0), np.zeros(0)
    own = data.x[data.training, 0]
    # A fit can spike at one point, between two samples.
    x = np.union1d(np.linspace(*span(own, 0.06), 200), own)
    return x, fit.scores_at(x[:, None])[0]


def small_fit(data: Dataset, settings: ModelSettings, theme: Theme) -> Box:
    """Return the picture. Its frame depends only on the points, so all the rows share one."""
    points = data.x[data.training, 0], data.y[data.training]
    x_range, y_range = span(points[0], 0.06), span(points[1], 0.2)
    width, height = WIDTH * theme.em, HEIGHT * theme.em
    ascent = height / 2 + 0.33 * theme.em

    def places(x: Array, y: Array, area: QRectF) -> list[QPointF]:
        across = (x - x_range[0]) / np.ptp(x_range)
        up = np.clip(np.nan_to_num((y - y_range[0]) / np.ptp(y_range)), -100, 100)
        return list(map(QPointF, area.left() + across * width, area.bottom() - up * height))

    curve = small_curve(data, settings)

    def paint(canvas: Canvas, left: float, baseline: float) -> None:
        painter, area = canvas.painter, QRectF(left, baseline - ascent, width, height)
        painter.save()
        painter.setPen(pen(theme.colour("track"), 0.06 * theme.em))
        painter.drawRect(area)
        painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
        painter.setPen(pen(theme.colour("exact"), 0.11 * theme.em))
        painter.drawPolyline(QPolygonF(places(*curve, area)))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("data"))
        for place in places(*points, area):
            painter.drawEllipse(place, 0.13 * theme.em, 0.13 * theme.em)
        painter.restore()

    return Box(width, ascent, height - ascent, paint)
