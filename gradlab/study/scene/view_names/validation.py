"""The views of validation and decisions."""

from gradlab.study.scene.view_names.view_name import Example, Need, ViewName
from gradlab.text.language import tr_later

VIEWS = {
    "folds": ViewName(
        title=tr_later("One fold at a time"),
        former_title=tr_later("The folds"),
        summary=tr_later("How cross-validation works: fit to most of the points, and check on the rest."),
        reading=tr_later(
            "Cross-validation deals the training points into parts called folds. The marked points are the "
            "fold that is held out now, and the green fit was made without them. Its error on those points "
            "therefore shows how it does on points that it has not seen. Use the buttons to hold out each "
            "fold in turn. The mean of their errors is the result of cross-validation."
        ),
        example=Example("lecture-sine", {"model.degree": 3, "solver": "exact"}),
        needs=Need.LINEAR,
    ),
    "cross-validation": ViewName(
        title=tr_later("Cross-validation"),
        summary=tr_later("Choose the degree or λ when there are too few points to set some aside."),
        reading=tr_later(
            "The training points are dealt into parts called folds, and each fold is scored by a fit to "
            "all the others. The curve shows the mean error over the folds for each degree, or for each "
            "penalty λ. A vertical bar reaches one standard error either way, which is a rough measure of "
            "how uncertain that mean is. The star marks the least mean. The test set plays no part."
        ),
        example=Example("sine", {"model.degree": 3, "solver": "exact"}),
        needs=Need.LINEAR,
    ),
    "learning": ViewName(
        title=tr_later("Learning curve"),
        summary=tr_later("Whether more points would help, for a simple model and for a flexible one."),
        reading=tr_later(
            "Each colour is one model, fitted to more and more training points. The dashed curve is its "
            "error on those points, and the solid curve is its error on points that it has not seen. A "
            "wide gap between the two is overfitting, which more points tend to reduce. If the two have "
            "met and are still high, more points will not help that model."
        ),
        example=Example("lecture-sine", {"model.degree": 5, "solver": "exact"}),
        needs=Need.LINEAR,
    ),
    "threshold": ViewName(
        title=tr_later("Decision threshold"),
        former_title=tr_later("Threshold"),
        summary=tr_later("How a probability becomes a decision, and which mistakes that makes."),
        reading=tr_later(
            "The bars sort the points by the probability that the model gives to the second class. Points "
            "that truly belong to that class are drawn upwards, and the others downwards. The model "
            "predicts the second class to the right of the vertical line, which is the threshold. The "
            "shaded corners hold the mistakes: missed points above, and false alarms below. Drag the line "
            "to trade one kind for the other."
        ),
        example=Example("overlapping", {"solver": "exact"}),
        needs=Need.CLASSES | Need.TWO_CLASSES,
    ),
    "roc": ViewName(
        title=tr_later("ROC curve"),
        summary=tr_later("How well the model tells two classes apart, over every possible threshold."),
        reading=tr_later(
            "The model predicts the second class when its probability is above a threshold, and each place "
            "on the curve is one threshold. The height is the recall, the share of the second class that "
            "is found. Across is the share of the first class that raises a false alarm. AUC is the area "
            "under the curve: 1 for a model that ranks the points perfectly, and about 0.5 for guessing. "
            "Drag the dot to move the threshold."
        ),
        example=Example("overlapping", {"solver": "exact"}),
        needs=Need.CLASSES | Need.TWO_CLASSES,
    ),
}
