"""The words on a card or in a verdict name what was really computed."""

import numpy as np
import pytest
from pytest import approx

from gradlab.core.analyses.folds import deal
from gradlab.core.data.dataset import Dataset
from gradlab.core.data.variables import encoded, variables_of
from gradlab.files.catalogue import choosing
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.lines import Line
from gradlab.gui.views.shared.variables import shown_value
from gradlab.study.solve import solve
from gradlab.study.verdict.remedies import first_that_works
from gradlab.study.verdict.verdict import verdict
from tests.makers import random_points, scene_of


def table(y, **columns):
    variables = variables_of(columns.items())
    features = tuple(name for variable in variables for name in variable.features)
    return Dataset(encoded(variables, list(columns.values())), y, features, coded=variables)


def show(user, edits, *cards):
    user.set(edits)
    user.set({"display.cards": cards})


@pytest.mark.parametrize(("n", "weighted"), [(20, False), (18, True)])
def test_a_weighted_mean_of_the_folds_says_so(user, n, weighted):
    show(user, {"points": random_points("linear", n=n, features=1)}, "folds", "cross-validation")
    assert ("Weighted by" in user.plot("folds").figure.note) == weighted
    assert ("weights each fold" in user.plot("cross-validation").figure.note) == weighted


def test_the_gaps_of_a_fold_are_its_residuals_and_an_unscored_point_stands_apart(user):
    area, floor, y = np.random.default_rng(0).normal(size=(3, 20))
    data = table(y, area=area, floor=floor, district=np.array(["c"] + ["a"] * 10 + ["b"] * 9, object))
    dealt = deal(data, 5, 0)
    edits = {"points": data, "model.degree": 1, "display.features": (0, 1), "display.fold": int(dealt[0])}
    show(user, edits, "folds")
    rest = dealt != dealt[0]
    X = np.c_[np.ones(20), data.x]
    residuals = y - X @ np.linalg.lstsq(X[rest], y[rest])[0]
    (held,) = user.marks("folds", Dots, colour="validation")
    (line,) = user.marks("folds", Line, "exact")
    assert held.y - np.interp(held.x, line.x, line.y) == approx(residuals[~rest][1:])
    (apart,) = user.marks("folds", Dots, style="hollow")
    assert apart.x == approx([area[0]])


def test_the_ring_of_the_lasso_is_where_a_weight_stays_zero(user):
    lasso = {"model.degree": 8, "model.penalty": "lasso", "model.ridge": 0.1, "solver": "exact"}
    show(user, {**choosing("lecture-sine"), **lasso}, "shrinkage")
    stays = []
    for line in user.marks("shrinkage", Line):
        stays += list(line.x[np.flatnonzero(line.y).max(initial=-1) + 1 :][:1])
    rings = [x for ring in user.marks("shrinkage", Dots, style="hollow") for x in ring.x]
    assert rings
    assert sorted(rings) == approx(sorted(stays))
    (key,) = (key for key in user.plot("shrinkage").figure.legend if key.style == "hollow")
    assert "from here on" in key.text


@pytest.mark.parametrize(
    ("edits", "button"),
    [
        ({"descent.decay": 0.01}, "Turn the decay off"),
        ({"descent.batch": 2}, "Use all the points"),
        ({"descent.optimiser": "adam"}, "Use gradient descent"),
        ({"descent.optimiser": "adam", "descent.decay": 0.01}, "Use plain gradient descent"),
    ],
)
def test_the_button_of_a_theorem_cures_the_real_obstacle(user, edits, button):
    show(user, {**choosing("lecture-line"), "steps": 50, **edits}, "rate")
    user.click(user.button("rate", button))
    assert user.marks("rate", Line)


def test_the_verdict_names_the_decay():
    result = solve(scene_of("lecture-line", descent__eta=0.8, descent__decay=0.01))
    said = verdict(result)
    assert said.headline == "Converges"
    assert f"decay of 0.01, η has shrunk to {0.8 / (1 + 0.01 * result.run.arrival.step):.3g}" in said.sentence


def test_newton_cannot_move_on_the_absolute_error():
    scene = scene_of("lecture-line", descent__optimiser="newton", model__loss="absolute", steps=50)
    result = solve(scene)
    said = verdict(result)
    assert (said.headline, result.run.final.any()) == ("Cannot move", False)
    assert "for this loss is 0" in said.sentence
    assert list(first_that_works(result, said.remedies))[-1]
    assert verdict(solve(scene.edit({"model.ridge": 1}))).headline != "Cannot move"


@pytest.mark.parametrize(
    "dates",
    [
        ("2023-01-01", "2023-01-02", "2023-01-08"),
        ("2023-01-01T07:10", "2023-01-02T09:00", "2023-01-08T10:00"),
        ("2023-01-01T07:10:00", "2023-01-01T07:10:01", "2023-01-01T09:00:00"),
    ],
)
def test_a_typical_date_is_shown_exactly(dates):
    sold = np.array(dates, "datetime64[us]")
    data = table([1.0, 2, 3], sold=sold)
    (days,) = data.typical_row()
    shown = np.datetime64(shown_value(data.variables[0], days))
    assert (shown - sold[0]) / np.timedelta64(1, "D") == approx(days, abs=1e-10)
    assert sold[0] < shown < sold[-1]
