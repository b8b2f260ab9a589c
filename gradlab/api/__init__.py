"""What `import gradlab` offers. `docs/command-and-api.md` describes it."""

import json
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from numpy.typing import ArrayLike

from gradlab.api.columns import Kinds, how_to_use_a_file, points_from, warn
from gradlab.api.display import report_html, scene_html
from gradlab.core.losses import LINKS
from gradlab.core.problem import nonlinear_formula
from gradlab.core.settings import ModelSettings
from gradlab.exporting import export as exporting
from gradlab.exporting.paths import lesson_path
from gradlab.files import lessons
from gradlab.files.catalogue import by_formula, opening_scene
from gradlab.files.scenes import load_scene, save_scene
from gradlab.files.tables.reading import TABLE_SUFFIXES
from gradlab.gui.display import require_display
from gradlab.study.asked import refuse_idle_in_a_fit, refuse_unhonoured, starting_at
from gradlab.study.freezing import freezing
from gradlab.study.notebook import as_html
from gradlab.study.report import COMMAND_STEPS, report
from gradlab.study.reported import Report
from gradlab.study.scene.parameters import PARAMETERS, SETTINGS
from gradlab.study.scene.scene import Scene
from gradlab.text.refusals import Refusal

__all__ = [
    "Refusal",
    "Report",
    "Scene",
    "export",
    "fit",
    "freeze",
    "generate",
    "load",
    "save",
    "scene",
    "show",
]

