"""What gradlab hands on carries the notices that the licences of its parts ask for."""

from html.parser import HTMLParser
from importlib.resources import files

from PIL import ImageFont

from gradlab.files.web.frames import Frames
from gradlab.files.web.page import page
from gradlab.resources import resource

# The name of each typeface that a page can hold, and the owner of its copyright.
OWNERS = {
    "Gradlab Sans": "The Inter Project Authors",
    "Gradlab Mono": "Google LLC",
    "STIX Two Math": "The STIX Fonts Project Authors",
}


def test_a_web_page_carries_the_licence_of_its_typefaces_in_plain_text():
    comments = []
    parser = HTMLParser()
    parser.handle_comment = comments.append
    parser.feed(page(title="", body="", data={}, frames=Frames(), colours={}).decode())
    (notice,) = comments
    assert resource("fonts", "LICENSE.txt").read_text("utf-8") in notice
    assert "The gradlab authors, MIT licence" in notice
    for family, owner in OWNERS.items():
        assert any(family in line and owner in line for line in notice.splitlines())


def test_no_typeface_is_left_out_of_that_licence():
    paths = [*resource("fonts").glob("*.ttf"), files("ziamath.fonts") / "STIXTwoMath-Regular.ttf"]
    assert {ImageFont.truetype(path).getname()[0] for path in paths} == set(OWNERS)
