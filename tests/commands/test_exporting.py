"""The export that the command and the API share: its options, its child process and its refusals."""

import gzip
import os
import re
import select
import signal
import subprocess
import sys
from base64 import b64decode
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

import gradlab
from gradlab.cli import main
from gradlab.files.lessons import lesson_to_bytes, load_lesson, shipped_path
from gradlab.resources import resource

LINE = str(resource("data", "line.csv"))


@pytest.fixture
def scene():
    return gradlab.scene([0, 1, 2, 3], [1, 3, 4, 8], solver="gd", eta=0.1, steps=30)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("source", "arguments", "words"),
    [
        (LINE, "o.png --slider eta", "--slider has no effect on .png. It is for .html."),
        (LINE, "o.png --speed 2", "--speed has no effect on .png. It is for .gif."),
        (LINE, "o.csv --caption", "--caption has no effect on .csv"),
        (LINE, "o.html --size 400x300", "--size has no effect on .html"),
        (LINE, "o.html --step 0", "--step has no effect on .html"),
        (LINE, "o.html --student", "--student is for a lesson"),
        (LINE, "o.gif --first-step -1", "--first-step"),
        (LINE, "o.jpg", "must end in one of .html, .png"),
        (LINE, "nowhere/o.html", "there is no folder nowhere"),
        ("b", "o.html --dark", "--dark is for a scene"),
        ("b", "o.html --slider eta", "--slider is for a scene"),
        ("b", "o.html --x age", "no option for a table"),
        ("b", "o.gradlesson", "add --student"),
    ],
)
def test_the_command_refuses_what_would_have_no_effect(source, arguments, words, tmp_path, capsys):
    assert main(["export", source, *arguments.split()]) == 2
    assert words in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_idle_options_that_scripts_already_pass_are_still_accepted(tmp_path):
    idle = ["--dark", "--step", "3", "--size", "400x300", "--scale", "2", "--language", "it", "--history"]
    assert main(["export", LINE, "plain.py"]) == main(["export", LINE, "idle.py", *idle]) == 0
    assert (tmp_path / "plain.py").read_bytes() == (tmp_path / "idle.py").read_bytes()


@pytest.mark.parametrize(
    ("path", "options", "words"),
    [
        ("o.csv", {"dark": True}, "dark has no effect on .csv"),
        ("o.gif", {"step": 0}, "step has no effect on .gif"),
        ("o.png", {"size": (10, 10)}, "size"),
        ("o.png", {"size": "big"}, "size"),
        ("o.png", {"cards": "nothing"}, "cards"),
        ("o.html", {"slider": "beta"}, "eta, degree, ridge, none"),
    ],
)
def test_the_api_refuses_in_its_own_spelling(scene, path, options, words):
    with pytest.raises(gradlab.Refusal, match=words):
        gradlab.export(scene, path, **options)


def test_the_api_says_what_it_can_export():
    for source in (LINE, [1, 2, 3]):
        with pytest.raises(gradlab.Refusal, match="Give a scene, a report"):
            gradlab.export(source, "o.png")


def test_a_report_exports_its_scene(scene):
    report = gradlab.fit(scene)
    gradlab.export(report, "run.csv", history=True)
    table = np.loadtxt("run.csv", delimiter=",", skiprows=1, encoding="utf-8-sig")
    assert table[:, 3:] == pytest.approx(report.history.weights)


@pytest.mark.thorough
def test_a_lesson_is_exported_by_its_name_and_never_over_itself(tmp_path):
    gradlab.export("b", "copy.gradlesson", student=True)
    assert not any(slide.notes for slide in load_lesson(tmp_path / "copy.gradlesson").steps)
    with pytest.raises(gradlab.Refusal, match="being read"):
        gradlab.export("copy.gradlesson", "copy.gradlesson", student=True)


