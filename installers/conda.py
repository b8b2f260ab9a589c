"""Packages from conda-forge, unpacked as they were built. Installing would rewrite files, and so break a
Mac's signatures.
"""

import asyncio
import shutil
import tomllib
from pathlib import Path

import rattler
from rattler.package.build_string import BuildString
from rattler.package_streaming import download_and_extract

HERE = Path(__file__).parent
BUILD = HERE.parent / "build" / "packages"
# Qt's frameworks declare this version, although their wheel is named for 14.0.
OLDEST_MACOS = "14.4"
# The oldest systems that the packages are for.
_SYSTEMS = {
    "win-64": {"__win": "10"},
    "osx-arm64": {"__osx": OLDEST_MACOS, "__unix": "0"},
    "linux-64": {"__glibc": "2.34", "__unix": "0"},
}


async def _fetched(platform: str, specs: list[str]) -> dict[str, Path]:
    system = [
        rattler.GenericVirtualPackage(rattler.PackageName(name), rattler.Version(version), BuildString("0"))
        for name, version in _SYSTEMS[platform].items()
    ]
    records = await rattler.solve(
        ["conda-forge"], specs, platforms=[platform, "noarch"], virtual_packages=system
    )
    names, folders = {spec.split()[0] for spec in specs}, {}
    for record in (record for record in records if record.name.normalized in names):
        folder = folders[record.name.normalized] = BUILD / "conda" / platform / record.file_name
        if not folder.exists():
            shutil.rmtree(partial := folder.with_suffix(".partial"), ignore_errors=True)
            await download_and_extract(rattler.Client(), record.url, partial, record.sha256)
            partial.rename(folder)
    return folders


def fetch(platform: str, *specs: str) -> dict[str, Path]:
    """The folder of each package that is named, and of none that it only depends on."""
    return asyncio.run(_fetched(platform, list(specs)))


def locked(platform: str) -> dict[str, Path]:
    versions = tomllib.loads((HERE / "versions.toml").read_text("utf-8"))[platform]
    return fetch(platform, *(f"{name} =={version}" for name, version in versions.items()))
