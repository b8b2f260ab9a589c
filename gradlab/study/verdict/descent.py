"""The verdict on a run. A sentence states a theorem that applies, or what this run was measured to do."""

import numpy as np

from gradlab.core.analyses.conditioning import scales_narrow_it
from gradlab.core.runs.forecast import Forecast, forecast, rounding_allows, steps_by_theorem
from gradlab.core.runs.learning_rate import LIMIT, SAFE
from gradlab.core.runs.outcome import (
    departure,
    has_steep_error,
    held_by_rounding,
    jitter_radius,
    late_movement,
    much_decayed,
    outcome,
    stalled_by_decay,
)
from gradlab.core.runs.record import Run
from gradlab.study.verdict import remedies
from gradlab.study.verdict.statement import Remedy, Tone, Verdict
from gradlab.text.language import tr, tr_later
from gradlab.text.numerals import count, estimate, number

# More steps than anyone would wait for.
_TOO_MANY = 100_000
# From this κ on, the shape of the valley is worth a mention.
_NARROW = 1000
_DECAYED = tr_later("The decay has shrunk η from {eta} to {decayed}.")
STANDARDISE = tr_later("The scales of the model's terms play a part, so try standardising them.")


def _said(run: Run, tone: Tone, headline: str, sentence: str, *offers: Remedy, **more: str) -> Verdict:
    rate, optimiser = run.rate, run.descent.optimiser
    limit = rate.named.get(LIMIT, 0)
    digits = next((d for d in range(3, 8) if f"{rate.eta:.{d}g}" != f"{limit:.{d}g}"), 3)
    facts = {
        "eta": number(rate.eta, digits),
        "limit": " = ".join(filter(None, [optimiser.limit_name, number(limit, digits)])),
        "optimiser": tr(optimiser.title),
        "batch": count(rate.batch or 0),
        "steps": count(run.steps),
        "decayed": number(run.descent.eta_at(run.steps), 2),
        "arrival": count(run.arrival.step if run.arrival else 0),
        "tolerance": number(run.tolerance, 2),
        "distance": number(run.distance[-1], 2),
        "first": number(run.loss[0], 3),
        "last": number(run.loss[-1], 3),
    }
    return Verdict(tone, headline, sentence.format(**facts, **more), offers)


def diverged(run: Run) -> Verdict:
    rate = run.rate
    if rate.guaranteed or run.descent.optimiser.search or not np.isfinite(run.loss[0]):
        from_zero = Remedy(
            tr("Start from zero") if run.solution.problem.model.linear else tr("Take a new start"),
            {"start": ()},
            remedies.stays_down,
        )
        return _said(
            run, "bad", tr("Overflows"), tr("The start is so far out that the numbers overflow."), from_zero
        )
    if rate.threshold and run.descent.optimiser.second_order:
        sentence = tr("η = {eta} is above {limit}, so each step overshoots by more than the last.")
    elif rate.threshold:
        sentence = tr("η = {eta} is above {limit}, so the steps overshoot the valley by more and more.")
    elif run.overflowed or not np.isfinite(run.loss[-1]):
        sentence = tr("With η = {eta} the steps overshoot, and J has grown from {first} until it overflowed.")
    else:
        sentence = tr(
            "With η = {eta} the steps overshoot: J has grown from {first} to {last} by step {steps}."
        )
    return _said(run, "bad", tr("Diverges"), sentence, *remedies.smaller_rates(run, remedies.stays_down))


def cannot_move(run: Run) -> Verdict:
    """Return the verdict on Newton's method where J has no curvature."""
    descend = Remedy(tr("Use gradient descent"), {"descent.optimiser": "gd"}, remedies.stays_down)
    sentence = tr("No step can move w, because J has no curvature where w starts.")
    return _said(run, "warning", tr("Cannot move"), sentence, descend)


