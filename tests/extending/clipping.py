"""A pytest plugin that follows the recipe for a new setting, before the rest of gradlab is imported.

It adds a field to `DescentSettings` and its effect to `Descent`, just as an edit of those two files would.
"""

from dataclasses import dataclass
from itertools import count

import numpy as np

from gradlab.core import settings
from gradlab.core.declaration import Panel, Row, setting
from gradlab.core.setting_kinds import Number


@dataclass(frozen=True)
class WithClip(settings.DescentSettings):
    clip: float = setting(
        0.0,
        Number(
            "Clip", "No step is longer than this. 0 leaves the steps alone.", 0, 1000, (0.001, 10), log=True
        ),
        "--clip",
        panel=Panel.DESCENT,
        row=Row.FOLDED,
        label="clip {value}",
    )


settings.DescentSettings = WithClip

from gradlab.core import descent  # noqa: E402


class ClippedDescent(descent.Descent):
    def steps(self, w, state, taken=0):
        for k in count(taken):
            aim, state = next(super().steps(w, state, k))
            length = np.linalg.norm(aim - w)
            too_long = 0 < self.settings.clip < length
            w = w + (aim - w) * self.settings.clip / length if too_long else aim
            yield w, state


descent.Descent = ClippedDescent
