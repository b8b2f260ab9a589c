"""From starting the process to the first painted fit, against a bare pyqtgraph window of four plots."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

BARE = """
import os, pyqtgraph as pg
app = pg.mkQApp()
class Window(pg.GraphicsLayoutWidget):
    def paintEvent(self, event):
        super().paintEvent(event)
        os._exit(0)
window = Window(size=(1728, 972))
for k in range(4):
    window.addPlot(k // 2, k % 2).plot([1, 3, 2])
window.show()
app.exec()
"""
GRADLAB = """
import os
from gradlab.cli import import_window, main
import_window()
from gradlab.gui.widgets.plot import Plot
paint, painted = Plot.drawBackground, set()
def watched(plot, *arguments):
    paint(plot, *arguments)
    painted.update([id(plot)] * bool(plot.figure.marks))
    if len(painted) == 3:
        os._exit(0)
Plot.drawBackground = watched
main([])
"""


def seconds(code):
    with tempfile.TemporaryDirectory() as home:
        started = time.perf_counter()
        subprocess.run(
            [sys.executable, "-c", code],
            check=True,
            env=os.environ | {"GRADLAB_HOME": home, "PYTHONDONTWRITEBYTECODE": ""},
        )
        return time.perf_counter() - started


def main():
    # The first run writes the bytecode, as an installation does.
    seconds(GRADLAB)
    bare, own = map(
        statistics.median, zip(*((seconds(BARE), seconds(GRADLAB)) for _ in range(7)), strict=True)
    )
    print(f"gradlab {own:.2f} s, bare window {bare:.2f} s ({own / bare:.2f}×)")
