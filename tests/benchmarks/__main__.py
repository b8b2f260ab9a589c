"""Each part runs in a process and on a virtual screen of its own."""

import os
import subprocess
import sys

# The module and its function, the screen in pixels, and Qt's scaling.
PARTS = {
    "frames": ("frames", "main", "1920x1080", 1),
    "scaled": ("frames", "main", "3840x2160", 2),
    "two-screens": ("frames", "two_screens", "3840x1080", 1),
    "settling": ("settling", "main", "1920x1080", 1),
    "stalls": ("stalls", "main", "1920x1080", 1),
    "stalls-classes": ("stalls", "ten_classes", "1920x1080", 1),
    "first-pictures": ("first_pictures", "main", "1920x1080", 1),
    "descent": ("descent", "speed", "640x480", 1),
    "growth": ("descent", "growth", "640x480", 1),
    "network": ("network", "main", "640x480", 1),
    "softmax": ("softmax", "main", "640x480", 1),
    "least-squares-series": ("least_squares_series", "main", "640x480", 1),
    "command": ("command", "main", "640x480", 1),
    "classifier-series": ("classifier_series", "main", "640x480", 1),
    "start": ("start", "main", "1920x1080", 1),
}

for name in sys.argv[1:] or PARTS:
    module, function, screen, scale = PARTS[name]
    print(f"\n## {name}", flush=True)
    code = f"from tests.benchmarks import {module}; {module}.{function}()"
    command = ["xvfb-run", "-a", "-s", f"-screen 0 {screen}x24", sys.executable, "-c", code]
    # Linear algebra gets one thread, as in the app. The peers get the same.
    settings = {"QT_SCALE_FACTOR": str(scale), "OMP_NUM_THREADS": "1"}
    subprocess.run(command, check=True, env=os.environ | settings)
