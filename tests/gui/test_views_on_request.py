"""The layers that lesson A asks for in its last two chapters, against plain NumPy."""

import numpy as np
from pytest import approx

from gradlab.core.data.dataset import Role
from gradlab.gui.plotting.areas import Rectangles
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.lines import Line, Segments
from gradlab.gui.views.generalisation.small_fit import small_curve
from tests.gui.test_views import show
from tests.gui.test_views_of_fits import points_in


def test_a_validation_residual_runs_from_its_point_to_the_fit(user):
    show(user, "fit", "lecture-sine", display__show=["validation-residuals"])
    (bars,) = user.marks("fit", Segments, "validation-residuals")
    x, y = points_in(user, Role.VALIDATION)
    cubic = np.polyfit(*points_in(user, Role.TRAINING), 3)
    assert np.array([bars.x0, bars.y0, bars.y1]) == approx(np.array([x, y, np.polyval(cubic, x)]))


def test_softmax_goes_from_scores_through_exponentials_to_probabilities(user):
    def heights(layers):
        user.set({"display.show": layers})
        return np.array([user.marks("probabilities", Rectangles, colour=f"class{k}")[0].y1 for k in range(3)])

    show(user, "probabilities", "three-blobs", solver="exact")
    scores, exponentials, probabilities = heights(["class-scores"]), heights(["exponentials"]), heights([])
    assert exponentials == approx(np.exp(scores))
    assert probabilities == approx(exponentials / exponentials.sum())


def test_the_newest_refit_is_the_fit_to_the_points_drawn_with_it(user):
    show(user, "fan", "lecture-sine", display__sample=3)
    (dots,) = user.marks("fan", Dots, "points")
    *earlier, newest = user.marks("fan", Line, "refits")
    assert len(earlier) == 2
    assert dots.y != approx(points_in(user, Role.TRAINING)[1])
    assert newest.y == approx(np.polyval(np.polyfit(dots.x, dots.y, 3), newest.x))


def test_a_row_of_the_table_pictures_its_own_fit(user):
    show(user, "errors", "lecture-sine", display__show=["small-fits"])
    x, y = small_curve(user.scene.data, user.scene.model)
    assert y == approx(np.polyval(np.polyfit(*points_in(user, Role.TRAINING), 3), x))
