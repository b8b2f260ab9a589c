"""The scene's frozen fits, as functions of a script."""

from gradlab.files.script.pieces import listed, piece
from gradlab.study.scene.scene import Scene


def frozen_fits(scene: Scene) -> list[str]:
    """Returns a function for each frozen fit that can be written out, and a line that calls it."""
    parts = []
    for number, frozen in enumerate(scene.frozen, start=1):
        terms = frozen.terms.script()
        if terms and frozen.suits(scene.data) and not frozen.network:
            offset = frozen.terms.offset_script()
            text = piece(
                "report",
                "frozen",
                number=number,
                training=f"{frozen.training:.6g}",
                centre=listed(frozen.centre),
                spread=listed(frozen.spread),
                terms=terms,
                offset=offset and f" + ({offset})[:, None]",
                weights=listed(frozen.weights),
            )
            parts.append(text)
    return parts
