"""What must follow from the declaration in `clipping.py`. `test_new_setting.py` runs these."""

import json

import numpy as np
import pytest

import gradlab
from gradlab.cli import main
from gradlab.core.runs.forecast import forecast
from gradlab.files.script import script
from gradlab.study.lessons.goal import Goal
from gradlab.study.lessons.lesson import CONTROLS
from gradlab.study.needs import unmet_need
from gradlab.study.scene.view_names import Need
from gradlab.study.solve import solve
from gradlab.study.verdict.verdict import verdict
from gradlab.study.wording import run_labels
from gradlab.text.numerals import number
from tests.gui.conftest import cable, launch, user  # noqa: F401

X = np.array([0.0, 1, 2, 3])
Y = np.array([11.0, 32, 49, 72])
# 2/L is about 0.24, so without the clip this diverges.
TOO_FAST = {"solver": "gd", "eta": 1.0, "steps": 30}


def by_hand(eta, clip, steps):
    """Returns the weights, and the mean squared error before and after."""
    design, w = np.c_[np.ones(4), X], np.zeros(2)
    for _ in range(steps):
        step = -eta * 2 * design.T @ (design @ w - Y) / 4
        w = w + step * min(1, clip / np.linalg.norm(step))
    return w, np.mean(Y**2), np.mean((design @ w - Y) ** 2)


@pytest.fixture
def clipped():
    return gradlab.scene(X, Y, clip=0.5, **TOO_FAST)


@pytest.fixture
def table(tmp_path):
    np.savetxt(tmp_path / "points.csv", np.c_[X, Y], delimiter=",", header="x,y", comments="")
    return str(tmp_path / "points.csv")


def test_the_api_and_the_command_descend_by_it(table, capsys):
    weights, _, _ = by_hand(eta=1.0, clip=0.5, steps=30)
    assert gradlab.fit(X, Y, clip=0.5, **TOO_FAST).weights == pytest.approx(weights)
    assert (
        main(["fit", table, *["--solver", "gd", "--eta", "1", "--steps", "30", "--clip", "0.5", "--json"]])
        == 0
    )
    printed = json.loads(capsys.readouterr().out)
    assert printed["weights"] == pytest.approx(weights)
    assert (printed["run"], printed["eta_limit"]) == ("stopped", None)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--clip 1", "--clip is for a descent"),
        ("--solver gd --clip -1", "Clip must be a number from 0 to 1000"),
        ("--solver gd --clip 1 --eta best", "No theorem gives the step"),
    ],
)
def test_it_is_refused_where_it_is_idle_or_wrong(table, options, words, capsys):
    assert main(["fit", table, *options.split()]) == 2
    assert words in capsys.readouterr().err


def test_the_verdict_says_only_what_was_measured(clipped):
    _, first, last = by_hand(eta=1.0, clip=0.5, steps=30)
    said = verdict(solve(clipped))
    assert last < first
    assert (said.headline, said.remedies) == ("No theorem applies", ())
    assert "“Clip”" in said.sentence
    assert f"J has gone from {number(first, 3)} to {number(last, 3)}" in said.sentence


def test_an_arrival_is_the_one_that_happened():
    optimum = np.polyfit(X, Y, 1)[::-1]
    result = solve(gradlab.scene(X, Y, solver="gd", eta=0.1, clip=0.5))
    step = next(
        k for k in range(999) if np.linalg.norm(by_hand(0.1, 0.5, k)[0] - optimum) < result.run.tolerance
    )
    assert f"of w* at step {step}," in verdict(result).sentence


def test_no_theorem_is_applied(clipped):
    result = solve(clipped.edit({"descent.eta": 0.01}))
    assert (result.run.rate.named, forecast(result.run)) == ({}, None)
    for view in ("step", "valley", "future", "conditioning"):
        assert unmet_need(view, result) == Need.KNOWN_SETTINGS
    assert unmet_need("loss", result) is None


def test_switched_off_or_beside_an_exact_fit_it_silences_nothing(clipped):
    assert verdict(solve(clipped.edit({"descent.clip": 0}))).headline == "Diverges"
    assert verdict(solve(clipped.edit({"solver": "exact"}))).headline == "Exact solution"


def test_it_tells_runs_apart(clipped):
    raced = clipped.edit({"pins": [{"eta": 1.0, "clip": 2}, {"eta": 1.0}]})
    assert run_labels(solve(raced).runs) == ["clip 0.5", "clip 2", "η = 1"]


def test_the_script_is_refused(clipped):
    with pytest.raises(gradlab.Refusal, match=r"(?i)clip"):
        script(solve(clipped))


def test_it_is_saved_and_lessons_know_it(clipped, tmp_path):
    gradlab.save(clipped, tmp_path / "scene.gradlab")
    assert gradlab.load(tmp_path / "scene.gradlab").descent == clipped.descent
    assert "descent.clip" in CONTROLS
    changed = clipped.edit({"descent.clip": 1})
    assert "Clip" in Goal(()).broken_rule(clipped, changed)
    assert Goal((), free=("descent.clip",)).broken_rule(clipped, changed) is None


def test_the_window_has_a_row_for_it(user):  # noqa: F811
    assert not user.window.sidebar.controls["descent.clip"].isVisible()
    user.click(user.window.sidebar.descent.more)
    user.type("descent.clip", "0.01")
    user.set({"display.cards": ["step", "loss"]})
    assert user.scene.descent.clip == 0.01
    assert user.verdict.headline == "No theorem applies"
    user.click(user.button("step", "Reset “Clip”"))
    assert user.scene.descent.clip == 0
