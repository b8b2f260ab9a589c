"""What `import gradlab` offers. `docs/command-and-api.md` describes it."""

import json
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from numpy.typing import ArrayLike

from gradlab.api.columns import Kinds, points_from
from gradlab.core.losses import LINKS
from gradlab.core.problem import nonlinear_formula
from gradlab.core.settings import ModelSettings
from gradlab.files.catalogue import by_formula, opening_scene
from gradlab.files.scenes import load_scene, save_scene
from gradlab.gui.display import require_display
from gradlab.study.asked import refuse_idle_in_a_fit, refuse_unhonoured, starting_at
from gradlab.study.freezing import freezing
from gradlab.study.report import COMMAND_STEPS, Report, report
from gradlab.study.scene.parameters import PARAMETERS, SETTINGS
from gradlab.study.scene.scene import Scene
from gradlab.text.refusals import Refusal

__all__ = ["Refusal", "Report", "Scene", "fit", "freeze", "generate", "load", "save", "scene", "show"]

Columns = ArrayLike | Mapping[str, ArrayLike]

# The keywords of `scene`. The kind of model has a parameter of its own, and `probe` stands for `--predict`.
_PATHS = {
    path.rpartition(".")[2]: path
    for path, setting in SETTINGS.items()
    if (setting.options and path != "model.kind") or path == "probe"
}


def scene(
    x: Columns,
    y: ArrayLike,
    *,
    model: str = "linear",
    solver: str | None = None,
    features: Sequence[str] | None = None,
    positive: object = None,
    categories: str | Sequence[str] = (),
    date_format: str | None = None,
    start: ArrayLike | None = None,
    **settings: Any,
) -> Scene:
    """A scene on arrays or named columns.

    The values of the columns named in `categories` are levels, exactly as given. Features that are written in
    `date_format`, in the notation of `strptime`, are dates. `start` lists a descent's first weights.

    The `settings` are the command's options, such as `degree`, `loss` and `eta`, with `ridge` for λ and
    `probe` for the place of a prediction. A name that is not known is refused with the list of them all.
    """
    if unknown := set(settings) - set(_PATHS):
        raise Refusal(f"There is no setting “{min(unknown)}”. The settings are: {', '.join(_PATHS)}.")
    if isinstance(hidden := settings.get("hidden", ()), int):
        settings["hidden"] = hidden = (hidden,)
    formula = PARAMETERS["model.formula"].checked(settings.get("formula", ""))
    solver = solver or ("gd" if hidden or nonlinear_formula(ModelSettings(formula=formula)) else "exact")
    kinds = Kinds((categories,) if isinstance(categories, str) else tuple(map(str, categories)), date_format)
    data = points_from(x, y, LINKS[PARAMETERS["model.kind"].checked(model)].classifies, features, kinds)
    data = data if positive is None else data.with_positive(str(positive))
    method = {"solver": solver} if solver in ("exact", "normal") else {"descent.optimiser": solver}
    edits = {
        "data": data,
        "model.kind": model,
        **method,
        **{_PATHS[name]: value for name, value in settings.items()},
    }
    made = opening_scene().edit(edits)
    refuse_unhonoured(made, edits, _spelled)
    return made if start is None else made.edit(starting_at(made, start, _spelled))


def _spelled(path: str, value: object) -> str:
    name = path.rpartition(".")[2]
    return name if value is None else f"{name}={json.dumps(value)}"


def generate(
    formula: str, span: tuple[float, float] = (0, 1), size: int = 50, noise: float = 0.3, seed: int = 0
) -> Scene:
    """A scene on points from a function of x, or on classes from a boundary such as "x2 > sin(x1)"."""
    return by_formula(opening_scene(), formula, {"span": span, "size": size, "noise": noise, "seed": seed})


def freeze(scene: Scene) -> Scene:
    """The scene with its fit kept as a ghost."""
    return scene.edit(freezing(scene))


def fit(x: Scene | Columns, y: ArrayLike | None = None, **settings: Any) -> Report:
    """Fit a scene, or arrays with the settings of `scene`.

    Given `steps`, a descent takes exactly that many.
    """
    fitted = _scene_of(x, y, settings if isinstance(x, Scene) else {"steps": COMMAND_STEPS, **settings})
    asked = {_PATHS[name]: value for name, value in settings.items() if name in _PATHS}
    if settings.get("start") is not None:
        asked["start"] = settings["start"]
    refuse_idle_in_a_fit(fitted, asked, _spelled)
    return report(fitted, all_steps="steps" in settings)


def load(path: str | PathLike[str]) -> Scene:
    return load_scene(Path(path))


def save(scene: Scene, path: str | PathLike[str]) -> None:
    save_scene(scene, Path(path))


def show(x: Scene | Columns, y: ArrayLike | None = None, **settings: Any) -> Scene:
    """Open the window on a scene or on arrays, and return the scene as it is when the window closes."""
    require_display()
    from gradlab.gui.app import show_scene

    return show_scene(_scene_of(x, y, settings if isinstance(x, Scene) else {"solver": "gd", **settings}))


def _scene_of(x: Scene | Columns, y: ArrayLike | None, settings: dict[str, Any]) -> Scene:
    if not isinstance(x, Scene):
        return scene(x, [] if y is None else y, **settings)
    if y is not None or settings:
        raise Refusal("A scene carries its own points and settings: change them with `Scene.edit`.")
    return x
