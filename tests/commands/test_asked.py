"""What is asked for by name is honoured or refused, alike by `fit`, `export` and the API."""

import numpy as np
import pandas as pd
import pytest

import gradlab
from gradlab.cli import main
from gradlab.resources import resource

LINE = str(resource("data", "line.csv"))
TABLE = pd.DataFrame({"a": [0.0, 1, 2, 3, 5], "b": [1.0, 0, 2, 7, 1], "y": [1.0, 10, 22, 37, 52]})


@pytest.mark.parametrize(
    ("options", "settings", "words"),
    [
        ("--solver adam --eta best", {"solver": "adam", "eta": "best"}, "No theorem"),
        ("--solver adam --eta 1/L", {"solver": "adam", "eta": "1/L"}, "No theorem"),
        ("--activation relu", {"activation": "relu"}, "is for hidden layers"),
        ("--hidden 2 --penalise-bias", {"hidden": 2, "penalise_bias": True}, "always go free"),
        ("--solver gd --beta 0.5", {"solver": "gd", "beta": 0.5}, "is for momentum, nesterov, adam"),
        ("--solver adam --rho 0.5", {"solver": "adam", "rho": 0.5}, "is for rmsprop"),
        ("--solver momentum --beta2 0.5", {"solver": "momentum", "beta2": 0.5}, "is for adam"),
        ("--solver newton --batch 2", {"solver": "newton", "batch": 2}, "uses all the points"),
        ("--hidden 2 --solver exact", {"hidden": 2, "solver": "exact"}, "only a descent"),
    ],
)
def test_all_three_refuse_the_same(options, settings, words, tmp_path, capsys):
    for command in (["fit", LINE], ["export", LINE, str(tmp_path / "out.gradlab")]):
        assert main([*command, *options.split()]) == 2
        assert words in capsys.readouterr().err
    with pytest.raises(gradlab.Refusal, match=words):
        gradlab.scene(TABLE, "y", **settings)


def test_a_batch_is_not_solved_exactly(capsys):
    assert main(["fit", LINE, "--batch", "2"]) == 2
    assert "--batch is for a descent: add --solver gd." in capsys.readouterr().err
    with pytest.raises(gradlab.Refusal, match='batch is for a descent: add solver="gd"'):
        gradlab.fit(TABLE, "y", batch=2)


def test_a_seed_needs_something_to_draw(capsys):
    assert main(["fit", LINE, "--solver", "gd", "--seed", "1"]) == 2
    assert "--seed is for batches, folds or hidden layers" in capsys.readouterr().err
    for options in ("--solver sgd --steps 3", "--folds 2", "--hidden 2 --steps 3"):
        assert main(["fit", LINE, "--seed", "1", *options.split()]) == 0


def test_a_setting_that_is_switched_off_is_honoured():
    assert gradlab.fit(TABLE, "y", solver="newton", batch=0, seed=0, folds=0).run == "converged"


def test_a_layout_gives_way_to_the_options(tmp_path):
    out = str(tmp_path / "out.gradlab")
    options = "--layout network --solver adam --eta 0.001 --degree 3 --scaling raw --batch 2"
    assert main(["export", LINE, out, *options.split()]) == 0
    model, descent = gradlab.load(out).model, gradlab.load(out).descent
    assert (model.hidden, model.degree, model.scaling) == ((8,), 3, "raw")
    assert (descent.optimiser, descent.eta, descent.batch) == ("adam", 0.001, 2)


def test_the_likelihood_layout_keeps_a_regression_on_its_own_points(tmp_path):
    paths = tmp_path / "plain.csv", tmp_path / "likelihood.csv"
    assert main(["export", LINE, str(paths[0]), "--layout", "descent"]) == 0
    assert main(["export", LINE, str(paths[1]), "--layout", "likelihood"]) == 0
    assert paths[0].read_bytes() == paths[1].read_bytes()


def test_an_export_is_of_the_file_and_the_options_given(tmp_path, capsys):
    assert main(["export", "a", str(tmp_path / "out.pdf"), "--degree", "3"]) == 2
    assert "its own scenes" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_y_is_no_feature_of_itself():
    assert gradlab.fit(TABLE, TABLE["y"]).terms == ["1", "a", "b"]


def test_predict_never_takes_named_columns_by_their_place():
    with pytest.raises(gradlab.Refusal, match="a, b"):
        gradlab.fit(TABLE, "y").predict(pd.DataFrame({"b": [1], "A": [2]}))
    bare = gradlab.fit(TABLE[["a", "b"]].to_numpy(), TABLE["y"])
    assert bare.predict(TABLE[["a", "b"]]) == pytest.approx(bare.predict(TABLE[["a", "b"]].to_numpy()))


@pytest.mark.parametrize("rows", [["a"], [np.nan], [None], [[1, 2], [3]]])
def test_predict_refuses_what_is_no_number(rows):
    with pytest.raises(gradlab.Refusal):
        gradlab.fit([0, 1], [0, 1]).predict(rows)


@pytest.mark.parametrize("edits", [{"pins": 3}, {"pins": [3]}, {"points": [[1, 2]]}, {"data": "iris"}])
def test_an_edit_of_the_wrong_type_is_refused(edits):
    with pytest.raises(gradlab.Refusal):
        gradlab.scene([0, 1], [0, 1]).edit(edits)
