"""The numbers of a shipped lesson, at the very click that shows them."""

from functools import cache

from gradlab.core.runs.modes import components
from gradlab.files.lesson_edits import applied
from gradlab.files.lessons import SHIPPED, load_lesson, shipped_path
from gradlab.study.lessons.figures import Moment
from gradlab.study.solve import solve

STEPS = {(name, step.title["en"]): step for name in SHIPPED for step in load_lesson(shipped_path(name)).steps}


@cache
def at(lesson, title, beat=0):
    step = STEPS[lesson, title]
    scene = step.scene
    for click in step.beats[:beat]:
        scene = applied(scene, click.edits)
    return Moment(solve(scene), min(step.playhead_after(beat), scene.steps), step.select or 0)


def figures(lesson, title, name):
    return [at(lesson, title, beat).figure(name) for beat in range(len(STEPS[lesson, title].beats) + 1)]


def across_the_valley(moment, run=None):
    run = run or moment.result.run
    return components(moment.result.solution, run.path[1], [0])[:, 0]
