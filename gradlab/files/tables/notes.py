"""What a user must be told of a reading because the points do not show it."""

from gradlab.core.data.dataset import Dataset, Role
from gradlab.files.tables.points import Points
from gradlab.text.language import tr
from gradlab.text.numerals import count

_MOST_LISTED = 5


def _listed(items: list[str], separator: str) -> str:
    return separator.join(items if len(items) <= _MOST_LISTED else [*items[:_MOST_LISTED], "…"])


def merged_note(merged: list[tuple[str, tuple[str, ...]]]) -> str:
    """A sentence that names the spellings that were taken as one level, or "" if there are none."""
    groups = [f"{name}: " + " = ".join(f"“{text[:30]}”" for text in texts) for name, texts in merged]
    message = tr("Values that differ only in letter case or spacing were merged ({groups}).")
    return message.format(groups=_listed(groups, "; ")) if groups else ""


def hidden_note(points: Points) -> str:
    """A sentence that gives the lines of hidden rows among the points, or "" if there are none."""
    lines = [str(line) for line in points.hidden_lines]
    message = tr("Rows that the workbook hides were read too: {count} (line {lines}).")
    return message.format(count=count(len(lines)), lines=_listed(lines, ", ")) if lines else ""


def sealed_note(data: Dataset) -> str:
    """A sentence that counts the test rows, for points whose test set is sealed, or "" if there are none."""
    rows = len(data.rows(Role.TEST))
    message = tr("Test rows are sealed, so they are neither fitted nor scored: {count}.")
    return message.format(count=count(rows)) if rows else ""
