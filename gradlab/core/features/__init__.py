"""From x to the columns of X."""

from gradlab.core.features.feature_map import FeatureMap
from gradlab.core.features.powers import Powers
from gradlab.core.features.waves import Waves

# The choices of the setting `model.basis`.
BASES: dict[str, type[FeatureMap]] = {"powers": Powers, "waves": Waves}


def feature_map(basis: str, degree: int, features: int, indicators: tuple[int, ...]) -> FeatureMap:
    """Return a model's map. It can count its terms at once, and expand points after `learnt_from`."""
    return BASES[basis](features, degree, indicators)
