"""Takes the manual's pictures and writes its generated pages. `./run manual --help` says how."""

from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"
IMAGES = DOCS / "images"
