"""Losses, thresholds, folds, probes and frozen fits through the command, the API, files and scripts."""

import json
import re

import numpy as np
import pytest
from pytest import approx
from sklearn import metrics
from sklearn.linear_model import Ridge
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

import gradlab
from gradlab.cli import main
from gradlab.core.analyses.folds import deal
from gradlab.core.losses import LOSSES
from gradlab.core.penalties import PENALTIES
from gradlab.files.scenes import scene_from_text, scene_to_text
from gradlab.resources import resource
from gradlab.study.solve import solve
from tests.differential.judge import run_script
from tests.makers import points, scene_of

LINE = str(resource("data", "line.csv"))
DATA = {"linear": "outliers", "logistic": "overlapping", "softmax": "three-blobs"}


def test_cross_validation_matches_scikit_learn_and_never_sees_the_held_out_sets():
    scene = scene_of(
        "sine", model__degree=5, model__ridge=0.1, model__scaling="standard", folds=4, solver="exact"
    )
    x, y = scene.data.x, scene.data.y
    pipeline = make_pipeline(PolynomialFeatures(5, include_bias=False), StandardScaler(), Ridge(0.1))
    predicted = cross_val_predict(pipeline, x, y, cv=PredefinedSplit(deal(scene.data, 4, 0)))
    assert gradlab.fit(scene).cv_loss == approx(np.mean((predicted - y) ** 2))
    assert gradlab.fit(scene.edit({"fresh": 30})).cv_loss == gradlab.fit(scene).cv_loss
    assert gradlab.fit(scene.edit({"descent.seed": 1})).cv_loss != gradlab.fit(scene).cv_loss


def test_a_point_whose_class_the_other_folds_lack_is_left_out_and_counted():
    report = gradlab.fit(range(7), [0, 0, 1, 0, 1, 1, 2], model="softmax", ridge=1, folds=7)
    assert (report.left_out["folds"], 6 * report.cv_error_rate % 1) == (1, pytest.approx(0))


@pytest.mark.parametrize("threshold", [0, 0.2, 0.5, 1])
def test_decisions_match_scikit_learn_on_tied_scores(threshold):
    data = scene_of("rare").data
    x, y = data.x.round(), data.y
    result = gradlab.fit(x, y, model="logistic", threshold=threshold)
    shares = result.predict(x).round(12)
    said = shares > threshold
    assert result.confusion.tolist() == metrics.confusion_matrix(y, said).tolist()
    assert (result.accuracy, result.recall, result.auc) == approx(
        (metrics.accuracy_score(y, said), metrics.recall_score(y, said), metrics.roc_auc_score(y, shares))
    )
    assert result.precision == (approx(metrics.precision_score(y, said)) if said.any() else None)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--loss cross-entropy", "cross-entropy.*linear"),
        ("--folds 99", "50.*99"),
        ("--folds 1", "from 2"),
        ("--threshold 0.3", "two classes"),
        ("--delta 2", "huber"),
        ("--solver normal --loss huber", "normal equations"),
        ("--predict soon", "soon"),
        ("--predict 45,500", "45,500"),
        ("--decay 0.1", "descent"),
        ("--freeze", "--save"),
    ],
)
def test_what_does_not_apply_is_refused_by_name(options, words, capsys):
    assert main(["fit", LINE, *options.split()]) == 2
    assert re.search(words, capsys.readouterr().err)


