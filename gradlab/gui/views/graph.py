"""The computation graph: values going forward, derivatives coming back."""

from gradlab.core.analyses.backprop import finite_difference, through
from gradlab.core.arrays import Array
from gradlab.core.language import tr
from gradlab.core.numerals import count, number, subscript
from gradlab.gui.drawing.boxes import Box, Sheet, Typesetter
from gradlab.gui.drawing.figure import Figure, Option
from gradlab.gui.drawing.viewport import Viewport
from gradlab.gui.frame import Frame
from gradlab.gui.views.shared.blackboard import as_tuple, gradient_tex, listed
from gradlab.gui.widgets.view import View

_FORWARD, _BACK = "data", "iterate"


class GraphView(View):
    """With a row of weights for each class, the row shown is that of the point's own class."""

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        batch, point, problem = frame.scene.display.batch_graph, frame.point or 0, frame.problem
        self._setter = setter = Typesetter(frame.look)
        output, term = int(problem.targets[:, point].argmax()), min(1, problem.shape[1] - 1)
        nodes, returns, derivative = (self._batch if batch else self._single)(frame, point, output)
        forward = [
            box for node in nodes for box in (setter.framed(node, _FORWARD), setter.text("→", _FORWARD, 1.2))
        ]
        back = [box for node in returns for box in (node, setter.text("←", _BACK, 1.2))]
        rows = [forward[:-1], [*back[:-1], setter.text(""), setter.text("")]]
        measured = finite_difference(problem, frame.fit, None if batch else point, output, term)
        name = f"∂{'J' if batch else 'ℓ'}/∂{f'w{subscript(term)}' if term else 'b'}"
        check = tr("Check of {name}: chain rule {formula}, finite difference {measured}.")
        figure = Figure([Sheet(setter.grid(rows, 0.2, 0.7, 0.5))])
        figure.note = check.format(
            name=name, formula=number(derivative[term], 6), measured=number(round(measured, 10), 6)
        )
        if problem.shape[0] > 1:
            figure.note += " " + tr("w and b: class “{name}”.").format(
                name=frame.data.classes[problem.classes[output]]
            )
        subject = (
            tr("all points")
            if batch
            else tr("point {number}").format(number=count(frame.data.training[point] + 1))
        )
        figure.caption = f"{subject}, {frame.fit_name}"
        figure.buttons = [
            Option(
                tr("For one point") if batch else tr("For the whole batch"),
                {"display.batch_graph": not batch},
            )
        ]
        return figure

    def _node(self, tex: str, lines: list[str], colour: str) -> Box:
        setter = self._setter
        return setter.grid(
            [[setter.tex(tex)], *([setter.text(line, colour, bold=True)] for line in lines)],
            0,
            0.15,
            0.5,
            4.4,
        )

    def _pairs(self, pairs: list[tuple[str, str]], colour: str) -> Box:
        setter = self._setter
        return setter.grid(
            [[setter.tex(tex), setter.text(text, colour, bold=True)] for tex, text in pairs],
            0.3,
            0.15,
            (1, 0),
        )

    def _single(self, frame: Frame, point: int, output: int) -> tuple[list[Box], list[Box], Array]:
        problem, model = frame.problem, frame.problem.model
        values, weights = through(problem, frame.fit, point), frame.fit.weights[output]
        slope, most = "2(a - y)" if model.slope_factor == 2 else "a - y", 3
        inputs = [("x =", as_tuple(values.inputs[1:], most)), ("w =", as_tuple(weights[1:], most))] * (
            len(weights) > 1
        )
        label = f"y = {as_tuple(values.targets, most, 4)}"
        nodes = [
            self._pairs([*inputs, ("b =", number(weights[0], 3))], _FORWARD),
            self._node(r"z = w\cdot x + b", listed(values.scores, most), _FORWARD),
            self._node(model.prediction_tex, listed(values.prediction, most), _FORWARD),
            self._setter.column(
                self._node(r"\ell(a, y)", [number(values.loss)], _FORWARD),
                self._setter.text(label, "muted"),
                gap=0.1,
            ),
        ]
        by_weights = values.by_weights[output]
        ends = [
            self._node(
                r"\frac{\partial\ell}{\partial w} = x\,\frac{\partial\ell}{\partial z}",
                [as_tuple(by_weights[1:], most)],
                _BACK,
            )
        ] * (len(weights) > 1)
        returns = [
            self._setter.column(
                *ends,
                self._pairs([(r"\frac{\partial\ell}{\partial b} =", number(by_weights[0]))], _BACK),
                gap=0.2,
            ),
            self._node(
                rf"\frac{{\partial\ell}}{{\partial z}} = {slope}", listed(values.by_score, most), _BACK
            ),
            self._node(r"\frac{\partial\ell}{\partial a}", listed(values.by_prediction, most), _BACK),
        ]
        return nodes, returns, by_weights

    def _batch(self, frame: Frame, point: int, output: int) -> tuple[list[Box], list[Box], Array]:
        problem, fit = frame.problem, frame.fit
        (outputs, terms), n = problem.shape, count(problem.n)
        gradient, shape = problem.objective.gradient(fit.weights), f"{n} × {outputs}"
        factor = r"\frac{2}{n}" if problem.model.slope_factor == 2 else r"\frac{1}{n}"
        nodes = [
            self._pairs([("X", f"{n} × {terms}"), ("w", f"{terms} × {outputs}")], _FORWARD),
            self._node("z = Xw", [shape], _FORWARD),
            self._node(problem.model.prediction_tex, [shape], _FORWARD),
            self._node("J", [number(float(problem.objective.value(fit.weights)))], _FORWARD),
        ]
        returns = [
            self._node(
                rf"\nabla J = {gradient_tex(problem)}",
                [f"{terms} × {outputs}", as_tuple(gradient[output])],
                _BACK,
            ),
            self._node(rf"\frac{{\partial J}}{{\partial z}} = {factor}(a - y)", [shape], _BACK),
            self._node(r"\frac{\partial J}{\partial a}", [shape], _BACK),
        ]
        return nodes, returns, gradient[output]
