"""The optimisers. A new one is a file and a line here."""

from typing import Any

from gradlab.core.optimisers.adagrad import ADAGRAD
from gradlab.core.optimisers.adam import ADAM
from gradlab.core.optimisers.base import Optimiser
from gradlab.core.optimisers.gd import GRADIENT_DESCENT, STOCHASTIC_DESCENT
from gradlab.core.optimisers.line_search import LINE_SEARCH
from gradlab.core.optimisers.momentum import MOMENTUM
from gradlab.core.optimisers.nesterov import NESTEROV
from gradlab.core.optimisers.newton import NEWTON
from gradlab.core.optimisers.rmsprop import RMSPROP

OPTIMISERS: dict[str, Optimiser[Any]] = {
    "gd": GRADIENT_DESCENT,
    "sgd": STOCHASTIC_DESCENT,
    "momentum": MOMENTUM,
    "nesterov": NESTEROV,
    "adagrad": ADAGRAD,
    "rmsprop": RMSPROP,
    "adam": ADAM,
    "newton": NEWTON,
    "line-search": LINE_SEARCH,
}
