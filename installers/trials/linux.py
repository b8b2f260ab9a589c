"""The bundle, unpacked in an awkward folder and run with next to no environment."""

import shutil

from installers.bundle import dist, emptied, run
from installers.conda import BUILD
from installers.linux import ARCHIVE
from installers.trials.checks import SESSION, check_command, check_licences


def try_out() -> None:
    folder = emptied(BUILD / "trial" / "linux è & co")
    shutil.unpack_archive(dist(f"{ARCHIVE}.tar.gz"), folder)
    bundle = folder / "gradlab"
    check_licences(bundle)
    # The settings of another Python on the same computer must not reach the package's own.
    check_command(folder, bundle / "gradlab", env={"PYTHONHOME": str(folder)})
    only_a_display = 'exec env -i DISPLAY="$DISPLAY" XAUTHORITY="$XAUTHORITY" "$@"'
    python = bundle / "python/bin/python3"
    run("xvfb-run", "-a", "sh", "-c", only_a_display, "sh", python, "-I", SESSION, cwd=folder)
    run(bundle / "add-to-menu", env={"XDG_DATA_HOME": str(folder / "data")})
    assert f'Exec="{bundle}/gradlab" %f' in (folder / "data/applications/gradlab.desktop").read_text("utf-8")
    print("The desktop entry points at the bundle.")
