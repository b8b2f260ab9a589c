"""Feature maps that gradlab does not ship, and their design matrices in plain NumPy."""

import numpy as np

from gradlab.core.features.feature_map import FeatureMap
from gradlab.text.refusals import Refusal


class Bumps(FeatureMap):
    """Gaussian bumps in the first feature, spaced evenly over the training points."""

    title = "Bumps"

    @property
    def count(self):
        return 1 + self.degree

    def learn(self, x):
        return x[:, 0].min(), np.ptp(x[:, 0]) or 1

    def expand(self, x):
        least, span = self.learnt
        places = (x[:, :1] - least) / span * self.degree
        return np.column_stack([np.ones(len(x)), np.exp(-((places - 0.5 - np.arange(self.degree)) ** 2))])

    def names(self, features):
        return ["1", *(f"b{k + 1}({features[0]})" for k in range(self.degree))]


class ScriptedBumps(Bumps):
    def script(self):
        least, span = self.learnt
        places = f"(x[:, :1] - {least}) / {span} * {self.degree}"
        return (
            f"np.column_stack([np.ones(len(x)), np.exp(-({places} - 0.5 - np.arange({self.degree})) ** 2)])"
        )


class WideBumps(Bumps):
    """So wide that a few of them are parallel to within rounding."""

    def expand(self, x):
        return np.column_stack([np.ones(len(x)), np.exp(-((x - np.linspace(0, 1, self.degree)) ** 2))])


class Cosines(FeatureMap):
    title = "Cosines"

    @property
    def count(self):
        return 1 + self.degree

    def check(self, x, features):
        if self.features > 1:
            raise Refusal("Cosines need one feature.")
        super().check(x, features)

    def expand(self, x):
        return np.cos(np.pi * x * np.arange(self.count))

    def names(self, features):
        return ["1", *(f"cos {k}π{features[0]}" for k in range(1, self.count))]


class Reciprocal(Bumps):
    def expand(self, x):
        return np.column_stack([np.ones(len(x)), 1 / x])


TRIAL_BASES = {
    "bumps": Bumps,
    "scripted-bumps": ScriptedBumps,
    "wide-bumps": WideBumps,
    "cosines": Cosines,
    "reciprocal": Reciprocal,
}


def bumps(x, training_x, size):
    """Return the design matrix that `Bumps` should give, written another way."""
    edges = np.linspace(np.min(training_x), np.max(training_x), size + 1)
    centres = (edges[1:] + edges[:-1]) / 2
    heights = np.exp(-np.square(np.subtract.outer(np.ravel(x), centres) / (edges[1] - edges[0])))
    return np.insert(heights, 0, 1, axis=1)


def waves(x, training_x, size):
    """Return the design matrix that gradlab's `Waves` should give, written straight from its definition."""
    margin = np.ptp(training_x) / 10
    low, high = np.min(training_x) - margin, np.max(training_x) + margin
    u = (np.ravel(x) - low) / (high - low)
    return np.column_stack([np.ones(len(u)), *(np.cos(k * np.pi * u) / k for k in range(1, size + 1))])
