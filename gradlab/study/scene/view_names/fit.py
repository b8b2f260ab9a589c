"""The views of the points and the fit."""

from gradlab.study.scene.view_names.view_name import Example, Need, Shape, ViewName
from gradlab.text.language import tr_later

VIEWS = {
    "fit": ViewName(
        title=tr_later("Data and fit"),
        summary=tr_later("The points, and the curve or boundary that the model fits to them."),
        reading=tr_later(
            "Each dot is one point of the data. A curve shows the model's prediction ŷ: orange for the "
            "descent at the present step, and green for the exact solution, which has the least possible "
            "J. J is the mean loss of the training points, plus any penalty. A vertical bar is a residual, "
            "the gap between a point and its prediction. On a map of classes, the shading shows the "
            "probabilities, and the line is the boundary where the predicted class changes. "
            "For least squares, the card's options can show two bands. At any one x, the confidence band "
            "holds the true curve in 95% of samples, and the prediction band holds 95% of new points."
        ),
        example=Example("parabola", {"model.degree": 2, "solver": "exact"}),
        first_weeks=True,
    ),
    "predicted": ViewName(
        title=tr_later("Predicted against actual"),
        summary=tr_later("What the model predicts for each point, compared with the true answer."),
        reading=tr_later(
            "When the model predicts a number, each dot is a training point, with its true value across "
            "and its prediction up. A perfect prediction lies on the dashed diagonal. When the model "
            "predicts a class, a table counts the points by their true class and their predicted class, so "
            "the diagonal holds the right answers. Precision is the share of the predictions of a class "
            "that are right, and recall is the share of that class's points that are found."
        ),
        example=Example("penguin-mass", {"solver": "exact"}),
        first_weeks=True,
    ),
    "residuals": ViewName(
        title=tr_later("Plot of residuals"),
        summary=tr_later("What the model gets wrong at each point, where a pattern shows what it missed."),
        reading=tr_later(
            "Each dot is a training point, placed by its residual: the prediction ŷ minus the true "
            "value y. The axis runs downward, so points above the fit are drawn above 0. "
            "If the model suits the points, the dots scatter around 0 with no pattern. A curve "
            "suggests a missing term, a funnel suggests noise that changes in size, and a dot far from the "
            "rest is an outlier. The card's options put x or ŷ along the horizontal axis."
        ),
        example=Example("parabola", {"solver": "exact"}),
        needs=Need.REGRESSION,
    ),
    "anscombe": ViewName(
        title=tr_later("Anscombe's four sets"),
        summary=tr_later("Four famous sets of points that share a line, and differ in their residuals."),
        reading=tr_later(
            "These are not your points. F. J. Anscombe made them in 1973, to show that a fit's numbers can "
            "hide what a plot reveals. The upper row has each set with its least-squares line, and the "
            "lower row has its residuals. A line suits only set I. Set II is a curve, set III has an "
            "outlier, and in set IV one point decides the slope. To work on a set, choose it as your data."
        ),
        example=Example("anscombe-2", {"solver": "exact"}),
        shape=Shape.WIDE,
    ),
    "coefficients": ViewName(
        title=tr_later("Table of weights"),
        summary=tr_later("Every weight of the model, next to the term that it multiplies."),
        reading=tr_later(
            "The model multiplies each term, such as x or x², by its weight, and adds the products to the "
            "intercept. The column of weights is in the units of the data, so a large weight may only mean "
            "that its term has small values. The standardised weight gives the change in that sum when the "
            "term grows by one standard deviation, which makes the terms easier to compare. A weight's "
            "standard error estimates its standard deviation over other samples of the data. For a "
            "regression, it rests on σ² = (sum of squared residuals)/(n − p), for n points and p weights. "
            "Drag a weight, or click it and type, to try another value."
        ),
        example=Example("penguin-mass", {"solver": "exact"}),
        needs=Need.NO_NETWORK,
        shape=Shape.WIDE,
        first_weeks=True,
    ),
    "scores": ViewName(
        title=tr_later("Quality of the fit"),
        former_title=tr_later("Scores"),
        summary=tr_later("How well the model does on the training points and on held-out points."),
        reading=tr_later(
            "Each column is a set of points, and only the training points were used for fitting. The "
            "baseline is an answer that ignores x, so a useful model must beat it. RMSE is the square root "
            "of the mean squared error, and R² is 1 for a perfect fit and 0 for one that does only as well "
            "as the mean of y. For classes, accuracy is the share of right answers. A question mark stands "
            "for a test result that has not been revealed."
        ),
        example=Example("lecture-sine", {"model.degree": 3, "solver": "exact"}),
        shape=Shape.WIDE,
        first_weeks=True,
    ),
    "prediction": ViewName(
        title=tr_later("One prediction"),
        summary=tr_later("The sum that gives a prediction, worked out for values that you choose."),
        reading=tr_later(
            "Type a value at the top, or click in the plot of the data, to choose where to predict. Each "
            "row is one part of the sum: the intercept, or a weight times the value of its term. When the "
            "model predicts a number, the sum is the prediction ŷ. When it predicts a class, the sum is a "
            "score that is then turned into a probability."
        ),
        example=Example("penguin-mass", {"solver": "exact"}),
        needs=Need.LINEAR,
        shape=Shape.WIDE,
    ),
    "pull": ViewName(
        title=tr_later("Loss and its derivative"),
        former_title=tr_later("Loss and pull"),
        summary=tr_later("What each point costs, and how strongly that point moves the fit."),
        reading=tr_later(
            "The loss ℓ is what one point costs. One solid curve shows ℓ and the other shows its "
            "derivative ℓ′, which is its slope. Any dashed curves show another loss for comparison. "
            "Every training point sits on both solid curves, at its residual, or for classes "
            "at its score in favour of its true class. A point's part in the gradient is proportional to "
            "ℓ′, so a point where ℓ′ is near 0 hardly moves the fit."
        ),
        example=Example("outliers", {"model.loss": "huber", "solver": "exact"}),
        needs=Need.ONE_SCORE,
    ),
    "points": ViewName(
        title=tr_later("Table of points"),
        summary=tr_later("The points as rows of numbers that you can edit, with their predictions."),
        reading=tr_later(
            "Each row is one point, with its inputs and its true answer. ŷ is the model's prediction for "
            "that point. A classifier first computes a score z, and turns it into the probability ŷ. Type "
            "in a cell of the data to change the point, and the fit follows."
        ),
        example=Example("lecture-line", {"solver": "exact"}),
        shape=Shape.WIDE,
        first_weeks=True,
    ),
}
