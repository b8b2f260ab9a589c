"""What the views of the descent plot, against plain NumPy."""

import numpy as np
import pytest
from pytest import approx

from gradlab.gui.plotting.annotations import Arrow, Rule
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.lines import Line
from tests.gui.test_views import best, cost, descend, design, places, show


def hessian(X):
    return 2 * X.T @ X / len(X)


def test_the_curve_of_j_falls_towards_its_least_value(user):
    show(user, "loss", step=20, descent__eta=0.5, display__loss="loss")
    X, y = design(user)
    (curve,) = user.marks("loss", Line, "loss")
    (least,) = user.marks("loss", Rule, "optimum")
    assert 10**curve.y == approx(cost(X, y, descend(X, y, 0.5, 20)))
    assert 10**least.y == approx(cost(X, y, best(X, y)))


@pytest.mark.thorough
def test_the_surface_has_a_pinned_run_and_the_way_down(user):
    show(user, "surface", step=4, descent__eta=0.6, pins=[{"eta": 0.2}], display__show=["gradient"])
    X, y = design(user)
    (pinned,) = user.marks("surface", Line, "pins")
    assert places(pinned) == approx(descend(X, y, 0.2, 4))
    (arrow,) = user.marks("surface", Arrow, "gradient")
    here, there = descend(X, y, 0.6, 5)[-2:]
    way = np.subtract(arrow.end, arrow.start)
    assert arrow.start == approx(here)
    assert way / np.linalg.norm(way) == approx((there - here) / np.linalg.norm(there - here))


@pytest.mark.thorough
def test_in_the_bowl_the_iterate_stands_as_high_as_its_loss(user):
    heights = []
    for step in range(3):
        show(user, "bowl", step=step, descent__eta=0.1)
        (stem,) = user.marks("bowl", Line, "iterate")
        heights.append(np.ptp(stem.y))
    X, y = design(user)
    excess = cost(X, y, descend(X, y, 0.1, 2)) - cost(X, y, best(X, y))
    assert heights / heights[0] == approx(excess / excess[0])


@pytest.mark.thorough
def test_the_length_of_the_weights(user):
    show(user, "weights", step=9, descent__eta=0.5, display__show=["length"])
    (curve,) = user.marks("weights", Line, "length")
    assert curve.y == approx(np.linalg.norm(descend(*design(user), 0.5, 9), axis=1))


@pytest.mark.thorough
def test_each_run_in_the_race_is_at_its_distance_from_the_optimum(user):
    show(user, "race", step=30, descent__eta=0.5, pins=[{"eta": 0.2}])
    X, y = design(user)
    for colour, eta in (("iterate", 0.5), ("pin0", 0.2)):
        (curve,) = user.marks("race", Line, "distance", colour=colour)
        distances = np.linalg.norm(descend(X, y, eta, 30) - best(X, y), axis=1)
        assert curve.x[-1] == 30
        assert 10**curve.y == approx(distances[curve.x.astype(int)])


@pytest.mark.thorough
def test_the_rate_has_each_directions_factor_and_the_limit(user):
    show(user, "rate", descent__eta=0.3)
    flat, steep = np.linalg.eigvalsh(hessian(design(user)[0]))
    for colour, curvature in (("text", steep), ("shallow", flat)):
        (line,) = user.marks("rate", Line, colour=colour)
        etas = np.linspace(0, line.x[-1], 50)
        assert np.interp(etas, line.x, line.y) == approx(np.abs(1 - etas * curvature))
    (limit,) = user.marks("rate", Rule, colour="bad")
    (star,) = user.marks("rate", Dots, "best")
    (dot,) = user.marks("rate", Dots, "iterate")
    assert limit.x == approx(2 / steep)
    assert (star.x, star.y) == approx((2 / (steep + flat), (steep - flat) / (steep + flat)))
    assert (dot.x, dot.y) == approx((0.3, 1 - 0.3 * flat))


@pytest.mark.thorough
def test_the_conditioning_contours_are_as_long_as_the_root_of_kappa(user):
    show(user, "conditioning")
    X, _ = design(user)
    ratios = []
    for ring in user.marks("conditioning", Line, colour="contour"):
        around = places(ring)[:-1]
        length, width = np.linalg.svd(around - around.mean(0), compute_uv=False)
        ratios.append(length / width)
    assert (min(ratios), max(ratios)) == approx((1, np.sqrt(np.linalg.cond(hessian(X)))))


@pytest.mark.thorough
def test_on_all_the_points_an_epoch_is_one_step(user):
    show(user, "epochs", step=3, descent__eta=0.5)
    X, y = design(user)
    excess = cost(X, y, descend(X, y, 0.5, 8)) - cost(X, y, best(X, y))
    (stairs,) = user.marks("epochs", Line, "loss")
    (playhead,) = user.marks("epochs", Rule, "iterate")
    assert 10 ** np.interp(np.log10(np.arange(9) + 0.7), stairs.x, stairs.y) == approx(excess)
    assert 10**playhead.x == approx(3)


@pytest.mark.thorough
def test_on_batches_an_epoch_is_one_pass_through_the_points(user):
    show(user, "epochs", step=25, descent__eta=0.1, descent__batch=5, steps=100)
    X, y = design(user)
    (stairs,) = user.marks("epochs", Line, "loss")
    (playhead,) = user.marks("epochs", Rule, "iterate")
    excess = cost(X, y, user.frame.run.weights_at(4)[0]) - cost(X, y, best(X, y))
    assert 10 ** np.interp(np.log10(4.5 * 5 / len(y)), stairs.x, stairs.y) == approx(excess)
    assert 10**playhead.x == approx(25 * 5 / len(y))


@pytest.mark.thorough
def test_the_slider_can_mark_the_limit_alone(user):
    user.set({"display.hide": ["all"], "display.show": ["limit"]})
    assert [notch.label for notch in user.control("descent.eta").slider._notches] == ["2/L"]
