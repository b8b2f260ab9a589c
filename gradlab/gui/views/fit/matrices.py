"""The model as a product of matrices, with the data's own numbers."""

from gradlab.core.arrays import Array
from gradlab.gui.plotting.boxes import Box, Typesetter
from gradlab.gui.plotting.figure import Figure, Headline
from gradlab.gui.plotting.sheet import Sheet
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.blackboard import as_rows
from gradlab.gui.widgets.view import View
from gradlab.text.language import tr
from gradlab.text.numerals import count, number


class MatricesView(View):
    def draw(self, frame: Frame, port: Viewport) -> Figure:
        problem, figure = frame.problem, Figure(choice=frame.layers)
        layout = self._by_columns if figure.draws("columns", usual=False) else self._by_rows
        figure.marks.append(
            Sheet.fitting(port, (layout(frame, most) for most in ((7, 5), (5, 4), (4, 3), (3, 3), (3, 2))))
        )
        figure.headline = Headline(
            f"J = {number(float(problem.objective.value(frame.fit.weights)))}", frame.fit_colour
        )
        figure.note = tr("X and w are scaled.") if problem.settings.scaling != "raw" else ""
        return figure

    def _matrix(self, frame: Frame, name: str, values: Array, most: tuple[int, int], colour: str) -> Box:
        setter = Typesetter(frame.theme)
        head = setter.column(
            setter.text(name, colour, 1.2, True),
            setter.text(" × ".join(map(count, values.shape)), "muted"),
            gap=0,
        )
        return setter.headed(head, setter.matrix(as_rows(values, most), colour, 1.2))

    def _by_rows(self, frame: Frame, most: tuple[int, int]) -> Box:
        setter, problem, fit, colour = Typesetter(frame.theme), frame.problem, frame.fit, frame.fit_colour
        outputs = most[0], min(most[1], 3) if most[0] > 4 else 2
        parts = [
            self._matrix(frame, "X", problem.features.X, most, "data"),
            self._matrix(frame, "w", fit.weights.T, outputs, colour),
        ]
        if problem.link.classifies:
            parts += (
                [setter.text("="), self._matrix(frame, "z", fit.scores.T, outputs, "text")]
                if most[1] > 3 and problem.shape[0] == 1
                else []
            )
        parts += [
            setter.text("→" if problem.link.classifies else "="),
            self._matrix(frame, "ŷ", fit.link.predict(fit.scores).T, outputs, colour),
        ]
        if problem.shape[0] == 1:
            parts += [setter.text(" "), self._matrix(frame, "y", problem.targets.T, outputs, "data")]
        return setter.row(*parts)

    def _by_columns(self, frame: Frame, most: tuple[int, int]) -> Box:
        """With the bias apart, as lecture B writes it."""
        setter, problem, fit, colour = Typesetter(frame.theme), frame.problem, frame.fit, frame.fit_colour
        most = min(most[0], 4), most[1]
        bias = self._matrix(frame, "b", fit.weights[:, :1], most, colour)
        product = [
            self._matrix(frame, "wᵀ", fit.weights[:, 1:], most, colour),
            self._matrix(frame, "X", problem.features.X.T[1:], most, "data"),
            setter.text("+"),
        ]
        scores = setter.row(setter.text("="), self._matrix(frame, "z", fit.scores, most, "text"))
        return setter.column(setter.row(*(product if problem.shape[1] > 1 else []), bias), scores, gap=0.6)
