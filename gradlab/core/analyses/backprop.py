"""The chain rule, point by point: ∂ℓ/∂w = ∂ℓ/∂z · x."""

from dataclasses import dataclass

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.fit import Fit
from gradlab.core.problem import Problem


@dataclass(frozen=True)
class Pass:
    """One training point forwards and back. `by_prediction` is ∂ℓ/∂ŷ, and so on, and `slope` is ∂ŷ/∂z."""

    inputs: Array
    scores: Array
    prediction: Array
    targets: Array
    loss: float
    by_prediction: Array
    slope: Array
    by_score: Array
    by_weights: Array


@np.errstate(all="ignore")
def through(problem: Problem, fit: Fit, point: int) -> Pass:
    loss, inputs = problem.loss, problem.features.X[point]
    scores, targets = fit.scores[:, [point]], problem.targets[:, [point]]
    by_score = loss.gradient(scores, targets)[:, 0]
    return Pass(
        inputs,
        scores[:, 0],
        loss.link.predict(scores)[:, 0],
        targets[:, 0],
        float(fit.losses[point]),
        loss.gradient_by_prediction(scores, targets)[:, 0],
        loss.link.slope(scores)[:, 0],
        by_score,
        problem.model.backward(fit.weights, inputs[None], by_score[:, None]),
    )


@np.errstate(all="ignore")
def finite_difference(problem: Problem, fit: Fit, point: int | None, output: int, term: int) -> float:
    """(ℓ(w + h) − ℓ(w − h)) / 2h for one weight; without a point, the same for J."""
    points = slice(None) if point is None else slice(point, point + 1)
    inputs, targets = problem.features.X[points, term], problem.targets[:, points]
    h = 1e-5 / (np.abs(inputs).max() or 1.0)
    nudge = np.zeros_like(targets)
    nudge[output] = h * inputs
    above, below = (problem.loss.value(fit.scores[:, points] + sign * nudge, targets) for sign in (1, -1))
    change = float((above - below).mean())
    if point is None:
        shift = np.zeros(problem.shape)
        shift[output, term] = h
        change += float(
            problem.penalty.value(fit.weights + shift) - problem.penalty.value(fit.weights - shift)
        )
    return change / (2 * h)


@np.errstate(all="ignore")
def nudging(problem: Problem, weights: Array, point: int, index: int) -> float:
    """The same for any model, by changing the weight itself."""
    one, h = (
        problem.plain_objective.on(np.array([point])),
        1e-6 * np.eye(weights.size)[index].reshape(weights.shape),
    )
    above, below = (one.loss.value(one.scores(weights + step), one.y)[0] for step in (h, -h))
    return float(above - below) / 2e-6


@np.errstate(all="ignore")
def per_sample_gradients(problem: Problem, fit: Fit, axes: Array) -> Array:
    """Each point's part of ∇J along the axes, then the penalty's if there is one. They sum to ∇J."""
    by_score = problem.loss.gradient(fit.scores, problem.targets) / problem.n
    along = axes.reshape(len(axes), *problem.shape) @ problem.features.X.T
    parts = (along * by_score).sum(1).T
    if not problem.penalised.any():
        return np.asarray(parts)
    return np.vstack([parts, axes @ problem.penalty.gradient(fit.weights).ravel()])
