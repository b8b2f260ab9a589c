"""What the trials of the three packages share."""

import re
import subprocess
from pathlib import Path

from PySide6.QtCore import qVersion

from installers.bundle import ROOT, run

SESSION = Path(__file__).with_name("session.py")


def check_licences(package: Path) -> None:
    """`package` is the folder that holds `licences`."""
    folder = package / "licences"
    assert (folder / "gradlab.txt").read_bytes() == (ROOT / "LICENSE").read_bytes()
    notice = (folder / "README.txt").read_text("utf-8")
    assert all((folder / name).is_file() for name in re.findall(r"(?:data )?[\w-]+\.txt", notice))
    # This Python has the same locked Qt as the package.
    assert f"/{qVersion()}/single/" in notice
    print(f"The package holds the licences, and points to the source of Qt {qVersion()}.")


def check_command(folder: Path, *command: object, **options: object) -> None:
    (folder / "più punti.csv").write_text("θ;y\n1;2,5\n2;4,5\n4;8,5\n", "utf-8")
    printed = subprocess.check_output([*map(str, command), "fit", "più punti.csv"], cwd=folder, **options)
    assert re.search(r"\nθ +2 ", printed.decode()), printed
    run(*command, "export", "più punti.csv", "punti.png", cwd=folder, **options)
    assert (folder / "punti.png").read_bytes().startswith(b"\x89PNG")
    run(*command, "export", "più punti.csv", "punti.html", "--slider", "none", cwd=folder, **options)
    page = (folder / "punti.html").read_text("utf-8")
    assert (ROOT / "resources/web/scene.js").read_text("utf-8") in page
    assert "SIL OPEN FONT LICENSE" in page
    print("The command fits, and exports a picture and a web page.")
