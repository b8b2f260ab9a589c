import io
import os
import subprocess
import sys

import numpy as np
import pypdfium2
import pytest
import resvg_py
from PIL import Image, ImageFilter

from gradlab.files.lessons import load_lesson
from gradlab.files.scenes import save_scene
from gradlab.resources import resource
from tests.makers import old_lesson_path, scene_of


def export(source, out, *options):
    bare = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "QT_QPA_PLATFORM")}
    done = subprocess.run(
        [sys.executable, "-m", "gradlab", "export", source, out, *options],
        capture_output=True,
        text=True,
        env=bare,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return out


@pytest.fixture(scope="module")
def scene_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("export") / "scene.gradlab"
    save_scene(
        scene_of("lecture-line", descent__eta="best", display__cards=["fit", "surface", "loss", "step"]), path
    )
    return path


def blurred(picture):
    return np.asarray(picture.convert("RGB").resize((1280, 720)).filter(ImageFilter.GaussianBlur(4)), float)


@pytest.mark.thorough
def test_svg_and_pdf_look_like_the_png_in_other_renderers(scene_file):
    png, svg, pdf = (
        export(scene_file, scene_file.with_suffix(suffix), "--step", "7", "--scale", "2")
        for suffix in (".png", ".svg", ".pdf")
    )
    with Image.open(png) as picture, pypdfium2.PdfDocument(pdf) as document:
        assert picture.size == (2560, 1440)
        expected, page = blurred(picture), blurred(document[0].render(2).to_pil())
    drawing = blurred(
        Image.open(
            io.BytesIO(
                bytes(resvg_py.svg_to_bytes(svg_path=str(svg), dpi=96, font_dirs=[str(resource("fonts"))]))
            )
        )
    )
    assert expected.std() > 15
    for other in (page, drawing):
        assert np.abs(other - expected).mean() < 2
        assert np.abs(other - expected).max() < 70


@pytest.mark.thorough
def test_a_gif_of_one_card(scene_file):
    with Image.open(
        export(scene_file, scene_file.with_suffix(".gif"), "--card", "surface", "--size", "400x300")
    ) as gif:
        first = np.asarray(gif.convert("RGB"))
        gif.seek(gif.n_frames - 1)
        assert gif.n_frames > 40
        assert (np.asarray(gif.convert("RGB")) != first).mean() > 0.01


@pytest.mark.thorough
def test_a_handout_has_each_click_with_its_own_picture_and_figures(tmp_path):
    clicks = [
        (step, beat)
        for step in load_lesson(old_lesson_path("b")).steps
        for beat in range(len(step.beats) + 1)
    ]
    with pypdfium2.PdfDocument(
        export(old_lesson_path("b"), tmp_path / "b.pdf", "--language", "it")
    ) as document:
        pages = [" ".join(page.get_textpage().get_text_range().split()) for page in document]
        assert document[0].get_size() == pytest.approx((595, 842), abs=1)
    assert len(pages) == -(-len(clicks) // 2)
    assert all(equation in pages[0] for equation in ("σ(0 + 1 x)", "σ(0 + 4 x)"))
    assert all("La regressione logistica, passo per passo" in page for page in pages)
    assert any("0,2626" in page for page in pages)
