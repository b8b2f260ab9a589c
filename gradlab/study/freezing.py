"""Freezing a scene's fit, away from the window."""

from gradlab.core.frozen import freeze
from gradlab.core.problem import Problem
from gradlab.study.report import report
from gradlab.study.reported import Report
from gradlab.study.scene.scene import Edits, Scene


def freezing(scene: Scene, result: Report | None = None) -> Edits:
    """The fit of the scene's report, if none is given."""
    result = result or report(scene.edit({"folds": 0}))
    frozen = freeze(Problem(scene.data, scene.model), result.fitted(), result.steps)
    return {"frozen": (*scene.frozen, frozen)}
