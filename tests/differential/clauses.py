"""Each clause of a verdict, held to the oracle or to a much longer run. An unknown clause is a failure."""

import re
from functools import cached_property

import numpy as np
from flint import arb_mat

from gradlab.core.data.dataset import Role
from gradlab.core.runs.outcome import stopping_step
from gradlab.core.runs.record import Recorder
from gradlab.study.solve import solve
from gradlab.study.verdict.remedies import first_that_works
from gradlab.study.verdict.verdict import verdict
from tests.differential.kinks import losses, penalty
from tests.differential.oracle import column, distance_after, floats, largest_eigenvalue

NUMBER = r"(?:−?[\d.,]*\d(?:·10[⁻⁰¹²³⁴-⁹]+|[⁻⁰¹²³⁴-⁹]*)|∞|overflow)"
CLAUSES = []


def clause(pattern):
    """In a pattern, # is a number, which is passed to the check."""

    def register(check):
        CLAUSES.append((re.compile(pattern.replace("#", f"({NUMBER})")), check))
        return check

    return register


def read(text):
    if text in ("∞", "overflow"):
        return np.inf
    plain = text.replace(",", "").replace("−", "-")
    plain = re.sub(r"^10(?=[⁻⁰¹²³⁴-⁹])", "1·10", plain).replace("·10", "e")
    return float(plain.translate(str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")))


def near(said, true, share=0.06):
    return said == true or abs(said - true) <= share * abs(true)


class Witness:
    def __init__(self, truth):
        self.truth, self.result, self.run, self.problem = truth, truth.result, truth.result.run, truth.problem
        self.eta, self.settings = self.run.rate.eta, self.result.scene.descent

    def run_of(self, steps):
        start = self.run.weights_at(0)
        return Recorder(self.result.solution, self.settings, start, steps, stop_early=False).finish()

    @cached_property
    def longer(self):
        return self.run_of(5 * self.run.steps + 1000)

    @cached_property
    def tolerance(self):
        return 1e-6 * (min(1, float(np.linalg.norm(floats(self.truth.w)))) or 1)

    @cached_property
    def said(self):
        return verdict(self.result)

    def loss(self, step):
        """From the weights, by the textbook. `test_network.py` checks a network's scores."""
        w, X = self.run.weights_at(step), self.problem.features.X
        network = self.problem.network
        z = network.scores(w, X) if network else w @ X.T + floats(column(self.truth.oracle.offset)).T
        return losses(self.problem.settings, z, self.problem.targets).mean()

    def J(self, step):
        w = self.run.weights_at(step)
        if self.problem.network:
            # The penalty spares the biases, and passes over the first column.
            w = np.c_[0, w[:, ~self.problem.network.biases]]
        return self.loss(step) + penalty(self.problem, w)

    @cached_property
    def limit(self):
        oracle, beta, model = self.truth.oracle, self.run.descent.settings.beta, self.problem.settings
        if self.settings.optimiser == "newton":
            return 2.0
        X = arb_mat(self.problem.features.X.tolist()) if model.scaling == "whiten" else oracle.X
        gram = floats(X.transpose() * X) * {"linear": 2, "logistic": 0.25, "softmax": 0.5}[model.kind]
        gram *= 0.1541 / 0.25 if model.loss == "squared" else 1
        ridge = (
            2
            * (model.penalty == "ridge")
            * model.ridge
            * np.diag(model.penalise_bias | (np.arange(oracle.p) != oracle.intercept))
        )
        largest = largest_eigenvalue(arb_mat(((gram + ridge) / oracle.n).tolist()))
        edge = {"gd": 2, "sgd": 2, "momentum": 2 * (1 + beta), "nesterov": 2 * (1 + beta) / (1 + 2 * beta)}
        return edge[self.settings.optimiser] / largest

    def arrives_in(self, low, high):
        """By the oracle's Hessian: plain descent is not yet there at one step, and is at the other."""
        before, after = (distance_after(self.truth.hessian, self.truth.w, self.eta, k) for k in (low, high))
        return before >= self.tolerance * (1 - 1e-6) and after < self.tolerance * (1 + 1e-6)


@clause(r"η = # is (?:far )?below (?:\S+ = )?#")
def below(witness, eta, limit):
    return (
        near(eta, witness.eta, 0.01)
        and near(limit, witness.limit, 0.01)
        and witness.eta < witness.limit * (1 + 1e-14)
    )


@clause(r"η = # is (?:above|not below(?: the guarantee)?) (?:\S+ = )?#")
def above(witness, eta, limit):
    return near(limit, witness.limit, 0.01) and witness.eta >= witness.limit * (1 - 1e-12)


@clause(r"η is exactly (?:\S+ = )?#, so each step crosses the valley and lands just as far out, for ever\.")
def exactly(witness, limit):
    return witness.settings.optimiser in ("gd", "sgd", "newton") and swings(witness, limit)


@clause(r"η is exactly (?:\S+ = )?#, so w swings across the valley for ever\.")
def swings(witness, limit):
    return near(witness.eta, witness.limit, 1e-12) and witness.longer.distance[-1] > witness.tolerance


@clause(
    r", so (?:each step overshoots by more than the last|the steps overshoot the valley "
    r"by more and more)\."
)
def grows_by_theorem(witness):
    return witness.problem.settings.kind == "linear" and not witness.run.rate.batch


@clause(
    r"With η = # the steps overshoot(?:: J has grown from # to # by step #|, "
    r"and J has grown from # until it overflowed)\."
)
def grows(witness, eta, first, last=np.inf, step=None):
    ended = witness.J(witness.run.steps)
    measured = near(first, witness.J(0)) and (
        near(last, ended) or not ended < 1e290 or witness.run.overflowed
    )
    return measured and (witness.longer.overflowed or witness.longer.loss[-1] > first)


@clause(r"(?:, so w gets|, yet gets|[\w ]+ with η = \S+ gets| to) within # of w\* at step #\.")
def converges(witness, tolerance, step):
    longer = witness.longer
    within = longer.distance < witness.tolerance
    first = np.argmax(within[:-1] & within[1:])
    stays = longer.distance[-1] < max(witness.tolerance, 1e-11 * np.linalg.norm(longer.final))
    return near(tolerance, witness.tolerance) and step == first and stays


@clause(
    r"(?:\. )?[\w ]+ with η = \S+ passes through w\* at step #, too fast to stop, "
    r"and comes back within # of w\* at step #\."
)
def passes_through(witness, passing, tolerance, step):
    there, after = witness.longer.distance[int(passing) :][:2]
    return there < witness.tolerance <= after and converges(witness, tolerance, step)


@clause(r"At step #, w is only passing through w\*, because the next step takes it away\.")
def ends_in_passing(witness, step):
    there, after = witness.longer.distance[int(step) :][:2]
    return step == witness.run.steps and there < witness.tolerance <= after


@clause(r"Line search gets within # of w\* at step #\.")
def search_converges(witness, tolerance, step):
    return witness.settings.optimiser == "line-search" and converges(witness, tolerance, step)


@clause(r"Line search is still # from w\* after # steps\.")
def search_is_still_away(witness, distance, steps):
    run = witness.run
    return steps == run.steps and near(distance, run.distance[-1]) and not run.arrival


@clause(r"Line search can get stuck at a kink of J, short of the minimum\.")
def search_meets_kinks(witness):
    model = witness.problem.settings
    has_kinks = model.loss == "absolute" or (model.penalty == "lasso" and model.ridge > 0)
    return witness.settings.optimiser == "line-search" and has_kinks


@clause(r"The decay has shrunk η from # to #\.")
def has_decayed(witness, first, last):
    return near(first, witness.eta) and near(last, first / (1 + witness.settings.decay * witness.run.steps))


@clause(r"In the last quarter of the run w moved by only #, and w is still # from w\*\.")
def has_stalled(witness, moved, distance):
    run = witness.run
    furthest = max(
        np.linalg.norm(run.weights_at(k) - run.final) for k in range(3 * run.steps // 4, run.steps)
    )
    return near(moved, furthest) and near(distance, run.distance[-1]) and moved < distance / 8


@clause(r" but above 1/L, so w zigzags")
def zigzags(witness):
    steepest = np.linalg.eigh(floats(witness.truth.hessian))[1][:, -1]
    sides = (witness.run.dense[:2, 0] - floats(witness.truth.w)[:, 0]) @ steepest
    return witness.eta > witness.limit / 2 and (
        sides.prod() < 0 or witness.problem.settings.scaling == "whiten"
    )


@clause(r"The start is already within # of w\*\.")
def starts_there(witness, tolerance):
    return np.linalg.norm(floats(witness.truth.w)) < 1e-200 and witness.longer.distance[-1] < tolerance


@clause(
    r"(?:With batches of \S+ w passes|[\w ]+ gets) within # of w\* at step #, "
    r"but from step # it [\w ]+, by up to #\."
)
def is_thrown_out(witness, tolerance, arrival, left, furthest):
    distance = witness.run.distance
    there = near(tolerance, witness.tolerance) and distance[int(arrival)] < witness.tolerance
    return there and distance[int(left)] > witness.tolerance and near(furthest, distance[int(left) :].max())


@clause(
    r"[\w ]+ gets within # of w\* at step #(?:, and is still near at step #)?\. Later it may be thrown out\."
)
def reaches(witness, tolerance, arrival, last=None):
    distance = witness.run.distance
    return distance[int(arrival)] < witness.tolerance and distance[-1] <= 10 * witness.tolerance


@clause(r", but this run starts on the floor of the valley, so w is within # of w\* at step #\.")
def has_no_steep_error(witness, tolerance, arrival):
    return witness.run.distance[int(arrival)] < witness.tolerance


@clause(
    r"(?:, and after # steps w is still oscillating|After # steps, "
    r"[\w ]+ with η = \S+ is still oscillating, \S+ from w\*)\."
)
def bounces(witness, steps):
    strides = np.diff(
        witness.run.dense[-max(witness.run.steps // 4, 3) - 1 :].reshape(-1, witness.run.final.size), axis=0
    )
    turns_back = ((strides.min(0) < 0) & (strides.max(0) > 0)).any()
    return steps == witness.run.steps and turns_back and not witness.run.rate.batch


@clause(r"With batches of #, J goes up and down, and w is # from w\* after # steps\.")
def goes_up_and_down(witness, batch, distance, steps):
    changes = np.diff([witness.J(k) for k in range(int(0.75 * steps), int(steps) + 1)])
    return changes.min() <= 0 <= changes.max() and near(distance, witness.run.distance[-1])


@clause(r"Each step sees only # of the points, and w jitters: up to # from w\* in the run's second half\.")
def jitters(witness, batch, radius):
    late = witness.run.distance[witness.run.steps // 2 :]
    return near(radius, late.max()) and np.diff(late).min() < 0 < np.diff(late).max()


@clause(r"[\w ]+ with η = # is still # from w\* after # steps\.")
def is_still_away(witness, eta, distance, steps):
    within = witness.run.distance < witness.tolerance * (1 - 1e-6)
    return (
        near(distance, witness.run.distance[-1]) and not (within[:-1] & within[1:]).any() and not within[-1]
    )


@clause(
    r"(?:[\w ]+ with η = \S+ has raised J|This run overshoots, though: "
    r"its J has risen) from # to #(?: by step \S+\d)?\."
)
def has_risen(witness, first, last):
    return near(first, witness.J(0)) and near(last, witness.J(witness.run.steps)) and last >= first


@clause(r"In exact arithmetic Newton's method would be at w\* by now\. Rounding keeps it # away\.")
def is_spoilt(witness, distance):
    left = np.linalg.norm(floats(witness.truth.w)) * abs(1 - witness.eta) ** witness.run.steps
    return witness.problem.settings.kind == "linear" and left < witness.tolerance <= 1.06 * distance


@clause(r"w has stopped # from w\*, because with weights this large the steps are lost in rounding\.")
def is_held(witness, distance):
    return (
        distance < 1e-10 * np.linalg.norm(witness.run.final) and witness.longer.distance[-1] > distance / 30
    )


@clause(
    r"(?:, so g|G)etting within # of w\* (?:would take|takes) # steps(?:, and this run stops at \S+\d)?\."
)
def takes(witness, tolerance, steps):
    return near(tolerance, witness.tolerance) and witness.arrives_in(
        *((steps - 1, steps) if steps < 1e6 else (0.94 * steps, 1.06 * steps))
    )


@clause(r"η = # is so near \S+ = # that the zigzag would take # steps to die down\.")
def zigzag_takes(witness, eta, limit, steps):
    return witness.eta > 0.5 * witness.limit and witness.arrives_in(0.94 * steps, 1.06 * steps)


@clause(r"Getting within # of w\* would take about # steps\.")
def takes_about(witness, tolerance, steps):
    if witness.problem.settings.kind == "linear":
        return witness.arrives_in(0.94 * steps, 1.06 * steps)
    if steps > 20_000:
        return not witness.longer.arrival or witness.longer.arrival.step > steps / 2
    arrival = witness.run_of(int(2 * steps)).arrival
    return arrival is not None and arrival.step > steps / 2


@clause(r"Getting within # of w\* would take at least # steps\.")
def takes_at_least(witness, tolerance, steps):
    longer = witness.longer
    strides = np.linalg.norm(np.diff(longer.dense[witness.run.steps :], axis=0), axis=(1, 2))
    could_cover = (steps - witness.run.steps) * np.median(strides)
    return (
        not longer.arrival or longer.arrival.step >= steps
    ) and could_cover <= 1.01 * witness.run.distance[-1]


@clause(
    r"The valley is narrow: (?:κ =|its largest curvature is) #"
    r"(?: at w\*| times its least positive one)?\."
)
def is_narrow(witness, ratio):
    largest, least = witness.truth.curvatures
    return near(ratio, largest / least) and ratio >= 950


@clause(r"The scales of the model's terms play a part, so try standardising them\.")
def scales_matter(witness):
    X = witness.problem.features.X
    X = X / np.abs(X).max()
    varies = np.ptp(X, axis=0) > 0
    standardised = witness.problem.features.X / np.abs(witness.problem.features.X).max(0).clip(1e-300)
    standardised[:, varies] -= standardised[:, varies].mean(0)
    standardised[:, varies] /= standardised[:, varies].std(0)
    last = witness.problem.features.rank - 1
    raw, scaled = (np.linalg.svd(matrix, compute_uv=False) for matrix in (X, standardised))
    return witness.problem.settings.scaling == "raw" and raw[last] / raw[0] < scaled[last] / scaled[0] / 5


@clause(r"The classes are separable: J has no minimum, and nears 0 only as the weights grow for ever\.")
def is_separable(witness):
    # The oracle has verified the direction.
    return witness.result.solution.no_minimum.complete


@clause(r"Some points are separable from another class, so J has no minimum: larger weights can lower it\.")
def is_partly_separable(witness):
    return witness.result.solution.no_minimum is not None


@clause(r"The boundary that separates them may be a curve of degree #\.")
def has_degree(witness, degree):
    return degree == witness.problem.settings.degree


@clause(r"η is so near 2/L that the zigzag barely shrinks\.")
def barely_shrinks(witness):
    return 0.999 < witness.eta / witness.limit < 1 + 1e-12


@clause(r"In this run, though, J goes up and down\.")
def wavers(witness):
    return goes_up_and_down(witness, None, np.inf, witness.run.steps)


@clause(r"In # steps J has gone from # to #, and ‖∇J‖ from # to #\.")
def has_gone(witness, steps, first, last, *gradients):
    return near(first, witness.J(0)) and near(last, witness.J(int(steps)))


@clause(r"In # steps J has gone from # to #\.")
def has_gone_with_kinks(witness, steps, first, last):
    return has_gone(witness, steps, first, last)


@clause(r"Many choices of weights share the least J, #\.")
def is_a_tie(witness, value):
    """The judge has checked that it is a minimum. `test_kinks.py` checks ties against linear programs."""
    least = witness.truth.loss + penalty(witness.problem, witness.result.solution.tie.fit.weights)
    return near(value, least, 1e-3) and value <= witness.run.loss.min() * 1.001


@clause(r"With the penalty, J = #\.")
def has_value(witness, value):
    least = witness.truth.loss + penalty(witness.problem, witness.result.solution.best.weights)
    return near(value, least, 1e-3) or max(value, least) < 1e-22 * np.max(witness.problem.targets**2)


@clause(r"Newton's method divides by the curvature, and a point far from the fit adds none\.")
def lacks_curvature(witness):
    return witness.settings.optimiser == "newton" and witness.problem.settings.loss == "huber"


@clause(r"Newton's method divides by the curvature, which for this loss is 0\.")
def is_straight(witness):
    return witness.settings.optimiser == "newton" and witness.problem.settings.loss == "absolute"


@clause(r"No step can move w, because J has no curvature where w starts\.")
def cannot_move(witness):
    model, start = witness.problem.settings, witness.run.weights_at(0)
    residuals = start @ witness.problem.features.X.T - witness.problem.targets
    straight = model.loss == "absolute" or np.abs(residuals).min() >= model.delta
    return straight and np.array_equal(witness.longer.final, start)


@clause(r"With a decay of #, η has shrunk to # by then\.")
def has_decayed_on_arrival(witness, decay, eta):
    shrunk = witness.eta / (1 + witness.settings.decay * witness.run.arrival.step)
    return near(decay, witness.settings.decay, 0.01) and near(eta, shrunk, 0.01)


@clause(r"This fit is one of them\.")
def is_one_of_them(witness):
    return witness.result.solution.best is witness.result.solution.tie.fit


@clause(r"gradlab has found no minimum of this J, so only a descent can give a fit\.")
def has_none(witness):
    return witness.result.solution.best is None


@clause(r"This loss has a kink, where its derivative jumps, so there is no limit 2/L\.")
def has_a_kink(witness):
    return witness.problem.settings.loss == "absolute" and not witness.run.rate.named


@clause(r"gradlab cannot tell whether another start would end lower\.")
def is_not_convex(witness):
    model = witness.problem.settings
    return witness.result.scene.needs_a_descent or (model.kind, model.loss) == ("logistic", "squared")


@clause(r"This optimiser steps across the kink of the penalty, and so holds no weight at exactly 0\.")
def takes_signs(witness):
    return witness.problem.settings.penalty == "lasso" and witness.settings.optimiser not in ("gd", "sgd")


@clause(r"gradlab could not verify a minimum\. The fit shown has the lowest J that it found, J = #\.")
def is_unknown(witness, value):
    return value <= witness.J(0)


@clause(
    r"The minimum of J, (?:solved directly|found by iteration and checked), "
    r"has (?:cross-entropy|mean \w+ \w+) # on the training points\."
)
def has_error(witness, error):
    if witness.problem.settings.loss == "absolute" and not error:
        return witness.truth.loss < 1e-11 * np.abs(witness.problem.targets).max()
    return near(error, witness.truth.loss, 1e-3) or max(error, witness.truth.loss) < 1e-22 * np.max(
        witness.problem.targets**2
    )


@clause(
    r"With at least as many weights as points, the fit passes through every training point\. "
    r"That does not tell how well it predicts new ones\."
)
def interpolates(witness):
    problem = witness.problem
    points, weights = problem.features.X.shape
    of_no_fit = losses(problem.settings, np.zeros_like(problem.targets), problem.targets).mean()
    return weights >= points and witness.truth.loss <= 1e-9 * of_no_fit


@clause(r"With κ = #, ")
def has_condition(witness, kappa):
    largest, least = witness.truth.curvatures
    return (
        near(kappa, largest / least)
        if kappa < np.inf
        else not witness.problem.unique or largest > 1e308 * least
    )


@clause(r"the normal equations give the true fit to # digits or more\.")
def is_right(witness, digits):
    truth, reach = witness.truth, np.abs(floats(witness.truth.oracle.raw_X)).max(0)
    allowed = np.maximum(np.abs(truth.raw) * reach, 1e-6 * np.abs(witness.problem.y).max())
    return np.all(np.abs(witness.result.normal.raw - truth.raw) * reach <= 2 * 10**-digits * allowed)


@clause(
    r"float64's 16 digits are too few for the normal equations: "
    r"(?:the error is still|they give error \S+ where the true fit has) #"
    r"(?:, but the fit is off by up to \S+%)?\."
)
def is_wrong(witness, true):
    scores = floats(witness.truth.oracle.X * witness.truth.standard_w)[:, 0]
    off = np.abs(witness.result.normal.scores[0] - scores).max() > 5e-5 * np.abs(witness.problem.y).max()
    return has_error(witness, true) and (
        off or not witness.truth.weights_agree(witness.result.normal.raw, 4.3)
    )


@clause(r"XᵀX is singular in float64 and the normal equations give no answer\.")
def gives_no_answer(witness):
    return witness.result.normal is None


@clause(r"XᵀX has no inverse, so the weights that float64 returns are an accident of rounding\.")
@clause(r"With fewer points \(\d+\) than weights \(\d+\), many fits tie\.")
@clause(r"A column of X is a combination of the others, so many fits tie\.")
@clause(r"Distances are measured to the nearest such fit\.|The one shown has the smallest norm\.")
def is_dependent(witness):
    return witness.truth.oracle.rank < witness.truth.oracle.p and not witness.problem.penalised.any()


@clause(r"Class .* has no training points and is left out until it gets one\.")
def lacks_a_class(witness):
    return len(set(witness.problem.y)) < len(witness.problem.data.classes)


@clause(r"The fit shown is a stand-in, with a small ridge of λ = # on standardised terms\.")
def is_a_stand_in(witness, ridge):
    fit = witness.result.solution.best
    edits = {
        "model.ridge": ridge,
        "model.scaling": "standard",
        "model.penalty": "ridge",
        "model.penalise_bias": False,
        "steps": 0,
    }
    asked_for = solve(witness.result.scene.edit(edits)).solution.best
    return witness.result.scene.solver == "exact" and np.allclose(fit.scores, asked_for.scores, 1e-3, 1e-3)


@clause(r"That ridge keeps it from separating all the training points\.")
def is_held_back(witness):
    z, targets = witness.result.solution.best.scores, witness.problem.targets
    margins = z * (2 * targets - 1) if len(z) == 1 else (z * targets).sum(0) - (z - 1e300 * targets).max(0)
    return witness.result.solution.no_minimum.complete and margins.min() <= 0


# Overfitting


def mean_losses(result, step=None):
    """By the textbook, on the training and the validation points, of the solver's fit or of a step's."""
    problem, solver = result.solution.problem, result.scene.solver
    if solver == "descent":
        fit = problem.fit_at(result.run.weights_at(stopping_step(result.run) if step is None else int(step)))
    else:
        fit = result.normal if solver == "normal" else result.solution.best
    sets = problem.data.training, problem.scorable(problem.data.rows(Role.VALIDATION))
    return [
        losses(
            problem.settings, fit.scores_at(problem.data.x[rows]), problem.targets_of(problem.data.y[rows])
        ).mean()
        for rows in sets
    ]


LOSS = r"(?:cross-entropy|mean \w+ \w+)"


@clause(rf"At step # the {LOSS} is # on the training points but # on the validation points\.")
def has_losses_at(witness, step, *said):
    rounding = 1e-11 * mean_losses(witness.result)[1] + 1e-11 * np.abs(witness.problem.targets).max()
    return np.allclose(said, mean_losses(witness.result, step), 2e-3, rounding)


@clause(rf"The {LOSS} is # on the training points (?:and|but) # on the validation points\.")
def has_losses(witness, *said):
    return witness.result.scene.solver != "descent" and has_losses_at(witness, None, *said)


def does_better(witness, edits, said):
    training, validation = mean_losses(witness.result)
    its_training, its_validation = mean_losses(solve(witness.result.scene.edit(edits)))
    fits_less = its_training >= training * (1 - 1e-6) - 1e-11 * validation
    return near(said, its_validation, 2e-3) and its_validation < 0.501 * validation and fits_less


@clause(r"Degree # does clearly better on the validation points, with #\.")
def has_a_better_degree(witness, degree, said):
    return degree < witness.problem.settings.degree and does_better(
        witness, {"model.degree": int(degree)}, said
    )


@clause(r"A model with # waves? does clearly better on the validation points, with #\.")
def has_better_waves(witness, waves, said):
    return witness.problem.settings.basis == "waves" and has_a_better_degree(witness, waves, said)


@clause(r"A penalty of λ = # does clearly better on the validation points, with #\.")
def has_a_better_penalty(witness, ridge, said):
    return ridge > witness.problem.settings.ridge and does_better(witness, {"model.ridge": ridge}, said)


@clause(r"Stopping at step # does clearly better on the validation points, with #\.")
def has_a_better_step(witness, step, said):
    return 0 < step < witness.run.steps and does_better(witness, {"steps": int(step)}, said)


@clause(r"This model underfits, because a higher degree at least halves the validation loss\.")
def has_a_richer_rival(witness):
    scene = witness.result.scene
    training, validation = mean_losses(witness.result)
    richer = (solve(scene.edit({"model.degree": degree})) for degree in range(scene.model.degree + 1, 10))
    return any(its[0] < training and its[1] < 0.501 * validation for its in map(mean_losses, richer))


@clause(r"This model underfits, because a higher degree at least halves the validation error rate\.")
def has_a_richer_classifier(witness):
    scene = witness.result.scene
    rows = witness.problem.scorable(scene.data.rows(Role.VALIDATION))

    def mistakes(degree):
        z = np.atleast_2d(
            solve(scene.edit({"model.degree": degree})).solution.best.scores_at(scene.data.x[rows])
        )
        if len(witness.problem.classes) == 2:
            log_odds = z[0] if len(z) == 1 else z[1] - z[0]
            chosen = (np.exp(-np.logaddexp(0, -log_odds)) >= scene.threshold).astype(int)
        else:
            chosen = z.argmax(0)
        return np.sum(witness.problem.classes[chosen] != scene.data.y[rows])

    own = mistakes(scene.model.degree)
    return any(2 * mistakes(degree) <= own for degree in range(scene.model.degree + 1, 6))


@clause(r"This model also overfits\.")
def names_a_rival(witness):
    return "does clearly better" in witness.said.sentence


@clause(
    r"The validation loss leaves out # of the # points, "
    r"for having a level or a class that no training point has\."
)
def leaves_out(witness, left_out, points):
    data = witness.problem.data
    rows = data.rows(Role.VALIDATION)
    columns = [variable.numbers(data.x) for variable in data.variables if variable.levels]
    if data.classes:
        columns.append(data.y)
    unseen = [any(column[row] not in column[data.training] for column in columns) for row in rows]
    return (left_out, points) == (sum(unseen), len(rows))


# Networks


@clause(r"By step #, this run takes J from # to #\.")
def takes_j(witness, steps, first, last):
    return steps == witness.run.steps and has_gone(witness, steps, first, last)


@clause(r"In the second half of the run, J keeps oscillating between # and #\.")
def keeps_oscillating(witness, low, high):
    late = np.array([witness.J(k) for k in range(witness.run.steps // 2, witness.run.steps + 1)])
    turns = np.count_nonzero(np.diff(np.sign(np.diff(late))))
    return near(low, late.min()) and near(high, late.max()) and high > 1.4 * low and turns >= 4


@clause(r"On the way, J rose as high as # at step #\.")
def has_peaked(witness, value, step):
    return near(value, witness.J(int(step))) and near(value, witness.run.loss.max()) and value > witness.J(0)


@clause(r"It was lowest at step #, with #\.")
def was_lowest(witness, step, value):
    return near(value, witness.J(int(step))) and near(value, witness.run.loss.min())


@clause(r"Always answering the mean of y would do better, with #\.")
def loses_to_the_mean(witness, value):
    y = witness.problem.targets
    of_the_mean = losses(witness.problem.settings, np.full_like(y, y.mean()), y).mean()
    return near(value, of_the_mean) and of_the_mean < witness.loss(witness.run.steps)


@clause(r"The network's loss is #, and giving every point the same answer has a loss of #\.")
def learns_nothing(witness, loss, constant):
    model, y = witness.problem.settings, witness.problem.targets
    mean = y.mean(1, keepdims=True)
    if model.kind == "linear":
        answers = [mean, np.median(y)]
    else:
        answers = [np.log(mean if model.kind == "softmax" else mean / (1 - mean))]
    best = min(losses(model, answer + 0 * y, y).mean() for answer in answers)
    return near(loss, witness.loss(witness.run.steps)) and near(constant, best) and loss > 0.94 * constant


@clause(r"The raw inputs are as large as #, but a network's starting weights suit inputs of about 1\.")
def has_large_inputs(witness, size):
    return near(size, np.abs(witness.problem.features.X[:, 1:]).max()) and size >= 10


@clause(r"The raw inputs vary by only #, but a network's starting weights suit inputs that vary by about 1\.")
def has_small_inputs(witness, size):
    return near(size, np.ptp(witness.problem.features.X, axis=0).max()) and size <= 0.1


def silent_units(witness):
    """For each hidden layer, which ReLU units give 0 on every training point at the end of the run."""
    w = witness.run.final.ravel()
    values = witness.problem.features.X[:, 1:]
    silent = []
    for units in witness.problem.settings.hidden:
        size = units * (1 + values.shape[1])
        W, w = w[:size].reshape(units, -1), w[size:]
        values = np.maximum(W[:, 0] + values @ W[:, 1:].T, 0)
        silent.append(~values.any(0))
    return silent


@clause(r"ReLU units that end at 0 on every training point, and so pass no gradient back: # of #\.")
def has_dead_units(witness, dead, units):
    silent = np.concatenate(silent_units(witness))
    return witness.problem.settings.activation == "relu" and (dead, units) == (silent.sum(), len(silent))


@clause(r"A whole layer is among them, so every training point gets the same prediction\.")
def has_a_dead_layer(witness):
    return any(layer.all() for layer in silent_units(witness))


@clause(r"Try standardising the features\.")
def is_raw(witness):
    return witness.problem.settings.scaling == "raw"


@np.errstate(all="ignore")
def check_verdict(truth):
    return check_clauses(Witness(truth))


def check_clauses(witness):
    said = witness.said
    rest = said.sentence
    while rest:
        match, check = next(((m, c) for pattern, c in CLAUSES if (m := pattern.match(rest))), (None, None))
        assert match, f"no check for “{rest}” in “{said.sentence}”"
        assert check(witness, *(read(text) for text in match.groups() if text)), (
            f"false: “{match[0]}” in “{said.sentence}”"
        )
        rest = rest[match.end() :]
        rest = rest[1:] if match[0].endswith(".") else rest
    return said


ARRIVED = {"Converges", "At the optimum", "Reaches w*", "Reaches w*, and leaves"}


def check_remedy(result, said):
    """Whether one is offered. If so, the scene after it must no longer have the complaint."""
    *_, remedy = first_that_works(result, said.remedies)
    if not remedy:
        return False
    after = solve(result.scene.edit(remedy.edits))
    headline = verdict(after).headline
    if remedy == said.remedies[0] and "does clearly better" in said.sentence:
        cured = mean_losses(after)[1] < 0.501 * mean_losses(result)[1]
    elif headline == "Overfits" and after.run.arrival:
        # The run gets there now, and what it finds there is another matter.
        cured = True
    elif said.headline in ("Too slow", "Not there yet"):
        cured = headline in ARRIVED or after.run.distance[-1] < 0.2 * after.run.distance[0] * bool(
            after.run.rate.batch
        )
    elif said.headline == "Jitters" and after.run.rate.batch:
        cured = (
            after.run.distance[after.run.steps // 2 :].max()
            < result.run.distance[result.run.steps // 2 :].max()
        )
    else:
        lost = ["Optimum unknown"] * (result.solution.unknown is None)
        cured = headline not in (said.headline, "Diverges", "Overshoots", *lost)
    assert cured, f"“{remedy.label}” turns “{said.headline}” into “{headline}”"
    if "model.scaling" in remedy.edits:
        columns = [one.solution.problem.features.X for one in (result, after)]
        assert not np.allclose(*columns), f"“{remedy.label}” changes nothing"
    before, now = result.solution.optimum, after.solution.optimum
    if before and "model.scaling" in remedy.edits and not np.allclose(before.fit.raw, now.fit.raw, 1e-4, 0):
        assert "changes the fit" in remedy.label, f"“{remedy.label}” changes the fit in silence"
    return True
