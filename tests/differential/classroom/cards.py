"""What the cards' analyses give, held to the textbook and to the report's number for the same thing."""

from dataclasses import replace
from functools import partial

import numpy as np

from gradlab.core.analyses import early_stopping, folds, learning_curve, refits, sweep
from gradlab.core.analyses.bias_variance import exact_decomposition
from gradlab.core.analyses.measures import MEAN_LOSS, Measure
from gradlab.core.data.dataset import Role
from gradlab.core.data.generators import GENERATORS, generate
from gradlab.study.freezing import freezing
from gradlab.study.scene.moves import holding_out
from gradlab.text.refusals import CannotFreeze
from tests.differential.classroom import minimising
from tests.differential.classroom.evidence import cross_validated
from tests.differential.classroom.measures import Range, assert_within, error_rate, mean_loss
from tests.differential.classroom.table import TEST, TRAINING, VALIDATION, table_of
from tests.differential.classroom.textbook import Textbook, Undecided

SAMPLES = 25
# A learning curve takes a hundred fits or more, so only one scene in so many has its curve checked.
CURVE_EVERY = 4


def last(iterator):
    *_, final = iterator
    return final


def measures_of(evidence):
    """Pairs of a card's measure and the textbook's."""
    threshold = evidence.scene.threshold
    by_mistakes = [(Measure(threshold), partial(error_rate, threshold=threshold))]
    return [(MEAN_LOSS, mean_loss), *(by_mistakes if evidence.book.classes else [])]


def has_exact_fits(evidence):
    return not evidence.scene.model.hidden and (
        evidence.book.loss_name != "squared" or not evidence.book.classes
    )


def assert_agree(first, second, evidence, what):
    """Two of gradlab's own numbers for one thing. A loss may differ by the rounding of a perfect fit."""
    rounding = 1e-9 if evidence.book.classes else 1e-9 * evidence.report.baseline["loss"]
    same = first is second is None or (
        None not in (first, second) and np.isclose(first, second, rtol=1e-3, atol=rounding, equal_nan=True)
    )
    assert same, f"{what}: {first} and {second}"


def sweeps(evidence):
    """The errors are the textbook's, the scene's own are the report's, and the star is on the least."""
    if not has_exact_fits(evidence):
        return False
    model, table = evidence.scene.model, evidence.table
    choices = (model, replace(model, degree=abs(model.degree - 1)), replace(model, ridge=3.0))
    found = {
        measure: last(sweep.sweep(evidence.scene.data, choices, with_test=True, measure=measure))
        for measure, _ in measures_of(evidence)
    }
    if not evidence.descends and evidence.reported:
        own = found[MEAN_LOSS][0]
        assert_agree(own.training, evidence.report.loss, evidence, "the sweep and the report's loss")
        assert_agree(own.validation, evidence.report.validation_loss, evidence, "the sweep and the report")
    for measure, scores in found.items():
        errors = [score.validation for score in scores]
        best = sweep.best_by_validation(scores, measure)
        assert best is None if None in errors else best.validation <= min(errors) * (1 + 1e-8), "the star"
    for place, choice in enumerate(choices):
        if found[MEAN_LOSS][place].unverified:
            continue
        book = Textbook(table, choice)
        exact = minimising.exact_solution(book)
        fit = exact or minimising.stand_in(book)
        for measure, true in measures_of(evidence):
            score = found[measure][place]
            assert score.by_stand_in == (exact is None), "the stand-in is mislabelled"
            for role, said in (
                (TRAINING, score.training),
                (VALIDATION, score.validation),
                (TEST, score.test),
            ):
                assert_within(said, true(fit, table.part(role)), f"the sweep's {measure} on set {role}")
    return True


def cross_validation_card(evidence):
    scene = evidence.scene
    if not (scene.folds and has_exact_fits(evidence)):
        return False
    books = evidence.folds(scene.folds)
    fits = {}
    for measure, true in measures_of(evidence):
        (done,) = last(
            folds.cross_validate_each(scene.data, (scene.model,), scene.folds, scene.descent.seed, measure)
        )
        said = None if np.isnan(done.mean) else done.mean
        if not evidence.descends:
            # A stand-in's loss depends on its ridge, so the report leaves it out.
            on_the_card = None if measure == MEAN_LOSS and done.by_stand_in else said
            reported = evidence.report.cv_loss if measure == MEAN_LOSS else evidence.report.cv_error_rate
            assert_agree(
                on_the_card, reported, evidence, "the cross-validation on the card and in the report"
            )
        fits = fits or {book: minimising.shown_fit(book) for book in books if len(book.classes) != 1}
        assert_within(said, cross_validated(books, fits.get, true), f"the cross-validated {measure}")
        scored = sum(len(book.scorable(book.table.part(VALIDATION))) for book in fits)
        assert done.left_out == evidence.book.n - scored, "the count of points that are left out"
    return True


def frozen_fit(evidence):
    """It keeps the report's losses and the same function."""
    fit, said = evidence.reported, evidence.report
    if not fit:
        return False
    try:
        (frozen,) = freezing(evidence.scene, said)["frozen"]
    except CannotFreeze:
        raise Undecided from None
    assert_agree(frozen.training, said.loss, evidence, "the frozen fit and the report's loss")
    assert_agree(frozen.validation, said.validation_loss, evidence, "the frozen fit and the report")
    book, data = evidence.book, evidence.scene.data
    kept = book.predicted(frozen.scores_at(data.x[data.training]).T)
    true = book.predicted(fit.scores(book.training))
    allowed = 1e-3 * max(np.ptp(book.targets), 1e-6 * np.abs(true).max()) + fit.doubts(book.training)
    assert (np.abs(kept - true).max(1) <= allowed).all(), "the frozen fit is another function"
    return True


