"""A fit that keeps its curve and its scores, whatever happens to the points and the model."""

from dataclasses import dataclass

import numpy as np

from gradlab.core.arrays import Array
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.features.terms import Terms
from gradlab.core.fit import BasisFit, Fit, StandIn
from gradlab.core.losses import LINKS
from gradlab.core.models.linear import Linear
from gradlab.core.models.network import Network
from gradlab.core.problem import Problem, network_for
from gradlab.core.settings import ModelSettings
from gradlab.text.refusals import CannotFreeze


@dataclass(frozen=True)
class Frozen:
    """`weights` are on the terms of (x − centre) / spread. `step` is None for a fit that was solved for.

    `classes` are the names of those it was fitted to, and the errors are means of the model's own loss.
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

    @property
    def terms(self) -> Terms:
        return Terms(len(self.features), self.model.degree, self.indicators)

    @property
    def network(self) -> Network | None:
        outputs = len(LINKS[self.model.kind].targets(np.zeros(1), len(self.classes)))
        return network_for(self.model, self.terms, outputs)

    @np.errstate(all="ignore")
    def scores_at(self, x: Array) -> Array:
        X = self.terms.expand((x - self.centre) / self.spread)
        return (self.network or Linear()).scores(np.array(self.weights), X)

    def suits(self, data: Dataset) -> bool:
        """Whether it can be drawn over these points."""
        return (self.features, bool(self.classes)) == (data.features, bool(data.classes))


@np.errstate(all="ignore")
def freeze(problem: Problem, fit: Fit, step: int | None = None) -> Frozen:
    basis, data = problem.features.basis, problem.data
    on_centred, centre, spread = basis.centred_weights()
    if problem.network:
        # Only the first layer sees x, and each of its units is a linear fit.
        first = problem.network.layers(fit.weights)[0]
        weights = np.append(
            problem.linear_fit(first).all_coefficients @ on_centred, fit.weights[0, first.size :]
        )[None]
    else:
        weights = (
            fit if isinstance(fit, BasisFit) else problem.linear_fit(fit.weights)
        ).all_coefficients @ on_centred
    frozen = Frozen(
        problem.settings.for_stand_in() if isinstance(fit, StandIn) else problem.settings,
        data.features,
        data.indicators,
        tuple(data.classes[k] for k in problem.classes),
        tuple(centre.tolist()),
        tuple(spread.tolist()),
        tuple(map(tuple, weights.tolist())),
        problem.n,
        fit.loss,
        problem.error(fit, data.rows(Role.VALIDATION)),
        step,
    )
    kept, meant = (fit.link.predict(z) for z in (frozen.scores_at(problem.x), fit.scores))
    faithful = np.abs(kept - meant).max() <= 1e-3 * max(np.ptp(problem.targets), np.abs(meant).max() * 1e-6)
    if not (faithful and np.abs([*np.ravel(frozen.weights), fit.loss, frozen.validation or 0]).max() < 1e300):
        raise CannotFreeze
    return frozen
