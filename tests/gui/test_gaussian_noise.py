"""The likelihood of a regression and the plots of residuals, against SciPy and plain NumPy."""

import numpy as np
import pytest
from pytest import approx
from scipy.stats import linregress, norm

from gradlab.files.catalogue import choosing, shipped_data
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.areas import Rectangles
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.inset import Inset
from gradlab.gui.plotting.lines import Line, Segments
from gradlab.study.scene.layouts import LAYOUTS
from gradlab.text.numerals import number
from tests.gui.test_views import best, cost, design, show
from tests.makers import points

CARDS = LAYOUTS["likelihood"].regression_cards


def note(user, view):
    return user.plot(view).figure.note


@pytest.mark.thorough
def test_the_tab_stays_on_the_line_and_a_drag_from_the_peak_lowers_the_likelihood(user):
    own = user.scene
    user.key("Ctrl+4")
    assert (user.session.detour, user.scene.data, user.scene.model) == (None, own.data, own.model)
    X, y = design(user)
    sigma = np.sqrt(cost(X, y, best(X, y)))
    user.drag(user.plot("peak"), user.pixel("peak", 0, 1.5), user.pixel("peak", 0.15, 1.5))
    w = np.array(user.scene.start[0])
    assert w == approx(best(X, y) + np.array([0, 0.15]), abs=0.002)
    (bars,) = user.marks("likelihood", Rectangles, colour="iterate")
    assert bars.y1 == approx(norm.pdf(y, X @ w, sigma)[np.argsort(X[:, 1])])
    for weights in (w, best(X, y)):
        logarithm = norm.logpdf(y, X @ weights, sigma).sum()
        totals = {number(np.exp(logarithm), 3), number(logarithm), number(cost(X, y, weights))}
        assert totals <= set(user.texts("likelihood"))
    (dots,) = user.marks("peak", Dots, colour="iterate")
    assert dots.x == approx(w[1] - best(X, y)[1])
    user.key("Ctrl+Z")
    assert user.scene.start == ()
    user.set(choosing("overlapping"))
    assert user.scene.display.cards == LAYOUTS["likelihood"].cards


def test_the_question_drags_the_line_far_from_the_results_tab_which_has_no_handles(user):
    user.key("Ctrl+5")
    assert "handles" not in user.plot("fit").figure.layers
    user.command("Why the squared error?")
    user.drag(user.plot("peak"), user.pixel("peak", 0, 1.5), user.pixel("peak", 0.8, 1.5))
    (dots,) = user.marks("peak", Dots, colour="iterate")
    assert dots.x == approx(0.8, abs=0.01)


@pytest.mark.thorough
def test_how_sure_gives_the_standard_errors_and_a_tab_says_where_its_changes_are(user):
    user.command("How sure is the fit?")
    user.set({"points": user.scene.data.adding(np.array([[0.2]]), np.array([6.0]))})
    edited = user.scene.data
    line = linregress(edited.x[edited.training, 0], edited.y[edited.training])
    assert f"w₁ = {line.slope:.3g} ± {line.stderr:.3g}" in " ".join(note(user, "fan").split())
    user.key("Ctrl+5")
    assert "choose it again in the Questions menu" in user.window.toast.text()
    user.command("How sure is the fit?")
    assert user.scene.data is edited


def test_each_bell_is_centred_on_the_fit_and_each_bar_ends_on_its_bell(user):
    show(user, "fit", "lecture-sine", display__cards=CARDS, solver="exact")
    X, y = design(user)
    centres = X @ best(X, y)
    sigma = np.sqrt(cost(X, y, best(X, y)))
    (bells,) = user.marks("fit", Line, "bells")
    _baselines, bars = user.marks("fit", Segments, "bells")
    across, up = (values.reshape(len(y), -1)[:, :-1].T for values in (bells.x, bells.y))
    scale = (across - X[:, 1]).max() / norm.pdf(0, 0, sigma)
    assert across - X[:, 1] == approx(scale * norm.pdf(up, centres, sigma))
    assert bars.x1 - bars.x0 == approx(scale * norm.pdf(y, centres, sigma))


@pytest.mark.parametrize(
    ("edits", "words"),
    [
        ({}, "the least J has the greatest P"),
        pytest.param({"model.ridge": 1}, "penalty", marks=pytest.mark.thorough),
        pytest.param({"model.loss": "absolute"}, "another loss", marks=pytest.mark.thorough),
    ],
)
def test_the_three_curves_are_best_together_and_at_the_star_only_for_least_squares(user, edits, words):
    show(user, "fit", display__cards=CARDS, solver="exact", **edits)
    X, y = design(user)
    star = user.frame.exact.raw[0]
    mse, log_p, p = user.marks("peak", Line)
    weights = star + np.outer(p.x, [0, 1])
    logarithms = norm.logpdf(y, weights @ X.T, np.sqrt(cost(X, y, star))).sum(1)
    for curve, truth in ((mse, cost(X, y, weights)), (log_p, logarithms), (p, np.exp(logarithms))):
        assert np.corrcoef(curve.y, truth)[0, 1] == approx(1)
    assert (abs(p.x[p.y.argmax()]) < 1e-9) == (not edits)
    assert words in note(user, "likelihood")


@pytest.mark.thorough
def test_a_fit_through_every_point_has_no_bells_and_no_pattern_of_rounding(user):
    years = np.array([2001.0, 2002.0, 2007.0])
    user.set(
        {"points": points(years, 0.1 * years), "solver": "exact", "display.cards": (*CARDS, "residuals")}
    )
    assert user.marks("fit", Line, "bells") == []
    assert all("every point" in user.plot(view).notice.text for view in ("likelihood", "peak"))
    (dots,) = user.marks("residuals", Dots)
    assert not dots.y.any()


def test_the_residuals_go_against_x_or_the_prediction(user):
    show(user, "residuals", "parabola", solver="exact")
    X, y = design(user)
    predicted = X @ best(X, y)
    (dots,) = user.marks("residuals", Dots)
    assert (dots.x, dots.y) == (approx(X[:, 1]), approx(y - predicted))
    labels = ticks.downward(-0.9, 0.9, most=3)
    assert labels == [(0.9, "−0.9"), (0, "0"), (-0.9, "0.9")]
    user.set({"display.residuals_against": "prediction"})
    (dots,) = user.marks("residuals", Dots)
    assert (dots.x, dots.y) == (approx(predicted), approx(y - predicted))


@pytest.mark.thorough
def test_anscombes_sets_share_the_line_that_is_named_and_every_residual_is_in_sight(user):
    user.command("What do the residuals show?")
    assert "ŷ = 3 + 0.5 x and the RMSE 1.12" in note(user, "anscombe")
    panels = user.marks("anscombe", Inset)
    for place, (upper, lower) in enumerate(zip(panels[:4], panels[4:], strict=True), start=1):
        data = shipped_data(f"anscombe-{place}")
        line = np.polyfit(data.x[:, 0], data.y, 1)
        residuals = np.polyval(line, data.x[:, 0]) - data.y
        assert [f"{value:.3g}" for value in (*line, residuals.std())] == ["0.5", "3", "1.12"]
        for panel, heights in ((upper, data.y), (lower, -residuals)):
            dots = panel.marks[-1]
            assert dots.y == approx(heights, abs=1e-9)
            assert panel.port.holds(*panel.port.pixels(dots.x, dots.y), margin=0).all()
