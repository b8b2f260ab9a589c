"""The layers of the picture, which a scene can leave out, bring in or emphasise.

A name means the same on every card that has it. Left to itself, a view draws a layer if it says something.
"""

from dataclasses import dataclass

from gradlab.text.language import tr_later

# In `hide`, it leaves out every layer that is not in `show`.
ALL = "all"

LAYERS = {
    "points": tr_later("Training points"),
    "held-out": tr_later("Held-out points"),
    "iterate": tr_later("The current step"),
    "exact": tr_later("Exact solution"),
    "frozen": tr_later("Frozen fits"),
    "model-names": tr_later("Name each fit by its model"),
    "validation-losses": tr_later("Name each fit by its validation loss"),
    "least-squares": tr_later("The least-squares fit"),
    "least-squares-mistakes": tr_later("Mistakes of the least-squares fit"),
    "batch": tr_later("This step's batch"),
    "units": tr_later("Each unit's share"),
    "unit-lines": tr_later("Where each unit switches"),
    "unit-score": tr_later("The formula of a lone unit"),
    "piles": tr_later("How many points lie in each pile"),
    "terms": tr_later("The first three features"),
    "truth": tr_later("True function"),
    "residuals": tr_later("Residuals"),
    "residual-values": tr_later("The value of each residual"),
    "outlier": tr_later("The residual and pull of the farthest point"),
    "slope": tr_later("The intercept and the slope"),
    "probe": tr_later("The prediction at one place"),
    "validation-residuals": tr_later("Residuals of the validation points"),
    "bells": tr_later("Gaussian bells"),
    "densities": tr_later("The bells' heights, and their product"),
    "widths": tr_later("How far apart the refits are"),
    "gradient-table": tr_later("The gradient, example by example"),
    "transposing": tr_later("X beside its transpose"),
    "sums": tr_later("What each entry adds up"),
    "diagonal": tr_later("The diagonal, where ridge adds λ"),
    "column-arrows": tr_later("The columns of X, as arrows"),
    "confidence-band": tr_later("Confidence band"),
    "prediction-band": tr_later("Prediction band"),
    "standard-errors": tr_later("Standard errors"),
    "equations": tr_later("Equations"),
    "handles": tr_later("Handles"),
    "extrapolation": tr_later("Extrapolation"),
    "ties": tr_later("Other fits that tie"),
    "probabilities": tr_later("Probabilities"),
    "threshold": tr_later("The threshold"),
    "score": tr_later("The score z"),
    "class-scores": tr_later("The scores, in place of the probabilities"),
    "exponentials": tr_later("The exponentials, in place of the probabilities"),
    "mistakes": tr_later("Mistakes"),
    "clashes": tr_later("Equal features with different labels"),
    "contours": tr_later("Contours"),
    "valleys": tr_later("The bottoms of the valleys"),
    "level": tr_later("The contour through this step"),
    "optimum": tr_later("The exact solution w*"),
    "start": tr_later("The start"),
    "path": tr_later("The steps so far"),
    "milestones": tr_later("Some step numbers"),
    "cloud": tr_later("The latest steps, as dots"),
    "pins": tr_later("Kept for comparison"),
    "forecast": tr_later("The steps to come"),
    "gradient": tr_later("The way down, −∇J"),
    "partial-derivatives": tr_later("The partial derivatives"),
    "uphill": tr_later("∇J and −∇J, in proportion"),
    "move": tr_later("The next step, to scale"),
    "offset": tr_later("The offset from w*"),
    "rise": tr_later("The rise of J from w*"),
    "velocity": tr_later("The two parts of a step with momentum"),
    "section": tr_later("A cut through w*"),
    "shares": tr_later("Each point's share of the step"),
    "legs": tr_later("The two parts of one point's share"),
    "eigen-axes": tr_later("Eigenvectors (the axes of the bowl)"),
    "climb": tr_later("The valley from the side"),
    "flattest": tr_later("The flattest direction"),
    "loss": tr_later("Loss"),
    "eta-name": tr_later("Name the curve by its η"),
    "distance": tr_later("Distance from w*"),
    "arrival": tr_later("The distance that counts as arrived"),
    "guarantee": tr_later("The guaranteed fall"),
    "length": tr_later("Only the length ‖w‖"),
    "predicted-slope": tr_later("Predicted slope"),
    "training-error": tr_later("Training error"),
    "validation-error": tr_later("Validation error"),
    "test-curve": tr_later("Test error of every model"),
    "best": tr_later("The best choice"),
    "more-points": tr_later("A larger number of points"),
    "small-fits": tr_later("A small picture of each fit"),
    "fold-errors": tr_later("A strip of the folds and their errors"),
    "refits": tr_later("Refits"),
    "mean": tr_later("Mean"),
    "parts": tr_later("Bias² and variance"),
    "derivative": tr_later("Derivative"),
    "peak": tr_later("The steepest place, in place of the points"),
    "product": tr_later("The newest product"),
    "neuron": tr_later("The neuron"),
    "secant": tr_later("The loss against a weight, with a secant"),
    "short-secant": tr_later("A secant over a smaller nudge"),
    "last-weight": tr_later("The last weight's row"),
    "chain": tr_later("The chain from one weight to the loss"),
    "loss-by-p": tr_later("The loss against the probability of the true class"),
    "loss-by-score": tr_later("The loss against the score"),
    "transpose": tr_later("The gradient as a product"),
    "columns": tr_later("Examples as columns"),
    "headline": tr_later("The number in the heading"),
    "guide": tr_later("How to read this card"),
    "notes": tr_later("Notes"),
    "buttons": tr_later("Buttons"),
    "rates": tr_later("The marks on the η slider"),
    "limit": tr_later("Only the limit on the η slider"),
    "outcome": tr_later("How the run ends"),
    "playback": tr_later("Play and the step count"),
}
# These have a setting of their own, which says whether they are usually drawn.
SWITCHES = {
    "exact": "display.exact",
    "truth": "display.truth",
    "eigen-axes": "display.eigen_axes",
    "shares": "display.shares",
    "predicted-slope": "display.predicted_slope",
}
# What a concealed question still shows.
_SETTING = ("points", "held-out", "contours", "start")


@dataclass(frozen=True)
class Layers:
    hide: tuple[str, ...] = ()
    show: tuple[str, ...] = ()
    emphasis: tuple[str, ...] = ()

    def draws(self, layer: str, usual: bool = True) -> bool:
        if layer in self.show or layer in self.emphasis:
            return True
        return usual and layer not in self.hide and ALL not in self.hide

    def without(self, layers: tuple[str, ...]) -> "Layers":
        return Layers(
            hide=self.hide + layers,
            show=tuple(layer for layer in self.show if layer not in layers),
            emphasis=tuple(layer for layer in self.emphasis if layer not in layers),
        )

    def concealing(self) -> "Layers":
        return Layers((ALL,), tuple(layer for layer in _SETTING if self.draws(layer)))
