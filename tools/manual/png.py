"""Pictures with a palette, which keep the repository small."""

from pathlib import Path

from PIL import Image


def save_small(picture: Image.Image, path: Path, colours: int = 256) -> None:
    """Write a PNG with at most so many colours. This method keeps rare ones, such as that of one red ring."""
    picture.convert("RGB").quantize(colours, Image.Quantize.MAXCOVERAGE, kmeans=2).save(path, optimize=True)
