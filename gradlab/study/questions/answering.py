"""Finds the scene that answers a Question: on the user's points if it shows there, or on an example."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, fields

import numpy as np

from gradlab.core.data.generators import generate
from gradlab.core.settings import DescentSettings, ModelSettings
from gradlab.study.questions.question import Question
from gradlab.study.scene.moves import USUAL_PICTURE, showing_layout
from gradlab.study.scene.scene import Edits, Scene
from gradlab.study.scene.shipped import shipped_data
from gradlab.text.language import tr_later
from gradlab.text.refusals import Refusal

# Every setting that could spoil an answer, so also any that is added later. The points decide the kind.
_PLAIN: Edits = {
    **{f"model.{each.name}": each.default for each in fields(ModelSettings) if each.name != "kind"},
    **{f"descent.{each.name}": each.default for each in fields(DescentSettings)},
    **USUAL_PICTURE,
    "start": (),
    "kept": (),
    "steps": Scene.steps,
    "threshold": Scene.threshold,
    "display.exact": True,
    "display.plane": "auto",
}


@dataclass(frozen=True)
class Answer:
    """The untranslated `notes` say what was done about the points and why, if anything was."""

    scene: Scene
    notes: tuple[str, ...] = ()


def answer(question: Question, own: Scene) -> Answer:
    """Returns the first set-up on which the answer is seen to show, with the example as the last resort."""
    if not question.suits:
        return Answer(example(question, own))
    objection = question.suits.objection(own.data)
    if not objection:
        for keeps in dict.fromkeys([question.keeps, ()]):
            # Points that cannot be fitted show no answer.
            with suppress(Refusal), np.errstate(all="ignore"):
                for attempt in _attempts(question, _plain(own, keeps)):
                    if question.check.passes(attempt.scene):
                        return Answer(attempt.scene, (*_left_aside(own, attempt.scene), *attempt.notes))
    reason = objection or question.check.otherwise
    return Answer(example(question, own), (reason, tr_later("These points are an example instead.")))


def example(question: Question, own: Scene) -> Scene:
    """Returns the Question set up on its own example, with any points that it adds."""
    source = question.example
    data = shipped_data(source) if isinstance(source, str) else generate(source)
    scene = _plain(own, keeps=()).edit({"data": data})
    scene = scene.edit({"folds": Scene.folds, **(question.example_settings or {})})
    *_, last = _attempts(question, scene)
    return last.scene


def _left_aside(own: Scene, shown: Scene) -> Iterator[str]:
    """On the user's own points, another model could be taken for theirs."""
    if own.model.formula and shown.model.formula != own.model.formula:
        yield tr_later("This answer uses another model, not your formula.")
    if own.model.hidden and not shown.model.hidden:
        yield tr_later("This answer uses another model, not your network.")


def _plain(scene: Scene, keeps: tuple[str, ...]) -> Scene:
    """A tab affects what its cards show, so every Question starts from the first tab."""
    settings = {path: value for path, value in _PLAIN.items() if path not in keeps}
    return scene.edit({**showing_layout(scene, "descent"), **settings})


def _attempts(question: Question, plain: Scene) -> Iterator[Answer]:
    scene = plain.edit(question.set_up(plain))
    yield Answer(scene)
    if addition := question.addition:
        yield Answer(scene.edit(addition.edits(scene)), (addition.note,))
