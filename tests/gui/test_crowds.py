"""The fit and the verdict stay legible among many points, long sentences and slow trials."""

import threading
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtGui import QImage, QPainter

from gradlab.gui.panels import verdict
from gradlab.gui.plotting.dots import Cloud, Dots
from gradlab.gui.plotting.marks import Canvas
from gradlab.gui.views.shared.point_marks import class_dots
from tests.makers import points


@pytest.mark.thorough
@pytest.mark.parametrize(("n", "crowded"), [(100, False), (2000, True)])
def test_a_crowd_has_no_rings_and_lies_behind_the_fit(user, n, crowded):
    x = np.random.default_rng(0).normal(size=(n, 3))
    data = points(x[:, :2], x[:, 0] + x[:, 2] > 0, 2)
    user.set({"data": data, "model.kind": "logistic", "solver": "exact"})
    figure = user.plot("fit").figure
    order = [id(mark) for mark in figure.marks]
    fit, dots = (order.index(id(figure.layers[layer][0])) for layer in ("exact", "points"))
    assert (fit > dots) == crowded
    assert bool(user.marks("fit", Dots, colour="bad")) != crowded


def test_a_remedy_that_is_slow_to_confirm_leaves_no_dead_button(user, monkeypatch):
    user.set({"descent.eta": 5.0})
    button = user.window.stage.verdict.remedy
    assert button.isVisible()
    release = threading.Event()
    try_out = verdict.first_that_works
    monkeypatch.setattr(verdict, "first_that_works", lambda *given: release.wait(30) and try_out(*given))
    user.session.edit({"descent.eta": 6.0})
    user.wait_until(button.isHidden, seconds=10)
    release.set()
    user.settle()
    assert button.isVisible()
    assert button.isEnabled()


@pytest.mark.thorough
def test_the_verdict_on_a_separable_overfit_is_shown_whole(user):
    user.resize(1280, 720)
    x = np.random.default_rng(0).normal(size=(400, 3))
    data = points(x[:, :2], x[:, 0] + 0.5 * x[:, 2] > 0, 2)
    data = replace(data, roles=(np.arange(400) >= 50).astype(int))
    user.set({"data": data, "model.kind": "logistic", "model.degree": 9, "solver": "exact"})
    assert "also overfits" in user.verdict.sentence
    bar = user.window.stage.verdict
    written = []
    fitted = bar._fitted
    bar._fitted = lambda *given: written.append(fitted(*given)) or written[-1]
    bar.grab()
    assert written[-1][0] == user.verdict.sentence


def test_no_class_of_a_crowd_is_drawn_wholly_over_another():
    x = np.arange(1200.0)
    marks = class_dots(x, x, x % 2, size=1)
    assert [mark.colour for mark in marks[-4:]] == ["class0", "class1"] * 2
    assert sorted(np.concatenate([mark.x for mark in marks])) == list(x)


@pytest.mark.thorough
def test_two_large_classes_in_one_place_get_the_same_share_of_the_picture(user):
    x = np.random.default_rng(0).random((40_000, 2))
    user.set({"data": points(x, np.arange(40_000) >= 20_000, 2), "model.kind": "logistic", "steps": 0})
    plot = user.plot("fit")
    (cloud,) = (mark for mark in plot.figure.marks if isinstance(mark, Cloud))
    image = QImage(plot.size(), QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        cloud.paint(Canvas(painter=painter, viewport=plot.port, theme=user.session.theme, ratio=1.0))
    pixels = np.frombuffer(image.constBits(), np.uint32)
    _, areas = np.unique(pixels[pixels > 0], return_counts=True)
    assert areas / areas.sum() == pytest.approx([0.5, 0.5], abs=0.02)
