"""The few lines of the exported script that do what the scene does, with their current values."""

import re
from functools import partial

from PySide6.QtGui import QGuiApplication

from gradlab.files.script import Listing, listing, script
from gradlab.files.script.methods import SceneDescent
from gradlab.gui.plotting.boxes import Box, Typesetter
from gradlab.gui.plotting.figure import Figure, Notice, Option
from gradlab.gui.plotting.sheet import Sheet
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.style.theme import LEAST, Theme
from gradlab.gui.views.shared.blackboard import as_tuple
from gradlab.gui.widgets.view import View
from gradlab.study.report import reported_weights
from gradlab.study.solve import Result, solve
from gradlab.text.language import tr
from gradlab.text.numerals import count, number
from gradlab.text.refusals import Refusal

_WORDS = re.compile(r"\b(def|return|for|in|while|try|except|if|break)\b")


class CodeView(View):
    def notice(self, frame: Frame) -> Notice | None:
        if notice := super().notice(frame):
            return notice
        code = self._lines(frame.result)
        return Notice(str(code)) if isinstance(code, Refusal) else None

    def _lines(self, result: Result) -> Listing | Refusal:
        """Returns the script's working lines, or the reason why the scene has no script."""

        def write() -> Listing | Refusal:
            try:
                return listing(result)
            except Refusal as refusal:
                return refusal.with_traceback(None)

        return self.remember("lines", (result.scene, result.finished), write)

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        result = frame.result
        code = self._lines(result)
        assert isinstance(code, Listing)
        # The lines that build X belong to the points, so a slide can leave them out.
        design = code.design if frame.layers.draws("points", usual=True) else []
        gradient, solving = code.gradient, code.solving
        values = self._values(frame, code)
        setter = Typesetter(frame.theme)
        versions = [
            *(([design, gradient, solving], placing) for placing in ("beside", "under")),
            *(([gradient, solving], placing) for placing in ("beside", "under", "")),
            *(([solving[-most:]], "") for most in (8, 5, 3, 2, 1)),
        ]
        boxes = (
            _typeset(setter, blocks, values, placing, port.width / LEAST - 20) for blocks, placing in versions
        )
        copy = Option(tr("Copy the whole script"), {}, action=partial(self._copy, result))
        return Figure(
            [Sheet.fitting(port, boxes, 1.5)],
            caption=frame.fit_name if frame.fit is frame.iterate or frame.solution.stand_in else "",
            buttons=[copy],
        )

    def _copy(self, result: Result) -> None:
        def paste(text: str) -> None:
            QGuiApplication.clipboard().setText(text)
            self.session.notify(tr("The script, with its data, is on the clipboard."))

        self.session.file_jobs.start(
            tr("Writing the script…"),
            lambda: script(result if result.finished else solve(result.scene)),
            paste,
        )

    def _values(self, frame: Frame, code: Listing) -> dict[str, str]:
        """Returns the numbers to write beside the code, by how the line that they belong to begins."""
        problem, run, step = frame.problem, frame.run, frame.own_step
        values = {"X =": f"{count(problem.n)} × {len(problem.features.terms)}"}
        if code.method.fit and not isinstance(code.method, SceneDescent):
            # The script's method is not gradlab's, so say whose numbers these are.
            weights = as_tuple(reported_weights(problem, code.method.fit), 4)
            last = [line for line in code.solving if line.startswith("weights")][-1].partition("  #")[0]
            return values | {last: tr("in gradlab: {weights}").format(weights=weights)}
        if frame.fit is not frame.iterate:
            return values
        # The values are those of one pass through the loop, so the gradient is from before the update.
        before = max(step - 1, 0)
        objective = run.descent.objective_at(before)
        gradient = (objective.loss_gradient if run.descent.proximal else objective.gradient)(
            run.weights_at(before)
        )
        eta = f"eta = {number(run.eta_at(before), 3)}"
        update = "w = shrink" if run.descent.proximal else "w = w -"
        # Before the first step, w comes from the line that sets the start, which is the first to assign it.
        source = update if step else "w = "
        return values | {
            "def gradient": f"→ {as_tuple(gradient, 4)}",
            "for k": f"k = {count(step)},  {eta}" if step else eta,
            source: f"w = {as_tuple(frame.iterate.weights, 4)}",
        }


def _typeset(
    setter: Typesetter, blocks: list[list[str]], values: dict[str, str], placing: str, width: float
) -> Box:
    """Returns the blocks of code, with each value `placing` ("beside" or "under") the first line it fits."""
    unplaced = dict(values)
    paragraphs = []
    for block in filter(None, blocks):
        rows = []
        for line in block:
            start = next((start for start in unplaced if line.lstrip().startswith(start)), "")
            rows += _rows(setter, line, unplaced.pop(start, ""), placing, width)
        if rows:
            paragraphs.append(setter.column(*rows, gap=0.15, align=0))
    return setter.column(*paragraphs, gap=0.7, align=0)


def _rows(setter: Typesetter, line: str, value: str, placing: str, width: float) -> list[Box]:
    """Returns one line of code, wrapped to the width, with its value."""
    code = re.sub(r"np\.array\(\[.{60,}\]\)", "np.array([…])", line.partition("#")[0].rstrip())
    indent = setter.theme.code_width(" ") * (len(code) - len(code.lstrip()))
    hanging = indent + 1.6 * setter.theme.em
    parts = _wrapped(code, width - hanging, setter.theme)
    rows = [_coloured(setter, part, hanging if k else indent) for k, part in enumerate(parts)]
    note = setter.text(value, "iterate", bold=True)
    if value and placing == "beside":
        # Room is kept for the numbers to grow, so that playing does not change the layout.
        room = setter.grid([[note]], align=0, least=0.55 * len(value) // 4 * 4 + 4)
        rows[-1] = setter.row(rows[-1], room, gap=1.2)
    elif value and placing == "under":
        rows.append(setter.row(Box(hanging, 0, 0), note, gap=0))
    return rows


def _coloured(setter: Typesetter, code: str, indent: float) -> Box:
    parts = [
        setter.code(part, "data" if k % 2 else "text") for k, part in enumerate(_WORDS.split(code)) if part
    ]
    return setter.row(Box(indent, 0, 0), *parts, gap=0)


def _wrapped(code: str, width: float, theme: Theme) -> list[str]:
    lines: list[str] = []
    for word in code.split():
        if lines and theme.code_width(f"{lines[-1]} {word}") < width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
