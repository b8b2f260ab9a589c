"""A fit that keeps its curve and its scores, whatever happens to the points and the model."""

from dataclasses import dataclass, replace

import numpy as np

from gradlab.core.arrays import Array, plus_offset
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.features import feature_map
from gradlab.core.features.feature_map import FeatureMap
from gradlab.core.fit import BasisFit, Fit, StandIn
from gradlab.core.losses import LINKS
from gradlab.core.models.linear import Linear
from gradlab.core.models.network import Network
from gradlab.core.problem import Problem, network_for, nonlinear_formula
from gradlab.core.settings import ModelSettings
from gradlab.text.refusals import CannotFreeze


@dataclass(frozen=True)
class Frozen:
    """`weights` are on the terms of (x − centre) / spread. `step` is None for a fit that was solved for.

    `classes` are the names of those it was fitted to, and the errors are means of the model's own loss.
    `learnt` is what its feature map learnt from the training points. A nonlinear formula has no terms,
    and reads x as it is.
    """

    model: ModelSettings
    features: tuple[str, ...]
    indicators: tuple[int, ...]
    classes: tuple[str, ...]
    centre: tuple[float, ...]
    spread: tuple[float, ...]
    weights: tuple[tuple[float, ...], ...]
    points: int
    training: float
    validation: float | None = None
    step: int | None = None
    learnt: tuple[float, ...] = ()

    @property
    def terms(self) -> FeatureMap:
        model = self.model
        blank = feature_map(model.basis, model.degree, len(self.features), self.indicators, model.formula)
        return replace(blank, learnt=self.learnt)

    @property
    def network(self) -> Network | None:
        outputs = len(LINKS[self.model.kind].targets(np.zeros(1), len(self.classes)))
        return network_for(self.model, self.terms, outputs)

    @np.errstate(all="ignore")
    def scores_at(self, x: Array) -> Array:
        if formula := nonlinear_formula(self.model):
            return formula.value(np.array(self.weights), x)
        X = self.terms.expand((x - self.centre) / self.spread)
        scores = (self.network or Linear()).scores(np.array(self.weights), X)
        return plus_offset(scores, self.terms.offset(x))

    def suits(self, data: Dataset) -> bool:
        """Whether it can be drawn over these points."""
        return (self.features, bool(self.classes)) == (data.features, bool(data.classes))


@np.errstate(all="ignore")
def freeze(problem: Problem, fit: Fit, step: int | None = None) -> Frozen:
    """Return the fit in a form that needs no training points, or refuse if that form would lose the curve."""
    data = problem.data
    on_centred, centre, spread = problem.features.basis.centred_weights()
    frozen = Frozen(
        model=problem.settings.for_stand_in() if isinstance(fit, StandIn) else problem.settings,
        features=data.features,
        indicators=data.indicators,
        classes=tuple(data.classes[k] for k in problem.classes),
        centre=tuple(centre.tolist()),
        spread=tuple(spread.tolist()),
        weights=tuple(map(tuple, _weights(problem, fit, on_centred).tolist())),
        points=problem.n,
        training=fit.loss,
        validation=problem.error(fit, data.rows(Role.VALIDATION)),
        step=step,
        learnt=problem.features.map.learnt,
    )
    if not _is_faithful(frozen, problem, fit):
        raise CannotFreeze
    return frozen


def _weights(problem: Problem, fit: Fit, on_centred: Array) -> Array:
    """Return the fit's weights on the centred terms, given those of each basis function."""
    if problem.formula:
        return fit.weights
    if problem.network:
        # Only the first layer sees x, and each of its units is a linear fit.
        first = problem.network.layers(fit.weights)[0]
        centred = problem.linear_fit(first).all_coefficients @ on_centred
        return np.append(centred, fit.weights[0, first.size :])[None]
    linear = fit if isinstance(fit, BasisFit) else problem.linear_fit(fit.weights)
    return linear.all_coefficients @ on_centred


def _is_faithful(frozen: Frozen, problem: Problem, fit: Fit) -> bool:
    """Return whether the frozen fit predicts as the fit does, with numbers that a file can hold."""
    kept = fit.link.predict(frozen.scores_at(problem.x))
    meant = fit.link.predict(fit.scores)
    tolerance = 1e-3 * max(np.ptp(problem.targets), np.abs(meant).max() * 1e-6)
    numbers = [*np.ravel(frozen.weights), *frozen.learnt, frozen.training, frozen.validation or 0]
    return bool(np.abs(kept - meant).max() <= tolerance and np.abs(numbers).max() < 1e300)
