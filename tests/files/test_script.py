"""What an exported script says of itself, and when there is none."""

from dataclasses import dataclass, replace

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

import gradlab
from gradlab.core.features.powers import Powers
from gradlab.core.losses import LOSSES
from gradlab.core.optimisers import OPTIMISERS
from gradlab.core.settings import STAND_IN_RIDGE, DescentSettings
from gradlab.files.script import listing, script
from gradlab.study.solve import solve
from tests.makers import points, scene_of


def variables_of(scene):
    variables = {}
    exec(script(solve(scene)), variables)
    return variables


@pytest.mark.parametrize(
    ("data", "degree"),
    [
        (points(np.linspace(0, 1, 21), np.arange(21) % 7), 20),
        (points([10, 40, 70, 95], [1, -1, 2, 0]), 14),
    ],
)
def test_lstsq_blames_rounding_where_float64_cannot_tell_the_columns_apart(data, degree, capsys):
    variables = variables_of(scene_of("line").edit({"data": data, "model.degree": degree, "solver": "exact"}))
    assert "Warning: rounding has made these differ" in capsys.readouterr().out
    assert np.linalg.cond(variables["X"]) > 1e12


@pytest.mark.thorough
@pytest.mark.parametrize("kind", ["logistic", "softmax"])
def test_a_descent_that_falls_short_of_the_exact_lasso_does_not_blame_rounding(kind, capsys):
    years = np.arange(1990, 2025)
    noisy = years + 6 * np.random.default_rng(0).normal(size=35)
    labels = np.digitize(noisy, [2000, 2014] if kind == "softmax" else [2007])
    scene = gradlab.scene(years, labels, model=kind, penalty="lasso", ridge=1, steps=0)
    variables = variables_of(scene)
    printed = capsys.readouterr().out
    assert variables["losses"]["training"] > 1.1 * gradlab.fit(scene).loss
    assert "Warning: descent has not reached the exact solution" in printed
    assert "rounding" not in printed


def test_separable_classes_export_the_stand_in_and_say_so(capsys):
    variables = variables_of(scene_of("blobs", solver="exact"))
    printed = capsys.readouterr().out
    assert "This fit is a stand-in" in printed
    assert "Warning" not in printed
    standardised = StandardScaler().fit_transform(variables["x"])
    model = LogisticRegression(C=1 / (2 * STAND_IN_RIDGE), tol=1e-12, solver="newton-cholesky")
    model.fit(standardised, variables["y"])
    scores = variables["terms"](variables["x"]) @ variables["weights"]
    assert scores == pytest.approx(model.decision_function(standardised), rel=1e-5)


def assert_refused(result, naming):
    for write in (script, listing):
        with pytest.raises(gradlab.Refusal, match=f"has no script.*{naming}"):
            write(result)


def test_a_setting_that_scripts_do_not_know_is_refused_only_away_from_its_default():
    @dataclass(frozen=True)
    class Clipped(DescentSettings):
        clip: float = 0.0

    result = solve(scene_of("line", steps=3))
    assert "for k in" in script(replace(result, scene=replace(result.scene, descent=Clipped())))
    assert_refused(replace(result, scene=replace(result.scene, descent=Clipped(clip=1))), "clip")


def test_a_basis_with_no_text_is_refused(monkeypatch):
    monkeypatch.setattr(Powers, "script", lambda self: None)
    assert_refused(solve(scene_of("line", steps=3)), "Powers")


def test_a_basis_that_learns_from_the_points_is_not_cross_validated_on_what_it_learnt(monkeypatch):
    monkeypatch.setattr(Powers, "learn", lambda self, x: (x.max(),))
    assert_refused(solve(scene_of("line", steps=3, folds=2)), "Powers")


def test_a_loss_with_no_text_is_refused(monkeypatch):
    monkeypatch.setitem(LOSSES["linear"], "quartic", LOSSES["linear"]["squared"])
    scene = scene_of("line", steps=3)
    assert_refused(solve(replace(scene, model=replace(scene.model, loss="quartic"))), "quartic")


def test_an_optimiser_with_no_text_is_refused(monkeypatch):
    monkeypatch.setitem(OPTIMISERS, "lion", OPTIMISERS["gd"])
    scene = scene_of("line", steps=3)
    assert_refused(solve(replace(scene, descent=replace(scene.descent, optimiser="lion"))), "lion")
