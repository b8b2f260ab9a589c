"""The settings that the mathematics depends on. Each is declared here and nowhere else."""

from collections.abc import Collection
from dataclasses import dataclass, fields, replace

from gradlab.core import limits
from gradlab.core.declaration import Panel, Row, When, setting
from gradlab.core.setting_kinds import Choice, Number, Several, Switch, Text
from gradlab.text.language import tr_later

# In place of a loss's name: the squared error for regression, and the cross-entropy for classes.
OWN_LOSS = "own"
# The λ of the fit that stands in where separable classes leave J without a minimum.
STAND_IN_RIDGE = 0.001
# In place of η or β: the value that converges fastest in the long run.
BEST = "best"
# The learning rates that can be given by name.
NAMED_RATES = ("0.2/L", "1/L", BEST, "2/L")
USUAL_BETA = 0.9
MOST_SEED = 999_999_999


@dataclass(frozen=True)
class ModelSettings:
    """`kind` names the link, and `basis` the feature map, which says what `degree` counts.

    `ridge` is λ, the weight of the `penalty`. `hidden` gives the units of each hidden layer.
    A `formula`, unless it is empty, takes the place of the basis, the degree and the hidden layers.
    """

    kind: str = setting(
        "linear",
        Choice(
            tr_later("Model"),
            "",
            {"linear": tr_later("Linear"), "logistic": tr_later("Logistic"), "softmax": tr_later("Softmax")},
            {
                "linear": tr_later(
                    "Linear regression predicts a number. Its usual loss is the squared residual."
                ),
                "logistic": tr_later(
                    "Logistic regression tells two classes apart. The sigmoid σ turns a "
                    "score into a probability, and the usual loss is the cross-entropy."
                ),
                "softmax": tr_later(
                    "Softmax tells up to ten classes apart. Each class gets a score, and the "
                    "scores are turned into probabilities that sum to 1."
                ),
            },
        ),
        "--model",
        help="Predict a number (linear), one of two classes (logistic) or one of several (softmax). "
        "Default: linear.",
        panel=Panel.MODEL,
    )
    basis: str = setting(
        "powers",
        Choice(
            tr_later("Basis"),
            tr_later(
                "The family of functions of x that the model combines. Powers are x, x², x³ and so on. "
                "Waves are ever quicker cosines, cos(kπu)/k, where u is x rescaled to lie between 0 and 1."
            ),
        ),
        "--basis",
        help="What --degree counts: up to 20 powers, or up to 200 waves in one feature. Default: powers.",
        panel=Panel.MODEL,
        row=Row.FOLDED,
        applies=When.NO_FORMULA,
    )
    degree: int = setting(
        1,
        Number(
            tr_later("Degree"),
            tr_later("How flexible the model is: the highest power of x, or the number of waves."),
            0,
            # Each basis has a limit of its own, and this is the greatest of them.
            limits.MAX_WAVES,
            whole=True,
        ),
        "--degree",
        panel=Panel.MODEL,
        applies=When.NO_FORMULA,
        label=tr_later("degree {value}"),
    )
    ridge: float = setting(
        0.0,
        Number(
            tr_later("Ridge λ"),
            tr_later(
                "λ (lambda) is the strength of the penalty on large weights. Raising it shrinks "
                "the weights, which works against overfitting. The left end is exactly 0."
            ),
            0,
            1e12,
            (1e-10, 1e3),
            log=True,
        ),
        "--lambda",
        help="The strength λ of the penalty on large weights. Default: 0.",
        panel=Panel.MODEL,
        symbol="λ",
    )
    penalise_bias: bool = setting(
        False,
        Switch(
            tr_later("Penalise the intercept"),
            tr_later(
                "Whether the penalty also shrinks the intercept w₀, the constant term of the model. "
                "Usually it does not."
            ),
        ),
        "--penalize-bias",
        "--penalise-bias",
        help="Let the penalty shrink the intercept too.",
        panel=Panel.MODEL,
        row=Row.FOLDED,
        applies=When.INTERCEPT,
    )
    scaling: str = setting(
        "raw",
        Choice(
            tr_later("Scaling"),
            tr_later(
                "Descent is slow when the columns of X differ in size or are correlated. Raw "
                "leaves them as they are. Standard gives each column mean 0 and standard "
                "deviation 1. Whitening also mixes the columns so that they are uncorrelated. "
                "If a formula has no intercept, its columns are resized but not centred."
            ),
            {"raw": tr_later("Raw"), "standard": tr_later("Standard"), "whiten": tr_later("Whitened")},
        ),
        "--scaling",
        panel=Panel.MODEL,
        applies=When.COLUMNS,
    )
    hidden: tuple[int, ...] = setting(
        (),
        Several(Number(tr_later("Hidden layers"), "", 1, limits.MAX_UNITS, whole=True), 0, limits.MAX_LAYERS),
        "--hidden",
        help="Make the model a network, with this many units in each hidden layer, such as 8 or 8,4.",
        panel=Panel.MODEL,
        applies=When.NO_FORMULA,
        label=tr_later("{value} units"),
        label_of_one=tr_later("1 unit"),
    )
    activation: str = setting(
        "tanh",
        Choice(
            tr_later("Activation"),
            tr_later(
                "The activation function that each hidden unit applies to its weighted sum. The "
                "hyperbolic tangent, tanh, is an S-shaped curve from −1 to 1. ReLU keeps a positive "
                "sum, and turns a negative one into 0."
            ),
        ),
        "--activation",
        panel=Panel.MODEL,
        row=Row.FOLDED,
        applies=When.NETWORK,
        label="{value}",
    )
    loss: str = setting(
        OWN_LOSS,
        Choice(
            tr_later("Loss"),
            tr_later("How the loss of one point is worked out from its prediction and its true y."),
            {
                OWN_LOSS: tr_later("The model's own"),
                "squared": tr_later("Squared"),
                "absolute": tr_later("Absolute"),
                "huber": tr_later("Huber"),
                "cross-entropy": tr_later("Cross-entropy"),
            },
        ),
        "--loss",
        help="What one point costs. Default: own, which is squared, or for classes cross-entropy.",
        panel=Panel.MODEL,
        row=Row.FOLDED,
        applies=When.CHOICE_OF_LOSS,
    )
    delta: float = setting(
        1.0,
        Number(
            tr_later("Huber δ"),
            tr_later(
                "Huber's loss is the square of a residual up to the size δ (delta). Beyond δ "
                "it grows along a straight line, so outliers count for less."
            ),
            1e-12,
            1e12,
            (0.01, 100),
            log=True,
        ),
        "--delta",
        panel=Panel.MODEL,
        row=Row.FOLDED,
        applies=When.HUBER,
        symbol="δ",
    )
    penalty: str = setting(
        "ridge",
        Choice(
            tr_later("Penalty"),
            tr_later(
                "A penalty is added to J to keep the weights small. Ridge adds λ‖w‖²/n, "
                "which shrinks the weights. Lasso adds λ‖w‖₁/n, which can also set some of "
                "them to exactly 0."
            ),
            {"ridge": tr_later("Ridge"), "lasso": tr_later("Lasso")},
        ),
        "--penalty",
        panel=Panel.MODEL,
        row=Row.FOLDED,
    )
    formula: str = setting(
        "",
        Text(tr_later("Formula"), limits.MAX_FORMULA),
        "--formula",
        help="A model of your own, in x (or x1, x2, …) and the weights w0, w1, …, such as w0 sin(w1 x).",
        panel=Panel.MODEL,
        label="{value}",
    )

    @property
    def columns(self) -> tuple[str, int, str, str]:
        """The settings that decide the columns of X, and so what each weight means."""
        return self.basis, self.degree, self.scaling, self.formula

    @property
    def in_effect(self) -> "ModelSettings":
        """The same model with each idle setting at its default, so that equal models compare equal."""
        usual = ModelSettings()
        return replace(
            self,
            degree=usual.degree if self.formula else self.degree,
            basis=usual.basis if self.formula else self.basis,
            activation=self.activation if self.hidden else usual.activation,
            delta=self.delta if self.loss == "huber" else usual.delta,
            penalty=self.penalty if self.ridge else usual.penalty,
            penalise_bias=self.penalise_bias and self.ridge > 0,
        )

    def for_stand_in(self) -> "ModelSettings":
        """The same model with a small ridge, on standardised terms so that units do not matter."""
        return replace(self, penalty="ridge", ridge=STAND_IN_RIDGE, scaling="standard", penalise_bias=False)


