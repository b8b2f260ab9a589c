"""The losses, by the kind of model that pays them. A new one is a file and a line here."""

from gradlab.core.losses.base import Loss
from gradlab.core.losses.cross_entropy import BinaryCrossEntropy, CategoricalCrossEntropy
from gradlab.core.losses.squared import SquaredError

LOSSES: dict[str, Loss] = {
    "linear": SquaredError(),
    "logistic": BinaryCrossEntropy(),
    "softmax": CategoricalCrossEntropy(),
}
