"""A Gaussian bell across the fit at each point. Its height at the point is that point's density."""

import numpy as np

from gradlab.core.analyses.gaussian_noise import rmse
from gradlab.core.arrays import Array, Indices
from gradlab.gui.plotting.figure import Key
from gradlab.gui.plotting.lines import Line, Segments
from gradlab.gui.plotting.marks import HAIR, THIN, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.fit.shown_fits import Shown
from gradlab.gui.views.shared.slice import Slice
from gradlab.text.language import tr

# Up to so many points, every bell is bold.
_FEW = 16
# Among more points only a few bells are bold, and the others are pale, or left out of a crowd.
_BOLD_AMONG_MANY = 6
_MOST_PALE = 100
# A bell is drawn this many σ to each side of the prediction. The NaN parts one bell from the next.
_SIGMAS = np.append(np.linspace(-3, 3, 19), np.nan)


def bell_width(frame: Frame) -> float:
    """Return σ: the RMSE of the exact solution, or of the fit in front if there is no exact solution."""
    return rmse(frame.exact or frame.fit)


def _height(sigmas: Array) -> Array:
    """Return a bell's height, as a share of its peak, so many σ from its centre."""
    return np.asarray(np.exp(-np.square(sigmas) / 2))


def _spread_out(cut: Slice) -> Indices:
    """Return the training points that get a bold bell: all of them, or a few from left to right."""
    n = cut.frame.problem.n
    if n <= _FEW:
        return np.arange(n)
    by_x = np.argsort(cut.shown[0].numbers(cut.frame.problem.x))
    return np.asarray(by_x[np.linspace(0.05 * n, 0.95 * n, _BOLD_AMONG_MANY).astype(int)])


@np.errstate(all="ignore")
def bells(cut: Slice, shown: Shown, port: Viewport) -> list[Mark | Key]:
    """Return the bells, which lie on their sides, and a bar from each point to its bell."""
    frame = cut.frame
    sigma = bell_width(frame)
    # Points that another fit has moved are not at their true distances from this fit's curve.
    if not 0 < sigma < np.inf or (cut.adjuster and shown.layer == "iterate"):
        return []
    colour = shown.key.colour
    peak = 2.0 * frame.theme.em * port.per_pixel[0]

    def bell_and_bar(points: Indices, ink: str, width: float, strength: float) -> list[Mark]:
        rows = frame.data.training[points]
        x, y = cut.places(rows)
        centres = shown.fit.scores[0, points] - cut.shifts(rows)
        across = np.add.outer(x, peak * _height(_SIGMAS))
        up = np.add.outer(centres, sigma * _SIGMAS)
        ends = x + peak * _height((y - centres) / sigma)
        return [
            Line(across.ravel(), up.ravel(), ink, width, strength=strength, coarse=True),
            Segments(x, y, ends, y, ink, 2 * width, strength),
        ]

    n = frame.problem.n
    marks = bell_and_bar(_spread_out(cut), colour, THIN, strength=1.0)
    if _FEW < n <= _MOST_PALE:
        marks = bell_and_bar(np.arange(n), colour, HAIR, strength=0.2) + marks
    if frame.point is not None:
        marks += bell_and_bar(np.array([frame.point]), "text", THIN, strength=1.0)
    name = tr("Gaussian noise") if n <= _MOST_PALE else tr("Gaussian noise, at a few of the points")
    return [*marks, Key(name, colour, width=THIN)]