@dataclass(frozen=True)
class DescentSettings:
    """`eta` is a number or the name of a learning rate. A `batch` of 0 means all the points."""

    optimiser: str = setting("gd", Choice(tr_later("Optimiser"), ""), label="{value}")
    eta: float | str = setting(
        "1/L",
        Number(
            tr_later("Learning rate η"),
            tr_later(
                "In gradient descent, each step moves the weights downhill by η (eta) times "
                "the gradient. Too small an η is slow, and too large an η overshoots. If you "
                "leave the slider on a mark, η stays on that mark when the data change. The "
                "mark “best” converges fastest in the long run."
            ),
            1e-300,
            1e300,
            log=True,
            names=NAMED_RATES,
        ),
        "--eta",
        help="The learning rate η: a number, 0.2/L, 1/L, best or 2/L. Default: one that suits the solver.",
        panel=Panel.DESCENT,
        applies=When.LEARNING_RATE,
        symbol="η",
    )
    beta: float | str = setting(
        USUAL_BETA,
        Number(
            tr_later("Inertia β"),
            tr_later(
                "Each step carries on a share β (beta) of the earlier gradients, as a rolling "
                "ball keeps its speed. With β = 0 only the present gradient counts."
            ),
            0,
            0.999,
            names=(BEST,),
        ),
        "--beta",
        help="The inertia β: a number, or best for momentum on least squares. Default: 0.9.",
        panel=Panel.DESCENT,
        row=Row.FOLDED,
        applies=When.OPTIMISER_USES_IT,
        symbol="β",
    )
    rho: float = setting(
        0.99,
        Number(
            tr_later("Memory ρ"),
            tr_later(
                "The optimiser divides each weight's gradient by its typical recent size. The "
                "nearer ρ (rho) is to 1, the more steps count as recent."
            ),
            0,
            0.9999,
            (0.5, 0.999),
        ),
        "--rho",
        panel=Panel.DESCENT,
        row=Row.FOLDED,
        applies=When.OPTIMISER_USES_IT,
        symbol="ρ",
    )
    beta2: float = setting(
        0.999,
        Number(
            tr_later("Memory β₂"),
            tr_later(
                "Adam divides each weight's step by the typical recent size of its gradient. The "
                "nearer β₂ is to 1, the more steps count as recent."
            ),
            0,
            0.99999,
            (0.9, 0.9999),
        ),
        "--beta2",
        panel=Panel.DESCENT,
        row=Row.FOLDED,
        applies=When.OPTIMISER_USES_IT,
        symbol="β₂",
    )
    batch: int = setting(
        0,
        Number(
            tr_later("Batch"),
            tr_later(
                "How many training points each step uses to work out the gradient. A small batch "
                "makes a step cheap but noisy. The right end uses all the points."
            ),
            0,
            limits.MAX_ROWS,
            log=True,
            whole=True,
        ),
        "--batch",
        help="The number of points that each step sees. Default: all of them, or 1 for sgd.",
        panel=Panel.DESCENT,
        row=Row.FOLDED,
        applies=When.BATCHES,
        label=tr_later("batch {value}"),
    )
    decay: float = setting(
        0.0,
        Number(
            tr_later("Decay"),
            tr_later(
                "The decay shrinks the learning rate as the run goes on: step k uses η / (1 + "
                "decay·k). The left end is exactly 0."
            ),
            0,
            1000,
            (1e-4, 1),
            log=True,
        ),
        "--decay",
        help="Step k has the learning rate η / (1 + decay·k). Default: 0.",
        panel=Panel.DESCENT,
        row=Row.FOLDED,
        applies=When.LEARNING_RATE,
        label=tr_later("decay {value}"),
    )
    seed: int = setting(
        0,
        Number(
            tr_later("Shuffle"),
            tr_later(
                "This seed decides the random choices: which points go into each batch and "
                "each fold, and the starting weights of a network."
            ),
            0,
            MOST_SEED,
            (0, 100),
            whole=True,
        ),
        "--seed",
        panel=Panel.DESCENT,
        row=Row.FOLDED,
        applies=When.RANDOMNESS,
        label=tr_later("shuffle {value}"),
    )

    @property
    def inertia(self) -> float:
        """β as a number. A run's own settings always have one, because `settings_at_work` finds the best."""
        assert not isinstance(self.beta, str)
        return self.beta


def changed_besides(model: ModelSettings, descent: DescentSettings, paths: Collection[str]) -> list[str]:
    """Returns the paths of the settings that are away from their defaults, other than the given `paths`."""
    changed = [
        f"{group}.{each.name}"
        for group, settings in (("model", model), ("descent", descent))
        for each in fields(settings)
        if getattr(settings, each.name) != each.default
    ]
    return [path for path in changed if path not in paths]
