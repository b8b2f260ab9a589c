from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

import gradlab
from gradlab.cli import main
from gradlab.core.analyses.bias_variance import exact_decomposition
from gradlab.core.data.formula import parsed
from gradlab.core.data.generators import generate, truth_of
from gradlab.files.lessons import lesson_from_bytes
from gradlab.files.scenes import scene_from_text
from gradlab.study.solve import solve
from gradlab.text.refusals import BadFormula, Refusal

x = np.array([0.3, 1.7])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("x·sin 3x", x * np.sin(3 * x)),
        ("y = x*sin(3*x)", x * np.sin(3 * x)),
        ("sin 2πx", np.sin(2 * np.pi * x)),
        ("sen x cos x", np.sin(x) * np.cos(x)),
        ("sin(x)^2 + 2x²", np.sin(x) ** 2 + 2 * x**2),
        ("-x^2", -(x**2)),
        ("2^3^x", 2 ** (3**x)),
        ("e^-x − 1,5", np.exp(-x) - 1.5),
        ("exp(-x)/(1 + x)/2", np.exp(-x) / (1 + x) / 2),
        ("1e-1 x - 2 - 3", 0.1 * x - 5),
        ("(x+1)(x-1) ** 2", (x + 1) * (x - 1) ** 2),
        ("3", [3, 3]),
        ("log10(x)", np.log(x) / np.log(10)),
        ("LOG₁₀ x + log_2(x) + log2 3x", np.log10(x) + np.log2(x) + np.log2(3 * x)),
        ("log x", np.log(x)),
        ("sin^2(x) + cos²x", [1, 1]),
        ("sin^2 3x + cos^(2)(x)x", np.sin(3 * x) ** 2 + x * np.cos(x) ** 2),
        ("e^-2x", np.exp(-2 * x)),
        ("3e^2πx", 3 * np.exp(2 * np.pi * x)),
        ("e^-0.5x^2", np.exp(-0.5 * x**2)),
        ("e^-2(x-1)²", np.exp(-2 * (x - 1) ** 2)),
        ("xe^-2xcos(3x)", x * np.exp(-2 * x) * np.cos(3 * x)),
        ("e^-x/(1 + e^-x)", 1 / (1 + np.exp(x))),
        ("e^x(x + 1)", np.exp(x) * (x + 1)),
        ("e²x + 10^-3 x + x⁻¹", np.e**2 * x + x / 1000 + 1 / x),
        ("x^2sin x + x^2/2", x**2 * np.sin(x) + x**2 / 2),
        ("sin x cos(x)", np.sin(x) * np.cos(x)),
        ("sin x/x + x/ln 2", np.sin(x) / x + x / np.log(2)),
        ("√2 sin x + ln exp x", np.sqrt(2) * np.sin(x) + x),
        ("1/2x", 1 / (2 * x)),
        ("sin\u00a0(x)", np.sin(x)),
        ("(" * 99 + "x" + ")" * 99, x),
        ("-" * 198 + "x", x),
    ],
)
def test_a_formula_means_what_it_does_on_a_blackboard(text, expected):
    formula = parsed(text, False)
    assert formula.at(x[:, None]) == approx(expected)
    assert parsed(formula.reading, False).at(x[:, None]) == approx(expected)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("x + * 2", 4),
        ("sin(x", 5),
        ("2 foo", 2),
        ("x + x2", 4),
        ("x < 1", 2),
        ("__import__('os')", 0),
        ("x.real", 1),
        ("", 0),
        ("sın x", 0),
        ("ſin x", 0),
        ("2pı", 1),
    ],
)
def test_a_mistake_is_found_at_its_place(text, place):
    with pytest.raises(BadFormula) as caught:
        parsed(text, False)
    assert caught.value.place == place


