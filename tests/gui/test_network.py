"""The network's cards, through the mouse and the keys."""

from collections import Counter

import numpy as np
import pytest
from pytest import approx

from gradlab.files.catalogue import choosing
from gradlab.gui.plotting.annotations import Arrow, Rule
from gradlab.gui.plotting.areas import Tile
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line
from gradlab.gui.views.network.wiring import Wiring
from gradlab.study.scene.moves import layering
from gradlab.study.solve import Solver
from gradlab.text.numerals import number
from tests.makers import points


def open_network(user, data="xor", **edits):
    user.set({**choosing(data), "steps": 300})
    user.key("Ctrl+6")
    user.set(edits)
    user.key("End")


def by_hand(user):
    """One tanh layer on standardised x: the inputs, the hidden values, and both layers' weights."""
    x, (units,), w = user.frame.problem.x, user.scene.model.hidden, user.frame.iterate.weights[0]
    X = np.c_[np.ones(len(x)), (x - x.mean(0)) / x.std(0)]
    first, last = w[: units * X.shape[1]].reshape(units, -1), w[units * X.shape[1] :]
    return X, np.tanh(X @ first.T), first, last


def tiles_of(user, layer):
    """Returns the pictures of a layer's units from the top down. Layer 0, the inputs, is the leftmost."""
    tiles = user.marks("network", Tile)
    left = sorted({tile.bounds[0] for tile in tiles})[layer]
    return sorted((tile for tile in tiles if tile.bounds[0] == left), key=lambda tile: -tile.bounds[2])


def press_label(user, text):
    (label,) = user.marks("network", Label, text=text)
    user.click(user.plot("network"), user.pixel("network", label.x, label.y))


@pytest.mark.thorough
def test_units_and_layers_are_added_on_the_drawing_and_undone(user):
    open_network(user)
    press_label(user, "+")
    assert user.scene.model.hidden == (9,)
    press_label(user, "−")
    user.click(user.button("network", "Add a layer"))
    assert (user.scene.model.hidden, len(user.scene.start[0])) == ((8, 4), 24 + 36 + 5)
    user.click(user.button("network", "From zero"))
    assert "all start at 0" in user.verdict.sentence
    user.key("Ctrl+Z", "Ctrl+Z")
    assert user.scene.model.hidden == (8,)


def test_a_unit_shows_its_line_and_an_edge_its_weight(user):
    open_network(user, **{"model.hidden": [2]})
    wiring, (_, _, first, last) = Wiring(user.frame, user.plot("network").port, 2.0, 0.2, 4.2), by_hand(user)
    user.click(user.plot("network"), user.pixel("network", wiring.x[1], wiring.y[1][1]))
    (line,), x = user.marks("fit", Line, colour="normal"), user.frame.problem.x
    assert (
        np.nanmax(np.abs(first[1, 0] + (np.c_[line.x, line.y] - x.mean(0)) / x.std(0) @ first[1, 1:])) < 1e-9
    )
    x0, y0, x1, y1 = (end[0] for end in wiring.ends(2))
    user.move(user.plot("network"), user.pixel("network", (x0 + x1) / 2, (y0 + y1) / 2))
    assert user.plot("network").probe.lines[0] == f"w = {number(last[1], 3)}"


@pytest.mark.thorough
def test_an_input_has_no_bias_to_show_under_the_pointer(user):
    open_network(user, **{"model.hidden": [2]})
    _, tile = tiles_of(user, layer=0)
    user.move(user.plot("network"), user.pixel("network", np.mean(tile.bounds[:2]), np.mean(tile.bounds[2:])))
    assert user.plot("network").probe is None


def test_two_units_are_the_axes_of_the_last_layers_view(user):
    open_network(user, **{"model.hidden": [2]})
    _, h, _, last = by_hand(user)
    (dots,) = user.marks("hidden", Dots, "points", colour="class1")
    assert np.c_[dots.x, dots.y] == approx(h[user.frame.problem.y == 1])
    (line,) = user.marks("hidden", Line, "iterate")
    assert np.nanmax(np.abs(last[0] + last[1] * line.x + last[2] * line.y)) < 1e-9


