"""What is visible and allowed."""

from dataclasses import dataclass

from gradlab.study.lessons.lesson import Concealment


@dataclass(frozen=True)
class Mode:
    concealed: Concealment = Concealment.NOTHING
    # Where a lesson offers no drawing tools, a missed grab must not add a point.
    clicks_add_points: bool = True
    # In a challenge, the marks on the η slider could be the answer.
    names_rates: bool = True
