"""A frozen fit, from its part of a scene's file."""

from dataclasses import fields, replace
from typing import Any

import numpy as np

from gradlab.core import limits
from gradlab.core.data.model_formula import model_formula
from gradlab.core.features import feature_map
from gradlab.core.frozen import Frozen
from gradlab.core.losses import LINKS, LOSSES
from gradlab.core.problem import network_for, nonlinear_formula
from gradlab.core.setting_kinds import Choice, Number, Several
from gradlab.core.settings import OWN_LOSS, ModelSettings
from gradlab.files.fields import only, required, texts
from gradlab.study.scene.parameters import PARAMETERS, degrees_of
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal

_VALUE = Number("frozen", "", -1e300, 1e300)


def model_from(document: dict[str, Any]) -> ModelSettings:
    only(document, *(field.name for field in fields(ModelSettings)))
    model = ModelSettings(**{name: PARAMETERS[f"model.{name}"].checked(v) for name, v in document.items()})
    degrees_of(model.basis).checked(model.degree)
    Choice("loss", "", dict.fromkeys([OWN_LOSS, *LOSSES[model.kind]], "")).checked(model.loss)
    if model.formula:
        # Parsing it refuses any mistake now, and not when the set-up is first drawn.
        model_formula(model.formula)
    if model.formula and model.hidden:
        raise Refusal(tr("A model cannot have both a formula and hidden layers."))
    return model


def frozen_from(document: dict[str, Any]) -> Frozen:
    only(document, *(field.name for field in fields(Frozen)))
    model, features, classes = (
        model_from(required(document, "model", dict)),
        texts(document, "features"),
        texts(document, "classes"),
    )
    size, whole = len(features), Number("frozen", "", 0, 1e9, whole=True)
    limits.check(features=size, classes=len(classes))
    indicators = Several(replace(whole, high=size - 1), 0, size).checked(document.get("indicators"))
    link = LINKS[model.kind]
    if (
        not size
        or len(set(indicators)) < len(indicators)
        or not 2 * link.classifies <= len(classes) <= link.most_classes
    ):
        raise Refusal(tr("This frozen fit's features or classes do not suit its model."))
    terms = feature_map(model.basis, model.degree, size, indicators, model.formula)
    limits.check(weights=terms.count)
    outputs = len(link.targets(np.zeros(1), len(classes)))
    width = terms.count
    if network := network_for(model, terms, outputs):
        outputs = 1
        width = network.count
    if model.formula:
        model_formula(model.formula).check_features(size)
    if formula := nonlinear_formula(model):
        width = len(formula.weights)
    # A map learns as many numbers from any points as from these two.
    learnt = len(terms.learn(np.array([np.zeros(size), np.ones(size)])))
    rows = required(document, "weights", list)
    if len(rows) != outputs:
        raise Refusal(tr("This frozen fit's features or classes do not suit its model."))
    validation, step = document.get("validation"), document.get("step")
    return Frozen(
        model,
        features,
        indicators,
        classes,
        Several(_VALUE, size, size).checked(document.get("centre")),
        Several(replace(_VALUE, low=1e-300), size, size).checked(document.get("spread")),
        tuple(Several(_VALUE, width, width).checked(row) for row in rows),
        whole.checked(document.get("points")),
        _VALUE.checked(document.get("training")),
        None if validation is None else _VALUE.checked(validation),
        None if step is None else whole.checked(step),
        Several(_VALUE, learnt, learnt).checked(document.get("learnt", [])),
    )