@pytest.mark.thorough
def test_the_units_curves_add_up_to_the_fit_and_sharpness_has_its_limit(user):
    open_network(user, "lecture-sine", **{"model.hidden": [3]})
    (bias,), curves = user.marks("fit", Rule, "units"), user.marks("fit", Line, "units")
    total = bias.y + sum(curve.y - bias.y for curve in curves)
    assert total == approx(user.frame.iterate.scores_at(curves[0].x[:, None])[0])
    user.type("descent.eta", "0.25")
    (limit,) = user.marks("sharpness", Rule, colour="bad")
    (curve,) = user.marks("sharpness", Line, colour="iterate")
    assert limit.y == 8
    dense = user.frame.problem.objective.hessian(user.frame.run.final)
    assert curve.y[-1] == approx(np.linalg.eigvalsh(dense)[-1], rel=1e-6)


@pytest.mark.thorough
def test_each_click_takes_the_error_back_one_layer(user):
    open_network(user, **{"model.hidden": [2], "display.cards": ["backprop"], "steps": 5})
    X, h, _, last = by_hand(user)
    error = 1 / (1 + np.exp(-last[0] - h[0] @ last[1:])) - user.frame.problem.y[0]
    hidden = error * last[1:] * (1 - h[0] ** 2)
    for expected in (error, hidden[1]):
        assert "← " + number(expected, 3) not in user.texts("backprop")
        user.click(user.plot("backprop"))
        assert "← " + number(expected, 3) in user.texts("backprop")
    user.click(user.plot("backprop"))
    assert " ".join(user.texts("backprop")).count(number(hidden[np.abs(hidden).argmax()] * X[0, 1], 3)) == 3
    assert "∂ℓ/∂w = " + number(hidden[np.abs(hidden).argmax()] * X[0, 1], 3) in user.texts("backprop")


@pytest.mark.thorough
def test_a_single_path_multiplies_its_slopes_back_to_the_weight(user):
    edits = {"model.hidden": [1], "display.cards": ["backprop", "branches"], "steps": 5}
    open_network(user, "one-feature", **edits, **{"display.show": ["chain", "loss-by-score"]})
    X, h, _, last = by_hand(user)
    point = user.frame.example
    error = 1 / (1 + np.exp(-last[0] - h[point] @ last[1:])) - user.frame.problem.y[point]
    hidden = error * last[1] * (1 - h[point, 0] ** 2)
    assert "slope = " + number(error, 3) in user.texts("branches")
    for symbol, expected in (("z", error), ("s", hidden), ("w", hidden * X[point, 1])):
        text = f"∂ℓ/∂{symbol} = {number(expected, 3)}"
        assert text not in user.texts("backprop")
        user.click(user.plot("backprop"))
        assert text in user.texts("backprop")
    assert len(user.marks("backprop", Arrow, colour="normal")) == 4
    factors = [text for text in user.texts("backprop") if text.startswith("×")]
    slopes = X[point, 1], 1 - h[point, 0] ** 2, last[1], error
    assert [factor.strip("× ()") for factor in factors] == [number(slope, 3) for slope in slopes]


@pytest.mark.thorough
def test_a_lone_unit_is_named_by_its_formula(user):
    edits = {"model.hidden": [1], "model.scaling": "raw", "display.show": ["unit-score"]}
    open_network(user, "lecture-sine", **edits)
    user.set({"start": [[-8.0, 4.0, 0.0, 1.0]]})
    user.key("Home")
    assert "tanh(4x − 8)" in user.texts("fit")


@pytest.mark.thorough
def test_the_dots_at_the_probe_add_up_to_the_prediction(user):
    open_network(user, "lecture-sine", **{"model.hidden": [2], "probe": [0.3], "display.show": ["probe"]})
    bias, *units = (float(dot.y) for dot in user.marks("fit", Dots, "units"))
    prediction = user.frame.iterate.scores_at(np.array([[0.3]]))[0, 0]
    assert bias + sum(unit - bias for unit in units) == approx(prediction)
    assert f"weight × h₂: {number(units[1] - bias, 4)}" in user.texts("fit")


@pytest.mark.thorough
def test_the_piles_in_the_hidden_layer_are_counted(user):
    edits = {"model.hidden": [2], "display.cards": ["hidden"], "display.show": ["piles"]}
    open_network(user, **edits)
    user.key("End")
    corners = zip(user.frame.problem.y, *(by_hand(user)[1] > 0).T, strict=True)
    (label, *_), size = Counter(corners).most_common(1)[0]
    assert f"class {label:.0f}: {size} points" in user.texts("hidden")


