"""The live figures that a lesson's text can quote and a challenge's goal can test."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from gradlab.core.analyses.backprop import Pass, through
from gradlab.core.analyses.bias_variance import exact_decomposition
from gradlab.core.analyses.closed_form import ClosedForm
from gradlab.core.analyses.scores import scores_of
from gradlab.core.analyses.sharpness import sharpness
from gradlab.core.arrays import length
from gradlab.core.caching import cached_property
from gradlab.core.data.dataset import Role
from gradlab.core.fit import Fit, FormulaFit, NetworkFit
from gradlab.core.runs.learning_rate import BEST, LIMIT, SAFE
from gradlab.core.runs.modes import contraction
from gradlab.core.runs.outcome import outcome, stopping_step
from gradlab.study.solve import Result


@dataclass(frozen=True)
class Moment:
    """A result at one step, with one training point in mind."""

    result: Result
    step: int = 0
    point: int = 0

    @classmethod
    def of(cls, result: Result, step: int, selected: int | None) -> "Moment":
        return cls(result, step, result.example(selected))

    @cached_property
    def iterate(self) -> Fit:
        return self.result.solution.problem.fit_at(self.result.run.weights_at(self.step))

    @property
    def exact(self) -> Fit | None:
        optimum = self.result.solution.optimum
        return optimum.fit if optimum else None

    @property
    def final(self) -> Fit:
        return self.result.solution.problem.fit_at(self.result.run.final)

    @cached_property
    def chain(self) -> Pass:
        return through(self.result.solution.problem, self.iterate, self.point)

    def error(self, fit: Fit | None, role: Role) -> float | None:
        problem = self.result.solution.problem
        sealed = role == Role.TEST and not self.result.scene.test.revealed
        return None if sealed or not fit else problem.error(fit, problem.data.rows(role))

    def measure(self, name: str) -> float | None:
        """Of the best fit's decisions on the training points, in %."""
        problem, threshold = self.result.solution.problem, self.result.scene.threshold
        share: float | None = getattr(
            self.exact and scores_of(problem, self.exact, Role.TRAINING, threshold), name, None
        )
        return None if share is None else 100 * share

    def part(self, name: str) -> float | None:
        value: float | None = getattr(exact_decomposition(self.result.solution.problem), name, None)
        return value

    def steps(self) -> int | None:
        run = self.result.run
        return run.arrival.step if run.arrival and outcome(run) != "diverged" else None

    def factor(self) -> float | None:
        spectrum, rate = self.result.solution.spectrum, self.result.run.rate
        return float(contraction(spectrum.values, np.array(rate.eta))) if spectrum and rate.plain else None

    def far_future(self) -> Fit | None:
        run, steps = self.result.run, np.round([10**self.result.scene.display.future])
        if not (run.rate.plain and self.result.solution.problem.least_squares):
            return None
        return ClosedForm(self.result.solution.problem, run.weights_at(0), run.rate.eta).at(steps)

    @np.errstate(all="ignore")
    def figure(self, name: str) -> float | None:
        """None where the scene has no such figure."""
        value = FIGURES[name](self)
        return None if value is None else float(value)


def _weight(fit: Fit | None, subscript: int) -> float | None:
    """Return the weight with this subscript, which a formula need not have."""
    if not fit:
        return None
    numbers = fit.formula.weights if isinstance(fit, FormulaFit) else fit.basis.terms.weight_numbers
    if isinstance(fit, NetworkFit):
        numbers = range(fit.raw.shape[1])
    return float(fit.raw[0, numbers.index(subscript)]) if subscript in numbers else None


def _nonzero(fit: Fit) -> int:
    return int(np.count_nonzero(fit.weights[:, fit.basis.terms.besides_intercept]))


