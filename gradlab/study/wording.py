"""Names for runs and weights, and a fit's equation."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from itertools import pairwise
from typing import Any

import numpy as np

from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.data.variables import Variable
from gradlab.core.declaration import When
from gradlab.core.features import BASES
from gradlab.core.fit import Fit
from gradlab.core.frozen import Frozen
from gradlab.core.losses import loss_for, loss_name
from gradlab.core.problem import Problem
from gradlab.core.runs.ending import gap_in, last_defined_step
from gradlab.core.runs.outcome import departure, outcome
from gradlab.core.runs.record import Run
from gradlab.core.setting_kinds import Choice, Number
from gradlab.core.settings import STAND_IN_RIDGE, ModelSettings
from gradlab.core.solvers.spectrum import Spectrum
from gradlab.study.formula_wording import with_its_weights
from gradlab.study.scene.conditions import applies
from gradlab.study.scene.parameters import PARAMETERS, SETTINGS, degrees_of, title_of
from gradlab.study.scene.scene import Scene
from gradlab.text.language import tr, tr_later
from gradlab.text.numerals import count, from_logarithm, number, parse, subscript, superscript
from gradlab.text.refusals import Refusal

_OF_THE_MODEL = [path for path in SETTINGS if path.startswith("model.")]
_OF_A_RUN = [path for path in SETTINGS if path.startswith("descent.")]
# Those of the optimisers' settings, by their names.
SYMBOLS = {path.removeprefix("descent."): SETTINGS[path].symbol for path in _OF_A_RUN}


def title_in(scene: Scene, path: str) -> str:
    """Returns a setting's title, which is still to be translated. λ is named after the scene's penalty,
    and the degree after its basis.
    """
    if path == "model.degree":
        return degrees_of(scene.model.basis).label
    if path == "model.ridge" and scene.model.penalty == "lasso":
        return tr_later("Lasso λ")
    return title_of(path)


def value_text(path: str, value: Any, digits: int = 4) -> str:
    """Returns a setting's value as the user reads it."""
    kind = PARAMETERS[path]
    if isinstance(kind, Choice):
        return tr(kind.options[value])
    if isinstance(kind, Number) and value in kind.names:
        return tr(value)
    if isinstance(value, bool):
        return tr("yes") if value else tr("no")
    if isinstance(value, tuple):
        return "+".join(map(str, value)) or "0"
    return number(value, digits) if isinstance(value, float) else str(value)


def setting_label(path: str, value: Any, digits: int = 4) -> str:
    """Returns a setting with its value, in the way that its declaration asks for."""
    setting = SETTINGS[path]
    text = value_text(path, value, digits)
    if setting.symbol:
        return f"{setting.symbol} = {text}"
    if setting.label_of_one and text == "1":
        return tr(setting.label_of_one)
    if setting.label:
        return tr(setting.label).format(value=text)
    return f"{tr(title_of(path))}: {text}"


def _facts(run: Run, eta_digits: int) -> dict[str, str]:
    """Returns the label of each setting that is at work in a run, by the setting's name."""
    problem = run.solution.problem
    in_effect = replace(run.descent.settings, eta=run.rate.eta, batch=run.rate.batch or 0)
    scene = Scene(problem.data, problem.data, problem.settings, in_effect)
    facts = {}
    for path in _OF_A_RUN:
        value, setting = scene.value(path), SETTINGS[path]
        switched_off = not value and not setting.default and setting.applies is not When.RANDOMNESS
        if applies(path, scene) and not switched_off:
            facts[path.removeprefix("descent.")] = setting_label(path, value)
    if "eta" in facts:
        facts["eta"] = setting_label("descent.eta", float(run.rate.eta), eta_digits)
    if "beta" in facts:
        facts["beta"] = setting_label("descent.beta", in_effect.beta, digits_below_one(in_effect.inertia))
    if problem.network:
        facts["seed"] = tr("start {seed}").format(seed=in_effect.seed)
    return facts


