"""The views of the descent."""

from gradlab.study.scene.view_names.view_name import Example, Need, Shape, ViewName
from gradlab.text.language import tr_later

VIEWS = {
    "surface": ViewName(
        title=tr_later("Loss surface"),
        summary=tr_later("A map of the loss over the weights, with the path that the descent takes."),
        reading=tr_later(
            "Each place on this map is one choice of weights. A contour joins the choices that have the "
            "same J, which is the mean loss of the training points plus any penalty. The descent starts at "
            "the ring, which you can drag, and leaves an orange path. The star marks the exact solution "
            "w*, if one is known. With more than two weights the map shows only two directions, and with "
            "one weight it is a curve of J. If a formula is not linear in its weights, J can have many "
            "valleys, and a + marks the bottom of each one that was found."
        ),
        example=Example("lecture-line", {"descent.eta": 0.6}, step=12),
        needs=Need.WHOLE_RUN,
        shape=Shape.SQUARE,
        first_weeks=True,
    ),
    "bowl": ViewName(
        title=tr_later("Loss surface in 3-D"),
        former_title=tr_later("The bowl in 3-D"),
        summary=tr_later("The loss as a height above the weights, in a picture that you can turn."),
        reading=tr_later(
            "Each place on the floor is one choice of weights. The height above it is J, the mean loss of "
            "the training points plus any penalty. The orange dot is the descent at the present step, and "
            "the star marks the exact solution w*, if one is known. With more than two weights, the floor "
            "shows only two directions. Drag to turn the picture."
        ),
        example=Example("lecture-line", {"descent.eta": 0.6}, step=12),
        needs=Need.NO_NETWORK | Need.TWO_WEIGHTS | Need.WHOLE_RUN,
        shape=Shape.SQUARE,
    ),
    "loss": ViewName(
        title=tr_later("Loss by step"),
        former_title=tr_later("Loss"),
        summary=tr_later("How the loss changes as the descent takes its steps."),
        reading=tr_later(
            "A step is one update of the weights. The curve shows J at each step, where J is the mean loss "
            "of the training points plus any penalty. A curve that flattens means that the descent has "
            "slowed, and one that keeps rising means that the learning rate η is too large. The card's "
            "options can show instead how far there is to go: J − J* is the height above the least "
            "possible J, and ‖w − w*‖ is the distance from the exact solution. Click to go to a step."
        ),
        example=Example("lecture-line", {"descent.eta": 0.05, "display.loss": "loss", "steps": 60}, step=20),
        needs=Need.WHOLE_RUN,
        first_weeks=True,
    ),
    "step": ViewName(
        title=tr_later("One step in numbers"),
        former_title=tr_later("This step"),
        summary=tr_later("The rule that updates the weights, worked out for the present step."),
        reading=tr_later(
            "Read the columns of numbers from left to right. The first holds the weights w before the "
            "step. The gradient ∇J says how fast J, the mean loss plus any penalty, grows with each "
            "weight. Plain gradient descent subtracts the gradient times the learning rate η, and the last "
            "column holds the new weights. Other optimisers follow their own rule, which is written above "
            "when there is room."
        ),
        example=Example("lecture-line", {"descent.eta": 0.3}, step=1),
        needs=Need.LINEAR | Need.KNOWN_SETTINGS,
        shape=Shape.WIDE,
        first_weeks=True,
    ),
    "weights": ViewName(
        title=tr_later("Weights against step"),
        summary=tr_later("How each weight changes during the descent."),
        reading=tr_later(
            "Each curve follows one weight through the steps of the descent. "
            "A curve that levels off belongs to a weight that has nearly "
            "stopped changing. ‖w‖ is the length of the vector of all the weights. Click to go to a step."
        ),
        example=Example("parabola", {"model.degree": 3, "steps": 200}, step=150),
        needs=Need.WHOLE_RUN,
    ),
    "epochs": ViewName(
        title=tr_later("Loss by epoch"),
        former_title=tr_later("By epoch"),
        summary=tr_later("The loss against the work done, to compare small batches fairly with large ones."),
        reading=tr_later(
            "An epoch is the work of using every training point once. That is one step if each step uses "
            "all the points, and many steps if each uses only a small batch. The height is J − J*, the "
            "part of the loss that can still be removed, or J itself if no exact solution is known. Both "
            "axes are logarithmic. At any epoch, the lower curve has done better with the same work."
        ),
        example=Example(
            "line", {"descent.optimiser": "sgd", "descent.batch": 1, "pins": [{}], "steps": 2000}, step=100
        ),
        needs=Need.WHOLE_RUN,
    ),
    "race": ViewName(
        title=tr_later("Race between descents"),
        former_title=tr_later("Race"),
        summary=tr_later("Which learning rate or optimiser reaches the exact solution in fewer steps."),
        reading=tr_later(
            "Each curve is one descent. Its height is ‖w − w*‖, the distance of the weights "
            "from the exact solution, on a logarithmic scale. The dashed line marks the "
            "distance that counts as having arrived. If no exact solution is known, the "
            "curves show J and there is no finishing line. Keep a descent for comparison, "
            "and then change η or the optimiser to give it a rival."
        ),
        example=Example("lecture-line", {"pins": [{"optimiser": "momentum", "beta": 0.5}]}, step=400),
        needs=Need.WHOLE_RUN,
        shape=Shape.WIDE,
    ),
}
