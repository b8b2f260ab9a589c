"""The Questions on formulas that are linear in their weights."""

import numpy as np

from gradlab.core.solvers.solution import Solution
from gradlab.study.questions.checks import can_be_fitted
from gradlab.study.questions.question import Check, Points, Question, Topic
from gradlab.study.scene.scene import Edits, Scene
from gradlab.text.language import tr_later

# η·L. At 1 the first step would land on the minimum, and this share leaves several steps to watch.
_SHARE_OF_THE_WAY = 0.3


def _through_the_origin(scene: Scene) -> Edits:
    curvature = 2 * np.mean(scene.data.x[scene.data.training] ** 2)
    return {
        "model.formula": "w1 x",
        "solver": "descent",
        "descent.eta": float(f"{_SHARE_OF_THE_WAY / curvature:.1g}"),
        "steps": 60,
        "display.cards": ("fit", "surface"),
    }


def _has_a_slope_to_descend(scene: Scene) -> bool:
    """J at the start, where the weight is 0, is well above its minimum."""
    solution = Solution(scene.data, scene.model)
    return bool(solution.optimum and solution.optimum.value < 0.9 * np.mean(solution.problem.y**2))


def _one_good_feature(scene: Scene) -> Edits:
    return {
        "model.formula": "w1 sin(2 pi x)",
        "solver": "exact",
        "display.table": "lecture",
        "display.cards": ("fit", "errors"),
        "display.hide": ("parts",),
    }


ONE_WEIGHT = Question(
    title=tr_later("What is the gradient, with only one weight?"),
    topic=Topic.DESCENT,
    advice=tr_later(
        "The model ŷ = w₁x has one weight, so J is a parabola and the gradient is the slope of its tangent. "
        "Each step moves w₁ by −η times that slope, so the steps shrink as the parabola levels off. Press "
        "Play, or drag the start ○."
    ),
    set_up=_through_the_origin,
    suits=Points(regression=True, least=2),
    check=Check(
        _has_a_slope_to_descend,
        tr_later("Showing this needs one feature, and points that a line through the origin can follow."),
    ),
    example="lecture-line",
)

LINEAR_IN_THE_WEIGHTS = Question(
    title=tr_later("Must a linear model be a straight line?"),
    topic=Topic.FITTING,
    advice=tr_later(
        "No. “Linear” means that the weights only multiply the terms, so ŷ = w₁ sin(2πx) is a linear model. "
        "The example's points were drawn from that shape, so on them it has a lower validation error than "
        "the polynomials listed. Click a row to see its fit, and Undo to come back."
    ),
    set_up=_one_good_feature,
    suits=None,
    check=Check(can_be_fitted, tr_later("No model can be fitted to your points.")),
    example="lecture-sine",
)
