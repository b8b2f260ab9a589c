"""Checks an installed gradlab. Run it with that installation's Python, in an empty folder."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

os.environ |= {"QT_QPA_PLATFORM": "offscreen", "GRADLAB_HOME": "home"}

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import gradlab
from gradlab.files.lessons import shipped_path
from gradlab.gui.app import open_windows
from gradlab.gui.application import application
from gradlab.gui.export.offstage import settle
from gradlab.gui.state.preferences import Preferences
from gradlab.text.numerals import number

assert Path(gradlab.__file__).is_relative_to(sys.prefix)
assert shipped_path("a").is_relative_to(sys.prefix)
command = shutil.which("gradlab", path=Path(sys.executable).parent)

Path("points.csv").write_text("x;y\n1;2,5\n2;4,5\n4;8,5\n")
assert json.loads(subprocess.check_output([command, "fit", "points.csv", "--json"]))["weights"] == [0.5, 2]
for name, start in (("a.png", b"\x89PNG"), ("a.gif", b"GIF"), ("a.py", b'"""'), ("a.html", b"<!")):
    subprocess.check_call([command, "export", "points.csv", name])
    assert Path(name).read_bytes().startswith(start)

app = application()
preferences = Preferences(Path("home"))
preferences.choose_language("it")
(window,) = open_windows(preferences, None, shipped_path("a"))
while window.session.file_jobs.running:
    app.processEvents()
settle(window.session)
assert "pinguino" in window.stage.lesson.text.passages[0][0]
for _ in range(8):
    QTest.keyClick(window, Qt.Key.Key_PageDown)
    settle(window.session)
# The count is worked out from the slide's points.
assert "Ecco 50 esempi" in window.stage.lesson.text.passages[0][0]
assert number(window.session.frame.exact.loss, 3) == "0,0894"
assert window.transport.play.text() == "Avvia"
assert not window.grab().isNull()
assert window.close()
print("The installed gradlab fits, exports and opens a lesson.")
