"""What gradlab and the textbook each make of one scene, worked out once for all the checks."""

from functools import cached_property

import numpy as np

from gradlab.core.analyses.folds import deal
from gradlab.study.report import report
from gradlab.study.solve import solve
from tests.differential.classroom.descending import descended, learning_rate
from tests.differential.classroom.measures import mean_of
from tests.differential.classroom.minimising import exact_solution
from tests.differential.classroom.table import TRAINING, VALIDATION
from tests.differential.classroom.textbook import Fitted, Textbook


class Evidence:
    def __init__(self, case):
        self.case = case
        self.scene = case.scene
        self.table = case.table
        self.book = Textbook(case.table, case.scene.model)
        self.descends = case.scene.solver == "descent"
        self.result = solve(case.scene)
        self.report = report(case.scene, all_steps=True)
        self.validation = self.book.scorable(case.table.part(VALIDATION))

    def traits(self):
        table = self.table
        traits = {
            "edited points": self.case.edited,
            "held-out points": (table.roles != TRAINING).any(),
            "a category": table.levels,
            "a level or class with no training point": len(self.book.scorable(table)) < len(table),
            "separable classes": self.report.optimum == "none",
            "decay": self.descends and self.scene.descent.decay,
            "a network": self.scene.model.hidden,
            "folds": self.scene.folds,
        }
        return [name for name, present in traits.items() if present]

    @cached_property
    def reported(self):
        """The textbook's model with the report's weights, if it has any."""
        weights = self.report.weights
        rounded = self.scene.solver == "exact" and self.scene.model.kind != "linear"
        return None if weights is None else Fitted(self.book, weights, accuracy=1e-10, rounded=rounded)

    @cached_property
    def exact(self):
        return exact_solution(self.book)

    @cached_property
    def descended(self):
        descent = self.scene.descent
        eta = learning_rate(self.book, descent) or self.report.eta
        return descended(self.book, descent, eta, self.scene.start, self.scene.steps)

    def folds(self, count):
        """A textbook for each fold. gradlab may deal the points as it likes, if the shares are even."""
        dealt = deal(self.scene.data, count, self.scene.descent.seed)
        training = self.book.training
        for members in [dealt, *(dealt[training.y == label] for label in self.book.classes)]:
            assert np.ptp(np.bincount(members, minlength=count)) <= 1, "the folds are uneven"
        return [Textbook(self.table.holding_out(dealt == fold), self.scene.model) for fold in range(count)]


def cross_validated(folds, fitter, measure):
    """The mean of a measure over all the held-out points that can be scored, or None if there are none."""
    held = [book.scorable(book.table.part(VALIDATION)) for book in folds]
    scored = [
        (book, rows) for book, rows in zip(folds, held, strict=True) if len(rows) and len(book.classes) != 1
    ]
    errors = [measure(fitter(book), rows) for book, rows in scored]
    return mean_of(errors, [len(rows) for _, rows in scored]) if scored else None
