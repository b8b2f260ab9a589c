"""Scenes and reports as a notebook shows them."""

from collections.abc import Iterable, Sequence
from html import escape

import numpy as np

from gradlab.core.arrays import Array
from gradlab.exporting.child import Job, drawn_in_a_child
from gradlab.files.scenes import scene_to_bytes
from gradlab.study.report import MEASURE_TITLES, SET_PREFIXES
from gradlab.study.reported import Report
from gradlab.study.scene.scene import Scene
from gradlab.study.wording import role_name, stand_in_note
from gradlab.text.numerals import count, number, percent
from gradlab.text.refusals import Refusal

# Enough for a polynomial of the highest degree.
_MOST_TERMS = 21
# The page may run its own script and hand back its scene. It cannot reach the notebook around it.
_SANDBOX = "allow-scripts allow-downloads"
_FRAME_STYLE = "width: 100%; height: 640px; border: 0"
# Without these, a notebook would read the text between two dollar signs as a formula.
_NO_MATHS = "tex2jax_ignore mathjax_ignore"


def scene_html(scene: Scene) -> str:
    """Return the scene's web page in a frame, or the reason why the scene cannot be drawn."""
    try:
        page = drawn_in_a_child(Job(scene_to_bytes(scene), ".html", {"slider": "none"}))
    except Refusal as refusal:
        return _block([_paragraph(repr(scene)), _paragraph(f"This scene cannot be drawn. {refusal}")])
    return (
        f'<iframe title="{escape(repr(scene))}" sandbox="{_SANDBOX}" style="{_FRAME_STYLE}" '
        f'srcdoc="{escape(page.decode())}"></iframe>'
    )


def report_html(report: Report) -> str:
    """Return the verdict, a table of the weights and a table of the scores."""
    return _block([_paragraph(report.verdict), *_weights(report), *_scores(report)])


def _weights(report: Report) -> Iterable[str]:
    weights: Array | None = report.stand_in["weights"] if report.weights is None and report.stand_in else None
    if weights is not None:
        yield _paragraph(stand_in_note())
    elif (weights := report.weights) is None:
        return
    if report._scene.model.hidden:
        yield _paragraph(f"The network has {count(weights.size)} weights, which are in .weights.")
        return
    if report.positive:
        yield _paragraph(f"The model gives the probability that {report.target} is “{report.positive}”.")
    heads = list(report.classes or ()) if weights.ndim > 1 else ["weight"]
    columns = list(np.atleast_2d(weights))
    if report.standard_errors is not None:
        heads.append("standard error")
        columns.append(report.standard_errors)
    terms = report.terms[:_MOST_TERMS]
    rows = [[term, *(number(column[k]) for column in columns)] for k, term in enumerate(terms)]
    yield _table(["" if report._scene.nonlinear_formula else "term", *heads], rows)
    if len(terms) < len(report.terms):
        yield _paragraph(f"These are the first {len(terms)} of {count(len(report.terms))} terms.")
    if report.terms_definition:
        yield _paragraph(f"In these terms, {report.terms_definition}.")
    if report.standard_errors is not None:
        yield _paragraph(report.uncertainty_note)


def _scores(report: Report) -> Iterable[str]:
    measures = [name for name in MEASURE_TITLES if getattr(report, name) is not None]
    rows = [
        [role_name(role), *(_score(report, prefix, name) for name in measures)]
        for role, prefix in SET_PREFIXES.items()
        if getattr(report, prefix + "loss") is not None
    ]
    if rows:
        yield _table(["points", *(MEASURE_TITLES[name] for name in measures)], rows)
    if report.cv_loss is not None:
        yield _paragraph(f"The loss by cross-validation is {number(report.cv_loss)}.")


def _score(report: Report, prefix: str, measure: str) -> str:
    value = getattr(report, prefix + measure)
    if value is None:
        return ""
    if report._scene.model.formula and report.run != "diverged" and not np.isfinite(value):
        return "undefined"
    return percent(value) if measure == "accuracy" else number(value)


def _table(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    head = "".join(f"<th>{escape(cell)}</th>" for cell in heads)
    body = "".join(f"<tr>{''.join(f'<td>{escape(cell)}</td>' for cell in row)}</tr>" for row in rows)
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


def _paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def _block(parts: Iterable[str]) -> str:
    return f'<div class="{_NO_MATHS}">{"".join(parts)}</div>'