@pytest.mark.thorough
def test_the_api_and_the_command_draw_the_same_picture(scene, tmp_path):
    # A file in the working folder must not be taken for a library.
    (tmp_path / "numpy.py").write_text("raise SystemExit(1)")
    gradlab.save(scene, "s.gradlab")
    gradlab.export(scene, "api.png", cards="fit", step=2, caption=True)
    assert main(["export", "s.gradlab", "command.png", "--card", "fit", "--step", "2", "--caption"]) == 0
    assert main(["export", "s.gradlab", "bare.png", "--card", "fit", "--step", "2"]) == 0
    api, command, bare = ((tmp_path / f"{name}.png").read_bytes() for name in ("api", "command", "bare"))
    assert api == command != bare


@pytest.mark.thorough
def test_a_gif_has_the_steps_and_the_speed_that_were_asked_for():
    options = "--solver gd --card fit --size 400x300 --first-step 2 --last-step 6 --speed 2"
    assert main(["export", LINE, "o.gif", *options.split()]) == 0
    with Image.open("o.gif") as gif:
        assert (gif.n_frames, gif.info["duration"]) == (5, 500)


@pytest.mark.thorough
def test_a_refusal_comes_back_from_the_child(scene, tmp_path):
    with pytest.raises(gradlab.Refusal, match="does not depend on η"):
        gradlab.export(scene.edit({"solver": "exact"}), "o.html", cards="fit", slider="eta")
    assert not list(tmp_path.iterdir())


@pytest.mark.thorough
def test_a_page_takes_its_language_theme_and_slider(tmp_path):
    options = "--card fit --slider degree --language it --dark"
    assert main(["export", LINE, "o.html", *options.split()]) == 0
    page = (tmp_path / "o.html").read_text(encoding="utf-8")
    assert all(part in page for part in ('<html lang="it">', "--scheme:dark", "Grado"))


@pytest.mark.thorough
def test_a_page_shows_the_title_and_the_instructions_of_the_command_as_text(tmp_path):
    words = ["--title", "Rents <b> & more", "--instructions", "Is η < 1 <i>enough</i>?"]
    assert main(["export", LINE, "o.html", "--card", "fit", "--slider", "none", *words]) == 0
    page = (tmp_path / "o.html").read_text(encoding="utf-8")
    assert "<h1>Rents &lt;b&gt; &amp; more</h1>" in page
    assert '<p id="instructions">Is η &lt; 1 &lt;i&gt;enough&lt;/i&gt;?</p>' in page


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform == "win32", reason="it has no pseudo-terminals")
def test_a_terminal_shows_progress_and_ctrl_c_leaves_the_old_file(tmp_path):
    (tmp_path / "o.html").write_text("old")
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "gradlab", "export", LINE, "o.html", "--solver", "gd"]
    with subprocess.Popen(command, stderr=terminal, start_new_session=True) as process:
        assert select.select([screen], [], [], 120)[0]
        assert b"Drawing:" in os.read(screen, 1000)
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130
    os.close(screen)
    os.close(terminal)
    # The child has gone too.
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("o.html", "old")]


@pytest.mark.thorough
def test_the_page_of_a_lesson_never_holds_the_notes(tmp_path, capsys):
    lesson = load_lesson(shipped_path("b"))
    slide = replace(lesson.steps[0], notes={"en": "Only for the lecturer"})
    (tmp_path / "own.gradlesson").write_bytes(lesson_to_bytes(replace(lesson, steps=(slide,))))
    for options in ([], ["--student"]):
        assert main(["export", "own.gradlesson", "o.html", *options]) == 0
        page = (tmp_path / "o.html").read_bytes()
        parcels = re.findall(rb'<script type="application/gzip"[^>]*>([^<]*)', page)
        everything = page + b"".join(gzip.decompress(b64decode(parcel)) for parcel in parcels)
        assert b"Only for the lecturer" not in everything
        assert ("answers" in capsys.readouterr().err.lower()) == bool(options)
