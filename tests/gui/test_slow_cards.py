"""What a card shows while its many fits are still being made, and once they are."""

import threading
import time
from itertools import islice

import numpy as np
import pytest
from pytest import approx

from gradlab.core.analyses.folds import cross_validate, cross_validate_each, deal
from gradlab.core.analyses.learning_curve import learning_curves
from gradlab.core.data.dataset import Dataset
from gradlab.gui.jobs.analyses import Answer
from gradlab.gui.jobs.worker import Worker
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line
from gradlab.gui.views.generalisation import cross_validation, learning
from gradlab.gui.views.shared.sweeps import progress


@pytest.mark.thorough
def test_the_frame_makes_room_for_a_learning_curve_as_it_arrives(user, monkeypatch):
    finish = threading.Event()

    def slow_curves(*inputs):
        for curves in islice(learning_curves(*inputs), 60):
            yield curves
        while not finish.wait(0.01):
            yield curves

    monkeypatch.setattr(learning, "learning_curves", slow_curves)
    random = np.random.default_rng(0)
    guesses = Dataset(
        random.normal(size=(60, 2)), random.integers(0, 2, 60) * 1.0, ("a", "b"), classes=("no", "yes")
    )
    user.set({"data": guesses, "steps": 10})
    user.session.edit({"display.cards": ["fit", "learning"]})

    try:
        user.wait_until(lambda: not user.session.waiting)
        plot = user.plot("learning")
        user.wait_until(lambda: plot.figure.caption.startswith("computing 2 of"))
        (line,) = user.marks("learning", Line, "validation-error", colour="exact")
        assert 0.3 < max(line.y) <= plot.port.bounds[3]
    finally:
        finish.set()


@pytest.mark.thorough
def test_cross_validation_shows_the_model_in_use_after_its_first_folds(user, monkeypatch):
    finish = threading.Event()

    def held_up(analysis, slices):
        def slow(*inputs):
            *_, latest = islice(analysis(*inputs), slices)
            while not finish.wait(0.01):
                yield latest

        monkeypatch.setattr(cross_validation, analysis.__name__, slow)

    held_up(cross_validate, slices=2)
    held_up(cross_validate_each, slices=1)
    x = np.linspace(0, 1, 30)
    data = Dataset(x[:, None], np.sin(6 * x), ("x",))
    user.set({"data": data, "solver": "exact"})
    user.session.edit({"display.cards": ["cross-validation"]})
    dealt = deal(data, 5, user.frame.scene.descent.seed)
    residuals = [
        np.polyval(np.polyfit(x[dealt != fold], data.y[dealt != fold], 1), x[dealt == fold])
        - data.y[dealt == fold]
        for fold in range(2)
    ]

    try:
        user.wait_until(lambda: not user.session.waiting)
        plot = user.plot("cross-validation")
        user.wait_until(lambda: "2 of 5 folds so far" in plot.figure.caption)
        (dot,) = (mark for mark in plot.figure.marks if isinstance(mark, Dots) and np.size(mark.x))
        assert 10**dot.y == approx(np.mean(np.square(residuals)))
    finally:
        finish.set()


@pytest.mark.thorough
def test_a_star_on_a_plateau_names_the_simplest_degree_near_it(user):
    random = np.random.default_rng(3)
    x = random.uniform(-3, 3, 4000)
    data = Dataset(x[:, None], np.sin(2 * x) + random.normal(0, 0.3, len(x)), ("x",)).split(0.3, 0, 1)
    user.set({"data": data, "solver": "exact", "display.cards": ["by-degree"]})
    training, validation = data.training, np.flatnonzero(data.roles == 1)
    fits = [np.polynomial.Chebyshev.fit(x[training], data.y[training], degree) for degree in range(21)]
    errors = np.array([np.mean((fit(x[validation]) - data.y[validation]) ** 2) for fit in fits])
    simplest = np.argmax(errors <= 1.01 * errors.min())
    assert simplest < errors.argmin()
    assert f"With degree {simplest}, the error is already" in user.plot("by-degree").figure.note


@pytest.mark.thorough
def test_the_star_of_cross_validation_names_its_model_and_a_simpler_near_tie(user):
    random = np.random.default_rng(3)
    x = random.uniform(-3, 3, 2000)
    data = Dataset(x[:, None], np.sin(2 * x) + random.normal(0, 0.3, len(x)), ("x",))
    user.set({"data": data, "solver": "exact", "display.cards": ["cross-validation"]})
    (curve,) = user.marks("cross-validation", Line, colour="validation")
    (label,) = user.marks("cross-validation", Label, "best")
    errors = 10**curve.y
    simplest = np.argmax(errors <= 1.01 * errors.min())
    assert label.text.startswith(f"degree {errors.argmin()}: ")
    assert f"With degree {simplest}, the error is already" in user.plot("cross-validation").figure.note


def test_a_table_that_is_too_long_for_its_card_says_so(user):
    user.resize(1280, 720)
    user.set({"display.cards": ["fit", "loss", "by-degree", "errors"], "display.table": "ridge"})
    assert "Some rows do not fit" in user.plot("errors").figure.note


def test_a_validation_error_below_the_training_error_is_in_the_frame(user):
    x = np.linspace(0, 1, 200)
    noise = np.random.default_rng(0).normal(size=200) * np.tile([0.3, 0.1], 100)
    data = Dataset(x[:, None], 3 * x + noise, ("x",), roles=np.tile(np.int8([0, 1]), 100))
    user.set({"data": data, "solver": "exact", "display.cards": ["by-ridge"]})
    line = np.polyfit(x[::2], data.y[::2], 1)
    validation = np.mean((np.polyval(line, x[1::2]) - data.y[1::2]) ** 2)
    assert user.plot("by-ridge").port.bounds[2] < np.log10(validation)


def test_an_answer_from_before_an_edit_is_called_unfinished(user):
    stale = Answer((1, 2, 3), current=False, done=True)
    assert progress(user.frame, stale, 3) == "computing… these are the old results"


@pytest.mark.thorough
def test_a_job_with_long_slices_does_not_starve_one_with_short_slices(qtbot):
    order = []

    def job(name, slices, seconds):
        for _ in range(slices):
            time.sleep(seconds)
            order.append(name)
            yield

    gate = threading.Event()
    gate.set()
    worker = Worker(gate, eager=False)
    worker.submit({"long": job("long", 2, 1.0), "short": job("short", 3, 0.06)})
    worker.start()
    try:
        qtbot.waitUntil(lambda: len(order) == 5, timeout=20_000)
    finally:
        worker.stop()
    assert order == ["long", "short", "short", "short", "long"]


def test_a_penalty_that_gains_next_to_nothing_is_called_a_near_tie(user):
    x = np.linspace(0, 1, 200)
    # The validation points lie on a slightly flatter line, so a small penalty wins by a hair.
    y = np.tile([3, 2.99], 100) * (x - 0.5) + np.tile([0.3, 0.3, -0.3, -0.3], 50)
    data = Dataset(x[:, None], y, ("x",), roles=np.tile(np.int8([0, 1]), 100))
    user.set({"data": data, "solver": "exact", "display.cards": ["by-ridge"]})
    assert "With λ = 0, the error is already within 1%" in user.plot("by-ridge").figure.note
