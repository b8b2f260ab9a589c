"""The objective, the update rule, and this step's arithmetic."""

import numpy as np

from gradlab.core.arrays import Array
from gradlab.gui.plotting.boxes import Box, Typesetter
from gradlab.gui.plotting.figure import Figure
from gradlab.gui.plotting.sheet import Sheet
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.style.theme import LEAST
from gradlab.gui.views.shared.blackboard import as_column, gradient_tex, penalised_tex
from gradlab.gui.widgets.view import View
from gradlab.study.wording import SYMBOLS
from gradlab.text.language import tr
from gradlab.text.numerals import count, number


class StepView(View):
    def draw(self, frame: Frame, port: Viewport) -> Figure:
        setter, problem, descent = Typesetter(frame.theme), frame.problem, frame.run.descent
        penalty = f" + {problem.penalty.tex % penalised_tex(problem)}" if problem.settings.ridge else ""
        loss, prediction = problem.loss.tex, problem.link.tex.replace("z", "Xw")
        objective = setter.row(
            setter.tex(rf"J = \frac{{1}}{{n}}\sum {loss}{penalty}"), setter.tex(prediction), gap=1.6
        )
        gradient, rules = (
            setter.tex(rf"\nabla J = {gradient_tex(problem)}"),
            [setter.tex(tex) for tex in descent.optimiser.rule_tex],
        )
        if descent.proximal:
            gradient = setter.tex(rf"g = {gradient_tex(problem, penalised=False)}")
            rules = [setter.tex(r"w \leftarrow \mathrm{shrink}(w - \eta\,g,\ \eta\lambda/n)")]
        whole = [objective, setter.row(gradient, rules[-1], gap=1.6)]
        if len(rules) > 1:
            whole = [objective, gradient, setter.row(*rules[:-1], gap=1.6), rules[-1]]
        # What does not fit goes: first the objective, then the gradient, then rows of numbers.
        versions = [(whole, 5), (whole[1:], 5), (whole[1:], 4), (rules, 4), (rules[-1:], 3), ([], 3), ([], 2)]
        if not frame.layers.draws("equations"):
            versions = [(rules, 5), *versions[3:]]
        sheets = (
            setter.column(*lines, self._arithmetic(frame, setter, most, port), gap=0.5)
            for lines, most in versions
        )
        figure = Figure([Sheet.fitting(port, sheets)])
        figure.caption = tr("step {step} → {next}").format(
            step=count(frame.own_step), next=count(frame.own_step + 1)
        )
        facts = [f"η = {number(descent.eta_at(frame.own_step))}"]
        facts += [
            f"{SYMBOLS[name]} = {number(getattr(descent.settings, name), 5)}"
            for name in descent.optimiser.settings
        ]
        facts += [f"λ = {number(problem.settings.ridge)}"] * bool(penalty) + [f"n = {count(problem.n)}"]
        if descent.batch:
            facts.append(
                tr("∇J from this step's batch of {size}").format(
                    size=len(descent.objective_at(frame.own_step).X)
                )
            )
        figure.note = ";  ".join(
            facts + [tr("weights as descent sees them")] * (problem.settings.scaling != "raw")
        )
        return figure

    @np.errstate(all="ignore")
    def _arithmetic(self, frame: Frame, setter: Typesetter, most: int, port: Viewport) -> Box:
        k, descent = frame.own_step, frame.run.descent
        stateful = bool(descent.optimiser.state_tex)
        weights, state = frame.run.replay(k) if stateful else (frame.run.weights_at(k), None)
        after, new_state = next(descent.steps(weights, state, k))

        def vector(heading: Box, values: Array, colour: str = "text") -> Box:
            return setter.headed(heading, setter.matrix(as_column(values, most), colour, 3.4))

        def at(step: int) -> Box:
            return setter.text(tr("w, step {step}").format(step=count(step)), "muted")

        now, then = vector(at(k), weights, "iterate"), vector(at(k + 1), after)
        gradient = vector(setter.tex(r"\nabla J", "muted"), descent.objective_at(k).gradient(weights))
        if descent.proximal:
            gradient = vector(setter.tex("g", "muted"), descent.objective_at(k).loss_gradient(weights))
        if not stateful:
            sign = (
                setter.headed(setter.text(tr("shrink"), "muted"), setter.text("→"))
                if descent.proximal
                else setter.text("=")
            )
            return setter.row(now, setter.text(f"−  {number(descent.eta_at(k))} ·"), gradient, sign, then)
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
