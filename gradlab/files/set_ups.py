"""A kept set-up as a table in a scene's file or in a lesson. Only a scene's file can give it points."""

from dataclasses import asdict
from typing import Any

from gradlab.core.data.dataset import Dataset
from gradlab.core.optimisers import OPTIMISERS
from gradlab.files.fields import only, required, typed, within
from gradlab.files.frozen import frozen_from, model_from
from gradlab.study.scene.parameters import PARAMETERS
from gradlab.study.scene.scene import checked_start
from gradlab.study.scene.set_up import SetUp, descent_from
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal


def set_up_document(set_up: SetUp) -> dict[str, Any]:
    """Returns everything but the points."""
    document: dict[str, Any] = {}
    if set_up.model:
        document |= {"model": asdict(set_up.model), "solver": set_up.solver, "start": set_up.start}
    if set_up.model or not set_up.frozen:
        document["descent"] = asdict(set_up.descent)
    if set_up.frozen:
        document["frozen"] = asdict(set_up.frozen)
    return document


def set_up_from(document: dict[str, Any], points: Dataset | None = None) -> SetUp:
    only(document, "model", "solver", "start", "descent", "frozen")
    descent = descent_from(typed(document.get("descent", {}), dict))
    with within("frozen"):
        frozen = frozen_from(typed(document["frozen"], dict)) if "frozen" in document else None
    if points is None and not {"model", "solver", "start"} & set(document):
        return SetUp(descent=descent, frozen=frozen)
    model = model_from(required(document, "model", dict))
    if model.hidden and OPTIMISERS[descent.optimiser].second_order:
        raise Refusal(tr("Newton's method is not for hidden layers, where J curves downward in places."))
    if points is not None and not (frozen and frozen.model.kind == model.kind and frozen.suits(points)):
        raise Refusal(tr("A kept set-up can hold only the points of its own frozen fit."))
    solver = PARAMETERS["solver"].checked(document.get("solver", SetUp.solver))
    return SetUp(model, solver, descent, checked_start(document.get("start", [])), frozen, points)
