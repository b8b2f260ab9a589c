"""The settings that belong to the scene as a whole, and the table of all settings by their paths."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from gradlab.core import limits
from gradlab.core.data.generators import GENERATORS
from gradlab.core.declaration import Panel, Row, Setting, When, declared, setting
from gradlab.core.features import BASES
from gradlab.core.models.activations import ACTIVATIONS
from gradlab.core.optimisers import OPTIMISERS
from gradlab.core.setting_kinds import Choice, Kind, Number, Several, Switch, Text
from gradlab.core.settings import MOST_SEED, DescentSettings, ModelSettings
from gradlab.study.scene.display import Display
from gradlab.text.language import tr_later


@dataclass(frozen=True, kw_only=True)
class SceneSettings:
    """`solver` picks the fit in the foreground, and `probe` is a row of features to predict at."""

    threshold: float = setting(
        0.5,
        Number(
            tr_later("Threshold"),
            tr_later("The second class is predicted where its probability is above this."),
            0,
            1,
        ),
        "--threshold",
        panel=Panel.MODEL,
        row=Row.FOLDED,
        applies=When.TWO_CLASSES,
    )
    folds: int = setting(
        0,
        Number(
            tr_later("Folds"),
            tr_later(
                "Cross-validation splits the training points into this many parts, called "
                "folds. Each fold is scored by a model fitted to the others. With one fold "
                "for each point, this is leave-one-out."
            ),
            0,
            limits.MAX_ROWS,
            log=True,
            whole=True,
        ),
        "--folds",
        help="Cross-validate: split the training points into N folds, and score each by a fit to the others.",
        panel=Panel.MODEL,
        row=Row.FOLDED,
        applies=When.CROSS_VALIDATION,
        fixed=False,
    )
    probe: tuple[float, ...] = setting(
        (),
        Several(
            Number(tr_later("Probe"), "", -limits.MAX_MAGNITUDE, limits.MAX_MAGNITUDE), 0, limits.MAX_FEATURES
        ),
    )
    steps: int = setting(
        10_000,
        Number(
            tr_later("Steps"),
            tr_later("The most steps that a run takes."),
            0,
            limits.MAX_STEPS,
            (10, limits.MAX_STEPS),
            log=True,
            whole=True,
        ),
        "--steps",
        help="The most steps of a descent. Without --tol, gradlab fit takes them all, even if it has "
        "converged. Default: 100000 at most.",
        panel=Panel.DESCENT,
        row=Row.FOLDED,
    )
    solver: str = setting(
        "descent",
        Choice(
            tr_later("Solver"),
            "",
            {
                "descent": tr_later("Descent"),
                "exact": tr_later("Solve exactly"),
                "normal": tr_later("Normal equations"),
            },
        ),
        panel=Panel.DESCENT,
        fixed=False,
    )


@dataclass(frozen=True)
class Seal:
    revealed: bool = setting(False, Switch(tr_later("Reveal the test set"), ""))
    looks: int = setting(0, Number(tr_later("Looks"), "", 0, MOST_SEED, whole=True))


# A recipe has no defaults, because each generator brings its own.
_RECIPE = {
    "recipe.generator": Setting(None, Choice(tr_later("Data set"), "")),
    "recipe.formula": Setting(
        None, Text(tr_later("Formula"), 200), panel=Panel.DATA, applies=When.TYPED_FORMULA
    ),
    "recipe.size": Setting(
        None,
        Number(
            tr_later("Points"),
            tr_later("n: how many training points to draw."),
            1,
            limits.MAX_ROWS,
            (2, 10_000),
            log=True,
            whole=True,
        ),
        panel=Panel.DATA,
        applies=When.GENERATED_POINTS,
    ),
    "recipe.noise": Setting(
        None,
        Number(tr_later("Noise σ"), tr_later("σ: the standard deviation of the noise."), 0, 100, (0, 1.5)),
        panel=Panel.DATA,
        applies=When.GENERATED_POINTS,
    ),
    "recipe.seed": Setting(
        None,
        Number(
            tr_later("Seed"),
            tr_later("The same seed always draws the same points."),
            0,
            MOST_SEED,
            (0, 100),
            whole=True,
        ),
        panel=Panel.DATA,
        applies=When.GENERATED_POINTS,
        row=Row.FOLDED,
    ),
    "recipe.held_out": Setting(
        None, Number(tr_later("Held-out points"), "", 0, limits.MAX_ROWS // 2, whole=True)
    ),
    "recipe.span": Setting(None, Several(Number(tr_later("Range"), "", -1e12, 1e12), 2, 2)),
}
# These choices are among the entries of a table, each of which has a title.
_TABLES: dict[str, Mapping[str, Any]] = {
    "recipe.generator": GENERATORS,
    "model.basis": BASES,
    "model.activation": ACTIVATIONS,
    "descent.optimiser": OPTIMISERS,
}


@dataclass(frozen=True)
class _Titles(Mapping[str, str]):
    """The title of each entry that a table has at the moment."""

    table: Mapping[str, Any]

    def __getitem__(self, name: str) -> str:
        return str(self.table[name].title)

    def __iter__(self) -> Iterator[str]:
        return iter(self.table)

    def __len__(self) -> int:
        return len(self.table)


def _completed(settings: Mapping[str, Setting]) -> dict[str, Setting]:
    """Returns the settings, with the options of each choice that comes from a table."""
    completed = dict(settings)
    for path in settings.keys() & _TABLES.keys():
        choice = settings[path].kind
        assert isinstance(choice, Choice)
        completed[path] = replace(settings[path], kind=replace(choice, options=_Titles(_TABLES[path])))
    return completed


# What is computed from the points.
EXPERIMENT = _completed(
    {**declared(ModelSettings, "model."), **declared(DescentSettings, "descent."), **declared(SceneSettings)}
)
# Each setting comes after those whose change would reset it.
SETTINGS = {**_completed(_RECIPE), **EXPERIMENT, **declared(Seal, "test."), **declared(Display, "display.")}
# The values that each setting can take.
PARAMETERS: dict[str, Kind] = {path: each.kind for path, each in SETTINGS.items()}


def degrees_of(basis: str) -> Number:
    """Returns the values that the degree can take with this basis, under the name that it has there."""
    any_degree = PARAMETERS["model.degree"]
    assert isinstance(any_degree, Number)
    return replace(any_degree, label=BASES[basis].degree_name, high=BASES[basis].most_degree)


def kind_with(basis: str, path: str) -> Kind:
    """Returns the values that a setting can take in a model with this basis."""
    return degrees_of(basis) if path == "model.degree" else PARAMETERS[path]


def title_of(path: str) -> str:
    """Returns a setting's title, which is still to be translated."""
    kind = PARAMETERS[path]
    return str(getattr(kind.item if isinstance(kind, Several) else kind, "label", path))