def losses_along_the_run(evidence):
    """Both curves are without the penalty, and end at the report's numbers."""
    run = evidence.result.run
    if not (evidence.descends and len(evidence.validation)):
        return False
    watched = last(early_stopping.watch(run))
    assert watched.errors[watched.best] == watched.errors.min()
    if run.steps == evidence.report.steps and np.isfinite(run.loss[-1]):
        assert_agree(watched.errors[-1], evidence.report.validation_loss, evidence, "the run and the report")
        assert_agree(watched.training[-1], evidence.report.loss, evidence, "the run and the report's loss")
    for place in (0, watched.best, len(watched.steps) // 2):
        fit = evidence.book.fit_of(run.weights_at(watched.steps[place]).ravel(), accuracy=1e-7)
        assert_within(watched.errors[place], mean_loss(fit, evidence.validation), "the run's validation loss")
        assert_within(
            watched.training[place], mean_loss(fit, evidence.book.training), "the run's training loss"
        )
    return True


def learning_curve_near_n(evidence):
    """At the size nearest the present one, the curve lies among the errors of the textbook's own samples."""
    scene, book = evidence.scene, evidence.book
    if not has_exact_fits(evidence) or scene.descent.seed % CURVE_EVERY:
        return False
    (curve,) = last(learning_curve.learning_curves(scene.data, (scene.model,)))
    point = min(curve, key=lambda point: abs(point.size - book.n), default=None)
    if point is None or np.isnan(point.new):
        return False
    errors = []
    for sample in _samples(evidence, point.size):
        ridged = book.classes and not scene.model.ridge and sample is not evidence.table
        fit = (minimising.stand_in if ridged else minimising.shown_fit)(Textbook(sample, scene.model))
        if new := mean_loss(fit, sample.part(VALIDATION)):
            errors.append((mean_loss(fit, sample.part(TRAINING)), new))
    # With one sample there is nothing random. Otherwise the median of 11 could fall just outside.
    slack = 1.5 if len(errors) > 1 else 1
    for said, ranges in zip((point.training, point.new), zip(*errors, strict=True), strict=False):
        true = Range(np.min(ranges) / slack, np.max(ranges) * slack)
        assert_within(said, true, f"the learning curve at {point.size}")
    return True


def _samples(evidence, size):
    """Fresh points only while they are still the generator's. Otherwise parts of the user's own."""
    table, recipe = evidence.table, evidence.scene.recipe
    if recipe and not evidence.case.edited:
        return [
            table_of(generate(replace(recipe, seed=seed, size=size, held_out=400))) for seed in range(SAMPLES)
        ]
    if size == evidence.book.n:
        return [table]
    random = np.random.default_rng(1)
    samples = []
    while len(samples) < SAMPLES:
        sample = table.holding_out(random.permutation(evidence.book.n) >= size)
        if not table.classifies or set(sample.part(TRAINING).y) == set(evidence.book.classes):
            samples.append(sample)
    return samples


def true_function(evidence):
    """Only points that are as their generator drew them have a known bias, or fresh points like them."""
    scene = evidence.scene
    if not scene.recipe:
        return False
    parts = exact_decomposition(evidence.result.solution.problem)
    held_out = scene.edit(holding_out(scene)).data
    if evidence.case.edited:
        assert parts is None, "edited points are given their generator's bias and variance"
        assert sorted(map(tuple, held_out.x)) == sorted(map(tuple, scene.data.x)), "points are drawn afresh"
        return True
    assert np.array_equal(held_out.x[held_out.rows(Role.TRAINING)], scene.data.x[scene.data.training])
    truth = GENERATORS[scene.recipe.generator].truth
    if not (parts and truth):
        return False
    # Least squares is linear in y, so the mean fit is the fit to the truth, and the points' variances add.
    book = evidence.book
    probes = evidence.validation if len(evidence.validation) else book.training
    basis = minimising.ridge_basis(book)
    hat = (book.terms(probes) @ book.to_raw @ basis) @ (book.X @ basis).T
    bias = hat @ (truth(book.training.columns["x"]) - book.offsets[:, 0])
    bias += book.offset(probes)[:, 0] - truth(probes.columns["x"])
    true = np.mean(bias**2), parts.noise * np.square(hat).sum(1).mean()
    assert np.allclose((parts.bias_squared, parts.variance), true, rtol=1e-4, atol=1e-10), (
        f"{parts}, not {true}"
    )
    return True


def fan_of_refits(evidence):
    """Unless fresh x is asked for, a refit has only the x of training points."""
    scene = evidence.scene
    if not has_exact_fits(evidence) or scene.descent.seed % CURVE_EVERY != 1:
        return False
    x = scene.data.x[scene.data.training]
    for fit in last(refits.refits(scene.data, scene.model, resample_x=False)):
        assert set(map(tuple, fit.basis.x)) <= set(map(tuple, x)), "a refit has another x"
    return True


CHECKS = (
    sweeps,
    cross_validation_card,
    frozen_fit,
    losses_along_the_run,
    learning_curve_near_n,
    true_function,
    fan_of_refits,
)
