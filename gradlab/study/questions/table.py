"""Every Question. Within a topic, the menu has them in this order."""

from gradlab.core.data.dataset import Recipe
from gradlab.core.data.generators import first_recipe
from gradlab.core.limits import MAX_ROWS
from gradlab.study.questions import checks, noise, set_ups, steps
from gradlab.study.questions.linear_formulas import LINEAR_IN_THE_WEIGHTS, ONE_WEIGHT
from gradlab.study.questions.question import Addition, Check, Points, Question, Topic
from gradlab.study.questions.valleys import DOES_THE_START_MATTER
from gradlab.study.questions.waves import DOUBLE_DESCENT
from gradlab.study.scene.parameters import PARAMETERS
from gradlab.text.language import tr_later

_TERMS = ("model.basis", "model.degree", "model.scaling")
_MODEL = tuple(path for path in PARAMETERS if path.startswith("model."))
_DESCENT = (*(path for path in PARAMETERS if path.startswith("descent.")), "start", "steps")
_WITHOUT_A_NETWORK = tuple(path for path in _MODEL if path not in ("model.hidden", "model.activation"))
_HAS_A_FIT = Check(checks.can_be_fitted, tr_later("No model can be fitted to your points."))

QUESTIONS = {
    "gaussian": noise.WHY_SQUARED,
    "residuals": noise.RESIDUALS,
    "outliers": Question(
        title=tr_later("What about outliers?"),
        topic=Topic.FITTING,
        key="Alt+1",
        advice=tr_later(
            "Points far from the rest pull the dashed least-squares fit towards them. Huber's loss limits "
            "each point's influence, so the solid fit stays with the majority. Drag an outlier further away."
        ),
        set_up=set_ups.outliers,
        suits=Points(regression=True, least=6, most=5000),
        keeps=_TERMS,
        addition=Addition(set_ups.with_outliers, tr_later("Outliers have been added to your points.")),
        check=Check(
            checks.huber_resists,
            tr_later("On your points, Huber's loss does little better than least squares."),
        ),
        example=Recipe("line", 24, 0.3),
        uses_the_pointer=True,
    ),
    "probe": Question(
        title=tr_later("What does the model predict for a new x?"),
        topic=Topic.FITTING,
        key="Alt+9",
        advice=tr_later(
            "The model multiplies each term by its weight and adds up the results. Type a value and press"
            " Enter, or click in the data plot, to see that sum for another input."
        ),
        set_up=set_ups.prediction,
        suits=Points(regression=True, two_classes=True, more_classes=True, least=2, most=MAX_ROWS),
        keeps=(*_WITHOUT_A_NETWORK, "start", "threshold"),
        check=_HAS_A_FIT,
        example=first_recipe("line"),
        field="probe",
        uses_the_pointer=True,
    ),
    "uncertainty": Question(
        title=tr_later("How sure is the fit?"),
        topic=Topic.FITTING,
        advice=tr_later(
            "Another sample would give another fit. The narrow confidence band estimates that spread from "
            "one sample. It is drawn over the fan of refits too, and is about as wide. The wide prediction "
            "band adds the noise, so it should hold about 95% of new points."
        ),
        set_up=set_ups.uncertainty,
        suits=Points(regression=True, least=8, most=2000),
        keeps=(*_TERMS, "model.formula"),
        check=Check(
            checks.band_matches_refits,
            tr_later("On your points, the bands do not match the refits and the new points."),
        ),
        example=first_recipe("line"),
    ),
    "function": Question(
        title=tr_later("Can I generate points from my own function?"),
        topic=Topic.FITTING,
        key="Alt+-",
        advice=tr_later(
            "These points are drawn from a formula, with noise, and the model sees only the points. Type "
            "another formula, such as cos 2x, and press Enter."
        ),
        set_up=set_ups.typed_function,
        suits=None,
        check=_HAS_A_FIT,
        example=first_recipe("function"),
        field="recipe.formula",
        uses_the_pointer=True,
    ),
    "linear": LINEAR_IN_THE_WEIGHTS,
    "tangent": ONE_WEIGHT,
    "sgd": Question(
        title=tr_later("What is stochastic gradient descent (SGD)?"),
        topic=Topic.DESCENT,
        key="Alt+0",
        advice=tr_later(
            "Each step uses the gradient of just one point, which is ringed. Such steps are cheap, so the"
            " loss falls early, but they keep jittering around the minimum. Press Play."
        ),
        set_up=set_ups.stochastic,
        suits=Points(regression=True, two_classes=True, least=10, most=2000),
        check=Check(
            checks.sgd_is_quick_and_noisy,
            tr_later("On your points, SGD does not show its quick start and its jitter."),
        ),
        example=first_recipe("line"),
    ),
    "momentum": steps.MOMENTUM,
    "line-search": steps.LINE_SEARCH,
    "valleys": DOES_THE_START_MATTER,
    "stopping": Question(
        title=tr_later("When should descent stop?"),
        topic=Topic.DESCENT,
        key="Alt+8",
        advice=tr_later(
            "Stop at the star, where the loss on the validation points is lowest. This "
            "detour opens at that step. Press Play: the training loss goes on falling, "
            "but the fit gets worse on new points."
        ),
        set_up=set_ups.when_to_stop,
        suits=Points(regression=True, two_classes=True, more_classes=True, least=8, most=500),
        keeps=(*_MODEL, *_DESCENT),
        check=Check(
            checks.stopping_helps, tr_later("Your descent does not show a good fit that later overfits.")
        ),
        example=Recipe("function", 14, 0.25, seed=22, held_out=60, formula="sin 3x", span=(-1.0, 1.0)),
        example_settings={"model.degree": 12},
        step=checks.best_step,
    ),
    "learning": Question(
        title=tr_later("Do I need more data, or a simpler model?"),
        topic=Topic.OVERFITTING,
        key="Alt+7",
        advice=tr_later(
            "With few points, a flexible model does much better on its training points (dashed) than on "
            "new ones (solid). More points close that gap. Choose the model whose solid curve is lower "
            "where it comes closest to the line “now”."
        ),
        set_up=set_ups.learning,
        suits=Points(regression=True, two_classes=True, more_classes=True, least=12, most=2000),
        keeps=(*_TERMS, "model.ridge"),
        check=Check(
            checks.more_points_close_the_gap,
            tr_later("On your points, the learning curve does not show what more data would do."),
        ),
        example=first_recipe("sine"),
        example_settings={"model.degree": 9},
    ),
    "folds": Question(
        title=tr_later("What if I have too few points to hold some out?"),
        topic=Topic.OVERFITTING,
        key="Alt+6",
        advice=tr_later(
            "Cross-validation splits the points into parts, called folds. Each fold is held out in turn "
            "and scored by a fit to the rest. Go through the folds, then choose the degree with the "
            "lowest mean error."
        ),
        set_up=set_ups.folds,
        suits=Points(regression=True, two_classes=True, more_classes=True, least=8, most=2000),
        keeps=(*_TERMS, "model.ridge"),
        check=Check(checks.folds_can_be_scored, tr_later("Some folds of your points cannot be scored.")),
        example=first_recipe("sine"),
        example_settings={"model.degree": 3},
    ),
    "lasso": Question(
        title=tr_later("How does lasso differ from ridge?"),
        topic=Topic.OVERFITTING,
        key="Alt+5",
        advice=tr_later(
            "Both penalties shrink the weights, but lasso sets some to exactly 0, so their terms drop out"
            " of the model. Drag λ to see the weights reach 0, then choose Ridge to compare."
        ),
        control="model.penalty",
        set_up=set_ups.lasso,
        suits=Points(regression=True, two_classes=True, least=5, most=5000),
        keeps=_TERMS,
        check=Check(
            checks.lasso_selects, tr_later("On your points, lasso does not keep some terms and drop others.")
        ),
        example=first_recipe("sparse"),
    ),
    "waves": DOUBLE_DESCENT,
    "line": Question(
        title=tr_later("Why not fit a straight line to classes?"),
        topic=Topic.CLASSES,
        key="Alt+3",
        advice=tr_later(
            "Least squares (dashed) is pulled by far points even when they are on the correct side, so it"
            " gets more points wrong than logistic regression (solid). Drag a far point further out."
        ),
        set_up=set_ups.line_for_classes,
        suits=Points(two_classes=True, least=6),
        addition=Addition(
            set_ups.with_easy_points, tr_later("Points have been added far out on their own class's side.")
        ),
        check=Check(
            checks.line_makes_more_mistakes,
            tr_later("On your points, a straight line does about as well as logistic regression."),
        ),
        example=Recipe("one-feature", 30, 0.6, seed=20),
        uses_the_pointer=True,
    ),
    "squared": Question(
        title=tr_later("Why not use the squared error for classes?"),
        topic=Topic.CLASSES,
        key="Alt+2",
        advice=tr_later(
            "The model starts out sure that every point is of one class. The squared error is almost flat"
            " there, so descent is stuck. Press Play, then change the loss to cross-entropy and play "
            "again."
        ),
        control="model.loss",
        set_up=set_ups.squared_for_classes,
        suits=Points(two_classes=True, least=4),
        check=Check(
            checks.squared_error_stalls, tr_later("On your points, the two losses descend too much alike.")
        ),
        example=first_recipe("one-feature"),
    ),
    "threshold": Question(
        title=tr_later("Why is the threshold 0.5?"),
        topic=Topic.CLASSES,
        key="Alt+4",
        advice=tr_later(
            "A threshold of 0.5 treats a miss and a false alarm as equally bad. If a miss costs more, "
            "drag the threshold to the left: fewer points are missed, and there are more false alarms."
        ),
        set_up=set_ups.threshold,
        suits=Points(two_classes=True, least=10),
        keeps=(*_MODEL, *_DESCENT),
        check=Check(
            checks.threshold_trades_mistakes,
            tr_later("On your points, a lower threshold does not trade misses for false alarms."),
        ),
        example=first_recipe("overlapping"),
        step=checks.last_step_of_a_network,
        uses_the_pointer=True,
    ),
}
