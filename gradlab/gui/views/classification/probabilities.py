"""One point's probability of each class, and how far each is from its label."""

import numpy as np

from gradlab.core.analyses.likelihood import probabilities
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import Arrow
from gradlab.gui.plotting.areas import Rectangles
from gradlab.gui.plotting.figure import Axes, Figure, Headline, Key
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Segments
from gradlab.gui.plotting.marks import THICK, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.blackboard import as_tuple
from gradlab.gui.widgets.view import View
from gradlab.text.language import tr
from gradlab.text.numerals import count, number


class ProbabilitiesView(View):
    def axes(self, frame: Frame) -> Axes:
        names = [self._name(frame, k) for k in frame.problem.classes]
        bars = len(names)
        return Axes(
            "",
            "ŷ",
            lambda: (-0.6, bars - 0.4, -0.04, 1.12),
            tuple(names),
            lambda low, high, most: list(enumerate(names)),
            ticks.within(0, 1),
        )

    def _name(self, frame: Frame, k: int) -> str:
        name = frame.data.classes[k][:10]
        if len(frame.problem.classes) > 5:
            return str(k)
        name = tr("class {name}").format(name=name) if name.isdigit() else name
        return f"{name} ✓" if k == frame.problem.y[frame.example] else name

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        point, classes = frame.example, frame.problem.classes
        shares = np.nan_to_num(probabilities(frame.fit, frame.fit.scores[:, [point]])[:, 0])
        x, labels = np.arange(len(shares)), (classes == frame.problem.y[point]).astype(float)
        figure = Figure(
            choice=frame.layers,
            caption=tr("point {number}").format(number=count(frame.data.training[point] + 1)),
        )
        texts = [number(round(share, 3), 3) if share >= 5e-4 else "≈ 0" for share in shares]
        middle = -0.13 if figure.draws("gradient") else 0.0
        figure.marks += [
            Rectangles(k + middle - 0.23, 0, k + middle + 0.23, shares[k], f"class{classes[k]}") for k in x
        ]
        figure.marks += [
            Label(k + middle, shares[k], texts[k], f"class{classes[k]}", (0, 1), 1.1, True, 0.1, True)
            for k in x
        ]
        if figure.draws("gradient"):
            marks: list[Mark | Key] = [
                Segments(x + 0.12, labels, x + 0.4, labels, "text", THICK),
                Key(tr("yₖ: 1 for the true class"), "text", width=THICK),
            ]
            for k, error in enumerate(labels - shares):
                marks.append(Arrow((k + 0.26, shares[k]), (k + 0.26, labels[k]), "iterate"))
                marks.append(
                    Label(
                        k + 0.26,
                        shares[k] + error / 2,
                        number(round(error, 3), 3),
                        "iterate",
                        (1, 0),
                        bold=True,
                        gap=0.3,
                        optional=True,
                    )
                )
            figure.add("gradient", [*marks, Key("−∂ℓ/∂zₖ = yₖ − ŷₖ", "iterate")])
        else:
            own, loss = texts[int(labels.argmax())], number(frame.fit.losses[point], 2)
            figure.headline = Headline(
                f"ℓ = −log {own} = {loss}" if shares @ labels > 0.05 else f"ℓ = {loss}", "text"
            )
        figure.note = tr("Scores z = {scores}. ✓ marks the true class.").format(
            scores=as_tuple(frame.fit.scores[:, point], 4)
        )
        return figure
