"""The normal equations with the data's own numbers."""

from gradlab.core.arrays import length
from gradlab.core.solvers.normal_equations import normal_equations
from gradlab.gui.plotting.boxes import Sheet, Typesetter
from gradlab.gui.plotting.figure import Figure
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.blackboard import as_column, listed, penalty_tex
from gradlab.gui.widgets.view import View
from gradlab.text.language import tr
from gradlab.text.numerals import number

_MOST = 4


class NormalView(View):
    def draw(self, frame: Frame, port: Viewport) -> Figure:
        setter, problem = Typesetter(frame.theme), frame.problem
        assert frame.exact
        matrix, right = self.remember("system", problem, lambda: normal_equations(problem))
        rows = [
            listed(row, _MOST, gap="…") for row in (matrix if len(matrix) <= _MOST else matrix[[0, 1, -1]])
        ]
        if len(matrix) > _MOST:
            rows.insert(2, ["⋮", "⋮", "⋱", "⋮"])
        name = rf"X^\top X + \lambda {penalty_tex(problem)}" if problem.settings.ridge else r"X^\top X"
        system = setter.row(
            setter.headed(setter.tex(name), setter.matrix(rows)),
            setter.headed(
                setter.tex("w^*", "exact"), setter.matrix(as_column(frame.exact.weights, _MOST), "exact")
            ),
            setter.text("="),
            setter.headed(setter.tex(r"X^\top y"), setter.matrix(as_column(right, _MOST))),
        )
        claim = setter.tex(rf"\nabla J = 0 \quad\Leftrightarrow\quad ({name})\,w = X^\top y")
        slope = number(float(length(problem.objective.gradient(frame.iterate.weights))), 3)
        now = setter.text(f"{frame.name_of('iterate')}:  ‖∇J‖ = {slope}", "iterate")
        note = "" if problem.unique else tr("The matrix is singular: w* is the solution of least norm.")
        if problem.settings.scaling != "raw":
            note = " ".join([note, tr("X and w are scaled.")]).strip()
        assert frame.solution.spectrum
        kappa = number(frame.solution.spectrum.condition, 3) if problem.unique else "∞"
        return Figure([Sheet(setter.column(claim, system, now, gap=0.8))], caption=f"κ = {kappa}", note=note)
