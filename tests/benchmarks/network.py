"""Eight hidden units on 200 points: steps a second against scikit-learn, on the same full-batch descent."""

import time
import warnings

from sklearn.neural_network import MLPClassifier

from gradlab.study.solve import solve
from tests.makers import scene_of

STEPS = 2000


def best_of_five(work):
    times = []
    for _ in range(5):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return STEPS / min(times)


def main():
    scene = scene_of("xor", recipe__size=200, model__hidden=[8], descent__eta=0.5, steps=STEPS)
    peer = MLPClassifier(
        (8,),
        "tanh",
        solver="sgd",
        alpha=0,
        batch_size=200,
        learning_rate_init=0.5,
        momentum=0,
        shuffle=False,
        max_iter=STEPS,
        n_iter_no_change=STEPS,
    )
    with warnings.catch_warnings(action="ignore"):
        own, theirs = (
            best_of_five(lambda: solve(scene)),
            best_of_five(lambda: peer.fit(scene.data.x, scene.data.y)),
        )
    print(f"gradlab {own:,.0f} steps a second, scikit-learn {theirs:,.0f} ({own / theirs:.1f}×)")
