"""What follows from the declarations of the settings."""

from dataclasses import replace

import numpy as np
import pytest

import gradlab
from gradlab.core.declaration import When
from gradlab.core.optimisers import OPTIMISERS
from gradlab.study.scene.conditions import applies
from gradlab.study.scene.parameters import EXPERIMENT, SETTINGS
from gradlab.study.scene.understanding import unknown_settings
from gradlab.study.solve import solve
from gradlab.study.wording import frozen_label, run_labels

X, Y = [0.0, 1, 2, 3, 5], [1.0, 3, 2, 7, 12]
OTHER_VALUES = {
    "model.degree": 2,
    "model.basis": "waves",
    "model.scaling": "standard",
    "model.delta": 0.1,
    "model.activation": "relu",
    "model.penalise_bias": True,
    "descent.eta": 0.005,
    "descent.decay": 0.5,
    "descent.beta": 0.5,
    "descent.rho": 0.5,
    "descent.beta2": 0.5,
    "descent.batch": 3,
    "descent.seed": 1,
}


def test_every_default_is_a_value_that_the_setting_can_take():
    for path, setting in SETTINGS.items():
        if not path.startswith("recipe."):
            assert setting.kind.checked(setting.default) == setting.default


@pytest.mark.parametrize(
    "settings",
    [
        *({"solver": name} for name in OPTIMISERS),
        {"solver": "gd", "loss": "huber"},
        {"hidden": 2},
        {"formula": "w0 + w1 sin x", "solver": "gd"},
        {"formula": "w0 + sin(w1 x)"},
    ],
)
def test_a_setting_applies_just_where_it_changes_the_run(settings):
    scene = gradlab.scene(X, Y, ridge=1, steps=8, **settings).edit({"descent.eta": 0.01})
    weights = solve(scene).run.final
    for path, value in OTHER_VALUES.items():
        changes = not np.array_equal(solve(scene.edit({path: value})).run.final, weights)
        assert changes == applies(path, scene), path


def test_the_test_above_covers_each_setting_of_a_run_that_can_be_idle():
    idle = {
        path for path, setting in EXPERIMENT.items() if "." in path and setting.applies is not When.ALWAYS
    }
    # Adding hidden layers removes a formula, so it changes the run even where the row is disabled.
    assert idle - {"model.loss", "model.hidden"} == set(OTHER_VALUES)


def test_only_changed_settings_are_unknown():
    scene = gradlab.scene(X, Y, solver="gd", degree=2, decay=0.1)
    assert unknown_settings(scene, ["model.degree"]) == ["descent.decay"]


def test_runs_whose_rates_nearly_agree_have_different_labels():
    scene = gradlab.scene(X, Y, solver="gd", eta=0.01001, steps=1).edit({"pins": [{"eta": 0.01002}]})
    assert run_labels(solve(scene).runs) == ["η = 0.01001", "η = 0.01002"]


def test_a_frozen_fit_is_labelled_by_what_made_it_differ():
    (plain,) = gradlab.freeze(gradlab.scene(X, Y)).frozen
    (ridged,) = gradlab.freeze(gradlab.scene(X, Y, ridge=1)).frozen
    assert frozen_label(plain, replace(plain.model, scaling="standard", degree=2)) == "degree 1"
    assert frozen_label(ridged, replace(ridged.model, scaling="standard")) == "raw"
    assert frozen_label(ridged, replace(ridged.model, penalise_bias=True)) == "Penalise the intercept: no"