@pytest.mark.thorough
def test_each_hidden_unit_is_named_and_its_line_is_where_it_is_zero(user):
    open_network(user, **{"model.hidden": [2], "display.cards": ["network", "fit"]})
    user.set({"display.show": ["unit-lines"]})
    assert {"h₁", "h₂"} <= set(user.texts("network"))
    x = user.frame.problem.x
    for line, weights in zip(user.marks("fit", Line, colour="normal"), by_hand(user)[2], strict=True):
        scores = weights[0] + (np.c_[line.x, line.y] - x.mean(0)) / x.std(0) @ weights[1:]
        assert np.nanmax(np.abs(scores)) < 1e-6


@pytest.mark.thorough
def test_pinned_starts_race_and_a_shadow_that_misleads_says_so(user):
    open_network(user, **{"model.hidden": [2], "display.cards": ["surface", "network"], "steps": 1500})
    for _ in range(3):
        user.key("Ctrl+P")
        user.click(user.button("network", "New start"))
    user.key("End")
    runs = user.frame.result.runs
    assert len({run.weights_at(0).tobytes() for run in runs}) == 4
    assert "off this slice" in user.texts("surface")
    assert user.marks("surface", Label, colour="muted") == []


@pytest.mark.thorough
def test_a_run_that_is_catching_up_is_shown_at_its_own_step(user):
    open_network(user, steps=3000)
    early = next(Solver().slices(user.scene, 3000))
    assert early.steps < 500
    positions = []
    user.session.shown.connect(
        lambda: positions.append((user.frame.step, user.frame.run.steps, user.window.transport.position.text))
    )
    user.set({"descent.eta": 0.4})
    assert all(step <= reached for step, reached, _ in positions)
    assert any("catching up" in text for *_, text in positions)
    assert positions[-1][0] == 3000


@pytest.mark.thorough
def test_another_start_is_shown_at_the_step_in_view(user):
    open_network(user)
    for text in ("From zero", "New start"):
        user.click(user.button("network", text))
        assert user.frame.step == 300


@pytest.mark.thorough
def test_a_unit_is_chosen_where_it_is_drawn(user):
    open_network(user)
    tiles = tiles_of(user, layer=1)
    assert len(tiles) == 8
    for unit, tile in enumerate(tiles, 1):
        user.click(
            user.plot("network"), user.pixel("network", np.mean(tile.bounds[:2]), np.mean(tile.bounds[2:]))
        )
        assert user.scene.display.unit == (1, unit)


@pytest.mark.thorough
def test_the_last_neuron_is_outlined_by_one_click_and_released_by_the_next(user):
    open_network(user)
    (tile,) = tiles_of(user, layer=2)
    middle = user.pixel("network", np.mean(tile.bounds[:2]), np.mean(tile.bounds[2:]))
    user.click(user.plot("network"), middle)
    (outline,) = user.marks("network", Line, colour="normal")
    assert (np.nanmin(outline.x), np.nanmax(outline.x)) == approx(tile.bounds[:2])
    user.click(user.plot("network"), middle)
    assert user.marks("network", Line, colour="normal") == []


def test_an_input_held_at_its_mean_is_flat_and_names_can_be_told_apart(user):
    open_network(user, "iris")
    names = [label.text for label in user.marks("network", Label, side=(-1, 0))]
    assert len(set(names)) == 4
    assert [len(np.unique(tile.samples)) == 1 for tile in tiles_of(user, layer=0)].count(True) == 2


def test_a_loss_that_leaves_the_bottom_of_its_card_says_how_far_it_falls(user):
    user.set({"data": points([0, 1, 2], [0.0, 1.0, 0.5])})
    user.set({**layering(user.scene, (8,)), "display.cards": ("loss",), "steps": 30})
    assert user.marks("loss", Label, "loss") == []
    user.set({"steps": 1500})
    least = user.frame.run.loss.min()
    assert least < 10 ** user.plot("loss").port.bounds[2]
    (label,) = user.marks("loss", Label, "loss")
    assert label.text.endswith(f" {number(least, 3)} ↓")


@pytest.mark.thorough
def test_the_old_curvature_and_its_limit_stay_after_a_lessons_click(user):
    user.open_lesson("c").go_to(14)
    user.settle()
    (old,) = user.marks("sharpness", Line, colour="iterate")
    user.key("PgDown")
    (ghost,) = user.marks("sharpness", Line, colour="ghost0")
    assert ghost.y == approx(old.y)
    assert {"before: 2/η = 10", "2/η = 8"} <= set(user.texts("sharpness"))