def set_up_labels(run: Run, *, with_descent: bool) -> list[str]:
    """Returns the model's terms, its λ and each of its other settings that is not the usual one.

    With the descent, the optimiser and the settings that it uses follow.
    """
    problem = run.solution.problem
    model = problem.settings.in_effect
    scene = Scene(problem.data, problem.data, model, run.descent.settings)
    terms = terms_label(model, longest=80)
    labels = [tr(title_of("model.formula")) + f": {terms}" if model.formula else terms]
    for path in _OF_THE_MODEL:
        value = scene.value(path)
        in_the_terms = path in ("model.basis", "model.degree", "model.formula")
        matters = path == "model.ridge" or value != SETTINGS[path].default
        if matters and applies(path, scene) and not in_the_terms:
            labels.append(setting_label(path, value))
    return [*labels, *_facts(run, eta_digits=3).values()] if with_descent else labels


def digits_below_one(value: float, least: int = 4) -> int:
    """Returns enough digits for a number just under 1, such as the best β, not to be rounded to 1."""
    return max(least, 1 - int(np.log10(1 - value)))


def _digits_to_tell_apart(values: set[float]) -> int:
    return next(
        (digits for digits in range(3, 7) if len({number(v, digits) for v in values}) == len(values)), 7
    )


def run_labels(runs: tuple[Run, ...]) -> list[str]:
    """Each run by what sets it apart from the others."""
    eta_digits = _digits_to_tell_apart({run.rate.eta for run in runs})
    facts = [_facts(run, eta_digits) for run in runs]
    labels = []
    for run, own in zip(runs, facts, strict=True):
        alike = [other for other in facts if other["optimiser"] == own["optimiser"]]
        differing = [name for name in own if any(other.get(name) != own[name] for other in alike)]
        if "seed" in differing and all(other.get("seed", own["seed"]) == own["seed"] for other in alike):
            differing.remove("seed")
        goes_without_saying = len(alike) == len(facts) or (run.descent.optimiser.plain and "eta" in differing)
        names = differing if goes_without_saying else ["optimiser", *differing]
        labels.append(", ".join(own[name] for name in names or ["eta" if "eta" in own else "optimiser"]))
    return labels


def weight_symbol(problem: Problem, term: int) -> str:
    """Return the name of a term's weight, such as w₁. A formula's weights keep the user's own numbers."""
    numbers = problem.formula.weights if problem.formula else problem.features.map.weight_numbers
    return f"w{subscript(numbers[term])}"


def term_title(problem: Problem, term: int) -> str:
    """Return the name of a term, which for the constant 1 is "intercept"."""
    return tr("intercept") if term == problem.features.map.intercept else problem.features.terms[term]


def offset_title(problem: Problem) -> str:
    """Return how the part of the score that has no weight is written, or no text if there is none."""
    return problem.features.map.offset_name(problem.data.features)


def net_target_note(problem: Problem) -> str:
    """Return what y means on a card that compares it with Xw, or no text if the model has no offset."""
    note = tr("No weight multiplies {offset}, so here it has been subtracted from y.")
    return "" if problem.offset is None else note.format(offset=offset_title(problem))


def _is_a_line(problem: Problem) -> bool:
    """Return whether the model predicts a number as an intercept plus a weight times x."""
    family = problem.features.map
    if problem.link.classifies or problem.data.coded or problem.offset is not None:
        return False
    return family.straight and sorted(problem.features.terms) == sorted(["1", *problem.data.features[:1]])