def towards_optimum(run: Run) -> Verdict:
    """For a run that has an optimum to reach, and has not diverged."""
    if run.arrival:
        return _converged(run) if run.arrival.settles else _reached(run)
    if outcome(run) == "oscillating" and (run.finished or run.rate.threshold):
        return _oscillating(run)
    if run.finished and held_by_rounding(run):
        sentence = tr(
            "w has stopped {distance} from w*, because with weights this large the steps are lost in "
            "rounding."
        )
        return _said(run, "good", tr("At float64's limit"), sentence)
    if run.finished and stalled_by_decay(run):
        return _stalled(run)
    ahead = forecast(run)
    if ahead and ahead.steps > run.limit:
        return _slow_by_theorem(run, ahead) if ahead.kind == "theorem" else _slow(run, ahead)
    if run.finished:
        return _not_there(run)
    if ahead and ahead.kind == "theorem" and rounding_allows(run):
        sentence = tr(
            "η = {eta} is below {limit}, so w will get within {tolerance} of w* at about step {needed}."
        )
        return _said(run, "good", tr("Converges"), sentence, needed=count(ahead.steps))
    if run.rate.guaranteed and run.rate.plain:
        return _said(
            run, "neutral", tr("Descending"), tr("η = {eta} is below {limit}, so J falls at every step.")
        )
    return _said(run, "neutral", tr("Descending"), tr("Taking the steps…"))


def _converged(run: Run) -> Verdict:
    rate = run.rate
    assert run.arrival
    if run.arrival.step == 0:
        return _said(run, "good", tr("At the optimum"), tr("The start is already within {tolerance} of w*."))
    if run.descent.optimiser.search:
        sentence = tr("Line search gets within {tolerance} of w* at step {arrival}.")
        return _said(run, "good", tr("Converges"), sentence)
    if (passing := int(np.argmax(run.distance < run.tolerance))) < run.arrival.step:
        why = tr(
            "{optimiser} with η = {eta} passes through w* at step {passing}, too fast to stop, "
            "and comes back within {tolerance} of w* at step {arrival}."
        )
        if rate.guaranteed:
            why = tr("η = {eta} is below {limit}.") + " " + why
    elif rate.overshoot is None:
        why = tr("{optimiser} with η = {eta} gets within {tolerance} of w* at step {arrival}.")
    elif not rate.guaranteed:
        why = tr(
            "η = {eta} is not below the guarantee {limit}, "
            "yet gets within {tolerance} of w* at step {arrival}."
        )
    elif _zigzags(run):
        why = tr(
            "η = {eta} is below {limit} but above 1/L, so w zigzags to within {tolerance} of w* at step "
            "{arrival}."
        )
    else:
        why = tr("η = {eta} is below {limit}, so w gets within {tolerance} of w* at step {arrival}.")
    if run.descent.settings.decay:
        why += " " + tr("With a decay of {decay}, η has shrunk to {shrunk} by then.")
    facts = {
        "passing": count(passing),
        "decay": number(run.descent.settings.decay, 3),
        "shrunk": number(run.descent.eta_at(run.arrival.step), 3),
    }
    return _said(run, "good", tr("Converges"), why, **facts)


def _zigzags(run: Run) -> bool:
    rate = run.rate
    overshoots = rate.threshold and rate.plain and rate.eta > rate.named[SAFE] * (1 + 1e-9)
    return overshoots and run.steps > 1 and has_steep_error(run)


def _reached(run: Run) -> Verdict:
    """It got to w*, where nothing holds it."""
    assert run.arrival
    if thrown := departure(run):
        if run.rate.batch:
            sentence = tr(
                "With batches of {batch}, w passes within {tolerance} of w* at step {arrival}, but from step"
                " {left} it moves away again, by up to {furthest}."
            )
        else:
            sentence = tr(
                "{optimiser} gets within {tolerance} of w* at step {arrival}, "
                "but from step {left} it is thrown out again, by up to {furthest}."
            )
        facts = {"left": count(thrown.step), "furthest": number(thrown.distance, 2)}
        return _said(run, "warning", tr("Reaches w*, and leaves"), sentence, **facts)
    if run.rate.threshold and not run.rate.guaranteed:
        sentence = tr(
            "η = {eta} is not below {limit}, but this run starts on the floor of the valley, so w is within "
            "{tolerance} of w* at step {arrival}."
        )
    elif run.steps > run.arrival.step:
        sentence = tr(
            "{optimiser} gets within {tolerance} of w* at step {arrival}, and is still near at step {steps}. "
            "Later it may be thrown out."
        )
    else:
        sentence = tr(
            "{optimiser} gets within {tolerance} of w* at step {arrival}. Later it may be thrown out."
        )
    return _said(run, "neutral", tr("Reaches w*"), sentence)