def test_generate_freeze_and_predict_from_the_command(tmp_path, capsys):
    path = str(tmp_path / "made.gradlab")
    assert main(["generate", "1 + 2x", path, "--range", "0", "3", "--noise", "0"]) == 0
    assert main(["fit", path, "--degree", "0", "--freeze", "--save", path]) == 0
    capsys.readouterr()
    assert main(["fit", path, "--degree", "1", "--predict", "0.7", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["prediction"] == approx([2.4])
    assert result["frozen"][0]["loss"] == approx(np.var(gradlab.load(path).data.y))


@pytest.mark.parametrize("name", ["lecture-sine", "three-blobs", "function", "years"])
def test_a_frozen_fit_keeps_its_curve_through_edits_and_a_file(name):
    years = np.arange(1990, 2020)
    scene = scene_of("line", points=points(years, np.sin(years))) if name == "years" else scene_of(name)
    scene = scene.edit({"solver": "exact", "model.degree": 2 if scene.data.classes else 12, "steps": 0})
    fit, x = solve(scene).solution.best, scene.data.x
    later = gradlab.freeze(scene).edit(
        {"model.degree": 1, "points": scene.data.without([0]), "threshold": 0.3, "folds": 3}
    )
    opened = scene_from_text(scene_to_text(later))
    assert (opened.frozen, opened.threshold, opened.folds, opened.recipe) == (
        later.frozen,
        0.3,
        3,
        later.recipe,
    )
    assert opened.frozen[0].scores_at(x) == approx(fit.scores_at(x), rel=1e-5, abs=1e-5)
    assert opened.frozen[0].training == approx(fit.loss)


@pytest.mark.parametrize(
    "damage",
    [
        {"weights": [[1]]},
        {"centre": []},
        {"classes": ["a"]},
        {"model": {"loss": "cross-entropy"}},
        {"spread": [0]},
    ],
)
def test_a_damaged_frozen_fit_is_refused(damage):
    document = json.loads(scene_to_text(gradlab.freeze(scene_of("line", solver="exact"))))
    document["kept"][0]["frozen"] |= damage
    with pytest.raises(gradlab.Refusal, match="frozen"):
        scene_from_text(json.dumps(document))


@pytest.mark.parametrize("solver", ["exact", "sgd", "adam", "newton"])
@pytest.mark.parametrize("penalty", PENALTIES)
@pytest.mark.parametrize(("kind", "loss"), [(kind, loss) for kind in LOSSES for loss in LOSSES[kind]])
def test_a_script_redoes_every_loss_and_penalty(kind, loss, penalty, solver):
    method = (
        {"solver": "exact"} if solver == "exact" else {"descent__optimiser": solver, "descent__decay": 0.1}
    )
    scene = scene_of(
        DATA[kind],
        model__loss=loss,
        model__penalty=penalty,
        model__ridge=2,
        recipe__size=31,
        steps=12,
        **method,
    )
    printed, _ = run_script(solve(scene))
    assert "training loss" in printed
    assert "Warning" not in printed


@pytest.mark.parametrize("name", ["lecture-sine", "rare"])
def test_a_script_cross_validates_decides_probes_and_keeps_frozen_fits(name):
    scene = scene_of(
        name, solver="exact", model__scaling="standard", model__ridge=0.1, folds=3, threshold=0.2, steps=0
    )
    scene = gradlab.freeze(scene.edit({"probe": [0.7] * len(scene.data.features)}))
    expected, result = gradlab.fit(scene), solve(scene)
    printed = dict(line.split(": ", 1) for line in run_script(result)[0].splitlines())
    assert float(printed["loss by cross-validation"]) == approx(expected.cv_loss)
    score = np.array(json.loads(printed["score at the probe"]))
    assert result.solution.problem.link.predict(score) == approx(expected.prediction)
    assert json.loads(printed["frozen fit, first scores"]) == approx(result.solution.best.scores[0, :3])
    assert printed.get("confusion") == (str(expected.confusion.tolist()) if scene.data.classes else None)


@pytest.mark.parametrize("labels", [[0, 0, 0, 1, 0, 1, 1, 1], [0, 0, 0, 0, 1, 1, 1, 1]])
def test_a_script_gives_no_cross_validation_loss_where_a_fold_is_separable(labels):
    data = points(np.arange(8.0), labels, classes=2)
    scene = scene_of("line").edit({"data": data, "solver": "exact", "folds": 8, "steps": 0})
    assert gradlab.fit(scene).cv_loss is None
    printed, _ = run_script(solve(scene))
    assert "loss by cross-validation: None" in printed
    assert "In at least one fold some points are separable" in printed
