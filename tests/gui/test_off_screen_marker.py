"""Where the arrow for a place out of view stands, and which way it points."""

import math

import numpy as np
import pytest

from gradlab.gui.plotting.annotations import OffScreenMarker
from gradlab.gui.plotting.viewport import Viewport

PORT = Viewport(0, 0, 100, 100, (0, 10, 0, 10))


@pytest.mark.parametrize("step", [12, 100, 4000])
def test_the_arrow_stays_where_a_rising_curve_leaves_the_view(step):
    curve = np.array([[0, 7], [step, 7 + 0.2 * step]])
    tip, angle = OffScreenMarker(*curve[-1], "iterate", trail=curve).pointing(PORT)
    assert (tip.x(), tip.y(), angle) == pytest.approx((97, 10, -math.atan(0.2)))


@pytest.mark.parametrize("size", [1e10, 1e250, 1e307])
def test_a_vast_place_keeps_its_direction(size):
    _, angle = OffScreenMarker(4 * size, size, "iterate").pointing(PORT)
    assert angle == pytest.approx(-math.atan(0.25))


def test_an_infinite_height_keeps_its_place_across():
    tip, angle = OffScreenMarker(6, np.inf, "iterate").pointing(PORT)
    assert (tip.x(), tip.y(), angle) == pytest.approx((60, 3, -math.pi / 2))
