"""The model as a product of matrices, with the data's own numbers."""

from collections.abc import Callable, Sequence

from gradlab.core.arrays import Array
from gradlab.core.problem import Problem
from gradlab.gui.plotting.boxes import Box, Typesetter
from gradlab.gui.plotting.figure import Figure, Headline
from gradlab.gui.plotting.sheet import Sheet
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.fit.gradient_table import gradient_table, has_a_table
from gradlab.gui.views.shared.blackboard import abridged, as_rows
from gradlab.gui.widgets.view import View
from gradlab.study.wording import offset_title
from gradlab.text.language import tr
from gradlab.text.numerals import count, number


def _brief(term: str) -> str:
    """Return a heading that fits over a column, and shows if it has been cut."""
    return term if len(term) <= 8 else term[:6] + "…"


def _gradient_is_a_product(problem: Problem) -> bool:
    """Return whether ∇J is a multiple of Xᵀ(ŷ − y), with no other term."""
    logistic = problem.model.linear and problem.outputs == 1 and problem.loss.gradient_formula == "ŷ − y"
    return (problem.least_squares or logistic) and not problem.settings.ridge


def _products(firsts: Array, seconds: Array) -> list[str]:
    def factor(value: float) -> str:
        return number(value, 3) if value >= 0 else f"({number(value, 3)})"

    return [f"{factor(first)} × {factor(second)}" for first, second in zip(firsts, seconds, strict=True)]


