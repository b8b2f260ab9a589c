"""The named sets of cards."""

from dataclasses import dataclass

from gradlab.text.language import tr_later

MOST_CARDS = 4
# On each side, when two set-ups are side by side. More could not be read from the back row.
MOST_SIDE_CARDS = 2


@dataclass(frozen=True)
class Layout:
    title: str
    cards: tuple[str, ...]
    solver: str = "descent"
    theory: bool = False
    needs_held_out: bool = False
    needs_network: bool = False
    # It draws the noise around a curve, which means little before the curve is fitted.
    shows_noise: bool = False
    # The cards for points without classes, if they differ.
    regression_cards: tuple[str, ...] = ()


LAYOUTS = {
    "descent": Layout(tr_later("Descent"), ("fit", "surface", "loss")),
    "convergence": Layout(tr_later("Convergence"), ("surface", "rate", "loss", "step"), theory=True),
    "overfitting": Layout(
        tr_later("Overfitting"), ("fit", "by-degree", "errors", "parts"), "exact", needs_held_out=True
    ),
    "likelihood": Layout(
        tr_later("Likelihood"),
        ("fit", "likelihood", "sigmoid", "graph"),
        regression_cards=("fit", "likelihood", "peak"),
        shows_noise=True,
    ),
    "results": Layout(tr_later("Results"), ("fit", "predicted", "coefficients", "scores"), "exact"),
    "network": Layout(
        tr_later("Network"),
        ("fit", "network", "loss", "hidden"),
        needs_network=True,
        regression_cards=("fit", "network", "loss", "sharpness"),
    ),
}
