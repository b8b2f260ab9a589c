"""The normal equations with the data's own numbers."""

import numpy as np

from gradlab.core.arrays import length
from gradlab.core.solvers.normal_equations import normal_equations
from gradlab.gui.plotting.boxes import Box, Typesetter
from gradlab.gui.plotting.figure import Figure, Headline
from gradlab.gui.plotting.sheet import Sheet
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.blackboard import as_column, as_rows, penalty_tex
from gradlab.gui.widgets.view import View
from gradlab.study.wording import condition_number, net_target_note, sentences
from gradlab.text.language import tr
from gradlab.text.numerals import number


def _sums(setter: Typesetter) -> Box:
    """Return a straight line's normal equations, with each entry in words."""
    x, xx, y, xy = (tr("sum of {term}").format(term=term) for term in ("x", "x²", "y", "xy"))
    return setter.row(
        setter.matrix([["n", x], [x, xx]], "text", 1.2),
        setter.matrix([["w₀"], ["w₁"]], "exact", 1.2),
        setter.text("="),
        setter.matrix([[y], [xy]], "text", 1.2),
    )


class NormalView(View):
    def draw(self, frame: Frame, port: Viewport) -> Figure:
        setter, problem, spectrum = Typesetter(frame.theme), frame.problem, frame.solution.spectrum
        assert spectrum
        name = rf"X^\top X + \lambda {penalty_tex(problem)}" if problem.settings.ridge else r"X^\top X"
        figure = Figure(choice=frame.layers)
        if figure.draws("headline"):
            figure.caption = f"κ = {condition_number(spectrum)}"
        claim = (
            [setter.tex(rf"\nabla J = 0 \quad\Leftrightarrow\quad ({name})\,w = X^\top y")]
            if figure.draws("equations")
            else []
        )
        straight = tuple(problem.features.terms) == ("1", "x") and problem.settings.scaling == "raw"
        plain = straight and not problem.settings.ridge and problem.offset is None
        if plain and figure.draws("sums", usual=False):
            claim.append(_sums(setter))
        versions: list[tuple[list[Box], int]] = [(claim, 4), (claim, 3), ([], 3), ([], 2)]
        figure.marks.append(
            Sheet.fitting(
                port,
                (setter.column(*lines, self._system(frame, name, most), gap=0.7) for lines, most in versions),
            )
        )
        slope = number(float(length(problem.objective.gradient(frame.iterate.weights))), 2)
        arrived = frame.run.distance[frame.own_step] <= frame.run.tolerance
        if figure.draws("gradient", frame.fit is frame.iterate):
            figure.headline, figure.caption = Headline("‖∇J‖ ≈ 0" if arrived else f"‖∇J‖ = {slope}"), ""
        notes = (
            []
            if problem.unique
            else [tr("The matrix has no inverse, so many weights solve this. w* is the shortest of them.")]
        )
        if problem.settings.scaling != "raw":
            notes.append(tr("X and w are scaled."))
        figure.note = sentences(*notes, net_target_note(problem))
        return figure

    def _system(self, frame: Frame, name: str, most: int) -> Box:
        assert frame.exact
        setter = Typesetter(frame.theme)
        matrix, right = self.remember("system", frame.problem, lambda: normal_equations(frame.problem))
        solution = as_column(frame.exact.weights, most)
        # A question hides the result by name.
        if "exact" in frame.layers.hide:
            solution = [["?"] for _ in solution]
        rows = as_rows(matrix, (most, most), 4)
        diagonal = frame.layers.draws("diagonal", usual=False) and len(matrix) <= most
        ridge = frame.problem.settings.ridge
        if diagonal and ridge:
            for k in np.flatnonzero(frame.problem.penalised):
                column = frame.problem.features.X[:, k]
                rows[k][k] = f"{number(float(column @ column))} + {number(ridge)}"
        return setter.row(
            setter.headed(setter.tex(name), setter.matrix(rows, least=2.5, diagonal=diagonal)),
            setter.headed(setter.tex("w^*", "exact"), setter.matrix(solution, "exact", 2.5)),
            setter.text("="),
            setter.headed(setter.tex(r"X^\top y"), setter.matrix(as_column(right, most), least=2.5)),
        )
