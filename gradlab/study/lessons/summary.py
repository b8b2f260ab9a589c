"""What a click does, in a line."""

from collections.abc import Iterator
from typing import Any

from gradlab.study.lessons.goal import setting_name
from gradlab.study.lessons.lesson import Beat
from gradlab.text.language import tr
from gradlab.text.numerals import count, number


def _change(name: str, value: Any) -> str:
    if name.startswith("display."):
        return tr("changes the picture")
    if name in ("points", "add", "move", "split", "fresh") or name.startswith("recipe."):
        return tr("changes the points")
    if name == "scene":
        return tr("goes to another scene")
    if name == "freeze":
        return tr("changes the frozen fits")
    if name.startswith("test."):
        return tr("opens or seals the test set")
    if isinstance(value, int | float) and not isinstance(value, bool):
        return f"{setting_name(name)} = {number(value)}"
    return tr("changes “{name}”").format(name=setting_name(name))


def _effects(beat: Beat) -> Iterator[str]:
    yield from dict.fromkeys(_change(name, value) for name, value in beat.edits.items())
    if beat.play and beat.until is not None:
        yield tr("plays to step {step}").format(step=count(beat.until))
    elif beat.play:
        yield tr("plays the run")
    elif beat.playhead is not None:
        yield tr("jumps to step {step}").format(step=count(beat.playhead))


def summary(beat: Beat) -> str:
    return "; ".join(_effects(beat)) or tr("words only")
