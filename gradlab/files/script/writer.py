"""The script for a model with no hidden layers.

It holds only what its scene uses. The user's names appear only as string literals.
"""

import re
import unicodedata
from dataclasses import dataclass
from textwrap import indent

import numpy as np

from gradlab.core.data.dataset import Role
from gradlab.core.losses import loss_name
from gradlab.files.script.comparison import comparison
from gradlab.files.script.folds import cross_validation
from gradlab.files.script.frozen import frozen_fits
from gradlab.files.script.methods import Method, SceneDescent, method_for
from gradlab.files.script.pieces import NoScript, Pieces, listed, piece, refuse_unknown_settings
from gradlab.files.script.uncertainty import standard_errors
from gradlab.study.scene.scene import Scene
from gradlab.study.solve import Result
from gradlab.text.language import tr

# How the pieces begin that only comment or warn, which the card leaves out.
_ASIDES = ("#", "np.seterr", "else:")
_BETWEEN_FUNCTIONS = "\n\n\n"


@dataclass(frozen=True)
class Listing:
    """The script's own lines that build X, that define the gradient, and that find the weights."""

    method: Method
    design: list[str]
    gradient: list[str]
    solving: list[str]


class Script:
    # What the function `fitted` returns, in a script that cross-validates.
    _results = "weights, losses"

    def __init__(self, result: Result) -> None:
        refuse_unknown_settings(result.scene)
        self._scene = result.scene
        self._problem = result.solution.problem
        self._method = method_for(result)
        self._model = self._method.model
        self._loss = Pieces("loss", f"{self._model.kind} {loss_name(self._model)}")
        self._penalty = Pieces("penalty", self._model.penalty) if self._method.penalised else None
        self._intercept = self._problem.features.map.intercept
        self._scaled = self._model.scaling != "raw"
        self._validation = self._problem.scorable(self._scene.data.rows(Role.VALIDATION))
        self._decides = len(self._problem.classes) == 2 and self._scene.threshold != Scene.threshold

    def code(self) -> str:
        """Returns the whole script."""
        functions = [*self._model_functions(), *self._derivatives()]
        fitting = [self._design(), self._method.lines()]
        if self._scene.folds:
            body = self._cross_validated(functions, [*fitting, self._answer()])
        else:
            body = [*functions, _paragraphs([*fitting, [*self._answer(), *self._report()]])]
        head = self._head(needs_n=any(re.search(r"\bn\b", text) for text in body))
        return _BETWEEN_FUNCTIONS.join([head, self._terms(), *body, *frozen_fits(self._scene)]) + "\n"

    def listing(self) -> Listing:
        """Returns the lines that do the work, for the card."""
        solving = [text for text in self._method.lines() if not text.startswith(_ASIDES)]
        if not isinstance(self._method, SceneDescent):
            solving += self._weights()
        return Listing(
            self._method,
            design=_lines([self._terms(), *self._design()]),
            gradient=_lines(self._derivatives()),
            solving=_lines(solving),
        )

    # The top of the script

    def _head(self, needs_n: bool) -> str:
        objective = f"J(w) = (sum of the losses{self._penalty_text('formula')}) / n"
        constants = ["n = len(y)"] if needs_n else []
        constants += [f"{name} = {value}" for name, value in self._constants().items()]
        return _paragraphs(
            [
                [f'"""A gradlab scene, redone with NumPy. {objective}."""'],
                ["import numpy as np"],
                [*self._names(), *self._data(), *constants],
            ]
        )

    def _names(self) -> list[str]:
        features = [_printable(name) for name in self._scene.data.features]
        names = [_in_ascii_notation(name) for name in self._problem.features.map.names(features)]
        return [f"names = {names!r}"]

    def _data(self) -> list[str]:
        data = self._scene.data
        classes = self._problem.classes
        y = np.searchsorted(classes, data.y) if data.classes else data.y
        lines = []
        if data.classes:
            lines.append(f"classes = {[data.classes[k] for k in classes]!r}  # y counts through these")
        for suffix, rows in (("", data.training), ("_validation", self._validation)):
            if len(rows):
                lines.append(f"x{suffix} = np.array({listed(data.x[rows])})")
                lines.append(f"y{suffix} = np.array({listed(y[rows])})")
        return lines

    def _constants(self) -> dict[str, object]:
        constants: dict[str, object] = {}
        if self._penalty:
            constants["ridge"] = self._model.ridge
        if self._model.loss == "huber":
            constants["delta"] = self._model.delta
        if self._decides:
            constants["threshold"] = self._scene.threshold
        return constants | self._method.constants()

    # The functions

    def _terms(self) -> str:
        terms = self._problem.features.map
        expression = terms.script()
        if expression is None:
            raise NoScript(tr(terms.title))
        # The expression holds what was learnt from all the training points, which no fold may see.
        if terms.learnt and self._scene.folds:
            raise NoScript(tr("{basis} with cross-validation").format(basis=tr(terms.title)))
        functions = [f"def terms(x):\n    return {expression}"]
        if offset := terms.offset_script():
            column = offset if self._problem.outputs == 1 else f"({offset})[:, None]"
            functions.append(
                f"def offset(x):  # the part of the formula that has no weight\n    return {column}"
            )
        return _BETWEEN_FUNCTIONS.join(functions)

    def _with_offset(self, code: str, offset: str = "c") -> str:
        """Returns the code with the model's offset, if it has one, added wherever it finds the scores."""
        return code if self._problem.offset is None else code.replace("X @ w", f"(X @ w + {offset})")

    def _model_functions(self) -> list[str]:
        functions = [self._loss.code("value")]
        if self._method.needs_objective:
            objective = piece("newton", "objective", penalty_value=self._penalty_text("value"))
            functions.append(self._with_offset(objective))
        return functions

    def _derivatives(self) -> list[str]:
        functions = [self._gradient()] if self._method.needs_gradient else []
        if self._method.needs_hessian:
            D = "D" if self._problem.outputs == 1 else "np.kron(D, np.eye(len(classes)))"
            hessian = self._loss.code("hessian", penalty_hessian=self._penalty_text("hessian", D=D))
            functions.append(self._with_offset(hessian))
            functions.append(piece("newton", "direction"))
        if self._method.proximal:
            functions.append(self._penalty_text("shrink"))
        return functions

    def _gradient(self) -> str:
        gradient = self._loss.code("gradient", penalty_gradient=self._penalty_gradient())
        in_batches = isinstance(self._method, SceneDescent) and self._method.result.run.rate.batch
        return self._with_offset(gradient, "c[rows]" if in_batches else "c")

    def _penalty_gradient(self) -> str:
        return "" if self._method.proximal else self._penalty_text("gradient")

    def _penalty_text(self, key: str, **values: str) -> str:
        return self._penalty.code(key, **values) if self._penalty else ""

    # The fit

    def _design(self) -> list[str]:
        lines = ["X = terms(x)"]
        if self._scaled:
            lines = [*self._scaling(self._model.scaling), "X = terms(x) @ T"]
        if self._problem.offset is not None:
            lines.append("c = offset(x)")
        return [*lines, self._penalised_weights()] if self._penalty else lines

    def _scaling(self, name: str) -> list[str]:
        scaling = Pieces("scaling", name)
        features = self._problem.features
        lines = self._scaling(scaling.code("after")) if "after" in scaling else []
        if "for_dependent_columns" in scaling and not features.independent:
            return [*lines, scaling.code("for_dependent_columns", rank=features.rank)]
        if "without_intercept" in scaling and self._intercept is None:
            return [*lines, scaling.code("without_intercept")]
        return [*lines, scaling.code("text", intercept=self._intercept)]

    def _penalised_weights(self) -> str:
        if self._intercept is None:
            return "D = np.eye(len(names))  # there is no intercept, so every weight is penalised"
        if self._model.penalise_bias:
            return "D = np.eye(len(names))  # the intercept is penalised too"
        before = f"[1] * {self._intercept} + " if self._intercept else ""
        after = f"[1] * (len(names) - {self._intercept + 1})"
        return f"D = np.diag({before}[0] + {after})  # the intercept is not penalised"

    def _weights(self) -> list[str]:
        lines = ["weights = T @ w  # in the data's own units" if self._scaled else "weights = w"]
        if self._problem.outputs == 1:
            return lines
        # These are the weights that `study.report.centred` centres.
        if self._problem.penalty.smooth:
            lines.append("weights = weights - weights.mean(axis=1, keepdims=True)  # only differences matter")
        elif not self._problem.penalised.all():
            intercepts = f"weights[{self._intercept}]"
            lines.append(f"{intercepts} -= {intercepts}.mean()  # only differences matter")
        return lines

    def _answer(self) -> list[str]:
        lines = [*self._weights(), f'losses = {{"training": float(loss({self._training_scores()}, y))}}']
        if len(self._validation) or self._scene.folds:
            scores = self._scores_at("x_validation")
            lines.append(f'losses["validation"] = float(loss({scores}, y_validation))')
        return lines

    def _training_scores(self) -> str:
        return self._with_offset("X @ w")

    def _scores_at(self, x: str) -> str:
        scores = f"terms({x}) @ weights"
        return scores if self._problem.offset is None else f"({scores} + offset({x}))"

    # What the script prints

    def _report(self) -> list[str]:
        lines = [f'print("{remark}")' for remark in self._method.remarks()]
        lines.append(piece("report", "fit"))
        if self._decides:
            scores = self._scores_at("x")
            margin = scores if self._problem.outputs == 1 else f"{scores} @ [-1, 1]"
            lines.append(piece("report", "decisions", scores=margin))
        probe = self._scene.probe
        if len(probe) == len(self._scene.data.features):
            scores = self._scores_at(f"np.array([{list(probe)}])")
            lines.append(f'print("score at the probe:", ({scores}).ravel().tolist())')
        if self._method.fit:
            lines += ["", comparison(self._problem, self._method.fit, self._method.cause)]
        return lines + standard_errors(self._method.result, self._method.fit, self._scores_at)

    def _cross_validated(self, functions: list[str], fitting: list[list[str]]) -> list[str]:
        """Returns the body of a script whose fit is a function, so that each fold learns its own scaling."""
        # A named η, such as 1/L, is another number for each fold.
        named = self._method.named if isinstance(self._method, SceneDescent) else {}
        parameters = "".join(f", {name}={name}" for name in named.values())
        steps = _paragraphs([["n = len(y)"], *([text] for text in functions), *fitting])
        definition = f"def fitted(x, y, x_validation, y_validation{parameters}):\n"
        definition += indent(f"{steps}\nreturn {self._results}", "    ")
        call = [f"{self._results} = fitted(x, y, x_validation, y_validation)"]
        if not len(self._validation):
            call = [f"{self._results} = fitted(x, y, x, y)", 'del losses["validation"]  # none are held out']
        folds = cross_validation(self._scene, for_each_fold=list(named))
        return [definition, _paragraphs([[*call, *self._report()], folds])]


def _paragraphs(paragraphs: list[list[str]]) -> str:
    return "\n\n".join("\n".join(lines) for lines in paragraphs)


def _lines(texts: list[str]) -> list[str]:
    return "\n".join(texts).splitlines()


def _printable(name: str) -> str:
    """Returns x₁ as x1, which any console can print."""
    return unicodedata.normalize("NFKC", name).encode("utf-8", "replace").decode()


def _in_ascii_notation(term: str) -> str:
    """Returns a²·b as a^2*b."""
    return _printable(re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", r"^\g<0>", term).replace("·", "*").replace("−", "-"))
