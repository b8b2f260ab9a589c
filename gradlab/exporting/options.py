"""The options of an export, and the outputs on which each has an effect."""

from collections.abc import Mapping
from typing import Any

from gradlab.core.limits import MAX_STEPS
from gradlab.core.setting_kinds import Choice, Kind, Number, Several, Switch, Text
from gradlab.files import lessons, scenes
from gradlab.files.fields import within
from gradlab.files.web.scene_markup import LONGEST_INSTRUCTIONS, LONGEST_TITLE
from gradlab.study.scene.conditions import Spelling
from gradlab.study.scene.layouts import LAYOUTS, MOST_CARDS
from gradlab.study.scene.view_names import VIEW_TITLES
from gradlab.text.refusals import Refusal

# By their names in Python. One that is None or False has not been given.
Options = Mapping[str, Any]

LANGUAGES = ("en", "it")
SLIDERS = ("eta", "degree", "ridge", "none")

_KINDS: dict[str, Kind] = {
    "layout": Choice("The layout", "", dict.fromkeys(LAYOUTS, "")),
    "cards": Several(Choice("Each card", "", dict.fromkeys(VIEW_TITLES, "")), 1, MOST_CARDS),
    "step": Number("The step", "", 0, MAX_STEPS, whole=True),
    "size": Several(Number("Each side", "", 200, 9999, whole=True), 2, 2),
    "scale": Number("The scale", "", 0.1, 16),
    "dark": Switch("The dark theme", ""),
    "caption": Switch("The caption", ""),
    "language": Choice("The language", "", dict.fromkeys(LANGUAGES, "")),
    "first_step": Number("The step", "", 0, MAX_STEPS, whole=True),
    "last_step": Number("The step", "", 0, MAX_STEPS, whole=True),
    "speed": Number("The speed", "", 1, MAX_STEPS, whole=True),
    "slider": Choice("The slider", "", dict.fromkeys(SLIDERS, "")),
    "title": Text("The title", LONGEST_TITLE),
    "instructions": Text("The instructions", LONGEST_INSTRUCTIONS),
    "history": Switch("The history", ""),
    "student": Switch("The student's version", ""),
}
NAMES = tuple(_KINDS)

_OF_CARDS = ("layout", "cards", "dark", "language")
_OF_PICTURES = (*_OF_CARDS, "size", "caption")
# For each suffix of the output, the options that have an effect on it.
SCENE_OUTPUTS: dict[str, tuple[str, ...]] = {
    ".html": (*_OF_CARDS, "slider", "title", "instructions"),
    ".png": (*_OF_PICTURES, "step", "scale"),
    ".pdf": (*_OF_PICTURES, "step"),
    ".svg": (*_OF_PICTURES, "step"),
    ".gif": (*_OF_PICTURES, "scale", "first_step", "last_step", "speed"),
    ".csv": ("layout", "history"),
    ".py": ("layout",),
    scenes.SUFFIX: ("layout", "cards"),
}
LESSON_OUTPUTS: dict[str, tuple[str, ...]] = {
    ".html": ("language", "student"),
    ".pdf": ("language", "student"),
    lessons.SUFFIX: ("student",),
}


def checked(options: Options, suffix: str, spelled: Spelling, *, of_a_lesson: bool) -> Options:
    """Return the options that were given, checked. One that would have no effect is refused."""
    outputs = LESSON_OUTPUTS if of_a_lesson else SCENE_OUTPUTS
    source, other = ("lesson", "scene") if of_a_lesson else ("scene", "lesson")
    if suffix not in outputs:
        raise Refusal(f"For a {source}, the output's name must end in one of {', '.join(outputs)}.")
    if suffix == lessons.SUFFIX and not options.get("student"):
        raise Refusal(
            f"A lesson is written to {suffix} as the student's copy: add {spelled('student', True)}."
        )
    values = {}
    for name, value in options.items():
        if value is None or value is False:
            continue
        suited = [each for each, names in outputs.items() if name in names]
        if not suited:
            raise Refusal(f"{spelled(name, None)} is for a {other}, and this is a {source}.")
        if suffix not in suited:
            raise Refusal(f"{spelled(name, None)} has no effect on {suffix}. It is for {', '.join(suited)}.")
        with within(spelled(name, None)):
            values[name] = _KINDS[name].checked(value)
    return values
