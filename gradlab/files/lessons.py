"""A lesson as one TOML file. `docs/lessons.md` describes it."""

import tomllib
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import numpy as np
import tomli_w

from gradlab.core.limits import MAX_DOCUMENT_BYTES, MAX_ROWS, MAX_STEPS
from gradlab.core.setting_kinds import Choice, Number, Several, Switch, Text
from gradlab.files.catalogue import choosing, opening_scene
from gradlab.files.disk import read_bytes, refuse_oversized
from gradlab.files.fields import check_format, only, optional, required, texts, typed, within
from gradlab.files.lesson_edits import applied, flattened, scenes_of
from gradlab.files.recording import edits_between
from gradlab.files.scenes import scene_from_text, scene_to_text, with_earlier_momentum
from gradlab.resources import resource
from gradlab.study.lessons.figures import FIGURES
from gradlab.study.lessons.goal import FIXED, Condition, Goal
from gradlab.study.lessons.lesson import (
    CONTROLS,
    GUESSES,
    MOST_STEPS,
    SPEEDING_UP,
    Beat,
    Concealment,
    Lesson,
    Step,
    Words,
)
from gradlab.study.lessons.markup import quoted_figures
from gradlab.study.scene.parameters import PARAMETERS
from gradlab.study.scene.scene import Scene
from gradlab.text.language import tr, tr_later
from gradlab.text.refusals import Refusal, refuse_above

SUFFIX = ".gradlesson"
SHIPPED = {
    "a": tr_later("Lesson A: regression, descent, overfitting"),
    "b": tr_later("Lesson B: logistic regression, step by step"),
    "c": tr_later("Lesson C: from one neuron to a network"),
    "questions": tr_later("Lesson D: what students ask"),
    "challenges": tr_later("Challenges"),
}
_FORMAT, _VERSION = "gradlab-lesson", 3
LONGEST_TEXT = 4000


def _checked(
    document: dict[str, Any], name: str, spec: Number | Choice | Switch | Several | Text, default: Any
) -> Any:
    with within(name):
        return spec.checked(document[name]) if name in document else default


def _whole(document: dict[str, Any], name: str, least: int, most: int, default: int | None) -> Any:
    return _checked(document, name, Number(name, "", least, most, whole=True), default)


def _switch(document: dict[str, Any], name: str, *, default: bool = False) -> bool:
    return bool(_checked(document, name, Switch(name, ""), default))


def _among(document: dict[str, Any], name: str, names: tuple[str, ...]) -> tuple[str, ...]:
    with within(name):
        return tuple(
            Choice(name, "", dict.fromkeys(names, "")).checked(value) for value in texts(document, name)
        )


def _words(document: dict[str, Any], name: str) -> Words:
    value = document.get(name, {})
    with within(name):
        words = {"en": value} if isinstance(value, str) else typed(value, dict)
        for text in words.values():
            refuse_above(LONGEST_TEXT, len(typed(text, str)), tr("characters"))
            only(dict.fromkeys(quoted_figures(text)), *FIGURES)
    return words


def _goal(document: dict[str, Any]) -> Goal:
    only(document, "conditions", "free", "moves", "told")
    conditions, bound = [], Number("bound", "", -np.inf, np.inf)
    for entry in required(document, "conditions", list):
        only(typed(entry, dict), "figure", "at_least", "at_most")
        figure = Choice("figure", "", dict.fromkeys(FIGURES, "")).checked(entry.get("figure"))
        conditions.append(
            Condition(
                figure, _checked(entry, "at_least", bound, -np.inf), _checked(entry, "at_most", bound, np.inf)
            )
        )
    if not conditions or any(c == Condition(c.figure) for c in conditions):
        raise Refusal(tr("A goal needs a condition, and each condition needs at_least or at_most."))
    told = _switch(document, "told")
    return Goal(
        tuple(conditions), _among(document, "free", FIXED), _whole(document, "moves", 0, MAX_ROWS, 0), told
    )


