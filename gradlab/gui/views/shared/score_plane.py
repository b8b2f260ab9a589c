"""A map of classes on which points and boundaries agree, however many features the model has.

On a map of two features, the boundaries hold only where the other features have their held values, so they
need not separate the points at all. A decision depends on the scores alone, so here they are the axes.
"""

import numpy as np

from gradlab.core.analyses.decisions import deciding_scores
from gradlab.core.analyses.surface import Bounds, grid
from gradlab.core.arrays import Array, Indices
from gradlab.core.fit import Fit
from gradlab.core.losses.links import softmax
from gradlab.core.runs.outcome import outcome
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.areas import class_field
from gradlab.gui.plotting.figure import Axes, span
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import THICK, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.slice import Slice
from gradlab.gui.views.shared.variables import scale_of
from gradlab.text.language import tr

_GRID = 64
_LONGEST_NAME = 14


def hides_features(cut: Slice) -> bool:
    """Whether this is a map of classes that leaves some of the model's features out."""
    return cut.is_map and bool(cut.hidden) and cut.frame.solved


def shows_scores(cut: Slice) -> bool:
    return hides_features(cut) and cut.frame.scene.display.map == "scores"


class ScorePlane(Slice):
    """Places each point by the scores that `fit` gives it.

    Two classes need one axis, the log-odds, and a feature goes up the other. Three need two differences of
    scores. No plane holds every boundary of more classes, so there a point's place says only whether the
    score of its own class is ahead of all the others.
    """

    def __init__(self, frame: Frame, fit: Fit) -> None:
        super().__init__(frame)
        self.fit = fit
        self._classes = len(frame.problem.classes)

    @np.errstate(all="ignore")
    def places(self, rows: Indices | int) -> tuple[Array, Array]:
        x = np.atleast_2d(self.data.x[rows])
        scores = self.fit.link.class_scores(self.fit.scores_at(x))
        across = self._lead(scores, self.data.y[rows]) if self._classes > 3 else scores[1] - scores[0]
        up = scores[2] - scores[1] if self._classes == 3 else self.shown[0].numbers(x)
        # A point that cannot be scored has no place.
        unplaced = np.where(self.frame.data.has_training_levels(x), 0, np.nan)
        return (across + unplaced).reshape(np.shape(rows)), up.reshape(np.shape(rows))

    def _lead(self, scores: Array, y: Array) -> Array:
        """The score of each point's own class, less that of its strongest rival."""
        is_own = self.frame.problem.classes[:, None] == y
        own = np.where(is_own.any(0), (scores * is_own).sum(0), np.nan)
        return np.asarray(own - np.where(is_own, -np.inf, scores).max(0))

    @property
    def held_note(self) -> str:
        """No feature is held here."""
        return ""

    @property
    def explanation(self) -> str:
        note = tr("Each point is placed by its scores, which use all {count} features.")
        note = note.format(count=len(self.data.variables))
        if self._classes > 3:
            return note + " " + tr("Points to the right of the line are classified correctly.")
        return note

    def axes(self, include: object = ()) -> Axes:
        names = [self.data.classes[k][:_LONGEST_NAME] for k in self.frame.problem.classes]
        difference = tr("score: {first} − {second}")
        across = difference.format(first=names[1], second=names[0])
        up, up_scale = self.shown[0].name, scale_of(self.shown[0])
        if self._classes == 2:
            across = tr("score z: the log-odds of {name} = {label}").format(
                name=self.data.target, label=names[1]
            )
        elif self._classes == 3:
            up, up_scale = difference.format(first=names[2], second=names[1]), ticks.linear
        else:
            across = tr("score: own class − strongest rival")
        descends = self.fit is self.frame.iterate
        key = (self.frame.subject, across, up, descends)
        return Axes(
            across,
            up,
            self._room,
            key,
            y_scale=up_scale,
            hold=descends and not self.frame.result.finished,
            shorter_y_labels=[f"{names[2]} − {names[1]}", tr("score")] if self._classes == 3 else [],
        )

    def _room(self) -> Bounds:
        """Holds the points and the boundary. A descent is framed by where it begins and ends."""
        frame, fits = self.frame, [self.fit]
        if self.fit is frame.iterate:
            ends = [0] if outcome(frame.run) == "diverged" else [0, frame.run.steps]
            fits = [frame.problem.fit_at(frame.run.weights_at(step)) for step in ends]
        across, up = np.hstack([ScorePlane(frame, fit).places(self.visible_rows) for fit in fits])
        return *span(np.append(across, 0)), *span(np.append(up, 0) if self._classes == 3 else up)

    def shading(self, port: Viewport) -> list[Mark]:
        if self._classes > 3:
            return []
        across, up = np.broadcast_arrays(*grid(port.bounds, _GRID))
        scores = np.array([0 * across, across, across + up][: self._classes])
        shares = softmax(scores.reshape(self._classes, -1)).reshape(scores.shape)
        return [class_field(self.frame.theme, self.frame.problem.classes, shares, port.bounds)]

    def boundaries(self, port: Viewport, colour: str) -> list[Mark]:
        """They are straight, because they lie where two scores are equal."""
        if self._classes == 3:
            far = 2 * float(np.abs(port.bounds).max())
            return [Line([0, x], [0, y], colour, THICK) for x, y in ((0, -far), (far, 0), (-far, far))]
        x = 0.0
        if self._classes == 2:
            level = np.zeros((self.frame.problem.outputs, 1))
            x = -float(deciding_scores(self.fit.link, level, self.frame.scene.threshold)[1, 0])
        return [Line([x, x], port.bounds[2:], colour, THICK)]
