"""What a notebook's user meets: short reprs, rich displays, the history, the docstrings and the example."""

import doctest
import inspect
import re
from pathlib import Path
from xml.etree import ElementTree

import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient

import gradlab
from gradlab.core.runs import record
from gradlab.study.reported import RunHistory

EXAMPLE = Path(__file__).parents[2] / "examples" / "first-lecture.ipynb"
HOSTILE = '"><script>alert(1)</script>&amp;'
x = np.linspace(0, 3, 12)
y = 1 + 2 * x + np.sin(5 * x)
X = np.column_stack([np.ones(12), x])
CLASSES = list("aabacbbcbcca")

KINDS_OF_FIT = {
    "line": (y, {"solver": "gd"}),
    "standardised": (y, {"solver": "adam", "degree": 3, "scaling": "standard"}),
    "lasso": (y, {"solver": "gd", "penalty": "lasso", "ridge": 2}),
    "formula": (y, {"formula": "w0 sin(w1 x)"}),
    "network": (y, {"hidden": 16}),
    "logistic": (x > 1, {"model": "logistic", "solver": "gd"}),
    "softmax": (CLASSES, {"model": "softmax", "solver": "momentum", "ridge": 1, "start": range(6)}),
}


def cells(report):
    shown = ElementTree.fromstring(report._repr_html_())
    return [[cell.text for cell in row] for row in shown.iter("tr")]


def test_the_history_is_the_textbook_descent():
    history = gradlab.fit(x, y, solver="gd", eta=0.05, ridge=3, steps=20).history
    assert history.steps.tolist() == list(range(21))
    w = np.zeros(2)
    for step in history.steps:
        loss = np.mean((X @ w - y) ** 2)
        assert history.weights[step] == pytest.approx(w)
        assert history.loss[step] == pytest.approx(loss)
        assert history.J[step] == pytest.approx(loss + 3 * w[1] ** 2 / 12)
        w = w - 0.05 * 2 / 12 * (X.T @ (X @ w - y) + [0, 3 * w[1]])


@pytest.mark.parametrize("kind", KINDS_OF_FIT)
def test_each_row_of_the_history_is_the_report_of_that_step(kind):
    targets, settings = KINDS_OF_FIT[kind]
    history = gradlab.fit(x, targets, steps=9, **settings).history
    for step in (4, 9):
        report = gradlab.fit(x, targets, steps=step, **settings)
        assert history.weights[step] == pytest.approx(report.weights)
        assert history.loss[step] == pytest.approx(report.loss)


def test_a_history_that_is_too_long_to_keep_names_its_steps(monkeypatch):
    whole = gradlab.fit(x, y, solver="gd", eta=0.001, steps=600).history
    monkeypatch.setattr(record, "DENSE_CAPACITY", 6)
    thinned = gradlab.fit(x, y, solver="gd", eta=0.001, steps=600).history
    assert thinned.steps.tolist() == [0, 1, 2, 255, 510, 600]
    assert thinned.weights == pytest.approx(whole.weights[thinned.steps])
    assert thinned.loss == pytest.approx(whole.loss[thinned.steps])


def test_the_history_ends_at_the_reported_step():
    for settings in ({"solver": "adam"}, {"solver": "gd", "eta": 5, "ridge": 1}):
        report = gradlab.fit(x, y, **settings)
        assert report.history.steps[-1] == report.steps
        assert not np.isnan(report.history.loss).any()


def test_an_exact_fit_says_how_to_get_a_history():
    with pytest.raises(gradlab.Refusal, match='solver="gd"'):
        _ = gradlab.fit(x, y).history


@pytest.mark.parametrize("kind", KINDS_OF_FIT)
def test_reprs_are_one_short_line_and_the_table_is_small(kind):
    targets, settings = KINDS_OF_FIT[kind]
    report = gradlab.fit(x, targets, steps=3, **settings)
    for text in map(repr, (report, report.history, gradlab.scene(x, targets, **settings))):
        assert len(text) < 140
        assert "\n" not in text
    assert 2 <= len(cells(report)) <= 8


def test_the_table_has_the_weights_the_scores_and_the_verdict():
    report = gradlab.fit([0, 1, 2, 3], [1, 3, 4, 8])
    assert cells(report) == [
        ["term", "weight", "standard error"],
        ["1", "0.7", "0.7937"],
        ["x", "2.2", "0.4243"],
        ["points", "loss", "RMSE", "R²"],
        ["training", "0.45", "0.6708", "0.9308"],
    ]
    assert ElementTree.fromstring(report._repr_html_())[0].text == report.verdict


