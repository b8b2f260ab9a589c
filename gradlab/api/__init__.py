"""What `import gradlab` offers. `docs/command-and-api.md` describes it."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from numpy.typing import ArrayLike

from gradlab.api.columns import points_from
from gradlab.core.losses import LOSSES
from gradlab.files.catalogue import opening_scene
from gradlab.files.scenes import load_scene, save_scene
from gradlab.gui.display import require_display
from gradlab.study.report import COMMAND_STEPS, Report, report
from gradlab.study.scene.parameters import PARAMETERS
from gradlab.study.scene.scene import Scene
from gradlab.text.refusals import Refusal

__all__ = ["Refusal", "Report", "Scene", "fit", "load", "save", "scene", "show"]

Columns = ArrayLike | Mapping[str, ArrayLike]

_PATHS = {path.rpartition(".")[2]: path for path in PARAMETERS if path.startswith(("model.", "descent."))}
_PATHS = {name: path for name, path in _PATHS.items() if name not in ("kind", "optimiser")} | {
    "steps": "steps"
}


def scene(
    x: Columns,
    y: ArrayLike,
    *,
    model: str = "linear",
    solver: str = "exact",
    features: Sequence[str] | None = None,
    positive: object = None,
    **settings: Any,
) -> Scene:
    """A scene on arrays or named columns.

    Settings: degree, ridge, penalise_bias, scaling, eta, beta, rho, beta2, batch, seed, steps.
    """
    if unknown := set(settings) - set(_PATHS):
        raise Refusal(f"There is no setting “{min(unknown)}”. The settings are: {', '.join(_PATHS)}.")
    data = points_from(x, y, LOSSES[PARAMETERS["model.kind"].checked(model)].link.classifies, features)
    data = data if positive is None else data.with_positive(str(positive))
    if solver == "normal" and data.classes:
        raise Refusal("A classifier has no normal equations.")
    method = {"solver": solver} if solver in ("exact", "normal") else {"descent.optimiser": solver}
    edits = {
        "data": data,
        "model.kind": model,
        **method,
        **{_PATHS[name]: value for name, value in settings.items()},
    }
    return opening_scene().edit(edits)


def fit(x: Scene | Columns, y: ArrayLike | None = None, **settings: Any) -> Report:
    """Fit a scene, or arrays with the settings of `scene`.

    Given `steps`, a descent takes exactly that many.
    """
    fitted = _scene_of(x, y, settings if isinstance(x, Scene) else {"steps": COMMAND_STEPS, **settings})
    if fitted.solver != "descent" and {"eta", "steps"} & set(settings):
        raise Refusal('eta and steps are for a descent: add solver="gd".')
    return report(fitted, all_steps="steps" in settings, eta=settings.get("eta"))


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
