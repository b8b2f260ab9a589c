"""The objective, the update rule, and this step's arithmetic."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.problem import Problem
from gradlab.gui.plotting.boxes import Box, Typesetter
from gradlab.gui.plotting.figure import Figure
from gradlab.gui.plotting.sheet import Sheet
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.style.theme import LEAST
from gradlab.gui.views.shared.blackboard import as_column, gradient_tex, penalised_tex
from gradlab.gui.widgets.view import View
from gradlab.study.wording import SYMBOLS, offset_title, weight_symbol
from gradlab.text.language import tr
from gradlab.text.numerals import count, number


def _objective(problem: Problem, setter: Typesetter) -> Box:
    """Returns the formula of J, beside that of the prediction."""
    penalty = f" + {problem.penalty.tex % penalised_tex(problem)}" if problem.settings.ridge else ""
    objective = setter.tex(rf"J = \frac{{1}}{{n}}\sum {problem.loss.tex}{penalty}")
    score = "Xw" if problem.offset is None else "Xw + c"
    prediction = setter.tex(problem.link.tex.replace("z", score))
    return setter.row(objective, prediction, gap=1.6)


def _versions(frame: Frame, setter: Typesetter) -> list[tuple[list[Box], int]]:
    """Returns ever briefer versions of the card, each as its formulas and its most rows of numbers.

    What does not fit goes: first the objective, then the gradient, then rows of numbers.
    """
    problem = frame.problem
    descent = frame.run.descent
    if descent.proximal:
        gradient = setter.tex(rf"g = {gradient_tex(problem, penalised=False)}")
        rules = [setter.tex(r"w \leftarrow \mathrm{shrink}(w - \eta\,g,\ \eta\lambda/n)")]
    else:
        gradient = setter.tex(rf"\nabla J = {gradient_tex(problem)}")
        rules = [setter.tex(tex) for tex in descent.optimiser.rule_tex]
    *state_rules, update = rules
    brief: list[tuple[list[Box], int]] = [(rules, 4), ([update], 3), ([], 3), ([], 2)]
    if not frame.layers.draws("equations"):
        return [(rules, 5), *brief]
    if state_rules:
        method = [gradient, setter.row(*state_rules, gap=1.6), update]
    else:
        method = [setter.row(gradient, update, gap=1.6)]
    return [([_objective(problem, setter), *method], 5), (method, 5), (method, 4), *brief]


def _facts(frame: Frame) -> list[str]:
    """Returns the values of the symbols in the formulas, and what else is needed to redo the step by hand."""
    problem = frame.problem
    descent = frame.run.descent
    facts = [f"η = {number(frame.run.eta_at(frame.own_step))}"]
    if descent.optimiser.search:
        facts[0] = tr("{eta}, where J stops falling along the line").format(eta=facts[0])
    facts += [
        f"{SYMBOLS[name]} = {number(getattr(descent.settings, name), 5)}"
        for name in descent.optimiser.settings
    ]
    if problem.settings.ridge:
        facts.append(f"λ = {number(problem.settings.ridge)}")
    if problem.offset is not None:
        facts.append(f"c = {offset_title(problem)}")
    facts.append(f"n = {count(problem.n)}")
    if descent.batch:
        size = len(descent.objective_at(frame.own_step).X)
        facts.append(tr("∇J from this step's batch of {size}").format(size=size))
    if problem.settings.scaling != "raw":
        facts.append(tr("weights as descent sees them"))
    return facts


class StepView(View):
    def draw(self, frame: Frame, port: Viewport) -> Figure:
        setter = Typesetter(frame.theme)
        step = frame.own_step
        sheets = (
            setter.column(*formulas, self._arithmetic(frame, setter, most_rows, port), gap=0.5)
            for formulas, most_rows in _versions(frame, setter)
        )
        return Figure(
            [Sheet.fitting(port, sheets)],
            caption=tr("step {step} → {next}").format(step=count(step), next=count(step + 1)),
            note=";  ".join(_facts(frame)),
        )

    @np.errstate(all="ignore")
    def _arithmetic(self, frame: Frame, setter: Typesetter, most: int, port: Viewport) -> Box:
        k, descent = frame.own_step, frame.run.descent
        stateful = bool(descent.optimiser.state_tex)
        weights, state = frame.run.replay(k) if stateful else (frame.run.weights_at(k), None)
        after, new_state = next(descent.steps(weights, state, k))

        follows_one = frame.layers.draws("last-weight", usual=False) and frame.problem.model.linear

        def column(heading: Box, rows: list[list[str]], colour: str = "text") -> Box:
            shaded = [len(rows) - 1] if follows_one else []
            return setter.headed(heading, setter.matrix(rows, colour, least=3.4, shaded=shaded))

        def vector(heading: Box, values: Array, colour: str = "text") -> Box:
            return column(heading, as_column(values, most), colour)

        def at(step: int) -> Box:
            return setter.text(tr("w, step {step}").format(step=count(step)), "muted")

        now, then = vector(at(k), weights, "iterate"), vector(at(k + 1), after)
        if "product" in frame.layers.hide:
            then = column(at(k + 1), [["?"] for _ in as_column(after, most)])
        if follows_one:
            name = weight_symbol(frame.problem, weights.shape[-1] - 1)
            names = [*([""] for _ in as_column(weights, most)[1:]), [name]]
            cells = [[setter.text(cell or " ", bold=True) for cell in row] for row in names]
            now = setter.row(setter.grid(cells, 0.7, 0.05), now)
        gradient = vector(setter.tex(r"\nabla J", "muted"), descent.objective_at(k).gradient(weights))
        if descent.proximal:
            gradient = vector(setter.tex("g", "muted"), descent.objective_at(k).loss_gradient(weights))
        if not stateful:
            sign = (
                setter.headed(setter.text(tr("shrink"), "muted"), setter.text("→"))
                if descent.proximal
                else setter.text("=")
            )
            return setter.row(now, setter.text(f"−  {number(frame.run.eta_at(k))} ·"), gradient, sign, then)
        columns = [now, gradient]
        for field, name in descent.optimiser.state_tex.items():
            old, new = getattr(state, field), getattr(new_state, field)
            # A single letter is carried from step to step; anything longer is worked out afresh.
            if len(name) == 1:
                columns.append(
                    vector(setter.row(setter.tex(name, "muted"), setter.text(tr("before"), "muted")), old)
                )
            columns.append(vector(setter.tex(name, "muted"), new))
        whole = setter.row(*columns, setter.text("→"), then)
        return (
            whole
            if LEAST * whole.width + 12 < port.width
            else setter.row(now, gradient, setter.text("→"), then)
        )
