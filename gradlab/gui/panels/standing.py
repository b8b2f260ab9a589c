"""How a slide stands, in words: what has been said so far, and how its challenge is going."""

from gradlab.gui.documents.progress import StepWork
from gradlab.gui.plotting.prose import Passage, said_at
from gradlab.gui.presenting.lesson_player import LessonPlayer
from gradlab.study.lessons.figures import Moment
from gradlab.study.lessons.goal import Goal
from gradlab.study.lessons.lesson import Step, in_language, with_figures
from gradlab.study.lessons.markup import escaped
from gradlab.study.scene.scene import Scene
from gradlab.text.language import tr


def said_so_far(work: StepWork, moment: Moment | None) -> list[Passage]:
    """Fill in each passage's figures as they were when a click froze them, or else as they are now."""
    clicks = len(work.clicks)
    passages = []
    for k, (text, colour, framed) in said_at(work.step, clicks):
        frozen_by = work.step.freezing_click(k)
        source = work.read.get(frozen_by) if frozen_by < clicks else moment
        passages.append((with_figures(text, source), colour, framed))
    return passages


def rules(goal: Goal, live: bool = False) -> str:
    """As a list, if the student is told them."""
    lines = []
    for condition in goal.conditions:
        now = tr("now {value}").format(value="{{" + condition.figure + "}}")
        lines.append(escaped(condition.wording) + (f" ({now})" if live else ""))
    if goal.moves:
        lines.append(tr("Points that this challenge lets you move: {moves}.").format(moves=goal.moves))
    return "".join(f"\n- {line}" for line in lines) if goal.told else ""


def longest_standings(step: Step) -> list[list[Passage]]:
    """Return the two longest ways in which a challenge can stand, so that room can be kept for them."""
    if not step.goal:
        return []
    status = tr("Not solved yet.") + rules(step.goal, live=True), "muted", True
    return [[status, (in_language(words), "text", False)] for words in (step.hint, step.reason)]


def standing(player: LessonPlayer, beat: int, scene: Scene) -> list[Passage]:
    """A solution that was shown was not found."""
    step = player.step
    if not (step and step.goal):
        return []
    reason = in_language(step.reason), "text", False
    if beat:
        return [reason]
    if player.solved:
        return [(tr("✓ Solved!") + rules(step.goal, live=True), "good", True), reason]
    if player.solved_earlier:
        kept = tr("✓ Solved earlier, and that attempt is kept. The scene in view does not meet the goal.")
        return [(kept, "good", True), reason]
    if broken := step.goal.broken_rule(step.scene, scene):
        status = tr("{rule} Undo or Restore goes back.").format(rule=broken)
    else:
        status = tr("Not solved yet.") + rules(step.goal, live=True)
    return [(status, "muted", True), (in_language(step.hint) if player.hinted else "", "warning", True)]
