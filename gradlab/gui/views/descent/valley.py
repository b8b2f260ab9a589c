"""The bowl cut along its steepest direction, with the descent's bounces from wall to wall."""

from itertools import pairwise

import numpy as np

from gradlab.core.analyses.surface import Bounds
from gradlab.core.arrays import Array
from gradlab.core.runs.modes import components
from gradlab.core.runs.outcome import outcome
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.annotations import Arrow, OffScreenMarker
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Headline, Key
from gradlab.gui.plotting.labels import Label, along
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import THIN, Mark, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.style.theme import LEAST, Theme
from gradlab.gui.views.shared.factors import factor_text
from gradlab.gui.views.shared.ghost import STRENGTH, before_on, ghost_colour, ghost_label
from gradlab.gui.widgets.view import View
from gradlab.study.ghost import ghost_name
from gradlab.text.language import tr
from gradlab.text.numerals import number

_STEPS, _MOST_NUMBERED = 200, 8
# How much of each wall is shown, in distances of the start from the floor.
_CALM, _CLIMBING = 1.25, 2.1


class Walls:
    """Along an eigenvector with curvature h, an error e costs h·e²/2. Needs a bowl."""

    def __init__(self, frame: Frame) -> None:
        assert frame.solution.spectrum
        self._frame, self.steepest = frame, frame.solution.spectrum.largest
        self._errors = components(frame.solution, frame.run.path[1][: _STEPS + 1], [0])[:, 0]

    def bounds(self) -> Bounds:
        run = self._frame.run
        start = abs(self._errors[0]) if abs(self._errors[0]) > run.tolerance else max(run.distance[0], 1.0)
        reach = float(np.clip(np.nan_to_num(start), 1e-70, 1e70)) * (
            _CLIMBING if outcome(run) == "diverged" else _CALM
        )
        top = float(np.clip(self.steepest * reach**2 / 2, 1e-140, 1e140))
        return -1.08 * reach, 1.08 * reach, -0.1 * top, top

    def parabola(self, port: Viewport, curvature: float) -> tuple[Array, Array]:
        errors = np.linspace(*port.bounds[:2], 90)
        return errors, curvature * errors**2 / 2

    @np.errstate(all="ignore")
    def bounces(self, port: Viewport) -> Array:
        """Up to the playhead, or to the first that leaves the view."""
        errors = self._errors[: self._frame.own_step + 1]
        places = np.column_stack([errors, self.steepest * errors**2 / 2])
        return places[: int(np.cumprod(port.holds(*port.pixels(*xy(places)), margin=0)).sum()) + 1]

    @np.errstate(all="ignore")
    def now(self) -> tuple[float, float]:
        error = components(self._frame.solution, self._frame.iterate.weights[None], [0])[0, 0]
        # If its square overflowed, the place would seem to lie beside the valley and not above it.
        error = np.clip(error, -1e100, 1e100)
        return error, self.steepest * error**2 / 2

    def small_marks(self, port: Viewport) -> list[Mark]:
        bounces = xy(self.bounces(port))
        return [
            Line(*self.parabola(port, self.steepest), "contour", width=THIN),
            Line(*bounces, "iterate", width=THIN),
            Dots(*bounces, "iterate", size=0.45),
            Dots(*self.now(), "iterate", size=0.75),
            OffScreenMarker(*self.now(), "iterate"),
        ]


class ValleyView(View):
    def axes(self, frame: Frame) -> Axes:
        model = frame.scene.model
        key = frame.subject, model.columns, outcome(frame.run) == "diverged"
        return Axes(
            tr("offset from w*"),
            tr("rise in J"),
            lambda: Walls(frame).bounds(),
            key,
            y_scale=ticks.within(0, np.inf),
        )

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        walls, spectrum, rate = Walls(frame), frame.solution.spectrum, frame.run.rate
        assert spectrum
        figure = Figure(choice=frame.layers)
        for layer, curvature, name, colour in (
            ("contours", spectrum.largest, tr("across the valley: L"), "text"),
            ("flattest", spectrum.smallest, tr("along it: μ"), "shallow"),
        ):
            curve, text = walls.parabola(port, curvature), f"{name} = {number(curvature, 3)}"
            figure.add(
                layer,
                [
                    Line(*curve, colour),
                    along(*curve, port, text, colour, at=0.95, optional=port.width < 22 * frame.theme.em),
                ],
                usual=layer == "contours",
            )
        bounces = walls.bounces(port)
        figure.add(
            "path",
            [
                *_old_valley(frame, port),
                Line(*xy(bounces), "iterate", width=THIN),
                *(
                    Arrow(tuple(a), tuple((a + b) / 2), "iterate", width=THIN)
                    for a, b in pairwise(bounces[:5])
                ),
                Dots(*xy(bounces), "iterate", size=0.55),
                *numbered(bounces, port, frame.theme),
            ],
        )
        now = xy(np.clip(walls.now(), -1e300, 1e300))
        figure.add(
            "iterate",
            [Dots(*now, "iterate", size=1.0), OffScreenMarker(*now, "iterate", frame.name_of("iterate"))],
        )
        figure.add("optimum", [Dots(0, 0, "exact", shape="star", size=1.0)])
        if rate.plain and figure.draws("path"):
            factor = factor_text(rate.eta * spectrum.largest)
            figure.headline = Headline(tr("distance × {factor}/step").format(factor=factor))
        return figure


def _old_valley(frame: Frame, port: Viewport) -> list[Mark | Key]:
    """Returns the first bounces and the parabola from before a lesson's click, if the model is the same."""
    before = before_on("valley", frame)
    if not (before and before.scene.model == frame.scene.model and before.solution.is_bowl):
        return []
    name = ghost_name(before.result, frame.result, of_a_descent=True)
    if not (name and before.own_step and before.layers.draws("path")):
        return []
    colour = ghost_colour(frame)
    walls = Walls(before)
    bounces = walls.bounces(port)[:_MOST_NUMBERED]
    marks: list[Mark | Key] = [Line(*xy(bounces), colour, width=THIN, strength=STRENGTH), Key(name, colour)]
    if frame.layers.draws("contours") and not np.isclose(walls.steepest, Walls(frame).steepest):
        curve = walls.parabola(port, walls.steepest)
        text = tr("before: {setting}").format(setting=f"L = {number(walls.steepest, 3)}")
        marks += [Line(*curve, colour, dash="dash"), *ghost_label(frame, *curve, port, text, at=0.15)]
    return marks


def numbered(places: Array, port: Viewport, theme: Theme) -> list[Mark]:
    """The numbers of the first steps, which say which way a zigzag runs."""
    px, py = port.pixels(*xy(places[:_MOST_NUMBERED]))
    apart = [
        k == 0 or np.hypot(px[k] - px[:k], py[k] - py[:k]).min() > 1.3 * theme.em for k in range(len(px))
    ]
    shown = np.flatnonzero(np.cumprod(apart) * (len(px) > 1))
    return [
        Label(
            *xy(places[k]),
            str(k),
            "iterate",
            side=(1 if px[k] > px.mean() else -1, 0),
            size=LEAST,
            bold=True,
            optional=True,
        )
        for k in shown
    ]