as_html.register(Scene, scene_html)
as_html.register(Report, report_html)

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
    """Return a scene on your own points, ready to be fitted, shown or exported.

    Args:
        x: The features: a list of numbers, rows of numbers, a DataFrame or a dict of columns.
        y: The target of each point, or the name of the column of `x` that holds it.
        model: "linear", "logistic" or "softmax".
        solver: "exact", "normal", or an optimiser such as "gd", "momentum" or "adam". The default is
            "exact" wherever the model allows it.
        features: The names of the columns to use.
        positive: Of two classes, the one whose probability is modelled.
        categories: The columns whose values are levels, exactly as given.
        date_format: How dates are written, in the notation of `strptime`.
        start: The first weights of a descent.
        **settings: The command's options, such as `degree`, `loss`, `scaling`, `eta` and `steps`, with
            `ridge` for λ and `probe` for the place of a prediction. A name that is not known is refused with
            the list of them all.

    Example:
        >>> gradlab.scene([0, 1, 2, 3], [1, 2, 5, 10], degree=2, ridge=0.5)
        <Scene of 4 points: model linear, degree 2, ridge 0.5, solver exact>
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
    return name if value is None else f"{name}={value if isinstance(value, bool) else json.dumps(value)}"


def generate(
    formula: str, span: tuple[float, float] = (0, 1), size: int = 50, noise: float = 0.3, seed: int = 0
) -> Scene:
    """Return a scene on random points from a formula.

    Args:
        formula: A function of x, such as "1 + 2x", or a boundary between classes, such as "x2 > sin(x1)".
        span: The lowest and the highest x.
        size: The number of training points.
        noise: How far the points stray from the formula. For a function it is a standard deviation.
        seed: The same seed gives the same points.

    Example:
        >>> gradlab.generate("1 + 2x", size=20).data.x.shape
        (20, 1)
    """
    return by_formula(opening_scene(), formula, {"span": span, "size": size, "noise": noise, "seed": seed})


def freeze(scene: Scene) -> Scene:
    """Return the scene with its fit frozen, so that the cards still draw that fit after later edits.

    Args:
        scene: The scene whose fit is to be kept for comparison.

    Example:
        >>> line = gradlab.scene([0, 1, 2, 3], [1, 2, 5, 10])
        >>> both = gradlab.freeze(line).edit({"model.degree": 2})
        >>> gradlab.fit(both).frozen[0]["degree"]
        1
    """
    return scene.edit(freezing(scene))


def fit(x: Scene | Columns, y: ArrayLike | None = None, **settings: Any) -> Report:
    """Fit a model, and return a `Report` of its weights, its scores and the verdict.

    Args:
        x: A scene, or the features as `gradlab.scene` takes them.
        y: The targets, unless `x` is a scene.
        **settings: The keywords of `gradlab.scene`, unless `x` is a scene. Given `steps`, a descent takes
            exactly that many. Otherwise it stops once it has converged.

    Example:
        >>> gradlab.fit([0, 1, 2], [1, 3, 5]).weights
        array([1., 2.])
        >>> gradlab.fit([0, 1, 2], [1, 3, 5], solver="gd", eta=0.1).run
        'converged'
    """
    fitted = _scene_of(x, y, settings if isinstance(x, Scene) else {"steps": COMMAND_STEPS, **settings})
    asked = {_PATHS[name]: value for name, value in settings.items() if name in _PATHS}
    if settings.get("start") is not None:
        asked["start"] = settings["start"]
    refuse_idle_in_a_fit(fitted, asked, _spelled)
    return report(fitted, all_steps="steps" in settings)


def load(path: str | PathLike[str]) -> Scene:
    """Return the scene in a file that the window or `gradlab.save` wrote.

    Args:
        path: A .gradlab file.

    Example:
        >>> gradlab.save(gradlab.scene([0, 1, 2], [1, 3, 5]), "line.gradlab")
        >>> gradlab.load("line.gradlab")
        <Scene of 3 points: model linear, degree 1, solver exact>
    """
    file = Path(path)
    if file.suffix.lower() in TABLE_SUFFIXES:
        raise Refusal(f"gradlab.load reads a scene, and {file.name} is a table. {how_to_use_a_file(file)}")
    return load_scene(file)


def save(scene: Scene, path: str | PathLike[str]) -> None:
    """Write a whole scene to a file that the window and `gradlab.load` can open.

    Args:
        scene: The scene to save.
        path: The file, whose name should end in .gradlab. It is replaced if it exists.

    Example:
        >>> gradlab.save(gradlab.generate("sin(6x)"), "wave.gradlab")
    """
    save_scene(scene, Path(path))


def export(
    scene: Scene | Report | str | PathLike[str],
    path: str | PathLike[str],
    *,
    layout: str | None = None,
    cards: str | Sequence[str] | None = None,
    slider: str | None = None,
    title: str | None = None,
    instructions: str | None = None,
    step: int | None = None,
    size: tuple[int, int] | None = None,
    scale: float | None = None,
    caption: bool = False,
    dark: bool = False,
    language: str | None = None,
    first_step: int | None = None,
    last_step: int | None = None,
    speed: int | None = None,
    history: bool = False,
    student: bool = False,
) -> None:
    """Write a web page, picture, table or script, as the command `gradlab export` does. It needs no display.

    An option that would have no effect on the chosen output is refused.

    Args:
        scene: A scene, a report, the path of a lesson, or the name of a shipped lesson, such as "a".
        path: The file to write. For a scene it ends in .html, .png, .pdf, .svg, .gif, .csv, .py or .gradlab,
            and for a lesson in .html, .pdf or .gradlesson.
        layout: A tab of the window, such as "overfitting", with its cards and the solver that suits them.
        cards: Up to four views, such as ["fit", "loss"].
        slider: What the slider of a web page changes: "eta", "degree", "ridge" or "none".
        title: The heading of a scene's web page. The default is the name of the points.
        instructions: A sentence or two for the readers of that page, shown under the heading as plain text.
        step: The step that a still picture shows. The default is the last.
        size: A picture's width and height in pixels.
        scale: Multiplies the width and the height of a PNG or a GIF, to make it sharper.
        caption: Whether to write the settings and the verdict under a picture.
        dark: Whether to use the dark theme.
        language: "en" or "it".
        first_step: The step at which a GIF begins.
        last_step: The step at which a GIF ends. By default a diverging run ends once it is out of sight.
        speed: A GIF's steps a second. By default it begins slowly and speeds up.
        history: Whether a CSV holds the run in place of the points.
        student: Whether to leave out a lesson's solutions, answers and notes.

    Example:
        >>> scene = gradlab.scene([0, 1, 2], [1, 3, 4], solver="gd", eta=0.1)
        >>> gradlab.export(scene, "fit.png", cards=["fit"], step=5, caption=True)
    """
    options = {
        "layout": layout,
        "cards": [cards] if isinstance(cards, str) else cards,
        "slider": slider,
        "title": title,
        "instructions": instructions,
        "step": step,
        "size": size,
        "scale": scale,
        "caption": caption,
        "dark": dark,
        "language": language,
        "first_step": first_step,
        "last_step": last_step,
        "speed": speed,
        "history": history,
        "student": student,
    }
    exporting.export(_exported(scene), Path(path), options, _spelled, warn)


def _exported(source: object) -> Scene | Path:
    """Return the scene, or the path of the lesson, that the first argument of `export` stands for."""
    if isinstance(source, Scene):
        return source
    if isinstance(source, Report):
        return source._scene
    if isinstance(source, str | PathLike):
        path = lesson_path(Path(source))
        if path.suffix.lower() == lessons.SUFFIX:
            return path
    raise Refusal(
        f"Give a scene, a report, a {lessons.SUFFIX} file or a lesson's name ({', '.join(lessons.SHIPPED)}). "
        "gradlab.scene makes a scene from points, and gradlab.load reads one from a file."
    )


def show(x: Scene | Columns, y: ArrayLike | None = None, **settings: Any) -> Scene:
    """Open the window, and return the scene as it is when the window closes.

    Args:
        x: A scene, or the features as `gradlab.scene` takes them.
        y: The targets, unless `x` is a scene.
        **settings: The keywords of `gradlab.scene`, unless `x` is a scene.

    Example:
        >>> edited = gradlab.show([0, 1, 2, 3], [1, 2, 5, 10], degree=2)
        >>> edited.model.degree
        2
    """
    require_display()
    from gradlab.gui.app import show_scene

    return show_scene(_scene_of(x, y, settings if isinstance(x, Scene) else {"solver": "gd", **settings}))


def _scene_of(x: Scene | Columns, y: ArrayLike | None, settings: dict[str, Any]) -> Scene:
    if not isinstance(x, Scene):
        return scene(x, [] if y is None else y, **settings)
    if y is not None or settings:
        raise Refusal("A scene carries its own points and settings: change them with `Scene.edit`.")
    return x
