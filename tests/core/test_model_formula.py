"""A model's own formula: how it is read, its derivatives, and what it refuses."""

import random
import time

import mpmath
import numpy as np
import pytest

from gradlab.core.data.model_formula import model_formula
from gradlab.core.problem import Problem
from gradlab.core.settings import ModelSettings
from gradlab.text.refusals import BadFormula
from tests.makers import random_points

FUNCTIONS = {
    **{name: getattr(mpmath, name) for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh", "atan", "exp")},
    **{"ln": mpmath.ln, "log10": mpmath.log10, "log2": lambda u: mpmath.log(u, 2), "sqrt": mpmath.sqrt},
    **{"abs": abs, "sign": mpmath.sign, "floor": mpmath.floor},
}


def random_text(draw, depth):
    """Text that means the same to gradlab and to Python."""
    if not depth:
        return draw.choice(["w0", "w1", "w2", "w0", "w1", "x1", "x2", "2", "0.3"])
    u, v = random_text(draw, depth - 1), random_text(draw, draw.randrange(depth))
    sign = draw.choice(["+", "-", "*", "/", "**"])
    return draw.choice([f"{draw.choice(list(FUNCTIONS))}({u})", f"({u}){sign}({v})", f"-({v}){sign}({u})"])


@pytest.mark.parametrize("seed", range(4))
def test_derivatives_of_random_formulas_match_finite_differences(seed):
    draw, compared = random.Random(seed), 0
    while compared < 25:
        text = f"w0*({random_text(draw, 3)}) + w1*w2"
        formula = model_formula(text)
        w, x = np.array([draw.uniform(0.3, 1.5) for _ in range(3)]), np.array([[0.37, 1.21]])
        if not np.abs(formula.hessian(w, x)).max() + np.abs(formula.value(w, x)) < 1e4:
            continue

        def z(w0, w1, w2, text=text):
            return eval(text, {**FUNCTIONS, "w0": w0, "w1": w1, "w2": w2, "x1": 0.37, "x2": 1.21})

        orders = np.eye(3, dtype=int)
        gradient = [complex(mpmath.diff(z, w.tolist(), j.tolist())) for j in orders]
        hessian = [[complex(mpmath.diff(z, w.tolist(), (j + k).tolist())) for k in orders] for j in orders]
        assert formula.value(w, x)[0] == pytest.approx(complex(z(*w.tolist()))), text
        assert np.allclose(formula.gradient(w, x)[:, 0], gradient, rtol=1e-8, atol=1e-9), text
        assert np.allclose(formula.hessian(w, x)[..., 0], hessian, rtol=1e-8, atol=1e-9), text
        compared += 1


@pytest.mark.parametrize("kind", ["linear", "logistic", "softmax"])
def test_the_gradient_and_hessian_of_j_match_finite_differences(kind):
    settings = ModelSettings(kind=kind, formula="w3 + w0 sin(w1 x1) exp(w2 x2)", ridge=0.5)
    problem = Problem(random_points(kind), settings)
    J, w = problem.objective, np.random.default_rng(0).uniform(0.2, 0.8, problem.shape)
    moves = 1e-6 * np.eye(w.size).reshape(-1, *w.shape)
    assert np.allclose(J.gradient(w).ravel(), (J.value(w + moves) - J.value(w - moves)) / 2e-6, atol=1e-6)
    differences = [(J.gradient(w + move) - J.gradient(w - move)).ravel() / 2e-6 for move in moves]
    assert np.allclose(J.hessian(w), differences, atol=1e-6)
    assert problem.penalised.tolist() == [True, True, True, False]


@pytest.mark.parametrize("text", ["w0 x^w1", "w0 sqrt(w1 x)", "(w0 x)^w1"])
def test_a_power_has_derivatives_at_zero(text):
    formula, w, x = model_formula(text), np.array([2.0, 0.5]), np.zeros((1, 1))
    assert not formula.gradient(w, x).any()
    assert not formula.hessian(w, x).any()


@pytest.mark.parametrize(
    ("text", "weights", "linear"),
    [
        ("ŷ = w₂x + w_0", (0, 2), True),
        ("z = (w1 + w10 x) / 2 - x", (1, 10), True),
        ("w0 + w1 e^-2x", (0, 1), True),
        ("w0 e^-w1x", (0, 1), False),
        ("w0 w1", (0, 1), False),
        ("x / w0", (0,), False),
        ("floor(w0) + w0 x", (0,), False),
    ],
)
def test_the_weights_and_whether_it_is_linear(text, weights, linear):
    assert (model_formula(text).weights, model_formula(text).linear) == (weights, linear)


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("w0 + a x", 5, "“a” .* Write the weights as w0, w1"),
        ("w0 + w1 year", 8, "“year”"),
        ("w0 sigmoid(x)", 3, "“sigmoid” .* not a known function"),
        ("w0 sin(w1 x", 11, "too soon"),
        ("sin x", 0, "no weight"),
        ("w0 y", 3, "only x and weights"),
        ("w0 x2", 3, "only feature is x"),
        ("w0 e^w1 x", 8, "two ways"),
        ("w0 x = 3", 5, "needs no ="),
        ("w0 * 1e999", 5, "too large"),
        ("__import__('os')", 0, "mistake"),
        ("(" * 190 + "w0" + ")" * 190, 0, "inside one another"),
        ("w0" + " x" * 150, 0, "inside one another"),
        ("w0+" * 200 + "x", 400, "too long"),
        ("^".join(f"w{k}" for k in range(17)), 0, "up to 16"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_carries_its_place(text, place, words):
    with pytest.raises(BadFormula, match=words) as refusal:
        model_formula(text).check_features(1)
    assert refusal.value.place == place


@pytest.mark.parametrize("text", ["w0^" * 58 + "x", "sin(" * 55 + "w0 w1" + ")" * 55, "w0 9^9^9^9 / w1"])
def test_the_deepest_formulas_are_quick(text):
    began = time.process_time()
    formula = model_formula(text)
    count = len(formula.weights)
    assert formula.hessian(np.ones(count), np.ones((3, 1))).shape == (count, count, 3)
    assert time.process_time() - began < 2