def weight_axis_name(problem: Problem, index: int) -> str:
    """Return the name of a weight as descent moves it. A nonlinear formula's weights are never scaled."""
    is_scaled = problem.settings.scaling != "raw" and not problem.formula
    is_alone = not problem.network and problem.shape == (1, 1)
    # Whitening mixes the terms, so no one term names a weight.
    is_mixed = is_scaled and problem.settings.scaling == "whiten" and problem.shape[1] > 2
    is_bare = is_alone or (is_mixed and problem.outputs == 1 and not problem.network)
    name = weight_symbol(problem, index) if is_bare else weight_name(problem, index)
    if not is_scaled:
        return name
    return name + ", " + (tr("whitened") if is_mixed else tr("scaled"))


def weight_name(problem: Problem, index: int) -> str:
    """For an index into the weights flattened: w₁ (on x), or for softmax w₁ (on x, class)."""
    if problem.network:
        layer, unit, source = problem.network.place_of(index)
        return f"w{superscript(layer)}{subscript(unit)},{subscript(source)}"
    output, term = divmod(index, problem.shape[1])
    owner = problem.data.classes[problem.classes[output]] if problem.outputs > 1 else ""
    if problem.formula:
        # A weight of a nonlinear formula multiplies no term by which it could be named.
        return weight_symbol(problem, term) + (f" ({owner})" if problem.outputs > 1 else "")
    meaning = term_title(problem, term)
    family = problem.features.map
    if term != family.intercept:
        meaning = tr("slope") if _is_a_line(problem) else tr("on {term}").format(term=meaning)
    if problem.outputs > 1:
        meaning += f", {owner}"
    return f"{weight_symbol(problem, term)} ({meaning})"


@np.errstate(all="ignore")
def digits_to_redo(problem: Problem, fit: Fit) -> int:
    """Three, and as many more as cancel when the terms are summed, as they do for powers of years."""
    terms = np.abs(fit.raw[0]) @ np.abs(problem.features.basis.r_factor[0])
    lost = np.log10(terms / max(np.abs(fit.scores).max(), 1e-300))
    return 3 + (round(min(lost, 12)) if lost > 1 else 0)


def _times(term: str) -> str:
    """Return a term as it is written after its weight."""
    if " = " in term and "[" not in term:
        return f" [{term}]"
    return f" · {term}" if " " in term or term[:1].isdigit() else f" {term}"


def _predicting(problem: Problem, score: str) -> str:
    return f"ŷ = σ({score})" if problem.link.classifies else f"ŷ = {score}"


@np.errstate(all="ignore")
def equation(problem: Problem, fit: Fit, most: int = 1000) -> str:
    """In the data's own units.

    Beyond the bias and `most` terms, those that add least to the scores are left out.
    """
    if problem.outputs > 1 or problem.network:
        return ""
    weights = fit.raw[0]
    if not np.isfinite(weights).all():
        return tr("the weights have overflowed")
    # A weight on a date is for one day, whatever its column is called.
    origins = {variable.first: variable.origin for variable in problem.data.coded if variable.origin}
    names = [
        tr("(days since {origin})").format(origin=origins[j]) if j in origins else name
        for j, name in enumerate(problem.data.features)
    ]
    if problem.formula:
        return _predicting(problem, with_its_weights(problem.formula, weights, problem.x, names))
    digits = digits_to_redo(problem, fit) if len(weights) - 1 <= most else 3
    family = problem.features.map
    terms = family.names(names)
    others = np.flatnonzero(family.besides_intercept)
    effects = np.abs(weights * problem.features.basis.spreads)[others]
    left_out = others[np.argsort(-effects, kind="stable")[most:]]
    kept = np.delete(np.arange(len(weights)), left_out).tolist()
    pieces = [family.offset_name(names)]
    for before, k in pairwise([-1, *kept, len(weights)]):
        if k > before + 1:
            pieces.append("+ …")
        if k < len(weights):
            times = "" if k == family.intercept else _times(terms[k])
            pieces.append(f"{'−' if weights[k] < 0 else '+'} {number(abs(weights[k]), digits)}{times}")
    # The first sign has nothing before it, so a plus is dropped and a minus joins its number.
    score = re.sub("^− ", "−", sentences(*pieces).removeprefix("+ "))
    prediction = _predicting(problem, score)
    definition = problem.features.map.definition(names, digits)
    return f"{prediction},  {definition}" if definition else prediction


