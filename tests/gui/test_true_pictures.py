"""What a picture suggests at a glance is what the numbers say."""

from itertools import pairwise, product

import numpy as np
import pytest

from gradlab.gui.plotting.annotations import Arrow
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line
from gradlab.gui.views.generalisation.error_table import lines_in_view
from gradlab.study.scene.moves import keeping
from gradlab.text.numerals import number
from tests.gui.scenes import arrange
from tests.makers import points

X = np.array([0.08, 0.2, 0.33, 0.45, 0.58, 0.7, 0.82, 0.93])
Y = np.array([1.1, 2.2, 2.4, 3.4, 3.0, 3.7, 3.3, 3.9])


def leave_one_out(degree):
    fits = [np.polyfit(np.delete(X, k), np.delete(Y, k), degree) for k in range(len(X))]
    return np.mean([(np.polyval(fit, x) - y) ** 2 for fit, x, y in zip(fits, X, Y, strict=True)])


@pytest.mark.thorough
def test_a_few_clicked_points_are_judged_by_leaving_one_out(user):
    user.set({"points": points(X, Y), "model.degree": 2})
    user.key("Ctrl+3")
    errors = 10 ** user.marks("by-degree", Line, "validation-error")[0].y
    assert errors[:7] == pytest.approx([leave_one_out(degree) for degree in range(7)], rel=1e-6)
    assert np.isnan(errors[7:]).all()
    assert user.texts("by-degree")[0] == f"leave-one-out {number(leave_one_out(2))}"
    assert "leave-one-out" in user.texts("errors")
    assert "mostly noise" in " ".join(user.texts("parts"))


@pytest.mark.thorough
@pytest.mark.parametrize("penalty", [{}, {"model.penalty": "lasso", "model.ridge": 20}])
def test_the_arrow_on_the_batch_is_the_next_step(user, penalty):
    arrange(user, "line")
    user.set({"descent.batch": 5, "descent.eta": 0.3, "descent.decay": 0.1, **penalty})
    user.set({"display.cards": ["surface"]})
    arrow = user.marks("surface", Arrow, "batch", colour="normal")[0]
    step = (user.frame.run.weights_at(user.frame.step + 1) - user.frame.iterate.weights)[0]
    name = next(key.text for key in user.plot("surface").figure.legend if key.colour == "normal")
    zoom = int(name.partition("×")[2].replace(",", "") or 1)
    assert np.subtract(arrow.end, arrow.start) == pytest.approx(zoom * step)


@pytest.mark.thorough
@pytest.mark.parametrize("batch", [0, 5])
def test_no_arrow_claims_to_be_a_step_of_adam(user, batch):
    arrange(user, "line")
    user.set({"descent.optimiser": "adam", "display.shares": True, "display.cards": ["surface"]})
    user.set({"descent.batch": batch})
    figure = user.plot("surface").figure
    assert not figure.layers.get("shares")
    assert not figure.layers.get("batch")
    assert "not −η∇J" in figure.note


@pytest.mark.thorough
def test_the_shares_of_a_classifier_do_not_take_the_colour_of_class_0(user):
    arrange(user, "line")
    user.set({"model.kind": "logistic"})
    user.set({"display.shares": True, "display.cards": ["surface"]})
    colours = {mark.colour for mark in user.plot("surface").figure.layers["shares"]}
    assert "muted" in colours
    assert not colours & {"data", "class0"}


@pytest.mark.thorough
def test_the_lasso_names_only_weights_that_survive(user):
    arrange(user, "sine")
    user.set({"model.penalty": "lasso", "model.ridge": 0.1, "model.scaling": "standard"})
    user.set({"model.penalise_bias": False, "display.cards": ["shrinkage"]})
    values = [text.rpartition(" = ")[2] for text in user.texts("shrinkage") if text.startswith("w")]
    assert values
    assert values == [number(weight, 3) for weight in user.frame.exact.weights[0, 1:] if weight]


@pytest.mark.thorough
def test_points_beyond_the_sigmoid_s_scale_are_arrows(user):
    arrange(user, "classes")
    user.set({"start": [[0, 9, 9]], "display.cards": ["sigmoid"]})
    z = user.frame.fit.scores[0]
    for shape, beyond in (("arrow_left", z < -6.5), ("arrow_right", z > 6.5)):
        assert sum(len(dots.x) for dots in user.marks("sigmoid", Dots, shape=shape)) == beyond.sum() > 0


@pytest.mark.thorough
def test_a_fall_in_the_first_steps_gets_room(user):
    arrange(user, "line")
    user.set({"descent.eta": "1/L", "display.loss": "loss", "display.cards": ["loss"]})
    user.session.seek(10)
    user.settle()
    port = user.plot("loss").port
    walked = user.marks("loss", Line, "loss")[0]
    assert np.ptp(port.pixels(walked.x, walked.y)[0]) > port.width / 3


def test_a_value_of_j_is_written_at_its_own_place(user):
    user.set({"points": points(X, Y), "display.loss": "loss", "display.cards": ["loss"]})
    user.set(keeping(user.scene))
    user.set({"model.degree": 2})
    labels = [label for label in user.marks("loss", Label, "loss") if "J =" in label.text]
    assert [(label.x, label.text) for label in labels] == [(0, f"J = {number(np.mean(Y**2), 3)}")] * 2


def test_the_table_of_errors_keeps_two_rows_in_view_and_marks_any_gap():
    for best, now, room in product(range(17), range(17), range(3, 19)):
        lines = lines_in_view(17, [best, now], room=room)
        assert {best, now} <= set(lines)
        assert len(lines) == min(room, 17)
        assert all(None in pair or pair[1] == pair[0] + 1 for pair in pairwise(lines))


@pytest.mark.thorough
def test_a_network_starts_inside_the_frame(user):
    user.set({"points": points(X, Y)})
    user.set({"model.hidden": [8], "model.scaling": "standard", "display.cards": ["fit"]})
    start = user.frame.problem.fit_at(user.frame.run.weights_at(0)).scores
    bottom, top = user.plot("fit").port.bounds[2:]
    assert bottom < start.min() < start.max() < top
