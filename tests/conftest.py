import os
import sys
from pathlib import Path

from gradlab.core.features import BASES
from tests.bases import TRIAL_BASES

# A laptop and a projector, which stays unplugged unless a test asks for it. A colon would end the path.
os.environ["QT_QPA_PLATFORM"] = "offscreen:configfile=" + os.path.relpath(
    Path(__file__).with_name("screens.json")
)
# Without a display, Qt on Windows finds no fonts of its own, and its warning would fail a test.
if sys.platform == "win32":
    os.environ["QT_QPA_FONTDIR"] = str(Path(__file__).parents[1] / "resources" / "fonts")
# The problems here are small, and BLAS threads only get in each other's way.
os.environ.setdefault("OMP_NUM_THREADS", "1")
# Many tests start gradlab anew, and compiling it each time would double that.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def qapp_cls():
    from gradlab.gui.application import Application

    return Application


@pytest.fixture
def trial_bases(monkeypatch):
    """Lists the maps of `tests/bases.py`, as the recipe for a basis says."""
    for name, basis in TRIAL_BASES.items():
        monkeypatch.setitem(BASES, name, basis)
