"""The layers that lesson D asks for, against plain NumPy."""

from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from gradlab.core.analyses.folds import deal
from gradlab.core.data.dataset import Role
from gradlab.files.lesson_edits import applied
from gradlab.gui.plotting.areas import Rectangles
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line
from gradlab.study.scene.set_up import SetUp
from tests.gui.test_views import show
from tests.gui.test_views_of_fits import points_in


@pytest.mark.thorough
def test_hubers_band_ends_at_delta(user):
    show(user, "pull", "lecture-line", model__loss="huber", model__delta=0.4)
    (band,) = user.marks("pull", Rectangles)
    assert (band.x0, band.x1) == (-0.4, 0.4)


@pytest.mark.thorough
def test_the_rings_are_on_the_mistakes_of_least_squares(user):
    show(user, "fit", "one-feature", display__show=["least-squares-mistakes"])
    (rings,) = user.marks("fit", Dots, "least-squares-mistakes")
    x, y = points_in(user, Role.TRAINING)
    assert rings.x == approx(x[(np.polyval(np.polyfit(x, y, 1), x) > 0.5) != y])


@pytest.mark.thorough
def test_the_strip_gives_the_errors_of_the_folds_so_far(user):
    show(user, "folds", "lecture-sine", folds=5, display__fold=1, display__show=["fold-errors"])
    x, y = points_in(user, Role.TRAINING)
    folds = deal(user.scene.data, 5, user.scene.descent.seed)
    errors = [
        np.mean((np.polyval(np.polyfit(x[~held], y[~held], 3), x[held]) - y[held]) ** 2)
        for held in (folds == 0, folds == 1)
    ]
    written = [float(label.text) for label in user.marks("folds", Label, "fold-errors", bold=True)]
    assert written == approx(errors, rel=0.01)


def test_the_cloud_is_the_latest_two_hundred_steps(user):
    show(user, "surface", "lecture-line", descent__optimiser="sgd", steps=300, display__show=["cloud"])
    user.session.playback.seek(250)
    user.settle()
    (cloud,) = user.marks("surface", Dots, "cloud")
    assert np.column_stack([cloud.x, cloud.y]) == approx(user.frame.run.dense[51:251, 0])


def test_a_lesson_can_set_the_squared_error_beside_the_cross_entropy(user):
    show(user, "pull", "one-feature", display__show=["least-squares"], display__hide=["derivative"])
    (squared,) = user.marks("pull", Line, "least-squares")
    assert squared.y == approx((1 / (1 + np.exp(-squared.x)) - 1) ** 2)


def test_the_bars_of_a_kept_penalty_stand_beside_those_in_use(user):
    show(user, "bars", "sparse", solver="exact", model__ridge=30, display__show=["pins"])
    user.session.edit({"kept": (SetUp(replace(user.scene.model, ridge=0), "exact"),)})
    user.settle()
    ridge, plain = user.marks("bars", Rectangles)
    x = user.scene.data.x - user.scene.data.x.mean(axis=0)
    assert ridge.y1[1:] == approx(np.linalg.solve(x.T @ x + 30 * np.eye(6), x.T @ user.scene.data.y))
    assert ridge.x1 == approx(plain.x0)


def test_the_outlier_is_labelled_with_its_residual_and_pull_under_both_losses(user):
    layers = ["exact", "least-squares", "outlier"]
    show(
        user, "fit", "lecture-line", solver="exact", model__loss="huber", model__delta=1, display__show=layers
    )
    user.set({"data": applied(user.scene, {"move": [[4, 0.0165, 18.0]]}).data})
    gap = 18 - np.polyval(np.polyfit(*points_in(user, Role.TRAINING), 1), 0.0165)
    huber, squared = (label.text for label in user.marks("fit", Label, "outlier"))
    assert squared == f"residual −{gap:.3g}, pull {2 * gap:.3g}"
    assert huber.endswith("pull 2")


def test_the_strip_ends_in_the_mean_of_its_rows(user):
    show(user, "folds", "lecture-sine", folds=5, display__fold=4, display__show=["fold-errors"])
    *errors, _, mean = (label.text for label in user.marks("folds", Label, "fold-errors", bold=True))
    assert float(mean) == approx(np.mean([float(error) for error in errors]), rel=0.01)


def test_both_thresholds_are_labelled_with_their_mistakes(user):
    show(
        user,
        "threshold",
        "overlapping",
        solver="exact",
        threshold=0.2,
        display__show=["mistakes", "threshold"],
    )
    shares = 1 / (1 + np.exp(-user.frame.exact.scores[0]))
    ill = user.scene.data.y[user.scene.data.training] == 1
    for level in (0.2, 0.5):
        assert f"mistakes at {level}: {np.sum((shares > level) != ill)}" in user.texts("threshold")


@pytest.mark.thorough
def test_the_learning_curve_rings_the_better_model_now_and_with_more_points(user):
    show(
        user,
        "learning",
        "lecture-sine",
        solver="exact",
        model__degree=9,
        display__show=["more-points", "best"],
    )
    user.settle()
    rings = user.marks("learning", Dots, "best")
    assert [10**ring.x for ring in rings] == approx([15, 100])
    assert [ring.colour for ring in rings] == ["pin0", "exact"]
