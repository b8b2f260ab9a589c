"""The textbook methods by which a script finds the weights w: descent, least squares and Newton's method."""

from abc import ABC, abstractmethod
from dataclasses import replace
from textwrap import indent

import numpy as np

from gradlab.core.fit import Fit
from gradlab.core.problem import Problem
from gradlab.core.runs.outcome import outcome, stopping_step
from gradlab.core.settings import STAND_IN_RIDGE, ModelSettings
from gradlab.files.script.pieces import Pieces, listed, piece
from gradlab.study.scene.conditions import applies
from gradlab.study.solve import Result

# Past this condition number, a method in float64 is helped by rescaling the columns of X.
_ILL_CONDITIONED = 1e5
# The Hessian squares it.
_ILL_CONDITIONED_FOR_NEWTON = 1e3
_STEPS_TO_A_KINK = 20_000


class Method(ABC):
    """`model` is what the script fits, and `fit` is gradlab's own answer, if it has one."""

    # What the script must define for it.
    needs_gradient = True
    needs_hessian = False
    needs_objective = False
    # It steps on the loss alone, and then lets the penalty shrink the weights.
    proximal = False
    # Why its numbers can differ from gradlab's, as the warning begins.
    cause = "rounding has made these differ from"

    def __init__(self, result: Result, model: ModelSettings, fit: Fit | None) -> None:
        self.result = result
        self.problem = result.solution.problem
        self.model = model
        self.fit = fit

    @property
    def penalised(self) -> bool:
        """Whether the script's J has a penalty."""
        return bool(self.problem.penalised.any()) or self.model.ridge != self.problem.settings.ridge

    def constants(self) -> dict[str, object]:
        """Returns the settings that go at the top of the script, by the names that it gives them."""
        return {}

    def remarks(self) -> list[str]:
        """Returns the sentences that the script prints before its weights."""
        return []

    @abstractmethod
    def lines(self) -> list[str]:
        """Returns the code that goes from X and y to w."""

    def _zeros(self) -> str:
        shape = "X.shape[1]" if self.problem.outputs == 1 else "(X.shape[1], len(classes))"
        return f"w = np.zeros({shape})"


def _loop(body: list[str]) -> str:
    return "for k in range(1, steps + 1):\n" + indent("\n".join(body), "    ")


class SceneDescent(Method):
    """The scene's own run, step for step."""

    def __init__(self, result: Result) -> None:
        self._run = result.run
        self._settings = self._run.descent.settings
        self._steps = stopping_step(self._run)
        last = result.solution.problem.fit_at(self._run.weights_at(self._steps))
        super().__init__(result, result.scene.model, last)
        self.proximal = self._run.descent.proximal
        self.needs_hessian = self._run.descent.optimiser.second_order
        self.eta_name = "first_eta" if self._settings.decay else "eta"
        if self._run.descent.optimiser.search:
            self.cause = "the line search has stopped at other places, so these differ from"

    def constants(self) -> dict[str, object]:
        names = list(self._run.descent.optimiser.settings)
        if self._settings.decay:
            names.append("decay")
        if self._run.rate.batch:
            names += ["batch", "seed"]
        own = {name: getattr(self._settings, name) for name in names}
        eta = {} if self._run.descent.optimiser.search else {self.eta_name: self._run.rate.eta}
        return {**eta, "steps": self._steps, **own}

    @property
    def named(self) -> dict[str, str]:
        """The script's names of the settings that were given by name, such as η = 1/L, by their fields."""
        scene = self.result.scene
        return {
            field: name
            for field, name in (("eta", self.eta_name), ("beta", "beta"))
            if isinstance(getattr(scene.descent, field), str) and applies(f"descent.{field}", scene)
        }

    def remarks(self) -> list[str]:
        if self.result.solution.no_minimum:
            return [f"Some points are separable, so J has no minimum. After {self._steps} steps:"]
        if self.result.scene.solver != "descent":
            return [f"gradlab has verified no minimum of this J. After {self._steps} steps of descent:"]
        return []

    def lines(self) -> list[str]:
        optimiser = Pieces("optimiser", self._settings.optimiser)
        start = self._run.weights_at(0)
        lines = [self._zeros()]
        if start.any() or not self.problem.model.linear:
            lines = [f"w = np.array({listed(start.T if len(start) > 1 else start[0])})"]
        if "start" in optimiser:
            lines.append(optimiser.code("start"))
        if outcome(self._run) == "diverged":
            lines.append('np.seterr(all="ignore")  # this run diverges')

        body = []
        points = "X, y"
        if self._run.rate.batch:
            body.append(piece("descent", "batch"))
            points = "X[rows], y[rows]"
        if self._settings.decay:
            body.append(piece("descent", "decay"))
        if self.proximal:
            body.append(piece("descent", "proximal", points=points))
        else:
            body.append(optimiser.code("step", points=points))
        return [*lines, _loop(body)]


