"""A fit as the command and the Python API give it."""

from dataclasses import dataclass

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Role
from gradlab.core.fit import Fit
from gradlab.core.limits import Refusal
from gradlab.core.runs.learning_rate import BEST, LIMIT, step_size
from gradlab.core.runs.outcome import outcome
from gradlab.core.runs.record import TOLERANCE, Recorder
from gradlab.core.solvers.least_squares import reported_weights
from gradlab.core.solvers.normal_equations import solve_normal_equations
from gradlab.core.solvers.solution import Solution
from gradlab.study.scene.scene import Scene
from gradlab.study.solve import Result
from gradlab.study.verdict import verdict
from gradlab.text.language import tr

# Without a window to keep quick, a descent may go on for longer.
COMMAND_STEPS = 100_000


@dataclass(frozen=True)
class Report:
    """The fields are the keys of `gradlab fit --json`. What does not exist or apply is None."""

    n: int
    terms: list[str]
    weights: Array | None
    loss: float | None
    validation_loss: float | None
    test_loss: float | None
    accuracy: float | None
    classes: list[str] | None
    optimum: str
    L: float
    mu: float | None
    eta_limit: float | None
    eta: float | None
    run: str | None
    steps: int | None
    verdict: str
    _fit: Fit | None

    def predict(self, x: Array) -> Array:
        """For rows of features: y, the second class's probability, or a row of probabilities each."""
        if self._fit is None:
            raise Refusal(self.verdict)
        with np.errstate(all="ignore"):
            rows, features = np.asarray(x, float), self._fit.basis.features
            rows = rows.reshape(-1, 1) if features == 1 and rows.ndim < 2 else np.atleast_2d(rows)
            if rows.shape[1:] != (features,):
                raise Refusal(
                    tr("Each row must have a value for each of the {n} features.").format(n=features)
                )
            predictions = self._fit.model.predict(self._fit.scores_at(rows))
        return predictions.T if len(predictions) > 1 else predictions[0]


def report(scene: Scene, tolerance: float | None = TOLERANCE, eta: object = None) -> Report:
    """Without a tolerance, a descent takes all the scene's steps. A sealed test set is not scored.

    `eta` is what the user asked for. A mark that does not apply is refused, where a scene falls back.
    """
    solution = Solution(scene.data, scene.model)
    problem, descends = solution.problem, scene.solver == "descent"
    if eta in (BEST, LIMIT) and eta not in step_size(solution, scene.descent).marks:
        raise Refusal(tr("No theorem gives the step “{mark}” here: give η as a number.").format(mark=eta))
    start, steps = problem.start(scene.start), scene.steps * descends
    run = Recorder(
        solution, scene.descent, start, steps, tolerance or TOLERANCE, tolerance is not None
    ).finish()
    normal = solve_normal_equations(problem) if scene.solver == "normal" else None
    exact = solution.optimum.fit if solution.optimum else None
    fit = problem.fit_at(run.final) if descends else normal if scene.solver == "normal" else exact
    weights = None if fit is None else reported_weights(solution) if fit is exact else fit.raw
    if weights is not None:
        with np.errstate(all="ignore"):
            weights = weights - weights.mean(0) if len(weights) > 1 else weights[0]
    said, data, size = verdict(Result(scene, solution, (run,), normal)), scene.data, run.descent.size
    return Report(
        n=problem.n,
        terms=problem.terms,
        weights=weights,
        loss=fit.loss if fit else None,
        validation_loss=problem.error(fit, data.rows(Role.VALIDATION)) if fit else None,
        test_loss=problem.error(fit, data.rows(Role.TEST)) if fit and scene.test.revealed else None,
        accuracy=float(fit.correct.mean()) if fit and data.classes else None,
        classes=[data.classes[k] for k in problem.classes] or None,
        optimum="none" if solution.separation else "unique" if problem.unique else "not-unique",
        L=solution.bound.largest,
        mu=solution.bound.smallest if problem.model.quadratic else None,
        eta_limit=size.marks.get(LIMIT),
        eta=size.eta if descends else None,
        run=outcome(run) if descends else None,
        steps=run.steps if descends else None,
        verdict=tr("{headline}: {sentence}").format(headline=said.headline, sentence=said.sentence),
        _fit=fit,
    )
