"""The Question on double descent."""

from gradlab.core.analyses.double_descent import interpolation_threshold
from gradlab.core.analyses.sweep import sweep
from gradlab.core.limits import MAX_WAVES
from gradlab.core.problem import Problem
from gradlab.study.questions.question import Check, Points, Question, Topic
from gradlab.study.scene.scene import Edits, Scene
from gradlab.text.language import tr_later

# The error at the threshold must be this many times the errors on either side, to be seen as a peak.
_CLEAR_PEAK = 10


def _most_waves(scene: Scene) -> Edits:
    return {
        "model.basis": "waves",
        "model.degree": MAX_WAVES,
        "solver": "exact",
        "display.cards": ("fit", "by-degree"),
    }


def _descends_twice(scene: Scene) -> bool:
    """The validation error peaks at the threshold, and ends low, though not below the best small model's."""
    threshold = interpolation_threshold(Problem(scene.data, scene.model))
    if threshold is None:
        return False
    degrees = (*range(threshold + 1), MAX_WAVES)
    models = tuple(scene.edit({"model.degree": degree}).model for degree in degrees)
    *_, scores = sweep(scene.data, models, with_test=False)
    errors = [score.validation for score in scores if score.validation is not None and not score.unverified]
    if len(errors) < len(degrees):
        return False
    *small, peak, last = errors
    return min(small) < last < min(small[0], peak / _CLEAR_PEAK)


DOUBLE_DESCENT = Question(
    title=tr_later("What if weights outnumber points (double descent)?"),
    topic=Topic.OVERFITTING,
    advice=tr_later(
        "With more weights than points, many fits can pass through every point, and we take the one with "
        "the smallest weights. If that favours smooth curves, the validation error can fall again. This "
        "double descent seldom beats the best small model. Drag along the error curve, then try Standard."
    ),
    set_up=_most_waves,
    suits=Points(regression=True, least=5, most=60),
    check=Check(
        _descends_twice,
        tr_later("On your points, this is hard to see."),
    ),
    example="lecture-sine",
)