def _oscillating(run: Run) -> Verdict:
    rate, calmer = run.rate, remedies.smaller_rates(run, remedies.calmly_gets_on)
    if rate.batch:
        return _with_batches(run)
    if rate.threshold and run.descent.optimiser.settings:
        sentence = tr("η is exactly {limit}, so w swings across the valley for ever.")
    elif rate.threshold:
        sentence = tr(
            "η is exactly {limit}, so each step crosses the valley and lands just as far out, for ever."
        )
    elif rate.named:
        sentence = tr(
            "η = {eta} is not below the guarantee {limit}, and after {steps} steps w is still oscillating."
        )
    else:
        sentence = tr(
            "After {steps} steps, {optimiser} with η = {eta} is still oscillating, {distance} from w*."
        )
    return _said(
        run,
        "warning",
        tr("Oscillates"),
        sentence,
        *remedies.decaying(run),
        *calmer,
        *remedies.rescalings(run),
    )


def _stalled(run: Run) -> Verdict:
    crawl = tr("In the last quarter of the run w moved by only {moved}, and w is still {distance} from w*.")
    sentence = tr(_DECAYED) + " " + crawl
    return _said(
        run,
        "warning",
        tr("Stalls"),
        _with_shape(run, sentence),
        *remedies.less_decay(run),
        *_for_the_valley(run),
        moved=number(late_movement(run), 2),
    )


def _with_batches(run: Run) -> Verdict:
    radius = jitter_radius(run)
    if radius is None:
        sentence = tr(
            "With batches of {batch}, J goes up and down, and w is {distance} from w* after {steps} steps."
        )
        offers = (*remedies.all_points(remedies.arrives), *_for_the_valley(run))
        return _said(run, "warning", tr("Not there yet"), _with_shape(run, sentence), *offers)
    sentence = tr(
        "Each step sees only {batch} of the points, and w jitters: up to {radius} from w* in the run's "
        "second half."
    )
    return _said(
        run, "warning", tr("Jitters"), sentence, *remedies.less_jitter(run), radius=number(radius, 2)
    )


def _for_the_valley(run: Run) -> list[Remedy]:
    """With batches nothing arrives, so a better scaling has worked if it leaves much less of the way."""
    cures = remedies.gets_further_than(run) if run.rate.batch else remedies.arrives
    return list(remedies.rescalings(run, cures))


def _with_shape(run: Run, sentence: str) -> str:
    spectrum = run.solution.spectrum
    if not spectrum or spectrum.largest < _NARROW * spectrum.slowest:
        return sentence
    ratio = number(spectrum.largest / spectrum.slowest, 2)
    if not spectrum.smallest:
        shape = tr("The valley is narrow: its largest curvature is {ratio} times its least positive one.")
    elif run.solution.problem.constant_hessian:
        shape = tr("The valley is narrow: κ = {ratio}.")
    else:
        shape = tr("The valley is narrow: κ = {ratio} at w*.")
    if scales_narrow_it(run.solution.problem.features):
        shape += " " + tr(STANDARDISE)
    return f"{sentence} {shape.format(ratio=ratio)}"


