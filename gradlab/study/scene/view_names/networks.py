"""The views of networks."""

from gradlab.study.scene.view_names.view_name import Example, Need, Shape, ViewName
from gradlab.text.language import tr_later

_NETWORK = {"model.hidden": (4,), "model.scaling": "standard", "descent.eta": 0.5, "steps": 1500}

VIEWS = {
    "network": ViewName(
        title=tr_later("The network"),
        summary=tr_later("The units and weights of a neural network, and what each unit computes."),
        reading=tr_later(
            "Values flow from the inputs on the left to the output on the right. Each hidden unit takes a "
            "weighted sum of the layer before it, adds its bias, and applies an activation function such "
            "as tanh, an S-shaped curve from −1 to 1. Each box pictures one unit's value over the axes of "
            "the data. Each line is a weight: blue if negative, orange if positive, and thicker if larger. "
            "Click a unit to see it on the data, or a line to change its weight."
        ),
        example=Example("moons", _NETWORK, step=1500),
        needs=Need.NETWORK,
    ),
    "hidden": ViewName(
        title=tr_later("Last hidden layer"),
        former_title=tr_later("Last layer's view"),
        summary=tr_later("How a network moves the points so that a straight boundary can divide them."),
        reading=tr_later(
            "Each training point is placed by the values that it gives to the units of the last hidden "
            "layer. The output layer is a linear classifier of those values, so its boundary is straight "
            "here, even when it is curved in the plot of the data. Play the descent to see the network "
            "move the points. With more than two units, the picture is a projection on two directions."
        ),
        example=Example("moons", _NETWORK, step=1500),
        needs=Need.CLASSES | Need.NETWORK,
    ),
    "backprop": ViewName(
        title=tr_later("Backpropagation"),
        summary=tr_later("How a network works out its gradient, one layer at a time."),
        reading=tr_later(
            "The boxes hold the values that one point produces as it passes forward through the network. "
            "Each click then goes back by one layer, and gives the derivative of the point's loss ℓ with "
            "respect to each unit's weighted sum. By the chain rule, it is the sum of the next layer's "
            "derivatives times the connecting weights, multiplied by the slope of the unit's activation. "
            "The last click gives the derivative for one weight."
        ),
        example=Example("moons", {**_NETWORK, "model.hidden": (2,), "display.back": 2}, step=20),
        needs=Need.NETWORK,
        shape=Shape.WIDE,
    ),
    "sharpness": ViewName(
        title=tr_later("Largest curvature"),
        former_title=tr_later("Sharpness"),
        summary=tr_later(
            "How sharply the loss curves along the descent, against what the learning rate can bear."
        ),
        reading=tr_later(
            "At each step, L is the curvature of J in the direction where it curves upwards "
            "most. It is the largest eigenvalue of the Hessian, the matrix of J's second "
            "derivatives, and is also called the sharpness. Plain gradient descent with "
            "learning rate η is unstable where L is above the dashed line at 2/η. For least "
            "squares L never changes, while for a network it depends on the weights."
        ),
        example=Example("moons", {**_NETWORK, "descent.eta": 2}, step=1000),
        needs=Need.WHOLE_RUN,
    ),
}
