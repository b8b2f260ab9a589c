"""A student's answers as one JSON file. `docs/formats.md` describes it."""

import json
from typing import Any

from gradlab.core.limits import MAX_STEPS
from gradlab.core.setting_kinds import Number
from gradlab.files.fields import check_format, only, optional, required, typed, within
from gradlab.files.handing_on import with_only_its_own_points
from gradlab.files.scenes import scene_from_document, scene_to_text
from gradlab.study.lessons.goal import Attempt
from gradlab.study.lessons.homework import LONGEST_ANSWER, LONGEST_NAME, Entry, Homework
from gradlab.study.lessons.lesson import MOST_STEPS, Words
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal, refuse_above

SUFFIX = ".gradanswers"
FORMAT, _VERSION = "gradlab-answers", 2


def _entry_document(entry: Entry) -> dict[str, Any]:
    document: dict[str, Any] = {"task": entry.task, "title": dict(entry.title), "answer": entry.answer}
    document["question"] = dict(entry.question)
    if attempt := entry.attempt:
        scene = with_only_its_own_points(attempt.scene)
        document |= {"playhead": attempt.playhead, "scene": json.loads(scene_to_text(scene))}
        document |= {} if attempt.select is None else {"select": attempt.select + 1}
    return document


def homework_to_bytes(homework: Homework) -> bytes:
    document = {
        "format": FORMAT,
        "version": _VERSION,
        "student": homework.student,
        "lesson": dict(homework.lesson),
        "tasks": [*map(_entry_document, homework.entries)],
    }
    return json.dumps(document, ensure_ascii=False).encode("utf-8", "replace")


def _text(document: dict[str, Any], name: str, longest: int) -> str:
    text = optional(document, name, "")
    with within(name):
        refuse_above(longest, len(text), tr("characters"))
    return text


def _words(document: dict[str, Any], name: str) -> Words:
    with within(name):
        return {code: typed(text, str) for code, text in typed(document.get(name, {}), dict).items()}


def _attempt(document: dict[str, Any]) -> Attempt:
    with within("scene"):
        scene = scene_from_document(typed(document["scene"], dict))
    playhead = Number("playhead", "", 0, MAX_STEPS, whole=True).checked(document.get("playhead", 0))
    select = document.get("select")
    row = None if select is None else Number("select", "", 1, len(scene.data), whole=True).checked(select) - 1
    return Attempt(scene, playhead, row)


def _entry(document: dict[str, Any]) -> Entry:
    only(document, "task", "title", "question", "answer", "scene", "playhead", "select")
    attempt = _attempt(document) if "scene" in document else None
    return Entry(
        required(document, "task", str),
        _words(document, "title"),
        attempt,
        _text(document, "answer", LONGEST_ANSWER),
        _words(document, "question"),
    )


def homework_from_bytes(content: bytes) -> Homework:
    try:
        document = typed(json.loads(content), dict)
    except (ValueError, RecursionError) as error:
        raise Refusal(tr("The file is damaged, or holds no answers: {cause}").format(cause=error)) from error
    check_format(document, FORMAT, _VERSION)
    only(document, "format", "version", "student", "lesson", "tasks")
    documents, entries = required(document, "tasks", list), []
    refuse_above(MOST_STEPS, len(documents), tr("slides"))
    for number, entry in enumerate(documents, 1):
        with within(f"tasks {number}"):
            entries.append(_entry(typed(entry, dict)))
    return Homework(_text(document, "student", LONGEST_NAME), _words(document, "lesson"), tuple(entries))
