"""How well the fit does on each set of points, beside an answer that ignores x."""

from gradlab.core.analyses.scores import Scores, baseline_of, commonest_class, rarest_class, scores_of
from gradlab.core.data.dataset import Role
from gradlab.gui.plotting.boxes import Box, Typesetter
from gradlab.gui.plotting.figure import Figure
from gradlab.gui.plotting.sheet import Sheet
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.held_out import held_out_buttons, held_out_note, looks
from gradlab.gui.widgets.view import View
from gradlab.study.wording import role_name, sentences
from gradlab.text.language import tr
from gradlab.text.numerals import count, number, percent


def _cell(scores: dict[Role, Scores | None], role: Role, measure: str) -> str:
    if role not in scores:
        # The test set is sealed.
        return "?"
    value = getattr(scores[role], measure, None)
    if value is None:
        return "–"
    if measure == "found":
        return tr("{some} of {all}").format(some=count(value[0]), all=count(value[1]))
    if measure == "r2" and abs(value) < 10:
        return number(round(value, 3), 3)
    return percent(value) if measure in ("accuracy", "precision", "recall") else number(value)


class ScoresView(View):
    reports_the_fit = True

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        problem, data, setter = frame.problem, frame.data, Typesetter(frame.theme)
        roles = [role for role in Role if len(data.rows(role))]
        opened = [role for role in roles if role != Role.TEST or frame.scene.test.revealed]
        own = self.remember(
            "own",
            (frame.fit, opened, frame.scene.threshold),
            lambda: {r: scores_of(problem, frame.fit, r, frame.scene.threshold) for r in opened},
        )
        plain = self.remember(
            "baseline", (problem, opened), lambda: {r: baseline_of(problem, r) for r in opened}
        )
        if data.classes:
            found = tr("“{name}” found").format(name=data.classes[rarest_class(problem)][:14])
            lines = [
                (tr("accuracy"), "accuracy", True),
                (found, "found", False),
                (tr(problem.loss.title), "loss", True),
            ]
            if len(problem.classes) == 2:
                lines += [
                    (tr("precision"), "precision", False),
                    (tr("recall"), "recall", False),
                    ("AUC", "auc", False),
                ]
            note = tr("Baseline: always answer “{name}”, with the training shares as the probabilities.")
            note = note.format(name=commonest_class(problem))
        else:
            lines = [("RMSE", "rmse", True), ("R²", "r2", False), (tr(problem.loss.title), "loss", False)]
            note = tr("RMSE is in the units of {name}. Baseline: always answer the training mean, {mean}.")
            note = note.format(name=data.target, mean=number(float(problem.y.mean())))

        def row(title: str, cells: list[str], colour: str, bold: bool = False) -> list[Box]:
            heading = setter.text(title, "muted" if colour == "muted" else "text")
            return [heading, *(setter.text(cell, colour, bold=bold) for cell in cells)]

        rows = [row("", [role_name(role) for role in roles], "muted")]
        rows.append(row(tr("points"), [count(len(data.rows(role))) for role in roles], "muted"))
        for title, measure, with_baseline in lines:
            rows.append(row(title, [_cell(own, r, measure) for r in roles], frame.fit_colour, bold=True))
            if with_baseline:
                rows.append(row("   " + tr("baseline"), [_cell(plain, r, measure) for r in roles], "muted"))
        if len(roles) == 1:
            note += " " + tr("No points are held out, so new ones may do worse.")
        versions = [
            (rows, 1.4, 0.2),
            (rows, 0.8, 0.0),
            ([rows[0], *rows[2:]], 0.8, 0.0),
            ([rows[0], *rows[2:7]], 0.8, 0.0),
            ([rows[0], *rows[2:5]], 0.8, 0.0),
        ]
        sheet = Sheet.fitting(
            port,
            (
                setter.grid(some, gap, row_gap, [0.0] + [1.0] * len(roles), least=3)
                for some, gap, row_gap in versions
            ),
            2.0,
        )
        caption = ", ".join(filter(None, [data.target, frame.fit_name, looks(frame)]))
        return Figure(
            [sheet],
            caption=caption,
            note=sentences(note, held_out_note(frame)),
            buttons=held_out_buttons(frame),
        )
