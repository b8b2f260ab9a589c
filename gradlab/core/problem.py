"""Training points and settings, put together as an objective: features, model, loss and penalty."""

from functools import cached_property

import numpy as np

from gradlab.core import limits
from gradlab.core.arrays import Array, Indices
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.fast_paths import fastest, is_least_squares
from gradlab.core.features.coordinates import Coordinates, curved_coordinates, narrower_coordinates
from gradlab.core.features.features import Features
from gradlab.core.features.terms import Terms
from gradlab.core.fit import BasisFit, Fit, NetworkFit
from gradlab.core.losses import loss_for
from gradlab.core.models.base import Model
from gradlab.core.models.linear import Linear
from gradlab.core.models.network import Network
from gradlab.core.objective import Objective
from gradlab.core.penalties import PENALTIES
from gradlab.core.settings import ModelSettings
from gradlab.text.refusals import NoPoints, OneClass, PowerOverflows, TooManyClasses

# Anything smaller underflows on its way into J, and is no penalty at all.
_LEAST_LAMBDA = 1e-250


def network_for(settings: ModelSettings, terms: Terms, outputs: int) -> Network | None:
    return (
        Network((terms.count - 1, *settings.hidden, outputs), settings.activation)
        if settings.hidden
        else None
    )


class Problem:
    """Everything here comes from the training points alone."""

    def __init__(self, data: Dataset, settings: ModelSettings) -> None:
        self.data, self.settings = data, settings
        self.x, self.y = data.x[data.training], data.y[data.training]
        self.n = len(self.y)
        self.loss = loss_for(settings)
        self.link = self.loss.link
        self.classes: Indices = np.unique(self.y).astype(int) if self.link.classifies else np.arange(0)
        """Indices into `data.classes` of those that have a training point."""
        self._check_classes()
        self.targets = self.targets_of(self.y)
        terms = Terms(len(data.features), settings.degree, data.indicators)
        self.outputs = len(self.targets)
        self.network = network_for(settings, terms, self.outputs)
        self.model: Model = self.network or Linear()
        self.shape = (1, self.network.count) if self.network else (self.outputs, terms.count)
        self._check_size()
        self.features = Features(self.x, data.features, terms, settings.scaling)
        self.penalised = np.full(self.shape[1], settings.ridge > _LEAST_LAMBDA)
        if self.network:
            self.penalised &= ~self.network.biases
        else:
            self.penalised[0] &= settings.penalise_bias
        # With λ = 0 every penalty is the same, and ridge's theorems hold.
        penalty = PENALTIES[settings.penalty if self.penalised.any() else "ridge"]
        self.penalty = penalty(self.penalised * settings.ridge / self.n)

    @cached_property
    def plain_objective(self) -> Objective:
        return Objective(self.features.X, self.targets, self.model, self.loss, self.penalty)

    @cached_property
    def objective(self) -> Objective:
        return fastest(self.plain_objective, self.features)

    def _check_classes(self) -> None:
        if not self.n:
            raise NoPoints
        names = [self.data.classes[k] for k in self.classes]
        if len(names) == 1:
            raise OneClass(names[0])
        if len(names) > self.link.most_classes:
            raise TooManyClasses(self.data.target, names)

    def _check_size(self) -> None:
        weights, degree = self.shape[0] * self.shape[1], self.settings.degree
        limits.check(weights=weights, cells=weights * self.n)
        for name, largest in zip(self.data.features, np.abs(self.x).max(0), strict=True):
            if largest and abs(np.log(largest)) * degree > np.log(limits.MAX_MAGNITUDE):
                raise PowerOverflows(name, degree)

    # What theory can use

    @property
    def convex(self) -> bool:
        return self.model.linear and self.loss.convex and self.penalty.convex

    @property
    def smooth(self) -> bool:
        """J has no kinks."""
        return self.penalty.smooth and not (self.loss.kink and not self.loss.kink[1])

    @property
    def constant_hessian(self) -> bool:
        """J is a bowl of one shape throughout, so 2/L is a threshold and not only a guarantee."""
        return self.model.linear and self.loss.constant_curvature and self.penalty.constant_curvature

    @property
    def least_squares(self) -> bool:
        return is_least_squares(self.model, self.loss, self.penalty)

    @property
    def unique(self) -> bool:
        """Whether no two weights tie merely because they give the same scores."""
        return bool(self.penalised.any()) or self.features.independent

    @cached_property
    def curved_coordinates(self) -> Coordinates:
        return curved_coordinates(self.features, self.penalty.strength)

    @cached_property
    def coordinates(self) -> Coordinates:
        """Those in which the exact solvers work."""
        narrower = narrower_coordinates(self.features, self.penalty.strength) if self.penalty.smooth else None
        return narrower or self.curved_coordinates

    # From weights to fits

    @np.errstate(all="ignore")
    def fit_at(self, weights: Array) -> Fit:
        if self.network:
            basis = self.features.basis
            return NetworkFit(self.loss, basis, self.targets, weights, weights, self.network, self.features)
        return self.linear_fit(weights)

    @np.errstate(all="ignore")
    def linear_fit(self, weights: Array, coefficients: Array | None = None) -> BasisFit:
        """Give the basis coefficients where they are known more accurately than the weights imply."""
        scaled = self.features.scaled
        if coefficients is None:
            coefficients = weights @ scaled.r_factor.T
        raw = weights @ scaled.to_raw.T
        return BasisFit(self.loss, self.features.basis, self.targets, weights, raw, coefficients)

    def fit_in_coordinates(self, v: Array) -> BasisFit:
        return self.linear_fit(v @ self.coordinates.weights.T, v @ self.coordinates.coefficients.T)

    def padded(self, raw: tuple[tuple[float, ...], ...]) -> Array:
        """Weights padded with zeros, or cut, to this problem's shape."""
        weights = np.zeros(self.shape)
        for row, given in zip(weights, raw, strict=False):
            row[: len(given)] = given[: len(row)]
        return weights

    @np.errstate(all="ignore")
    def start(self, raw: tuple[tuple[float, ...], ...]) -> Array:
        """Weights in the data's units, as descent sees them. A network's are the same either way."""
        if self.network:
            return self.padded(raw)
        return np.nan_to_num(self.padded(raw) @ self.features.scaled.from_raw.T)

    # Other points than the training ones

    def targets_of(self, y: Array) -> Array:
        """For values of y among the problem's classes."""
        labels = np.searchsorted(self.classes, y).astype(float) if self.link.classifies else y
        return self.link.targets(labels, len(self.classes))

    def scorable(self, rows: Indices) -> Indices:
        """Leave out the points with a class or a level that the model has never seen."""
        if self.link.classifies:
            rows = rows[np.isin(self.data.y[rows], self.classes)]
        return rows[self.data.has_training_levels(self.data.x[rows])]

    def left_out(self, role: Role) -> int:
        """How many points of a set cannot be scored."""
        rows = self.data.rows(role)
        return len(rows) - len(self.scorable(rows))

    @np.errstate(all="ignore")
    def error(self, fit: Fit, rows: Indices) -> float | None:
        """The mean loss on some rows of the data, or None if there are none."""
        rows = self.scorable(rows)
        if not len(rows):
            return None
        z, y = fit.scores_at(self.data.x[rows]), self.targets_of(self.data.y[rows])
        return float(self.loss.value(z, y).mean())
