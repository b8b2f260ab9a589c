"""The pages about the source name only files that exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
# The worked example has the reader make this file.
NOT_SHIPPED = {"gradlab/gui/views/fit/histogram.py"}


@pytest.mark.parametrize("page", ["CONTRIBUTING.md", "docs/architecture.md"])
def test_every_file_and_folder_that_a_page_names_exists(page):
    folders = [ROOT / name for name in ("gradlab", "resources", "tests", "tools", "docs")]
    paths = [*ROOT.iterdir(), *(path for folder in folders for path in folder.rglob("*"))]
    endings = [f"/{path.relative_to(ROOT).as_posix()}" for path in paths]
    named = set(re.findall(r"`(\w[\w/]*(?:/|\.py|\.toml|\.ts|\.md))`", (ROOT / page).read_text("utf-8")))
    assert len(named) > 20
    missing = {name for name in named if not any(each.endswith(f"/{name.rstrip('/')}") for each in endings)}
    assert missing <= NOT_SHIPPED
