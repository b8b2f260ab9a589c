"""An installer for one user, and a zip that runs from wherever it is unpacked."""

import shutil
from pathlib import Path

from gradlab.version import __version__
from installers.bundle import NAME, assemble, dist, emptied, icon, run, script
from installers.conda import BUILD, HERE

INSTALLER, PORTABLE = f"{NAME}-windows-setup.exe", f"{NAME}-windows"


def build() -> list[Path]:
    folder = emptied(BUILD / "windows") / "gradlab"
    assemble("win-64", folder)
    icon(256).save(folder / "gradlab.ico")
    script(folder / "bin/gradlab.cmd", '@"%~dp0..\\python\\python.exe" -I -m gradlab %*\n')
    facts = [f"-DBUNDLE={folder}", f"-DVERSION={__version__}", f"-DOUT={dist(INSTALLER)}"]
    for name in ("launcher.nsi", "installer.nsi"):
        run("makensis", "-V2", "-WX", *facts, HERE / name)
    return [dist(INSTALLER), Path(shutil.make_archive(str(dist(PORTABLE)), "zip", folder.parent))]
