"""The losses, by the kind of model that pays them. A new one is a file and a line here."""

from gradlab.core.losses.absolute import AbsoluteError
from gradlab.core.losses.base import Loss
from gradlab.core.losses.cross_entropy import BinaryCrossEntropy, CategoricalCrossEntropy
from gradlab.core.losses.huber import Huber
from gradlab.core.losses.squared import SquaredError
from gradlab.core.losses.squared_on_sigmoid import SquaredOnSigmoid
from gradlab.core.settings import OWN_LOSS, ModelSettings

# The first loss of each kind of model is its default.
LOSSES: dict[str, dict[str, type[Loss]]] = {
    "linear": {"squared": SquaredError, "absolute": AbsoluteError, "huber": Huber},
    "logistic": {"cross-entropy": BinaryCrossEntropy, "squared": SquaredOnSigmoid},
    "softmax": {"cross-entropy": CategoricalCrossEntropy},
}
LINKS = {kind: next(iter(losses.values())).link for kind, losses in LOSSES.items()}


def loss_name(settings: ModelSettings) -> str:
    """Return the name of the chosen loss, which is the model's default unless the settings name another."""
    return next(iter(LOSSES[settings.kind])) if settings.loss == OWN_LOSS else settings.loss


def loss_for(settings: ModelSettings) -> Loss:
    """Return the loss that the settings choose."""
    return LOSSES[settings.kind][loss_name(settings)].of(settings)
