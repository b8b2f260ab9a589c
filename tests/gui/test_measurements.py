"""The layers that write numbers beside what they measure, on points that can be worked by hand."""

import numpy as np
from pytest import approx
from scipy.stats import norm

from gradlab.files.lesson_edits import applied
from gradlab.gui.plotting.annotations import Arrow
from gradlab.gui.plotting.boxes import Typesetter
from gradlab.text.numerals import number
from tests.gui.test_views import numbers, show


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


def test_the_gradient_is_drawn_in_proportion_from_its_partial_derivatives(user):
    on_four_points(user, "surface", "partial-derivatives", "uphill")
    tips = [arrow.end for arrow in user.marks("surface", Arrow)]
    # The steepest curvature is 8.4, so the arrows have a ninth of their length.
    assert 9 * (np.array(tips) - (1, 2)) == approx(np.array([(2, 0), (0, 5), (2, 5), (-2, -5)]))


def test_the_bars_of_the_bells_are_the_normal_densities(user):
    on_four_points(user, "fit", "iterate", "bells", "densities")
    expected = norm.pdf([-1, 2, 1, 2], scale=np.sqrt(0.7))
    assert {f"{density:.2g}" for density in expected} <= set(user.texts("fit"))


def test_two_lines_are_each_labelled_with_their_loss_and_likelihood(user):
    on_four_points(user, "fit", "iterate", "exact", "densities")
    for residuals in ([-1, 2, 1, 2], [-0.8, 1.4, -0.4, -0.2]):
        likelihood = norm.pdf(residuals, scale=np.sqrt(0.7)).prod()
        label = f"J = {np.mean(np.square(residuals)):.3g}, likelihood "
        (written,) = (text.removeprefix(label) for text in user.texts("fit") if text.startswith(label))
        assert written == number(likelihood, 2)


def test_the_projection_compares_the_lengths_of_two_residuals(user):
    show(user, "projection", solver="exact", start=[[2, -0.5]], display__show=["iterate", "residual-values"])
    user.set({"points": applied(user.scene, {"points": [[0, 1], [1, 5], [2, 3]]}).data})
    assert {"length 4.15", "length 2.45"} <= set(user.texts("projection"))


def test_the_normal_equations_can_hide_their_solution(user):
    on_four_points(user, "normal")
    assert numbers(user, "normal") == approx([4, 6, 6, 14, 1.2, 1.2, 12, 24])
    user.set({"display.hide": ["all", "exact"]})
    assert numbers(user, "normal") == approx([4, 6, 6, 14, 12, 24])


def test_the_refits_are_measured_in_three_places_and_are_closest_in_the_middle(user):
    show(user, "fan", display__show=["widths"])
    user.settle()
    left, middle, right = (float(text.split()[1]) for text in user.texts("fan") if text.startswith("width"))
    assert middle < min(left, right)


def test_the_table_of_the_gradient_ends_in_its_two_means(user, monkeypatch):
    written, text = set(), Typesetter.text

    def recording(setter, words, *rest, **named):
        written.add(words)
        return text(setter, words, *rest, **named)

    monkeypatch.setattr(Typesetter, "text", recording)
    on_four_points(user, "matrices", "gradient-table")
    user.texts("matrices")
    assert {"12", "mean = 2", "mean = 5"} <= written
