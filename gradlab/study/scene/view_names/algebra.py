"""The views of the algebra of a fit."""

from gradlab.study.scene.view_names.view_name import Example, Need, Shape, ViewName
from gradlab.text.language import tr_later

VIEWS = {
    "matrices": ViewName(
        title=tr_later("The model as matrices"),
        former_title=tr_later("X, w and y"),
        summary=tr_later("All the predictions at once, as the matrix X times the weights w."),
        reading=tr_later(
            "The matrix X has a row for each training point and a column for each term. The weight "
            "on a column of ones is the intercept. A row of X times the weights w gives that "
            "point's prediction ŷ, which is to be compared with the true value y. For classes, the product "
            "is a score z, which is then turned into a probability."
        ),
        example=Example("lecture-line", {"solver": "exact"}),
        needs=Need.LINEAR,
        shape=Shape.WIDE,
    ),
    "normal": ViewName(
        title=tr_later("Normal equations"),
        summary=tr_later("The linear equations that give the exact solution without any descent."),
        reading=tr_later(
            "At the lowest point of J, the gradient ∇J is zero. For the squared error, that condition is a "
            "system of linear equations, which is shown here with the numbers of your data. X has a row "
            "for each training point, y holds the true values, and the solution w* is the exact solution. "
            "The condition number κ says how much small errors in these numbers can be magnified in w*."
        ),
        example=Example("lecture-line", {"solver": "exact"}),
        needs=Need.LINEAR | Need.LEAST_SQUARES | Need.OPTIMUM,
        shape=Shape.WIDE,
    ),
    "projection": ViewName(
        title=tr_later("The fit as a projection"),
        former_title=tr_later("Projection"),
        summary=tr_later("Least squares as geometry: the nearest vector to y that the model can reach."),
        reading=tr_later(
            "The arrow y holds the true values of all the training points as one vector, and the arrow Xw "
            "holds all the predictions. Whatever the weights are, Xw stays on the floor, which is made of "
            "the combinations of the columns of X. The residual r joins the two tips. Without a penalty, "
            "the exact solution makes r as short as possible, so r meets the floor at a right angle. Drag "
            "to turn the picture."
        ),
        example=Example("lecture-line", {"solver": "exact"}),
        needs=Need.LINEAR | Need.LEAST_SQUARES | Need.OPTIMUM,
        shape=Shape.WIDE,
    ),
    "code": ViewName(
        title=tr_later("The code"),
        summary=tr_later("A few lines of Python that compute the same fit with NumPy."),
        reading=tr_later(
            "These lines build the matrix X, which has a row for each training point, and then find the "
            "weights. The coloured numbers are not code: they are the values that gradlab has now. A small "
            "card shows only the last lines. The button copies the whole script with its data, so that you "
            "can run it yourself."
        ),
        example=Example("lecture-line", {"descent.eta": 0.3}, step=5),
        shape=Shape.WIDE,
    ),
}
