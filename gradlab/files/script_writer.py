"""The script for a model with no hidden layers, put together from `resources/script/pieces.txt`.

It holds only what its scene uses. The user's names appear only as string literals.
"""

import re
import unicodedata
from collections import Counter
from functools import cache
from string import Template
from textwrap import indent

import numpy as np
from numpy.typing import ArrayLike

from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Role
from gradlab.core.features.powers import Powers
from gradlab.core.fit import Fit
from gradlab.core.numerics.pausing import pause
from gradlab.core.runs.outcome import outcome, stopping_step
from gradlab.core.settings import OWN_LOSS
from gradlab.files.disk import resource
from gradlab.files.script_folds import FoldPlan
from gradlab.files.script_method import Method, method_for
from gradlab.study.report import reported_weights
from gradlab.study.scene.scene import Scene
from gradlab.study.solve import Result


@cache
def _pieces() -> dict[str, Template]:
    parts = re.split(r"^## (\S+)\n", resource("script", "pieces.txt").read_text("utf-8"), flags=re.MULTILINE)
    return {name: Template(text.rstrip()) for name, text in zip(parts[1::2], parts[2::2], strict=True)}


def listed(values: ArrayLike) -> str:
    """A few rows at a time: one long call would hold the GIL, and so freeze the window."""
    array, texts = np.asarray(values), []
    for part in np.array_split(array, 1 + array.size // 5000):
        pause()
        texts.append(repr(part.tolist())[1:-1].replace("inf", "np.inf").replace("nan", "np.nan"))
    return f"[{', '.join(texts)}]"


def _printable(name: str) -> str:
    """x₁ as x1, which any console can print."""
    return unicodedata.normalize("NFKC", name).encode("utf-8", "replace").decode()


class Script:
    def __init__(self, result: Result) -> None:
        self._result, self._problem = result, result.solution.problem
        self._method: Method = method_for(result)
        model, self._ridge = result.scene.model, bool(self._problem.penalised.any())
        # The pieces of a model's own loss go by the model's name.
        self._kind, self._lasso = (
            model.kind if model.loss == OWN_LOSS else model.loss,
            not self._problem.penalty.smooth,
        )
        descends = self._method.name == "descent"
        self._shrinks = result.run.descent.proximal if descends else self._method.name == "smoothed"
        self._new = self._problem.scorable(self._problem.data.rows(Role.VALIDATION))
        self._long = self._method.name == "long-decimals"
        self._scaled = self._method.name not in ("long-decimals", "polynomial") and (
            self._problem.settings.scaling != "raw" or self._method.centred
        )
        features = len(self._problem.data.features)
        self._flat = features == 1 and not (self._method.centred or self._problem.data.indicators)
        self._terms = (
            "columns" if self._problem.settings.degree == 1 else "powers" if self._flat else "products"
        )

    def text(self) -> str:
        penalty = " + ridge * |Dw|_1" if self._lasso else " + ridge * |Dw|^2" if self._ridge else ""
        head = [f'"""A gradlab scene, redone with NumPy. J(w) = (sum of the losses{penalty}) / n."""\n']
        if self._long:
            head.append("from decimal import Decimal, getcontext\n")
        head += ["import numpy as np\n", *self._data(), *self._settings()]
        functions = [self._piece(name) for name in self._functions()]
        parts = [self._design(), self._solving(), self._answer(), self._report()]
        if self._result.scene.folds:
            parts, functions = self._cross_validated(functions[1:], parts), functions[:1]
        else:
            parts[2:] = [parts[2] + parts[3]]
        body = ["\n".join(lines) for lines in parts if lines]
        return "\n\n\n".join(["\n".join(head), *functions, "\n\n".join(body), *self._frozen()]) + "\n"

    def _cross_validated(self, functions: list[str], parts: list[list[str]]) -> list[list[str]]:
        """The whole fit becomes a function, so that each fold learns its own scaling."""
        scene, (*fitting, report) = self._result.scene, parts
        steps = "\n\n".join(
            filter(None, ["n = len(y)", *functions, *("\n".join(lines) for lines in fitting)])
        )
        new = "x_validation, y_validation" if len(self._new) else "x, y"
        plan = FoldPlan.of(scene)
        # A named η, such as 1/L, is another number for each fold.
        eta = "first_eta" if scene.descent.decay else "eta"
        own_eta = self._method.name == "descent" and isinstance(scene.descent.eta, str)
        folds = [f"folds = np.array({listed(plan.folds)})"]
        if own_eta:
            folds.append(f"fold_etas = {listed(plan.etas(scene))}")
        if not plan.scorable.all():
            folds.append(f"scorable = np.array({listed(plan.scorable)})  # by the other folds")
        loop = self._piece(
            "cross-validation",
            scorable="" if plan.scorable.all() else " & scorable",
            eta=", fold_etas[fold]" if own_eta else "",
        )
        return [
            [
                f"def fitted(x, y, x_validation, y_validation{f', {eta}={eta}' if own_eta else ''}):",
                indent(steps + "\nreturn weights, losses\n", "    "),
            ],
            [
                f"weights, losses = fitted(x, y, {new})",
                *([] if len(self._new) else ['del losses["validation"]']),
                *report,
            ],
            [*folds, loop],
        ]

    def _frozen(self) -> list[str]:
        entries = [
            f"    ({list(frozen.centre)}, {list(frozen.spread)}, {[list(m) for m in terms.columns]}, "
            f"{listed(frozen.weights)}),  # its training loss was {frozen.training:.6g}"
            for frozen in self._result.scene.frozen
            if frozen.suits(self._problem.data)
            and not frozen.network
            and isinstance(terms := frozen.terms, Powers)
        ]
        shown = "for ghost in frozen:\n"
        shown += '    print("frozen fit, first scores:", frozen_scores(x, *ghost)[:3].ravel().tolist())'
        return [self._piece("frozen"), "\n".join(["frozen = [", *entries, "]", shown])] if entries else []

    def essentials(self) -> tuple[list[str], list[str], list[str]]:
        functions = {name: self._piece(name) for name in self._functions()}
        design = [functions.pop(self._terms), *self._design()] if self._design() else []
        gradient = [
            text for name, text in functions.items() if name.endswith(("-gradient", "-direction", "shrink"))
        ]
        solving = [piece for piece in self._solving() if not piece.startswith(("print", "np.seterr"))]
        first, second, third = (
            "\n".join(filter(None, part)).splitlines() for part in (design, gradient, solving)
        )
        return first, second, third

    def _piece(self, name: str, **more: str) -> str:
        with_ridge = {
            "penalty_value": " + ridge / n * np.sum(w * (D @ w))",
            "penalty_gradient": " + 2 * ridge / n * D @ w",
            "penalty_hessian": " + 2 * ridge / n * D",
            "penalty_hessians": " + 2 * ridge / n * np.kron(D, np.eye(len(classes)))",
            "penalty_matrix": " + ridge * D",
        }
        if self._lasso:
            with_ridge = dict.fromkeys(with_ridge, "")
            with_ridge["penalty_gradient"] = "" if self._shrinks else " + ridge / n * D @ np.sign(w)"
        return _pieces()[name].substitute(
            with_ridge if self._ridge else dict.fromkeys(with_ridge, ""),
            A="A" if self._ridge else "X",
            b="b" if self._ridge else "y",
            long_ridge="long(ridge)" if self._ridge else "tiny",
            long_bias_ridge="long(ridge)" if self._problem.penalised[0] else "tiny",
            points="X[rows], y[rows]" if self._result.run.rate.batch else "X, y",
            **more,
        )

    def _data(self) -> list[str]:
        problem, data = self._problem, self._problem.data
        x = data.x[:, 0] if self._flat else data.x
        y = np.searchsorted(problem.classes, data.y) if data.classes else data.y
        products = list(
            Powers(len(problem.data.features), problem.settings.degree, problem.data.indicators).columns
        )
        names = [
            "*".join(
                _printable(data.features[j]) + (f"^{k}" if k > 1 else "") for j, k in Counter(factors).items()
            )
            for factors in products
        ]
        lines = [f"names = {['1', *names[1:]]!r}"]
        if data.classes:
            lines.append(
                f"classes = {[data.classes[k] for k in problem.classes]!r}  # y counts through these"
            )
        for suffix, rows in (("", data.training), ("_validation", self._new)):
            if len(rows):
                lines += [
                    f"x{suffix} = np.array({listed(x[rows])})",
                    f"y{suffix} = np.array({listed(y[rows])})",
                ]
        if self._terms == "products" or self._method.centred:
            lines.append(f"products = {[list(factors) for factors in products]}  # the features in each term")
        return lines

    def _settings(self) -> list[str]:
        problem, run, settings = self._problem, self._result.run, self._result.scene.descent
        model: dict[str, object] = {"n": "len(y)"}
        if self._terms == "powers" or self._method.name == "polynomial":
            model["degree"] = problem.settings.degree
        if self._ridge:
            model["ridge"] = problem.settings.ridge
        if self._kind == "huber":
            model["delta"] = problem.settings.delta
        if self._decides:
            model["threshold"] = self._result.scene.threshold
        if self._scaled and problem.settings.scaling == "whiten" and not problem.features.independent:
            model["rank"] = problem.features.rank
        groups = [model]
        if self._method.name == "descent":
            own = [*run.descent.optimiser.settings, *(("batch", "seed") if run.rate.batch else ())]
            eta = (
                {"first_eta": run.rate.eta, "decay": settings.decay}
                if settings.decay
                else {"eta": run.rate.eta}
            )
            groups.append({**eta, "steps": stopping_step(run), **{k: getattr(settings, k) for k in own}})
        return [f"{', '.join(group)} = {', '.join(map(str, group.values()))}" for group in groups]

    def _functions(self) -> list[str]:
        name, second_order = self._method.name, self._result.run.descent.optimiser.second_order
        if name == "polynomial":
            return [self._terms, "linear-loss"]
        functions = [self._terms, f"{self._kind}-loss"]
        if name == "maximum-likelihood" or (
            name == "descent" and second_order and not self._problem.least_squares
        ):
            functions += [f"{self._kind}-gradient", f"{self._kind}-hessian", "newton-direction"]
        elif name == "smoothed":
            functions += [f"{self._kind}-gradient", f"{self._kind}-hessian"]
        elif name == "descent" and not second_order:
            functions += [f"{self._kind}-gradient", *(["shrink"] * self._shrinks)]
        return [*functions, "J"] if name == "maximum-likelihood" else functions

    def _design(self) -> list[str]:
        problem, scaling = self._problem, self._problem.settings.scaling
        if self._method.name == "polynomial":
            return []
        if self._long:
            return [self._piece(name) for name in ("long-decimals", f"long-{scaling}")]
        if self._method.centred:
            return [self._piece("centred")]
        lines = [self._piece("raw")]
        if self._scaled:
            constant = np.delete(np.arange(len(problem.features.terms)), problem.features.scaled.standardised)
            lines = [
                f"constant = {listed(constant)}  # columns that stay as they are",
                self._piece("standard"),
            ]
            if scaling == "whiten":
                lines.append(self._piece("whiten" if problem.features.independent else "whiten-dependent"))
            lines.append(self._piece("scaled"))
        if self._ridge:
            lines.append(self._piece("penalised-bias" if problem.penalised[0] else "free-bias"))
        return lines

    def _solving(self) -> list[str]:
        name, run, problem = self._method.name, self._result.run, self._problem
        zeros = (
            "w = np.zeros(X.shape[1])" if problem.outputs == 1 else "w = np.zeros((X.shape[1], len(classes)))"
        )
        ridge_rows = [self._piece("ridge-rows")] if self._ridge else []
        if name == "maximum-likelihood":
            return [zeros, self._piece(name), *([] if problem.unique else [self._piece("without-flat-part")])]
        if name == "smoothed":
            return [zeros, self._piece(name)]
        if name == "reweighted":
            return self._reweighted()
        if name != "descent":
            piece = self._piece("long-solve" if self._long else name)
            return [*ridge_rows, piece] if name.startswith("least-squares") else [piece]
        start, optimiser = run.weights_at(0), run.descent.optimiser
        lines = [f"w = np.array({listed(start.T if len(start) > 1 else start[0])})" if start.any() else zeros]
        if memories := [symbol for symbol in optimiser.state_tex.values() if len(symbol) == 1]:
            lines.append(" = ".join([*memories, "0"]))
        if self._result.solution.no_minimum:
            lines.append('print("Some points are separable, so J has no minimum. After", steps, "steps:")')
        if outcome(run) == "diverged":
            lines.append('np.seterr(all="ignore")  # this run diverges')
        loop = self._piece("batches" if run.rate.batch else "all-points")
        if run.descent.settings.decay:
            loop += "\n" + self._piece("decay")
        if optimiser.second_order and problem.least_squares:
            return [*ridge_rows, *lines, loop, self._piece("newton-least-squares")]
        rule = (
            "proximal" if self._shrinks else "gd" if optimiser.plain else self._result.scene.descent.optimiser
        )
        return [*lines, loop, self._piece(rule)]

    def _reweighted(self) -> list[str]:
        roots = {
            "linear": "np.ones(n)",
            "absolute": "(2 * np.maximum(np.abs(X @ w - y), tiny)) ** -0.5",
            "huber": "(delta / np.maximum(np.abs(X @ w - y), delta)) ** 0.5",
        }
        size = "np.where(np.diag(D), np.sqrt(2 * np.abs(w)), 1)" if self._lasso else "np.ones(len(w))"
        rows = "np.sqrt(ridge) * D" if self._ridge else "0 * np.eye(len(w))"
        loop = self._piece("reweighted", root=roots[self._kind], size=size, rows=rows)
        return [loop, *([self._piece("exact-zeros")] * self._lasso)]

    def _answer(self) -> list[str]:
        if self._method.name == "polynomial":
            lines, training, new = [], "fit(x), y", "fit(x_validation), y_validation"
        elif self._long:
            lines = ["weights = w.astype(float)"]
            training, new = "X @ w, y", "terms(long(x_validation)) @ w, long(y_validation)"
        else:
            lines = ["weights = T @ w  # in the data's own units" if self._scaled else "weights = w"]
            training, new = "X @ w, y", "terms(x_validation) @ weights, y_validation"
        if self._problem.outputs > 1 and not self._lasso:
            lines.append("weights = weights - weights.mean(axis=1, keepdims=True)  # only differences matter")
        elif self._problem.outputs > 1 and not self._problem.penalised[0]:
            lines.append("weights[0] -= weights[0].mean()  # only differences matter")
        return [*lines, self._losses(training, new)]

    def _losses(self, training: str, new: str) -> str:
        losses = {"training": training} | (
            {"validation": new} if len(self._new) or self._result.scene.folds else {}
        )
        entries = [f'"{name}": float(loss({scores}))' for name, scores in losses.items()]
        return f"losses = {{{', '.join(entries)}}}"

    @property
    def _decides(self) -> bool:
        return len(self._problem.classes) == 2 and self._result.scene.threshold != Scene.threshold

    def _scores_at(self, x: str) -> str:
        return f"terms({x}) @ weights"

    def _report(self) -> list[str]:
        scene, lines = self._result.scene, [self._piece("print")]
        if self._decides:
            scores = self._scores_at("x") + " @ [-1, 1]" * (self._problem.outputs > 1)
            lines.append(self._piece("decisions", scores=scores))
        if len(scene.probe) == len(scene.data.features):
            at = f"np.array([{scene.probe[0] if self._flat else list(scene.probe)}])"
            lines.append(f'print("score at the probe:", ({self._scores_at(at)}).ravel().tolist())')
        if self._method.name in ("smoothed", "reweighted") and not self._method.fit:
            lines.append('print("Many weights share the least J. These are just one choice.")')
        return [*lines, *self._comparison(self._method.fit)] if self._method.fit else lines

    def _reaches(self) -> Array:
        """About how much each weight can move a score."""
        return np.asarray(np.abs(self._problem.features.basis.r_factor).max(0))

    @np.errstate(all="ignore")
    def _comparison(self, fit: Fit) -> list[str]:
        """Plain float64 cannot always match gradlab, so the script checks, and says when it has not."""
        problem, weights = self._problem, np.atleast_2d(reported_weights(self._problem, fit)).T
        losses = [fit.loss, *([problem.error(fit, self._new)] if len(self._new) else [])]
        # What is too small to show in any score may be rounding on both sides.
        size = max(np.abs(problem.targets).max(), 1e-150)
        unseen = 1e-9 * size / np.maximum(self._reaches(), 1e-150)
        slack = np.append(np.repeat(unseen, weights.shape[1]), [1e-12 * size**2] * len(losses))
        expected = np.array([*weights.flat, *losses], float)
        slack = np.where(slack > 1e-6 * np.abs(expected), slack, 0)
        allowed = listed([float(f"{value:.0e}") for value in slack]) if slack.any() else "0"
        return [
            f"\nin_gradlab = {listed([float(f'{value:.8g}') for value in expected])}",
            self._piece(
                "compare",
                slack=allowed,
                cause="slow convergence" if self._method.name in ("smoothed", "reweighted") else "rounding",
            ),
        ]
