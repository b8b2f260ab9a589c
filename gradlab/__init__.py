"""See regression and gradient descent work. Importing this loads no Qt."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from gradlab.version import __version__

if TYPE_CHECKING:
    from gradlab.api import Refusal, Report, Scene, export, fit, freeze, generate, load, save, scene, show

__all__ = [
    "Refusal",
    "Report",
    "Scene",
    "__version__",
    "export",
    "fit",
    "freeze",
    "generate",
    "load",
    "save",
    "scene",
    "show",
]


def __dir__() -> list[str]:
    # A notebook completes names from this list.
    return __all__


def __getattr__(name: str) -> Any:
    # On demand, so that the window and the command do not pay for the API's imports.
    if name not in __all__:
        raise AttributeError(name)
    return getattr(import_module("gradlab.api"), name)
