"""Which fits the data plot shows, and what it calls them."""

from dataclasses import dataclass, replace

import numpy as np

from gradlab.core.analyses.closed_form import ClosedForm
from gradlab.core.data.dataset import Role
from gradlab.core.fit import Fit
from gradlab.gui.plotting.chrome import key_fits
from gradlab.gui.plotting.figure import Figure, Key
from gradlab.gui.plotting.marks import MEDIUM, THICK, THIN
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.runs import runners
from gradlab.study.scene.view_names import VIEW_NAMES, Need
from gradlab.study.wording import equation, role_name
from gradlab.text.language import tr
from gradlab.text.numerals import count, number

# The most terms of an equation to try, from all of them down.
_TERMS = (9, 5, 3, 2, 1)


@dataclass(frozen=True)
class Shown:
    fit: Fit
    layer: str
    key: Key


def _far_future(frame: Frame) -> Shown | None:
    rate, display = frame.run.rate, frame.scene.display
    if not ("future" in display.cards and rate.plain and frame.problem.least_squares):
        return None
    steps = np.round([10**display.future])
    fit = ClosedForm(frame.problem, frame.run.weights_at(0), rate.eta).at(steps)
    return Shown(fit, "iterate", Key(tr("step {step}").format(step=count(steps[0])), "iterate", width=THICK))


def _errors(frame: Frame, fit: Fit) -> str:
    new = frame.problem.error(fit, frame.data.rows(Role.VALIDATION))
    training = f"{role_name(Role.TRAINING)} {number(fit.loss, 2)}"
    return training if new is None else f"{training}, {role_name(Role.VALIDATION)} {number(new, 3)}"


def shown_fits(frame: Frame, figure: Figure) -> list[Shown]:
    """Back to front. A descent that is not in front is shown once it has moved and a card follows it."""
    far, front, display = _far_future(frame), frame.fit, frame.scene.display
    followed = frame.step > 0 and any(Need.WHOLE_RUN in VIEW_NAMES[card].needs for card in display.cards)
    descending = figure.draws("iterate", front is frame.iterate or followed or far is not None)
    shown = [
        Shown(
            frame.problem.fit_at(runner.run.weights_at(frame.step)),
            "pins",
            Key(runner.label, runner.colour, width=THIN),
        )
        for runner in runners(frame)[:-1]
        if descending and figure.draws("pins")
    ]
    own = [
        (frame.solution.best, "exact", "dash", display.exact or front is frame.solution.best),
        (frame.result.normal, "normal", "dashdot", True),
        (frame.iterate if descending and not far else None, "iterate", "", True),
    ]
    for fit, colour, dash, usual in sorted(own, key=lambda entry: entry[0] is front):
        layer = "iterate" if colour == "iterate" else "exact"
        if fit and (layer == "iterate" or figure.draws(layer, usual)):
            ahead, name = fit is front and not far, frame.name_of(colour)
            if frame.result.normal and layer == "exact":
                name += ": " + _errors(frame, fit)
            shown.append(
                Shown(
                    fit,
                    layer,
                    Key(name, colour, "" if ahead else dash, THICK if ahead else MEDIUM),
                )
            )
    return [*shown, far] if far and descending else shown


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
    for most in (_TERMS[0], *fewer):
        text = f"{key.text}:  {equation(frame.problem, shown.fit, most)}"
        if key_fits(text, width, frame.theme):
            steady = min(9 + 4.5 * terms, width / frame.theme.em - 3) if shown.layer == "iterate" else 0
            return replace(key, text=text, least=steady)
    return key
