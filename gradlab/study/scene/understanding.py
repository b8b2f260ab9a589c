"""Whatever makes a claim about a scene names the settings that it understands, and is silent on the others."""

from collections.abc import Collection
from dataclasses import fields

from gradlab.study.scene.scene import Scene


def unknown_settings(scene: Scene, understood: Collection[str]) -> list[str]:
    """Returns the paths of the model's and the descent's settings that are changed but not `understood`."""
    return [
        f"{group}.{setting.name}"
        for group, settings in (("model", scene.model), ("descent", scene.descent))
        for setting in fields(settings)
        if getattr(settings, setting.name) != setting.default and f"{group}.{setting.name}" not in understood
    ]
