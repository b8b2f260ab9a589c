"""gradlab's descent, history kept, against a bare NumPy loop that keeps none."""

import time
import tracemalloc
from functools import partial

import numpy as np

from tests.makers import descend, random_points, solved


def seconds(work, repeats=5):
    def once():
        started = time.perf_counter()
        work()
        return time.perf_counter() - started

    return min(once() for _ in range(repeats))


def bare(kind, design, y, eta, steps):
    w, n = np.zeros(design.shape[1]), len(y)
    if kind == "linear":
        for _ in range(steps):
            w = w - eta * (2 / n) * (design.T @ (design @ w - y))
    else:
        for _ in range(steps):
            w = w - eta / n * (design.T @ (1 / (1 + np.exp(-(design @ w))) - y))
    return w


def speed():
    for kind, n, steps, bare_steps in (
        ("linear", 50, 20_000, 20_000),
        ("linear", 100_000, 20_000, 300),
        ("logistic", 50, 20_000, 20_000),
    ):
        solution = solved(random_points(kind, n=n, features=1), kind=kind)
        problem, eta = solution.problem, 1e-4
        own = seconds(partial(descend, solution, steps, stop_early=False, eta=eta)) / steps
        theirs = seconds(partial(bare, kind, problem.features.X, problem.y, eta, bare_steps)) / bare_steps
        times = f"{1e6 * own:5.2f} µs a step, bare loop {1e6 * theirs:6.2f} µs"
        print(f"{kind:9} n = {n:7,}: {times} ({theirs / own:.1f}× as fast)")


def cost(kind, data, steps, degree=3):
    def work():
        descend(solved(data, kind=kind, degree=degree), steps, stop_early=False, eta=1e-4)

    taken = seconds(work, 3 if steps < 10**6 else 1)
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return np.array([taken, peak / 2**20])


def growth():
    """The smaller table is the first tenth of the larger, so that both pose the same problem."""
    line = random_points("linear", n=200_000, features=1)
    classes = random_points("logistic", n=200_000, features=1)
    few = random_points("linear", n=50, features=1)
    tenth = np.arange(20_000)
    for name, small, large in (
        ("linear, 20,000 → 200,000 points", ("linear", line.keeping(tenth), 1000), ("linear", line, 1000)),
        (
            "logistic, 20,000 → 200,000 points",
            ("logistic", classes.keeping(tenth), 100),
            ("logistic", classes, 100),
        ),
        ("linear, 100,000 → 1,000,000 steps", ("linear", few, 10**5), ("linear", few, 10**6)),
    ):
        before, after = cost(*small), cost(*large)
        slower, larger = after / before
        print(f"{name:36} time × {slower:.1f} ({after[0]:.2f} s), memory × {larger:.1f} ({after[1]:.0f} MB)")
    wide = random_points("linear", n=500, features=14)
    print(f"a million steps of 120 weights: {cost('linear', wide, 10**6, degree=2)[1]:.0f} MB")
