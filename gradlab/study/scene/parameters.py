"""Every setting, declared once. Its validation, its saving and its kind of control follow from this table."""

from gradlab.core import limits
from gradlab.core.data.generators import GENERATORS
from gradlab.core.features import BasisTitles
from gradlab.core.models.activations import ACTIVATIONS
from gradlab.core.optimisers import OPTIMISERS
from gradlab.core.runs.learning_rate import NAMED_RATES
from gradlab.core.settings import OWN_LOSS
from gradlab.study.scene.layers import ALL, LAYERS
from gradlab.study.scene.layouts import LAYOUTS, MOST_CARDS
from gradlab.study.scene.parameter_kinds import Choice, Frames, Number, Several, Switch, Text
from gradlab.study.scene.view_names import VIEW_TITLES
from gradlab.text.language import tr_later

MOST_SEED = 999_999_999

PARAMETERS: dict[str, Number | Choice | Switch | Several | Frames | Text] = {
    "recipe.generator": Choice(tr_later("Data set"), "", {k: g.title for k, g in GENERATORS.items()}),
    "recipe.size": Number(
        tr_later("Points"),
        tr_later("n: how many training points to draw."),
        1,
        limits.MAX_ROWS,
        (2, 10_000),
        log=True,
        whole=True,
    ),
    "recipe.noise": Number(
        tr_later("Noise σ"), tr_later("σ: the standard deviation of the noise."), 0, 100, (0, 1.5)
    ),
    "recipe.seed": Number(
        tr_later("Seed"),
        tr_later("The same seed always draws the same points."),
        0,
        MOST_SEED,
        (0, 100),
        whole=True,
    ),
    "recipe.held_out": Number(tr_later("Held-out points"), "", 0, limits.MAX_ROWS // 2, whole=True),
    "recipe.formula": Text(tr_later("Formula"), 200),
    "recipe.span": Several(Number(tr_later("Range"), "", -1e12, 1e12), 2, 2),
    "model.kind": Choice(
        tr_later("Model"),
        "",
        {"linear": tr_later("Linear"), "logistic": tr_later("Logistic"), "softmax": tr_later("Softmax")},
        {
            "linear": tr_later("Regression: predict a number, and pay the squared error."),
            "logistic": tr_later(
                "Two classes: predict a probability with the sigmoid σ, and pay the cross-entropy."
            ),
            "softmax": tr_later(
                "Up to ten classes: one score each, turned into probabilities that sum to 1."
            ),
        },
    ),
    "model.loss": Choice(
        tr_later("Loss"),
        tr_later("What a point's error costs."),
        {
            OWN_LOSS: tr_later("The model's own"),
            "squared": tr_later("Squared"),
            "absolute": tr_later("Absolute"),
            "huber": tr_later("Huber"),
            "cross-entropy": tr_later("Cross-entropy"),
        },
    ),
    "model.delta": Number(
        tr_later("Huber δ"),
        tr_later("δ (delta): a residual costs its square up to this size, and grows only linearly beyond."),
        1e-12,
        1e12,
        (0.01, 100),
        log=True,
    ),
    "model.penalty": Choice(
        tr_later("Penalty"),
        tr_later("Ridge pays λ‖w‖²/n, and shrinks weights. Lasso pays λ‖w‖₁/n, and sets some to exactly 0."),
        {"ridge": tr_later("Ridge"), "lasso": tr_later("Lasso")},
    ),
    "model.basis": Choice(
        tr_later("Basis"), tr_later("The family of functions of x that the model combines."), BasisTitles()
    ),
    "model.degree": Number(
        tr_later("Degree"),
        tr_later("The highest power of x that the model may use."),
        0,
        limits.MAX_DEGREE,
        whole=True,
    ),
    "model.hidden": Several(
        Number(tr_later("Hidden layers"), "", 1, limits.MAX_UNITS, whole=True), 0, limits.MAX_LAYERS
    ),
    "model.activation": Choice(
        tr_later("Units"),
        tr_later("What each hidden unit does with its weighted sum."),
        {k: a.title for k, a in ACTIVATIONS.items()},
    ),
    "model.ridge": Number(
        tr_later("Ridge λ"),
        tr_later("λ (lambda): how much J pays for large weights. The left end is exactly 0."),
        0,
        1e12,
        (1e-10, 1e3),
        log=True,
    ),
    "model.penalise_bias": Switch(
        tr_later("Penalise the bias"), tr_later("Whether λ also shrinks w₀, the constant term.")
    ),
    "model.scaling": Choice(
        tr_later("Scaling"),
        tr_later(
            "Raw: X as it is. Standard: each column to mean 0, deviation 1. Whitened: also uncorrelated."
        ),
        {"raw": tr_later("Raw"), "standard": tr_later("Standard"), "whiten": tr_later("Whitened")},
    ),
    "descent.optimiser": Choice(tr_later("Optimiser"), "", {k: o.title for k, o in OPTIMISERS.items()}),
    "descent.eta": Number(
        tr_later("Step size η"),
        tr_later(
            "η (eta): each step moves w by η times the gradient. On a mark, η follows the data. "
            "“best” has the fastest rate in the long run."
        ),
        1e-300,
        1e300,
        log=True,
        names=NAMED_RATES,
    ),
    "descent.beta": Number(
        tr_later("Inertia β"), tr_later("β (beta): how much of the past gradients is carried on."), 0, 0.999
    ),
    "descent.rho": Number(
        tr_later("Memory ρ"),
        tr_later("ρ (rho): how slowly past squared gradients are forgotten."),
        0,
        0.9999,
        (0.5, 0.999),
    ),
    "descent.beta2": Number(
        tr_later("Memory β₂"),
        tr_later("β₂: how slowly past squared gradients are forgotten."),
        0,
        0.99999,
        (0.9, 0.9999),
    ),
    "descent.batch": Number(
        tr_later("Batch"),
        tr_later("How many points each step looks at. The right end is all of them."),
        0,
        limits.MAX_ROWS,
        log=True,
        whole=True,
    ),
    "descent.seed": Number(
        tr_later("Shuffle"),
        tr_later(
            "The seed of the order in which mini-batches and folds are dealt, and of a network's start."
        ),
        0,
        MOST_SEED,
        (0, 100),
        whole=True,
    ),
    "descent.decay": Number(
        tr_later("Decay"),
        tr_later("Step k has the size η / (1 + decay·k). The left end is exactly 0."),
        0,
        1000,
        (1e-4, 1),
        log=True,
    ),
    "threshold": Number(
        tr_later("Threshold"),
        tr_later("The second class is predicted where its probability is above this."),
        0,
        1,
    ),
    "folds": Number(
        tr_later("Folds"),
        tr_later(
            "Cross-validate on the training points in this many parts. One for each point leaves one out."
        ),
        0,
        limits.MAX_ROWS,
        log=True,
        whole=True,
    ),
    "probe": Several(
        Number(tr_later("Probe"), "", -limits.MAX_MAGNITUDE, limits.MAX_MAGNITUDE), 0, limits.MAX_FEATURES
    ),
    "steps": Number(
        tr_later("Steps"),
        tr_later("The most steps that a run takes."),
        0,
        limits.MAX_STEPS,
        (10, limits.MAX_STEPS),
        log=True,
        whole=True,
    ),
    "solver": Choice(
        tr_later("Solver"),
        "",
        {
            "descent": tr_later("Descent"),
            "exact": tr_later("Solve exactly"),
            "normal": tr_later("Normal equations"),
        },
    ),
    "test.revealed": Switch(tr_later("Reveal the test set"), ""),
    "test.looks": Number(tr_later("Looks"), "", 0, MOST_SEED, whole=True),
    "display.layout": Choice(tr_later("Layout"), "", {k: layout.title for k, layout in LAYOUTS.items()}),
    "display.cards": Several(Choice(tr_later("Cards"), "", VIEW_TITLES), 1, MOST_CARDS),
    "display.residuals": Choice(
        tr_later("Residuals"),
        "",
        {
            "bars": tr_later("Residuals as bars"),
            "squares": tr_later("Residuals as squares"),
            "none": tr_later("No residuals"),
        },
    ),
    "display.truth": Switch(LAYERS["truth"], ""),
    "display.exact": Switch(LAYERS["exact"], ""),
    "display.features": Several(
        Number(tr_later("Feature"), "", 0, limits.MAX_FEATURES - 1, whole=True), 2, 2
    ),
    "display.map": Choice(
        tr_later("Map"),
        "",
        {
            "scores": tr_later("Place the points by their scores"),
            "features": tr_later("Place them by two features"),
        },
    ),
    "display.plane": Choice(
        tr_later("Plane"),
        "",
        {
            "auto": tr_later("The plane that suits the model"),
            "steepest": tr_later("The two steepest directions"),
            "extremes": tr_later("The steepest and the flattest"),
            "path": tr_later("The plane of the path"),
            "weights": tr_later("Two weights"),
        },
    ),
    "display.pair": Several(Number(tr_later("Weight"), "", 0, limits.MAX_WEIGHTS - 1, whole=True), 2, 2),
    "display.eigen_axes": Switch(LAYERS["eigen-axes"], ""),
    "display.predicted_slope": Switch(LAYERS["predicted-slope"], ""),
    "display.shares": Switch(LAYERS["shares"], ""),
    "display.loss": Choice(
        tr_later("Loss"), "", {"loss": tr_later("J"), "error": tr_later("J − J* and ‖w − w*‖, log scale")}
    ),
    "display.batch_graph": Switch(tr_later("For the whole batch"), ""),
    "display.against": Choice(
        tr_later("Against"), "", {"degree": tr_later("Against degree"), "ridge": tr_later("Against λ")}
    ),
    "display.measure": Choice(
        tr_later("Measure"),
        "",
        {"error-rate": tr_later("Compare by error rate"), "loss": tr_later("Compare by loss")},
    ),
    "display.table": Choice(
        tr_later("Rows"),
        "",
        {
            "auto": tr_later("The rows that suit the data"),
            "lecture": tr_later("Degrees 1, 3, 9 and 14"),
            "degree": tr_later("Against degree"),
            "ridge": tr_later("Against λ"),
        },
    ),
    "display.resample_x": Switch(tr_later("Draw fresh x too"), ""),
    "display.future": Number(tr_later("Power of ten of the step"), "", 0, 30),
    "display.links": Number(tr_later("Links followed back"), "", 0, 3, whole=True),
    "display.unit": Several(Number(tr_later("Unit"), "", 0, limits.MAX_UNITS, whole=True), 2, 2),
    "display.back": Number(tr_later("Layers followed back"), "", 0, limits.MAX_LAYERS + 2, whole=True),
    "display.fold": Number(tr_later("Fold"), "", 0, limits.MAX_ROWS, whole=True),
    "display.points": Choice(
        tr_later("Points"),
        "",
        {
            "training": tr_later("On the training points"),
            "validation": tr_later("On the validation points"),
            "test": tr_later("On the test points"),
        },
    ),
    "display.hide": Several(Choice(tr_later("Layer"), "", {ALL: "", **LAYERS}), 0, len(LAYERS) + 1),
    "display.show": Several(Choice(tr_later("Layer"), "", LAYERS), 0, len(LAYERS)),
    "display.emphasis": Several(Choice(tr_later("Layer"), "", LAYERS), 0, len(LAYERS)),
    "display.frames": Frames(),
}
