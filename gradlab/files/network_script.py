"""The script for a network: the same descent, on a gradient from backpropagation."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.models.network import Network
from gradlab.files.script_writer import Script, listed

# Each activation of s, and its slope from the value h.
_ACTIVATIONS = {
    "tanh": ("np.tanh(s)", "(1 - h**2)"),
    "relu": ("np.maximum(s, 0)", "(h > 0)"),
    "sigmoid": ("(1 + np.tanh(s / 2)) / 2", "h * (1 - h)"),
}
# ∂ℓ/∂z.
_ERRORS = {
    "linear": "2 * (z - y)",
    "absolute": "np.sign(z - y)",
    "huber": "2 * np.clip(z - y, -delta, delta)",
    "logistic": "sigmoid(z) - y",
    "squared": "2 * (sigmoid(z) - y) * sigmoid(z) * sigmoid(-z)",
    "softmax": "np.exp(log_softmax(z)) - np.eye(len(classes))[y]",
}


class NetworkScript(Script):
    @property
    def _network(self) -> Network:
        assert self._problem.network
        return self._problem.network

    def _piece(self, name: str, **more: str) -> str:
        activation, slope = _ACTIVATIONS[self._problem.settings.activation]
        column = "[:, 0]" if self._problem.outputs == 1 else ""
        return super()._piece(
            name, activation=activation, slope=slope, error=_ERRORS[self._kind], column=column, **more
        )

    def _data(self) -> list[str]:
        names = [
            f"layer {layer}, unit {unit}, input {source}"
            for layer, unit, source in map(self._network.place_of, range(self._network.count))
        ]
        return [
            f"names = {names}  # input 0 is the bias",
            *super()._data()[1:],
            f"sizes = {list(self._network.sizes)}  # inputs, hidden units, outputs",
        ]

    def _functions(self) -> list[str]:
        return [
            self._terms,
            f"{self._kind}-loss",
            "forward",
            "backward-gradient",
            *(["shrink"] * self._shrinks),
        ]

    def _design(self) -> list[str]:
        lines = super()._design()
        mask = f"D = np.diag({listed(self._problem.penalised.astype(int))})  # the biases are not penalised"
        return [*lines[:-1], mask] if self._ridge else lines

    def _solving(self) -> list[str]:
        return [f"w = np.array({listed(self._result.run.weights_at(0)[0])})", *super()._solving()[1:]]

    def _answer(self) -> list[str]:
        score = f"def score(x):\n    return forward(w, terms(x){' @ T' * self._scaled})[1]\n\n"
        return [score, "weights = w", self._losses("score(x), y", "score(x_validation), y_validation")]

    def _cross_validated(self, functions: list[str], parts: list[list[str]]) -> list[list[str]]:
        """The report needs the fitted network, so the whole fit is done first, and
        then again for each fold.
        """
        *fitting, report = parts
        function, _, folds = super()._cross_validated(functions, [*fitting, []])
        new = [] if len(self._new) else ["x_validation, y_validation = x, y  # none are held out"]
        return [
            ["\n\n\n".join(functions)],
            new,
            *fitting,
            report if len(self._new) else ['del losses["validation"]', *report],
            function,
            folds,
        ]

    def _scores_at(self, x: str) -> str:
        return f"score({x})"

    def _reaches(self) -> Array:
        return np.ones(self._network.count)
