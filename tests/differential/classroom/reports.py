"""The numbers that the command and the API report, held to the textbook."""

from dataclasses import replace
from functools import cache, partial

import numpy as np
import pytest
from scipy import stats

from gradlab.study.report import report
from gradlab.text.refusals import Refusal
from tests.differential.classroom import minimising
from tests.differential.classroom.descending import descended, learning_rate
from tests.differential.classroom.evidence import cross_validated
from tests.differential.classroom.measures import Range, assert_within, error_rate, mean_loss, measures
from tests.differential.classroom.minimising import shown_fit
from tests.differential.classroom.table import TEST, TRAINING, VALIDATION
from tests.differential.classroom.textbook import Undecided

PREFIXES = {TRAINING: "", VALIDATION: "validation_", TEST: "test_"}
MEASURES = ("loss", "rmse", "r2", "accuracy", "confusion", "precision", "recall", "auc")


def open_sets(evidence):
    """The points of each set that may be scored, by the prefix of its keys."""
    for role, prefix in PREFIXES.items():
        points = evidence.book.scorable(evidence.table.part(role))
        is_sealed = role == TEST and not evidence.scene.test.revealed
        yield prefix, None if is_sealed or not len(points) else points


def scores(evidence):
    """Each score on each set is that of the reported weights. A sealed test set has none."""
    fit = evidence.reported
    for prefix, points in open_sets(evidence):
        true = measures(fit, points, evidence.scene.threshold) if fit and points else dict.fromkeys(MEASURES)
        for name, value in true.items():
            assert_within(getattr(evidence.report, prefix + name), value, prefix + name)
    return bool(fit)


def baseline(evidence):
    """It answers the training mean, or the training shares of the classes."""
    book = evidence.book
    z = book.targets.mean(0)
    if book.classes:
        z = np.log(z) if book.outputs > 1 else np.log(z / (1 - z))
    for prefix, points in open_sets(evidence):
        loss = book.losses(np.tile(z, (len(points), 1)), book.targets_of(points)).mean() if points else None
        true = Range(loss - 1e-20, loss + 1e-20) if points else None
        assert_within(evidence.report.baseline[prefix + "loss"], true, f"the baseline's {prefix}loss")
    return True


def assert_same_function(fit, true, what):
    """On every point that can be scored. Softmax's scores count only up to a common shift."""
    points = fit.book.scorable(fit.book.table)
    gaps = fit.scores(points) - true.scores(points)
    gaps = gaps - gaps.mean(1, keepdims=True) if gaps.shape[1] > 1 else gaps
    excess = np.abs(gaps).max(1) / (fit.doubts(points) + true.doubts(points))
    assert excess.max() <= 1, f"{what} is off by {np.abs(gaps).max():.3g}, {excess.max():.3g} times its doubt"


def exact_solution(evidence):
    """The report says "none" just where the classes are separable, and otherwise has the minimum."""
    if evidence.scene.model.hidden or evidence.report.optimum == "unknown":
        return False
    assert (evidence.exact is None) == (evidence.report.optimum == "none"), "separability is misjudged"
    if not evidence.descends and evidence.exact:
        assert_same_function(evidence.reported, evidence.exact, "the exact solution")
    return True


def descent(evidence):
    if not evidence.descends:
        return False
    if evidence.scene.descent.optimiser == "line-search":
        assert evidence.report.eta is None, "a line search has no one η"
    elif eta := learning_rate(evidence.book, evidence.scene.descent):
        assert np.isclose(evidence.report.eta, eta, rtol=1e-6, atol=0), (
            f"η is {evidence.report.eta}, not {eta}"
        )
    assert_same_function(evidence.reported, evidence.descended, "the end of the descent")
    return True


@np.errstate(all="ignore")
def predictions(evidence):
    """From named columns, and from the scene's probe. A level with no training point is refused."""
    fit, table = evidence.reported, evidence.table
    if not fit:
        return False
    known = np.full(len(table), True)
    for name in table.levels:
        known &= np.isin(table.columns[name], evidence.book.training.columns[name])
    points = table.rows(known)
    if not np.abs(fit.scores(points)).max() < 1e100:
        raise Undecided
    true = evidence.book.predicted(fit.scores(points))
    allowed = 2 * fit.doubts(points)[:, None] + 1e-15
    said = evidence.report.predict(points.columns).reshape(true.shape)
    assert (np.abs(said - true) <= allowed).all(), "predict() is wrong"
    assert (np.abs(_probed(evidence, np.flatnonzero(known)[-1]) - true[-1]) <= allowed[-1]).all(), "the probe"
    if not known.all():
        with pytest.raises(Refusal):
            evidence.report.predict(table.rows(~known).columns)
        with pytest.raises(Refusal):
            _probed(evidence, known.argmin())
    return True


