import ast
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator

import gradlab
from gradlab.resources import resource

SOURCES = {path: ast.parse(path.read_text("utf-8")) for path in Path(gradlab.__file__).parent.rglob("*.py")}
# Calls that put their first argument on screen.
SHOWING = {
    "Button",
    "label",
    "Notice",
    "Option",
    "Key",
    "Refusal",
    "setText",
    "setToolTip",
    "show_text",
    "notify",
    "text",
}


def calls(names):
    for tree in SOURCES.values():
        for node in ast.walk(tree):
            if (
                isinstance(node, ast.Call)
                and getattr(node.func, "id", getattr(node.func, "attr", "")) in names
                and node.args
            ):
                yield node.args[0]


def test_every_string_has_an_italian_version_with_the_same_placeholders(qapp):
    compiled = QTranslator()
    assert compiled.load(str(resource("translations", "gradlab_it.qm")))
    catalogue = {
        m.findtext("source"): m.findtext("translation")
        for m in ElementTree.parse(resource("translations", "gradlab_it.ts")).iter("message")
    }
    used = {argument.value for argument in calls({"tr", "tr_later"}) if isinstance(argument, ast.Constant)}
    assert used == set(catalogue), "run ./run translations"
    for source in used:
        assert catalogue[source], source
        assert compiled.translate("", source) == catalogue[source]
        assert set(re.findall(r"\{\w+\}", source)) == set(re.findall(r"\{\w+\}", catalogue[source]))


def test_no_words_reach_the_window_without_tr():
    assert not [ast.unparse(argument) for argument in calls({"tr"}) if isinstance(argument, ast.JoinedStr)]
    in_window = {
        node
        for path, tree in SOURCES.items()
        if {"gui", "study", "core", "files"} & set(path.parts[-4:-1])
        for node in ast.walk(tree)
    }
    literals = [a.value for a in calls(SHOWING) if a in in_window and isinstance(a, ast.Constant)]
    # "theme" and "folder" name preferences; "max" and "log" are mathematics.
    assert [
        text
        for text in literals
        if re.search(r"[A-Za-z]{4}", text) and text not in ("theme", "folder", "language", "recent", "motion")
    ] == []


@pytest.mark.thorough
def test_a_remedy_on_screen_follows_a_change_of_language(user):
    user.set({"descent.eta": 5})
    english = user.window.stage.verdict.remedy.text()
    user.command("Italiano")
    assert "" != english != user.window.stage.verdict.remedy.text()