def _concealment(document: dict[str, Any]) -> Concealment:
    if document.get("conceal") == "cards":
        return Concealment.CARDS
    return Concealment(_switch(document, "conceal"))


def _beat(document: dict[str, Any], version: int) -> Beat:
    only(document, "text", "set", "playhead", "play", "until", "ghost", "freeze")
    edits = dict(flattened(optional(document, "set", {})))
    return Beat(
        _words(document, "text"),
        edits,
        _whole(document, "playhead", 0, MAX_STEPS, None),
        SPEEDING_UP if document.get("play") is True else _whole(document, "play", 0, MAX_STEPS, 0),
        _whole(document, "until", 0, MAX_STEPS, None),
        # Earlier versions drew no ghosts and froze no figures, and their lessons play as they did.
        _switch(document, "ghost", default=version >= 3),
        _switch(document, "freeze", default=version >= 3),
    )


def _scene(document: dict[str, Any], scene: Scene) -> Scene:
    with within("scene"):
        scene = scene_from_text(typed(document["scene"], str)) if "scene" in document else scene
    with within("data"):
        scene = opening_scene().edit(choosing(typed(document["data"], str))) if "data" in document else scene
    with within("cards"):
        scene = scene.edit({"display.cards": document["cards"]}) if "cards" in document else scene
    edits = dict(flattened(optional(document, "set", {})))
    with within("set"):
        return applied(scene, edits)


def _step(document: dict[str, Any], before: Scene, version: int) -> tuple[Step, Scene]:
    """With the scene that its last beat leaves."""
    only(
        document,
        "title",
        "text",
        "ask",
        "conceal",
        "scene",
        "data",
        "cards",
        "set",
        "controls",
        "playhead",
        "select",
        "claims",
        "then",
        "goal",
        "hint",
        "reason",
        "notes",
        "fingerprint",
        "chapter",
        "optional",
        "recap",
        "guess",
    )
    scene = after = _scene(document, before)
    beats = []
    entries: list[Any] = optional(document, "then", [])
    for number, entry in enumerate(entries, 1):
        with within(f"then {number}"):
            beats.append(_beat(typed(entry, dict), version))
            after = applied(after, beats[-1].edits)
    with within("goal"):
        goal = _goal(typed(document["goal"], dict)) if "goal" in document else None
    select = _whole(document, "select", 1, len(scene.data), None)
    step = Step(
        scene,
        title=_words(document, "title"),
        text=_words(document, "text"),
        ask=_words(document, "ask"),
        conceal=_concealment(document),
        controls=_among(document, "controls", CONTROLS),
        playhead=_whole(document, "playhead", 0, MAX_STEPS, 0),
        select=None if select is None else select - 1,
        claims=_checked(document, "claims", Several(Number("claims", "", 1, 99, whole=True), 0, 99), ()),
        beats=tuple(beats),
        goal=goal,
        hint=_words(document, "hint"),
        reason=_words(document, "reason"),
        notes=_words(document, "notes"),
        fingerprint=_checked(document, "fingerprint", Text("fingerprint", 16), ""),
        chapter=_words(document, "chapter"),
        optional=_switch(document, "optional"),
        recap=_switch(document, "recap"),
        guess=_checked(document, "guess", Choice("guess", "", dict.fromkeys(GUESSES, "")), ""),
    )
    return step, after


def _upgrade_formulas(step: dict[str, Any]) -> None:
    """Rewrites the formulas that a step of an earlier version sets, so that they give the same points."""
    beats = step.get("then")
    for part in [step, *(beats if isinstance(beats, list) else [])]:
        if isinstance(part, dict) and isinstance(part.get("set"), dict):
            edits = dict(flattened(part["set"]))
            if "recipe.formula" in edits:
                # The parser takes a moment to load, which a lesson without a formula should not pay for.
                from gradlab.files.earlier_formulas import upgraded

                formula = PARAMETERS["recipe.formula"].checked(edits["recipe.formula"])
                part["set"] = edits | {"recipe.formula": upgraded(formula)}


