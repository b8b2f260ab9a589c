"""How much of the error one step with momentum leaves in the long run, as a map over η and β."""

import numpy as np

from gradlab.core.runs.heavy_ball import best_beta, best_eta, region, shrinkage
from gradlab.core.settings import BEST
from gradlab.core.solvers.spectrum import Spectrum
from gradlab.gui.plotting.annotations import OffScreenMarker
from gradlab.gui.plotting.areas import Polygons
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Headline
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import THIN, Mark, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.style.theme import SMALL
from gradlab.gui.views.shared.factors import factor_text
from gradlab.gui.views.shared.runs import runners
from gradlab.gui.widgets.view import Pointer, View
from gradlab.study.scene.scene import Edits
from gradlab.study.wording import digits_below_one
from gradlab.text.language import tr
from gradlab.text.numerals import number

# The contours lie near these shares of the best speed.
_SPEEDS = (0.14, 0.28, 0.55, 0.8)
# A label goes at the first free one of these shares of its line.
_SHARES = np.array([0.3, 0.5, 0.15, 0.7, 0.85])
_MOST_BETA = 0.999


def _spectrum(frame: Frame) -> Spectrum:
    assert frame.solution.spectrum
    return frame.solution.spectrum


def _best(spectrum: Spectrum) -> tuple[float, float]:
    beta = best_beta(spectrum)
    return best_eta(spectrum, beta), beta


def axes(frame: Frame) -> Axes:
    right, model = 4.3 / _spectrum(frame).largest, frame.scene.model
    key = frame.subject, model.kind, model.columns, "momentum"
    return Axes(tr("learning rate η"), tr("inertia β"), lambda: (0, right, -0.05, 1.04), key, grid=False)


def draw(view: View, frame: Frame, port: Viewport) -> Figure:
    spectrum = _spectrum(frame)
    eta, beta = frame.run.rate.eta, frame.run.descent.settings.inertia
    factor = factor_text(shrinkage(spectrum, eta, beta))
    figure = Figure(choice=frame.layers, headline=Headline(tr("× {factor} per step").format(factor=factor)))
    figure.note = (
        tr("The factors hold in the long run. A deeper blue is faster.")
        if frame.problem.constant_hessian
        else tr("The factors hold only near w*.")
    )
    # A dragged dot leaves the contours still, so they are kept as a picture.
    state = spectrum.largest, spectrum.slowest
    figure.backdrop, values = view.remember("contours", state, lambda: _contours(spectrum))
    figure.marks += values + _limit(frame, port)
    figure.add("best", _star(spectrum))
    for runner in runners(frame)[:-1]:
        run = runner.run
        if run.rate.plain or run.rate.heavy_ball:
            place = run.rate.eta, run.descent.settings.inertia if run.rate.heavy_ball else 0.0
            text = f"× {factor_text(shrinkage(spectrum, *place))}"
            figure.marks.append(Dots(*place, runner.colour, shape="d"))
            figure.marks.append(Label(*place, text, runner.colour, side=(-1, 1), bold=True, optional=True))
    text = f"η = {number(eta)}, β = {number(beta, digits_below_one(beta))}"
    dot: list[Mark] = [
        Dots(eta, beta, "iterate", size=0.8),
        Label(eta, beta, text, "iterate", side=(1, -1), bold=True, gap=0.7),
        OffScreenMarker(eta, beta, "iterate", text),
    ]
    figure.add("iterate", dot)
    return figure


def _contours(spectrum: Spectrum) -> tuple[list[Mark], list[Mark]]:
    """Returns the nested regions of ever faster convergence, and then the factors on their edges."""
    best_gain = shrinkage(spectrum, *_best(spectrum))
    rounded = {float(f"{speed * best_gain:.1g}") for speed in _SPEEDS}
    gains = [0.0, *sorted(gain for gain in rounded if 0 < gain < 0.99 * best_gain)]
    regions = np.array([region(spectrum, gain) for gain in gains])
    marks: list[Mark] = [Polygons(regions, "deep", np.linspace(0.15, 1, len(gains)))]
    values: list[Mark] = []
    for gain, corners in zip(gains[1:], regions[1:], strict=True):
        marks.append(Line(*xy(corners[[0, 1, 2, 3, 0]]), "contour", width=THIN))
        # A region can be too thin to tell from its neighbour along the top, but not along its left side.
        places = xy(corners[0] + np.outer(_SHARES, corners[1] - corners[0]))
        text = f"× {factor_text(gain)}"
        values.append(Label(*places, text, "text", side=(0, 0), size=SMALL, optional=True))
    return marks, values


def _limit(frame: Frame, port: Viewport) -> list[Mark]:
    """Returns the line η = 2(1 + β)/L, and the region beyond it."""
    limit = 2 / _spectrum(frame).largest
    right = max(port.bounds[1], 2 * limit)
    beyond = np.array([[(limit, 0), (right, 0), (right, 1), (2 * limit, 1)]])
    exact = frame.problem.constant_hessian
    betas = 1 - _SHARES
    name = [Label(limit * (1 + betas), betas, "2(1+β)/L", "bad", side=(1, -1), bold=True, gap=0.2)]
    fate = tr("diverges") if exact else tr("w* repels")
    return [
        Polygons(beyond, "bad", np.array([0.1])),
        Line([limit, 2 * limit], [0, 1], "bad", dash="dash"),
        *(name if exact else []),
        Label(port.at(0.99, 0)[0], 0.06, fate, "bad", side=(-1, 0), size=SMALL, gap=0, optional=True),
    ]


def _star(spectrum: Spectrum) -> list[Mark]:
    place = _best(spectrum)
    return [
        Dots(*place, "exact", shape="star", size=1.5),
        Label(*place, tr("best"), "exact", side=(-1, 1), bold=True, gap=0.6),
    ]


def moving_to(frame: Frame, pointer: Pointer) -> Edits:
    """Returns the edits that put the dot under the pointer, or on the star if the pointer is near it."""
    eta, beta = _best(_spectrum(frame))
    if pointer.distances(eta, beta) > 0.6 * frame.theme.em:
        eta = float(f"{max(pointer.x, pointer.port.per_pixel[0]):.3g}")
        beta = round(max(pointer.y, 0), 3)
    elif frame.problem.constant_hessian:
        return {"descent.eta": BEST, "descent.beta": BEST}
    return {"descent.eta": eta, "descent.beta": min(beta, _MOST_BETA)}
