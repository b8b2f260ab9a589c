"""The points with the exact fit and the current iterate through them."""

from functools import partial
from itertools import product

import numpy as np
from PySide6.QtCore import Qt

from gradlab.core.analyses.closed_form import ClosedForm
from gradlab.core.analyses.likelihood import probabilities
from gradlab.core.analyses.surface import grid
from gradlab.core.fit import BasisFit, Fit
from gradlab.gui.plotting.annotations import Label, OffScreenMarker
from gradlab.gui.plotting.figure import Axes, Figure, Key, Notice, Probe
from gradlab.gui.plotting.marks import (
    MEDIUM,
    THICK,
    THIN,
    Dots,
    Image,
    Line,
    Mark,
    Rectangles,
    Segments,
    blend,
)
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.runs import runners
from gradlab.gui.views.shared.slice import Slice, boundaries, dot_size, selection_ring
from gradlab.gui.views.shared.tools import TOOL_RADIUS, Tools
from gradlab.gui.views.shared.variables import variables_menu
from gradlab.gui.widgets.view import Drag, Menu, Pointer, View, options_for
from gradlab.study.wording import equation
from gradlab.text.language import tr
from gradlab.text.numerals import count, number, percent

_MOST_RESIDUALS, _LONGEST_CAPTION = 300, 34
# The map's grid times the square of the terms: what one frame can afford.
_MAP_BUDGET = 8_000_000


