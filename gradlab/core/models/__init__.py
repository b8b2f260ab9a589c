"""The models. A new one is a file and a line here."""

from gradlab.core.models.base import Model
from gradlab.core.models.linear import Linear
from gradlab.core.models.logistic import Logistic
from gradlab.core.models.softmax import Softmax

MODELS: dict[str, Model] = {"linear": Linear(), "logistic": Logistic(), "softmax": Softmax()}
