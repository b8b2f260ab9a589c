"""The views that a card can show: their words, and what they need."""

from dataclasses import dataclass
from enum import Enum, Flag, auto

from gradlab.text.language import tr_later


class Need(Flag):
    """What a view needs of a scene. Its menu entry, its notice and the solver's scheduling follow from it."""

    NOTHING = 0
    CLASSES = auto()
    NETWORK = auto()
    # No hidden layers.
    LINEAR = auto()
    # No setting that the theorems do not allow for. Any view that needs a theorem needs this too.
    KNOWN_SETTINGS = auto()
    LEAST_SQUARES = auto()
    OPTIMUM = auto()
    # J's curvature at the optimum.
    CURVATURE = auto()
    CROSS_ENTROPY = auto()
    TWO_CLASSES = auto()
    ONE_SCORE = auto()
    PENALTY = auto()
    PLAIN_DESCENT = auto()
    TWO_WEIGHTS = auto()
    # It shows steps beyond the playhead.
    WHOLE_RUN = auto()


class Shape(Enum):
    """The card that a view would like, when it shares the board with one other."""

    ANY = auto()
    SQUARE = auto()
    WIDE = auto()


@dataclass(frozen=True)
class ViewName:
    title: str
    tip: str
    needs: Need
    shape: Shape = Shape.ANY


