"""What the three packages share: Python, the wheels, only as much of Qt as is used, and the licences."""

import io
import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import distributions
from pathlib import Path
from typing import Any

import resvg_py
from PIL import Image

from gradlab.version import __version__
from installers import conda
from installers.conda import BUILD, HERE, OLDEST_MACOS

ROOT = HERE.parent
NAME = f"gradlab-{__version__}"
FILE_TYPES = {"gradlab": "gradlab scene", "gradlesson": "gradlab lesson", "gradanswers": "gradlab answers"}
_WHEELS = {
    "win-64": "x86_64-pc-windows-msvc",
    "osx-arm64": "aarch64-apple-darwin",
    "linux-64": "x86_64-manylinux_2_34",
}
# pyqtgraph imports the two OpenGL modules and Test, though gradlab does not use them.
_QT = "Core|Gui|Widgets|Svg|OpenGL|OpenGLWidgets|Test|DBus|XcbQpa"
_KEPT_OF_QT = re.compile(
    rf"(Qt/lib/)?(lib)?Qt6?({_QT})\.(?!pyi).*|(Qt/lib/)?(lib)?(icu|pyside6\.|msvcp|vcruntime|concrt).*"
    r"|\w+\.py|support/.*\.py|(Qt/)?translations/qtbase_it\.qm"
    r"|(Qt/)?plugins/\w+/(lib)?q(windows|cocoa|xcb|offscreen|svg|svgicon)\.\w+"
    r"|Qt/plugins/platforminputcontexts/libcompose.*"
)
_QT_CORE = re.compile(r"Qt6Core\.dll|libQt6Core\.so\.6|QtCore")
_UNUSED_OF_PYTHON = (
    "test idlelib tkinter turtledemo ensurepip sqlite3 curses config-* "
    "lib-dynload/_tkinter* lib-dynload/_sqlite* lib-dynload/_curses* lib-dynload/readline* lib-dynload/_test*"
)


def run(*command: object, **options: Any) -> None:
    subprocess.run(list(map(str, command)), check=True, **options)


def emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def remove(folder: Path, *patterns: str) -> None:
    for path in [path for pattern in patterns for path in folder.glob(pattern)]:
        shutil.rmtree(path) if path.is_dir() and not path.is_symlink() else path.unlink(missing_ok=True)


def dist(name: str) -> Path:
    (ROOT / "dist").mkdir(exist_ok=True)
    return ROOT / "dist" / name


