"""How well the fit does on each set of points, beside an answer that ignores x."""

import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from gradlab.core.analyses.scores import Scores, baseline_of, commonest_class, rarest_class, scores_of
from gradlab.core.data.dataset import Role
from gradlab.gui.plotting.boxes import Box, Typesetter
from gradlab.gui.plotting.figure import Figure, Probe
from gradlab.gui.plotting.sheet import Sheet
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.held_out import held_out_buttons, held_out_note, looks
from gradlab.gui.widgets.view import Pointer, View
from gradlab.study.wording import auc_note, precision_note, role_name, sentences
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


class _Row(NamedTuple):
    """`measure` names a field of `Scores`."""

    title: str
    measure: str
    with_baseline: bool = False


def _rows(frame: Frame) -> list[_Row]:
    """Return the measures that suit the problem, the most telling first."""
    problem = frame.problem
    loss = tr(problem.loss.title)
    if not frame.data.classes:
        return [_Row("RMSE", "rmse", with_baseline=True), _Row("R²", "r2"), _Row(loss, "loss")]
    rarest = frame.data.classes[rarest_class(problem)]
    rows = [
        _Row(tr("accuracy"), "accuracy", with_baseline=True),
        _Row(tr("“{name}” found").format(name=rarest[:14]), "found"),
        _Row(loss, "loss", with_baseline=True),
    ]
    if len(problem.classes) == 2:
        rows += [_Row(tr("precision"), "precision"), _Row(tr("recall"), "recall"), _Row("AUC", "auc")]
    return rows


def _baseline_note(frame: Frame) -> str:
    if frame.data.classes:
        note = tr("Baseline: always answer “{name}”, with the training shares as the probabilities.")
        return note.format(name=commonest_class(frame.problem))
    note = tr("RMSE is in the units of {name}. Baseline: always answer the training mean, {mean}.")
    return note.format(name=frame.data.target, mean=number(float(frame.problem.y.mean())))


def _fitted_table(lines: list[list[Box]], setter: Typesetter, port: Viewport) -> Sheet:
    """Return the table with as many of its lines as there is room for."""
    heads, _sizes, *scores = lines
    align = [0.0] + [1.0] * (len(heads) - 1)

    def versions() -> Iterator[Box]:
        yield setter.grid(lines, gap=1.4, row_gap=0.2, align=align, least=3)
        for fewer in (lines, [heads, *scores], [heads, *scores[:5]], [heads, *scores[:3]]):
            yield setter.grid(fewer, gap=0.8, row_gap=0.0, align=align, least=3)

    return Sheet.fitting(port, versions(), zoom=2.0)


class ScoresView(View):
    reports_the_fit = True

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        setter = Typesetter(frame.theme)
        roles = [role for role in Role if len(frame.data.rows(role))]
        table = _fitted_table(self._lines(frame, roles, setter), setter, port)
        caption = ", ".join(filter(None, [frame.data.target, frame.fit_name, looks(frame)]))
        note = sentences(
            _baseline_note(frame),
            tr("No points are held out, so the model may do worse on new points.") if len(roles) == 1 else "",
            held_out_note(frame),
        )
        return Figure([table], caption=caption, note=note, buttons=held_out_buttons(frame))

    def probe(self, frame: Frame, pointer: Pointer) -> Probe | None:
        """Return what precision, recall and AUC mean. As a note, this would crowd out their own rows."""
        if not frame.data.classes or len(frame.problem.classes) != 2:
            return None
        name = frame.data.classes[frame.problem.classes[1]]
        return Probe(textwrap.wrap(sentences(precision_note(name), auc_note()), width=48))

    def _lines(self, frame: Frame, roles: list[Role], setter: Typesetter) -> list[list[Box]]:
        """Return the sets' names, their sizes, and then the scores, with a column for each set."""
        problem = frame.problem
        threshold = frame.scene.threshold
        opened = [role for role in roles if role != Role.TEST or frame.scene.test.revealed]
        own = self.remember(
            "own",
            (frame.fit, opened, threshold),
            lambda: {role: scores_of(problem, frame.fit, role, threshold) for role in opened},
        )
        baseline = self.remember(
            "baseline", (problem, opened), lambda: {role: baseline_of(problem, role) for role in opened}
        )

        def muted(*texts: str) -> list[Box]:
            return [setter.text(text, "muted") for text in texts]

        lines = [
            muted("", *map(role_name, roles)),
            muted(tr("points"), *(count(len(frame.data.rows(role))) for role in roles)),
        ]
        for row in _rows(frame):
            cells = [
                setter.text(_cell(own, role, row.measure), frame.fit_colour, bold=True) for role in roles
            ]
            lines.append([setter.text(row.title, "text"), *cells])
            if row.with_baseline:
                lines.append(
                    muted("   " + tr("baseline"), *(_cell(baseline, role, row.measure) for role in roles))
                )
        return lines
