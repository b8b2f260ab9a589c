"""The views that a card can show, and the named sets of cards."""

from dataclasses import dataclass

from gradlab.core.language import tr_later

MOST_CARDS = 4

# In the groups of a card's menu.
VIEW_GROUPS: tuple[dict[str, str], ...] = (
    {
        "fit": tr_later("Data and fit"),
        "surface": tr_later("Loss surface"),
        "bowl": tr_later("The bowl in 3-D"),
        "loss": tr_later("Loss"),
        "weights": tr_later("Weights against step"),
        "predicted": tr_later("Predicted against actual"),
        "points": tr_later("Table of points"),
    },
    {
        "step": tr_later("This step"),
        "normal": tr_later("Normal equations"),
        "projection": tr_later("Projection"),
        "modes": tr_later("Error along each eigenvector"),
        "rate": tr_later("Rate against η"),
        "conditioning": tr_later("Conditioning"),
        "race": tr_later("Race of the runs"),
        "future": tr_later("The far future"),
    },
    {
        "by-degree": tr_later("Error against degree"),
        "by-ridge": tr_later("Error against λ"),
        "errors": tr_later("Table of errors"),
        "fan": tr_later("Fan of refits"),
        "parts": tr_later("Bias and variance"),
        "shrinkage": tr_later("Weights against λ"),
        "bars": tr_later("Weights as bars"),
    },
    {
        "sigmoid": tr_later("Sigmoid"),
        "branches": tr_later("Loss of one point"),
        "likelihood": tr_later("Likelihood"),
        "graph": tr_later("Computation graph"),
    },
)
VIEW_TITLES = {name: title for group in VIEW_GROUPS for name, title in group.items()}


@dataclass(frozen=True)
class Layout:
    title: str
    cards: tuple[str, ...]
    solver: str = "descent"
    theory: bool = False
    needs_classes: bool = False
    needs_held_out: bool = False


LAYOUTS = {
    "descent": Layout(tr_later("Descent"), ("fit", "surface", "loss", "modes")),
    "convergence": Layout(tr_later("Convergence"), ("surface", "rate", "loss", "step"), theory=True),
    "overfitting": Layout(
        tr_later("Overfitting"), ("fit", "by-degree", "errors", "parts"), "exact", needs_held_out=True
    ),
    "likelihood": Layout(
        tr_later("Likelihood"), ("fit", "likelihood", "sigmoid", "graph"), needs_classes=True
    ),
}
