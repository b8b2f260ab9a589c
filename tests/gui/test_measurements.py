"""The layers that write numbers beside what they measure, on points that can be worked by hand."""

from pytest import approx

from gradlab.files.lesson_edits import applied
from gradlab.gui.plotting.annotations import Arrow
from tests.gui.test_views import show


def on_four_points(user, view, *layers):
    show(user, view, solver="descent", start=[[1, 2]], display__hide=["all"], display__show=layers)
    user.set({"points": applied(user.scene, {"points": [[0, 2], [1, 1], [2, 4], [3, 5]]}).data})


def test_the_line_is_labelled_with_its_weights_its_residuals_and_a_prediction(user):
    on_four_points(user, "fit", "iterate", "slope", "residual-values", "probe")
    user.set({"probe": [2.5]})
    assert {"w₀ = 1", "w₁ = 2", "r = −1", "r = 2", "r = 1", "ŷ = 6"} <= set(user.texts("fit"))
    user.set({"display.residuals": "squares"})
    assert {"r² = 1", "r² = 4"} <= set(user.texts("fit"))
    user.set({"display.show": ["probe"]})
    assert "y = ?" in user.texts("fit")
    assert "ŷ = 6" not in user.texts("fit")


def test_the_gradient_is_drawn_to_scale_from_its_partial_derivatives(user):
    on_four_points(user, "surface", "partial-derivatives", "uphill")
    tips = [arrow.end for arrow in user.marks("surface", Arrow)]
    assert tips == [approx(tip) for tip in [(3, 2), (1, 7), (3, 7), (-1, -3)]]
