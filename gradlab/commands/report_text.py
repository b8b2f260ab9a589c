"""A fit as a few lines for a person to read."""

from collections.abc import Iterator, Sequence

import numpy as np

from gradlab.files.tables.notes import hidden_note, merged_note, sealed_note
from gradlab.files.tables.points import Points
from gradlab.study.report import DECISIONS, MEASURE_TITLES, MEASURES, SET_PREFIXES
from gradlab.study.reported import Report
from gradlab.study.scene.scene import Scene
from gradlab.study.verdict.descent import STANDARDISE
from gradlab.study.verdict.formula import STALLS_ON_A_SLOPE
from gradlab.study.verdict.network import TRY_STANDARDISING
from gradlab.study.wording import codings, left_out_note, stand_in_note, unseen_level_notes
from gradlab.text.numerals import percent


def report_lines(scene: Scene, result: Report, points: Points | None) -> Iterator[str]:
    """Yield the lines of the short report. `points` is None unless the data came from a table."""
    yield from _verdict(scene, result)
    yield from _target(result)
    if points:
        yield from _reading(points)
    yield from reading_notes(scene, points)
    yield from codings(scene.data)
    yield from unseen_level_notes(scene.data)
    yield from _model(scene, result)
    yield from _scores(scene, result)
    yield from _decisions(scene, result)
    if left_out := left_out_note(result.left_out["validation"] + result.left_out["test"]):
        yield left_out
    if scene.folds:
        yield from _cross_validation(scene, result)
    yield from _prediction(scene, result)
    yield from _frozen(result)
    yield from _curvature_and_steps(scene, result)


def _verdict(scene: Scene, result: Report) -> Iterator[str]:
    """Yield the verdict, and the options that carry out its advice."""
    yield result.verdict
    if STANDARDISE in result.verdict or TRY_STANDARDISING in result.verdict:
        yield "To standardise, add --scaling standard."
    if result.verdict.startswith(STALLS_ON_A_SLOPE) and scene.descent.optimiser != "newton":
        yield "To try Newton's method, which gives each weight a step of its own size, use --solver newton."
    if result.optimum == "unknown" and result.weights is None:
        yield "To descend, add --solver gd."


def _target(result: Report) -> Iterator[str]:
    yield f"\ntarget: {result.target}"
    if result.classes:
        yield f"classes: {', '.join(result.classes)}"
    if result.positive:
        yield f"modelled: the probability of “{result.positive}” (--positive chooses)"
    yield f"rows used: {result.n}"


def _model(scene: Scene, result: Report) -> Iterator[str]:
    if scene.model.formula:
        yield f"formula: {scene.model.formula}"
    yield from _weights_of_a_formula(result) if scene.nonlinear_formula else _weights(result)
    if result.weights is None:
        yield from _stand_in(result)
    if scene.model.hidden:
        sizes = ", ".join(map(str, scene.model.hidden))
        yield f"hidden layers: {sizes} {scene.model.activation} units (--json gives the weights)"


def _prediction(scene: Scene, result: Report) -> Iterator[str]:
    if result.prediction is None:
        return
    place = []
    for variable in scene.data.variables:
        x = float(variable.numbers(scene.probed))
        place.append(variable.written(x) if variable.levels or variable.origin else _figure(x))
    yield f"\nprediction at {', '.join(place)}: {', '.join(map(_figure, result.prediction))}"
    intervals = {
        "confidence interval, for the true curve": result.confidence_interval,
        "prediction interval, for a new point": result.prediction_interval,
    }
    for name, ends in intervals.items():
        if ends is not None:
            yield f"95% {name}: {_figure(ends[0], 6)} to {_figure(ends[1], 6)}"


def _frozen(result: Report) -> Iterator[str]:
    for frozen in result.frozen:
        yield "frozen: " + ", ".join(f"{name} {value}" for name, value in frozen.items() if value is not None)


def _curvature_and_steps(scene: Scene, result: Report) -> Iterator[str]:
    figures = {
        "L": result.L,
        "mu": result.mu,
        "sharpness": result.sharpness if scene.needs_a_descent else None,
        "eta limit": result.eta_limit,
        "eta": result.eta,
        "beta": result.beta,
        "steps": result.steps,
    }
    yield ""
    for name, value in figures.items():
        if value is not None:
            yield f"{name}: {_figure(value)}"


def _figure(value: float | None, digits: int = 10) -> str:
    return "-" if value is None else f"{value:.{digits}g}" if np.isfinite(value) else "overflow"


def _table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    yield ""
    for first, *rest in rows:
        yield "   ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])])


def reading_notes(scene: Scene, points: Points | None) -> Iterator[str]:
    """Sentences on merged levels, hidden rows and sealed test rows, for the report and the JSON alike."""
    if points and points.merged:
        yield f"{merged_note(points.merged)} To keep them apart, name the column with --category."
    if points and points.hidden_lines:
        yield hidden_note(points)
    if not scene.test.revealed and (sealed := sealed_note(scene.data)):
        yield sealed


def _reading(points: Points) -> Iterator[str]:
    if points.skipped:
        line, reason = points.skipped[0]
        yield f"rows skipped: {len(points.skipped)} (the first is line {line}: {reason})"
    if points.left_out:
        line, text = points.left_out[-1]
        yield f"lines outside the table: {len(points.left_out)} (the last is line {line}: {text})"
    if points.sheet:
        yield f"sheet: {points.sheet}"
    if points.unused_columns:
        yield f"columns not used: {', '.join(points.unused_columns)}"
    if points.on_offer:
        yield f"can be features, if every feature is named with --x: {', '.join(points.on_offer)}"