class DescentToKink(Method):
    """Descent towards the exact solution of a J with kinks, which has no formula."""

    def __init__(self, result: Result, fit: Fit) -> None:
        problem = result.solution.problem
        super().__init__(result, _whitened_if_free(problem), fit)
        self.proximal = not problem.penalty.smooth
        self._many_minima = bool(result.solution.tie) or not problem.unique
        if self._many_minima:
            self.cause = "descent has found another minimum, or has not converged, so these differ from"
        else:
            self.cause = "descent has not reached the exact solution, so these differ from"

    def constants(self) -> dict[str, object]:
        return {"steps": _STEPS_TO_A_KINK}

    def remarks(self) -> list[str]:
        return ["Many weights share the least J. These are just one choice."] if self._many_minima else []

    def lines(self) -> list[str]:
        bound = self.problem.loss.curvature_bound
        # This is n·L. A loss with a kink has no L, and borrows that of the squared error.
        curvature = f"{bound or 2:g} * np.linalg.norm(X, 2) ** 2"
        if self.penalised and not self.proximal:
            curvature += " + 2 * ridge"
        start = "ahead" if bound else "w"
        step = f"{start} - eta * gradient({start}, X, y)"
        if self.proximal:
            step = f"shrink({step}, eta)"
        loop = piece("descent", "with-momentum" if bound else "shrinking", curvature=curvature, step=step)
        return ["# No formula gives the minimum of this J, so descend towards it.", self._zeros(), loop]


class LeastSquares(Method):
    """NumPy's `lstsq`, or the normal equations if the scene asks for those."""

    needs_gradient = False

    def lines(self) -> list[str]:
        ill_conditioned = _condition(self.problem) > _ILL_CONDITIONED
        y = "y" if self.problem.offset is None else "(y - c)"
        if self.result.scene.solver == "normal":
            key = "normal-singular" if ill_conditioned or not self.problem.unique else "normal"
            return [piece("least-squares", key, y=y, ridge=" + ridge * D" if self.penalised else "")]
        if not self.problem.unique:
            return [piece("least-squares", "least-norm", y=y)]
        key = "balanced" if ill_conditioned else "plain"
        if self.penalised:
            return [piece("least-squares", "ridge-rows", y=y), piece("least-squares", key, A="A", b="b")]
        return [piece("least-squares", key, A="X", b=y)]


class Newton(Method):
    """Newton's method on a smooth J."""

    needs_hessian = True
    needs_objective = True

    def lines(self) -> list[str]:
        lines = [self._zeros(), piece("newton", "loop"), piece("newton", "not-converged")]
        if not (self.penalised or self.problem.unique):
            lines.append(piece("newton", "least-norm"))
        return lines


class NewtonToStandIn(Newton):
    """For separable classes: the fit with a small ridge that the cards show."""

    def remarks(self) -> list[str]:
        return [
            "Some points are separable, so without a penalty J has no minimum.",
            f"This fit is a stand-in, with a ridge of {STAND_IN_RIDGE} on standardised terms:",
        ]


def method_for(result: Result) -> Method:
    """Returns the method that suits the scene's solver. Without a fit to solve for, the script descends."""
    solution = result.solution
    problem = solution.problem
    minimum = solution.optimum or solution.tie
    if result.scene.solver == "descent":
        return SceneDescent(result)
    if solution.stand_in:
        return NewtonToStandIn(result, problem.settings.for_stand_in(), solution.stand_in)
    if not minimum:
        return SceneDescent(result)
    if problem.least_squares:
        fit = result.normal if result.scene.solver == "normal" else minimum.fit
        return LeastSquares(result, problem.settings, fit)
    if problem.loss.kink or not problem.penalty.smooth:
        return DescentToKink(result, minimum.fit)
    ill_conditioned = _condition(problem) > _ILL_CONDITIONED_FOR_NEWTON
    return Newton(result, _whitened_if_free(problem) if ill_conditioned else problem.settings, minimum.fit)


def _whitened_if_free(problem: Problem) -> ModelSettings:
    """Returns the model on whitened columns, unless that would change which weights are best."""
    if problem.penalised.any() or not problem.unique:
        return problem.settings
    return replace(problem.settings, scaling="whiten")


@np.errstate(all="ignore")
def _condition(problem: Problem) -> float:
    """Returns the condition number of X, with ridge's extra rows."""
    strength = problem.penalty.strength
    ridge_rows = np.diag(np.sqrt(strength))[strength > 0]
    return float(np.linalg.cond(np.vstack([problem.features.scaled.r_factor, ridge_rows])))
