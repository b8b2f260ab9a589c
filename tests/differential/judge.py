"""One scene's weights, kind of optimum, curvature and script, held to the oracle."""

import contextlib
import io
import warnings
from decimal import Decimal

import numpy as np
from flint import arb_mat

from gradlab.files.script import script
from gradlab.study.report import report, reported_weights
from tests.differential.kinks import check_minimum, has_kinks, losses
from tests.differential.oracle import (
    VANISHING,
    Oracle,
    column,
    diagonal,
    extreme_curvatures,
    floats,
    kron,
    largest_eigenvalue,
    solve,
)


def unit_of_last_digit(weight):
    """Of the last digit other than 0 among the ten that the command prints."""
    return 10.0 ** Decimal(f"{weight:.9e}").normalize().as_tuple().exponent


class Truth:
    """`w` and `hessian` are in the weights that descent sees. Without a claimed optimum they are None."""

    def __init__(self, result):
        self.result, self.solution, self.problem = result, result.solution, result.solution.problem
        self.oracle = Oracle(result.scene.data, result.scene.model)
        self.w = self.hessian = None
        if self.solution.no_minimum:
            claim = self.solution.no_minimum
            assert not self.problem.settings.ridge or not self.problem.penalised.any()
            assert self.oracle.separates(claim.direction, claim.complete), "the direction does not separate"
        self.kinked = has_kinks(self.problem)
        if self.kinked and (minimum := self.solution.optimum or self.solution.tie):
            check_minimum(self.problem, minimum.fit)
            self.w = column(minimum.fit.weights.ravel().tolist())
            self.loss = losses(self.problem.settings, minimum.fit.scores, self.problem.targets).mean()
        elif self.solution.optimum:
            self._find_optimum()

    def _find_optimum(self):
        fit, oracle = self.solution.optimum.fit, self.oracle
        found = oracle.least_squares() if self.problem.settings.kind == "linear" else oracle.newton_from(fit)
        assert found, "there is no minimum next to the optimum"
        self.w, self.loss, self.hessian = found
        self.standard_w, self.raw = self.w, oracle.raw(self.w)
        self.raw = self.raw - self.raw.mean(0) if len(self.raw) > 1 else self.raw
        if self.problem.settings.scaling == "whiten":
            # The whitened columns are checked to be white, and are then as well conditioned as can be.
            X = self.problem.features.X
            assert np.allclose(np.linalg.eigvalsh(X.T @ X / len(X))[::-1][: self.problem.features.rank], 1)
            identity = np.eye(len(self.raw), dtype=int).tolist()
            change = kron(identity, self._whitening())
            self.hessian = change.transpose() * self.hessian * change
            self.w = column(fit.weights.ravel().tolist())

    def _whitening(self):
        """From whitened weights to the oracle's, by least squares."""
        X = self.oracle.X
        gram = X.transpose() * X + diagonal([VANISHING] * X.ncols())
        return solve(gram, X.transpose() * arb_mat(self.problem.features.X.tolist()))

    def weights_agree(self, weights, digits):
        """Each weight by itself, however small. A true zero may be off by what no score would show."""
        reach = np.abs(floats(self.oracle.raw_X)).max(0)
        size = np.abs(self.problem.targets).max()
        slack = np.where(
            np.abs(self.raw) * reach < 1e-250 * size, 1e-11 * size / np.maximum(reach, 1e-300), 0
        )
        return np.all(np.abs(np.atleast_2d(weights) - self.raw) <= 10.0**-digits * np.abs(self.raw) + slack)

    def digits_are_earned(self, weights):
        """The guarantee that docs/mathematics.md gives for a classifier's weights."""
        weights = np.atleast_2d(weights)
        errors = np.abs(weights - self.raw)
        largest_score = np.abs(self.solution.optimum.fit.scores).max()
        effects = np.abs(self.raw) * np.abs(floats(self.oracle.raw_X)).max(0) / (1 + largest_score)
        units = np.vectorize(unit_of_last_digit)(weights)
        # Rounding can move a score only if the whole term can be this large.
        left_whole = (effects > 0.2) & (errors <= 1e-6 * np.abs(weights))
        return np.all(np.where(weights == 0, effects <= 1e-4, (errors <= units) | left_whole))

    def check_fit(self):
        if self.kinked or not self.solution.optimum:
            return
        fit, size = self.solution.optimum.fit, np.abs(self.problem.targets).max()
        shown = reported_weights(self.problem, fit)
        assert self.digits_are_earned(shown) if self.problem.classes.size else self.weights_agree(shown, 5), (
            f"the window has {fit.raw}, not {self.raw}"
        )
        assert np.isclose(
            fit.loss, self.loss, rtol=1e-5, atol=1e-22 * size**2 * (not self.problem.classes.size)
        )
        if self.problem.settings.scaling != "whiten":
            true = floats(self.w).reshape(fit.weights.shape)
            assert self.solution.distance(true) <= 1e-6 * np.linalg.norm(true) + 1e-200, (
                "w* as descent sees it"
            )
        if self.problem.least_squares:
            printed = report(self.result.scene.edit({"solver": "exact"})).weights
            assert self.weights_agree(printed, 6), f"the command prints {printed}, not {self.raw}"

    def check_curvature(self):
        if self.kinked or not self.solution.optimum:
            return
        spectrum = self.solution.spectrum
        if self.problem.settings.scaling == "whiten" and not self.problem.features.independent:
            # The oracle has no weights for the directions that whitening leaves alone.
            self.curvatures = spectrum.largest, spectrum.slowest
            assert spectrum.largest >= largest_eigenvalue(self.hessian) * (1 - 1e-5)
            return
        self.curvatures = extreme_curvatures(self.hessian)
        found = spectrum.largest, spectrum.slowest
        assert np.allclose(found, self.curvatures, rtol=1e-3, atol=0), (
            f"L and μ: {found}, not {self.curvatures}"
        )


def run_script(result):
    """What the exported script prints, and its length in lines."""
    text, printed = script(result), io.StringIO()
    with contextlib.redirect_stdout(printed), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        exec(text, {})
    return printed.getvalue(), text.count("\n")
