"""An app for Macs with Apple silicon."""

import plistlib
import shutil
from pathlib import Path

from gradlab.version import __version__
from installers.bundle import FILE_TYPES, NAME, assemble, dist, emptied, icon, script
from installers.conda import BUILD

ARCHIVE, OLDEST = f"{NAME}-macos", "14.0"
_LAUNCHER = """#!/bin/sh
exec "$(dirname "$(readlink -f "$0")")/../Resources/python/bin/python3" -I -B -m gradlab "$@"
"""


def build() -> list[Path]:
    contents = emptied(BUILD / "macos") / "gradlab.app/Contents"
    assemble("osx-arm64", contents / "Resources")
    icon(1024).save(contents / "Resources/gradlab.icns")
    script(contents / "MacOS/gradlab", _LAUNCHER)
    kinds = [
        {"CFBundleTypeName": title, "CFBundleTypeExtensions": [suffix], "CFBundleTypeRole": "Editor"}
        for suffix, title in FILE_TYPES.items()
    ]
    facts = {
        "CFBundleName": "gradlab",
        "CFBundleIdentifier": "app.gradlab.gradlab",
        "CFBundleExecutable": "gradlab",
        "CFBundleIconFile": "gradlab.icns",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": __version__,
        "CFBundleLocalizations": ["en", "it"],
        "CFBundleDocumentTypes": kinds,
        "LSMinimumSystemVersion": OLDEST,
        # Otherwise an app that starts with a script asks for Rosetta.
        "LSArchitecturePriority": ["arm64"],
        "NSHighResolutionCapable": True,
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(facts))
    # Unlike Python's zip files, a tar keeps symbolic links.
    return [Path(shutil.make_archive(str(dist(ARCHIVE)), "gztar", contents.parents[1], "gradlab.app"))]
