"""A folder that runs from anywhere, with a script that adds it to the desktop's menu."""

import shutil
from pathlib import Path

from installers.bundle import FILE_TYPES, NAME, ROOT, assemble, dist, emptied, script
from installers.conda import BUILD

ARCHIVE = f"{NAME}-linux"
_LAUNCHER = """#!/bin/sh
here=$(dirname "$(readlink -f "$0")")
exec "$here/python/bin/python3" -I -m gradlab "$@"
"""
_ENTRY = f"""[Desktop Entry]
Type=Application
Name=gradlab
Comment=See regression and gradient descent work
Comment[it]=Guarda all'opera la regressione e la discesa del gradiente
Exec="HERE/gradlab" %f
Icon=HERE/gradlab.svg
Categories=Education;Math;
MimeType={"".join(f"application/x-{suffix};" for suffix in FILE_TYPES)}
"""
_ADD_TO_MENU = r"""#!/bin/sh
# Adds gradlab, where it now lies, to this user's menu and file types.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/mime/packages"
escaped=$(printf %s "$here" | sed 's/[&|]/\\&/g')
sed "s|HERE|$escaped|" "$here/gradlab.desktop" >"$data/applications/gradlab.desktop"
cp "$here/gradlab.xml" "$data/mime/packages"
if command -v update-mime-database >/dev/null; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$data/applications"; fi
"""


def build() -> list[Path]:
    folder = emptied(BUILD / "linux") / "gradlab"
    site = assemble("linux-64", folder)
    # Qt looks for its libraries beside itself.
    for library in folder.glob("python/lib/libxcb-*"):
        library.replace(site / "PySide6/Qt/lib" / library.name)
    script(folder / "gradlab", _LAUNCHER)
    script(folder / "add-to-menu", _ADD_TO_MENU)
    shutil.copy(ROOT / "resources/icons/gradlab.svg", folder)
    (folder / "gradlab.desktop").write_text(_ENTRY, "utf-8")
    types = "".join(
        f'<mime-type type="application/x-{suffix}"><comment>{title}</comment>'
        f'<glob pattern="*.{suffix}"/></mime-type>'
        for suffix, title in FILE_TYPES.items()
    )
    standard = "http://www.freedesktop.org/standards/shared-mime-info"
    (folder / "gradlab.xml").write_text(f'<mime-info xmlns="{standard}">{types}</mime-info>\n', "utf-8")
    return [Path(shutil.make_archive(str(dist(ARCHIVE)), "gztar", folder.parent, "gradlab"))]
