"""J over a plane in the space of weights."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import cast

import numpy as np

from gradlab.core.arrays import Array, length
from gradlab.core.descent import Descent
from gradlab.core.fast_paths import values
from gradlab.core.optimisers.gd import GRADIENT_DESCENT
from gradlab.core.runs.learning_rate import steepness
from gradlab.core.settings import DescentSettings
from gradlab.core.solvers.solution import Solution
from gradlab.core.solvers.spectrum import bound_root

# left, right, bottom, top
Bounds = tuple[float, float, float, float]


@dataclass(frozen=True, eq=False)
class Plane:
    """The plane through `anchor` along orthonormal `axes`, for the weights flattened.

    `centre` is the anchor in the plane's coordinates, and `indices` says which weights or eigenvectors
    the axes are. A model with a single weight has a second axis of zeros.
    """

    kind: str
    indices: tuple[int, int]
    axes: Array
    anchor: Array
    centre: Array

    @np.errstate(all="ignore")
    def project(self, weights: Array) -> Array:
        return weights.reshape(*weights.shape[:-2], -1) @ self.axes.T

    def moved_to(self, weights: Array, place: Array) -> Array:
        """The same weights, changed within the plane only."""
        return weights + ((place - self.project(weights)) @ self.axes).reshape(weights.shape)


def _landmark(solution: Solution) -> Array:
    """The optimum or, where there is none, a point well along the path from zero."""
    if solution.optimum:
        return solution.optimum.fit.weights
    objective = solution.problem.objective
    descent = Descent(objective, GRADIENT_DESCENT, DescentSettings(), 1 / steepness(solution))
    steps = min(100, 2_000_000 // objective.cost)
    return next(islice(descent.steps(np.zeros(solution.problem.shape), None), steps, None))[0]


def choose_plane(solution: Solution, kind: str, pair: tuple[int, ...]) -> Plane:
    """A kind that does not apply falls back on the one that suits the model."""
    problem, spectrum = solution.problem, solution.spectrum
    anchor = _landmark(solution).ravel()
    size, bowl = len(anchor), solution.is_bowl
    if size <= 2:
        kind, pair = "weights", (0, 1)
    elif kind == "auto" or (kind in ("steepest", "extremes") and not (spectrum and len(spectrum.values) > 1)):
        kind = "steepest" if bowl else "path"
    downhill = -problem.objective.gradient(np.zeros(problem.shape)).ravel()
    if kind == "weights":
        indices = (pair[0], pair[1]) if max(pair) < size and pair[0] != pair[1] else (0, 1)
        axes = np.eye(max(size, 2), size)[list(indices)]
    elif kind == "path":
        indices = (0, 1)
        # Without the separating direction, closed contours would show a minimum that is not there.
        other = solution.no_minimum.direction.weights.ravel() if solution.no_minimum else downhill
        turned, triangle = np.linalg.qr(np.column_stack([anchor, other]))
        axes = turned.T * np.where(np.diag(triangle) < 0, -1, 1)[:, None]
    else:
        assert spectrum
        indices = (0, 1 if kind == "steepest" else max(int((spectrum.values > 0).sum()) - 1, 1))
        axes = spectrum.vectors[list(indices)]
    centre = axes @ anchor
    if bowl and kind in ("steepest", "extremes"):
        # w* can be 10¹⁴ long, which would drown its steep components in rounding.
        assert spectrum
        curvatures = spectrum.values[list(indices)]
        steep = curvatures > 1e-8 * curvatures[0]
        centre[steep] = axes[steep] @ downhill / curvatures[steep]
    return Plane(kind, indices, axes, anchor, centre)


@np.errstate(all="ignore")
def plane_of_paths(paths: list[Array]) -> tuple[Plane, float]:
    """Through the end of the first, along the two directions in which they move most;
    and their share of that.
    """
    places = [np.nan_to_num(path.reshape(len(path), -1)).clip(-1e70, 1e70) for path in paths]
    anchor = places[0][-1]
    moves = np.vstack(places) - anchor
    squares, vectors = np.linalg.eigh(moves.T @ moves)
    axes = vectors.T[:-3:-1]
    # The start goes to the lower left, so that the picture does not flip from one edit to the next.
    axes = axes * np.where(axes @ (places[0][0] - anchor) > 0, -1, 1)[:, None]
    return Plane("principal", (0, 1), axes, anchor, axes @ anchor), float(
        squares[-2:].sum() / squares.sum()
    ) if squares.sum() > 0 else 1.0


def principal_curvatures(solution: Solution, plane: Plane) -> tuple[Array, Array]:
    """Within the plane, steepest first, with a row for the direction of each."""
    curvatures, directions = np.linalg.eigh(_hessian_in(solution, plane))
    return curvatures[::-1], directions.T[::-1]


def _hessian_in(solution: Solution, plane: Plane) -> Array:
    """The 2×2 Hessian within the plane, at w*."""
    problem = solution.problem
    if solution.is_bowl and (root := bound_root(problem)) is not None:
        root = root @ plane.axes.T
        return root.T @ root
    assert solution.spectrum
    along = plane.axes @ solution.spectrum.vectors.T
    return np.asarray(along * solution.spectrum.values @ along.T)


def grid(bounds: Bounds, size: int) -> tuple[Array, Array]:
    """Coordinates across and up, which broadcast to a square whose rows run upwards."""
    return np.linspace(bounds[0], bounds[1], size), np.linspace(bounds[2], bounds[3], size)[:, None]


@np.errstate(all="ignore")
def heights(
    solution: Solution, plane: Plane, across: Array, up: Array, most_points: int | None = None
) -> Array:
    """J − J* at places on the plane, or J where there is no optimum.

    With `most_points`, a classifier's J is estimated from that many of the points.
    """
    problem, across, up = solution.problem, across - plane.centre[0], up - plane.centre[1]
    if solution.is_bowl:
        (a, b), (_, c) = _hessian_in(solution, plane)
        return np.asarray(np.maximum(a / 2 * across**2 + b * across * up + c / 2 * up**2, 0))
    objective = problem.objective
    if most_points and problem.n > most_points:
        objective = objective.on(np.random.default_rng(0).choice(problem.n, most_points, replace=False))
    weights = plane.anchor + across[..., None] * plane.axes[0] + up[..., None] * plane.axes[1]
    weights = weights.reshape(*weights.shape[:-1], *problem.shape)
    # float32 is twice as fast, and enough unless the scores are sums of huge terms or the view is tiny.
    largest = np.abs(objective.X).max()
    modest = np.abs(weights).max() * largest < 1e4 and (np.ptp(across) + np.ptp(up)) * largest > 0.5
    lowest = objective.value(plane.anchor.reshape(problem.shape)) if solution.optimum else 0.0
    if modest:
        X, y, weights = (cast(Array, a.astype(np.float32)) for a in (objective.X, objective.y, weights))
        objective = replace(objective, X=X, y=y)
    return np.asarray(np.maximum(values(objective, weights) - lowest, 0))


def fine_heights(solution: Solution, plane: Plane, bounds: Bounds, size: int) -> Iterator[Array | None]:
    """From all the points, a few rows at a time. Only the last value is a grid."""
    across, up = grid(bounds, size)
    rows = []
    for part in np.array_split(up, min(size, 1 + size**2 * solution.problem.objective.cost // 1_000_000)):
        rows.append(heights(solution, plane, across, part))
        yield None
    yield np.vstack(rows)


def ties(solution: Solution) -> Array:
    """A few other minimisers, where two weights leave a whole line of them; otherwise none."""
    problem = solution.problem
    if not solution.optimum or problem.unique or problem.shape != (1, 2):
        return np.zeros((0, *problem.shape))
    best, along = solution.optimum.fit.weights, problem.features.scaled.null_space[:, 0]
    return np.asarray(
        best + np.multiply.outer([-1.2, -0.6, 0.6, 1.2], along)[:, None] * (length(best) or 1.0)
    )
