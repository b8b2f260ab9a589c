"""The same model fitted to other samples."""

import numpy as np

from gradlab.core.analyses.likelihood import probabilities
from gradlab.core.analyses.refits import REFITS, refits
from gradlab.core.analyses.surface import grid
from gradlab.core.data.generators import truth_of
from gradlab.core.fit import Fit
from gradlab.gui.plotting.figure import Axes, Figure, Key
from gradlab.gui.plotting.marks import HAIR, THICK, Dots, Line, Mark
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.slice import Slice, boundaries, class_dots, dot_size
from gradlab.gui.views.shared.sweeps import progress
from gradlab.gui.views.shared.variables import variables_menu
from gradlab.gui.widgets.view import Menu, View, options_for
from gradlab.text.language import tr


class RefitsView(View):
    movable = True

    def axes(self, frame: Frame) -> Axes:
        return Slice(frame, coloured=False).axes()

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        cut, known = Slice(frame, coloured=False), bool(truth_of(frame.data))
        answer = self.ask("refits", refits, frame.data, frame.scene.model, frame.scene.display.resample_x)
        # During a drag the refits may be a moment old, but never of other features.
        fits = answer.value if answer.value and answer.inputs[0].features == frame.data.features else ()
        state = fits, port, cut.shown, cut.held.tolist(), cut.adjuster, frame.data, frame.scene.display.truth
        figure = Figure(backdrop=self.remember("fan", state, lambda: self._marks(cut, fits, port)))
        name = tr("refits: {count}").format(count=len(fits))
        figure.legend = [
            Key(name, "shallow", width=HAIR),
            Key(tr("their mean"), "exact", width=THICK),
            *cut.truth(port)[1],
        ]
        figure.caption = progress(answer, REFITS)
        if known:
            figure.note = (
                tr("Each on fresh x and noise.")
                if frame.scene.display.resample_x
                else tr("Each on the same x with fresh noise.")
            )
        else:
            figure.note = tr(
                "Bootstrap: the points drawn again with repeats. The spread is variance; "
                "bias cannot be known without the truth."
            )
        if answer.settled and len(fits) < REFITS:
            figure.note += " " + tr("Samples with no known optimum are left out.")
        figure.note = f"{figure.note} {cut.held_note}".strip()
        return figure

    def _marks(self, cut: Slice, fits: tuple[Fit, ...], port: Viewport) -> list[Mark]:
        data, marks = cut.data, list[Mark]()
        if fits and cut.is_map:
            across, up = grid(port.bounds, 40)
            inputs = cut.inputs(across, up)
            shares = [probabilities(fit, fit.scores_at(inputs)).reshape(-1, 40, 40) for fit in fits]
            marks += [
                Line(*boundaries(across, up, np.log(p + 1e-300)), "shallow", HAIR, strength=0.6)
                for p in shares
            ]
            marks.append(Line(*boundaries(across, up, np.mean(shares, 0)), "exact", THICK))
        elif fits:
            x = cut.samples(port)[:: 1 if cut.shown[0].levels else 2]
            inputs = cut.inputs(x)
            curves = np.array([fit.link.predict(fit.scores_at(inputs)) for fit in fits])
            marks += [
                cut.curve(x, y, port, "shallow", HAIR, strength=0.55) for y in curves.reshape(-1, len(x))
            ]
            marks += [cut.curve(x, y, port, "exact", THICK) for y in curves.mean(0)]
        x, y = cut.places(data.training)
        size = 0.8 * dot_size(len(x))
        points = (
            class_dots(x, y, data.y[data.training], size) if data.classes else [Dots(x, y, "data", size=size)]
        )
        return [*marks, *cut.truth(port)[0], *points]

    def menu(self, frame: Frame) -> Menu:
        return [
            options_for(frame, "display.resample_x") * bool(truth_of(frame.data)),
            *variables_menu(frame.scene),
        ]
