"""The views of how fast a descent converges."""

from gradlab.study.scene.view_names.view_name import Example, Need, Shape, ViewName
from gradlab.text.language import tr_later

VIEWS = {
    "valley": ViewName(
        title=tr_later("Across the valley"),
        former_title=tr_later("From the side"),
        summary=tr_later("The loss surface seen from the side, where a large step overshoots the bottom."),
        reading=tr_later(
            "The parabola is J along the direction in which it curves most, measured from "
            "the exact solution at the star. That largest curvature is called L, and the "
            "dots are the steps of the descent. In plain gradient descent, each step "
            "multiplies the offset from the star by 1 − ηL. So a learning rate η above 1/L "
            "jumps to the other side, and one above 2/L lands higher each time."
        ),
        example=Example("lecture-line", {"descent.eta": 0.65}, step=6),
        needs=Need.LINEAR | Need.LEAST_SQUARES | Need.OPTIMUM | Need.WHOLE_RUN,
    ),
    "modes": ViewName(
        title=tr_later("Distance by direction"),
        former_title=tr_later("Error by direction"),
        summary=tr_later("Why a descent is quick in some directions and slow in others."),
        reading=tr_later(
            "The bowl of the loss has its own axes, called eigenvectors, and each has a curvature h. Each "
            "curve shows how far the weights are from the exact solution w* along one of these axes. For "
            "least squares, a step of plain gradient descent multiplies that distance by 1 − ηh, where η "
            "is the learning rate. A factor near 1 means slow progress, and a negative factor makes the "
            "curve oscillate."
        ),
        example=Example("lecture-line", {"descent.eta": 0.65}),
        needs=Need.LINEAR | Need.OPTIMUM | Need.CURVATURE | Need.WHOLE_RUN,
        shape=Shape.WIDE,
    ),
    "rate": ViewName(
        title=tr_later("Convergence against η"),
        former_title=tr_later("Rate against η"),
        summary=tr_later("Which learning rate is fastest, and where the descent begins to diverge."),
        reading=tr_later(
            "The height is the factor by which one step multiplies the distance from the exact solution, "
            "so lower is faster. One line is for the direction with the largest curvature L, and one is "
            "for the least curvature μ. The higher of the two decides the speed in the long run, and the "
            "star marks the learning rate η that makes it least. In the red region the factor is above 1, "
            "so the distance grows. Unless the loss is the squared error, all this holds only near the "
            "solution. With momentum the card is a map of that factor over η and the inertia β: a deeper "
            "blue is faster, and you can drag the dot."
        ),
        example=Example("lecture-line", {"descent.eta": 0.3}),
        needs=Need.LINEAR | Need.OPTIMUM | Need.CURVATURE | Need.KNOWN_FACTOR,
    ),
    "conditioning": ViewName(
        title=tr_later("Effect of scaling"),
        former_title=tr_later("Conditioning"),
        summary=tr_later("How rescaling the inputs changes the shape of the loss surface."),
        reading=tr_later(
            "Each picture shows the contours of the loss under one scaling of the inputs. Standardising "
            "gives each term mean 0 and standard deviation 1, and whitening also removes the correlations "
            "between terms. The condition number κ is the largest curvature divided by the least. It is 1 "
            "for a round bowl, and large for a narrow valley, where gradient descent needs many steps. "
            "Click a picture to use its scaling."
        ),
        example=Example("lecture-line"),
        needs=Need.LINEAR | Need.LEAST_SQUARES | Need.OPTIMUM,
        shape=Shape.WIDE,
    ),
    "inputs": ViewName(
        title=tr_later("Two inputs"),
        summary=tr_later("Whether two inputs rise together, which makes the bowl of the loss narrow."),
        reading=tr_later(
            "Each dot is a training point, placed by the first two inputs as the model gets them, after "
            "scaling. Their correlation is 1 if the dots lie on a rising line, −1 on a falling one, and 0 "
            "if the trend line is level. Whitening mixes the inputs into new ones with correlation 0."
        ),
        example=Example("penguin-size"),
        needs=Need.LINEAR,
    ),
    "curvatures": ViewName(
        title=tr_later("Curvature by direction"),
        former_title=tr_later("Curvatures"),
        summary=tr_later("How sharply the loss curves in each direction, and what ridge does to that."),
        reading=tr_later(
            "Each dot is the curvature of J along one axis of its bowl, on a logarithmic "
            "scale. These numbers are the eigenvalues of the Hessian, the matrix of J's "
            "second derivatives. The largest, L, limits the learning rate, and the least, μ, "
            "sets the slowest progress. Their ratio is the condition number κ. With a ridge "
            "penalty, hollow dots show the curvatures without it."
        ),
        example=Example("lecture-sine", {"model.degree": 7, "model.ridge": 0.001}),
        needs=Need.LINEAR | Need.LEAST_SQUARES | Need.OPTIMUM,
    ),
    "future": ViewName(
        title=tr_later("A very long descent"),
        former_title=tr_later("The far future"),
        summary=tr_later("What would happen after more steps than any computer could take."),
        reading=tr_later(
            "For least squares, a formula gives the weights after any number of steps of plain gradient "
            "descent, so these steps are not really taken. The curves show the mean squared error on the "
            "training points, and on the validation points if there are any. Both axes are logarithmic. If "
            "the validation curve rises while the training curve falls, going on for longer overfits. Drag "
            "the vertical line to choose a step."
        ),
        example=Example("lecture-sine", {"model.degree": 14}),
        needs=Need.LINEAR | Need.LEAST_SQUARES | Need.PLAIN_DESCENT,
        shape=Shape.WIDE,
    ),
}
