"""One point's probability of each class, and how far each is from its label."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from gradlab.core.analyses.likelihood import probabilities
from gradlab.core.arrays import Array
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import Arrow
from gradlab.gui.plotting.areas import Rectangles
from gradlab.gui.plotting.figure import Axes, Figure, Headline, Key, span
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Segments
from gradlab.gui.plotting.marks import THICK, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.blackboard import as_tuple
from gradlab.gui.widgets.view import View
from gradlab.text.language import tr
from gradlab.text.numerals import count, number, subscript

# The exponential of a larger score cannot be drawn.
_LARGEST_EXPONENT = 300


def _written(share: float) -> str:
    return number(round(share, 3), 3) if share >= 5e-4 else "≈ 0"


class _Stage(NamedTuple):
    """The numbers from which softmax makes the probabilities, with the words for the axis and the card."""

    values: Array
    title: str
    caption: str


def _on_the_way(frame: Frame) -> _Stage | None:
    """Return the earlier stage of softmax that is asked for, if any is."""
    scores = np.nan_to_num(frame.fit.link.class_scores(frame.fit.scores[:, [frame.example]])[:, 0])
    if frame.layers.draws("exponentials", usual=False) and scores.max() < _LARGEST_EXPONENT:
        return _Stage(np.exp(scores), tr("exponential of the score"), tr("next, their exponentials"))
    if frame.layers.draws("class-scores", usual=False):
        return _Stage(scores, tr("score z"), tr("first, the scores"))
    return None


class ProbabilitiesView(View):
    def axes(self, frame: Frame) -> Axes:
        names = [self._name(frame, k) for k in frame.problem.classes]
        bars = len(names)
        if stage := _on_the_way(frame):
            return Axes(
                "",
                stage.title,
                lambda: (-0.6, bars - 0.4, *span([0, *stage.values], 0.2)),
                (stage.title, *names),
                x_scale=lambda low, high, most: list(enumerate(names)),
            )
        return Axes(
            "",
            "ŷ",
            lambda: (-0.6, bars - 0.4, -0.04, 1.12),
            tuple(names),
            x_scale=lambda low, high, most: list(enumerate(names)),
            y_scale=ticks.within(0, 1),
        )

    def _name(self, frame: Frame, k: int) -> str:
        name = frame.data.classes[k][:10]
        if len(frame.problem.classes) > 5:
            return str(k)
        name = tr("class {name}").format(name=name) if name.isdigit() else name
        return f"{name} ✓" if k == frame.problem.y[frame.example] else name

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        point = frame.example
        shares = np.nan_to_num(probabilities(frame.fit, frame.fit.scores[:, [point]])[:, 0])
        labels = (frame.problem.classes == frame.problem.y[point]).astype(float)
        figure = Figure(choice=frame.layers)
        figure.caption = tr("point {number}").format(number=count(frame.data.training[point] + 1))
        if stage := _on_the_way(frame):
            figure.marks += self._bars(frame, stage.values, shift=0.0, written=lambda value: number(value, 3))
            figure.caption = stage.caption
            return figure
        figure.add("score", lambda: self._scores(frame), usual=False)
        if figure.draws("gradient"):
            figure.marks += self._bars(frame, shares, shift=-0.13)
            figure.add("gradient", self._gradient(frame, shares, labels))
        else:
            figure.marks += self._bars(frame, shares, shift=0.0)
            figure.headline = self._loss(frame, own_share=shares[labels.argmax()])
        scores = as_tuple(frame.fit.scores[:, point], 4)
        figure.note = tr("Scores z = {scores}. ✓ marks the true class.").format(scores=scores)
        return figure

    def _bars(
        self, frame: Frame, heights: Array, *, shift: float, written: Callable[[float], str] = _written
    ) -> list[Mark]:
        """Returns a bar and a value for each class. The `shift` makes room for an arrow beside each."""
        marks: list[Mark] = []
        for place, (k, height) in enumerate(zip(frame.problem.classes, heights, strict=True)):
            x = place + shift
            marks.append(Rectangles(x - 0.23, 0, x + 0.23, height, f"class{k}"))
            marks.append(
                Label(
                    x,
                    height,
                    written(height),
                    f"class{k}",
                    side=(0, 1 if height >= 0 else -1),
                    size=1.1,
                    bold=True,
                    gap=0.1,
                    optional=True,
                )
            )
        return marks

    def _scores(self, frame: Frame) -> list[Mark]:
        """Returns each class's score, written above its bar."""
        scores = frame.fit.link.class_scores(frame.fit.scores[:, [frame.example]])[:, 0]
        return [
            Label(place, 1.08, f"z{subscript(k)} = {number(score, 3)}", f"class{k}", side=(0, 0), bold=True)
            for place, (k, score) in enumerate(zip(frame.problem.classes, scores, strict=True))
        ]

    def _gradient(self, frame: Frame, shares: Array, labels: Array) -> list[Mark | Key]:
        """Returns an arrow from each probability ŷₖ to its label yₖ, whose length is −∂ℓ/∂zₖ.

        If the scores are written, each arrow says which way its score should move instead of its length.
        """
        places, in_words = np.arange(len(shares)), frame.layers.draws("score", usual=False)
        items: list[Mark | Key] = [Segments(places + 0.12, labels, places + 0.4, labels, "text", width=THICK)]
        if not in_words:
            items.append(Key(tr("yₖ: 1 for the true class"), "text", width=THICK))
            items.append(Key("−∂ℓ/∂zₖ = yₖ − ŷₖ", "iterate"))
        for k, x, share, label in zip(frame.problem.classes, places + 0.26, shares, labels, strict=True):
            items.append(Arrow((x, share), (x, label), "iterate"))
            text, middle = number(round(label - share, 3), 3), (share + label) / 2
            if in_words:
                text = (tr("raise {score}") if label else tr("lower {score}")).format(
                    score=f"z{subscript(k)}"
                )
            if in_words and not label:
                items.append(Label(x - 0.26, share + 0.06, text, "iterate", side=(0, 1), bold=True))
            else:
                items.append(
                    Label(x, middle, text, "iterate", side=(1, 0), bold=True, gap=0.3, optional=True)
                )
        return items

    def _loss(self, frame: Frame, own_share: float) -> Headline:
        loss = number(frame.fit.losses[frame.example], 2)
        # A small probability is written with too few digits to give its logarithm.
        working = f"−log {_written(own_share)} = " if own_share > 0.05 else ""
        return Headline(f"ℓ = {working}{loss}", "text")
