"""Changing a lesson's words in the current language, and in no other."""

from dataclasses import replace
from typing import Any

from gradlab.study.lessons.lesson import Beat, Concealment, Step, Words, in_language
from gradlab.text import language


def as_typed(words: Words) -> str:
    """A text that has been deleted stays empty. One that was never written starts from another language's."""
    return words.get(language.current.code, in_language(words))


def reworded(words: Words, text: str) -> Words:
    changed = {**words, language.current.code: text}
    return changed if any(changed.values()) else {}


def words_of(step: Step, name: str) -> Words:
    """`name` is that of one of the step's texts, or "answer" for its first click's."""
    if name == "answer":
        return step.beats[0].text if step.beats else {}
    words: Words = getattr(step, name)
    return words


def with_text(step: Step, name: str, text: str) -> Step:
    words, first = reworded(words_of(step, name), text), step.beats[0] if step.beats else Beat()
    if name == "answer":
        first = replace(first, text=words)
    elif name == "ask":
        # A new question hides its outcome, until its author says otherwise.
        conceal = step.conceal if step.ask else Concealment.OUTCOME
        step = replace(step, ask=words, conceal=conceal if words else Concealment.NOTHING)
    else:
        changes: dict[str, Any] = {name: words}
        return replace(step, **changes)
    # A question needs a click to answer it, even one that only uncovers the cards.
    return replace(step, beats=(first, *step.beats[1:]) if step.ask or first != Beat() else step.beats[1:])
