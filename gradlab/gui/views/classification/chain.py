"""What the computation graph writes, for one point or for the whole batch."""

from dataclasses import dataclass

from gradlab.core.analyses.backprop import finite_difference, through
from gradlab.core.losses.cross_entropy import BinaryCrossEntropy
from gradlab.core.problem import Problem
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.blackboard import as_tuple
from gradlab.study.wording import offset_title, weight_symbol
from gradlab.text.language import tr
from gradlab.text.numerals import count, number, subscript

# An arrow has no room for a term with more characters than this.
_LONGEST_TERM = 6


@dataclass(frozen=True)
class WeightNode:
    """`input` is what it multiplies going forward, which is the `factor` ∂z/∂w going back."""

    name: str
    value: str
    input: str
    factor: str
    derivative: str


@dataclass(frozen=True)
class Node:
    """`derivative` is the loss's by this node, and `local` the next node's by it."""

    name: str
    formula: str
    value: str
    derivative: str
    local_name: str = ""
    local: str = ""


@dataclass(frozen=True)
class Chain:
    """Each of the `products` is a name, its working and its result. `check` is by finite difference."""

    loss: str
    label: str
    # What the score is computed from.
    inputs: str
    weights: list[WeightNode]
    nodes: tuple[Node, Node, Node]
    products: list[tuple[str, str, str]]
    check: str
    # Weights are left out before the last of those shown.
    skips: bool = False
    # What the product of the first two links comes to, in symbols.
    short_cut: str = ""


def _check(frame: Frame, point: int | None, term: int, name: str, value: float) -> str:
    output = int(frame.problem.targets[:, frame.example].argmax())
    measured = finite_difference(frame.problem, frame.fit, point, output, term)
    formula, shown = number(value, 6), number(round(measured, 10), 6)
    text = tr("{name} = {formula}; by finite difference, {measured}.")
    if shown != formula and abs(value) < 1e-5:
        text = tr("{name} = {formula}; by finite difference, {measured} (to 10 decimals).")
    return text.format(name=name, formula=formula, measured=shown)


def _input(problem: Problem, term: int, value: str) -> str:
    """Return what a weight multiplies. In a formula x₁ is a feature, so a term goes by its own name."""
    family = problem.features.map
    if not problem.settings.formula:
        return f"x{subscript(family.weight_numbers[term])} = {value}"
    if term == family.intercept:
        return "1"
    name = problem.features.terms[term]
    return f"{name} = {value}" if len(name) <= _LONGEST_TERM else value


def _first_working(problem: Problem, prediction: float, target: float, result: str, digits: int) -> str:
    """Return the cross-entropy's ∂ℓ/∂ŷ as a fraction, if the rounded ŷ in it still gives the `result`."""
    rounded = float(f"{prediction:.{digits}g}")
    if not (isinstance(problem.loss, BinaryCrossEntropy) and 0 < rounded < 1):
        return ""
    shown = number(rounded, digits)
    working, value = (f"−1/{shown}", -1 / rounded) if target else (f"1/(1 − {shown})", 1 / (1 - rounded))
    return working if number(value, digits) == result else ""


def point_chain(frame: Frame, most: int, digits: int) -> Chain:
    problem, point = frame.problem, frame.example
    k, flow = int(problem.targets[:, point].argmax()), through(problem, frame.fit, point)
    weights, by_weights = frame.fit.weights[k], flow.by_weights[k]

    def written(value: float) -> str:
        return number(value, digits)

    def factor(value: float) -> str:
        return f"({written(value)})" if value < 0 else written(value)

    score = "w·x" if problem.offset is None else f"w·x + {factor(problem.offset[point])}"
    terms = range(len(weights)) if len(weights) <= most else [*range(most - 1), len(weights) - 1]
    rows = [
        WeightNode(
            weight_symbol(problem, j),
            written(weights[j]),
            _input(problem, j, written(flow.inputs[j])),
            "× " + factor(flow.inputs[j]),
            written(by_weights[j]),
        )
        for j in terms
    ]
    by_score, by_prediction = written(flow.by_score[k]), written(flow.by_prediction[k])
    # With a score for each class, these are the own class's, and the others' are in the note.
    c = subscript(k) if problem.outputs > 1 else ""
    nodes = (
        Node(
            f"z{c}",
            f"z{c} = {score}",
            written(flow.scores[k]),
            by_score,
            "∂ŷ/∂z",
            "× " + written(flow.slope[k]),
        ),
        Node(
            f"ŷ{c}",
            f"ŷ{c} = {problem.link.formula}",
            written(flow.prediction[k]),
            by_prediction,
            "∂ℓ/∂ŷ",
            "× " + by_prediction,
        ),
        Node("ℓ", "ℓ(ŷ, y)", written(flow.loss), "1"),
    )
    j = terms[-1]
    first_working = _first_working(problem, flow.prediction[k], flow.targets[k], by_prediction, digits)
    products = [
        ("∂ℓ/∂ŷ", first_working, by_prediction),
        ("∂ℓ/∂z", f"{by_prediction} × {factor(flow.slope[k])}", by_score),
        (
            f"∂ℓ/∂{weight_symbol(problem, j)}",
            f"{by_score} × {factor(flow.inputs[j])}",
            written(by_weights[j]),
        ),
    ]
    check = _check(frame, point, j, products[-1][0], by_weights[j])
    return Chain(
        "ℓ",
        f"y{c} = {written(flow.targets[k])}",
        "w, x",
        rows,
        nodes,
        products,
        check,
        len(weights) > most > 1,
        problem.loss.gradient_formula,
    )


def batch_chain(frame: Frame, most: int, digits: int) -> Chain:
    """Shapes in place of values."""
    problem, fit = frame.problem, frame.fit
    (outputs, terms), n = problem.shape, count(problem.n)
    gradient = problem.objective.gradient(fit.weights)[int(problem.targets[:, frame.example].argmax())]
    column, weights, square = (
        f"{n}×{outputs}",
        f"{terms}×{outputs}",
        f"{n}×{n}" if outputs == 1 else tr("by row"),
    )
    nodes = (
        Node(
            "z",
            "z = Xw" if problem.offset is None else f"z = Xw + ({offset_title(problem)})",
            column,
            column,
            "∂ŷ/∂z",
            square,
        ),
        Node("ŷ", f"ŷ = {problem.link.formula}", column, column, "∂J/∂ŷ", column),
        Node("J", "J(ŷ, y)", number(float(problem.objective.value(fit.weights)), digits), "1"),
    )
    formula, penalty = problem.loss.gradient_formula, " + " + tr("penalty") if problem.settings.ridge else ""
    products = [
        ("∂J/∂ŷ", "", "(∂ℓ/∂ŷ)/n"),
        ("∂J/∂z", "", f"{formula if formula.endswith(')') else f'({formula})'}/n"),
        ("∇J", f"Xᵀ ∂J/∂z{penalty}", as_tuple(gradient, most, min(digits, 2))),
    ]
    check = _check(frame, None, 0, f"∂J/∂{weight_symbol(problem, 0)}", gradient[0])
    return Chain(
        "J",
        f"y  {column}",
        "X, w",
        [
            WeightNode(
                "w",
                weights,
                f"X  {n}×{terms}",
                f"Xᵀ  {terms}×{n}",
                weights,
            )
        ],
        nodes,
        products,
        check,
    )
