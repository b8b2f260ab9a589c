"""The bundle, unpacked in an awkward folder and run with an empty environment."""

import re
import shutil
import subprocess
from pathlib import Path

from installers.bundle import dist, emptied, run
from installers.conda import BUILD
from installers.linux import ARCHIVE

SESSION = Path(__file__).with_name("session.py")


def check_command(folder: Path, *command: object, **options: object) -> None:
    (folder / "più punti.csv").write_text("θ;y\n1;2,5\n2;4,5\n4;8,5\n", "utf-8")
    printed = subprocess.check_output([*map(str, command), "fit", "più punti.csv"], cwd=folder, **options)
    assert re.search(r"\nθ +2 ", printed.decode()), printed
    run(*command, "export", "più punti.csv", "punti.png", cwd=folder, **options)
    assert (folder / "punti.png").read_bytes().startswith(b"\x89PNG")
    print("The command fits and exports.")


def try_out() -> None:
    folder = emptied(BUILD / "trial" / "linux è & co")
    shutil.unpack_archive(dist(f"{ARCHIVE}.tar.gz"), folder)
    bundle = folder / "gradlab"
    check_command(folder, bundle / "gradlab", env={})
    only_a_display = 'exec env -i DISPLAY="$DISPLAY" XAUTHORITY="$XAUTHORITY" "$@"'
    python = bundle / "python/bin/python3"
    run("xvfb-run", "-a", "sh", "-c", only_a_display, "sh", python, "-I", SESSION, cwd=folder)
    run(bundle / "add-to-menu", env={"XDG_DATA_HOME": str(folder / "data")})
    assert f'Exec="{bundle}/gradlab" %f' in (folder / "data/applications/gradlab.desktop").read_text("utf-8")
    print("The desktop entry points at the bundle.")