# In the groups of a card's menu.
VIEW_GROUPS: dict[str, dict[str, ViewName]] = {
    tr_later("Points and fit"): {
        "fit": ViewName(
            tr_later("Data and fit"),
            tr_later(
                "The points, with the current iterate (orange) and the best fit (green). ŷ is the prediction."
            ),
            Need.NOTHING,
        ),
        "predicted": ViewName(
            tr_later("Predicted against actual"),
            tr_later("What the model predicts for each training point, against the truth."),
            Need.NOTHING,
        ),
        "coefficients": ViewName(
            tr_later("Table of weights"),
            tr_later("Each weight in the data's units, and what it would be with every term standardised."),
            Need.LINEAR,
            Shape.WIDE,
        ),
        "scores": ViewName(
            tr_later("Scores"),
            tr_later(
                "RMSE is the root of the mean squared error, and R² the share of y's variance that the "
                "fit accounts for. A ? is a sealed test score."
            ),
            Need.NOTHING,
            Shape.WIDE,
        ),
        "prediction": ViewName(
            tr_later("One prediction"),
            tr_later("The sum that gives ŷ, term by term. Type the values, or click in the data plot."),
            Need.LINEAR,
            Shape.WIDE,
        ),
        "pull": ViewName(
            tr_later("Loss and pull"),
            tr_later("What each point costs, ℓ, and how hard it pulls on the fit, ℓ′."),
            Need.ONE_SCORE,
        ),
        "points": ViewName(
            tr_later("Table of points"),
            tr_later(
                "z is a point's score and ŷ the prediction made from it. Type in a cell to change the point."
            ),
            Need.NOTHING,
            Shape.WIDE,
        ),
    },
    tr_later("The algebra"): {
        "matrices": ViewName(
            tr_later("X, w and y"),
            tr_later(
                "The model as a product of matrices. X has a row for each point, and a first column of ones."
            ),
            Need.LINEAR,
            Shape.WIDE,
        ),
        "normal": ViewName(
            tr_later("Normal equations"),
            tr_later("The linear system whose solution is the optimum w*. X has a row for each point."),
            Need.LINEAR | Need.LEAST_SQUARES | Need.OPTIMUM,
            Shape.WIDE,
        ),
        "projection": ViewName(
            tr_later("Projection"),
            tr_later(
                "All the targets y and all the predictions Xw as two vectors. r is the residual between them."
            ),
            Need.LINEAR | Need.LEAST_SQUARES | Need.OPTIMUM,
            Shape.SQUARE,
        ),
        "code": ViewName(
            tr_later("The code"),
            tr_later("The lines of NumPy that do what this scene does, with their current values."),
            Need.NOTHING,
            Shape.WIDE,
        ),
    },
    tr_later("The descent"): {
        "surface": ViewName(
            tr_later("Loss surface"),
            tr_later(
                "Contours of the mean loss J over the weights w. w* is the "
                "optimum, and −∇J the steepest way down."
            ),
            Need.WHOLE_RUN,
            Shape.SQUARE,
        ),
        "bowl": ViewName(
            tr_later("The bowl in 3-D"),
            tr_later("The mean loss J as a height over two weights."),
            Need.LINEAR | Need.TWO_WEIGHTS | Need.WHOLE_RUN,
            Shape.SQUARE,
        ),
        "loss": ViewName(
            tr_later("Loss"),
            tr_later(
                "The mean loss J at each step. J − J* is what is left to gain, and ‖w "
                "− w*‖ the distance from the optimum."
            ),
            Need.WHOLE_RUN,
        ),
        "step": ViewName(
            tr_later("This step"),
            tr_later("The update rule with this step's numbers. ŷ is the prediction, and ∇J the gradient."),
            Need.LINEAR | Need.KNOWN_SETTINGS,
            Shape.WIDE,
        ),
        "weights": ViewName(
            tr_later("Weights against step"),
            tr_later("Each weight at each step. w₀ is the bias, and ‖w‖ the length of them all."),
            Need.WHOLE_RUN,
        ),
        "epochs": ViewName(
            tr_later("By epoch"),
            tr_later("Each run against the work done. In an epoch, every point is used once."),
            Need.WHOLE_RUN,
        ),
        "race": ViewName(
            tr_later("Race"),
            tr_later("How many steps each run takes to reach the optimum."),
            Need.WHOLE_RUN,
            Shape.WIDE,
        ),
    },
    tr_later("Convergence"): {
        "valley": ViewName(
            tr_later("From the side"),
            tr_later("J along the steepest direction of the bowl, with each step on it."),
            Need.LINEAR | Need.LEAST_SQUARES | Need.OPTIMUM | Need.WHOLE_RUN,
        ),
        "modes": ViewName(
            tr_later("Error by direction"),
            tr_later(
                "w − w* along the axes of the bowl. hᵢ is the curvature along "
                "axis i, an eigenvalue of the Hessian."
            ),
            Need.LINEAR | Need.OPTIMUM | Need.CURVATURE | Need.WHOLE_RUN,
            Shape.WIDE,
        ),
        "rate": ViewName(
            tr_later("Rate against η"),
            tr_later(
                "The share of the error that one step leaves. L and μ are the largest and least curvature."
            ),
            Need.LINEAR | Need.OPTIMUM | Need.CURVATURE | Need.PLAIN_DESCENT,
        ),
        "conditioning": ViewName(
            tr_later("Conditioning"),
            tr_later("κ = L/μ is 1 for a round bowl, and large for a narrow valley."),
            Need.LINEAR | Need.LEAST_SQUARES | Need.OPTIMUM,
            Shape.WIDE,
        ),
        "curvatures": ViewName(
            tr_later("Curvatures"),
            tr_later("The eigenvalues h of the Hessian, from L down to μ. Ridge lifts them."),
            Need.LINEAR | Need.LEAST_SQUARES | Need.OPTIMUM,
        ),
        "future": ViewName(
            tr_later("The far future"),
            tr_later("The errors after more steps than any computer could take."),
            Need.LINEAR | Need.LEAST_SQUARES | Need.PLAIN_DESCENT,
            Shape.WIDE,
        ),
    },
    tr_later("Overfitting"): {
        "by-degree": ViewName(
            tr_later("Error against degree"),
            tr_later(
                "The best fit's mean loss on the points it learnt from, and on new ones, at each degree."
            ),
            Need.LINEAR,
        ),
        "by-ridge": ViewName(
            tr_later("Error against λ"),
            tr_later("The same errors as the penalty λ on large weights grows."),
            Need.LINEAR,
        ),
        "errors": ViewName(
            tr_later("Table of errors"),
            tr_later("The errors of several models. Click a row to use it. A ? is a sealed test score."),
            Need.LINEAR,
            Shape.WIDE,
        ),
        "fan": ViewName(
            tr_later("Fan of refits"),
            tr_later("The same model fitted to other samples: the spread is its variance."),
            Need.LINEAR,
        ),
        "parts": ViewName(
            tr_later("Bias and variance"),
            tr_later(
                "Bias² is the error of the mean fit, variance the spread around "
                "it, and noise what no fit can remove."
            ),
            Need.LINEAR | Need.LEAST_SQUARES,
        ),
        "shrinkage": ViewName(
            tr_later("Weights against λ"),
            tr_later("The best fit's weights as the penalty λ grows."),
            Need.LINEAR,
        ),
        "budget": ViewName(
            tr_later("Disc or diamond"),
            tr_later(
                "The contours of the loss alone, and the weights whose penalty is no more than that of w*."
            ),
            Need.LINEAR | Need.TWO_WEIGHTS | Need.PENALTY,
            Shape.SQUARE,
        ),
        "bars": ViewName(
            tr_later("Weights as bars"),
            tr_later("The weights of the fit in front."),
            Need.LINEAR,
        ),
    },
    tr_later("Validation and decisions"): {
        "folds": ViewName(
            tr_later("The folds"),
            tr_later(
                "One part of the training points is held out at a time, and scored by a fit to the rest."
            ),
            Need.LINEAR,
        ),
        "cross-validation": ViewName(
            tr_later("Cross-validation"),
            tr_later("The mean error over the folds, against the degree or λ. The test set plays no part."),
            Need.LINEAR,
        ),
        "learning": ViewName(
            tr_later("Learning curve"),
            tr_later(
                "The errors of a simple and of a flexible model, against the number of training points."
            ),
            Need.LINEAR,
        ),
        "threshold": ViewName(
            tr_later("Threshold"),
            tr_later("The probabilities that the points of each class get. Drag the line that divides them."),
            Need.CLASSES | Need.TWO_CLASSES,
        ),
        "roc": ViewName(
            tr_later("ROC curve"),
            tr_later("Recall against false alarms, for every threshold. AUC is the area under it."),
            Need.CLASSES | Need.TWO_CLASSES,
        ),
    },
    tr_later("Networks"): {
        "network": ViewName(
            tr_later("The network"),
            tr_later(
                "Each unit is a small picture of what it computes. Blue weights are negative, "
                "and orange positive."
            ),
            Need.NETWORK,
        ),
        "hidden": ViewName(
            tr_later("Last layer's view"),
            tr_later("The points in the space of the last hidden layer, where the boundary is straight."),
            Need.CLASSES | Need.NETWORK,
        ),
        "backprop": ViewName(
            tr_later("Backpropagation"),
            tr_later(
                "For one point: values go forward, and ∂ℓ by each unit's sum comes back. "
                "Click for the next layer."
            ),
            Need.NETWORK,
            Shape.WIDE,
        ),
        "sharpness": ViewName(
            tr_later("Sharpness"),
            tr_later(
                "The Hessian's largest eigenvalue L along the run. "
                "Plain descent is unstable where it is above 2/η."
            ),
            Need.WHOLE_RUN,
        ),
    },
    tr_later("Probability and chain rule"): {
        "sigmoid": ViewName(
            tr_later("Sigmoid"),
            tr_later("σ turns a score z into a probability. σ′ is its slope."),
            Need.CLASSES,
        ),
        "branches": ViewName(
            tr_later("Loss of one point"),
            tr_later("A point's loss ℓ is −log of the probability given to its own label."),
            Need.CLASSES | Need.CROSS_ENTROPY,
        ),
        "likelihood": ViewName(
            tr_later("Likelihood"),
            tr_later("Pᵢ is the probability given to point i's own label, and the likelihood their product."),
            Need.CLASSES | Need.CROSS_ENTROPY,
            Shape.WIDE,
        ),
        "probabilities": ViewName(
            tr_later("Probabilities of one point"),
            tr_later("The probability that the selected point gets for each class, against its label."),
            Need.CLASSES | Need.CROSS_ENTROPY,
        ),
        "graph": ViewName(
            tr_later("Computation graph"),
            tr_later(
                "Values flow forward to the loss ℓ, and its derivatives flow "
                "back to the weights. Click to follow one link at a time."
            ),
            Need.LINEAR,
            Shape.WIDE,
        ),
    },
}
VIEW_NAMES = {name: words for group in VIEW_GROUPS.values() for name, words in group.items()}
VIEW_TITLES = {name: words.title for name, words in VIEW_NAMES.items()}
