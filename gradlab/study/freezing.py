"""Freezing a scene's fit, away from the window."""

from gradlab.core.frozen import freeze
from gradlab.core.runs.outcome import stopping_step
from gradlab.study.scene.scene import Edits, Scene
from gradlab.study.solve import solve


def freezing(scene: Scene) -> Edits:
    """The fit that the scene ends with: its solver's, or the last of its descent."""
    result = solve(scene.edit({"pins": ()}))
    problem, run = result.solution.problem, result.run
    fit = None if scene.solver == "descent" else result.normal or result.solution.best
    step = stopping_step(run)
    frozen = freeze(problem, fit) if fit else freeze(problem, problem.fit_at(run.weights_at(step)), step)
    return {"frozen": (*scene.frozen, frozen)}
