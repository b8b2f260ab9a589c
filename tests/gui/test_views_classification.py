"""What the views of classifiers and networks plot, against plain NumPy."""

import numpy as np
import pytest
from pytest import approx

from gradlab.gui.plotting.annotations import Arrow
from gradlab.gui.plotting.areas import Rectangles
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.lines import Line, Segments
from gradlab.text.numerals import number
from tests.gui.test_views import design, numbers, places, show

WEIGHTS = np.array([0.2, 0.5, -0.4])
# Two tanh units on x, each with its bias first, and then the output.
FIRST = np.array([[0.3, -1.2], [-0.5, 2.0]])
LAST = np.array([0.1, 0.8, -0.4])


def show_classifier(user, view, **edits):
    """Returns the scores, the probabilities and the labels at `WEIGHTS`."""
    show(user, view, "overlapping", start=[WEIGHTS.tolist()], **edits)
    X, y = design(user)
    return X @ WEIGHTS, 1 / (1 + np.exp(-X @ WEIGHTS)), y


def show_network(user, view):
    start = [[*FIRST.ravel(), *LAST]]
    model = {"model__hidden": [2], "model__degree": 1, "model__scaling": "raw"}
    show(user, view, solver="descent", steps=5, descent__eta=0.1, **model)
    user.set({"start": start})


def forward(x, first=FIRST, last=LAST):
    """Returns the hidden values, a column for each unit, and the output."""
    hidden = np.tanh(first[:, 0] + np.outer(x, first[:, 1]))
    return hidden, last[0] + hidden @ last[1:]


@pytest.mark.thorough
def test_the_points_lie_on_the_sigmoid_at_their_scores(user):
    z, p, y = show_classifier(user, "sigmoid")
    (dots,) = user.marks("sigmoid", Dots, "points", colour="class1")
    assert places(dots) == approx(np.c_[z, p][y == 1])


@pytest.mark.thorough
def test_many_points_have_their_likelihoods_class_by_class(user):
    _, p, y = show_classifier(user, "likelihood")
    (zeros,) = user.marks("likelihood", Rectangles, colour="class0")
    (ones,) = user.marks("likelihood", Rectangles, colour="class1")
    assert zeros.y1 == approx(1 - p[y == 0])
    assert ones.y1 == approx(p[y == 1])
    assert zeros.x1.max() <= ones.x0.min()


@pytest.mark.thorough
def test_the_threshold_counts_the_points_of_each_class(user):
    _, p, y = show_classifier(user, "threshold")
    for label, sign in ((0, -1), (1, 1)):
        (bars,) = user.marks("threshold", Rectangles, colour=f"class{label}")
        counts, _ = np.histogram(p[y == label], 20, (0, 1))
        assert bars.y1 == approx(sign * counts)


@pytest.mark.thorough
def test_the_roc_curve_passes_through_every_thresholds_rates(user):
    _, p, y = show_classifier(user, "roc")
    said = p >= np.append(np.inf, np.sort(p)[::-1])[:, None]
    (curve,) = user.marks("roc", Line, colour="data")
    assert places(curve) == approx(np.c_[said[:, y == 0].mean(1), said[:, y == 1].mean(1)])


@pytest.mark.thorough
def test_the_bars_of_three_classes_are_the_softmax(user):
    weights = np.array([[0.1, 0.3, -0.2], [0.0, -0.4, 0.2], [-0.3, 0.1, 0.5]])
    show(user, "probabilities", "three-blobs", start=weights.tolist())
    X, y = design(user)
    point = user.frame.example
    shares = np.exp(weights @ X[point]) / np.exp(weights @ X[point]).sum()
    for k in range(3):
        (bar,) = user.marks("probabilities", Rectangles, colour=f"class{k}")
        assert bar.y1 == approx(shares[k])
    arrows = sorted(user.marks("probabilities", Arrow, "gradient"), key=lambda arrow: arrow.start)
    assert [arrow.end[1] - arrow.start[1] for arrow in arrows] == approx((np.arange(3) == y[point]) - shares)


@pytest.mark.thorough
def test_the_graph_of_the_whole_batch_has_the_mean_loss(user):
    _, p, y = show_classifier(user, "graph", display__batch_graph=True)
    assert approx(-np.log(np.where(y, p, 1 - p)).mean(), rel=1e-3) in numbers(user, "graph")


def test_each_unit_is_a_picture_of_its_value_and_each_edge_has_its_weights_sign(user):
    show_network(user, "network")
    user.set({"display.cards": ["network", "fit"]})
    curves = user.marks("network", Line, colour="text")
    _, upper, lower, output = sorted(curves, key=lambda curve: (curve.x[0], -curve.y.mean()))
    x = np.linspace(*user.plot("fit").port.bounds[:2], len(output.x))
    hidden, scores = forward(x)
    for curve, values in ((upper, hidden[:, 0]), (lower, hidden[:, 1]), (output, scores)):
        # A picture has a scale of its own, so only its shape can be compared.
        assert np.corrcoef(curve.y, values)[0, 1] == approx(1, abs=1e-9)
    negative = [
        edge
        for mark in user.marks("network", Segments, colour="data")
        for edge in zip(mark.x0, mark.y0, mark.y1, strict=True)
    ]
    (_, _, into_a_unit), (_, out_of_a_unit, _) = sorted(negative)
    assert abs(into_a_unit - upper.y.mean()) < abs(into_a_unit - lower.y.mean())
    assert abs(out_of_a_unit - lower.y.mean()) < abs(out_of_a_unit - upper.y.mean())


def test_the_forward_pass_writes_each_units_value(user):
    show_network(user, "backprop")
    X, _ = design(user)
    hidden, score = forward(X[user.frame.example, 1])
    assert {number(value, 3) for value in (*hidden[0], *score)} <= set(user.texts("backprop"))


@pytest.mark.thorough
def test_the_sharpness_is_the_largest_curvature_by_finite_differences(user):
    show_network(user, "sharpness")
    X, y = design(user)

    def loss(w):
        return np.mean((forward(X[:, 1], w[:4].reshape(2, 2), w[4:])[1] - y) ** 2)

    w = np.append(FIRST, LAST)
    nudges = 1e-4 * np.eye(len(w))
    differences = [
        [loss(w + a + b) - loss(w + a - b) - loss(w - a + b) + loss(w - a - b) for a in nudges]
        for b in nudges
    ]
    (curve,) = user.marks("sharpness", Line, colour="iterate")
    assert curve.y[curve.x == 0] == approx(np.linalg.eigvalsh(differences).max() / 4e-8, rel=1e-4)
