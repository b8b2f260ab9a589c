"""What a script must be told to cross-validate just as gradlab does."""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from gradlab.core.analyses.folds import deal, with_held_out
from gradlab.core.arrays import Indices, Mask
from gradlab.core.data.dataset import Role
from gradlab.core.problem import Problem
from gradlab.core.runs.learning_rate import learning_rate
from gradlab.core.solvers.solution import Solution
from gradlab.study.scene.scene import Scene
from gradlab.text.refusals import Refusal


@dataclass(frozen=True, eq=False)
class FoldPlan:
    """For each training point: its fold, and whether a fit to the other folds can score it."""

    folds: Indices
    scorable: Mask

    @classmethod
    def of(cls, scene: Scene) -> "FoldPlan":
        data = scene.data
        points = len(data.training)
        folds = deal(data, min(max(scene.folds, 2), points), scene.descent.seed)
        scorable = np.full(points, not (data.classes or data.indicators))
        for fold in np.unique(folds[~scorable]):
            split = with_held_out(data, folds == fold)
            with suppress(Refusal):
                scorable[Problem(split, scene.model).scorable(split.rows(Role.VALIDATION))] = True
        return cls(folds, scorable)

    def etas(self, scene: Scene) -> list[float]:
        """The learning rate of each fold. It is 0 for a fold with nothing to score, which is not fitted."""
        etas = [0.0] * (self.folds.max() + 1)
        for fold in np.unique(self.folds[self.scorable]):
            solution = Solution(with_held_out(scene.data, self.folds == fold), scene.model)
            etas[fold] = learning_rate(solution, scene.descent).eta
        return etas
