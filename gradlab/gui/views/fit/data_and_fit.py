"""The points with the exact fit and the current iterate through them."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import Qt

from gradlab.core.analyses.likelihood import probabilities
from gradlab.core.analyses.surface import ties
from gradlab.core.arrays import Array
from gradlab.core.data.batches import batch_rows
from gradlab.core.data.dataset import Role
from gradlab.core.data.generators import function_of
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.figure import Axes, Figure, Key, Notice, Option, Probe
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import THICK, Mark, xy
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.fit.bands import add_bands, band_heights
from gradlab.gui.views.fit.bells import bells, densities
from gradlab.gui.views.fit.captions import describe, note_under
from gradlab.gui.views.fit.class_map import ClassMap
from gradlab.gui.views.fit.comparisons import ghosts, least_squares, least_squares_mistakes, true_boundary
from gradlab.gui.views.fit.curves import (
    curves,
    extrapolation,
    first_terms,
    residuals,
    score_line,
    threshold,
    tied_lines,
    validation_residuals,
)
from gradlab.gui.views.fit.ghost import old_fit, old_least_squares, old_points
from gradlab.gui.views.fit.guessed import compare_boundary, compare_curve
from gradlab.gui.views.fit.measurements import add_measurements, outlier, prediction
from gradlab.gui.views.fit.probing import hovering, is_probing, probe_marks, row_under
from gradlab.gui.views.fit.shown_fits import Shown, shown_fits, with_equation
from gradlab.gui.views.network.on_the_data import (
    score_on_the_curve,
    selected_unit,
    shares_of_units,
    unit_lines,
)
from gradlab.gui.views.shared.point_marks import (
    clashes,
    dot_size,
    is_crowd,
    lane_names,
    points_of,
    selected_point,
    strays,
    true_function,
)
from gradlab.gui.views.shared.score_plane import ScorePlane, hides_features, shows_scores
from gradlab.gui.views.shared.slice import Slice
from gradlab.gui.views.shared.tools import TOOL_RADIUS, Tools
from gradlab.gui.views.shared.variables import variables_menu
from gradlab.gui.widgets.view import Drag, Menu, Pointer, View, options_for
from gradlab.study.comparing import Overlay
from gradlab.study.scene.moves import with_card
from gradlab.study.wording import sentences
from gradlab.text.language import tr
from gradlab.text.numerals import number


def _plane(frame: Frame) -> Slice:
    """The probe is a place among the features, so while it is in use they are the axes."""
    cut = Slice(frame)
    return ScorePlane(frame, frame.fit) if shows_scores(cut) and not is_probing(frame) else cut


def _starting_heights(cut: Slice) -> Array:
    """Return heights of the curve that a descent starts from, for the frame to take in."""
    frame, scene = cut.frame, cut.frame.scene
    if scene.solver != "descent" or frame.data.classes or not frame.chosen_layers.draws("iterate"):
        return np.zeros(0)
    if frame.solved and not frame.problem.model.linear:
        across = np.quantile(cut.places(frame.data.training)[0], np.linspace(0, 1, 17), method="nearest")
        return frame.problem.fit_at(frame.run.weights_at(0)).scores_at(cut.inputs(across)).ravel()
    # The usual start is the line y = 0, which must be in sight to be dragged.
    return np.zeros(0 if scene.start else 1)


def _bring_fits_forward(figure: Figure) -> None:
    """Move the fits in front of the points, with a pale edge that sets each solid line off from them."""
    fits = [mark for layer in ("exact", "iterate") for mark in figure.layers.get(layer) or ()]
    moved = {id(mark) for mark in fits}
    edges = [
        replace(mark, colour="card", width=1.8 * mark.width)
        for mark in fits
        if isinstance(mark, Line) and not mark.dash
    ]
    figure.marks = [*(mark for mark in figure.marks if id(mark) not in moved), *edges, *fits]


class FitView(View):
    overlay = Overlay.CURVE

    movable = True
    takes_points = True

    def notice(self, frame: Frame) -> Notice | None:
        return None

    def axes(self, frame: Frame) -> Axes:
        cut = _plane(frame)
        return cut.axes(np.append(_starting_heights(cut), band_heights(cut)))

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        cut = _plane(frame)
        figure = Figure(choice=frame.layers)
        if isinstance(cut, ScorePlane):
            self._draw_on_the_scores(figure, cut, port)
        elif frame.solved:
            self._draw_model(figure, cut, port)
        elif not len(frame.data):
            invitation = Label(*port.at(0.5, 0.5), tr("Click to add points"), "muted", side=(0, 0), size=1.2)
            figure.marks.append(invitation)
        if frame.scene.frozen and not isinstance(cut, ScorePlane):
            figure.add("frozen", partial(ghosts, cut, port))
        self._draw_points(figure, cut, port)
        if frame.solved:
            self._draw_over_the_points(figure, cut)
        if is_probing(frame) and not frame.concealed:
            figure.marks += probe_marks(cut, frame.scene.probed, port, "text")
        elif frame.solved and not (frame.data.classes and cut.is_map):
            figure.add("probe", partial(prediction, figure, cut, port), usual=False)
        figure.marks += self._selection(cut)
        figure.note = sentences(note_under(figure, cut), figure.note)
        if hides_features(cut) and not is_probing(frame):
            figure.buttons = [option for option in self._maps(frame) if not option.checked]
        return figure

    def _draw_points(self, figure: Figure, cut: Slice, port: Viewport) -> None:
        frame = cut.frame
        placed_by = frame.fit if isinstance(cut, ScorePlane) else cut.adjuster
        state = frame.data, cut.shown, cut.colouring, placed_by, cut.pair, frame.scene.test.revealed
        points = self.remember("points", state, lambda: {role: points_of(cut, role) for role in Role})
        if frame.data.roles.any():
            figure.add("held-out", [*points[Role.VALIDATION], *points[Role.TEST]])
        out_of_view = self.remember("strays", (state, port), lambda: strays(cut, port))
        figure.add("points", [*points[Role.TRAINING], *lane_names(cut, port), *out_of_view])
        if frame.data.classes:
            figure.add("clashes", partial(clashes, cut), usual=False)

    def _draw_over_the_points(self, figure: Figure, cut: Slice) -> None:
        frame = cut.frame
        crowded = is_crowd(len(frame.data.training))
        if frame.data.classes and not cut.colouring:
            # With all weights zero the model has no opinion yet. In a crowd, rings merge and look like more.
            usual = not frame.fit.is_blank and not crowded
            figure.add("mistakes", partial(self._mistakes, cut), usual=usual)
        if crowded:
            _bring_fits_forward(figure)
        handles = Tools(self.session, cut).handles()
        if handles is not None:
            figure.add("handles", [Dots(*xy(handles), "iterate", shape="d", size=1.05, style="hollow")])
        if frame.run.rate.batch and frame.fit is frame.iterate:
            figure.add("batch", partial(self._batch, cut))

    def _selection(self, cut: Slice) -> list[Mark]:
        """Return a ring around the selected point, or else around the one that the graph works through."""
        frame = cut.frame
        if frame.selected is not None:
            return selected_point(cut, frame.selected)
        if frame.solved and "graph" in frame.scene.display.cards:
            return selected_point(cut, int(frame.data.training[frame.example]))
        return []

    def _maps(self, frame: Frame) -> list[Option]:
        return [option for option in options_for(frame, "display.map") if isinstance(option, Option)]

    def _draw_on_the_scores(self, figure: Figure, plane: ScorePlane, port: Viewport) -> None:
        """Only the fit in front, since another fit would put the points elsewhere."""
        frame = plane.frame
        figure.add("probabilities", partial(plane.shading, port))
        key = Key(frame.fit_name, frame.fit_colour, width=THICK)
        layer = "iterate" if frame.fit is frame.iterate else "exact"
        figure.add(layer, [*plane.boundaries(port, frame.fit_colour), key])
        describe(self, figure, frame, port)

    def _draw_model(self, figure: Figure, cut: Slice, port: Viewport) -> None:
        frame = cut.frame
        fits = shown_fits(frame, figure)
        classes = ClassMap(self, cut, port) if cut.is_map else None
        if classes:
            figure.add("probabilities", partial(classes.shading, frame.fit))
            if frame.data.recipe and frame.data.recipe.formula:
                figure.add("truth", partial(true_boundary, cut, port))
        elif frame.data.classes:
            self._draw_threshold(figure, cut, port)
        else:
            self._draw_behind(figure, cut, fits, port)
        if frame.problem.network:
            self._draw_units(figure, cut, port)
        elif frame.problem.outputs == 1 and frame.problem.model.linear and not frame.problem.least_squares:
            for marks in (old_least_squares, least_squares):
                figure.add("least-squares", partial(marks, cut, port), usual=False)
            if frame.data.classes:
                figure.add("least-squares-mistakes", partial(least_squares_mistakes, cut), usual=False)
        figure.legend[:0] = self._keys(figure, cut, fits)
        figure.include(old_fit(self, cut, port))
        for shown in fits:
            figure.add(shown.layer, classes.boundary(shown) if classes else curves(self, cut, shown, port))
        # A point may have moved along a fit, which must not hide its arrow.
        figure.include(old_points(cut))
        if frame.problem.network:
            figure.add("iterate", partial(selected_unit, cut, port))
            if cut.is_map:
                figure.add("unit-lines", partial(unit_lines, cut, port), usual=False)
        if not cut.is_map and len(ties(frame.solution)):
            figure.add("ties", partial(tied_lines, cut, port), usual=bool(figure.layers.get("exact")))
        describe(self, figure, frame, port)

    def _keys(self, figure: Figure, cut: Slice, fits: list[Shown]) -> list[Key]:
        """Return each fit's key, from front to back. It is grey if the fit's curves have many colours."""
        frame = cut.frame
        equations = figure.draws("equations", usual="coefficients" not in frame.scene.display.cards)
        one_colour = cut.is_map or ((cut.pair or not frame.data.classes) and not cut.colouring)
        keys = []
        for shown in reversed(fits):
            key = shown.key
            if equations:
                written = partial(with_equation, shown, frame, self.room.width())
                key = self.remember(
                    f"{shown.layer} {key.colour} key", (shown, self.room, frame.theme), written
                )
            keys.append(key if one_colour else replace(key, colour="muted"))
        return keys

    def _draw_threshold(self, figure: Figure, cut: Slice, port: Viewport) -> None:
        frame = cut.frame
        if frame.problem.outputs == 1 and not (cut.colouring or cut.shown[0].levels):
            figure.add("threshold", partial(threshold, cut, port), usual=not frame.fit.is_blank)
            figure.add("score", partial(score_line, cut, port), usual=False)

    def _draw_units(self, figure: Figure, cut: Slice, port: Viewport) -> None:
        if not (cut.is_map or cut.data.classes or cut.colouring):
            figure.add(
                "units", partial(shares_of_units, cut, port), usual="network" in cut.frame.scene.display.cards
            )
            figure.add("unit-score", partial(score_on_the_curve, cut, port), usual=False)

    def _draw_behind(self, figure: Figure, cut: Slice, fits: list[Shown], port: Viewport) -> None:
        frame = cut.frame
        if not cut.shown[0].levels:
            curved = frame.problem.formula is not None or not frame.problem.features.map.straight
            figure.add("extrapolation", partial(extrapolation, cut, port), curved)
            if frame.problem.model.linear:
                figure.add("terms", partial(first_terms, cut, port), usual=False)
        add_bands(figure, cut, port)
        if function_of(frame.data.recipe):
            figure.add("truth", partial(true_function, cut, port), usual=frame.scene.display.truth)
        if frame.problem.model.linear and not cut.hidden:
            own_fits = [shown for shown in fits if shown.layer != "pins"]
            figure.add("outlier", partial(outlier, cut, own_fits), usual=False)
        if fits and fits[-1].layer != "pins":
            figure.add("residuals", partial(residuals, cut, fits[-1], port))
            figure.add(
                "validation-residuals", partial(validation_residuals, cut, fits[-1], port), usual=False
            )
            beside_its_bars = "likelihood" in frame.scene.display.cards
            figure.add("bells", partial(bells, cut, fits[-1], port), usual=beside_its_bars)
            own = [shown for shown in fits if not shown.other_problem]
            figure.add("densities", partial(densities, cut, own, port), usual=False)
            add_measurements(figure, cut, fits[-1], port)

    def _mistakes(self, cut: Slice) -> list[Mark | Key]:
        wrong = cut.data.training[~cut.frame.correct]
        rings = Dots(*cut.places(wrong), "bad", size=1.6 * dot_size(len(cut.data.training)), style="faint")
        name = tr("training mistake") if cut.data.roles.any() else tr("misclassified")
        return [rings, Key(name, "bad", shape="o", style="faint")]

    def _batch(self, cut: Slice) -> list[Mark | Key]:
        frame, size = cut.frame, cut.frame.run.rate.batch or 0
        rows = cut.data.training[batch_rows(frame.problem.n, size, frame.scene.descent.seed, frame.own_step)]
        rings = Dots(*cut.places(rows[:2000]), "normal", size=1.9 * dot_size(frame.problem.n), style="ring")
        return [rings, Key(tr("the next step's batch"), "normal", shape="o", style="ring")]

    def _on_the_threshold(self, frame: Frame, pointer: Pointer) -> bool:
        near = pointer.distances(pointer.x, frame.scene.threshold) < 0.4 * frame.theme.em
        return bool(
            near
            and "threshold" in frame.scene.display.cards
            and frame.data.classes
            and not Slice(frame).is_map
        )

    def glides(self, frame: Frame) -> bool:
        return True

    def menu(self, frame: Frame) -> Menu:
        whole = Option(tr("Show every weight"), with_card(frame.scene, "coefficients", beside=self.name))
        return [
            [] if frame.data.classes else options_for(frame, "display.residuals"),
            [whole],
            *variables_menu(frame.scene),
        ]

    def press(self, frame: Frame, pointer: Pointer) -> Drag | None:
        cut = _plane(frame)
        tools = Tools(self.session, cut)
        if isinstance(cut, ScorePlane):
            return self._select(tools, pointer)

        def move(pointer: Pointer) -> None:
            if is_probing(frame):
                self.session.edit({"probe": row_under(cut, pointer).tolist()})
            else:
                self.session.edit({"threshold": round(min(max(pointer.y, 0), 1), 2)})

        special = is_probing(frame) or self._on_the_threshold(frame, pointer)
        if not special or self.session.tool != "point" or tools.point_under(pointer) is not None:
            return tools.press(pointer)
        move(pointer)
        return Drag(move)

    def _select(self, tools: Tools, pointer: Pointer) -> Drag | None:
        """A place among the scores does not say what a point's features are, so nothing is edited there."""
        if self.session.tool == "pan":
            return None
        if self.session.tool == "point" and (row := tools.point_under(pointer)) is not None:
            self.session.select(row)
        elif self.session.mode.allowed.adding_points:
            self.session.notify(tr("To change the points here, first place them by two features."))
        return Drag()

    def compare_guess(self, figure: Figure, frame: Frame, port: Viewport, places: Array) -> str:
        cut = _plane(frame)
        if cut.is_map:
            return compare_boundary(figure, cut, places) if len(places) == 2 else ""
        return compare_curve(figure, cut, port, places)

    def cursor(self, frame: Frame, pointer: Pointer) -> Qt.CursorShape:
        cut = _plane(frame)
        tools = Tools(self.session, cut)
        if isinstance(cut, ScorePlane) and self.session.tool != "pan":
            over_a_point = tools.point_under(pointer) is not None
            return Qt.CursorShape.PointingHandCursor if over_a_point else Qt.CursorShape.ArrowCursor
        if self.session.tool != "point":
            return Qt.CursorShape.OpenHandCursor if self.session.tool == "pan" else Qt.CursorShape.CrossCursor
        if tools.point_under(pointer) is not None and tools.handle_under(pointer) is None:
            return Qt.CursorShape.SizeAllCursor
        if self._on_the_threshold(frame, pointer) or (tools.line_under(pointer) and not is_probing(frame)):
            return Qt.CursorShape.SizeVerCursor
        return (
            Qt.CursorShape.CrossCursor
            if self.session.mode.allowed.adding_points
            else Qt.CursorShape.ArrowCursor
        )

    def probe(self, frame: Frame, pointer: Pointer) -> Probe | None:
        cut, tool = _plane(frame), self.session.tool
        if tool in ("brush", "erase") and not isinstance(cut, ScorePlane):
            size = TOOL_RADIUS * (2 if tool == "brush" else 1)
            return Probe([], marks=[Dots(pointer.x, pointer.y, "muted", size=size, style="faint")])
        if not frame.solved or frame.concealed:
            return None
        if is_probing(frame):
            return hovering(cut, pointer)
        row = Tools(self.session, cut).point_under(pointer)
        if row is None and isinstance(cut, ScorePlane):
            return None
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
                    f"ℓ = {number(frame.problem.loss.value(scores, np.array([[y]]))[0])}",
                ]
            )
        bars = []
        for k, p in zip(
            frame.problem.classes, np.nan_to_num(probabilities(frame.fit, scores)[:, 0]), strict=True
        ):
            error = "" if row is None else f"   ŷ − y = {number(round(p - (frame.data.y[row] == k), 3), 3)}"
            bars.append(
                (frame.data.classes[k], float(p), f"class{k}", f"ŷ = {number(round(p, 3), 3)}{error}")
            )
        if cut.colouring and row is None and level is not None:
            return Probe([f"{cut.colouring.name} = {cut.colouring.levels[level]}"], bars)
        return Probe([], bars)