def _weights(result: Report) -> Iterator[str]:
    if result.weights is None or result.standardised_weights is None:
        return
    raw, standard = np.atleast_2d(result.weights), np.atleast_2d(result.standardised_weights)
    classes = result.classes if result.classes and len(raw) > 1 else []
    heads = [*classes, *(f"{name}, standardised" for name in classes)] or ["weight", "standardised weight"]
    rows = [
        [term, *map(_figure, own), *(_figure(weight, 6) for weight in scaled)]
        for term, own, scaled in zip(result.terms, raw.T, standard.T, strict=True)
    ]
    if result.standard_errors is not None:
        heads.insert(1, "standard error")
        for row, error in zip(rows, result.standard_errors, strict=True):
            row.insert(2, _figure(error, 6))
    yield from _table([["term", *heads], *rows])
    if result.terms_definition:
        yield f"In these terms, {result.terms_definition}."
    yield result.uncertainty_note
    if result.log_likelihood is not None:
        yield f"log-likelihood: {_figure(result.log_likelihood)}"


def _weights_of_a_formula(result: Report) -> Iterator[str]:
    """Yield the weights of a nonlinear formula, which has no terms to standardise."""
    weights = np.atleast_2d(result.fitted().raw)
    heads = result.classes if result.classes and len(weights) > 1 else ["value"]
    rows = [[name, *map(_figure, own)] for name, own in zip(result.terms, weights.T, strict=True)]
    yield from _table([["weight", *heads], *rows])


def _stand_in(result: Report) -> Iterator[str]:
    if not (stand_in := result.stand_in):
        return
    ridge = f"{stand_in['lambda']:g}"
    yield f"\nA stand-in takes the minimum's place: the fit with ridge λ = {ridge} on standardised terms."
    yield f"To make that the model, add --lambda {ridge} --scaling standard."
    weights = np.atleast_2d(stand_in["weights"])
    heads = result.classes if result.classes and len(weights) > 1 else ["weight"]
    rows = [[term, *(_figure(w, 6) for w in own)] for term, own in zip(result.terms, weights.T, strict=True)]
    yield from _table([["term", *heads], *rows])
    for role, prefix in SET_PREFIXES.items():
        if (accuracy := stand_in[prefix + "accuracy"]) is not None:
            yield f"The stand-in's accuracy on the {role.name.lower()} points: {percent(accuracy)}"
    if stand_in["prediction"] is not None:
        yield f"The stand-in's prediction: {', '.join(map(_figure, stand_in['prediction']))}"


def _cross_validation(scene: Scene, result: Report) -> Iterator[str]:
    yield ""
    method = f"by cross-validation in {scene.folds} folds"
    if result.cv_loss is not None:
        yield f"loss {method}: {_figure(result.cv_loss)}"
    if result.cv_error_rate is not None:
        yield f"error rate {method}: {percent(result.cv_error_rate)}"
    if result.cv_loss is None and result.cv_error_rate is None:
        yield f"loss {method}: unknown, because some fold has no known fit"
    elif result.cv_loss is None:
        yield f"The classes are separable in some folds, so those use a stand-in. {stand_in_note()}"
    if left_out := left_out_note(result.left_out["folds"]):
        yield left_out


def _decisions(scene: Scene, result: Report) -> Iterator[str]:
    if result.classes and len(result.classes) == 2 and result.confusion is not None:
        rows = [
            [role.name.lower(), *(_figure(getattr(result, prefix + name), 4) for name in DECISIONS[1:])]
            for role, prefix in SET_PREFIXES.items()
            if getattr(result, prefix + "confusion") is not None
        ]
        yield from _table([[f"above {scene.threshold:g}", "precision", "recall", "AUC"], *rows])


def _scores(scene: Scene, result: Report) -> Iterator[str]:
    measures = [name for name in MEASURES if name == "loss" or (name == "accuracy") == bool(result.classes)]
    rows = [["points", "n", *(MEASURE_TITLES[name] for name in measures)]]
    for role, prefix in SET_PREFIXES.items():
        baseline = [result.baseline[prefix + name] for name in measures]
        if any(value is not None for value in baseline):
            own = [_figure(getattr(result, prefix + name), 10 if name == "loss" else 6) for name in measures]
            if scene.model.formula and result.run != "diverged" and own[0] == "overflow":
                own = ["undefined"] * len(own)
            scored = len(scene.data.rows(role)) - result.left_out.get(role.name.lower(), 0)
            rows.append([role.name.lower(), str(scored), *own])
            rows.append(
                ["  baseline", "", *(_figure(v, 6) if isinstance(v, float) else "-" for v in baseline)]
            )
    yield from _table(rows)
    if result.rare:
        name, found = result.rare
        counts = ", ".join(f"{some} of {n} in {role.name.lower()}" for role, (some, n) in found.items())
        yield f"Points of “{name}” found: {counts}."
    answer = result.baseline["answer"]
    if isinstance(answer, float):
        yield f"RMSE is in the units of {result.target}."
        yield f"The baseline always answers the training mean, {answer:.6g}."
    else:
        yield f"The baseline always answers “{answer}”, with the training shares as the probabilities."
    if not scene.data.roles.any():
        yield "For a score on points that the fit has not seen, add --test FILE."
