"""One point through the network: values forward, and then errors back, a layer a click."""

import numpy as np
from PySide6.QtCore import Qt

from gradlab.core.analyses.backprop import nudging
from gradlab.core.arrays import Array
from gradlab.gui.plotting.areas import Rectangles
from gradlab.gui.plotting.boxes import Typesetter
from gradlab.gui.plotting.figure import Figure, Key
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Segments
from gradlab.gui.plotting.marks import THICK
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.style.theme import LEAST
from gradlab.gui.views.network.on_the_data import chosen_unit
from gradlab.gui.views.network.wiring import Wiring
from gradlab.gui.widgets.view import Drag, Pointer, View
from gradlab.text.language import tr
from gradlab.text.numerals import count, number


class BackpropView(View):
    """A unit's error is ∂ℓ by its sum. After the last layer, one more click reaches a weight."""

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        problem, point, wiring = frame.problem, frame.example, Wiring(frame, port, 0.3, 1.5, 5.5)
        fit, depth = wiring.fit, len(wiring.sizes) - 1
        values, back = [layer[:, [point]] for layer in fit.values], min(frame.scene.display.back, depth + 1)
        errors = fit.network.errors(
            fit.weights, values, problem.loss.gradient(values[-1], problem.targets[:, [point]])
        )
        figure = Figure(wiring.edges(0.4), choice=frame.layers, hint=tr("click to go back a layer"))
        roomy = min(wiring.halves[1:]) > 0.45 * frame.theme.em
        # The numbers are what this card is for, so they grow with the room.
        spare = min(min(wiring.halves) / 1.6, (wiring.x[1] - wiring.x[0]) / 7) / frame.theme.em
        size = float(np.clip(spare, 1.0, 1.4))
        figure.marks += [
            Label(
                wiring.x[0] - 1.8 * size * frame.theme.em,
                y,
                name[:4],
                "muted",
                (-1, 0),
                gap=0.1,
                optional=True,
            )
            for y, name in zip(wiring.y[0], problem.features.terms[1:], strict=False)
        ]
        for layer, (x, ys, half) in enumerate(zip(wiring.x, wiring.y, wiring.halves, strict=True)):
            wide, tall = 1.8 * size * frame.theme.em, min(half, 0.8 * size * frame.theme.em)
            for unit, y in enumerate(ys):
                figure.marks += [
                    Rectangles(x - wide, y - tall, x + wide, y + tall, "card"),
                    Rectangles(x - wide, y - tall, x + wide, y + tall, "data", 0.1, True),
                ]
                reached = layer > 0 and layer > depth - back
                value, colour = (
                    (errors[layer - 1], "normal")
                    if reached and half < 1.5 * frame.theme.em
                    else (values[layer], "text")
                )
                figure.marks.append(
                    Label(
                        x,
                        y,
                        number(value[unit, 0], 3),
                        colour,
                        (0, 0),
                        LEAST if half < 0.7 * frame.theme.em else size,
                        True,
                        optional=True,
                        backed=False,
                    )
                )
                if reached and colour == "text":
                    figure.marks.append(
                        Label(
                            x,
                            y - tall,
                            "← " + number(errors[layer - 1][unit, 0], 3),
                            "normal",
                            (0, -1),
                            size,
                            bold=True,
                            gap=0.05,
                            optional=True,
                        )
                    )
        figure.legend = [
            Key(tr("values"), "text", shape="s"),
            *([Key(tr("errors: ∂ℓ by the unit's sum"), "normal", shape="s")] * bool(back)),
        ]
        figure.caption = tr("point {number}").format(number=count(frame.data.training[point] + 1))
        figure.note = "" if roomy else tr("There is no room for every number.")
        self._work_out(figure, frame, wiring, (values, errors), back)
        return figure

    def _work_out(
        self, figure: Figure, frame: Frame, wiring: Wiring, flow: tuple[list[Array], list[Array]], back: int
    ) -> None:
        """The newest number in full, for the chosen unit or else the first."""
        (values, errors), network, problem, point = flow, wiring.fit.network, frame.problem, frame.example
        depth, chosen, k = len(errors), chosen_unit(frame), int(problem.targets[:, point].argmax())
        layer = max(depth + 1 - back, 1)
        unit = (
            chosen[1]
            if chosen and chosen[0] == layer
            else int(np.abs(errors[min(layer, depth) - 1]).argmax())
        )

        def written(value: float) -> str:
            return f"({number(value, 3)})" if value < 0 else number(value, 3)

        if not back:
            facts = (
                problem.link.predict(values[-1])[k, 0],
                problem.targets[k, point],
                wiring.fit.losses[point],
            )
            lines = ["ŷ = {},  y = {},  ℓ = {}".format(*(number(fact, 3) for fact in facts))]
        elif back == 1:
            unit, lines = k, [f"∂ℓ/∂z = {problem.loss.gradient_formula} = {number(errors[-1][k, 0], 3)}"]
        elif back <= depth:
            weights, after = wiring.weights[layer][:, unit], errors[layer][:, 0]
            pulled = (
                f"{written(weights[0])} × {written(after[0])}"
                if len(after) == 1
                else written(float(weights @ after))
            )
            slope = network.activation.slope(values[layer])[unit, 0]
            lines = [
                "Σ " * (len(after) > 1) + tr("(weight × next error) × own slope"),
                f"{pulled} × {written(slope)} = {number(errors[layer - 1][unit, 0], 3)}",
            ]
        else:
            source = min(network.sizes[0], 1)
            index, factor = unit * (1 + network.sizes[0]) + source, values[0][0, 0] if source else 1.0
            measured = tr("by nudging it: {value}").format(
                value=number(nudging(problem, wiring.fit.weights, point, index), 4)
            )
            working = f"{written(errors[0][unit, 0])} × {written(factor)}"
            lines = [f"∂ℓ/∂w = {working} = {number(errors[0][unit, 0] * factor, 4)}", measured]
            if source:
                x0, y0, x1, y1 = (end[unit * wiring.sizes[0]] for end in wiring.ends(1))
                figure.marks.insert(len(wiring.edges()), Segments(x0, y0, x1, y1, "normal", THICK))
        if 1 < back <= depth:
            x0, y0, x1, y1 = (end[unit :: wiring.sizes[layer]] for end in wiring.ends(layer + 1))
            figure.marks.insert(len(wiring.edges()), Segments(x0, y0, x1, y1, "normal", THICK))
        setter, width = Typesetter(frame.theme), self.room.width() - frame.theme.em
        figure.banner = setter.column(
            *(
                setter.paragraph(
                    line,
                    width,
                    "normal" if back else "text",
                    1.25 if self.room.height() > 24 * frame.theme.em else 1.0,
                    bold=True,
                )
                for line in lines
            ),
            gap=0.1,
        )

    def cursor(self, frame: Frame, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.PointingHandCursor

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        last = len(frame.scene.model.hidden) + 2
        self.session.edit({"display.back": (min(frame.scene.display.back, last) + 1) % (last + 1)})
        return Drag()
