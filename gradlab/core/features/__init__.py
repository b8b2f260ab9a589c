"""From x to the columns of X."""

from gradlab.core.data.model_formula import model_formula
from gradlab.core.features.feature_map import FeatureMap
from gradlab.core.features.formula_terms import FormulaTerms
from gradlab.core.features.powers import Powers
from gradlab.core.features.waves import Waves

# The choices of the setting `model.basis`.
BASES: dict[str, type[FeatureMap]] = {"powers": Powers, "waves": Waves}


def feature_map(
    basis: str, degree: int, features: int, indicators: tuple[int, ...], formula: str = ""
) -> FeatureMap:
    """Return a model's map. It can count its terms at once, and expand points after `learnt_from`."""
    if formula and model_formula(formula).linear:
        return FormulaTerms(features, 1, indicators, text=formula)
    if formula:
        # A formula that is not linear has no terms. It reads the features themselves.
        return Powers(features, 1, indicators)
    return BASES[basis](features, degree, indicators)
