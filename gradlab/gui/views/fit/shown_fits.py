"""Which fits the data plot shows, and what it calls them."""

from dataclasses import dataclass, replace

import numpy as np

from gradlab.core.analyses.closed_form import ClosedForm
from gradlab.core.data.dataset import Role
from gradlab.core.fit import Fit
from gradlab.core.problem import Problem
from gradlab.core.runs.outcome import outcome
from gradlab.gui.plotting.chrome import key_fits
from gradlab.gui.plotting.figure import Figure, Key
from gradlab.gui.plotting.marks import MEDIUM, THICK, THIN
from gradlab.gui.state.frame import Frame, kept_colour
from gradlab.study.comparing import Overlay, labels, overlaid
from gradlab.study.scene.view_names import VIEW_NAMES, Need
from gradlab.study.wording import equation, model_name, role_name, terms_label
from gradlab.text.language import tr
from gradlab.text.numerals import count, number

# The most terms of an equation to try, from all of them down.
_TERMS = (9, 5, 3, 2, 1)


@dataclass(frozen=True)
class Shown:
    fit: Fit
    layer: str
    key: Key
    # Only for a kept set-up whose model is not the scene's.
    other_problem: Problem | None = None


def _far_future(frame: Frame) -> Shown | None:
    rate, display = frame.run.rate, frame.scene.display
    if not ("future" in display.cards and rate.plain and frame.problem.least_squares):
        return None
    steps = np.round([10**display.future])
    fit = ClosedForm(frame.problem, frame.run.weights_at(0), rate.eta).at(steps)
    return Shown(fit, "iterate", Key(tr("step {step}").format(step=count(steps[0])), "iterate", width=THICK))


def _destination(frame: Frame, figure: Figure) -> list[Shown]:
    """Return the curve that a nonlinear formula's descent leads to, as there is no exact solution."""
    run = frame.run
    is_ahead = frame.problem.formula and frame.step < run.steps and outcome(run) != "diverged"
    if not (is_ahead and figure.draws("forecast")):
        return []
    text = tr("step {step}").format(step=count(run.steps))
    return [Shown(frame.problem.fit_at(run.final), "forecast", Key(text, "iterate", dash="dash"))]


def _errors(frame: Frame, fit: Fit) -> str:
    new = frame.problem.error(fit, frame.data.rows(Role.VALIDATION))
    training = f"{role_name(Role.TRAINING)} {number(fit.loss, 2)}"
    return training if new is None else f"{training}, {role_name(Role.VALIDATION)} {number(new, 3)}"


def _with_validation_loss(frame: Frame, fit: Fit) -> str:
    """Return a name made of the model's terms and the fit's validation loss, if it has one."""
    terms = terms_label(frame.scene.model)
    loss = frame.problem.error(fit, frame.data.rows(Role.VALIDATION))
    if loss is None:
        return terms
    return f"{terms}: " + tr("validation loss {value}").format(value=number(loss, 3))


def _kept(frame: Frame, figure: Figure, *, descending: bool) -> list[Shown]:
    """Return the fit of each kept set-up. Another descent of the same model is drawn only with ours."""
    results = overlaid(frame.result, Overlay.CURVE)
    if not (results and figure.draws("pins")):
        return []
    _, names = labels(frame.result)
    shown = []
    for index, result in results.items():
        kept = replace(frame, answer=result)
        key = Key(names[index], kept_colour(frame.scene, index), width=THIN)
        if kept.solution is not frame.solution:
            text = key.text if kept.fit_name in key.text else f"{key.text}: {kept.fit_name}"
            if figure.draws("model-names", usual=False):
                text = model_name(result.scene.model)
            if figure.draws("validation-losses", usual=False):
                text = _with_validation_loss(kept, kept.fit)
            shown.append(Shown(kept.fit, "pins", replace(key, text=text, width=MEDIUM), kept.problem))
        elif result.scene.solver not in ("descent", frame.scene.solver):
            shown.append(Shown(kept.fit, "pins", key))
        elif descending:
            shown.append(Shown(kept.iterate, "pins", key))
    return shown


def _named(frame: Frame, fit: Fit, colour: str, *, dash: str, in_front: bool) -> Shown:
    """Return one of the scene's own fits with its key. The one in front is thick and solid."""
    layer = "iterate" if colour == "iterate" else "exact"
    name = frame.name_of(colour)
    if colour == "exact" and frame.chosen_layers.draws("model-names", usual=False):
        name = model_name(frame.scene.model)
    if colour == "exact" and frame.layers.draws("validation-losses", usual=False):
        name = _with_validation_loss(frame, fit)
    if frame.result.normal and layer == "exact":
        name += ": " + _errors(frame, fit)
    key = Key(name, colour, width=THICK) if in_front else Key(name, colour, dash=dash)
    return Shown(frame.gliding if fit is frame.iterate else fit, layer, key)


def _is_followed(frame: Frame) -> bool:
    """Return whether the descent has moved and some card follows it."""
    cards = frame.scene.display.cards
    return frame.step > 0 and any(Need.WHOLE_RUN in VIEW_NAMES[card].needs for card in cards)


def shown_fits(frame: Frame, figure: Figure) -> list[Shown]:
    """Return the fits to draw, from back to front."""
    far = _far_future(frame)
    front = frame.fit
    best = frame.solution.best
    # A classifier that starts from zero has no boundary to show yet.
    at_the_start = frame.shows_the_start and not frame.data.classes
    in_play = front is frame.iterate or at_the_start or _is_followed(frame) or bool(far)
    descending = figure.draws("iterate", usual=in_play)
    kept = _kept(frame, figure, descending=descending)
    ahead = _destination(frame, figure) if descending else []

    own: list[tuple[Fit, str, str]] = []
    if best and figure.draws("exact", usual=frame.scene.display.exact or front is best):
        own.append((best, "exact", "dash"))
    if frame.result.normal and figure.draws("exact"):
        own.append((frame.result.normal, "normal", "dashdot"))
    if descending and not far:
        own.append((frame.iterate, "iterate", ""))
    own.sort(key=lambda entry: entry[0] is front)
    named = [
        _named(frame, fit, colour, dash=dash, in_front=fit is front and not far) for fit, colour, dash in own
    ]
    return [*kept, *named, far] if far and descending else [*kept, *ahead, *named]


def with_equation(shown: Shown, frame: Frame, width: float) -> Key:
    """The key, with as much of the fit's equation as one row of the legend holds."""
    key, terms = shown.key, frame.problem.shape[1] - 1
    if (
        key.colour.startswith("pin")
        or frame.problem.outputs > 1
        or frame.problem.network
        or terms > _TERMS[0]
    ):
        return key
    # A few powers of one x, which cancel each other, would say nothing.
    fewer = [most for most in _TERMS[1:] if most < terms and len(frame.data.features) > 1]
    # The line may be between two steps, but its equation is that of the step that it is named after.
    fit = frame.iterate if shown.fit is frame.gliding else shown.fit
    for most in (_TERMS[0], *fewer):
        text = f"{key.text}:  {equation(frame.problem, fit, most)}"
        if key_fits(text, width, frame.theme):
            steady = min(9 + 4.5 * terms, width / frame.theme.em - 3) if shown.layer == "iterate" else 0
            return replace(key, text=text, least=steady)
    return key
