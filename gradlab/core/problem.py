"""A learning problem: training points and settings, put together as the objective

    J(w) = (1/n) Σᵢ ℓ(zᵢ, yᵢ) + penalty(w),   where z = model(w, X) and X = φ(x).

`arrays.py` gives the shapes. This file builds each part, says which theorems apply to J, and turns
weights into a `Fit` that can predict.

One fit can be written in four ways. A descent needs only the first two.

    weights        w, on the scaled columns of X. A descent moves these.
    raw            The same function in the data's own units. These are shown and reported.
    coefficients   The same function on orthonormal columns Q, where X = QR. They lose no digits to rounding.
    v              Coordinates in which the bowl of least squares is round. The exact solvers move these.
"""

from weakref import WeakValueDictionary

import numpy as np

from gradlab.core import limits
from gradlab.core.arrays import Array, Indices, Mask, minus_offset
from gradlab.core.caching import cached_property
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.data.domain import check_points
from gradlab.core.data.model_formula import ModelFormula, model_formula
from gradlab.core.fast_paths import fastest, is_least_squares
from gradlab.core.features import feature_map
from gradlab.core.features.coordinates import Coordinates, curved_coordinates, narrower_coordinates
from gradlab.core.features.feature_map import FeatureMap
from gradlab.core.features.features import Features
from gradlab.core.fit import BasisFit, Fit, FormulaFit, NetworkFit
from gradlab.core.losses import loss_for
from gradlab.core.models.base import Model
from gradlab.core.models.formula import FormulaModel
from gradlab.core.models.formula_start import usual_start
from gradlab.core.models.linear import Linear
from gradlab.core.models.network import Network
from gradlab.core.objective import Objective, is_convex, is_quadratic
from gradlab.core.penalties import PENALTIES
from gradlab.core.penalties.base import Penalty
from gradlab.core.settings import ModelSettings
from gradlab.text.refusals import NoPoints, OneClass, TooManyClasses

# Anything smaller underflows on its way into J, and is no penalty at all.
_LEAST_LAMBDA = 1e-250
# An entry lasts only while some problem uses it, so this keeps no design matrix in memory.
_FEATURES_IN_USE: WeakValueDictionary[tuple[Dataset, FeatureMap, str], Features] = WeakValueDictionary()


def nonlinear_formula(settings: ModelSettings) -> ModelFormula | None:
    """Return the model's own formula, if it has one that is not linear in its weights."""
    formula = model_formula(settings.formula) if settings.formula else None
    return formula if formula and not formula.linear else None


def terms_for(settings: ModelSettings, data: Dataset) -> FeatureMap:
    """Return the map φ that the settings ask for, before it has learnt anything from the points."""
    return feature_map(settings.basis, settings.degree, len(data.features), data.indicators, settings.formula)


def network_for(settings: ModelSettings, terms: FeatureMap, outputs: int) -> Network | None:
    """Return the network that the settings ask for, or None if they have no hidden layer."""
    if not settings.hidden:
        return None
    # Each unit has a bias of its own, so the constant term is not an input.
    inputs = terms.count - 1
    return Network((inputs, *settings.hidden, outputs), settings.activation)


def _features_for(data: Dataset, terms: FeatureMap, scaling: str) -> Features:
    """Return X with its factorisation, which is made only if no other problem has the same X."""
    key = data, terms, scaling
    features = _FEATURES_IN_USE.get(key)
    if features is None:
        features = Features(data.x[data.training], data.features, terms, scaling)
        _FEATURES_IN_USE[key] = features
    return features


