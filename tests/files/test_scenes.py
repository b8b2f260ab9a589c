import json
import os
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gradlab.core.data.dataset import Dataset
from gradlab.core.features import BASES
from gradlab.core.losses import LOSSES
from gradlab.core.setting_kinds import Choice, Number, Switch, Text
from gradlab.core.settings import DescentSettings
from gradlab.files.catalogue import opening_scene
from gradlab.files.scenes import load_scene, save_scene, scene_from_text, scene_to_bytes, scene_to_text
from gradlab.study.report import report
from gradlab.study.scene.display import Frames
from gradlab.study.scene.parameters import PARAMETERS
from gradlab.text.refusals import Refusal
from tests.makers import scene_of

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "version-1.gradlab"


def values_of(spec):
    if isinstance(spec, Number):
        numbers = st.integers(int(spec.low), int(spec.high)) if spec.whole else st.floats(spec.low, spec.high)
        return st.one_of(numbers, *map(st.just, spec.names))
    if isinstance(spec, Frames):
        return st.lists(
            st.tuples(st.sampled_from(["fit", "loss"]), *(st.floats(k, k + 0.9) for k in range(4)))
        )
    if isinstance(spec, Text):
        return st.sampled_from(["", "w1 x", "w1 x1", "w0 sin(w1 x)"])
    if isinstance(spec, Choice | Switch):
        return st.sampled_from(list(spec.options)) if isinstance(spec, Choice) else st.booleans()
    return st.lists(values_of(spec.item), min_size=spec.least, max_size=spec.most)


NUMBERS = st.floats(-1e140, 1e140)
SETTINGS = st.fixed_dictionaries(
    {path: values_of(spec) for path, spec in PARAMETERS.items() if "recipe" not in path}
)
ROWS = st.lists(st.tuples(NUMBERS, NUMBERS, st.integers(0, 2)), max_size=6)


@pytest.mark.thorough
@given(SETTINGS, ROWS, st.text(), st.lists(st.lists(NUMBERS, max_size=3), max_size=2))
def test_scenes_round_trip(settings, rows, name, start):
    x, y, roles = np.array(rows).reshape(-1, 3).T
    suits = settings["model.loss"] in LOSSES[settings["model.kind"]]
    settings = settings if suits else settings | {"model.loss": "own"}
    settings = settings | {"model.hidden": []} if settings["descent.optimiser"] == "newton" else settings
    most_degree = BASES[settings["model.basis"]].most_degree
    settings = settings | {"model.degree": min(settings["model.degree"], most_degree)}
    data = Dataset(x[:, None], y, (name,), name + "'", roles=roles, title=name)
    scene = opening_scene().edit(
        {"points": data, **settings, "start": start, "pins": [DescentSettings("adam", 0.3)]}
    )
    back = scene_from_text(scene_to_bytes(scene))
    assert scene.edit({"points": back.regression}).edit({"points": back.classification}) == back
    for field in ("x", "y", "roles", "features", "target", "title", "recipe", "classes"):
        assert np.array_equal(getattr(back.regression, field), getattr(data, field))
        assert np.array_equal(getattr(back.classification, field), getattr(scene.classification, field))


def test_a_version_1_file_opens_whole_to_the_same_numbers():
    scene = load_scene(VERSION_1)
    assert (scene.model.degree, scene.model.ridge, scene.descent.optimiser, scene.pins[0].eta) == (
        2,
        0.01,
        "momentum",
        "best",
    )
    assert (scene.display.cards, scene.start, scene.test.looks) == (("fit", "race"), ((1.0, -1.0),), 1)
    assert (len(scene.regression), scene.classification.classes) == (14, ("0", "1", "2"))
    training = scene.data.training
    design = np.vander(scene.data.x[training, 0], 3, increasing=True)
    weights = np.linalg.solve(design.T @ design + np.diag([0, 0.01, 0.01]), design.T @ scene.data.y[training])
    assert report(scene).weights == pytest.approx(weights, abs=1e-5)


def changed(change):
    document = json.loads(scene_to_text(scene_of("sine")))
    change(document)
    return json.dumps(document)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (scene_to_text(opening_scene())[:900], "damaged"),
        ("[" * 100_000, "damaged"),
        (changed(lambda d: d.update(version=4)), "newer"),
        (changed(lambda d: d.update(format="other")), "format"),
        (changed(lambda d: d["settings"].update({"model.degree": 99})), "model.degree.*99"),
        (changed(lambda d: d["regression"]["y"].pop()), "regression"),
        (changed(lambda d: d["regression"]["x"].__setitem__(0, ["1"])), "regression: x"),
        (changed(lambda d: d["classification"]["y"].__setitem__(0, 5)), "none of the classes"),
        (changed(lambda d: d["regression"]["recipe"].update(generator="moons")), "recipe"),
    ],
    ids=range(9),
)
def test_a_damaged_or_newer_file_is_refused_by_name(text, words):
    with pytest.raises(Refusal, match=words):
        scene_from_text(text)


JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=5,
)


@given(st.data(), JSON, st.binary())
def test_any_damage_gives_a_scene_or_a_clean_refusal(draws, junk, content):
    def spoil(document):
        part = document.get(
            draws.draw(st.sampled_from(["", "settings", "regression", "classification"])), document
        )
        part[draws.draw(st.sampled_from(sorted(part)))] = junk

    for text in (changed(spoil), content):
        with suppress(Refusal):
            assert scene_to_text(scene_from_text(text)).startswith("{")


def test_a_failed_save_keeps_the_old_file(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    save_scene(opening_scene(), tmp_path / "a.gradlab")
    before = (tmp_path / "a.gradlab").read_bytes()
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(Refusal, match="No space"):
        save_scene(scene_of("sine"), tmp_path / "a.gradlab")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]
