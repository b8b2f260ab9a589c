"""What a student's copy leaves out, and what it would give away all the same."""

from gradlab.files.lesson_edits import scenes_of
from gradlab.study.lessons.goal import changed_settings, moved_rows
from gradlab.study.lessons.lesson import Lesson
from gradlab.study.lessons.shortcuts import shortcut
from gradlab.study.scene.scene import Scene
from gradlab.text.language import tr


def _shows(scene: Scene, given: Scene, solution: Scene) -> bool:
    """Whether it has the solution's points, and each setting that the solution changes."""
    moved = moved_rows(solution, scene)
    same_points = moved is not None and not len(moved)
    return same_points and all(scene.value(p) == solution.value(p) for p in changed_settings(given, solution))


def warnings_about(lesson: Lesson) -> list[str]:
    """Return what its author should know before students get it."""
    warnings = [given_away(lesson)]
    for number, step in enumerate(lesson.steps, 1):
        if found := shortcut(step):
            warnings.append(tr("Slide {number}").format(number=number) + f": {found}")
    return list(filter(None, warnings))


def answers_left_out(lesson: Lesson) -> str:
    """Return a sentence on how many slides lose their clicks when the lesson is set as homework."""
    answered = sum(step.is_task and bool(step.beats) for step in lesson.steps)
    if not answered:
        return tr("This lesson has no answers to leave out.")
    message = tr(
        "Answers and their explanations are left out on {answered} of the {all} slides, "
        "and later slides may rely on them."
    )
    return message.format(answered=answered, all=len(lesson.steps))


def given_away(lesson: Lesson) -> str:
    """A warning if a step starts from the solution of a challenge."""
    for place, step in enumerate(lesson.steps, 1):
        if not (step.goal and step.beats):
            continue
        given, solution, *_ = scenes_of(step)
        for other, shown in enumerate(lesson.steps, 1):
            if _shows(shown.scene, given, solution) and not _shows(given, given, solution):
                message = tr("Slide {other} shows the solution of slide {place}, in a student's copy too.")
                return message.format(other=other, place=place)
    return ""
