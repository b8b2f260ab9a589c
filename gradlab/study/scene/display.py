"""How a scene is looked at: its cards, and their layers and frames."""

from dataclasses import dataclass
from typing import Any

from gradlab.core import limits
from gradlab.core.declaration import setting
from gradlab.core.setting_kinds import Choice, Number, Several, Switch
from gradlab.study.scene.layers import ALL, LAYERS, Layers
from gradlab.study.scene.layouts import LAYOUTS, MOST_CARDS, MOST_SIDE_CARDS
from gradlab.study.scene.view_names import VIEW_TITLES
from gradlab.text.language import tr, tr_later
from gradlab.text.refusals import Refusal

# A view, and the left, right, bottom and top of its plot.
ViewFrame = tuple[str, float, float, float, float]


@dataclass(frozen=True)
class Frames:
    def checked(self, value: Any) -> Any:
        message = tr("A frame is a view and its left, right, bottom and top, such as {example}.")
        wrong = Refusal(message.format(example='["fit", 0, 1, -2, 2]'))
        if not isinstance(value, list | tuple) or not all(
            isinstance(row, list | tuple) and row for row in value
        ):
            raise wrong
        frames = {}
        for view, *ends in value:
            name = Choice(tr_later("Cards"), "", VIEW_TITLES).checked(view)
            left, right, bottom, top = Several(Number(name, "", -1e150, 1e150), 4, 4).checked(ends)
            if any(
                high - low <= max(1e-12 * abs(high), 1e-151) for low, high in ((left, right), (bottom, top))
            ):
                raise wrong
            frames[name] = name, left, right, bottom, top
        return tuple(frames.values())


@dataclass(frozen=True)
class Display:
    layout: str = setting(
        "descent", Choice(tr_later("Layout"), "", {k: layout.title for k, layout in LAYOUTS.items()})
    )
    cards: tuple[str, ...] = setting(
        LAYOUTS["descent"].cards, Several(Choice(tr_later("Cards"), "", VIEW_TITLES), 1, MOST_CARDS)
    )
    companion: bool = setting(False, Switch(tr_later("Keep the points and the model in sight"), ""))
    residuals: str = setting(
        "bars",
        Choice(
            tr_later("Residuals"),
            "",
            {
                "bars": tr_later("Residuals as bars"),
                "squares": tr_later("Residuals as squares"),
                "none": tr_later("No residuals"),
            },
        ),
    )
    residuals_against: str = setting(
        "x",
        Choice(
            tr_later("Residuals against"),
            "",
            {"x": tr_later("Against x"), "prediction": tr_later("Against the prediction ŷ")},
        ),
    )
    truth: bool = setting(True, Switch(LAYERS["truth"], ""))
    exact: bool = setting(True, Switch(LAYERS["exact"], ""))
    features: tuple[int, ...] = setting(
        (0, 1), Several(Number(tr_later("Feature"), "", 0, limits.MAX_FEATURES - 1, whole=True), 2, 2)
    )
    map: str = setting(
        "scores",
        Choice(
            tr_later("Map"),
            "",
            {
                "scores": tr_later("Place the points by their scores"),
                "features": tr_later("Place them by two features"),
            },
        ),
    )
    plane: str = setting(
        "auto",
        Choice(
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
    )
    pair: tuple[int, ...] = setting(
        (0, 1), Several(Number(tr_later("Weight"), "", 0, limits.MAX_WEIGHTS - 1, whole=True), 2, 2)
    )
    eigen_axes: bool = setting(False, Switch(LAYERS["eigen-axes"], ""))
    predicted_slope: bool = setting(False, Switch(LAYERS["predicted-slope"], ""))
    shares: bool = setting(False, Switch(LAYERS["shares"], ""))
    loss: str = setting(
        "error",
        Choice(
            tr_later("Loss"), "", {"loss": tr_later("J"), "error": tr_later("J − J* and ‖w − w*‖, log scale")}
        ),
    )
    batch_graph: bool = setting(False, Switch(tr_later("For the whole batch"), ""))
    against: str = setting(
        "degree",
        Choice(
            tr_later("Against"), "", {"degree": tr_later("Against degree"), "ridge": tr_later("Against λ")}
        ),
    )
    measure: str = setting(
        "error-rate",
        Choice(
            tr_later("Measure"),
            "",
            {"error-rate": tr_later("Compare by error rate"), "loss": tr_later("Compare by loss")},
        ),
    )
    table: str = setting(
        "auto",
        Choice(
            tr_later("Rows"),
            "",
            {
                "auto": tr_later("The rows that suit the data"),
                "lecture": tr_later("Degrees 1, 3, 9 and 14"),
                "degree": tr_later("Against degree"),
                "ridge": tr_later("Against λ"),
            },
        ),
    )
    resample_x: bool = setting(False, Switch(tr_later("Draw fresh x too"), ""))
    # The newest of the refits that have arrived, from 1. With 0 they are all there.
    sample: int = setting(0, Number(tr_later("Sample"), "", 0, limits.REFITS, whole=True))
    future: float = setting(3.0, Number(tr_later("Power of ten of the step"), "", 0, 30))
    # The step by which a descent should arrive. With 0 there is none.
    deadline: int = setting(0, Number(tr_later("Step to arrive by"), "", 0, limits.MAX_STEPS, whole=True))
    links: int = setting(3, Number(tr_later("Links followed back"), "", 0, 3, whole=True))
    # The selected unit's layer and place, both from 1.
    unit: tuple[int, ...] = setting(
        (0, 0), Several(Number(tr_later("Unit"), "", 0, limits.MAX_UNITS, whole=True), 2, 2)
    )
    back: int = setting(0, Number(tr_later("Layers followed back"), "", 0, limits.MAX_LAYERS + 2, whole=True))
    fold: int = setting(0, Number(tr_later("Fold"), "", 0, limits.MAX_ROWS, whole=True))
    points: str = setting(
        "training",
        Choice(
            tr_later("Points"),
            "",
            {
                "training": tr_later("On the training points"),
                "validation": tr_later("On the validation points"),
                "test": tr_later("On the test points"),
            },
        ),
    )
    hide: tuple[str, ...] = setting(
        (), Several(Choice(tr_later("Layer"), "", {ALL: "", **LAYERS}), 0, len(LAYERS) + 1)
    )
    show: tuple[str, ...] = setting((), Several(Choice(tr_later("Layer"), "", LAYERS), 0, len(LAYERS)))
    emphasis: tuple[str, ...] = setting((), Several(Choice(tr_later("Layer"), "", LAYERS), 0, len(LAYERS)))
    frames: tuple[ViewFrame, ...] = setting((), Frames())
    # The place in `Scene.kept`, from 1, of the set-up that is shown side by side. 0 is none.
    beside: int = setting(
        0, Number(tr_later("Side by side"), "", 0, limits.MAX_FOLLOWING + limits.MAX_FROZEN, whole=True)
    )
    side_cards: tuple[str, ...] = setting(
        (), Several(Choice(tr_later("Cards"), "", VIEW_TITLES), 0, MOST_SIDE_CARDS)
    )

    @property
    def layers(self) -> Layers:
        return Layers(self.hide, self.show, self.emphasis)

    @property
    def has_companion(self) -> bool:
        """Whether the small card of the points and the model is shown. The full card makes it needless."""
        return self.companion and "fit" not in self.cards

    def frame_of(self, view: str) -> tuple[float, float, float, float] | None:
        return next((frame[1:] for frame in self.frames if frame[0] == view), None)