def _probed(evidence, row):
    scene = evidence.scene.edit({"probe": evidence.scene.data.x[row].tolist(), "folds": 0})
    return report(scene, all_steps=True).prediction


def cv_loss(evidence):
    """Each fold is fitted as the scene is, with its own scaling and its own value of a named η."""
    scene = evidence.scene
    if not scene.folds:
        assert evidence.report.cv_loss is None
        return False

    def by_descent(book):
        eta = learning_rate(book, scene.descent) or _default_eta(scene, book.table.roles)
        return descended(book, scene.descent, eta, scene.start, scene.steps)

    folds = evidence.folds(scene.folds)
    fitter = cache(by_descent if evidence.descends else shown_fit)
    # A stand-in's loss depends on its ridge, so the report gives only its error rate.
    scored = (
        book for book in folds if len(book.classes) > 1 and len(book.scorable(book.table.part(VALIDATION)))
    )
    by_stand_in = not evidence.descends and any(minimising.exact_solution(book) is None for book in scored)
    loss = None if by_stand_in else cross_validated(folds, fitter, mean_loss)
    assert_within(evidence.report.cv_loss, loss, "cv_loss")
    if evidence.book.classes:
        mistakes = cross_validated(folds, fitter, partial(error_rate, threshold=scene.threshold))
        assert_within(evidence.report.cv_error_rate, mistakes, "cv_error_rate")
    return True


def _default_eta(scene, roles):
    """Where no theorem names η, it is the one that a scene of the fold's own points would get."""
    fold = replace(scene.data.keeping(scene.data.training), roles=roles)
    return report(scene.edit({"points": fold, "folds": 0, "steps": 0})).eta


def uncertainty(evidence):
    """Standard errors and intervals are the textbook's, and are given only at an unpenalised optimum."""
    book, model, said = evidence.book, evidence.scene.model, evidence.report
    plain = model.loss == "own" and model.kind != "softmax" and not (model.hidden or book.strengths.any())
    if not (plain and said.optimum == "unique" and book.n > len(said.terms)):
        assert (said.standard_errors, said.sigma, said.log_likelihood) == (None, None, None)
        return False
    if said.standard_errors is None:
        assert evidence.scene.solver != "exact", "the exact solution has no standard errors"
        return False
    z = evidence.exact.scores(book.training)
    if evidence.descends:
        assert np.allclose(evidence.reported.scores(book.training), z, atol=1e-4 * (1 + np.abs(book.X).max()))
    if book.classes:
        variances = book.predicted(z) * book.predicted(-z)
        root = np.sqrt(variances) * book.X
    else:
        sigma = np.sqrt(book.losses(z, book.targets).sum() / (book.n - len(said.terms)))
        if sigma <= 1e-7 * np.abs(book.targets).max():
            raise Undecided
        assert np.isclose(said.sigma, sigma, rtol=1e-5, atol=0), "sigma"
        root = book.X / sigma
    if np.linalg.cond(root) > 1e7:
        raise Undecided
    errors = np.linalg.norm(book.to_raw @ np.linalg.pinv(root), axis=1)
    assert np.allclose(said.standard_errors, errors, rtol=1e-4, atol=0), "the standard errors"
    if not book.classes:
        scene = evidence.scene.edit({"probe": evidence.result.solution.problem.x[0].tolist(), "folds": 0})
        probed = report(scene, all_steps=True)
        curve = np.linalg.norm(book.X[0] @ np.linalg.pinv(root))
        widths = 2 * stats.t.ppf(0.975, book.n - len(errors)) * np.array([curve, np.hypot(curve, sigma)])
        intervals = [probed.confidence_interval, probed.prediction_interval]
        assert np.allclose(np.ptp(intervals, axis=1), widths, rtol=1e-4, atol=1e-9 * sigma), "the intervals"
    return True


CHECKS = (uncertainty, scores, baseline, exact_solution, descent, predictions, cv_loss)
