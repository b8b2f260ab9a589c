"""The edits that may cure a scene, and the trial that each must pass before it is offered."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from gradlab.core.limits import MAX_STEPS
from gradlab.core.problem import terms_for
from gradlab.core.runs.forecast import forecast, rounding_allows
from gradlab.core.runs.learning_rate import SAFE
from gradlab.core.runs.outcome import jitter_radius, outcome, stalled_by_decay
from gradlab.core.runs.record import Run, steps_per_millisecond
from gradlab.study.scene.conditions import applies
from gradlab.study.scene.moves import adding_ridge
from gradlab.study.scene.parameters import SETTINGS
from gradlab.study.scene.scene import Scene
from gradlab.study.solve import Result, Solver, Unsolved
from gradlab.study.verdict.statement import Remedy
from gradlab.text.language import tr
from gradlab.text.numerals import count, number

# A trial shares its thread with the cards' sweeps.
_TRIAL_MILLISECONDS = 2500
# A scaling must divide the condition number of X by this, which about halves that of XᵀX.
_BETTER_CONDITIONED = 1.4

Cure = Callable[[Result], bool | None]


def first_that_works(answer: Result | Unsolved, remedies: tuple[Remedy, ...]) -> Iterator[Remedy | None]:
    """None while the trials go on, and in the end if none has worked."""
    for candidate in remedies:
        remedy = candidate
        if candidate.slow_edits:
            remedy = replace(candidate, edits=candidate.slow_edits(answer.scene), slow_edits=None)
        if not any(path not in SETTINGS or applies(path, answer.scene) for path in remedy.edits):
            # Another η, for instance, is nothing to a line search.
            continue
        scene = answer.scene.edit({**remedy.edits, "kept": ()})
        for trial in Solver(answer.solution if isinstance(answer, Result) else None).slices(scene):
            if isinstance(trial, Unsolved) or (cured := remedy.cures(trial)) is False:
                break
            if cured:
                yield remedy
                return
            if trial.run.steps > _TRIAL_MILLISECONDS * steps_per_millisecond(trial.run.descent):
                break
            yield None
    yield None


# What counts as a cure


def is_fitted(trial: Result) -> bool:
    return True


def arrives(trial: Result) -> bool | None:
    run = trial.run
    if run.arrival:
        return run.arrival.settles or run.descent.optimiser.oscillates
    if run.rate.threshold and (ahead := forecast(run)) and rounding_allows(run):
        return ahead.steps < run.limit
    return False if run.finished else None


def is_calm(trial: Result) -> bool | None:
    """J comes down, and neither climbs back nor bounces."""
    run = trial.run
    if run.rate.guaranteed and (run.rate.plain or run.rate.threshold) and run.loss[0] < 1e300:
        return True
    if run.arrival:
        return arrives(trial)
    return outcome(run) == "stopped" and run.loss[-1] < run.loss[0] if run.finished else None


def stays_down(trial: Result) -> bool | None:
    """Less than calm, as it allows for the jitter of batches and of adaptive steps."""
    run = trial.run
    if (calm := is_calm(trial)) is not False:
        return calm
    return outcome(run) != "diverged" and run.loss[-1] <= run.loss[0] if run.finished else None


def has_optimum(trial: Result) -> bool | None:
    if not trial.solution.optimum:
        return False
    return stays_down(trial) if trial.scene.solver == "descent" else True


def gets_most_of_the_way(trial: Result) -> bool | None:
    distance = trial.run.distance
    return bool(distance[-1] < 0.2 * distance[0]) if trial.run.finished else None


def gets_further_than(run: Run) -> Cure:
    """Shares of the way are compared, because another scaling measures distance in other units."""

    def cures(trial: Result) -> bool | None:
        left = trial.run.distance[-1] / trial.run.distance[0]
        return gets_most_of_the_way(trial) and bool(left < 0.5 * run.distance[-1] / run.distance[0])

    return np.errstate(all="ignore")(cures)


def calmly_gets_on(trial: Result) -> bool | None:
    """A step so short that it goes nowhere is calm too, and no cure."""
    calm = is_calm(trial)
    return calm if not calm or trial.run.rate.guaranteed or trial.run.arrival else gets_most_of_the_way(trial)


def jitters_within(radius: float) -> Cure:
    def cures(trial: Result) -> bool | None:
        if not trial.run.finished:
            return None
        return bool(trial.run.distance[trial.run.steps // 2 :].max() < radius)

    return cures


# The candidates


def _rounded(value: float) -> float:
    return max(float(f"{value:.2g}"), 1e-300)


def smaller_rates(run: Run, cures: Cure) -> tuple[Remedy, ...]:
    rate = run.rate
    if SAFE in rate.named:
        return (Remedy(tr("Set η to 1/L"), {"descent.eta": SAFE}, cures),)
    highest = min(rate.eta / 4, rate.typical)
    return tuple(_setting_eta(_rounded(highest * share), cures) for share in (1, 0.1, 0.01, 1e-4, 1e-7))


def larger_rates(run: Run) -> tuple[Remedy, ...]:
    """An adaptive step is about η long whatever the gradient, so a distant w* needs a large η."""
    optimiser = run.descent.optimiser
    etas = [_rounded(run.distance[0] * share) for share in (0.01, 0.1, 1)] if not optimiser.limit else []
    return tuple(_setting_eta(eta, arrives) for eta in etas if 2 * run.rate.eta < eta < 1e300)


def _setting_eta(eta: float, cures: Cure) -> Remedy:
    return Remedy(tr("Set η to {eta}").format(eta=number(eta)), {"descent.eta": eta}, cures)


def less_jitter(run: Run) -> tuple[Remedy, ...]:
    radius, eta = jitter_radius(run), _rounded(run.rate.eta / 4)
    assert radius
    label = tr("Jitter less: η = {eta}").format(eta=number(eta))
    return (
        *decaying(run),
        Remedy(label, {"descent.eta": eta}, jitters_within(0.75 * radius)),
        *all_points(is_calm),
    )


def decaying(run: Run) -> tuple[Remedy, ...]:
    """Where a fixed η is bound to bounce: at a kink, or on the noise of batches."""
    problem = run.solution.problem
    if run.descent.settings.decay or (problem.smooth and not problem.loss.kink and not run.rate.batch):
        return ()
    nearer = jitters_within(0.5 * float(run.distance[run.steps // 2 :].max()))

    def cures(trial: Result) -> bool | None:
        return (
            nearer(trial)
            and bool(trial.run.loss[-1] < trial.run.loss[0])
            and (bool(run.rate.batch) or outcome(trial.run) != "oscillating")
        )

    return tuple(Remedy(tr("Let η decay"), {"descent.decay": decay}, cures) for decay in (0.01, 0.1, 0.001))


def less_decay(run: Run) -> tuple[Remedy, ...]:
    """For a run that decay has stalled. A slower decay comes first, since it still damps any bouncing."""
    further = gets_further_than(run)

    def cures(trial: Result) -> bool | None:
        return further(trial) and not stalled_by_decay(trial.run)

    slower = [_rounded(run.descent.settings.decay * share) for share in (0.1, 0.01)]
    label = tr("Set the decay to {decay}")
    return (
        *(Remedy(label.format(decay=number(decay)), {"descent.decay": decay}, cures) for decay in slower),
        Remedy(tr("Turn the decay off"), {"descent.decay": 0.0}, cures),
        *(
            _setting_eta(_rounded(run.rate.eta * factor), cures)
            for factor in (10, 100)
            if run.rate.eta < 1e290
        ),
    )


def all_points(cures: Cure) -> tuple[Remedy, ...]:
    return (Remedy(tr("Use all the points"), {"descent.batch": 0}, cures),)


def longer(run: Run, needed: float | None = None) -> tuple[Remedy, ...]:
    steps = min(10 * max(run.limit, 1000) if needed is None else _rounded(1.25 * needed + 1), MAX_STEPS)
    if steps <= run.limit:
        return ()
    return (Remedy(tr("Run up to {steps} steps").format(steps=count(steps)), {"steps": int(steps)}, arrives),)


def at_safe_rate(run: Run, needed: float | None = None) -> tuple[Remedy, ...]:
    """`needed` is the steps that 1/L would take."""
    safe = Remedy(tr("Set η to 1/L"), {"descent.eta": SAFE}, arrives)
    label = tr("Set η to 1/L, and run longer")
    both = [Remedy(label, {**safe.edits, **more.edits}, arrives) for more in longer(run, needed)]
    return (safe, *both) if SAFE in run.rate.named and run.rate.eta != run.rate.named[SAFE] else ()


def rescalings(run: Run, cures: Cure = arrives) -> tuple[Remedy, ...]:
    """The penalty and the least norm are measured in the scaled weights, so with either the fit changes."""
    problem = run.solution.problem
    labels = {"standard": tr("Standardise"), "whiten": tr("Remove correlations")}
    if problem.penalised.any() or not problem.unique:
        labels = {
            name: tr("{remedy} (changes the fit)").format(remedy=label) for name, label in labels.items()
        }
    further = {"raw": ["standard", "whiten"], "standard": ["whiten"]}.get(problem.settings.scaling, [])

    def helps(trial: Result) -> bool | None:
        # If the columns are as they were, then any cure is the work of the new η and not of the scaling.
        before = np.linalg.cond(problem.features.scaled.r_factor)
        after = np.linalg.cond(trial.solution.problem.features.scaled.r_factor)
        return bool(after < before / _BETTER_CONDITIONED) and cures(trial)

    # η is in the units of the scaled weights, so a typed one means nothing afterwards.
    return tuple(
        Remedy(labels[name], {"model.scaling": name, "descent.eta": SAFE}, helps) for name in further
    )


def ridge(result: Result) -> tuple[Remedy, ...]:
    edits = adding_ridge()
    if result.scene.model.ridge >= edits["model.ridge"]:
        return ()
    keeping_eta = Remedy(tr("Add ridge"), {"model.ridge": edits["model.ridge"]}, has_optimum)
    with_eta = replace(keeping_eta, label=tr("Add ridge, and reset η"), edits=edits)
    return (keeping_eta,) if result.scene.descent.eta == SAFE else (keeping_eta, with_eta)


def using_degree(scene: Scene, degree: int, cures: Cure) -> Remedy:
    """Return the remedy that sets the degree, in the words of the scene's basis."""
    terms = terms_for(scene.model, scene.data)
    if terms.is_polynomial():
        label = tr("Use degree {degree}").format(degree=degree)
    else:
        label = tr("Use {terms}").format(terms=terms.label(degree))
    return Remedy(label, {"model.degree": degree}, cures)


def lower_degrees(scene: Scene, cures: Cure) -> tuple[Remedy, ...]:
    if scene.model.formula:
        return ()
    return tuple(using_degree(scene, degree, cures) for degree in range(scene.model.degree - 1, 0, -1))
