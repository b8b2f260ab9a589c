"""Finds the files that are installed with gradlab, such as its data sets, lessons and typefaces."""

from importlib.resources import files
from pathlib import Path


def resource(*parts: str) -> Path:
    return Path(str(files("gradlab_resources"))).joinpath(*parts)
