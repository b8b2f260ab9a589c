"""The app's structure and signatures, which can be checked anywhere. On a Mac it is also run."""

import hashlib
import os
import plistlib
import shutil
import struct
import sys
from collections import Counter
from pathlib import Path

from macholib import mach_o
from macholib.MachO import MachO, MachOHeader
from macholib.util import is_platform_file

from installers.bundle import dist, emptied, run
from installers.conda import BUILD
from installers.macos import ARCHIVE, OLDEST
from installers.trials.linux import SESSION, check_command

_ARM64, _SHA256 = 0x0100000C, 2


def _commands(header: MachOHeader, kind: int) -> list[tuple[object, bytes]]:
    return [(command, data) for load, command, data in header.commands if load.cmd == kind]


def _signature_holds(header: MachOHeader, content: bytes) -> bool:
    """Apple silicon runs no code unless its signature has the hash of each page."""
    for command, _ in _commands(header, mach_o.LC_CODE_SIGNATURE):
        blobs = content[command.dataoff : command.dataoff + command.datasize]
        (count,) = struct.unpack_from(">I", blobs, 8)
        for _, start in struct.iter_unpack(">II", blobs[12 : 12 + 8 * count]):
            if blobs[start : start + 4] != bytes.fromhex("fade0c02"):
                continue
            hashes, _, _, pages, limit, _, kind, _, bits = struct.unpack_from(">5I4B", blobs, start + 16)
            if kind == _SHA256:
                signed = content[:limit]
                found = (hashlib.sha256(signed[k << bits : (k + 1) << bits]).digest() for k in range(pages))
                return b"".join(found) == blobs[start + hashes :][: 32 * pages]
    return False


def _missing_libraries(header: MachOHeader, path: Path) -> list[str]:
    searched = [data.rstrip(b"\0").decode() for _, data in _commands(header, mach_o.LC_RPATH)]

    def found(name: str) -> bool:
        places = (name.replace("@rpath", folder) for folder in searched or [""])
        return any(Path(place.replace("@loader_path", str(path.parent))).exists() for place in places)

    wanted = (name for _, _, name in header.walkRelocatables())
    return [name for name in wanted if not (name.startswith(("/usr/lib/", "/System/")) or found(name))]


def try_out() -> None:
    folder = emptied(BUILD / "trial" / "macos è")
    shutil.unpack_archive(dist(f"{ARCHIVE}.tar.gz"), folder)
    contents = folder / "gradlab.app/Contents"
    facts = plistlib.loads((contents / "Info.plist").read_bytes())
    launcher, python = (
        contents / "MacOS" / facts["CFBundleExecutable"],
        contents / "Resources/python/bin/python3",
    )
    assert all(os.access(path, os.X_OK) for path in (launcher, python))
    assert (contents / "Resources" / facts["CFBundleIconFile"]).is_file()
    assert all(path.exists() for path in contents.rglob("*")), "a link leads nowhere"
    oldest = Counter[str]()
    for path in (path for path in contents.rglob("*") if path.is_file() and is_platform_file(str(path))):
        (header,) = (header for header in MachO(str(path)).headers if header.header.cputype == _ARM64)
        assert _signature_holds(header, path.read_bytes()[header.offset :][: header.size]), path
        assert not (missing := _missing_libraries(header, path)), (path, missing)
        oldest.update(f"{command.minos >> 16}" for command, _ in _commands(header, mach_o.LC_BUILD_VERSION))
    print(
        f"{oldest.total()} binaries are for Apple silicon, match their signatures, and find their libraries."
    )
    print(
        f"The app asks for macOS {OLDEST}. Binaries by the version that they declare: "
        f"{dict(sorted(oldest.items()))}"
    )
    if sys.platform == "darwin":
        check_command(folder, launcher)
        run(python, "-I", SESSION, cwd=folder)
