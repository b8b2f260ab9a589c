"""The cards that need many least-squares fits, each beside scikit-learn making the same fits."""

import time
import tracemalloc
import warnings
from collections import deque
from dataclasses import replace
from functools import partial

import numpy as np
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from gradlab.core.analyses.bias_variance import decompose
from gradlab.core.analyses.folds import cross_validate_each, deal
from gradlab.core.analyses.learning_curve import _samples, learning_curves, sizes_for
from gradlab.core.analyses.leave_one_out import sweep_leaving_one_out
from gradlab.core.analyses.measures import MEAN_LOSS
from gradlab.core.analyses.refits import refits
from gradlab.core.analyses.sweep import sweep, varying
from gradlab.core.data.dataset import Role
from gradlab.core.limits import REFITS
from gradlab.core.settings import ModelSettings
from tests.makers import random_points


def table(n, features):
    return random_points("linear", n=n, features=features).split(0.2, 0, seed=0)


def degrees(most):
    return tuple(ModelSettings(degree=degree) for degree in range(1, most + 1))


def ridges(degree):
    return varying(ModelSettings(degree=degree), "ridge")


def predictions(data, model, rows, new):
    """Return what scikit-learn predicts at the rows `new`, once it has learnt from `rows`."""
    regression = Ridge(model.ridge) if model.ridge else LinearRegression()
    peer = make_pipeline(PolynomialFeatures(model.degree, include_bias=False), StandardScaler(), regression)
    return peer.fit(data.x[rows], data.y[rows]).predict(data.x[new])


def peer_sweep(data, models):
    for model in models:
        yield predictions(data, model, data.training, slice(None))


def peer_folds(data, models, folds=5):
    dealt = deal(data, folds, 0)
    for model in models:
        for fold in range(folds):
            yield predictions(data, model, data.training[dealt != fold], data.training[dealt == fold])


def peer_bootstrap(data, models):
    random = np.random.default_rng(0)
    for model in models:
        for _ in range(REFITS):
            rows = random.choice(data.training, len(data.training))
            yield predictions(data, model, rows, data.rows(Role.VALIDATION)[:2000])


def peer_curves(data, models):
    for size in sizes_for(data):
        for sample in _samples(data, size):
            yield from peer_sweep(sample, models)


SWEEP = partial(sweep, with_test=False), peer_sweep
FOLDS = partial(cross_validate_each, folds=5, seed=0), peer_folds
LEAVE_ONE_OUT = (
    partial(sweep_leaving_one_out, with_test=False, measure=MEAN_LOSS),
    lambda data, models: peer_folds(data, models, folds=len(data.training)),
)
CURVES = learning_curves, peer_curves
BOOTSTRAP = lambda data, models: refits(data, models[0], resample_x=True), peer_bootstrap
VARIANCE = partial(decompose, resample_x=True), peer_bootstrap

# The card, its work beside scikit-learn's, the rows and features, and the models.
CARDS = (
    ("degree, small", SWEEP, (60, 1), degrees(20)),
    ("degree, large", SWEEP, (20_000, 4), degrees(5)),
    ("λ, small", SWEEP, (60, 1), ridges(9)),
    ("λ, large", SWEEP, (20_000, 10), ridges(2)),
    ("folds by degree, small", FOLDS, (60, 1), degrees(12)),
    ("folds by degree, large", FOLDS, (20_000, 4), degrees(4)),
    ("folds by λ, small", FOLDS, (60, 1), ridges(6)),
    ("folds by λ, large", FOLDS, (5000, 10), ridges(2)),
    ("leave-one-out by degree", LEAVE_ONE_OUT, (30, 1), degrees(8)),
    ("leave-one-out by λ", LEAVE_ONE_OUT, (20, 1), ridges(3)),
    ("learning curves, small", CURVES, (100, 1), degrees(6)[::5]),
    ("learning curves, large", CURVES, (5000, 4), degrees(2)),
    ("refits, small", BOOTSTRAP, (60, 1), degrees(5)[-1:]),
    ("refits, large", BOOTSTRAP, (20_000, 10), degrees(2)[-1:]),
    ("bias and variance", VARIANCE, (20_000, 10), degrees(3)),
)


def seconds(work, data, models):
    # A copy of the points finds nothing in any cache.
    data = replace(data)
    started = time.process_time()
    deque(work(data, models), maxlen=1)
    return time.process_time() - started


def megabytes(work, data, models):
    tracemalloc.start()
    deque(work(replace(data), models), maxlen=1)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def compare(cards):
    warnings.simplefilter("ignore")
    for name, (own, peer), shape, models in cards:
        data = table(*shape)
        ours, theirs = seconds(own, data, models), seconds(peer, data, models)
        print(f"{name:26} {1000 * ours:7.0f} ms, {ours / theirs:.2f}× scikit-learn's time", flush=True)


def growth():
    for name, (own, _) in (("bias and variance", VARIANCE), ("folds", FOLDS), ("degree", SWEEP)):
        few, many = ((own, table(n, 10), degrees(3)) for n in (2000, 20_000))
        peak = megabytes(*many)
        print(
            f"{name}, ten times the rows: {seconds(*many) / seconds(*few):.1f}× the time, "
            f"{peak / megabytes(*few):.1f}× the memory, which is {peak:.0f} MB"
        )


def main():
    compare(CARDS)
    growth()
