"""The generated pages are up to date, and the manual has every picture that it shows and no other."""

import re

import pytest

from tools.manual import DOCS, IMAGES
from tools.manual.pages import PAGES


@pytest.mark.parametrize("name", ["views.md", pytest.param("course.md", marks=pytest.mark.thorough)])
def test_a_generated_page_is_up_to_date(name):
    assert (DOCS / name).read_text("utf-8") == PAGES[name](), "run `./run manual --pages`"


def test_the_pictures_are_those_that_the_pages_show_and_they_stay_small():
    shown = {
        (page.parent / address).resolve()
        for page in [*DOCS.glob("*.md"), *DOCS.parent.glob("*.md")]
        for address in re.findall(r"\]\(((?:docs/)?images/.+?)\)", page.read_text("utf-8"))
    }
    kept = {path.resolve() for path in IMAGES.rglob("*") if path.suffix in (".png", ".gif")}
    assert shown == kept
    assert sum(path.stat().st_size for path in kept) < 4_000_000