def test_the_table_calls_a_stand_in_a_stand_in():
    report = gradlab.fit(x, x > 1, model="logistic")
    assert report.weights is None
    assert "Stand-in: the fit with ridge" in report._repr_html_()
    assert [row[0] for row in cells(report)] == ["term", "1", "x"]


def test_names_stay_text_in_the_table():
    report = gradlab.fit({HOSTILE: x}, [HOSTILE + name for name in CLASSES], model="softmax")
    assert "<script" not in report._repr_html_()
    assert cells(report)[0][1] == HOSTILE + "a"
    assert cells(report)[2][0] == HOSTILE


@pytest.mark.thorough
def test_a_scene_is_its_page_in_a_sandbox():
    scene = gradlab.scene({HOSTILE: x}, y, solver="gd", steps=2)
    frame = ElementTree.fromstring(scene._repr_html_())
    assert (frame.tag, len(frame)) == ("iframe", 0)
    assert frame.get("sandbox").split() == ["allow-scripts", "allow-downloads"]
    assert frame.get("srcdoc").startswith("<!doctype html>")
    assert HOSTILE not in frame.get("srcdoc")


@pytest.mark.thorough
def test_a_scene_that_cannot_be_drawn_shows_the_reason():
    scene = gradlab.scene(x, y, formula="w0 + w1 log(x)")
    with pytest.raises(gradlab.Refusal) as refusal:
        gradlab.fit(scene)
    assert str(refusal.value) in "".join(ElementTree.fromstring(scene._repr_html_()).itertext())


PUBLIC = {name: getattr(gradlab, name) for name in gradlab.__all__ if name != "__version__"} | {
    "Scene.edit": gradlab.Scene.edit,
    "Report.predict": gradlab.Report.predict,
    "Report.history": gradlab.Report.history.fget,
    "RunHistory": RunHistory,
}


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.thorough] * (name == "export")) for name in PUBLIC]
)
def test_a_docstring_names_each_parameter_and_its_example_runs(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # In place of a user who closes the window without an edit.
    monkeypatch.setattr("gradlab.gui.app.show_scene", lambda scene: scene)
    public = PUBLIC[name]
    text = inspect.getdoc(public)
    if inspect.isfunction(public):
        for parameter in set(inspect.signature(public).parameters) - {"self"}:
            assert re.search(rf"^    \**{parameter}: ", text, re.MULTILINE)
    example = doctest.DocTestParser().get_doctest(text, {"gradlab": gradlab}, name, None, None)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted
    assert not failed


@pytest.mark.thorough
def test_the_example_runs_in_a_kernel_that_stays_free_of_qt(tmp_path, monkeypatch):
    monkeypatch.delenv("QT_QPA_PLATFORM", raising=False)
    for name in ("IPYTHONDIR", "JUPYTER_DATA_DIR"):
        monkeypatch.setenv(name, str(tmp_path / name))
    notebook = nbformat.read(EXAMPLE, as_version=4)
    assert not any(cell.get("outputs") for cell in notebook.cells)
    before = "import os, sys\nenvironment = dict(os.environ)"
    after = """
assert dict(os.environ) == environment
assert not [name for name in sys.modules if name.startswith(("PySide6", "shiboken6", "pyqtgraph"))]
assert np.allclose(exact.weights, np.polyfit(x, y, 1)[::-1])
assert np.allclose(w, history.weights[10])
"""
    notebook.cells = [nbformat.v4.new_code_cell(before), *notebook.cells, nbformat.v4.new_code_cell(after)]
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": str(tmp_path)}}).execute()

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert not [output for output in outputs if output.get("name") == "stderr"]
    rich = [output.data["text/html"] for output in outputs if "text/html" in output.get("data", {})]
    assert [ElementTree.fromstring(html).tag for html in rich] == ["div", "iframe", "div"]
    assert (tmp_path / "descent.png").read_bytes().startswith(b"\x89PNG")

    # What the notebook's words say about its numbers.
    printed = "".join(output.get("text", "") for output in outputs)
    assert re.findall(r"(\w+): η = ", printed) == ["Converges", "Converges", "Diverges"]
    training, validation = np.array(re.findall(r"loss (\S+), validation loss (\S+)", printed), float).T
    assert (np.diff(training) <= 0).all()
    assert validation[0] > validation[1] < validation[-1]
    with_ridge = re.search(r"<td>validation</td><td>([\d.]+)<", rich[-1])
    assert float(with_ridge[1]) < validation[-1] / 2