def _with_earlier_momentum(step: Step) -> Step:
    """Return a slide of an earlier version, with each click set to run momentum at the η that it had then."""
    scenes = scenes_of(step)
    if not any(descent.optimiser == "momentum" for s in scenes for descent in (s.descent, *s.pins)):
        return step
    first, *later = map(with_earlier_momentum, scenes)
    beats = []
    for beat, before, wanted in zip(step.beats, [first, *later], later, strict=False):
        missing = edits_between(applied(before, beat.edits), wanted)
        beats.append(replace(beat, edits={**beat.edits, **missing}))
    return replace(step, scene=first, beats=tuple(beats))


def lesson_from_bytes(content: bytes) -> Lesson:
    try:
        document = tomllib.loads(content.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise Refusal(tr("The file is damaged, or is not a lesson: {cause}").format(cause=error)) from error
    check_format(document, _FORMAT, _VERSION)
    only(document, "format", "version", "title", "for_students", "step")
    entries, steps, scene = required(document, "step", list), [], opening_scene()
    refuse_above(MOST_STEPS, len(entries), tr("slides"))
    if not entries:
        raise Refusal(tr("A lesson needs at least one slide."))
    for number, entry in enumerate(entries, 1):
        with within(tr("Slide {number}").format(number=number)):
            if document["version"] < 3:
                _upgrade_formulas(typed(entry, dict))
            if document["version"] < 2 and entry.get("conceal") is True:
                # In version 1, `true` hid every card but the points.
                entry["conceal"] = "cards"
            step, scene = _step(typed(entry, dict), scene, document["version"])
        steps.append(_with_earlier_momentum(step) if document["version"] < 3 else step)
    return Lesson(_words(document, "title"), tuple(steps), optional(document, "for_students", False))


def _filled(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value not in (None, {}, (), [])}


def _step_document(step: Step) -> dict[str, Any]:
    return _filled(
        chapter=step.chapter,
        optional=step.optional or None,
        recap=step.recap or None,
        title=step.title,
        text=step.text,
        ask=step.ask,
        guess=step.guess or None,
        conceal="cards" if step.conceal == Concealment.CARDS else bool(step.conceal),
        controls=step.controls,
        playhead=step.playhead,
        select=None if step.select is None else step.select + 1,
        claims=step.claims,
        scene=scene_to_text(step.scene),
        then=[
            _filled(
                text=b.text,
                set=b.edits,
                playhead=b.playhead,
                play=b.play == SPEEDING_UP or b.play,
                until=b.until,
                ghost=None if b.ghost else False,
                freeze=None if b.freeze else False,
            )
            for b in step.beats
        ],
        goal=step.goal and asdict(step.goal),
        hint=step.hint,
        reason=step.reason,
        notes=step.notes,
        fingerprint=step.fingerprint or None,
    )


def lesson_to_bytes(lesson: Lesson) -> bytes:
    """Each step carries its whole scene, so that steps can be reordered."""
    document = {
        "format": _FORMAT,
        "version": _VERSION,
        "title": lesson.title,
        **({"for_students": True} if lesson.for_students else {}),
        "step": [*map(_step_document, lesson.steps)],
    }
    return tomli_w.dumps(document, multiline_strings=True).encode("utf-8", "replace")


def shipped_path(name: str) -> Path:
    return resource("lessons", name + SUFFIX)


def is_shipped(path: Path) -> bool:
    return path.is_relative_to(resource("lessons").resolve())


def load_lesson(path: Path) -> Lesson:
    return lesson_from_bytes(read_bytes(path, MAX_DOCUMENT_BYTES))


def openable_bytes(lesson: Lesson) -> bytes:
    """Refuses a lesson that would not open again."""
    content = lesson_to_bytes(lesson)
    refuse_oversized(len(content), MAX_DOCUMENT_BYTES)
    lesson_from_bytes(content)
    return content
