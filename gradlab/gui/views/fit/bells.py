"""A Gaussian bell across the fit at each point. Its height at the point is that point's density."""

import numpy as np

from gradlab.core.analyses.gaussian_noise import residuals_of, rmse
from gradlab.core.arrays import Array, Indices
from gradlab.gui.plotting.figure import Key
from gradlab.gui.plotting.labels import Label, along
from gradlab.gui.plotting.lines import Line, Segments
from gradlab.gui.plotting.marks import HAIR, MEDIUM, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.fit.shown_fits import Shown
from gradlab.gui.views.shared.slice import Slice
from gradlab.text.language import tr
from gradlab.text.numerals import number

# Up to so many points, each has a bell.
_FEW = 16
# The product of more densities would not fit on a line.
_MOST_MULTIPLIED = 8
# More bells would overlap, so only so many are drawn.
_AMONG_MANY = 7
# A bell is drawn this many σ to each side of the prediction. The NaN parts one bell from the next.
_SIGMAS = np.append(np.linspace(-3, 3, 19), np.nan)


def bell_width(frame: Frame) -> float:
    """Return σ: the RMSE of the exact solution, or of the fit in front if there is no exact solution."""
    return rmse(frame.exact or frame.fit)


def _height(sigmas: Array) -> Array:
    """Return a bell's height, as a share of its peak, so many σ from its centre."""
    return np.asarray(np.exp(-np.square(sigmas) / 2))


def _peak(frame: Frame, port: Viewport) -> float:
    """Return a bell's height along the x axis. A handful of points leaves room for taller bells."""
    return float(np.clip(1.5 * _FEW / frame.problem.n, 2, 6) * frame.theme.em * port.per_pixel[0])


def _spread_out(cut: Slice) -> Indices:
    """Return the training points that get a bell: all of them, or a few from left to right."""
    n = cut.frame.problem.n
    if n <= _FEW:
        return np.arange(n)
    x = cut.shown[0].numbers(cut.frame.problem.x)
    left, right = np.quantile(x, (0.05, 0.95))
    places = np.linspace(left, right, _AMONG_MANY)
    return np.unique([np.argmin(np.abs(x - place)) for place in places])


@np.errstate(all="ignore")
def bells(cut: Slice, shown: Shown, port: Viewport) -> list[Mark | Key]:
    """Return the bells, which lie on their sides, and a bar from each point to its bell."""
    frame = cut.frame
    sigma = bell_width(frame)
    # Points that another fit has moved are not at their true distances from this fit's curve.
    if not 0 < sigma < np.inf or (cut.adjuster and shown.layer == "iterate"):
        return []
    colour = shown.key.colour
    n = frame.problem.n
    peak = _peak(frame, port)
    # Once the bars have their numbers, the bells are only a background to them.
    strength = 0.35 if frame.layers.draws("densities", usual=False) else 1.0

    def bell_and_bar(points: Indices, ink: str, bar_ink: str) -> list[Mark]:
        rows = frame.data.training[points]
        x, y = cut.places(rows)
        centres = shown.fit.scores[0, points] - cut.shifts(rows)
        across = np.add.outer(x, peak * _height(_SIGMAS))
        up = np.add.outer(centres, sigma * _SIGMAS)
        ends = x + peak * _height((y - centres) / sigma)
        return [
            Line(across.ravel(), up.ravel(), ink, MEDIUM, strength=strength, coarse=True),
            Segments(x, centres - 3 * sigma, x, centres + 3 * sigma, "muted", HAIR),
            Segments(x, y, ends, y, bar_ink, 1.5 * MEDIUM),
        ]

    marks = bell_and_bar(_spread_out(cut), colour, "normal")
    if frame.point is not None:
        marks += bell_and_bar(np.array([frame.point]), "text", "text")
    name = tr("Gaussian noise") if n <= _FEW else tr("Gaussian noise, at a few of the points")
    return [*marks, Key(name, colour, width=MEDIUM)]


@np.errstate(all="ignore")
def densities(cut: Slice, fits: list[Shown], port: Viewport) -> list[Mark | Key]:
    """Return the length of each bar of the fit in front, and the product of each fit's bars.

    A lone fit has its product written large, and worked out in the legend.
    Several each carry J and the product at their end.
    """
    frame = cut.frame
    sigma = bell_width(frame)
    if not (fits and 0 < sigma < np.inf) or cut.adjuster or frame.problem.n > _MOST_MULTIPLIED:
        return []
    tallest = 1 / (sigma * np.sqrt(2 * np.pi))
    heights = [_height(residuals_of(shown.fit) / sigma) for shown in fits]
    items: list[Mark | Key] = []
    for shown, shares in zip(fits, heights, strict=True):
        factors = " × ".join(number(tallest * share, 2) for share in shares)
        product = number(np.prod(tallest * shares), 2)
        name = tr("likelihood")
        if len(fits) == 1:
            items.append(Key(f"{name}: {factors} ≈ {product}", "normal"))
            items.append(Label(*port.at(0.3, 0.93), f"{name} {product}", "normal", (0, 0), 1.4, bold=True))
        else:
            loss = number(float(frame.problem.objective.value(shown.fit.weights)), 3)
            across = cut.samples(port)
            up = shown.fit.scores_at(cut.inputs(across))[0]
            items.append(along(across, up, port, f"J = {loss}, {name} {product}", shown.key.colour, at=0.95))
    for x, y, share in zip(*cut.places(cut.data.training), heights[-1], strict=True):
        end = x + _peak(frame, port) * share
        items.append(Label(end, y, number(tallest * share, 2), "normal", side=(1, 0), bold=True, gap=0.5))
    return items
