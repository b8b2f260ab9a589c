"""A dashed line in a drag takes a quicker way to the screen, and must still look the same."""

import numpy as np
import pyqtgraph as pg
import pytest
from PySide6.QtGui import QImage, QPainter

from gradlab.gui.application import application
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import Canvas
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.style.theme import Theme

X = np.linspace(0.1, 0.9, 80)


def opacities(line, hurried):
    application()
    image = QImage(400, 300, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        line.paint(Canvas(painter, Viewport(0, 0, 400, 300, (0, 1, 0, 1)), Theme(), 1.0, hurried))
    return pg.functions.ndarray_from_qimage(image)[..., 3].astype(float)


@pytest.mark.parametrize(
    "y",
    [0.2 + 0.6 * X, 0.5 + 0.05 * X**2, np.where(abs(X - 0.5) < 0.1, np.nan, X)],
    ids=["straight", "slightly bent", "broken"],
)
def test_hurried_dashes_lie_where_careful_ones_do(y):
    line = Line(X, y, "exact", dash="dash")
    careful = opacities(line, hurried=False)
    assert np.abs(opacities(line, hurried=True) - careful).sum() < 0.1 * careful.sum()
