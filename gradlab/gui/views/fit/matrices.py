"""The model as a product of matrices, with the data's own numbers."""

from collections.abc import Sequence

from gradlab.core.arrays import Array
from gradlab.gui.plotting.boxes import Box, Typesetter
from gradlab.gui.plotting.figure import Figure, Headline
from gradlab.gui.plotting.sheet import Sheet
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.blackboard import abridged, as_rows
from gradlab.gui.widgets.view import View
from gradlab.study.wording import offset_title
from gradlab.text.language import tr
from gradlab.text.numerals import count, number


def _brief(term: str) -> str:
    """Return a heading that fits over a column, and shows if it has been cut."""
    return term if len(term) <= 8 else term[:6] + "…"


class MatricesView(View):
    def draw(self, frame: Frame, port: Viewport) -> Figure:
        problem, figure = frame.problem, Figure(choice=frame.layers)
        layout = self._by_columns if figure.draws("columns", usual=False) else self._by_rows
        if problem.least_squares and not problem.settings.ridge and figure.draws("transpose", usual=False):
            layout = self._gradient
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
    ) -> Box:
        """With `heads` it has a row for each point, and the selected one is shaded."""
        setter, rows = Typesetter(frame.theme), as_rows(values, most)
        heads = abridged([*heads, *[""] * (values.shape[1] - len(heads))], most[1], "") if heads else ()
        shown = len(values) if len(values) <= most[0] else most[0] - 2
        shaded = [frame.point] if heads and frame.point is not None and frame.point < shown else []
        head = setter.column(
            setter.text(name, colour, 1.2, True),
            setter.text(" × ".join(map(count, values.shape)), "muted"),
            gap=0,
        )
        return setter.headed(head, setter.matrix(rows, colour, 1.2, heads, shaded))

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
        product = setter.row(*parts, setter.text(" " + tr("vs") + " ", "muted"), wanted)
        if frame.point is None or problem.shape[1] > min(most[1], 4):
            return product
        terms = [
            f"{number(x, 3)} × {number(w, 3) if w >= 0 else f'({number(w, 3)})'}"
            for x, w in zip(problem.features.X[frame.point], fit.weights[0], strict=True)
        ]
        if problem.offset is not None:
            terms.append(f"({number(problem.offset[frame.point], 3)})")
        worked = f"{' + '.join(terms)} = {number(fit.scores[0, frame.point], 3)}"
        return setter.column(product, setter.text(worked, bold=True), gap=0.8)

    def _gradient(self, frame: Frame, most: tuple[int, int]) -> Box:
        """Return the gradient of the mean squared error, as the product of Xᵀ and the residuals."""
        setter, problem, fit = Typesetter(frame.theme), frame.problem, frame.fit
        product = setter.row(
            setter.tex(rf"\frac{{2}}{{{problem.n}}}"),
            self._matrix(frame, "Xᵀ", problem.features.X.T, most, "data"),
            self._matrix(frame, "r", fit.scores.T - problem.targets.T, most, frame.fit_colour),
        )
        gradient = self._matrix(frame, "∇J", problem.objective.gradient(fit.weights).T, most, "text")
        return setter.row(product, setter.text("="), gradient)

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