def _not_there(run: Run) -> Verdict:
    if run.descent.optimiser.search:
        sentence = _with_shape(run, tr("Line search is still {distance} from w* after {steps} steps."))
        offers = (*remedies.longer(run), *_for_the_valley(run))
        return _said(run, "warning", tr("Not there yet"), sentence, *offers)
    if run.distance[-1] < run.tolerance:
        sentence = tr("At step {steps}, w is only passing through w*, because the next step takes it away.")
        return _said(run, "warning", tr("Not there yet"), sentence, *remedies.longer(run))
    if run.loss[-1] > run.loss[0] and not (run.rate.guaranteed and run.descent.optimiser.second_order):
        sentence = tr("{optimiser} with η = {eta} has raised J from {first} to {last} by step {steps}.")
        return _said(
            run, "warning", tr("Overshoots"), sentence, *remedies.smaller_rates(run, remedies.stays_down)
        )
    sentence = tr("{optimiser} with η = {eta} is still {distance} from w* after {steps} steps.")
    if much_decayed(run):
        sentence += " " + tr(_DECAYED)
    offers = (*remedies.longer(run), *remedies.at_safe_rate(run), *_for_the_valley(run))
    if not run.descent.optimiser.second_order:
        return _said(
            run,
            "warning",
            tr("Not there yet"),
            _with_shape(run, sentence),
            *offers,
            *remedies.larger_rates(run),
        )
    # Newton's method does not mind the valley's shape. On a quadratic it leaves 1 − η of the error each step.
    if run.rate.guaranteed and run.distance[0] * abs(1 - run.rate.eta) ** run.steps < run.tolerance / 2:
        sentence = tr(
            "In exact arithmetic Newton's method would be at w* by now. Rounding keeps it {distance} away."
        )
        return _said(run, "warning", tr("Rounding error"), sentence, *remedies.rescalings(run))
    return _said(run, "warning", tr("Not there yet"), sentence, *offers)


def _slow_by_theorem(run: Run, ahead: Forecast) -> Verdict:
    """The learning rate is to blame only if 1/L would be much quicker, and quick enough."""
    rate, needed = run.rate, count(ahead.steps) if ahead.steps < 1e6 else estimate(ahead.steps)
    at_safe = steps_by_theorem(run, rate.named[SAFE])
    if at_safe is not None and at_safe < min(ahead.steps / 2, _TOO_MANY) and ahead.steps > 1000:
        if rate.eta < rate.named[SAFE]:
            sentence = tr(
                "η = {eta} is far below {limit}, so getting within {tolerance} of w* would take {needed} "
                "steps."
            )
        else:
            sentence = tr(
                "η = {eta} is so near {limit} that the zigzag would take {needed} steps to die down."
            )
        return _said(
            run, "warning", tr("Too slow"), sentence, *remedies.at_safe_rate(run, at_safe), needed=needed
        )
    longer, rescalings = remedies.longer(run, ahead.steps), remedies.rescalings(run)
    if ahead.steps <= _TOO_MANY:
        sentence = tr("Getting within {tolerance} of w* takes {needed} steps, and this run stops at {most}.")
        facts = {"needed": needed, "most": count(run.limit)}
        return _said(run, "warning", tr("Not there yet"), sentence, *longer, *rescalings, **facts)
    sentence = _with_shape(run, tr("Getting within {tolerance} of w* would take about {needed} steps."))
    if rate.eta > 0.9999 * rate.named[LIMIT] and has_steep_error(run):
        sentence += " " + tr("η is so near 2/L that the zigzag barely shrinks.")
    return _said(run, "warning", tr("Too slow"), sentence, *rescalings, *longer, needed=estimate(ahead.steps))


def _slow(run: Run, ahead: Forecast) -> Verdict:
    if ahead.kind == "estimate":
        sentence = tr("Getting within {tolerance} of w* would take about {needed} steps.")
        needed, longer = estimate(ahead.steps), remedies.longer(run, 1.3 * ahead.steps)
    elif ahead.steps > 2 * run.limit:
        sentence = tr("Getting within {tolerance} of w* would take at least {needed} steps.")
        needed, longer = estimate(ahead.steps, at_least=True), remedies.longer(run)
    elif run.finished:
        return _not_there(run)
    else:
        return _said(
            run, "neutral", tr("Descending"), tr("η = {eta} is below {limit}, so J falls at every step.")
        )
    others = (*remedies.at_safe_rate(run), *remedies.rescalings(run))
    if ahead.steps > _TOO_MANY:
        return _said(run, "warning", tr("Too slow"), _with_shape(run, sentence), *others, needed=needed)
    return _said(
        run, "warning", tr("Not there yet"), _with_shape(run, sentence), *longer, *others, needed=needed
    )