def loss_title(settings: ModelSettings) -> str:
    spec = PARAMETERS["model.loss"]
    assert isinstance(spec, Choice)
    return tr(spec.options[loss_name(settings)]).lower() if settings.loss != "huber" else "Huber"


def mean_loss_name(settings: ModelSettings) -> str:
    """What the mean of a model's loss is called. Huber's loss is another one for each δ."""
    name = tr(loss_for(settings).title)
    return f"{name} (δ = {number(settings.delta)})" if settings.loss == "huber" else name


def stand_in_name() -> str:
    return tr("stand-in (λ = {ridge})").format(ridge=number(STAND_IN_RIDGE))


def stand_in_note() -> str:
    """For a card on which some of the fits are stand-ins."""
    note = tr("Stand-in: the fit with ridge λ = {ridge} on standardised terms.")
    return note.format(ridge=number(STAND_IN_RIDGE))


def left_out_note(points: int) -> str:
    """Empty if no point is left out."""
    note = tr("Held-out points not scored, because no training point has their class or level: {count}.")
    return note.format(count=count(points)) if points else ""


def unseen_level_notes(data: Dataset) -> list[str]:
    note = tr("No training point has {name} = {levels}, so the fit knows nothing of its effect.")
    return [
        note.format(name=variable.name, levels=", ".join(variable.levels[k] for k in unseen))
        for variable, unseen in data.unseen_levels.items()
    ]


def precision_note(name: str) -> str:
    """Return what precision and recall mean for the class `name`."""
    return tr(
        "Precision is the share of “{name}” answers that are right, "
        "and recall the share of “{name}” points found."
    ).format(name=name[:14])


def auc_note() -> str:
    """Return what the AUC is, and how to judge one."""
    return tr("AUC is the area under the ROC curve: guessing gets a half, and a perfect ranking 1.")


def sentences(*parts: str) -> str:
    """Those that are not empty, as one paragraph."""
    return " ".join(filter(None, parts))


def terms_label(model: ModelSettings, longest: int = 40) -> str:
    """Return a few words for the model's terms, such as "degree 3", or its formula up to a length."""
    if len(model.formula) > longest:
        return model.formula[: longest - 1] + "…"
    return model.formula or BASES[model.basis].label(model.degree)


def model_name(model: ModelSettings) -> str:
    """Return a short name for a model, from the first thing that sets it apart from a least-squares line."""
    if model.kind == "logistic" and not model.hidden:
        return tr("sigmoid")
    if model.ridge:
        return model.penalty
    if loss_name(model) != "squared":
        return loss_title(model)
    return terms_label(model) if model.formula or model.degree != 1 else tr("straight line")


def frozen_name(place: int) -> str:
    return tr("frozen {letter}").format(letter="ABC"[place])


def frozen_label(frozen: Frozen, now: ModelSettings) -> str:
    """Returns what sets a frozen fit apart from the model in use."""
    parts = model_differences(frozen.model, now, solved_exactly=frozen.step is None)
    if frozen.step is not None:
        parts.append(tr("step {step}").format(step=count(frozen.step)))
    return ", ".join(parts)


def _scaling_label(model: ModelSettings) -> str:
    return {"raw": tr("raw"), "standard": tr("standardised"), "whiten": tr("whitened")}[model.scaling]


