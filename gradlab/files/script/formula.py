"""The script for a nonlinear formula: the same descent, on the formula's own derivatives."""

from gradlab.core.data.expression_text import as_numpy, formula_as_numpy
from gradlab.files.script.pieces import NoScript, listed, piece
from gradlab.files.script.writer import Script
from gradlab.study.solve import Result
from gradlab.text.language import tr


class FormulaScript(Script):
    def __init__(self, result: Result) -> None:
        super().__init__(result)
        assert self._problem.formula
        self._formula = self._problem.formula
        if self._method.needs_hessian:
            raise NoScript(tr(result.run.descent.optimiser.title))

    def _names(self) -> list[str]:
        return [f"names = {[f'w{number}' for number in self._formula.weights]}"]

    def _terms(self) -> str:
        classes = piece("formula", "classes") if self._problem.outputs > 1 else ""
        slopes = "".join(f"        {as_numpy(slope)},\n" for slope in self._formula.derivatives)
        value = formula_as_numpy(self._formula)
        functions = piece("formula", "functions", classes=classes, value=value, slopes=slopes)
        return piece("formula", "times") + functions if "times(" in slopes else functions

    def _gradient(self) -> str:
        derivative = self._loss.code("derivative")
        return piece("formula", "gradient", derivative=derivative, penalty_gradient=self._penalty_gradient())

    def _design(self) -> list[str]:
        lines = ["X = x  # the formula reads the features as they are"]
        if self._penalty:
            lines.append(f"D = np.diag({listed(self._problem.penalised.astype(int))})  # which weights pay")
        return lines

    def _weights(self) -> list[str]:
        return ["weights = w"]

    def _training_scores(self) -> str:
        return self._scores_at("x")

    def _scores_at(self, x: str) -> str:
        return f"formula(weights, {x})"
