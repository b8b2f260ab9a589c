"""The scenes on the way from one click to the next. Each is a real scene, which is solved like any other."""

from dataclasses import replace

import numpy as np

from gradlab.core.data.dataset import Dataset
from gradlab.study.scene.scene import Scene
from gradlab.study.solve import Result

# From λ = 0 the way begins at this share of the other λ, since most of a penalty's effect comes early.
_LEAST_SHARE = 1e-4
# Points times weights: what can be solved afresh for every picture on the way.
_QUICK = 20_000


def has_scenes_between(old: Result, new: Result) -> bool:
    """Return whether the two differ only in numbers that can take every value between, and solve quickly."""
    one = old.scene
    other = new.scene
    problem = new.solution.problem
    return (
        problem.model.linear
        and problem.n * new.run.final.size <= _QUICK
        and replace(one.model, ridge=other.model.ridge) == other.model
        and replace(one.descent, eta=other.descent.eta) == other.descent
        and (one.solver, one.kept) == (other.solver, other.kept)
        and _same_but_for_places(one.data, other.data)
    )


def _same_but_for_places(one: Dataset, other: Dataset) -> bool:
    """A point cannot be partly of one class or category and partly of another."""
    return (
        (one.features, one.classes) == (other.features, other.classes)
        and np.array_equal(one.roles, other.roles)
        and (not one.classes or np.array_equal(one.y, other.y))
        and (not one.indicators or np.array_equal(one.x, other.x))
    )


def scene_between(old: Result, new: Result, share: float) -> Scene:
    """Return the scene that is a `share` of the way to the new one, with the new one's display."""
    one = old.scene
    other = new.scene
    scene = replace(
        other, model=replace(other.model, ridge=_by_ratio(one.model.ridge, other.model.ridge, share))
    )
    if one.descent.eta != other.descent.eta:
        eta = _by_ratio(old.run.rate.eta, new.run.rate.eta, share)
        scene = replace(scene, descent=replace(other.descent, eta=eta))
    if one.start != other.start:
        first, last = (each.solution.problem.fit_at(each.run.weights_at(0)).raw for each in (old, new))
        scene = scene.edit({"start": (first + share * (last - first)).tolist()})
    x, y = other.data.x - one.data.x, other.data.y - one.data.y
    if x.any() or y.any():
        scene = scene.edit(
            {"points": replace(other.data, x=one.data.x + share * x, y=one.data.y + share * y)}
        )
    return scene


def _by_ratio(first: float, last: float, share: float) -> float:
    """Return a value on the way that grows by equal ratios, as η and λ do on their sliders."""
    if first == last:
        return last
    least = _LEAST_SHARE * max(first, last)
    return float((first or least) ** (1 - share) * (last or least) ** share)
