"""The manual's tables list exactly what gradlab has."""

import inspect
import json
import re

import gradlab
from gradlab.cli import main
from gradlab.core.data.generators import GENERATORS
from gradlab.core.setting_kinds import Choice
from gradlab.exporting.options import NAMES, SCENE_OUTPUTS
from gradlab.resources import resource
from gradlab.study.scene.layers import LAYERS
from gradlab.study.scene.parameters import SETTINGS
from gradlab.study.scene.shipped import SHIPPED
from gradlab.study.scene.view_names import VIEW_GROUPS
from tests.manual.pages import names, page_text, rows, section

FORMATS, COMMANDS = page_text("formats.md"), page_text("command-and-api.md")


def first_names(text, heading):
    return sorted(name for row in rows(text, heading) for name in names(row[0]))


def test_the_settings_with_their_defaults_and_choices():
    assert first_names(FORMATS, "Setting") == sorted(p for p in SETTINGS if not p.startswith("recipe."))
    for path, meaning, default in rows(FORMATS, "Setting"):
        setting = SETTINGS[names(path)[0]]
        assert json.loads(names(default)[0]) == json.loads(json.dumps(setting.default)), path
        if isinstance(setting.kind, Choice):
            assert set(setting.kind.options) <= set(names(meaning)), path


def test_the_views_in_their_groups():
    listed = {group: names(views) for group, views in rows(section(FORMATS, "Views"), "Group in the gallery")}
    assert listed == {group: list(views) for group, views in VIEW_GROUPS.items()}


def test_the_layers():
    assert first_names(FORMATS, "Layer") == sorted(LAYERS)


def test_the_data_sets():
    listed = [name for _, cell in rows(section(FORMATS, "Data sets"), "Kind") for name in names(cell)]
    assert sorted(listed) == sorted([*SHIPPED, *GENERATORS])


def test_the_keys_of_the_json(capsys):
    assert main(["fit", str(resource("data", "line.csv")), "--json"]) == 0
    keys = {re.sub("^(validation|test)_", "", key) for key in json.loads(capsys.readouterr().out)}
    assert first_names(COMMANDS, "Key") == sorted(keys)


def test_the_outputs_of_an_export():
    assert first_names(COMMANDS, "OUT ends in") == sorted(SCENE_OUTPUTS)


def test_the_names_and_keywords_of_python():
    called = {re.match(r"\w+", name)[0] for name in first_names(COMMANDS, "Name")}
    assert called == set(gradlab.__all__) - {"__version__"}
    keywords = dict(rows(COMMANDS, "Keywords of"))
    own = [p.name for p in inspect.signature(gradlab.scene).parameters.values() if p.kind == p.KEYWORD_ONLY]
    settings = [path.rpartition(".")[2] for path, setting in SETTINGS.items() if setting.options]
    assert set(names(keywords["`scene`, `fit` and `show`"])) == {*own, *settings, "probe"} - {"kind"}
    assert set(names(keywords["`export`"])) == set(NAMES)
