"""The views that a card can show, and the named sets of cards."""

from dataclasses import dataclass
from enum import Flag, auto

from gradlab.text.language import tr_later

MOST_CARDS = 4


class Need(Flag):
    """What a view needs of a scene. Its menu entry, its notice and the solver's scheduling follow from it."""

    NOTHING = 0
    CLASSES = auto()
    LEAST_SQUARES = auto()
    OPTIMUM = auto()
    PLAIN_DESCENT = auto()
    TWO_WEIGHTS = auto()
    # It shows steps beyond the playhead.
    WHOLE_RUN = auto()


@dataclass(frozen=True)
class ViewName:
    title: str
    tip: str
    needs: Need


# In the groups of a card's menu.
VIEW_GROUPS: tuple[dict[str, ViewName], ...] = (
    {
        "fit": ViewName(
            tr_later("Data and fit"),
            tr_later(
                "The points, with the current iterate (orange) and the exact "
                "fit (green). ŷ is the prediction."
            ),
            Need.NOTHING,
        ),
        "surface": ViewName(
            tr_later("Loss surface"),
            tr_later(
                "Contours of the mean loss J over the weights w. w* is the "
                "optimum, and −∇J the steepest way down."
            ),
            Need.WHOLE_RUN,
        ),
        "bowl": ViewName(
            tr_later("The bowl in 3-D"),
            tr_later("The mean loss J as a height over two weights."),
            Need.TWO_WEIGHTS | Need.WHOLE_RUN,
        ),
        "loss": ViewName(
            tr_later("Loss"),
            tr_later(
                "The mean loss J at each step. J − J* is what is left to gain, and ‖w "
                "− w*‖ the distance from the optimum."
            ),
            Need.WHOLE_RUN,
        ),
        "weights": ViewName(
            tr_later("Weights against step"),
            tr_later("Each weight at each step. w₀ is the bias, and ‖w‖ the length of them all."),
            Need.WHOLE_RUN,
        ),
        "predicted": ViewName(
            tr_later("Predicted against actual"),
            tr_later("What the model predicts for each training point, against the truth."),
            Need.NOTHING,
        ),
        "coefficients": ViewName(
            tr_later("Table of weights"),
            tr_later("Each weight in the data's units, and what it would be with every term standardised."),
            Need.NOTHING,
        ),
        "scores": ViewName(
            tr_later("Scores"),
            tr_later(
                "RMSE is the root of the mean squared error, and R² the share of y's variance that the "
                "fit accounts for. A ? is a sealed test score."
            ),
            Need.NOTHING,
        ),
        "points": ViewName(
            tr_later("Table of points"),
            tr_later(
                "z is a point's score and ŷ the prediction made from it. Type in a cell to change the point."
            ),
            Need.NOTHING,
        ),
    },
    {
        "step": ViewName(
            tr_later("This step"),
            tr_later("The update rule with this step's numbers. a is the prediction, and ∇J the gradient."),
            Need.NOTHING,
        ),
        "normal": ViewName(
            tr_later("Normal equations"),
            tr_later("The linear system whose solution is the optimum w*. X has a row for each point."),
            Need.LEAST_SQUARES | Need.OPTIMUM,
        ),
        "projection": ViewName(
            tr_later("Projection"),
            tr_later(
                "All the targets y and all the predictions Xw as two vectors. r is the residual between them."
            ),
            Need.LEAST_SQUARES | Need.OPTIMUM,
        ),
        "modes": ViewName(
            tr_later("Error along each eigenvector"),
            tr_later(
                "w − w* along the axes of the bowl. λᵢ is the curvature along "
                "axis i, an eigenvalue of the Hessian."
            ),
            Need.OPTIMUM | Need.WHOLE_RUN,
        ),
        "rate": ViewName(
            tr_later("Rate against η"),
            tr_later(
                "The share of the error that one step leaves. L and μ are the largest and least curvature."
            ),
            Need.OPTIMUM | Need.PLAIN_DESCENT,
        ),
        "conditioning": ViewName(
            tr_later("Conditioning"),
            tr_later("κ = L/μ is 1 for a round bowl, and large for a narrow valley."),
            Need.OPTIMUM,
        ),
        "race": ViewName(
            tr_later("Race of the runs"),
            tr_later("How many steps each run takes to reach the optimum."),
            Need.WHOLE_RUN,
        ),
        "future": ViewName(
            tr_later("The far future"),
            tr_later("The errors after more steps than any computer could take."),
            Need.LEAST_SQUARES | Need.PLAIN_DESCENT,
        ),
    },
    {
        "by-degree": ViewName(
            tr_later("Error against degree"),
            tr_later(
                "The exact fit's mean loss on the points it learnt from, and on new ones, at each degree."
            ),
            Need.NOTHING,
        ),
        "by-ridge": ViewName(
            tr_later("Error against λ"),
            tr_later("The same errors as the penalty λ on large weights grows."),
            Need.NOTHING,
        ),
        "errors": ViewName(
            tr_later("Table of errors"),
            tr_later("The errors of several models. Click a row to use it. A ? is a sealed test score."),
            Need.NOTHING,
        ),
        "fan": ViewName(
            tr_later("Fan of refits"),
            tr_later("The same model fitted to other samples: the spread is its variance."),
            Need.NOTHING,
        ),
        "parts": ViewName(
            tr_later("Bias and variance"),
            tr_later(
                "Bias² is the error of the mean fit, variance the spread around "
                "it, and noise what no fit can remove."
            ),
            Need.LEAST_SQUARES,
        ),
        "shrinkage": ViewName(
            tr_later("Weights against λ"),
            tr_later("The exact fit's weights as the penalty λ grows."),
            Need.NOTHING,
        ),
        "bars": ViewName(
            tr_later("Weights as bars"),
            tr_later("The weights of the fit in front, on an axis that is logarithmic away from zero."),
            Need.NOTHING,
        ),
    },
    {
        "sigmoid": ViewName(
            tr_later("Sigmoid"),
            tr_later("σ turns a score z into a probability. σ′ is its slope."),
            Need.CLASSES,
        ),
        "branches": ViewName(
            tr_later("Loss of one point"),
            tr_later("A point's loss ℓ is −log of the probability given to its own label."),
            Need.CLASSES,
        ),
        "likelihood": ViewName(
            tr_later("Likelihood"),
            tr_later("Pᵢ is the probability given to point i's own label, and the likelihood their product."),
            Need.CLASSES,
        ),
        "graph": ViewName(
            tr_later("Computation graph"),
            tr_later(
                "Values flow forward to the loss ℓ, and its derivatives flow "
                "back to the weights w and the bias b."
            ),
            Need.NOTHING,
        ),
    },
)
VIEW_NAMES = {name: words for group in VIEW_GROUPS for name, words in group.items()}
VIEW_TITLES = {name: words.title for name, words in VIEW_NAMES.items()}


@dataclass(frozen=True)
class Layout:
    title: str
    cards: tuple[str, ...]
    solver: str = "descent"
    theory: bool = False
    needs_classes: bool = False
    needs_held_out: bool = False


LAYOUTS = {
    "descent": Layout(tr_later("Descent"), ("fit", "surface", "loss", "modes")),
    "convergence": Layout(tr_later("Convergence"), ("surface", "rate", "loss", "step"), theory=True),
    "overfitting": Layout(
        tr_later("Overfitting"), ("fit", "by-degree", "errors", "parts"), "exact", needs_held_out=True
    ),
    "likelihood": Layout(
        tr_later("Likelihood"), ("fit", "likelihood", "sigmoid", "graph"), needs_classes=True
    ),
    "results": Layout(tr_later("Results"), ("fit", "predicted", "coefficients", "scores"), "exact"),
}