def script(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8", newline="\r\n" if path.suffix == ".cmd" else "\n")
    path.chmod(0o755)


def icon(size: int) -> Image.Image:
    drawn = resvg_py.svg_to_bytes(svg_path=str(ROOT / "resources/icons/gradlab.svg"), width=size, height=size)
    return Image.open(io.BytesIO(bytes(drawn)))


def install_wheels(platform: str, site: Path, *wanted: object) -> None:
    target = ["--target", site, "--python-platform", _WHEELS[platform], "--python-version", "3.13"]
    locked = ["--constraint", ROOT / "requirements.lock", "--only-binary", ":all:", "--link-mode", "copy"]
    environment = os.environ | {"UV_NATIVE_TLS": "1", "MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    run(sys.executable, "-m", "uv", "pip", "install", "--quiet", *target, *locked, *wanted, env=environment)


def wheel() -> Path:
    """From a copy, so that nothing left in the checkout by an earlier build gets in."""
    source = emptied(BUILD / "source")
    for name in ("gradlab", "resources"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", source, source)
    return next(source.glob("*.whl"))


def unpack_python(platform: str, folder: Path) -> dict[str, Path]:
    packages = conda.locked(platform)
    for package in packages.values():
        unwanted = shutil.ignore_patterns(
            "info", "include", "share", "man", "pkgconfig", "*.a", "*.lib", "*.pdb"
        )
        shutil.copytree(package, folder, symlinks=True, ignore=unwanted, dirs_exist_ok=True)
    if platform == "win-64":
        for library in folder.glob("Library/bin/*.dll"):
            library.replace(folder / library.name)
        remove(
            folder,
            "Library",
            "libs",
            "Scripts",
            "Tools",
            "etc",
            "DLLs/_tkinter*",
            "DLLs/_sqlite*",
            "DLLs/_test*",
        )
    else:
        remove(
            folder,
            "bin/[!p]*",
            "bin/py[!t]*",
            "bin/*-config",
            "ssl",
            "etc",
            "*compat",
            "*-conda*",
            "lib/libpython*",
        )
    return packages


def _compile(library: Path) -> None:
    """So that the first start is quick, and a signed or read-only bundle is never written to."""
    own = {"win32": "win-64", "darwin": "osx-arm64"}.get(sys.platform, "linux-64")
    unpack_python(own, folder := emptied(BUILD / "compiler"))
    python = folder / ("python.exe" if own == "win-64" else "bin/python3")
    options = ["-q", "-f", "-j0", "--invalidation-mode", "unchecked-hash", "-s", library]
    run(python, "-I", "-m", "compileall", *options, library)


def _qt_versions(site: Path) -> dict[str, str]:
    """Qt's version can differ from that of Qt for Python, so it is read from the library itself."""
    (core,) = (path for path in site.glob("PySide6/**/*") if _QT_CORE.fullmatch(path.name))
    ((qt, series),) = set(re.findall(r"Qt ((\d+\.\d+)\.\d+) \(", core.read_bytes().decode("latin-1")))
    (pyside,) = distributions(name="PySide6_Essentials", path=[str(site)])
    return {"qt": qt, "series": series, "pyside": pyside.version}


def _gather_licences(site: Path, packages: dict[str, Path], folder: Path) -> None:
    shutil.copytree(HERE / "licences", folder)
    notice = (folder / "README.txt").read_text("utf-8")
    (folder / "README.txt").write_text(notice.format(**_qt_versions(site)), "utf-8")
    shutil.copy(ROOT / "LICENSE", folder / "gradlab.txt")
    shutil.copy(ROOT / "resources/fonts/LICENSE.txt", folder / "typefaces.txt")
    shutil.copy(ROOT / "resources/data/SOURCES.md", folder / "data sets.txt")
    for package in packages.values():
        shutil.copytree(package / "info/licenses", folder / package.stem)
    for wheel_info in site.glob("*.dist-info"):
        (own := folder / wheel_info.stem).mkdir()
        shutil.copy(wheel_info / "METADATA", own / "about.txt")
        for path in filter(Path.is_file, wheel_info.rglob("*")):
            if re.search(
                r"licen[sc]e|copying|notice", (inner := path.relative_to(wheel_info)).as_posix(), re.I
            ):
                shutil.copy(path, own / "-".join(inner.parts).removeprefix("licenses-"))


def assemble(platform: str, folder: Path) -> Path:
    """Fills `folder` with python/ and licences/. Gives the folder of the wheels."""
    packages = unpack_python(platform, python := folder / "python")
    library = python / ("Lib" if platform == "win-64" else "lib/python3.13")
    remove(library, *_UNUSED_OF_PYTHON.split())
    install_wheels(platform, site := library / "site-packages", wheel())
    for path in sorted((site / "PySide6").rglob("*"), reverse=True):
        if not path.is_dir() and not _KEPT_OF_QT.fullmatch(path.relative_to(site / "PySide6").as_posix()):
            path.unlink()
        elif path.is_dir() and not any(path.iterdir()):
            path.rmdir()
    remove(
        site,
        "bin",
        ".lock",
        "*/direct_url.json",
        "pyqtgraph/examples",
        "numpy/**/tests",
        "**/*.pyi",
        "PIL/_avif*",
    )
    _compile(library)
    _gather_licences(site, packages, folder / "licences")
    return site
