import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

import gradlab
from gradlab.core.analyses.bias_variance import exact_decomposition
from gradlab.core.data.formula import parsed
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
    ],
)
def test_a_mistake_is_found_at_its_place(text, place):
    with pytest.raises(BadFormula) as caught:
        parsed(text, False)
    assert caught.value.place == place


@pytest.mark.parametrize("text", ["9^9^9", "log(x - 1)", "1/(x - x)"])
def test_what_has_no_value_is_refused(text):
    with pytest.raises(Refusal, match="no value"):
        gradlab.generate(text)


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
