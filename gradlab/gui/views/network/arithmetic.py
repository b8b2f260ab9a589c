"""The newest number of a backward pass, written out so that it can be redone by hand."""

import numpy as np

from gradlab.core.analyses.backprop import nudging
from gradlab.core.arrays import Array
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.network.on_the_data import chosen_unit, network_fit
from gradlab.text.language import tr
from gradlab.text.numerals import number, subscript

# Its layer, the unit that it feeds, and the unit that it comes from.
Edge = tuple[int, int, int]
Working = tuple[list[str], list[Edge]]
_MOST_TERMS = 3


def _factor(value: float) -> str:
    """With a digit more than its product, which a calculator then gives too."""
    return f"({number(value)})" if value < 0 else number(value)


def _products(weights: Array, values: Array) -> str:
    """Of a long sum, the first terms and the total of the others."""
    shown = len(weights) if len(weights) <= _MOST_TERMS else _MOST_TERMS - 1
    terms = [f"{_factor(w)} × {_factor(v)}" for w, v in zip(weights[:shown], values[:shown], strict=True)]
    if shown < len(weights):
        rest = tr("{total} from {count} more")
        terms.append(
            rest.format(total=_factor(float(weights[shown:] @ values[shown:])), count=len(weights) - shown)
        )
    return " + ".join(terms)


class Passage:
    """The frame's example through the network, and `back` clicks of the way back."""

    def __init__(self, frame: Frame) -> None:
        self._frame, self._fit, problem, point = frame, network_fit(frame), frame.problem, frame.example
        self.layers = self._fit.network.layers(self._fit.weights)
        self.depth = len(self.layers)
        self.back = min(frame.scene.display.back, self.depth + 1)
        columns, targets = [layer[:, [point]] for layer in self._fit.values], problem.targets[:, [point]]
        errors = self._fit.network.errors(self.layers, columns, problem.loss.gradient(columns[-1], targets))
        self.values, self.errors = [column[:, 0] for column in columns], [error[:, 0] for error in errors]
        self._output = int(targets.argmax())
        self._target = targets[self._output, 0]
        self._prediction = problem.link.predict(columns[-1])[self._output, 0]

    def working(self) -> Working:
        """Its lines, and the edges that they use."""
        if not self.back:
            return self._forward(), []
        if self.back == 1:
            formula, error = self._frame.problem.loss.gradient_formula, self.errors[-1][self._output]
            return [self.outcome(), f"∂ℓ/∂z = {formula} = {number(error, 3)}"], []
        return self._hidden_error() if self.back <= self.depth else self._derivative()

    def derivative(self, edge: Edge) -> float:
        """Returns the derivative of the example's loss with respect to the weight on this edge."""
        layer, head, tail = edge
        return float(self.errors[layer - 1][head] * self.values[layer - 1][tail])

    def _unit(self, layer: int) -> int:
        """The chosen one, or else that with the largest error."""
        chosen = chosen_unit(self._frame)
        return chosen[1] if chosen and chosen[0] == layer else int(np.abs(self.errors[layer - 1]).argmax())

    def outcome(self) -> str:
        facts = self._prediction, self._target, self._fit.losses[self._frame.example]
        name = "ŷ = σ(z)" if self._frame.scene.model.kind == "logistic" else "ŷ"
        return name + " = {},  y = {},  ℓ = {}".format(*(number(fact, 3) for fact in facts))

    def _forward(self) -> list[str]:
        weights, score = self.layers[-1][self._output], self.values[-1][self._output]
        terms = _products(weights[1:], self.values[-2])
        chosen = chosen_unit(self._frame)
        layer, unit = chosen or (self.depth - 1, self._unit(self.depth - 1))
        own, name = self.layers[layer - 1][unit], tr(self._fit.network.activation.title)
        inner = " + ".join(filter(None, [number(own[0]), _products(own[1:], self.values[layer - 1])]))
        return [
            f"h{subscript(unit + 1)} = {name}({inner}) = {number(self.values[layer][unit], 3)}",
            f"z = {number(weights[0])} + {terms} = {number(score, 3)}",
            self.outcome(),
        ]

    def _hidden_error(self) -> Working:
        layer = self.depth + 1 - self.back
        unit, after = self._unit(layer), self.errors[layer]
        carried_back = _products(self.layers[layer][:, 1 + unit], after)
        slope = self._fit.network.activation.slope(self.values[layer])[unit]
        rule = tr("weight × next δ × local derivative")
        if len(after) > 1:
            rule, carried_back = tr("[sum of weight × next δ] × local derivative"), f"[{carried_back}]"
        lines = [
            f"{rule} ({self._fit.network.activation.slope_formula})",
            f"{carried_back} × {_factor(slope)} = {number(self.errors[layer - 1][unit], 3)}",
        ]
        return lines, [(layer + 1, head, unit) for head in range(len(after))]

    def _derivative(self) -> Working:
        """By the unit's first weight, or by its bias if it has no input."""
        unit, inputs = self._unit(1), self.values[0]
        error, value = self.errors[0][unit], inputs[0] if len(inputs) else 1.0
        index = unit * (1 + len(inputs)) + min(len(inputs), 1)
        nudged = nudging(self._frame.problem, self._fit.weights, self._frame.example, index)
        product = f"{_factor(error)} × {_factor(value)} = {number(error * value, 3)}"
        lines = [
            "∂ℓ/∂w = " + tr("δ × input") + " = " + product,
            tr("finite difference: {value}").format(value=number(nudged, 3)),
        ]
        return lines, [(1, unit, 0)] if len(inputs) else []
