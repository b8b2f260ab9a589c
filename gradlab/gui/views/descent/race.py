"""The pinned runs and the scene's own, as a table."""

from gradlab.core.limits import MAX_PINS
from gradlab.gui.plotting.boxes import Sheet, Typesetter
from gradlab.gui.plotting.figure import Figure, Option
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.runs import runners
from gradlab.gui.widgets.view import View
from gradlab.study.scene.moves import pinning
from gradlab.study.wording import arrival
from gradlab.text.language import tr
from gradlab.text.numerals import number


class RaceView(View):
    def draw(self, frame: Frame, port: Viewport) -> Figure:
        setter, pins = Typesetter(frame.theme), frame.scene.pins
        rows = [
            [
                setter.text(head, "muted")
                for head in (tr("run"), tr("steps to w*"), tr("J now"), tr("final J"))
            ]
        ]
        for runner in reversed(runners(frame)):
            run = runner.run
            figures = arrival(run), number(run.loss[min(frame.step, run.steps)]), number(run.loss[-1])
            rows.append(
                [setter.text(f"━ {runner.label}", runner.colour, bold=True), *map(setter.text, figures)]
            )
        pin = Option(tr("Pin this run"), pinning(frame.scene), enabled=len(pins) < MAX_PINS)
        return Figure(
            [Sheet(setter.grid(rows, 1.2, 0.3, (0, 1, 1, 1), least=4.5), 1.3)],
            note="" if pins else tr("Pin a run, then change η or the optimiser to race against it."),
            buttons=[pin, Option(tr("Unpin all"), {"pins": ()}, enabled=bool(pins))],
        )
