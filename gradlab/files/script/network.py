"""The script for a network: the same descent, on a gradient from backpropagation."""

from gradlab.files.script.pieces import Pieces, listed, piece
from gradlab.files.script.writer import Script
from gradlab.study.solve import Result


class NetworkScript(Script):
    _results = "weights, losses, score"

    def __init__(self, result: Result) -> None:
        super().__init__(result)
        assert self._problem.network
        self._network = self._problem.network
        self._activation = Pieces("activation", self._model.activation)

    def _names(self) -> list[str]:
        places = map(self._network.place_of, range(self._network.count))
        names = [f"layer {layer}, unit {unit}, input {source}" for layer, unit, source in places]
        return [
            f"names = {names}  # input 0 is the bias",
            f"sizes = {list(self._network.sizes)}  # inputs, hidden units, outputs",
        ]

    def _model_functions(self) -> list[str]:
        column = "[:, 0]" if self._problem.outputs == 1 else ""
        forward = piece("network", "forward", activation=self._activation.code("value"), column=column)
        return [*super()._model_functions(), forward]

    def _gradient(self) -> str:
        return piece(
            "network",
            "gradient",
            derivative=self._loss.code("derivative"),
            slope=self._activation.code("slope"),
            penalty_gradient=self._penalty_gradient(),
        )

    def _penalised_weights(self) -> str:
        return f"D = np.diag({listed(self._problem.penalised.astype(int))})  # the biases are not penalised"

    def _weights(self) -> list[str]:
        X = "terms(x) @ T" if self._scaled else "terms(x)"
        return [f"def score(x):\n    return forward(w, {X})[1]\n\n", "weights = w"]

    def _training_scores(self) -> str:
        return "score(x)"

    def _scores_at(self, x: str) -> str:
        return f"score({x})"
