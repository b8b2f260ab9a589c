"""The values of J at which contours are drawn."""

import numpy as np
import pytest

from gradlab.core.analyses.rings import round_levels


@pytest.mark.parametrize("floor", [0, 0.4416, 0.149, 7.55])
def test_rounding_never_brings_two_contours_together(floor):
    heights = round_levels(floor, 0, 1) - floor
    assert len(heights) == 8
    assert np.min(heights[1:] / heights[:-1]) > 1.6
