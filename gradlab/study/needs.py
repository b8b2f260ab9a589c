"""Whether a solved scene has what a view needs."""

from collections.abc import Callable

from gradlab.core.losses.cross_entropy import CrossEntropy
from gradlab.study.scene.view_names import VIEW_NAMES, Need
from gradlab.study.solve import Result

_MET: dict[Need, Callable[[Result], bool]] = {
    Need.CLASSES: lambda result: result.solution.problem.link.classifies,
    Need.REGRESSION: lambda result: not result.solution.problem.link.classifies,
    Need.NETWORK: lambda result: result.solution.problem.network is not None,
    Need.NO_NETWORK: lambda result: result.solution.problem.network is None,
    Need.LINEAR: lambda result: result.solution.problem.model.linear,
    Need.KNOWN_SETTINGS: lambda result: not result.run.rate.unknown,
    Need.LEAST_SQUARES: lambda result: result.solution.problem.least_squares,
    Need.OPTIMUM: lambda result: result.solution.optimum is not None,
    Need.CURVATURE: lambda result: result.solution.spectrum is not None,
    Need.CROSS_ENTROPY: lambda result: (
        isinstance(result.solution.problem.loss, CrossEntropy) or not result.scene.data.classes
    ),
    Need.TWO_CLASSES: lambda result: len(result.solution.problem.classes) == 2,
    Need.ONE_SCORE: lambda result: result.solution.problem.outputs == 1,
    Need.PENALTY: lambda result: bool(result.solution.problem.penalised.any() and result.solution.best),
    Need.PLAIN_DESCENT: lambda result: result.run.rate.plain,
    Need.KNOWN_FACTOR: lambda result: result.run.rate.plain or result.run.rate.heavy_ball,
    Need.TWO_WEIGHTS: lambda result: result.run.final.size > 1,
    Need.DEGREE: lambda result: not result.scene.model.formula,
    # The solver sees to this one.
    Need.WHOLE_RUN: lambda result: True,
}
_OF_A_THEOREM = Need.LEAST_SQUARES | Need.CURVATURE | Need.PLAIN_DESCENT | Need.KNOWN_FACTOR


def unmet_need(view: str, result: Result) -> Need | None:
    needs = VIEW_NAMES[view].needs
    if needs & _OF_A_THEOREM:
        needs |= Need.KNOWN_SETTINGS
    return next((need for need in needs if not _MET[need](result)), None)
