"""Adding, choosing and moving points without a mouse."""

import numpy as np

from gradlab.core.data.dataset import Role
from gradlab.gui.plotting.figure import span
from gradlab.gui.state.view_session import WidgetSession
from gradlab.text.refusals import Refusal

# One press moves this share of the points' range.
_STRIDE = 0.02


def add_point(session: WidgetSession) -> None:
    """In the middle of the others, and selected, ready to be moved."""
    data = session.scene.data
    x = np.median(data.x[data.training], axis=0) if len(data.training) else np.full(len(data.features), 0.5)
    for variable in data.coded:
        x[variable.columns] = data.typical_row()[variable.columns]
    if data.classes:
        y = float(session.paint_class)
    else:
        y = float(np.median(data.y[data.training])) if len(data.training) else 2.5
    try:
        data = (data.with_classes_up_to(int(y)) if data.classes else data).adding(
            x[None], np.array([y], float)
        )
    except Refusal as refusal:
        session.notify(str(refusal), problem=True)
        return
    session.edit({"points": data})
    session.select(len(data) - 1)


def delete_point(session: WidgetSession) -> None:
    if session.selected is not None:
        session.edit({"points": session.scene.data.without([session.selected])})


def select_neighbour(session: WidgetSession, direction: int) -> None:
    """From left to right."""
    scene = session.scene
    if len(rows := scene.data.training):
        order = rows[np.argsort(scene.shown_variables[0].numbers(scene.data.x[rows]), kind="stable")].tolist()
        place = order.index(session.selected) + direction if session.selected in order else min(direction, 0)
        session.select(order[place % len(order)])


def move_point(session: WidgetSession, across: int, up: int) -> None:
    scene = session.scene
    row = session.selected
    if row is None:
        return
    data = scene.data
    shown = scene.shown_variables
    visible = (data.roles != Role.TEST) | scene.test.revealed
    x = data.x[row].copy()
    y = data.y[row]
    for variable, direction in zip(shown, (across, up), strict=False):
        stride = 1 if variable.levels else _STRIDE * np.ptp(span(variable.numbers(data.x[visible])))
        variable.put(x, variable.numbers(x) + direction * stride)
    if not data.classes:
        y += up * _STRIDE * np.ptp(span(data.y[visible]))
    elif len(shown) == 1:
        y = np.clip(y + up, 0, len(data.classes) - 1)
    session.edit({"points": data.moving(row, np.clip(x, -1e140, 1e140), float(np.clip(y, -1e140, 1e140)))})


def change_class(session: WidgetSession) -> None:
    data = session.scene.data
    row = session.selected
    if data.classes and row is not None:
        session.edit({"points": data.moving(row, data.x[row], (data.y[row] + 1) % len(data.classes))})


def move_start(session: WidgetSession, across: int, up: int) -> None:
    """Along the first two weights, by a share of the way to the optimum."""
    frame = session.frame
    if frame and frame.solved:
        start = frame.problem.start(session.scene.start)
        stride = 2.5 * _STRIDE * max(np.abs(frame.exact.weights[0, :2]).max() if frame.exact else 1.0, 1e-3)
        start[0, :2] += stride * np.array([across, up])[: start.shape[1]]
        session.edit({"start": frame.problem.fit_at(start).raw.tolist()})
