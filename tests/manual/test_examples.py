"""The commands and the Python examples of the manual, run straight from its pages."""

import pytest

from tests.manual.pages import PAGES, Block, blocks
from tests.manual.reader import arguments_of, commands

EXAMPLES = {page.name: found for page in PAGES if (found := blocks(page.read_text("utf-8")))}


@pytest.mark.thorough
@pytest.mark.parametrize("page", EXAMPLES)
def test_the_examples_of_a_page_run_and_print_what_it_quotes(page, reader):
    for block in EXAMPLES[page]:
        reader.follow(block)


@pytest.mark.parametrize("page", EXAMPLES)
def test_no_example_escapes_by_its_language_or_its_program(page):
    for block in EXAMPLES[page]:
        assert block.file or block.language in ("sh", "console", "python", "pycon", "toml", "text"), block
        for command, _ in commands(block):
            arguments_of(command)


def test_blocks_are_found_in_lists_and_in_sentences():
    text = "1. Type\n   ```sh\n   gradlab fit a.csv\n   ```\n"
    text += "`gradlab fit b.csv`, `gradlab fit FILE`, `gradlab fit --json`"
    assert blocks(text) == [Block("sh", "gradlab fit a.csv\n"), Block("sh", "gradlab fit b.csv")]


@pytest.mark.thorough
@pytest.mark.parametrize(
    "wrong",
    [
        Block("sh", "gradlab fit nowhere.csv\n"),
        Block("sh", "gradlab fits houses.csv\n"),
        Block("sh", "cat houses.csv\n"),
        Block("console", "$ gradlab fit houses.csv\n...\nrows used: 6\n...\n"),
        Block("pycon", ">>> 1 + 1\n3\n"),
    ],
)
def test_a_wrong_example_is_noticed(wrong, reader):
    with pytest.raises(AssertionError):
        reader.follow(wrong)
