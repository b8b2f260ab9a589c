"""From x to the columns of X."""

from collections.abc import Iterator, Mapping

from gradlab.core.features.feature_map import FeatureMap
from gradlab.core.features.powers import Powers

# The choices of the setting `model.basis`.
BASES: dict[str, type[FeatureMap]] = {"powers": Powers}


class BasisTitles(Mapping[str, str]):
    """The title of each basis. It reads `BASES` when asked, so listing a map there is all that it takes."""

    def __getitem__(self, name: str) -> str:
        return BASES[name].title

    def __iter__(self) -> Iterator[str]:
        return iter(BASES)

    def __len__(self) -> int:
        return len(BASES)


def feature_map(basis: str, degree: int, features: int, indicators: tuple[int, ...]) -> FeatureMap:
    """Return a model's map. It can count its terms at once, and expand points after `learnt_from`."""
    return BASES[basis](features, degree, indicators)
