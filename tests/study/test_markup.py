"""Colours and derivations in a lesson's text."""

import pytest

from gradlab.study.lessons.derivation import derivations, sides
from gradlab.study.lessons.markup import Span, blocks, escaped, unknown_inks


def test_a_colour_covers_emphasis_and_formulas_and_then_ends():
    assert blocks("[the **line** $w$]{iterate} moves")[0].spans == (
        Span("the ", ink="iterate"),
        Span("line", bold=True, ink="iterate"),
        Span(" ", ink="iterate"),
        Span("w", tex=True, ink="iterate"),
        Span(" moves"),
    )
    assert blocks("**[dots]{data}**")[0].spans == (Span("dots", bold=True, ink="data"),)


@pytest.mark.parametrize("text", ["[0, 1]{x}", escaped("[name]{data}")])
def test_brackets_that_name_no_colour_stay_text(text):
    spans = blocks(text)[0].spans
    assert "".join(span.text for span in spans) == text.replace("\\", "")
    assert not any(span.ink for span in spans)


def test_a_mistyped_colour_is_found_and_a_root_is_not_one():
    text = r"[a]{itrate} $\ink{dta}{w} \sqrt[3]{x}$ [b]{data}"
    assert [token.text for token in unknown_inks(text)] == ["itrate", "dta"]


def test_a_derivation_is_split_at_its_own_relation_sign():
    assert sides(r"\sum_{i=1}^n p(y=1) \le \left(a\right)") == (r"\sum_{i=1}^n p(y=1)", r"\le \left(a\right)")
    assert derivations(["a = b", "= c", r"\approx d", r"\left(e\right) = f"]) == [
        ["a = b", "= c", r"\approx d"],
        [r"\left(e\right) = f"],
    ]
