"""`--help` of each command: its style, its examples, and its agreement with the manual."""

import argparse
import re
import textwrap

import pytest

from gradlab.cli import main
from tests.manual.pages import Block, names, page_text, rows

COMMANDS = ["", "fit", "export", "generate", "mark"]


@pytest.fixture
def parser_of(monkeypatch):
    """Return the parser whose help a command prints."""

    def ask(command):
        asked = []
        monkeypatch.setattr(argparse.ArgumentParser, "print_help", lambda parser: asked.append(parser))
        with pytest.raises(SystemExit):
            main([*command.split(), "--help"])
        return asked[0]

    return ask


@pytest.mark.parametrize("command", COMMANDS)
def test_every_option_is_explained_in_sentences(command, parser_of):
    for action in parser_of(command)._actions:
        assert re.fullmatch(r"[A-Z].{10,}\.", action.help or ""), action


@pytest.mark.parametrize("command", COMMANDS)
def test_the_help_fits_a_terminal(command, parser_of, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    assert [line for line in parser_of(command).format_help().splitlines() if len(line) > 80] == []


@pytest.mark.thorough
@pytest.mark.parametrize("command", COMMANDS)
def test_the_help_ends_with_examples_that_run(command, parser_of, reader):
    _, examples = parser_of(command).format_help().split("\nexamples:\n")
    assert f"\n  gradlab {command}" in examples
    reader.follow(Block("sh", textwrap.dedent(examples)))


def test_the_manual_lists_exactly_the_options_of_each_command(parser_of):
    def offered(command):
        return {option for action in parser_of(command)._actions for option in action.option_strings}

    def listed(command):
        part = page_text("command-and-api.md").split(f"\n## gradlab {command}\n")[1].split("\n## ")[0]
        return {name.split()[0] for row in rows(part, "Option") for name in names(row[0])} | {"-h", "--help"}

    for command in ("fit", "generate", "mark"):
        assert listed(command) == offered(command)
    only_of_fit = {"--tol", "--json", "--save", "--freeze"}
    assert listed("export") | (listed("fit") - only_of_fit) == offered("export")
