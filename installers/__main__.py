"""python -m installers windows|macos|linux"""

import argparse

from installers import linux, macos, windows

BUILDERS = {"windows": windows.build, "macos": macos.build, "linux": linux.build}

parser = argparse.ArgumentParser("./run package", description="Build a package, in dist/.")
parser.add_argument("system", choices=BUILDERS)
for made in BUILDERS[parser.parse_args().system]():
    print(f"{made}: {made.stat().st_size / 1e6:.0f} MB")
