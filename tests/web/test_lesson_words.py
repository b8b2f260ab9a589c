"""A lesson's words as HTML, and the steps of a run that its page shows. These need no browser."""

from xml.etree.ElementTree import fromstring

import numpy as np
import pytest

from gradlab.gui.export.lesson_page import steps_to_show
from gradlab.gui.export.web_prose import passages_as_html
from gradlab.gui.state.playback import seconds_to_reach
from gradlab.study.lessons.lesson import SPEEDING_UP


def parsed(text):
    (html,) = passages_as_html([(text, "text", False)])
    return fromstring(html)


def words(element):
    return "".join(element.itertext())


def test_emphasis_colours_and_lists_become_their_elements():
    passage = parsed("A **bold word** and [the line]{iterate}.\n\n1. *first*\n2. second")
    assert [child.tag for child in passage] == ["p", "ul"]
    assert words(passage[0]) == "A bold word and the line."
    assert (passage.find(".//strong").text, passage.find(".//em").text) == ("bold word", "first")
    assert passage.find(".//span[@style='color:var(--iterate)']").text == "the line"
    assert [item.get("data-marker") for item in passage[1]] == ["1.", "2."]


def test_a_formula_keeps_its_colours_and_its_punctuation():
    passage = parsed(r"So ($\frac{\ink{exact}{w}}{2}$), then more.")
    assert words(passage.find(".//span[@class='unbroken']")) == "(w2),"
    assert words(passage.find(".//mfrac//*[@style='color:var(--exact)']")) == "w"


def test_other_alphabets_become_their_own_characters():
    assert words(parsed(r"$\mathbb R \mathcal L \boldsymbol\theta \mathbb E$")) == "ℝℒ𝜽𝔼"


@pytest.mark.parametrize("tex", [r"\left( x < y", r"\frac{1}"])
def test_a_mistake_shows_as_it_was_typed(tex):
    assert words(parsed(f"${tex}$")) == tex


def test_a_derivation_is_known_as_one_before_the_click_that_continues_it():
    first, second = ("$$J = a + b$$", "text", False), ("$$= 77$$", "accent", True)
    (alone,) = passages_as_html([first], later=[second])
    assert passages_as_html([first, second])[0] == alone != passages_as_html([first])[0]
    assert "77" not in alone


@pytest.mark.parametrize(
    "tex",
    [
        r"\href{javascript:alert(1)}{x}",
        r"\style{background:url(x)}{x}",
        r"\class{hidden}{x}",
        r"\color{red;background:url(x)} x",
        r'\color{red" onclick="alert(1)} x',
        r'\hspace{1em" onclick="alert(1)} x',
        r"\text{<script>alert(1)</script>} x",
        r"\text{&lt;script&gt;} x",
        r"\text{</mtext><a><img/></a><mtext>} x",
        r"\text{</mtext><annotation-xml><style>*</style></annotation-xml><mtext>} x",
    ],
)
def test_tex_lets_no_markup_link_or_style_through(tex):
    elements = list(parsed(f"${tex}$").find("p").iter())
    assert {each.tag for each in elements} <= {"p", "span", "math", "mrow", "mi", "mtext", "mstyle", "mspace"}
    for name, value in (pair for each in elements for pair in each.attrib.items()):
        harmless = {"class": "unbroken", "style": "color:var(--bad)", "displaystyle": "false"}
        assert value == harmless.get(name) or name in ("lspace", "rspace", "width", "mathcolor")
        assert not set(value) & set('";')


def test_the_times_of_a_run_that_speeds_up_match_its_pace():
    step, seconds, tick = 0.0, 0.0, 1e-4
    while step < 500:
        step += max(3, 0.55 * step) * tick
        seconds += tick
    assert seconds_to_reach(np.array([500]), SPEEDING_UP)[0] == pytest.approx(seconds, rel=1e-3)


def test_a_short_run_shows_every_step_and_a_long_one_a_sample_with_both_ends():
    assert steps_to_show(2, 9, 5) == list(range(2, 10))
    assert steps_to_show(7, 3, 5) == [7]
    sample = steps_to_show(0, 10_000, SPEEDING_UP)
    assert (sample[0], sample[-1], len(sample)) == (0, 10_000, 30)
    assert sample[1] <= 2
