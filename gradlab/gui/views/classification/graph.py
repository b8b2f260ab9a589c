"""The computation graph: values going forward, derivatives coming back."""

import numpy as np

from gradlab.core.analyses.backprop import finite_difference, through
from gradlab.core.arrays import Array
from gradlab.gui.plotting.boxes import Box, Sheet, Typesetter
from gradlab.gui.plotting.figure import Figure
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.blackboard import as_tuple, gradient_tex, listed
from gradlab.gui.widgets.view import Menu, View, options_for
from gradlab.text.language import tr
from gradlab.text.numerals import count, number, subscript

_FORWARD, _BACK = "data", "iterate"
_MOST = 3


class GraphView(View):
    """With a row of weights for each class, the row shown is that of the point's own class."""

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        batch, point, problem = frame.scene.display.batch_graph, frame.example, frame.problem
        self._setter = setter = Typesetter(frame.theme)
        output, term = int(problem.targets[:, point].argmax()), min(1, problem.shape[1] - 1)
        nodes, returns, derivative = (self._batch if batch else self._single)(frame, point, output)
        nodes = [setter.framed(node, _FORWARD) for node in nodes]
        # Chosen by the card's shape and not by the numbers, so that playing never flips it.
        arrange = self._down if port.height > 0.62 * port.width else self._across
        measured = finite_difference(problem, frame.fit, None if batch else point, output, term)
        name = f"∂{'J' if batch else 'ℓ'}/∂{f'w{subscript(term)}' if term else 'b'}"
        check = tr("{name} = {formula}; by finite difference, {measured}.")
        figure = Figure([Sheet(arrange(nodes, returns), 1.6)])
        figure.note = check.format(
            name=name, formula=number(derivative[term], 6), measured=number(round(measured, 10), 6)
        )
        if problem.shape[0] > 1:
            figure.note += " " + tr("w and b: class “{name}”.").format(
                name=frame.data.classes[problem.classes[output]]
            )
        figure.note += (" " + tr("X and w are scaled.")) * (problem.settings.scaling != "raw")
        subject = (
            tr("all points")
            if batch
            else tr("point {number}").format(number=count(frame.data.training[point] + 1))
        )
        figure.caption = f"{subject}, {frame.fit_name}"
        return figure

    def menu(self, frame: Frame) -> Menu:
        return [options_for(frame, "display.batch_graph")]

    def _across(self, nodes: list[Box], returns: list[Box]) -> Box:
        text = self._setter.text
        forward = [box for node in nodes for box in (node, text("→", _FORWARD, 1.2))]
        back = [box for node in returns for box in (node, text("←", _BACK, 1.2))]
        return self._setter.grid([forward[:-1], [*back, text("")]], 0.25, 0.35, 0.5)

    def _down(self, nodes: list[Box], returns: list[Box]) -> Box:
        text = self._setter.text
        arrows = [text("↓", _FORWARD), text("↑", _BACK)]
        rows = [row for pair in zip(nodes, [*returns, text("")], strict=True) for row in (list(pair), arrows)]
        return self._setter.grid(rows[:-1], 1.5, 0.05, 0.5)

    def _node(self, tex: str, lines: list[str], colour: str, least: float = 4.4) -> Box:
        setter = self._setter
        return setter.grid(
            [[setter.tex(tex)], *([setter.text(line, colour, bold=True)] for line in lines)],
            0,
            0.0,
            0.5,
            least,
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
        setter, loss = self._setter, frame.problem.loss
        values, weights = through(frame.problem, frame.fit, point), frame.fit.weights[output]
        by_weights, sloped = values.by_weights[output], len(weights) > 1

        def forward(tex: str, numbers: Array, least: float = 4.4) -> Box:
            return self._node(tex, listed(numbers, _MOST), _FORWARD, least)

        def back(tex: str, numbers: Array) -> Box:
            return self._node(tex, listed(numbers, _MOST), _BACK)

        def with_bias(vectors: list[Box], tex: str, value: float, colour: str) -> Box:
            bias = self._pairs([(tex, number(value))], colour)
            return setter.column(*[setter.row(*vectors)] * sloped, bias, gap=0.1)

        inputs = [forward("x", values.inputs[1:], 2.5), forward("w", weights[1:])]
        label = setter.text(f"y = {as_tuple(values.targets, _MOST)}", "muted")
        slope = (
            loss.gradient_tex if loss.gradient_factor == 1 else f"{loss.gradient_factor}{loss.gradient_tex}"
        )
        nodes = [
            with_bias(inputs, "b =", weights[0], _FORWARD),
            forward(r"z = w\cdot x + b", values.scores),
            forward(loss.link.tex, values.prediction),
            setter.column(forward(r"\ell(a, y)", np.array(values.loss)), label, gap=0.1),
        ]
        by_w = back(rf"\partial\ell/\partial w = {slope}\,x", by_weights[1:])
        returns = [
            with_bias([by_w], r"\partial\ell/\partial b =", by_weights[0], _BACK),
            back(rf"\partial\ell/\partial z = {slope}", values.by_score),
            back(r"\partial\ell/\partial a", values.by_prediction),
        ]
        return nodes, returns, by_weights

    def _batch(self, frame: Frame, point: int, output: int) -> tuple[list[Box], list[Box], Array]:
        problem, fit = frame.problem, frame.fit
        (outputs, terms), n = problem.shape, count(problem.n)
        gradient, shape = problem.objective.gradient(fit.weights), f"{n} × {outputs}"
        by_score = rf"\frac{{{problem.loss.gradient_factor}}}{{n}}{problem.loss.gradient_tex}"
        nodes = [
            self._pairs([("X", f"{n} × {terms}"), ("w", f"{terms} × {outputs}")], _FORWARD),
            self._node("z = Xw", [shape], _FORWARD),
            self._node(problem.link.tex, [shape], _FORWARD),
            self._node("J", [number(float(problem.objective.value(fit.weights)))], _FORWARD),
        ]
        returns = [
            self._node(
                rf"\nabla J = {gradient_tex(problem)}",
                [f"{terms} × {outputs}", as_tuple(gradient[output])],
                _BACK,
            ),
            self._node(rf"\partial J/\partial z = {by_score}", [shape], _BACK),
            self._node(r"\partial J/\partial a", [shape], _BACK),
        ]
        return nodes, returns, gradient[output]
