"""The penalties. A new one is a file and a line here."""

from gradlab.core.penalties.base import Penalty
from gradlab.core.penalties.lasso import Lasso
from gradlab.core.penalties.ridge import Ridge

PENALTIES: dict[str, type[Penalty]] = {"ridge": Ridge, "lasso": Lasso}
