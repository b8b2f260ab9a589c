"""An app for Macs with Apple silicon."""

import plistlib
import shutil
import sys
from pathlib import Path

import apple_platform

from gradlab.version import __version__
from installers.bundle import FILE_TYPES, NAME, assemble, dist, emptied, icon, run
from installers.conda import BUILD, HERE, OLDEST_MACOS

ARCHIVE = f"{NAME}-macos"


def compile_launcher(out: Path, *options: object) -> None:
    """Zig's C compiler can build for a Mac on any system."""
    out.parent.mkdir(parents=True)
    compiler = [sys.executable, "-m", "ziglang", "cc", "-Os", "-Wall", "-Werror"]
    run(*compiler, *options, HERE / "launcher.c", "-o", out)


def _seal(app: Path) -> None:
    """Sign the app ad hoc, which records a hash of each file and names no developer.

    Without a seal, macOS may call the app damaged or deny it the Documents folder. The libraries have their
    makers' signatures already, so they are left as they are.
    """
    apple_platform.sign(app, shallow=True, exclude=["Contents/Resources/**"])


def build() -> list[Path]:
    contents = emptied(BUILD / "macos") / "gradlab.app/Contents"
    assemble("osx-arm64", contents / "Resources")
    icon(1024).save(contents / "Resources/gradlab.icns")
    compile_launcher(contents / "MacOS/gradlab", "-target", f"aarch64-macos.{OLDEST_MACOS}")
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
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "NSHighResolutionCapable": True,
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(facts))
    _seal(contents.parent)
    # Unlike Python's zip files, a tar keeps symbolic links.
    return [Path(shutil.make_archive(str(dist(ARCHIVE)), "gztar", contents.parents[1], "gradlab.app"))]
