"""The scene's frozen fits, as functions of a script."""

from gradlab.core.data.expression_text import formula_as_numpy
from gradlab.core.frozen import Frozen
from gradlab.core.problem import nonlinear_formula
from gradlab.files.script.pieces import listed, piece
from gradlab.study.scene.scene import Scene


def frozen_fits(scene: Scene) -> list[str]:
    """Returns a function for each frozen fit that can be written out, and a line that calls it."""
    return [
        piece("report", "frozen", number=number, training=f"{frozen.training:.6g}", body=body)
        for number, frozen in enumerate(scene.frozen, start=1)
        if frozen.suits(scene.data) and (body := _body(frozen))
    ]


def _body(frozen: Frozen) -> str | None:
    """Returns the lines that give a frozen fit's scores at x, or None if it cannot be written out."""
    weights = listed(frozen.weights)
    if formula := nonlinear_formula(frozen.model):
        return piece("report", "frozen-formula", weights=weights, value=formula_as_numpy(formula))
    terms = frozen.terms.script()
    if not terms or frozen.network:
        return None
    offset = frozen.terms.offset_script()
    return piece(
        "report",
        "frozen-terms",
        centre=listed(frozen.centre),
        spread=listed(frozen.spread),
        terms=terms,
        offset=offset and f" + ({offset})[:, None]",
        weights=weights,
    )
