"""The suffix of the output picks what is written."""

from collections.abc import Callable
from pathlib import Path

from gradlab.exporting.child import Job, Progress, drawn_in_a_child
from gradlab.exporting.options import Options, checked
from gradlab.exporting.paths import refuse_to_overwrite
from gradlab.files import lessons, scenes
from gradlab.files.disk import write_atomically
from gradlab.files.fields import within
from gradlab.files.handing_on import to_hand_on
from gradlab.files.script import script
from gradlab.files.spoilers import answers_left_out, warnings_about
from gradlab.files.spreadsheets import history_csv, points_csv
from gradlab.files.student_copy import student_copy
from gradlab.study.scene.conditions import Spelling
from gradlab.study.scene.moves import arranging
from gradlab.study.scene.scene import Scene
from gradlab.study.solve import solve
from gradlab.text.refusals import Refusal


def export(
    source: Scene | Path,
    out: Path,
    options: Options,
    spelled: Spelling,
    warn: Callable[[str], None],
    progress: Progress = lambda share: None,
) -> None:
    """Write a scene, or the lesson at a path, to `out`. The file appears whole or not at all.

    `spelled` writes an option as the caller's user would type it, for the messages of refusals.
    """
    suffix = out.suffix.lower()
    options = checked(options, suffix, spelled, of_a_lesson=isinstance(source, Path))
    if not out.parent.is_dir():
        # Drawing can take minutes, so this is found out first.
        raise Refusal(f"Cannot write {out}: there is no folder {out.parent}.")
    if isinstance(source, Path):
        refuse_to_overwrite(out, source)
        content = _from_lesson(source, suffix, options, warn, progress)
    else:
        content = _from_scene(source, suffix, options, progress)
    write_atomically(out, content)


def _from_lesson(
    path: Path, suffix: str, options: Options, warn: Callable[[str], None], progress: Progress
) -> bytes:
    with within(str(path)):
        lesson = lessons.load_lesson(path)
    if options.get("student") and suffix == ".html":
        warn(answers_left_out(lesson))
    if options.get("student") or suffix == ".html":
        for warning in warnings_about(lesson):
            warn(warning)
    if suffix == lessons.SUFFIX:
        return lessons.openable_bytes(student_copy(lesson))
    return drawn_in_a_child(Job(path, suffix, options), progress)


def _from_scene(scene: Scene, suffix: str, options: Options, progress: Progress) -> bytes:
    if "layout" in options:
        scene = scene.edit(arranging(scene, options["layout"]))
    if "cards" in options:
        scene = scene.edit({"display.cards": options["cards"]})
    if suffix == scenes.SUFFIX:
        return scenes.scene_to_bytes(to_hand_on(scene))
    if suffix == ".csv":
        return history_csv(solve(scene).run) if options.get("history") else points_csv(scene)
    if suffix == ".py":
        return script(solve(scene)).encode("utf-8")
    return drawn_in_a_child(Job(scenes.scene_to_bytes(scene), suffix, options), progress)
