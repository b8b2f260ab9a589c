"""The words around the data plot: its headline, its guide and its note."""

from gradlab.core.data.dataset import Role
from gradlab.gui.plotting.figure import Figure, Headline
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.views.shared.point_marks import covered_note
from gradlab.gui.views.shared.runs import loss_headline
from gradlab.gui.views.shared.score_plane import ScorePlane
from gradlab.gui.views.shared.slice import Slice
from gradlab.gui.widgets.view import View
from gradlab.study.wording import sentences, stand_in_note
from gradlab.text.language import tr
from gradlab.text.numerals import number, percent


def _descent_instead(frame: Frame) -> str:
    note = tr("There is no exact solution to show, so this is the descent ({optimiser}).")
    note = note.format(optimiser=tr(frame.run.descent.optimiser.title))
    return note if frame.own_step else note + " " + tr("Press Play.")


def note_under(figure: Figure, cut: Slice) -> str:
    frame = cut.frame
    by_scores = isinstance(cut, ScorePlane)
    rings_differ = cut.hidden and figure.layers.get("mistakes") and not by_scores
    return sentences(
        _descent_instead(frame) if frame.falls_back_on_descent else "",
        stand_in_note() if figure.layers.get("exact") and frame.solution.stand_in else "",
        cut.explanation if isinstance(cut, ScorePlane) else cut.held_note,
        tr("A ring marks a mistake at the point's own values.") if rings_differ else "",
        tr("Kept set-ups are drawn on the map of two features.") if by_scores and frame.scene.kept else "",
        covered_note(cut),
    )


def _guide(frame: Frame) -> str:
    """Return how to read the plot, if J is just the mean square of the bars."""
    scene = frame.scene
    plain = frame.problem.least_squares and not (scene.model.ridge or scene.colouring)
    if not (plain and scene.display.residuals == "bars"):
        return ""
    if frame.awaits_descent:
        return tr(
            "The bars are the residuals, and J is their mean square. "
            "The green line has the least J, called J*."
        )
    return tr(
        "The orange line is the model's prediction of y. The bars are the residuals, and J "
        "is their mean square."
    )


def _exact_headline(view: View, frame: Frame) -> Headline:
    """Return the validation loss, or J if no points are held out for validation."""
    fit = frame.fit
    error = view.remember("error", fit, lambda: frame.problem.error(fit, frame.data.rows(Role.VALIDATION)))
    if error is not None:
        return Headline(tr("validation loss {value}").format(value=number(error)), "validation")
    objective = fit.loss + float(frame.problem.penalty.value(fit.weights))
    # Beside the descent's own J, on another card, the least one needs its star.
    symbol = "J*" if frame.awaits_descent and fit is frame.exact else "J"
    return Headline(f"{symbol} = {number(objective)}", frame.fit_colour)


def _add_training_loss(figure: Figure, frame: Frame, port: Viewport) -> None:
    """Put the training loss in the heading, or on the plot while the validation points are drawn."""
    text = tr("training loss {value}").format(value=number(frame.fit.loss))
    if len(frame.data.rows(Role.VALIDATION)) and figure.draws("held-out"):
        figure.marks.append(Label(*port.at(0.5, 0.08), text, "data", (0, 0), 1.2, bold=True))
    else:
        figure.headline = Headline(text, "data")


def describe(view: View, figure: Figure, frame: Frame, port: Viewport) -> None:
    """Give the figure the number that matters, unless another card has it."""
    cards = frame.scene.display.cards
    if frame.data.classes and frame.fit.is_blank:
        figure.caption = tr("all classes equally likely")
    elif frame.data.classes:
        text = tr("training: {share} right") if frame.data.roles.any() else tr("{share} right")
        figure.headline = Headline(text.format(share=percent(frame.correct.mean())), frame.fit_colour)
    elif frame.fit is frame.iterate:
        figure.headline = None if "future" in cards else loss_headline(frame, "fit")
        figure.guide = _guide(frame)
    elif not {"by-degree", "by-ridge", "scores"} & set(cards):
        figure.headline = _exact_headline(view, frame)
        figure.guide = _guide(frame) if frame.awaits_descent else ""
        if figure.draws("training-error", usual=False):
            _add_training_loss(figure, frame, port)
    if figure.layers.get("bells"):
        figure.guide = tr(
            "Each bell lies on its side. The bar from a point to its bell is that point's density."
        )
