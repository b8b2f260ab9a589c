"""Training points and a model, made ready for solving."""

from functools import cached_property

import numpy as np

from gradlab.core import limits
from gradlab.core.arrays import Array, Indices
from gradlab.core.data.dataset import Dataset
from gradlab.core.features.basis import Basis
from gradlab.core.features.coordinates import Coordinates, coordinates_for, long_least_norm
from gradlab.core.features.scaling import SCALINGS
from gradlab.core.features.terms import expand, term_count, term_names
from gradlab.core.fit import Fit
from gradlab.core.limits import Refusal, refuse_above
from gradlab.core.models import MODELS
from gradlab.core.objective import Objective, Quadratic, TwoClasses
from gradlab.core.settings import ModelSettings
from gradlab.text.language import tr

# Anything smaller underflows on its way into J, and is no penalty at all.
_LEAST_RIDGE = 1e-250


class NoPoints(Refusal):
    pass


class OneClass(Refusal):
    pass


class TooManyClasses(Refusal):
    pass


class Problem:
    """Everything here comes from the training points alone."""

    def __init__(self, data: Dataset, settings: ModelSettings) -> None:
        self.data, self.settings, self.model = data, settings, MODELS[settings.kind]
        self.x, self.y = data.x[data.training], data.y[data.training]
        self.n = len(self.y)
        self.classes: Indices = np.unique(self.y).astype(int) if self.model.classifies else np.arange(0)
        """Indices into `data.classes` of those that have a training point."""
        self._check_classes()
        self.targets = self.targets_of(self.y)
        self.shape = len(self.targets), term_count(len(data.features), settings.degree)
        self._check_size()
        self.basis = Basis(self.x, settings.degree)
        self.scaled = SCALINGS[settings.scaling](self.basis)
        self.penalised = np.full(self.shape[1], settings.ridge > _LEAST_RIDGE)
        self.penalised[0] &= settings.penalise_bias

    def _check_classes(self) -> None:
        if not self.n:
            raise NoPoints(tr("There are no rows to fit."))
        names = [self.data.classes[k] for k in self.classes]
        if len(names) == 1:
            message = tr("Every training point is in class “{name}”, and a classifier needs two classes.")
            raise OneClass(message.format(name=names[0]))
        if len(names) > self.model.most_classes:
            message = tr(
                "Logistic regression takes two classes, and there are {count} ({names}): use softmax."
            )
            raise TooManyClasses(message.format(count=len(names), names=", ".join(names)))

    def _check_size(self) -> None:
        weights = self.shape[0] * self.shape[1]
        refuse_above(limits.MAX_WEIGHTS, weights, tr("weights"))
        refuse_above(limits.MAX_CELLS, weights * self.n, tr("rows × weights"))
        for name, largest in zip(self.data.features, np.abs(self.x).max(0), strict=True):
            if largest and abs(np.log(largest)) * self.settings.degree > np.log(limits.MAX_MAGNITUDE):
                message = tr(
                    "“{name}” to the power {degree} leaves float64: lower the degree or change units."
                )
                raise Refusal(message.format(name=name, degree=self.settings.degree))

    def targets_of(self, y: Array) -> Array:
        """For values of y among the problem's classes."""
        numbered = np.searchsorted(self.classes, y).astype(float) if self.model.classifies else y
        return self.model.targets(numbered, len(self.classes))

    def scorable(self, rows: Indices) -> Indices:
        """Leave out the points of a class that the model has never seen."""
        return rows[np.isin(self.data.y[rows], self.classes)] if self.model.classifies else rows

    @property
    def rank(self) -> int:
        return len(self.basis.values)

    @property
    def unique(self) -> bool:
        return self.settings.ridge > _LEAST_RIDGE or self.rank == self.shape[1]

    @cached_property
    def terms(self) -> list[str]:
        return term_names(self.data.features, self.settings.degree)

    @cached_property
    def design(self) -> Array:
        """X, as descent sees it."""
        if self.settings.scaling == "raw":
            return expand(self.x, self.settings.degree)
        return self.basis.values.T @ self.scaled.design

    def root(self, curvature: float = 2.0) -> Array:
        """A small matrix A with 2·AᵀA = (curvature · XᵀX + 2λD)/n, which for least squares is H."""
        ridge = np.sqrt(self.settings.ridge / self.n) * np.eye(self.shape[1])[self.penalised]
        return np.vstack([np.sqrt(curvature / 2) * self.scaled.design, ridge])

    @cached_property
    def aim(self) -> Array:
        """The targets in the orthonormal basis, with a zero for each penalised weight."""
        projected = self.targets @ self.basis.values.T / self.n
        return np.hstack([projected, np.zeros((len(projected), self.penalised.sum()))])

    @cached_property
    def objective(self) -> Objective:
        penalty = np.diag(self.penalised * (self.settings.ridge / self.n))
        full = Objective(self.model, self.design, self.targets, penalty)
        if not self.model.quadratic:
            return TwoClasses(full) if self.shape[0] == 1 else full
        floor = np.mean(np.square(self.targets - self.aim[:, : self.rank] @ self.basis.values))
        return Quadratic(full, self.root(), self.aim, float(floor) if self.rank < self.n else 0.0)

    def _coordinates_for(self, change: Array) -> Coordinates:
        return coordinates_for(change, self.rank, self.penalised, np.sqrt(self.settings.ridge / self.n))

    @cached_property
    def whole_coordinates(self) -> Coordinates:
        """For every direction in which J curves."""
        if not self.penalised.any():
            return self.coordinates
        return self._coordinates_for(np.hstack([self.scaled.polynomials, self.scaled.unseen]))

    @cached_property
    def coordinates(self) -> Coordinates:
        """For the directions in which the optimum can lie; of many optima, that of least norm."""
        free_bias = bool(self.penalised.any() and not self.penalised[0])
        if (
            self.settings.scaling == "raw"
            and (exact := long_least_norm(self.x, self.basis, self.scaled, free_bias)) is not None
        ):
            return self._coordinates_for(exact)
        return (
            self.whole_coordinates if self.penalised.any() else self._coordinates_for(self.scaled.least_norm)
        )

    def without_flat_directions(self, change: Array) -> Array:
        """The part of a change of weights that can change J."""
        if self.shape[0] > 1:
            change = change - change.mean(-2, keepdims=True) * ~self.penalised
        return change if self.unique else change - change @ self.scaled.null_space @ self.scaled.null_space.T

    def fit_at(self, weights: Array, visible: Array | None = None) -> Fit:
        """Give `visible` where it is known more accurately than the weights imply."""
        with np.errstate(all="ignore"):
            visible = weights @ self.scaled.design.T if visible is None else visible
            raw = weights @ self.scaled.to_raw.T
            return Fit(self.model, self.basis, self.targets, weights, raw, visible)

    def fit_in_coordinates(self, v: Array) -> Fit:
        return self.fit_at(v @ self.coordinates.weights.T, v @ self.coordinates.visible.T)

    def padded(self, raw: tuple[tuple[float, ...], ...]) -> Array:
        """Weights padded with zeros, or cut, to this problem's shape."""
        weights = np.zeros(self.shape)
        for row, given in zip(weights, raw, strict=False):
            row[: len(given)] = given[: len(row)]
        return weights

    def start(self, raw: tuple[tuple[float, ...], ...]) -> Array:
        """Weights in the data's units, as descent sees them."""
        with np.errstate(all="ignore"):
            return np.nan_to_num(self.padded(raw) @ self.scaled.from_raw.T)

    def error(self, fit: Fit, rows: Indices) -> float | None:
        """The mean loss on some rows of the data, or None if there are none."""
        rows = self.scorable(rows)
        if not len(rows):
            return None
        with np.errstate(all="ignore"):
            return float(
                self.model.loss(fit.scores_at(self.data.x[rows]), self.targets_of(self.data.y[rows])).mean()
            )
