"""The views of probabilities and the chain rule."""

from gradlab.study.scene.view_names.view_name import Example, Need, Shape, ViewName
from gradlab.text.language import tr_later

VIEWS = {
    "sigmoid": ViewName(
        title=tr_later("Sigmoid"),
        summary=tr_later("The S-shaped curve that turns a score into a probability."),
        reading=tr_later(
            "A classifier gives each point a score z, which can be any number. The sigmoid σ turns the "
            "score into a probability between 0 and 1, and a score of 0 gives one half. The training "
            "points sit on the curve at their scores. The low bump is the derivative σ′, which is nearly 0 "
            "wherever the model is very sure. With softmax, each point is placed by the log-odds of its "
            "own class."
        ),
        example=Example("overlapping", {"solver": "exact"}),
        needs=Need.CLASSES,
    ),
    "branches": ViewName(
        title=tr_later("Loss of one point"),
        summary=tr_later("Why a confident wrong answer costs a classifier so much."),
        reading=tr_later(
            "The cross-entropy loss ℓ of a point is minus the logarithm of the probability that the model "
            "gives to its true class. It is near 0 when that probability is near 1, and grows without "
            "limit as the probability nears 0. The logistic model has a curve for each class, because ŷ is "
            "the probability of the second class. The dots are the training points, and the dashed line is "
            "their mean loss."
        ),
        example=Example("overlapping", {"solver": "exact"}),
        needs=Need.CLASSES | Need.CROSS_ENTROPY,
    ),
    "likelihood": ViewName(
        title=tr_later("Likelihood"),
        summary=tr_later("How probable the model finds the true answers, and how that gives the loss."),
        reading=tr_later(
            "For classes, each bar is the probability that the model gives to a point's true class. For "
            "regression, it is the height at the point of a Gaussian bell of width σ, centred on the "
            "prediction. That height is a density, so it can exceed 1. The likelihood P is the product of "
            "the n points' bars, and log P is the sum of their logarithms. With classes and few points, "
            "P has a bar of its own at the end. The mean cross-entropy is −(log P)/n, "
            "and the mean squared error (MSE) is 2σ² times that, plus a constant. So lowering either loss "
            "raises the likelihood."
        ),
        example=Example("lecture-samples", step=5),
        needs=Need.CROSS_ENTROPY,
        shape=Shape.WIDE,
    ),
    "peak": ViewName(
        title=tr_later("Likelihood against a weight"),
        summary=tr_later("Why the least squared error and the greatest likelihood pick the same weights."),
        reading=tr_later(
            "One weight changes along the horizontal axis, and the others stay at the exact solution w*. "
            "The curves are the likelihood P under Gaussian noise, its logarithm, and the mean squared "
            "error (MSE), each on a scale of its own. The curve of log P is that of the MSE upside down, so "
            "all three are best at the same place. For least squares that place is w*. A penalty or "
            "another loss can move w* away from it."
        ),
        example=Example("lecture-line", {"solver": "exact"}),
        needs=Need.REGRESSION | Need.LINEAR | Need.OPTIMUM,
    ),
    "probabilities": ViewName(
        title=tr_later("Classes of one point"),
        summary=tr_later("The probability of each class for one point, compared with its true class."),
        reading=tr_later(
            "Each bar is the probability that the model gives to one class for this point, and the bars "
            "add up to 1. The target is 1 for the true class and 0 for the others. An arrow runs from each "
            "probability to its target, and is minus the derivative of the point's loss with respect to "
            "that class's score. Click a point in the plot of the data to see its probabilities."
        ),
        example=Example("three-blobs", step=2),
        needs=Need.CLASSES | Need.CROSS_ENTROPY,
        former_title=tr_later("Probabilities of one point"),
    ),
    "graph": ViewName(
        title=tr_later("Computation graph"),
        summary=tr_later("The chain rule in numbers, from a point's loss back to the weights."),
        reading=tr_later(
            "Along the top, the weights and one point's inputs give the score z, then the prediction ŷ, "
            "and then the loss ℓ. Underneath, the derivatives of ℓ go the other way. Each link multiplies "
            "the derivative so far by its own local derivative, which is the chain rule. What reaches a "
            "weight says how fast this point's loss changes with that weight. Click to follow one link at "
            "a time."
        ),
        example=Example("lecture-samples", step=1),
        needs=Need.LINEAR,
        shape=Shape.WIDE,
    ),
}