class FitView(View):
    movable = True

    def notice(self, frame: Frame) -> Notice | None:
        return None

    def axes(self, frame: Frame) -> Axes:
        # Take in the usual start, the line y = 0, so that there is a line to drag.
        return Slice(frame).axes([0.0] if frame.scene.solver == "descent" and not frame.data.classes else [])

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        cut, figure = Slice(frame), Figure()
        truth, truth_keys = self.remember(
            "truth", (frame.subject, port, frame.scene.display.truth), lambda: cut.truth(port)
        )
        dots, dot_keys = self.remember(
            "points",
            (frame.data, cut.shown, cut.colouring, cut.adjuster, cut.pair, frame.scene.test.revealed),
            cut.points,
        )
        figure.backdrop = truth
        if frame.solved and not frame.concealed:
            (self._draw_map if cut.is_map else self._draw_curves)(figure, cut, port)
            self._describe(figure, frame)
        elif not len(frame.data):
            figure.marks.append(Label(*port.at(0.5, 0.5), tr("Click to add points"), "muted", (0, 0), 1.2))
        state = frame.data, cut.shown, cut.colouring, cut.adjuster, cut.pair, port
        figure.marks += [
            *dots,
            *cut.lane_names(port),
            *self.remember("strays", state, lambda: cut.strays(port)),
        ]
        figure.marks.sort(key=lambda mark: isinstance(mark, Label | OffScreenMarker))
        figure.legend += truth_keys + dot_keys
        if frame.data.classes and frame.solved and not (frame.concealed or cut.colouring):
            self._ring_mistakes(figure, cut)
        if frame.selected is not None:
            figure.marks.append(selection_ring(*cut.places(frame.selected)))
        rings = tr("Rings go by each point's own values.") * bool(
            cut.hidden and frame.data.classes and not cut.colouring
        )
        figure.note = " ".join(filter(None, [figure.note, cut.held_note, rings]))
        return figure

    def _describe(self, figure: Figure, frame: Frame) -> None:
        figure.caption = equation(frame.problem, self._fits(frame)[-1][0])
        if "coefficients" in frame.scene.display.cards and len(figure.caption) > _LONGEST_CAPTION:
            figure.caption = ""
        if len(figure.caption) > _LONGEST_CAPTION and not frame.data.classes:
            figure.note, figure.caption = f"{figure.caption}.", ""
        if frame.data.classes:
            accuracy = tr("training accuracy {share}").format(share=percent(frame.fit.correct.mean()))
            accuracy = accuracy if frame.fit.weights.any() else tr("all classes equally likely")
            figure.note, figure.caption = figure.caption and f"{figure.caption}.", accuracy

    def _fits(self, frame: Frame) -> list[tuple[Fit, Key]]:
        """Back to front."""
        fits: list[tuple[Fit, Key]] = [
            (
                frame.problem.fit_at(runner.run.weights_at(frame.step)),
                Key(runner.label, runner.colour, width=THIN),
            )
            for runner in runners(frame)[:-1]
        ]
        own = [
            (frame.solution.best, "exact", "dash"),
            (frame.result.normal, "normal", "dashdot"),
            (frame.iterate, "iterate", ""),
        ]
        far = self._far_future(frame)
        # Among results, a descent that is not in front is clutter.
        idle = frame.scene.display.layout == "results" and frame.fit is not frame.iterate
        for fit, colour, dash in sorted(own, key=lambda entry: entry[0] is frame.fit):
            hidden = (colour == "exact" and fit is not frame.fit and not frame.scene.display.exact) or (
                colour == "iterate" and (far or idle)
            )
            if fit and not hidden:
                width = THICK if fit is frame.fit and not far else THIN if fit is frame.iterate else MEDIUM
                fits.append((fit, Key(frame.name_of(colour), colour, dash * (fit is not frame.fit), width)))
        return fits + far

    def _far_future(self, frame: Frame) -> list[tuple[Fit, Key]]:
        rate, display = frame.run.rate, frame.scene.display
        if not ("future" in display.cards and rate.plain and frame.problem.least_squares):
            return []
        steps = np.round([10**display.future])
        fit = ClosedForm(frame.problem, frame.run.weights_at(0), rate.eta).at(steps)
        return [
            (fit, Key(tr("step {step}, by the theorem").format(step=count(steps[0])), "iterate", width=THICK))
        ]

    def _draw_curves(self, figure: Figure, cut: Slice, port: Viewport) -> None:
        frame, fits = cut.frame, self._fits(cut.frame)
        x = cut.samples(port, straight=frame.scene.model.degree < 2 and not frame.data.classes)
        spiky = frame.data.classes and frame.scene.model.degree > 2 and not cut.shown[0].levels
        if spiky and frame.problem.n <= _MOST_RESIDUALS:
            # A probability can spike at one point, between two samples.
            x = np.union1d(x, np.clip(cut.shown[0].numbers(frame.problem.x), x[0], x[-1]))
        if not frame.data.classes:
            figure.marks += self._extrapolation(cut, port) + self._residuals(
                cut, fits[-1][0], fits[-1][1].colour, port
            )
        for (fit, key), level in product(fits, cut.levels):
            inputs = cut.inputs(x, level=level)
            state = fit, inputs.tobytes()
            scores = self.remember(f"{key.colour}{level}", state, partial(fit.scores_at, inputs))
            rows = probabilities(fit, scores)[1 if cut.pair else 0 :] if frame.data.classes else scores
            for index, y in enumerate(rows):
                colour = f"class{frame.problem.classes[index]}" if len(rows) > 1 else key.colour
                colour = colour if level is None else f"class{level + len(frame.data.classes)}"
                figure.marks.append(cut.curve(x, y, port, colour, key.width, key.dash))
            if len(rows) == 1 and not level and (rows.min() > port.bounds[3] or rows.max() < port.bounds[2]):
                figure.marks.append(OffScreenMarker(port.at(0.5, 0)[0], rows[0, 0], key.colour, key.text))
        shown = [
            key
            if (cut.pair or not frame.data.classes) and not cut.colouring
            else Key(key.text, "muted", key.dash, key.width)
            for _, key in fits
        ]
        figure.legend += reversed(shown)

    def _extrapolation(self, cut: Slice, port: Viewport) -> list[Mark]:
        if cut.frame.scene.model.degree < 2 or cut.shown[0].levels:
            return []
        x, (left, right, bottom, top) = cut.shown[0].numbers(cut.frame.problem.x), port.bounds
        marks: list[Mark] = [
            Rectangles(
                [min(left, x.min()), x.max()], bottom, [x.min(), max(right, x.max())], top, "muted", 0.09
            )
        ]
        text = tr("extrapolation")
        on_right = right - x.max() > x.min() - left
        return [
            *marks,
            Label(
                right if on_right else left,
                top if on_right else bottom,
                text,
                "muted",
                (-1, -1) if on_right else (1, 1),
                0.85,
                gap=0.1,
            ),
        ]

    def _residuals(self, cut: Slice, fit: Fit, colour: str, port: Viewport) -> list[Mark]:
        style, some = cut.frame.scene.display.residuals, slice(_MOST_RESIDUALS)
        x, y = cut.places(cut.data.training[some])
        predicted = fit.scores[0, some] - cut.shifts(cut.data.training[some])
        if cut.adjuster and fit is cut.frame.iterate:
            # The points were moved by another fit, so this one's residuals would not end on its curve.
            return []
        colour = "muted" if cut.colouring else colour
        if style == "squares":
            side = np.abs(predicted - y) * port.per_pixel[0] / port.per_pixel[1]
            return [
                Rectangles(
                    x, y, x + np.where(x < port.at(0.5, 0)[0], side, -side), predicted, colour, 0.1, True
                )
            ]
        return [Segments(x, y, x, predicted, colour, strength=0.45)] if style == "bars" else []

    def _draw_map(self, figure: Figure, cut: Slice, port: Viewport) -> None:
        frame = cut.frame
        budget = _MAP_BUDGET * (1 if frame.dragging else 12) / frame.problem.shape[1] ** 2
        finest = (
            48
            if frame.scene.model.degree < 2 and frame.problem.shape[0] == 1
            else 64
            if frame.dragging
            else 110
        )
        size = int(np.clip(np.sqrt(budget), 32, finest))
        across, up = grid(port.bounds, size)
        state, inputs = (port.bounds, size, cut.shown, cut.held.tolist()), cut.inputs(across, up)
        for fit, key in self._fits(frame):
            if isinstance(fit, BasisFit):
                basis = self.remember("basis", (fit.basis, state), partial(fit.basis.at, inputs))
                scores = fit.all_coefficients @ basis
            else:
                scores = self.remember("long scores", (fit, state), partial(fit.scores_at, inputs))
            class_scores = fit.link.class_scores(scores).reshape(-1, size, size)
            figure.marks.append(Line(*boundaries(across, up, class_scores), key.colour, key.width, key.dash))
            figure.legend.insert(0, key)
            if fit is frame.fit:
                shares = probabilities(fit, scores).reshape(-1, size, size)
                colours = [f"class{k}" for k in frame.problem.classes]
                # Squared, so that doubt is pale and not a muddy mixture.
                figure.marks.insert(0, Image(blend(frame.theme, colours, 0.36 * shares**2.2), port.bounds))

    def _ring_mistakes(self, figure: Figure, cut: Slice) -> None:
        # With all weights zero the model has no opinion yet.
        wrong = cut.data.training[~cut.frame.fit.correct & cut.frame.fit.weights.any()]
        size = 1.6 * dot_size(len(cut.data.training))
        figure.marks.append(Dots(*cut.places(wrong[:2000]), "bad", size=size, style="faint"))
        name = tr("training mistake") if cut.data.roles.any() else tr("misclassified")
        figure.legend.append(Key(name, "bad", shape="o", style="faint"))

    def menu(self, frame: Frame) -> Menu:
        own = (
            []
            if frame.data.classes
            else [options_for(frame, "display.residuals"), options_for(frame, "display.truth")]
        )
        return [*own, options_for(frame, "display.exact"), *variables_menu(frame.scene)]

    def press(self, frame: Frame, pointer: Pointer) -> Drag | None:
        return Tools(self.session, Slice(frame)).press(pointer)

    def cursor(self, frame: Frame, pointer: Pointer) -> Qt.CursorShape:
        tools = Tools(self.session, Slice(frame))
        if self.session.tool != "point":
            return Qt.CursorShape.OpenHandCursor if self.session.tool == "pan" else Qt.CursorShape.CrossCursor
        if tools.point_under(pointer) is not None:
            return Qt.CursorShape.SizeAllCursor
        return Qt.CursorShape.SizeVerCursor if tools.line_under(pointer) else Qt.CursorShape.CrossCursor

    def probe(self, frame: Frame, pointer: Pointer) -> Probe | None:
        cut, tool = Slice(frame), self.session.tool
        if tool in ("brush", "erase"):
            size = TOOL_RADIUS * (2 if tool == "brush" else 1)
            return Probe([], marks=[Dots(pointer.x, pointer.y, "muted", size=size, style="faint")])
        if not frame.solved or frame.concealed:
            return None
        row = Tools(self.session, cut).point_under(pointer)
        level = Tools(self.session, cut).level_near(pointer)
        scores = frame.fit.scores_at(
            cut.inputs(pointer.x, pointer.y, level) if row is None else frame.data.x[[row]]
        )
        if not frame.data.classes:
            if row is None:
                return None
            y = frame.data.y[row]
            return Probe(
                [
                    f"y = {number(y)},  ŷ = {number(scores[0, 0])}",
                    f"(ŷ − y)² = {number((scores[0, 0] - y) ** 2)}",
                ]
            )
        bars = []
        for k, p in zip(
            frame.problem.classes, np.nan_to_num(probabilities(frame.fit, scores)[:, 0]), strict=True
        ):
            error = "" if row is None else f"   p − y = {number(round(p - (frame.data.y[row] == k), 3), 3)}"
            bars.append(
                (frame.data.classes[k], float(p), f"class{k}", f"p = {number(round(p, 3), 3)}{error}")
            )
        if cut.colouring and row is None and level is not None:
            return Probe([f"{cut.colouring.name} = {cut.colouring.levels[level]}"], bars)
        return Probe([], bars)
