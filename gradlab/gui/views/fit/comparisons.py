"""Other fits to set beside the one in front: those that were frozen, and plain least squares."""

import numpy as np

from gradlab.core.analyses.surface import grid
from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Role
from gradlab.core.data.generators import formula_of
from gradlab.core.fit import Fit
from gradlab.core.frozen import Frozen
from gradlab.core.losses import LINKS
from gradlab.core.losses.links import softmax
from gradlab.core.problem import Problem
from gradlab.gui.plotting.chrome import key_fits
from gradlab.gui.plotting.contours import boundaries, contours, joined
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Key
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import MEDIUM, Mark, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.fit.curves import crossings, named_boundaries
from gradlab.gui.views.shared.point_marks import dot_size
from gradlab.gui.views.shared.slice import Slice
from gradlab.study.wording import frozen_label, frozen_name, mean_loss_name, role_name
from gradlab.text.language import tr
from gradlab.text.numerals import count, number, percent

_GRID = 64


def ghosts(cut: Slice, port: Viewport) -> list[Mark | Key]:
    items: list[Mark | Key] = []
    beside = cut.frame.scene.beside
    for place, frozen in enumerate(cut.frame.scene.frozen):
        if not frozen.suits(cut.data) or (beside and frozen is beside.frozen):
            continue
        colour, link = f"ghost{place}", LINKS[frozen.model.kind]
        if cut.is_map:
            across, up = grid(port.bounds, _GRID)
            scores = link.class_scores(frozen.scores_at(cut.inputs(across, up))).reshape(-1, _GRID, _GRID)
            items.append(Line(*boundaries(across, up, scores), colour, MEDIUM, "dashdot"))
        else:
            x = cut.samples(port)
            for level in cut.levels:
                rows = _heights(cut, frozen, frozen.scores_at(cut.inputs(x, level=level)))
                items += [cut.curve(x, y, port, colour, MEDIUM, "dashdot") for y in rows]
        items.append(Key(_described(frozen, place, cut.frame, port.width), colour, "dashdot"))
    return items


def _heights(cut: Slice, frozen: Frozen, scores: Array) -> Array:
    if not frozen.classes:
        return scores
    shares = softmax(LINKS[frozen.model.kind].class_scores(scores))
    upper = cut.data.classes[cut.pair[1]] if cut.pair and len(cut.data.classes) > 1 else None
    return shares if upper is None else shares[[name == upper for name in frozen.classes]]


def _described(frozen: Frozen, place: int, frame: Frame, width: float) -> str:
    name, label = frozen_name(place), frozen_label(frozen, frame.scene.model)
    if label and any(frame.layers.draws(layer, usual=False) for layer in ("milestones", "model-names")):
        # In a plain picture, an earlier fit goes only by what sets it apart, such as its step.
        return label
    scores = f"{mean_loss_name(frozen.model)} {number(frozen.training, 3)}"
    training_only = scores
    if frozen.validation is not None:
        scores += f", {role_name(Role.VALIDATION)} {number(frozen.validation, 3)}"
    labelled = f"{name} ({label})" if label else name
    versions = (f"{labelled}: {scores}", f"{name}: {scores}", f"{name}: {training_only}")
    return next((text for text in versions if key_fits(text, width, frame.theme)), name)


def true_boundary(cut: Slice, port: Viewport) -> list[Mark | Key]:
    assert cut.data.recipe
    across, up = grid(port.bounds, 2 * _GRID)
    sides = formula_of(cut.data.recipe).at(cut.inputs(across, up)).reshape(2 * _GRID, -1)
    line = joined(contours(across, up, np.tanh(sides), [0.0]))
    name = tr("true boundary before your edits") if cut.data.edited else tr("true boundary")
    return [Line(*xy(line), "text", dash="dot"), Key(name, "text", "dot")]


def least_squares_fit(problem: Problem) -> Fit:
    coefficients = problem.features.project(problem.net_targets)
    return problem.linear_fit(coefficients @ problem.features.scaled.least_norm.T, coefficients)


def least_squares_mistakes(cut: Slice) -> list[Mark | Key]:
    """Return a ring around each point that least squares on the labels puts in the wrong class."""
    problem = cut.frame.problem
    wrong = cut.data.training[(least_squares_fit(problem).scores[0] > 0.5) != problem.targets[0]]
    x, y = cut.places(wrong)
    # The rings have the line's colour, since they can lie on the curve of a model that gets them right.
    rings = Dots(x, y, "normal", size=1.9 * dot_size(problem.n), style="ring")
    name = tr("mistakes of least squares: {count}").format(count=count(len(wrong)))
    if not len(wrong):
        return [rings, Key(name, "normal", shape="o", style="ring")]
    first = x.argmin()
    return [rings, Label(x[first], y[first], name, "normal", side=(-1, 1), bold=True, gap=1.0)]


def least_squares(cut: Slice, port: Viewport) -> list[Mark | Key]:
    """With no penalty. For two classes it is fitted to the labels 0 and 1, and decides at 1/2."""
    problem, name = cut.frame.problem, tr("least squares")
    fit = least_squares_fit(problem)
    if cut.data.classes and not cut.frame.layers.draws("model-names", usual=False):
        right = percent(float(np.mean((fit.scores > 0.5) == problem.targets)))
        name = tr("least squares on the labels") + ": " + tr("{share} right").format(share=right)
    key = Key(name, "normal", "dash")
    if cut.is_map:
        across, up = grid(port.bounds, _GRID)
        heights = fit.scores_at(cut.inputs(across, up)).reshape(_GRID, _GRID)
        return [Line(*xy(joined(contours(across, up, heights, [0.5]))), "normal", dash="dash"), key]
    x = cut.samples(port)
    curves = [fit.scores_at(cut.inputs(x, level=level))[0] for level in cut.levels]
    marks: list[Mark | Key] = [cut.curve(x, y, port, "normal", MEDIUM, "dash") for y in curves]
    if cut.data.classes and not cut.shown[0].levels:
        places = crossings(x, curves[0] - 0.5)
        marks += named_boundaries(places, 0.5, tr("least squares' boundary"), "normal", port, side=1)
    return [*marks, key]
