"""A kept set-up beside the present one."""

import io
import re

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPointF
from pytest import approx

from gradlab.files.catalogue import choosing
from gradlab.files.shot import Shot
from gradlab.gui.export import pictures
from gradlab.gui.export.drawing import draw
from gradlab.gui.panels.side_heading import Outcome
from gradlab.gui.plotting.lines import Line
from gradlab.gui.state.tabs import show_tab
from gradlab.study.scene.moves import keeping, set_up_of, with_card
from gradlab.study.scene.view_names import VIEW_TITLES
from gradlab.text.numerals import number
from tests.gui.legibility import faults
from tests.makers import points


def sides(user):
    return user.window.stage.board.sides


def twin(user, name):
    return sides(user).twins[user.card(name)]


def compare(user, edits):
    user.set({"solver": "descent"})
    user.set(keeping(user.scene))
    user.set({**edits, "display.beside": 1})


def headings(user):
    return [side.title.versions[0] for side in (sides(user).left, sides(user).right)]


def pixel(plot, x, y):
    return QPointF(*map(float, plot.port.pixels(x, y)))


@pytest.mark.thorough
def test_raw_against_standardised_takes_three_clicks(user):
    kept = user.window.sidebar.kept
    user.click(kept.keep)
    user.click(user.control("model.scaling").buttons["standard"])
    user.click(kept.rows[0].beside)
    left, right = headings(user)
    assert ("raw" in left.lower(), "standard" in right.lower()) == (True, True)
    assert (left.count("η = "), right.count("η = ")) == (1, 1)
    assert twin(user, "fit").plot.port.bounds == approx(user.plot("fit").port.bounds)
    raw, scaled = twin(user, "surface").plot, user.plot("surface")
    assert raw.port.per_pixel == approx(scaled.port.per_pixel)
    for plot in (raw, scaled):
        optimum = plot.session.frame.exact.weights[0]
        assert plot.port.rect.contains(pixel(plot, *optimum))
    assert faults(user.window) == []
    user.click(sides(user).leave)
    assert (sides(user), len(user.scene.kept)) == (None, 1)
    assert all(card.isVisible() for card in user.window.stage.board.cards)


@pytest.mark.thorough
def test_each_side_draws_and_judges_only_its_own_degree(user):
    user.set({**choosing("lecture-sine"), "model.degree": 3, "solver": "exact"})
    user.click(user.window.sidebar.kept.keep)
    user.type("model.degree", "14")
    user.click(user.window.sidebar.kept.rows[0].beside)
    etas = [number(run.rate.eta, 3) for run in (twin(user, "fit").plot.session.frame.run, user.frame.run)]
    assert headings(user) == [f"degree 3, η = {etas[0]}", f"degree 14, η = {etas[1]}"]
    data = user.scene.data
    x, y = data.x[data.training, 0], data.y[data.training]
    (curve,) = [mark for mark in twin(user, "fit").plot.figure.layers["exact"] if isinstance(mark, Line)]
    assert curve.y == approx(np.polyval(np.polyfit(x, y, 3), curve.x), abs=1e-6)
    assert not user.plot("fit").figure.layers.get("pins")
    assert sides(user).right.outcome.verdict.headline == "Overfits"
    assert sides(user).left.outcome.verdict.headline != "Overfits"


@pytest.mark.thorough
def test_one_playhead_runs_both_descents_to_their_own_ends(user):
    compare(user, {"model.scaling": "standard"})
    user.key("End")
    kept = twin(user, "fit").session.frame
    assert user.frame.own_step < kept.own_step == user.frame.step
    assert kept.iterate.raw == approx(user.frame.iterate.raw, abs=1e-4)


def test_the_kept_side_moves_the_points_but_not_the_present_set_up(user):
    compare(user, {"model.scaling": "standard"})
    before = set_up_of(user.scene), user.scene.kept
    x, y = user.scene.data.x[7, 0], user.scene.data.y[7]
    plot = twin(user, "fit").plot
    user.drag(plot, pixel(plot, x, y), pixel(plot, x, y) + QPointF(0, 25))
    assert user.scene.data.y[7] < y
    assert plot.session.frame.data is user.scene.data
    messages = []
    user.session.notified.connect(lambda text, _: messages.append(text))
    plot = twin(user, "surface").plot
    user.drag(plot, pixel(plot, 0, 0), pixel(plot, 0, 0) + QPointF(30, -10))
    assert (set_up_of(user.scene), user.scene.kept) == before
    assert "stays as it was" in messages[-1]


def test_a_frozen_side_keeps_its_points(user):
    user.key("F")
    user.set({"display.beside": 1})
    data = user.scene.data
    plot = twin(user, "fit").plot
    start = pixel(plot, data.x[7, 0], data.y[7])
    user.drag(plot, start, start + QPointF(0, 25))
    assert user.scene.data is data


