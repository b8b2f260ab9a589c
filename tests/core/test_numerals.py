import math

import pytest

from gradlab.text.numerals import from_logarithm, number, parse, percent


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0.73394, "0.7339"),
        (447626.58, "447,627"),
        (-6.4813e158, "−6.481·10¹⁵⁸"),
        (1e-6, "10⁻⁶"),
        (9.99996e-7, "10⁻⁶"),
        (999.97, "1000"),
        (math.inf, "overflow"),
        (math.nan, "overflow"),
        (0.0, "0"),
    ],
)
def test_number(value, text):
    assert number(value) == text


def test_a_product_below_float64_stays_readable():
    assert from_logarithm(2000 * math.log(0.5)) == "8.71·10⁻⁶⁰³"


def test_a_mistake_is_never_rounded_away():
    assert (percent(0.99999), percent(1)) == ("99.9%", "100%")


def test_parse():
    assert [parse(text) for text in ("0,5", "0.5", "1e-3", "−2", "nan", "inf", "", "1,2,3")] == [
        0.5,
        0.5,
        1e-3,
        -2,
        *[None] * 4,
    ]