class MatricesView(View):
    def draw(self, frame: Frame, port: Viewport) -> Figure:
        problem, figure = frame.problem, Figure(choice=frame.layers)
        layout: Callable[[Frame, tuple[int, int]], Box]
        layout = self._by_columns if figure.draws("columns", usual=False) else self._by_rows
        if _gradient_is_a_product(problem) and figure.draws("transpose", usual=False):
            layout = self._gradient
        if figure.draws("transposing", usual=False):
            layout = self._transposing
        if has_a_table(problem) and figure.draws("gradient-table", usual=False):
            layout = gradient_table
        figure.marks.append(
            Sheet.fitting(port, (layout(frame, most) for most in ((7, 5), (5, 4), (4, 3), (3, 3), (3, 2))))
        )
        figure.headline = Headline(
            f"J = {number(float(problem.objective.value(frame.fit.weights)))}", frame.fit_colour
        )
        figure.note = tr("X and w are scaled.") if problem.settings.scaling != "raw" else ""
        return figure

    def _matrix(
        self,
        frame: Frame,
        name: str,
        values: Array,
        most: tuple[int, int],
        colour: str,
        heads: Sequence[str] = (),
        marked: Sequence[int] = (),
    ) -> Box:
        """With `heads` it has a row for each point, and the selected one is shaded, as are those `marked`."""
        setter, rows = Typesetter(frame.theme), as_rows(values, most)
        heads = abridged([*heads, *[""] * (values.shape[1] - len(heads))], most[1], "") if heads else ()
        shown = len(values) if len(values) <= most[0] else most[0] - 2
        shaded = [frame.point] if heads and frame.point is not None and frame.point < shown else []
        head = setter.column(
            setter.text(name, colour, 1.2, True),
            setter.text(" × ".join(map(count, values.shape)), "muted"),
            gap=0,
        )
        return setter.headed(head, setter.matrix(rows, colour, 1.2, heads, [*shaded, *marked]))

    def _by_rows(self, frame: Frame, most: tuple[int, int]) -> Box:
        setter, problem, fit, colour = Typesetter(frame.theme), frame.problem, frame.fit, frame.fit_colour
        outputs = most[0], min(most[1], 3) if most[0] > 4 else 2
        predictions, blank = fit.link.predict(fit.scores).T, [""]
        parts = [
            self._matrix(
                frame, "X", problem.features.X, most, "data", [_brief(t) for t in problem.features.terms]
            ),
            self._matrix(frame, "w", fit.weights.T, outputs, colour),
        ]
        if problem.offset is not None:
            name = offset_title(problem)
            parts += [
                setter.text("+"),
                self._matrix(frame, name, problem.offset[:, None], most, "data", blank),
            ]
        if problem.link.classifies and most[1] > 3 and problem.outputs == 1:
            parts += [setter.text("="), self._matrix(frame, "z", fit.scores.T, outputs, "text", blank)]
        squash = setter.headed(setter.text("σ" if problem.outputs == 1 else ""), setter.text("→"))
        parts += [
            squash if problem.link.classifies else setter.text("="),
            self._matrix(frame, "ŷ", predictions, outputs, colour, blank),
        ]
        if problem.outputs > 1:
            return setter.row(*parts)
        if frame.layers.draws("derivative", usual=False):
            return setter.row(
                *parts,
                self._matrix(frame, "ŷ − y", predictions - problem.targets.T, outputs, "normal", blank),
            )
        wanted = self._matrix(frame, "y", problem.targets.T, outputs, "data", blank)
        if problem.least_squares and frame.layers.draws("residual-values", usual=False):
            residuals = self._matrix(frame, "r", predictions - problem.targets.T, outputs, colour, blank)
            return setter.row(parts[-1], setter.text("−"), wanted, setter.text("="), residuals)
        product = setter.row(*parts, setter.text(" " + tr("vs") + " ", "muted"), wanted)
        if frame.point is None or problem.shape[1] > min(most[1], 4):
            return product
        terms = _products(problem.features.X[frame.point], fit.weights[0])
        if problem.offset is not None:
            terms.append(f"({number(problem.offset[frame.point], 3)})")
        worked = f"{' + '.join(terms)} = {number(fit.scores[0, frame.point], 3)}"
        return setter.column(product, setter.text(worked, bold=True), gap=0.8)

    def _transposing(self, frame: Frame, most: tuple[int, int]) -> Box:
        setter, X = Typesetter(frame.theme), frame.problem.features.X
        return setter.row(
            self._matrix(frame, "X", X, most, "data"),
            setter.text("→"),
            self._matrix(frame, "Xᵀ", X.T, most, "data"),
            gap=1.0,
        )

    def _gradient(self, frame: Frame, most: tuple[int, int]) -> Box:
        """Return the gradient as Xᵀ times the residuals. With few points, the last row is worked out."""
        setter, problem, fit = Typesetter(frame.theme), frame.problem, frame.fit
        transpose = problem.features.X.T
        residuals = (fit.link.predict(fit.scores) - problem.targets).T
        gradient = problem.objective.gradient(fit.weights).T
        factor, name = (2, "r") if problem.least_squares else (1, "ŷ − y")
        fits = problem.n <= min(most[1], 4) and len(transpose) <= most[0]
        last_row = [len(transpose) - 1] if fits else []
        factors = [
            setter.tex(rf"\frac{{{factor}}}{{{problem.n}}}"),
            self._matrix(frame, "Xᵀ", transpose, most, "data", marked=last_row),
            self._matrix(frame, name, residuals, most, frame.fit_colour),
            setter.text("="),
        ]
        # A question hides the result by name.
        if "product" in frame.layers.hide:
            return setter.row(*factors, setter.text("?", size=1.4, bold=True))
        product = setter.row(*factors, self._matrix(frame, "∇J", gradient, most, "text", marked=last_row))
        if not fits:
            return product
        terms = " + ".join(_products(transpose[-1], residuals[:, 0]))
        total = number(transpose[-1] @ residuals[:, 0], 3)
        scaled = f"× {factor}/{count(problem.n)}"
        result = f"= {total} {scaled} = {number(gradient[-1, 0], 3)}"
        worked = setter.text(f"[{terms}] {scaled}", bold=True)
        return setter.column(product, worked, setter.text(result, size=1.2, bold=True), gap=0.6)

    def _by_columns(self, frame: Frame, most: tuple[int, int]) -> Box:
        """With the bias apart, and a column for each point."""
        setter, problem, fit, colour = Typesetter(frame.theme), frame.problem, frame.fit, frame.fit_colour
        most = min(most[0], 4), most[1]
        others = problem.features.map.besides_intercept
        parts = []
        if others.any():
            parts.append(self._matrix(frame, "wᵀ", fit.weights[:, others], most, colour))
            parts += [self._matrix(frame, "X", problem.features.X.T[others], most, "data"), setter.text("+")]
        if not others.all():
            parts += [self._matrix(frame, "b", fit.weights[:, ~others], most, colour), setter.text("+")]
        if problem.offset is not None:
            offset = self._matrix(frame, offset_title(problem), problem.offset[None], most, "data")
            parts += [offset, setter.text("+")]
        scores = setter.row(setter.text("="), self._matrix(frame, "z", fit.scores, most, "text"))
        return setter.column(setter.row(*parts[:-1]), scores, gap=0.6)
