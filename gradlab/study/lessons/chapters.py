"""How a lesson's slides fall into chapters, and which of them may be skipped."""

from dataclasses import dataclass
from itertools import pairwise

from gradlab.study.lessons.lesson import Lesson, Step, in_language
from gradlab.text.language import tr


@dataclass(frozen=True)
class Chapter:
    """`name` begins with the chapter's number, and `slides` are indices into the lesson."""

    name: str
    slides: range


def chapters(lesson: Lesson) -> list[Chapter]:
    """Return the chapters in order. Any slides before the first one belong to none."""
    starts = [index for index, step in enumerate(lesson.steps) if in_language(step.chapter).strip()]
    found = []
    for number, (start, end) in enumerate(pairwise([*starts, len(lesson.steps)]), 1):
        title = " ".join(in_language(lesson.steps[start].chapter).split())
        name = tr("Chapter {number}: {title}").format(number=number, title=title)
        found.append(Chapter(name, range(start, end)))
    return found


def chapter_name(lesson: Lesson, index: int) -> str:
    """Return the name of the chapter that holds this slide, or an empty text."""
    return next((chapter.name for chapter in chapters(lesson) if index in chapter.slides), "")


def kind_of(step: Step) -> str:
    """Return the words that mark a recap or an optional slide. An ordinary slide has none."""
    marks = ((tr("Recap"), step.recap), (tr("Optional"), step.optional))
    return " · ".join(mark for mark, applies in marks if applies)


def after_skipping(lesson: Lesson, index: int) -> int | None:
    """Return the next slide that is not optional, if this slide or the one after it is optional."""
    if not any(step.optional for step in lesson.steps[index : index + 2]):
        return None
    later = range(index + 1, len(lesson.steps))
    return next((place for place in later if not lesson.steps[place].optional), None)
