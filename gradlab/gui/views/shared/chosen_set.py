"""The set of points on which a classifier's decisions are counted."""

from gradlab.core.analyses.decisions import scored_set
from gradlab.core.arrays import Array, Indices
from gradlab.core.data.dataset import Role
from gradlab.gui.state.frame import Frame
from gradlab.gui.widgets.view import Menu, View, options_for
from gradlab.text.language import tr


def _open_sets(frame: Frame) -> list[Role]:
    roles = [role for role in Role if role != Role.TEST or frame.scene.test.revealed]
    return [role for role in roles if len(frame.problem.scorable(frame.data.rows(role)))]


def chosen_set(view: View, frame: Frame) -> tuple[Role, Array, Indices]:
    """With its scores and true classes. A set that is missing or sealed gives way to the training points."""
    role = Role[frame.scene.display.points.upper()]
    role = role if role in _open_sets(frame) else Role.TRAINING
    return role, *view.remember("set", (frame.fit, role), lambda: scored_set(frame.problem, frame.fit, role))


def set_name(role: Role) -> str:
    return (tr("Training points"), tr("Validation points"), tr("Test points"))[role]


def sets_menu(frame: Frame) -> Menu:
    options, roles = options_for(frame, "display.points"), _open_sets(frame)
    return [[options[role] for role in roles]] if len(roles) > 1 else []
