"""The heading of each side, when two set-ups are side by side."""

from math import isclose

from gradlab.study.comparing import start_label, what_sets_apart
from gradlab.study.solve import Result, Unsolved
from gradlab.study.wording import run_labels
from gradlab.text.language import tr


def _descend_differently(own: Result, other: Result) -> bool:
    """Return whether two descents differ. A named η, such as 1/L, is another number for another model."""
    both_run = own.scene.shows_a_run and other.scene.shows_a_run
    other_eta = not own.run.descent.optimiser.search and not isclose(
        own.run.rate.eta, other.run.rate.eta, rel_tol=1e-6
    )
    return own.scene.descent != other.scene.descent or (both_run and other_eta)


def contrast(own: Result | Unsolved, other: Result | Unsolved) -> list[str]:
    """Return what sets one side apart from the other, in ever shorter versions."""
    scene = own.scene
    parts = what_sets_apart(scene, other.scene)
    if isinstance(own, Result) and isinstance(other, Result) and _descend_differently(own, other):
        parts.append(run_labels((own.run, other.run))[0])
    if scene.start != other.scene.start and not (scene.model.hidden or other.scene.model.hidden):
        parts.append(start_label(scene) or (tr("another start") if scene.start else tr("start at zero")))
    if scene.data is not other.scene.data:
        parts.append(tr("its own points"))
    if not parts:
        alike = (scene.descent, scene.start) == (other.scene.descent, other.scene.start)
        return [tr("the same set-up") if alike else tr("another descent")]
    return [", ".join(parts), *(", ".join([*parts[:some], "…"]) for some in range(len(parts) - 1, 0, -1))]
