"""The views of overfitting and its cures."""

from gradlab.study.scene.view_names.view_name import Example, Need, Shape, ViewName
from gradlab.text.language import tr_later

VIEWS = {
    "by-degree": ViewName(
        title=tr_later("Error against degree"),
        title_by_basis={"waves": tr_later("Error against waves")},
        summary=tr_later("How a more flexible model first fits better, and then overfits."),
        reading=tr_later(
            "The model is fitted once for each degree, and a higher degree makes it more flexible. The "
            "training curve is measured on the points that the model was fitted to, and the validation "
            "curve on points that the fit has not seen. A model that does badly on both underfits. A model "
            "that does well in training and badly in validation overfits. The star marks the degree that "
            "validation favours. A few points with no validation set are scored by leaving out one at a "
            "time. With waves as the basis, a dashed line marks the interpolation threshold, where there "
            "are as many weights as training points. Past it many fits pass through every point, and the "
            "one with the smallest weights is used. Its error can fall again, which is called double "
            "descent, but it seldom beats the best small model."
        ),
        example=Example("lecture-sine", {"model.degree": 3, "solver": "exact"}),
        needs=Need.LINEAR | Need.DEGREE,
        first_weeks=True,
    ),
    "by-ridge": ViewName(
        title=tr_later("Error against λ"),
        summary=tr_later("How a penalty on large weights can cure overfitting."),
        reading=tr_later(
            "λ is the strength of the penalty on large weights, and the model is fitted once for each λ. "
            "The training curve is measured on the points that the model was fitted to, and the validation "
            "curve on points that the fit has not seen. Neither includes the penalty. Too small a λ lets a "
            "flexible model overfit, and too large a λ makes it underfit. The star marks the λ that "
            "validation favours. A few points with no validation set are scored by leaving out one at a "
            "time."
        ),
        example=Example("lecture-sine", {"model.degree": 14, "model.ridge": 0.001, "solver": "exact"}),
        needs=Need.LINEAR,
    ),
    "errors": ViewName(
        title=tr_later("Table of errors"),
        summary=tr_later("Several models in one table, with their training and validation errors."),
        reading=tr_later(
            "Each row is a model with its own degree and penalty λ, and the shaded row is the one in use. "
            "The training column is measured on the points that the model was fitted to. Choose a model by "
            "the validation column, because it is measured on points that the fit has not seen. The test "
            "column shows question marks until you reveal the test set. Click a row to use its model."
        ),
        example=Example("lecture-sine", {"model.degree": 3, "solver": "exact"}),
        needs=Need.LINEAR,
        shape=Shape.WIDE,
    ),
    "fan": ViewName(
        title=tr_later("Fits to other samples"),
        former_title=tr_later("Fan of refits"),
        summary=tr_later("How much the fit would change if the data had come out differently."),
        reading=tr_later(
            "Each thin curve is the same model fitted to another sample of points. The thick curve is "
            "their mean or, where a formula gives it, the mean of endlessly many such fits. "
            "The spread of the thin curves is the model's variance. If the true function is "
            "known, its gap from the mean is the model's bias. Otherwise the samples are drawn from your "
            "own points with repeats, which is called the bootstrap. Where the boundaries cannot be drawn, "
            "rings mark the points on whose class the fits disagree."
        ),
        example=Example("lecture-sine", {"model.degree": 5, "solver": "exact"}),
        needs=Need.LINEAR,
    ),
    "parts": ViewName(
        title=tr_later("Bias and variance"),
        summary=tr_later("The three reasons why a model misses new points: bias, variance and noise."),
        reading=tr_later(
            "Imagine fitting the model to many samples of points. Bias is the gap between the mean of "
            "those fits and the true function, and variance is how much the fits differ from their mean. "
            "Noise is the randomness in y, which no model can predict. Bias squared, variance and noise "
            "add up to the expected squared error on new points. Bias and noise can be drawn only when the "
            "true function is known."
        ),
        example=Example("lecture-sine", {"model.degree": 3, "solver": "exact"}),
        needs=Need.LINEAR | Need.LEAST_SQUARES,
    ),
    "shrinkage": ViewName(
        title=tr_later("Weights against λ"),
        summary=tr_later("How the weights shrink as the penalty grows."),
        reading=tr_later(
            "Each curve follows one weight of the exact solution as λ, the strength of the penalty, grows. "
            "The vertical line is the λ in use. The ridge penalty shrinks the weights as a whole towards "
            "zero, although a single weight can grow for a while. The lasso penalty sets weights to "
            "exactly zero, which removes their terms from the model."
        ),
        example=Example("sparse", {"model.penalty": "lasso", "model.ridge": 3, "solver": "exact"}),
        needs=Need.LINEAR,
    ),
    "budget": ViewName(
        title=tr_later("Shape of the penalty"),
        former_title=tr_later("Disc or diamond"),
        summary=tr_later("Why lasso sets weights to exactly zero, while ridge only shrinks them."),
        reading=tr_later(
            "The axes are two of the weights, and the contours show the loss without its penalty. The "
            "shaded shape holds the weights whose penalty is no more than that of the exact solution w*. "
            "It is a disc for ridge and a diamond for lasso, or a band if one of the two weights has no "
            "penalty. w* is the place in the shape with the least loss. That is often a corner of the "
            "diamond, where one weight is exactly zero."
        ),
        example=Example("sparse", {"model.penalty": "lasso", "model.ridge": 20, "solver": "exact"}),
        needs=Need.LINEAR | Need.PENALTY | Need.TWO_WEIGHTS,
        shape=Shape.SQUARE,
    ),
    "bars": ViewName(
        title=tr_later("Weights as bars"),
        summary=tr_later("The size and sign of every weight at a glance."),
        reading=tr_later(
            "Each bar is one weight, and points up if the weight is positive. "
            "During a descent, stars can mark the weights of the exact solution. Huge weights of opposite "
            "signs, which nearly cancel, are a common sign of overfitting. ‖w‖ is the length of the vector "
            "of all the weights."
        ),
        example=Example("lecture-sine", {"model.degree": 7, "model.ridge": 0.001, "solver": "exact"}),
        needs=Need.LINEAR,
    ),
}
