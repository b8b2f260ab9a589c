"""What *Error against degree* adds for a basis that goes on past the point of fitting every sample."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gradlab.core.analyses.double_descent import interpolation_threshold
from gradlab.core.analyses.sweep import Score
from gradlab.gui.plotting.annotations import OffScreenMarker, Rule
from gradlab.gui.plotting.degree_scale import DegreeScale
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.marks import MEDIUM, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.style.theme import SMALL
from gradlab.gui.views.shared.error_axis import ErrorAxis
from gradlab.study.wording import terms_label
from gradlab.text.language import tr


def threshold_marks(frame: Frame, scores: Sequence[Score], port: Viewport) -> list[Mark]:
    """Return a labelled line at the interpolation threshold, if there is one, and the error there."""
    threshold = interpolation_threshold(frame.problem)
    if threshold is None:
        return []
    x = float(DegreeScale(frame.scene.model.basis).place(threshold))
    heights = [port.at(0, share)[1] for share in (0.8, 0.7, 0.6, 0.5, 0.025)]
    name = tr("threshold: {count}").format(count=threshold)
    marks: list[Mark] = [
        Rule("muted", x=x, dash="dash", width=MEDIUM),
        Label(x, heights, name, "text", (1, 0), SMALL, gap=0.3),
    ]
    peak = scores[threshold].validation if threshold < len(scores) else None
    # The model in use has its error written beside it already.
    if peak and frame.scene.model.degree != threshold and frame.layers.draws("validation-error"):
        axis = ErrorAxis(frame)
        y = float(axis.near_the_frame(peak, port))
        text = tr("{error} at the threshold").format(error=axis.text(peak))
        marks += [
            Label(x, y, text, "validation", (1, 0), SMALL, gap=0.6),
            OffScreenMarker(x, y, "validation", text),
        ]
    return marks


def threshold_note(frame: Frame) -> str:
    """Return why the threshold is one wave short of the number of points."""
    threshold = interpolation_threshold(frame.problem)
    if not threshold:
        return ""
    note = tr("The threshold is at {waves}: with the intercept, that is {n} weights for {n} points.")
    return note.format(waves=terms_label(replace(frame.scene.model, degree=threshold)), n=frame.problem.n)


def second_descent_note(frame: Frame, scores: Sequence[Score]) -> str:
    """Return a sentence with the lowest validation error on each side of the threshold."""
    threshold = interpolation_threshold(frame.problem)
    if threshold is None:
        return ""
    scored = [score for score in scores if score.validation is not None and not score.unverified]
    before = [score for score in scored if score.settings.degree < threshold]
    after = [score for score in scored if score.settings.degree > threshold]
    if not (before and after):
        return ""
    note = tr("The lowest validation error is {before} before the threshold, and {after} after it.")
    return note.format(before=_lowest(frame, before), after=_lowest(frame, after))


def preference_note(frame: Frame) -> str:
    """Return why the fit of least norm prefers slow waves, or why it does not with this scaling."""
    scaling = frame.scene.model.scaling
    if interpolation_threshold(frame.problem) is None or scaling not in ("raw", "standard"):
        return ""
    if scaling == "raw":
        return tr(
            "Wave k is divided by k, so quick waves need large weights, and the fit with the "
            "smallest weights prefers slow waves."
        )
    return tr(
        "This scaling undoes the division of wave k by k, so the fit with the smallest weights "
        "no longer prefers slow waves."
    )


def _lowest(frame: Frame, scores: list[Score]) -> str:
    errors = np.array([score.validation for score in scores], float)
    best = scores[int(errors.argmin())]
    return f"{ErrorAxis(frame).numeral(errors.min())} ({terms_label(best.settings)})"
