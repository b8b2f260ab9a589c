"""The cards that need many fits by Newton's method or with kinks, against scikit-learn on the same points.

Where gradlab has no penalty, scikit-learn gets the stand-in's ridge, as separable classes have no optimum.
"""

import time
import warnings
from dataclasses import replace

from sklearn.linear_model import HuberRegressor, Lasso, LogisticRegression, QuantileRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from gradlab.core.analyses import learning_curve
from gradlab.core.analyses.folds import cross_validate_each, deal, with_held_out
from gradlab.core.analyses.refits import _bootstrap_rows, other_sample, refits
from gradlab.core.analyses.sweep import sweep, varying
from gradlab.core.data.dataset import Recipe, Role
from gradlab.core.data.generators import GENERATORS, generate, truth_of
from gradlab.core.limits import REFITS
from gradlab.core.settings import STAND_IN_RIDGE, ModelSettings


def peer_for(model, n):
    if model.kind in ("logistic", "softmax"):
        return LogisticRegression(C=0.5 / (model.ridge or STAND_IN_RIDGE), solver="newton-cholesky", tol=1e-8)
    if model.loss == "huber":
        return HuberRegressor(alpha=model.ridge)
    if model.loss == "absolute":
        return QuantileRegressor(alpha=0)
    return Lasso(alpha=model.ridge / (2 * n), tol=1e-8)


def peer_fits(pairs):
    for data, model in pairs:
        rows = data.training
        peer = make_pipeline(
            PolynomialFeatures(model.degree, include_bias=False), StandardScaler(), peer_for(model, len(rows))
        )
        peer.fit(data.x[rows], data.y[rows])
        for scored in (rows, data.rows(Role.VALIDATION)):
            if len(scored):
                peer.predict(data.x[scored])


def curve(data, model):
    sizes = learning_curve.sizes_for(data)
    samples = (sample for size in sizes for sample in learning_curve._samples(data, size))
    return learning_curve.learning_curves(data, (model,)), ((sample, model) for sample in samples)


def degrees(data, model):
    choices = varying(model, "degree")[1 : model.degree + 1]
    return sweep(data, choices, with_test=False), ((data, choice) for choice in choices)


def lambdas(data, model):
    choices = varying(model, "ridge")[1:]
    return sweep(data, choices, with_test=False), ((data, choice) for choice in choices)


def folds(data, model):
    choices = varying(model, "ridge")[1:]
    pairs = ((with_held_out(data, deal(data, 5, 0) == k), choice) for choice in choices for k in range(5))
    return cross_validate_each(data, choices, 5, 0), pairs


def other_samples(data, model):
    samples = (
        other_sample(data, k) if truth_of(data) else data.keeping(_bootstrap_rows(data, k))
        for k in range(REFITS)
    )
    return refits(data, model, resample_x=True), ((sample, model) for sample in samples)


SOFTMAX = ModelSettings(kind="softmax", scaling="standard")
LOGISTIC = ModelSettings(kind="logistic", scaling="standard")
LASSO = ModelSettings(penalty="lasso", ridge=1.0, scaling="standard")
CARDS = (
    (degrees, "moons", replace(LOGISTIC, degree=10)),
    (lambdas, "moons", replace(LOGISTIC, degree=5)),
    (lambdas, "five-blobs", replace(SOFTMAX, degree=3)),
    (folds, "moons", replace(LOGISTIC, degree=3)),
    (other_samples, "overlapping", LOGISTIC),
    (lambdas, "sparse", LASSO),
    (folds, "sparse", LASSO),
    (other_samples, "outliers", ModelSettings(loss="huber")),
    (other_samples, "outliers", ModelSettings(loss="absolute")),
    (curve, "moons", replace(LOGISTIC, degree=10)),
    (curve, "five-blobs", replace(SOFTMAX, degree=5)),
    (curve, "five-blobs", replace(SOFTMAX, degree=8)),
)


def main(cards=CARDS):
    warnings.simplefilter("ignore")
    for card, name, model in cards:
        generator = GENERATORS[name]
        own_fits, pairs = card(generate(Recipe(name, generator.size, generator.noise, held_out=50)), model)
        started = time.process_time()
        list(own_fits)
        own = time.process_time() - started
        peer_fits(pairs)
        theirs = time.process_time() - started - own
        label = f"{card.__name__}, {name}, degree {model.degree}, {model.loss} loss, {model.penalty}"
        print(f"{label:60} {own:6.2f} s, {own / theirs:.2f}× scikit-learn's time", flush=True)
