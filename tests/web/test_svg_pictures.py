"""Chromium draws the SVG of every view as the app paints it."""

import io

import pytest
from PIL import Image

from gradlab.files.catalogue import example_scene
from gradlab.files.lessons import load_lesson, shipped_path
from gradlab.gui.application import application
from gradlab.gui.export import pictures
from gradlab.gui.export.lesson_page import SIZE, THEME, lesson_page
from gradlab.gui.export.offstage import offstage, settle
from gradlab.gui.state.situation import Screen
from gradlab.study.lessons.lesson import Lesson, Step
from gradlab.study.scene.view_names import VIEW_NAMES
from tests.web.browser import browsing
from tests.web.pages import unlike

pytestmark = pytest.mark.thorough

SHOW = """([svg, width, height]) => {
    document.body.style = "display: block; padding: 0; text-rendering: geometricPrecision";
    document.body.innerHTML = svg.slice(svg.indexOf("<svg"));
    document.querySelector("svg").style = `width: ${width}px; height: ${height}px`;
}"""


def drawn(scene, step):
    with offstage(scene, SIZE, THEME, Screen.PICTURE) as (stage, session, _):
        session.playback.seek(step)
        settle(session)
        svg, png = (pictures.picture(stage.board, THEME, suffix, 1) for suffix in (".svg", ".png"))
    return svg.decode(), Image.open(io.BytesIO(png))


def test_every_view_looks_the_same_as_an_svg(qapp, tmp_path):
    application()
    both = {name: drawn(example_scene(name), view.example.step) for name, view in VIEW_NAMES.items()}
    # Its table has a small picture in each row, and so a clip within a clip.
    both["recap"] = drawn(load_lesson(shipped_path("a")).steps[-1].scene, 0)
    # Any exported page brings the app's typefaces.
    path = tmp_path / "page.html"
    path.write_bytes(lesson_page(Lesson({}, (Step(example_scene("fit")),))))
    differences = {}
    with browsing(path, SIZE) as page:
        page.wait_for_selector("#board svg")
        for name, (svg, own) in both.items():
            page.evaluate(SHOW, [svg, *own.size])
            shown = Image.open(io.BytesIO(page.screenshot())).crop((0, 0, *own.size))
            differences[name] = unlike(shown, own)
    assert {name: share for name, share in differences.items() if share > 0.001} == {}