# These are known before the first step is taken.
WITHOUT_A_RUN: dict[str, Callable[[Moment], float | None]] = {
    "n": lambda m: m.result.solution.problem.n,
    "degree": lambda m: m.result.scene.model.degree,
    "lambda": lambda m: m.result.scene.model.ridge,
    "eta": lambda m: None if m.result.run.descent.optimiser.search else m.result.run.rate.eta,
    "L": lambda m: m.result.solution.bound.largest if m.result.solution.bound else None,
    "mu": lambda m: m.result.solution.mu,
    "kappa": lambda m: m.result.solution.spectrum.condition if m.result.solution.spectrum else None,
    "safe_eta": lambda m: m.result.run.rate.named.get(SAFE),
    "best_eta": lambda m: m.result.run.rate.named.get(BEST),
    "eta_limit": lambda m: m.result.run.rate.named.get(LIMIT),
    "factor": Moment.factor,
    "separable": lambda m: None if m.result.solution.unknown else m.result.solution.no_minimum is not None,
    "J_start": lambda m: m.result.run.loss[0],
    "J_best": lambda m: m.result.solution.optimum.value if m.result.solution.optimum else None,
    "exact_w0": lambda m: _weight(m.exact, 0),
    "exact_w1": lambda m: _weight(m.exact, 1),
    "exact_norm": lambda m: float(length(m.exact.weights)) if m.exact else None,
    "nonzero": lambda m: (
        int(np.count_nonzero(m.exact.weights[:, m.exact.basis.terms.besides_intercept])) if m.exact else None
    ),
    "threshold": lambda m: m.result.scene.threshold,
    "precision": lambda m: m.measure("precision"),
    "recall": lambda m: m.measure("recall"),
    "prediction": lambda m: (
        m.exact.link.predict(m.exact.scores_at(m.result.scene.probed[None]))[0, 0] if m.exact else None
    ),
    "units": lambda m: sum(m.result.scene.model.hidden),
    "training": lambda m: m.exact.loss if m.exact else None,
    "validation": lambda m: m.error(m.exact, Role.VALIDATION),
    "test": lambda m: m.error(m.exact, Role.TEST),
    "accuracy": lambda m: m.measure("accuracy"),
    "bias_squared": lambda m: m.part("bias_squared"),
    "variance": lambda m: m.part("variance"),
    "noise": lambda m: m.part("noise"),
}
FIGURES: dict[str, Callable[[Moment], float | None]] = {
    **WITHOUT_A_RUN,
    "step": lambda m: min(m.step, m.result.run.steps),
    "steps": Moment.steps,
    "diverges": lambda m: outcome(m.result.run) == "diverged",
    "J": lambda m: m.result.run.loss[min(m.step, m.result.run.steps)],
    "J_end": lambda m: m.result.run.loss[stopping_step(m.result.run)],
    "J_peak": lambda m: m.result.run.loss.max(),
    "gradient": lambda m: float(length(m.result.solution.problem.objective.gradient(m.iterate.weights))),
    "w0": lambda m: _weight(m.iterate, 0),
    "w1": lambda m: _weight(m.iterate, 1),
    "w2": lambda m: _weight(m.iterate, 2),
    "w3": lambda m: _weight(m.iterate, 3),
    "sharpness": lambda m: sharpness(m.result.solution.problem.objective, m.iterate.weights),
    "final_accuracy": lambda m: 100 * m.final.correct.mean() if m.result.scene.data.classes else None,
    "step_validation": lambda m: m.error(m.iterate, Role.VALIDATION),
    "looks": lambda m: m.result.scene.test.looks,
    "normal_validation": lambda m: m.error(m.result.normal, Role.VALIDATION),
    "future_validation": lambda m: m.error(m.far_future(), Role.VALIDATION),
    "log_likelihood": lambda m: -m.iterate.losses.sum(),
    "z": lambda m: m.chain.scores[0],
    "a": lambda m: m.chain.prediction[0],
    "y": lambda m: m.chain.targets[0],
    "dz": lambda m: m.chain.by_score[0],
    "point_loss": lambda m: m.chain.loss,
}
