"""Every weight by name, in the data's units and standardised."""

import numpy as np
from PySide6.QtCore import Qt

from gradlab.core.analyses.scores import standardised_weights
from gradlab.gui.plotting.boxes import Typesetter
from gradlab.gui.plotting.figure import Figure
from gradlab.gui.plotting.sheet import Sheet
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.view_session import ViewSession
from gradlab.gui.widgets.view import Drag, Pointer, View
from gradlab.study.report import centred
from gradlab.study.wording import codings, modelled, unseen_level_notes
from gradlab.text.language import tr
from gradlab.text.numerals import number

_LONGEST_NAME, _MOST_CODINGS = 30, 3


class CoefficientsView(View):
    """Rows that do not fit are on further pages, which a click turns."""

    reports_the_fit = True

    def __init__(self, session: ViewSession) -> None:
        super().__init__(session)
        self._pages = 1

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        problem, setter = frame.problem, Typesetter(frame.theme)
        raw, scaled = (
            np.ravel(centred(problem, frame.fit, w))
            for w in (frame.fit.raw, standardised_weights(problem, frame.fit))
        )
        room = max(int(port.height / (1.25 * frame.theme.em)) - 1, 2)
        self._pages = -(-len(raw) // room)
        page = self.session.pose(self.name, 0) % self._pages
        shown = range(page * room, min((page + 1) * room, len(raw)))
        heads = [tr("class")] * (problem.outputs > 1) + [tr("term"), tr("weight"), tr("standardised")]
        rows = [[setter.text(head, "muted") for head in heads]]
        for index in shown:
            output, term = divmod(index, problem.shape[1])
            name, owner = (
                problem.features.terms[term] if term else tr("intercept"),
                problem.classes[output : output + 1],
            )
            name = name if len(name) <= _LONGEST_NAME else f"{name[:14]}…{name[-15:]}"
            cells = [
                setter.text(frame.data.classes[k][:14], f"class{k}") for k in owner if problem.outputs > 1
            ]
            cells += [setter.text(name), setter.text(number(raw[index]), frame.fit_colour, bold=True)]
            rows.append([*cells, setter.text(number(scaled[index], 3))])
        notes = [
            tr("Standardised weights are those of terms rescaled to mean 0 and standard deviation 1."),
            *unseen_level_notes(frame.data),
            *codings(frame.data)[:_MOST_CODINGS],
        ]
        figure = Figure(
            [Sheet(setter.grid(rows, 1.1, 0.1, [0.0] * (len(heads) - 2) + [1.0, 1.0], least=3.5), 2.0)],
            caption=f"{modelled(problem)}, {frame.fit_name}",
        )
        if self._pages > 1:
            part = tr("Weights {first} to {last} of {all}.").format(
                first=shown[0] + 1, last=shown[-1] + 1, all=len(raw)
            )
            notes.insert(0, part)
            figure.hint = tr("click for more")
        figure.note = " ".join(notes)
        return figure

    def cursor(self, frame: Frame, pointer: Pointer) -> Qt.CursorShape | None:
        return Qt.CursorShape.PointingHandCursor if self._pages > 1 else None

    def press(self, frame: Frame, pointer: Pointer) -> Drag:
        self.session.set_pose(self.name, self.session.pose(self.name, 0) + 1)
        return Drag()