def model_differences(model: ModelSettings, now: ModelSettings, *, solved_exactly: bool = False) -> list[str]:
    """Returns a few words for each setting in which `model` differs from the one in use."""
    # The loss and the penalty are each named together with their number. The loss tells the kind of model.
    left_out = {"model.kind", "model.loss", "model.delta", "model.penalty", "model.ridge"}
    if not model.ridge:
        left_out.add("model.penalise_bias")
    if not model.ridge and solved_exactly:
        # An exact fit with no penalty is the same in every scaling.
        left_out.add("model.scaling")
    if not model.hidden:
        left_out.add("model.activation")
    # So are the basis and the degree, or the formula that takes their place.
    left_out |= {"model.basis", "model.degree", "model.formula"}
    own, other = (each.formula or (each.basis, each.degree) for each in (model, now))
    parts = [] if own == other else [terms_label(model)]
    for path in _OF_THE_MODEL:
        name = path.removeprefix("model.")
        if path not in left_out and getattr(model, name) != getattr(now, name):
            parts.append(
                _scaling_label(model) if name == "scaling" else setting_label(path, getattr(model, name))
            )
    if loss_name(model) != loss_name(now):
        parts.append(loss_title(model))
    elif model.loss == "huber" and model.delta != now.delta:
        parts += [loss_title(model), setting_label("model.delta", model.delta)]
    if model.ridge != now.ridge or (model.ridge and model.penalty != now.penalty):
        weight = setting_label("model.ridge", model.ridge)
        parts.append(f"{model.penalty} {weight}" if model.ridge else weight)
    return parts


def role_name(role: Role) -> str:
    return (tr("training"), tr("validation"), tr("test"))[role]


def modelled(problem: Problem) -> str:
    """What the weights add up to."""
    data = problem.data
    if not data.classes:
        return data.target
    if problem.outputs > 1:
        return tr("scores for {name}").format(name=data.target)
    return tr("log-odds of {name} = {label}").format(name=data.target, label=data.classes[problem.classes[1]])


def codings(data: Dataset) -> list[str]:
    """What a weight on a category or a date is measured from."""
    return [
        tr("“{name}” is compared with {level}.").format(name=variable.name, level=variable.levels[0])
        if variable.levels
        else tr("“{name}” is in days since {origin}.").format(name=variable.name, origin=variable.origin)
        for variable in data.coded
    ]


def written_loss(run: Run, step: int, digits: int = 4) -> str:
    """Return J at a step of the run as text. Outside a formula's domain it has no value."""
    step = min(step, run.steps)
    return tr("undefined") if step > last_defined_step(run) else number(run.loss[step], digits)


def arrival(run: Run) -> str:
    """The steps that a run takes to reach w*, or why it does not."""
    ending = outcome(run)
    if ending == "diverged":
        return tr("undefined") if gap_in(run) else tr("diverges")
    if run.arrival:
        steps = count(run.arrival.step)
        return tr("{steps}, then leaves").format(steps=steps) if departure(run) else steps
    if not run.solution.problem.model.linear:
        return f"J → {number(run.loss[-1], 3)}"
    if not run.solution.optimum:
        return tr("never") if run.solution.no_minimum else tr("unknown")
    return tr("oscillates") if ending == "oscillating" and not run.rate.batch else f"> {count(run.steps)}"


def condition_number(spectrum: Spectrum) -> str:
    """κ, even where float64 cannot hold it."""
    if not spectrum.smallest:
        return "∞"
    if np.isfinite(spectrum.condition):
        return number(spectrum.condition, 3)
    return from_logarithm(np.log(spectrum.largest) - np.log(spectrum.smallest), 2)


def typed_value(variable: Variable, text: str) -> float:
    """A number, a level or a date, as `Variable.put` takes it."""
    if variable.levels:
        return float(variable.numbers_for(np.array([text]))[0])
    if variable.origin:
        with suppress(ValueError):
            return float(
                variable.numbers_for(
                    np.array([datetime.fromisoformat(text.strip()).replace(tzinfo=None)], "datetime64[us]")
                )[0]
            )
        raise Refusal(
            tr("“{text}” is not a date such as {example}.").format(text=text, example=variable.origin)
        )
    if (value := parse(text)) is None:
        raise Refusal(tr("“{text}” is not a number.").format(text=text))
    return value
