"""One process: it starts, checks what came back, acts for a while, and then quits or is killed."""

import ctypes
import faulthandler
import gc
import logging
import os
import sys
import traceback
from pathlib import Path

from PySide6.QtCore import QEvent, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from gradlab.gui.app import open_windows, reporting_faults
from gradlab.gui.application import application, collecting_on_gui_thread
from gradlab.gui.home import logging_in
from gradlab.gui.state.preferences import Preferences
from tests.endurance.keeper import Keeper
from tests.endurance.ledger import Ledger

# In bursts.
WEIGHED_EVERY = 50


def counting_faults(ledger):
    def note_warning(kind, context, message):
        if kind != QtMsgType.QtDebugMsg and "This plugin does not support" not in message:
            ledger.count("faults")
            print("Qt:", message, flush=True)
            traceback.print_stack()

    qInstallMessageHandler(note_warning)
    logging.captureWarnings(True)
    for name in ("gradlab", "py.warnings"):
        logging.getLogger(name).addFilter(lambda record: ledger.count("faults") or True)
    logging.getLogger("py.warnings").addHandler(logging.StreamHandler())


class Mallinfo(ctypes.Structure):
    _fields_ = [(name, ctypes.c_size_t) for name in (*"abcd", "mapped", *"ef", "in_use", *"gh")]


def live_heap():
    """What Qt, NumPy and Python have taken and not given back. Resident memory also counts the gaps."""
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    # These have a limit, and would pass for a leak until they reached it.
    for module in [module for name, module in sys.modules.items() if name.startswith("gradlab.")]:
        for value in vars(module).values():
            if hasattr(value, "cache_info") and value.cache_info().maxsize:
                value.cache_clear()
    gc.collect()
    ask = ctypes.CDLL(None).mallinfo2
    ask.restype = Mallinfo
    megabytes = (ask().in_use + ask().mapped) / 1e6
    blocks, widgets = sys.getallocatedblocks(), len(QApplication.allWidgets())
    return f"{megabytes:.1f} MB, {blocks} Python blocks, {widgets} widgets"


def live(folder, seed, bursts, ending):
    app, ledger = application(), Ledger(folder)
    counting_faults(ledger)
    with collecting_on_gui_thread(app):
        (window,) = open_windows(Preferences(folder / "home"), None, None)
        with logging_in(folder / "home"), reporting_faults([window]):
            user = Keeper(window, seed, folder, ledger)
            user.check_nothing_is_lost("the restart")
            assert ledger.place in (None, user.place), f"came back to {user.place}, not {ledger.place}"
            window.showNormal()
            window.activateWindow()
            user.wait_until(lambda: user.frame, 300)
            for done in range(1, bursts + 1):
                user.burst()
                if done % WEIGHED_EVERY == 0:
                    user.clear_the_desk()
                    print(f"  {ledger.counts['actions']} actions: {live_heap()}", flush=True)
            if ending == "kill" or not user.quit():
                user.be_killed()


def run_life(life, *arguments):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    faulthandler.enable()
    try:
        life(*arguments)
    except BaseException:
        sys.__excepthook__(*sys.exc_info())
        faulthandler.dump_traceback()
        # Qt would abort over the threads that are still running, and hide the error.
        os._exit(1)


if __name__ == "__main__":
    run_life(live, Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]), sys.argv[4])