@pytest.mark.parametrize(
    ("texts", "cause"),
    [
        (["sin3x", "cos2(x)", "log3(x)", "log100(x)", "log2x", "ln2", "exp.5x", "atan2(x)"], "runs into"),
        (["x3", "1 000x", "1.2.3", "(x+1)2", "e2x", "log(x,2)"], "needs an operation"),
        (["log(2, x)", "1,000x"], "comma"),
        (["sin^-1(x)", "tan⁻¹x", "sin^x(x)"], "whole number"),
        (["2^3x", "x^2x", "e^-2 x", "e^-2*x", "e^-x^2/2", "e^2sin x", "e^-e^-2x", "x^1/2"], "two ways"),
        (["√2x", "sin 2*pi*x", "sin x/2", "sin 2√x", "cos x (1 + x)", "1/2 x"], "two ways"),
    ],
)
def test_what_people_read_in_different_ways_is_refused(texts, cause):
    for text in texts:
        with pytest.raises(BadFormula, match=cause):
            parsed(text, False)


def test_a_power_of_one_variable_multiplies_the_other():
    assert parsed("x1^2x2 > 1", True).at(np.array([[3.0, 5.0]])) == approx([44])
    with pytest.raises(BadFormula, match="two ways"):
        parsed("e^x1x2 > 1", True)


def test_the_command_prints_the_formula_as_it_was_read(tmp_path, capsys):
    assert main(["generate", "e^-2x log x", str(tmp_path / "a.gradlab")]) == 0
    assert capsys.readouterr().out == "The formula was read as e^(−2·x)·ln(x)\n"


@pytest.mark.parametrize(
    ("text", "kept", "meaning"),
    [
        ("x sin 3x + 1,5", "x sin 3x + 1,5", x * np.sin(3 * x) + 1.5),
        ("sin3x", "sin(3·x)", np.sin(3 * x)),
        ("log10(x)", "ln(10·x)", np.log(10 * x)),
        ("e^-2x", "e^(−2)·x", np.exp(-2) * x),
        ("sin x cos(x)", "sin(x·cos(x))", np.sin(x * np.cos(x))),
    ],
)
def test_a_formula_of_version_2_keeps_the_meaning_that_drew_its_points(text, kept, meaning):
    stored = (Path(__file__).parents[1] / "fixtures" / "version-2.gradlab").read_text("utf-8")
    scene = scene_from_text(stored.replace("sin3x", text))
    lesson = (
        'format = "gradlab-lesson"\nversion = 2\n[[step]]\ntext = "a"\ndata = "function"\n'
        f'set = {{ recipe.formula = "{text}" }}\n'
        f'[[step.then]]\nset = {{ recipe.formula = "{text}" }}'
    )
    (step,) = lesson_from_bytes(lesson.encode()).steps
    assert scene.recipe.formula == step.scene.recipe.formula == step.beats[0].edits["recipe.formula"] == kept
    assert truth_of(generate(scene.recipe))(x) == approx(meaning)
    assert scene.data.y == approx(np.sin(3 * scene.data.x[:, 0]))


@pytest.mark.parametrize("text", ["9^9^9", "log(x - 1)", "1/(x - x)"])
def test_what_has_no_value_is_refused(text):
    with pytest.raises(Refusal, match="no value"):
        gradlab.generate(text)


@pytest.mark.thorough
@given(st.lists(st.sampled_from([*"x()^-+/2,e²<√ ", "sin", "x1"]), max_size=60))
def test_any_text_is_read_or_refused(parts):
    try:
        outcome = len(gradlab.generate("".join(parts), size=3).data)
    except Refusal as refusal:
        outcome = str(refusal)
    assert outcome


def test_a_typed_function_is_the_truth_and_a_typed_boundary_divides_the_classes():
    scene = gradlab.generate("1 + x²", (-1, 2), noise=0.1)
    problems = (solve(scene.edit({"model.degree": degree, "steps": 0})).solution.problem for degree in (1, 2))
    line, parabola = map(exact_decomposition, problems)
    assert line.bias_squared > 0.1 > 1e-20 > parabola.bias_squared
    data = gradlab.generate("x1² + x2² < 1", (-2, 2), noise=0).data
    assert (data.y == ((data.x**2).sum(1) < 1)).all()
