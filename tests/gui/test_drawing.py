import numpy as np
import pytest
from PySide6.QtGui import QImage, QPainter

from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import THICK, Canvas
from gradlab.gui.plotting.viewport import Viewport, envelope
from gradlab.gui.style.theme import Theme

PORT = Viewport(0, 0, 100, 100, (0, 1, 0, 1))


@pytest.mark.parametrize("far", [1e3, 1e16, 1e150, 1e290])
def test_a_segment_to_far_away_is_cut_at_the_edge_in_its_true_direction(far):
    outward, inward = PORT.clipped(np.array([[50, 50, 2 * far, 50 + far], [2 * far, 50 + far, 50, 50]]))
    assert outward == pytest.approx([50, 50, 112, 81], abs=1)
    assert inward == pytest.approx([112, 81, 50, 50], abs=1)


def test_what_misses_the_view_or_is_not_finite_is_dropped():
    segments = np.array(
        [[2000, 0, 3000, 50], [0, 0, np.nan, 0], [np.inf, 0, -np.inf, 0], [-50, 200, 500, 200]]
    )
    assert len(PORT.clipped(segments)) == 0


def test_an_endless_bounce_is_drawn_once(qapp):
    picture = QImage(100, 100, QImage.Format.Format_RGB32)
    picture.fill(0xFFFFFF)
    with QPainter(picture) as painter:
        Line([0.1, 0.9] * 3000, [0.5] * 6000, "iterate", THICK).paint(Canvas(painter, PORT, Theme(), 1.0))
    assert picture.pixelColor(50, 50) == Theme().colour("iterate")


def test_a_crawling_line_keeps_its_ends_and_its_gaps(qapp):
    x = np.linspace(0.1, 0.9, 4000)
    picture = QImage(100, 100, QImage.Format.Format_RGB32)
    picture.fill(0xFFFFFF)
    with QPainter(picture) as painter:
        line = Line(x, np.where(abs(x - 0.5) < 0.09, np.nan, 0.5), "iterate", THICK)
        line.paint(Canvas(painter, PORT, Theme(), 1.0))
    inked = {column for column in range(100) if picture.pixelColor(column, 50) == Theme().colour("iterate")}
    assert inked >= {*range(10, 42), *range(59, 91)}
    assert not inked & {*range(7), *range(44, 56), *range(93, 100)}


def test_thinning_keeps_the_extremes():
    y = np.random.default_rng(0).normal(size=100_000)
    kept = envelope(np.arange(len(y), dtype=float), y)
    assert len(kept) <= 802
    assert {0, y.argmin(), y.argmax(), len(y) - 1} <= set(kept)


@pytest.mark.parametrize(("most", "steps"), [(3, [0, 10, 100, 1000, 10000]), (2, [0, 100, 10000])])
def test_a_narrow_logarithmic_step_axis_names_its_end(most, steps):
    places = [place for place, _ in ticks.steps_logarithmic(-0.08, 4.4, most)]
    assert places == pytest.approx(np.log10(1 + np.array(steps)))


def test_ticks_tell_close_values_apart():
    assert [label for _, label in ticks.linear(2000.05, 2000.35, 4)] == ["2000.1", "2000.2", "2000.3"]
