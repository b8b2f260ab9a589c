"""The cards are true for a formula with no intercept, with an offset, or with a single weight."""

import numpy as np
import pytest
from pytest import approx

from gradlab.gui.plotting.annotations import Arrow
from gradlab.gui.plotting.lines import Line
from gradlab.study.questions.table import QUESTIONS
from gradlab.study.scene.view_names import VIEW_NAMES
from gradlab.study.wording import weight_axis_name


def test_the_tangent_and_the_step_follow_a_dragged_start(user):
    user.command(QUESTIONS["tangent"].title)
    x, y = user.frame.problem.x[:, 0], user.frame.problem.y
    start = user.pixel("surface", 0, np.mean(y**2))
    user.drag(user.plot("surface"), start, user.pixel("surface", 10, 5))
    w = user.scene.start[0][0]
    assert w == approx(10, abs=0.1)
    J, slope = np.mean((w * x - y) ** 2), 2 * np.mean((w * x - y) * x)
    (tangent,) = user.marks("surface", Line, "gradient")
    assert tangent.y == approx(J + slope * (tangent.x - w))
    (step,) = user.marks("surface", Arrow, "move")
    assert [*step.start, *step.end] == approx([w, J, w - 0.4 * slope, J])


def test_the_offset_runs_from_the_exact_solution_to_the_one_weight(user):
    user.set({"model.formula": "w1 x", "display.show": ["offset"]})
    x, y = user.frame.problem.x[:, 0], user.frame.problem.y
    (offset,) = user.marks("surface", Arrow, "offset")
    assert [*offset.start, *offset.end] == approx([x @ y / (x @ x), np.mean(y**2), 0, np.mean(y**2)])
    user.session.seek(1)
    before, now = user.marks("surface", Arrow, "offset")
    assert [before.end[0], now.end[0]] == approx(user.frame.run.path[1][:2].ravel())


def test_the_curve_follows_the_pointer_without_an_intercept(user):
    user.set({"model.formula": "w1 x", "descent.eta": 0.1})
    user.drag(user.plot("fit"), user.pixel("fit", 0.5, 0), user.pixel("fit", 0.5, 1))
    assert user.scene.start[0] == approx([2], abs=0.1)


def test_a_handle_tilts_a_line_whose_intercept_comes_last(user):
    user.set({"model.formula": "w0 x + w1", "descent.eta": 0.1})
    x = user.frame.problem.x
    left, right = x.min() + np.ptp(x) * np.array([0.08, 0.92])
    user.drag(user.plot("fit"), user.pixel("fit", right, 0), user.pixel("fit", right, 2))
    assert np.polyval(user.scene.start[0], [left, right]) == approx([0, 2], abs=0.1)


def test_the_boundary_of_the_classes_includes_the_offset(user):
    user.set({"model.kind": "logistic"})
    user.set({"model.formula": "x2 + w1 x1", "solver": "exact"})
    (w,) = user.frame.exact.raw[0]
    boundary = user.marks("fit", Line, "exact")[0]
    on_it = np.isfinite(boundary.x)
    assert on_it.any()
    assert boundary.y[on_it] == approx(-w * boundary.x[on_it], abs=0.02)


@pytest.mark.thorough
def test_no_card_invents_an_intercept(user):
    user.set({"model.formula": "x + w3 sin(x) + w5 x^2", "model.ridge": 1, "steps": 50})
    for name in set(VIEW_NAMES) - {"coefficients"}:
        user.set({"display.cards": (name,)})
        words = " ".join(user.texts(name))
        assert not any(word in words for word in ("intercept", "w₀", "w₁")), (name, words)


def test_a_weight_that_is_alone_or_whitened_is_not_named_after_a_term(user):
    user.set({"model.degree": 2, "model.scaling": "whiten"})
    assert weight_axis_name(user.frame.problem, 2) == "w₂, whitened"
    user.set({"model.scaling": "raw", "model.formula": "w1 x"})
    assert weight_axis_name(user.frame.problem, 0) == "w₁"


def test_beside_the_offsets_the_first_tangent_stays_for_comparison(user):
    user.set({"model.formula": "w1 x", "display.show": ["offset", "gradient"]})
    user.session.seek(1)
    x, y = user.frame.problem.x[:, 0], user.frame.problem.y
    slopes = [np.diff(line.y) / np.diff(line.x) for line in user.marks("surface", Line, "gradient")]
    weights = user.frame.run.path[1][[1, 0]].ravel()
    assert np.ravel(slopes) == approx([2 * np.mean(x * (w * x - y)) for w in weights])
