"""A short NumPy program that redoes a scene, put together from `resources/script/pieces.txt`."""

import re
from dataclasses import replace
from textwrap import fill

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Role
from gradlab.core.optimisers import OPTIMISERS
from gradlab.core.problem import Problem
from gradlab.core.solvers.spectrum import bounding_spectrum
from gradlab.files.disk import resource
from gradlab.study.solve import Result

# Beyond this, float64 least squares on the raw columns no longer gives the app's digits.
_HARD_CONDITION = 1e12


def _array(name: str, values: Array) -> str:
    """Rows of numbers; an empty array keeps its shape."""
    if not values.size:
        return f"{name} = np.zeros({values.shape})"
    listed = fill(
        repr(values.tolist()), 100, initial_indent="    ", subsequent_indent="    ", break_on_hyphens=False
    )
    return f"{name} = np.array(\n{listed}\n)"


def _is_hard(result: Result) -> bool:
    model = result.scene.model
    # Ridge on whitened weights does nothing for the conditioning of the raw ones.
    raw = replace(model, scaling="raw", ridge=model.ridge * (model.scaling != "whiten"))
    unscaled = bounding_spectrum(Problem(result.scene.data, raw))
    return unscaled.largest > _HARD_CONDITION * unscaled.slowest


def _method(result: Result) -> list[str]:
    """The pieces that find w. Without an optimum to solve for, the script descends."""
    scene, problem = result.scene, result.solution.problem
    if scene.solver == "descent" or not result.solution.optimum:
        rows = "batch-rows" if result.run.descent.size.batch else "all-rows"
        return [
            "start",
            rows,
            "newton-least-squares"
            if result.run.descent.optimiser.second_order and problem.model.quadratic
            else scene.descent.optimiser,
        ]
    if not problem.model.quadratic:
        return ["centred"] * (
            problem.rank == problem.shape[1] and not problem.penalised.any() and _is_hard(result)
        ) + ["maximum-likelihood"]
    if scene.solver == "normal" and result.normal:
        return ["normal"]
    # Columns that are dependent only up to rounding are not so in long decimals.
    exactly_ranked = problem.unique or problem.rank == len(np.unique(problem.x, axis=0))
    return ["long-decimals" if exactly_ranked and _is_hard(result) else "least-squares"]


def _settings(result: Result, method: list[str]) -> list[str]:
    scene, run, problem = result.scene, result.run, result.solution.problem
    values: dict[str, object] = {
        "degree": scene.model.degree,
        "ridge": scene.model.ridge,
        "penalise_bias": scene.model.penalise_bias,
        "rank": problem.rank,
    }
    if "long-decimals" in method:
        values["scaling"] = scene.model.scaling
    if "start" not in method:
        return [f"{name} = {value!r}" for name, value in values.items()]
    own = [
        *OPTIMISERS[scene.descent.optimiser].settings,
        *(("batch", "seed") if run.descent.size.batch else ()),
    ]
    values |= {"eta": run.descent.size.eta, "steps": run.steps} | {
        name: getattr(scene.descent, name) for name in own
    }
    start = problem.padded(scene.start)
    lines = [f"{name} = {value!r}" for name, value in values.items()]
    return [*lines, _array("start", start) if start.any() else f"start = np.zeros({start.shape})"]


def script(result: Result) -> str:
    """The user's names appear only as string literals, never in comments or as code."""
    scene, problem = result.scene, result.solution.problem
    parts = re.split(r"^## (\S+)\n", resource("script", "pieces.txt").read_text("utf-8"), flags=re.MULTILINE)
    pieces = dict(zip(parts[1::2], parts[2::2], strict=True))
    data, method = problem.data, _method(result)
    new = problem.scorable(data.rows(Role.VALIDATION))
    numbered = data.y.copy()
    for position, label in enumerate(problem.classes):
        numbered[data.y == label] = position
    head = [
        '"""A gradlab scene, redone with NumPy. J(w) = (sum of the losses + ridge * |w|^2) / n."""\n',
        *(["from decimal import Decimal, getcontext"] if "long-decimals" in method else []),
        "from itertools import combinations_with_replacement\n\nimport numpy as np\n",
        f"features, target = {list(data.features)!r}, {data.target!r}",
        *([f"classes = {[data.classes[k] for k in problem.classes]!r}"] if data.classes else []),
        _array("x", problem.x),
        _array("y", numbered[data.training]),
        _array("x_new", data.x[new]),
        _array("y_new", numbered[new]) + "\n",
        *_settings(result, method),
    ]
    whitened = scene.model.scaling == "whiten" and "long-decimals" not in method
    if (whitened or method == ["maximum-likelihood"]) and _is_hard(result):
        head.append(
            "# These powers of x are nearly parallel. gradlab works around "
            "that and this short script does not,"
        )
        head.append("# so its results may differ from gradlab's.")
    scaling = ["standard", "whiten"] if scene.model.scaling == "whiten" else [scene.model.scaling]
    groups = [["terms", *scaling, "design"], [scene.model.kind], ["objective"], method, ["print"]]
    body = ["".join(pieces[name] for name in group) for group in groups]
    return "\n\n".join(["\n".join(head) + "\n", *body])
