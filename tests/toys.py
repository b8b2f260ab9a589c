import numpy as np

from gradlab.core.losses.base import Loss
from gradlab.core.losses.links import Identity


class LogCosh(Loss):
    link = Identity()
    convex = True
    curvature_bound = 1.0

    def value(self, z, y):
        return (np.logaddexp(z - y, y - z) - np.log(2))[..., 0, :]

    def gradient(self, z, y):
        return np.tanh(z - y)

    def curvature(self, z, y):
        return (1 - np.tanh(z - y) ** 2)[None]
