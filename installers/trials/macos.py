"""The app's structure, signatures and seal, which can be checked anywhere. On a Mac it is also run."""

import os
import plistlib
import shutil
import sys
from collections import defaultdict
from pathlib import Path

from macholib.util import is_platform_file

from installers.bundle import dist, emptied, run
from installers.conda import BUILD
from installers.macos import ARCHIVE, compile_launcher
from installers.trials.checks import SESSION, check_command, check_licences
from installers.trials.mach_o import Binary, sha256

_SEAL = "_CodeSignature/CodeResources"
_SLOTS = {1: "Info.plist", 3: _SEAL}
# The one function of macOS that the launcher calls, written for Linux.
_STAND_IN = r"""#include <stdint.h>
#include <stdio.h>
#include <sys/auxv.h>
static int _NSGetExecutablePath(char *path, uint32_t *size) {
    return snprintf(path, *size, "%s", (char *)getauxval(AT_EXECFN)) >= *size;
}
"""


def _check_binaries(contents: Path, oldest: str) -> None:
    by_system = defaultdict(list)
    for path in (path for path in contents.rglob("*") if path.is_file() and is_platform_file(str(path))):
        binary = Binary(path)
        assert binary.matches_its_signature(), path
        assert not (missing := binary.missing_libraries()), (path, missing)
        by_system[binary.oldest_system()].append(path)
    count = sum(map(len, by_system.values()))
    print(f"{count} binaries are for Apple silicon, match their signatures, and find their libraries.")
    promised = tuple(map(int, oldest.split(".")))
    too_new = [path for system, paths in by_system.items() if system > promised for path in paths]
    # Qt refuses to start on a system that is older than its frameworks declare.
    assert all(path.parent.name in ("PySide6", "shiboken6") for path in too_new), too_new
    print(
        f"The app asks for macOS {oldest}. Only {len(too_new)} binaries of Qt for Python declare a later one."
    )


def _check_seal(contents: Path, launcher: Path) -> None:
    """The launcher's signature has the hash of the seal, and the seal has the hash of every other file."""
    assert all(Binary(launcher).vouches_for(slot, contents / name) for slot, name in _SLOTS.items())
    found = {}
    for path in set(contents.rglob("*")) - {launcher, *(contents / name for name in _SLOTS.values())}:
        name = path.relative_to(contents).as_posix()
        if path.is_symlink():
            found[name] = str(path.readlink())
        elif path.is_file():
            found[name] = sha256(path)
    entries = plistlib.loads((contents / _SEAL).read_bytes())["files2"]
    sealed = {name: entry.get("symlink") or entry.get("hash2") for name, entry in entries.items()}
    assert found == sealed, sorted({name for name, _ in found.items() ^ sealed.items()})
    # A Mac's disk ignores letter case, so one of two such files would be lost.
    assert len({name.lower() for name in found}) == len(found)
    print(f"The seal matches all {len(found)} files and links.")


def _try_the_launcher_on_linux(folder: Path) -> None:
    """The same source, built for Linux, must start a Python in the app's place when called through a link."""
    (folder / "mach-o").mkdir()
    (folder / "mach-o/dyld.h").write_text(_STAND_IN, "utf-8")
    contents = folder / "for linux.app/Contents"
    compile_launcher(contents / "MacOS/gradlab", "-I", folder)
    (contents / "Resources").mkdir()
    (contents / "Resources/python").symlink_to(sys.prefix)
    (folder / "link").symlink_to(contents / "MacOS/gradlab")
    print("The launcher is built for Linux, and starts this checkout's gradlab.")
    check_command(folder, folder / "link")


def try_out() -> None:
    folder = emptied(BUILD / "trial" / "macos è")
    shutil.unpack_archive(dist(f"{ARCHIVE}.tar.gz"), folder)
    contents = folder / "gradlab.app/Contents"
    facts = plistlib.loads((contents / "Info.plist").read_bytes())
    launcher = contents / "MacOS" / facts["CFBundleExecutable"]
    python = contents / "Resources/python/bin/python3"
    assert all(os.access(path, os.X_OK) for path in (launcher, python))
    assert (contents / "Resources" / facts["CFBundleIconFile"]).is_file()
    assert all(path.exists() for path in contents.rglob("*")), "a link leads nowhere"
    check_licences(contents / "Resources")
    _check_binaries(contents, facts["LSMinimumSystemVersion"])
    _check_seal(contents, launcher)
    if sys.platform == "darwin":
        check_command(folder, launcher)
        run(python, "-I", "-B", SESSION, cwd=folder)
        # This comes last, so it also shows that using the app has not changed it.
        run("codesign", "--verify", "--strict", "--verbose", contents.parent)
    else:
        _try_the_launcher_on_linux(folder)
