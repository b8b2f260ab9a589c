"""The ghost that a click leaves on the cut across the valley."""

import numpy as np
from pytest import approx

from gradlab.gui.plotting.lines import Line

LESSON = """
format = "gradlab-lesson"
version = 3
title = "Bounces"
[[step]]
data = "lecture-line"
cards = ["valley"]
playhead = 4
set.descent.eta = 0.7
[[step.then]]
set.descent.eta = 0.8
"""


def test_the_old_bounces_stay_beside_the_new_ones(launch, tmp_path):
    path = tmp_path / "bounces.gradlesson"
    path.write_text(LESSON)
    (user,) = launch(path)
    user.activate()
    assert not user.marks("valley", Line, colour="ghost0")
    user.key("PgDown")
    (ghost,) = user.marks("valley", Line, colour="ghost0")
    X = np.column_stack([np.ones(50), user.frame.problem.x[:, 0]])
    L = np.linalg.eigvalsh(2 * X.T @ X / 50).max()
    assert ghost.x[1:] / ghost.x[:-1] == approx([1 - 0.7 * L] * 4)
