"""Whatever makes a claim about a scene names the settings that it understands."""

from collections.abc import Collection

from gradlab.core.settings import changed_besides
from gradlab.study.scene.scene import Scene


def unknown_settings(scene: Scene, understood: Collection[str]) -> list[str]:
    """Returns the paths of the model's and the descent's settings that are changed but not `understood`."""
    return changed_besides(scene.model, scene.descent, understood)
