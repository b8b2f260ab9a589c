"""What the two cross-validation cards share."""

from gradlab.core.analyses.folds import USUAL_FOLDS
from gradlab.gui.plotting.figure import Notice, Option
from gradlab.gui.state.frame import Frame
from gradlab.gui.widgets.view import Menu
from gradlab.text.language import tr


def folds_of(frame: Frame) -> int:
    return min(max(frame.scene.folds or USUAL_FOLDS, 2), frame.problem.n)


def too_few(frame: Frame) -> Notice | None:
    return Notice(tr("Cross-validation needs at least two training points.")) if frame.problem.n < 2 else None


def folds_menu(frame: Frame) -> Menu:
    n, now = frame.problem.n, folds_of(frame)
    options = [
        Option(tr("{count} folds").format(count=k), {"folds": k}, k == now) for k in (2, 5, 10) if k < n
    ]
    return [[*options, Option(tr("Leave one out"), {"folds": n}, now == n)]]


def unverified_fold_note() -> str:
    return tr("Some fold's fit is not a verified minimum, so its error may be far off.")
