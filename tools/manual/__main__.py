"""Retakes the manual's pictures and the app's thumbnails, and rewrites docs/views.md and docs/course.md."""

import argparse
import os

from gradlab.gui.application import application, collecting_on_gui_thread
from gradlab.study.scene.view_names import VIEW_NAMES
from tools.manual import DOCS
from tools.manual.pages import PAGES
from tools.manual.views import take_view
from tools.manual.window import SITTINGS


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run manual", description=__doc__)
    only = parser.add_mutually_exclusive_group()
    only.add_argument("views", nargs="*", default=[], metavar="VIEW", help="retake only these views")
    only.add_argument("--pages", action="store_true", help="rewrite the two pages, and take no pictures")
    arguments = parser.parse_args()
    if unknown := set(arguments.views) - set(VIEW_NAMES):
        parser.error(f"there is no view called {min(unknown)}")
    for name, page in PAGES.items():
        (DOCS / name).write_text(page(), "utf-8", newline="\n")
    if arguments.pages:
        return
    # A laptop and a projector, as in the tests.
    os.environ["QT_QPA_PLATFORM"] = "offscreen:configfile=tests/screens.json"
    with collecting_on_gui_thread(application()):
        for view in arguments.views or VIEW_NAMES:
            take_view(view)
        if not arguments.views:
            for sitting in SITTINGS:
                sitting()


if __name__ == "__main__":
    main()
