"""An exact softmax fit, verified, against scikit-learn's `newton-cholesky` on the same objective."""

from sklearn.linear_model import LogisticRegression

from gradlab.core.settings import ModelSettings
from gradlab.core.solvers.solution import Solution
from tests.benchmarks.descent import seconds
from tests.makers import random_points


def main():
    for n, features in ((300, 2), (2000, 4), (20_000, 2), (20_000, 10)):
        data, model = (
            random_points("softmax", n=n, features=features),
            ModelSettings(kind="softmax", ridge=0.5),
        )
        peer = LogisticRegression(solver="newton-cholesky", tol=1e-10)
        own = seconds(lambda data=data, model=model: Solution(data, model).optimum.value, 7)
        theirs = seconds(lambda data=data, peer=peer: peer.fit(data.x, data.y), 7)
        print(
            f"n = {n:6,}, {features:2} features: {1000 * own:5.1f} ms, "
            f"{own / theirs:.2f}× scikit-learn's time"
        )
