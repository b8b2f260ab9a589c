"""What a click leaves behind of the picture that it changed, and what that is called."""

from collections.abc import Sequence
from dataclasses import replace

from gradlab.study.comparing import what_sets_apart
from gradlab.study.differences import same_rows
from gradlab.study.history import Ghost
from gradlab.study.lessons.lesson import Step
from gradlab.study.scene.scene import Scene
from gradlab.study.solve import Result
from gradlab.study.wording import run_labels
from gradlab.text.language import tr
from gradlab.text.numerals import count


def same_problem(one: Scene, other: Scene) -> bool:
    """Return whether two scenes fit the same model to the same training points."""
    return one.model == other.model and same_rows(one.data, other.data, training_only=True)


def ghost_after(slide: Step, clicks: Sequence[tuple[Scene, Scene]]) -> Ghost | None:
    """Return the ghost that is left by these clicks, each given as the scenes before and after it.

    It is of the latest click that changed the experiment, so it stays while further clicks talk about it.
    """
    for index, (before, after) in reversed(list(enumerate(clicks))):
        # A click that freezes a fit makes its own comparison, and among several runs a ghost could be of any.
        # Only a new number of points leaves one there, in the colour of its model.
        among_several = not all(set_up.frozen for set_up in after.kept)
        resized = len(before.data.training) != len(after.data.training)
        compares = before.kept != after.kept or (among_several and not resized)
        if compares or not slide.beats[index].ghost:
            return None
        if (before.descent, before.start) != (after.descent, after.start) or not same_problem(before, after):
            alone = replace(before, kept=(), display=replace(before.display, beside=0))
            return Ghost(alone, slide.playhead_after(index), concealed=bool(slide.conceal) and not index)
    return None


def ghost_name(before: Result, now: Result, *, of_a_descent: bool, start: str = "") -> str:
    """Return a few words on what was different before, or "" if nothing that matters was.

    `start` is what to call the old start, if there is a better name than "another start".
    """
    old = before.scene
    new = now.scene
    parts = what_sets_apart(old, new)
    if of_a_descent:
        parts += _of_the_descent(before, now, start or tr("another start"))
    if not same_rows(old.data, new.data, training_only=True):
        sizes = len(old.data.training), len(new.data.training)
        if sizes[0] == sizes[1] and not parts:
            return tr("before the points changed")
        parts.insert(0, tr("other points") if sizes[0] == sizes[1] else _points(sizes[0]))
    return tr("before: {setting}").format(setting=", ".join(parts)) if parts else ""


def _points(size: int) -> str:
    return tr("one point") if size == 1 else tr("{count} points").format(count=count(size))


def _of_the_descent(before: Result, now: Result, start: str) -> list[str]:
    """Return how the earlier descent differed, in its settings and its start."""
    old = before.scene
    new = now.scene
    starts_elsewhere = old.start != new.start and old.model.hidden == new.model.hidden
    # A network's seed chooses its start, and that is said once.
    settings = replace(old.descent, seed=new.descent.seed) if starts_elsewhere else old.descent
    parts = []
    if replace(settings, decay=new.descent.decay) != new.descent:
        parts.append(run_labels((before.run, now.run))[0])
    elif settings.decay != new.descent.decay:
        parts.append(run_labels((before.run, now.run))[0] if settings.decay else tr("no decay"))
    return [*parts, start] if starts_elsewhere else parts
