"""Which views the gallery lists for a search, and in what order."""

import re
import unicodedata

from gradlab.study.scene.view_names import VIEW_GROUPS, VIEW_NAMES
from gradlab.text.language import tr

# Few keyboards have these letters.
_SPELLED_OUT = str.maketrans({"η": "eta", "λ": "lambda", "κ": "kappa", "μ": "mu", "σ": "sigma"})


def listed_views(search: str) -> dict[str, list[str]]:
    """Return the views' names under their headings. A search gives one list, with the best match first."""
    if _plain(search):
        ranks = {name: rank for name in VIEW_NAMES if (rank := _rank(name, _plain(search))) is not None}
        return {tr("Cards that match"): sorted(ranks, key=ranks.__getitem__)} if ranks else {}
    first = [name for name, view in VIEW_NAMES.items() if view.first_weeks]
    others = {
        tr(heading): [name for name in group if name not in first] for heading, group in VIEW_GROUPS.items()
    }
    return {tr("For the first weeks"): first, **others}


def _plain(text: str) -> str:
    """Return the words in lower case and without accents, each after a space."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_SPELLED_OUT))
    unaccented = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return "".join(f" {word}" for word in re.findall(r"\w+", unaccented))


def _rank(name: str, search: str) -> int | None:
    """Return 0 for a whole title, more the further one must read to find every word, or None.

    English words are found in any language, because textbooks use them.
    """
    view = VIEW_NAMES[name]
    titles = [_plain(text) for title in (view.title, view.former_title) for text in (title, tr(title))]
    if search in titles:
        return 0
    read = "".join(titles)
    for rank, more in enumerate((name, view.summary, view.reading), start=1):
        read += _plain(f"{more} {tr(more)}")
        if all(f" {word}" in read for word in search.split()):
            return rank
    return None
