"""A reader who types the manual's examples, one after another, in the current folder."""

import doctest
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from gradlab.files.homework import homework_to_bytes
from gradlab.files.lessons import openable_bytes
from gradlab.resources import resource
from gradlab.study.lessons.homework import Homework, blank_entry, tasks
from tests.homework import HOMEWORK
from tests.manual.pages import Block

_COMMANDS = ("fit", "export", "generate", "mark", "--help", "--version")
# The only commands that are not run. They fetch, install or package gradlab, or run its checks.
_LEFT_OUT = re.compile(
    r"git clone |cd gradlab|uv tool install |\./run (package|try-package|test|lint|benchmark|endurance)\b"
    r"|.* pytest\b"
)
# The ways of starting gradlab.
_GRADLAB = re.compile(r"(gradlab|\./run|uvx? .* gradlab)(\s+|$)")
_MATCHING = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def provide_files() -> None:
    """Write the files that the examples call the reader's own, and the data sets of a checkout."""
    shutil.copytree(resource("data"), "resources/data")
    for name in ("data.csv", "houses.csv"):
        Path(name).write_text("area,price\n50,104\n80,157\n65,131\n60,118\n90,182\n", "utf-8")
    Path("my.gradlesson").write_bytes(openable_bytes(HOMEWORK))
    entries = tuple(blank_entry(key, HOMEWORK.steps[index]) for key, index in tasks(HOMEWORK).items())
    answers = homework_to_bytes(Homework("A student", HOMEWORK.title, entries))
    Path("answers").mkdir()
    Path("answers/first.gradanswers").write_bytes(answers)


def commands(block: Block) -> list[tuple[str, str | None]]:
    """Return each command of a block, with its output if the block quotes it."""
    text = block.text.replace("\\\n", "")
    if block.language == "console":
        return re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE)
    lines = text.splitlines() if block.language == "sh" else []
    return [(line, None) for line in lines if shlex.split(line, comments=True)]


def arguments_of(command: str) -> list[str] | None:
    """Return gradlab's arguments, or None if the command is left out or opens the window."""
    if _LEFT_OUT.match(command):
        return None
    start = _GRADLAB.match(command)
    assert start, f"The tests do not know how to run this command: {command}"
    arguments = shlex.split(command[start.end() :], comments=True)
    if arguments and arguments[0] in _COMMANDS:
        return arguments
    assert len(arguments) <= 1, f"The window opens only one file: {command}"
    return None


class Reader:
    def __init__(self) -> None:
        self.variables: dict[str, object] = {}

    def follow(self, block: Block) -> None:
        if block.file:
            Path(block.file).write_text(block.text, "utf-8")
        elif block.language == "python":
            exec(block.text, self.variables)
        elif block.language == "pycon":
            self._converse(block.text)
        for command, quoted in commands(block):
            self._type(command, quoted)

    def _converse(self, text: str) -> None:
        test = doctest.DocTestParser().get_doctest(text, self.variables, "the manual", None, 0)
        report: list[str] = []
        doctest.DocTestRunner(verbose=False, optionflags=_MATCHING).run(
            test, out=report.append, clear_globs=False
        )
        assert not report, "".join(report)
        self.variables = test.globs

    def _type(self, command: str, quoted: str | None) -> None:
        if (arguments := arguments_of(command)) is None:
            return
        kept_in = None
        if arguments[-2:-1] == [">"]:
            *arguments, _, kept_in = arguments
        done = subprocess.run([sys.executable, "-m", "gradlab", *arguments], capture_output=True)
        printed, errors = (stream.decode().replace("\r\n", "\n") for stream in (done.stdout, done.stderr))
        # A page may show a refusal, by quoting its message.
        refused = (quoted or "").startswith("gradlab: ")
        assert done.returncode == (2 if refused else 0), f"{command}\n{errors}"
        if kept_in:
            Path(kept_in).write_bytes(done.stdout)
        if quoted is not None:
            shown = errors if refused else printed
            assert doctest.OutputChecker().check_output(quoted, shown, _MATCHING), f"{command}\n{shown}"