@pytest.mark.thorough
def test_zooming_the_kept_side_moves_both(user):
    compare(user, {"model.scaling": "standard"})
    for name in ("fit", "surface"):
        kept, present = twin(user, name).plot, user.plot(name)
        before = np.array(present.port.per_pixel)
        kept.zoom(0.5)
        user.session.commit_typing()
        user.settle()
        assert kept.port.per_pixel == approx(present.port.per_pixel)
        # Longer labels on the ticks take a little of the width.
        assert np.array(present.port.per_pixel) == approx(before / 2, rel=0.1)
        assert user.scene.display.frame_of(name) == approx(present.port.bounds)
        user.click(twin(user, name).refit)
        assert np.array(present.port.per_pixel) == approx(before)


@pytest.mark.thorough
def test_picking_cards_loses_none_of_the_layout(user):
    compare(user, {"model.scaling": "standard"})
    cards = user.scene.display.cards
    user.pick(sides(user).picker, VIEW_TITLES["loss"])
    assert (sides(user).shown, user.scene.display.cards) == (["fit", "loss"], cards)
    assert twin(user, "loss").plot.port.bounds == approx(user.plot("loss").port.bounds)
    user.click(twin(user, "loss").enlarge)
    assert [card.name for card in user.window.stage.board.every_card if card.isVisible()] == ["loss", "loss"]
    user.set(with_card(user.scene, "coefficients"))
    assert sides(user).shown == ["fit", "coefficients"]
    user.key("Esc")
    assert sides(user) is None


@pytest.mark.thorough
def test_every_view_can_be_side_by_side_in_a_hall(user):
    user.command("Italiano")
    compare(user, {"model.degree": 3, "steps": 100})
    user.present(1024, 768)
    names = list(VIEW_TITLES)
    found = []
    for first in range(0, len(names), 2):
        user.set({"display.cards": names[first : first + 2]})
        found += faults(user.window)
        for card in sides(user).twins.values():
            assert card.editor or card.plot.figure.marks or card.plot.figure.backdrop
    assert found == []


@pytest.mark.thorough
def test_the_projector_and_the_exports_have_both_sides(user, cable):
    compare(user, {"model.scaling": "standard", "steps": 3})
    board = user.window.stage.board
    svg = pictures.picture(board, user.session.theme, ".svg", 1).decode()
    # Qt starts a new element where Latin letters give way to Greek ones.
    written = "".join(re.findall(r">([^<>]+)</text>", svg))
    assert all(text in written for text in ("Kept", "Now", *headings(user), "ends at step"))
    content = draw(user.session.scene, Shot(suffix=".gif", scale=0.4))
    gif = Image.open(io.BytesIO(content))
    first = np.array(gif.convert("L"))
    gif.seek(gif.n_frames - 1)
    assert all(half.any() for half in np.array_split(first != np.array(gif.convert("L")), 2, axis=1))
    cable.plug()
    user.key("F5")
    far = user.window.projector.stage.board
    assert [card.name for card in far.every_card if card.isVisible()] == ["fit", "surface"] * 2
    assert not far.sides.leave.isVisible()


@pytest.mark.thorough
def test_a_lesson_that_hides_the_outcome_hides_it_on_both_sides(user):
    compare(user, {"model.scaling": "standard"})
    user.set({"display.hide": ["outcome"]})
    for side in (sides(user).left, sides(user).right):
        assert (side.outcome.verdict.headline, side.outcome.figures) == ("Predict", [])
    user.open_old_lesson("a")
    compare(user, {"model.degree": 2})
    assert sides(user).left.outcome.isVisible() == ("verdict" in user.window.player.step.controls)
    user.key("PgDown")
    assert (sides(user) is None) == (user.scene.beside is None)


def test_a_notice_has_buttons_only_on_the_present_side(user):
    compare(user, {"model.scaling": "standard", "display.cards": ["network"]})
    cards = twin(user, "network"), user.card("network")
    assert [any(button.isVisible() for button in card.buttons) for card in cards] == [False, True]


@pytest.mark.thorough
def test_a_side_says_that_its_fit_meets_every_point(user):
    user.set({**choosing("anscombe-1"), "model.degree": 3, "steps": 20})
    compare(user, {"model.degree": 14})
    user.click(user.window.transport.step)
    show_tab(user.session, "results")
    user.settle()
    left, right = (side.findChild(Outcome).figures[0] for side in (sides(user).left, sides(user).right))
    assert left.startswith("training loss")
    assert right == "through every point: 15 weights for 11 points"


@pytest.mark.thorough
@pytest.mark.parametrize(("kept", "now"), [("raw", "standard"), ("standard", "raw")])
def test_a_small_map_is_not_lost_in_the_scale_of_a_huge_one(user, kept, now):
    years = np.arange(1995.0, 2025)
    prices = 120_000 + 4300 * (years - 1995) + 5000 * np.sin(years)
    user.set({"points": points(years, prices), "model.scaling": kept})
    compare(user, {"model.scaling": now})
    plots = {now: user.plot("surface"), kept: twin(user, "surface").plot}
    intercepts = {"raw": np.polyfit(years, prices, 1)[1], "standard": prices.mean()}
    for scaling, plot in plots.items():
        left, right, _, _ = plot.framing.bounds
        assert left < min(0, intercepts[scaling]) < max(0, intercepts[scaling]) < right
        assert abs(intercepts[scaling]) > 0.15 * (right - left)
