"""The views that a card can show, with a file for each group of the gallery."""

from gradlab.study.scene.view_names import (
    algebra,
    convergence,
    descent,
    fit,
    networks,
    overfitting,
    probability,
    validation,
)
from gradlab.study.scene.view_names.view_name import Need, Shape, ViewName
from gradlab.text.language import tr_later

__all__ = ["ABOUT_A_RUN", "VIEW_GROUPS", "VIEW_NAMES", "VIEW_TITLES", "Need", "Shape", "ViewName"]

VIEW_GROUPS: dict[str, dict[str, ViewName]] = {
    tr_later("Points and fit"): fit.VIEWS,
    tr_later("The algebra"): algebra.VIEWS,
    tr_later("The descent"): descent.VIEWS,
    tr_later("Convergence"): convergence.VIEWS,
    tr_later("Overfitting"): overfitting.VIEWS,
    tr_later("Validation and decisions"): validation.VIEWS,
    tr_later("Networks"): networks.VIEWS,
    tr_later("Probability and chain rule"): probability.VIEWS,
}
VIEW_NAMES = {name: words for group in VIEW_GROUPS.values() for name, words in group.items()}
VIEW_TITLES = {name: words.title for name, words in VIEW_NAMES.items()}
# The views that show a descent, whichever fit is in front.
ABOUT_A_RUN = {*descent.VIEWS, *convergence.VIEWS} | {
    name for name, words in VIEW_NAMES.items() if Need.WHOLE_RUN in words.needs
}
