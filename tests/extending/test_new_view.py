"""The worked example of CONTRIBUTING.md, followed step by step in a copy of the source."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

ROOT = Path(__file__).parents[2]
CATALOGUE = "resources/translations/gradlab_it.ts"
# Prints the bars that the new card draws for its example.
READ_THE_BARS = """
import json
from gradlab.files.catalogue import example_scene
from gradlab.gui.application import application, collecting_on_gui_thread
from gradlab.gui.export.offstage import offstage, settle
from gradlab.gui.state.situation import Screen
from gradlab.gui.style.theme import Theme

with collecting_on_gui_thread(application()):
    with offstage(example_scene("histogram"), (720, 450), Theme(), Screen.PICTURE) as (stage, session, _):
        settle(session)
        bars = stage.board.card("histogram").plot.figure.marks[0]
        print(json.dumps([bars.x0.tolist(), bars.x1.tolist(), bars.y1.tolist()]))
"""


def blocks(language):
    page = (ROOT / "CONTRIBUTING.md").read_text("utf-8")
    example = page.partition("\n## Adding a view\n")[2].partition("\n## ")[0]
    return re.findall(rf"```{language}\n(.*?)```", example, re.DOTALL)


def python(*arguments):
    done = subprocess.run(
        [sys.executable, *arguments], capture_output=True, encoding="utf-8", errors="replace"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def add_after(opening, text, path):
    before, found, after = Path(path).read_text("utf-8").partition(opening)
    assert found
    Path(path).write_text(before + opening + text + after, "utf-8")


def update_translations():
    """Does what `./run translations` does, and returns the catalogue."""
    tool = "from PySide6.scripts import pyside_tool; pyside_tool.{}()".format
    options = ["-tr-function-alias", "tr+=tr_later", "-extensions", "py"]
    python("-c", tool("lupdate"), *options, "gradlab", "-ts", CATALOGUE)
    python("-c", tool("lrelease"), CATALOGUE)
    return ElementTree.parse(CATALOGUE)


def translate(entries):
    italian = {
        message.findtext("source"): message.findtext("translation")
        for message in ElementTree.fromstring(f"<all>{entries}</all>")
    }
    known = {source.text for source in ElementTree.parse(CATALOGUE).iter("source")}
    catalogue = update_translations()
    new = [message for message in catalogue.iter("message") if message.findtext("source") not in known]
    assert {message.findtext("source") for message in new} == set(italian)
    for message in new:
        message.find("translation").attrib.clear()
        message.find("translation").text = italian[message.findtext("source")]
    catalogue.write(CATALOGUE, encoding="utf-8")
    update_translations()


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """Python looks in the working folder first, so a process that starts here imports the copy."""
    for folder in ("gradlab", "resources", "tools", "tests", "docs"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    (tmp_path / "gradlab_resources").symlink_to("resources", target_is_directory=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform == "win32", reason="The example's commands need a POSIX shell.")
def test_the_worked_example_adds_a_translated_view_with_its_pictures(checkout):
    view, listing, description = blocks("python")
    Path("gradlab/gui/views/fit/histogram.py").write_text(view, "utf-8")
    add_after("\n_VIEWS = {\n", listing, "gradlab/gui/views/__init__.py")
    add_after("\nVIEWS = {\n", description, "gradlab/study/scene/view_names/fit.py")
    python("-m", "ruff", "check", "gradlab/gui/views", "gradlab/study/scene/view_names")
    translate(*blocks("xml"))

    taking_pictures, exporting = (command.split() for command in blocks("sh"))
    assert taking_pictures[:2] == ["./run", "manual"]
    python("-m", "tools.manual", *taking_pictures[2:])
    for theme in ("light", "dark"):
        with Image.open(f"resources/thumbnails/histogram-{theme}.png") as thumbnail:
            assert len(thumbnail.getcolors()) > 2
    assert "images/views/histogram.png" in Path("docs/views.md").read_text("utf-8")

    python("-m", "gradlab", *exporting[1:])
    words = "".join(ElementTree.parse("histogram.svg").getroot().itertext())
    assert "Istogramma dei residui" in words
    assert "punti nell'intervallo" in words

    x, y = np.loadtxt("resources/data/line.csv", delimiter=",", skiprows=1, unpack=True)
    residuals = np.polyval(np.polyfit(x, y, 1), x) - y
    lefts, rights, heights = json.loads(python("-c", READ_THE_BARS))
    counts = [
        np.sum((left <= residuals) & (residuals < right)) for left, right in zip(lefts, rights, strict=True)
    ]
    assert heights == counts
    assert sum(heights) == len(x)
