"""The text that scripts are made of, from `resources/script/pieces.toml`, and the settings that it covers."""

import tomllib
from functools import cache
from string import Template
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from gradlab.core.numerics.pausing import pause
from gradlab.resources import resource
from gradlab.study.scene.parameters import SETTINGS, title_of
from gradlab.study.scene.scene import Scene
from gradlab.study.scene.understanding import unknown_settings
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal

UNDERSTOOD = (
    "model.kind",
    "model.basis",
    "model.degree",
    "model.formula",
    "model.scaling",
    "model.loss",
    "model.delta",
    "model.penalty",
    "model.ridge",
    "model.penalise_bias",
    "model.hidden",
    "model.activation",
    "descent.optimiser",
    "descent.eta",
    "descent.decay",
    "descent.beta",
    "descent.rho",
    "descent.beta2",
    "descent.batch",
    "descent.seed",
)


class NoScript(Refusal):
    """`name` is that of the setting, or of the choice, that a script would have to ignore."""

    def __init__(self, name: str) -> None:
        super().__init__(
            tr("This scene has no script, because gradlab has no NumPy code for “{name}”.").format(name=name)
        )


def refuse_unknown_settings(scene: Scene) -> None:
    """Raises `NoScript` if the scene changes a setting that scripts do not understand."""
    for path in unknown_settings(scene, UNDERSTOOD):
        raise NoScript(tr(title_of(path)) if path in SETTINGS else path)


@cache
def _tables() -> dict[str, Any]:
    return tomllib.loads(resource("script", "pieces.toml").read_text("utf-8"))


def piece(table: str, key: str, **values: object) -> str:
    """Returns a piece of text that any script may use, with each $name filled in from `values`."""
    return Template(_tables()[table][key]).substitute(values)


class Pieces:
    """The text for one loss, penalty, optimiser, scaling or activation. Raises `NoScript` if it has none."""

    def __init__(self, table: str, name: str) -> None:
        if name not in _tables()[table]:
            raise NoScript(name)
        self._name = name
        self._texts: dict[str, str] = _tables()[table][name]

    def __contains__(self, key: str) -> bool:
        return key in self._texts

    def code(self, key: str, **values: object) -> str:
        """Returns one of its texts, with each $name filled in from `values`."""
        if key not in self:
            raise NoScript(self._name)
        return Template(self._texts[key]).substitute(values)


def listed(values: ArrayLike) -> str:
    """Returns an array as the source of a list, with every digit."""
    array = np.asarray(values)
    texts = []
    # One long call would hold the GIL, and so freeze the window.
    for part in np.array_split(array, 1 + array.size // 5000):
        pause()
        texts.append(repr(part.tolist())[1:-1].replace("inf", "np.inf").replace("nan", "np.nan"))
    return f"[{', '.join(texts)}]"
