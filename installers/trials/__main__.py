"""python -m installers.trials windows|macos|linux"""

import sys

from installers.trials import linux, macos, windows

TRIALS = {"windows": windows.try_out, "macos": macos.try_out, "linux": linux.try_out}

if not sys.argv[1:] or sys.argv[1] not in TRIALS:
    sys.exit(f"Say which: {', '.join(TRIALS)}.")
TRIALS[sys.argv[1]]()
