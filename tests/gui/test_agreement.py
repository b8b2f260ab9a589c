"""Cards that are on screen together tell the same story, however the scene was reached."""

import numpy as np
import pytest

from gradlab.core.data.dataset import Recipe, Role
from gradlab.core.data.generators import generate
from gradlab.files.catalogue import choosing
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.lines import Line
from gradlab.study.freezing import freezing
from tests.makers import dotted, everyday


def show(user, data, *cards, **edits):
    user.set(choosing(data))
    user.set({"display.cards": cards, "steps": 300, **dotted(edits)})


def words(user, card):
    return " ".join(user.texts(card))


def test_a_clicked_point_ends_the_generators_say(user):
    user.set({"display.cards": ("fit", "scores", "fan"), "display.truth": True, "solver": "exact"})
    assert user.button("scores", "Draw held-out points")
    assert "the same x" in words(user, "fan")
    user.click(user.plot("fit"), user.pixel("fit", 0.2, 4.5))
    assert "bootstrap" in words(user, "fan")
    assert "true function before your edits" in user.texts("fit")
    user.click(user.button("scores", "Split the points"))
    assert len(user.scene.data) == 51


def test_held_out_points_from_before_an_edit_say_where_they_came_from(user):
    user.set({"display.cards": ("fit", "scores"), "fresh": 20, "solver": "exact"})
    assert "generator" not in words(user, "scores")
    user.click(user.plot("fit"), user.pixel("fit", 0.2, 4.5))
    assert "do not follow your edits" in words(user, "scores")


def test_the_validation_loss_is_drawn_beside_a_training_loss_without_the_penalty(user):
    show(user, "circles", "loss", model__degree=3, model__ridge=1, fresh=50, display__loss="loss")
    user.key("End")
    data, fit = user.scene.data, user.frame.iterate
    z = fit.scores_at(data.x)[0]
    losses = np.logaddexp(0, z) - data.y * z
    (training,) = user.marks("loss", Line, "loss", colour="data")
    (validation,) = user.marks("loss", Line, "validation-error")
    assert training.y[-1] == pytest.approx(losses[data.training].mean())
    assert validation.y[-1] == pytest.approx(losses[data.rows(Role.VALIDATION)].mean())
    assert "J = training loss + penalty" in user.texts("loss")


def test_frozen_fits_name_the_loss_that_they_quote(user):
    show(user, "outliers", "fit", solver="exact")
    user.set(freezing(user.scene))
    user.set({"model.loss": "huber", "model.delta": 0.5})
    user.key("F")
    first, second = (text for text in user.texts("fit") if text.startswith("frozen"))
    assert "mean squared error" in first
    assert "mean Huber loss (δ = 0.5)" in second


@pytest.mark.thorough
def test_separable_classes_fill_the_results_with_a_labelled_stand_in(user):
    show(user, "blobs", "fit", "predicted", "coefficients", "scores", solver="exact")
    assert user.marks("fit", Line, "exact")
    assert user.texts("fit")[0] == user.texts("predicted")[0] == "100% right"
    for card in user.scene.display.cards:
        assert "stand-in (λ = 0.001)" in words(user, card)
    assert user.verdict.headline == "No finite optimum"
    assert user.window.transport.loss.text.removeprefix("J = ") in user.texts("scores")


@pytest.mark.thorough
@pytest.mark.parametrize("edits", everyday([{}], [{"model__degree": 2}, {"model__hidden": [4]}]))
def test_on_iris_each_point_lies_on_the_side_of_its_predicted_class(user, edits):
    show(user, "iris", "fit", **edits)
    user.key("End")
    data, said = user.scene.data, user.frame.fit.scores.argmax(0)
    for k in range(3):
        (dots,) = user.marks("fit", Dots, "points", colour=f"class{k}")
        region = np.argmax([0 * dots.x, dots.x, dots.x + dots.y], axis=0)
        assert np.array_equal(region, said[data.y == k])
    ends = [(line.x[1], line.y[1]) for line in user.marks("fit", Line, "iterate")]
    assert np.sign(ends).tolist() == [[0, -1], [1, 0], [-1, 1]]


@pytest.mark.thorough
def test_points_are_edited_on_the_map_of_two_features_and_not_among_the_scores(user):
    show(user, "iris", "fit", solver="exact")
    empty = user.plot("fit").port.at(0.1, 0.9)
    user.click(user.plot("fit"), user.pixel("fit", *empty))
    assert len(user.scene.data) == 150
    user.click(user.button("fit", "Place them by two features"))
    assert "need not separate these points" in words(user, "fit")
    user.click(user.plot("fit"), user.pixel("fit", 2, 2))
    assert user.scene.data.x[150, :2] == pytest.approx([2, 2], abs=0.02)


@pytest.mark.thorough
def test_a_sweep_of_other_points_is_never_drawn(user):
    user.key("Ctrl+3")
    user.tap("Ctrl+1")
    user.key("Ctrl+3")
    user.set({"model.kind": "logistic"})
    assert "best" not in user.texts("by-degree")


def test_points_with_no_noise_show_no_overfitting(user):
    user.set({"data": generate(Recipe("line", 15, 0.0, held_out=50)), "display.cards": ["by-degree"]})
    assert "overfits →" not in user.texts("by-degree")
    assert "not of the descent" in user.plot("by-degree").figure.note
