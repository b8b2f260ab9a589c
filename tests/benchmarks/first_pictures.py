"""From choosing a shipped data set and a degree until each card has a first useful picture.

A picture is useful once it is painted with some of every analysis that its view asked for.
"""

import math
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from importlib import import_module
from itertools import cycle

import numpy as np

from gradlab.core.problem import Problem
from gradlab.files.catalogue import choosing, opening_scene
from gradlab.gui.application import application, collecting_on_gui_thread
from gradlab.gui.jobs.worker import has_numbers
from gradlab.study.history import SceneHistory
from gradlab.study.scene.layouts import MOST_CARDS
from gradlab.study.scene.moves import holding_out, showing_cards
from gradlab.study.scene.shipped import SHIPPED
from gradlab.study.scene.view_names import VIEW_NAMES
from gradlab.text.refusals import Refusal
from tests.benchmarks.frames import open_bench

AIM_FRAMES = 20
PATIENCE_FRAMES = 30
# Each board of a data set gets the next of these, and the next data set carries on from there.
DEGREES = (1, 3, 6, 10, 2, 8, 10)


def is_useful(bench, card):
    analyses = bench.session.analyses
    calls = [keys[0] for (asker, _), keys in analyses._asked.items() if asker == id(card.view)]
    known = [analyses._known.get(call, (None, False)) for call in calls]
    return all(done or has_numbers(value) for value, done in known)


def seconds_to_pictures(bench, scene, patience):
    """Returns the time that each of the scene's cards took, by its name."""
    seconds = {}
    started = time.perf_counter()
    bench.session.swap_history(SceneHistory(scene))
    while waiting := set(scene.display.cards) - set(seconds):
        time.sleep(0.001)
        bench.breathe()
        elapsed = time.perf_counter() - started
        for name in waiting:
            if elapsed > patience or (not bench.session.waiting and is_useful(bench, bench.card(name))):
                seconds[name] = elapsed
    return seconds


def scenes():
    """Yields every view on every shipped data set, on full boards."""
    degrees = cycle(DEGREES)
    views = list(VIEW_NAMES)
    boards = math.ceil(len(views) / MOST_CARDS)
    for name in SHIPPED:
        scene = opening_scene().edit(choosing(name))
        # A few points cannot be split.
        with suppress(Refusal):
            scene = scene if scene.data.roles.any() else scene.edit(holding_out(scene))
        for board in range(boards):
            cards = showing_cards(scene, tuple(views[board::boards]))
            yield name, at_degree(scene.edit(cards), next(degrees))


def at_degree(scene, degree):
    """Returns the scene at this degree, or at the highest below it that its features allow."""
    try:
        raised = scene.edit({"model.degree": degree})
        Problem(raised.data, raised.model)
    except Refusal:
        return at_degree(scene, degree - 1)
    return raised


def main():
    # The app imports this on another thread as it starts.
    import_module("ziamath")
    with tempfile.TemporaryDirectory() as home, collecting_on_gui_thread(application()):
        bench = open_bench(home)
        bench.arrange()
        frame = np.median(bench.point()) / 1000
        by_view = defaultdict(dict)
        for name, scene in scenes():
            for view, seconds in seconds_to_pictures(bench, scene, PATIENCE_FRAMES * frame).items():
                by_view[view][f"{name}, degree {scene.model.degree}"] = seconds / frame
        bench.window.shut_down()
    every = np.array([frames for cases in by_view.values() for frames in cases.values()])
    print(f"In opening frames of {1000 * frame:.1f} ms, giving up at {PATIENCE_FRAMES}")
    print(f"median {np.median(every):.1f}; over {AIM_FRAMES}: {(every > AIM_FRAMES).sum()} of {len(every)}")
    for view in sorted(by_view, key=lambda view: -max(by_view[view].values()))[:12]:
        worst = max(by_view[view], key=by_view[view].get)
        print(f"{view:16}{by_view[view][worst]:6.0f}  {worst}")
