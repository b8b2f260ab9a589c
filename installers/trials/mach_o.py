"""Reads a Mac binary's signature, oldest system and libraries, without the tool that signed it."""

import hashlib
import struct
from pathlib import Path

from macholib import mach_o
from macholib.MachO import MachO

_ARM64, _SHA256 = 0x0100000C, 2
_CODE_DIRECTORY = bytes.fromhex("fade0c02")


class Binary:
    """The part of a file that is for Apple silicon."""

    def __init__(self, path: Path) -> None:
        self.path = path
        (self._header,) = (header for header in MachO(str(path)).headers if header.header.cputype == _ARM64)
        self._content = path.read_bytes()[self._header.offset :][: self._header.size]

    def _commands(self, kind: int) -> list[tuple[object, bytes]]:
        return [(command, data) for load, command, data in self._header.commands if load.cmd == kind]

    def _code_directory(self) -> bytes:
        """The signature's list of SHA-256 hashes, with its header."""
        ((command, _),) = self._commands(mach_o.LC_CODE_SIGNATURE)
        blobs = self._content[command.dataoff :][: command.datasize]
        (count,) = struct.unpack_from(">I", blobs, 8)
        starts = (start for _, start in struct.iter_unpack(">II", blobs[12 : 12 + 8 * count]))
        (directory,) = (
            blobs[start:]
            for start in starts
            if blobs.startswith(_CODE_DIRECTORY, start) and blobs[start + 37] == _SHA256
        )
        return directory

    def matches_its_signature(self) -> bool:
        """Apple silicon runs no code unless its signature has the hash of each page."""
        directory = self._code_directory()
        hashes, _, _, pages, limit, _, _, _, bits = struct.unpack_from(">5I4B", directory, 16)
        signed = self._content[:limit]
        found = (hashlib.sha256(signed[k << bits : (k + 1) << bits]).digest() for k in range(pages))
        return b"".join(found) == directory[hashes:][: 32 * pages]

    def vouches_for(self, slot: int, path: Path) -> bool:
        """An app's signature also has the hashes of some other files, in slots that count backwards."""
        directory = self._code_directory()
        hashes, _, slots = struct.unpack_from(">3I", directory, 16)
        return slot <= slots and directory.startswith(sha256(path), hashes - 32 * slot)

    def oldest_system(self) -> tuple[int, int]:
        ((command, _),) = self._commands(mach_o.LC_BUILD_VERSION)
        return command.minos >> 16, command.minos >> 8 & 0xFF

    def missing_libraries(self) -> list[str]:
        searched = [data.rstrip(b"\0").decode() for _, data in self._commands(mach_o.LC_RPATH)]

        def found(name: str) -> bool:
            places = (name.replace("@rpath", folder) for folder in searched or [""])
            return any(
                Path(place.replace("@loader_path", str(self.path.parent))).exists() for place in places
            )

        wanted = (name for _, _, name in self._header.walkRelocatables())
        return [name for name in wanted if not (name.startswith(("/usr/lib/", "/System/")) or found(name))]


def sha256(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest()
