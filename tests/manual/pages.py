"""The manual's pages, and the examples and tables in them.

The language of a fenced block says what is done with it:

    sh        Each line is a command, which must succeed.
    console   A line that begins with "$ " is a command, and the lines under it are its output.
    python    The code must run.
    pycon     As doctest reads it: code after ">>> ", and its output underneath.

In quoted output, "..." stands for any text. A block such as "csv rent.csv", which has a name after its
language, is a file that the later examples can use.
"""

import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

_FENCED = r"^ *```(?P<language>\w*) ?(?P<file>\S*)\n(?P<text>.*?)^ *```$"
# A whole command within a sentence. One with a placeholder such as FILE, or with no file, only names it.
_INLINE = r"`(?P<command>gradlab (?:fit|export|generate|mark) [^-`A-Z][^`A-Z]*)`"


@dataclass(frozen=True)
class Block:
    language: str
    text: str
    file: str = ""


def page_text(name: str) -> str:
    return (ROOT / "docs" / name).read_text("utf-8")


def blocks(text: str) -> list[Block]:
    return [
        Block("sh", match["command"].replace("\n", " "))
        if match["command"]
        else Block(match["language"], textwrap.dedent(match["text"]), match["file"])
        for match in re.finditer(f"{_FENCED}|{_INLINE}", text, re.MULTILINE | re.DOTALL)
    ]


def section(text: str, heading: str) -> str:
    """Return the text under a heading, as far as the next heading of any level."""
    return re.split(r"\n#+ ", re.split(rf"\n#+ {re.escape(heading)}\n", text)[1])[0]


def rows(text: str, first_heading: str) -> list[list[str]]:
    """Return the cells of each row, for all the tables whose first column has this heading."""
    found = []
    for table in re.findall(rf"^\| {re.escape(first_heading)} \|.*\n\|-.*\n((?:\|.*\n)+)", text + "\n", re.M):
        found += [line[2:-2].split(" | ") for line in table.splitlines()]
    return found


def names(cell: str) -> list[str]:
    """Return what is set as code."""
    return re.findall(r"`([^`]+)`", cell)
