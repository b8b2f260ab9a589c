"""A setting that gradlab has never heard of works everywhere, or is plainly refused."""

import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent


@pytest.mark.thorough
def test_a_setting_that_clips_the_step():
    """It takes a process of its own, because the settings are read as gradlab is imported."""
    arguments = ["-q", "-n0", "--tb=short", "-p", "tests.extending.clipping", str(HERE / "with_clipping.py")]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", *arguments],
        cwd=HERE.parents[1],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    assert done.returncode == 0, done.stdout + done.stderr
