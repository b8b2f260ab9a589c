"""What the manual quotes from the app is in the app, and the manual's links lead somewhere.

In the manual, bold is for the labels of controls, and a menu path is written with arrows.
"""

import re
from collections import Counter
from pathlib import Path
from urllib.parse import unquote, urlsplit
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from PySide6.QtWidgets import QMenu

from gradlab.resources import resource

ROOT = Path(__file__).parents[2]
MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# The changelog has links, but its menu paths are those of their own release.
PAGES = sorted({*MANUAL, *ROOT.glob("*.md")})
# These pages use bold for a paragraph's topic, or for the buttons of an operating system.
OTHER_USES_OF_BOLD = ("README.md", "installing.md", "mathematics.md", "measurements.md")
# The word with which a page explains its convention, and the icon on a card.
NOT_TEXTS_OF_THE_APP = ("bold", "?")
ARROW = " → "
MARKDOWN = MarkdownIt().enable("table")


def passages(text):
    """Return the inline tokens of each paragraph, heading and cell."""
    return [token.children for token in MARKDOWN.parse(text) if token.type == "inline"]


def plain(tokens):
    return "".join(" " if token.type == "softbreak" else token.content for token in tokens)


def bold_labels(text):
    for tokens in passages(text):
        opens = [index for index, token in enumerate(tokens) if token.type == "strong_open"]
        closes = [index for index, token in enumerate(tokens) if token.type == "strong_close"]
        yield from (plain(tokens[first:last]) for first, last in zip(opens, closes, strict=True))


@pytest.fixture(scope="module")
def labels():
    """A pattern for every text of the app. A placeholder stands for a number, and “…” may be left out."""
    catalogue = ElementTree.parse(resource("translations", "gradlab_it.ts"))
    texts = (re.escape(source.text.removesuffix("…")) for source in catalogue.iter("source"))
    short = "|".join(text for text in texts if len(text) < 100)
    return re.compile("(?:" + re.sub(r"\\\{\w+\\\}", r"[0-9.,]+", short) + ")…?")


def unknown_labels(text, labels, menus):
    quoted = (label for label in bold_labels(text) if label.split(ARROW)[0] not in menus)
    return [label for label in quoted if label not in NOT_TEXTS_OF_THE_APP and not labels.fullmatch(label)]


def entries(menu):
    """Return the menu as a tree of its entries' texts."""
    submenus = {inner.menuAction(): inner for inner in menu.findChildren(QMenu)}
    return {
        action.text().replace("&", "").removesuffix("…"): entries(submenus[action])
        if action in submenus
        else {}
        for action in menu.actions()
        if action.text()
    }


def leads_to_an_entry(words, menu):
    """Return whether the words begin with a path through the menu. The sentence may go on after the path."""
    for entry, submenu in menu.items():
        if words.startswith(entry + ARROW):
            return leads_to_an_entry(words.removeprefix(entry + ARROW), submenu)
    return any(re.match(rf"{re.escape(entry)}(?!\w)", words) for entry in menu)


def wrong_paths(text, menus):
    start = re.compile(rf"(?<!{ARROW})\b(?:{'|'.join(menus)}){ARROW}")
    sentences = [plain(tokens) for tokens in passages(text)]
    paths = [sentence[found.start() :] for sentence in sentences for found in start.finditer(sentence)]
    return [path[:70] for path in paths if not leads_to_an_entry(path, menus)]


def anchors(text):
    """Return the anchors that GitHub makes from the headings."""
    tokens = MARKDOWN.parse(text)
    seen = Counter()
    found = set()
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            name = re.sub(r"[^\w -]", "", plain(tokens[index + 1].children).lower()).replace(" ", "-")
            found.add(f"{name}-{seen[name]}" if seen[name] else name)
            seen[name] += 1
    return found


def broken_links(page):
    """Return the links and pictures within the project that lead nowhere."""
    tokens = [token for passage in passages(page.read_text("utf-8")) for token in passage]
    addresses = {token.attrGet("href") or token.attrGet("src") for token in tokens} - {None}
    links = [link for link in map(urlsplit, addresses) if not link.scheme]
    files = {link.path: page.parent / unquote(link.path) if link.path else page for link in links}
    headings = {
        path: anchors(file.read_text("utf-8"))
        for path, file in files.items()
        if file.suffix == ".md" and file.exists()
    }
    return sorted(
        link.geturl()
        for link in links
        if not files[link.path].exists()
        or (link.fragment and unquote(link.fragment) not in headings.get(link.path, ()))
    )


@pytest.fixture
def menus(newcomer):
    return entries(newcomer.window.topbar.menubar)


@pytest.mark.thorough
def test_the_menu_paths_and_bold_labels_of_the_manual_are_in_the_app(menus, labels):
    faults = []
    for page in MANUAL:
        text = page.read_text("utf-8")
        unknown = [] if page.name in OTHER_USES_OF_BOLD else unknown_labels(text, labels, menus)
        faults += [f"{page.name}: {fault}" for fault in wrong_paths(text, menus) + unknown]
    assert not faults, "\n".join(faults)


@pytest.mark.thorough
def test_a_wrong_path_or_label_is_noticed(menus, labels):
    text = (
        "**File → Export → Web\npage…** and View → Theme are right, as is **Divide η by 10**. "
        "**Go** is wrong.\n\n| A |\n|---|\n| File → Export → Undo |\n| **Edit → Present** |"
    )
    assert unknown_labels(text, labels, menus) == ["Go"]
    assert wrong_paths(text, menus) == ["File → Export → Undo", "Edit → Present"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    assert broken_links(page) == []


def test_a_broken_link_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# One `η`?\n[a](#one-η) [b](#two) [c](page.md#three) ![d](gone.png) `[e](code.md)`", "utf-8"
    )
    assert broken_links(page) == ["#two", "gone.png", "page.md#three"]
