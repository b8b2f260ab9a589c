import json
import os
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import gradlab
from gradlab.cli import main
from gradlab.resources import resource

LINE, SINE, NEW, SAMPLES = (
    str(resource("data", f"{name}.csv")) for name in ("line", "sine_train", "sine_new", "four_samples")
)


@pytest.fixture
def fit(capsys):
    def run(*arguments):
        assert main(["fit", *map(str, arguments), "--json"]) == 0
        return json.loads(capsys.readouterr().out, parse_constant=pytest.fail)

    return run


def test_the_json_report(fit):
    result = fit(LINE)
    assert (result["n"], result["skipped"], result["terms"], result["optimum"]) == (
        50,
        0,
        ["1", "x"],
        "unique",
    )
    assert [*result["weights"], result["L"], result["mu"], result["eta_limit"]] == pytest.approx(
        [1.9272, 3.1570, 2.5940, 0.1310, 0.7710], abs=5e-5
    )


@pytest.mark.parametrize(
    ("options", "run", "steps"),
    [
        ("--eta 0.5", "converged", 213),
        ("--eta best", "converged", 150),
        ("--eta 0,5 --steps 10", "stopped", 10),
        ("--steps 1,000", "converged", 1000),
        ("--batch 10 --eta 5 --steps 10", "diverged", 10),
        ("--solver newton --eta 2.01 --steps 100", "diverged", 100),
        ("--solver newton --degree 9", "converged", 1),
        ("--solver adam --steps 45", "stopped", 45),
        ("--eta 0.5 --steps 400 --tol 1e-6", "converged", 213),
        ("--eta 2/L --steps 99", "oscillating", 99),
        ("--eta 0.85 --steps 2000", "diverged", 2000),
    ],
)
def test_steps_and_tolerance(fit, options, run, steps):
    result = fit(LINE, "--solver", "gd", *options.split())
    assert (result["run"], result["steps"]) == (run, steps)


def test_a_test_file_and_a_saved_scene(fit, tmp_path):
    first = fit(
        SINE,
        "--degree",
        14,
        "--lambda",
        0.001,
        "--penalize-bias",
        "--test",
        NEW,
        "--save",
        tmp_path / "s.gradlab",
    )
    assert first["test_loss"] == pytest.approx(0.06885, abs=5e-6)
    assert fit(tmp_path / "s.gradlab") == first
    assert main(["fit", str(tmp_path / "s.gradlab"), "--model", "logistic"]) == 2


def test_separation_is_a_result(fit):
    result = fit(SAMPLES, "--model", "logistic")
    assert (result["optimum"], result["weights"], result["classes"]) == ("none", None, ["0", "1"])


def test_softmax_weights_sum_to_zero(fit):
    result = fit(
        resource("data", "iris.csv"), "--model", "softmax", "--lambda", 0.5, "--x", 3, "--x", "PETAL_WIDTH_CM"
    )
    # Ten significant digits are claimed, and a weight may be rounded to them.
    assert np.all(np.abs(np.sum(result["weights"], 0)) < 1e-10 * np.abs(result["weights"]).max(0))
    assert result["accuracy"] > 0.95


def test_the_readable_report(capsys):
    main(["fit", LINE])
    assert "3.157008606" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--lambda=-1", "--lambda"),
        ("--degree 21", "20"),
        ("--solver gd --steps 1000001", "1,000,000"),
        ("--y cost", "cost"),
        ("--solver adam --eta best", "theorem"),
        ("--lambda 1,000", "1,000"),
        ("--eta 0.1", "--solver gd"),
        ("--model logistic", "classes"),
        ("--save line.csv", ".gradlab"),
    ],
)
def test_bad_input_exits_2_with_one_message(capsys, options, words):
    assert main(["fit", LINE, *options.split()]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert words in err


def test_saving_does_not_replace_a_read_only_file(tmp_path, capsys):
    (tmp_path / "s.gradlab").write_text("keep")
    (tmp_path / "s.gradlab").chmod(0o444)
    assert main(["fit", LINE, "--save", str(tmp_path / "s.gradlab")]) == 2
    assert "read-only" in capsys.readouterr().err
    assert (tmp_path / "s.gradlab").read_text() == "keep"


def test_an_export_does_not_overwrite_its_test_table(tmp_path):
    (tmp_path / "t.csv").write_text("x,y\n1,2\n2,3\n")
    assert main(["export", LINE, str(tmp_path / "t.csv"), "--test", str(tmp_path / "t.csv")]) == 2
    assert (tmp_path / "t.csv").read_text() == "x,y\n1,2\n2,3\n"


def test_a_reader_that_has_gone_is_no_error():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [sys.executable, "-m", "gradlab", "fit", LINE], stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def python(code, **environment):
    bare = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")}
    return subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, env=bare | environment
    )


@pytest.mark.thorough
def test_the_api_and_fit_load_no_qt():
    code = f"""
import sys, gradlab, gradlab.cli
gradlab.fit([1, 2], [1, 2])
gradlab.cli.main(["fit", {LINE!r}])
sys.exit("PySide6" in sys.modules)
"""
    assert python(code).returncode == 0


@pytest.mark.skipif(sys.platform in ("win32", "darwin"), reason="these always have a display")
@pytest.mark.parametrize("environment", [{}, {"QT_QPA_PLATFORM": "absent"}])
def test_no_display_is_one_sentence(environment):
    done = python("import sys, gradlab.cli; sys.exit(gradlab.cli.main([]))", **environment)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "display" in done.stderr


def test_the_api(tmp_path):
    x = np.linspace(0, 1, 9)
    assert gradlab.fit(x, 1 + x**2, degree=2).predict([2.0]) == pytest.approx([5])
    scene = gradlab.scene(x, list("aabababbb"), model="logistic", solver="adam", eta=0.2, features=["dose"])
    gradlab.save(scene, tmp_path / "s.gradlab")
    result = gradlab.fit(gradlab.load(tmp_path / "s.gradlab"))
    assert (result.run, result.terms, result.classes) == ("converged", ["1", "dose"], ["a", "b"])
    with pytest.raises(gradlab.Refusal, match="shapes"):
        gradlab.fit(x, x[1:])
    with pytest.raises(gradlab.Refusal, match="number"):
        gradlab.fit([1, np.nan], [1, 2])


@pytest.mark.thorough
def test_show_opens_the_window_and_returns_the_scene(tmp_path):
    code = """
import gradlab
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
app = QApplication([])
QTimer.singleShot(300, app.closeAllWindows)
print(len(gradlab.show([1, 2, 3], [2, 4, 7], degree=2).data))
"""
    done = python(code, QT_QPA_PLATFORM="offscreen", GRADLAB_HOME=str(tmp_path))
    assert (done.returncode, done.stdout) == (0, "3\n")


@pytest.mark.parametrize("call", [gradlab.fit, gradlab.load])
def test_the_name_of_a_table_gets_advice_that_works(call, tmp_path):
    path = tmp_path / "rent.csv"
    path.write_text("area,price\n0,1\n1,3\n2,5\n")
    with pytest.raises(gradlab.Refusal, match=r"gradlab\.fit\(pandas\.read_csv\(.*rent\.csv'\), 'price'\)"):
        call(str(path))
    assert gradlab.fit(pd.read_csv(path), "price").weights == pytest.approx([1, 2])
