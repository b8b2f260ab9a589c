"""A fit as the command and the Python API give it. `report.py` works out its numbers."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from gradlab.core.arrays import Array, Indices
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.data.queries import feature_rows
from gradlab.core.fit import Fit
from gradlab.study.notebook import as_html
from gradlab.study.scene.scene import Scene
from gradlab.study.wording import sentences, unseen_level_notes
from gradlab.text.language import tr
from gradlab.text.refusals import Refusal


@dataclass(frozen=True, eq=False)
class RunHistory:
    """A descent as arrays, which have one row for each step from the start to the reported one.

    Row k is step k, unless the run has more than six million weights in all. From there on it keeps only
    every 255th step and the last, so plot against `steps`.

    Attributes:
        steps: How many updates had been made at each row. Row 0 is the start.
        weights: The weights in the data's units. Each row has the shape of `Report.weights`.
        loss: The mean loss of the training points, without the penalty.
        J: The objective that the descent makes small, which is the loss plus the penalty.

    Example:
        >>> history = gradlab.fit([0, 1, 2], [1, 3, 5], solver="gd", eta=0.1, steps=2).history
        >>> history.steps
        array([0, 1, 2])
        >>> history.weights.round(2)
        array([[0.  , 0.  ],
               [0.6 , 0.87],
               [0.91, 1.32]])
    """

    steps: Indices
    weights: Array
    loss: Array
    J: Array

    def __repr__(self) -> str:
        return f"<RunHistory of steps 0 to {self.steps[-1]}, with the arrays steps, weights, loss and J>"


@dataclass(frozen=True)
class Report:
    """What `gradlab.fit` found. A notebook shows it as a table.

    The attributes are the keys of `gradlab fit --json`, and one that does not exist or apply is None.
    These are the most used.

    Attributes:
        terms: The name of what each weight multiplies. The intercept's term is "1".
        weights: The weights in the data's units, with a row for each class under softmax.
        standard_errors: How much each weight would vary from one sample of points to another.
        loss: The mean loss of the training points, without the penalty. Like `rmse`, `r2` and `accuracy`,
            it also comes with the prefixes `validation_` and `test_`.
        run: How a descent ended, such as "converged" or "diverged", after `steps` updates.
        history: The weights and the loss at each step of a descent.
        verdict: The sentence that the window would show.

    Example:
        >>> report = gradlab.fit([0, 1, 2, 3], [1, 3, 4, 8])
        >>> report
        <Report on 4 points: weights [0.7 2.2], loss 0.45>
        >>> report.terms
        ['1', 'x']
    """

    n: int
    target: str
    terms: list[str]
    terms_definition: str | None
    weights: Array | None
    standardised_weights: Array | None
    standard_errors: Array | None
    sigma: float | None
    log_likelihood: float | None
    loss: float | None
    validation_loss: float | None
    test_loss: float | None
    rmse: float | None
    validation_rmse: float | None
    test_rmse: float | None
    r2: float | None
    validation_r2: float | None
    test_r2: float | None
    accuracy: float | None
    validation_accuracy: float | None
    test_accuracy: float | None
    confusion: Indices | None
    validation_confusion: Indices | None
    test_confusion: Indices | None
    precision: float | None
    validation_precision: float | None
    test_precision: float | None
    recall: float | None
    validation_recall: float | None
    test_recall: float | None
    auc: float | None
    validation_auc: float | None
    test_auc: float | None
    cv_loss: float | None
    cv_error_rate: float | None
    left_out: dict[str, int]
    stand_in: dict[str, Any] | None
    prediction: Array | None
    confidence_interval: Array | None
    prediction_interval: Array | None
    uncertainty_note: str
    frozen: list[dict[str, Any]]
    baseline: dict[str, float | str | None]
    positive: str | None
    classes: list[str] | None
    optimum: str
    L: float | None
    mu: float | None
    sharpness: float | None
    eta_limit: float | None
    eta: float | None
    beta: float | None
    run: str | None
    steps: int | None
    verdict: str
    _fit: Fit | None
    _scene: Scene
    _history: RunHistory | None
    # For the short report: the rarest class, and how many of how many are found in each set.
    rare: tuple[str, dict[Role, tuple[int, int]]] | None = field(default=None, metadata={"json": False})

    @property
    def history(self) -> RunHistory:
        """The descent as the arrays `steps`, `weights`, `loss` and `J`, with a row for each step.

        Example:
            >>> report = gradlab.fit([0, 1, 2], [1, 3, 5], solver="gd", eta=0.1, steps=2)
            >>> report.history.loss.round(2)
            array([11.67,  3.21,  0.9 ])
        """
        if self._history is None:
            raise Refusal(tr('This fit took no steps, so it has no history. For a descent, add solver="gd".'))
        return self._history

    def fitted(self) -> Fit:
        """Return the fit as gradlab's core holds it, or raise a `Refusal` that says why there is none."""
        if self._fit is None:
            raise Refusal(self.verdict)
        return self._fit

    def predict(self, x: Any) -> Array:
        """Return what the fitted model predicts at new points.

        Args:
            x: Rows of features, or a DataFrame or dict with the columns that were fitted.

        Returns:
            For each point, y in regression, the second class's probability in logistic regression, or a row
            of probabilities under softmax.

        Example:
            >>> gradlab.fit([0, 1, 2], [1, 3, 5]).predict([10, 20]).round(2)
            array([21., 41.])
        """
        data = self._scene.data
        outputs = predictions(data, self.fitted(), feature_rows(data, x))
        return outputs.T if len(outputs) > 1 else outputs[0]

    def __repr__(self) -> str:
        parts = ["no weights (see its verdict)"]
        if self.weights is not None:
            digits: Any = {"float_kind": "{:.4g}".format}
            weights = np.array2string(self.weights, threshold=6, edgeitems=2, formatter=digits)
            parts = [f"weights {' '.join(weights.split())}"]
        if self.loss is not None:
            parts.append(f"loss {self.loss:.4g}")
        if self.run:
            parts.append(f"run {self.run}, steps {self.steps}")
        return f"<Report on {self.n} point{'s' * (self.n != 1)}: {', '.join(parts)}>"

    def _repr_html_(self) -> str | None:
        return as_html(self)


@np.errstate(all="ignore")
def predictions(data: Dataset, fit: Fit, x: Array) -> Array:
    """(outputs, rows). A level that no training point has is refused, since any answer would be invented."""
    if not data.has_training_levels(x).all():
        raise Refusal(sentences(tr("There is no prediction here."), *unseen_level_notes(data)))
    return fit.link.predict(fit.scores_at(x))
