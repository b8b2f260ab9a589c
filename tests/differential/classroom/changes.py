"""Changes to a table that should change nothing: the order of its rows, its names and its units."""

from dataclasses import replace
from decimal import Decimal

import numpy as np

from gradlab.study.report import report
from tests.differential.classroom.measures import assert_within, measures
from tests.differential.classroom.minimising import exact_solution, is_determined
from tests.differential.classroom.reports import open_sets
from tests.differential.classroom.table import TEST, TRAINING
from tests.differential.classroom.textbook import Undecided


def assert_unchanged(evidence, table, what, *, same_folds=True, same_verdict=True, y_factor=1):
    """The report on the changed table still has the textbook's scores for the table as it was."""
    # A descent that rounding can lead astray, or a minimum that is one of many, is undecided here.
    fit = evidence.descended if evidence.descends else evidence.exact
    scene = evidence.case.on(table).scene
    if evidence.scene.model.hidden:
        scene = scene.edit({"start": evidence.scene.start})
    same_folds = same_folds and not evidence.descends
    before = evidence.report
    after = report(scene if same_folds else scene.edit({"folds": 0}), all_steps=True)
    # "Unknown" claims nothing, and a search that ends near its limit may succeed in other units.
    unknown = [said.optimum == "unknown" for said in (before, after)]
    if any(unknown) and not (all(unknown) and evidence.descends):
        raise Undecided
    assert (after.optimum == "none") == (before.optimum == "none"), f"{what} changes the kind of optimum"
    if same_verdict:
        headlines = [said.verdict.partition(":")[0] for said in (before, after)]
        assert headlines[0] == headlines[1], f"{what} changes the verdict: {before.verdict} → {after.verdict}"
    units = {"loss": y_factor**2, "rmse": y_factor, "r2": 1, "accuracy": 1, "auc": 1}
    for prefix, points in open_sets(evidence):
        true = measures(fit, points, scene.threshold) if fit and points else {}
        for name in units.keys() & true.keys():
            said = getattr(after, prefix + name)
            assert_within(said and said / units[name], true[name], f"after {what}, {prefix}{name}")
    if same_folds and scene.folds and _folds_are_settled(evidence):
        said = after.cv_loss and after.cv_loss / units["loss"]
        same = said == before.cv_loss or np.isclose(
            said, before.cv_loss, rtol=1e-3, atol=1e-9 * before.baseline["loss"]
        )
        assert same, f"{what} takes cv_loss from {before.cv_loss} to {said}"
    return True


def _folds_are_settled(evidence):
    """Whether no fold's score rests on a choice among tied minima, or on the stand-in's ridge."""
    book = evidence.book
    has_one_minimum = book.loss_name == ("cross-entropy" if book.classes else "squared")
    if not has_one_minimum or book.model.penalty == "lasso":
        return False
    folds = [fold for fold in evidence.folds(evidence.scene.folds) if len(fold.classes) != 1]
    return bool(book.model.ridge) or all(is_determined(fold) and exact_solution(fold) for fold in folds)


def _depends_only_on_the_span(evidence):
    """Then any terms that span the same functions give the same fit."""
    return not (evidence.descends or evidence.scene.model.ridge) and is_determined(evidence.book)


def reordering_rows(evidence):
    """Batches and folds are dealt by position, so only leaving one out has the same folds."""
    if evidence.descends and evidence.scene.descent.batch:
        return False
    table = evidence.table.rows(np.random.default_rng(0).permutation(len(evidence.table)))
    return assert_unchanged(evidence, table, "reordering", same_folds=evidence.scene.folds == evidence.book.n)


def renaming_a_level(evidence):
    """A penalty and a descent treat the first level differently, so for them it stays first."""
    if not evidence.table.levels:
        return False
    levels = evidence.table.levels["town"]
    free = _depends_only_on_the_span(evidence)
    order = levels[::-1] if free else levels[:1] + levels[:0:-1]
    if evidence.scene.model.hidden:
        # Each input has its own random start, so all keep their places.
        order = levels
    towns = np.array([f"town {order.index(town)}" for town in evidence.table.columns["town"]], object)
    # A stand-in has a penalty.
    same_verdict = not (free and evidence.report.optimum == "none")
    return assert_unchanged(
        evidence, evidence.table.with_column("town", towns), "renaming", same_verdict=same_verdict
    )


def renaming_the_classes(evidence):
    """Reversing their order changes which is the positive one, and no loss, accuracy or AUC."""
    if not evidence.book.classes or evidence.scene.model.hidden or evidence.scene.threshold != 0.5:
        return False
    if evidence.book.offsets.any():
        # An offset favours whichever class is the second.
        return False
    order = sorted(set(evidence.table.y), reverse=True)
    y = np.array([f"class {order.index(label)}" for label in evidence.table.y], object)
    same_folds = evidence.scene.folds == evidence.book.n
    return assert_unchanged(evidence, replace(evidence.table, y=y), "renaming classes", same_folds=same_folds)


def _converted(values, factor, offset):
    """As a person would type them in the other unit, so that points on one line stay on it."""
    return np.array([float(Decimal(repr(value)) * factor + offset) for value in values.tolist()])


def changing_the_units_of_x(evidence):
    """Scaled terms are the same in any unit, and at degree 1 from any origin."""
    model, table = evidence.scene.model, evidence.table
    free = _depends_only_on_the_span(evidence)
    if model.formula or (model.scaling == "raw" and not free):
        return False
    name = table.numbers[0]
    values = table.columns[name]
    offset = Decimal(f"{1000 * np.ptp(values):.1g}") if model.degree <= 1 else 0
    return assert_unchanged(evidence, table.with_column(name, _converted(values, 1000, offset)), "x's unit")


def changing_the_units_of_y(evidence):
    """Least squares is linear in y, with ridge too."""
    if evidence.book.loss_name != "squared" or evidence.book.classes or evidence.descends:
        return False
    if evidence.scene.model.penalty == "lasso" or evidence.book.offsets.any():
        return False
    table = replace(evidence.table, y=_converted(evidence.table.y, 1000, 0))
    return assert_unchanged(evidence, table, "y's unit", y_factor=1000)


def changing_the_held_out_points(evidence):
    """The weights come from the training points alone, and a sealed test set plays no part in anything."""
    table = evidence.table
    if (table.roles == TRAINING).all() or not evidence.reported:
        return False
    name = table.numbers[0]

    def report_with_moved(rows):
        moved = np.where(rows, 3 * table.columns[name], table.columns[name])
        return report(evidence.case.on(table.with_column(name, moved)).scene, all_steps=True)

    after = report_with_moved(table.roles != TRAINING)
    assert np.array_equal(after.weights, evidence.report.weights), "held-out points change the weights"
    assert after.cv_loss == evidence.report.cv_loss, "held-out points change cv_loss"
    if (table.roles == TEST).any():
        assert report_with_moved(table.roles == TEST).verdict == evidence.report.verdict, (
            "test points change the verdict"
        )
    return True


CHECKS = (
    reordering_rows,
    renaming_a_level,
    renaming_the_classes,
    changing_the_units_of_x,
    changing_the_units_of_y,
    changing_the_held_out_points,
)
