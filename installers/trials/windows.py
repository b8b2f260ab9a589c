"""Under Wine: install, use, uninstall; and then the tests, on the portable zip."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

from installers import conda
from installers.bundle import ROOT, dist, emptied, install_wheels, run
from installers.conda import BUILD
from installers.trials.checks import SESSION, check_command, check_licences
from installers.windows import INSTALLER, PORTABLE

_PREFIX = BUILD / "trial" / "wine"
_OVERRIDES = "mscoree,mshtml=;winedbg.exe=d;winemenubuilder.exe=d;mscms=n;ucrtbase=n,b"
_FOR_TESTS = (
    "hypothesis ipykernel matplotlib mpmath nbclient openpyxl pandas playwright pypdfium2 pytest pytest-qt "
    "pytest-xdist python-flint resvg-py scikit-learn"
)


def wine(*command: object, **options: object) -> None:
    run("wine", *command, stdin=subprocess.DEVNULL, **options)


def _registry(key: str) -> str:
    return subprocess.run(
        ["wine", "reg", "query", rf"HKCU\Software\{key}", "/s"], capture_output=True, text=True
    ).stdout


def _install_use_and_uninstall(prefix: Path, work: Path) -> None:
    wine(dist(INSTALLER), "/S")
    (installed,) = prefix.glob("drive_c/users/*/AppData/Local/Programs/gradlab")
    (shortcut,) = prefix.glob(
        "drive_c/users/*/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/gradlab.lnk"
    )
    assert 'gradlab.exe" "%1"' in _registry(r"Classes\gradlab.gradlesson").replace('\\"', '"')
    check_licences(installed)
    check_command(
        work,
        "wine",
        "cmd",
        "/c",
        "Z:" + str(installed / "bin/gradlab.cmd").replace("/", "\\"),
        stdin=subprocess.DEVNULL,
    )
    wine(installed / "python/python.exe", "-I", SESSION, cwd=work)

    # As a double click does.
    (lesson,) = work.glob("*/*.gradlesson")
    wine(installed / "gradlab.exe", lesson.relative_to(work), cwd=work)
    preferences, deadline = installed.parents[1] / "gradlab/preferences.ini", time.monotonic() + 180
    while not (preferences.exists() and "lezione perché" in preferences.read_text("utf-8")):
        assert time.monotonic() < deadline, "gradlab.exe did not open the lesson"
        time.sleep(1)
    print("gradlab.exe opened the lesson.")
    wine("taskkill", "/f", "/im", "pythonw.exe")

    (own := installed / "my notes.txt").write_text("mine")
    wine(installed / "uninstall.exe", "/S")
    run("wineserver", "--wait")
    assert (list(installed.iterdir()), shortcut.exists(), preferences.exists()) == ([own], False, True)
    assert not _registry(r"Classes\.gradlesson").count("REG_SZ")
    print("Uninstalling left only the user's own files.")


def _run_the_tests(portable: Path, arguments: list[str]) -> None:
    install_wheels("win-64", portable / "python/Lib/site-packages", *_FOR_TESTS.split())
    # Wine's answer to Python's questions about the machine never comes.
    (portable / "python/DLLs/_wmi.pyd").unlink()
    wine(portable / "python/python.exe", "-B", "-m", "pytest", "-q", *arguments, cwd=ROOT)


def _again_under_xvfb() -> int:
    """Its output goes through a pipe, since Python under Wine cannot write to a file that it inherits."""
    settings = {
        "WINEPREFIX": str(emptied(_PREFIX)),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": _OVERRIDES,
        "LC_ALL": "C.UTF-8",
    }
    again = [sys.executable, "-u", "-m", "installers.trials", *sys.argv[1:]]
    command = ["xvfb-run", "-a", "-s", "-screen 0 1280x720x24", *again]
    with subprocess.Popen(
        command, env=os.environ | settings, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as trial:
        while printed := trial.stdout.read1():
            os.write(sys.stdout.fileno(), printed)
    return trial.returncode


def try_out() -> None:
    if os.environ.get("WINEPREFIX") != str(_PREFIX):
        sys.exit(_again_under_xvfb())
    work = emptied(BUILD / "trial" / "windows")
    try:
        wine("winecfg", "-v", "win10")
        shutil.unpack_archive(dist(f"{PORTABLE}.zip"), work)
        stand_ins = conda.fetch("win-64", "icu 78.*", "ucrt")
        run(
            "sh",
            Path(__file__).with_name("wine.sh"),
            work / "gradlab/python/Lib/site-packages/PySide6",
            stand_ins["icu"],
            stand_ins["ucrt"],
        )
        _install_use_and_uninstall(_PREFIX, work)
        _run_the_tests(work / "gradlab", sys.argv[2:])
    finally:
        subprocess.run(["wineserver", "--kill"], check=False)
