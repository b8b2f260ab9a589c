import csv
import io
import json
import re
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from gradlab.core.features.scaling import SCALINGS
from gradlab.core.losses import LOSSES
from gradlab.core.optimisers import OPTIMISERS
from gradlab.files.script import script
from gradlab.files.spreadsheets import history_csv, points_csv
from gradlab.study.report import report
from gradlab.study.solve import solve
from tests.makers import points, scene_of

DATA = {"linear": "parabola", "logistic": "overlapping", "softmax": "three-blobs"}
NASTY = '=1+1 <b>"""\'\nraise SystemExit(9) #\\'


def assert_script_matches(scene, tmp_path, tolerance=1e-7):
    (tmp_path / "scene.py").write_text(script(solve(scene)), "utf-8")
    done = subprocess.run(
        [sys.executable, "-I", "-W", "error", tmp_path / "scene.py"], capture_output=True, text=True
    )
    assert done.stderr == ""
    assert "Warning" not in done.stdout
    weights = [json.loads(text) for text in re.findall(r": (\S+|\[.*\])$", done.stdout, re.MULTILINE)]
    printed = {
        name: float(value) for name, value in re.findall(r"^(\w+) loss: (.*)", done.stdout, re.MULTILINE)
    }
    expected = report(scene)
    assert pytest.approx(expected.weights, rel=tolerance, abs=1e-9) == np.array(weights[: -len(printed)]).T
    assert printed["training"] == pytest.approx(expected.loss, rel=tolerance)
    assert printed.get("validation", 0) == pytest.approx(expected.validation_loss or 0, rel=tolerance)


@pytest.mark.parametrize("kind", LOSSES)
@pytest.mark.parametrize(("place", "optimiser"), list(enumerate(OPTIMISERS)))
def test_a_script_redoes_the_descent(kind, place, optimiser, tmp_path):
    scene = scene_of(
        DATA[kind],
        fresh=20,
        model__degree=2,
        model__ridge=0.1 * (place % 2),
        model__scaling=list(SCALINGS)[place % 3],
        descent__optimiser=optimiser,
        descent__batch=16 * (place % 3 == 1),
        steps=25,
        start=[[0.2, -0.1]],
    )
    assert_script_matches(scene, tmp_path)


@pytest.mark.parametrize(
    ("name", "edits"),
    [
        *(
            (name, {"model__degree": 2, "model__ridge": 0.3, "model__scaling": "standard"})
            for name in DATA.values()
        ),
        ("lecture-sine", {"solver": "normal"}),
        ("lecture-sine", {"model__degree": 9}),
        ("lecture-sine", {"model__degree": 3, "model__loss": "absolute"}),
        ("lecture-sine", {"model__degree": 3, "model__penalty": "lasso", "model__ridge": 0.1}),
        ("lecture-sine", {"model__degree": 9, "model__scaling": "whiten", "model__ridge": 0.5}),
        ("penguin-species", {"model__scaling": "raw"}),
    ],
)
def test_a_script_redoes_the_exact_fit(name, edits, tmp_path):
    assert_script_matches(scene_of(name, **{"solver": "exact", **edits}), tmp_path, 1e-6)


@pytest.mark.parametrize(
    ("data", "edits"),
    [
        (
            points([[c, c + 273.15] for c in (20.1, 20.5, 21.3, 22, 22.4)], [1, 2, 2, 5, 4]),
            {"model.scaling": "whiten"},
        ),
        (points([10, 40, 70, 95], [1, -1, 2, 0]), {"model.degree": 4}),
        (points(range(2000, 2020), list(map(int, "00100101101101110111")), 2), {"model.degree": 3}),
    ],
)
def test_a_script_copes_with_awkward_columns(data, edits, tmp_path):
    assert_script_matches(scene_of("line").edit({"data": data, "solver": "exact", **edits}), tmp_path, 1e-6)


@pytest.mark.parametrize(
    ("name", "edits", "most"),
    [
        ("lecture-line", {}, 40),
        ("lecture-sine", {"model__degree": 14, "model__ridge": 0.1}, 40),
        ("lecture-sine", {"model__degree": 14}, 40),
        ("lecture-samples", {}, 45),
        ("penguin-mass", {"solver": "exact", "model__scaling": "raw"}, 40),
    ],
)
def test_an_ordinary_scene_gets_a_short_plain_script_with_named_weights(name, edits, most, capsys):
    result = solve(scene_of(name, **edits))
    text = script(result)
    assert text.count("\n") <= most
    assert "Decimal" not in text
    exec(text, {})
    assert f"weight of {result.scene.data.features[-1]}: " in capsys.readouterr().out


def test_a_script_that_cannot_match_gradlab_says_so(capsys):
    years = points(range(2000, 2020), np.arange(20) % 7)
    scene = scene_of("line").edit({"data": years, "model.degree": 9, "model.scaling": "whiten", "steps": 5})
    exec(script(solve(scene)), {})
    assert "Warning: rounding has made these differ" in capsys.readouterr().out


def with_nasty_names():
    scene = scene_of("overlapping", steps=5)
    return scene.edit(
        {"points": replace(scene.data, features=(NASTY, "@b"), target=NASTY, classes=("-1", NASTY))}
    )


def test_names_stay_text_in_a_script(tmp_path):
    assert_script_matches(with_nasty_names(), tmp_path)


def table(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def test_names_stay_text_in_a_spreadsheet():
    header, first, second, *_ = table(points_csv(with_nasty_names()))
    assert header == [f"'{NASTY}", "'@b", f"'{NASTY}"]
    assert (first[-1], second[-1]) == ("-1", f"'{NASTY}")


def test_sealed_test_points_stay_out_of_the_table():
    scene = scene_of("lecture-sine")
    assert {row[0] for row in table(points_csv(scene))[1:]} == {"training", "validation"}
    assert len(table(points_csv(scene.edit({"test.revealed": True})))) == 416


def test_the_history_is_in_the_datas_units():
    result = solve(scene_of("lecture-line", model__scaling="standard"))
    header, start, end = table(history_csv(result.run))
    assert header == ["step", "J", "distance", "w[1]", "w[x]"]
    assert [float(value) for value in end[3:]] == pytest.approx([1.92724134, 3.15700861])
    assert float(start[1]) == pytest.approx(np.mean(result.scene.data.y**2))