class Problem:
    """The parts of J. They all come from the training points alone."""

    def __init__(self, data: Dataset, settings: ModelSettings) -> None:
        self.data = data
        self.settings = settings

        # The points: x is (n, d) and y is (n,).
        self.x = data.x[data.training]
        self.y = data.y[data.training]
        self.n = len(self.y)
        if not self.n:
            raise NoPoints

        # The loss ℓ, and the (m, n) targets that it compares the scores with.
        self.loss = loss_for(settings)
        self.link = self.loss.link
        self.classes = self._training_classes()
        self.targets = self.targets_of(self.y)
        self.outputs = len(self.targets)

        # The model, and the shape of its weights. A network keeps all of its weights in one row.
        terms = terms_for(settings, data)
        self.network = network_for(settings, terms, self.outputs)
        self.formula = nonlinear_formula(settings)
        self.model: Model = self.network or Linear()
        self.shape = (1, self.network.count) if self.network else (self.outputs, terms.count)
        if self.formula:
            self.formula.check_features(len(data.features))
            check_points(self.formula, data.x, data.features)
            self.model = FormulaModel(self.formula)
            self.shape = (self.outputs, len(self.formula.weights))
        elif settings.formula and self.n < len(data):
            # A held-out point at which the formula has no value could not be scored.
            terms.check(data.x, data.features)
        weights = self.shape[0] * self.shape[1]
        limits.check(weights=weights, cells=weights * self.n)

        # The design matrix X, (n, p), and the penalty.
        self.features = _features_for(data, terms, "raw" if self.formula else settings.scaling)
        self.offset = self.features.basis.offset
        self.penalised = self._penalised_weights()
        self.penalty = self._penalty()

    def _training_classes(self) -> Indices:
        """Return the indices in `data.classes` of those with a training point. Regression has none."""
        if not self.link.classifies:
            return np.arange(0)
        classes = np.unique(self.y).astype(int)
        names = [self.data.classes[k] for k in classes]
        if len(names) == 1:
            raise OneClass(names[0])
        if len(names) > self.link.most_classes:
            raise TooManyClasses(self.data.target, names)
        return classes

    def _penalised_weights(self) -> Mask:
        """Return which weights in a row of w the penalty acts on."""
        penalised = np.full(self.shape[1], self.settings.ridge > _LEAST_LAMBDA)
        if self.network:
            penalised[self.network.biases] = False
        elif self.formula:
            if self.formula.intercept is not None and not self.settings.penalise_bias:
                penalised[self.formula.intercept] = False
        elif not self.settings.penalise_bias:
            penalised &= self.features.map.besides_intercept
        return penalised

    def _penalty(self) -> Penalty:
        """Return the penalty, whose strength is λ/n on each penalised weight and 0 on the others."""
        # With λ = 0 every penalty is the same, and calling it ridge lets ridge's theorems hold.
        name = self.settings.penalty if self.penalised.any() else "ridge"
        strength = np.where(self.penalised, self.settings.ridge / self.n, 0.0)
        return PENALTIES[name](strength)

    @cached_property
    def plain_objective(self) -> Objective:
        """J and ∇J, computed just as the formula reads."""
        return Objective(
            self.features.X, self.targets, self.model, self.loss, self.penalty, offset=self.offset
        )

    @cached_property
    def objective(self) -> Objective:
        """The same J, by a quicker way where one applies."""
        return fastest(self.plain_objective, self.features)

    @cached_property
    def net_targets(self) -> Array:
        """What Xw should match in a regression, (1, n). That is y, less the model's offset if it has one."""
        return minus_offset(self.targets, self.offset)

    # What theory can use

    @property
    def convex(self) -> bool:
        """Whether J is convex, so that any local minimum is the lowest."""
        return is_convex(self.model, self.loss, self.penalty)

    @property
    def smooth(self) -> bool:
        """Whether the loss and the penalty are both free of kinks."""
        kink = self.loss.kink
        # Huber's loss has its kink rounded off.
        loss_is_smooth = kink is None or kink.softness > 0
        return loss_is_smooth and self.penalty.smooth

    @property
    def constant_hessian(self) -> bool:
        """Whether ∇²J is the same at every w. Then η = 2/L is a threshold, and not only a guarantee."""
        return is_quadratic(self.model, self.loss, self.penalty)

    @property
    def least_squares(self) -> bool:
        """Whether J(w) = (‖Xw − y‖² + λ‖w‖²) / n, where λ may be 0 and may spare the intercept."""
        return is_least_squares(self.model, self.loss, self.penalty)

    @property
    def unique(self) -> bool:
        """Whether no column of X is a combination of the others, or a penalty chooses among such ties."""
        return bool(self.penalised.any()) or self.features.independent

    @cached_property
    def curved_coordinates(self) -> Coordinates:
        """The coordinates v, in which least squares has ∇²J = 2·I. Flat directions of J are left out."""
        return curved_coordinates(self.features, self.penalty.strength)

    @cached_property
    def coordinates(self) -> Coordinates:
        """The same, without directions that change no score, since ridge puts no weight on those."""
        if not self.penalty.smooth:
            return self.curved_coordinates
        return narrower_coordinates(self.features, self.penalty.strength) or self.curved_coordinates

    # From weights to fits. The weights of a diverged run overflow, which is an outcome and not an error.

    @np.errstate(all="ignore")
    def fit_at(self, weights: Array) -> Fit:
        """Return the fit that has these weights, which are as descent sees them and of shape `shape`."""
        if self.formula:
            return FormulaFit(self.loss, self.features.basis, self.targets, weights, weights, self.formula)
        if not self.network:
            return self.linear_fit(weights)
        return NetworkFit(
            self.loss,
            self.features.basis,
            self.targets,
            weights=weights,
            raw=weights,
            network=self.network,
            features=self.features,
        )

    @np.errstate(all="ignore")
    def linear_fit(self, weights: Array, coefficients: Array | None = None) -> BasisFit:
        """Return the fit z = Xw, for weights of shape (m, p).

        With X = QR its coefficients in the orthonormal basis are c = Rw, of shape (m, rank). A solver that
        knows them more accurately than that may pass them in.
        """
        scaled = self.features.scaled
        if coefficients is None:
            coefficients = weights @ scaled.r_factor.T
        raw = weights @ scaled.to_raw.T
        return BasisFit(self.loss, self.features.basis, self.targets, weights, raw, coefficients)

    def fit_in_coordinates(self, v: Array) -> BasisFit:
        """Return the fit at the place v in `coordinates`. Each output has a row of v."""
        weights = v @ self.coordinates.weights.T
        coefficients = v @ self.coordinates.coefficients.T
        return self.linear_fit(weights, coefficients)

    def place_of(self, scores: Array, coordinates: Coordinates) -> Array:
        """Return the place v in the coordinates whose scores on the training points are nearest to these."""
        coefficients = self.features.project(minus_offset(scores, self.offset))
        return np.asarray(np.linalg.lstsq(coordinates.coefficients, coefficients.T)[0].T)

    def padded(self, raw: tuple[tuple[float, ...], ...]) -> Array:
        """Return the given weights, cut or padded with zeros to this problem's `shape`."""
        weights = np.zeros(self.shape)
        for row, given in zip(weights, raw, strict=False):
            row[: len(given)] = given[: len(row)]
        return weights

    @np.errstate(all="ignore")
    def start(self, raw: tuple[tuple[float, ...], ...]) -> Array:
        """Return weights that were given in the data's units, as descent sees them on the scaled columns."""
        if self.formula and not raw:
            row = usual_start(self.formula, self.x, None if self.link.classifies else self.y)
            return np.tile(row, (self.outputs, 1))
        weights = self.padded(raw)
        if not self.model.linear:
            # Only a linear model's weights change with the scaling.
            return weights
        return np.nan_to_num(weights @ self.features.scaled.from_raw.T)

    # Other points than the training ones

    def targets_of(self, y: Array) -> Array:
        """Return the targets, (m, len(y)): y itself, 0 or 1 for two classes, or one-hot rows for softmax."""
        if self.link.classifies:
            y = np.searchsorted(self.classes, y).astype(float)
        return self.link.targets(y, len(self.classes))

    def scorable(self, rows: Indices) -> Indices:
        """Return the rows of the data, without those of a class or a level that the model has never seen."""
        if self.link.classifies:
            rows = rows[np.isin(self.data.y[rows], self.classes)]
        return rows[self.data.has_training_levels(self.data.x[rows])]

    def left_out(self, role: Role) -> int:
        """Return how many points of a set cannot be scored."""
        rows = self.data.rows(role)
        return len(rows) - len(self.scorable(rows))

    @np.errstate(all="ignore")
    def error(self, fit: Fit, rows: Indices) -> float | None:
        """Return the mean of ℓ(zᵢ, yᵢ) over some rows of the data, or None if none can be scored."""
        rows = self.scorable(rows)
        if not len(rows):
            return None
        z = fit.scores_at(self.data.x[rows])
        y = self.targets_of(self.data.y[rows])
        return float(self.loss.value(z, y).mean())
